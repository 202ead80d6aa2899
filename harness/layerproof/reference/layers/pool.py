"""Pooling, over windows or over all positions."""

import functools
import math
from typing import Annotated, Any, ClassVar

import numpy as np

from layerproof.catalogue.dtypes import Array
from layerproof.catalogue.tensors import Shape
from layerproof.documents.records import Invalid, about
from layerproof.reference.array import Noisy
from layerproof.reference.layer import Call
from layerproof.reference.layers.windows import Sizes, Slide, Spatial, Windowed
from layerproof.reference.operations import peak


class Pooling(Windowed):
    window: Annotated[Sizes, about("The window's size, for all axes or for each")]
    stride: Annotated[Sizes | None, about("The distance between windows; `window` if left out")] = None
    ceil: Annotated[bool, about("Keep a last window that overhangs, unless it would start after the input")] = False

    def bare_slides(self, shape: Shape) -> list[Slide]:
        window, dilation = self.for_each_axis("window", shape), self.for_each_axis("dilation", shape)
        stride = self.for_each_axis("stride", shape, self.stride or self.window)
        return [Slide(*row) for row in zip(self.spatial(shape), window, stride, dilation, strict=True)]

    def count(self, slide: Slide) -> int:
        if not self.ceil:
            return super().count(slide)
        count = math.ceil((slide.size + slide.before + slide.after - slide.span) / slide.stride) + 1
        return count - ((count - 1) * slide.stride >= slide.size + slide.before)

    def output_shape(self, shape: Shape) -> Shape:
        if self.ceil and isinstance(self.padding, str):
            raise Invalid("`same` sets the output's size", "Remove `ceil`.", "ceil")
        counts = self.counts(shape)
        if any((self.positions(slide) < 0).all(axis=1).any() for slide in self.slides(shape)):
            raise Invalid("a window would hold nothing but padding", "Use less padding.", "padding")
        return self.shaped(shape[0], shape[self.axis], counts)

    def resolved(self, shape: Shape) -> dict[str, Any]:
        return {**super().resolved(shape), "window": self.for_each_axis("window", shape)}


class MaxPool(Pooling):
    """The largest value of each window. Padding never wins."""

    kind: ClassVar = "max_pool"

    def forward(self, x: Noisy, call: Call) -> Noisy:
        ties = call.convention("tied_maximum", layer=self.kind, rank=x.ndim)
        return self.unflat(peak(self.windows(x, -math.inf), ties), x.shape)


class AvgPool(Pooling):
    """The mean of each window."""

    kind: ClassVar = "avg_pool"

    count_padding: Annotated[bool, about("Padding counts as zeros. What overhangs under `ceil` never does")] = False

    def counted(self, slide: Slide) -> Array:
        reach = slide.reach(self.count(slide))
        low, high = (-slide.before, slide.size + slide.after) if self.count_padding else (0, slide.size)
        return np.asarray(((reach >= low) & (reach < high)).sum(axis=1), np.float64)

    def forward(self, x: Noisy, call: Call) -> Noisy:
        divisors = functools.reduce(np.multiply.outer, map(self.counted, self.slides(x.shape))).reshape(-1, 1)
        return self.unflat(self.windows(x).sum(-1) / divisors, x.shape)


class _Global(Spatial):
    def output_shape(self, shape: Shape) -> Shape:
        self.spatial(shape)
        return shape[0], shape[self.axis]


class GlobalMaxPool(_Global):
    """The largest value of each channel. The output is [batch, channels]."""

    kind: ClassVar = "global_max_pool"

    def forward(self, x: Noisy, call: Call) -> Noisy:
        return peak(self.flat(x), call.convention("tied_maximum", layer=self.kind, rank=x.ndim))


class GlobalAvgPool(_Global):
    """The mean of each channel. The output is [batch, channels]."""

    kind: ClassVar = "global_avg_pool"

    def forward(self, x: Noisy, call: Call) -> Noisy:
        return self.flat(x).mean(-1).reshape(self.output_shape(x.shape))
