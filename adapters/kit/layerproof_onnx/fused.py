"""ONNX Runtime's own operators that join the end of one layer to the next, written as the nodes that they stand for.

Tools that optimize a file leave such operators. Only the cut graph has them taken apart; the file as it is runs them.
"""

from __future__ import annotations

from typing import Any

from onnx import helper

_NORMS = {
    "SkipLayerNormalization": "LayerNormalization",
    "SkipSimplifiedLayerNormalization": "SimplifiedLayerNormalization",
}
_GELUS = {"BiasGelu": "Gelu", "FastGelu": "FastGelu"}
_SKIP_EPSILON = 1e-12  # the default, which is not that of the plain operators


def unfused(node: Any) -> list[Any]:
    """Return the nodes that compute what this one does."""
    if node.domain != "com.microsoft":
        return [node]
    parts: list[Any] = []
    attributes = {attribute.name: helper.get_attribute_value(attribute) for attribute in node.attribute}
    inputs = [*node.input, *[""] * 5]
    outputs = [*node.output, *[""] * 4]

    def add(op: str, operands: list[str], output: str = "", **more: Any) -> str:
        output = output or f"{outputs[0]} (part {len(parts) + 1})"
        parts.append(helper.make_node(op, list(filter(None, operands)), [output], node.name, **more))
        return output

    if node.op_type in _NORMS and not (outputs[1] or outputs[2]):
        weights, bias = (
            (inputs[2:4], inputs[4]) if node.op_type == "SkipLayerNormalization" else (inputs[2:3], inputs[3])
        )
        total = add("Add", [add("Add", [inputs[0], bias]) if bias else inputs[0], inputs[1]], outputs[3])
        add(_NORMS[node.op_type], [total, *weights], outputs[0], epsilon=attributes.get("epsilon", _SKIP_EPSILON))
    elif node.op_type in _GELUS and inputs[1]:
        add(_GELUS[node.op_type], [add("Add", inputs[:2])], outputs[0], domain=node.domain)
    elif node.op_type == "FusedConv" and attributes.get("activation") in (b"Relu", b"Sigmoid", b"Tanh"):
        activation = attributes.pop("activation").decode()
        result = add("Conv", inputs[:3], **attributes)
        add(activation, [add("Add", [result, inputs[3]]) if inputs[3] else result], outputs[0])
    return parts or [node]
