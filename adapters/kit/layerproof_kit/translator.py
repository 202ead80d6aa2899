"""The walk through an instance that every adapter shares. A subclass says how its framework spells each part."""

from __future__ import annotations

from typing import Any, Callable, ClassVar, Mapping

from layerproof_kit.instance import Instance, Node, Step, Tensor
from layerproof_kit.options import Options
from layerproof_kit.program import Program, Unimplemented, Unsupported
from layerproof_kit.weights import ARRANGED, Weight


class Translator:
    # For each kind of layer or container, a function of (translator, node) that emits `SYMBOL = ...`.
    # That of `probability` serves every distribution and transformation.
    builders: ClassVar[Mapping[str, Callable[[Any, Node], None]]] = {}

    def __init__(self, instance: Instance) -> None:
        self.instance = instance
        self.model = instance.model.symbol
        self.program = Program()
        self.weights: dict[Tensor, Weight] = {}
        self._emitted_once: set[str] = set()

    def translate(self) -> Program:
        self.begin()
        if self.instance.compute:
            self.mix_precision(self.instance.compute)
        start = len(self.program.lines)
        self.construct()
        self.program.spelling = "\n".join(line.code for line in self.program.lines[start:])
        for node in self.instance.nodes.values():
            _require_heeded(node)
        self.prepare()
        for step in self.instance.steps:
            self.program.step = step.index
            self._observe(step, [probe for probe in step.probes if probe["kind"] == "state"])
            if step.op in ("train", "eval"):
                self.set_mode(step.training)
            elif step.op not in ("expect", "end"):
                perform = getattr(self, step.op, None)
                if perform is None:
                    raise Unimplemented(f"the adapter has no `{step.op}` step")
                perform(step)
            self._observe(step, [probe for probe in step.probes if probe["kind"] != "state"])
        if self.instance.trainable:
            # An update that goes on with the last optimizer has nothing new to read.
            for step in self.instance.steps:
                if step.op == "fit" or (step.op == "update" and step.fresh):
                    _require_heeded(step.optimizer)
        return self.program

    def _observe(self, step: Step, probes: list[dict[str, Any]]) -> None:
        for probe in probes:
            tensor = self.instance.tensors[probe["tensor"]] if "tensor" in probe else None
            if probe["kind"] in self.program.unobserved:
                continue
            if "container" in probe:
                code = self.flag(self.instance.nodes[probe["container"]])
            elif tensor is None:
                code = self.added_loss() if probe.get("loss") else "y"
            elif probe.get("optional") and tensor not in self.weights:
                code = None
            else:
                code = self._reading(step, probe["kind"], tensor)
            if code is not None:
                self.program.add(code, probe["id"])

    def _reading(self, step: Step, kind: str, tensor: Tensor) -> str:
        if step.op == "second_derivative":
            code = f"second[{[*step.tensors, step.upstream].index(tensor)}]"
        else:
            code = self.state(tensor) if kind == "state" else self.gradient(tensor)
        if tensor not in self.weights or self.weights[tensor].from_native == "{}":
            return code
        self.once(ARRANGED)
        return f"arranged({code}, lambda a: {self.weights[tensor].from_native.format('a')})"

    # For subclasses and builders to call.

    def emit(self, *codes: str) -> None:
        for code in codes:
            self.program.add(code)

    def once(self, code: str) -> bool:
        """Emit a definition unless it already stands. True if it was emitted now."""
        if code in self._emitted_once:
            return False
        self._emitted_once.add(code)
        self.emit(code)
        return True

    def bind(self, node: Node, prefix: str = "", /, **places: str | Weight) -> None:
        """Say where the layer keeps each weight, as an attribute path below its symbol. Absent ones are skipped.

        `prefix`, such as `layer.`, leads from a wrapper to the layer that it holds.
        """
        for name, tensor in node.weights.items():
            place = places[name]
            weight = Weight(place) if isinstance(place, str) else place
            self.weights[tensor] = weight._replace(path=f"{node.symbol}.{prefix}{weight.path}")

    def require_alike(self, node: Node, *weights: str) -> None:
        """For weights that the framework keeps in one variable, which has one way to treat its gradient."""
        tensors = [node.weights[name] for name in weights if name in node.weights]
        if len({tensor.grad for tensor in tensors}) > 1 or any(tensor.initial_grad for tensor in tensors):
            raise Unsupported(f"one variable holds {' and '.join(weights)}, so they share their gradient's buffer")

    def native(self, tensor: Tensor, values: Tensor | None = None) -> str:
        """Code for a tensor's values (or other `values` of its shape) in the framework's layout."""
        data = (values or tensor).data
        return self.weights[tensor].to_native.format(data) if tensor in self.weights else data

    def path(self, tensor: Tensor) -> str:
        return self.weights[tensor].path if tensor in self.weights else tensor.symbol

    def construct(self) -> None:
        """Emit a fresh model, children first."""
        for node in self.instance.nodes.values():
            kind = "probability" if "chain" in node.options else node.kind
            if kind not in self.builders:
                raise Unimplemented(f"the adapter has no `{node.kind}` layer")
            self.builders[kind](self, node)
            if not node.trainable:
                self.make_untrainable(node)

    def cannot_observe(self, kind: str, reason: str) -> None:
        """`kind` is `gradients` or `state`. The rest is still run and judged."""
        self.program.unobserved[kind] = reason

    def refuse_gradient_buffers(self, framework: str) -> None:
        """For a framework whose gradients are values that it returns."""
        for step in self.instance.steps:
            for tensor in self.instance.differentiated(step) if step.op == "backward" else ():
                if tensor.grad == "accumulate" or tensor.initial_grad is not None:
                    raise Unsupported(f"{framework} returns gradients as values, and has no buffer to accumulate in")

    # For subclasses to override. They also define the steps `forward`, which leaves the output in `y`, and
    # `backward`, `zero_grad`, `update`, `fit`, `reload` and `compile`, each as a method that takes the `Step`; and
    # `second_derivative`, which leaves in `second` those by `step.tensors` and by the upstream gradient.

    def begin(self) -> None:
        """Refuse what the framework lacks; emit the imports and `read`."""
        raise NotImplementedError

    def prepare(self) -> None:
        """Emit the lines that load the weights into the model and make the inputs."""
        raise NotImplementedError

    def mix_precision(self, compute: str) -> None:
        """Switch on the framework's own mixed precision, or do nothing here and see to it in other methods."""
        raise Unimplemented("the adapter has no mixed precision")

    def make_untrainable(self, node: Node) -> None:
        """Emit the framework's own way to exclude a layer, or a container with all that it holds, from training."""
        raise Unimplemented("the adapter cannot make a layer untrainable")

    def set_mode(self, training: bool) -> None:
        """Nothing to do where the mode is an argument of each call: steps carry it as `training`."""

    def state(self, tensor: Tensor) -> str:
        return self.path(tensor)

    def gradient(self, tensor: Tensor) -> str:
        raise Unimplemented("the adapter cannot read gradients")

    def added_loss(self) -> str:
        """Code for the sum, in the shape [1], of the losses that the last forward pass added."""
        raise Unimplemented("the adapter cannot read added losses")

    def flag(self, container: Node) -> str | None:
        """Code for the container's own training flag, if it has one."""
        return None


def _require_heeded(options: Options) -> None:
    if options.unread:
        raise Unimplemented(f"the adapter does not know `{min(options.unread)}` of `{options.kind}`")
    if options.unmeasured:
        raise Unimplemented(f"the adapter cannot leave `{options.unmeasured}` of `{options.kind}` to the framework")
