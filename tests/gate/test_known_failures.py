"""What makes a known failure another one, and what does not."""

import re
from pathlib import Path

import pytest

from layerproof import api
from layerproof.results.outcomes import normalize_message, same_error

SLIGHTLY = {"OUTPUT": "y * 1.001"}
RAISES = {"GRADIENT": "fail('backward is broken')"}
UNSUPPORTED = {"GRADIENT": "fail('it has no kernel for that')"}
EVAL_WRONG = {"OUTPUT": "y if training else y + 0.5"}


@pytest.mark.parametrize(
    ("before", "after", "words"),
    [
        (SLIGHTLY, {"OUTPUT": "y * 1.1"}, "a far larger error: output in training, output in eval"),
        ({"OUTPUT": "y * 2"}, SLIGHTLY, "a far smaller error"),
        (SLIGHTLY, {"OUTPUT": "y * np.nan"}, "now NaN or infinite"),
        ({"OUTPUT": "np.where(y == y.max(), np.nan, y)"}, {"OUTPUT": "y * np.nan"}, "far more NaN"),
        ({"OUTPUT": "y + (y == y.max())"}, {"OUTPUT": "y * 1.01 + (y == y.max())"}, "far more wrong elements"),
        (SLIGHTLY, {"OUTPUT": "y.T"}, "a wrong shape instead of wrong values"),
        (EVAL_WRONG, {"OUTPUT": "y + 0.5"}, "now also wrong: output in training"),
        (SLIGHTLY, {**SLIGHTLY, **RAISES}, "it now ends in an exception: RuntimeError: backward is broken"),
        (SLIGHTLY, {**SLIGHTLY, "GRADIENT": "dx * 1.01"}, "now also wrong: gradient of x in training"),
        ({"GRADIENT": "-dx"}, {"GRADIENT": "-dx", **EVAL_WRONG}, "now also wrong: output in eval"),
        ({"GRADIENT": "-dx", **EVAL_WRONG}, {"GRADIENT": "-dx"}, "no longer found wrong: output in eval"),
        (RAISES, {**RAISES, **EVAL_WRONG}, "now also wrong: output in eval without gradients"),
        ({**RAISES, **EVAL_WRONG}, RAISES, "no longer found wrong: output in eval without gradients"),
        (RAISES, {"OUTPUT": "fail('backward is broken')"}, "an exception comes at an earlier step"),
        (RAISES, {"GRADIENT": "fail('out of memory')"}, "it now ends in an exception: RuntimeError: out of memory"),
        ({"GRADIENT": "os.abort()"}, {"GRADIENT": "os.abort()", **EVAL_WRONG}, "now also wrong: output in eval"),
        (
            {"OUTPUT": "fail('no training') if training else y"},
            {"OUTPUT": "fail('no training') if training else y", "GRADIENT": "-dx"},
            "now also wrong: gradient of x in eval alone",
        ),
    ],
)
def test_a_known_failure_that_changes_fails_the_gate_and_says_how(project, before, after, words):
    project.update(env=before)
    assert project.kinds(env=before) == []
    [change] = project.check(env=after).changes
    assert (change.kind, words in change.title) == ("fails in another way", True), change.title


def test_a_tensor_that_only_moves_to_a_separate_run_is_not_called_fixed(project):
    project.update(env=SLIGHTLY)
    [change] = project.check(env={**SLIGHTLY, **RAISES}).changes
    assert change.title.endswith("What changed: it now ends in an exception: RuntimeError: backward is broken")


def test_a_failure_that_comes_at_an_earlier_step_is_a_change(project):
    project.space.case(extra="steps: [eval, {forward: x}, {forward: x}]")
    project.update(env={"OUTPUT": "y * 1.1 if hasattr(self, 'training') else y"})
    [change] = project.check(env={"OUTPUT": "y * 1.1"}).changes
    assert "wrong from an earlier step: output in eval" in change.title


def test_wrong_running_statistics_do_not_hide_a_wrong_output_in_eval(project):
    corrupts_state = "setattr(self, 'running_mean', self.running_mean + 1) or y"
    project.update(env={"OUTPUT": f"({corrupts_state}) if training else y"})
    [change] = project.check(env={"OUTPUT": f"({corrupts_state}) if training else y * 1.01"}).changes
    assert "now also wrong: output in eval without gradients" in change.title


def test_an_unsupported_backward_does_not_hide_a_wrong_forward(project):
    project.space.case("cases/other.yaml", extra="steps: [{forward: x}]")
    project.update(env=UNSUPPORTED)
    assert project.kinds(env=UNSUPPORTED) == []
    assert project.kinds(env={**UNSUPPORTED, **EVAL_WRONG}) == ["new failure"]
    explanation = str(api.explain("plain", "fake"))
    assert "In eval without gradients: output at step 2 (forward: x, in eval)" in explanation
    assert "backward(" not in api.repro("plain", "fake").partition("dx, training")[2]


def test_an_unsupported_backward_does_not_hide_an_imprecise_forward_before_it(project):
    text = "title: T\nmodel: {batch_norm: {axis: -1}}\ninputs: {x: {shape: [64, 3], normal: {mean: 1000}}}\n"
    project.space.write("cases/plain.yaml", text + "steps: [{forward: x}, backward]\nobserve: [output, gradients]")
    project.configure(DEFECT="one_pass", **UNSUPPORTED)
    [result] = api.run(targets="fake", output=None).results
    assert (result.verdict, result.separate) == ("imprecise", "training without gradients")


def test_less_being_judged_of_an_unsupported_instance_is_a_change(project):
    project.space.case("cases/other.yaml", extra="steps: [eval, {forward: x}]")
    project.update(env=UNSUPPORTED)
    assert project.kinds(env={"OUTPUT": "fail('it has no kernel for that') if training else y"}) == [
        "newly unsupported"
    ]


def test_an_exception_behind_a_wrong_value_is_shown(project):
    project.configure(**SLIGHTLY, **RAISES)
    [result] = api.run(targets="fake").results
    assert (result.verdict, result.stops[0].step) == ("fail", 3)
    assert "backward is broken" in Path("layerproof-report/junit.xml").read_text()
    assert "backward is broken" in str(api.explain("plain", "fake"))


def test_diff_sees_a_forward_that_breaks_behind_a_backward_that_raises(project):
    project.configure(**RAISES)
    api.run(targets="fake", output="before")
    project.configure(**RAISES, **EVAL_WRONG)
    [difference] = api.diff("before", "fake", output=None).comparisons[0].differences
    assert "now also wrong: output in eval" in difference.title


def test_an_error_that_moves_a_little_is_no_change_and_cannot_creep(project):
    project.update(env=SLIGHTLY)
    assert project.update(env={"OUTPUT": "y * 1.003"}).changes == ()
    assert project.kinds(env={"OUTPUT": "y * 1.006"}) == ["fails in another way"]


@pytest.mark.parametrize("earlier", ["symptom: wrong values in the output", "cause: epsilon_ignored"])
def test_a_failure_that_is_explained_better_is_no_change_and_keeps_its_note(project, earlier):
    project.update(env={"DEFECT": "no_gamma"})
    project.edit("cause: gamma_ignored", earlier)
    project.edit('note: ""', "note: mine")
    assert project.update(env={"DEFECT": "no_gamma"}).changes == ()
    assert re.search(r"cause: gamma_ignored\n +note: mine", project.baseline.read_text())


def test_another_choice_of_a_convention_is_a_change(project):
    project.space.case(options="{track: true}")
    unbiased = "setattr(self, 'running_var', self.running_var + (1 - self.decay) * variance / 5) or y"
    declared = 'conventions = [{ name = "running_variance", choice = "unbiased" }]\n'
    project.configure(OUTPUT=f"({unbiased}) if training else y")
    project.space.write("layerproof.toml", Path("layerproof.toml").read_text() + declared)
    api.check(targets="fake", update=True, output=None)
    assert api.check(output=None).gate.passed
    project.edit("running_variance=unbiased", "running_variance=another")
    assert [change.kind for change in api.check(output=None).gate.changes] == ["convention changed"]


def test_a_temporary_name_in_a_message_makes_no_flake_and_no_change(project):
    env = {"OUTPUT": "fail('cannot compile ' + __import__('tempfile').mktemp() + ' ' + __import__('uuid').uuid4().hex)"}
    project.update(env=env)
    assert "flaky" not in project.baseline.read_text()
    assert project.kinds(env=env) == []


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        ("ValueError: Expected a 4D input", "ValueError: expected a 4D input.", True),
        ("ValueError: Expected a 4D input", "builtins.ValueError: expects 4D inputs, but got 2D", True),
        ("Error: compile failed in /tmp/tmpa_bcd9xy", "Error: compile failed in /var/tmp/build/tmpzzzzzzzz", True),
        ("Error: cannot load kernel_x8fk2q.so", "Error: cannot load kernel_0ppw31.so", True),
        (
            "Error: job 3f2a9c1e-77b0-4c1d-9a0e-5b6c7d8e9f00 failed",
            "Error: job deadbeef-aaaa-4bbb-8ccc-ddddeeeeffff failed",
            True,
        ),
        ("NotImplementedError:", "NotImplementedError:", True),
        ("ValueError: Expected a 4D input", "TypeError: Expected a 4D input", False),
        ("Error: cannot allocate memory", "Error: cannot compile the kernel", False),
        ("Error: no kernel for float16", "Error: no kernel for float64", False),
        (
            "Error: Operator _backward_softmax has no gradient",
            "Error: Operator _backward_Pooling has no gradient",
            False,
        ),
        ("NotImplementedError:", "NotImplementedError: out of memory", False),
    ],
)
def test_messages_tell_of_one_error_if_only_their_wording_differs(first, second, same):
    assert same_error(normalize_message(first), normalize_message(second)) == same
