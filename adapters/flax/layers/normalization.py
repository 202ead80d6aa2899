"""The normalization layers."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from layerproof_kit import Node, Unsupported, Weight, call
from layers.wrapping import around, channels_last, constructor

if TYPE_CHECKING:
    from steps import Flax

_AFFINE = {"gamma": "scale", "beta": "bias"}


def batch_norm(t: Flax, node: Node) -> None:
    if not node["track"]:
        raise Unsupported("Flax's BatchNorm always keeps running statistics")
    if node["cumulative"]:
        raise Unsupported("Flax's BatchNorm has no cumulative average")
    options = {"axis": node["axis"], **node.argument("decay", "momentum"), **_options(node)}
    arguments = [f"mask=jnp.expand_dims(mask, {node['axis']})"] * node["mask"]
    # `train()` would overwrite the constructor's option of the same name.
    arguments += ["use_running_average=True"] * node["frozen"]
    layer = constructor(t, "BatchNorm", _channels(node), **options)
    around(t, node, layer, call("{}", "x", *arguments), **_AFFINE, running_mean="mean", running_var="var")


def instance_norm(t: Flax, node: Node) -> None:
    layer = constructor(t, "InstanceNorm", _channels(node), feature_axes=node["axis"], **_options(node))
    around(t, node, layer, **_AFFINE)


def group_norm(t: Flax, node: Node) -> None:
    layer = constructor(t, "GroupNorm", _channels(node), num_groups=node["groups"], **_options(node))
    around(t, node, layer, channels_last(node), **_AFFINE)


def layer_norm(t: Flax, node: Node) -> None:
    _over_axes(t, node, "LayerNorm", _options(node))


def rms_norm(t: Flax, node: Node) -> None:
    if node["via"] == "layer_norm":
        raise Unsupported("Flax's LayerNorm has no switch for RMS scaling")
    if node["center"]:
        raise Unsupported("Flax's RMSNorm has no bias")
    _over_axes(t, node, "RMSNorm", {name: value for name, value in _options(node).items() if name != "use_bias"})


def _over_axes(t: Flax, node: Node, layer: str, options: dict[str, Any]) -> None:
    """The weights are flat, also where they span several axes."""
    axes = tuple(node["axes"])
    sizes = [node.input_shape[axis] for axis in axes]
    if axes != (-1,):
        options.update(reduction_axes=axes, feature_axes=axes)
    places = {ours: Weight(theirs).reshaped(sizes, [math.prod(sizes)]) for ours, theirs in _AFFINE.items()}
    around(t, node, constructor(t, layer, math.prod(sizes), **options), "{}(x)", **places)


def local_response_norm(t: Flax, node: Node) -> None:
    raise Unsupported("Flax has no local response normalization")


def _channels(node: Node) -> int:
    return int(node.input_shape[node["axis"]])


def _options(node: Node) -> dict[str, Any]:
    switches = {theirs: False for ours, theirs in (("center", "use_bias"), ("scale", "use_scale")) if not node[ours]}
    return {**node.argument("epsilon", "epsilon"), **switches}


_NAMED = (batch_norm, instance_norm, group_norm, layer_norm, rms_norm, local_response_norm)
BUILDERS: dict[str, Any] = {build.__name__: build for build in _NAMED}
