"""The regularized incomplete gamma and beta functions, with their derivatives by every argument.

Both are a series times exp(a sum of logarithms). The rounding of that sum is their relative error.
"""

from collections.abc import Callable

import numpy as np

from layerproof.catalogue.dtypes import Array
from layerproof.reference.array import Noisy
from layerproof.reference.layers.probability.special import SHIFT, lgamma, ln, log1p, log_beta, pinned, scipy_special

MOST_TERMS = 20_000
_TERMS_AT_ONCE = 128
_Sum = tuple[Array, Array]  # a series, and the sum of its terms' sizes


def gammainc(a: Noisy, x: Noisy, *, upper: bool = False) -> Noisy:
    """P(a, x); or with `upper`, 1 - P(a, x) without its cancellation."""
    special, sign = scipy_special(), -1.0 if upper else 1.0
    a, x = _alike(a, pinned(x, 0))
    data = (special.gammaincc if upper else special.gammainc)(a.data, x.data)
    logs = np.abs(a.exact * np.log(x.exact)) + x.exact + np.abs(special.gammaln(a.exact)) + SHIFT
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
    special = scipy_special()
    a, b, x = _alike(a, b, pinned(x, 0, 1))
    data = special.betainc(a.data, b.data, np.clip(x.data, 0, 1))
    logs = np.abs(a.exact * np.log(x.exact)) + np.abs(b.exact * np.log1p(-x.exact)) + 3 * SHIFT
    logs += sum(np.abs(special.gammaln(value)) for value in (a.exact, b.exact, a.exact + b.exact))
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
    """The sum of term * factor. `step` gives the ratio of the next term to this one, and what the factor gains."""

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
    """P(a, x) is the sum over n of x^(a + n) exp(-x) / gamma(a + n + 1)."""
    special = scipy_special()
    spent = special.gammaincc(a, x) == 0  # so far out that the series would only be long
    x = np.where(spent, 1.0, x)
    first = a * np.log(x) - x - special.gammaln(a + 1)
    value, size = _series(first, np.log(x) - special.digamma(a + 1), lambda n: (x / (a + n + 1), -1 / (a + n + 1)))
    return np.where(spent, 0.0, value), size


def _beta_by(a: Array, b: Array, x: Array, by_a: Array) -> _Sum:
    """I(a, b, x) is the sum over n of x^(a + n) (1 - x)^b / ((a + n) beta(a + n, b))."""
    special = scipy_special()
    first = a * np.log(x) + b * np.log1p(-x) - np.log(a) - special.betaln(a, b)
    factor = np.where(by_a, np.log(x) - special.digamma(a + 1), np.log1p(-x) - special.digamma(b))
    return _series(
        first,
        factor + special.digamma(a + b),
        lambda n: (x * (a + b + n) / (a + n + 1), 1 / (a + b + n) - by_a / (a + n + 1)),
    )
