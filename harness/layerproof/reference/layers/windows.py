"""What convolutions and pools share: windows that slide over 1 to 3 spatial axes, and their padding."""

import math
from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray
from pydantic import PlainValidator, WithJsonSchema

from layerproof.catalogue.dtypes import Array
from layerproof.catalogue.tensors import Shape
from layerproof.documents.records import Count, Invalid, about
from layerproof.reference.array import Noisy
from layerproof.reference.faults import fault
from layerproof.reference.layer import ChannelAxis, Layer, OneOrMore, require_elements
from layerproof.reference.operations import move_axis, take

IndexTable = NDArray[np.intp]
Pads = tuple[tuple[int, int], ...]
Sizes = OneOrMore[Count]
_FARTHEST = 2**60  # positions are 64-bit integers
_SIZE = {"type": "integer", "minimum": 0}


def _padding(value: Any) -> Any:
    def amount(item: Any) -> int:
        if not str(item).isdecimal():
            remedy = "Write `same`, `same_lower`, a number, or for each axis a number or a pair [before, after]."
            raise Invalid(f"`padding` cannot be {value!r:.60}", remedy)
        return int(item)

    if value in ("same", "same_lower"):
        return value
    items = value if isinstance(value, list | tuple) and value else [0 if value == "valid" else value]
    pairs = (item if isinstance(item, list | tuple) and len(item) == 2 else (item, item) for item in items)
    return tuple((amount(before), amount(after)) for before, after in pairs)


_PER_AXIS = {"type": "array", "items": {"anyOf": [_SIZE, {"type": "array", "items": _SIZE}]}}
_PADDING_SCHEMA = WithJsonSchema({"anyOf": [{"enum": ["valid", "same", "same_lower"]}, _SIZE, _PER_AXIS]})
Padding = Annotated[Literal["same", "same_lower"] | Pads, PlainValidator(_padding), _PADDING_SCHEMA]


class Slide(NamedTuple):
    """One spatial axis."""

    size: int
    kernel_size: int
    stride: int
    dilation: int
    before: int = 0
    after: int = 0

    @property
    def span(self) -> int:
        return (self.kernel_size - 1) * self.dilation + 1

    @property
    def padding_for_same(self) -> int:
        """The total padding that gives ceil(size / stride) outputs. A long stride makes it negative."""
        return (math.ceil(self.size / self.stride) - 1) * self.stride + self.span - self.size

    def reach(self, count: int) -> IndexTable:
        """Return the input positions of `count` windows, by kernel element. Padding lies outside 0 to size."""
        return np.arange(count)[:, np.newaxis] * self.stride + np.arange(self.kernel_size) * self.dilation - self.before

    def mirrored(self) -> "Slide":
        return self._replace(before=self.after, after=self.before)

    def inside(self, positions: IndexTable) -> IndexTable:
        return np.where((positions >= 0) & (positions < self.size), positions, -1)


def flat_positions(tables: Sequence[IndexTable], sizes: Sequence[int]) -> IndexTable:
    """Join the positions of each axis, as [windows, elements], into positions in the flattened axes. -1 stays -1."""
    joined = np.zeros((1, 1), np.intp)
    for table, size in zip(tables, sizes, strict=True):
        outer, inner = joined[:, np.newaxis, :, np.newaxis], table[:, np.newaxis, :]
        joined = np.where((outer < 0) | (inner < 0), -1, outer * size + inner).reshape(len(outer) * len(inner), -1)
    return joined


class Spatial(Layer):
    axis: ChannelAxis = 1

    def spatial(self, shape: Shape) -> Shape:
        if not 3 <= len(shape) <= 5:
            remedy = "Give it a batch axis, a channel axis and 1 to 3 spatial axes."
            raise Invalid(f"this layer needs an input of rank 3 to 5, and gets {list(shape)}", remedy)
        return shape[2:] if self.axis == 1 else shape[1:-1]

    def shaped(self, batch: int, channels: int, spatial: Sequence[int]) -> Shape:
        return (batch, channels, *spatial) if self.axis == 1 else (batch, *spatial, channels)

    def for_each_axis(self, key: str, shape: Shape, values: Sequence[Any] | None = None) -> list[Any]:
        given, count = list(getattr(self, key) if values is None else values), len(self.spatial(shape))
        if len(given) not in (1, count):
            raise Invalid(f"`{key}` has {len(given)} entries for {count} spatial axes", "Give one, or one each.", key)
        return given * (count // len(given))

    def flat(self, x: Noisy) -> Noisy:
        """Reshape to [batch, channels, positions]."""
        return move_axis(x, self.axis, 1).reshape([x.shape[0], x.shape[self.axis], -1])


class Windowed(Spatial):
    size_option: ClassVar[str]  # the option that gives the window's size. A subclass also has `stride`
    default_advice: ClassVar = {"defaults/same_padding": "Pad explicitly instead of asking for `same`."}

    dilation: Annotated[Sizes, about("The distance between a window's elements")] = (1,)
    padding: Annotated[
        Padding,
        about(
            "A number, or for each axis a number or `[before, after]`. `same` gives ceil(size / stride) outputs and "
            "puts an odd element after; `same_lower` puts it before"
        ),
    ] = ((0, 0),)

    def bare_slides(self, shape: Shape) -> list[Slide]:
        """Return each spatial axis's geometry, without its padding."""
        sizes, dilations = self.for_each_axis(self.size_option, shape), self.for_each_axis("dilation", shape)
        strides = self.for_each_axis("stride", shape, vars(self)["stride"] or sizes)
        return [Slide(*row) for row in zip(self.spatial(shape), sizes, strides, dilations, strict=True)]

    def same_total(self, slide: Slide) -> int:
        return max(slide.padding_for_same, 0)

    def slides(self, shape: Shape) -> list[Slide]:
        bare = self.bare_slides(shape)
        if isinstance(self.padding, str):
            halves = [(total // 2, total - total // 2) for total in map(self.same_total, bare)]
            pads = halves if self.padding == "same" else [pair[::-1] for pair in halves]
        else:
            pads = self.for_each_axis("padding", shape)
        return [slide._replace(before=before, after=after) for slide, (before, after) in zip(bare, pads, strict=True)]

    def count(self, slide: Slide) -> int:
        return (slide.size + slide.before + slide.after - slide.span) // slide.stride + 1

    def counts(self, shape: Shape) -> list[int]:
        slides = self.slides(shape)
        if max(map(max, slides)) > _FARTHEST:
            raise Invalid("a window's size, stride, dilation or padding is too large to count", "Use a smaller one.")
        counts = [self.count(slide) for slide in slides]
        if min(counts) < 1:
            raise Invalid(f"no window fits the input of shape {list(shape)}", "Use a larger input, or other padding.")
        elements = math.prod(slide.kernel_size for slide in slides)
        require_elements("the windows", (shape[0], shape[self.axis], *counts, elements))
        return counts

    def workload(self, shape: Shape) -> tuple[int, int]:
        elements = math.prod(self.count(slide) * slide.kernel_size for slide in self.slides(shape))
        return max(math.prod(shape), shape[0] * shape[self.axis] * elements), 1

    def resolved(self, shape: Shape) -> dict[str, Any]:
        """Return one entry for each axis. `padding` is a word, and `pads` the pairs that it comes to."""
        slides = self.slides(shape)
        return {
            "stride": [slide.stride for slide in slides],
            "dilation": [slide.dilation for slide in slides],
            "padding": self.padding if isinstance(self.padding, str) else "explicit",
            "pads": [[slide.before, slide.after] for slide in slides],
            self.size_option: [slide.kernel_size for slide in slides],
        }

    def facts(self, shape: Shape) -> dict[str, str]:
        slides = self.slides(shape)
        uneven = any(slide.before != slide.after for slide in slides)
        return {
            "the padding": "uneven" if uneven else "even" if any(slide.before for slide in slides) else "absent",
            "the stride": "above 1" if any(slide.stride > 1 for slide in slides) else "1",
            "the dilation": "above 1" if any(slide.dilation > 1 for slide in slides) else "1",
        }

    def positions(self, slide: Slide) -> IndexTable:
        return slide.inside(slide.reach(self.count(slide)))

    def windows(self, x: Noisy, fill: float = 0.0) -> Noisy:
        """Gather the windows, as [batch, channels, windows, kernel elements]."""
        table = flat_positions([self.positions(slide) for slide in self.slides(x.shape)], self.spatial(x.shape))
        return take(self.flat(x), table, fill)

    def unflat(self, y: Noisy, shape: Shape) -> Noisy:
        """Reshape [batch, channels, windows] to the output for an input of this shape."""
        return move_axis(y.reshape([*y.shape[:2], *self.counts(shape)]), 1, self.axis)


# Faults that any layer with windows can have.

_PAD_FIRST = "Pad in a step of its own, and give the layer no padding."


@fault("padding_on_wrong_side", of=[Windowed], workaround=_PAD_FIRST)
class PaddingOnWrongSide(Windowed):
    """Uneven padding is put the other way round."""

    def slides(self, shape: Shape) -> list[Slide]:
        return [slide.mirrored() for slide in super().slides(shape)]

    def count(self, slide: Slide) -> int:
        return super().count(slide.mirrored())


@fault("padding_repeats_edge", of=[Windowed], workaround=_PAD_FIRST)
class PaddingRepeatsEdge(Windowed):
    """The padding repeats the edge's value, and counts like any other."""

    def positions(self, slide: Slide) -> IndexTable:
        return np.clip(slide.reach(self.count(slide)), 0, slide.size - 1)

    def counted(self, slide: Slide) -> Array:
        return np.full(self.count(slide), float(slide.kernel_size))


@fault("dilation_ignored", of=[Windowed])
class DilationIgnored(Windowed):
    """The dilation is ignored, so the kernel is applied to adjacent elements."""

    def positions(self, slide: Slide) -> IndexTable:
        return slide.inside(slide._replace(dilation=1).reach(self.count(slide)))


@fault("negative_padding", of=[Windowed])
class NegativePadding(Windowed):
    """Where the stride is longer than the kernel, `same` padding comes out negative and the input is cropped."""

    def same_total(self, slide: Slide) -> int:
        return slide.padding_for_same
