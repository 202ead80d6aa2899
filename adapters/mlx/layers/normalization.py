"""The normalization layers."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from layerproof_kit import Node, Unsupported, Weight, call
from layers.wrapping import around, channels_last

if TYPE_CHECKING:
    from steps import Mlx

_AFFINE = {"gamma": "weight", "beta": "bias"}


def batch_norm(t: Mlx, node: Node) -> None:
    if node.rank > 4:
        raise Unsupported("MLX's BatchNorm takes inputs of rank 2 to 4")
    if node["mask"]:
        raise Unsupported("MLX's BatchNorm takes no mask")
    if node["cumulative"]:
        raise Unsupported("MLX's BatchNorm has no cumulative average")
    options = node.argument("decay", "momentum", float(f"{1 - node['decay']:.15g}"))
    if not node["track"]:
        options["track_running_stats"] = False
    layer = "nn.BatchNorm"
    if node["frozen"]:
        t.once("class FrozenBatchNorm(nn.BatchNorm):\n    training = False")
        layer = "FrozenBatchNorm"
    _by_channel(t, node, layer, **options)


def instance_norm(t: Mlx, node: Node) -> None:
    _by_channel(t, node, t.layer("InstanceNorm"))


def group_norm(t: Mlx, node: Node) -> None:
    # Without the switch, a group takes every n-th channel instead of neighbouring ones.
    _by_channel(t, node, "nn.GroupNorm", str(node["groups"]), pytorch_compatible=True)


def _by_channel(t: Mlx, node: Node, name: str, *arguments: str, **options: Any) -> None:
    options.update(node.argument("epsilon", "eps"), affine=any([node["center"], node["scale"]]))
    code = call(name, *arguments, str(node.input_shape[node["axis"]]), **options)
    statistics = {name: name for name in ("running_mean", "running_var")}
    before, after = channels_last(node)
    _hold_unwanted(t, node, around(t, node, code, before, after, **_AFFINE, **statistics))


def _hold_unwanted(t: Mlx, node: Node, layer: str) -> None:
    """`affine` switches both weights at once, so the unwanted one is held at its initial ones or zeros."""
    if node["center"] != node["scale"]:
        t.emit(call(f"{layer}.freeze", keys="weight" if node["center"] else "bias"))


def layer_norm(t: Mlx, node: Node) -> None:
    options: dict[str, Any] = {} if any([node["center"], node["scale"]]) else {"affine": False}
    if node["scale"] and not node["center"] and t.takes(t.nn.LayerNorm, "bias"):
        _over_axes(t, node, "nn.LayerNorm", bias=False)
    else:
        _hold_unwanted(t, node, _over_axes(t, node, "nn.LayerNorm", **options))


def rms_norm(t: Mlx, node: Node) -> None:
    if node["via"] == "layer_norm":
        raise Unsupported("MLX's LayerNorm has no switch for RMS scaling")
    if node["center"]:
        raise Unsupported("MLX's RMSNorm has no bias")
    layer = _over_axes(t, node, "nn.RMSNorm")
    if not node["scale"]:
        t.emit(f"{layer}.freeze(keys='weight')  # it always has one, which stays at ones")


def _over_axes(t: Mlx, node: Node, name: str, **options: Any) -> str:
    """These layers normalize the last axis only, so others are moved there and joined."""
    axes = [axis % node.rank for axis in node["axes"]]
    sizes, order = [node.input_shape[axis] for axis in axes], [*(a for a in range(node.rank) if a not in axes), *axes]
    before, after = "x", "y"
    if len(axes) > 1:
        after = f"y.reshape(*y.shape[:-1], {', '.join(map(str, sizes))})"
    if order != sorted(order):
        before, after = f"x.transpose({order})", f"{after}.transpose({[order.index(a) for a in range(node.rank)]})"
    if len(axes) > 1:
        before = f"{before}.flatten({-len(axes)})"
    places = {ours: Weight(theirs).reshaped(sizes, [math.prod(sizes)]) for ours, theirs in _AFFINE.items()}
    layer = call(name, str(math.prod(sizes)), **node.argument("epsilon", "eps"), **options)
    return around(t, node, layer, before, after, **places)


def local_response_norm(t: Mlx, node: Node) -> None:
    raise Unsupported("MLX has no local response normalization")


_NAMED = (batch_norm, instance_norm, group_norm, layer_norm, rms_norm, local_response_norm)
BUILDERS: dict[str, Any] = {build.__name__: build for build in _NAMED}
