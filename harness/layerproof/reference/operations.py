"""Operations on noisy arrays beyond arithmetic: joining, gathering, maxima and the logistic family."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from layerproof.catalogue.dtypes import LARGEST, Array
from layerproof.reference.arithmetic import PRECISIONS, spread
from layerproof.reference.array import NEAR_TIE, Noisy, Pullback, gradients


def move_axis(x: Noisy, source: int, destination: int) -> Noisy:
    order = [axis for axis in range(x.ndim) if axis != source % x.ndim]
    order.insert(destination % x.ndim, source % x.ndim)
    return x if order == sorted(order) else x.transpose(order)


def square(x: Noisy) -> Noisy:
    return x * x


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
    """Gather along the last axis, which the table's axes replace. It holds positions, or -1 for `fill`."""
    length = x.shape[-1]
    data = np.concatenate([x.data, np.full((*x.data.shape[:-1], 1), fill)], -1).take(table, axis=-1)
    return x.moved(data, lambda g: _added_back(g, table, length))


def _added_back(g: Noisy, table: NDArray[np.intp], length: int) -> Noisy:
    """Undo `take`: return at each of `length` positions the sum of the elements that were taken from there."""
    leading, size = g.shape[: g.ndim - table.ndim], length + 1  # the last position gathers those of `fill`
    slots = table.ravel() % size
    positions = (np.arange(math.prod(leading))[:, np.newaxis] * size + slots).ravel()

    def sums(values: Array) -> Array:
        found = np.asarray(np.bincount(positions, values.ravel(), math.prod(leading) * size), np.float64)
        return found.reshape(*leading, size)[..., :length]

    data = np.array([sums(copy) for copy in g.data])
    if (terms := int(np.bincount(slots, minlength=size)[:length].max())) > 1:
        data = g.arithmetic.summed(data, terms, np.sqrt(sums(np.square(g.data[0]))) if g.arithmetic.copies else 0.0)
    return Noisy(data, g.arithmetic, (g, lambda h: take(h, table)))


def peak(x: Noisy, ties: str = "first") -> Noisy:
    """Return the maximum over the last axis. Each copy takes its own, while gradients follow the exact value.

    Of equal maxima the gradient goes to the `first`, to the `last`, in equal parts to all (`shared`), or to `each`.
    """

    def through(g: Noisy) -> Noisy:
        exact = x.exact
        chosen = exact.shape[-1] - 1 - exact[..., ::-1].argmax(-1) if ties == "last" else exact.argmax(-1)
        wins = np.arange(exact.shape[-1]) == chosen[..., np.newaxis]
        lead = np.take_along_axis(x.data, chosen[np.newaxis, ..., np.newaxis], -1) - x.data
        if _ties_when_cast(x) if x.given else (np.abs(lead[0]) < NEAR_TIE * spread(lead)).any():
            x.arithmetic.near_tie = True
        g = g.reshape([*g.shape, 1]).broadcast_to(x.shape)
        if ties in ("shared", "each"):
            wins |= lead[0] == 0
        winners: Array = wins.sum(-1, keepdims=True, dtype=np.float64)
        return g.where(wins, 0) / winners if ties == "shared" else g.where(wins, 0)

    return Noisy(x.data.max(axis=-1), x.arithmetic, (x, through))


def _ties_when_cast(x: Noisy) -> bool:
    """Return whether a smaller value equals the maximum in the half dtype, to which mixed precision may cast it."""
    if not x.arithmetic.precision.is_half:
        return False
    with np.errstate(invalid="ignore"):
        cast = x.arithmetic.precision.nearest(x.exact)
    return bool(((cast == cast.max(-1, keepdims=True)) & (x.exact < x.exact.max(-1, keepdims=True))).any())


def stored(x: Noisy) -> Noisy:
    """Mark a tensor whose gradient every framework keeps in the dtype. If that overflows float16, none is judged."""
    if x.arithmetic.precision.unit != PRECISIONS["float16"].unit:
        return x

    def through(g: Noisy) -> Noisy:
        x.arithmetic.near_tie |= bool((np.abs(g.exact) > LARGEST["float16"]).any())
        return g

    return x.moved(x.data, through)


def sigmoid(x: Noisy) -> Noisy:
    from scipy.special import expit

    x.arithmetic.functions.add("sigmoid")
    data = x.arithmetic.transcendental(expit(x.data), absolute=x.arithmetic.precision.sigmoid_floor)
    return x.mapped(data, lambda g, r: g * r * (1 - r))


def softplus(x: Noisy) -> Noisy:
    """Return log(1 + exp(x)), with the rounding of that sum but safe from overflow."""
    data = x.arithmetic.transcendental(np.logaddexp(0, x.data))
    return x.mapped(x.arithmetic.rounded(data, absolute=x.arithmetic.precision.unit), lambda g, _: g * sigmoid(x))


def _largest(x: Noisy, axis: int) -> Noisy:
    """Return the maximum to subtract before `exp`, without a gradient. Each copy takes its own, so none overflows."""
    return Noisy(x.data.max(axis=axis % x.ndim + 1, keepdims=True), x.arithmetic)


def _through_maximum(x: Noisy, axis: int) -> Noisy:
    """Return `x` with the noise of kernels that differentiate the maximum that they subtract.

    That adds a row's sum of gradients to its largest element: zero, but for the rounding errors of the whole row.
    In a wider dtype, the inputs' noise covers those.
    """

    def through(g: Noisy) -> Noisy:
        return g.moved(with_row_errors(g.data, x.exact, axis), lambda h: h)

    return x.moved(x.data, through) if x.arithmetic.copies and x.arithmetic.precision.is_half else x


def with_row_errors(gradient: Array, scores: Array, axis: int) -> Array:
    """Return a softmax's gradient and its copies, with the sum of each row's errors at the row's largest score."""
    errors = (gradient - gradient[:1]).sum(axis=axis % scores.ndim + 1, keepdims=True)
    errors[1:] = np.roll(errors[1:], 1, axis=0)  # a copy's own would cancel, as they do not in other kernels
    is_largest = scores == scores.max(axis=axis, keepdims=True)
    return gradient - np.where(is_largest & np.isfinite(errors), errors, 0.0)


def unnormalized_softmax(x: Noisy, axis: int) -> Noisy:
    return (_through_maximum(x, axis) - _largest(x, axis)).exp()


def softmax(x: Noisy, axis: int) -> Noisy:
    powers = unnormalized_softmax(x, axis)
    return powers / powers.sum(axis)


def log_sum_exp(x: Noisy, axis: int) -> Noisy:
    return (x - _largest(x, axis)).exp().sum(axis).log() + _largest(x, axis)


def log_softmax(x: Noisy, axis: int) -> Noisy:
    shifted = x - _largest(x, axis)
    y = shifted - shifted.exp().sum(axis).log()
    if not x.arithmetic.precision.is_half:
        return y
    # Kernels differentiate from the stored result, whose rounding is then the gradient's largest error.
    return _through_maximum(x, axis).mapped(y.data, lambda g, r: g - r.exp() * g.sum(axis))


def blocked_sum(x: Noisy) -> Noisy:
    """Sum all elements, with partial sums that may be rounded to half precision at each of log2(n) levels."""
    total, precision = x.sum(), x.arithmetic.precision
    if not precision.is_half:
        return total
    more = (math.sqrt(max(math.log2(max(int(np.count_nonzero(x.exact)), 1)) - 1, 1)) - 1) * precision.unit
    return total.moved(x.arithmetic.rounded(total.data.copy(), relative=more), lambda g: g)


def reduced_loss(losses: Noisy, total: Noisy, divisor: Noisy | float, x: Noisy) -> Noisy:
    """Return `total / divisor` in the shape [1]. `total` is the sum of `losses`, whose only tracked input is `x`.

    In half precision, noise of a full rounding on a single number would hide a wrong loss, and move its whole
    gradient. So the quotient gets none, as the tolerances have room for it, and the gradient is scaled last, by a
    factor whose error is known.
    """
    arithmetic, total = losses.arithmetic, total.reshape([1])
    below = losses.constant(losses.factor(divisor)).reshape([1])
    if not (arithmetic.precision.is_half and 0 < below.exact[0] < np.inf):
        return total / below

    def through(g: Noisy) -> Noisy:
        [slopes] = gradients(losses, losses.constant(np.ones(losses.shape)), [x])
        if g.tracked:
            return slopes * (g / below)
        scale = float(g.exact[0] / below.exact[0])
        return slopes * Noisy(arithmetic.factor(scale) * (below.exact[0] / below.data[:, 0]), arithmetic)

    return Noisy(total.data / below.data, arithmetic, (x, through))
