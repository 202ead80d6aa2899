"""Functions that are made of pieces. Where two pieces meet, frameworks choose different slopes, so any is right."""

from collections.abc import Callable, Sequence

import numpy as np

from layerproof.catalogue.dtypes import Array
from layerproof.reference.arithmetic import spread
from layerproof.reference.array import NEAR_TIE, Noisy
from layerproof.reference.comparison import Mask

Piece = Callable[[Noisy], Noisy] | float


def identity(x: Noisy) -> Noisy:
    return x


def negated(x: Noisy, where: Mask) -> Noisy:
    """Change the sign of some elements, which rounds nothing."""
    return x.moved(np.where(where, -x.data, x.data), lambda g: negated(g, where))


def piecewise(x: Noisy, kinks: Sequence[float | Array], pieces: Sequence[Piece], *, smooth: bool = False) -> Noisy:
    """Apply to each element the piece in whose range it lies. A NaN stays NaN.

    Args:
        x: The argument.
        kinks: Where one piece ends and the next begins, in rising order. A kink belongs to the piece below it.
        pieces: Functions or constants, one more than there are kinks.
        smooth: The slope is continuous, so only the higher derivatives are undefined at a kink.
    """
    near = [_within_rounding(x, kink) for kink in kinks]
    on_kink = np.any([x.exact == kink for kink in kinks], axis=0)
    marked = _with_kinks(x, on_kink, np.any(near, axis=0), smooth)
    result = _evaluated(pieces[0], marked, ~(x.exact > kinks[0]) | near[0], kinks[0])
    for kink, doubtful, piece in zip(kinks, near, pieces[1:], strict=True):
        above = x.exact > kink
        upper = _evaluated(piece, marked, above | doubtful, kink)
        # Where rounding decides, every second copy takes the other side.
        other_side = doubtful & (np.arange(len(x.data)) % 2 == 1).reshape(-1, *[1] * x.ndim)
        data = np.where(above ^ other_side, upper.data, result.data)
        result = Noisy(data, x.arithmetic).with_gradient_of(upper.where(above, result))
    return result.where(~np.isnan(x.exact), marked)


def _evaluated(piece: Piece, x: Noisy, used: Mask, stand_in: float | Array) -> Noisy:
    """Return a piece's values. Where it is not `used` it gets `stand_in`, so that it cannot overflow there."""
    return piece(x.where(used, stand_in)) if callable(piece) else x.constant(np.full(x.shape, piece))


def _within_rounding(x: Noisy, kink: float | Array) -> Mask:
    """Return where rounding could put `x` on the other side of the kink."""
    if not x.given:
        return np.asarray(np.abs(x.exact - kink) < NEAR_TIE * spread(x.data))
    nearest = x.arithmetic.precision.nearest
    return np.asarray((nearest(x.exact) == nearest(np.asarray(kink))) & (x.exact != kink))


def _with_kinks(x: Noisy, on_kink: Mask, near: Mask, smooth: bool) -> Noisy:
    """Return `x` with no defined derivative on a kink, and with no judged one behind a computed value near it."""
    if not (on_kink | near).any():
        return x

    def through(g: Noisy) -> Noisy:
        x.arithmetic.near_tie |= bool(near.any()) and not x.given
        return _undefined(g, on_kink | near if x.given else on_kink)

    if not smooth:
        return x.moved(x.data, through)
    one = Noisy(np.ones((1, *x.shape)), x.arithmetic, (x, lambda g: through(g.where(on_kink, 0.0))))
    return x.moved(x.data, lambda g: g * one)


def _undefined(x: Noisy, where: Mask) -> Noisy:
    return x.moved(np.where(where, np.nan, x.data), lambda g: _undefined(g, where))
