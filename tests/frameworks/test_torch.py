import json
import math
import shutil

import pytest

from layerproof import api, locations
from tests.conftest import FAKES
from tests.frameworks.checking import assert_fails, assert_passes, checked, launch_of, marks

pytestmark = marks("torch")
FOLD = "batch_norm/stacks[mode=eval,stack=dense_norm_rank4]"
LARGE_MEAN = "group_norm/hard_data[data=mean_10000,layout=channels_first]"
CUMULATIVE = "batch_norm/cumulative[between=train,shape=6x3]"
OVERHANG = "every_layer/compiled[layer=avg_pool_ceil]"
RETURNED = "probability/blocks/returned_distribution[model=alone,calls=compiled]"
MANY_WEIGHTS = "optimizer/many_weights[optimizer=sgd,dtype=bfloat16"


def eager():
    cases = ["batch_norm/normalize", "batch_norm/flags", "batch_norm/batch_one", "batch_norm/reported", "defaults"]
    cases += [f"{MANY_WEIGHTS}*", "every_layer/non_finite[layer=gelu_erf]"]
    return checked("torch", *cases, "attention/nan_query", "layer_norm/second_derivative_of_bias", FOLD, LARGE_MEAN)


def test_its_conventions_are_differences_and_not_faults():
    for id_ in (
        "batch_norm/normalize[grad=none,layout=channels_first]",
        "batch_norm/normalize[grad=overwrite,layout=channels_first]",
        "batch_norm/flags[center=false,scale=false]",
        "batch_norm/reported/accumulate[shape=3x1x1x1]",
    ):
        assert eager().outcome(id_) == ("differs", "running_variance")
    assert eager().outcome("batch_norm/batch_one[mode=train,rank=2,nesting=deep]") == ("differs", "single_value_batch")
    assert eager().outcome("batch_norm/batch_one[mode=eval,rank=2,nesting=deep]") == ("pass", None)
    assert eager().outcome("batch_norm/reported/channels_first") == ("pass", None)


def test_its_defaults_are_those_of_its_documentation():
    measured = {id_.removeprefix("defaults/"): result.measured for id_, result in eager().results.items()}
    wanted = {"batch_norm_epsilon": "1e-5", "batch_norm_decay": "0.9", "batch_norm_momentum_meaning": "the new value"}
    wanted |= {"gelu_form": "erf", "adam_epsilon": "1e-8", "avg_pool_padding": "counted", "same_padding": None}
    assert wanted.items() <= measured.items()


def test_a_short_query_of_nan_gives_zeros():
    assert eager().outcome("attention/nan_query[length=4]") == ("fail", "nan_taken_for_masked")
    assert eager().outcome("attention/nan_query[length=32]") == ("pass", None)
    assert_fails(eager().script("attention/nan_query[length=4]"), "torch", "expected [nan")


def test_layer_norms_bias_gradient_cannot_be_differentiated_without_a_scale():
    result = eager()["layer_norm/second_derivative_of_bias"]
    assert (result.verdict, result.mismatch.actual) == ("fail", 0)
    assert "bias_gradient_not_differentiable" in result.cause
    assert result.upstream.endswith("/79705")


def test_the_optimizer_folds_batch_norm_into_linear_on_the_wrong_axis():
    optimized = checked("torch:optimized", "smoke", FOLD)
    assert optimized.outcome(FOLD) == ("fail", "weights_on_wrong_axis")
    assert optimized[FOLD].unobserved.keys() == {"gradients", "state"}
    assert eager().outcome(FOLD) == ("pass", None)
    assert_fails(optimized.script(FOLD), "torch", "output: expected")


def test_group_norm_cancels_in_the_channels_last_format_only():
    assert checked("torch:channels_last", "smoke", LARGE_MEAN).outcome(LARGE_MEAN) == ("imprecise", "one_pass_variance")
    assert eager().outcome(LARGE_MEAN) == ("pass", None)


def test_torchscript_runs_every_layer():
    verdicts = {result.verdict for result in checked("torch:script", "smoke", "every_layer/compiled").run.results}
    assert verdicts == {"pass", "differs"}


def compiled():
    return checked("torch:compile", CUMULATIVE, OVERHANG, "smoke/gradients")


def test_the_cumulative_average_cannot_be_compiled_whole():
    assert (compiled()[CUMULATIVE].verdict, compiled()[CUMULATIVE].upstream[-7:]) == ("error", "/194504")
    assert compiled()["smoke/gradients"].verdict in ("pass", "differs")


def test_inductor_divides_the_gradient_of_an_overhanging_window_by_its_whole_size():
    assert compiled().outcome(OVERHANG) == ("fail", "padding_counted_in_backward")
    assert compiled()[OVERHANG].upstream.endswith("/198119")


def test_without_a_cpp_compiler_the_answer_names_it(space):
    space.write("layerproof.toml", '[targets.bare]\nbase = "torch"\nenv = { CXX = "no-such-compiler" }')
    for cases, target in (RETURNED, "bare"), ("smoke", "bare:compile"):
        done = space.cli("run", cases, "-t", target)
        assert (done.returncode, "`no-such-compiler` is not on PATH" in done.stderr) == (2, True)


def test_fused_sgd_leaves_half_precision_weights_where_they_are():
    assert eager()[f"{MANY_WEIGHTS}]"].verdict == "pass"
    assert eager()[f"{MANY_WEIGHTS},route=torch.optim.SGD(foreach=True)]"].verdict == "pass"
    assert eager()[f"{MANY_WEIGHTS},route=torch.optim.SGD(fused=True)]"].verdict == "fail"


def test_gelu_of_an_infinity_is_nan():
    mismatch = eager()["every_layer/non_finite[layer=gelu_erf]"].mismatch
    assert (mismatch.expected, math.isnan(mismatch.actual)) == (0, True)


@pytest.mark.parametrize(
    "id_",
    [
        "stack/residual[mode=train,test=transformer]",
        "dropout/training[rate=0.1,shape=100x100,model=nested]",
        "every_layer/second_derivative[layer=conv]",
    ],
)
def test_the_script_of_a_correct_instance_passes(id_):
    assert_passes(api.repro(id_, "torch"), "torch")


def test_cuda_is_unavailable_without_a_gpu(space, monkeypatch):
    monkeypatch.setenv("PATH", str(space.folder))
    assert shutil.which("nvidia-smi") is None
    done = space.cli("run", "smoke", "-t", "torch:cuda")
    assert (done.returncode, "`nvidia-smi` is not on PATH" in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("defect", "cause"),
    [("keeps_mode_from_children", "mode_not_passed_to_children"), ("leaves_own_flag_unset", "container_flag_unset")],
)
def test_the_catalogue_catches_a_faulty_container(space, defect, cause):
    space.write(
        "layerproof.toml",
        f"""
        [targets.faulty]
        adapter = {json.dumps(str(FAKES / "faulty_containers"))}
        python = {json.dumps(launch_of("torch").command[0])}
        env = {{ DEFECT = "{defect}", PYTHONPATH = {json.dumps(str(locations.ADAPTERS / "torch"))} }}
        """,
    )
    results = {r.id: r for r in space.run("batch_norm/batch_one", targets="faulty", output=None).results}
    assert results["batch_norm/batch_one[mode=eval,rank=2,nesting=bare]"].verdict == "pass"
    nested = results["batch_norm/batch_one[mode=eval,rank=3,nesting=deep]"]
    assert (nested.verdict, nested.cause) == ("fail", cause)
    assert results["batch_norm/batch_one[mode=eval,rank=2,nesting=module]"].verdict in ("error", "fail")


def test_a_norm_over_two_nearly_equal_values_raises_no_false_alarm(space):
    """PyTorch's backward rounds at the size of the mean, which the exact gradient hardly depends on here."""
    space.write(
        "cases/pairs.yaml",
        """
        title: Pairs
        model: {layer_norm: {scale: false}}
        inputs: {x: {shape: [8, 2, 7, 1, 2], uniform: {low: 0.05, high: 0.95}}}
        steps: [{forward: x}, backward]
        """,
    )
    assert {result.verdict for result in space.run(targets="torch").results} == {"pass"}
