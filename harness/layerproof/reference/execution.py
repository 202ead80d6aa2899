"""The meaning of each step. Faults that belong to no single layer override one method of `Execution`."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from layerproof.catalogue.dtypes import LARGEST, Array
from layerproof.catalogue.instance import Instance, Probe
from layerproof.catalogue.model import Node
from layerproof.catalogue.steps import Backward, Fit, Forward, Optimizer, SecondDerivative, Step, Update
from layerproof.catalogue.tensors import Tensor
from layerproof.reference.arithmetic import PRECISIONS, Arithmetic
from layerproof.reference.array import Noisy, gradients
from layerproof.reference.conventions import CONVENTIONS, Question, Refused, Rule, Rules, choose
from layerproof.reference.layer import Call, Layer, StateUpdate
from layerproof.reference.losses import LOSSES
from layerproof.reference.optimizers import Slots, UpdateRule


@dataclass
class Trace:
    """What one evaluation observed, by probe index: the exact value followed by its noisy copies."""

    values: dict[int, Array] = field(default_factory=dict)
    outputs: dict[int, Array] = field(default_factory=dict)  # by step, observed or not
    unjudged: set[int] = field(default_factory=set)  # gradients behind a near-tie
    trained_on_tie: bool = False
    trained_on_overflow: bool = False  # an optimizer was given a gradient that the dtype cannot hold
    near_pole: bool = False  # rounding could have left a divisor at zero
    applied: dict[Rule, None] = field(default_factory=dict)  # the non-default conventions that were met, in order
    answers: dict[Question, Rule] = field(default_factory=dict)  # every convention that was looked up
    refusal: tuple[int, Rule] | None = None
    open: dict[int, NDArray[np.bool_]] = field(default_factory=dict)  # elements that nothing defines


class Execution:
    # For a fault: it can show only in an instance that has one of these `traits`. This saves time and nothing else.
    needs: ClassVar[tuple[str, ...]] = ()

    def __init__(self, instance: Instance, arithmetic: Arithmetic, rules: Rules, layers: Mapping[Node, Layer]) -> None:
        self.instance = instance
        self.arithmetic = arithmetic
        self.rules = rules
        self.layers = layers
        self.trace = Trace()
        self.training = True
        self.values = {
            tensor: Noisy.of(tensor.array(), arithmetic).detached(track=tensor.grad != "none")
            for tensor in instance.tensors
        }
        self.trainable = [tensor for tensor in instance.weights if tensor.grad != "none"]
        self.buffers = {tensor: self.values[tensor.initial_grad] for tensor in instance.tensors if tensor.initial_grad}
        self.slots: dict[Tensor, Slots] = {}
        self.state_updates: Counter[Node] = Counter()
        self.untrainable = {below for node in instance.model.walk() if not node.trainable for below in node.walk()}
        # What the last forward left for its backward.
        self.output: Noisy | None = None
        self.added: Noisy | None = None  # the sum of the losses that its layers added
        self.open: NDArray[np.bool_] | None = None
        self.deferred: list[tuple[Node, StateUpdate]] = []

    def run(self, until: int | None = None) -> Trace:
        """With `until`, it ends once that probe has its value."""
        try:
            return self._run(until)
        finally:
            self.trace.near_pole = self.arithmetic.near_pole
            self.slots = {}  # they refer back to this object, and would keep its arrays until a collection

    def _run(self, until: int | None) -> Trace:
        probes: defaultdict[tuple[int, bool], list[Probe]] = defaultdict(list)
        for probe in self.instance.probes:
            probes[probe.step, probe.kind == "state"].append(probe)
        with np.errstate(all="ignore"):
            for index, step in enumerate(self.instance.steps):
                self._observe(probes[index, True])
                if until in self.trace.values:
                    return self.trace
                try:
                    self._perform(index, step)
                except Refused as refused:
                    self.trace.refusal = (index, refused.rule)
                    return self.trace
                self._observe(probes[index, False])
            self._observe(probes[len(self.instance.steps), True])
        return self.trace

    def _perform(self, index: int, step: Step) -> None:
        match step:
            case Forward():
                self.trace.outputs[index] = self.forward(self.values[step.input]).data
            case Backward():
                self.backward(step)
            case SecondDerivative():
                self.buffers = self.second_derivative(step)
            case Update():
                self.slots = {} if step.fresh else self.slots
                self.update(step.optimizer, [self.buffer(tensor) for tensor in self.trainable])
            case Fit():
                self.fit(step)
            case Step(op="train" | "eval"):
                self.training = step.training
            case Step(op="zero_grad"):
                self.zero_grad()
            case Step(op="reload"):
                self.reload()

    def _observe(self, probes: Sequence[Probe]) -> None:
        for probe in probes:
            if probe.container is not None:
                data = np.array([float(self.flag_of(probe.container))])
            elif probe.loss:
                data = np.zeros((1, 1)) if self.added is None else self.added.data
            elif probe.tensor is None:
                data = self.trace.outputs[probe.step]
                if self.open is not None:
                    self.trace.open[probe.index] = self.open
            else:
                data = (self.values[probe.tensor] if probe.kind == "state" else self.buffer(probe.tensor)).data
            self.trace.values[probe.index] = data
            if probe.kind == "gradients" and self.arithmetic.near_tie:
                self.trace.unjudged.add(probe.index)

    def rule(self, convention: str, facts: Mapping[str, object]) -> Rule:
        facts = {"dtype": self.instance.dtype, **facts}
        rule = self.trace.answers[convention, tuple(facts.items())] = choose(self.rules, convention, facts)
        if rule.choice != CONVENTIONS[convention].default:
            self.trace.applied[rule] = None
        return rule

    # The forward pass.

    def forward(self, x: Noisy) -> Noisy:
        self.deferred, self.added = [], None
        self.output = self.apply(self.instance.model, x)
        return self.output

    def apply(self, node: Node, x: Noisy) -> Noisy:
        if node.children:
            y = x
            for child in node.children:
                y = self.apply(child, y)
            return self.skip(x) + y if node.kind == "residual" else y
        trainable = node not in self.untrainable
        call = Call(self.weights_of(node), self.mode_of(node), self.rule, trainable, self.state_updates[node])
        call.compiled, call.drawn = self.instance.steps[0].op == "compile", self.instance.drawn
        y = self.layers[node].forward(x, call)
        self.open = call.open
        for loss in call.losses:
            self.add_loss(node, loss)
        for update in call.updates:
            self.state_updates[node] += 1
            if self.rule("statistics_update", {"rank": x.ndim}).choice == "backward":
                self.deferred.append((node, update))
            else:
                self.update_state(node, update)
        return y

    def add_loss(self, node: Node, loss: Noisy) -> None:
        self.added = loss if self.added is None else self.added + loss

    def skip(self, x: Noisy) -> Noisy:
        return x

    def mode_of(self, node: Node) -> bool:
        return self.training

    def flag_of(self, container: Node) -> bool:
        return self.mode_of(container)

    def weights_of(self, node: Node) -> dict[str, Noisy]:
        return {name: self.values[tensor] for name, tensor in {**node.weights, **node.constants}.items()}

    def update_state(self, node: Node, update: StateUpdate) -> None:
        for name, value in update(self.weights_of(node)).items():
            self.values[node.weights[name]] = value.detached()

    # Gradients.

    def backward(self, step: Backward) -> None:
        assert self.output is not None
        tensors = [tensor for tensor in (step.input, *self.trainable) if tensor.grad != "none"]
        found = self.differentiate(self.output, self.values[step.upstream].detached(), tensors)
        for tensor, gradient in zip(tensors, found, strict=True):
            self.store(tensor, gradient, tensor.grad == "accumulate")
        for tensor in self.instance.placeholders:
            self.store(tensor, self.zeros(tensor), tensor.grad == "accumulate")

    def differentiate(self, output: Noisy, upstream: Noisy, tensors: Sequence[Tensor]) -> list[Noisy]:
        for node, update in reversed(self.deferred):
            self.update_state(node, update)
        if self.added is not None:
            output, upstream = (output * upstream).sum().reshape([1]) + self.added, output.constant(np.ones(1))
        return [found.detached() for found in gradients(output, upstream, [self.values[t] for t in tensors])]

    def second_derivative(self, step: SecondDerivative) -> dict[Tensor, Noisy]:
        by = [self.values[tensor] for tensor in (*step.tensors, step.upstream)]
        first = self.first_derivatives(step)
        pairs = zip(first, step.directions, strict=True)
        terms = [(gradient * self.values[direction]).sum().reshape([]) for gradient, direction in pairs]
        total = sum(terms[1:], terms[0])
        return dict(zip((*step.tensors, step.upstream), gradients(total, total.constant(1.0), by), strict=True))

    def first_derivatives(self, step: SecondDerivative) -> list[Noisy]:
        output = self.forward(self.values[step.input])
        return gradients(output, self.values[step.upstream], [self.values[tensor] for tensor in step.tensors])

    def store(self, tensor: Tensor, gradient: Noisy, add: bool) -> None:
        self.buffers[tensor] = self.buffers[tensor] + gradient if add and tensor in self.buffers else gradient

    def buffer(self, tensor: Tensor) -> Noisy:
        return self.buffers[tensor] if tensor in self.buffers else self.zeros(tensor)

    def zeros(self, tensor: Tensor) -> Noisy:
        return self.values[tensor].constant(np.zeros(tensor.shape))

    def zero_grad(self) -> None:
        self.buffers.clear()

    def clear_weight_gradients(self) -> None:
        for tensor in (*self.instance.weights, *self.instance.placeholders):
            self.buffers.pop(tensor, None)

    # Training.

    def rule_of(self, optimizer: Optimizer) -> UpdateRule:
        assert isinstance(optimizer.options, UpdateRule)
        return optimizer.options

    def update(self, optimizer: Optimizer, found: Sequence[Noisy]) -> None:
        rule, facts = self.rule_of(optimizer), {"optimizer": optimizer.kind}
        for tensor, gradient in zip(self.trainable, found, strict=True):
            slots = self.slots.setdefault(tensor, Slots(lambda name: self.rule(name, facts).choice))
            # Under mixed precision the gradient comes through the half dtype, but the optimizer works in the weight's.
            with self.arithmetic.at(PRECISIONS[tensor.dtype] if self.instance.compute else self.arithmetic.precision):
                self.values[tensor] = rule.step(self.values[tensor].detached(), gradient, slots).detached(track=True)
            self.trace.trained_on_tie |= self.arithmetic.near_tie
            sizes = np.abs(gradient.exact[np.isfinite(gradient.exact)])
            self.trace.trained_on_overflow |= bool((sizes > LARGEST[self.instance.precision]).any())

    def fit(self, step: Fit) -> None:
        """Groups of `accumulate_steps` batches run on across epochs, and an unfinished last group is not applied."""
        self.training, self.slots = True, {}
        x, y = self.values[step.x].detached(), self.values[step.y].detached()
        self.clear_weight_gradients()
        for count, rows in enumerate(self.batches(step), 1):
            loss = LOSSES[step.loss](self.forward(x[rows]), y[rows])
            found = self.differentiate(loss, loss.constant(np.ones(loss.shape)), self.trainable)
            for tensor, gradient in zip(self.trainable, found, strict=True):
                self.store(tensor, gradient, step.accumulate_steps > 1)
            if count % step.accumulate_steps == 0:
                totals = [self.buffer(tensor) for tensor in self.trainable]
                self.update(step.optimizer, [self.average(total, step.accumulate_steps) for total in totals])
                self.clear_weight_gradients()
            else:
                self.between_updates(step)
        self.clear_weight_gradients()

    def between_updates(self, step: Fit) -> None:
        """Nothing happens after a batch whose gradient is only accumulated."""

    def batches(self, step: Fit) -> list[slice]:
        starts = range(0, step.x.shape[0], step.batch_size)
        return [slice(start, start + step.batch_size) for start in starts] * step.epochs

    def average(self, total: Noisy, batches: int) -> Noisy:
        return total if batches == 1 else total / batches

    def reload(self) -> None:
        self.clear_weight_gradients()
