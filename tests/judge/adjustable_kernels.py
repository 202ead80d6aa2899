"""NumPy kernels for `assert_conforms`, right by default, and the ways to make them wrong.

Each computes in float32 or wider, and rounds its results to the input's dtype, as a fused kernel does.
"""

import inspect
import math
from dataclasses import dataclass, field, replace

import ml_dtypes
import numpy as np
from scipy.special import erf, expit

DTYPES = ("bfloat16", "float16", "float32", "float64")
HALF = DTYPES[:2]


@dataclass(frozen=True)
class Kernel:
    layer: str
    forward: object
    backward: object  # returns a dict
    shape: tuple
    options: dict = field(default_factory=dict)

    def functions(self, dtype):
        narrow = np.dtype(ml_dtypes.bfloat16 if dtype == "bfloat16" else dtype)

        def call(function, first, given):
            names = list(inspect.signature(function).parameters)[1:]
            given = given if "_" in names else {name: given[name] for name in names}
            wide = np.float64 if dtype == "float64" else np.float32
            given = {name: value.astype(wide) if hasattr(value, "astype") else value for name, value in given.items()}
            with np.errstate(all="ignore"):
                return function(first.astype(wide), **given)

        def forward(x, **given):
            y = call(self.forward, x, {**given, "dtype": narrow})
            y, state = y if isinstance(y, tuple) else (y, {})
            return y.astype(narrow), {name: values.astype(narrow) for name, values in state.items()}

        def backward(dy, **given):
            found = call(self.backward, dy, {**given, "dtype": narrow})
            return {name: values.astype(narrow) for name, values in found.items()}

        return forward, backward

    def output(self, change):
        """The same kernel with `change` applied to its output."""

        def forward(x, **_):
            y = _given(self.forward, x, _)
            return (change(y[0]), y[1]) if isinstance(y, tuple) else change(y)

        return replace(self, forward=forward)

    def gradient(self, name, change):
        def backward(dy, **_):
            found = _given(self.backward, dy, _)
            return {**found, name: change(found[name])}

        return replace(self, backward=backward)

    def at(self, *shape):
        return replace(self, shape=shape)


def _given(function, first, given):
    names = list(inspect.signature(function).parameters)[1:]
    return function(first, **(given if "_" in names else {name: given[name] for name in names}))


def put(index, change):
    """A change of some elements: to a number, or by a function."""

    def changed(values):
        values = values.copy()
        values[index] = change(values[index]) if callable(change) else change
        return values

    return changed


def noisy(size):
    return lambda values: values * (1 + size * np.random.default_rng(1).standard_normal(values.shape))


# Sums over one axis, which is kept.


def wide_sum(terms, axis, dtype):
    return terms.sum(axis, keepdims=True)


def half_sum(block=1, lanes=1):
    """Blocks are summed in float32, and added one by one to accumulators of the input's dtype."""

    def total(terms, axis, dtype):
        terms = np.moveaxis(terms, axis, 0)
        accumulators = np.zeros((lanes, *terms.shape[1:]), dtype)
        for step, start in enumerate(range(0, len(terms), block)):
            accumulators[step % lanes] += terms[start : start + block].sum(0).astype(dtype)
        return np.expand_dims(accumulators.astype(terms.dtype).sum(0), axis)

    return total


def short_sum(dropped):
    return lambda terms, axis, dtype: np.delete(terms, range(-dropped, 0), axis).sum(axis, keepdims=True)


def float32_sum(terms, axis, dtype):
    return terms.astype(np.float32).sum(axis, keepdims=True).astype(terms.dtype)


# The layers.


def two_pass(x, axis):
    return x.var(axis, keepdims=True)


def one_pass(x, axis):
    return (x * x).mean(axis, keepdims=True) - x.mean(axis, keepdims=True) ** 2


def clamped_one_pass(x, axis):
    return np.maximum(one_pass(x, axis), 0)


def rms_norm(epsilon=1e-5, total=wide_sum, axis=-1, root=None, gain=lambda gamma: gamma, through=1, by_gamma=True):
    def inverse(x, dtype):
        square = total(x * x, axis, dtype) / x.shape[axis]
        return 1 / (root(square) if root else np.sqrt(square + epsilon))

    def forward(x, gamma, dtype):
        return x * inverse(x, dtype) * gain(gamma)

    def backward(dy, x, gamma, dtype):
        scale = inverse(x, dtype)
        unit, g = x * scale, dy * (gain(gamma) if by_gamma else 1)
        slope = 1 / (scale * np.sqrt((x * x).mean(axis, keepdims=True))) if root else 1
        removed = through * slope * unit * (g * unit).mean(axis, keepdims=True)
        return {"x": (g - removed) * scale, "gamma": (dy * unit).sum(0)}

    return Kernel("rms_norm", forward, backward, (16, 96))


def layer_norm(variance=two_pass, axis=-1, epsilon=1e-5, center=1, shift=1, mean_term=1, variance_term=1):
    def parts(x):
        inverse = 1 / np.sqrt(variance(x, axis) + epsilon)
        return (x - center * x.mean(axis, keepdims=True)) * inverse, inverse

    def forward(x, gamma, beta):
        return parts(x)[0] * gamma + shift * beta

    def backward(dy, x, gamma):
        (unit, inverse), g = parts(x), dy * gamma
        through = mean_term * g.mean(axis, keepdims=True) + variance_term * unit * (g * unit).mean(axis, keepdims=True)
        return {"x": (g - through) * inverse, "gamma": (dy * unit).sum(0), "beta": shift * dy.sum(0)}

    return Kernel("layer_norm", forward, backward, (16, 96))


def batch_norm(variance=two_pass, decay=0.9):
    """For training alone."""
    columns = layer_norm(variance, axis=0)

    def forward(x, gamma, beta, running_mean, running_var):
        state = {
            "running_mean": decay * running_mean + (1 - decay) * x.mean(0),
            "running_var": decay * running_var + (1 - decay) * variance(x, 0)[0],
        }
        return columns.forward(x, gamma, beta), state

    return Kernel("batch_norm", forward, columns.backward, (64, 3))


def softmax(axis=-1, total=wide_sum, exp=np.exp, through=1):
    def forward(x, dtype):
        powers = exp(x - x.max(axis, keepdims=True))
        return powers / total(powers, axis, dtype)

    def backward(dy, x, dtype):
        y = forward(x, dtype)
        return {"x": y * (dy - through * (dy * y).sum(axis, keepdims=True))}

    return Kernel("softmax", forward, backward, (16, 96))


def log_softmax():
    def forward(x):
        shifted = x - x.max(-1, keepdims=True)
        return shifted - np.log(np.exp(shifted).sum(-1, keepdims=True))

    def backward(dy, x):
        return {"x": dy - np.exp(forward(x)) * dy.sum(-1, keepdims=True)}

    return Kernel("log_softmax", forward, backward, (16, 96))


def pointwise(layer, function, slope):
    return Kernel(layer, lambda x: function(x), lambda dy, x: {"x": dy * slope(x)}, (16, 96))


def silu(sigmoid=expit, through=1):
    return pointwise("silu", lambda x: x * sigmoid(x), lambda x: sigmoid(x) * (1 + through * x * (1 - sigmoid(x))))


def sigmoid(function=expit):
    return pointwise("sigmoid", function, lambda x: function(x) * (1 - function(x)))


def gelu(root_two=2**0.5):
    def cdf(x):
        return (1 + erf(x / root_two)) / 2

    return pointwise("gelu", lambda x: x * cdf(x), lambda x: cdf(x) + x * np.exp(-x * x / 2) / math.sqrt(2 * math.pi))


def tanh_gelu():
    def inner(x):
        return np.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x**3))

    def slope(x):
        return (1 + inner(x)) / 2 + x * (1 - inner(x) ** 2) * (1 + 3 * 0.044715 * x * x) / math.sqrt(2 * math.pi)

    return pointwise("gelu", lambda x: x * (1 + inner(x)) / 2, slope)


def relu(leak=0.0):
    return pointwise("relu", lambda x: np.where(x > 0, x, leak * x), lambda x: np.where(x > 0, 1, leak))


def dense(total=wide_sum, batch_total=wide_sum, shift=1, arranged=lambda kernel: kernel, units=24):
    def forward(x, kernel, bias, dtype):
        return total(x[:, :, None] * arranged(kernel), 1, dtype)[:, 0] + shift * bias

    def backward(dy, x, kernel, dtype):
        return {"x": dy @ arranged(kernel).T, "kernel": x.T @ dy, "bias": batch_total(dy, 0, dtype)[0]}

    return Kernel("dense", forward, backward, (24, 256), {"units": units})


def attention(scale=0.25, diagonal=0, total=wide_sum):
    """Causal, unless `diagonal` reaches the last key."""

    def weights(x, key, dtype):
        scores = np.where(np.tri(x.shape[-2], k=diagonal), x @ key.swapaxes(-1, -2) * scale, -np.inf)
        return softmax(total=total).forward(scores, dtype)

    def forward(x, key, value, dtype):
        return weights(x, key, dtype) @ value

    def backward(dy, x, key, value, dtype):
        p, dp = weights(x, key, dtype), dy @ value.swapaxes(-1, -2)
        ds = p * (dp - (dp * p).sum(-1, keepdims=True)) * scale
        return {"x": ds @ key, "key": ds.swapaxes(-1, -2) @ x, "value": p.swapaxes(-1, -2) @ dy}

    return Kernel("attention", forward, backward, (2, 2, 24, 16), {"causal": True})


def cross_entropy(reduction="mean", smoothing=0.0, asked=0.0, extra=0):
    def targets(x, target):
        return (target[:, None] == np.arange(x.shape[1])) * (1 - smoothing) + smoothing / x.shape[1]

    def forward(x, target):
        losses = -(log_softmax().forward(x) * targets(x, target)).sum(1)
        return losses.sum(keepdims=True) / (len(x) + extra) if reduction == "mean" else losses

    def backward(dy, x, target):
        scale = dy / (len(x) + extra) if reduction == "mean" else dy[:, None]
        return {"x": (np.exp(log_softmax().forward(x)) - targets(x, target)) * scale}

    return Kernel("cross_entropy", forward, backward, (32, 48), {"reduction": reduction, "smoothing": asked})
