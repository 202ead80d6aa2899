"""Dropout. The reference keeps every element; the judge reads from a target's output which ones that dropped."""

from typing import Annotated, ClassVar

from layerproof.documents.records import Finite, about
from layerproof.reference.array import Noisy
from layerproof.reference.layer import Call, Layer


class Dropout(Layer):
    """In training each element is zeroed with chance `rate`, and the others are divided by `1 - rate`."""

    kind: ClassVar = "dropout"

    rate: Annotated[Finite, about("The chance that an element is dropped", ge=0, lt=1)] = 0.5

    @property
    def drop_rate(self) -> float:
        return self.rate

    def forward(self, x: Noisy, call: Call) -> Noisy:
        return x / (1 - x.held(self.rate)) if call.training and self.rate else x
