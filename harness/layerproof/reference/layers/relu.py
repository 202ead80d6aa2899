"""The rectifier. Its slope at exactly zero is zero."""

from typing import ClassVar

from layerproof.reference.array import Noisy
from layerproof.reference.layer import Call, Layer


class Relu(Layer):
    kind: ClassVar = "relu"

    def forward(self, x: Noisy, call: Call) -> Noisy:
        return x.maximum(0.0)
