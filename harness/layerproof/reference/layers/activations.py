"""Functions of single elements, and softmax."""

import math
from typing import Annotated, ClassVar, Literal

from layerproof.catalogue.tensors import Shape
from layerproof.documents.records import Integer, about
from layerproof.reference.array import Noisy
from layerproof.reference.layer import Call, Layer, require_axis
from layerproof.reference.operations import log_softmax, sigmoid, softmax


def _zero_at_minus_infinity(x: Noisy, y: Noisy) -> Noisy:
    """There the formula gives -inf * 0, and the function's limit is 0."""
    return y.where(x.exact != -math.inf, 0.0)


class Relu(Layer):
    """`max(x, 0)`. Its slope at exactly zero is zero."""

    kind: ClassVar = "relu"

    def forward(self, x: Noisy, call: Call) -> Noisy:
        return x.maximum(0.0)


class Gelu(Layer):
    """`x` times the normal distribution function at `x`."""

    kind: ClassVar = "gelu"

    form: Annotated[Literal["erf", "tanh"], about("The exact function, or its approximation by tanh")] = "erf"

    def forward(self, x: Noisy, call: Call) -> Noisy:
        if self.form == "erf":
            odd = (x / math.sqrt(2)).erf()
        else:
            odd = (math.sqrt(2 / math.pi) * (x + 0.044715 * x * x * x)).tanh()
        return _zero_at_minus_infinity(x, 0.5 * x * (1 + odd))


class Silu(Layer):
    """`x * sigmoid(x)`, also called swish."""

    kind: ClassVar = "silu"

    def forward(self, x: Noisy, call: Call) -> Noisy:
        return _zero_at_minus_infinity(x, x * sigmoid(x))


class Sigmoid(Layer):
    """`1 / (1 + exp(-x))`."""

    kind: ClassVar = "sigmoid"

    def forward(self, x: Noisy, call: Call) -> Noisy:
        return sigmoid(x)


class Tanh(Layer):
    """The hyperbolic tangent."""

    kind: ClassVar = "tanh"

    def forward(self, x: Noisy, call: Call) -> Noisy:
        return x.tanh()


class AlongAxis(Layer):
    axis: Annotated[Integer, about("The axis over which the probabilities add up to 1")] = -1

    def output_shape(self, shape: Shape) -> Shape:
        require_axis(shape, self.axis)
        return shape

    def facts(self, shape: Shape) -> dict[str, str]:
        return {"the class axis": "the last" if self.axis % len(shape) == len(shape) - 1 else "not the last"}


class Softmax(AlongAxis):
    """`exp(x) / sum(exp(x))` over one axis."""

    kind: ClassVar = "softmax"

    def forward(self, x: Noisy, call: Call) -> Noisy:
        return softmax(x, self.axis)


class LogSoftmax(AlongAxis):
    """`x - log(sum(exp(x)))` over one axis."""

    kind: ClassVar = "log_softmax"

    def forward(self, x: Noisy, call: Call) -> Noisy:
        return log_softmax(x, self.axis)
