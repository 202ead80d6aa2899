"""Containers, dense layers, activations and losses."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Callable

from layerproof_kit import Node, Unsupported
from layers.spelling import RUNTIME_DOMAIN, add, apply, define, literal, moved

if TYPE_CHECKING:
    from steps import OnnxRuntime


def projected(t: OnnxRuntime, node: Node, source: str, prefix: str = "") -> str:
    product = add("MatMul", source, t.weight(node, f"{prefix}kernel"))
    return add("Add", product, t.weight(node, f"{prefix}bias")) if node["bias"] else product


def dense(t: OnnxRuntime, node: Node) -> None:
    node.covered("units")
    define(t, node, f"x = {projected(t, node, 'x')}")


def _plain(operator: str) -> Callable[[OnnxRuntime, Node], None]:
    return lambda t, node: define(t, node, apply(operator))


def silu(t: OnnxRuntime, node: Node) -> None:
    """QuickGelu is `x * sigmoid(alpha * x)`."""
    define(t, node, apply("Swish") if t.opset >= 24 else apply("QuickGelu", alpha=1.0, domain=RUNTIME_DOMAIN))


def gelu(t: OnnxRuntime, node: Node) -> None:
    if t.opset >= 20 or node.is_measured("form"):
        t.require_opset(20, "Gelu")
        form = node.argument("form", "approximate", "tanh" if node["form"] == "tanh" else "none")
        define(t, node, apply("Gelu", **form))
    else:
        define(t, node, apply("FastGelu" if node["form"] == "tanh" else "Gelu", domain=RUNTIME_DOMAIN))


def softmax(t: OnnxRuntime, node: Node) -> None:
    operator = "Softmax" if node.kind == "softmax" else "LogSoftmax"
    if t.opset >= 13:
        define(t, node, apply(operator, axis=node["axis"]))
    else:  # it acts on all axes from `axis` on
        define(t, node, *moved(node, [node["axis"]], node.rank - 1, apply(operator, axis=node.rank - 1)))


def dropout(t: OnnxRuntime, node: Node) -> None:
    if t.opset >= 12:
        define(t, node, apply("Dropout", literal(node["rate"], "float32"), literal("training", "bool"), seed=0))
        return
    if node["rate"] and any(step.training and step.op in ("forward", "fit") for step in t.instance.steps):
        t.require_opset(12, "training mode in Dropout")
    define(t, node, apply("Dropout", ratio=float(node["rate"])))


def cross_entropy(t: OnnxRuntime, node: Node) -> None:
    t.require_opset(12, "SoftmaxCrossEntropyLoss")
    if node["target"] != "classes":
        raise Unsupported("ONNX's cross-entropy takes only class numbers as targets")
    if node["smoothing"]:
        raise Unsupported("ONNX's cross-entropy has no label smoothing")
    operands = [t.operand(node, "target", "int64"), *([t.operand(node, "class_weights")] if node["weighted"] else [])]
    ignored = {} if node["ignore"] is None else {"ignore_index": node["ignore"]}
    lines = moved(node, [node["axis"]], 1)[:1]  # the loss has no class axis to move back
    lines += [apply("SoftmaxCrossEntropyLoss", *operands, reduction=node["reduction"], **ignored)]
    define(t, node, *lines, *[apply("Reshape", literal([1]))] * (node["reduction"] != "none"))


def binary_cross_entropy(t: OnnxRuntime, node: Node) -> None:
    raise Unsupported("ONNX has no operator for binary cross-entropy")


def sequential(t: OnnxRuntime, node: Node) -> None:
    """A graph is flat: a container is its children's nodes in order."""
    define(t, node, *_in_order(node))


def residual(t: OnnxRuntime, node: Node) -> None:
    define(t, node, "skipped = x", *_in_order(node), apply("Add", "skipped"))


def _in_order(node: Node) -> list[str]:
    return [f"x = {child.symbol}(graph, x, training)" for child in node.children]


_NAMED = (dense, silu, gelu, softmax, dropout, cross_entropy, binary_cross_entropy, sequential, residual)
BUILDERS: dict[str, Any] = {build.__name__: build for build in _NAMED}
BUILDERS.update(log_softmax=softmax, module=sequential)
BUILDERS.update({kind: _plain(kind.title()) for kind in ("relu", "sigmoid", "tanh", "flatten")})
