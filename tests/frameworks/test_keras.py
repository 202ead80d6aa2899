import math
from functools import cache

import pytest

from layerproof import api
from tests.frameworks.checking import CEIL_POOLS, assert_fails, assert_passes, checked, marks, sample_without_passes

pytestmark = marks("keras")
GRADIENT = "batch_norm/reported/training_gradient"
DOUBLE_NORM = "layer_norm/dtypes[dtype=float64,std=1,layout=rows]"
RMS_SCALING = "rms_norm/through_layer_norm[data=reported,steps=plain]"
RMS_CENTRED = "rms_norm/through_layer_norm[data=zero_mean,steps=plain]"
RMS_RELOADED = "rms_norm/through_layer_norm[data=zero_mean,steps=reloaded]"
DECAY = "optimizer/reported_decay"
OVERFLOW = "group_norm/reported_overflow"
SAME_POOL = "avg_pool/reported[test=same]"
MASK = "attention/masks[mask=keys,causal=false,test=no_heads_equal]"

CLASS_AXIS = "cross_entropy/axes[test=sequence_first,kind=classes,reduction=none]"
DEPTHWISE = "conv/depthwise_stride_and_dilation[layout=rank3_last,route=keras.ops.depthwise_conv]"
GLOBAL_FORMAT = "keras.layers.UpSampling2D after keras.backend.set_image_data_format"
UPSAMPLING = f"resize/upsampling[method=linear,layout=first,route={GLOBAL_FORMAT}]"
CHECKPOINT = "checkpoint/layers[layers=batch_norm,grad=overwrite]"
NORMALIZATION = "normalization/statistics[test=apart,adapted=false,invert=true]"
RANK_4 = "attention/masks[mask=none,causal=false,test=one_query,route=keras.layers.Attention]"
PADDED = "inference/padded_sequences[layer={},route=keras.layers.Masking]".format
EINSUM = "dense/formula[shape=2x3x4x5,units=1,bias=true,route=keras.layers.EinsumDense]"
PREDICTED = "inference/changing_sizes[test=classifier]"


def current():
    cases = [GRADIENT, RMS_SCALING, RMS_CENTRED, RMS_RELOADED, DECAY, OVERFLOW, SAME_POOL]
    cases += [CLASS_AXIS, DEPTHWISE, UPSAMPLING, CHECKPOINT, "quantized_linear/weights[bits=4,*]"]
    cases += [NORMALIZATION, RANK_4, *map(PADDED, ("lstm", "attention", "gru_with_state")), EINSUM, PREDICTED]
    return checked("keras", *cases, "every_layer/compiled")


def release_3_3():
    return checked("keras@3.3.3", DECAY, RMS_CENTRED, RMS_RELOADED)


def release_3_8():
    return checked("keras@3.8.0", MASK, CLASS_AXIS)


def release_3_13():
    return checked("keras@3.13.2", OVERFLOW, SAME_POOL, MASK, NORMALIZATION, RANK_4)


@cache
def passing_script():
    """One script of two instances, since each worker and each script takes seconds to import Keras."""
    return api.repro("every_layer/compiled[layer=gru]", "keras", after=UPSAMPLING)


def numbers(result):
    """The right value and the framework's, at the worst element."""
    return result.mismatch.expected, result.mismatch.actual


def test_every_layer_of_the_sample_is_right():
    assert sample_without_passes(current()) == dict.fromkeys(CEIL_POOLS, "unsupported")


def test_the_gradient_of_3_0_4_takes_the_batch_statistics_for_constants():
    old = checked("keras@3.0.4", GRADIENT)
    assert old.outcome(GRADIENT) == ("fail", "statistics_constant_in_backward")
    [position, _] = old[GRADIENT].mismatch.index
    right, got = [0.439, -0.248, -0.401, 0.210], [0.534, 0, 0, 1.069]
    assert numbers(old[GRADIENT]) == pytest.approx((right[position], got[position]), abs=1e-3)
    assert current().outcome(GRADIENT) == ("pass", None)
    assert_fails(old.script(GRADIENT), "keras@3.0.4", "gradient of x")


def test_on_jax_float64_is_normalized_in_float32_unless_the_x64_mode_is_set():
    result = checked("keras:jax", DOUBLE_NORM)[DOUBLE_NORM]
    assert (result.verdict, result.cause) == ("imprecise", "hidden_float32")
    assert 1e-9 < abs(result.mismatch.actual / result.mismatch.expected - 1) < 1e-5
    assert checked("keras:jax+x64", DOUBLE_NORM).outcome(DOUBLE_NORM) == ("pass", None)


def test_rms_scaling_divides_by_the_standard_deviation_which_centred_data_hides():
    result = current()[RMS_SCALING]
    assert (result.verdict, result.cause) == ("fail", "variance_for_mean_square")
    x = result.mismatch.index[1] + 1
    assert numbers(result) == pytest.approx((0.365 * x, 0.894 * x), rel=1e-3)
    assert current().outcome(RMS_CENTRED) == ("pass", None)


def test_3_3_3_decays_the_weights_after_each_accumulated_batch():
    result = release_3_3()[DECAY]
    assert (result.verdict, result.cause) == ("fail", "weight_decay_on_every_batch")
    # With fixed gradients it would be 0.657. In `fit`, they follow the weight as it shrinks.
    assert numbers(result) == pytest.approx((0.75, 0.667), abs=1e-3)
    assert current()[DECAY].verdict in ("pass", "differs")


def test_3_3_3_cannot_load_a_layer_with_rms_scaling():
    assert release_3_3().outcome(RMS_CENTRED) == ("pass", None)
    assert release_3_3().outcome(RMS_RELOADED) == ("error", None)
    assert "reload" in release_3_3()[RMS_RELOADED].where
    assert current().outcome(RMS_RELOADED) == ("pass", None)


def test_group_norm_of_3_13_2_overflows_under_mixed_float16():
    assert release_3_13().outcome(OVERFLOW) == ("fail", "input_cast_to_half")
    right, got = numbers(release_3_13()[OVERFLOW])
    assert right == pytest.approx(-1.432, abs=1e-3)
    assert math.isnan(got)
    assert current().outcome(OVERFLOW) == ("pass", None)


def test_the_average_pool_of_3_13_2_pads_with_the_edge():
    assert release_3_13().outcome(SAME_POOL) == ("fail", "padding_repeats_edge")
    assert numbers(release_3_13()[SAME_POOL]) == pytest.approx((6, 6.667), abs=1e-3)
    assert current().outcome(SAME_POOL) == ("pass", None)


def test_attention_of_3_8_0_spreads_each_samples_mask_over_the_queries():
    assert release_3_8().outcome(MASK) == ("fail", "mask_batch_taken_for_queries")
    assert release_3_13().outcome(MASK) == ("pass", None)


def test_the_sparse_cross_entropy_of_3_8_0_refuses_the_class_axis_that_it_is_given():
    result = release_3_8()[CLASS_AXIS]
    assert result.verdict == "error"
    assert "same shape up until the last dimension" in result.message
    assert current().outcome(CLASS_AXIS) == ("pass", None)


def test_a_route_makes_the_call_that_it_names():
    assert current().outcome(DEPTHWISE) == ("pass", None)
    assert current().outcome(UPSAMPLING) == ("pass", None)
    assert "set_image_data_format('channels_first')" in passing_script()
    assert "data_format=" not in passing_script()


def test_3_13_2_raises_for_statistics_on_inner_axes_and_for_attention_at_rank_4():
    assert release_3_13()[NORMALIZATION].upstream.endswith("/22065")
    assert release_3_13()[RANK_4].upstream.endswith("/20429")
    assert {current()[id_].verdict for id_ in (NORMALIZATION, RANK_4)} == {"pass"}


def test_a_mask_travels_with_its_tensor_unless_there_is_an_initial_state():
    verdicts = [current()[PADDED(layer)].verdict for layer in ("lstm", "attention", "gru_with_state")]
    assert verdicts == ["pass", "pass", "fail"]


def test_a_symbolic_shape_must_be_that_of_the_real_output():
    assert current()[EINSUM].verdict == "error"
    assert "infers the shape (2, 4, 3, 1) for an output of the shape (2, 3, 4, 1)" in current()[EINSUM].message
    assert current().outcome(PREDICTED) == ("pass", None)


def test_rematerialization_moves_the_running_statistics_twice():
    assert current().outcome(CHECKPOINT) == ("fail", "state_updated_twice")


def test_int4_codes_are_packed_as_a_quantized_dense_layer_reads_them():
    verdicts = {id_: result.verdict for id_, result in current().results.items() if id_.startswith("quantized_linear")}
    refused = [f"quantized_linear/weights[bits=4,test={test}]" for test in ("tensor_zero_point", "channel_odd")]
    assert {id_ for id_, verdict in verdicts.items() if verdict != "pass"} == set(refused)


def test_scripts_pass_where_their_instances_do():
    assert_passes(checked("keras@3.0.4", GRADIENT).script(GRADIENT) + passing_script(), "keras")
