"""The baseline: the test that one would write without layerproof. It runs under pytest in torch's environment.

It takes the same steps as a case does by default, and compares the same 20 tensors.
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
    random, channels = np.random.default_rng(0), shape[1]
    x = random.standard_normal(shape).astype(np.float32).astype(np.float64)
    gamma, beta, mean, variance = random.uniform(0.5, 2, (4, channels)).astype(np.float32).astype(np.float64)
    kind = torch.nn.BatchNorm2d if len(shape) == 4 else torch.nn.BatchNorm1d
    layer = kind(channels, eps=epsilon, momentum=1 - decay)
    weights = (layer.weight, layer.bias, layer.running_mean, layer.running_var)
    for weight, values in zip(weights, (gamma, beta, mean, variance), strict=True):
        weight.data.copy_(torch.tensor(values))
    given = torch.tensor(x, dtype=torch.float32, requires_grad=True)
    axes, laid = (0, *range(2, len(shape))), (1, channels, *[1] * (len(shape) - 2))

    def compare(actual: Any, expected: Any) -> None:
        assert_allclose(actual.detach().numpy(), expected, rtol=1e-4, atol=1e-4)

    def compare_state() -> None:
        for weight, values in zip(weights, (gamma, beta, mean, variance), strict=True):
            compare(weight, values)

    for training in True, False:
        compare_state()
        layer.train(training)
        upstream = random.standard_normal(shape).astype(np.float32)
        given.grad = layer.weight.grad = layer.bias.grad = None
        y = layer(given)
        y.backward(torch.tensor(upstream))

        used_mean, used_variance = (x.mean(axes), x.var(axes)) if training else (mean, variance)
        inverse = 1 / np.sqrt(used_variance.reshape(laid) + epsilon)
        unit = (x - used_mean.reshape(laid)) * inverse
        flow = upstream * gamma.reshape(laid)
        if training:
            flow = flow - flow.mean(axes, keepdims=True) - unit * (flow * unit).mean(axes, keepdims=True)
            mean = decay * mean + (1 - decay) * used_mean
            variance = decay * variance + (1 - decay) * x.var(axes, ddof=1)
        compare(y, unit * gamma.reshape(laid) + beta.reshape(laid))
        compare(given.grad, flow * inverse)
        compare(layer.weight.grad, (upstream * unit).sum(axes))
        compare(layer.bias.grad, upstream.sum(axes))
    compare_state()
