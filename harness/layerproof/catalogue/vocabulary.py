"""What the loader must know of layers, losses and optimizers. The reference supplies them."""

from collections.abc import Mapping
from dataclasses import dataclass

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


class LayerSpec(Record):
    """A layer's options, as fields, and what follows from them. Methods raise `Invalid` for an unfit input."""

    def weights(self, shape: Shape) -> dict[str, WeightSpec]:
        return {}

    def output_shape(self, shape: Shape) -> Shape:
        return shape

    def facts(self, shape: Shape) -> dict[str, str]:
        """Traits of this use of the layer, beyond its options, on which a fault may depend."""
        return {}

    @classmethod
    def suggest_key(cls, key: str) -> str:
        return suggest(key, [*cls.model_fields, "name", "weights"])


@dataclass(frozen=True)
class Vocabulary:
    layers: Mapping[str, type[LayerSpec]]
    losses: Mapping[str, object]
    optimizers: Mapping[str, type[Record]]
