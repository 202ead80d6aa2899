"""How a tensor of the source's is laid out in the port, and finding that out."""

import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from layerproof.catalogue.tensors import Shape
from layerproof.port.noise import Values
from layerproof.port.records import Layer

_MOST_AXES = 5  # beyond this rank, only the channels are tried in other places
_MOST_PADDING = 64
_MODES = ("reflect", "edge", "wrap", "symmetric")


@dataclass(frozen=True)
class Layout:
    """Split into axes, transpose, reshape, and pad: each step if it is given."""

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
        """Of a tensor in the port's layout, the part that the source has too."""
        return values.take(-1, self.time) if self.steps and self.time is not None and values.ndim == 3 else values

    def unpadded(self) -> "Layout":
        return self if self.cropped else replace(self, pads=())

    def interior(self, shape: Shape) -> Values | None:
        """Where, in the port's tensor of this shape, padding plays no part in a gradient. None means everywhere."""
        if not self.pads:
            return None
        copied, inside = isinstance(self.fill, str), np.zeros(shape, bool)
        reach = [(0 if self.cropped else max(pair)) + copied * (max(pair) + any(pair)) for pair in self.pads]
        _inner(inside, [(amount, amount) for amount in reach])[...] = True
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


def declared(source: Layer, port: Layer, rank: int, shape: Shape) -> Layout | None:
    """What the two configurations say, for a source's tensor of this rank and a port's of this shape."""
    for option in ("axis", "batch_axis"):
        ours, theirs = source.options.get(option), port.options.get(option)
        if isinstance(ours, int) and isinstance(theirs, int) and rank:
            return Layout(moved_axis(rank, ours, theirs)) if rank == len(shape) else Layout(shape=shape)
    return None


def _orders(rank: int) -> Iterable[tuple[int, ...]]:
    every = itertools.permutations(range(rank)) if rank <= _MOST_AXES else ()
    return dict.fromkeys([tuple(range(rank)), *channel_moves(rank), *every])


def candidates(source: Shape, port: Shape, hints: Sequence[Layout], splits: Sequence[Shape]) -> Iterator[Layout]:
    """Those that give the port's shape, the likeliest first. `splits` are shapes that the source may have flattened."""
    if math.prod(source) != math.prod(port):
        return
    ghost = np.broadcast_to(np.False_, source)
    for hint in (hint for hint in hints if hint.time is None):
        applies = len(hint.order) in (0, len(hint.split or source)) and math.prod(hint.split or source) == ghost.size
        if applies and (hint.transposed(ghost).shape if hint.shape is None else hint.shape) == port:
            yield hint
    long = [size for size in port if size != 1]
    orders = sorted(_orders(len(source)), key=lambda order: [source[a] for a in order if source[a] != 1] != long)
    for order in orders:
        yield Layout(order, shape=None if tuple(source[axis] for axis in order) == port else port)
    for split in splits:
        if len(split) > len(source) and math.prod(split) == ghost.size:
            yield from (Layout(order, split, port) for order in _orders(len(split)))


def last_steps(source: Shape, port: Shape) -> list[Layout]:
    long, short = sorted((source, port), key=len, reverse=True)
    axes = [axis for axis in (1, 0) if len(long) == 3 and long[:axis] + long[axis + 1 :] == short and long[axis]]
    return [Layout(time=axis, steps=port[axis] if len(port) == 3 else 0) for axis in axes]


def sample_of(size: int, count: int = 96) -> Values:
    return np.arange(size) if size <= count else np.random.default_rng(0).integers(size, size=count)


def picked(values: Values, positions: Values) -> Values:
    """The elements at these positions in row-major order, without copying a transposed array."""
    values = np.atleast_1d(values)
    return values[np.unravel_index(positions, values.shape)]


def padding_between(source: Values, port: Values, hints: Sequence[Layout]) -> Layout | None:
    """Where one is the other's shape plus a border that holds nothing but padding."""
    if source.ndim != port.ndim or source.ndim < 3:
        return None
    orders = [hint.order for hint in hints if len(hint.order) == source.ndim and hint.split is None]
    for order in dict.fromkeys([*orders, tuple(range(source.ndim)), *channel_moves(source.ndim)]):
        moved = source.transpose(order)
        extra = [theirs - ours for ours, theirs in zip(moved.shape, port.shape, strict=True)]
        plausible = extra[0] == 0 and 0 < max(map(abs, extra)) <= _MOST_PADDING and 0 in extra[1:]
        if plausible and (min(extra) == 0 or max(extra) == 0) and source.size and port.size:
            big, small = (moved, port) if min(extra) < 0 else (port, moved)
            if found := _border(big, small, [abs(amount) for amount in extra]):
                return Layout(order, pads=found[0], fill=found[1], cropped=min(extra) < 0)
    return None


def _border(big: Values, small: Values, extra: list[int]) -> tuple[tuple[tuple[int, int], ...], float | str] | None:
    plain = tuple(axis for axis, amount in enumerate(extra) if not amount)
    with np.errstate(all="ignore"):
        outer, inner = (values.mean(plain, np.float64, keepdims=True) for values in (big, small))
        found = []
        for offsets in itertools.islice(itertools.product(*(range(amount + 1) for amount in extra)), 5000):
            pads = tuple((before, amount - before) for before, amount in zip(offsets, extra, strict=True))
            core, corner = _inner(outer, pads), tuple(0 if before else -1 for before, _ in pads)
            for fill in (float(outer[corner]), *_MODES):
                if np.array_equal(_padded(core, pads, fill), outer):
                    value = fill if isinstance(fill, str) else float(big[corner])
                    found.append((float(np.nan_to_num(np.abs(core - inner).sum(), nan=np.inf)), pads, value))
                    break
    return min(found, key=lambda entry: entry[0])[1:] if found else None
