"""A case's steps: their syntax, and the order in which they make sense."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, ClassVar

from pydantic import Field

from layerproof import limits
from layerproof.catalogue.cost import Meter
from layerproof.catalogue.model import Node
from layerproof.catalogue.tensors import STANDARD_NORMAL, Normal, Shape, Tensor, shared_tensor
from layerproof.catalogue.vocabulary import Vocabulary
from layerproof.documents.document import Place
from layerproof.documents.records import Count, Finite, Integer, Record, Text, suggest, validate

DEFAULT_STEPS = ("train", {"forward": "x"}, "backward", "eval", {"forward": "x"}, "backward")


@dataclass(frozen=True)
class Optimizer:
    kind: str
    options: Record


@dataclass(frozen=True)
class Step:
    """`train`, `eval`, `zero_grad`, `reload` and `compile` need no more than this."""

    op: str
    training: bool  # the mode in which the step runs; for `backward`, that of its forward
    place: Place

    @property
    def contents(self) -> dict[str, Any]:
        """Its fields by name. `vars` would leave a dictionary on each step for good."""
        return {name: getattr(self, name) for name in self.__dataclass_fields__}

    def __str__(self) -> str:
        return self.op


@dataclass(frozen=True)
class Forward(Step):
    input: Tensor
    backwards: tuple[int, ...] = ()  # the steps that differentiate this one

    def __str__(self) -> str:
        return f"forward: {self.input.name}"


@dataclass(frozen=True)
class Backward(Step):
    input: Tensor
    upstream: Tensor


@dataclass(frozen=True)
class Update(Step):
    optimizer: Optimizer
    fresh: bool  # false if it goes on with the optimizer of the last update, and its moments


@dataclass(frozen=True)
class SecondDerivative(Step):
    """Differentiates the sum of (gradient * direction) over `tensors`, by each of them and by the upstream gradient."""

    input: Tensor
    upstream: Tensor
    tensors: tuple[Tensor, ...]
    directions: tuple[Tensor, ...]

    def __str__(self) -> str:
        return f"{self.op}: {self.input.name}"


@dataclass(frozen=True)
class Fit(Step):
    x: Tensor
    y: Tensor
    loss: str
    optimizer: Optimizer
    epochs: int
    batch_size: int
    accumulate_steps: int

    @property
    def batches(self) -> int:
        return self.epochs * math.ceil(self.x.shape[0] / self.batch_size)


@dataclass(frozen=True)
class Expect(Step):
    forward: int
    mean: float | None
    std: float | None
    over: tuple[int, ...]
    within: float


class FitSpec(Record):
    x: Text
    y: Text
    loss: Text = "mse"
    optimizer: Any
    epochs: Count = 1
    batch_size: Count | None = None
    accumulate_steps: Count = 1


class ExpectSpec(Record):
    mean: Finite | None = None
    std: Finite | None = None
    over: tuple[Integer, ...] | None = None
    within: Annotated[Finite, Field(gt=0)]


def split_step(data: Any, place: Place) -> tuple[str, Any]:
    if isinstance(data, str):
        return data, None
    if not isinstance(data, dict) or len(data) != 1:
        raise place.error("expected one step here", "Give each step a line of its own that starts with `- `.")
    return next(iter(data.items()))


def find_input(name: Any, inputs: Mapping[str, Tensor], place: Place) -> Tensor:
    if name is None:
        raise place.error("this step needs an input", "Name one, as in `forward: x`.")
    if str(name) not in inputs:
        raise place.error(f"there is no input `{name}`", suggest(str(name), inputs))
    return inputs[str(name)]


def first_input(data: Sequence[Any], inputs: Mapping[str, Tensor], place: Place) -> Tensor:
    """The first tensor that the model is fed, from which its weights take their shapes."""
    for index, item in enumerate(data):
        op, body = split_step(item, place / index)
        StepBuilder.require_known(op, place / index)
        if op in ("forward", "second_derivative"):
            return find_input(body, inputs, place / index)
        if op == "fit":
            return find_input(validate(FitSpec, body, place / index / op).x, inputs, place / index / op / "x")
    raise place.error("no step runs the model", "Add `forward: x` or `fit`.")


class StepBuilder:
    OPS: ClassVar = (
        *("train", "eval", "forward", "backward", "second_derivative"),
        *("zero_grad", "update", "fit", "reload", "expect", "compile"),
    )

    def __init__(
        self, vocabulary: Vocabulary, model: Node, inputs: Mapping[str, Tensor], meter: Meter | None = None
    ) -> None:
        self.meter = meter or Meter()
        self.outputs: dict[Shape, Shape] = {}  # by the input's shape
        self.vocabulary = vocabulary
        self.model = model
        self.inputs = inputs
        self.steps: list[Step] = []
        self.training = True
        self.last_forward: int | None = None
        self.output_shape: Shape = ()
        self.graph_alive = False
        self.gradients_fresh = False
        self.upstreams = 0
        self.optimizer: Optimizer | None = None

    @classmethod
    def require_known(cls, op: str, place: Place) -> None:
        if op not in cls.OPS:
            raise place.error(f"unknown step `{op}`", suggest(op, cls.OPS))

    def build(self, data: Sequence[Any], place: Place, observe: frozenset[str] = frozenset()) -> tuple[Step, ...]:
        self._output_for(self.model.input_shape, place)  # the meter needs a model that fits its input
        self.meter.add_model(self.model, observe)
        work = 0
        for index, item in enumerate(data):
            op, body = split_step(item, place / index)
            self.require_known(op, place / index)
            if self.steps and isinstance(self.steps[-1], SecondDerivative):
                raise (place / index).error("no step can follow `second_derivative`", "Put this one before it.")
            step = getattr(self, f"_{op}", self._plain)(op, body, place / index / op)
            self.steps.append(step)
            work += step.batches if isinstance(step, Fit) else 1
            if work > limits.STEPS:
                raise step.place.error(f"more than {limits.STEPS:,} steps and batches", "Shorten the case.")
            self._count(step)
            if op in ("update", "fit", "reload"):
                self.graph_alive = False
            if op in ("update", "fit", "reload", "zero_grad"):
                self.gradients_fresh = False
            if op in ("fit", "reload"):
                self.optimizer = None
        return tuple(self.steps)

    def _output_for(self, shape: Shape, place: Place) -> Shape:
        if shape not in self.outputs:
            self.outputs[shape] = self.model.output_shape(shape, place)
        return self.outputs[shape]

    def _count(self, step: Step) -> None:
        self.meter.parts += 1
        if isinstance(step, Forward | SecondDerivative):
            self.meter.add_forward(step.input, self.outputs[step.input.shape], step.place)
        if isinstance(step, Backward | SecondDerivative):
            self.meter.add_backward(step.input, self.outputs[step.input.shape], step.place)
        if isinstance(step, Fit):
            batch = (step.batch_size, *step.x.shape[1:])
            self.meter.add_passes(batch, self.outputs[batch], 2 * step.batches, step.place)

    def _plain(self, op: str, body: Any, place: Place) -> Step:
        if body is not None:
            raise place.error(f"`{op}` takes no value", f"Write `- {op}` alone.")
        if op == "compile" and self.steps:
            raise place.error("`compile` must be the first step", "Move it there.")
        if op == "reload" and self.steps and self.steps[0].op == "compile":
            raise place.error("a compiled model is not saved and loaded here", "Remove `compile` or `reload`.")
        if op in ("train", "eval"):
            self.training = op == "train"
        return Step(op, self.training, place)

    def _forward(self, op: str, body: Any, place: Place) -> Step:
        tensor = find_input(body, self.inputs, place)
        self.output_shape = self._output_for(tensor.shape, place)
        self.last_forward, self.graph_alive = len(self.steps), True
        return Forward(op, self.training, place, tensor)

    def _backward(self, op: str, body: Any, place: Place) -> Step:
        if self.last_forward is None or not self.graph_alive:
            raise place.error(
                "`backward` has no forward to follow", "Put a `forward` before it, after any update, fit or reload."
            )
        forward = self.steps[self.last_forward]
        assert isinstance(forward, Forward)
        self.steps[self.last_forward] = replace(forward, backwards=(*forward.backwards, len(self.steps)))
        self.upstreams += 1
        self.gradients_fresh = True
        if body is None:
            name = f"upstream gradient {self.upstreams}"
            upstream = shared_tensor(op, name, self.output_shape, forward.input.dtype, STANDARD_NORMAL, "none")
        else:
            upstream = self._shaped_like_output(body, self.output_shape, place)
        return Backward(op, forward.training, place, forward.input, upstream)

    def _update(self, op: str, body: Any, place: Place) -> Step:
        if not self.gradients_fresh:
            raise place.error("`update` has no new gradients to apply", "Put a `backward` before it.")
        last, self.optimizer = self.optimizer, self._optimizer(body, place)
        return Update(op, self.training, place, self.optimizer, fresh=last != self.optimizer)

    def _second_derivative(self, op: str, body: Any, place: Place) -> Step:
        x = find_input(body, self.inputs, place)
        weights = (tensor for layer in self.model.layers() for tensor in layer.weights.values())
        tensors = tuple(tensor for tensor in (x, *weights) if tensor.grad != "none")
        if not tensors:
            raise place.error("nothing here has a gradient", "Give the input or a weight a `grad`.")
        upstream = Tensor("the upstream gradient", self._output_for(x.shape, place), x.dtype, Normal())
        directions = tuple(Tensor(f"direction for {t.name}", t.shape, t.dtype, Normal()) for t in tensors)
        return SecondDerivative(op, self.training, place, x, replace(upstream, grad="overwrite"), tensors, directions)

    def _fit(self, op: str, body: Any, place: Place) -> Step:
        spec = validate(FitSpec, body, place)
        if spec.loss not in self.vocabulary.losses:
            raise (place / "loss").error(f"unknown loss `{spec.loss}`", suggest(spec.loss, self.vocabulary.losses))
        x = find_input(spec.x, self.inputs, place / "x")
        y = self._shaped_like_output(spec.y, self._output_for(x.shape, place), place / "y")
        batch_size = min(spec.batch_size or x.shape[0], x.shape[0])
        self._output_for((batch_size, *x.shape[1:]), place)
        self.training = True
        optimizer = self._optimizer(spec.optimizer, place / "optimizer")
        return Fit(op, True, place, x, y, spec.loss, optimizer, spec.epochs, batch_size, spec.accumulate_steps)

    def _expect(self, op: str, body: Any, place: Place) -> Step:
        spec = validate(ExpectSpec, body, place)
        if self.last_forward is None:
            raise place.error("`expect` has no output to look at", "Put a `forward` before it.")
        if spec.mean is None and spec.std is None:
            raise place.error("`expect` states nothing", "Give `mean`, `std` or both.")
        rank = len(self.output_shape)
        over = range(rank) if spec.over is None else spec.over
        if not all(-rank <= axis < rank for axis in over):
            raise (place / "over").error(f"the output has only {rank} axes", f"Use axes from 0 to {rank - 1}.")
        axes = tuple(sorted({axis % rank for axis in over}))
        return Expect(op, self.training, place, self.last_forward, spec.mean, spec.std, axes, spec.within)

    def _shaped_like_output(self, name: Any, shape: Shape, place: Place) -> Tensor:
        tensor = find_input(name, self.inputs, place)
        if tensor.shape != shape:
            raise place.error(
                f"`{name}` has the shape {list(tensor.shape)}, and the output has {list(shape)}",
                f"Give `{name}` the output's shape.",
            )
        return tensor

    def _optimizer(self, data: Any, place: Place) -> Optimizer:
        if not isinstance(data, dict) or len(data) != 1:
            raise place.error("expected one optimizer here", "Write `{sgd: {lr: 0.1}}`.")
        [(kind, options)] = data.items()
        if kind not in self.vocabulary.optimizers:
            raise (place / kind).error(f"unknown optimizer `{kind}`", suggest(kind, self.vocabulary.optimizers))
        return Optimizer(kind, validate(self.vocabulary.optimizers[kind], options or {}, place / kind))
