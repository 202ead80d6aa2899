"""Flattening."""

import math
from typing import ClassVar

from layerproof.catalogue.tensors import Shape
from layerproof.reference.array import Noisy
from layerproof.reference.layer import Call, Layer, require_rank


class Flatten(Layer):
    """All axes but the first become one, in row-major order."""

    kind: ClassVar = "flatten"
    framework_names: ClassVar = {
        "torch": "torch.nn.Flatten",
        "keras": "keras.layers.Flatten",
        "mlx": "mlx.core.flatten",
        "mxnet": "gluon.nn.Flatten",
        "tfjs": "tf.layers.flatten",
        "onnxruntime": "Flatten",
    }
    port_traits: ClassVar = ("passive",)

    def output_shape(self, shape: Shape) -> Shape:
        require_rank(shape, 2)
        return (shape[0], math.prod(shape[1:]))

    def forward(self, x: Noisy, call: Call) -> Noisy:
        return x.reshape(self.output_shape(x.shape))
