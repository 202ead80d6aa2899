"""Convolutions, pools and resizing."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

from layerproof_kit import Node, Unsupported, Weight, call
from layers.wrapping import around, channels_last, constructor, function

if TYPE_CHECKING:
    from steps import Flax


def conv(t: Flax, node: Node) -> None:
    node.covered("depthwise")  # Flax spells it with `feature_group_count`
    options = node.argument("padding", "padding", _padding(node))
    if node["groups"] > 1:
        options["feature_group_count"] = node["groups"]
    _convolution(t, node, "Conv", options, Weight("kernel"))


def conv_transpose(t: Flax, node: Node) -> None:
    if node["groups"] > 1:
        raise Unsupported("Flax's ConvTranspose has no groups")
    # Flax's numbers pad the input after it is spread by the stride, whereas ours crop the output.
    reaches = [(taps - 1) * dilation for taps, dilation in zip(node["kernel"], node["dilation"])]
    sides = zip(reaches, node["pads"], node["output_padding"])
    pads = [(reach - before, reach - after + extra) for reach, (before, after), extra in sides]
    options = {"padding": "SAME" if node["padding"] == "same" else pads, "transpose_kernel": True}
    kernel = Weight("kernel").transposed(*range(node.rank - 2), node.rank - 1, node.rank - 2)
    _convolution(t, node, "ConvTranspose", options, kernel)


def _convolution(t: Flax, node: Node, name: str, options: dict[str, Any], kernel: Weight) -> None:
    window = {"kernel_size": "kernel", "strides": "stride", "kernel_dilation": "dilation"}
    options = {**{theirs: tuple(node[ours]) for theirs, ours in window.items()}, **options, "use_bias": node["bias"]}
    layer = constructor(t, name, node.input_shape[node["axis"]], node["filters"], zeroed=["kernel"], **options)
    around(t, node, layer, channels_last(node), kernel=kernel, bias="bias")


def pool(t: Flax, node: Node) -> None:
    if node["ceil"]:
        raise Unsupported("Flax's pools have no ceil mode")
    if set(node["dilation"]) != {1}:
        raise Unsupported("Flax's pools have no dilation")
    options = {"strides": tuple(node["stride"]), "padding": _padding(node)}
    if node.kind == "avg_pool":
        options.update(node.argument("count_padding", "count_include_pad"))
    function(t, node, channels_last(node, f"nnx.{node.kind}", str(tuple(node["window"])), **options))


def global_pool(t: Flax, node: Node) -> None:
    """Flax's own models use JAX's reductions for these."""
    axes = tuple(axis for axis in range(1, node.rank) if axis != node["axis"] % node.rank)
    function(t, node, call("jnp.max" if node.kind == "global_max_pool" else "jnp.mean", "x", axis=axes))


def resize(t: Flax, node: Node) -> None:
    if node.is_measured("coordinates"):
        node.argument("coordinates", "coordinates")  # there is no such argument to leave out
    elif node["coordinates"] != "half_pixel":
        raise Unsupported("jax.image.resize always uses half-pixel coordinates")
    if node["method"] == "cubic" and not hasattr(import_module("jax.image").ResizeMethod, "CUBIC_PYTORCH"):
        raise Unsupported("this release of JAX has only the cubic kernel with a = -0.5")
    node.covered("size", "axis")
    method = "cubic-pytorch" if node["method"] == "cubic" else node["method"]
    shape = f"(len(x), {', '.join(map(str, node.output_shape[1:]))})"
    function(t, node, call("jax.image.resize", "x", shape, method=method, antialias=False))


def _padding(node: Node) -> Any:
    return [tuple(pair) for pair in node["pads"]] if node["padding"] == "explicit" else node["padding"].upper()


BUILDERS: dict[str, Any] = {build.__name__: build for build in (conv, conv_transpose, resize)}
BUILDERS.update(max_pool=pool, avg_pool=pool, global_max_pool=global_pool, global_avg_pool=global_pool)
