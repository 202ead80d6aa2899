"""Which of the source's tensors each of the port's stands for, in which layout, and whether they agree."""

import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from layerproof.catalogue.tensors import Shape
from layerproof.port import kinds
from layerproof.port.recording import LayerInfo, RecordedTensor, Recording
from layerproof.port.tolerance import NO_MATCH, RelativeError, Tolerance, Values, is_continuous, relative_error

_MOST_AXES = 5  # beyond this rank, only the channels are tried in other places
_MOST_PADDING = 64
_MOST_FULL_COMPARISONS = 9  # of one tensor, since a sparse one passes every sample
_MODES = ("reflect", "edge", "wrap", "symmetric")


@dataclass(frozen=True)
class TensorLayout:
    """How a source's tensor becomes the port's: split into axes, transpose, reshape and pad, each if it is given."""

    order: tuple[int, ...] = ()
    split: Shape | None = None
    shape: Shape | None = None
    pads: tuple[tuple[int, int], ...] = ()
    fill: float | str = 0.0  # a number, or a mode of `numpy.pad`
    cropped: bool = False  # it is the source's tensor that has the padding
    # Of a recurrent layer, one side may give every step and the other only the last.
    time: int | None = None  # the axis of the steps
    steps: int = 0  # their number in the port's tensor; 0 if it is the source's that has them

    @property
    def moves(self) -> bool:
        return self.order != tuple(range(len(self.order)))

    def transposed(self, values: Values) -> Values:
        values = values if self.split is None else values.reshape(self.split)
        return values.transpose(self.order) if self.order else values

    def __call__(self, values: Values) -> Values:
        if self.time is not None:
            return np.stack([values] * self.steps, self.time) if self.steps else values.take(-1, self.time)
        values = self.transposed(values)
        values = values if self.shape is None else values.reshape(self.shape)
        if not self.pads:
            return values
        return _inner(values, self.pads) if self.cropped else _padded(values, self.pads, self.fill)

    def shared(self, values: Values) -> Values:
        """Return the part of a tensor in the port's layout that the source has too."""
        return values.take(-1, self.time) if self.steps and self.time is not None and values.ndim == 3 else values

    def unpadded(self) -> "TensorLayout":
        return self if self.cropped else replace(self, pads=())

    def interior(self, shape: Shape) -> Values | None:
        """Return where padding plays no part in the gradient of a port's tensor. None means everywhere."""
        if not self.pads:
            return None
        margins = []
        for pair in self.pads:
            margin = 0 if self.cropped else max(pair)
            if isinstance(self.fill, str) and any(pair):  # the padding is a copy of the elements next to it
                margin += max(pair) + 1
            margins.append((margin, margin))
        inside = np.zeros(shape, bool)
        _inner(inside, margins)[...] = True
        return inside


def _inner(values: Values, pads: Sequence[tuple[int, int]]) -> Values:
    return values[
        tuple(slice(before, max(size - after, 0)) for size, (before, after) in zip(values.shape, pads, strict=True))
    ]


def _padded(values: Values, pads: Sequence[tuple[int, int]], fill: float | str) -> Values:
    if isinstance(fill, str):
        return np.pad(values, pads, fill)  # type: ignore[call-overload,no-any-return]
    return np.pad(values, pads, constant_values=fill)


def moved_axis(rank: int, source: int, destination: int) -> tuple[int, ...]:
    order = [axis for axis in range(rank) if axis != source % rank]
    order.insert(destination % rank, source % rank)
    return tuple(order)


def channel_moves(rank: int) -> list[tuple[int, ...]]:
    return [moved_axis(rank, 1, -1), moved_axis(rank, -1, 1)] if rank > 2 else []


def channel_axis(layers: Sequence[LayerInfo]) -> int | None:
    """Return the axis on which a model's first convolution or pooling has its channels."""
    axes = (layer.options.get("axis") for layer in layers if layer.kind in kinds.WINDOWED | kinds.POOLS)
    return next((axis for axis in axes if isinstance(axis, int)), None)


def declared_layout(source: LayerInfo, port: LayerInfo, rank: int, shape: Shape) -> TensorLayout | None:
    """Return the layout that the layers' options call for, given the source's rank and the port's shape."""
    for option in ("axis", "batch_axis"):
        source_axis, port_axis = source.options.get(option), port.options.get(option)
        if isinstance(source_axis, int) and isinstance(port_axis, int) and rank:
            return (
                TensorLayout(moved_axis(rank, source_axis, port_axis))
                if rank == len(shape)
                else TensorLayout(shape=shape)
            )
    return None


def _orders(rank: int) -> Iterable[tuple[int, ...]]:
    every = itertools.permutations(range(rank)) if rank <= _MOST_AXES else ()
    return dict.fromkeys([tuple(range(rank)), *channel_moves(rank), *every])


def _candidates(
    source: Shape, port: Shape, hints: Sequence[TensorLayout], splits: Sequence[Shape]
) -> Iterator[TensorLayout]:
    """Yield layouts that give the port's shape, the likeliest first. The source may have flattened one of `splits`."""
    if math.prod(source) != math.prod(port):
        return
    dummy = np.broadcast_to(np.False_, source)
    for hint in (hint for hint in hints if hint.time is None):
        applies = len(hint.order) in (0, len(hint.split or source)) and math.prod(hint.split or source) == dummy.size
        if applies and (hint.transposed(dummy).shape if hint.shape is None else hint.shape) == port:
            yield hint
    long = [size for size in port if size != 1]
    orders = sorted(_orders(len(source)), key=lambda order: [source[a] for a in order if source[a] != 1] != long)
    for order in orders:
        yield TensorLayout(order, shape=None if tuple(source[axis] for axis in order) == port else port)
    for split in splits:
        if len(split) > len(source) and math.prod(split) == dummy.size:
            yield from (TensorLayout(order, split, port) for order in _orders(len(split)))


def _last_steps(source: Shape, port: Shape) -> list[TensorLayout]:
    """Return the layouts in which one side has every step of a recurrent layer, and the other only the last."""
    long, short = sorted((source, port), key=len, reverse=True)
    axes = [axis for axis in (1, 0) if len(long) == 3 and long[:axis] + long[axis + 1 :] == short and long[axis]]
    return [TensorLayout(time=axis, steps=port[axis] if len(port) == 3 else 0) for axis in axes]


def sample_positions(size: int, count: int = 96) -> Values:
    """Return `count` flat positions in a tensor of `size` elements, the same ones each time."""
    return np.arange(size) if size <= count else np.random.default_rng(0).integers(size, size=count)


def elements_at(values: Values, positions: Values) -> Values:
    """Return the elements at these positions in row-major order, without copying a transposed array."""
    values = np.atleast_1d(values)
    return values[np.unravel_index(positions, values.shape)]


def _padding_between(source: Values, port: Values, hints: Sequence[TensorLayout]) -> TensorLayout | None:
    """Return the layout in which one tensor has the other's shape plus a border of padding, if there is one."""
    if source.ndim != port.ndim or source.ndim < 3:
        return None
    orders = [hint.order for hint in hints if len(hint.order) == source.ndim and hint.split is None]
    for order in dict.fromkeys([*orders, tuple(range(source.ndim)), *channel_moves(source.ndim)]):
        moved = source.transpose(order)
        extra = [after - before for before, after in zip(moved.shape, port.shape, strict=True)]
        plausible = extra[0] == 0 and 0 < max(map(abs, extra)) <= _MOST_PADDING and 0 in extra[1:]
        if plausible and (min(extra) == 0 or max(extra) == 0) and source.size and port.size:
            larger, smaller = (moved, port) if min(extra) < 0 else (port, moved)
            if found := _border(larger, smaller, [abs(amount) for amount in extra]):
                return TensorLayout(order, pads=found[0], fill=found[1], cropped=min(extra) < 0)
    return None


def _border(
    larger: Values, smaller: Values, extra: list[int]
) -> tuple[tuple[tuple[int, int], ...], float | str] | None:
    """Return the padding of each axis and its fill, if `larger` has a border that is `extra` elements wide."""
    plain = tuple(axis for axis, amount in enumerate(extra) if not amount)
    with np.errstate(all="ignore"):
        outer, inner = (values.mean(plain, np.float64, keepdims=True) for values in (larger, smaller))
        found = []
        for offsets in itertools.islice(itertools.product(*(range(amount + 1) for amount in extra)), 5000):
            pads = tuple((before, amount - before) for before, amount in zip(offsets, extra, strict=True))
            core, corner = _inner(outer, pads), tuple(0 if before else -1 for before, _ in pads)
            for fill in (float(outer[corner]), *_MODES):
                if np.array_equal(_padded(core, pads, fill), outer):
                    value = fill if isinstance(fill, str) else float(larger[corner])
                    found.append((float(np.nan_to_num(np.abs(core - inner).sum(), nan=np.inf)), pads, value))
                    break
    return min(found, key=lambda entry: entry[0])[1:] if found else None


@dataclass(frozen=True)
class Match:
    """One of the port's tensors, compared with the source's that it stands for."""

    port: int  # its position among a call's tensors
    source: int  # the same in the source
    tensor: int  # in the recording
    layout: TensorLayout | None  # None where the shapes cannot be reconciled
    tolerance: Tolerance
    error: RelativeError = NO_MATCH
    agrees: bool = False

    def judged(self, values: Values, recording: Recording, least_typical: float = 0.0) -> "Match":
        """Return the match with the error and the verdict for these values of the port's."""
        if self.layout is None:
            return self
        actual = self.layout.shared(values)
        expected = self.layout.shared(self.layout(recording.load(self.tensor)))
        typical = max(recording.info(self.tensor).typical, least_typical)
        agrees = self.tolerance.admits(actual, expected, typical)
        return replace(self, error=relative_error(actual, expected, typical), agrees=agrees)

    def describe_error(self) -> str:
        error = f"{self.error.rms:.1e} (at worst {self.error.peak:.1e})"
        return f"off by {error}, where rounding allows {self.tolerance.rms:.1e} ({self.tolerance.peak:.1e})"


@dataclass(frozen=True)
class Matcher:
    """Matches the inputs or the outputs of a port's call with the source's."""

    recording: Recording
    expected: Sequence[RecordedTensor]
    tolerance: Callable[[RecordedTensor], Tolerance]
    hints: Sequence[TensorLayout] = ()  # the layouts to try first
    splits: Sequence[Shape] = ()  # shapes that the source may have flattened
    padding: bool = False  # one side's first input may be padded
    recurrent: bool = False
    typical: float = 0.0  # the least magnitude that errors are measured against

    def inputs(self, arrays: Sequence[Values]) -> list[Match]:
        """Match inputs by value, and else by position. A further mask or index that equals none is left out."""
        matches = self._by_value(arrays)
        for position, values in enumerate(arrays):
            if position in matches or not (position == 0 or is_continuous(values)):
                continue
            twin = next((match for other, match in matches.items() if np.array_equal(arrays[other], values)), None)
            if twin is not None:
                matches[position] = replace(twin, port=position)
            elif match := self._by_position(position, values, matches, only_continuous=position > 0):
                matches[position] = match
        if not matches and arrays and self.expected:
            return [self._shape_mismatch()]
        return [matches[position] for position in sorted(matches)]

    def outputs(self, arrays: Sequence[Values]) -> list[Match]:
        """Match outputs by value, and else by position. Frameworks return different extras, which are left out."""
        matches = self._by_value(arrays)
        for position, values in enumerate(arrays):
            if position not in matches and (match := self._by_position(position, values, matches)):
                matches[position] = match
        if not matches and arrays and self.expected:
            shape = self.recording.info(self.expected[0].tensor).shape
            layouts = _last_steps(shape, arrays[0].shape) if self.recurrent else []
            tried = [self._compare(0, arrays[0], 0, layout) for layout in layouts]
            return [min(tried, key=lambda match: match.error.rms, default=self._shape_mismatch())]
        return [matches[position] for position in sorted(matches)]

    def _compare(self, position: int, values: Values, source: int, layout: TensorLayout) -> Match:
        match = Match(position, source, self.expected[source].tensor, layout, self._tolerance(source))
        return match.judged(values, self.recording, self.typical)

    def _shape_mismatch(self) -> Match:
        return Match(0, 0, self.expected[0].tensor, None, self.tolerance(self.expected[0]))

    def _tolerance(self, source: int) -> Tolerance:
        """Return the tolerance, which is zero for integers and booleans."""
        recorded = self.expected[source]
        inexact = np.dtype(self.recording.info(recorded.tensor).dtype).kind in "fc"
        return self.tolerance(recorded) if inexact else Tolerance()

    def _sources(self, position: int) -> list[int]:
        """Return the positions of the source's tensors, with this one first."""
        return sorted(range(len(self.expected)), key=lambda other: other != position)

    def _by_value(self, arrays: Sequence[Values]) -> dict[int, Match]:
        matches = {}
        for position, values in enumerate(arrays):
            for source in self._sources(position):
                if match := self._find_layout(position, values, source):
                    matches[position] = match
                    break
        return matches

    def _find_layout(self, position: int, values: Values, source: int) -> Match | None:
        tensor = self.expected[source].tensor
        info = self.recording.info(tensor)
        if info.size != values.size:
            if not (self.padding and position == source == 0):
                return None
            layout = _padding_between(self.recording.load(tensor), values, self.hints)
            return self._compare(position, values, source, layout) if layout else None
        expected = self.recording.load(tensor)
        tolerance = self._tolerance(source)
        typical = max(info.typical, self.typical)
        positions = sample_positions(values.size)
        sample = elements_at(values, positions)
        likely = (
            layout
            for layout in _candidates(info.shape, values.shape, self.hints, self.splits)
            if tolerance.admits_sample(sample, elements_at(layout.transposed(expected), positions), typical)
        )
        for layout in itertools.islice(likely, _MOST_FULL_COMPARISONS):
            if (match := self._compare(position, values, source, layout)).agrees:
                return match
        return None

    def _by_position(
        self, position: int, values: Values, matches: dict[int, Match], *, only_continuous: bool = False
    ) -> Match | None:
        taken = {match.tensor for match in matches.values()}
        for source in self._sources(position):
            tensor = self.expected[source].tensor
            info = self.recording.info(tensor)
            if tensor in taken or info.size != values.size:
                continue
            if not only_continuous or is_continuous(self.recording.load(tensor)):
                layout = next(_candidates(info.shape, values.shape, self.hints, ()))
                return self._compare(position, values, source, layout)
        return None
