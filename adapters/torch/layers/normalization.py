"""The normalization layers."""

from __future__ import annotations

import inspect
from typing import Any

from layerproof_kit import Builder, Node, Unimplemented, Unsupported, call, fill
from layers.base import TorchBase, around, channels_first

_AFFINE = {"gamma": "weight", "beta": "bias"}


def batch_norm(t: TorchBase, node: Node) -> None:
    if node["mask"]:
        raise Unsupported("PyTorch's BatchNorm takes no mask")
    name = _by_rank("BatchNorm", node)
    momentum = None if node["cumulative"] else float(f"{1 - node['decay']:.15g}")
    options = {**_options(t, node, name, "affine"), **node.argument("decay", "momentum", momentum)}
    if not node["track"]:
        options["track_running_stats"] = False
    layer = f"torch.nn.{name}"
    if node["frozen"]:
        t.once(f"""
            class Frozen{name}({layer}):
                def forward(self, x):
                    return torch.nn.functional.batch_norm(
                        x, self.running_mean, self.running_var, self.weight, self.bias, False, 0.0, self.eps
                    )
        """)
        layer = f"Frozen{name}"
    statistics = {name: name for name in ("running_mean", "running_var")}
    channels_first(t, node, call(layer, _channels(node), **options), **_AFFINE, **statistics)
    _drop_one_weight(t, node, options)


def instance_norm(t: TorchBase, node: Node) -> None:
    name = _by_rank("InstanceNorm", node)
    options = {"affine": True, **_options(t, node, name, "affine")}
    channels_first(t, node, call(f"torch.nn.{name}", _channels(node), **options), **_AFFINE)
    _drop_one_weight(t, node, options)


def group_norm(t: TorchBase, node: Node) -> None:
    options = _options(t, node, "GroupNorm", "affine")
    channels_first(t, node, call("torch.nn.GroupNorm", str(node["groups"]), _channels(node), **options), **_AFFINE)
    _drop_one_weight(t, node, options)


def layer_norm(t: TorchBase, node: Node, name: str = "LayerNorm") -> None:
    axes = [axis % node.rank for axis in node["axes"]]
    trailing = list(range(node.rank - len(axes), node.rank))
    options = _options(t, node, name, "elementwise_affine")
    layer = call(f"torch.nn.{name}", str([node.input_shape[axis] for axis in axes]), **options)
    moves = ("x", "y") if axes == trailing else (f"x.movedim({axes}, {trailing})", f"y.movedim({trailing}, {axes})")
    around(t, node, layer, *moves, **_AFFINE)
    if name == "LayerNorm":
        _drop_one_weight(t, node, options)


def rms_norm(t: TorchBase, node: Node) -> None:
    t.require("2.4", "RMSNorm")
    if node["via"] == "layer_norm":
        raise Unsupported("PyTorch's LayerNorm has no switch for RMS scaling")
    if node["center"]:
        raise Unsupported("PyTorch's RMSNorm has no bias")
    layer_norm(t, node, "RMSNorm")


def local_response_norm(t: TorchBase, node: Node) -> None:
    channels_first(t, node, fill("torch.nn.LocalResponseNorm({size}, {alpha:alpha}, {beta:beta}, {offset:k})", node))


def _by_rank(stem: str, node: Node) -> str:
    if node.rank > 5:
        raise Unimplemented(f"above rank 5, PyTorch has {stem} only as a function")
    return f"{stem}{max(node.rank - 2, 1)}d"


def _channels(node: Node) -> str:
    return str(node.input_shape[node["axis"]])


def _options(t: TorchBase, node: Node, layer: str, switch: str) -> dict[str, Any]:
    options = node.argument("epsilon", "eps")
    node.covered("center", "scale")
    if not node["center"] and not node["scale"]:
        options[switch] = False
    elif not node["center"] and "bias" in inspect.signature(getattr(t.torch.nn, layer)).parameters:
        options["bias"] = False
    return options


def _drop_one_weight(t: TorchBase, node: Node, options: dict[str, Any]) -> None:
    """Remove the scale or the bias, where the constructor can only switch off both."""
    if node["center"] != node["scale"] and "bias" not in options:
        kept, dropped = ("gamma", "bias") if node["scale"] else ("beta", "weight")
        t.emit(f"{t.path(node.weights[kept]).rpartition('.')[0]}.{dropped} = None")


BUILDERS: dict[str, Builder] = {
    "batch_norm": batch_norm,
    "instance_norm": instance_norm,
    "group_norm": group_norm,
    "layer_norm": layer_norm,
    "rms_norm": rms_norm,
    "local_response_norm": local_response_norm,
}
