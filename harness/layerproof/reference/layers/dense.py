"""A fully connected layer."""

from typing import Annotated, ClassVar

from layerproof.catalogue.tensors import Normal, Shape
from layerproof.catalogue.vocabulary import WeightSpec
from layerproof.documents.records import Count, about
from layerproof.reference.array import Noisy
from layerproof.reference.layer import Call, Layer, require_rank


class Dense(Layer):
    """`x @ kernel + bias`, over the last axis."""

    kind: ClassVar = "dense"
    framework_names: ClassVar = {
        "torch": "torch.nn.Linear",
        "keras": "keras.layers.Dense",
        "flax": "nnx.Linear",
        "mlx": "mlx.nn.Linear",
        "mxnet": "gluon.nn.Dense",
        "tfjs": "tf.layers.dense",
    }
    port_traits: ClassVar = ("linear",)
    tensors: ClassVar = {"kernel": "[inputs, units]", "bias": "[units]"}

    units: Annotated[Count, about("The size of the output's last axis")]
    bias: Annotated[bool, about("Add `bias`")] = True

    def weights(self, shape: Shape) -> dict[str, WeightSpec]:
        require_rank(shape, 2)
        return {
            "kernel": WeightSpec((shape[-1], self.units), Normal(std=round(shape[-1] ** -0.5, 4))),
            "bias": WeightSpec((self.units,), Normal(), present=self.bias),
        }

    def output_shape(self, shape: Shape) -> Shape:
        return (*shape[:-1], self.units)

    def forward(self, x: Noisy, call: Call) -> Noisy:
        rows = x.reshape([-1, x.shape[-1]])
        return rows.matmul(call.weights["kernel"], call.weights.get("bias")).reshape(self.output_shape(x.shape))
