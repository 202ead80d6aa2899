"""Special functions on noisy arrays, each with the error that a correct implementation of it has."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np
import scipy  # which imports scipy.special on first use

from layerproof.catalogue.dtypes import Array
from layerproof.reference.arithmetic import PRECISIONS, Arithmetic, Precision
from layerproof.reference.array import Noisy
from layerproof.reference.comparison import Mask
from layerproof.reference.operations import square as square

LOG_TWO_PI = math.log(2 * math.pi)
# Gamma functions shift a small argument up by their recurrence and subtract, so near their zeros the error is absolute.
SHIFT = 8.0
MOST_TERMS = 20_000
_TERMS_AT_ONCE = 128
_Sum = tuple[Array, Array]  # a series, and the sum of its terms' sizes


@dataclass(frozen=True)
class Flawed(Precision):
    """The precision of a weaker algorithm, which these functions then follow."""

    flaw: Literal["complement", "trigamma", "draw_gradient"] | None = None


def flaw_of(x: Noisy) -> str | None:
    precision = x.arithmetic.precision
    return precision.flaw if isinstance(precision, Flawed) else None


def plain(values: Array | float) -> Noisy:
    """Wrap values without noise, to compute exact values alone."""
    return Noisy(np.asarray(values, dtype=np.float64)[np.newaxis], Arithmetic(PRECISIONS["float64"]))


def exactly(like: Noisy, values: Array | float) -> Noisy:
    """Wrap numbers that every framework holds exactly, such as counts. What is computed from them is still rounded."""
    values = np.asarray(values, dtype=np.float64)
    return Noisy(np.broadcast_to(values, (1 + like.arithmetic.copies, *values.shape)), like.arithmetic)


def pinned(x: Noisy, *edges: float) -> Noisy:
    """Remove the noise where the exact value is one of these, since noise would leave the function's domain."""
    return x.moved(np.where(np.isin(x.exact, edges), x.exact, x.data), lambda g: g)


def with_absolute_error(x: Noisy, roundings: Array | float) -> Noisy:
    """Add an absolute error of so many roundings of 1."""
    data = x.arithmetic.rounded(np.array(x.data), absolute=roundings * x.arithmetic.precision.unit)
    return Noisy(data, x.arithmetic, (x, lambda g: g))


def _function(x: Noisy, data: Array, slope: Callable[[Noisy], Noisy]) -> Noisy:
    """Return a function of `x` with the values `data`. `slope` maps the result to its derivative."""
    return x.mapped(x.arithmetic.transcendental(data), lambda g, result: g * slope(result))


def ln(x: Noisy) -> Noisy:
    return pinned(x, 0).log()


def log1p(x: Noisy) -> Noisy:
    if flaw_of(x) == "complement":
        return ln(1 + x)
    return _function(x, np.log1p(pinned(x, -1).data), lambda _: 1 / (1 + x))


def expm1(x: Noisy) -> Noisy:
    if flaw_of(x) == "complement":
        return _function(x, np.exp(x.data), lambda r: with_absolute_error(r, 1)) - 1
    return _function(x, np.expm1(x.data), lambda _: x.exp())


def power(x: Noisy, exponent: Noisy | float) -> Noisy:
    return (ln(x) * exponent).exp()


def absolute(x: Noisy) -> Noisy:
    x.arithmetic.near_tie |= bool((x.exact == 0).any())  # frameworks differ on the slope there
    return x.maximum(-x)


def times(weight: Noisy, value: Noisy) -> Noisy:
    """Multiply, taking zero times infinity for zero."""
    is_zero = (weight.exact == 0) & np.isinf(value.exact)
    return weight * value.broadcast_to(is_zero.shape).where(~is_zero, 0.0)


def logit(x: Noisy) -> Noisy:
    return ln(x) - log1p(-x)


def total(x: Noisy) -> Noisy:
    """Sum over the last axis, and drop that axis."""
    return x.sum(-1).reshape(x.shape[:-1])


def unsqueezed(x: Noisy) -> Noisy:
    return x.reshape([*x.shape, 1])


def atan(x: Noisy) -> Noisy:
    return _function(x, np.arctan(x.data), lambda _: 1 / (1 + x * x))


def angle(x: Noisy) -> Noisy:
    """Return pi / 2 + atan(x), without its cancellation far below zero."""
    return _function(x, np.arctan2(1, -x.data), lambda _: 1 / (1 + x * x))


def tan(x: Noisy) -> Noisy:
    return _function(x, np.tan(x.data), lambda r: 1 + r * r)


def ndtr(x: Noisy) -> Noisy:
    return _function(x, scipy.special.ndtr(x.data), lambda _: (-0.5 * (x * x + LOG_TWO_PI)).exp())


def ndtri(x: Noisy) -> Noisy:
    return _function(x, scipy.special.ndtri(x.data), lambda r: (0.5 * (r * r + LOG_TWO_PI)).exp())


def erfinv(x: Noisy) -> Noisy:
    return _function(x, scipy.special.erfinv(x.data), lambda r: math.sqrt(math.pi) / 2 * (r * r).exp())


def lgamma(x: Noisy) -> Noisy:
    return with_absolute_error(_function(x, scipy.special.gammaln(x.data), lambda _: digamma(x)), SHIFT)


def digamma(x: Noisy) -> Noisy:
    return with_absolute_error(_function(x, scipy.special.digamma(x.data), lambda _: _polygamma(1, x)), SHIFT)


def _polygamma(order: int, x: Noisy) -> Noisy:
    data = scipy.special.polygamma(order, x.data)
    data = x.arithmetic.rounded(data, relative=2.0**-27) if flaw_of(x) == "trigamma" else data
    return _function(x, data, lambda _: _polygamma(order + 1, x))


def log_beta(a: Noisy, b: Noisy) -> Noisy:
    return lgamma(a) + lgamma(b) - lgamma(a + b)


# The regularized incomplete gamma and beta functions, with their derivatives by every argument. Both are a series times
# exp(a sum of logarithms). The rounding of that sum is their relative error.


def gammainc(a: Noisy, x: Noisy, *, upper: bool = False) -> Noisy:
    """Return P(a, x); or with `upper`, 1 - P(a, x) without its cancellation."""
    sign = -1.0 if upper else 1.0
    a, x = _alike(a, pinned(x, 0))
    data = (scipy.special.gammaincc if upper else scipy.special.gammainc)(a.data, x.data)
    logs = np.abs(a.exact * np.log(x.exact)) + x.exact + np.abs(scipy.special.gammaln(a.exact)) + SHIFT
    # Each side is computed directly only where its own series converges, and elsewhere as 1 minus the other.
    direct = (x.exact > np.maximum(a.exact, 1)) == upper
    error = logs * np.where(direct, data[0], 1 - data[0])
    return Noisy(
        _with_error(x, data, error),
        x.arithmetic,
        (a, lambda g: g * sign * _slope(x, _gamma_by_a(a.exact, x.exact), logs)),
        (x, lambda g: g * sign * ((a - 1) * ln(x) - x - lgamma(a)).exp()),
    )


def betainc(a: Noisy, b: Noisy, x: Noisy) -> Noisy:
    a, b, x = _alike(a, b, pinned(x, 0, 1))
    data = scipy.special.betainc(a.data, b.data, np.clip(x.data, 0, 1))
    logs = np.abs(a.exact * np.log(x.exact)) + np.abs(b.exact * np.log1p(-x.exact)) + 3 * SHIFT
    logs += sum(np.abs(scipy.special.gammaln(value)) for value in (a.exact, b.exact, a.exact + b.exact))
    direct = x.exact < (a.exact + 1) / (a.exact + b.exact + 2)

    def by(first: bool) -> Noisy:
        one, other = np.where(direct, a.exact, b.exact), np.where(direct, b.exact, a.exact)
        value, size = _beta_by(one, other, np.where(direct, x.exact, 1 - x.exact), direct == first)
        return _slope(x, (np.where(direct, value, -value), size), logs)

    return Noisy(
        _with_error(x, data, logs * np.where(direct, data[0], 1 - data[0])),
        x.arithmetic,
        (a, lambda g: g * by(first=True)),
        (b, lambda g: g * by(first=False)),
        (x, lambda g: g * ((a - 1) * ln(x) + (b - 1) * log1p(-x) - log_beta(a, b)).exp()),
    )


def _alike(*arrays: Noisy) -> list[Noisy]:
    shape = np.broadcast_shapes(*(array.shape for array in arrays))
    return [array.broadcast_to(shape) for array in arrays]


def _with_error(like: Noisy, data: Array, roundings: Array) -> Array:
    error = 2 * like.arithmetic.precision.unit * np.nan_to_num(roundings, posinf=0.0)
    return like.arithmetic.transcendental(like.arithmetic.rounded(data, absolute=error))


def _slope(like: Noisy, series: _Sum, logs: Array) -> Noisy:
    value, size = series
    copies = np.repeat(np.asarray(value)[np.newaxis], 1 + like.arithmetic.copies, axis=0)
    return Noisy(_with_error(like, copies, size * logs), like.arithmetic)


def _series(log_first: Array, factor: Array, step: Callable[[Array], tuple[Array, Array]]) -> _Sum:
    """Sum term * factor. `step` gives the ratio of the next term to this one, and what the factor gains."""

    def running(first: Array, parts: Array) -> Array:
        return np.cumsum(np.concatenate([first[np.newaxis], parts]), axis=0)

    log_term, factor = np.broadcast_arrays(log_first, factor)
    value, size = np.zeros_like(factor), np.zeros_like(factor)
    block = max(min(_TERMS_AT_ONCE, 2**16 // max(factor.size, 1)), 1)
    for start in range(0, MOST_TERMS, block):
        n = np.arange(start, min(start + block, MOST_TERMS), dtype=np.float64).reshape(-1, *[1] * factor.ndim)
        ratios, gains = (np.broadcast_to(part, (len(n), *factor.shape)) for part in step(n))
        logs, factors = running(log_term, np.log(ratios)), running(factor, gains)
        terms = np.exp(logs[:-1])
        values, sizes = running(value, terms * factors[:-1])[1:], running(size, terms * (np.abs(factors[:-1]) + 1))[1:]
        unfinished = (ratios >= 1) | (terms > 1e-19 * sizes * (1 - ratios))
        if (ends := np.flatnonzero(~unfinished.reshape(len(n), -1).any(axis=1))).size:
            return np.asarray(values[ends[0]]), np.asarray(sizes[ends[0]])
        log_term, factor, value, size = (np.asarray(rows[-1]) for rows in (logs, factors, values, sizes))
    return np.where(unfinished[-1], np.nan, value), size


def _gamma_by_a(a: Array, x: Array) -> _Sum:
    """Differentiate P(a, x) by a. It is the sum over n of x^(a + n) exp(-x) / gamma(a + n + 1)."""
    spent = scipy.special.gammaincc(a, x) == 0  # so far out that the series would only be long
    x = np.where(spent, 1.0, x)
    first = a * np.log(x) - x - scipy.special.gammaln(a + 1)
    value, size = _series(
        first, np.log(x) - scipy.special.digamma(a + 1), lambda n: (x / (a + n + 1), -1 / (a + n + 1))
    )
    return np.where(spent, 0.0, value), size


def _beta_by(a: Array, b: Array, x: Array, by_a: Array) -> _Sum:
    """Differentiate I(a, b, x) by a or by b. It is the sum over n of x^(a + n) (1 - x)^b / ((a + n) beta(a + n, b))."""
    first = a * np.log(x) + b * np.log1p(-x) - np.log(a) - scipy.special.betaln(a, b)
    factor = np.where(by_a, np.log(x) - scipy.special.digamma(a + 1), np.log1p(-x) - scipy.special.digamma(b))
    return _series(
        first,
        factor + scipy.special.digamma(a + b),
        lambda n: (x * (a + b + n) / (a + n + 1), 1 / (a + b + n) - by_a / (a + n + 1)),
    )


# For faults.


def clamped(probabilities: Noisy) -> Noisy:
    """Keep probabilities one float32 epsilon away from 0 and 1, in float64 too."""
    margin = float(np.finfo("float32").eps)
    inside = np.clip(probabilities.exact, margin, 1 - margin)
    return probabilities.where(inside == probabilities.exact, inside)


def exp_overflows(x: Noisy) -> Mask:
    """Return where exp(x) is infinite in the case's dtype."""
    return np.asarray(x.exact > np.log(4.0) - np.log(x.arithmetic.precision.tiny))


def dtype_of(x: Noisy) -> str:
    return "float64" if x.arithmetic.precision.unit <= PRECISIONS["float64"].unit else "float32"
