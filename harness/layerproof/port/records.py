"""What a recording says of a model. A tensor is named by its position in `Index.tensors`."""

import math
from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, StrictBool, StrictInt, model_validator

from layerproof import limits
from layerproof.catalogue.dtypes import Dtype
from layerproof.documents.records import Invalid, Record

FORMAT = 1
TENSOR_BYTES = limits.RECORDED_TENSOR_BYTES
CALLS = limits.RECORDED_CALLS

Ref = Annotated[StrictInt, Field(ge=0)]
Size = Annotated[float, Field(ge=0, allow_inf_nan=False)]
Real = Annotated[float, Field(allow_inf_nan=False)]
Axes = Annotated[tuple[Ref, ...], Field(max_length=limits.TENSOR_RANK)]
Option = StrictBool | StrictInt | Real | str | list[StrictInt] | list[list[StrictInt]] | None
ITEM_BYTES = {
    "bool": 1,
    **{f"{sign}int{bits}": bits // 8 for sign in ("", "u") for bits in (8, 16, 32, 64)},
    **{f"float{bits}": bits // 8 for bits in (16, 32, 64)},
    **{f"complex{bits}": bits // 8 for bits in (64, 128)},
}


class Stored(Record):
    shape: Axes
    dtype: str
    signature: tuple[Size, Size]  # the sums of sizes and of squares, which no rearrangement changes
    typical: Annotated[Size, Field(gt=0)]

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def bytes(self) -> int:
        return self.size * ITEM_BYTES[self.dtype]

    @model_validator(mode="after")
    def _within_limits(self) -> Self:
        if self.dtype not in ITEM_BYTES:
            raise Invalid(f"a tensor has the unknown type {self.dtype!r:.40}")
        if math.prod(filter(None, self.shape)) * ITEM_BYTES[self.dtype] > TENSOR_BYTES:
            raise Invalid(f"a tensor is larger than the limit of {TENSOR_BYTES:,} bytes", "Use a smaller batch.")
        return self


class Noise(Record):
    """How far rounding alone moved a tensor, and the longest sum behind it."""

    rms: Size = 0.0
    peak: Size = 0.0
    terms: Annotated[Ref, Field(le=2**62)] = 1


class Point(Record):
    tensor: Ref
    noise: Noise  # with the inputs of its layer, or of the layer before, held to the recorded ones
    drift: Noise | None = None  # with the model running freely


class View(Record):
    """How a weight, or a part of it, becomes the reference's weight `role`. Views with one role add up."""

    role: str
    weight: str
    order: Axes = ()
    part: tuple[Ref, Ref] = (0, 1)
    gates: Axes = ()


class Layer(Record):
    name: str
    aliases: tuple[str, ...] = ()
    type: str
    parent: Ref | None
    leaf: bool
    custom: bool
    kind: str | None
    options: dict[str, Option] = {}
    weights: dict[str, Ref] = {}  # positions in `Index.weights`
    views: tuple[View, ...] = ()


class Weight(Record):
    tensor: Ref
    trainable: bool


class Probe(Record):
    """A call on made-up values: the real inputs times `scale`, or the table `rows` of samples by channels."""

    scale: Real = 1.0
    rows: Ref | None = None
    weights: dict[str, Real] = {}  # by role, each filled with one number
    training: bool = False
    outputs: tuple[Point, ...] = ()
    state: dict[int, Point] = {}


class Gradient(Record):
    """For a seeded upstream gradient at one output. Inputs that are one tensor are summed at the first of them."""

    output: Ref
    inputs: dict[int, Point]
    weights: dict[int, Ref]
    noise: Noise


class Call(Record):
    layer: Ref
    training: bool
    inputs: tuple[Point, ...]
    outputs: tuple[Point, ...]
    probes: tuple[Probe, ...] = ()
    gradients: tuple[Gradient, ...] = ()
    state: dict[int, Point] = {}  # the weights that a training step moved, after it
    problem: str = ""  # why it has no gradients


class Trace(Record):
    calls: Annotated[tuple[Call, ...], Field(max_length=CALLS)]
    outputs: tuple[Point, ...]
    names: tuple[str, ...] = ()  # of the outputs, if they came in a dict
    rates: tuple[Real, ...] = ()  # of dropout that was applied as a function


class Backward(Record):
    """The gradients of the whole model."""

    inputs: dict[int, Point]
    weights: dict[int, Ref]
    noise: dict[int, Noise]  # by layer


class Origin(Record):
    target: str
    framework: str
    version: str
    function: str


class Index(Record):
    format: Literal[1]
    origin: Origin
    conventions: dict[str, str]
    precision: Dtype
    tensors: tuple[Stored, ...]
    inputs: tuple[Ref, ...]
    layers: tuple[Layer, ...]
    weights: tuple[Weight, ...]
    unused: tuple[Ref, ...]  # layers whose weights have no effect on the outputs
    faithful: bool  # the model gives the same outputs when no one watches its layers
    evaluation: Trace
    training: Trace | None = None
    backward: Backward | None = None

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        for what, number, count in self._references():
            if not 0 <= number < count:
                raise Invalid(f"it refers to {what} {number}, and holds {count}")
        for layer in self.layers:
            for view in layer.views:
                if view.weight not in layer.weights:
                    raise Invalid(f"`{layer.name}` has no weight `{view.weight}`")
                shape = self.tensors[self.weights[layer.weights[view.weight]].tensor].shape
                if not fits(view, shape):
                    raise Invalid(f"`{layer.name}` cannot have its weight `{view.weight}` arranged as it says")
        return self

    def _references(self) -> Iterator[tuple[str, int, int]]:
        tensors, layers = [*self.inputs, *(w.tensor for w in self.weights)], [*self.unused]
        weights: list[int] = []
        points: list[Point] = []
        for number, layer in enumerate(self.layers):
            weights += layer.weights.values()
            if layer.parent is not None:
                yield "an earlier layer", layer.parent, number
        steps: list[tuple[Gradient | Backward, int]] = [(self.backward, len(self.inputs))] if self.backward else []
        for trace in filter(None, (self.evaluation, self.training)):
            points += trace.outputs
            for call in trace.calls:
                layers.append(call.layer)
                tensors += [probe.rows for probe in call.probes if probe.rows is not None]
                points += call.inputs
                holders: list[Call | Probe] = [call, *call.probes]
                for holder in holders:
                    points += [*holder.outputs, *holder.state.values()]
                    weights += holder.state
                steps += [(gradient, len(call.inputs)) for gradient in call.gradients]
                yield from (("output", gradient.output, len(call.outputs)) for gradient in call.gradients)
        for step, inputs in steps:
            points += step.inputs.values()
            weights += step.weights
            tensors += step.weights.values()
            yield from (("input", position, inputs) for position in step.inputs)
        yield from (("tensor", n, len(self.tensors)) for n in (*tensors, *(point.tensor for point in points)))
        yield from (("weight", number, len(self.weights)) for number in weights)
        yield from (("layer", number, len(self.layers)) for number in layers)


def fits(view: View, shape: tuple[int, ...]) -> bool:
    if not shape or view.part[0] >= view.part[1] or shape[0] % view.part[1]:
        return False
    if sorted(view.order) not in ([], list(range(len(shape)))) or sorted(view.gates) != list(range(len(view.gates))):
        return False
    part = (shape[0] // view.part[1], *shape[1:])
    return part[view.order[-1] if view.order else -1] % (len(view.gates) or 1) == 0
