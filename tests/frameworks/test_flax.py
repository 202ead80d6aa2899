import pytest

from layerproof import api
from tests.frameworks.checking import assert_fails, assert_passes, checked, marks

pytestmark = marks("flax")
BATCH_NORM = "batch_norm/large_mean[data=mean_10000,layout=rows]"
LAYER_NORM = "layer_norm/hard_data[data=mean_10000,layout=rows]"
GROUP_NORM = "group_norm/hard_data[data=mean_10000,layout=channels_last]"
LARGE_MEANS = (BATCH_NORM, LAYER_NORM, GROUP_NORM)
CONV = "every_layer/compiled[layer=conv]"
DEFAULTS = {"batch_norm_decay": "0.99", "layer_norm_epsilon": "1e-6", "gelu_form": "tanh"}


def eager():
    return checked("flax", *LARGE_MEANS, CONV, *(f"defaults/{name}" for name in DEFAULTS))


def jitted():
    return checked("flax:jit", *LARGE_MEANS, CONV)


@pytest.mark.parametrize("run", [eager, jitted])
@pytest.mark.parametrize("id_", LARGE_MEANS)
def test_the_one_pass_variance_is_imprecise_at_a_large_mean(run, id_):
    assert run().outcome(id_) == ("imprecise", "one_pass_variance")
    assert "use_fast_variance=False" in run()[id_].workaround


@pytest.mark.parametrize("run", [eager, jitted])
def test_a_strided_convolution_with_same_padding_is_right(run):
    assert run().outcome(CONV) == ("pass", None)


def test_its_defaults_are_those_of_its_signatures():
    assert {name: eager()[f"defaults/{name}"].measured for name in DEFAULTS} == DEFAULTS


def test_the_script_of_the_one_pass_variance_fails_until_the_workaround_is_applied():
    script = eager().script(BATCH_NORM)
    assert_fails(script, "flax", "output: expected")
    assert_passes(script.replace("rngs=rngs", "rngs=rngs, use_fast_variance=False"), "flax")


def test_the_script_of_a_passing_instance_passes():
    assert_passes(api.repro(CONV, "flax:jit"), "flax:jit")


def test_named_tensors_and_forward_mode_are_right():
    cases = [
        "attention/growing_keys",
        "lstm/state_in_and_out",
        "derivative/transforms[transforms=vjpxjvp,layer=dense_tanh]",
    ]
    assert [checked("flax:jit", *cases)[id_].verdict for id_ in cases] == ["pass"] * 3


def test_a_window_without_a_mask_is_heeded():
    id_ = "attention/reported[test=window]"
    assert checked("flax", id_).outcome(id_) == ("pass", None)
