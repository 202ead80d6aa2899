"""Special functions on noisy arrays, each with the error that an honest implementation of it has."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from layerproof.catalogue.dtypes import Array
from layerproof.reference.arithmetic import PRECISIONS, Arithmetic, Precision
from layerproof.reference.array import Noisy

LOG_TWO_PI = math.log(2 * math.pi)
# Gamma functions shift a small argument up by their recurrence and subtract, so near their zeros the error is absolute.
SHIFT = 8.0


@dataclass(frozen=True)
class Flawed(Precision):
    """The precision of a weaker algorithm, which these functions then follow."""

    flaw: Literal["complement", "trigamma", "draw_gradient"] | None = None


def flaw_of(x: Noisy) -> str | None:
    precision = x.arithmetic.precision
    return precision.flaw if isinstance(precision, Flawed) else None


def scipy_special() -> Any:
    import scipy.special

    return scipy.special


def plain(values: Array | float) -> Noisy:
    """For working out exact values alone."""
    return Noisy(np.asarray(values, dtype=np.float64)[np.newaxis], Arithmetic(PRECISIONS["float64"]))


def exactly(like: Noisy, values: Array | float) -> Noisy:
    """Numbers that every framework holds exactly, such as counts. What is computed from them is still rounded."""
    values = np.asarray(values, dtype=np.float64)
    return Noisy(np.broadcast_to(values, (1 + like.arithmetic.copies, *values.shape)), like.arithmetic)


def pinned(x: Noisy, *edges: float) -> Noisy:
    """No noise where the exact value is one of these, since noise would leave the function's domain."""
    return x.moved(np.where(np.isin(x.exact, edges), x.exact, x.data), lambda g: g)


def blurred(x: Noisy, roundings: Array | float) -> Noisy:
    """With an absolute error of so many roundings of 1."""
    data = x.arithmetic.rounded(np.array(x.data), absolute=roundings * x.arithmetic.precision.unit)
    return Noisy(data, x.arithmetic, (x, lambda g: g))


def _function(x: Noisy, data: Array, slope: Callable[[Noisy], Noisy]) -> Noisy:
    """`slope` gets the result."""
    return x.mapped(x.arithmetic.transcendental(data), lambda g, result: g * slope(result))


def ln(x: Noisy) -> Noisy:
    return pinned(x, 0).log()


def log1p(x: Noisy) -> Noisy:
    if flaw_of(x) == "complement":
        return ln(1 + x)
    return _function(x, np.log1p(pinned(x, -1).data), lambda _: 1 / (1 + x))


def expm1(x: Noisy) -> Noisy:
    if flaw_of(x) == "complement":
        return _function(x, np.exp(x.data), lambda r: blurred(r, 1)) - 1
    return _function(x, np.expm1(x.data), lambda _: x.exp())


def power(x: Noisy, exponent: Noisy | float) -> Noisy:
    return (ln(x) * exponent).exp()


def square(x: Noisy) -> Noisy:
    return x * x


def absolute(x: Noisy) -> Noisy:
    x.arithmetic.near_tie |= bool((x.exact == 0).any())  # frameworks differ on the slope there
    return x.maximum(-x)


def times(share: Noisy, value: Noisy) -> Noisy:
    """A product in which zero times infinity is zero."""
    void = (share.exact == 0) & np.isinf(value.exact)
    return share * value.broadcast_to(void.shape).where(~void, 0.0)


def logit(x: Noisy) -> Noisy:
    return ln(x) - log1p(-x)


def total(x: Noisy) -> Noisy:
    """The sum over the last axis, without that axis."""
    return x.sum(-1).reshape(x.shape[:-1])


def widened(x: Noisy) -> Noisy:
    return x.reshape([*x.shape, 1])


def atan(x: Noisy) -> Noisy:
    return _function(x, np.arctan(x.data), lambda _: 1 / (1 + x * x))


def angle(x: Noisy) -> Noisy:
    """pi / 2 + atan(x), without its cancellation far below zero."""
    return _function(x, np.arctan2(1, -x.data), lambda _: 1 / (1 + x * x))


def tan(x: Noisy) -> Noisy:
    return _function(x, np.tan(x.data), lambda r: 1 + r * r)


def ndtr(x: Noisy) -> Noisy:
    return _function(x, scipy_special().ndtr(x.data), lambda _: (-0.5 * (x * x + LOG_TWO_PI)).exp())


def ndtri(x: Noisy) -> Noisy:
    return _function(x, scipy_special().ndtri(x.data), lambda r: (0.5 * (r * r + LOG_TWO_PI)).exp())


def erfinv(x: Noisy) -> Noisy:
    return _function(x, scipy_special().erfinv(x.data), lambda r: math.sqrt(math.pi) / 2 * (r * r).exp())


def lgamma(x: Noisy) -> Noisy:
    return blurred(_function(x, scipy_special().gammaln(x.data), lambda _: digamma(x)), SHIFT)


def digamma(x: Noisy) -> Noisy:
    return blurred(_function(x, scipy_special().digamma(x.data), lambda _: _polygamma(1, x)), SHIFT)


def _polygamma(order: int, x: Noisy) -> Noisy:
    data = scipy_special().polygamma(order, x.data)
    data = x.arithmetic.rounded(data, relative=2.0**-27) if flaw_of(x) == "trigamma" else data
    return _function(x, data, lambda _: _polygamma(order + 1, x))


def log_beta(a: Noisy, b: Noisy) -> Noisy:
    return lgamma(a) + lgamma(b) - lgamma(a + b)
