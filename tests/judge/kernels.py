"""Correct kernels in a low dtype, for calibrating the judge."""

from functools import reduce

import numpy as np

from layerproof.catalogue.dtypes import round_to
from layerproof.reference.arithmetic import PRECISIONS, Arithmetic
from layerproof.reference.evaluation import evaluate_exactly, execution_of


class _Rounding(Arithmetic):
    """Its one copy gets no noise, but is really rounded after each operation, as is each constant factor."""

    def __init__(self, dtype):
        super().__init__(PRECISIONS[dtype], copies=1)
        self.dtype = dtype

    def rounded(self, data, *_, **__):
        is_widened = self.precision.unit == PRECISIONS["float32"].unit  # a layer may take a part in float32
        data[1:] = round_to(data[1:], "float32" if is_widened else self.dtype)
        return data

    summed = rounded

    def given(self, values):
        return self.rounded(np.array([values, values]))

    def factor(self, value, alternatives=()):
        return self.given(np.float64(value))


def op_by_op(instance):
    """Return each probe's values from the layer's formula, with every operation in the instance's dtype."""
    trace = execution_of(instance, _Rounding(instance.precision), ()).run()
    return {index: round_to(np.asarray(data[-1]), instance.dtype) for index, data in trace.values.items()}


def fused(instance):
    """Return each probe's values, rounded only once."""
    values = evaluate_exactly(instance).values
    return {index: round_to(np.asarray(data[0]), instance.dtype) for index, data in values.items()}


# Kernels that owe nothing to the reference, for `assert_conforms`. NumPy rounds each operation to the arrays' dtype.


def wide(array):
    return array.astype(np.float64 if array.dtype == np.float64 else np.float32)


def constant(value, like):
    return np.asarray(value).astype(like.dtype)


def total(array, axis=-1):
    """Summed in float32 or wider, and then rounded."""
    return wide(array).sum(axis, keepdims=True).astype(array.dtype)


def blocked_mean(array):
    """Each block's sum is rounded to the dtype."""
    blocks = np.array_split(array / constant(array.shape[-1], array), 8, axis=-1)
    return total(np.concatenate([total(block) for block in blocks], axis=-1))


def rms_norm_cast_before_weight(x, gamma):
    return (wide(x) / np.sqrt(np.mean(wide(x) ** 2, -1, keepdims=True) + 1e-5)).astype(x.dtype) * gamma


def rms_norm_blocked(x, gamma):
    return x * (constant(1, x) / np.sqrt(blocked_mean(x * x) + constant(1e-5, x))) * gamma


def rms_norm_backward(dy, x, gamma):
    inverse = (1 / np.sqrt(np.mean(wide(x) ** 2, -1, keepdims=True) + 1e-5)).astype(x.dtype)
    unit, scaled = x * inverse, dy * gamma
    return (scaled - unit * blocked_mean(scaled * unit)) * inverse, total(dy * unit, 0)[0]


def _welford(x):
    mean = squares = np.zeros(len(x), wide(x).dtype)
    for count, column in enumerate(wide(x).T, 1):
        step = column - mean
        mean = mean + step / count
        squares = squares + step * (column - mean)
    inverse = 1 / np.sqrt(squares[:, None] / x.shape[-1] + 1e-5)
    return (wide(x) - mean[:, None]) * inverse, inverse


def layer_norm_welford(x, gamma, beta):
    return _welford(x)[0].astype(x.dtype) * gamma + beta


def layer_norm_backward(dy, x, gamma):
    """As in PyTorch's kernel for the CPU, the weights' gradients are added up row by row in the dtype."""
    (unit, inverse), scaled = _welford(x), wide(dy) * wide(gamma)
    dx = (scaled - scaled.mean(-1, keepdims=True) - unit * (scaled * unit).mean(-1, keepdims=True)) * inverse
    return dx.astype(x.dtype), reduce(np.add, (wide(dy) * unit).astype(x.dtype)), reduce(np.add, dy)


def softmax_exp2(x):
    powers = np.exp2((x - x.max(-1, keepdims=True)) * constant(np.log2(np.e), x))
    return powers * (constant(1, x) / total(powers))


def softmax_backward(dy, x):
    y = softmax_exp2(x)
    return y * (dy - total(dy * y))


def softmax_backward_through_maximum(dy, x):
    dx = softmax_backward(dy, x)
    dx[np.arange(len(x)), x.argmax(-1)] -= total(dx)[:, 0]
    return dx


def log_softmax(x):
    shifted = wide(x) - wide(x).max(-1, keepdims=True)
    return (shifted - np.log(np.exp(shifted).sum(-1, keepdims=True))).astype(x.dtype)


def _one_hot(x, target):
    return np.arange(x.shape[-1]) == target.astype(int)[:, None]


def cross_entropy(x, target):
    return -blocked_mean(log_softmax(x)[_one_hot(x, target)])


def cross_entropy_backward(dy, x, target):
    """From the stored logarithms."""
    return (np.exp(log_softmax(x)) - _one_hot(x, target).astype(x.dtype)) * (dy / constant(len(x), x))


def _powers(x, key):
    scores = wide(x) @ wide(key).swapaxes(-1, -2) * x.shape[-1] ** -0.5
    return np.exp(scores - scores.max(-1, keepdims=True))


def flash_attention(x, key, value):
    """The probabilities are rounded to the dtype before they meet the values."""
    powers = _powers(x, key)
    return (wide(powers.astype(x.dtype)) @ wide(value) / powers.sum(-1, keepdims=True)).astype(x.dtype)


def flash_attention_backward(dy, x, key, value):
    powers = _powers(x, key)
    weights = powers / powers.sum(-1, keepdims=True)
    row_sums = (wide(dy) * wide(flash_attention(x, key, value))).sum(-1, keepdims=True)
    scores = wide((weights * (wide(dy) @ wide(value).swapaxes(-1, -2) - row_sums)).astype(x.dtype))
    scale, weights = x.shape[-1] ** -0.5, wide(weights.astype(x.dtype))
    found = scores @ wide(key) * scale, scores.swapaxes(-1, -2) @ wide(x) * scale, weights.swapaxes(-1, -2) @ wide(dy)
    return tuple(gradient.astype(x.dtype) for gradient in found)
