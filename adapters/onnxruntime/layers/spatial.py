"""Convolutions, pools and resizing."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from layerproof_kit import Node, Unsupported, Weight
from layers.spelling import add, apply, channels_first, define, literal, moved

if TYPE_CHECKING:
    from steps import OnnxRuntime

_AUTO_PAD = {"same": "SAME_UPPER", "same_lower": "SAME_LOWER"}


def conv(t: OnnxRuntime, node: Node) -> None:
    node.covered("depthwise")  # ONNX spells it with `group`
    _convolution(t, node, "Conv", (node.rank - 1, node.rank - 2))


def conv_transpose(t: OnnxRuntime, node: Node) -> None:
    extra = node["output_padding"]
    # Under `auto_pad` the operator itself makes the output size * stride.
    options = {"output_padding": extra} if any(extra) and node["padding"] == "explicit" else {}
    _convolution(t, node, "ConvTranspose", (node.rank - 2, node.rank - 1), **options)


def _convolution(t: OnnxRuntime, node: Node, operator: str, lead: tuple[int, int], **options: Any) -> None:
    node.covered("filters")
    names = [t.weight(node, "kernel", Weight("").transposed(*lead, *range(node.rank - 2)))]
    names += [t.weight(node, "bias")] if node["bias"] else []
    line = apply(operator, *names, **_window(node, "kernel"), group=node["groups"], **options)
    define(t, node, *channels_first(node, line))


def max_pool(t: OnnxRuntime, node: Node) -> None:
    _pool(t, node, "MaxPool", dilated_since=10)


def avg_pool(t: OnnxRuntime, node: Node) -> None:
    counted = node.argument("count_padding", "count_include_pad", int(node["count_padding"]))
    _pool(t, node, "AveragePool", dilated_since=19, **counted)


def _pool(t: OnnxRuntime, node: Node, operator: str, dilated_since: int, **options: Any) -> None:
    options = {**_window(node, "window"), **options}
    if "dilations" in options:
        t.require_opset(dilated_since, f"dilation in {operator}")
    if node["ceil"]:
        t.require_opset(10, f"ceil mode in {operator}")
        options["ceil_mode"] = 1
    define(t, node, *channels_first(node, apply(operator, **options)))


def _window(node: Node, size: str) -> dict[str, Any]:
    if node.is_measured("padding"):
        raise Unsupported("ONNX has no plain `same`: `auto_pad` names the side that gets the odd element")
    options = {"kernel_shape": node[size], "strides": node["stride"]}
    if set(node["dilation"]) != {1}:
        options["dilations"] = node["dilation"]
    if node["padding"] in _AUTO_PAD:
        return {**options, "auto_pad": _AUTO_PAD[node["padding"]]}
    return {**options, "pads": [pair[side] for side in (0, 1) for pair in node["pads"]]}


def global_pool(t: OnnxRuntime, node: Node) -> None:
    operator = "GlobalMaxPool" if node.kind == "global_max_pool" else "GlobalAveragePool"
    define(t, node, *moved(node, [node["axis"]], 1)[:1], apply(operator), apply("Flatten"))


def resize(t: OnnxRuntime, node: Node) -> None:
    """The operator takes a size for every axis, so it serves either layout as it is."""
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
    define(t, node, apply("Resize", absent, absent, sizes, **options))


def _resize_by_factors(t: OnnxRuntime, node: Node) -> None:
    pairs = list(zip(node.input_shape, node.output_shape))
    if node["method"] == "cubic":
        t.require_opset(11, "cubic resizing")
    if node.argument("coordinates", "coordinates").get("coordinates", "asymmetric") != "asymmetric":
        t.require_opset(11, "choice of coordinates in Resize")
    if any(new % old for old, new in pairs) or None in node.fixed_shape[1:]:
        t.require_opset(11, "resizing to a given size")
    factors = literal([new // old for old, new in pairs], "float32")
    define(t, node, apply("Resize" if t.opset == 10 else "Upsample", factors, mode=node["method"]))


BUILDERS: dict[str, Any] = {build.__name__: build for build in (conv, conv_transpose, max_pool, avg_pool, resize)}
BUILDERS.update(global_max_pool=global_pool, global_avg_pool=global_pool)
