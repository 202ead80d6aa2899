"""Resampling the spatial axes, one after another."""

import math
from fractions import Fraction
from typing import Annotated, Any, ClassVar, Literal

import numpy as np

from layerproof.catalogue.tensors import Shape
from layerproof.documents.records import Invalid, about
from layerproof.reference.array import Noisy
from layerproof.reference.faults import fault, wrong_option
from layerproof.reference.layer import Call, names, require_elements
from layerproof.reference.layers.windows import Sizes, Spatial
from layerproof.reference.operations import move_axis, take

_HALF = Fraction(1, 2)
_KEYS = -0.75  # the free parameter of Keys's cubic kernel


class Resize(Spatial):
    """Interpolation without antialiasing. Beyond an edge, the edge's value goes on."""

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

    def output_shape(self, shape: Shape) -> Shape:
        sizes = self.for_each_axis("size", shape)
        require_elements("the resized axes", (shape[0], shape[self.axis], *map(max, sizes, self.spatial(shape))))
        for old, new in zip(self.spatial(shape), sizes, strict=True) if self.method == "nearest" else ():
            step = self.step(old, new)
            # Repeating each input a whole number of times must be exact, however the step rounds.
            inexact = step.denominator & (step.denominator - 1) and (new % old or self.coordinates != "asymmetric")
            if inexact and any(place and place.denominator == 1 for place in self.rounded_down(old, new)):
                problem = f"from {old} to {new}, an output lies exactly between two inputs, where rounding would decide"
                raise Invalid(problem, "Choose another size.", "size")
        return self.shaped(shape[0], shape[self.axis], sizes)

    def resolved(self, shape: Shape) -> dict[str, Any]:
        return {"size": self.for_each_axis("size", shape)}

    def facts(self, shape: Shape) -> dict[str, str]:
        pairs = zip(self.spatial(shape), self.for_each_axis("size", shape), strict=True)
        return {"an axis": "shrunk"} if any(new < old for old, new in pairs) else {}

    def step(self, old: int, new: int) -> Fraction:
        return Fraction(old - 1, max(new - 1, 1)) if self.coordinates == "align_corners" else Fraction(old, new)

    def rounded_down(self, old: int, new: int) -> list[Fraction]:
        """Return the numbers whose floor is the nearest input."""
        inner, outer = (_HALF if self.coordinates == name else 0 for name in ("half_pixel", "align_corners"))
        return [(index + inner) * self.step(old, new) + outer for index in range(new)]

    def forward(self, x: Noisy, call: Call) -> Noisy:
        for axis, new in enumerate(self.for_each_axis("size", x.shape), 2 if self.axis == 1 else 1):
            x = move_axis(self.resample(move_axis(x, axis, -1), new), -1, axis)
        return x

    def resample(self, x: Noisy, new: int) -> Noisy:
        old = x.shape[-1]
        if self.method == "nearest":
            return take(x, np.minimum([math.floor(place) for place in self.rounded_down(old, new)], old - 1))
        # Frameworks round the coordinates too, so these are computed in the case's precision.
        half = 0.5 if self.coordinates == "half_pixel" else 0.0
        places = x.held(float(self.step(old, new))) * (np.arange(new)[:, np.newaxis] + half) - half
        floors = np.floor(places.exact)
        offsets = np.arange(2) if self.method == "linear" else np.arange(-1, 3)
        distances = (places - (floors + offsets)) * np.where(offsets > 0, -1.0, 1.0)
        around = take(x, np.clip(floors + offsets, 0, old - 1).astype(np.intp))
        return (around * self.kernel(distances)).sum(-1).reshape([*x.shape[:-1], new])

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

    def resample(self, x: Noisy, new: int) -> Noisy:
        asymmetric = Resize.resample(self.model_copy(update={"coordinates": "asymmetric"}), x, new)
        return super().resample(x, new).with_gradient_of(asymmetric)


_OTHER_RULE = "outputs are placed by another rule for coordinates than the one asked for"
for _coordinates in ("half_pixel", "align_corners", "asymmetric"):
    wrong_option("other_coordinates", _OTHER_RULE, [Resize], coordinates=_coordinates)
