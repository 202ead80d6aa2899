"""Liger's kernels against PyTorch's functions. Two overwrite their caller's tensors, and one mishandles a view."""

import pytest
import torch
import triton.language as tl
from liger_kernel import ops
from torch.nn import functional

from layerproof.api import assert_conforms, assert_matches

# The interpreter has no libdevice, from which Liger's norms take this function.
ops.rms_norm.rsqrt = ops.layer_norm.rsqrt = lambda x: tl.math.rsqrt(x)

# The interpreter takes milliseconds for each row. On a GPU, leave `sizes` out.
SIZES = {"rows": 3, "hidden": [24, 33, 129]}
EPSILON = 1e-6


def random(*shape):
    return torch.randn(shape, dtype=torch.float16, requires_grad=True)


def rms_norm_inputs(rows=3, hidden=24):
    return random(rows, hidden), random(hidden)


def liger_rms_norm(x, weight):
    return ops.LigerRMSNormFunction.apply(x, weight, EPSILON)


def rms_norm(x, weight):
    return functional.rms_norm(x, weight.shape, weight, EPSILON)


def test_rms_norm_overwrites_its_upstream_gradient():
    with pytest.raises(AssertionError, match="the backward pass overwrites the upstream gradient"):
        assert_matches(liger_rms_norm, rms_norm, rms_norm_inputs, sizes=SIZES)


def test_that_spoils_the_gradient_of_a_residual_connection():
    with pytest.raises(AssertionError, match="gradient of x"):
        assert_matches(
            lambda x, weight: x + liger_rms_norm(x, weight),
            lambda x, weight: x + rms_norm(x, weight),
            rms_norm_inputs(),
            overwrites="upstream",
        )


def test_rms_norm_is_otherwise_right():
    assert_matches(liger_rms_norm, rms_norm, rms_norm_inputs, sizes=SIZES, overwrites="upstream")


def loss_inputs(rows=3, hidden=24):
    return random(rows, hidden), torch.randint(hidden, (rows,))


def liger_cross_entropy(logits, target):
    return ops.LigerCrossEntropyFunction.apply(logits, target, None)[0]


def cross_entropy(logits, target):
    return functional.cross_entropy(logits, target)


def test_cross_entropy_overwrites_the_logits():
    with pytest.raises(AssertionError, match="the forward pass overwrites logits"):
        assert_matches(liger_cross_entropy, cross_entropy, loss_inputs, sizes=SIZES)


def test_cross_entropy_gives_transposed_logits_a_wrong_gradient():
    with pytest.raises(AssertionError, match=r"(?s)transpose.*gradient of logits.*input_layout"):
        assert_matches(liger_cross_entropy, cross_entropy, loss_inputs(), overwrites="logits")

    # Its forward pass makes a contiguous copy, which needs no gradient, so the kernel leaves the logits in it.
    logits = random(24, 3).T
    [gradient] = torch.autograd.grad(liger_cross_entropy(logits, torch.arange(3)), logits)
    assert torch.equal(gradient, logits)


def test_cross_entropy_is_otherwise_right():
    layouts = {"logits": "last_contiguous"}
    assert_matches(liger_cross_entropy, cross_entropy, loss_inputs, sizes=SIZES, overwrites="logits", layouts=layouts)


def test_softmax():
    def inputs(rows=3, hidden=24):
        return (random(rows, hidden),)

    assert_matches(ops.LigerSoftmaxFunction.apply, lambda x: x.softmax(-1), inputs, sizes=SIZES)


def test_layer_norm_against_the_built_in_reference():
    def liger_layer_norm(x, weight, bias):
        return ops.LigerLayerNormFunction.apply(x, weight, bias, EPSILON)

    assert_conforms(liger_layer_norm, "layer_norm", (3, 24), epsilon=EPSILON, modes="train", sizes=False)
