"""Local response normalization."""

import math
from typing import Annotated, ClassVar

import numpy as np
from pydantic import field_validator

from layerproof.catalogue.tensors import Shape
from layerproof.documents.records import Count, Finite, Invalid, about
from layerproof.reference.array import Noisy
from layerproof.reference.faults import fault
from layerproof.reference.layer import Call, ChannelAxis, Layer, require_elements, require_rank
from layerproof.reference.operations import move_axis, take


class LocalResponseNorm(Layer):
    """`x / (offset + alpha * m) ^ beta`, where `m` is the sum of squares over `size` channels around, over `size`."""

    kind: ClassVar = "local_response_norm"
    framework_names: ClassVar = {
        "torch": "torch.nn.LocalResponseNorm",
        "tensorflow": "tf.nn.local_response_normalization",
        "mxnet": "mx.nd.LRN",
        "tfjs": "tf.localResponseNormalization",
        "onnxruntime": "LRN",
    }

    size: Annotated[Count, about("Odd, since frameworks centre an even window differently")] = 5
    alpha: Annotated[Finite, about("TensorFlow's alpha is this divided by `size`", ge=0)] = 1e-4
    beta: Annotated[Finite, about("The exponent", gt=0)] = 0.75
    offset: Annotated[Finite, about("Elsewhere called k or bias", gt=0)] = 1.0
    axis: ChannelAxis = 1

    @field_validator("size")
    @classmethod
    def _odd(cls, size: int) -> int:
        if size % 2 == 0:
            raise Invalid("frameworks centre an even window differently", "Use an odd size.")
        return size

    def output_shape(self, shape: Shape) -> Shape:
        require_rank(shape, 3)
        require_elements("the windows", (*shape, min(self.size, 2 * shape[self.axis] + 1)))
        return shape

    def workload(self, shape: Shape) -> tuple[int, int]:
        return math.prod(shape) * min(self.size, 2 * shape[self.axis] + 1), 1

    def forward(self, x: Noisy, call: Call) -> Noisy:
        last = move_axis(x, self.axis, -1)
        base = self.offset + self.coefficient() * self.window_sums(last * last)
        return move_axis(last * (base.log() * -self.beta).exp(), -1, self.axis)

    def window_sums(self, squares: Noisy) -> Noisy:
        channels = squares.shape[-1]
        reach = min(self.size // 2, channels)
        around = np.arange(channels)[:, np.newaxis] + np.arange(-reach, reach + 1)
        return take(squares, np.where((around >= 0) & (around < channels), around, -1)).sum(-1).reshape(squares.shape)

    def coefficient(self) -> float:
        return self.alpha / self.size


# Faults.


@fault("alpha_not_divided_by_size", workaround="Divide alpha by the size.")
class AlphaNotDividedBySize(LocalResponseNorm):
    """Alpha multiplies the sum of squares instead of their mean."""

    def coefficient(self) -> float:
        return self.alpha


@fault("running_sum_cancels", workaround="Keep the channels at similar sizes, or raise the offset.", weaker=True)
class RunningSumCancels(LocalResponseNorm):
    """The window's sum is carried from channel to channel, which cancels after a large value has left it."""

    def window_sums(self, squares: Noisy) -> Noisy:
        passed = squares.sum(-1)
        return super().window_sums(squares) + passed - passed
