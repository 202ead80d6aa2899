from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from layerproof import LayerproofError, api
from layerproof.gate.baseline import BaselineEntry, ProcessorBaseline, TargetBaseline
from layerproof.gate.baseline_file import dump_baseline, read_baseline
from layerproof.results.outcomes import Outcome
from layerproof.results.records import Stop, WrongTensor

BASELINE = Path("layerproof-baseline.yaml")
KNOWN = {"DEFECT": "no_gamma", "ONLY": "0.25"}


def write_case(space, values="0.5, 0.25"):
    space.case(options="{epsilon: $e}", extra=f"matrix: {{e: [{values}]}}")


@pytest.fixture
def gated(space):
    """Two instances, of which the second is a known failure."""
    space.fakes(fake=KNOWN)
    write_case(space)
    api.check("cases", targets="fake", update=True)
    return space


def changes(*cases, **options):
    return [(change.kind, *change.ids) for change in api.check(cases or "cases", **options).gate.changes]


def test_an_unchanged_run_passes_even_after_an_upgrade(gated):
    gated.fakes(fake={**KNOWN, "VERSION": "2.0"})
    done = gated.cli("check", "cases")
    assert (done.returncode, "The gate passes" in done.stdout) == (0, True)
    assert ElementTree.parse("layerproof-report/junit.xml").getroot().get("failures") == "0"


@pytest.mark.parametrize(
    ("env", "wanted"),
    [
        ({"DEFECT": "no_gamma"}, [("new failure", "plain[e=0.5]")]),
        ({}, [("now passes", "plain[e=0.25]")]),
        ({**KNOWN, "DEFECT": "offset"}, [("fails in another way", "plain[e=0.25]")]),
        ({**KNOWN, "DEFECT": "raises"}, [("fails in another way", "plain[e=0.25]")]),
        ({**KNOWN, "DEFECT": "unsupported"}, [("newly unsupported", "plain[e=0.25]")]),
        ({**KNOWN, "DEFECT": "unimplemented"}, [("newly unjudged", "plain[e=0.25]")]),
        ({**KNOWN, "DEFECT": "typo"}, [("broken adapter", "plain[e=0.25]")]),
        ({"DEFECT": "blind", "ONLY": "0.5"}, [("newly unjudged", "plain[e=0.5]"), ("now passes", "plain[e=0.25]")]),
    ],
)
def test_each_change_in_a_result_fails_the_gate_by_name(gated, env, wanted):
    gated.fakes(fake=env)
    assert changes() == wanted


def test_the_command_exits_1_and_every_report_says_why(gated):
    gated.fakes(fake={})
    done = gated.cli("check", "cases")
    assert done.returncode == 1
    reports = [Path("layerproof-report", name).read_text() for name in ("index.html", "summary.md", "junit.xml")]
    assert all("now passes" in text and "plain[e=0.25]" in text for text in (done.stdout, *reports))


@pytest.mark.parametrize(
    ("values", "wanted"),
    [
        ("0.25", [("vanished case", "plain[e=0.5]")]),
        ("0.5", [("stale entry", "plain[e=0.25]")]),
        ("0.5, 0.25, 0.75", []),
    ],
)
def test_instances_may_come_but_not_go(gated, values, wanted):
    write_case(gated, values)
    assert changes() == wanted


def test_a_new_case_that_passes_needs_no_update(gated):
    gated.case("cases/new.yaml")
    gate = api.check("cases").gate
    assert (gate.passed, gate.new_coverage) == (True, ())
    assert "Results that the baseline does not hold yet: 1." in gate.remarks


def test_an_update_for_a_new_case_that_passes_only_lists_it_and_then_notices_its_loss(gated):
    before = BASELINE.read_text()
    new = gated.case("cases/new.yaml")
    api.check("cases", update=True)
    assert [line for line in BASELINE.read_text().splitlines() if "new" not in line] == before.splitlines()
    new.unlink()
    assert changes() == [("vanished case", "new")]


@pytest.mark.parametrize(
    ("defect", "kind"),
    [
        ("no_gamma", "new failure"),
        ("raises", "new failure"),
        ("unsupported", "newly unsupported"),
        ("unimplemented", "newly unjudged"),
        ("typo", "broken adapter"),
    ],
)
def test_a_new_instance_that_does_not_pass_fails_the_gate(space, defect, kind):
    space.fakes(fake={"DEFECT": defect, "ONLY": "0.25"})
    write_case(space, "0.5")
    api.check("cases", targets="fake", update=True)
    write_case(space, "0.5, 0.25")
    assert changes() == [(kind, "plain[e=0.25]")]


def test_a_deleted_file_vanishes_but_an_unselected_one_does_not(gated):
    other = gated.case("cases/other.yaml", extra="tags: [mine]")
    api.check("cases", update=True)
    assert changes("cases/plain.yaml[e=0.5]") == changes(tags="mine") == changes("smoke/output") == []
    other.unlink()
    assert changes() == [("vanished case", "other")]


def test_a_baseline_target_that_cannot_run_exits_2_and_the_baseline_stays(gated):
    before = BASELINE.read_text()
    gated.fakes(fake={"DEFECT": "absent"})
    for flags in [], ["--update"]:
        done = gated.cli("check", "cases", *flags)
        assert (done.returncode, "Install the library." in done.stderr) == (2, True)
    assert BASELINE.read_text() == before


def test_a_broken_result_cannot_be_accepted(gated):
    before = BASELINE.read_text()
    gated.fakes(fake={"DEFECT": "typo"})
    assert gated.cli("check", "cases", "--update").returncode == 1
    assert BASELINE.read_text() == before


def test_without_a_baseline_the_gate_says_how_to_make_one(space):
    with pytest.raises(LayerproofError, match="check --update"):
        api.check("smoke", targets="fake")


def test_updates_keep_notes_and_what_did_not_run(gated):
    BASELINE.write_text(BASELINE.read_text().replace('note: ""', "note: 'ours: see #12'"))
    noted = BASELINE.read_text()
    api.check("cases/plain.yaml[e=0.5]", update=True)
    assert BASELINE.read_text() == noted
    gated.fakes(fake={"DEFECT": "no_gamma"}, second={})
    api.check("cases", targets="second", update=True)
    api.check("cases", targets="fake", update=True)
    entries = read_baseline(BASELINE)
    assert {id_: known.note for id_, known in entries["fake"].items()} == {
        "plain[e=0.25]": "ours: see #12",
        "plain[e=0.5]": "",
    }
    assert list(entries["second"].values()) == [BaselineEntry()] * 2
    gated.fakes(fake={})
    assert "ours: see #12" in api.check("cases", targets="fake", update=True).gate.remarks[-1]


def test_another_release_is_compared_with_the_targets_entry(gated):
    BASELINE.write_text(BASELINE.read_text().replace("fake", "fake@0.9"))
    gate = api.check("cases", targets="fake").gate
    assert gate.passed
    assert "fake was compared with the baseline's fake@0.9." in gate.remarks


def test_a_change_of_convention_is_reported(gated):
    BASELINE.write_text(BASELINE.read_text().replace("verdict: fail", "verdict: differs"))
    gated.fakes(fake={})
    assert changes() == [("convention changed", "plain[e=0.25]")]


def test_a_mistake_in_the_baseline_names_its_line(gated):
    BASELINE.write_text(BASELINE.read_text().replace("note:", "notes:"))
    with pytest.raises(LayerproofError, match=r"(?s)baseline.yaml:9: unknown key `notes`.*`note`"):
        changes()


@given(st.text(st.characters(codec="utf-8")) | st.sampled_from(["1e5", "null", "no", "- a", "a: b", "010"]))
def test_any_text_survives_in_a_note_a_symptom_and_an_id(space, text):
    outcome = Outcome(
        "error",
        "",
        text,
        wrong=(WrongTensor(tensor=text, kind="shape", step=1),),
        stops=(Stop(kind="error", message=text),),
    )
    entries = {f"{text}x": BaselineEntry(outcome, text, flaky=True, also=(outcome,))}
    baseline = {
        "t@1:a+b": TargetBaseline({f"{text}x": ProcessorBaseline(entries, text, text)}, text, files={text: text})
    }
    BASELINE.write_text(dump_baseline(baseline), encoding="utf-8")
    assert read_baseline(BASELINE) == baseline


@pytest.mark.parametrize(
    ("now", "same"), [("a + c", True), ("a or b or d + c", True), ("d + c", False), ("a or b", False), ("", False)]
)
def test_a_failure_is_the_same_while_one_of_its_faults_still_fits(now, same):
    assert Outcome("fail", "a or b + c").matches(Outcome("fail", now)) == same
