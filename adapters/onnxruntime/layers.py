"""How ONNX spells each layer and container.

Each becomes a function of the graph, the name of its input and the mode. It adds its nodes and names its output.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from layerproof_kit import Node, call

if TYPE_CHECKING:
    from steps import OnnxRuntime


def batch_norm(t: OnnxRuntime, node: Node) -> None:
    axis = node["axis"] % node.rank
    # The operator has no optional inputs, so constants stand in for what is switched off.
    neutral = {"gamma": "np.ones", "beta": "np.zeros", "running_mean": "np.zeros", "running_var": "np.ones"}
    names = [t.constant(node, weight, f"{fill}({node.input_shape[axis]})") for weight, fill in neutral.items()]
    operands = ["'BatchNormalization'", "x", *names]
    options = {"epsilon": float(node["epsilon"]), "momentum": float(node["decay"])}
    # Before opset 14, it is the number of outputs that selects training.
    mode = {"outputs": 3, "training_mode": 1} if t.opset >= 14 else {"outputs": 5}
    training = [f"x, mean, variance, *_ = {call('graph.add', *operands, **options, **mode)}"]
    if node["track"]:
        training += [f"graph.moved.update({{{names[2]}: mean, {names[3]}: variance}})"]
    inference = [f"x = {call('graph.add', *operands, **options)}"]
    if node["frozen"] or not node["track"]:
        lines = inference if node["frozen"] else training
    else:
        lines = ["if training:", *(f"    {line}" for line in training), "else:", f"    {inference[0]}"]
    _define(t, node, *_on_axis_one(node, axis, lines))


def _on_axis_one(node: Node, axis: int, lines: list[str]) -> list[str]:
    """Wrap the lines of an operator that wants its channels on axis 1."""
    if axis == 1:
        return lines
    order = [other for other in range(node.rank) if other != axis]
    order.insert(1, axis)
    back = [order.index(position) for position in range(node.rank)]
    return [_apply("Transpose", perm=order), *lines, _apply("Transpose", perm=back)]


def dense(t: OnnxRuntime, node: Node) -> None:
    bias = [_apply("Add", t.constant(node, "bias"))] if node["bias"] else []
    _define(t, node, _apply("MatMul", t.constant(node, "kernel")), *bias)


def relu(t: OnnxRuntime, node: Node) -> None:
    _define(t, node, _apply("Relu"))


def flatten(t: OnnxRuntime, node: Node) -> None:
    _define(t, node, _apply("Flatten", axis=1))


def sequential(t: OnnxRuntime, node: Node) -> None:
    """A graph is flat: a container is its children's nodes in order."""
    _define(t, node, *(f"x = {child.symbol}(graph, x, training)" for child in node.children))


def _apply(operator: str, *operands: str, **attributes: object) -> str:
    return f"x = {call('graph.add', repr(operator), 'x', *operands, **attributes)}"


def _define(t: OnnxRuntime, node: Node, *lines: str) -> None:
    t.emit("\n    ".join([f"def {node.symbol}(graph, x, training):", *lines, "return x"]))


BUILDERS = {build.__name__: build for build in (batch_norm, dense, relu, flatten, sequential)}
BUILDERS["module"] = sequential
