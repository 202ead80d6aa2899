"""Resampling the spatial axes, one after another."""

import math
from fractions import Fraction
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, Self

import numpy as np
from pydantic import Field, model_validator

from layerproof.catalogue.tensors import Shape
from layerproof.documents.records import Finite, Invalid, about
from layerproof.reference.array import Noisy
from layerproof.reference.conventions import ConventionScope, declare_convention
from layerproof.reference.faults import fault, wrong_option
from layerproof.reference.layer import Call, OneOrMore, names, require_elements
from layerproof.reference.layers.windows import Sizes, Spatial
from layerproof.reference.operations import move_axis, take

_HALF = Fraction(1, 2)
_KEYS = -0.75  # the free parameter of Keys's cubic kernel


declare_convention(
    "scaled_placement",
    "Where do the outputs lie if a resizing factor gives a size that is not whole?",
    {
        "edge": "the outputs of a fractional size start at the input's edge",
        "centre": "the outputs of a fractional size are centred on the input, as by ONNX's `half_pixel_symmetric`",
    },
    advice="Resize by the ratio of two whole sizes.",
    scope=ConventionScope(case="resize/scales"),
)


class _Axis(NamedTuple):
    old: int
    new: int
    step: Fraction  # the distance between two outputs, in inputs
    shift: float = 0.0  # of all outputs, in inputs


class Resize(Spatial):
    """Interpolation. Beyond an edge, the edge's value goes on."""

    kind: ClassVar = "resize"
    framework_names: ClassVar = names(
        "Upsample", keras="Resizing", flax="jax.image.resize", mxnet=None, tfjs="tf.image.resizeBilinear", onnx="Resize"
    )

    size: Annotated[Sizes, about("The output's size, for all axes or for each")]
    method: Annotated[Literal["nearest", "linear", "cubic"], about("`cubic` is Keys's kernel with a = -0.75")] = (
        "linear"
    )
    coordinates: Annotated[
        Literal["half_pixel", "align_corners", "asymmetric"],
        about(
            "Output i lies at (i + 0.5) * in / out - 0.5, at i * (in - 1) / (out - 1), or at i * in / out. "
            "`nearest` rounds the first two half up, and the last down"
        ),
    ] = "half_pixel"
    scale: Annotated[
        OneOrMore[Annotated[Finite, Field(gt=0, le=2**20)]] | None,
        about(
            "The framework gets this factor in place of `size`, which must be floor(in * scale). It stands for out / in"
        ),
    ] = None
    antialias: Annotated[
        bool, about("In shrinking, widen the linear kernel by in / out. What lies beyond an edge is left out")
    ] = False

    @model_validator(mode="after")
    def _options_fit(self) -> Self:
        if self.scale and self.coordinates == "align_corners":
            raise Invalid("frameworks disagree on where the corners of a scaled axis lie", "Remove `scale`.", "scale")
        if self.antialias and (self.method, self.coordinates) != ("linear", "half_pixel"):
            raise Invalid("only `linear` with `half_pixel` is antialiased", "Remove `antialias`.", "antialias")
        return self

    def axes(self, shape: Shape) -> list[_Axis]:
        """Return the geometry of each spatial axis."""
        if self.scale:
            scaled = zip(self.spatial(shape), self.for_each_axis("scale", shape), strict=True)
            return [_Axis(old, math.floor(old * scale), 1 / Fraction(str(scale))) for old, scale in scaled]
        sized = zip(self.spatial(shape), self.for_each_axis("size", shape), strict=True)
        if self.coordinates == "align_corners":
            return [_Axis(old, new, Fraction(old - 1, max(new - 1, 1))) for old, new in sized]
        return [_Axis(old, new, Fraction(old, new)) for old, new in sized]

    def output_shape(self, shape: Shape) -> Shape:
        axes = self.axes(shape)
        sizes = [axis.new for axis in axes]
        if sizes != self.for_each_axis("size", shape):
            raise Invalid(f"`scale` gives the size {sizes}", "Make `size` the same.", "scale")
        require_elements("the resized axes", (shape[0], shape[self.axis], *map(max, sizes, self.spatial(shape))))
        for axis in axes if self.method == "nearest" else ():
            old, new, step, _ = axis
            # Repeating each input a whole number of times must be exact, however the step rounds.
            repeats = step.numerator == 1 and self.coordinates == "asymmetric"
            inexact = step.denominator & (step.denominator - 1) and not repeats
            if inexact and any(place and place.denominator == 1 for place in self.rounded_down(axis)):
                problem = f"from {old} to {new}, an output lies exactly between two inputs, where rounding would decide"
                raise Invalid(problem, "Choose another size.", "size")
        return self.shaped(shape[0], shape[self.axis], sizes)

    def resolved(self, shape: Shape) -> dict[str, Any]:
        scale = self.scale and self.for_each_axis("scale", shape)
        return {"size": self.for_each_axis("size", shape), "scale": scale}

    def facts(self, shape: Shape) -> dict[str, str]:
        return {"an axis": "shrunk"} if any(axis.new < axis.old for axis in self.axes(shape)) else {}

    def rounded_down(self, axis: _Axis) -> list[Fraction]:
        """Return the numbers whose floor is the nearest input."""
        inner, outer = (_HALF if self.coordinates == name else 0 for name in ("half_pixel", "align_corners"))
        return [(index + inner) * axis.step + outer for index in range(axis.new)]

    def forward(self, x: Noisy, call: Call) -> Noisy:
        for position, axis in enumerate(self.axes(x.shape), 2 if self.axis == 1 else 1):
            rest = axis.old - axis.new * axis.step
            interpolates = self.method != "nearest" and self.coordinates == "half_pixel"
            if rest and interpolates and call.convention("scaled_placement") == "centre":
                axis = axis._replace(shift=float(rest / 2))
            x = move_axis(self.resample(move_axis(x, position, -1), axis), -1, position)
        return x

    def resample(self, x: Noisy, axis: _Axis) -> Noisy:
        old, new, step, shift = axis
        if self.method == "nearest":
            return take(x, np.minimum([math.floor(place) for place in self.rounded_down(axis)], old - 1))
        # Frameworks round the coordinates too, so these are computed in the case's precision.
        half = 0.5 if self.coordinates == "half_pixel" else 0.0
        places = x.held(float(step)) * (np.arange(new)[:, np.newaxis] + half) - (half - shift)
        floors = np.floor(places.exact)
        reach = math.ceil(step) if self.antialias else 1 if self.method == "linear" else 2
        offsets = np.arange(1 - reach, 1 + reach)
        positions = floors + offsets
        distances: Noisy = (places - positions) * np.where(offsets > 0, -1.0, 1.0)
        if self.antialias and step > 1:
            weights = (1 - distances / float(step)).maximum(0.0).where((positions >= 0) & (positions < old), 0.0)
            weights = weights / weights.sum(-1)
        else:
            weights = self.kernel(distances)
        around = take(x, np.clip(positions, 0, old - 1).astype(np.intp))
        return (around * weights).sum(-1).reshape([*x.shape[:-1], new])

    def kernel(self, d: Noisy) -> Noisy:
        if self.method == "linear":
            return 1 - d
        near = ((_KEYS + 2) * d - (_KEYS + 3)) * d * d + 1
        far = ((_KEYS * d - 5 * _KEYS) * d + 8 * _KEYS) * d - 4 * _KEYS
        return near.where(np.array([False, True, True, False]), far)


# Faults.


@fault("other_coordinates_in_backward")
class OtherCoordinatesInBackward(Resize):
    """The backward pass places the outputs at i * in / out, whatever the forward pass did."""

    def forward(self, x: Noisy, call: Call) -> Noisy:
        asymmetric = Resize.model_construct(**{**dict(self), "coordinates": "asymmetric"})
        return super().forward(x, call).with_gradient_of(asymmetric.forward(x, call))


@fault("scale_recomputed", workaround="Choose a scale that gives a whole size.")
class ScaleRecomputed(Resize):
    """The outputs are placed by the ratio of the sizes, and not by the scale that was given."""

    def resample(self, x: Noisy, axis: _Axis) -> Noisy:
        return super().resample(x, axis._replace(step=Fraction(axis.old, axis.new)) if self.scale else axis)


@fault("same_size_copied", workaround="Give the output's size in place of a scale.")
class SameSizeCopied(Resize):
    """An axis whose size stays the same is copied, although its scale is not 1."""

    def resample(self, x: Noisy, axis: _Axis) -> Noisy:
        return x if axis.old == axis.new else super().resample(x, axis)


wrong_option("antialias_ignored", "shrinking is not antialiased", [Resize], antialias=False)
_OTHER_RULE = "outputs are placed by another rule for coordinates than the one asked for"
for _coordinates in ("half_pixel", "align_corners", "asymmetric"):
    wrong_option("other_coordinates", _OTHER_RULE, [Resize], coordinates=_coordinates)
