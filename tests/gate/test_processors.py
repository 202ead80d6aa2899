"""Kernels differ between kinds of processor, and so may outcomes."""

from pathlib import Path

import pytest

from layerproof import LayerproofError, api
from layerproof.gate.baseline_file import read_baseline
from layerproof.results.records import Processor

OLD = Processor(architecture="x86_64", vendor="AMD", features=("avx", "avx2"))
NEW = Processor(architecture="x86_64", vendor="Intel", features=("avx", "avx2", "avx512f"))
THIRD = Processor(architecture="x86_64", vendor="AMD", features=("avx", "avx2", "avx512f"))
WRONG = {"OUTPUT": "y * 1.01"}
WRONG_UNLESS_PLAIN = {"OUTPUT": "y if os.environ.get('FAKE_KERNELS') == 'plain' else y * 1.01"}


@pytest.fixture
def move_to(monkeypatch):
    return lambda processor: monkeypatch.setattr("layerproof.targets.target._this_machine", lambda: processor)


def test_results_and_baselines_record_this_machines_features_and_switches(project):
    project.update(env={"FAKE_KERNELS": "wide"})
    [processor] = api.run(targets="fake", output=None).targets[0].processors
    assert ("avx2" in processor.features) == (" avx2 " in Path("/proc/cpuinfo").read_text())
    assert processor.switches == {"FAKE_KERNELS": "wide"}
    assert read_baseline(project.baseline)["fake"].processors[processor.kind].kernels == str(processor)


def test_a_change_on_another_kind_says_so_and_one_baseline_holds_both(project, move_to):
    move_to(OLD)
    project.update()
    assert "another kind" not in project.check(env=WRONG).changes[0].title
    move_to(NEW)
    assert project.kinds() == []
    gate = project.check(env=WRONG)
    assert gate.changes[0].title.endswith("The baseline is from another kind of processor")
    assert "Here: Intel x86_64 with avx avx2 avx512f. There: AMD x86_64 with avx avx2." in gate.remarks[0]

    project.update(env=WRONG)
    assert (project.kinds(env=WRONG), project.kinds()) == ([], ["now passes"])
    move_to(OLD)
    assert (project.kinds(env=WRONG), project.kinds()) == (["new failure"], [])
    move_to(THIRD)
    assert (project.kinds(env=WRONG), project.kinds()) == ([], [])
    assert project.kinds(env={"OUTPUT": "y * 2"}) == ["new failure"]


def test_a_new_kind_is_not_excused_by_one_that_was_last_updated_on_another_release(project, move_to):
    move_to(OLD)
    project.update(env=WRONG)
    move_to(NEW)
    project.update(env={"VERSION": "2.0"})
    move_to(THIRD)
    assert project.kinds(env={**WRONG, "VERSION": "2.0"}) == ["new failure"]


def test_a_failure_that_both_kinds_have_is_one_entry_with_its_note(project, move_to):
    move_to(OLD)
    project.update(env=WRONG)
    project.edit('note: ""', "note: mine")
    move_to(NEW)
    project.update(env=WRONG)
    assert [project.baseline.read_text().count(text) for text in ("- verdict", "note: mine")] == [1, 1]


def test_shards_of_different_kinds_are_each_held_to_their_own(project, move_to):
    project.space.case("cases/other.yaml")
    for processor, env in (OLD, {}), (NEW, WRONG):
        move_to(processor)
        project.update(env=env)
    project.configure(**WRONG)
    for processor, shard in (NEW, "1/2"), (OLD, "2/2"):
        move_to(processor)
        api.run(targets="fake", shard=shard, output=f"part{shard[0]}")
    [change] = api.check(results=["part1", "part2"], output=None).gate.changes
    assert (change.kind, change.ids) == ("new failure", tuple(api.load_run(Path("part2")).instances))


def test_portable_kernels_are_one_kind_on_every_machine(project, move_to, monkeypatch):
    def verdict():
        return api.run(targets="fake", output=None).results[0].verdict

    move_to(OLD)
    project.configure(**WRONG_UNLESS_PLAIN)
    assert verdict() == "fail"
    project.space.write("layerproof.toml", 'kernels = "portable"\n' + Path("layerproof.toml").read_text())
    assert verdict() == "pass"
    monkeypatch.setenv("LAYERPROOF_KERNELS", "portable")
    monkeypatch.setenv("FAKE_KERNELS", "wide")
    for processor in OLD, NEW:
        move_to(processor)
        project.update(env=WRONG_UNLESS_PLAIN)
    recorded = read_baseline(project.baseline)["fake"]
    assert (list(recorded.processors), recorded["plain"].outcome.verdict) == (["portable"], "pass")


def test_a_machine_without_avx2_runs_its_own_kernels_and_is_not_called_portable(project, move_to, monkeypatch):
    monkeypatch.setenv("LAYERPROOF_KERNELS", "portable")
    move_to(Processor(architecture="aarch64", features=("asimd",)))
    project.configure()
    [processor] = api.run(targets="fake", output=None).targets[0].processors
    assert (processor.portable, processor.switches) == (False, {})


def test_a_mistyped_setting_is_refused(project, monkeypatch):
    monkeypatch.setenv("LAYERPROOF_KERNELS", "avx2")
    with pytest.raises(LayerproofError, match="LAYERPROOF_KERNELS cannot be `avx2`"):
        project.update()
