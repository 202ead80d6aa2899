"""Which of the source's tensors each of the port's stands for, in which layout, and whether they agree."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from layerproof.catalogue.tensors import Shape
from layerproof.port.layouts import Layout, candidates, last_steps, padding_between, picked, sample_of
from layerproof.port.noise import MISFIT, Band, Error, Values, continuous, measure
from layerproof.port.recording import Recording
from layerproof.port.records import Point


@dataclass(frozen=True)
class Match:
    port: int  # positions among a call's tensors
    source: int
    tensor: int
    layout: Layout | None  # None where the shapes cannot be reconciled
    error: Error
    band: Band

    @property
    def agrees(self) -> bool:
        return self.band.admits(self.error)


@dataclass(frozen=True)
class Matcher:
    recording: Recording
    points: Sequence[Point]
    band: Callable[[Point], Band]
    hints: Sequence[Layout] = ()
    splits: Sequence[Shape] = ()
    padding: bool = False
    recurrent: bool = False
    typical: float = 0.0  # the least size that errors are measured against

    def inputs(self, arrays: Sequence[Values]) -> list[Match]:
        """An input that equals none of the source's is taken by position, unless it is a further mask or index."""
        found = self._by_value(arrays)
        for position, values in enumerate(arrays):
            if position in found or not (position == 0 or continuous(values)):
                continue
            twin = next((match for other, match in found.items() if np.array_equal(arrays[other], values)), None)
            if twin is not None:
                found[position] = replace(twin, port=position)
            elif match := self._by_position(position, values, found, strict=position > 0):
                found[position] = match
        if not found and arrays and self.points:
            found[0] = self._misfit()
        return [found[position] for position in sorted(found)]

    def outputs(self, arrays: Sequence[Values]) -> list[Match]:
        """An output that has no counterpart of its size is left out, as frameworks return different extras."""
        found = self._by_value(arrays)
        for position, values in enumerate(arrays):
            if position not in found and (match := self._by_position(position, values, found, strict=False)):
                found[position] = match
        if not found and arrays and self.points:
            expected = self.recording.load(self.points[0].tensor)
            layouts = last_steps(expected.shape, arrays[0].shape) if self.recurrent else []
            tried = [self._judged(0, arrays[0], 0, layout, expected) for layout in layouts]
            found[0] = min(tried, key=lambda match: match.error.rms, default=self._misfit())
        return [found[position] for position in sorted(found)]

    def _misfit(self) -> Match:
        return Match(0, 0, self.points[0].tensor, None, MISFIT, self.band(self.points[0]))

    def _band(self, point: Point) -> Band:
        return self.band(point) if self.recording.index.tensors[point.tensor].dtype[0] in "fc" else Band()

    def _judged(self, position: int, values: Values, source: int, layout: Layout, expected: Values) -> Match:
        point = self.points[source]
        typical = max(self.recording.index.tensors[point.tensor].typical, self.typical)
        error = measure(layout.shared(values), layout.shared(layout(expected)), typical)
        return Match(position, source, point.tensor, layout, error, self._band(point))

    def _by_value(self, arrays: Sequence[Values]) -> dict[int, Match]:
        found: dict[int, Match] = {}
        for position, values in enumerate(arrays):
            for source in sorted(range(len(self.points)), key=lambda other: other != position):
                if match := self._equal(position, values, source):
                    found[position] = match
                    break
        return found

    def _equal(self, position: int, values: Values, source: int) -> Match | None:
        point = self.points[source]
        stored, band = self.recording.index.tensors[point.tensor], self._band(point)
        if stored.size != values.size and not (self.padding and position == source == 0):
            return None
        expected = self.recording.load(point.tensor)
        if stored.size != values.size:
            layout = padding_between(expected, values, self.hints)
            return self._judged(position, values, source, layout, expected) if layout else None
        positions, tried = sample_of(values.size), 0
        seen, typical = picked(values, positions), max(stored.typical, self.typical)
        for layout in candidates(stored.shape, values.shape, self.hints, self.splits):
            if measure(seen, picked(layout.transposed(expected), positions), typical).peak <= band.peak:
                if (match := self._judged(position, values, source, layout, expected)).agrees:
                    return match
                if (tried := tried + 1) > 8:  # a sparse tensor passes every sample
                    break
        return None

    def _by_position(self, position: int, values: Values, found: dict[int, Match], *, strict: bool) -> Match | None:
        taken = {match.tensor for match in found.values()}
        for source in sorted(range(len(self.points)), key=lambda other: other != position):
            tensor = self.points[source].tensor
            stored = self.recording.index.tensors[tensor]
            if tensor in taken or stored.size != values.size:
                continue
            expected = self.recording.load(tensor)
            if not strict or continuous(expected):
                layout = next(candidates(stored.shape, values.shape, self.hints, ()))
                return self._judged(position, values, source, layout, expected)
        return None
