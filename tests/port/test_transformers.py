"""Faults in a transformer are named, with both sides' values, once for all blocks."""

import numpy as np
import pytest

from layerproof import api
from tests.port.conftest import MODELS

pytestmark = [pytest.mark.frameworks, pytest.mark.xdist_group("port")]

IDS = np.random.RandomState(0).randint(3, 40, (3, 10))
RIGHT = (np.arange(10) < np.array([[10], [7], [5]])).astype("int64")
MASKS = {"right": RIGHT, "left": RIGHT[:, ::-1], "none": np.ones_like(RIGHT)}
OUT = "layers.*.out"
DENSE = "attend.0 + attend.1 + attend.2 + attend.3"


def compared(zoo, source, port, padding="right"):
    """Compare the decoder that has the changes `source` with the one that also has those of `port`."""
    side = f"torch={MODELS / 'transformer.py'}:{source}"
    recording = zoo.folder / f"transformer-{source}-{padding}"
    with zoo.sharing():
        if not recording.exists():
            api.record(side, inputs=[IDS, MASKS[padding]], output=recording, train=False, vary=False)
        return api.compare(recording, f"{side}__{port}", output=None)


def named(comparison):
    causes = [cause for cause in comparison.causes if cause.name != "dtype"]
    return {cause.name: " | ".join(", ".join(places) for _, places in cause.variants) for cause in causes}


def words(comparison):
    return " ".join(str(comparison).split())


@pytest.mark.parametrize(
    ("source", "port", "causes", "text"),
    [
        ("usual", "scale", {"attention_scale": OUT}, "0.3536 = 1/sqrt(8); in the port, 0.1768 = 1/sqrt(32)."),
        ("usual", "odd_scale", {"attention_scale": OUT}, "in the port, 0.437."),
        ("not_causal", "no_mask", {"attention_mask": OUT}, "hides the keys where `mask` is 0; in the port, no key."),
        ("usual", "inverted", {"attention_mask": OUT}, "The attention mask is inverted"),
        ("usual", "not_causal", {"causal_mask": OUT}, "The causal mask is dropped"),
        ("usual", "window", {"attention_window": OUT}, "(a window of 4)"),
        ("usual", "softcap", {"softcap": OUT}, "capped by tanh at 7."),
        ("usual", "alibi", {"score_bias": OUT}, "no bias; in the port, ALiBi's bias."),
        ("usual", "no_mask", {"masked_positions": "output"}, "before `layers.0.out`. The attention mask is dropped."),
        ("detector", "doubled", {"glue_scale": "output"}, "some elements are times 2, and the rest agree."),
        ("usual", "heads", {"heads": OUT}, "The source has 4 heads, and the port 2."),
        ("usual", "interleaved", {"rotary_pairing": OUT}, "(rotate-half), and the port feature 2i with 2i + 1"),
        ("usual", "partial", {"rotary_share": OUT}, "turns 8 features of each head, and the port 4."),
        ("usual", "fused__tiled", {"key_heads": OUT}, "repeated (0, 0, 1, 1); in the port, tiled (0, 1, 0, 1)"),
        ("usual", "half__interleaved", {"rotary_pairing": OUT}, "(interleaved)"),
        ("fused", "base__scale", {"rotary_base": OUT, "attention_scale": OUT}, "10000, and the port the base 350000"),
        ("softmax", "scale", {"attention_scale": "layers.*.softmax"}, "1/sqrt(32)"),
        ("encoder", "inverted", {"attention_mask": "attend"}, "The attention mask is inverted"),
        ("encoder", "no_mask", {"attention_mask": "attend"}, "The attention mask is dropped"),
        ("encoder", "dense__scale", {"attention_scale": f"{DENSE} (source: attend)"}, "1/sqrt(32)"),
        ("encoder__dense", "whole__no_mask", {"attention_mask": f"attend (source: {DENSE})"}, "is dropped"),
        ("usual", "swapped", {"attention_operands": OUT}, "keys from `layers.0.v`, values from `layers.0.k`"),
        ("turning", "scale", {"attention_scale": OUT}, "1/sqrt(32)"),
        ("tables", "base", {"rotary_base": "tables"}, "the base 10000, and the port the base 350000"),
        ("half", "scale", {"attention_scale": OUT}, "in the port, about 0.1768 = 1/sqrt(32)"),
        ("usual", "epsilon", {"epsilon": "layers.*.norm"}, "the epsilon 1e-06, and the port's the epsilon 0.003."),
        ("half", "offset", {"norm_offset": "layers.*.norm"}, "multiplies by w, and the port's by 1 + w."),
        ("usual", "inline_norm__offset", {"norm_offset": "layers.*.q"}, "by 1 + w."),
        ("usual", "tanh", {"form": "layers.*.act"}, "its exact (erf) form, and the port in its tanh form."),
        ("usual", "inline_gate__tanh", {"form": "layers.*.down"}, "in its tanh form."),
        ("usual", "half__silu", {"other_activation": "layers.*.act"}, "and the port silu."),
        ("usual", "dropout__scale", {"dropout_left_on": "layers.*.down", "attention_scale": OUT}, "the rate 0.001."),
        ("usual", "attention_dropout", {"dropout_left_on": OUT}, "at the rate 0.2."),
        ("usual", "own_dropout", {"dropout_left_on": "layers.*.down"}, "as dropout at the rate 0.25 does."),
        ("usual", "noise", {"random": "layers.*.down"}, "Two runs on the same values"),
    ],
)
def test_a_fault_is_named_with_its_values(zoo, source, port, causes, text):
    found = compared(zoo, source, port)
    assert named(found) == causes, str(found)
    assert text in words(found)


@pytest.mark.parametrize(
    ("padding", "port", "causes"),
    [
        ("left", "no_mask", ["attention_mask"]),
        ("left", "inverted", ["attention_mask"]),
        ("left", "scale__window__tiled", ["attention_window", "key_heads", "attention_scale"]),
        ("none", "inverted", ["attention_mask"]),
    ],
)
def test_queries_that_see_no_key_do_not_mislead(zoo, padding, port, causes):
    found = compared(zoo, "tables", port, padding)
    assert named(found) == dict.fromkeys(causes, OUT), str(found)


def test_a_scaled_branch_is_named_once_although_the_residual_stream_carries_it_on(zoo):
    found = compared(zoo, "usual", "branch")
    assert named(found) == {"glue_scale": "layers.*.gate"}, str(found)
    assert "adds the output of `layers.0.out`, the port adds 0.5 times as much" in words(found)


@pytest.mark.parametrize("port", ["biased", "half__biased"])
def test_attention_that_no_formula_gives_is_only_located(zoo, port):
    assert named(compared(zoo, "usual", port)) == {"glue": OUT}


def test_attributes_that_differ_are_evidence_and_no_finding(zoo):
    assert "`Block.scaling` 0.353553 against 0.176777" in words(compared(zoo, "usual", "scale"))
    assert compared(zoo, "usual", "labelled").equivalent


def test_the_text_gives_the_outputs_error_beside_its_allowance(zoo):
    found = compared(zoo, "usual", "scale")
    assert found.output_error > 100 * found.output_allowed
    assert f"off by {found.output_error:.1e}, where rounding allows {found.output_allowed:.1e}" in words(found)
