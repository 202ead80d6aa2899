"""Dropout. The reference keeps every element; the judge reads from a target's output which ones that dropped."""

from typing import Annotated, ClassVar

import numpy as np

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
        if not (call.training and self.rate):
            return x
        precision = x.arithmetic.precision
        if not precision.is_half:
            return x / (1 - x.held(self.rate))
        kept = 1 - float(precision.nearest(np.array(self.rate)))
        return x / Noisy(x.arithmetic.factor(1 - self.rate, [kept]), x.arithmetic)
