"""How PyTorch spells each layer and container."""

from __future__ import annotations

import inspect
from typing import TYPE_CHECKING

from layerproof_kit import Node, Unimplemented, Weight, call

if TYPE_CHECKING:
    from steps import Torch


def batch_norm(t: Torch, node: Node) -> None:
    if node.rank > 5:
        raise Unimplemented("above rank 5, PyTorch has only the functional batch_norm")
    axis, name = node["axis"] % node.rank, f"BatchNorm{max(node.rank - 2, 1)}d"
    options = {"eps": node["epsilon"], "momentum": float(f"{1 - node['decay']:.15g}")}
    if not (node["center"] or node["scale"]):
        options["affine"] = False
    elif not node["center"] and "bias" in inspect.signature(t.torch.nn.BatchNorm1d).parameters:
        options["bias"] = False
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
    inner = _on_axis_one(t, node, call(layer, str(node.input_shape[axis]), **options), axis)
    if node["center"] and not node["scale"]:
        t.emit(f"{node.symbol}.{inner}weight = None")
    if node["scale"] and not node["center"] and "bias" not in options:
        t.emit(f"{node.symbol}.{inner}bias = None")
    names = {"gamma": "weight", "beta": "bias", "running_mean": "running_mean", "running_var": "running_var"}
    t.bind(node, **{ours: inner + theirs for ours, theirs in names.items()})


def _on_axis_one(t: Torch, node: Node, layer: str, axis: int) -> str:
    """Emit a layer that wants its channels on axis 1. Returns the path from the node's symbol to the layer."""
    if axis == 1:
        t.emit(f"{node.symbol} = {layer}")
        return ""
    t.once("""
        class OnAxis(torch.nn.Module):
            def __init__(self, layer, axis):
                super().__init__()
                self.layer, self.axis = layer, axis

            def forward(self, x):
                return self.layer(x.movedim(self.axis, 1)).movedim(1, self.axis)
    """)
    t.emit(f"{node.symbol} = OnAxis({layer}, {axis})")
    return "layer."


def dense(t: Torch, node: Node) -> None:
    t.emit(f"{node.symbol} = torch.nn.Linear({node.input_shape[-1]}, {node['units']}, bias={node['bias']})")
    t.bind(node, kernel=Weight("weight", "{}.T.copy()", "{}.T"), bias="bias")


def relu(t: Torch, node: Node) -> None:
    t.emit(f"{node.symbol} = torch.nn.ReLU()")


def flatten(t: Torch, node: Node) -> None:
    t.emit(f"{node.symbol} = torch.nn.Flatten()")


def sequential(t: Torch, node: Node) -> None:
    t.emit(f"{node.symbol} = {call('torch.nn.Sequential', *(child.symbol for child in node.children))}")


def module(t: Torch, node: Node) -> None:
    name, children = node.symbol.title(), [child.symbol for child in node.children]
    lines = [f"class {name}(torch.nn.Module):", "    def __init__(self):", "        super().__init__()"]
    lines += [f"        self.{child} = {child}" for child in dict.fromkeys(children)]
    lines += ["", "    def forward(self, x):", *(f"        x = self.{child}(x)" for child in children)]
    t.once("\n".join([*lines, "        return x"]))
    t.emit(f"{node.symbol} = {name}()")


BUILDERS = {build.__name__: build for build in (batch_norm, dense, relu, flatten, sequential, module)}
