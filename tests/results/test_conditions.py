"""Conditions, severity and intended behaviour in real runs. The fake's output is wrong wherever `OUTPUT` says."""

import shutil
from pathlib import Path

import pytest

from layerproof import LayerproofError, api
from layerproof.report import terminal
from layerproof.runner.entries import Entry
from layerproof.targets.manifests import read_manifest
from tests.conftest import FAKES

# Each fault shows in the one instance, which has neither `center` nor `scale`, and a batch of 1.
FAULTS = {
    "not self.center": "only when `center` is false",
    "len(x) == 1": "only when the batch size is 1",
    "len(x) in (1, 32)": "seen with a batch size of 1",
    "not self.center or self.frozen": "seen with `center` set to false",
    "True": "",
}


def write_case(space, extra=""):
    model = "model: {batch_norm: {center: false, scale: false}}\ninputs: {x: {shape: [1, 3, 4]}}"
    space.write("cases/one.yaml", f"title: One\n{model}\nsteps: [forward: x]\n{extra}")


def test_only_when_needs_every_trial_to_bear_it_out(space):
    targets = {f"t{number}": {"OUTPUT": f"y + np.float32({fault})"} for number, fault in enumerate(FAULTS)}
    space.fakes(**targets)
    write_case(space)
    run = space.run(targets=list(targets), output="out")
    assert [result.id for result in run.results] == ["one"] * len(targets)
    said = {finding.target: finding.conditions for finding in api.findings_of(api.load_run(Path("out")))}
    assert list(map(said.get, targets)) == list(FAULTS.values())


def test_shards_keep_their_trials_and_a_run_without_trials_promises_nothing(space):
    space.fakes(fake={"OUTPUT": "y + np.float32(not (self.center and self.scale))"})
    matrix = "matrix: {c: [true, false], s: [true, false]}\nsteps: [forward: x]"
    space.case(options="{center: $c, scale: $s}", extra=matrix)
    whole = space.run(output=None)
    assert [one.conditions for one in api.findings_of(whole)] == ["only when `center` or `scale` is false"]
    untried = whole.model_copy(update={"trials": ()})
    assert [one.conditions for one in api.findings_of(untried)] == ["seen with `center` or `scale` set to false"]

    space.fakes(fake={"OUTPUT": "y + np.float32(not self.center)"})
    for index in 1, 2:
        space.run(shard=(index, 2), output=f"s{index}")
    merged = api.report(["s1", "s2"], output=None)
    assert [one.conditions for one in api.findings_of(merged)] == ["only when `center` is false"]


def test_a_mode_is_named_only_if_the_same_instance_is_right_in_the_other(space):
    space.fakes(fake={"OUTPUT": "y + np.float32(not training)"})
    space.case("cases/both.yaml")
    space.case("cases/eval.yaml", extra="steps: [eval, forward: x]")
    run = space.run(output=None)
    assert [one.conditions for one in api.findings_of(run)] == ["only in eval"]
    only_eval_ran = run.model_copy(update={"results": run.results[1:]})
    assert [one.conditions for one in api.findings_of(only_eval_ran)] == [""]


@pytest.mark.parametrize(
    ("case", "kind"),
    [
        ("inputs: {x: {shape: [2, 9]}}", "ordinary"),
        ("inputs: {x: {shape: [2, 9], normal: {std: 0.3333333}}}", "ordinary"),
        ("inputs: {x: {shape: [2, 9], uniform: {high: 255}}}", "large values"),
        ("inputs: {x: {shape: [2, 9], normal: {std: 100}}}\ndtype: float16", "very large values"),
        ("inputs: {x: {shape: [2, 9], normal: {std: 1e-7}}}", "values very near 0 or 1"),
        ("inputs: {x: {shape: [2, 9], among: [.nan]}}", "NaN or infinite values"),
        ("inputs: {x: {shape: [0, 9]}}", "an empty batch"),
    ],
)
def test_the_kind_of_data_follows_from_the_instance(space, case, kind):
    [instance] = space.load(f"title: Data\nmodel: relu\n{case}")
    assert Entry.of(instance).facts["the data"][0] == kind


@pytest.fixture
def noted(space):
    """A fake that raises for one epsilon, with a manifest that calls that intended."""
    manifest = shutil.copytree(FAKES / "numpy_adapter", space.folder / "adapter") / "manifest.toml"
    entry = 'message = "no kernel", explanation = "It refuses.", intended = "https://example.org/docs"'
    text = manifest.read_text().replace("known = [", f'known = [{{ {entry}, when.epsilon = ["0.5"] }}, ')
    manifest.write_text(text)

    def use(**env):
        space.fakes(fake=env)
        configuration = Path("layerproof.toml")
        configuration.write_text(configuration.read_text().replace(str(FAKES / "numpy_adapter"), "adapter"))

    space.case(options="{epsilon: $e}", extra="matrix: {e: [0.5, 0.25]}")
    return use


def test_intended_behaviour_is_counted_apart_and_still_gated(noted, capsys):
    noted(DEFECT="raises")
    run = api.check("cases", targets="fake", update=True, output="out")
    assert run.counts("fake") == {"error": 1, "intended": 1}
    assert api.to_dataframe(run).severity.tolist() == ["intended", "exception"]
    summary = Path("out/summary.md").read_text()
    assert "1 finding in fake. Counted apart: 1 intended behaviour." in summary
    assert "| 0 of 1 |" in summary
    assert "It refuses. (1 instance; <https://example.org/docs>)" in summary.partition("### Intended behaviour")[2]
    terminal.print_run(run.model_copy(update={"gate": None}), Path("out"))
    printed = capsys.readouterr().out
    assert printed.index("Exception on valid input (1)") < printed.index("Intended behaviour (1)")

    noted(DEFECT="raises", ONLY="0.25")
    [change] = api.check("cases", targets="fake", output=None).gate.changes
    assert (change.kind, change.ids) == ("now passes", ("plain[e=0.5]",))


def test_a_manifest_cannot_call_every_failure_intended(space):
    family = '[families.f]\ntitle = "F"\nprogram = "f.py"\n'
    space.write("f/manifest.toml", family + 'known = [{ intended = "https://example.org", explanation = "All." }]')
    with pytest.raises(LayerproofError, match="must say which behaviour is meant"):
        read_manifest(Path("f"))
