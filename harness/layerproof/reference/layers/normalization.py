"""Normalization of a model's inputs, by statistics that are fixed beforehand."""

from collections.abc import Mapping
from functools import partial
from typing import Annotated, ClassVar

from layerproof.catalogue.dtypes import Array
from layerproof.catalogue.tensors import Normal, Shape, Uniform
from layerproof.catalogue.vocabulary import WeightSpec
from layerproof.documents.records import Integer, Invalid, about
from layerproof.reference.array import Noisy
from layerproof.reference.faults import fault, wrong_option
from layerproof.reference.layer import Call, Layer, OneOrMore, names, require_axis, require_rank

_SMALLEST_DEVIATION = 1e-7
_SAMPLES = 8  # in `data`


class Normalization(Layer):
    """`(x - mean) / max(sqrt(variance), 1e-7)`, with statistics that are given or adapted, and never trained."""

    kind: ClassVar = "normalization"
    framework_names: ClassVar = names(keras="Normalization")
    hints: ClassVar = {"axis": "Write `axes`."}
    tensors: ClassVar = {
        **dict.fromkeys(("mean", "variance"), "operand: the sizes of `axes`, in the input's order, or [1]"),
        "data": f"operand, if `adapted`: {_SAMPLES} samples of the input's shape",
    }
    has_modes: ClassVar = False

    axes: Annotated[
        OneOrMore[Integer] | None, about("Along these the statistics vary; with null they are single numbers")
    ] = (-1,)
    adapted: Annotated[bool, about("Take the mean and the biased variance of the operand `data`")] = False
    invert: Annotated[bool, about("Undo the normalization: multiply, and then add the mean")] = False

    def ordered_axes(self, rank: int) -> list[int]:
        return sorted(axis % rank for axis in self.axes or ())

    def weights(self, shape: Shape) -> dict[str, WeightSpec]:
        require_rank(shape, 2)
        for axis in self.axes or ():
            require_axis(shape, axis, "axes")
        axes = self.ordered_axes(len(shape))
        if len(set(axes)) < len(axes) or 0 in axes:
            raise Invalid("`axes` names an axis twice, or the batch's", "Name each once, and leave out 0.", "axes")
        sizes = tuple(shape[axis] for axis in axes) or (1,)
        operand = partial(WeightSpec, trainable=False, operand=True)
        return {
            "mean": operand(sizes, Normal(), present=not self.adapted),
            "variance": operand(sizes, Uniform(low=0.25, high=4.0), present=not self.adapted),
            "data": operand((_SAMPLES, *shape[1:]), Normal(mean=1.0, std=2.0), present=self.adapted),
        }

    def check_constants(self, values: Mapping[str, Array], shape: Shape) -> None:
        if not self.adapted and not (values["variance"] >= 0).all():
            raise Invalid("`variance` cannot be negative", "Correct it.", "variance")

    def forward(self, x: Noisy, call: Call) -> Noisy:
        mean, variance = self.statistics(x, call)
        deviation = variance.maximum(_SMALLEST_DEVIATION**2).sqrt()
        return self.undo(x, mean, deviation) if self.invert else (x - mean) / deviation

    def statistics(self, x: Noisy, call: Call) -> tuple[Noisy, Noisy]:
        """Return the mean and the variance, in a shape that broadcasts against the input."""
        kept = self.ordered_axes(x.ndim)
        if not self.adapted:
            shape = [size if axis in kept else 1 for axis, size in enumerate(x.shape)]
            return call.inputs["mean"].reshape(shape), call.inputs["variance"].reshape(shape)
        pooled = [axis for axis in range(x.ndim) if axis not in kept]
        mean = call.inputs["data"].mean(pooled)
        centred = call.inputs["data"] - mean
        return mean, (centred * centred).mean(pooled)

    def undo(self, x: Noisy, mean: Noisy, deviation: Noisy) -> Noisy:
        return x * deviation + mean


# Faults.

wrong_option("invert_ignored", "the layer normalizes, where it is to undo that", [Normalization], invert=False)


@fault("mean_added_before_scaling", workaround="Multiply by the standard deviation and add the mean yourself.")
class MeanAddedBeforeScaling(Normalization):
    """The inverse adds the mean before it multiplies by the standard deviation."""

    def undo(self, x: Noisy, mean: Noisy, deviation: Noisy) -> Noisy:
        return (x + mean) * deviation


@fault("fixed_statistics_lost")
class FixedStatisticsLost(Normalization):
    """The layer has a mean of zero and a variance of one, in place of its statistics."""

    def statistics(self, x: Noisy, call: Call) -> tuple[Noisy, Noisy]:
        return x.constant(0.0), x.constant(1.0)
