"""The sizes at which a kernel is tried. Cost is counted in elements, so every machine makes the same choice."""

import inspect
import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from numbers import Integral
from typing import Any

from layerproof.documents.records import suggest
from layerproof.errors import LayerproofError

Point = Mapping[str, int]  # a value for each named size

# Primes, and the neighbors of the usual block sizes.
_ESSENTIAL = (1, 2, 3, 17, 33, 129, 257, 1025, 4099)
_IF_CHEAP = (31, 63, 64, 65, 127, 255, 513, 1023, 1024)
_REACH = 65  # times the typical size, and so at least 129. Beyond it, only what costs little is tried
_LARGEST_BEYOND_REACH = 1025
# Elements of the largest tensor, be it an input or one that the reference computes.
_SMALL = 2**12  # other sizes are reduced to this while one is varied
_CHEAP = 2**13
_MODEST = 2**15
_AFFORDABLE = 300_000  # or twice that of the typical sizes
_ODD_STEPS = 8


def typical_sizes(function: Callable[..., Any]) -> dict[str, int]:
    """Return the parameters whose defaults are positive integers."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except ValueError:  # a built-in function has no signature
        return {}
    return {one.name: one.default for one in parameters if type(one.default) is int and one.default > 0}


def describe(point: Point) -> str:
    return ", ".join(f"{name}={value}" for name, value in point.items())


class Sizes:
    """The named sizes of one check.

    Args:
        typical: The default of each.
        declared: The user's `sizes`: for some of the names, the only value or values to try.
        measure: Returns the elements of the largest tensor at a point, or None if the reference refuses it.
    """

    def __init__(self, typical: Point, declared: Any, measure: Callable[[Point], int | None]) -> None:
        self._declared = _read_declared(declared, typical)
        self.typical = {name: self._nearest(name, value) for name, value in typical.items()}
        self._measure = cache(lambda values: measure(dict(zip(typical, values, strict=True))))
        self._step = cache(self._find_step)

    def elements(self, point: Point) -> int | None:
        return self._measure(tuple(point[name] for name in self.typical))

    def is_affordable(self, point: Point) -> bool:
        """Return whether the reference takes these sizes, and at a modest cost."""
        return (elements := self.elements(point)) is not None and elements <= _AFFORDABLE

    def values(self, name: str) -> list[int]:
        """Return the values to try for one size, in rising order."""
        if name in self._declared:
            return self._declared[name]
        typical = self.typical[name]
        values = {self._allowed(name, value) for value in _IF_CHEAP}
        values |= {*self._essential(name), typical - (self._step(name) or 1)}
        return sorted(values - {0})

    def sweep(self) -> Iterator[tuple[str, Point]]:
        """Yield each size's name with each of its points. The other sizes shrink as it grows."""
        limit = max(_AFFORDABLE, 2 * (self.elements(self.typical) or 0))
        for name, typical in self.typical.items():
            others: Point = self.typical
            for value in self.values(name):
                point: Point = {**others, name: value}
                if self.elements(point) is None and value <= max(257, 2 * typical + 1):
                    point = {**self.typical, name: value}  # it may be bounded by a size that was reduced
                if self.elements(point) is None:
                    continue
                others = self._reduced(point, name, _SMALL)
                elements = self.elements(others) or 0
                if elements > (limit if value <= _REACH * max(typical, 2) else _MODEST) and name not in self._declared:
                    break
                if elements <= _CHEAP or name in self._declared or value in self._essential(name):
                    yield name, others

    def odd(self) -> Point:
        """Return a cheap point at which the sizes differ from one another, and none fills a block."""
        longest = max(self.typical, key=self.typical.__getitem__, default=None)
        point: Point = self._reduced(self.typical, longest, _CHEAP // 2)
        if longest and longest not in self._declared:  # so that it spans several blocks
            doubled = {**point, longest: 2 * point[longest]}
            point = doubled if self.is_affordable(doubled) else point
        point = self._reduced(point, None, 2 * _MODEST)
        for name in self.typical:
            if name in self._declared or not (step := self._step(name)):
                continue
            others = [value for other, value in point.items() if other != name]
            values = range(point[name], point[name] + _ODD_STEPS * step, step)
            points = ({**point, name: value} for value in values if value // step % 2 and value not in (1, *others))
            point = next((one for one in points if self.elements(one) is not None), point)
        return point

    def smallest(self, point: Point, first: str | None, fails: Callable[[Point], bool]) -> Point:
        """Shrink a failing point one size at a time, beginning with `first`."""
        names = sorted(point, key=lambda name: name != first)
        while True:
            before = point
            for name in names:
                point = self._smallest_along(point, name, lambda one: self.is_affordable(one) and fails(one))
            if point == before:
                return point

    def along(self, point: Point, name: str) -> Iterator[Point]:
        """Yield the cheap points that differ from this one in one size at most."""
        for value in sorted({*self.values(name), point[name], self.typical[name]}):
            other = {**point, name: value}
            elements = self.elements(other)
            if elements is not None and elements > 2 * _CHEAP and value > point[name]:
                return
            if value == point[name] or self.is_affordable(other):
                yield other

    def _smallest_along(self, point: Point, name: str, fails: Callable[[Point], bool]) -> Point:
        low, high = 0, point[name]
        for value in itertools.takewhile(lambda value: value < point[name], self.values(name)):
            if fails({**point, name: value}):
                high = value
                break
            low = value
        step = 0 if name in self._declared else self._step(name)
        while step and high - low > step:
            middle = (low + high) // (2 * step) * step
            if fails({**point, name: middle}):
                high = middle
            else:
                low = middle
        return {**point, name: high}

    def _essential(self, name: str) -> set[int]:
        typical = self.typical[name]
        values = [value for value in _ESSENTIAL if value <= max(_LARGEST_BEYOND_REACH, _REACH * typical)]
        if self._step(name):
            return {self._allowed(name, value) for value in (*values, typical + 1, 2 * typical + 1)}
        # It may have to divide another size. If only 1 is taken, that is by broadcasting, and the size is fixed.
        near = {typical // 2, 2 * typical} - {0, 1}
        is_fixed = all(self.elements({**self.typical, name: value}) is None for value in near)
        return {*values, *near} - ({1} if is_fixed else set())

    def _find_step(self, name: str) -> int:
        """Return the number of which the reference needs this size to be a multiple, or 0 if there is no such rule."""
        typical = self.typical[name]

        divisors = [step for step in range(1, typical + 1) if typical % step == 0]
        for sign, step in itertools.product((1, -1), divisors):  # downwards for a size that is at its limit
            values = (typical + sign * step * count for count in (1, 2, 3))
            if all(value > 0 and self.elements({**self.typical, name: value}) is not None for value in values):
                return step
        return 0

    def _allowed(self, name: str, value: int) -> int:
        """Round up to a multiple of the step."""
        return value + -value % (self._step(name) or 1)

    def _nearest(self, name: str, value: int) -> int:
        return min(self._declared.get(name, [value]), key=lambda declared: abs(declared - value))

    def _reduced(self, point: Point, kept: str | None, elements: int) -> Point:
        """Halve the sizes, the first ones first, down to this many elements. None becomes degenerate."""
        for name in (name for name in point if name != kept):
            floor = max(2, round(self.typical[name] ** 0.4))
            while (self.elements(point) or 0) > elements:
                half = point[name] // 2
                half = self._nearest(name, half) if name in self._declared else self._allowed(name, half)
                if not floor <= half < point[name] or self.elements({**point, name: half}) is None:
                    break
                point = {**point, name: half}
        return point


def _read_declared(declared: Any, typical: Point) -> dict[str, list[int]]:
    example = 'Write, for example, sizes={"rows": 8, "hidden": [64, 128]}.'
    if not isinstance(declared, Mapping | None):
        raise LayerproofError(f"this cannot be a {type(declared).__name__}", place="sizes", remedy=example)
    read = {}
    for name, given in (declared or {}).items():
        if name not in typical:
            remedy = suggest(str(name), typical) if typical else "Name sizes by the integer defaults of a function."
            raise LayerproofError(f"there is no size `{name}`", place="sizes", remedy=remedy)
        values = list(given) if isinstance(given, Iterable) else [given]
        if not values or not all(isinstance(value, Integral) and int(value) > 0 for value in values):
            raise LayerproofError(f"`{name}` needs positive integers, not {given!r}", place="sizes", remedy=example)
        read[name] = sorted(set(map(int, values)))
    return read
