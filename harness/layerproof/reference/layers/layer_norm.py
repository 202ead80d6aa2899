"""Normalization within each sample: over axes, by the root mean square, over groups of channels, or by channel."""

from typing import Annotated, Any, ClassVar, Literal

import numpy as np

from layerproof.catalogue.dtypes import LARGEST
from layerproof.catalogue.tensors import Shape
from layerproof.catalogue.vocabulary import WeightSpec
from layerproof.documents.records import Count, Integer, Invalid, about
from layerproof.reference.arithmetic import PRECISIONS
from layerproof.reference.array import Noisy
from layerproof.reference.faults import fault
from layerproof.reference.layer import Call, ChannelAxis, OneOrMore, Weights, names, require_axis, require_rank
from layerproof.reference.layers.standardizing import Standardizing
from layerproof.reference.operations import move_axis


class LayerNorm(Standardizing):
    """Each position is normalized over `axes`."""

    kind: ClassVar = "layer_norm"
    framework_names: ClassVar = names(
        "LayerNorm", keras="LayerNormalization", tfjs="layerNormalization", onnx="LayerNormalization"
    )
    hints: ClassVar = {**Standardizing.hints, "axis": "Write `axes`."}
    tensors: ClassVar = dict.fromkeys(("gamma", "beta"), "the sizes of `axes`, in the input's order")
    adds_gradients_in_dtype: ClassVar = True

    axes: Annotated[OneOrMore[Integer], about("The axes over which statistics are taken")] = (-1,)

    def ordered_axes(self, rank: int) -> list[int]:
        return sorted(axis % rank for axis in self.axes)

    def weights(self, shape: Shape) -> dict[str, WeightSpec]:
        require_rank(shape, 2)
        for axis in self.axes:
            require_axis(shape, axis, "axes")
        axes = self.ordered_axes(len(shape))
        if len(set(axes)) < len(axes) or 0 in axes:
            raise Invalid("`axes` names an axis twice, or the batch's", "Name each once, and leave out 0.", "axes")
        return self.affine_weights(tuple(shape[axis] for axis in axes))

    def resolved(self, shape: Shape) -> dict[str, Any]:
        """Return the axes in the input's order, each as the case writes it."""
        return {"axes": sorted(self.axes, key=lambda axis: axis % len(shape))}

    def facts(self, shape: Shape) -> dict[str, str]:
        trailing = self.ordered_axes(len(shape))[0] == len(shape) - len(self.axes)
        return {"the normalized part": "the trailing axes" if trailing else "not the trailing axes"}

    def forward(self, x: Noisy, call: Call) -> Noisy:
        return self.affine(self.normalize(x, *self.moments(x)), call.weights)

    def pooled_axes(self, x: Noisy) -> list[int]:
        return self.ordered_axes(x.ndim)

    def laid_out(self, weight: Noisy, x: Noisy) -> Noisy:
        return weight.reshape([size if axis in self.pooled_axes(x) else 1 for axis, size in enumerate(x.shape)])


class RmsNorm(LayerNorm):
    """Each position is divided by its root mean square over `axes`. No mean is subtracted."""

    kind: ClassVar = "rms_norm"
    framework_names: ClassVar = names(
        "RMSNorm", keras="RMSNormalization", mxnet=None, tfjs=None, onnx="RMSNormalization"
    )
    exempt_faults: ClassVar = (  # those of a mean that is subtracted
        "mean_term_dropped",
        "variance_term_dropped",
        "mean_constant_in_variance",
        "unbiased_normalizer",
        "beta_ignored",
        "negative_variance",
        "one_pass_variance",
    )
    adds_gradients_in_dtype: ClassVar = False

    center: Annotated[bool, about("Add `beta`")] = False
    via: Annotated[
        Literal["rms_norm", "layer_norm"],
        about("`layer_norm` reaches it through a switch of that layer, such as Keras's `rms_scaling`"),
    ] = "rms_norm"

    def moments(self, x: Noisy) -> tuple[Noisy, Noisy]:
        return x.constant(0.0), (x * x).mean(self.pooled_axes(x))


class Grouped(Standardizing):
    tensors: ClassVar = dict.fromkeys(("gamma", "beta"), "[channels]")

    axis: ChannelAxis = 1

    def forward(self, x: Noisy, call: Call) -> Noisy:
        first = move_axis(x, self.axis, 1)
        groups = first.reshape([first.shape[0], getattr(self, "groups", first.shape[1]), -1])
        y = self.normalize(groups, *self.moments(groups)).reshape(first.shape)
        return move_axis(self.affine(y, call.weights), 1, self.axis)

    def pooled_axes(self, x: Noisy) -> list[int]:
        return [2]

    def laid_out(self, weight: Noisy, x: Noisy) -> Noisy:
        return weight.reshape([-1, *[1] * (x.ndim - 2)])


class GroupNorm(Grouped):
    """In each sample, each group of neighbouring channels is normalized over its channels and positions."""

    kind: ClassVar = "group_norm"
    framework_names: ClassVar = names("GroupNorm", keras="GroupNormalization", tfjs=None, onnx="GroupNormalization")

    groups: Annotated[Count, about("It must divide the number of channels")]

    def weights(self, shape: Shape) -> dict[str, WeightSpec]:
        require_rank(shape, 2)
        if shape[self.axis] % self.groups:
            raise Invalid(f"{shape[self.axis]} channels do not make {self.groups} equal groups", "Change it.", "groups")
        return self.affine_weights((shape[self.axis],))


class InstanceNorm(Grouped):
    """In each sample, each channel is normalized over its positions. There are no running statistics."""

    kind: ClassVar = "instance_norm"
    framework_names: ClassVar = names(
        "InstanceNorm", torch="InstanceNorm2d", keras="GroupNormalization", tfjs=None, onnx="InstanceNormalization"
    )

    def weights(self, shape: Shape) -> dict[str, WeightSpec]:
        require_rank(shape, 3)
        return self.affine_weights((shape[self.axis],))


# Faults.


@fault("inverse_cube_overflows_half", workaround="Run this layer in float32.")
class InverseCubeOverflowsHalf(LayerNorm):
    """The second derivative holds the variance to the power of -1.5 in float16, where it overflows."""

    def normalize(self, x: Noisy, mean: Noisy, variance: Noisy) -> Noisy:
        y, zeros = super().normalize(x, mean, variance), np.zeros_like(x.data)
        overflows = (variance.exact + self.epsilon) ** -1.5 > LARGEST["float16"]
        if x.arithmetic.precision != PRECISIONS["float16"] or not overflows.any():
            return y

        def with_nan_slope(of: Noisy) -> Noisy:
            return of.mapped(zeros, lambda g, _: g * np.where(overflows, np.nan, 0.0))

        # A term that is zero, as its derivative is, and whose second derivatives are NaN.
        return y + x.mapped(zeros, lambda g, _: with_nan_slope(x + g))


@fault("weights_on_wrong_axis", of=[LayerNorm, RmsNorm], workaround="Move the axes to the end around the layer.")
class WeightsOnTrailingAxes(Standardizing):
    """The weights are laid along the last axis instead of their own."""

    def laid_out(self, weight: Noisy, x: Noisy) -> Noisy:
        return weight if weight.shape == x.shape[-weight.ndim :] else super().laid_out(weight, x)


@fault("variance_for_mean_square", workaround="Use the framework's own RMS normalization layer.")
class VarianceForMeanSquare(RmsNorm):
    """The layer divides by the standard deviation instead of the root mean square."""

    def moments(self, x: Noisy) -> tuple[Noisy, Noisy]:
        return x.constant(0.0), Standardizing.moments(self, x)[1]


@fault("upstream_read_in_wrong_layout", workaround="Make the output's gradient contiguous before it reaches the layer.")
class UpstreamInWrongLayout(InstanceNorm):
    """The backward pass reads a channels-last upstream gradient as if its channels came first."""

    def affine(self, y: Noisy, weights: Weights) -> Noisy:
        y = super().affine(y, weights)
        return y.with_gradient_of(move_axis(y.reshape(move_axis(y, 1, -1).shape), -1, 1))
