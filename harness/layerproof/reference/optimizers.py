"""The optimizers of `update` and `fit`: options as fields, and the rule for one weight."""

from typing import Annotated

from pydantic import Field

from layerproof.documents.records import Finite, Record
from layerproof.reference.array import Noisy


class UpdateRule(Record):
    def step(self, weight: Noisy, gradient: Noisy) -> Noisy:
        raise NotImplementedError


class Sgd(UpdateRule):
    lr: Annotated[Finite, Field(gt=0)]

    def step(self, weight: Noisy, gradient: Noisy) -> Noisy:
        return weight - self.lr * gradient


OPTIMIZERS: dict[str, type[UpdateRule]] = {"sgd": Sgd}
