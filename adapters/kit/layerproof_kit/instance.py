"""An instance as an adapter sees it."""

from __future__ import annotations

from typing import Any, Iterator

import numpy as np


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


class Node:
    """A layer or a container. A reused one stands among the children again, as the same object."""

    def __init__(self, described: dict[str, Any], tensors: list[Tensor], known: dict[str, Node]) -> None:
        self.kind: str = described["kind"]
        self.symbol: str = described["symbol"]
        self.options: dict[str, Any] = described["options"]
        self.input_shape: tuple[int, ...] = tuple(described["input_shape"])
        self.fixed_shape: tuple[int | None, ...] = tuple(described["fixed_shape"])  # None where the size varies
        self.rank = len(self.input_shape)
        self.weights = {name: tensors[index] for name, index in described["weights"].items()}
        self.placeholders = {name: tensors[index] for name, index in described["placeholders"].items()}
        self.children: list[Node] = [
            known[child["symbol"]] if child["kind"] == "reuse" else Node(child, tensors, known)
            for child in described["children"]
        ]
        known[self.symbol] = self

    def __getitem__(self, option: str) -> Any:
        return self.options[option]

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
    optimizer: dict[str, Any]
    loss: str
    epochs: int
    batch_size: int
    accumulate_steps: int

    def __init__(self, index: int, described: dict[str, Any], tensors: list[Tensor]) -> None:
        self.index = index
        self.op: str = described["op"]
        self.training: bool = described["training"]
        self.probes: list[dict[str, Any]] = described["probes"]
        for key, value in described.items():
            setattr(self, key, tensors[value] if key in ("input", "upstream", "x", "y") else value)


class Instance:
    def __init__(self, described: dict[str, Any], payload: bytes) -> None:
        self.dtype: str = described["dtype"]
        self.tensors = [Tensor(index, tensor) for index, tensor in enumerate(described["tensors"])]
        self.arrays = []
        offset = 0
        for tensor, fields in zip(self.tensors, described["tensors"]):
            if fields["initial_grad"] is not None:
                tensor.initial_grad = self.tensors[fields["initial_grad"]]
            array = np.frombuffer(payload, wire_type(tensor.dtype), int(np.prod(tensor.shape)), offset)
            self.arrays.append(array.reshape(tensor.shape).copy())
            offset += array.nbytes
        self.nodes: dict[str, Node] = {}  # children before their parents
        self.model = Node(described["model"], self.tensors, self.nodes)
        self.steps = [Step(index, step, self.tensors) for index, step in enumerate(described["steps"])]
        self.inputs = list(dict.fromkeys(step.input for step in self.steps if step.op == "forward"))
        self.weights = [tensor for node in self.nodes.values() for tensor in node.weights.values()]
        self.trainable = [tensor for tensor in self.weights if tensor.needs_grad]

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
