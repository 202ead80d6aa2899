"""Gluon's normalization layers."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from layerproof_kit import Node, Unsupported, call
from layers.geometry import channels, flat_weight, one_axis, with_positions
from layers.limits import require_batch_norm, require_group_norm
from layers.wrapping import wrapped

if TYPE_CHECKING:
    from gluon_steps import Gluon


def batch_norm(t: Gluon, node: Node) -> None:
    require_batch_norm(node)
    options = {"axis": node["axis"], **node.argument("decay", "momentum"), **_options(node)}
    if node["frozen"]:
        options["use_global_stats"] = True
    t.emit(f"{node.symbol} = {call('nn.BatchNorm', **options, in_channels=channels(node))}")
    t.bind(node, gamma="gamma", beta="beta", running_mean="running_mean", running_var="running_var")


def layer_norm(t: Gluon, node: Node) -> None:
    around, axis, size = one_axis(node)
    layer = call("nn.LayerNorm", axis=axis, **_options(node), in_channels=size)
    wrapped(t, node, layer, around, gamma=flat_weight(node, "gamma"), beta=flat_weight(node, "beta"))


def instance_norm(t: Gluon, node: Node) -> None:
    _require_numpy_form(t, "InstanceNorm")
    options = {**_options(node), "scale": node["scale"]}  # off by default, unlike in the other layers
    layer = call("nn.InstanceNorm", axis=node["axis"], **options, in_channels=channels(node))
    wrapped(t, node, layer, gamma="gamma", beta="beta")


def group_norm(t: Gluon, node: Node) -> None:
    require_group_norm(t, node)
    _require_numpy_form(t, "GroupNorm")
    size = {"in_channels": channels(node)} if t.release.number >= (2,) else {}
    layer = call("nn.GroupNorm", str(node["groups"]), **_options(node), **size)
    wrapped(t, node, layer, with_positions(node), gamma="gamma", beta="beta")


def _options(node: Node) -> dict[str, Any]:
    return {**node.argument("epsilon", "epsilon"), **{key: False for key in ("center", "scale") if not node[key]}}


def _require_numpy_form(t: Gluon, layer: str) -> None:
    if t.release.numpy_style and t.release.number < (2,):
        raise Unsupported(f"before 2.0, MXNet has no {layer} for NumPy-style arrays")


BUILDERS: dict[str, Any] = {build.__name__: build for build in (batch_norm, layer_norm, instance_norm, group_norm)}
