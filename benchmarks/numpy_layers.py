"""One forward and backward pass of four layers in NumPy and float64: what checking them is measured against.

Each takes the input, the upstream gradient and the weights, and returns the output and all gradients.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from layerproof.catalogue.dtypes import Array


def dense(x: Array, dy: Array, kernel: Array, bias: Array) -> tuple[Array, ...]:
    return x @ kernel + bias, dy @ kernel.T, x.T @ dy, dy.sum(0)


def conv(x: Array, dy: Array, kernel: Array, bias: Array) -> tuple[Array, ...]:
    """3 by 3 with a padding of 1, channels first, as a matrix product over the windows."""
    batch, channels, height, width = x.shape
    padded = np.pad(x, ((0, 0), (0, 0), (1, 1), (1, 1)))
    columns = sliding_window_view(padded, (height, width), (2, 3)).reshape(batch, 9 * channels, -1)
    matrix, rows = kernel.transpose(3, 2, 0, 1).reshape(len(bias), -1), dy.reshape(batch, len(bias), -1)
    y = (matrix @ columns + bias[:, np.newaxis]).reshape(dy.shape)
    by_matrix = (rows @ columns.swapaxes(1, 2)).sum(0)
    by_columns = (matrix.T @ rows).reshape(batch, channels, 3, 3, height, width)
    by_padded = np.zeros(padded.shape)
    for down, right in np.ndindex(3, 3):
        by_padded[:, :, down : down + height, right : right + width] += by_columns[:, :, down, right]
    by_kernel = by_matrix.reshape(len(bias), channels, 3, 3).transpose(2, 3, 1, 0)
    return y, by_padded[:, :, 1:-1, 1:-1], by_kernel, rows.sum((0, 2))


def attention(query: Array, dy: Array, key: Array, value: Array) -> tuple[Array, ...]:
    scale = query.shape[-1] ** -0.5
    weights = query * scale @ key.mT
    weights -= weights.max(-1, keepdims=True)
    np.exp(weights, out=weights)
    weights /= weights.sum(-1, keepdims=True)
    y = weights @ value
    by_scores = dy @ value.mT
    by_scores -= (dy * y).sum(-1, keepdims=True)
    by_scores *= weights
    return y, by_scores @ key * scale, by_scores.mT @ query * scale, weights.mT @ dy


def layer_norm(x: Array, dy: Array, gamma: Array, beta: Array) -> tuple[Array, ...]:
    unit = x - x.mean(-1, keepdims=True)
    inverse = 1 / np.sqrt(np.square(unit).mean(-1, keepdims=True) + 1e-5)
    unit *= inverse
    y = unit * gamma
    y += beta
    dx = dy * gamma
    along_unit = (dx * unit).mean(-1, keepdims=True)
    dx -= dx.mean(-1, keepdims=True)
    dx -= unit * along_unit
    dx *= inverse
    return y, dx, (dy * unit).sum((0, 1)), dy.sum((0, 1))
