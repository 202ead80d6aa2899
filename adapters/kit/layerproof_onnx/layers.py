"""The layers that operators stand for, with their options and weights in the reference's terms."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Callable

from layerproof_kit.backend import WeightMapping
from layerproof_onnx.activations import read_activation
from layerproof_onnx.graph import Graph, GraphNode
from layerproof_onnx.naming import scope

WEIGHT_TYPES = ("float16", "float32", "float64", "int8", "uint8")  # others stay constants of their pieces
_RESHAPES = ("Reshape", "Unsqueeze", "Squeeze", "Flatten")


@dataclass
class NodeGroup:
    """A layer: all nodes between its inputs and its outputs. One node may serve several layers, or glue too."""

    main: GraphNode  # the one that holds its attributes and names it
    inputs: list[str]
    outputs: list[str]
    kind: str | None = None
    options: dict[str, Any] = field(default_factory=dict)
    weights: list[WeightMapping] = field(default_factory=list)
    type: str = ""  # by default, the main node's operator
    epsilon: GraphNode | None = None  # the node that adds it, in a normalization that is written out

    def __post_init__(self) -> None:
        self.type = self.type or self.main.op


def read_layer(graph: Graph, node: GraphNode) -> NodeGroup | None:
    """Return the layer of which this is the main node, if there is one."""
    group = _READERS.get(node.op, _activation)(graph, node)
    return group if group and (group.kind == "embedding" or group.inputs[0] not in graph.static) else None


def _activation(graph: Graph, node: GraphNode) -> NodeGroup | None:
    config = read_activation(graph, node)
    return _group(node, config.kind, config.options) if config else None


def _group(node: GraphNode, kind: str | None, options: dict[str, Any]) -> NodeGroup:
    return NodeGroup(node, node.inputs[:1], node.outputs[:1], kind, options)


# Weights.


def _stored(graph: Graph, name: str) -> tuple[str, tuple[int, ...]] | None:
    """Return the constant from which a value is made by casting, dequantizing and transposing, and that order."""
    name = graph.uncast(name)
    if name in graph.constants:
        return name, tuple(range(graph.constants[name].ndim))
    node = graph.producer(name, "Transpose", "DequantizeLinear", "QuantizeLinear")
    found = _stored(graph, node.inputs[0]) if node else None
    if node and found and node.op == "Transpose":
        return found[0], tuple(found[1][axis] for axis in node.attribute("perm", range(len(found[1]))[::-1]))
    return found


def _shape(graph: Graph, name: str) -> tuple[int, ...] | None:
    """Return the shape of a weight, or None if the value is none."""
    found = _stored(graph, name)
    return None if found is None else tuple(graph.constants[found[0]].shape[axis] for axis in found[1])


def _map_weight(graph: Graph, group: NodeGroup, role: str, name: str, order: tuple[int, ...] = ()) -> None:
    """Note that the value `name`, transposed by `order`, is the reference's weight `role`."""
    reshape = None if order else graph.producer(name, *_RESHAPES)
    found = _stored(graph, reshape.inputs[0] if reshape else name)
    if found and found[1] and graph.constants[found[0]].dtype.name in WEIGHT_TYPES:
        group.weights.append(WeightMapping(role, found[0], tuple(found[1][axis] for axis in order)))


def _extend(graph: Graph, group: NodeGroup, op: str, role: str, size: int | None = None) -> None:
    """Add to a layer the node after it, if that applies a vector of weights and stems from no other module."""
    value = past_rounding(graph, group.outputs[0])
    cast = graph.only_user(value, "Cast")
    value = cast.output if cast else value
    node = graph.only_user(value, op)
    if node is None or (scope(node) and scope(group.main) and scope(node) != scope(group.main) and role != "bias"):
        return
    operand = node.other_input(value)
    reshape = graph.producer(operand, *_RESHAPES)
    shape = _shape(graph, reshape.inputs[0] if reshape and operand in graph.static else operand)
    axes = group.options.get("axes", [0])
    if not shape or sum(length > 1 for length in shape) > len(axes) or max(shape) != (size or max(2, *shape)):
        return
    is_outer = scope(group.main).startswith(f"{scope(node)}.") or (node.proto.name and not scope(node))
    if role == "bias" and scope(group.main) and is_outer:
        return
    group.outputs = [node.output]
    _map_weight(graph, group, role, operand)


def past_rounding(graph: Graph, name: str) -> str:
    """Return the value after it is quantized and dequantized again, or else the value itself."""
    quantize = graph.only_user(name, "QuantizeLinear")
    dequantize = quantize and graph.only_user(quantize.output, "DequantizeLinear")
    return dequantize.output if dequantize else name


# Layers with a kernel or a table.


def _dense(graph: Graph, node: GraphNode) -> NodeGroup | None:
    shape = _shape(graph, node.inputs[1])
    scaled = node.attribute("alpha", 1) != 1 or node.attribute("beta", 1) != 1
    if shape is None or len(shape) != 2 or node.attribute("transA"):
        return None
    order = (1, 0) if node.attribute("transB") else (0, 1)
    units = shape[order[1]]
    group = _group(node, None if scaled else "dense", {"units": units, "axis": -1})
    _map_weight(graph, group, "kernel", node.inputs[1], order)
    bias = node.input({"Gemm": 2, "DynamicQuantizeMatMul": 4, "MatMulIntegerToFloat": 6}.get(node.op, 2))
    if node.op in ("MatMulInteger", "MatMulIntegerToFloat") and not _include_scaling(graph, group):
        return None
    if bias and node.op != "MatMulInteger":
        _map_weight(graph, group, "bias", bias)
    else:
        _extend(graph, group, "Add", "bias", units)
    # Gemm takes only matrices, so further axes are flattened before it and restored after it.
    before, after = graph.producer(node.inputs[0], "Reshape"), graph.only_user(group.outputs[0], "Reshape")
    if node.op == "Gemm" and before and after and scope(before) == scope(node) == scope(after):
        group.inputs = before.inputs[:1]
        group.outputs = [after.output]
    return group


def _include_scaling(graph: Graph, group: NodeGroup) -> bool:
    """Widen an operator on integers to the real values on both sides of it. Return whether there are such."""
    quantize = graph.producer(group.inputs[0], "DynamicQuantizeLinear", "QuantizeLinear")
    cast = graph.only_user(group.outputs[0], "Cast")
    scaling = group.main if group.main.op.endswith("ToFloat") else cast and graph.only_user(cast.output, "Mul")
    if quantize and scaling:
        group.inputs = quantize.inputs[:1]
        group.outputs = [scaling.output]
    return bool(quantize and scaling)


def _packed_dense(graph: Graph, node: GraphNode) -> NodeGroup:
    group = _group(node, "dense", {"units": node.attribute("N"), "axis": -1})
    if not node.input(5):
        _extend(graph, group, "Add", "bias", node.attribute("N"))
    group.weights = []  # the kernel's layout is not one that a mapping can state
    return group


def _embedding(graph: Graph, node: GraphNode) -> NodeGroup | None:
    shape = _shape(graph, node.inputs[0])
    if shape is None or len(shape) != 2 or node.attribute("axis", 0) or graph.scalar(node.inputs[1]) is not None:
        return None
    dequantize = graph.only_user(node.output, "DequantizeLinear")
    table = graph.constant(node.inputs[0])
    if table is not None and table.dtype.kind != "f" and not dequantize:
        return None
    options = {"rows": shape[0], "units": shape[1]}
    group = NodeGroup(node, [node.inputs[1]], [(dequantize or node).output], "embedding", options)
    _map_weight(graph, group, "table", node.inputs[0], (0, 1))
    return group


def _window(node: GraphNode, rank: int) -> dict[str, Any]:
    """Return the options that convolutions and poolings share. Padding that follows from a shape is left out."""
    pads = node.attribute("pads", [0] * 2 * rank)
    explicit = [[before, after] for before, after in zip(pads, pads[rank:])]
    automatic = {"VALID": "valid", "SAME_UPPER": "same", "SAME_LOWER": "same_lower"}
    padding = automatic.get(node.attribute("auto_pad"), explicit)
    return {
        "axis": 1,
        "stride": node.attribute("strides", [1] * rank),
        "dilation": node.attribute("dilations", [1] * rank),
        **({"padding": padding} if node.attribute("output_shape") is None else {}),
    }


def _conv(graph: Graph, node: GraphNode) -> NodeGroup | None:
    shape = _shape(graph, node.inputs[1])
    if shape is None:
        return _group(node, None, {}) if node.inputs[1] in graph.static and node.op != "ConvInteger" else None
    rank = len(shape) - 2
    groups = node.attribute("group", 1)
    options = {**_window(node, rank), "kernel": list(shape[2:]), "groups": groups, "padding_mode": "zeros"}
    if node.op == "ConvTranspose":
        options.update(filters=shape[1] * groups, output_padding=node.attribute("output_padding", [0] * rank))
        group = _group(node, "conv_transpose", options)
        _map_weight(graph, group, "kernel", node.inputs[1], (*range(2, rank + 2), 0, 1))
    else:
        group = _group(node, "conv", {**options, "filters": shape[0]})
        _map_weight(graph, group, "kernel", node.inputs[1], (*range(2, rank + 2), 1, 0))
    if node.op == "ConvInteger" and not _include_scaling(graph, group):
        return None
    if node.input(2) and node.op != "ConvInteger":
        _map_weight(graph, group, "bias", node.inputs[2])
    else:
        _extend(graph, group, "Add", "bias", group.options["filters"])
    return group


_GATES = {"LSTM": (0, 2, 3, 1), "GRU": (1, 0, 2), "RNN": ()}  # where ONNX has each of the reference's gates


def _recurrent(graph: Graph, node: GraphNode) -> NodeGroup | None:
    used = [name for name in node.outputs if graph.users(name) or name in graph.outputs]
    if not used or not graph.static.issuperset(node.inputs[1:3]):
        return None
    direction = node.attribute("direction", "forward").replace("bidirectional", "both")
    options = {"units": node.attribute("hidden_size"), "direction": direction}
    if node.op == "GRU":
        options["reset_after"] = bool(node.attribute("linear_before_reset"))
    group = NodeGroup(node, node.inputs[:1], used, node.op.lower(), options)
    # The sequence has an axis for the direction, which the nodes after it merge into the features.
    for ops in (("Transpose",), ("Reshape", "Squeeze")):
        follower = graph.only_user(group.outputs[0], *ops) if used[0] == node.proto.output[0] else None
        group.outputs = [follower.output, *used[1:]] if follower else group.outputs
    prefixes = ["", "reverse_"] if direction == "both" else [""]
    count = len(prefixes)
    gates = _GATES[node.op]
    kernel, recurrent_kernel, bias = map(node.input, (1, 2, 3))
    if all(name in graph.constants for name in filter(None, (kernel, recurrent_kernel, bias))):
        for position, prefix in enumerate(prefixes):
            for role, name in (("kernel", kernel), ("recurrent_kernel", recurrent_kernel)):
                group.weights.append(WeightMapping(prefix + role, name, (0, 2, 1), (position, count), gates))
            for half, role in enumerate(["bias", "recurrent_bias" if node.op == "GRU" else "bias"] if bias else []):
                part = (2 * position + half, 2 * count)
                group.weights.append(WeightMapping(prefix + role, bias, (), part, gates, flat=True))
    return group


# Normalizations.


def _norm(graph: Graph, node: GraphNode, kind: str, options: dict[str, Any], *roles: str) -> NodeGroup:
    group = _group(node, kind, {**options, "epsilon": node.attribute("epsilon", 1e-5)})
    for role, name in zip(roles, node.inputs[1:]):
        _map_weight(graph, group, role, name)
    return group


def _batch_norm(graph: Graph, node: GraphNode) -> NodeGroup:
    group = _norm(graph, node, "batch_norm", {"axis": 1}, "gamma", "beta", "running_mean", "running_var")
    group.kind = None if node.attribute("training_mode") or len(node.outputs) > 1 else group.kind
    return group


def _layer_norm(graph: Graph, node: GraphNode) -> NodeGroup | None:
    axis = node.attribute("axis", -1)
    options = {"axes": list(range(axis, 0))} if axis < 0 else {}
    kind = "layer_norm" if node.op == "LayerNormalization" else "rms_norm"
    return _norm(graph, node, kind, options, "gamma", "beta")


def _instance_norm(graph: Graph, node: GraphNode) -> NodeGroup:
    """Read an instance normalization, or a group normalization that is written as one between two reshapes."""
    before = graph.producer(node.inputs[0], "Reshape")
    after = graph.only_user(node.output, "Reshape")
    shape = graph.constant(before.inputs[1]) if before else None
    if not (before and after) or shape is None or len(shape) != 3 or shape[0] != 0 or shape[2] != -1:
        return _norm(graph, node, "instance_norm", {"axis": 1}, "gamma", "beta")
    group = _norm(graph, node, "group_norm", {"axis": 1, "groups": int(shape[1])})
    group.inputs = before.inputs[:1]
    group.outputs = [after.output]
    group.type = "group_norm"
    _extend(graph, group, "Mul", "gamma")
    _extend(graph, group, "Add", "beta")
    return group


def _group_norm(graph: Graph, node: GraphNode) -> NodeGroup:
    return _norm(graph, node, "group_norm", {"axis": 1, "groups": node.attribute("num_groups")}, "gamma", "beta")


def _mean(graph: Graph, node: GraphNode) -> NodeGroup | None:
    """Read the mean square of a layer or RMS normalization that is written out, or a global average pooling."""
    axes = graph.integers(node, "axes", 1)
    square = graph.producer(node.inputs[0], "Pow", "Mul")
    if not axes:
        return None
    if square is None or (graph.scalar(square.inputs[1]) != 2 if square.op == "Pow" else len(square.reads) > 1):
        is_spatial = sorted(axes) in ([2, 3], [-2, -1]) and graph.only_user(node.inputs[0], "ReduceMean")
        return _group(node, "global_avg_pool", {}) if is_spatial else None
    add = graph.only_user(node.output, "Add")
    epsilon = graph.scalar(add.other_input(node.output)) if add else None
    result = _divided_by_root(graph, add.output) if add else None
    centered = graph.uncast(square.inputs[0])
    if epsilon is None or result is None or centered not in map(graph.uncast, result.inputs):
        return None
    subtract = graph.producer(centered, "Sub")
    mean = graph.producer(subtract.inputs[1], "ReduceMean") if subtract else None
    options = {"axes": sorted(axes), "epsilon": epsilon}
    if subtract and mean and mean.inputs[0] == subtract.inputs[0] and graph.integers(mean, "axes", 1) == axes:
        kind, x = "layer_norm", subtract.inputs[0]
    else:
        kind, x = "rms_norm", centered
    group = NodeGroup(node, [x], [result.output], kind, options, type=kind, epsilon=add)
    _extend(graph, group, "Mul", "gamma")
    _extend(graph, group, "Add", "beta")
    return group


def _divided_by_root(graph: Graph, name: str) -> GraphNode | None:
    """Return the node that divides something by the square root of this value, in any of the usual ways."""
    root = graph.only_user(name, "Sqrt", "Pow")
    if root is None or root.op == "Pow":
        return graph.only_user(root.output, "Mul") if root and graph.scalar(root.inputs[1]) == -0.5 else None
    division = graph.only_user(root.output, "Div", "Reciprocal")
    if division is None or division.inputs[-1] != root.output:
        return None
    is_reciprocal = division.op == "Reciprocal" or graph.scalar(division.inputs[0]) == 1
    return graph.only_user(division.output, "Mul") if is_reciprocal else division


# Layers without weights.


def _pool(graph: Graph, node: GraphNode) -> NodeGroup:
    window = node.attribute("kernel_shape")
    options = {**_window(node, len(window)), "window": window, "ceil": bool(node.attribute("ceil_mode"))}
    if node.op == "AveragePool":
        options["count_padding"] = bool(node.attribute("count_include_pad"))
    return _group(node, "avg_pool" if node.op == "AveragePool" else "max_pool", options)


def _softmax(graph: Graph, node: GraphNode) -> NodeGroup | None:
    """Read a softmax, unless it is that of an attention, which a source's own code computes between its layers."""
    values = [node.output]
    for _ in range(4):
        users = [user for name in values for user in graph.users(name)]
        if any(user.op in ("MatMul", "Einsum") and not graph.static.intersection(user.inputs) for user in users):
            return None
        values = [user.output for user in users]
    axis = node.attribute("axis", -1 if graph.opset >= 13 else 1)
    options = (
        {"axes": [axis]} if graph.opset >= 13 or axis == -1 else {}
    )  # before, it ran over all axes from this one on
    return _group(node, "softmax" if node.op == "Softmax" else "log_softmax", options)


def _resize(graph: Graph, node: GraphNode) -> NodeGroup:
    coordinates = node.attribute("coordinate_transformation_mode", "half_pixel" if graph.opset > 10 else "asymmetric")
    options = {"method": node.attribute("mode", "nearest"), "coordinates": coordinates.replace("pytorch_", "")}
    return _group(node, "resize", options)


def _prelu(graph: Graph, node: GraphNode) -> NodeGroup:
    return _group(node, None, {})


_READERS: dict[str, Callable[[Graph, GraphNode], NodeGroup | None]] = {
    **dict.fromkeys(("MatMul", "Gemm", "FusedMatMul"), _dense),
    **dict.fromkeys(("MatMulInteger", "MatMulIntegerToFloat", "DynamicQuantizeMatMul"), _dense),
    "MatMulNBits": _packed_dense,
    "Gather": _embedding,
    **dict.fromkeys(("Conv", "ConvTranspose", "ConvInteger"), _conv),
    **dict.fromkeys(_GATES, _recurrent),
    "BatchNormalization": _batch_norm,
    **dict.fromkeys(("LayerNormalization", "RMSNormalization", "SimplifiedLayerNormalization"), _layer_norm),
    "InstanceNormalization": _instance_norm,
    "GroupNormalization": _group_norm,
    "ReduceMean": _mean,
    **dict.fromkeys(("MaxPool", "AveragePool"), _pool),
    "GlobalAveragePool": lambda graph, node: _group(node, "global_avg_pool", {"axis": 1}),
    "GlobalMaxPool": lambda graph, node: _group(node, "global_max_pool", {"axis": 1}),
    **dict.fromkeys(("Softmax", "LogSoftmax"), _softmax),
    "Resize": _resize,
    "PRelu": _prelu,
}
