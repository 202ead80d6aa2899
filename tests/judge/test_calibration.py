"""Both sides of the rule, for every layer: correct kernels pass, and a small wrong factor does not."""

import itertools

import numpy as np
import pytest

from layerproof import api
from layerproof.catalogue.dtypes import round_to
from layerproof.fuzz.cases import choices_of, load_data
from layerproof.fuzz.generation import generate_cases
from layerproof.judge.probes import mismatches
from layerproof.judge.tolerance import expect
from layerproof.reference.evaluation import overflows_on_the_way
from layerproof.reference.registry import vocabulary
from layerproof.results.reply import Observation
from tests.judge import kernels
from tests.reference.outside_formulas import ACTIVATIONS, LOSSES

SMALLEST_FAULT = {"bfloat16": 1e-2, "float16": 2e-3, "float32": 1e-4, "float64": 1e-12}
# In a single number, such as a mean loss, nothing averages out.
SMALLEST_FAULT_OF_A_TOTAL = {"bfloat16": 4e-2, "float16": 5e-3, "float32": 2e-3, "float64": 2e-11}
# Rounding moves a quantized value by a whole code, and `cached_attention` takes no backward step.
NOT_CALIBRATED = {"cached_attention", "fake_quantize", "quantized_conv"}
LAYERS = sorted({kind for kind, layer in vocabulary().layers.items() if not layer.is_distribution} - NOT_CALIBRATED)
ROWS, IMAGES = [32, 256], [4, 32, 6, 6]
ORDINARY = {
    **dict.fromkeys(["rms_norm", "softmax"], ({}, [32, 768])),
    **dict.fromkeys(["layer_norm", "batch_norm", "log_softmax", "flatten"], ({}, ROWS)),
    **dict.fromkeys(["relu", "gelu", "silu", "sigmoid", "tanh", "binary_cross_entropy"], ({}, ROWS)),
    **dict.fromkeys(["global_avg_pool", "global_max_pool", "local_response_norm"], ({}, IMAGES)),
    **dict.fromkeys(["max_pool", "avg_pool"], ({"window": 2}, IMAGES)),
    **dict.fromkeys(["conv", "conv_transpose"], ({"filters": 32, "kernel": 3}, [2, 8, 6, 6])),
    **dict.fromkeys(["lstm", "gru", "rnn"], ({"units": 48}, [16, 4, 32])),
    **dict.fromkeys([*ACTIVATIONS, *LOSSES, "softmin", "nll_loss"], ({}, [32, 32])),
    **dict.fromkeys(["adaptive_avg_pool", "adaptive_max_pool"], ({"size": 4}, [2, 16, 6, 6])),
    "cosine_similarity": ({"reduction": "none"}, [256, 4]),  # their mean cancels
    "sparsemax": ({}, [256, 4]),
    "pad": ({"pads": 1, "mode": "reflect"}, [2, 16, 6, 6]),
    "latent": ({}, ROWS),
    "normalization": ({}, ROWS),
    "normal_head": ({}, ROWS),
    "instance_norm": ({}, [4, 64, 6, 6]),
    "group_norm": ({"groups": 8}, [8, 64, 4, 4]),
    "dense": ({"units": 64}, ROWS),
    "dropout": ({"rate": 0.1}, ROWS),
    "embedding": ({"rows": 100, "units": 64}, [8, 16]),
    "resize": ({"size": 12, "method": "nearest"}, [2, 8, 6, 6]),
    "attention": ({"causal": True}, [2, 4, 16, 64]),
    "multi_head_attention": ({"heads": 4, "bias": False}, [4, 32, 64]),
    "cross_entropy": ({}, ROWS),
    **dict.fromkeys(["glu", "swiglu", "geglu", "l2_norm"], ({}, [32, 128])),
    "rotary_embedding": ({}, [2, 2, 16, 32]),
    "linear_cross_entropy": ({"classes": 64}, [32, 64]),
    "expert_routing": ({"experts": 8, "top_k": 8}, [128, 32]),
    "mixture_of_experts": (
        {"experts": 8, "top_k": 8, "hidden": 16, "scores": "sigmoid", "renormalize": False},
        [32, 128],
    ),
    "quantized_linear": ({"units": 64}, [32, 64]),
    "embedding_bag": ({"rows": 100, "units": 64}, [16, 4]),
}


def wrong_probes(instance, expectation, values):
    seen = {index: Observation(instance.dtype, array) for index, array in values.items()}
    found = mismatches(instance, seen, expectation, values=expectation.inconclusive is None)
    return {mismatch.probe: f"{mismatch.tensor}: {mismatch.text}" for mismatch in found}


def one_pass(kind, options, x, dtype):
    data = {"model": {kind: options}, "inputs": {"x": x}, "steps": [{"forward": "x"}, "backward"], "dtype": dtype}
    return load_data({**data, "observe": ["output", "gradients"]}).instance


@pytest.mark.parametrize("dtype", SMALLEST_FAULT)
@pytest.mark.parametrize("kind", LAYERS)
def test_at_an_ordinary_size_correct_kernels_pass_and_each_tensor_that_is_slightly_off_fails(kind, dtype):
    options, shape = ORDINARY[kind]
    x = {"shape": shape, "integers": {"high": 99}} if kind.startswith("embedding") else {"shape": shape}
    if kind == "sparsemax":
        x["uniform"] = {"low": -0.1, "high": 0.1}  # away from the kinks, behind which no gradient is judged
    instance = one_pass(kind, options, x, dtype)
    expectation, right = expect(instance), kernels.fused(instance)
    assert wrong_probes(instance, expectation, right) == {}
    if dtype != "float64" and not overflows_on_the_way(instance, ()):
        assert wrong_probes(instance, expectation, kernels.op_by_op(instance)) == {}
    for sign in 1, -1:
        off = {}
        for index, tensor in expectation.tensors.items():
            fault = (SMALLEST_FAULT if tensor.exact.size > 1 else SMALLEST_FAULT_OF_A_TOTAL)[dtype]
            off[index] = round_to(tensor.exact * (1 + sign * fault), dtype)
        missed = off.keys() - wrong_probes(instance, expectation, off).keys()
        assert [instance.probes[index].label for index in missed] == []


@pytest.mark.parametrize("shape", [[16, 4096], [72, 4096]])
def test_fewer_copies_still_tell_one_percent_from_rounding_in_a_large_tensor(shape):
    instance = one_pass("rms_norm", {}, {"shape": shape}, "bfloat16")
    expectation, right = expect(instance), kernels.op_by_op(instance)
    assert wrong_probes(instance, expectation, right) == {}
    assert wrong_probes(instance, expectation, {i: array * 1.01 for i, array in right.items()}).keys() == right.keys()


@pytest.mark.parametrize("kind", LAYERS)
def test_correct_kernels_pass_on_random_options_shapes_data_and_steps(kind):
    judged = 0
    for case in generate_cases(kind, 10, "calibration"):
        for dtype in "bfloat16", "float16", "float32":
            loaded = load_data({**case.data, "dtype": dtype})
            if loaded is None or overflows_on_the_way(instance := loaded.instance, ()):
                continue
            expectation = expect(instance)
            judged += expectation.inconclusive is None
            # An adaptive optimizer wholly in float16 is no correct kernel: epsilon rounds to 0, and it divides by zero.
            loses_epsilon = dtype == "float16" and choices_of(instance) & {"adam", "adamw", "rmsprop", "adagrad"}
            for kernel in [kernels.fused] if loses_epsilon else [kernels.fused, kernels.op_by_op]:
                assert wrong_probes(instance, expectation, kernel(instance)) == {}, (dtype, case.data)
    assert judged >= 8


@pytest.mark.parametrize("dtype", ["bfloat16", "float16"])
@pytest.mark.parametrize("kind", ["rms_norm", "softmax", "log_softmax", "gelu", "silu", "sigmoid", "cross_entropy"])
def test_errors_that_constant_or_narrow_data_makes_alike_raise_no_alarm(kind, dtype):
    for mean in np.random.default_rng(0).uniform(-2, 2, 6).tolist():
        for std in 0, 0.002:
            instance = one_pass(kind, {}, {"shape": [12, 50], "normal": {"mean": mean, "std": std}}, dtype)
            assert wrong_probes(instance, expect(instance), kernels.op_by_op(instance)) == {}, (mean, std)


@pytest.mark.parametrize("dtype", ["bfloat16", "float16"])
@pytest.mark.parametrize("kind", ["embedding", "layer_norm"])
def test_a_weights_gradient_that_is_added_up_in_the_dtype_passes_as_a_whole(kind, dtype):
    for rows, units in itertools.product(range(40, 100, 6), (2, 16)):
        if kind == "embedding":
            instance = one_pass(kind, {"rows": 1, "units": units}, {"shape": [2, rows // 2], "constant": 0}, dtype)
        else:
            instance = one_pass(kind, {"scale": False}, {"shape": [rows, units]}, dtype)
        total = np.zeros(units)
        for row in instance.steps[1].upstreams["output"].array().reshape(rows, units):
            total = round_to(total + row, dtype)
        [probe] = (probe for probe in instance.probes if probe.tensor in instance.weights)
        seen = {probe.index: Observation(dtype, total.reshape(probe.tensor.shape))}
        assert [found.text for found in mismatches(instance, seen, expect(instance)) if not found.wrong] == []


WRITTEN_OUT = [
    ("rms_norm", kernels.rms_norm_cast_before_weight, kernels.rms_norm_backward, (16, 128)),
    ("rms_norm", kernels.rms_norm_blocked, kernels.rms_norm_backward, (16, 128)),
    ("layer_norm", kernels.layer_norm_welford, kernels.layer_norm_backward, (32, 64)),
    ("softmax", kernels.softmax_exp2, kernels.softmax_backward, (16, 128)),
    ("softmax", kernels.softmax_exp2, kernels.softmax_backward_through_maximum, (16, 128)),
    ("cross_entropy", kernels.cross_entropy, kernels.cross_entropy_backward, (30, 64)),
    ("attention", kernels.flash_attention, kernels.flash_attention_backward, (1, 2, 16, 48)),
]


@pytest.mark.parametrize("dtype", SMALLEST_FAULT)
@pytest.mark.parametrize(("kind", "forward", "backward", "shape"), WRITTEN_OUT)
def test_kernels_written_in_other_ways_conform(kind, forward, backward, shape, dtype):
    results = api.assert_conforms((forward, backward), kind, shape, dtype=dtype, modes="train", sizes=False)
    on_data = [result for result in results if result.id.startswith(("standard[", "narrow[", "offset["))]
    assert [result.verdict for result in on_data] == ["pass"] * 3
