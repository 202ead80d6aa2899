"""What the loader must know of layers, losses and optimizers. The reference supplies them."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from layerproof.catalogue.dtypes import Array
from layerproof.catalogue.tensors import Shape, Source
from layerproof.documents.records import Record, suggest
from layerproof.errors import LayerproofError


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
    differentiable: bool = True  # false for a weight by which this output has no gradient


class LayerSpec(Record):
    """A layer's options, as fields, and what follows from them. Methods raise `Invalid` for an unfit input."""

    # For the manual: each weight's and operand's name, with its shape and meaning.
    tensors: ClassVar[dict[str, str]] = {}
    feature: ClassVar[str | None] = None  # one that a target must have, such as `distributions`
    stands_last: ClassVar[bool] = False
    # True for a distribution or a transformation. It is a whole model, and its weights do not depend on the input.
    stands_alone: ClassVar[bool] = False

    def weights(self, shape: Shape) -> dict[str, WeightSpec]:
        return {}

    def output_shape(self, shape: Shape) -> Shape:
        return shape

    def workload(self, shape: Shape) -> tuple[int, int]:
        """For the limits: the elements of its input or of a larger array that it makes, and the turns of its loop."""
        return math.prod(shape), 1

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

    # Only a layer that stands alone is asked the following.

    def check_values(self, values: Mapping[str, Array], dtype: str) -> None:
        """Raises `Invalid` if the weights hold values that the layer cannot take."""

    def check_input(self, x: Array, dtype: str) -> None:
        """The same for an input."""

    def check_effort(self, values: Mapping[str, Array], shape: Shape) -> None:
        """The same if an input of this shape would take too long with these weights."""

    @property
    def usual_shape(self) -> Shape:
        """Of the input, where a case gives none."""
        raise NotImplementedError

    def usual_input(self, values: Mapping[str, Array], shape: Shape) -> Array:
        """Where a case gives the input no contents."""
        raise NotImplementedError

    @property
    def input_has_gradient(self) -> bool:
        return True

    @property
    def is_sampler(self) -> bool:
        """True if the output is random draws."""
        return False

    @property
    def whole_numbers(self) -> bool:
        """True if the output holds counts, which may come in any dtype."""
        return False

    @property
    def logarithmic(self) -> bool:
        """True if the output is a logarithm, whose error counts against 1 where it is itself near 0."""
        return False

    @property
    def signs_infinities(self) -> bool:
        """True if an infinite output is an answer, and not merely a sign that there is none."""
        return False

    @classmethod
    def suggest_key(cls, key: str) -> str:
        return suggest(key, [*cls.model_fields, "name", "trainable", "weights", "operands"])


@dataclass(frozen=True)
class Vocabulary:
    layers: Mapping[str, type[LayerSpec]]
    losses: Mapping[str, object]
    optimizers: Mapping[str, type[Record]]

    def require_layers(self, kinds: Iterable[str]) -> None:
        for kind in kinds:
            if kind not in self.layers:
                raise LayerproofError(f"unknown layer `{kind}`", remedy=suggest(kind, self.layers))
