"""A graph cut into layers and the glue between them, which runs piece by piece."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Any, Mapping, Sequence

from layerproof_kit import ModelError
from layerproof_onnx.graph import Graph, GraphNode
from layerproof_onnx.grouping import find_layers
from layerproof_onnx.layers import WEIGHT_TYPES, NodeGroup
from layerproof_onnx.naming import layer_names
from layerproof_onnx.pieces import InferenceEngine, Piece

_TAKES_NO_TENSOR = re.compile(r"Sequence(At|Length|Insert|Erase|Map)|ConcatFromSequence|Optional\w+")  # as input 0
_GENERATED = re.compile(r"(val|scalar_tensor|const)(_\w+)?|.*Constant.*|onnx::.*|[^a-zA-Z]*")
_NO_WEIGHTS = ("Resize", "Upsample", "Range", "Pad", "Clip", "OneHot")  # their constants are options


@dataclass
class StoredWeight:
    """A constant as one layer sees it. Layers that share a constant each have their own."""

    values: Any


class GraphLayer:
    def __init__(
        self,
        runtime: InferenceEngine,
        graph: Graph,
        group: NodeGroup,
        nodes: Sequence[GraphNode],
        constants: Mapping[str, Any] | None = None,
    ) -> None:
        """`constants` stand in for the graph's own, or add to them."""
        self.graph = graph
        self.group = group
        self.nodes = nodes
        mapped = [mapping.weight for mapping in group.weights]
        names = dict.fromkeys([*mapped, *([] if group.kind and mapped else _weight_names(graph, nodes))])
        self.weights = {name: StoredWeight(graph.constants[name]) for name in names if name not in group.inputs}
        self._piece = Piece(runtime, graph, nodes, [*group.inputs, *self.weights], group.outputs, constants)

    def forward(self, *inputs: Any) -> list[Any]:
        rows = self.group.options.get("rows")
        # ONNX calls this an error, but some runtimes go on with zeros.
        if rows and inputs[0].size and not -rows <= inputs[0].min() <= inputs[0].max() < rows:
            node = self.group.main
            raise ModelError(f"the node `{node.label}` gets an index beyond the {rows:,} rows of its table")
        return self._piece.run([*inputs, *(weight.values for weight in self.weights.values())])


def _weight_names(graph: Graph, nodes: Sequence[GraphNode]) -> list[str]:
    """Return the constants of these nodes that may be a model's weights, unlike shapes, indices and literals."""

    def is_weight(name: str, node: GraphNode) -> bool:
        values = graph.constants.get(name)
        if values is None or node.op in _NO_WEIGHTS or values.dtype.name not in WEIGHT_TYPES:
            return False
        if node.op == "InstanceNormalization" and values.min() == values.max():
            return False
        return bool(values.size > 1 or (values.dtype.kind == "f" and values.size and not _GENERATED.fullmatch(name)))

    return list(dict.fromkeys(name for node in nodes for name in node.reads if is_weight(name, node)))


class CutGraph:
    """Stands for the model. Its children are the layers, and its own weights are those that the glue uses."""

    def __init__(self, runtime: InferenceEngine, graph: Graph) -> None:
        self.graph = graph
        self.weights: dict[str, StoredWeight] = {}
        self._runtime = runtime
        self._steps: list[Piece | GraphLayer] = []
        self._known = set(graph.inputs)
        layers = []
        for group in find_layers(graph):
            self._add_glue(group.inputs)
            layers.append(GraphLayer(runtime, graph, group, graph.between(group.inputs, group.outputs)))
            self._steps.append(layers[-1])
            self._known.update(group.outputs)
        self._add_glue(graph.outputs)
        names = layer_names(graph, [(x.group.main, x.group.type, list(x.weights)) for x in layers])
        self.layers = list(zip(names, layers))
        self._last_use = {name: step for step in self._steps for name in _ends(step)[0]}

    def _add_glue(self, needed: Sequence[str]) -> None:
        """Add a step that computes those of the values that no earlier step gives."""
        graph = self.graph
        nodes = graph.between(self._known, needed)
        if not nodes:
            return
        inside = set(nodes)
        # What does not depend on the input, or cannot travel as an array, is computed again where it is needed.
        kept = (
            name
            for node in nodes
            for name in node.outputs
            if not any(_TAKES_NO_TENSOR.fullmatch(x.op) and x.input(0) == name for x in graph.consumers[name])
            if name not in graph.static and (name in graph.outputs or not inside.issuperset(graph.consumers[name]))
        )
        produced = {name for node in nodes for name in node.outputs}
        outputs = list(dict.fromkeys([*(name for name in needed if name in produced), *kept]))
        weights = _weight_names(graph, nodes)
        inputs = [name for node in nodes for name in node.reads if name in self._known and name not in produced]
        self._steps.append(Piece(self._runtime, graph, nodes, list(dict.fromkeys([*inputs, *weights])), outputs))
        self._known.update(name for name in outputs if name not in graph.static)
        for name in weights:
            self.weights.setdefault(name, StoredWeight(graph.constants[name]))

    def forward(self, feed: Mapping[str, Any]) -> dict[str, Any]:
        values = {**self.graph.constants, **{name: weight.values for name, weight in self.weights.items()}, **feed}
        for step in self._steps:
            inputs, outputs = _ends(step)
            arrays = [values[name] for name in inputs]
            results = step.forward(*arrays) if isinstance(step, GraphLayer) else step.run(arrays)
            for name, result in zip(outputs, results):
                values.setdefault(name, result)
            for name in inputs:
                if self._last_use[name] is step and name not in self.graph.outputs:
                    del values[name]
        return {name: values[name] for name in self.graph.outputs}


def _ends(step: Piece | GraphLayer) -> tuple[Sequence[str], Sequence[str]]:
    ends = step.group if isinstance(step, GraphLayer) else step
    return ends.inputs, ends.outputs
