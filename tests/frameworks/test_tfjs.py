import json
import subprocess

import pytest

from layerproof import api
from tests.conftest import ROOT
from tests.frameworks.checking import assert_fails, assert_passes, checked, launch_of, marks

pytestmark = marks("tfjs")
AXIS = "batch_norm/reported/channels_first"
STRIDE = "conv/reported_stride"
NORMALIZE = "batch_norm/normalize[grad=none,layout=channels_first]"
BATCH_ONE = "batch_norm/batch_one[mode=eval,rank=2,nesting=deep]"
DROPOUT = "dropout/training[rate=0.5,shape=100x100,model=nested]"
DILATED = "every_layer/compiled[layer=conv_first]"
WRAPPED = "lstm/directions[direction=both,sequences=false,initial_state=true,lengths=true]"
LATE_WINDOW = "max_pool/ceil_mode[test=line_late_start,padding=1]"
SECOND = "every_layer/second_derivative[layer={}]".format
BOTH_RELEASES = ["tfjs", "tfjs@1.5.2"]


def on(target):
    more = [NORMALIZE, BATCH_ONE, STRIDE, DROPOUT, DILATED, WRAPPED, "defaults"]
    more = [*more, LATE_WINDOW, SECOND("tanh"), SECOND("dense")] if target == "tfjs" else []
    return checked(target, "batch_norm/flags", "batch_norm/flags_by_mode", "batch_norm/reported", *more)


def test_batch_norm_works_only_with_both_weights_and_the_channels_last():
    verdicts = {
        NORMALIZE: "error",
        "batch_norm/flags[center=true,scale=true]": "pass",
        "batch_norm/flags[center=true,scale=false]": "error",
        "batch_norm/flags[center=false,scale=true]": "error",
        "batch_norm/flags[center=false,scale=false]": "error",
        "batch_norm/reported/accumulate[shape=3x1x1x1]": "unsupported",
        BATCH_ONE: "pass",
        AXIS: "fail",
    }
    assert {id_: on("tfjs")[id_].verdict for id_ in verdicts} == verdicts


@pytest.mark.parametrize("target", BOTH_RELEASES)
def test_training_without_center_or_scale_is_one_finding(target):
    [finding] = [finding for finding in on(target).findings if "reading 'read'" in finding.title]
    assert "`center` or `scale` is false" in finding.conditions
    assert "in training" in finding.conditions
    assert finding.upstream == "https://github.com/tensorflow/tfjs/issues/2868"
    flags = {id_ for id_, result in on(target).results.items() if "/flags[" in id_ and result.verdict != "pass"}
    assert len(flags) == 3
    assert flags <= {result.id for result in finding.results}
    assert_fails(on(target).script(finding.example.id), target, "reading 'read'")


@pytest.mark.parametrize("target", BOTH_RELEASES)
def test_channels_first_get_their_weights_along_the_last_axis(target):
    result = on(target)[AXIS]
    assert (result.verdict, result.cause) == ("fail", "weights_on_wrong_axis")
    assert (result.mismatch.expected, result.mismatch.actual) == pytest.approx((4, 40), rel=1e-4)
    assert result.upstream.endswith("/1106")


def test_the_script_of_the_axis_fault_shows_the_wrong_values():
    assert_fails(on("tfjs").script(AXIS), "tfjs", ",19.999")


def test_a_stride_beyond_the_input_gives_zeros_only_on_wasm():
    wasm = checked("tfjs:wasm", STRIDE)
    assert (wasm[STRIDE].verdict, wasm[STRIDE].mismatch.expected, wasm[STRIDE].mismatch.actual) == ("fail", 10, 0)
    assert wasm[STRIDE].upstream.endswith("/5907")
    assert_fails(wasm.script(STRIDE), "tfjs:wasm", "expected [6,10], got [0,0]")
    assert on("tfjs").outcome(STRIDE) == ("pass", None)


def test_the_script_of_dropout_checks_its_rate_and_its_fresh_mask():
    assert on("tfjs").outcome(DROPOUT) == ("pass", None)
    script = api.repro(DROPOUT, "tfjs")
    assert_passes(script, "tfjs")
    assert_fails(script.replace("rate: 0.5", "rate: 0.4"), "tfjs", " dropped, outside")
    assert_fails(script.replace("rate: 0.5", "rate: 0.5, seed: 1"), "tfjs", " dropped twice, outside")


def test_the_script_of_a_layer_inside_a_custom_one_passes():
    assert on("tfjs").outcome(WRAPPED) == ("pass", None)
    assert_passes(api.repro(WRAPPED, "tfjs"), "tfjs")


def test_a_layer_without_a_gradient_still_has_its_output_judged():
    result = on("tfjs")[DILATED]
    assert (result.verdict, list(result.unobserved)) == ("pass", ["gradients"])


def test_a_model_that_only_infers_is_run_by_predict():
    script = api.repro("inference/changing_sizes[test=classifier]", "tfjs")
    assert script.count("model.predict(") == 2
    assert_passes(script, "tfjs")
    assert_fails(script.replace("model.outputShape", "[null, 4]"), "tfjs", "infers the shape [null,4]")


def test_ceil_mode_keeps_a_window_that_starts_after_the_input():
    assert on("tfjs")[LATE_WINDOW].verdict == "fail"
    assert "expected the shape [2, 3, 3], got [2, 3, 4]" in on("tfjs")[LATE_WINDOW].message


def test_a_derivative_that_is_not_given_is_missing_unless_it_is_zero():
    assert on("tfjs")[SECOND("tanh")].mismatch.kind == "missing"
    assert_fails(on("tfjs").script(SECOND("tanh")), "tfjs", "missing")
    assert on("tfjs").outcome(SECOND("dense")) == ("pass", None)


def test_its_defaults_are_measured():
    measured = {id_.removeprefix("defaults/"): result.measured for id_, result in on("tfjs").results.items()}
    wanted = {"batch_norm_epsilon": "0.001", "batch_norm_decay": "0.99", "batch_norm_momentum_meaning": "the old value"}
    wanted |= {"layer_norm_epsilon": "0.001", "adam_epsilon": "1e-7", "avg_pool_padding": "not counted"}
    wanted |= {"same_padding": "after", "resize_coordinates": "asymmetric", "group_norm_epsilon": None}
    assert wanted.items() <= measured.items()


@pytest.mark.parametrize(
    ("unusual", "measure", "words"),
    [
        (["slope"], None, "does not know `slope` of `relu`"),
        ([], {"kind": "relu", "option": "slope", "native": None}, "cannot leave `slope` of `relu` to the framework"),
    ],
)
def test_an_option_that_no_builder_reads_is_not_implemented(unusual, measure, words):
    node = {"kind": "relu", "symbol": "relu", "options": {"slope": 0.1}, "unusual": unusual, "children": []}
    instance = {"dtype": "float32", "measure": measure, "model": node}
    code = """
        const { Unimplemented } = require("./program.js");
        try { new (require("./steps.js").Translator)(JSON.parse(process.argv[1]), []); }
        catch (error) { console.log(error instanceof Unimplemented && error.message); }
    """
    command = [launch_of("tfjs").command[0], "-e", code, json.dumps(instance)]
    done = subprocess.run(command, cwd=ROOT / "adapters" / "tfjs", capture_output=True, text=True, check=True)
    assert words in done.stdout
