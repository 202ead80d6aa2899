"""The baseline: the test that a user would write without layerproof. It runs under pytest in torch's environment.

It takes one training step, and makes six comparisons: the output, three gradients and the two running statistics.
"""

import importlib
import os
from typing import Any

import numpy as np
import pytest
from numpy.testing import assert_allclose

torch: Any = importlib.import_module("torch")
torch.set_num_threads(1)
SHAPE, AXES, PER_CHANNEL = (4, 3, 2, 2), (0, 2, 3), 16


@pytest.mark.parametrize("number", range(int(os.environ["INSTANCES"])))
def test_batch_norm(number: int) -> None:
    random = np.random.default_rng(number)
    values, upstream = random.standard_normal((2, *SHAPE), np.float32)
    gamma, beta = random.standard_normal((2, 3, 1, 1), np.float32)
    layer = torch.nn.BatchNorm2d(3)
    layer.weight.data = torch.from_numpy(gamma.ravel())
    layer.bias.data = torch.from_numpy(beta.ravel())
    x = torch.from_numpy(values).requires_grad_()
    y = layer(x)
    y.backward(torch.from_numpy(upstream))

    wide = values.astype(np.float64)
    mean = wide.mean(AXES, keepdims=True)
    variance = np.square(wide - mean).mean(AXES, keepdims=True)
    std = np.sqrt(variance + 1e-5)
    normalized = (wide - mean) / std
    gamma_gradient = (upstream * normalized).sum(AXES, keepdims=True)
    beta_gradient = upstream.sum(AXES, keepdims=True, dtype=np.float64)
    x_gradient = gamma / std * (upstream - (beta_gradient + normalized * gamma_gradient) / PER_CHANNEL)

    def compare(actual: Any, expected: Any) -> None:
        assert_allclose(actual.numpy(), expected, rtol=1e-4, atol=1e-4)

    compare(y.detach(), normalized * gamma + beta)
    compare(x.grad, x_gradient)
    compare(layer.weight.grad, gamma_gradient.ravel())
    compare(layer.bias.grad, beta_gradient.ravel())
    compare(layer.running_mean, 0.1 * mean.ravel())
    compare(layer.running_var, 0.9 + 0.1 * variance.ravel() * PER_CHANNEL / (PER_CHANNEL - 1))
