"""Which nodes of a graph form layers. All others are glue."""

from __future__ import annotations

import collections
from typing import Iterator

from layerproof_onnx.activations import written_out_activation
from layerproof_onnx.graph import Graph, GraphNode
from layerproof_onnx.layers import NodeGroup, past_rounding, read_layer
from layerproof_onnx.naming import containers, scope

# Beside a layer that is known, or alone, these do not make a module a layer of its own.
_INCIDENTAL = (
    *("Identity", "Cast", "Dropout", "QuantizeLinear", "DequantizeLinear", "Softmax", "Pad"),
    *("Reshape", "Flatten", "Squeeze", "Unsqueeze", "Transpose", "Expand", "Concat", "Slice", "Gather"),
)


def find_layers(graph: Graph) -> list[NodeGroup]:
    """Return the graph's layers, in the order in which they run."""
    groups: dict[GraphNode, NodeGroup] = {}  # by main node
    taken: set[GraphNode] = set()
    for group in _known_layers(graph):
        if group.main not in taken and not taken.intersection(graph.producers[name] for name in group.outputs):
            _include_rounding(graph, group, {graph.producers[x.outputs[0]] for x in groups.values()})
            taken.update(_complete(graph, group))
            groups[group.main] = group
    for nodes, group in _modules(graph):
        inside = [node for node in nodes if node in groups]
        if len(inside) < 2 and any(node not in taken and node.op not in _INCIDENTAL for node in nodes):
            _complete(graph, group)
            groups = {main: other for main, other in groups.items() if main not in inside}
            groups[group.main] = group
    return sorted(groups.values(), key=lambda group: graph.positions[graph.producers[group.outputs[0]]])


def _known_layers(graph: Graph) -> Iterator[NodeGroup]:
    """Yield the groups that could be layers. Activations that are written out come first, as they hold others."""
    for x in [*graph.inputs, *(name for node in graph.nodes for name in node.outputs)]:
        found = None if x in graph.static else written_out_activation(graph, x)
        if found:
            y, config = found
            yield NodeGroup(graph.producers[y], [x], [y], config.kind, config.options, type=config.kind or "activation")
    yield from filter(None, (read_layer(graph, node) for node in graph.nodes))


def _modules(graph: Graph) -> Iterator[tuple[list[GraphNode], NodeGroup]]:
    """Yield the nodes of each exported module that has no children and one result, and the unknown layer they form."""
    valued = set(graph.inputs)  # what depends on the input's elements, and not only on its shape
    by_scope = collections.defaultdict(list)
    for node in graph.nodes:
        if node.op not in ("Shape", "Size") and valued.intersection(node.reads):
            valued.update(node.outputs)
            by_scope[scope(node)].append(node)
    parents = containers(graph)
    for path, nodes in by_scope.items():
        own = [name for node in nodes for name in node.outputs]
        computed = [name for name in own if graph.uncast(name) in own]  # others may share a cast of its input
        results = [name for name in computed if name in graph.outputs or not set(graph.users(name)).issubset(nodes)]
        inputs = [name for node in nodes for name in node.reads if name in valued and name not in own]
        if path and path not in parents and len(results) == 1:
            yield nodes, NodeGroup(graph.producers[results[0]], list(dict.fromkeys(inputs)), results, type="module")


def _include_rounding(graph: Graph, group: NodeGroup, ends: set[GraphNode]) -> None:
    """Where a layer's weights are quantized, count the rounding of its input and of its output as its own.

    `ends` has the last nodes of the layers before it, of which one may hold the rounding of this one's input.
    """
    if not any(graph.producer(name, "DequantizeLinear") for name in graph.static.intersection(group.main.inputs)):
        return
    group.outputs[0] = past_rounding(graph, group.outputs[0])
    dequantize = graph.producer(group.inputs[0], "DequantizeLinear")
    quantize = dequantize and graph.producer(dequantize.inputs[0], "QuantizeLinear")
    if quantize and dequantize not in ends:
        group.inputs[0] = quantize.inputs[0]


def _complete(graph: Graph, group: NodeGroup) -> list[GraphNode]:
    """Return the nodes between a group's inputs and outputs. All else that they need becomes an input too."""
    reached = set(group.inputs)
    ways = []
    for node in graph.between(group.inputs, group.outputs):
        if reached.intersection(node.reads):
            reached.update(node.outputs)
            ways.append(node)
    further = [name for node in ways for name in node.reads if name not in graph.static and name not in reached]
    group.inputs = list(dict.fromkeys([*group.inputs, *further]))
    return ways
