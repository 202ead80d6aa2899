"""An instance: one combination of one case, ready to run, with the list of what is observed in it."""

import itertools
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from layerproof.catalogue.case_files import Case as Case
from layerproof.catalogue.dtypes import Array
from layerproof.catalogue.model import Node
from layerproof.catalogue.steps import Backward, Fit, Forward, SecondDerivative, Step
from layerproof.catalogue.tensors import Tensor
from layerproof.catalogue.vocabulary import LayerSpec

Observable = Literal["output", "gradients", "state"]


@dataclass(frozen=True)
class Probe:
    """One tensor that is fetched from a target and judged."""

    index: int
    step: int  # state is read before this step, the rest after it; one past the last step is the end
    kind: Observable
    tensor: Tensor | None = None  # whose state or gradient
    container: Node | None = None  # whose own training flag, as 1 or 0
    optional: bool = False  # not every framework has such flags, or placeholders for switched-off weights
    second: bool = False  # a second derivative
    loss: bool = False  # the sum of the losses that layers added

    @property
    def label(self) -> str:
        if self.container is not None:
            return f"training flag of {self.container.name}"
        if self.tensor is None:
            return "added loss" if self.loss else "output"
        if self.second:
            return f"second derivative by {self.tensor.name}"
        return self.tensor.name if self.kind == "state" else f"gradient of {self.tensor.name}"


@dataclass(frozen=True, eq=False)
class Measurement:
    """An option that the adapter leaves to the framework. The candidate whose values match tells what it chose."""

    kind: str  # of the layer or optimizer
    option: str
    native: float | str | None  # handed to the framework's own argument untranslated; None leaves the argument out
    candidates: Mapping[str, "Instance"]  # by label; the first is the one that counts as `pass`


@dataclass(frozen=True, eq=False)
class Instance:
    id: str
    case: Case
    parameters: Mapping[str, str]
    dtype: str
    model: Node
    steps: tuple[Step, ...]
    observe: frozenset[Observable]
    compute: str | None = None  # under mixed precision, the dtype that layers compute in
    measurement: Measurement | None = None
    drawn: Array | None = None  # a target's own draws, on which the gradients that are expected of it depend

    @property
    def precision(self) -> str:
        """The narrowest dtype that the framework may compute in."""
        return self.compute or self.dtype

    @cached_property
    def features(self) -> tuple[str, ...]:
        """What an adapter could overlook without noticing, and so must declare."""
        used: dict[str, object] = {
            "mixed_precision": self.compute,
            "measure": self.measurement,
            "untrainable": not all(node.trainable for node in self.model.walk()),
        }
        used |= {node.options.feature: True for node in self.model.layers() if node.options and node.options.feature}
        return tuple(name for name, present in used.items() if present)

    @cached_property
    def last_layer(self) -> LayerSpec:
        return [node.options for node in self.model.walk() if node.options is not None][-1]

    @cached_property
    def traits(self) -> frozenset[str]:
        """Its steps' and nodes' kinds and its features; `reuse` and `state` if it has such."""
        nodes = list(self.model.walk())
        found = {*self.features, *(step.op for step in self.steps), *(node.kind for node in nodes)}
        found |= {"reuse"} if len(set(nodes)) < len(nodes) else set()
        return frozenset(found if all(tensor.trainable for tensor in self.weights) else {*found, "state"})

    @cached_property
    def drop_rate(self) -> float:
        return max(layer.options.drop_rate for layer in self.model.layers() if layer.options)

    @cached_property
    def weights(self) -> tuple[Tensor, ...]:
        return tuple(tensor for layer in self.model.layers() for tensor in layer.weights.values())

    @cached_property
    def placeholders(self) -> tuple[Tensor, ...]:
        return tuple(tensor for layer in self.model.layers() for tensor in layer.placeholders.values())

    @cached_property
    def inputs(self) -> tuple[Tensor, ...]:
        """The tensors that a `forward` feeds to the model."""
        return tuple(dict.fromkeys(step.input for step in self.steps if isinstance(step, Forward | SecondDerivative)))

    @cached_property
    def tensors(self) -> tuple[Tensor, ...]:
        """Every tensor that a target needs."""
        found = [*self.inputs, *self.weights, *self.placeholders]
        found += [tensor.initial_grad for tensor in found if tensor.initial_grad]
        found += [tensor for layer in self.model.layers() for tensor in layer.constants.values()]
        for step in self.steps:
            found += [value for value in step.contents.values() if isinstance(value, Tensor)]
            found += step.directions if isinstance(step, SecondDerivative) else ()
        found += [tensor.initial_grad for tensor in found if tensor.initial_grad]  # of those that the steps name
        return tuple(dict.fromkeys(found))

    @property
    def reads_files(self) -> bool:
        """True if it, or a candidate of its measurement, takes values from a `.npy` file."""
        variants = self.measurement.candidates.values() if self.measurement else [replace(self)]
        return any(tensor.from_file for variant in variants for tensor in variant.tensors)

    @cached_property
    def layers(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(layer.kind for layer in self.model.layers()))

    @cached_property
    def size(self) -> int:
        """How much a reader must take in: the numbers, and more so the layers and steps."""
        steps = sum(step.batches + 4 if isinstance(step, Fit) else 1 for step in self.steps)
        return sum(tensor.size for tensor in self.tensors) + 100 * (steps + sum(1 for _ in self.model.walk()))

    @cached_property
    def probes(self) -> tuple[Probe, ...]:
        """In the order in which they are read."""
        return tuple(self.each_probe())

    def each_probe(self) -> Iterator[Probe]:
        indices = itertools.count()
        for step, kind, subject in self._observable():
            if kind not in self.observe:
                continue
            if isinstance(subject, Node):
                yield Probe(next(indices), step, kind, container=subject, optional=True)
            else:
                second = kind == "gradients" and isinstance(self.steps[step], SecondDerivative)
                yield Probe(next(indices), step, kind, subject, optional=subject in self.placeholders, second=second)
            if kind == "output" and "added_loss" in self.features:
                yield Probe(next(indices), step, kind, loss=True)

    def _observable(self) -> Iterator[tuple[int, Observable, Tensor | Node | None]]:
        containers = dict.fromkeys(node for node in self.model.walk() if node.children)
        for index, step in enumerate(self.steps):
            if isinstance(step, Forward):
                yield from ((index, "state", tensor) for tensor in self.weights)
                yield from ((index, "state", container) for container in containers)
                yield index, "output", None
            elif isinstance(step, Backward):
                for tensor in (step.input, *self.weights, *self.placeholders):
                    if tensor.grad != "none":
                        yield index, "gradients", tensor
            elif isinstance(step, SecondDerivative):
                yield from ((index, "gradients", tensor) for tensor in (*step.tensors, step.upstream))
                return  # frameworks differ in how often such a pass moves the state
        yield from ((len(self.steps), "state", tensor) for tensor in self.weights)

    def describe_step(self, step: int | None, kind: Observable | None = None) -> str:
        if step is None:
            return "while building the model"
        if step >= len(self.steps):
            return "at the end"
        mode = "in training" if self.steps[step].training else "in eval"
        if kind == "state":
            return f"before step {step + 1} ({self.steps[step]})"
        in_mode = f", {mode}" if isinstance(self.steps[step], Forward | Backward | SecondDerivative) else ""
        return f"at step {step + 1} ({self.steps[step]}{in_mode})"
