"""The layers of transformers against plain loops and published numbers, which share no code with the reference."""

import math

import numpy as np
import pytest
from scipy import special, stats

from layerproof.reference.conventions import Rule
from tests.reference.test_execution import load, observed
from tests.reference.test_layers import close, one


def silu(x):
    return x * special.expit(x)


@pytest.mark.parametrize("interleaved", [False, True])
def test_a_rotary_embedding_multiplies_each_pair_by_a_complex_number(space, interleaved):
    options = {"interleaved": interleaved, "rotated": 4, "base": 100, "positions": True}
    x, held, seen = one(space, "rotary_embedding", options, [2, 3, 5, 7])
    real, imaginary = ([0, 2], [1, 3]) if interleaved else ([0, 1], [2, 3])
    turned = (x[..., real] + 1j * x[..., imaginary]) * np.exp(1j * held["positions"][:, None, :, None] * [1, 0.1])
    close(seen["output"][..., real] + 1j * seen["output"][..., imaginary], turned)
    close(seen["output"][..., 4:], x[..., 4:])


@pytest.mark.parametrize(
    ("scaling", "frequencies", "amplitude"),
    [
        ("linear", [0.25, 0.025, 0.0025, 0.00025], 1),
        # 1024 positions stretch the base by (4 * 2 - 3) ** (8 / 6).
        ("dynamic", (10000 * 5 ** (4 / 3)) ** (-np.arange(4) / 4), 1),
        # The pairs that turn 32 times and once are number 0.41 and 1.91, so the ramp runs from 0 to 2.
        ("yarn", [1, 0.0625, 0.0025, 0.00025], 1.1386294361),
        # The pairs turn 81, 8.1, 0.81 and 0.081 times.
        ("llama3", [1, 0.1, 0.0025, 0.00025], 1),
    ],
)
def test_each_rotary_scaling_gives_its_frequencies(space, scaling, frequencies, amplitude):
    options = {"scaling": scaling, "factor": 4, "original_length": 512, "offset": 1023}
    y = one(space, "rotary_embedding", options, [1, 1, 8], values=[1] * 4 + [0] * 4)[2]["output"].ravel()
    close(y[:4] + 1j * y[4:], amplitude * np.exp(1023j * np.array(frequencies)))


def test_attention_with_every_change_to_its_scores_equals_a_plain_loop(space):
    options = {"window": [2, 1], "softcap": 1.5, "alibi": True, "sinks": True, "score_bias": True, "log_sum_exp": True}
    query, held, seen = one(space, "attention", options, [1, 6, 5, 4])
    slopes = [1 / 4, 1 / 16, 1 / 64, 1 / 256, 1 / 2, 1 / 8]
    for head, i in np.ndindex(6, 5):
        keys = np.arange(max(i - 2, 0), min(i + 2, 5))
        scores = 1.5 * np.tanh(held["key"][0, head, keys] @ query[0, head, i] / 2 / 1.5)
        scores += held["score_bias"][i, keys] - slopes[head] * abs(i - keys)
        total = special.logsumexp([*scores, held["sinks"][head]])
        close(seen["output"][0, head, i], np.exp(scores - total) @ held["value"][0, head, keys])
        close(seen["log_sum_exp output"][0, head, i], total)


def test_a_cache_gives_each_query_what_it_gets_from_the_keys_so_far(space):
    query, held, seen = one(space, "attention", {"causal": True, "prefill": 2, "cache_slots": 6}, [1, 4, 4])
    for i in range(4):
        weights = special.softmax(held["key"][0, : i + 1] @ query[0, i] / 2)
        close(seen["output"][0, i], weights @ held["value"][0, : i + 1])


@pytest.mark.parametrize(
    ("choice", "wanted"), [("zeros", [0, 2, 4]), ("mean", [3, 2, 4]), ("unspecified", [np.nan, 2, 4])]
)
def test_a_row_without_keys_follows_the_convention(space, choice, wanted):
    operands = {"value": {"values": [1, 2, 6]}, "mask": {"values": [0, 1, 1]}}
    model = {"attention": {"causal": True, "mask": "keys", "operands": operands}}
    instance = load(space, model, {"x": {"shape": [1, 3, 1], "constant": 0}}, [{"forward": "x"}])
    close(observed(instance, Rule("row_without_keys", choice))["output"][0].ravel(), wanted)


def test_the_numbers_of_upstream_reports(catalogue):
    close(observed(catalogue["attention/reported[test=window]"])["output"][0].ravel(), [1, 1.5, 4])
    close(observed(catalogue["attention/reported[test=softcap]"])["output"][0].ravel(), [1])


def test_gated_units_equal_their_formulas(space):
    x, _, seen = one(space, "glu", {"axis": 1}, [2, 4, 3])
    close(seen["output"], x[:, :2] * special.expit(x[:, 2:]))
    x, _, seen = one(space, "swiglu", {}, [2, 6])
    close(seen["output"], silu(x[:, :3]) * x[:, 3:])
    x, _, seen = one(space, "geglu", {"layout": "interleaved"}, [2, 4])
    close(seen["output"], x[:, [0, 2]] * stats.norm.cdf(x[:, [0, 2]]) * x[:, [1, 3]])
    x, held, seen = one(space, "swiglu", {"hidden": 3}, [2, 4])
    close(seen["output"], silu(x @ held["gate_kernel"]) * (x @ held["up_kernel"]) @ held["down_kernel"])


def test_a_mixture_adds_up_the_experts_that_the_biased_scores_choose(space):
    options = {"experts": 4, "top_k": 2, "hidden": 3, "scores": "sigmoid", "choice_bias": True}
    x, held, seen = one(space, "mixture_of_experts", options, [6, 4])
    for token, output in zip(x, seen["output"], strict=True):
        scores = special.expit(token @ held["router_kernel"])
        chosen = np.argsort(scores + held["choice_bias"])[-2:]
        hidden = {e: silu(token @ held["gate_kernel"][e]) * (token @ held["up_kernel"][e]) for e in chosen}
        close(output, np.average([hidden[e] @ held["down_kernel"][e] for e in chosen], 0, scores[chosen]))


def test_norms_equal_numpys(space):
    options = {"unit_offset": True, "residual": True, "return_sum": True, "epsilon": 0}
    x, held, seen = one(space, "rms_norm", options, [3, 4])
    close(seen["sum output"], total := x + held["residual"])
    close(seen["output"], total / np.linalg.norm(total, axis=1, keepdims=True) * 2 * (1 + held["gamma"]))
    for guard, divisor in {"floor": 6, "inside": math.sqrt(31), "added": 11}.items():
        seen = one(space, "l2_norm", {"guard": guard, "epsilon": 6}, [1, 2], values=[3, 4])[2]
        close(seen["output"], [[3 / divisor, 4 / divisor]])


def test_a_linear_cross_entropy_is_that_of_its_logits(space):
    x, held, seen = one(space, "linear_cross_entropy", {"classes": 5, "bias": True, "reduction": "none"}, [4, 3])
    logs = special.log_softmax(x @ held["kernel"] + held["bias"], 1)
    close(seen["output"], -logs[range(4), held["target"].astype(int)])


def test_a_quantized_linear_layer_scales_each_block_and_saturates_its_input(space):
    options = {"units": 2, "bits": 4, "scale_by": "block", "block": 2, "zero_points": True}
    options |= {"activations": "static", "input_scale": 0.5}
    _, held, seen = one(space, "quantized_linear", options, [1, 3], values=[1.3, 100, -100])
    kernel = (held["codes"] - held["zero_points"][[0, 0, 1]]) * held["scales"][[0, 0, 1]]
    close(seen["output"], [[1.5, 63.5, -64]] @ kernel + held["bias"])
    _, held, seen = one(space, "quantized_linear", {"units": 2, "activations": "dynamic"}, [1, 2], values=[-254, 4.6])
    close(seen["output"], [[-254, 4]] @ ((held["codes"] - 128) * held["scales"]) + held["bias"])


@pytest.mark.parametrize(
    ("mode", "output", "gradient"),
    [("sum", [0, 7, 0], [20, 10, 0]), ("mean", [0, 7 / 3, 0], [20 / 3, 10 / 3, 0]), ("max", [0, 5, 0], [0, 10, 0])],
)
def test_a_bag_leaves_out_its_padding_and_is_zero_when_empty(space, mode, output, gradient):
    options = {"rows": 3, "units": 1, "mode": mode, "padding_index": 2, "offsets": [0, 0, 4]}
    model = {"embedding_bag": {**options, "weights": {"table": [1, 5, 9]}}}
    inputs = {"x": {"shape": [5], "values": [0, 2, 1, 0, 2]}, "dy": {"shape": [3, 1], "values": [1, 10, 100]}}
    seen = observed(load(space, model, inputs, [{"forward": "x"}, {"backward": "dy"}]))
    close(seen["output"][0].ravel(), output)
    close(seen["gradient of embedding_bag.table"][0].ravel(), gradient)


@pytest.mark.parametrize(("prefill", "later"), [(None, 1), (3, 1), (1, 2)])
def test_decoding_over_steps_equals_one_causal_pass(space, prefill, later):
    lengths = {"a": prefill or later, "b": later, "c": later}
    inputs = {name: {"shape": [2, length, 4]} for name, length in lengths.items()}
    model = {"cached_attention": {"heads": 2, "slots": 6, "prefill": prefill}}
    instance = load(space, model, inputs, [{"forward": name} for name in lengths])
    held = {name: tensor.array() for name, tensor in instance.model.weights.items()}
    x = np.concatenate([tensor.array() for tensor in instance.inputs], 1)
    query, key, value = ((x @ held[f"{part}_kernel"]).reshape(2, -1, 2, 2) for part in ("query", "key", "value"))
    scores = np.where(np.tri(x.shape[1]), np.einsum("bqhd,bkhd->bhqk", query, key) / 2**0.5, -np.inf)
    whole = np.einsum("bhqk,bkhd->bqhd", special.softmax(scores, -1), value).reshape(x.shape) @ held["output_kernel"]
    seen = observed(instance)
    close(np.concatenate(seen["output"], 1), whole)
    close(seen["cached_attention.key_cache"][-1][:, :, : x.shape[1]], key.swapaxes(1, 2))


def test_quantizing_saturates_at_the_codes_range_where_it_has_no_gradient(space):
    options = {"scale": 0.5, "zero_point": 250, "signed": False}
    _, _, seen = one(space, "fake_quantize", options, [1, 4], values=[-200, -0.8, 1.2, 4])
    close(seen["output"], [[-125, -1, 1, 2.5]])
    assert (seen["gradient of x"] != 0).tolist() == [[False, True, True, False]]


def test_a_quantized_convolution_pads_with_zero_and_scales_its_bias_by_both_scales(space):
    operands = {"codes": [2, -3], "scales": [0.25], "bias_codes": [8]}
    options = {"filters": 1, "kernel": 2, "padding": 1, "scale": 0.5, "zero_point": 100, "operands": operands}
    _, _, seen = one(space, "quantized_conv", options, [1, 1, 2], values=[1.1, 20])
    close(seen["output"], [[[1 - 0.75, 1 + 0.5 - 0.75 * 13.5, 1 + 0.5 * 13.5]]])
