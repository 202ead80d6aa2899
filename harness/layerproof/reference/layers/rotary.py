"""Rotary position embedding, with the scalings that stretch it to longer sequences."""

import math
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import model_validator

from layerproof.catalogue.dtypes import Array
from layerproof.catalogue.tensors import Integers, Shape, Uniform
from layerproof.catalogue.vocabulary import WeightSpec
from layerproof.documents.records import Count, Finite, Integer, Invalid, about
from layerproof.reference.arithmetic import PRECISIONS
from layerproof.reference.array import Noisy
from layerproof.reference.faults import fault, wrong_option
from layerproof.reference.layer import Call, Layer, names
from layerproof.reference.operations import concatenate

# Of a pair over the original length: with fewer turns than the first it is slowed, with more than the second it is not.
_YARN_TURNS = (1, 32)
_LLAMA3_TURNS = (1, 4)


def pair_members(pairs: int, *, interleaved: bool) -> tuple[slice, slice]:
    """Return where the first and the second features of the pairs lie."""
    if interleaved:
        return slice(0, 2 * pairs, 2), slice(1, 2 * pairs, 2)
    return slice(pairs), slice(pairs, 2 * pairs)


class RotaryEmbedding(Layer):
    """Pair i of n turns by `position * base ** (-i / n)`. The input is that of `attention`."""

    kind: ClassVar = "rotary_embedding"
    framework_names: ClassVar = names(mlx="RoPE", onnx="RotaryEmbedding")
    hints: ClassVar = {"theta": "Write `base`.", "traditional": "Write `interleaved`.", "dims": "Write `rotated`."}
    tensors: ClassVar = {
        "positions": "integer operand: [batch, length]",
        **dict.fromkeys(("cos", "sin"), "operand: [table_length, pairs]"),
    }

    interleaved: Annotated[bool, about("Pair feature 2i with 2i + 1, and not i with i + n")] = False
    rotated: Annotated[Count | None, about("The even number of leading features that turn; all if left out")] = None
    base: Annotated[Finite, about("Also called theta", gt=1)] = 10000.0
    offset: Annotated[Integer, about("The first position", ge=0, le=2**20)] = 0
    positions: Annotated[bool, about("Take each sample's positions from the operand `positions`")] = False
    scaling: Annotated[
        Literal["none", "linear", "dynamic", "yarn", "llama3"],
        about("As `rope_type` in transformers. YaRN has the betas 32 and 1, and Llama 3 the frequency factors 1 and 4"),
    ] = "none"
    factor: Annotated[Finite, about("By how much `scaling` stretches the context", ge=1)] = 1.0
    original_length: Annotated[Count, about("The context's length before `scaling`")] = 2048
    table_length: Annotated[Count | None, about("Look each position up in the operands `cos` and `sin`")] = None

    @model_validator(mode="after")
    def _has_one_source_of_angles(self) -> Self:
        if self.positions and self.offset:
            raise Invalid("`positions` leaves no use for `offset`", "Add it to the positions.", "offset")
        if self.scaling == "none" and (self.factor, self.original_length) != (1, 2048):
            raise Invalid("`factor` and `original_length` belong to a scaling", "Set `scaling`.", "scaling")
        if self.table_length and (self.scaling, self.base) != ("none", 10000):
            raise Invalid("a table leaves no use for `base` or `scaling`", "Remove them.", "table_length")
        return self

    def pairs(self, shape: Shape) -> int:
        return (self.rotated or shape[-1]) // 2

    def weights(self, shape: Shape) -> dict[str, WeightSpec]:
        if len(shape) not in (3, 4):
            raise Invalid(f"the input has the shape {list(shape)}", "Make it [batch, heads, length, depth].")
        if (self.rotated or shape[-1]) % 2 or 2 * self.pairs(shape) > shape[-1]:
            raise Invalid(
                "the features that turn do not make pairs", f"Turn an even number up to {shape[-1]}.", "rotated"
            )
        if self.table_length and not self.positions and self.offset + shape[-2] > self.table_length:
            raise Invalid("the table ends before the last position", "Make it longer.", "table_length")
        tokens, rows = (shape[0], shape[-2]), self.table_length or 64
        positions = Integers(high=rows - 1).draw(tokens)
        table = WeightSpec(
            (rows, self.pairs(shape)),
            Uniform(low=-1, high=1),
            trainable=False,
            present=bool(self.table_length),
            operand=True,
        )
        return {
            "positions": WeightSpec(
                tokens, positions, trainable=False, present=self.positions, operand=True, dtype="int64"
            ),
            "cos": table,
            "sin": table,
        }

    def check_constants(self, values: Mapping[str, Array], shape: Shape) -> None:
        end = self.table_length or math.inf
        if self.positions and not ((values["positions"] >= 0) & (values["positions"] < end)).all():
            raise Invalid("a position is negative, or beyond the table", "Correct it.", "positions")

    def resolved(self, shape: Shape) -> dict[str, Any]:
        return {"rotated": 2 * self.pairs(shape)}

    def forward(self, x: Noisy, call: Call) -> Noisy:
        pairs, positions = self.pairs(x.shape), self.positions_of(x, call)
        positions = positions if x.ndim == 3 else positions[:, np.newaxis]
        if self.table_length:
            cos, sin = call.inputs["cos"][positions], call.inputs["sin"][positions]
        else:
            cos, sin = self.cos_and_sin(x, positions)
        first, second = pair_members(pairs, interleaved=self.interleaved)
        a, b = x[..., first], x[..., second]
        turned = concatenate([a * cos - b * sin, b * cos + a * sin, x[..., 2 * pairs :]], -1)
        features = np.arange(x.shape[-1])
        return turned[..., np.argsort([*features[first], *features[second], *features[2 * pairs :]])]

    def positions_of(self, x: Noisy, call: Call) -> NDArray[np.intp]:
        """Return the positions, in a shape that broadcasts against [batch, length]."""
        if self.positions:
            return call.inputs["positions"].exact.astype(np.intp)
        return self.offset + np.arange(x.shape[-2])[np.newaxis]

    def cos_and_sin(self, x: Noisy, positions: NDArray[np.intp]) -> tuple[Noisy, Noisy]:
        """Return each pair's factors. In half precision, correct frameworks take the angles in float32."""
        arithmetic = x.arithmetic
        frequencies = self.frequencies(x.shape, int(positions.max()) + 1)
        with arithmetic.at(PRECISIONS["float32"] if arithmetic.precision.is_half else arithmetic.precision):
            angles = x.held(np.log(frequencies)).exp() * positions[..., np.newaxis].astype(np.float64)
        cos, sin = (
            arithmetic.transcendental(self.amplitude() * wave(angles.data), absolute=arithmetic.precision.accumulator)
            for wave in (np.cos, np.sin)
        )
        return Noisy(cos, arithmetic), Noisy(sin, arithmetic)

    def amplitude(self) -> float:
        return 1 + 0.1 * math.log(self.factor) if self.scaling == "yarn" else 1.0

    def frequencies(self, shape: Shape, length: int) -> Array:
        """Return each pair's angle from one position to the next, in a context of this length."""
        pairs = self.pairs(shape)
        index = np.arange(pairs)
        plain: Array = self.base ** (-index / pairs)
        slowed: Array | float = 1.0  # the weight of `plain / factor` against `plain`
        if self.scaling == "dynamic":
            stretch = 1 + self.factor * max(length / self.original_length - 1, 0)
            return plain * stretch ** (-index / max(pairs - 1, 1))
        if self.scaling == "yarn":
            last, first = (pairs * math.log(self.original_length / (math.tau * n), self.base) for n in _YARN_TURNS)
            first, last = max(math.floor(first), 0), min(math.ceil(last), 2 * pairs - 1)
            slowed = np.clip((index - first) / (last - first or 1e-3), 0, 1)
        if self.scaling == "llama3":
            slowed = np.interp(self.original_length * plain / math.tau, _LLAMA3_TURNS, (1, 0))
        return plain if self.scaling == "none" else plain * (1 - slowed + slowed / self.factor)


# Faults.

for _interleaved in (False, True):
    wrong_option(
        "other_rotary_pairs",
        "the features are paired the other way, interleaved or by halves",
        [RotaryEmbedding],
        "Permute each head's features in the query's and the key's projections.",
        interleaved=_interleaved,
    )
wrong_option("all_features_rotated", "all features turn, not only the leading ones", [RotaryEmbedding], rotated=None)
wrong_option("positions_ignored", "the positions count from zero", [RotaryEmbedding], offset=0, positions=False)
wrong_option("rotary_scaling_ignored", "the frequencies are not scaled", [RotaryEmbedding], scaling="none")


@fault("rotation_reversed")
class RotationReversed(RotaryEmbedding):
    """The pairs turn the other way."""

    def cos_and_sin(self, x: Noisy, positions: NDArray[np.intp]) -> tuple[Noisy, Noisy]:
        return super().cos_and_sin(x, -positions)


@fault("frequencies_of_whole_depth")
class FrequenciesOfWholeDepth(RotaryEmbedding):
    """The frequencies are spaced for all features, though only the leading ones turn."""

    def frequencies(self, shape: Shape, length: int) -> Array:
        whole = self.model_copy(update={"rotated": None})
        return RotaryEmbedding.frequencies(whole, shape, length)[: self.pairs(shape)]


@fault("yarn_amplitude_dropped", workaround="Multiply the query and the key by 1 + 0.1 * log(factor).")
class YarnAmplitudeDropped(RotaryEmbedding):
    """YaRN's attention factor is left out."""

    def amplitude(self) -> float:
        return 1.0


@fault("first_samples_positions")
class FirstSamplesPositions(RotaryEmbedding):
    """Every sample gets the positions of the first."""

    def positions_of(self, x: Noisy, call: Call) -> NDArray[np.intp]:
        return super().positions_of(x, call)[:1]


@fault("positions_held_in_half", workaround="Take the angles in float32, outside any mixed precision.")
class PositionsHeldInHalf(RotaryEmbedding):
    """The positions are rounded to the dtype, where neighbours fall together."""

    def cos_and_sin(self, x: Noisy, positions: NDArray[np.intp]) -> tuple[Noisy, Noisy]:
        return super().cos_and_sin(x, x.arithmetic.precision.nearest(positions.astype(np.float64)).astype(np.intp))
