"""An instance as a worker receives it.

Whatever every adapter would have to work out (the mode of each step, what to observe, which shapes vary) is spelled
out here once. Tensors are named by position and layers by symbol, so no text of the user's reaches generated code.
"""

import re
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from layerproof.catalogue.instance import Instance, Probe
from layerproof.catalogue.model import Node
from layerproof.catalogue.steps import Fit, Optimizer, Step
from layerproof.catalogue.tensors import Shape, Tensor
from layerproof.documents.records import Record
from layerproof.targets.frames import encode_json


def wire_type(dtype: str) -> str:
    """Half precision travels as float32, which holds it exactly and which every language can read."""
    return "<f8" if dtype == "float64" else "<f4"


def encode_instance(instance: Instance) -> tuple[dict[str, Any], bytes]:
    payload = b"".join(tensor.array().astype(wire_type(tensor.dtype)).tobytes() for tensor in instance.tensors)
    return _Encoder(instance).encode(), payload


@dataclass(frozen=True)
class Request:
    """An instance, ready to be put into a frame."""

    instance: bytes  # JSON
    payload: bytes


def request_for(instance: Instance) -> Request:
    described, payload = encode_instance(instance)
    return Request(encode_json(described), payload)


def _unusual(options: Record) -> list[str]:
    """The options that are not at their defaults. An adapter that does not know one of them must say so."""
    fields = type(options).model_fields
    return [name for name, value in vars(options).items() if value != fields[name].default]


class _Encoder:
    def __init__(self, instance: Instance) -> None:
        self.instance = instance
        self.positions = {tensor: position for position, tensor in enumerate(instance.tensors)}
        self.described: set[Node] = set()
        self.shapes: defaultdict[Node, set[Shape]] = defaultdict(set)
        fed = {tensor.shape for tensor in instance.inputs}
        for step in instance.steps:
            if isinstance(step, Fit):
                rows, *rest = step.x.shape
                fed |= {(count, *rest) for count in (rows, step.batch_size, rows % step.batch_size) if count}
        for shape in fed:
            self._follow(instance.model, shape)

    def encode(self) -> dict[str, Any]:
        probes: defaultdict[int, list[dict[str, Any]]] = defaultdict(list)
        for probe in self.instance.probes:
            probes[probe.step].append(self._probe(probe))
        steps = [*map(self._step, self.instance.steps), {"op": "end", "training": self.instance.steps[-1].training}]
        measured = self.instance.measurement
        return {
            "dtype": self.instance.dtype,
            "compute": self.instance.compute,
            "measure": measured and {"kind": measured.kind, "option": measured.option, "native": measured.native},
            "tensors": [self._tensor(tensor) for tensor in self.instance.tensors],
            "model": self._node(self.instance.model),
            "steps": [{**step, "probes": probes[index]} for index, step in enumerate(steps)],
        }

    def _follow(self, node: Node, shape: Shape) -> Shape:
        self.shapes[node].add(shape)
        for child in node.children:
            shape = self._follow(child, shape)
        return shape if node.options is None else node.options.output_shape(shape)

    def _tensor(self, tensor: Tensor) -> dict[str, Any]:
        plain = re.fullmatch(r"x[0-9]?", tensor.name)
        return {
            "name": tensor.name,
            "symbol": tensor.name if plain else f"input{self.positions[tensor]}",
            "dtype": tensor.dtype,
            "shape": tensor.shape,
            "grad": tensor.grad,
            "trainable": tensor.trainable,
            "initial_grad": self.positions[tensor.initial_grad] if tensor.initial_grad else None,
        }

    def _node(self, node: Node) -> dict[str, Any]:
        if node in self.described:
            return {"kind": "reuse", "symbol": node.symbol}
        self.described.add(node)
        options = {**vars(node.options), **node.options.resolved(node.input_shape)} if node.options else {}
        sizes = [set(column) for column in zip(*self.shapes[node], strict=True)]
        return {
            "kind": node.kind,
            "symbol": node.symbol,
            "input_shape": node.input_shape,
            "fixed_shape": [column.pop() if len(column) == 1 else None for column in sizes],
            "output_shape": node.output_shape(node.input_shape, node.place),
            "trainable": node.trainable,
            "options": options,
            "unusual": _unusual(node.options) if node.options else [],
            "weights": {name: self.positions[tensor] for name, tensor in node.weights.items()},
            "constants": {name: self.positions[tensor] for name, tensor in node.constants.items()},
            "placeholders": {name: self.positions[tensor] for name, tensor in node.placeholders.items()},
            "children": [self._node(child) for child in node.children],
        }

    def _step(self, step: Step) -> dict[str, Any]:
        return {key: self._value(value) for key, value in step.contents.items() if key != "place"}

    def _value(self, value: Any) -> Any:
        if isinstance(value, Optimizer):
            return {"kind": value.kind, **dict(value.options), "unusual": _unusual(value.options)}
        if isinstance(value, tuple):
            return [self._value(item) for item in value]
        return self.positions[value] if isinstance(value, Tensor) else value

    def _probe(self, probe: Probe) -> dict[str, Any]:
        described: dict[str, Any] = {"id": probe.index, "kind": probe.kind}
        if probe.tensor is not None:
            described["tensor"] = self.positions[probe.tensor]
        if probe.loss:
            described["loss"] = True
        if probe.container is not None:
            described["container"] = probe.container.symbol
        return {**described, "optional": True} if probe.optional else described
