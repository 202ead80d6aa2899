"""Convolutions and pools."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from layerproof_kit import Node, Unsupported, Weight, call
from layers.wrapping import Shape, around, data_format, layer, plain

if TYPE_CHECKING:
    from steps import Keras


def conv(t: Keras, node: Node) -> None:
    options, before, kernel = _convolution(node), "x", Weight("kernel")
    depthwise = node["depthwise"] and node.rank < 5  # there is no DepthwiseConv3D
    if node.is_measured("padding") or node["padding"] == "same":
        options.update(node.argument("padding", "padding"))
    elif not depthwise and _pads(node) == [[_spans(node)[0] - 1, 0]] != [[0, 0]]:
        options["padding"] = "causal"
    else:
        before = _padded(t, node)
    if depthwise:
        channels, ours = node["groups"], node.weights["kernel"].shape
        name, options["depth_multiplier"] = "DepthwiseConv", node["filters"] // channels
        kernel = Weight("kernel" if t.release.version_3 else "depthwise_kernel")
        kernel = kernel.reshaped(ours, (*ours[:-2], channels, options["depth_multiplier"]))
    else:
        name, options = "Conv", {"filters": node["filters"], **options}
        options.update({"groups": node["groups"]} if node["groups"] > 1 else {})
    code = layer(t, node, f"{name}{node.rank - 2}D", **options)
    around(t, node, code, _any_size(node), before, kernel=kernel, bias="bias")


def conv_transpose(t: Keras, node: Node) -> None:
    """Keras crops only for `same`. Any other padding is a slice of its `valid` output."""
    if node["groups"] > 1:
        raise Unsupported("Keras's transposed convolutions have no groups")
    options, after = {"filters": node["filters"], **_convolution(node)}, "y"
    if node["padding"] == "same":
        node.covered("output_padding")
        options["padding"] = "same"
    else:
        # Left to itself, `valid` makes the output of each input at least a stride long.
        surplus = [max(stride - span, 0) for stride, span in zip(node["stride"], _spans(node))]
        if any(node["output_padding"]):
            options["output_padding"], surplus = tuple(node["output_padding"]), [0] * len(surplus)
        cuts = [f"{start or ''}:{-(end + more) or ''}" for (start, end), more in zip(_pads(node), surplus)]
        if set(cuts) != {":"}:
            after = f"y[{', '.join(_laid_out(node, ':', cuts))}]"
    kernel = Weight("kernel").transposed(*range(node.rank - 2), node.rank - 1, node.rank - 2)
    code = layer(t, node, f"Conv{node.rank - 2}DTranspose", **options)
    around(t, node, code, _any_size(node), "x", after, kernel=kernel, bias="bias")


def _convolution(node: Node) -> dict[str, Any]:
    options = {"kernel_size": tuple(node["kernel"]), "strides": tuple(node["stride"])}
    if set(node["dilation"]) != {1}:
        options["dilation_rate"] = tuple(node["dilation"])
    return {**options, "data_format": data_format(node), "use_bias": node["bias"]}


def max_pool(t: Keras, node: Node) -> None:
    same = node["padding"] == "same"
    _pool(t, node, "MaxPooling", same, "x" if same else _padded(t, node, "constant_values=-np.inf"))


def avg_pool(t: Keras, node: Node) -> None:
    """Keras never counts the padding of `same`. Zeros that are added beforehand always count."""
    counted = node.argument("count_padding", "counted").get("counted")
    pads = _pads(node)
    if not counted and (node["padding"] == "same" or (any(map(any, pads)) and pads == _same_pads(node))):
        _pool(t, node, "AveragePooling", True, "x")
    elif counted or not any(map(any, pads)):
        _pool(t, node, "AveragePooling", False, _padded(t, node))
    else:
        raise Unsupported("Keras's average pools leave only the padding of `same` out of the count")


def _pool(t: Keras, node: Node, stem: str, same: bool, before: str) -> None:
    if node["ceil"]:
        raise Unsupported("Keras's pools have no ceil mode")
    if set(node["dilation"]) != {1}:
        raise Unsupported("Keras's pools have no dilation")
    options = {"pool_size": tuple(node["window"]), "strides": tuple(node["stride"]), "data_format": data_format(node)}
    code = layer(t, node, f"{stem}{node.rank - 2}D", **options, padding="same" if same else "valid")
    around(t, node, code, _any_size(node), before)


def global_pool(t: Keras, node: Node) -> None:
    name = f"Global{'Max' if node.kind == 'global_max_pool' else 'Average'}Pooling{node.rank - 2}D"
    plain(t, node, name, data_format=data_format(node))


def _pads(node: Node) -> list[list[int]]:
    node.covered("padding")  # `pads` spells it out
    return [list(pair) for pair in node["pads"]]


def _same_pads(node: Node) -> list[list[int]] | None:
    """What `same` comes to for a pool, unless that varies with the input."""
    sizes = [size for size in (node.fixed_shape[2:] if node["axis"] == 1 else node.fixed_shape[1:-1]) if size]
    columns = zip(sizes, node["window"], node["stride"])
    totals = [max(window - (size % stride or stride), 0) for size, window, stride in columns]
    return [[total // 2, total - total // 2] for total in totals] if len(sizes) == node.rank - 2 else None


def _spans(node: Node) -> list[int]:
    return [(size - 1) * dilation + 1 for size, dilation in zip(node["kernel"], node["dilation"])]


def _padded(t: Keras, node: Node, *arguments: str) -> str:
    pads = _pads(node)
    return call(f"{t.ops}.pad", "x", str(_laid_out(node, [0, 0], pads)), *arguments) if any(map(any, pads)) else "x"


def _laid_out(node: Node, other: Any, spatial: list[Any]) -> list[Any]:
    """An entry for each axis, with `other` for the batch and the channels."""
    return [other, other, *spatial] if node["axis"] == 1 else [other, *spatial, other]


def _any_size(node: Node) -> Shape:
    return [size if axis == node["axis"] % node.rank else None for axis, size in enumerate(node.input_shape)]


BUILDERS: dict[str, Any] = {build.__name__: build for build in (conv, conv_transpose, max_pool, avg_pool)}
BUILDERS.update(global_max_pool=global_pool, global_avg_pool=global_pool)
