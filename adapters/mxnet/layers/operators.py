"""Layers that Gluon has no class for, so that both APIs call the operator; and those that MXNet lacks."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any, Callable

from layerproof_kit import Node, Unsupported
from layers.geometry import as_image, channels, channels_first, pool_layout, reshaped, spatial

if TYPE_CHECKING:
    from release import Mxnet


def softmax(t: Mxnet, node: Node) -> None:
    t.function(node, f"{t.operators}.{node.kind}({{}}, axis={node['axis']})")


def local_response_norm(t: Mxnet, node: Node) -> None:
    options = {**node.argument("alpha", "alpha"), **node.argument("beta", "beta"), **node.argument("offset", "knorm")}
    around, sizes = channels_first(node), spatial(node)
    if node.rank > 4:  # the operator takes two spatial axes, and treats each position alone
        around = around.then(reshaped([channels(node), 1, math.prod(sizes)], [channels(node), *sizes]))
    t.function(node, t.legacy("LRN", "{}", nsize=node["size"], **options), around.then(as_image(t, node)))


def resize(t: Mxnet, node: Node) -> None:
    method, coordinates = node["method"], node["coordinates"]
    if method == "cubic" or node.rank == 5:
        raise Unsupported("MXNet's resizing layers are nearest or bilinear, over two axes")
    if coordinates == ("align_corners" if method == "nearest" else "asymmetric"):
        raise Unsupported(f"MXNet has no {method} resizing with {coordinates} coordinates")
    (height, width), (old_height, old_width) = [1, *node["size"]][-2:], [1, *spatial(node)][-2:]
    if method == "nearest":  # by a whole factor, the other two kinds of coordinates agree
        scale = width // old_width
        varies = None in (node.fixed_shape[1:-1] if node["axis"] == -1 else node.fixed_shape[2:])
        if varies or (height, width) != (scale * old_height, scale * old_width):
            raise Unsupported("MXNet's UpSampling enlarges two axes by one whole factor")
        code = t.legacy("UpSampling", "{}", scale=scale, sample_type="nearest")
    else:
        options = node.argument("coordinates", "align_corners", coordinates == "align_corners")
        always_aligns = not t.release.takes(t.release.mx.nd.contrib.BilinearResize2D, "align_corners")
        if always_aligns and not options.pop("align_corners", True):
            raise Unsupported("in this release of MXNet, BilinearResize2D always aligns the corners")
        code = t.legacy("contrib.BilinearResize2D", "{}", height=height, width=width, **options)
    t.function(node, code, channels_first(node).then(as_image(t, node)))


def has_same_pool(t: Mxnet, node: Node) -> bool:
    """The operator has a `same` of its own for one kind of pool. Gluon's classes do not pass it on."""
    fits = (node.kind, node.rank, node["padding"], list(node["dilation"])) == ("max_pool", 3, "same", [1])
    return fits and "'same'" in t.release.mx.nd.Pooling.__doc__


def same_pool(t: Mxnet, node: Node) -> None:
    around, layout = pool_layout(t, node)
    options = {"kernel": tuple(node["window"]), "stride": tuple(node["stride"]), "pooling_convention": "same"}
    t.function(node, t.legacy("Pooling", "{}", pool_type="max", **options, **layout), around)


def _lacking(reason: str) -> Callable[[Mxnet, Node], None]:
    def refuse(t: Mxnet, node: Node) -> None:
        raise Unsupported(reason)

    return refuse


_NO_ATTENTION = _lacking("MXNet has no attention layer, only operators for its two matrix products")
BUILDERS: dict[str, Any] = {build.__name__: build for build in (softmax, local_response_norm, resize)}
BUILDERS.update(log_softmax=softmax, rms_norm=_lacking("MXNet has no RMSNorm"))
BUILDERS.update(attention=_NO_ATTENTION, multi_head_attention=_NO_ATTENTION)
