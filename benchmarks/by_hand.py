"""The baseline: the test that a user would write without layerproof. It runs under pytest in torch's environment.

It takes one training step, and makes six comparisons: the output, three gradients and the two running statistics.
"""

import importlib
import itertools
import json
import os
from typing import Any

import numpy as np
import pytest
from numpy.testing import assert_allclose

torch: Any = importlib.import_module("torch")
MATRIX = json.loads(os.environ["MATRIX"])


@pytest.mark.parametrize(list(MATRIX), list(itertools.product(*MATRIX.values())))
def test_batch_norm(epsilon: float, decay: float, shape: list[int]) -> None:
    random = np.random.default_rng(0)
    channels = shape[1]
    x = torch.tensor(random.standard_normal(shape, np.float32), requires_grad=True)
    upstream = random.standard_normal(shape, np.float32)
    gamma, beta = random.uniform(0.5, 2, (2, channels)).astype(np.float32)
    kind = torch.nn.BatchNorm2d if len(shape) == 4 else torch.nn.BatchNorm1d
    layer = kind(channels, eps=epsilon, momentum=1 - decay)
    layer.weight.data = torch.from_numpy(gamma)
    layer.bias.data = torch.from_numpy(beta)
    y = layer(x)
    y.backward(torch.from_numpy(upstream))

    values = x.detach().numpy().astype(np.float64)
    axes = (0, *range(2, len(shape)))
    per_channel = (channels, *[1] * (len(shape) - 2))
    count = values.size // channels
    mean = values.mean(axes, keepdims=True)
    variance = np.square(values - mean).mean(axes, keepdims=True)
    std = np.sqrt(variance + epsilon)
    normalized = (values - mean) / std
    gamma_gradient = (upstream * normalized).sum(axes, keepdims=True)
    beta_gradient = upstream.sum(axes, keepdims=True, dtype=np.float64)
    x_gradient = gamma.reshape(per_channel) / std * (upstream - (beta_gradient + normalized * gamma_gradient) / count)

    def compare(actual: Any, expected: Any) -> None:
        assert_allclose(actual.detach().numpy(), expected, rtol=1e-4, atol=1e-4)

    compare(y, normalized * gamma.reshape(per_channel) + beta.reshape(per_channel))
    compare(x.grad, x_gradient)
    compare(layer.weight.grad, gamma_gradient.ravel())
    compare(layer.bias.grad, beta_gradient.ravel())
    compare(layer.running_mean, (1 - decay) * mean.ravel())
    compare(layer.running_var, decay + (1 - decay) * variance.ravel() * count / (count - 1))
