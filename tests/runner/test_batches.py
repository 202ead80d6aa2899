from pathlib import Path

import pytest

from layerproof import api
from layerproof.api.project import Project
from layerproof.report import writing
from layerproof.runner import executors, hosts, schedule
from layerproof.runner.session import Session, open_session
from layerproof.targets.configuration import Configuration
from layerproof.targets.target import resolve_target
from tests.frameworks.checking import marks
from tests.results.test_storage import stored, without_timings

ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


@pytest.fixture
def small_batches(monkeypatch):
    monkeypatch.setattr(schedule, "_MIN_BATCH_SIZE", 4)


class UnusableHelper:
    def __init__(self, *_):
        pass

    def judges_alike(self):
        return False


def outcomes(results):
    return [(result.id, result.verdict, result.cause) for result in results]


@pytest.mark.parametrize(("count", "wanted"), [(0, 1), (199, 1), (200, 2), (4700, 16), (100_001, 101)])
def test_batches_keep_the_order_and_are_even(count, wanted):
    ids = list(map(str, range(count)))
    cut = schedule.batches_of(ids)
    assert ([id_ for batch in cut for id_ in batch], len(cut)) == (ids, wanted)
    assert max(map(len, cut)) - min(map(len, cut)) <= 1


def test_one_target_is_shared_among_workers_and_gives_the_same_file(space, small_batches, monkeypatch):
    space.case(options="{epsilon: $e}", extra="matrix: {e: [1, 0.5, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]}")
    space.fakes(fake={"DEFECT": "spoiled", **ONE_THREAD})
    for jobs in 1, 3:
        monkeypatch.setenv("STARTS", str(space.folder / f"starts{jobs}"))
        space.run(jobs=jobs, output=f"out{jobs}")
    assert without_timings(stored("out1")) == without_timings(stored("out3"))
    assert [finding["ids"] for finding in stored("out1")["findings"]] == [["plain[e=2]", "plain[e=3]"]]
    assert len(Path("starts3").read_text()) >= 3


@pytest.mark.parametrize("jobs", [1, 2, 5])
def test_no_more_workers_live_than_jobs_allows_and_each_is_reused(space, small_batches, monkeypatch, jobs):
    space.case(options="{epsilon: $e}", extra=f"matrix: {{e: {list(range(1, 25))}}}")
    space.fakes(one=ONE_THREAD, absent={"DEFECT": "absent"}, two=ONE_THREAD, three=ONE_THREAD)
    live, counts, opened = set(), [], []

    class CountedSession(Session):
        def __init__(self, *arguments):
            super().__init__(*arguments)
            live.add(self)
            counts.append(len(live))
            opened.append(self.target.name)

        def close(self):
            live.discard(self)
            super().close()

    monkeypatch.setattr(hosts, "Session", CountedSession)
    monkeypatch.setattr(executors, "Helper", UnusableHelper)  # so that every session is counted here
    run = space.run_even_if_unjudged(targets=["one", "absent", "two", "three"], jobs=jobs, output=None)
    assert [run.counts(target.name) for target in run.targets] == [{"pass": 24}, {}, {"pass": 24}, {"pass": 24}]
    assert max(counts) <= jobs
    assert not live
    assert all(1 <= opened.count(name) <= jobs for name in ("one", "two", "three"))


def test_a_leak_that_shows_once_cannot_hide_a_fault_elsewhere(space):
    space.fakes(fake={"DEFECT": "mended", **ONE_THREAD})
    space.case(options="{epsilon: $e}", extra="matrix: {e: [0.5, 0.25, 0.125]}")
    found = [(r.verdict, r.in_company and r.in_company.verdict) for r in space.run(output=None).results]
    assert found == [("pass", None), ("fail", "pass"), ("pass", "fail")]


def test_a_leak_that_the_manifest_names_cannot_hide_a_fault_at_all(space):
    space.fakes(fake={"DEFECT": "mended", **ONE_THREAD})
    space.case(options="{epsilon: $e}", extra="matrix: {e: [0.5, 0.25]}")
    assert [result.verdict for result in space.run(targets="fake:leaky", output=None).results] == ["pass", "fail"]


def test_a_page_that_cannot_be_rendered_loses_no_results(space, monkeypatch):
    space.case()
    space.run(output="out")
    space.fakes(fake={"DEFECT": "no_gamma"})
    monkeypatch.setattr(writing, "render_html", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        space.run(output="out")
    assert stored("out")["results"][0]["verdict"] == "fail"
    written = {path.name for path in Path("out").iterdir()}
    assert written == {"results.json", "junit.xml", "summary.md", "unfinished.jsonl"}


class TestOnMxnetWhoseKernelCacheLeaks:
    pytestmark = marks("mxnet")

    def test_verdicts_are_those_of_a_fresh_process_for_any_jobs_and_shards(self, space, small_batches):
        name = "mxnet@1.7.0.post2"
        cases = [
            "batch_norm/single_value[*shape=1x3x1x1]",
            "batch_norm/flags",
            "batch_norm/equal_sizes[shape=3x3x3x3,*",
        ]
        target = resolve_target(name, Configuration())
        with open_session(target, api.Progress(), None) as session:
            entries = Project().select(cases).instances
            together = outcomes(judgement.result for judgement in session.run_all(entries))
            alone = outcomes(session.run_isolated(entry).result for entry in entries)
        assert together != alone
        for jobs in 1, 2:
            assert outcomes(api.run(cases, targets=name, jobs=jobs, output=None).results) == alone
        for count in 2, 3:
            folders = [f"shard-{index}-{count}" for index in range(count)]
            for index, folder in enumerate(folders, 1):
                api.run(cases, targets=name, shard=(index, count), jobs=1, output=folder)
            assert outcomes(api.report(folders, output=None).results) == alone
