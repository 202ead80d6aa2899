"""What an error looks like: where in a tensor it lies, and which simple change of the right values gives it.

It works on plain arrays. A description is given only if the observed values follow it to within rounding.
"""

import itertools
import math
from collections.abc import Iterator
from typing import NamedTuple, Self

import numpy as np

from layerproof.catalogue.dtypes import Array
from layerproof.reference.comparison import Mask

# Root mean squares, in units of the tolerance. Single elements may reach 1, but rounding stays below this on average.
ROUNDING = 1 / 8
_VALUES_PER_PARAMETER = 4  # with fewer, a formula fits by having as many parameters as there are values
_MOST_LISTED = 3
_SMALLEST_TILE = 8  # rows, and columns
_CORNER = 64  # elements along each axis
_LARGE = 2**18  # elements, beyond which a formula is first tried on a corner

_Axes = tuple[int, ...]


class Pattern(NamedTuple):
    text: str
    residual: float  # the root mean square of what it leaves of the error, in units of the tolerance
    parameters: int  # the numbers that were fitted


class LinearFit(NamedTuple):
    factor: float
    has_offsets: bool
    residual: float


class _Formula(NamedTuple):
    text: str
    values: Array
    tolerance: Array
    parameters: int = 0


@np.errstate(all="ignore")
def describe_error(observed: Array, exact: Array, tolerance: Array) -> str:
    """Return a phrase such as "all values times 1.10", or the error's size if it has no simple pattern, or nothing."""
    if observed.shape != exact.shape:
        return _other_shape(observed, exact, tolerance)
    fitter = Fitter.of_finite(observed, exact, tolerance)
    if non_finite := " and ".join(_non_finite(*np.atleast_1d(observed, exact))):
        others = np.count_nonzero(np.abs(fitter.error) > 1)
        return f"{non_finite}, and {others} other wrong value{'' if others == 1 else 's'}" if others else non_finite
    if not fitter.error.any():
        return ""
    return pattern.text if (pattern := fitter.best_pattern()) else fitter.rough_description()


@np.errstate(all="ignore")
def describe_scaling(observed: Array, exact: Array, tolerance: Array) -> str:
    """Return a phrase if one factor, one offset or both give the observed values; else an empty one."""
    fitter = Fitter.of_finite(observed, exact, tolerance)
    return next((pattern.text for pattern in fitter.fitting(fitter.uniform())), "")


@np.errstate(all="ignore")
def describe_reordering(observed: Array, exact: Array, tolerance: Array) -> str:
    """Return a phrase if the observed values are the right ones in another order; else an empty one."""
    fitter = Fitter.of_finite(observed, exact, tolerance)
    return next((pattern.text for pattern in fitter.fitting(fitter.rearranged())), "")


def rms(values: Array) -> float:
    """Return the root mean square, without overflow in the squares. It is 0 for no values."""
    if 1e-250 < (squares := float(np.vdot(values, values))) < math.inf:
        return math.sqrt(squares / values.size)
    peak = float(np.abs(values).max(initial=0))
    return peak * math.sqrt(np.square(values / peak).mean()) if 0 < peak < math.inf else peak


class Fitter:
    """Fits formulas to observed values. Its three arrays are finite and have one shape."""

    def __init__(self, observed: Array, exact: Array, tolerance: Array) -> None:
        self.observed = observed
        self.exact = exact
        self.tolerance = tolerance
        self.error = (observed - exact) / tolerance

    @classmethod
    @np.errstate(all="ignore")
    def of_finite(cls, observed: Array, exact: Array, tolerance: Array) -> Self:
        """Replace the elements that are not finite on either side by zeros that agree."""
        finite = np.isfinite(observed) & np.isfinite(exact) & np.isfinite(tolerance)
        observed, exact = np.where(finite, observed, 0.0), np.where(finite, exact, 0.0)
        largest = max(np.abs(observed).max(initial=0), np.abs(exact).max(initial=0))
        # The floor keeps the square of an error finite where the tolerance is next to nothing.
        floor = max(largest * 1e-100, np.finfo(float).tiny)
        return cls(*np.atleast_1d(observed, exact, np.where(finite, np.maximum(tolerance, floor), max(largest, 1.0))))

    @np.errstate(all="ignore")
    def best_pattern(self) -> Pattern | None:
        """Return the simplest pattern. If the error is near rounding, pass over those that fit clearly worse."""
        if not (error := rms(self.error)):
            return None
        found: list[Pattern] = []
        local = list(self._localized())
        for pattern in itertools.chain(
            self.fitting(self.uniform("all values " if self.exact.size > 1 else "the value ")),
            self.fitting(self.rearranged()),
            (pattern for pattern in local if pattern.parameters <= self.exact.size / 2),
            self.fitting(self._by_slice()),
            local,
        ):
            if not found and pattern.residual <= error / 10:
                return pattern
            found.append(pattern)
        least = min((pattern.residual for pattern in found), default=0.0)
        return next((pattern for pattern in found if pattern.residual <= 1.5 * least), None)

    def rough_description(self) -> str:
        """Describe a formula that leaves more than rounding, but almost nothing of the error; or else its size."""
        error = rms(self.observed - self.exact)
        if self.exact.size >= 4 * _VALUES_PER_PARAMETER:
            small = min(error, rms(self.observed)) / 50
            for formula in itertools.chain(self.uniform(), self._by_slice()):
                left = self.observed - formula.values
                if rms(left) <= small and np.abs(left).max() <= 10 * small:
                    return f"approximately: {formula.text}"
        if not (size := rms(self.exact)):
            return f"values of up to {np.abs(self.observed).max():.2g} in size, where zeros are right"
        share = error / size
        shown = f"{100 * share:.2g}%" if 0.001 <= share < 0.995 else f"{share:.3g}" if share > 0.5 else f"{share:.1e}"
        return f"a relative error of {shown} (root mean square)"

    @np.errstate(all="ignore")
    def linear_fits(self) -> list[LinearFit]:
        """Return the best factor, the best offset, and both with an offset for each row, column or channel.

        They come in the same order for any values of one shape, however badly they fit.
        """
        lines = [(self._factors().item(), np.zeros(())), (1.0, self._mean(self.observed - self.exact)), self._line()]
        lines += [self._line(axes) for _, axes, _ in _groupings(self.exact.shape, 2)]
        fits = []
        for factor, offsets in lines:
            left = self.observed - factor * self.exact - offsets
            fits.append(LinearFit(factor, bool(offsets.any()), rms(left / self.tolerance)))
        return fits

    def fitting(self, formulas: Iterator[_Formula]) -> Iterator[Pattern]:
        """Yield the formulas that leave only rounding, and at most half of the error."""
        size, error = self.exact.size, rms(self.error)
        for text, values, tolerance, parameters in formulas:
            left = self.observed - values
            residual = rms(left / self.tolerance) * math.sqrt(size / max(size - parameters, 1))
            if residual <= error / 2 and _is_rounding(left / tolerance):
                yield Pattern(text, residual, parameters)

    def uniform(self, subject: str = "all values ") -> Iterator[_Formula]:
        observed, exact, tolerance = self.observed, self.exact, self.tolerance
        if not observed.any():
            yield _Formula("zeros", observed, tolerance)
            return
        if observed.size > 2 and np.ptp(observed) == 0 and np.ptp(exact) > 0:
            yield _Formula(f"every value is {observed.flat[0]:.3g}", observed, tolerance, 1)
        yield _Formula("the sign is flipped", -exact, tolerance)
        if factor := self._factors().item():
            yield _Formula(f"{subject}times {_show_factor(factor)}", factor * exact, abs(factor) * tolerance, 1)
        if exact.size > 1:
            offset = self._mean(observed - exact).item()
            yield self._shifted(f"a constant offset of {offset:+.3g}", 1.0, offset, 1)
        if exact.size >= 2 * _VALUES_PER_PARAMETER:
            factor, offsets = self._line()
            yield self._shifted(f"{subject}times {_show_factor(factor)}, plus {offsets.item():.3g}", factor, offsets, 2)

    def rearranged(self) -> Iterator[_Formula]:
        exact, shape = self.exact, self.exact.shape
        if exact.size < _VALUES_PER_PARAMETER:
            return
        # Sorting once is much cheaper than trying each rearrangement of a large tensor.
        when_sorted = np.sort(self.observed, None) - np.sort(exact, None)
        if np.abs(when_sorted).max() > self.tolerance.max():
            return

        def taken(text: str, order: np.ndarray) -> _Formula:
            return _Formula(text, exact.take(order).reshape(shape), self.tolerance.take(order).reshape(shape))

        positions = np.arange(exact.size).reshape(shape)
        long_axes = [axis for axis, size in enumerate(shape) if size > 1]
        for first, second in itertools.combinations(long_axes, 2):
            text = "transposed" if len(shape) == 2 else f"axes {first} and {second} transposed"
            swapped = positions.swapaxes(first, second)
            if swapped.shape == shape:
                yield taken(text, swapped)
            else:
                for order in (swapped, positions.reshape(swapped.shape).swapaxes(first, second)):
                    yield taken(f"{text}, and reshaped to the expected shape", order)
        for axis in long_axes:
            yield taken(f"reversed along axis {axis}", np.flip(positions, axis))
            for shift in (1, -1):
                yield taken(f"rolled by {shift} along axis {axis}", np.roll(positions, shift, axis))
        # Any two samples of one distribution are close once they are sorted, so this needs far more than the tolerance.
        if rms(when_sorted) < rms(self.observed - exact) / max(exact.size, 100):
            ranks = np.argsort(np.argsort(self.observed, axis=None))
            yield taken("the right values in another order", np.argsort(exact, axis=None)[ranks])

    def _by_slice(self) -> Iterator[_Formula]:
        """Yield the formulas that have one parameter for each row, column or channel."""
        if self.exact.size > _LARGE:
            box = (slice(_CORNER),) * self.exact.ndim
            corner = Fitter(self.observed[box], self.exact[box], self.tolerance[box])
            allowed = max(rms(corner.tolerance), rms(self.observed - self.exact) / 5)
            if all(rms(corner.observed - formula.values) > allowed for formula in corner._for_each_slice()):
                return
        yield from self._for_each_slice()

    def _for_each_slice(self) -> Iterator[_Formula]:
        observed, exact, tolerance = self.observed, self.exact, self.tolerance
        for name, axes, count in _groupings(exact.shape):
            factors = self._factors(axes)
            if (known := factors[(exact != 0).any(axes, keepdims=True)]).size:
                text = f"a scale for each {name}, from {_show_factor(known.min())} to {_show_factor(known.max())}"
                yield _Formula(text, factors * exact, np.maximum(np.abs(factors), ROUNDING) * tolerance, count)
            offsets = self._mean(observed - exact, axes)
            text = f"an offset for each {name}, from {offsets.min():+.3g} to {offsets.max():+.3g}"
            yield self._shifted(text, 1.0, offsets, count)
            if not np.ptp(observed, axis=axes).any():
                yield _Formula(f"one value for each {name}", observed, tolerance, count)
        for name, axes, count in _groupings(exact.shape):
            factor, offsets = self._line(axes)
            text = f"all values times {_show_factor(factor)}, plus an offset for each {name}"
            yield self._shifted(text, factor, offsets, count + 1)

    def _factors(self, axes: _Axes | None = None) -> Array:
        """Fit factors by least squares, weighted with the tolerance. They are 1 where the right values are all zero."""
        basis = self.exact / self.tolerance
        squares = np.square(basis).sum(axes, keepdims=True)
        return np.asarray(1 + (self.error * basis).sum(axes, keepdims=True) / np.where(squares > 0, squares, 1))

    def _mean(self, values: Array, axes: _Axes | None = None) -> Array:
        weights = np.square(self.tolerance.min(axes, keepdims=True) / self.tolerance)
        return np.asarray((values * weights).sum(axes, keepdims=True) / weights.sum(axes, keepdims=True))

    def _line(self, axes: _Axes | None = None) -> tuple[float, Array]:
        """Fit one factor for all values, and an offset for each group that spans `axes`."""
        observed, exact = self._mean(self.observed, axes), self._mean(self.exact, axes)
        factor = Fitter(self.observed - observed, self.exact - exact, self.tolerance)._factors().item()
        return factor, observed - factor * exact

    def _shifted(self, text: str, factor: float, offsets: Array | float, parameters: int) -> _Formula:
        """Return a formula with offsets. The tensor's tightest relative tolerance covers the rounding of the sum."""
        relative = min(float((self.tolerance / np.abs(self.exact)).min()), ROUNDING) if self.exact.any() else 0.0
        tolerance = abs(factor) * self.tolerance + relative * np.abs(offsets) / 2
        return _Formula(text, factor * self.exact + offsets, tolerance, parameters)

    def _localized(self) -> Iterator[Pattern]:
        """Yield the parts outside which there is only rounding, the smallest first."""
        error, exact = self.error, self.exact
        wrong = np.abs(error) > 1
        regions = list(_regions(wrong))
        for axis, size in enumerate(error.shape):  # a slice may be wrong as a whole, though its elements are not
            if error.size >= size * _VALUES_PER_PARAMETER:
                sizes = np.sqrt(np.square(error).mean(_other_axes(error.ndim, axis)))
                regions += _slices(error.shape, axis, sizes > max(sizes.max() / 8, ROUNDING))
        for name, region in (("negative", exact < 0), ("positive", exact > 0), ("zero", exact == 0)):
            if min(np.count_nonzero(region), np.count_nonzero(exact * ~region)) >= _VALUES_PER_PARAMETER:
                regions.append((f"where the right value is {name}", region))
        zeros = (self.observed == 0) & (exact != 0)  # some of which may be within the tolerance
        for name, region in (*_regions(zeros), *sorted(regions, key=lambda pair: np.count_nonzero(pair[1]))):
            if (wrong & ~region).any():
                continue
            inside, outside = error[region], error[~region]
            if not (inside.size and outside.size and _is_rounding(outside)):
                continue
            # An error that is everywhere, but crosses the tolerance only here and there, is not confined to there.
            if np.median(np.abs(inside)) <= 4 * rms(outside) or np.abs(outside).max() > np.abs(inside).max() / 2:
                continue
            part = Fitter(self.observed[region], exact[region], self.tolerance[region])
            how = next(part.fitting(part.uniform("")), None) if inside.size > 2 or not part.observed.any() else None
            place = name if name.startswith("all but") else f"only {name}"
            text = f"{place}: {how.text}" if how else place
            squares = np.square(outside).sum() + (how.residual**2 * inside.size if how else 0.0)
            yield Pattern(text, math.sqrt(squares / error.size), how.parameters if how else inside.size)


def _is_rounding(error: Array) -> bool:
    return bool((np.abs(error) <= 1).all()) and rms(error) <= ROUNDING * (1 + 4 / math.sqrt(max(error.size, 1)))


def _other_axes(rank: int, axis: int) -> _Axes:
    return tuple(other for other in range(rank) if other != axis)


def _groupings(shape: tuple[int, ...], fewest: int = _VALUES_PER_PARAMETER) -> Iterator[tuple[str, _Axes, int]]:
    """Yield the name of a group, the axes that it spans, and the number of groups; the fewest groups first."""
    rank = len(shape)
    found = {(rank - 1,): "row", tuple(range(rank - 1)): "column"} if rank > 1 else {}
    for axis in range(rank - 1):
        found.setdefault(_other_axes(rank, axis), f"index along axis {axis}")
    if rank > 3:
        found[tuple(range(2, rank))] = "pair of indices along axes 0 and 1"
    members = {axes: math.prod(shape[axis] for axis in axes) for axes in found}
    for axes in sorted(found, key=lambda axes: -members[axes]):
        if fewest <= members[axes] < math.prod(shape):
            yield found[axes], axes, math.prod(shape) // members[axes]


def _regions(wrong: Mask) -> Iterator[tuple[str, Mask]]:
    """Yield the parts that have a name, and hold all of `wrong`."""
    if np.count_nonzero(wrong) == 1:
        yield f"the element {np.argwhere(wrong)[0].tolist()}", wrong
        return
    for axis in range(wrong.ndim):
        yield from _slices(wrong.shape, axis, np.asarray(wrong.any(_other_axes(wrong.ndim, axis))))
    if wrong.ndim > 2:
        rows = np.ravel(wrong.any(-1))
        yield from ((name, mask.reshape(wrong.shape)) for name, mask in _slices((rows.size, wrong.shape[-1]), 0, rows))
    if wrong.ndim > 1 and wrong.any():
        yield from _tile(wrong)
    if wrong.ndim > 1 and wrong.any() and (start := int(wrong.argmax())) % wrong.shape[-1] and start > wrong.size / 2:
        yield f"the last {wrong.size - start} elements", np.arange(wrong.size).reshape(wrong.shape) >= start


def _tile(wrong: Mask) -> Iterator[tuple[str, Mask]]:
    """Yield the name and the mask of the rows and columns that hold all of `wrong`, if they make a tile."""
    matrix = wrong.reshape(-1, wrong.shape[-1])
    rows, columns = (np.flatnonzero(matrix.any(axis))[[0, -1]] for axis in (1, 0))
    sizes = np.ptp([rows, columns], axis=1) + 1
    if ((sizes >= _SMALLEST_TILE) & (2 * sizes <= matrix.shape)).all():
        mask = np.zeros(matrix.shape, bool)
        mask[rows[0] : rows[1] + 1, columns[0] : columns[1] + 1] = True
        name = f"the tile of rows {rows[0]} to {rows[1]} and columns {columns[0]} to {columns[1]}"
        yield name, mask.reshape(wrong.shape)


def _slices(shape: tuple[int, ...], axis: int, chosen: Mask) -> Iterator[tuple[str, Mask]]:
    """Yield the name and the mask of the chosen indices along one axis, if they have a short name."""
    indices = np.flatnonzero(chosen).tolist()
    size = shape[axis]
    rank = len(shape)
    if not 0 < len(indices) < size:
        return
    noun = "element" if rank == 1 else "column" if axis == rank - 1 else "row" if rank == 2 else "slice"
    first, last, count = indices[0], indices[-1], len(indices)
    counted = noun if count == 1 else f"{count} {noun}s"
    steps = set(np.diff(indices).tolist())
    if count == size - 1 > 2 and steps == {1}:
        name = f"all but the {'first' if first else 'last'} {noun}"
    elif first == size - count:
        name = f"the last {counted}"
    elif last == count - 1:
        name = f"the first {counted}"
    elif count == 1:
        name = f"{noun} {first}"
    elif count <= _MOST_LISTED:
        name = f"{noun}s {', '.join(map(str, indices[:-1]))} and {last}"
    elif len(steps) == 1:
        name = f"{noun}s {first} to {last}" + ("" if steps == {1} else f" in steps of {steps.pop()}")
    else:
        return
    mask = np.broadcast_to(chosen.reshape([-1 if other == axis else 1 for other in range(rank)]), shape)
    yield (f"{name} along axis {axis}" if noun == "slice" else name), mask


def _non_finite(observed: Array, exact: Array) -> Iterator[str]:
    kinds = {
        "NaN": np.isnan(observed) & ~np.isnan(exact),
        "+inf": np.isposinf(observed) & ~np.isposinf(exact),
        "-inf": np.isneginf(observed) & ~np.isneginf(exact),
        "a finite value for NaN": np.isfinite(observed) & np.isnan(exact),
        "a finite value for an infinity": np.isfinite(observed) & np.isinf(exact),
    }
    for kind, found in kinds.items():
        count = np.count_nonzero(found)
        if 0 < count < found.size:
            places = (f" ({name})" for name, region in _regions(found) if count > 1 and (region == found).all())
            yield f"{kind} in {count} of {found.size} elements{next(places, '')}"
        elif count:
            yield f"{kind} in every element" if count > 1 else kind


def _other_shape(observed: Array, exact: Array, tolerance: Array) -> str:
    if observed.size != exact.size:
        return ""
    orders = itertools.permutations(range(observed.ndim)) if observed.ndim <= 5 else ()
    forms = [("the right values in another shape", observed.reshape(exact.shape))]
    forms += [("transposed", moved) for order in orders if (moved := observed.transpose(order)).shape == exact.shape]
    return next((text for text, values in forms if (np.abs(values - exact) <= tolerance).all()), "")


def _show_factor(factor: float) -> str:
    """Format a factor with three digits, or as many more as it takes to show how far it is from 1."""
    for digits in range(3, 18):
        text = f"{factor:#.{digits}g}".removesuffix(".")
        if abs(float(text) - factor) <= abs(factor - 1) / 20:
            break
    return text
