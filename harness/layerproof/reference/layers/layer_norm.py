"""Normalization within each sample: over axes, by the root mean square or the length, or over groups of channels."""

from dataclasses import replace
from typing import Annotated, Any, ClassVar, Literal

import numpy as np

from layerproof.catalogue.dtypes import LARGEST
from layerproof.catalogue.tensors import Normal, Shape
from layerproof.catalogue.vocabulary import OUTPUT, WeightSpec
from layerproof.documents.records import Count, Finite, Integer, Invalid, about
from layerproof.reference.arithmetic import PRECISIONS
from layerproof.reference.array import Noisy
from layerproof.reference.faults import fault, wrong_option
from layerproof.reference.layer import (
    Call,
    ChannelAxis,
    Layer,
    OneOrMore,
    Outputs,
    Weights,
    names,
    require_axis,
    require_rank,
)
from layerproof.reference.layers.standardizing import Standardizing
from layerproof.reference.operations import move_axis


class LayerNorm(Standardizing):
    """Each position is normalized over `axes`."""

    kind: ClassVar = "layer_norm"
    framework_names: ClassVar = names(
        "LayerNorm", keras="LayerNormalization", tfjs="layerNormalization", onnx="LayerNormalization"
    )
    hints: ClassVar = {**Standardizing.hints, "axis": "Write `axes`."}
    tensors: ClassVar = {
        **dict.fromkeys(("gamma", "beta"), "the sizes of `axes`, in the input's order"),
        "residual": "operand with a gradient: the input's shape",
        "sum": "output: the input plus `residual`",
    }
    adds_gradients_in_dtype: ClassVar = True

    axes: Annotated[OneOrMore[Integer], about("The axes over which statistics are taken")] = (-1,)
    residual: Annotated[bool, about("Add the operand `residual` to the input first")] = False
    return_sum: Annotated[bool, about("Give that sum as the second output `sum`")] = False

    def ordered_axes(self, rank: int) -> list[int]:
        return sorted(axis % rank for axis in self.axes)

    def weights(self, shape: Shape) -> dict[str, WeightSpec]:
        require_rank(shape, 2)
        for axis in self.axes:
            require_axis(shape, axis, "axes")
        axes = self.ordered_axes(len(shape))
        if len(set(axes)) < len(axes) or 0 in axes:
            raise Invalid("`axes` names an axis twice, or the batch's", "Name each once, and leave out 0.", "axes")
        if self.return_sum and not self.residual:
            raise Invalid("there is no sum to return", "Write `residual: true`.", "return_sum")
        residual = WeightSpec(shape, Normal(), present=self.residual, operand=True)
        return {**self.affine_weights(tuple(shape[axis] for axis in axes)), "residual": residual}

    def output_shapes(self, shape: Shape) -> dict[str, Shape]:
        return {OUTPUT: shape, "sum": shape} if self.return_sum else {OUTPUT: shape}

    def resolved(self, shape: Shape) -> dict[str, Any]:
        """Return the axes in the input's order, each as the case writes it."""
        return {"axes": sorted(self.axes, key=lambda axis: axis % len(shape))}

    def facts(self, shape: Shape) -> dict[str, str]:
        trailing = self.ordered_axes(len(shape))[0] == len(shape) - len(self.axes)
        return {"the normalized part": "the trailing axes" if trailing else "not the trailing axes"}

    def forward(self, x: Noisy, call: Call) -> Outputs:
        if self.residual:
            x = x + call.inputs["residual"]
        y = self.affine(self.normalize(x, *self.moments(x)), call.weights)
        return {OUTPUT: y, "sum": x} if self.return_sum else y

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
    unit_offset: Annotated[bool, about("Multiply by `1 + gamma`, as Gemma does")] = False

    def affine_weights(self, shape: Shape) -> dict[str, WeightSpec]:
        specs = super().affine_weights(shape)
        if self.unit_offset and not self.scale:
            raise Invalid("there is no `gamma` to add 1 to", "Remove `unit_offset`.", "unit_offset")
        if self.unit_offset:
            specs["gamma"] = replace(specs["gamma"], random=Normal(std=0.5), default=0.0)
        return specs

    def affine(self, y: Noisy, weights: Weights) -> Noisy:
        return super().affine(y, {**weights, "gamma": 1 + weights["gamma"]} if self.unit_offset else weights)

    def moments(self, x: Noisy) -> tuple[Noisy, Noisy]:
        return x.constant(0.0), (x * x).mean(self.pooled_axes(x))


class L2Norm(Layer):
    """Each vector along `axis` is divided by its Euclidean norm."""

    kind: ClassVar = "l2_norm"
    framework_names: ClassVar = names(
        torch="torch.nn.functional.normalize", keras="keras.ops.normalize", onnx="LpNormalization"
    )
    hints: ClassVar = {"eps": "Write `epsilon`."}
    pools_statistics: ClassVar = True

    axis: Annotated[Integer, about("The axis of the vectors")] = -1
    epsilon: Annotated[Finite, about("Keeps the divisor from zero", ge=0)] = 1e-12
    guard: Annotated[
        Literal["floor", "inside", "added"],
        about("The divisor is `max(norm, epsilon)`, `sqrt(norm^2 + epsilon)` or `norm + epsilon`"),
    ] = "floor"

    def output_shape(self, shape: Shape) -> Shape:
        require_axis(shape, self.axis)
        return shape

    def forward(self, x: Noisy, call: Call) -> Noisy:
        squares = (x * x).sum(self.axis)
        if self.epsilon <= 2 * x.arithmetic.precision.tiny:
            squares.note_if_near_zero()
        if self.guard == "inside":
            return x / (squares + self.epsilon).sqrt()
        nonzero = squares.exact != 0  # the root's slope at zero would give NaN
        norm = squares.where(nonzero, 1.0).sqrt().where(nonzero, 0.0)
        return x / (norm.maximum(self.epsilon) if self.guard == "floor" else norm + self.epsilon)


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

wrong_option(
    "unit_offset_ignored",
    "the layer multiplies by gamma, not by 1 + gamma",
    [RmsNorm],
    "Add 1 to the weights when you load them.",
    unit_offset=False,
)
wrong_option("residual_ignored", "the residual is not added", [LayerNorm, RmsNorm], residual=False)
wrong_option("norm_over_last_axis", "the last axis is used, whatever is asked for", [L2Norm], axis=-1)
for _guard in ("floor", "inside", "added"):
    wrong_option("other_epsilon_guard", "epsilon enters the norm in another way", [L2Norm], guard=_guard)


@fault("sum_without_gradient", of=[LayerNorm, RmsNorm], workaround="Add the residual outside the layer.")
class SumWithoutGradient(Standardizing):
    """The upstream gradient of the second output, the sum with the residual, is lost."""

    def forward(self, x: Noisy, call: Call) -> Outputs:
        outputs = super().forward(x, call)
        return outputs if isinstance(outputs, Noisy) else {**outputs, "sum": outputs["sum"].detached()}


@fault("nan_gradient_at_zero_vector", workaround="Put epsilon inside the root.")
class NanGradientAtZeroVector(L2Norm):
    """The root is differentiated before epsilon guards it, so a vector of zeros gets a gradient of NaN."""

    def forward(self, x: Noisy, call: Call) -> Noisy:
        is_zero = ~x.exact.any(self.axis, keepdims=True) & (self.guard != "inside")
        return super().forward(x.moved(x.data, lambda g: g * np.where(is_zero, np.nan, 1.0)), call)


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
