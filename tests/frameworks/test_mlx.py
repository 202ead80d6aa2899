from layerproof import api
from tests.frameworks.checking import assert_fails, assert_passes, checked, marks

pytestmark = marks("mlx")
OLD = "mlx@0.31.1"
TRAINED = "batch_norm/ranks[layout=rank4_last]"
SINGLE_VALUE = "batch_norm/single_value[mode=train,shape=1x3]"
UNEVEN_CONV = "every_layer/compiled[layer=conv]"
HALF_RESIZE = "every_layer/dtypes[dtype=float16,layer=resize]"
DOUBLE_NORM = "layer_norm/dtypes[dtype=float64,std=1,layout=rows]"
SHARED = ("smoke", "every_layer/compiled", "batch_norm/ranks", "batch_norm/single_value")


def current():
    return checked("mlx", *SHARED, "defaults", "optimizer/fit", HALF_RESIZE, DOUBLE_NORM)


def old():
    return checked(OLD, *SHARED)


def test_the_running_variance_changed_from_biased_to_unbiased():
    assert old().outcome(TRAINED) == ("pass", None)
    assert current().outcome(TRAINED) == ("differs", "running_variance")


def test_one_value_per_channel_used_to_run_and_is_now_refused():
    assert old().outcome(SINGLE_VALUE) == ("pass", None)
    assert current().outcome(SINGLE_VALUE) == ("differs", "single_value_batch")


def test_every_layer_of_the_sample_is_right():
    verdicts = {r.verdict for id_, r in current().results.items() if id_.startswith("every_layer/compiled")}
    assert verdicts == {"pass", "unsupported"}  # such as a pool in ceil mode


def test_adam_is_the_usual_one_once_it_corrects_its_moments():
    for name in ("adam", "adamw"):
        assert current().outcome(f"optimizer/fit[optimizer={name},accumulate_steps=1]") == ("pass", None)


def test_its_defaults_are_those_of_its_signatures():
    measured = {id_.removeprefix("defaults/"): result.measured for id_, result in current().results.items()}
    wanted = {"batch_norm_decay": "0.9", "batch_norm_momentum_meaning": "the new value", "rms_norm_epsilon": "1e-5"}
    wanted |= {"gelu_form": "erf", "adamw_weight_decay": "0.01", "avg_pool_padding": "counted", "same_padding": None}
    assert wanted.items() <= measured.items()


def test_uneven_padding_gave_the_input_gradient_a_wrong_shape():
    assert (old()[UNEVEN_CONV].verdict, old()[UNEVEN_CONV].mismatch.kind) == ("fail", "shape")
    assert_fails(old().script(UNEVEN_CONV), OLD, "2, 5, 7, 3")
    assert_passes(old().script(UNEVEN_CONV), "mlx")


def test_linear_resizing_turns_half_precision_into_float32():
    assert (current()[HALF_RESIZE].verdict, current()[HALF_RESIZE].mismatch.kind) == ("fail", "dtype")
    assert_fails(current().script(HALF_RESIZE), "mlx", "float32")


def test_layer_norm_computes_float64_in_float32():
    assert current().outcome(DOUBLE_NORM) == ("imprecise", "hidden_float32")


def test_the_script_of_a_passing_instance_passes():
    assert_passes(api.repro(TRAINED, OLD), OLD)


def test_named_tensors_integers_and_derivatives_are_right():
    cases = ["attention/growing_keys", "attention/shared_input", "lstm/state_in_and_out", "embedding/many_rows"]
    assert {result.verdict for result in checked("mlx", *cases, "derivative/transforms").results.values()} == {"pass"}


def test_the_layers_of_transformers_are_right():
    cases = ["attention/score_changes", "quantized_linear/weights", "rotary_embedding/positions", "experts/routing"]
    verdicts = [result.verdict for result in checked("mlx", *cases).results.values()]
    assert set(verdicts) == {"pass", "differs", "unsupported"}
    assert verdicts.count("pass") >= 35


def test_checkpointing_draws_another_dropout_mask_for_the_gradient():
    id_ = "checkpoint/layers[layers=dropout,grad=overwrite]"
    assert checked("mlx", id_)[id_].wrong_tensors == ("gradient of x",)
