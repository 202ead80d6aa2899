"""The walk through an instance that every adapter shares. A subclass says how its framework spells each part."""

from __future__ import annotations

from typing import Any, Callable, ClassVar, Mapping, NamedTuple

from layerproof_kit.instance import Instance, Node, Tensor
from layerproof_kit.program import Program, Unimplemented, Unsupported


class Weight(NamedTuple):
    """Where a layer keeps a weight, and how its layout differs from the reference's. `{}` stands for the tensor."""

    path: str
    to_native: str = "{}"
    from_native: str = "{}"


class Translator:
    # For each kind of layer or container, a function of (translator, node) that emits `SYMBOL = ...`.
    builders: ClassVar[Mapping[str, Callable[[Any, Node], None]]] = {}

    def __init__(self, instance: Instance) -> None:
        self.instance = instance
        self.model = instance.model.symbol
        self.program = Program()
        self.weights: dict[Tensor, Weight] = {}
        self._emitted_once: set[str] = set()

    def translate(self) -> Program:
        self.begin()
        start = len(self.program.lines)
        self.construct()
        self.program.spelling = "\n".join(line.code for line in self.program.lines[start:])
        self.prepare()
        for step in self.instance.steps:
            self.program.step = step.index
            self._observe([probe for probe in step.probes if probe["kind"] == "state"])
            if step.op in ("train", "eval"):
                self.set_mode(step.training)
            elif step.op not in ("expect", "end"):
                perform = getattr(self, step.op, None)
                if perform is None:
                    raise Unimplemented(f"the adapter has no `{step.op}` step")
                perform(step)
            self._observe([probe for probe in step.probes if probe["kind"] != "state"])
        return self.program

    def _observe(self, probes: list[dict[str, Any]]) -> None:
        for probe in probes:
            tensor = self.instance.tensors[probe["tensor"]] if "tensor" in probe else None
            if probe["kind"] in self.program.unobserved:
                continue
            if "container" in probe:
                code = self.flag(self.instance.nodes[probe["container"]])
            elif tensor is None:
                code = "y"
            elif probe.get("optional") and tensor not in self.weights:
                code = None
            else:
                code = self.state(tensor) if probe["kind"] == "state" else self.gradient(tensor)
                code = self.weights[tensor].from_native.format(code) if tensor in self.weights else code
            if code is not None:
                self.program.add(code, probe["id"])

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

    def bind(self, node: Node, **places: str | Weight) -> None:
        """Say where the layer keeps each weight, as an attribute path below its symbol. Absent ones are skipped."""
        for name, tensor in node.weights.items():
            place = places[name]
            weight = Weight(place) if isinstance(place, str) else place
            self.weights[tensor] = weight._replace(path=f"{node.symbol}.{weight.path}")

    def native(self, tensor: Tensor, values: Tensor | None = None) -> str:
        """Code for a tensor's values (or other `values` of its shape) in the framework's layout."""
        data = (values or tensor).data
        return self.weights[tensor].to_native.format(data) if tensor in self.weights else data

    def path(self, tensor: Tensor) -> str:
        return self.weights[tensor].path if tensor in self.weights else tensor.symbol

    def construct(self) -> None:
        """Emit a fresh model, children first."""
        for node in self.instance.nodes.values():
            if node.kind not in self.builders:
                raise Unimplemented(f"the adapter has no `{node.kind}` layer")
            self.builders[node.kind](self, node)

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
    # `backward`, `zero_grad`, `update`, `fit` and `reload`, each as a method that takes the `Step`.

    def begin(self) -> None:
        """Refuse what the framework lacks; emit the imports and `read`."""
        raise NotImplementedError

    def prepare(self) -> None:
        """Emit the lines that load the weights into the model and make the inputs."""
        raise NotImplementedError

    def set_mode(self, training: bool) -> None:
        """Nothing to do where the mode is an argument of each call: steps carry it as `training`."""

    def state(self, tensor: Tensor) -> str:
        return self.path(tensor)

    def gradient(self, tensor: Tensor) -> str:
        raise Unimplemented("the adapter cannot read gradients")

    def flag(self, container: Node) -> str | None:
        """Code for the container's own training flag, if it has one."""
        return None
