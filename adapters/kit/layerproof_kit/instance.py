"""An instance as an adapter sees it."""

from __future__ import annotations

from typing import Any, Iterator

import numpy as np

from layerproof_kit.options import Options


def wire_type(dtype: str) -> str:
    return "<f8" if dtype == "float64" else "<f4"


class Tensor:
    def __init__(self, index: int, described: dict[str, Any]) -> None:
        self.data = f"DATA[{index}]"  # code for its values: a NumPy array, float32 if the dtype is a half
        self.symbol: str = described["symbol"]
        self.dtype: str = described["dtype"]
        self.shape: tuple[int, ...] = tuple(described["shape"])
        self.grad: str = described["grad"]
        self.trainable: bool = described["trainable"]  # false for state, such as running statistics
        self.needs_grad = self.grad != "none"
        self.initial_grad: Tensor | None = None


class Node(Options):
    """A layer or a container. A reused one stands among the children again, as the same object."""

    def __init__(self, described: dict[str, Any], instance: Instance) -> None:
        super().__init__(described["kind"], described["options"], described["unusual"], instance.measure)
        tensors, known = instance.tensors, instance.nodes
        self.symbol: str = described["symbol"]
        self.trainable: bool = described["trainable"]
        self.output_shape: tuple[int, ...] = tuple(described["output_shape"])
        self.input_shape: tuple[int, ...] = tuple(described["input_shape"])
        self.fixed_shape: tuple[int | None, ...] = tuple(described["fixed_shape"])  # None where the size varies
        self.rank = len(self.input_shape)
        self.weights = {name: tensors[index] for name, index in described["weights"].items()}
        self.constants = {name: tensors[index] for name, index in described["constants"].items()}
        self.placeholders = {name: tensors[index] for name, index in described["placeholders"].items()}
        self.children: list[Node] = [
            known[child["symbol"]] if child["kind"] == "reuse" else Node(child, instance)
            for child in described["children"]
        ]
        known[self.symbol] = self

    def walk(self) -> Iterator[Node]:
        yield self
        for child in self.children:
            yield from child.walk()


class Step:
    """Beyond `op` and `training`, a step has the attributes that docs/protocol.md lists for its op."""

    input: Tensor
    upstream: Tensor
    x: Tensor
    y: Tensor
    backwards: list[int]
    tensors: list[Tensor]
    directions: list[Tensor]
    optimizer: Options
    fresh: bool
    loss: str
    epochs: int
    batch_size: int
    accumulate_steps: int

    def __init__(self, index: int, described: dict[str, Any], instance: Instance) -> None:
        self.index = index
        self.op: str = described["op"]
        self.training: bool = described["training"]
        self.probes: list[dict[str, Any]] = described["probes"]
        for key, value in described.items():
            if key in ("input", "upstream", "x", "y"):
                value = instance.tensors[value]
            elif key in ("tensors", "directions"):
                value = [instance.tensors[position] for position in value]
            elif key == "optimizer":
                unusual = value["unusual"] + ["kind"] * (value["kind"] != "sgd")
                value = Options(value["kind"], value, unusual, instance.measure)
            setattr(self, key, value)


class Instance:
    def __init__(self, described: dict[str, Any], payload: bytes) -> None:
        self.dtype: str = described["dtype"]
        self.compute: str | None = described["compute"]
        self.measure: dict[str, Any] | None = described["measure"]
        self.tensors = [Tensor(index, tensor) for index, tensor in enumerate(described["tensors"])]
        self.arrays = []
        offset = 0
        for tensor, fields in zip(self.tensors, described["tensors"]):
            if fields["initial_grad"] is not None:
                tensor.initial_grad = self.tensors[fields["initial_grad"]]
            array: Any = np.ndarray(tensor.shape, wire_type(tensor.dtype), payload, offset)
            self.arrays.append(array.copy())
            offset += array.nbytes
        self.nodes: dict[str, Node] = {}  # children before their parents
        self.model = Node(described["model"], self)
        self.steps = [Step(index, step, self) for index, step in enumerate(described["steps"])]
        self.inputs = list(
            dict.fromkeys(step.input for step in self.steps if step.op in ("forward", "second_derivative"))
        )
        self.weights = [tensor for node in self.nodes.values() for tensor in node.weights.values()]
        self.trainable = [tensor for tensor in self.weights if tensor.needs_grad]
        untrainable = [below for node in self.nodes.values() if not node.trainable for below in node.walk()]
        # Weights to hold fixed one by one. Those of an untrainable node are left to the framework's own switch.
        self.held = [
            tensor
            for node in self.nodes.values()
            for tensor in node.weights.values()
            if tensor.trainable and not tensor.needs_grad and node not in untrainable
        ]

    def uses(self, *kinds: str) -> bool:
        return any(node.kind in kinds for node in self.nodes.values())

    def has(self, *ops: str) -> bool:
        return any(step.op in ops for step in self.steps)

    def differentiated(self, step: Step) -> list[Tensor]:
        """The tensors that get a gradient from this `backward`, or from those that follow this `forward`."""
        if step.op == "forward" and not step.backwards:
            return []
        return [step.input, *self.trainable] if step.input.needs_grad else list(self.trainable)

    def backward_follows(self, step: Step) -> bool:
        """True if a later `backward` goes through the same forward as this one."""
        forward = next(other for other in reversed(self.steps[: step.index]) if other.op == "forward")
        return forward.backwards[-1] != step.index
