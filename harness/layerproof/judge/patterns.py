"""What an error looks like: where in a tensor it lies, and which simple change of the right values gives it.

It works on plain arrays. A description is given only if the observed values follow it to within rounding.
"""

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from layerproof.catalogue.dtypes import Array
from layerproof.reference.comparison import Mask

# Root mean squares, in units of the tolerance. Single elements may reach 1, but rounding stays below this on average.
ROUNDING = 1 / 8
_VALUES_PER_PARAMETER = 4  # with fewer, a formula fits by having as many parameters as there are values
_MOST_LISTED = 3


@dataclass(frozen=True)
class Pattern:
    text: str
    residual: float = 0.0  # the root mean square of what it leaves of the error, in units of the tolerance
    parameters: int = 0  # the numbers that were fitted


@dataclass(frozen=True)
class LinearFit:
    """`factor` times the right values, perhaps with offsets."""

    factor: float
    has_offsets: bool
    residual: float


Fit = LinearFit  # MOVED


@dataclass(frozen=True)
class _Tensors:
    """Finite arrays of one shape."""

    observed: Array
    exact: Array
    tolerance: Array

    @property
    def error(self) -> Array:
        """In units of the tolerance."""
        return (self.observed - self.exact) / self.tolerance

    def part(self, mask: Mask) -> "_Tensors":
        return _Tensors(self.observed[mask], self.exact[mask], self.tolerance[mask])


@dataclass(frozen=True)
class _Formula:
    text: str
    values: Array
    tolerance: Array
    parameters: int = 0


def describe_error(observed: Array, exact: Array, tolerance: Array) -> str:
    """Return a phrase such as "all values times 1.10", or the error's size if it has no simple pattern.

    `exact` and `tolerance` have one shape. The phrase is empty if there is nothing to say.
    """
    with np.errstate(all="ignore"):
        if observed.shape != exact.shape:
            return _other_shape(observed, exact, tolerance)
        tensors = _finite_part(observed, exact, tolerance)
        if non_finite := _non_finite(observed, exact):
            others = int(np.count_nonzero(np.abs(tensors.error) > 1))
            if not others:
                return non_finite
            return f"{non_finite}, and {others} other wrong {'value' if others == 1 else 'values'}"
        if not tensors.error.any():
            return ""
        pattern = _best_pattern(tensors)
        return pattern.text if pattern else _rough_pattern(tensors) or _size(tensors)


def describe_scaling(observed: Array, exact: Array, tolerance: Array) -> str:
    """Return a phrase if one factor, one offset or both give the observed values; else an empty one."""
    with np.errstate(all="ignore"):
        tensors = _finite_part(observed, exact, tolerance)
        return _first_fitting(tensors, _uniform(tensors, "all values "))


def describe_reordering(observed: Array, exact: Array, tolerance: Array) -> str:
    """Return a phrase if the observed values are the right ones in another order; else an empty one."""
    with np.errstate(all="ignore"):
        tensors = _finite_part(observed, exact, tolerance)
        # Sorting once is much cheaper than trying each rearrangement of a large tensor.
        distance = np.abs(np.sort(tensors.observed, axis=None) - np.sort(tensors.exact, axis=None))
        if (distance > tensors.tolerance.max()).any():
            return ""
        return _first_fitting(tensors, _rearranged(tensors))


def simple_pattern(observed: Array, exact: Array, tolerance: Array) -> Pattern | None:
    """Return the pattern that the elements which are finite on both sides follow, if there is one."""
    with np.errstate(all="ignore"):
        return _best_pattern(_finite_part(observed, exact, tolerance))


def uniform_fits(observed: Array, exact: Array, tolerance: Array) -> tuple[LinearFit, ...]:
    """Return the best factor, the best offset, and the best factor with an offset for each row, column or channel.

    They come in the same order for any values of one shape, however badly they fit.
    """
    with np.errstate(all="ignore"):
        tensors = _finite_part(observed, exact, tolerance)
        every_axis = tuple(range(tensors.exact.ndim))
        lines = [
            (_factors(tensors, every_axis).item(), np.zeros(())),
            (1.0, _mean(tensors.observed - tensors.exact, tensors.tolerance, every_axis)),
            *(_line(tensors, axes) for axes in (every_axis, *(axes for _, axes, _ in _groupings(exact.shape, 2)))),
        ]
        left = (tensors.observed - factor * tensors.exact - offsets for factor, offsets in lines)
        pairs = zip(lines, left, strict=True)
        return tuple(
            LinearFit(factor, bool(offsets.any()), rms(rest / tensors.tolerance)) for (factor, offsets), rest in pairs
        )


def rms(values: Array) -> float:
    """Return the root mean square, without overflow in the squares. It is 0 for no values."""
    peak = float(np.abs(values).max(initial=0))
    if not 0 < peak < math.inf:
        return peak
    return peak * math.sqrt(np.square(values / peak).mean())


def _finite_part(observed: Array, exact: Array, tolerance: Array) -> _Tensors:
    """Replace the elements that are not finite on either side by zeros that agree."""
    finite = np.isfinite(observed) & np.isfinite(exact) & np.isfinite(tolerance)
    observed, exact = np.where(finite, observed, 0.0), np.where(finite, exact, 0.0)
    largest = max(np.abs(observed).max(initial=0), np.abs(exact).max(initial=0))
    # The floor keeps the square of an error finite where the tolerance is next to nothing.
    floor = max(largest * 1e-100, np.finfo(float).tiny)
    tolerance = np.where(finite, np.maximum(tolerance, floor), max(largest, 1.0))
    return _Tensors(*np.atleast_1d(observed, exact, tolerance))


def _best_pattern(tensors: _Tensors) -> Pattern | None:
    """Return the simplest pattern. If the error is near rounding, pass over those that fit clearly worse."""
    error = rms(tensors.error)
    if not error:
        return None
    found: list[Pattern] = []
    local = list(_localized(tensors))
    candidates = (
        _fitting(tensors, _uniform(tensors, "all values " if tensors.exact.size > 1 else "the value ")),
        _fitting(tensors, _rearranged(tensors)),
        (pattern for pattern in local if pattern.parameters <= tensors.exact.size / 2),
        _fitting(tensors, _by_slice(tensors)),
        local,
    )
    for pattern in itertools.chain(*candidates):
        if not found and pattern.residual <= error / 10:
            return pattern
        found.append(pattern)
    least = min((pattern.residual for pattern in found), default=0.0)
    return next((pattern for pattern in found if pattern.residual <= 1.5 * least), None)


def _rough_pattern(tensors: _Tensors) -> str:
    """Describe a formula that leaves more than rounding, but almost nothing of the error."""
    if tensors.exact.size < 4 * _VALUES_PER_PARAMETER:
        return ""
    error = tensors.observed - tensors.exact
    for formula in itertools.chain(_uniform(tensors, "all values "), _by_slice(tensors)):
        left = tensors.observed - formula.values
        small = min(rms(error), rms(tensors.observed)) / 50
        if rms(left) <= small and np.abs(left).max() <= 10 * small:
            return f"approximately: {formula.text}"
    return ""


def _fitting(tensors: _Tensors, formulas: Iterator[_Formula]) -> Iterator[Pattern]:
    """Yield the formulas that leave only rounding, and at most half of the error."""
    size = tensors.exact.size
    error = rms(tensors.error)
    for formula in formulas:
        left = tensors.observed - formula.values
        residual = rms(left / tensors.tolerance) * math.sqrt(size / max(size - formula.parameters, 1))
        if residual <= error / 2 and _is_rounding(left / formula.tolerance):
            yield Pattern(formula.text, residual, formula.parameters)


def _first_fitting(tensors: _Tensors, formulas: Iterator[_Formula]) -> str:
    return next((pattern.text for pattern in _fitting(tensors, formulas)), "")


def _is_rounding(error: Array) -> bool:
    return bool((np.abs(error) <= 1).all()) and rms(error) <= ROUNDING * (1 + 4 / math.sqrt(max(error.size, 1)))


# Formulas for the observed values.


def _uniform(tensors: _Tensors, subject: str) -> Iterator[_Formula]:
    observed, exact, tolerance = tensors.observed, tensors.exact, tensors.tolerance
    if not observed.any():
        yield _Formula("zeros", observed, tolerance)
        return
    if observed.size > 2 and np.ptp(observed) == 0 and np.ptp(exact) > 0:
        yield _Formula(f"every value is {observed.flat[0]:.3g}", observed, tolerance, 1)
    every_axis = tuple(range(exact.ndim))
    yield _Formula("the sign is flipped", -exact, tolerance)
    factor = _factors(tensors, every_axis).item()
    if factor:
        yield _Formula(f"{subject}times {_show_factor(factor)}", factor * exact, abs(factor) * tolerance, 1)
    if exact.size > 1:
        offset = _mean(observed - exact, tolerance, every_axis).item()
        yield _shifted(f"a constant offset of {offset:+.3g}", tensors, 1.0, offset, 1)
    if exact.size >= 2 * _VALUES_PER_PARAMETER:
        factor, offsets = _line(tensors, every_axis)
        text = f"{subject}times {_show_factor(factor)}, plus {offsets.item():.3g}"
        yield _shifted(text, tensors, factor, offsets, 2)


def _rearranged(tensors: _Tensors) -> Iterator[_Formula]:
    exact, tolerance, shape = tensors.exact, tensors.tolerance, tensors.exact.shape
    if exact.size < _VALUES_PER_PARAMETER:
        return
    for text, order in _orders(shape):
        yield _Formula(text, exact.ravel()[order].reshape(shape), tolerance.ravel()[order].reshape(shape))
    # Any two samples of one distribution are close once they are sorted, so this needs far more than the tolerance.
    order = np.argsort(exact, axis=None)[np.argsort(np.argsort(tensors.observed, axis=None))]
    values = exact.ravel()[order].reshape(shape)
    if rms(tensors.observed - values) < rms(tensors.observed - exact) / max(exact.size, 100):
        yield _Formula("the right values in another order", values, tolerance.ravel()[order].reshape(shape))


def _orders(shape: tuple[int, ...]) -> Iterator[tuple[str, NDArray[np.intp]]]:
    """Yield each named rearrangement, with the flat position from which it takes each element."""
    positions = np.arange(math.prod(shape)).reshape(shape)
    long_axes = [axis for axis, size in enumerate(shape) if size > 1]
    for first, second in itertools.combinations(long_axes, 2):
        text = "transposed" if len(shape) == 2 else f"axes {first} and {second} transposed"
        swapped = positions.swapaxes(first, second)
        if swapped.shape == shape:
            yield text, swapped
        else:
            for order in (swapped, positions.reshape(swapped.shape).swapaxes(first, second)):
                yield f"{text}, and reshaped to the expected shape", order
    for axis in long_axes:
        yield f"reversed along axis {axis}", np.flip(positions, axis)
        for shift in (1, -1):
            yield f"rolled by {shift} along axis {axis}", np.roll(positions, shift, axis)


def _by_slice(tensors: _Tensors) -> Iterator[_Formula]:
    """Yield the formulas that have one parameter for each row, column or channel."""
    observed, exact, tolerance = tensors.observed, tensors.exact, tensors.tolerance
    groupings = list(_groupings(exact.shape))
    for name, axes, count in groupings:
        factors = _factors(tensors, axes)
        known = factors[(exact != 0).any(axes, keepdims=True)]
        if known.size:
            text = f"a scale for each {name}, from {_show_factor(known.min())} to {_show_factor(known.max())}"
            yield _Formula(text, factors * exact, np.maximum(np.abs(factors), ROUNDING) * tolerance, count)
        offsets = _mean(observed - exact, tolerance, axes)
        text = f"an offset for each {name}, from {offsets.min():+.3g} to {offsets.max():+.3g}"
        yield _shifted(text, tensors, 1.0, offsets, count)
        if not np.ptp(observed, axis=axes).any():
            yield _Formula(f"one value for each {name}", observed, tolerance, count)
    for name, axes, count in groupings:
        factor, offsets = _line(tensors, axes)
        text = f"all values times {_show_factor(factor)}, plus an offset for each {name}"
        yield _shifted(text, tensors, factor, offsets, count + 1)


def _groupings(
    shape: tuple[int, ...], fewest: int = _VALUES_PER_PARAMETER
) -> Iterator[tuple[str, tuple[int, ...], int]]:
    """Yield the name of a group, the axes that it spans, and the number of groups; the fewest groups first."""
    rank = len(shape)
    found: dict[tuple[int, ...], str] = {}
    if rank > 1:
        found[(rank - 1,)] = "row"
        found[tuple(range(rank - 1))] = "column"
    for axis in range(rank - 1):
        found.setdefault(tuple(other for other in range(rank) if other != axis), f"index along axis {axis}")
    if rank > 3:
        found[tuple(range(2, rank))] = "pair of indices along axes 0 and 1"
    for axes, name in sorted(found.items(), key=lambda item: -math.prod(shape[axis] for axis in item[0])):
        members = math.prod(shape[axis] for axis in axes)
        if fewest <= members < math.prod(shape):
            yield name, axes, math.prod(shape) // members


def _factors(tensors: _Tensors, axes: tuple[int, ...]) -> Array:
    """Fit factors by least squares, weighted with the tolerance. They are 1 where the right values are all zero."""
    basis = tensors.exact / tensors.tolerance
    squares = np.square(basis).sum(axes, keepdims=True)
    return np.asarray(1 + (tensors.error * basis).sum(axes, keepdims=True) / np.where(squares > 0, squares, 1))


def _mean(values: Array, tolerance: Array, axes: tuple[int, ...]) -> Array:
    weights = np.square(tolerance.min(axes, keepdims=True) / tolerance)
    return np.asarray((values * weights).sum(axes, keepdims=True) / weights.sum(axes, keepdims=True))


def _line(tensors: _Tensors, axes: tuple[int, ...]) -> tuple[float, Array]:
    """Fit one factor for all values, and an offset for each group that spans `axes`."""
    observed, exact = (_mean(side, tensors.tolerance, axes) for side in (tensors.observed, tensors.exact))
    centered = _Tensors(tensors.observed - observed, tensors.exact - exact, tensors.tolerance)
    factor = _factors(centered, tuple(range(tensors.exact.ndim))).item()
    return factor, observed - factor * exact


def _shifted(text: str, tensors: _Tensors, factor: float, offsets: Array | float, parameters: int) -> _Formula:
    """Return a formula with offsets. The tightest relative tolerance in the tensor covers the rounding of the sum."""
    relative = min(float((tensors.tolerance / np.abs(tensors.exact)).min()), ROUNDING)
    relative = relative if tensors.exact.any() else 0.0
    tolerance = abs(factor) * tensors.tolerance + relative * np.abs(offsets) / 2
    return _Formula(text, factor * tensors.exact + offsets, tolerance, parameters)


# Where the error lies.


def _localized(tensors: _Tensors) -> Iterator[Pattern]:
    """Yield the parts outside which there is only rounding, the smallest first."""
    error = tensors.error
    zeros = (tensors.observed == 0) & (tensors.exact != 0)  # some of which may be within the tolerance
    regions = [*_regions(np.abs(error) > 1), *_regions_by_size(error), *_regions_by_sign(tensors)]
    for name, region in (*_regions(zeros), *sorted(regions, key=lambda pair: np.count_nonzero(pair[1]))):
        inside, outside = error[region], error[~region]
        if not (inside.size and outside.size and _is_rounding(outside)):
            continue
        # An error that is everywhere, but crosses the tolerance only here and there, is not confined to those places.
        if np.median(np.abs(inside)) <= 4 * rms(outside) or np.abs(outside).max() > np.abs(inside).max() / 2:
            continue
        part = tensors.part(region)
        how = next(_fitting(part, _uniform(part, "")), None) if inside.size > 2 or not part.observed.any() else None
        place = name if name.startswith("all but") else f"only {name}"
        text = f"{place}: {how.text}" if how else place
        squares = np.square(outside).sum() + (how.residual**2 * inside.size if how else 0.0)
        yield Pattern(text, math.sqrt(squares / error.size), how.parameters if how else inside.size)


def _regions(wrong: Mask) -> Iterator[tuple[str, Mask]]:
    """Yield the parts that have a name, and hold all of `wrong`."""
    if np.count_nonzero(wrong) == 1:
        yield f"the element {np.argwhere(wrong)[0].tolist()}", wrong
        return
    for axis in range(wrong.ndim):
        others = tuple(other for other in range(wrong.ndim) if other != axis)
        yield from _slices(wrong.shape, axis, np.asarray(wrong.any(others)))
    if wrong.ndim > 2:
        rows = np.asarray(wrong.any(-1)).ravel()
        named = _slices((rows.size, wrong.shape[-1]), 0, rows)
        yield from ((name, mask.reshape(wrong.shape)) for name, mask in named)
    if wrong.ndim > 1 and wrong.any():
        start = int(wrong.argmax())
        if start % wrong.shape[-1] and start > wrong.size / 2:
            yield f"the last {wrong.size - start} elements", np.arange(wrong.size).reshape(wrong.shape) >= start


def _regions_by_size(error: Array) -> Iterator[tuple[str, Mask]]:
    """Yield the slices that are wrong as a whole, though single elements may be within the tolerance."""
    for axis, size in enumerate(error.shape):
        if error.size >= size * _VALUES_PER_PARAMETER:
            others = tuple(other for other in range(error.ndim) if other != axis)
            sizes = np.sqrt(np.square(error).mean(others))
            yield from _slices(error.shape, axis, sizes > max(sizes.max() / 8, ROUNDING))


def _regions_by_sign(tensors: _Tensors) -> Iterator[tuple[str, Mask]]:
    exact = tensors.exact
    for name, region in (("negative", exact < 0), ("positive", exact > 0), ("zero", exact == 0)):
        if min(np.count_nonzero(region), np.count_nonzero(exact * ~region)) >= _VALUES_PER_PARAMETER:
            yield f"where the right value is {name}", region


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


# What is said where no formula applies.


def _non_finite(observed: Array, exact: Array) -> str:
    kinds = {
        "NaN": np.isnan(observed) & ~np.isnan(exact),
        "+inf": np.isposinf(observed) & ~np.isposinf(exact),
        "-inf": np.isneginf(observed) & ~np.isneginf(exact),
        "a finite value for NaN": np.isfinite(observed) & np.isnan(exact),
        "a finite value for an infinity": np.isfinite(observed) & np.isinf(exact),
    }
    return " and ".join(f"{name}{_extent(np.atleast_1d(found))}" for name, found in kinds.items() if found.any())


def _extent(found: Mask) -> str:
    if found.all():
        return " in every element" if found.size > 1 else ""
    text = f" in {np.count_nonzero(found)} of {found.size} elements"
    places = (name for name, region in _regions(found) if (region == found).all())
    return f"{text} ({place})" if np.count_nonzero(found) > 1 and (place := next(places, "")) else text


def _other_shape(observed: Array, exact: Array, tolerance: Array) -> str:
    def agree(values: Array) -> bool:
        return bool((np.abs(values - exact) <= tolerance).all())

    if observed.size != exact.size:
        return ""
    if agree(observed.reshape(exact.shape)):
        return "the right values in another shape"
    orders = itertools.permutations(range(observed.ndim)) if observed.ndim <= 5 else ()
    moved = (observed.transpose(order) for order in orders)
    return "transposed" if any(values.shape == exact.shape and agree(values) for values in moved) else ""


def _size(tensors: _Tensors) -> str:
    error = rms(tensors.observed - tensors.exact)
    size = rms(tensors.exact)
    if not size:
        return f"values of up to {np.abs(tensors.observed).max():.2g} in size, where zeros are right"
    share = error / size
    shown = f"{100 * share:.2g}%" if 0.001 <= share < 0.995 else f"{share:.3g}" if share > 0.5 else f"{share:.1e}"
    return f"a relative error of {shown} (root mean square)"


def _show_factor(factor: float) -> str:
    """Format a factor with three digits, or as many more as it takes to show how far it is from 1."""
    for digits in range(3, 18):
        text = f"{factor:#.{digits}g}".removesuffix(".")
        if abs(float(text) - factor) <= abs(factor - 1) / 20:
            break
    return text
