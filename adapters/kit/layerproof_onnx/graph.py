"""An ONNX graph, indexed for following its values backwards and forwards."""

from __future__ import annotations

import collections
import heapq
from typing import Any, Collection, Iterable, Iterator, Sequence

import onnx

from layerproof_kit import UsageError

_RANDOM = ("Random", "Bernoulli", "Multinomial")


def subgraphs(proto: Any) -> Iterator[Any]:
    return (attribute.g for attribute in proto.attribute if attribute.type == onnx.AttributeProto.GRAPH)


def _names_read(proto: Any) -> Iterator[str]:
    """Yield a node's inputs, and the values from outside that its subgraphs use."""
    yield from filter(None, proto.input)
    for graph in subgraphs(proto):
        own = {value.name for value in graph.input}.union(*(node.output for node in graph.node))
        yield from (name for node in graph.node for name in _names_read(node) if name not in own)


class GraphNode:
    def __init__(self, proto: Any) -> None:
        self.proto = proto
        self.op: str = proto.op_type
        self.inputs: list[str] = list(proto.input)
        self.outputs: list[str] = list(filter(None, proto.output))
        self.reads = list(dict.fromkeys(_names_read(proto)))

    @property
    def output(self) -> str:
        return self.outputs[0]

    @property
    def label(self) -> str:
        """Its name, or else that of its output."""
        return str(self.proto.name or self.output)

    def input(self, position: int) -> str:
        """Return the name of an input, which is empty if it is left out."""
        return self.inputs[position] if position < len(self.inputs) else ""

    def other_input(self, name: str) -> str:
        """Return the operand of a binary operator that is not `name`."""
        return self.inputs[1] if self.inputs[0] == name else self.inputs[0]

    def attribute(self, name: str, default: Any = None) -> Any:
        for attribute in self.proto.attribute:
            if attribute.name == name:
                value = onnx.helper.get_attribute_value(attribute)
                return value.decode(errors="replace") if isinstance(value, bytes) else value
        return default


class Graph:
    """The nodes that the outputs depend on, in an order in which they can run."""

    def __init__(
        self,
        nodes: Sequence[GraphNode],
        constants: dict[str, Any],
        inputs: Sequence[Any],
        outputs: Sequence[str],
        opsets: dict[str, int],
        ir_version: int,
    ) -> None:
        self.constants = constants  # arrays by name
        self.inputs = {value.name: value.type for value in inputs}
        self.outputs = outputs
        self.opsets = opsets
        self.opset = opsets.get("", opsets.get("ai.onnx", 0))
        self.ir_version = ir_version
        self.producers = {name: node for node in nodes for name in node.outputs}
        self.positions = {node: position for position, node in enumerate(self._sorted(nodes))}
        self.nodes = self.between(self.inputs, outputs)
        self.consumers: dict[str, list[GraphNode]] = collections.defaultdict(list)
        self.static = set(constants)  # the values that do not depend on the input
        for node in self.nodes:
            for name in node.reads:
                self.consumers[name].append(node)
            if self.static.issuperset(node.reads) and not node.op.startswith(_RANDOM):
                self.static.update(node.outputs)

    def _sorted(self, nodes: Sequence[GraphNode]) -> Iterator[GraphNode]:
        """Yield the nodes as nearly in the file's order as their inputs allow."""
        missing = [set(node.reads).difference(self.constants, self.inputs) for node in nodes]
        waiting = collections.defaultdict(list)
        for position, names in enumerate(missing):
            for name in names:
                waiting[name].append(position)
        ready = [position for position, names in enumerate(missing) if not names]
        while ready:
            node = nodes[heapq.heappop(ready)]
            yield node
            for name in node.outputs:
                for position in waiting.pop(name, []):
                    missing[position].remove(name)
                    if not missing[position]:
                        heapq.heappush(ready, position)
        absent = [name for name in self.outputs if name not in {*self.producers, *self.constants, *self.inputs}]
        for name in [*waiting, *absent]:
            raise UsageError(f"the graph uses the value `{name}` before any node has given it. Export it again.")

    def between(self, given: Collection[str], wanted: Iterable[str]) -> list[GraphNode]:
        """Return, in order, the nodes that compute the `wanted` values from the `given` ones and the constants."""
        found: set[GraphNode] = set()
        pending = list(wanted)
        while pending:
            name = pending.pop()
            node = self.producers.get(name)
            if name not in given and node is not None and node not in found:
                found.add(node)
                pending += node.reads
        return sorted(found, key=self.positions.__getitem__)

    def users(self, name: str) -> list[GraphNode]:
        """Return the nodes that read a value's elements, and not only its shape."""
        return [node for node in self.consumers[name] if node.op not in ("Shape", "Size")]

    def only_user(self, name: str, *ops: str) -> GraphNode | None:
        """Return the node that alone uses a value, if it is one of these operators."""
        users = self.users(name)
        return users[0] if len(users) == 1 and users[0].op in ops and name not in self.outputs else None

    def producer(self, name: str, *ops: str) -> GraphNode | None:
        """Return the node that gives a value, perhaps through casts, if it is one of these operators."""
        node = self.producers.get(self.uncast(name))
        return node if node is not None and node.op in ops else None

    def uncast(self, name: str) -> str:
        """Return the value of which this one is a cast or a copy, or else the value itself."""
        while name in self.producers and self.producers[name].op in ("Cast", "CastLike", "Identity"):
            name = self.producers[name].inputs[0]
        return name

    def constant(self, name: str) -> Any:
        """Return a constant, perhaps as it was before a cast. Return None for any other value."""
        return self.constants.get(self.uncast(name))

    def scalar(self, name: str) -> float | None:
        values = self.constant(name)
        return float(values.item()) if values is not None and values.size == 1 and values.dtype.kind in "fiu" else None

    def integers(self, node: GraphNode, attribute: str, position: int) -> list[int] | None:
        """Return a list that older opsets give as an attribute, and newer ones as an input."""
        values = self.constant(node.input(position))
        return node.attribute(attribute) if values is None else values.ravel().tolist()  # type: ignore[no-any-return]
