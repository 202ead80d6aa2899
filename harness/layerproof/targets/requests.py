"""An instance as a worker receives it.

Whatever every adapter would have to work out (the mode of each step, what to observe, which shapes vary) is stated
here once. Tensors are named by position and layers by symbol, so no text of the user's reaches generated code.
"""

import re
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

import msgspec

from layerproof.catalogue.instance import ADDED_LOSS, Instance, Observable, Probe
from layerproof.catalogue.model import Node
from layerproof.catalogue.steps import Backward, Derivative, Expect, Feed, Fit, Forward, Optimizer, Step, Update
from layerproof.catalogue.tensors import Shape, Tensor
from layerproof.catalogue.vocabulary import OUTPUT
from layerproof.documents.records import Record
from layerproof.targets.frames import encode_json


def wire_type(dtype: str) -> str:
    """Return how a dtype travels. float32 holds half precision and a case's integers exactly, in every language."""
    return "<f8" if dtype == "float64" else "<f4"


def encode_instance(instance: Instance) -> tuple[dict[str, Any], bytes]:
    payload = b"".join(tensor.array().astype(wire_type(tensor.dtype)).tobytes() for tensor in instance.tensors)
    return _Encoder(instance).encode(), payload


class RequestedProbe(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """As much of a probe as is needed to check that a reply is complete."""

    step: int
    kind: Observable
    label: str
    optional: bool


@dataclass(frozen=True)
class Request:
    """An instance, ready to be put into a frame."""

    instance: bytes  # JSON
    payload: bytes
    probes: tuple[RequestedProbe, ...]  # by index

    @property
    def size(self) -> int:
        return len(self.instance) + len(self.payload)


def request_for(instance: Instance) -> Request:
    described, payload = encode_instance(instance)
    return Request(encode_json(described), payload, requested_probes(instance))


def requested_probes(instance: Instance) -> tuple[RequestedProbe, ...]:
    return tuple(RequestedProbe(probe.step, probe.kind, probe.label, probe.optional) for probe in instance.probes)


def _unusual(options: Record) -> list[str]:
    """Return the options that are not at their defaults. An adapter that does not know one of them must say so."""
    fields = type(options).model_fields
    return [name for name, value in vars(options).items() if value != fields[name].default]


class _Encoder:
    def __init__(self, instance: Instance) -> None:
        self.instance = instance
        self.positions = {tensor: position for position, tensor in enumerate(instance.tensors)}
        self.described: set[Node] = set()
        self.shapes: defaultdict[Node, set[Shape]] = defaultdict(set)
        fed = {feed.first.shape for feed in instance.feeds}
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
        # In a model with one input, the longer names could collide with an adapter's own variables.
        names = "x|query|key|value|memory|mask|target|lengths" if self.instance.model.fed else "x"
        plain = re.fullmatch(rf"({names})[0-9]?", tensor.name)
        described = {
            "name": tensor.name,
            "symbol": tensor.name if plain else f"input{self.positions[tensor]}",
            "dtype": tensor.dtype,
            "shape": tensor.shape,
            "grad": tensor.grad,
            "trainable": tensor.trainable,
            "initial_grad": self.positions[tensor.initial_grad] if tensor.initial_grad else None,
        }
        if tensor.like is not None:
            described["like"] = self.positions[tensor.like]
        return described

    def _node(self, node: Node) -> dict[str, Any]:
        if node in self.described:
            return {"kind": "reuse", "symbol": node.symbol}
        self.described.add(node)
        options = {**vars(node.options), **node.options.resolved(node.input_shape)} if node.options else {}
        described = {
            "kind": node.kind,
            "symbol": node.symbol,
            "input_shape": node.input_shape,
            "fixed_shape": _fixed_shape(self.shapes[node]),
            "output_shape": node.output_shape(node.input_shape, node.place),
            "trainable": node.trainable,
            "options": options,
            "unusual": _unusual(node.options) if node.options else [],
            "weights": {name: self.positions[tensor] for name, tensor in node.weights.items()},
            "constants": {name: self.positions[tensor] for name, tensor in node.constants.items()},
            "placeholders": {name: self.positions[tensor] for name, tensor in node.placeholders.items()},
            "children": [self._node(child) for child in node.children],
        }
        feeds = self.instance.feeds if node is self.instance.model else []
        if node.fed:
            described["inputs"] = {
                name: {
                    "dtype": tensor.dtype,
                    "shape": tensor.shape,
                    "fixed_shape": _fixed_shape({feed.operands[name].shape for feed in feeds}),
                }
                for name, tensor in feeds[0].operands.items()
            }
        if feeds and len(feeds[0].output_shapes) > 1:
            described["outputs"] = feeds[0].output_shapes
        return described

    def _step(self, step: Step) -> dict[str, Any]:
        described: dict[str, Any] = {"op": step.op, "training": step.training}
        match step:
            case Forward():
                described |= {**self._feed(step.feed), "backwards": step.backwards}
            case Backward():
                described |= self._feed(step.feed)
                upstreams = {name: self.positions[tensor] for name, tensor in step.upstreams.items()}
                if len(step.feed.output_shapes) > 1:
                    described["upstreams"] = upstreams
                else:
                    described["upstream"] = upstreams[OUTPUT]
            case Derivative():
                described |= self._derivative(step)
            case Update():
                described |= {"optimizer": _optimizer(step.optimizer), "fresh": step.fresh}
            case Fit():
                described |= {key: getattr(step, key) for key in ("loss", "epochs", "batch_size", "accumulate_steps")}
                described |= {"x": self.positions[step.x], "y": self.positions[step.y]}
                described["optimizer"] = _optimizer(step.optimizer)
            case Expect():
                described |= {key: getattr(step, key) for key in ("forward", "mean", "std", "over", "within")}
        return described

    def _feed(self, feed: Feed) -> dict[str, Any]:
        described: dict[str, Any] = {"input": self.positions[feed.first]}
        if feed.operands:
            described["inputs"] = {name: self.positions[tensor] for name, tensor in feed.operands.items()}
        return described

    def _derivative(self, step: Derivative) -> dict[str, Any]:
        vectors = [[self.positions[vector] for vector in transform.vectors] for transform in step.transforms]
        described = self._feed(step.feed)
        described["tensors"] = [self.positions[tensor] for tensor in step.tensors]
        described["transforms"] = [
            {"kind": transform.kind, "vectors": own} for transform, own in zip(step.transforms, vectors, strict=True)
        ]
        if step.op == "second_derivative" and len(vectors[0]) == 1:
            described |= {"upstream": vectors[0][0], "directions": vectors[1]}
        return described

    def _probe(self, probe: Probe) -> dict[str, Any]:
        described: dict[str, Any] = {"id": probe.index, "kind": probe.kind}
        if probe.tensor is not None:
            described["tensor"] = self.positions[probe.tensor]
        if probe.output == ADDED_LOSS:
            described["loss"] = True
        elif probe.output not in (None, OUTPUT):
            described["output"] = probe.output
        if probe.result is not None:
            described["result"] = probe.result
        if probe.container is not None:
            described["container"] = probe.container.symbol
        if probe.optional:
            described["optional"] = True
        return described


def _fixed_shape(shapes: set[Shape]) -> list[int | None]:
    """Return the sizes that all these shapes share, and None for each that varies."""
    return [sizes[0] if len(set(sizes)) == 1 else None for sizes in zip(*shapes, strict=True)]


def _optimizer(optimizer: Optimizer) -> dict[str, Any]:
    return {"kind": optimizer.kind, **dict(optimizer.options), "unusual": _unusual(optimizer.options)}
