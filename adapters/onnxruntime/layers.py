"""ONNX's operators for each layer and container.

Each becomes a function of the graph, the names of its inputs and the mode. It adds its nodes and names its outputs.
"""

from __future__ import annotations

from typing import Any, Sequence

from graphs import OnnxModel, add, apply, channels_first, literal, moved, real

from layerproof_kit import Builder, Node, Unsupported, Weight, unsupported

# Of operators that the runtime had before the standard did.
_RUNTIME_DOMAIN = "com.microsoft"
_NEUTRAL = {"gamma": "np.ones", "beta": "np.zeros", "running_mean": "np.zeros", "running_var": "np.ones"}
_AUTO_PAD = {"same": "SAME_UPPER", "same_lower": "SAME_LOWER"}
# ONNX's gates as positions among ours: input, output, forget, candidate; and update, reset, candidate.
_GATES = {"lstm": (0, 3, 1, 2), "gru": (1, 0, 2)}
_DIRECTIONS = {"forward": "forward", "reverse": "reverse", "both": "bidirectional"}
_INT32 = 6  # in ONNX's numbering of element types


def projected(t: OnnxModel, node: Node, source: str, prefix: str = "") -> str:
    product = add("MatMul", source, t.weight(node, f"{prefix}kernel"))
    return add("Add", product, t.weight(node, f"{prefix}bias")) if node["bias"] else product


def dense(t: OnnxModel, node: Node) -> None:
    node.covered("units")
    t.define(node, f"x = {projected(t, node, 'x')}")


def _plain(operator: str) -> Builder:
    return lambda t, node: t.define(node, apply(operator))


def silu(t: OnnxModel, node: Node) -> None:
    """Emit Swish, or before opset 24 QuickGelu, which is `x * sigmoid(alpha * x)`."""
    t.define(node, apply("Swish") if t.opset >= 24 else apply("QuickGelu", alpha=1.0, domain=_RUNTIME_DOMAIN))


def gelu(t: OnnxModel, node: Node) -> None:
    if t.opset >= 20 or node.is_measured("form"):
        t.require_opset(20, "Gelu")
        form = node.argument("form", "approximate", "tanh" if node["form"] == "tanh" else "none")
        t.define(node, apply("Gelu", **form))
    else:
        t.define(node, apply("FastGelu" if node["form"] == "tanh" else "Gelu", domain=_RUNTIME_DOMAIN))


def softmax(t: OnnxModel, node: Node) -> None:
    operator = "Softmax" if node.kind == "softmax" else "LogSoftmax"
    if t.opset >= 13:
        t.define(node, apply(operator, axis=node["axis"]))
    else:  # it acts on all axes from `axis` on
        t.define(node, *moved(node, [node["axis"]], node.rank - 1, apply(operator, axis=node.rank - 1)))


def dropout(t: OnnxModel, node: Node) -> None:
    if t.opset >= 12:
        t.define(node, apply("Dropout", literal(node["rate"], "float32"), literal("training", "bool"), seed=0))
        return
    if node["rate"] and any(step.training and step.op in ("forward", "fit") for step in t.instance.steps):
        t.require_opset(12, "training mode in Dropout")
    t.define(node, apply("Dropout", ratio=float(node["rate"])))


def cross_entropy(t: OnnxModel, node: Node) -> None:
    t.require_opset(12, "SoftmaxCrossEntropyLoss")
    if node["target"] != "classes":
        raise Unsupported("ONNX's cross-entropy takes only class numbers as targets")
    if node["smoothing"]:
        raise Unsupported("ONNX's cross-entropy has no label smoothing")
    operands = [t.operand(node, "target")]
    if node["weighted"]:
        operands += [t.operand(node, "class_weights")]
    ignored = {} if node["ignore"] is None else {"ignore_index": node["ignore"]}
    lines = moved(node, [node["axis"]], 1)[:1]  # the loss has no class axis to move back
    lines += [apply("SoftmaxCrossEntropyLoss", *operands, reduction=node["reduction"], **ignored)]
    if node["reduction"] != "none":
        lines += [apply("Reshape", literal([1]))]
    t.define(node, *lines)


def sequential(t: OnnxModel, node: Node) -> None:
    """Emit the children's nodes in order, since a graph is flat."""
    t.define(node, *_in_order(node))


def residual(t: OnnxModel, node: Node) -> None:
    t.define(node, "skipped = x", *_in_order(node), apply("Add", "skipped"))


def _in_order(node: Node) -> list[str]:
    return [f"x = {child.symbol}(graph, x, training)" for child in node.children]


def batch_norm(t: OnnxModel, node: Node) -> None:
    if node["cumulative"]:
        raise Unsupported("ONNX's BatchNormalization has no cumulative average")
    if node["mask"]:
        raise Unsupported("ONNX's BatchNormalization takes no mask")
    names = _required(t, node, [node["axis"]], *_NEUTRAL)
    options = {**real(node, "epsilon", "epsilon"), **real(node, "decay", "momentum")}
    # Before opset 14, it is the number of outputs that selects training.
    mode = {"outputs": 3, "training_mode": 1} if t.opset >= 14 else {"outputs": 5}
    training = [f"x, mean, variance, *_ = {add('BatchNormalization', 'x', *names, **options, **mode)}"]
    if node["track"]:
        training += [f"graph.moved.update({{{names[2]}: mean, {names[3]}: variance}})"]
    inference = [apply("BatchNormalization", *names, **options)]
    if node["frozen"] or not node["track"]:
        lines = inference if node["frozen"] else training
    else:
        lines = ["if training:", *(f"    {line}" for line in training), "else:", f"    {inference[0]}"]
    t.define(node, *channels_first(node, *lines))


def instance_norm(t: OnnxModel, node: Node) -> None:
    names = _required(t, node, [node["axis"]], "gamma", "beta")
    t.define(node, *channels_first(node, apply("InstanceNormalization", *names, **real(node, "epsilon", "epsilon"))))


def group_norm(t: OnnxModel, node: Node) -> None:
    # The operator of opset 18 had one weight for each group, and was withdrawn.
    t.require_opset(21, "GroupNormalization with weights for each channel")
    names = _required(t, node, [node["axis"]], "gamma", "beta")
    line = apply("GroupNormalization", *names, num_groups=node["groups"], **_statistics(t, node))
    t.define(node, *channels_first(node, line))


def layer_norm(t: OnnxModel, node: Node) -> None:
    """Emit LayerNormalization. The standard has it from opset 17, and the runtime accepts it in earlier ones."""
    _over_last_axes(t, node, "LayerNormalization")


def rms_norm(t: OnnxModel, node: Node) -> None:
    t.require_opset(23, "RMSNormalization")
    if node["via"] == "layer_norm":
        raise Unsupported("ONNX's LayerNormalization has no switch for RMS scaling")
    if node["center"]:
        raise Unsupported("ONNX's RMSNormalization has no bias")
    _over_last_axes(t, node, "RMSNormalization")


def _over_last_axes(t: OnnxModel, node: Node, operator: str) -> None:
    axes = node["axes"]
    names = _required(t, node, axes, *(("gamma", "beta") if node["center"] else ("gamma",)))
    first = node.rank - len(axes)
    line = apply(operator, *names, axis=first if axes[0] >= 0 else -len(axes), **_statistics(t, node))
    t.define(node, *moved(node, axes, first, line))


def local_response_norm(t: OnnxModel, node: Node) -> None:
    options = {**real(node, "alpha", "alpha"), **real(node, "beta", "beta"), **real(node, "offset", "bias")}
    t.define(node, *channels_first(node, apply("LRN", size=node["size"], **options)))


def _required(t: OnnxModel, node: Node, axes: Sequence[int], *weights: str) -> list[str]:
    """Return the names of inputs that are not optional. Constants stand in for what is switched off."""
    node.covered("center", "scale")
    shape = tuple(node.input_shape[axis] for axis in axes)
    return [
        t.weight(node, name) if name in node.weights else t.constant(node, name, f"{_NEUTRAL[name]}({shape})")
        for name in weights
    ]


def _statistics(t: OnnxModel, node: Node) -> dict[str, Any]:
    """Return the attributes for the statistics, which are float32 unless `stash_type` names float64."""
    return {**real(node, "epsilon", "epsilon"), **({"stash_type": 11} if t.instance.dtype == "float64" else {})}


def conv(t: OnnxModel, node: Node) -> None:
    node.covered("depthwise")  # it shows in `group`
    _convolution(t, node, "Conv", (node.rank - 1, node.rank - 2))


def conv_transpose(t: OnnxModel, node: Node) -> None:
    extra = node["output_padding"]
    # Under `auto_pad` the operator itself makes the output size * stride.
    options = {"output_padding": extra} if any(extra) and node["padding"] == "explicit" else {}
    _convolution(t, node, "ConvTranspose", (node.rank - 2, node.rank - 1), **options)


def _convolution(t: OnnxModel, node: Node, operator: str, lead: tuple[int, int], **options: Any) -> None:
    node.covered("filters")
    names = [t.weight(node, "kernel", Weight("").transposed(*lead, *range(node.rank - 2)))]
    names += [t.weight(node, "bias")] if node["bias"] else []
    line = apply(operator, *names, **_window(node, "kernel"), group=node["groups"], **options)
    t.define(node, *channels_first(node, line))


def max_pool(t: OnnxModel, node: Node) -> None:
    _pool(t, node, "MaxPool", dilated_since=10)


def avg_pool(t: OnnxModel, node: Node) -> None:
    counted = node.argument("count_padding", "count_include_pad", int(node["count_padding"]))
    _pool(t, node, "AveragePool", dilated_since=19, **counted)


def _pool(t: OnnxModel, node: Node, operator: str, dilated_since: int, **options: Any) -> None:
    options = {**_window(node, "window"), **options}
    if "dilations" in options:
        t.require_opset(dilated_since, f"dilation in {operator}")
    if node["ceil"]:
        t.require_opset(10, f"ceil mode in {operator}")
        options["ceil_mode"] = 1
    t.define(node, *channels_first(node, apply(operator, **options)))


def _window(node: Node, size: str) -> dict[str, Any]:
    if node.is_measured("padding"):
        raise Unsupported("ONNX has no plain `same`: `auto_pad` names the side that gets the odd element")
    options = {"kernel_shape": node[size], "strides": node["stride"]}
    if set(node["dilation"]) != {1}:
        options["dilations"] = node["dilation"]
    if node["padding"] in _AUTO_PAD:
        return {**options, "auto_pad": _AUTO_PAD[node["padding"]]}
    return {**options, "pads": [pair[side] for side in (0, 1) for pair in node["pads"]]}


def _global_pool(operator: str) -> Builder:
    return lambda t, node: t.define(node, *moved(node, [node["axis"]], 1)[:1], apply(operator), apply("Flatten"))


def resize(t: OnnxModel, node: Node) -> None:
    """Emit Resize, which takes a size for every axis and so serves either layout."""
    node.covered("size", "axis")
    if t.opset < 11:
        _resize_by_factors(t, node)
        return
    options = {"mode": node["method"], **node.argument("coordinates", "coordinate_transformation_mode")}
    if node["method"] == "nearest":
        options["nearest_mode"] = "floor" if node["coordinates"] == "asymmetric" else "round_prefer_ceil"
    sizes = literal(list(node.output_shape))
    if node.fixed_shape[0] is None:
        batch = add("Gather", add("Shape", "x"), literal([0]))
        sizes = add("Concat", batch, literal(list(node.output_shape[1:])), axis=0)
    absent = "''" if t.opset >= 13 else literal([], "float32")
    t.define(node, apply("Resize", absent, absent, sizes, **options))


def _resize_by_factors(t: OnnxModel, node: Node) -> None:
    pairs = list(zip(node.input_shape, node.output_shape))
    if node["method"] == "cubic":
        t.require_opset(11, "cubic resizing")
    if node.argument("coordinates", "coordinates").get("coordinates", "asymmetric") != "asymmetric":
        t.require_opset(11, "choice of coordinates in Resize")
    if any(new % old for old, new in pairs) or None in node.fixed_shape[1:]:
        t.require_opset(11, "resizing to a given size")
    factors = literal([new // old for old, new in pairs], "float32")
    t.define(node, apply("Resize" if t.opset == 10 else "Upsample", factors, mode=node["method"]))


def embedding(t: OnnxModel, node: Node) -> None:
    node.covered("rows", "units", "padding_index")  # the last shows in gradients only
    t.define(node, f"x = {add('Gather', t.weight(node, 'table'), 'x')}")


def attention(t: OnnxModel, node: Node) -> None:
    node.covered("key_heads", "value_depth")
    operands = [t.operand(node, "key"), t.operand(node, "value"), *_mask(t, node)]
    if node["score_bias"]:
        if node["mask"] != "none":
            raise Unsupported("ONNX's Attention takes either a mask or a bias")
        operands += [t.operand(node, "score_bias")]
    options = _attending(t, node, heads=1 if node.rank == 3 else None)
    if node["scale"] is not None:
        options["scale"] = float(node["scale"])
    t.define(node, apply("Attention", *operands, **options))


def multi_head_attention(t: OnnxModel, node: Node) -> None:
    """Emit the projections as dense layers around Attention, which splits and joins the heads."""
    memory = t.operand(node, "memory") if node.has_operand("memory") else "x"
    sources = {"query": "x", "key": memory, "value": memory}
    lines = [f"{part} = {projected(t, node, source, f'{part}_')}" for part, source in sources.items()]
    lines += [f"x = {add('Attention', *sources, *_mask(t, node), **_attending(t, node, node['heads']))}"]
    t.define(node, *lines, f"x = {projected(t, node, 'x', 'output_')}")


def _attending(t: OnnxModel, node: Node, heads: int | None) -> dict[str, Any]:
    t.require_opset(23, "Attention")
    node.covered("key_length")
    options = {"q_num_heads": heads, "kv_num_heads": heads} if heads else {}
    return {**options, "is_causal": 1} if node["causal"] else options


def _mask(t: OnnxModel, node: Node) -> list[str]:
    """Return the mask, if there is one, so that it broadcasts against [batch, heads, queries, keys]."""
    if node["mask"] == "none":
        return []
    mask, axes = t.operand(node, "mask"), {"keys": [1, 2], "full": [1]}.get(node["mask"])
    return [add("Unsqueeze", mask, literal(axes)) if axes else mask]


def recurrent(t: OnnxModel, node: Node) -> None:
    """Emit LSTM or GRU with time moved to the front, since the CPU provider refuses `layout=1`."""
    operands = [_stacked(t, node, "kernel"), _stacked(t, node, "recurrent_kernel")]
    operands += [_biases(t, node) if node["bias"] else "''"]
    operands += [add("Cast", t.operand(node, "lengths"), to=_INT32) if node["lengths"] else "''"]
    if node["initial_state"]:
        operands += [t.operand(node, name) for name in ("initial_h", "initial_c") if node.has_operand(name)]
    while operands[-1] == "''":
        operands.pop()
    options = {"hidden_size": node["units"], "direction": _DIRECTIONS[node["direction"]]}
    if node.kind == "gru":
        options["linear_before_reset"] = int(node["reset_after"])
    # The outputs are [time, directions, batch, units] and [directions, batch, units].
    source, order = ("y", [2, 0, 1, 3]) if node["sequences"] else ("hidden", [1, 0, 2])
    outputs = ["y", *list(node.outputs)[1:]] if node["return_state"] else ["y", "hidden"]
    t.define(
        node,
        apply("Transpose", perm=[1, 0, 2]),
        f"{', '.join(outputs)} = {add(node.kind.upper(), 'x', *operands, outputs=len(outputs), **options)}",
        f"x = {add('Transpose', source, perm=order)}",
        apply("Reshape", literal([*[0] * (len(order) - 2), -1])),
    )


def _prefixes(node: Node) -> tuple[str, ...]:
    return ("", "reverse_") if node["direction"] == "both" else ("",)


def _stacked(t: OnnxModel, node: Node, name: str) -> str:
    """Declare one constant with the kernels of both directions."""
    layout = Weight("").gates(node["units"], *_GATES[node.kind]).transposed()
    tensors = [node.weights[prefix + name] for prefix in _prefixes(node)]
    constant = t.constant(node, name, f"[{', '.join(layout.to_native.format(tensor.data) for tensor in tensors)}]")
    for position, tensor in enumerate(tensors):
        t.weights[tensor] = layout._replace(path=f"constants[{constant}][{position}]")
    return constant


def _biases(t: OnnxModel, node: Node) -> str:
    """Declare one constant with each direction's biases on the input's side, and then those on the recurrent side."""
    units, order = node["units"], _GATES[node.kind]
    layout, width = Weight("").gates(units, *order), len(order) * units
    second = node.kind == "gru" and node["recurrent_bias"]
    rows = []
    for prefix in _prefixes(node):
        rest = f"np.zeros({width})"
        if second:
            rest = f"np.zeros({width - units}), {node.weights[f'{prefix}recurrent_bias'].data}"
        rows += [f"np.r_[{layout.to_native.format(node.weights[f'{prefix}bias'].data)}, {rest}]"]
    constant = t.constant(node, "bias", f"[{', '.join(rows)}]")
    for position, prefix in enumerate(_prefixes(node)):
        row = f"constants[{constant}][{position}]"
        t.weights[node.weights[f"{prefix}bias"]] = layout._replace(path=f"{row}[:{width}]")
        if second:
            t.weights[node.weights[f"{prefix}recurrent_bias"]] = Weight(f"{row}[-{units}:]")
    return constant


BUILDERS: dict[str, Builder] = {
    "attention": attention,
    "avg_pool": avg_pool,
    "batch_norm": batch_norm,
    "binary_cross_entropy": unsupported("ONNX has no operator for binary cross-entropy"),
    "conv": conv,
    "conv_transpose": conv_transpose,
    "cross_entropy": cross_entropy,
    "dense": dense,
    "dropout": dropout,
    "embedding": embedding,
    "flatten": _plain("Flatten"),
    "gelu": gelu,
    "global_avg_pool": _global_pool("GlobalAveragePool"),
    "global_max_pool": _global_pool("GlobalMaxPool"),
    "group_norm": group_norm,
    "gru": recurrent,
    "instance_norm": instance_norm,
    "layer_norm": layer_norm,
    "local_response_norm": local_response_norm,
    "log_softmax": softmax,
    "lstm": recurrent,
    "max_pool": max_pool,
    "module": sequential,
    "multi_head_attention": multi_head_attention,
    "relu": _plain("Relu"),
    "residual": residual,
    "resize": resize,
    "rms_norm": rms_norm,
    "sequential": sequential,
    "sigmoid": _plain("Sigmoid"),
    "silu": silu,
    "softmax": softmax,
    "tanh": _plain("Tanh"),
}
