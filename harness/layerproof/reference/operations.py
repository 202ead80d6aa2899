"""Operations on noisy arrays beyond arithmetic: joining, gathering, maxima and the logistic family."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from layerproof.catalogue.dtypes import LARGEST, Array
from layerproof.reference.arithmetic import PRECISIONS, spread
from layerproof.reference.array import NEAR_TIE, Noisy, Pullback


def move_axis(x: Noisy, source: int, destination: int) -> Noisy:
    order = [axis for axis in range(x.ndim) if axis != source % x.ndim]
    order.insert(destination % x.ndim, source % x.ndim)
    return x if order == sorted(order) else x.transpose(order)


def concatenate(parts: Sequence[Noisy], axis: int) -> Noisy:
    axis %= parts[0].ndim
    copies = max(len(part.data) for part in parts)
    data = np.concatenate([np.broadcast_to(part.data, (copies, *part.shape)) for part in parts], axis + 1)

    def piece(start: int, size: int) -> Pullback:
        return lambda g: narrow(g, axis, start, size)

    sizes = [part.shape[axis] for part in parts]
    parents = [(part, piece(sum(sizes[:position]), sizes[position])) for position, part in enumerate(parts)]
    return Noisy(data, parts[0].arithmetic, *parents)


def narrow(x: Noisy, axis: int, start: int, size: int) -> Noisy:
    axis %= x.ndim

    def widened(g: Noisy) -> Noisy:
        before, after = ([*x.shape[:axis], n, *x.shape[axis + 1 :]] for n in (start, x.shape[axis] - start - size))
        return concatenate([g.constant(np.zeros(before)), g, g.constant(np.zeros(after))], axis)

    return x.moved(x.data[(slice(None),) * (axis + 1) + (slice(start, start + size),)], widened)


def split(x: Noisy, count: int, axis: int = -1) -> list[Noisy]:
    size = x.shape[axis] // count
    return [narrow(x, axis, position * size, size) for position in range(count)]


def take(x: Noisy, table: NDArray[np.intp], fill: float = 0.0) -> Noisy:
    """The last axis is replaced by the table's axes. The table holds positions on it, or -1 for `fill`."""
    rows = np.arange(math.prod(x.shape[:-1])).reshape(*x.shape[:-1], *[1] * table.ndim)
    positions = rows * x.shape[-1] + table
    real = np.broadcast_to(table >= 0, positions.shape)
    data = np.where(real, x.data.reshape(len(x.data), -1)[:, positions], fill)
    if real.all():
        return x.moved(data, lambda g: g.scattered(positions, x.shape))
    return x.moved(data, lambda g: g[real].scattered(positions[real], x.shape))


def peak(x: Noisy, ties: str = "first") -> Noisy:
    """The maximum over the last axis. Each copy takes its own, while gradients follow the exact value.

    Of equal maxima the gradient goes to the `first`, to the `last`, in equal parts to all (`shared`), or to `each`.
    """

    def through(g: Noisy) -> Noisy:
        exact = x.exact
        chosen = exact.shape[-1] - 1 - exact[..., ::-1].argmax(-1) if ties == "last" else exact.argmax(-1)
        wins = np.arange(exact.shape[-1]) == chosen[..., np.newaxis]
        lead = np.take_along_axis(x.data, chosen[np.newaxis, ..., np.newaxis], -1) - x.data
        if not x.given and (np.abs(lead[0]) < NEAR_TIE * spread(lead)).any():
            x.arithmetic.near_tie = True
        g = g.reshape([*g.shape, 1]).broadcast_to(x.shape)
        if ties in ("shared", "each"):
            wins |= lead[0] == 0
        winners: Array = wins.sum(-1, keepdims=True, dtype=np.float64)
        return g.where(wins, 0) / winners if ties == "shared" else g.where(wins, 0)

    return Noisy(x.data.max(axis=-1), x.arithmetic, (x, through))


def stored(x: Noisy) -> Noisy:
    """A tensor whose gradient every framework keeps in the case's dtype. Beyond float16, what follows is not judged."""
    if x.arithmetic.precision.unit != PRECISIONS["float16"].unit:
        return x

    def through(g: Noisy) -> Noisy:
        x.arithmetic.near_tie |= bool((np.abs(g.exact) > LARGEST["float16"]).any())
        return g

    return x.moved(x.data, through)


def sigmoid(x: Noisy) -> Noisy:
    from scipy.special import expit

    data = x.arithmetic.transcendental(expit(x.data), absolute=x.arithmetic.precision.sigmoid_floor)
    return x.mapped(data, lambda g, r: g * r * (1 - r))


def softplus(x: Noisy) -> Noisy:
    """log(1 + exp(x)), with the rounding of that sum but safe from overflow."""
    data = x.arithmetic.transcendental(np.logaddexp(0, x.data))
    return x.mapped(x.arithmetic.rounded(data, absolute=x.arithmetic.precision.unit), lambda g, _: g * sigmoid(x))


def _largest(x: Noisy, axis: int) -> Array:
    return np.asarray(x.exact.max(axis=axis, keepdims=True))


def _shifted(x: Noisy, axis: int) -> Noisy:
    return x - _largest(x, axis)


def softmax(x: Noisy, axis: int) -> Noisy:
    powers = _shifted(x, axis).exp()
    return powers / powers.sum(axis)


def log_sum_exp(x: Noisy, axis: int) -> Noisy:
    return _shifted(x, axis).exp().sum(axis).log() + _largest(x, axis)


def log_softmax(x: Noisy, axis: int) -> Noisy:
    shifted = _shifted(x, axis)
    return shifted - shifted.exp().sum(axis).log()
