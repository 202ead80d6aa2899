"""What a layer of the reference is, and what it may ask of the run around it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from layerproof.catalogue.tensors import Shape
from layerproof.catalogue.vocabulary import LayerSpec
from layerproof.documents.records import Invalid
from layerproof.reference.array import Noisy
from layerproof.reference.conventions import Refused, Rule

Weights = Mapping[str, Noisy]
StateUpdate = Callable[[Weights], Weights]


@dataclass
class Call:
    """One application of a layer."""

    weights: Weights
    training: bool
    rule: Callable[[str, Mapping[str, object]], Rule]
    updates: list[StateUpdate] = field(default_factory=list)

    def convention(self, name: str, **facts: object) -> str:
        """The choice in force. Raises `Refused` if that choice is to refuse."""
        rule = self.rule(name, facts)
        if rule.choice == "refused":
            raise Refused(rule)
        return rule.choice

    def update_state(self, update: StateUpdate) -> None:
        """`update` maps the layer's weights to those that change. The run decides when it is applied."""
        self.updates.append(update)


class Layer(LayerSpec):
    """Options as fields, weights in `weights`, and the formula in `forward`, written once and forward only."""

    kind: ClassVar[str]

    def forward(self, x: Noisy, call: Call) -> Noisy:
        raise NotImplementedError


def require_rank(shape: Shape, least: int) -> None:
    if len(shape) < least:
        raise Invalid(f"this layer needs an input of rank {least} or more, and gets {list(shape)}", "Add an axis.")


def require_axis(shape: Shape, axis: int) -> None:
    if not -len(shape) <= axis < len(shape):
        raise Invalid(
            f"the input of shape {list(shape)} has no axis {axis}",
            f"Use an axis from {-len(shape)} to {len(shape) - 1}.",
            "axis",
        )
