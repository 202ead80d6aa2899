"""Functions of single elements, and softmax."""

import math
from typing import Annotated, ClassVar, Literal, cast

import numpy as np

from layerproof.catalogue.dtypes import LARGEST
from layerproof.catalogue.tensors import Shape
from layerproof.documents.records import Integer, about
from layerproof.reference.arithmetic import PRECISIONS
from layerproof.reference.array import Noisy
from layerproof.reference.faults import fault, wrong_option
from layerproof.reference.layer import Call, Layer, axis_fact, names, require_axis
from layerproof.reference.operations import log_softmax, sigmoid, softmax


class Relu(Layer):
    """`max(x, 0)`. Its slope at exactly zero is zero."""

    kind: ClassVar = "relu"
    framework_names: ClassVar = names("ReLU", flax="relu", mxnet="Activation", tfjs="reLU", onnx="Relu")
    port_traits: ClassVar = ("activation", "exact_gradient")

    def forward(self, x: Noisy, call: Call) -> Noisy:
        return x.maximum(0.0)


class Gelu(Layer):
    """`x` times the normal distribution function at `x`."""

    kind: ClassVar = "gelu"
    framework_names: ClassVar = names(
        "GELU", keras="keras.activations.gelu", flax="gelu", tfjs="activation", onnx="Gelu"
    )
    port_traits: ClassVar = ("activation",)
    option_titles: ClassVar = {"form": "GELU has its other form"}

    form: Annotated[Literal["erf", "tanh"], about("The exact function, or its approximation by tanh")] = "erf"

    def forward(self, x: Noisy, call: Call) -> Noisy:
        if self.form == "erf":
            odd = (x / math.sqrt(2)).erf()
        else:
            odd = (math.sqrt(2 / math.pi) * (x + 0.044715 * x * x * x)).tanh()
        return (0.5 * x * (1 + odd)).where(x.exact != -math.inf, 0.0)  # the limit, for -inf * 0


class Silu(Layer):
    """`x * sigmoid(x)`, also called swish."""

    kind: ClassVar = "silu"
    framework_names: ClassVar = names(
        "SiLU", keras="Activation", flax="silu", mxnet="Swish", tfjs="activation", onnx="Swish"
    )
    port_traits: ClassVar = ("activation",)

    def forward(self, x: Noisy, call: Call) -> Noisy:
        return (x * sigmoid(x)).where(x.exact != -math.inf, 0.0)  # the limit, for -inf * 0


class Sigmoid(Layer):
    """`1 / (1 + exp(-x))`."""

    kind: ClassVar = "sigmoid"
    framework_names: ClassVar = names(
        "Sigmoid", keras="Activation", flax="sigmoid", mxnet="Activation", tfjs="activation"
    )
    port_traits: ClassVar = ("activation",)

    def forward(self, x: Noisy, call: Call) -> Noisy:
        return sigmoid(x)


class Tanh(Layer):
    """The hyperbolic tangent."""

    kind: ClassVar = "tanh"
    framework_names: ClassVar = names("Tanh", keras="Activation", flax="tanh", mxnet="Activation", tfjs="activation")
    port_traits: ClassVar = ("activation",)

    def forward(self, x: Noisy, call: Call) -> Noisy:
        return x.tanh()


class AlongAxis(Layer):
    port_traits: ClassVar = ("softmax",)

    axis: Annotated[Integer, about("The axis over which the probabilities add up to 1")] = -1

    def output_shape(self, shape: Shape) -> Shape:
        require_axis(shape, self.axis)
        return shape

    def facts(self, shape: Shape) -> dict[str, str]:
        return {"the class axis": axis_fact(shape, self.axis)}


class Softmax(AlongAxis):
    """`exp(x) / sum(exp(x))` over one axis."""

    kind: ClassVar = "softmax"
    framework_names: ClassVar = names("Softmax", flax="softmax", mxnet="mx.nd.softmax", tfjs="softmax")

    def forward(self, x: Noisy, call: Call) -> Noisy:
        return softmax(x, self.axis)


class LogSoftmax(AlongAxis):
    """`x - log(sum(exp(x)))` over one axis."""

    kind: ClassVar = "log_softmax"
    framework_names: ClassVar = names(
        "LogSoftmax",
        keras="keras.activations.log_softmax",
        flax="log_softmax",
        mxnet="mx.nd.log_softmax",
        tfjs="activation",
    )

    def forward(self, x: Noisy, call: Call) -> Noisy:
        return log_softmax(x, self.axis)


# Faults.


for _form in ("erf", "tanh"):
    wrong_option("other_gelu_form", "GELU is computed in its other form", [Gelu], form=_form)
wrong_option("softmax_over_last_axis", "the last axis is used, whatever is asked for", [AlongAxis], axis=-1)


@fault("softmax_over_trailing_axes", of=[AlongAxis], workaround="Move the axis to the end around the layer.")
class OverTrailingAxes(AlongAxis):
    """The axis is taken together with all that follow it."""

    def forward(self, x: Noisy, call: Call) -> Noisy:
        axis = self.axis % x.ndim
        whole = x.reshape([*x.shape[:axis], -1, *[1] * (x.ndim - axis - 1)])
        return cast(Noisy, super().forward(whole, call)).reshape(x.shape)


@fault("relu_slope_one_at_zero")
class SlopeOneAtZero(Relu):
    """The slope at exactly zero is one."""

    def forward(self, x: Noisy, call: Call) -> Noisy:
        return x.where(~(x.exact < 0), 0.0)


@fault("relu_swallows_nan")
class SwallowsNan(Relu):
    """A NaN comes out as zero."""

    def forward(self, x: Noisy, call: Call) -> Noisy:
        return super().forward(x.where(~np.isnan(x.exact), 0.0), call)


@fault("exponential_overflows_half", workaround="Run this layer in float32.")
class ExponentialOverflowsHalf(Sigmoid):
    """The sigmoid holds exp(-x) in float16, where it overflows, so the result is zero."""

    def forward(self, x: Noisy, call: Call) -> Noisy:
        overflows = (np.exp(-x.exact) > LARGEST["float16"]) & (x.arithmetic.precision == PRECISIONS["float16"])
        return super().forward(x, call).where(~overflows, 0.0)
