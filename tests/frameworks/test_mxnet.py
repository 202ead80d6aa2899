import pytest

from layerproof import api
from tests.frameworks.checking import assert_fails, assert_passes, checked, marks

pytestmark = marks("mxnet")
KERNEL_CACHE = "mxnet@1.7.0.post2"
ACCUMULATE = "batch_norm/reported/accumulate[shape=3x1x1x1]"
CHANNELS_FIRST = "batch_norm/reported/channels_first"
NORMALIZE = "batch_norm/normalize[grad=none,layout=channels_first]"
WORKAROUND = "batch_norm/normalize[grad=overwrite,layout=channels_first]"
NINE_USES = "batch_norm/shared_layer[mode=eval,layout=rows,container=nine_uses]"
FIXED_GAMMA = "batch_norm/filled_buffers[grad=accumulate,scale=false,mode=train,layout=channels_first]"
ONE_VALUE = "batch_norm/single_value[mode={},shape=1x3x1x1]"
MAX_POOL = "every_layer/compiled[layer=max_pool]"


def gluon():
    cases = ["batch_norm/flags", "batch_norm/batch_one", "batch_norm/center_learns_the_mean", "defaults"]
    return checked("mxnet", *cases, ACCUMULATE, CHANNELS_FIRST, NORMALIZE, WORKAROUND, MAX_POOL)


def old_gluon():
    return checked("mxnet@1.6.0", ACCUMULATE, CHANNELS_FIRST, NORMALIZE)


def symbol():
    return checked("mxnet:symbol", "smoke", NORMALIZE, NINE_USES, FIXED_GAMMA)


def last_gradient(explanation, name):
    probes = [probe for probe in explanation.instance.probes if probe.kind == "gradients" and probe.tensor.name == name]
    return explanation.reply.observations[probes[-1].index].values.item()


def test_flags_batches_of_one_and_channels_first_are_right():
    prefixes = ("batch_norm/flags[", "batch_norm/batch_one[", ACCUMULATE, CHANNELS_FIRST)
    assert {result.verdict for id_, result in gluon().results.items() if id_.startswith(prefixes)} == {"pass"}
    assert old_gluon().outcome(CHANNELS_FIRST) == ("pass", None)


def test_gluon_trains_a_batch_norm_without_weights_only_if_the_input_needs_a_gradient():
    for run in (gluon(), old_gluon()):
        assert run[NORMALIZE].verdict == "error"
        assert "Cannot differentiate node" in run[NORMALIZE].message
    assert gluon().outcome(WORKAROUND) == ("pass", None)
    assert symbol().outcome(NORMALIZE) == ("pass", None)


def test_explain_prints_the_workaround_and_the_report():
    text = str(api.explain(NORMALIZE, "mxnet"))
    assert "Workaround: Call attach_grad() on the input" in text
    assert "issues/11774" in text


def test_beta_learning_the_mean_is_no_fault():
    assert gluon().outcome("batch_norm/center_learns_the_mean") == ("pass", None)


def test_its_defaults_are_those_of_its_documentation():
    measured = {id_.removeprefix("defaults/"): result.measured for id_, result in gluon().results.items()}
    wanted = {"batch_norm_epsilon": "1e-5", "batch_norm_decay": "0.9", "batch_norm_momentum_meaning": "the old value"}
    wanted |= {"gelu_form": "erf", "avg_pool_padding": "counted", "resize_coordinates": "align_corners"}
    assert wanted.items() <= measured.items()


@pytest.mark.parametrize(
    ("target", "cause", "dgamma"),
    [("mxnet@1.6.0", "gradient_never_written", 0), ("mxnet-mkl", "gradient_overwritten", -0.926)],
)
def test_batch_norm_does_not_accumulate_before_1_7(target, cause, dgamma):
    explanation = api.explain(ACCUMULATE, target)
    assert explanation.result.verdict == "fail"
    assert cause in explanation.result.cause
    assert explanation.result.upstream.endswith("/18714")
    assert last_gradient(explanation, "batch_norm.gamma") == pytest.approx(dgamma, abs=5e-4)


def test_the_accumulation_script_fails_on_1_6_and_passes_on_1_7():
    explanation = api.explain(ACCUMULATE, KERNEL_CACHE)
    assert explanation.result.verdict == "pass"
    assert last_gradient(explanation, "batch_norm.gamma") == pytest.approx(-1.852, abs=5e-4)
    assert_fails(old_gluon().script(ACCUMULATE), "mxnet@1.6.0", "gradient of x")
    assert_passes(old_gluon().script(ACCUMULATE), KERNEL_CACHE)


def test_the_kernel_cache_of_1_7_is_a_dependence_on_history():
    run = checked(KERNEL_CACHE, ONE_VALUE.format("train"), ONE_VALUE.format("eval"))
    [finding] = run.findings
    assert finding.verdict == "history"
    assert (finding.example.verdict, finding.example.in_company.verdict) == ("pass", "fail")
    assert_fails(run.script(finding.example.id), KERNEL_CACHE, "gradient of x")
    assert_passes(run.script(finding.example.id), "mxnet")


def test_a_symbol_of_1_6_counts_one_of_nine_uses_of_a_weight():
    run = checked("mxnet@1.6.0:symbol", NINE_USES)
    assert run.outcome(NINE_USES) == ("fail", "shared_gradient_counted_once")
    assert any("beta" in tensor for tensor in run[NINE_USES].wrong_tensors)
    assert symbol().outcome(NINE_USES) == ("pass", None)


def test_fix_gamma_zeroes_a_buffer_that_it_should_add_to():
    result = symbol()[FIXED_GAMMA]
    assert (result.verdict, result.mismatch.expected, result.mismatch.actual) == ("fail", 10, 0)
    assert "gradient_buffer_zeroed" in result.cause


def test_a_max_pool_has_no_gradient_in_eval_unless_onednn_is_off():
    assert gluon().outcome(MAX_POOL) == ("fail", "maxima_forgotten_in_eval")
    assert checked("mxnet:no-onednn", MAX_POOL).outcome(MAX_POOL) == ("pass", None)


@pytest.mark.parametrize("target", ["mxnet:hybrid", "mxnet@2.0.0b1"])
def test_each_kind_of_block_is_built_in_each_style(target):
    layers = ("conv", "conv_transpose", "avg_pool", "resize", "lstm", "gru", "binary_cross_entropy", "embedding")
    run = checked(target, *(f"every_layer/compiled[layer={layer}]" for layer in layers))
    assert {result.verdict for result in run.run.results} == {"pass"}


def test_the_script_of_a_passing_recurrent_layer_passes():
    assert_passes(api.repro("every_layer/compiled[layer=gru]", "mxnet:hybrid"), "mxnet:hybrid")


def test_gluon_takes_integers_and_named_inputs_and_returns_the_last_state():
    cases = ["embedding/many_rows[dtype=float16]", "cross_entropy/target_input", "lstm/state_in_and_out"]
    cases.append("cross_entropy/axes[test=sequence_last,kind=classes_ignoring,reduction=mean]")
    for target in ("mxnet:hybrid", "mxnet:npx"):
        assert [checked(target, *cases)[id_].verdict for id_ in cases] == ["pass"] * 4


def test_both_apis_have_reverse_mode_and_no_forward_mode():
    for target in ("mxnet:hybrid", "mxnet:symbol"):
        run = checked(target, "derivative/transforms")
        assert run.outcome("derivative/transforms[transforms=vjp,layer=dense_tanh]") == ("pass", None)
        assert "no forward-mode" in run["derivative/transforms[transforms=jvp,layer=dense_tanh]"].message
