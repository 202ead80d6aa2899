"""Copies of a graph's layers with other options, and the nodes that the user should write for them."""

from __future__ import annotations

import copy
from dataclasses import replace
from typing import Any

import numpy as np
from onnx import helper

from layerproof_kit import Unsupported, call
from layerproof_kit.backend import AmendedLayer
from layerproof_onnx.activations import PLAIN
from layerproof_onnx.cutting import GraphLayer
from layerproof_onnx.graph import GraphNode
from layerproof_onnx.pieces import InferenceEngine

_ATTRIBUTES = {
    "epsilon": "epsilon",
    "stride": "strides",
    "dilation": "dilations",
    "window": "kernel_shape",
    "count_padding": "count_include_pad",
    "slope": "alpha",
    "alpha": "alpha",
    "reset_after": "linear_before_reset",
    "method": "mode",
    "coordinates": "coordinate_transformation_mode",
}
_GELU_OPSET = 20


def amend(runtime: InferenceEngine, layer: GraphLayer, changes: list[str], wanted: dict[str, Any]) -> AmendedLayer:
    """Return a copy of the layer with the options `changes` at their values in `wanted`."""
    graph, group = layer.graph, layer.group
    if {"kind", "form"} & set(changes):
        nodes, constants, text = _activation(layer, wanted)
        group = replace(group, inputs=group.inputs[:1], weights=[])
        return AmendedLayer(GraphLayer(runtime, graph, group, nodes, constants), dict.fromkeys(changes, text))
    edited = group.epsilon or group.main
    proto = copy.deepcopy(edited.proto)
    place = f"`{proto.name}`" if proto.name else f"that gives `{edited.output}`"
    constants = {}
    code = {}
    for option in changes:
        if group.epsilon and option == "epsilon":
            position = 1 - proto.input[:].index(group.main.output)
            old = graph.constant(proto.input[position])
            if 0 < wanted[option] < np.finfo(old.dtype).tiny * np.finfo(old.dtype).eps:
                raise Unsupported(f"{old.dtype} cannot hold this epsilon")
            constants[graph.uncast(proto.input[position])] = np.full_like(old, wanted[option])
            code[option] = f"# as the constant that the node {place} adds\nnp.{old.dtype.name}({wanted[option]:.6g})"
        else:
            attributes = _attributes(layer, option, wanted)
            _set_attributes(proto, attributes)
            code[option] = f"# for the node {place}\n{call('helper.make_node', repr(edited.op), '...', **attributes)}"
    nodes = [GraphNode(proto) if node is edited else node for node in layer.nodes]
    return AmendedLayer(GraphLayer(runtime, graph, group, nodes, constants), code)


def _attributes(layer: GraphLayer, option: str, wanted: dict[str, Any]) -> dict[str, Any]:
    """Return the attributes of the layer's main node that give an option its wanted value."""
    value = wanted.get(option)
    op = layer.group.main.op
    if option in ("epsilon", "slope", "alpha"):
        return {_ATTRIBUTES[option]: float(wanted[option])}
    if option in _ATTRIBUTES:
        return {_ATTRIBUTES[option]: int(value) if isinstance(value, bool) else value}
    if option == "axes" and op.endswith("Softmax") and len(wanted[option]) == 1:
        return {"axis": wanted[option][0]}
    if option == "padding" and wanted.get("padding_mode", "zeros") == "zeros" and op != "ConvTranspose":
        pads = [pair[end] for end in (0, 1) for pair in wanted["pads"]]
        differs = op.endswith("Pool") and wanted["ceil"] != layer.group.options["ceil"]
        return {"pads": pads, **({"ceil_mode": int(wanted["ceil"])} if differs else {})}
    raise Unsupported(f"`{option}` cannot be changed on a copy")


def _set_attributes(proto: Any, attributes: dict[str, Any]) -> None:
    dropped = {*attributes, "auto_pad"} if "pads" in attributes else set(attributes)
    kept = [copy.deepcopy(attribute) for attribute in proto.attribute if attribute.name not in dropped]
    del proto.attribute[:]
    proto.attribute.extend([*kept, *(helper.make_attribute(name, value) for name, value in attributes.items())])


def _activation(layer: GraphLayer, wanted: dict[str, Any]) -> tuple[list[GraphNode], dict[str, Any], str]:
    """Return the nodes and constants of the wanted activation, and the code for it."""
    kind = wanted["kind"]
    operators: dict[str, tuple[str, dict[str, Any]]] = {known: (op, {}) for op, known in PLAIN.items()}
    operators["leaky_relu"] = "LeakyRelu", {"alpha": float(wanted.get("slope", 0))}
    operators["elu"] = "Elu", {"alpha": float(wanted.get("alpha", 0))}
    if layer.graph.opset >= _GELU_OPSET:
        operators["gelu"] = "Gelu", {"approximate": "tanh" if wanted.get("form") == "tanh" else "none"}
    if kind not in operators:
        raise Unsupported(f"no operator is known for `{kind}`")
    op, attributes = operators[kind]
    node = GraphNode(helper.make_node(op, layer.group.inputs[:1], layer.group.outputs, **attributes))
    return [node], {}, call("helper.make_node", repr(op), "...", **attributes)
