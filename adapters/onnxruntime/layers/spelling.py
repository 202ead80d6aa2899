"""Lines that add nodes to the graph. In all of them, `x` is the name of the latest output."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Sequence

from layerproof_kit import Node, call

if TYPE_CHECKING:
    from steps import OnnxRuntime

# Of operators that the runtime had before the standard did.
RUNTIME_DOMAIN = "com.microsoft"


def define(t: OnnxRuntime, node: Node, *lines: str) -> None:
    t.emit("\n    ".join([f"def {node.symbol}(graph, x, training):", *lines, "return x"]))


def add(operator: str, *operands: str, **attributes: Any) -> str:
    return call("graph.add", repr(operator), *operands, **attributes)


def apply(operator: str, *operands: str, **attributes: Any) -> str:
    return f"x = {add(operator, 'x', *operands, **attributes)}"


def literal(values: object, dtype: str = "int64") -> str:
    """Code for the name of a constant that is no weight. `values` are numbers, or code for them."""
    return f"graph.literal({values}, {dtype!r})"


def real(node: Node, option: str, name: str) -> dict[str, Any]:
    """An attribute takes its type from its value, so a whole number must be written as a float."""
    return {key: float(value) for key, value in node.argument(option, name).items()}


def moved(node: Node, axes: Sequence[int], position: int, *lines: str) -> list[str]:
    """Wrap the lines of an operator that wants these axes side by side, from `position` on."""
    chosen = [axis % node.rank for axis in axes]
    order = [other for other in range(node.rank) if other not in chosen]
    order[position:position] = chosen
    if order == sorted(order):
        return list(lines)
    back = [order.index(axis) for axis in range(node.rank)]
    return [apply("Transpose", perm=order), *lines, apply("Transpose", perm=back)]


def channels_first(node: Node, *lines: str) -> list[str]:
    return moved(node, [node["axis"]], 1, *lines)
