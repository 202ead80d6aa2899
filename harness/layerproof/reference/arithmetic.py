"""The model of rounding: how much noise each kind of operation adds. docs/verdicts.md derives tolerances from it."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from layerproof.catalogue.dtypes import Array


@dataclass(frozen=True)
class Precision:
    unit: float  # relative error of one rounding
    accumulator: float  # the same inside a sum, which correct half-precision kernels keep in float32
    tiny: float  # absolute error near zero, from flushed or subnormal numbers
    # Absolute errors of weaker implementations. Correct ones have a relative error only.
    sigmoid_floor: float = 0.0
    log_floor: float = 0.0

    @property
    def is_half(self) -> bool:
        return self.unit >= PRECISIONS["float16"].unit

    def spacing(self, values: Array) -> Array:
        """Return the distance between the dtype's numbers around each value."""
        return np.asarray(np.maximum(np.ldexp(self.unit, np.frexp(values)[1]), 2 * self.tiny))

    def nearest(self, values: Array) -> Array:
        spacing = self.spacing(values)
        return np.asarray(np.rint(values / spacing) * spacing)


PRECISIONS = {
    # float64's unit is four times its rounding, since the reference itself runs in float64.
    "float64": Precision(2.0**-51, 2.0**-51, 2.0**-1022),
    "float32": Precision(2.0**-24, 2.0**-24, 2.0**-126),
    "float16": Precision(2.0**-11, 2.0**-24, 2.0**-25),
    "bfloat16": Precision(2.0**-8, 2.0**-24, 2.0**-126),
}


# A limit on a whole tensor's error is 5 to 7 times the copies' spread, and so 1.5 to 2 times a known error.
_SHARE_OF_KNOWN_ERROR = 0.3


class NoiseSource:
    """Uniform(-1, 1) from a seed. Every evaluation draws the same numbers, so the first million are drawn only once."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._first = _first_numbers(seed)
        self._used = 0
        self._rest: np.random.Generator | None = None

    def take(self, count: int) -> Array:
        start, self._used = self._used, self._used + count
        if self._used <= len(self._first):
            return self._first[start : self._used]
        if self._rest is None:
            self._rest = np.random.Generator(np.random.PCG64(self._seed).advance(start))
        return self._rest.uniform(-1.0, 1.0, count)


@lru_cache(maxsize=1)
def _first_numbers(seed: int) -> Array:
    return np.random.Generator(np.random.PCG64(seed)).uniform(-1.0, 1.0, 2**20)


class Arithmetic:
    """One evaluation's source of noise. Arrays have the exact value at index 0 of their first axis, then the copies.

    With no copies it is a dry run, which finds the longest sum for the noisy run that follows.
    """

    def __init__(self, precision: Precision, copies: int = 0, longest_sum: int = 1, seed: int = 0) -> None:
        self.precision = precision
        self.copies = copies
        self.longest_sum = longest_sum
        self.largest_tensor = 0
        self.near_tie = False  # a gradient has crossed a branch that rounding could have flipped
        self.near_pole = False  # rounding could have left a divisor at zero
        self._noise = NoiseSource(seed) if copies else None

    @contextmanager
    def at(self, precision: Precision) -> Iterator[None]:
        """Run a part of the evaluation in another dtype."""
        usual, self.precision = self.precision, precision
        try:
            yield
        finally:
            self.precision = usual

    def given(self, values: Array) -> Array:
        """Return an input or weight with its copies. Their noise stands for other orders of evaluation."""
        return self.as_given(values[np.newaxis].repeat(1 + self.copies, axis=0), self.longest_sum)

    def as_given(self, data: Array, longest_sum: int = 1) -> Array:
        """Add the noise of an input or weight in place."""
        relative = self.precision.unit + self.precision.accumulator * math.sqrt(longest_sum)
        return self._perturbed(data, relative, 0.0, by_value=False)

    def rounded(self, data: Array, relative: float = 0.0, absolute: Array | float = 0.0) -> Array:
        """Add one rounding, and any further error of the operation, to a fresh result in place."""
        return self._perturbed(data, self.precision.unit + relative, absolute, by_value=self.precision.is_half)

    def factor(self, value: float, alternatives: Sequence[float] = ()) -> Array:
        """Return a number by which a whole tensor is multiplied or divided. It gets noise only in half precision.

        A kernel may round it or its reciprocal, or arrive at one of `alternatives`. Those errors are known, and often
        zero, so the copies carry a share of the largest. Noise of a full rounding would hide a wrong factor.
        """
        exact = np.array([value], np.float64)
        if not (self.copies and self.precision.is_half and value and math.isfinite(value)):
            return exact
        held = np.array([*self.precision.nearest(exact), *1 / self.precision.nearest(1 / exact), *alternatives])
        error = np.abs(held - value).max(initial=0.0, where=np.isfinite(held))
        if not error:
            return exact
        # The signs follow from the value, since one number is rounded alike wherever it is used.
        signs = np.sign(_first_numbers(0)[hash(value) % 65521 :][: self.copies])
        return np.append(exact, value + _SHARE_OF_KNOWN_ERROR * error * signs)

    def _perturbed(self, data: Array, relative: float, absolute: Array | float, *, by_value: bool) -> Array:
        if data.size > self.largest_tensor * len(data):
            self.largest_tensor = data.size // len(data)
        if self._noise is not None and len(data) > 1:
            copies, amplitude = data[1:], np.abs(data[:1])
            if np.count_nonzero(np.abs(copies) <= amplitude + amplitude) < copies.size:
                # Where the exact value has cancelled, a copy that is all noise is rounded at its own size.
                amplitude = np.fmax(np.abs(copies) / 2, amplitude)
            amplitude *= relative
            amplitude += absolute + self.precision.tiny
            if np.count_nonzero(finite := np.isfinite(amplitude)) < amplitude.size:
                amplitude[~finite] = 0.0
            noise = self._noise.take(copies.size).reshape(copies.shape)
            copies += (self._on_shifted_grids(data[:1], noise) if by_value else noise) * amplitude
        return data

    def _on_shifted_grids(self, exact: Array, noise: Array) -> Array:
        """Return the errors of rounding onto the dtype's grid, shifted at random for each copy, scaled to (-1, 1).

        Each is uniform like the noise, but equal or close values get equal or close errors, as they really do. So over
        constant or narrow data they do not average out. Values of few digits, whose errors are zero or cancel by
        rounding to even, keep their independent `noise`. So do those next to the grid, with their small, known error.
        """
        with np.errstate(invalid="ignore"):
            place = exact / self.precision.spacing(exact)
            has_many_digits = 16 * place > np.floor(16 * place)
            known = np.rint(place) - place
            is_shifted = has_many_digits & (np.abs(known) >= 1 / 16)
            errors = np.abs(place) + self.grid_shifts(noise).reshape(-1, *[1] * (noise.ndim - 1))
            errors -= np.rint(errors)
            errors *= 2 * np.sign(exact)
        return np.where(is_shifted, errors, noise + np.where(has_many_digits, 2 * known, 0.0))

    def grid_shifts(self, noise: Array) -> Array:
        """Return how far each copy's grid is shifted, given the noise for one result."""
        return noise.reshape(len(noise), -1)[:, 0]

    def add_up(self, data: Array, axes: tuple[int, ...]) -> Array:
        """Return a sum before its noise, with the axes kept. A weaker algorithm may take it in another way."""
        return np.asarray(data.sum(axis=axes, keepdims=True))

    def matmul(self, a: Array, b: Array) -> Array:
        return a @ b

    def transcendental(self, data: Array, absolute: float = 0.0) -> Array:
        return self.rounded(data, relative=4 * self.precision.accumulator, absolute=absolute)

    def summed(self, data: Array, terms: int, norm_of_terms: Array | float, *, stored: bool = True) -> Array:
        """Add the noise of a sum: a random walk of roundings, and the drift of adding terms of one sign.

        A sum that is not `stored` stays in the accumulator.
        """
        self.longest_sum = max(self.longest_sum, terms)
        if not self.copies:
            return self.rounded(data)
        result = np.abs(data[:1])
        error = math.sqrt(terms) * np.hypot(result, norm_of_terms) + terms * result / 8
        if not stored:
            return self._perturbed(data, self.precision.accumulator, self.precision.accumulator * error, by_value=False)
        return self.rounded(data, absolute=self.precision.accumulator * error)

    def matrix_product(self, data: Array, terms: int, norm_of_terms: Array | float) -> Array:
        """Add the noise of a sum that kernels store as it is, where most others are divided first."""
        return self.summed(data, terms, norm_of_terms)


def norm(values: Array, axes: int | tuple[int, ...]) -> Array:
    """Return the root of the sum of squares, with the axes kept, safe from overflow and underflow in the squares."""
    scale = np.abs(values).max(axis=axes, keepdims=True)
    scale[(scale == 0) | ~np.isfinite(scale)] = 1.0
    result: Array = scale * np.sqrt(np.square(values / scale).sum(axis=axes, keepdims=True))
    return result


def spread(data: Array) -> Array:
    """Return for each element the root mean square of (noisy - exact) over the copies."""
    if len(data) == 1:
        return np.zeros(data.shape[1:])
    return np.asarray(norm(data[1:] - data[:1], 0)[0] / math.sqrt(len(data) - 1))
