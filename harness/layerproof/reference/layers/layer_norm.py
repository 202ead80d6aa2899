"""Layer normalization, and its root-mean-square form."""

from typing import Annotated, Any, ClassVar, Literal

import numpy as np

from layerproof.catalogue.dtypes import LARGEST
from layerproof.catalogue.tensors import Shape
from layerproof.catalogue.vocabulary import WeightSpec
from layerproof.documents.records import Integer, Invalid, about
from layerproof.reference.arithmetic import PRECISIONS
from layerproof.reference.array import Noisy
from layerproof.reference.faults import fault
from layerproof.reference.layer import Call, OneOrMore, require_axis, require_rank
from layerproof.reference.layers.standardizing import Standardizing


class LayerNorm(Standardizing):
    """Each position is normalized over `axes`."""

    kind: ClassVar = "layer_norm"
    framework_names: ClassVar = {
        "torch": "torch.nn.LayerNorm",
        "keras": "keras.layers.LayerNormalization",
        "flax": "nnx.LayerNorm",
        "mlx": "mlx.nn.LayerNorm",
        "mxnet": "gluon.nn.LayerNorm",
        "tfjs": "tf.layers.layerNormalization",
        "onnxruntime": "LayerNormalization",
    }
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
    framework_names: ClassVar = {
        "torch": "torch.nn.RMSNorm",
        "keras": "keras.layers.RMSNormalization",
        "flax": "nnx.RMSNorm",
        "mlx": "mlx.nn.RMSNorm",
        "onnxruntime": "RMSNormalization",
    }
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
