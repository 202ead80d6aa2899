"""The normalization layers."""

from __future__ import annotations

import inspect
from typing import Any

from layerproof_kit import Builder, Node, Unimplemented, Unsupported, call, fill, refusing
from layers.base import FUNCTIONAL, TorchBase, around, channels_first, custom, formula

_AFFINE = {"gamma": "weight", "beta": "bias"}


def batch_norm(t: TorchBase, node: Node) -> None:
    name = _by_rank("BatchNorm", node)
    momentum = None if node["cumulative"] else float(f"{1 - node['decay']:.15g}")
    options = {**_options(t, node, name, "affine"), **node.argument("decay", "momentum", momentum)}
    if not node["track"]:
        options["track_running_stats"] = False
    layer = f"torch.nn.{name}"
    if node["frozen"]:
        if node.route:
            raise Unsupported("only the function `batch_norm` can keep its statistics frozen in training")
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
    x, y = ("x", "y") if axes == trailing else (f"x.movedim({axes}, {trailing})", f"y.movedim({trailing}, {axes})")
    has_offset = name == "RMSNorm" and node["unit_offset"]
    if has_offset or node["residual"]:  # as users write them: PyTorch has no fused form
        applied = f"self.layer({x})"
        if has_offset or node.route:
            scale = "1 + self.layer.weight" if has_offset else "self.layer.weight"
            weights = scale if name == "RMSNorm" else f"{scale}, self.layer.bias"
            function = node.route or f"{FUNCTIONAL}{node.kind}"
            applied = f"{function}({x}, self.layer.normalized_shape, {weights}, self.layer.eps)"
        body = [f"x = x + {node.operand('residual')}"] if node["residual"] else []
        body += [f"y = {applied}", f"return {y}, x" if node["return_sum"] else f"return {y}"]
        custom(t, node, body, {"layer": layer}, own=["residual"])
        t.bind(node, gamma="layer.weight", beta="layer.bias", residual="residual")
    else:
        around(t, node, layer, x, y, **_AFFINE)
    if name == "LayerNorm":
        _drop_one_weight(t, node, options)


def rms_norm(t: TorchBase, node: Node) -> None:
    t.require("2.4", "RMSNorm")
    layer_norm(t, node, "RMSNorm")


def local_response_norm(t: TorchBase, node: Node) -> None:
    if node.route == "torch.nn.CrossMapLRN2d" and node.rank != 4:
        raise Unsupported("CrossMapLRN2d takes two spatial axes")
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
    "batch_norm": refusing(batch_norm, mask="PyTorch's BatchNorm takes no mask"),
    "instance_norm": instance_norm,
    "group_norm": group_norm,
    "layer_norm": layer_norm,
    "rms_norm": refusing(
        rms_norm, via="PyTorch's LayerNorm has no switch for RMS scaling", center="PyTorch's RMSNorm has no bias"
    ),
    "l2_norm": refusing(
        formula("torch.nn.functional.normalize(x, dim={axis}, eps={epsilon})"),
        guard="PyTorch takes epsilon as the floor of the norm",
    ),
    "local_response_norm": local_response_norm,
}
