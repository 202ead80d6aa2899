"""The ways in which convolutions, pools and resizing are known or likely to go wrong."""

import math
from typing import ClassVar

import numpy as np

from layerproof.catalogue.dtypes import LARGEST, Array
from layerproof.catalogue.tensors import Shape
from layerproof.reference.array import Noisy
from layerproof.reference.faults import fault, wrong_option
from layerproof.reference.layer import Call, Outputs
from layerproof.reference.layers.conv import Conv, Convolving, ConvTranspose
from layerproof.reference.layers.pool import AvgPool, GlobalMaxPool, MaxPool
from layerproof.reference.layers.resize import Resize
from layerproof.reference.layers.windows import Slide, Spatial, Table, Windowed
from layerproof.reference.operations import peak

_PAD_FIRST = "Pad in a step of its own, and give the layer no padding."


def _mirrored(slide: Slide) -> Slide:
    return slide._replace(before=slide.after, after=slide.before)


@fault("padding_on_wrong_side", of=(Conv, ConvTranspose, MaxPool, AvgPool), workaround=_PAD_FIRST)
class PaddingOnWrongSide(Windowed):
    """Uneven padding is put the other way round."""

    def slides(self, shape: Shape) -> list[Slide]:
        return [_mirrored(slide) for slide in super().slides(shape)]

    def count(self, slide: Slide) -> int:
        return super().count(_mirrored(slide))


@fault("padding_repeats_edge", of=(Conv, AvgPool), workaround=_PAD_FIRST)
class PaddingRepeatsEdge(Windowed):
    """The padding repeats the edge's value, and counts like any other."""

    def positions(self, slide: Slide) -> Table:
        return np.clip(slide.reach(self.count(slide)), 0, slide.size - 1)

    def counted(self, slide: Slide) -> Array:
        return np.full(self.count(slide), float(slide.taps))


@fault("dilation_ignored", of=(Conv, MaxPool))
class DilationIgnored(Windowed):
    """The taps of a window stand side by side, whatever the dilation."""

    def positions(self, slide: Slide) -> Table:
        return slide.inside(slide._replace(dilation=1).reach(self.count(slide)))


@fault("dilation_ignored", of=(Conv, ConvTranspose))
class DilationIgnoredBySame(Convolving):
    """The taps of a window stand side by side, whatever the dilation."""

    def bare_slides(self, shape: Shape) -> list[Slide]:
        """Only under `same` does the output keep its shape."""
        slides = super().bare_slides(shape)
        return [slide._replace(dilation=1) for slide in slides] if isinstance(self.padding, str) else slides


@fault("kernel_flipped", of=(Conv, ConvTranspose), workaround="Reverse the kernel along its spatial axes.")
class KernelFlipped(Convolving):
    """The kernel is reversed along its spatial axes."""

    def by_group(self, kernel: Noisy, groups: int) -> Noisy:
        return super().by_group(kernel[::-1], groups)


@fault("groups_interleaved")
class GroupsInterleaved(Conv):
    """The filters are dealt out to the groups in turn, instead of in blocks."""

    def by_group(self, kernel: Noisy, groups: int) -> Noisy:
        return kernel.reshape([*kernel.shape[:2], -1, groups]).transpose([3, 1, 0, 2])


def _unclamped_total(slide: Slide) -> int:
    return (math.ceil(slide.size / slide.stride) - 1) * slide.stride + slide.span - slide.size


@fault("negative_padding", of=(Conv, AvgPool, MaxPool))
class NegativePadding(Windowed):
    """Where the stride is longer than the kernel, `same` padding comes out negative and the input is cropped."""

    def same_total(self, slide: Slide) -> int:
        return _unclamped_total(slide)


@fault("negative_padding")
class NegativePaddingTruncated(Conv):
    """Where the stride is longer than the kernel, `same` padding comes out negative and the input is cropped."""

    def same_total(self, slide: Slide) -> int:
        """C's division halves an odd negative number towards zero."""
        total = _unclamped_total(slide)
        return total + total % 2 if total < 0 else total


@fault("padding_wins_maximum", workaround="Pad with minus infinity in a step of its own.")
class PaddingWinsMaximum(MaxPool):
    """The padding is zeros, which win over negative values."""

    def forward(self, x: Noisy, call: Call) -> Noisy:
        return self.unflat(peak(self.windows(x)), x.shape)


@fault("maxima_forgotten_in_eval", of=(MaxPool, GlobalMaxPool), workaround="Run this layer in training mode.")
class MaximaForgottenInEval(Spatial):
    """Eval does not record where the maxima were, so no gradient reaches the input."""

    def forward(self, x: Noisy, call: Call) -> Outputs:
        return super().forward(x if call.training else x.detached(), call)


@fault("maximum_starts_finite")
class MaximumStartsFinite(MaxPool):
    """The search for a maximum starts from the lowest finite number, which wins over minus infinity."""

    def forward(self, x: Noisy, call: Call) -> Noisy:
        y = super().forward(x, call)
        return y.where(y.exact != -np.inf, y.held(-LARGEST["float32"]))


@fault("overhang_counted")
class OverhangCounted(AvgPool):
    """The average divides by the whole window, also where that overhangs the padding."""

    def counted(self, slide: Slide) -> Array:
        return np.full(self.count(slide), float(slide.taps)) if self.count_padding else super().counted(slide)


@fault("padding_counted_in_backward", workaround="Use no padding, or count it in both passes.")
class PaddingCountedInBackward(AvgPool):
    """The backward pass divides by the whole window, although the forward pass left the padding out."""

    def forward(self, x: Noisy, call: Call) -> Noisy:
        windows = self.windows(x)
        return super().forward(x, call).with_gradient_of(self.unflat(windows.mean(-1), x.shape))


@fault("other_coordinates_in_backward")
class OtherCoordinatesInBackward(Resize):
    """The backward pass places the outputs at i * in / out, whatever the forward pass did."""

    def resample(self, x: Noisy, new: int) -> Noisy:
        asymmetric = Resize.resample(self.model_copy(update={"coordinates": "asymmetric"}), x, new)
        return super().resample(x, new).with_gradient_of(asymmetric)


wrong_option("padding_counted", "the average counts the padding", [AvgPool], count_padding=True)
wrong_option("padding_not_counted", "the average leaves the padding out", [AvgPool], count_padding=False)


for _coordinates in ("half_pixel", "align_corners", "asymmetric"):

    @fault("other_coordinates")
    class OtherCoordinates(Resize):
        """Outputs are placed by another rule for coordinates than the one asked for."""

        used: ClassVar = _coordinates

        def resample(self, x: Noisy, new: int) -> Noisy:
            return Resize.resample(self.model_copy(update={"coordinates": self.used}), x, new)
