"""Convolutions, pools and resizing."""

from __future__ import annotations

from typing import Any

from layerproof_kit import Builder, Node, Unsupported, Weight, call
from layers.base import KerasBase, PartialShape, around, custom, layer, moved, plain

_METHODS = {"nearest": "nearest", "linear": "bilinear", "cubic": "bicubic"}


def conv(t: KerasBase, node: Node) -> None:
    options = _convolution(node)
    before = "x"
    kernel = Weight("kernel")
    depthwise = node["depthwise"] and node.rank < 5  # there is no DepthwiseConv3D
    if node.is_measured("padding") or node["padding"] == "same":
        options.update(node.argument("padding", "padding"))
    elif not depthwise and _pads(node) == [[_spans(node)[0] - 1, 0]] != [[0, 0]]:
        options["padding"] = "causal"
    else:
        before = _padded(t, node)
    if depthwise:
        channels, ours = node["groups"], node.weights["kernel"].shape
        name = "DepthwiseConv"
        options["depth_multiplier"] = node["filters"] // channels
        kernel = Weight("kernel" if t.release.version_3 else "depthwise_kernel")
        kernel = kernel.reshaped(ours, (*ours[:-2], channels, options["depth_multiplier"]))
    else:
        name = "Conv"
        options = {"filters": node["filters"], **options}
        if node["groups"] > 1:
            options["groups"] = node["groups"]
    code = layer(t, node, f"{name}{node.rank - 2}D", **options)
    around(t, node, code, _any_size(node), before, kernel=kernel, bias="bias")


def conv_transpose(t: KerasBase, node: Node) -> None:
    """Slice the `valid` output for any padding but `same`, the only one for which Keras crops."""
    if node["groups"] > 1:
        raise Unsupported("Keras's transposed convolutions have no groups")
    options = {"filters": node["filters"], **_convolution(node)}
    after = "y"
    if node["padding"] == "same":
        node.covered("output_padding")
        options["padding"] = "same"
    else:
        # Left to itself, `valid` makes the output of each input at least a stride long.
        surplus = [max(stride - span, 0) for stride, span in zip(node["stride"], _spans(node))]
        if any(node["output_padding"]):
            options["output_padding"] = tuple(node["output_padding"])
            surplus = [0] * len(surplus)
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
    return {**options, "data_format": _data_format(node), "use_bias": node["bias"]}


def max_pool(t: KerasBase, node: Node) -> None:
    same = node["padding"] == "same"
    _pool(t, node, "MaxPooling", same, "x" if same else _padded(t, node, "constant_values=-np.inf"))


def avg_pool(t: KerasBase, node: Node) -> None:
    """Pad beforehand where padding counts, since Keras never counts that of `same`."""
    counted = node.argument("count_padding", "counted").get("counted")
    pads = _pads(node)
    if not counted and (node["padding"] == "same" or (any(map(any, pads)) and pads == _same_pads(node))):
        _pool(t, node, "AveragePooling", True, "x")
    elif counted or not any(map(any, pads)):
        _pool(t, node, "AveragePooling", False, _padded(t, node))
    else:
        raise Unsupported("Keras's average pools leave only the padding of `same` out of the count")


def _pool(t: KerasBase, node: Node, stem: str, same: bool, before: str) -> None:
    if node["ceil"]:
        raise Unsupported("Keras's pools have no ceil mode")
    if set(node["dilation"]) != {1}:
        raise Unsupported("Keras's pools have no dilation")
    options = {"pool_size": tuple(node["window"]), "strides": tuple(node["stride"]), "data_format": _data_format(node)}
    code = layer(t, node, f"{stem}{node.rank - 2}D", **options, padding="same" if same else "valid")
    around(t, node, code, _any_size(node), before)


def global_pool(t: KerasBase, node: Node) -> None:
    name = f"Global{'Max' if node.kind == 'global_max_pool' else 'Average'}Pooling{node.rank - 2}D"
    plain(t, node, name, data_format=_data_format(node))


def resize(t: KerasBase, node: Node) -> None:
    """Choose among the three APIs that Keras and TensorFlow have for resizing."""
    coordinates = node.argument("coordinates", "coordinates").get("coordinates", "half_pixel")
    factors = _whole_factors(node) if node["method"] == "nearest" and coordinates != "align_corners" else None
    if factors and (node.rank, coordinates) != (4, "half_pixel"):
        _repeat(t, node, factors)
    elif node.rank == 5:
        raise Unsupported("Keras resizes a volume only by repeating its elements")
    elif coordinates == "half_pixel":
        _resizing_layer(t, node)
    elif t.release.backend == "tensorflow":
        before, after = _as_images(t, node)
        options = {"method": _METHODS[node["method"]], "align_corners": coordinates == "align_corners"}
        y = call("tf.compat.v1.image.resize", before, str(_image_size(node)), **options)
        # By design it returns float32, whatever it gets.
        custom(t, node, [f"y = tf.cast({y}, x.dtype)", f"return {after}"])
    else:
        raise Unsupported(f"Keras has no resizing with {coordinates} coordinates")


def _whole_factors(node: Node) -> tuple[int, ...] | None:
    sizes = node.fixed_shape[2:] if node["axis"] == 1 else node.fixed_shape[1:-1]
    factors = tuple(new // old for old, new in zip(sizes, node["size"]) if old and new % old == 0)
    return factors if len(factors) == len(sizes) else None


def _repeat(t: KerasBase, node: Node, factors: tuple[int, ...]) -> None:
    if node.rank > 3:
        plain(t, node, f"UpSampling{node.rank - 2}D", size=factors, data_format=_data_format(node))
    else:
        code, axis = layer(t, node, "UpSampling1D", size=factors[0]), node["axis"]
        around(
            t, node, code, (None, None, node.input_shape[axis]), moved(t, "x", 3, axis, -1), moved(t, "y", 3, -1, axis)
        )


def _resizing_layer(t: KerasBase, node: Node) -> None:
    if node["method"] == "cubic" and t.release.backend != "torch":
        raise Unsupported("with half-pixel coordinates, this backend's cubic kernel has a = -0.5")
    height, width = _image_size(node)
    options = {"height": height, "width": width, "interpolation": _METHODS[node["method"]]}
    if node.rank == 4 and t.release.has("layers.Resizing", "data_format"):
        plain(t, node, "Resizing", **options, data_format=_data_format(node))
    else:
        shape = (None, None, None, node.input_shape[node["axis"]])
        around(t, node, layer(t, node, "Resizing", **options), shape, *_as_images(t, node))


def _image_size(node: Node) -> list[int]:
    return [1, *node["size"]][-2:]


def _as_images(t: KerasBase, node: Node) -> tuple[str, str]:
    """Return code that turns `x` into images with their channels last, and `y` back. A line is an image of one row."""
    x = moved(t, "x", node.rank, node["axis"], -1)
    y = moved(t, "y" if node.rank == 4 else "y[:, 0]", node.rank, -1, node["axis"])
    return x if node.rank == 4 else f"{x}[:, None]", y


def _data_format(node: Node) -> str:
    return "channels_first" if node["axis"] == 1 else "channels_last"


def _pads(node: Node) -> list[list[int]]:
    node.covered("padding")  # `pads` holds its amounts
    return [list(pair) for pair in node["pads"]]


def _same_pads(node: Node) -> list[list[int]] | None:
    """Return the pads of `same` for a pool, unless they vary with the input."""
    sizes = [size for size in (node.fixed_shape[2:] if node["axis"] == 1 else node.fixed_shape[1:-1]) if size]
    columns = zip(sizes, node["window"], node["stride"])
    totals = [max(window - (size % stride or stride), 0) for size, window, stride in columns]
    return [[total // 2, total - total // 2] for total in totals] if len(sizes) == node.rank - 2 else None


def _spans(node: Node) -> list[int]:
    return [(size - 1) * dilation + 1 for size, dilation in zip(node["kernel"], node["dilation"])]


def _padded(t: KerasBase, node: Node, *arguments: str) -> str:
    pads = _pads(node)
    return call(f"{t.ops}.pad", "x", str(_laid_out(node, [0, 0], pads)), *arguments) if any(map(any, pads)) else "x"


def _laid_out(node: Node, other: Any, spatial: list[Any]) -> list[Any]:
    """Return an entry for each axis, with `other` for the batch and the channels."""
    return [other, other, *spatial] if node["axis"] == 1 else [other, *spatial, other]


def _any_size(node: Node) -> PartialShape:
    return [size if axis == node["axis"] % node.rank else None for axis, size in enumerate(node.input_shape)]


BUILDERS: dict[str, Builder] = {
    "conv": conv,
    "conv_transpose": conv_transpose,
    "max_pool": max_pool,
    "avg_pool": avg_pool,
    "global_max_pool": global_pool,
    "global_avg_pool": global_pool,
    "resize": resize,
}
