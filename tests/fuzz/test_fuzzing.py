"""On the NumPy fake, whose defects are known."""

import shlex

import pytest

from layerproof import api
from layerproof.errors import LayerproofError

FOUND = "layerproof-findings"


def fuzz(**options):
    return api.fuzz("batch_norm", **{"targets": "fake", "seed": 0, "cases": 40, **options})


def test_a_right_framework_gives_no_finding_and_only_judged_cases_count(space):
    [run] = fuzz(cases=80).runs
    assert run.findings == ()
    assert run.judged == run.verdicts["pass"] == 80
    assert run.verdicts["unsupported"] > 0
    assert sorted(path.name for path in space.folder.rglob("*")) == [FOUND, "layerproof.toml"]


def test_a_finding_is_written_once_as_a_case_that_the_other_commands_accept(space):
    space.fakes(fake={"DEFECT": "no_gamma"})
    [found] = fuzz().findings
    assert found.result.cause == "gamma_ignored"
    assert found.repeats > 5
    assert found.minimal
    assert found.input_values <= 2
    assert [path.name for path in (space.folder / FOUND).iterdir()] == ["fake--batch_norm--gamma_ignored.yaml"]
    assert [result.cause for result in space.run(FOUND, output=None).results] == ["gamma_ignored"]
    assert "gamma is ignored" in space.cli(*shlex.split(found.command)[1:]).stdout
    assert "class BatchNorm" in api.repro(found.path, "fake")


def test_what_earlier_findings_or_known_cases_show_is_not_written_again(space):
    space.fakes(fake={"DEFECT": "no_gamma"})
    [found] = fuzz(cases=10).findings
    text = found.path.read_text() + "# mine\n"
    found.path.write_text(text)
    [again] = fuzz(cases=10, seed=1).runs
    assert (again.findings, list(again.known)) == ((), [found.path.stem])
    assert found.path.read_text() == text
    [elsewhere] = fuzz(cases=10, known=space.case(), output="other").runs
    assert (elsewhere.findings, list(elsewhere.known)) == ((), ["plain"])


def test_fuzzing_goes_on_after_a_crash_and_stops_repeating_it(space):
    space.fakes(fake={"DEFECT": "segfault", "ONLY": "1e-5"})
    [run] = fuzz(cases=None, budget="10m").runs
    assert (run.verdicts["crash"], len(run.findings)) == (4, 1)
    assert run.avoided > 0


def test_a_fault_that_needs_an_earlier_case_is_written_with_that_case(space):
    space.fakes(fake={"DEFECT": "spoiled"})
    found = [finding for finding in fuzz(cases=60).findings if finding.after]
    assert len(found) == 1
    assert "epsilon: 0.5" in found[0].after.read_text()
    assert api.explain(found[0].path, "fake").result.verdict == "pass"
    assert api.explain(found[0].path, "fake", after=found[0].after).result.verdict == "fail"


def test_the_command_prints_each_finding_and_the_seed_and_exits_0(space):
    space.fakes(fake={"DEFECT": "raises"})
    done = space.cli("fuzz", "--layer", "batch_norm", "--layer", "relu", "-t", "fake", "--seed", "7", "--cases", "5")
    assert done.returncode == 0
    assert "1 finding in 5 judged cases" in done.stdout
    assert "error batch_norm: RuntimeError: no kernel for shape" in done.stdout
    assert "Nothing was judged of relu." in done.stdout
    assert "\x07" not in done.stdout
    assert done.stdout.endswith("The seed was 7.\n")


def test_a_budget_ends_the_run(space):
    [run] = fuzz(cases=None, budget="0.001s").runs
    assert run.judged == 1


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"layers": "batchnorm"}, "Did you mean `batch_norm`"),
        ({"layers": "relu"}, "no case could be judged: all were `not_implemented`"),
        ({"budget": "soon"}, "as in 60s"),
        ({"budget": "0s"}, "above 0"),
        ({"budget": -1}, "above 0"),
        ({"cases": 0}, "above 0"),
        ({"output": "layerproof.toml"}, "cannot write here"),
        ({"output": "cases/random"}, "would enter the gate"),
    ],
)
def test_bad_input_is_refused_with_a_remedy(space, options, words):
    space.case()
    space.write("layerproof.toml", 'cases = ["cases"]\n' + (space.folder / "layerproof.toml").read_text())
    with pytest.raises(LayerproofError, match=words):
        api.fuzz(**{"layers": "batch_norm", "targets": "fake", "cases": 5, **options})


def test_the_earlier_case_takes_the_place_of_no_file_of_the_users(space):
    space.fakes(fake={"DEFECT": "spoiled"})
    mine = space.write("layerproof-findings/fake--batch_norm--history.first.yaml", "mine")
    [found] = [finding for finding in fuzz(cases=60).findings if finding.after]
    assert found.after.name == "fake--batch_norm--history-2.first.yaml"
    assert mine.read_text() == "mine"
