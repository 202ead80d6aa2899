"""Group normalization, and instance normalization, which has a group for each channel."""

from typing import Annotated, ClassVar

from layerproof.catalogue.tensors import Shape
from layerproof.catalogue.vocabulary import WeightSpec
from layerproof.documents.records import Count, Invalid, about
from layerproof.reference.array import Noisy
from layerproof.reference.faults import fault
from layerproof.reference.layer import Call, ChannelAxis, Weights, require_rank
from layerproof.reference.layers.standardizing import Standardizing
from layerproof.reference.operations import move_axis


class Grouped(Standardizing):
    tensors: ClassVar = dict.fromkeys(("gamma", "beta"), "[channels]")

    axis: ChannelAxis = 1

    def group_count(self, channels: int) -> int:
        raise NotImplementedError

    def forward(self, x: Noisy, call: Call) -> Noisy:
        first = move_axis(x, self.axis, 1)
        groups = first.reshape([first.shape[0], self.group_count(first.shape[1]), -1])
        y = self.normalize(groups, *self.moments(groups)).reshape(first.shape)
        return move_axis(self.affine(y, call.weights), 1, self.axis)

    def pooled_axes(self, x: Noisy) -> list[int]:
        return [2]

    def laid_out(self, weight: Noisy, x: Noisy) -> Noisy:
        return weight.reshape([-1, *[1] * (x.ndim - 2)])


class GroupNorm(Grouped):
    """In each sample, each group of neighbouring channels is normalized over its channels and positions."""

    kind: ClassVar = "group_norm"
    framework_names: ClassVar = {
        "torch": "torch.nn.GroupNorm",
        "keras": "keras.layers.GroupNormalization",
        "flax": "nnx.GroupNorm",
        "mlx": "mlx.nn.GroupNorm",
        "mxnet": "gluon.nn.GroupNorm",
        "onnxruntime": "GroupNormalization",
    }

    groups: Annotated[Count, about("It must divide the number of channels")]

    def weights(self, shape: Shape) -> dict[str, WeightSpec]:
        require_rank(shape, 2)
        if shape[self.axis] % self.groups:
            raise Invalid(f"{shape[self.axis]} channels do not make {self.groups} equal groups", "Change it.", "groups")
        return self.affine_weights((shape[self.axis],))

    def group_count(self, channels: int) -> int:
        return self.groups


class InstanceNorm(Grouped):
    """In each sample, each channel is normalized over its positions. There are no running statistics."""

    kind: ClassVar = "instance_norm"
    framework_names: ClassVar = {
        "torch": "torch.nn.InstanceNorm2d",
        "keras": "keras.layers.GroupNormalization",
        "flax": "nnx.InstanceNorm",
        "mlx": "mlx.nn.InstanceNorm",
        "mxnet": "gluon.nn.InstanceNorm",
        "onnxruntime": "InstanceNormalization",
    }

    def weights(self, shape: Shape) -> dict[str, WeightSpec]:
        require_rank(shape, 3)
        return self.affine_weights((shape[self.axis],))

    def group_count(self, channels: int) -> int:
        return channels


# Faults.


@fault("upstream_read_in_wrong_layout", workaround="Make the output's gradient contiguous before it reaches the layer.")
class UpstreamInWrongLayout(InstanceNorm):
    """The backward pass reads a channels-last upstream gradient as if its channels came first."""

    def affine(self, y: Noisy, weights: Weights) -> Noisy:
        y = super().affine(y, weights)
        return y.with_gradient_of(move_axis(y.reshape(move_axis(y, 1, -1).shape), -1, 1))
