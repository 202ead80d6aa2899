import json
from pathlib import Path

import pytest

from layerproof import api
from layerproof.runner import schedule

BASELINE = Path("layerproof-baseline.yaml")
ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


@pytest.fixture
def gated(space):
    space.case(options="{epsilon: $e}", extra="matrix: {e: [0.5, 0.25, 0.125]}")
    space.fakes(fake=ONE_THREAD)
    api.check("cases", targets="fake", update=True, output=None)
    return space


def once(space, defect, only="0.25", then=""):
    (marker := space.folder / "once").unlink(missing_ok=True)
    space.fakes(fake={"DEFECT": defect, "ONLY": only, "ONCE": str(marker), "THEN": then, **ONE_THREAD})


def changes(run):
    return [(change.kind, *change.ids) for change in run.gate.changes]


@pytest.mark.parametrize(("defect", "only"), [("no_gamma", "0.5"), ("no_gamma", "0.25"), ("segfault", "0.125")])
def test_a_failure_that_does_not_come_back_is_flaky_and_not_history(gated, defect, only):
    once(gated, defect, only)
    run = api.check("cases", output=None)
    assert (changes(run), run.gate.passed) == ([("flaky", f"plain[e={only}]")], False)
    assert "on one attempt and pass on another" in run.gate.changes[0].title
    assert not any(result.in_company for result in run.results)


def test_a_known_failure_that_passes_only_once_is_not_called_fixed(gated):
    gated.fakes(fake={"DEFECT": "no_gamma", "ONLY": "0.25"})
    api.check("cases", update=True, output=None)
    once(gated, "prints", then="no_gamma")
    assert changes(api.check("cases", output=None)) == [("flaky", "plain[e=0.25]")]


def test_only_a_changed_result_runs_again_and_only_once(gated):
    gated.fakes(fake={"DEFECT": "no_gamma", "ONLY": "0.25"})
    api.check("cases", update=True, output=None)
    gated.fakes(fake={"LOG": str(gated.folder / "log")})
    assert changes(api.check("cases", output=None)) == [("now passes", "plain[e=0.25]")]
    assert Path("log").read_text().split() == ["0.5", "0.25", "0.125", "0.25"]


def test_changes_beyond_those_that_run_alone_are_tried_again_in_their_batch(gated, monkeypatch):
    monkeypatch.setattr(schedule, "_MAX_ISOLATED_CHANGES", 1)
    gated.fakes(fake={"DEFECT": "no_gamma"})
    api.check("cases", update=True, output=None)
    once(gated, "prints", only="0.125", then="no_gamma")
    found = changes(api.check("cases", output=None))
    assert found == [("flaky", "plain[e=0.125]"), ("now passes", "plain[e=0.5]", "plain[e=0.25]")]


def test_a_new_leak_between_instances_fails_the_gate_until_it_is_accepted(gated):
    gated.fakes(fake={"DEFECT": "spoiled", **ONE_THREAD})
    run = api.check("cases", output=None)
    assert changes(run) == [("new state leak", "plain[e=0.25]", "plain[e=0.125]")]
    assert [finding.verdict for finding in api.findings_of(run)] == ["history"]
    api.check("cases", update=True, output=None)
    assert api.check("cases", output=None).gate.passed
    gated.fakes(fake=ONE_THREAD)
    api.check("cases", update=True, output=None)
    assert "leaks" not in BASELINE.read_text()


def test_a_timeout_that_does_not_come_back_is_named_and_passes(gated):
    once(gated, "hang")
    gate = api.check("cases", timeout=4, output=None).gate
    assert gate.passed
    assert "Flaky, with a timeout that did not come back: plain[e=0.25] on fake." in gate.remarks


def test_an_update_marks_a_flaky_instance_until_the_mark_is_deleted(gated):
    once(gated, "no_gamma")
    api.check("cases", update=True, output=None)
    marked = BASELINE.read_text()
    assert "flaky: true" in marked
    gate = api.check("cases", update=True, output=None).gate
    assert (gate.changes, BASELINE.read_text()) == ((), marked)
    assert "Marked as flaky in the baseline: plain[e=0.25] on fake." in gate.remarks
    BASELINE.write_text(marked.replace("      flaky: true\n", ""))
    assert changes(api.check("cases", output=None)) == [("now passes", "plain[e=0.25]")]


@pytest.mark.parametrize(
    ("env", "allowed"),
    [
        ({}, True),
        ({"DEFECT": "no_gamma"}, True),
        ({"DEFECT": "segfault"}, False),
        ({"DEFECT": "raises"}, False),
        ({"DEFECT": "offset"}, False),
    ],
)
def test_a_flaky_entry_allows_only_the_outcomes_that_it_gave(gated, env, allowed):
    once(gated, "no_gamma")
    api.check("cases", update=True, output=None)
    gated.fakes(fake={**env, "ONLY": "0.25", **ONE_THREAD})
    assert changes(api.check("cases", output=None)) == ([] if allowed else [("fails in another way", "plain[e=0.25]")])


def test_a_verdict_typed_under_also_allows_any_failure_of_that_kind(gated):
    once(gated, "no_gamma")
    api.check("cases", update=True, output=None)
    BASELINE.write_text(BASELINE.read_text().replace("        - verdict: pass\n", "        - crash\n        - fail\n"))
    for defect, passes in [("segfault", True), ("offset", True), ("raises", False), ("", False)]:
        gated.fakes(fake={"DEFECT": defect, "ONLY": "0.25", **ONE_THREAD})
        assert api.check("cases", output=None).gate.passed == passes


def test_stored_results_keep_the_flake_and_put_the_changes_first(gated):
    once(gated, "no_gamma")
    done = gated.cli("check", "cases", "-o", "out")
    assert (done.returncode, done.stdout.split()[:2]) == (1, ["flaky", "fake:"])
    assert list(json.loads(Path("out/results.json").read_text()))[:2] == ["format", "gate"]
    assert changes(api.check(results="out", output=None)) == [("flaky", "plain[e=0.25]")]
