"""Padding and cropping of the spatial axes."""

from typing import Annotated, Any, ClassVar, Literal, Self

import numpy as np
from pydantic import BeforeValidator, WithJsonSchema, model_validator

from layerproof.catalogue.model import Node
from layerproof.catalogue.tensors import Shape
from layerproof.documents.records import Finite, Integer, Invalid, about
from layerproof.reference.array import Noisy
from layerproof.reference.execution import Execution
from layerproof.reference.faults import fault, wrong_option
from layerproof.reference.layer import Call, OneOrMore, names, require_elements
from layerproof.reference.layers.pool import Pooling
from layerproof.reference.layers.windows import IndexTable, Spatial
from layerproof.reference.operations import move_axis, take

_NUMPY_MODES: dict[str, Any] = {"reflect": "reflect", "replicate": "edge", "circular": "wrap", "symmetric": "symmetric"}


def _as_pair(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else (value, value)


_AMOUNT = {"type": "integer"}
_PAIR_SCHEMA = WithJsonSchema({"anyOf": [_AMOUNT, {"type": "array", "items": _AMOUNT, "minItems": 2, "maxItems": 2}]})
_Pair = Annotated[tuple[Integer, Integer], BeforeValidator(_as_pair), _PAIR_SCHEMA]


class Pad(Spatial):
    """Adds elements at both ends of each spatial axis. A negative amount crops, before anything is added."""

    kind: ClassVar = "pad"
    framework_names: ClassVar = names(
        torch="torch.nn.functional.pad", keras="keras.ops.pad", flax="jax.numpy.pad", mlx="mlx.core.pad", onnx="Pad"
    )
    port_traits: ClassVar = ("passive",)

    pads: Annotated[OneOrMore[_Pair], about("A number, or for each axis a number or `[before, after]`")]
    mode: Annotated[
        Literal["constant", "reflect", "replicate", "circular", "symmetric"],
        about("Before `a b c` stand `value`, `c b`, `a a`, `b c` or `b a`"),
    ] = "constant"
    value: Annotated[Finite, about("What `constant` fills in")] = 0.0

    @model_validator(mode="after")
    def _fills_a_constant(self) -> Self:
        if self.value and self.mode != "constant":
            raise Invalid(f"`{self.mode}` fills in no constant", "Remove `value`.", "value")
        return self

    def output_shape(self, shape: Shape) -> Shape:
        sizes = []
        for size, pair in zip(self.spatial(shape), self.for_each_axis("pads", shape), strict=True):
            kept = size + sum(min(amount, 0) for amount in pair)
            if kept < 1:
                raise Invalid(f"{list(pair)} crops all of an axis of size {size}", "Crop less.", "pads")
            # Frameworks disagree on whether what is cropped can be mirrored, and on the mirror image of one element.
            if self.mode == "reflect" and max(pair) >= kept and (kept < size or size == 1):
                raise Invalid(f"too little is left of an axis of size {size} to reflect", "Pad less.", "pads")
            sizes.append(size + sum(pair))
        require_elements("the padded axes", (shape[0], shape[self.axis], *map(max, sizes, self.spatial(shape))))
        return self.shaped(shape[0], shape[self.axis], sizes)

    def resolved(self, shape: Shape) -> dict[str, Any]:
        return {"pads": [list(pair) for pair in self.for_each_axis("pads", shape)]}

    def facts(self, shape: Shape) -> dict[str, str]:
        return {"an axis": "cropped"} if min(map(min, self.pads)) < 0 else {}

    def forward(self, x: Noisy, call: Call) -> Noisy:
        for axis, (before, after) in enumerate(self.for_each_axis("pads", x.shape), 2 if self.axis == 1 else 1):
            x = move_axis(self.padded(move_axis(x, axis, -1), before, after), -1, axis)
        return x

    def padded(self, x: Noisy, before: int, after: int) -> Noisy:
        """Pad the last axis."""
        sources = self.sources(x.shape[-1], before, after)
        return take(x, sources).where(sources >= 0, x.held(self.value)) if self.value else take(x, sources)

    def sources(self, size: int, before: int, after: int) -> IndexTable:
        """Return the input position of each output, or -1 for the constant."""
        kept, added = np.arange(max(-before, 0), size + min(after, 0)), (max(before, 0), max(after, 0))
        if self.mode == "constant":
            return np.pad(kept, added, constant_values=-1)
        return np.asarray(np.pad(kept, added, _NUMPY_MODES[self.mode]))


# Faults.

wrong_option("pad_value_ignored", "zeros are filled in, whatever value is asked for", [Pad], value=0.0)
for _mode in ("constant", *_NUMPY_MODES):
    wrong_option("other_pad_mode", "the padding has another mode than the one asked for", [Pad], mode=_mode)


@fault("padding_on_wrong_side")
class PadsSwapped(Pad):
    def sources(self, size: int, before: int, after: int) -> IndexTable:
        return super().sources(size, after, before)


@fault("padding_gradient_dropped")
class PaddingGradientDropped(Pad):
    """The backward pass only crops, so an element gets no gradient from its copies in the padding."""

    def padded(self, x: Noisy, before: int, after: int) -> Noisy:
        constant = Pad.padded(Pad.model_construct(**{**dict(self), "mode": "constant"}), x, before, after)
        return super().padded(x, before, after).with_gradient_of(constant)


@fault("padding_folded_into_pool", needs=("pad",), workaround="Switch the graph optimizer's fusion of padding off.")
class PaddingFoldedIntoPool(Execution):
    """A layer that pads with zeros becomes the padding of the pool after it, which leaves those zeros out."""

    def apply(self, node: Node, x: Noisy) -> Noisy:
        match [self.layers.get(child) for child in node.children]:
            case [Pad(mode="constant", value=0.0) as pad, Pooling(ceil=False) as pool] if (
                pad.axis == pool.axis and min(map(min, pad.pads)) >= 0 and node.kind != "residual"
            ):
                own = [(slide.before, slide.after) for slide in pool.slides(pad.output_shape(x.shape))]
                padding = np.add(own, pad.for_each_axis("pads", x.shape)).tolist()
                folded = pool.model_copy(update={"padding": padding, "count_padding": False})
                y = folded.forward(x, Call({}, self.training, self.rule))
                assert isinstance(y, Noisy)
                return y
        return super().apply(node, x)
