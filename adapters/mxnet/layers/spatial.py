"""Gluon's convolutions and pools."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from layerproof_kit import Node, call
from layers.geometry import channels, convolution, pool_layout, pooling
from layers.operators import has_same_pool, same_pool
from layers.wrapping import wrapped

if TYPE_CHECKING:
    from gluon_steps import Gluon


def conv(t: Gluon, node: Node) -> None:
    around, pad, kernel = convolution(t, node)
    name = f"nn.Conv{node.rank - 2}D"
    options = {"strides": tuple(node["stride"]), "padding": pad, "dilation": tuple(node["dilation"])}
    if node.kind == "conv_transpose":
        name, options["output_padding"] = f"{name}Transpose", tuple(node["output_padding"])
    sizes = str(node["filters"]), str(tuple(node["kernel"]))
    layer = call(name, *sizes, **options, groups=node["groups"], use_bias=node["bias"], in_channels=channels(node))
    wrapped(t, node, layer, around, kernel=kernel, bias="bias")
    if t.release.number >= (2,):  # it ignores `in_channels`, and would have no kernel until its first call
        *taps, inputs, outputs = node.weights["kernel"].shape
        shape = (outputs, inputs, *taps) if node.kind == "conv" else (inputs, outputs, *taps)
        t.emit(f"{t.path(node.weights['kernel'])}.shape = {shape}")


def pool(t: Gluon, node: Node) -> None:
    if has_same_pool(t, node):
        same_pool(t, node)
        return
    around, pad, layout = pooling(t, node)
    options = {"strides": tuple(node["stride"]), "padding": pad, "ceil_mode": node["ceil"], **layout}
    if node.kind == "avg_pool":
        options.update(node.argument("count_padding", "count_include_pad"))
    wrapped(t, node, call(_class_of(node), str(tuple(node["window"])), **options), around)


def global_pool(t: Gluon, node: Node) -> None:
    around, layout = pool_layout(t, node)
    wrapped(t, node, call(_class_of(node), **layout), around._replace(after=f"{{}}.reshape((-1, {channels(node)}))"))


def _class_of(node: Node) -> str:
    return f"nn.{node.kind.title().replace('_', '')}{node.rank - 2}D"


BUILDERS: dict[str, Any] = {"conv": conv, "conv_transpose": conv, "max_pool": pool, "avg_pool": pool}
BUILDERS.update(global_max_pool=global_pool, global_avg_pool=global_pool)
