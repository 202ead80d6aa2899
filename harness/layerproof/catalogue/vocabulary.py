"""What the loader must know of layers, losses and optimizers. The reference supplies them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from layerproof.catalogue.dtypes import Array
from layerproof.catalogue.tensors import Shape, Source
from layerproof.documents.records import Record, suggest


@dataclass(frozen=True)
class WeightSpec:
    shape: Shape
    random: Source
    default: float | None = None  # what frameworks start with, where they agree
    trainable: bool = True
    present: bool = True  # false when an option switches the weight off
    minimum: float | None = None
    # A further input of the layer, such as a mask. One that is `trainable` is held and differentiated like a weight;
    # any other is a constant, and is not observed.
    operand: bool = False


class LayerSpec(Record):
    """A layer's options, as fields, and what follows from them. Methods raise `Invalid` for an unfit input."""

    # For the manual: each weight's and operand's name, with its shape and meaning.
    tensors: ClassVar[dict[str, str]] = {}

    def weights(self, shape: Shape) -> dict[str, WeightSpec]:
        return {}

    def output_shape(self, shape: Shape) -> Shape:
        return shape

    def facts(self, shape: Shape) -> dict[str, str]:
        """Traits of this use of the layer, beyond its options, on which a fault may depend."""
        return {}

    def resolved(self, shape: Shape) -> dict[str, Any]:
        """Options as adapters get them, where that is not as written: spelled out for each axis, say."""
        return {}

    def check_constants(self, values: Mapping[str, Array], shape: Shape) -> None:
        """Raises `Invalid` if the constant operands hold values that the layer cannot take."""

    @property
    def index_range(self) -> int | None:
        """For a layer whose input holds indices, how many there are to choose from."""
        return None

    @property
    def drop_rate(self) -> float:
        """For a layer that zeroes random elements in training, the chance for each."""
        return 0.0

    @classmethod
    def suggest_key(cls, key: str) -> str:
        return suggest(key, [*cls.model_fields, "name", "trainable", "weights", "operands"])


@dataclass(frozen=True)
class Vocabulary:
    layers: Mapping[str, type[LayerSpec]]
    losses: Mapping[str, object]
    optimizers: Mapping[str, type[Record]]
