"""Convolutions, pools, padding and resizing."""

from __future__ import annotations

from typing import Any

from layerproof_kit import Builder, Node, Translator, Unsupported, Weight, call
from layers.base import FUNCTIONAL, around, channels_first, custom, in_channels_first

_PAD_CLASSES = {"constant": "Constant", "reflect": "Reflection", "replicate": "Replication", "circular": "Circular"}


def conv(t: Translator, node: Node) -> None:
    node.covered("depthwise")  # `groups` expresses it
    options = _window(node, "kernel")
    before = "{}"
    if node.is_measured("padding") or (node["padding"] == "same" and set(node["stride"]) == {1}):
        options.update(node.argument("padding", "padding"))
    elif _is_symmetric(node):
        options["padding"] = _first_pads(node)
    else:
        before = _padded(node, "0.0")
    if node["padding_mode"] != "zeros":
        if before != "{}" or (node.route or "").startswith(FUNCTIONAL):
            raise Unsupported("only PyTorch's convolution classes have padding modes, for both ends alike or `same`")
        options["padding_mode"] = node["padding_mode"]
    _convolution(t, node, "Conv", options, (node.rank - 1, node.rank - 2), before=before)


def conv_transpose(t: Translator, node: Node) -> None:
    """Crop by the smaller pad, since PyTorch crops both ends alike, and slice off the rest."""
    options = _window(node, "kernel")
    pads = node["pads"]
    options.update(padding=tuple(map(min, pads)), output_padding=tuple(node["output_padding"]))
    cuts = [f"{before - min(before, after) or ''}:{min(before, after) - after or ''}" for before, after in pads]
    after = "y" if _is_symmetric(node) else f"y[:, :, {', '.join(cuts)}]"
    _convolution(t, node, "ConvTranspose", options, (node.rank - 2, node.rank - 1), after=after)


def _convolution(
    t: Translator, node: Node, stem: str, options: dict[str, Any], lead: tuple[int, int], **code: str
) -> None:
    sizes = str(node.input_shape[node["axis"]]), str(node["filters"])
    layer = call(f"torch.nn.{stem}{node.rank - 2}d", *sizes, **options, groups=node["groups"], bias=node["bias"])
    kernel = Weight("weight").transposed(*lead, *range(node.rank - 2))
    channels_first(t, node, layer, code.get("before", "{}"), code.get("after", "y"), kernel=kernel, bias="bias")


def max_pool(t: Translator, node: Node) -> None:
    _pool(t, node, "MaxPool", _window(node, "window"), "float('-inf')")


def avg_pool(t: Translator, node: Node) -> None:
    options = _window(node, "window")
    if set(options.pop("dilation")) != {1}:
        raise Unsupported("PyTorch's average pool has no dilation")
    if node.is_measured("count_padding") or any(map(any, node["pads"])):  # without padding, users leave the default
        options.update(node.argument("count_padding", "count_include_pad"))
    _pool(t, node, "AvgPool", options, "0.0" if node["count_padding"] else None)


def _pool(t: Translator, node: Node, stem: str, options: dict[str, Any], fill: str | None) -> None:
    """Emit a pool. `fill` is the value that can stand for padding, if one can."""
    before = "{}"
    if _is_symmetric(node) and all(2 * pad <= size for pad, size in zip(_first_pads(node), node["window"])):
        options["padding"] = _first_pads(node)
    elif fill is None or node["ceil"]:
        raise Unsupported("PyTorch's pools pad both ends alike, and by at most half a window")
    else:
        before = _padded(node, fill)
    channels_first(t, node, call(f"torch.nn.{stem}{node.rank - 2}d", **options, ceil_mode=node["ceil"]), before)


def global_pool(t: Translator, node: Node) -> None:
    layer = f"torch.nn.Adaptive{'Max' if node.kind == 'global_max_pool' else 'Avg'}Pool{node.rank - 2}d(1)"
    around(t, node, layer, "x" if node["axis"] == 1 else "x.movedim(-1, 1)", "y.flatten(1)")


def adaptive_pool(t: Translator, node: Node) -> None:
    stem = "Max" if node.kind == "adaptive_max_pool" else "Avg"
    channels_first(t, node, f"torch.nn.Adaptive{stem}Pool{node.rank - 2}d({tuple(node['size'])})")


def pad(t: Translator, node: Node) -> None:
    if node["mode"] not in _PAD_CLASSES:
        raise Unsupported(f"PyTorch has no {node['mode']} padding")
    amounts = str(tuple(_amounts(node)))
    value = [str(node["value"])] if node["mode"] == "constant" else []
    x, y = in_channels_first(node)
    if node.route:
        code = call(f"torch.nn.{_PAD_CLASSES[node['mode']]}Pad{node.rank - 2}d", amounts, *value) + f"({x})"
    else:
        code = call(f"{FUNCTIONAL}pad", x, amounts, repr(node["mode"]), *value)
    custom(t, node, [f"y = {code}", f"return {y}"])


def resize(t: Translator, node: Node) -> None:
    method, coordinates = node["method"], node["coordinates"]
    if coordinates == ("align_corners" if method == "nearest" else "asymmetric"):
        raise Unsupported(f"PyTorch has no {method} resizing with {coordinates} coordinates")
    if method == "nearest":
        options: dict[str, Any] = {"mode": "nearest-exact" if coordinates == "half_pixel" else "nearest"}
    elif method == "cubic" and node.rank != 4:
        raise Unsupported("PyTorch resizes cubically only over two axes")
    else:
        options = {"mode": ("", "bi", "tri")[node.rank - 3] + method}
        options.update(node.argument("coordinates", "align_corners", coordinates == "align_corners"))
    node.covered("size")  # `scale` gives it too
    options.update({"scale_factor": tuple(node["scale"])} if node["scale"] else {"size": tuple(node["size"])})
    if not node["antialias"]:
        channels_first(t, node, call("torch.nn.Upsample", **options))
    elif node.rank != 4:
        raise Unsupported("PyTorch antialiases only over two axes")
    else:
        x, y = in_channels_first(node)
        code = call(node.route or f"{FUNCTIONAL}interpolate", x, **options, antialias=True)  # `Upsample` cannot
        custom(t, node, [f"y = {code}", f"return {y}"])


def _window(node: Node, size: str) -> dict[str, Any]:
    return {"kernel_size": tuple(node[size]), "stride": tuple(node["stride"]), "dilation": tuple(node["dilation"])}


def _is_symmetric(node: Node) -> bool:
    node.covered("padding")  # `pads` holds its amounts
    return all(before == after for before, after in node["pads"])


def _first_pads(node: Node) -> tuple[int, ...]:
    return tuple(before for before, _ in node["pads"])


def _amounts(node: Node) -> list[int]:
    """Return the pads in PyTorch's order, from the last axis."""
    return [amount for pair in node["pads"][::-1] for amount in pair]


def _padded(node: Node, fill: str) -> str:
    return f"{FUNCTIONAL}pad({{}}, {_amounts(node)}, value={fill})"


BUILDERS: dict[str, Builder] = {
    "conv": conv,
    "conv_transpose": conv_transpose,
    "max_pool": max_pool,
    "avg_pool": avg_pool,
    "global_max_pool": global_pool,
    "global_avg_pool": global_pool,
    "adaptive_max_pool": adaptive_pool,
    "adaptive_avg_pool": adaptive_pool,
    "pad": pad,
    "resize": resize,
}
