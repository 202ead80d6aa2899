"""How MLX spells each layer and container."""

from __future__ import annotations

from typing import TYPE_CHECKING

from layerproof_kit import Node, Unsupported, Weight, call

if TYPE_CHECKING:
    from steps import Mlx


def batch_norm(t: Mlx, node: Node) -> None:
    if node.rank > 4:
        raise Unsupported("MLX's BatchNorm takes inputs of rank 2 to 4")
    options = {"eps": node["epsilon"], "momentum": float(f"{1 - node['decay']:.15g}")}
    if not (node["center"] or node["scale"]):
        options["affine"] = False
    if not node["track"]:
        options["track_running_stats"] = False
    layer = "nn.BatchNorm"
    if node["frozen"]:
        t.once("class FrozenBatchNorm(nn.BatchNorm):\n    training = False")
        layer = "FrozenBatchNorm"
    axis = node["axis"] % node.rank
    inner = _on_last_axis(t, node, call(layer, str(node.input_shape[axis]), **options), axis)
    if node["center"] != node["scale"]:
        # `affine` switches both at once, so the unwanted one is held at its initial ones or zeros.
        t.emit(call(f"{node.symbol}.{inner}freeze", keys="weight" if node["center"] else "bias"))
    names = {"gamma": "weight", "beta": "bias", "running_mean": "running_mean", "running_var": "running_var"}
    t.bind(node, **{ours: inner + theirs for ours, theirs in names.items()})


def _on_last_axis(t: Mlx, node: Node, layer: str, axis: int) -> str:
    """Emit a layer that wants its channels last. Returns the path from the node's symbol to the layer."""
    if axis == node.rank - 1:
        t.emit(f"{node.symbol} = {layer}")
        return ""
    t.once("""
        class OnAxis(nn.Module):
            def __init__(self, layer, axis):
                super().__init__()
                self.layer, self.axis = layer, axis

            def __call__(self, x):
                return mx.moveaxis(self.layer(mx.moveaxis(x, self.axis, -1)), -1, self.axis)
    """)
    t.emit(f"{node.symbol} = OnAxis({layer}, {axis})")
    return "layer."


def dense(t: Mlx, node: Node) -> None:
    t.emit(f"{node.symbol} = nn.Linear({node.input_shape[-1]}, {node['units']}, bias={node['bias']})")
    t.bind(node, kernel=Weight("weight", "{}.T.copy()", "{}.T"), bias="bias")


def relu(t: Mlx, node: Node) -> None:
    t.emit(f"{node.symbol} = nn.ReLU()")


def flatten(t: Mlx, node: Node) -> None:
    t.once("class Flatten(nn.Module):\n    def __call__(self, x):\n        return mx.flatten(x, 1)")
    t.emit(f"{node.symbol} = Flatten()")


def sequential(t: Mlx, node: Node) -> None:
    t.emit(f"{node.symbol} = {call('nn.Sequential', *(child.symbol for child in node.children))}")


def module(t: Mlx, node: Node) -> None:
    name, children = node.symbol.title(), [child.symbol for child in node.children]
    lines = [f"class {name}(nn.Module):", "    def __init__(self):", "        super().__init__()"]
    lines += [f"        self.{child} = {child}" for child in dict.fromkeys(children)]
    lines += ["", "    def __call__(self, x):", *(f"        x = self.{child}(x)" for child in children)]
    t.once("\n".join([*lines, "        return x"]))
    t.emit(f"{node.symbol} = {name}()")


BUILDERS = {build.__name__: build for build in (batch_norm, dense, relu, flatten, sequential, module)}
