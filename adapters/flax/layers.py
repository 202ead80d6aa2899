"""How Flax spells each layer and container."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from layerproof_kit import Node, Unsupported, call

if TYPE_CHECKING:
    from steps import Flax


def batch_norm(t: Flax, node: Node) -> None:
    if not node["track"]:
        raise Unsupported("Flax's BatchNorm always keeps running statistics")
    options = {"axis": node["axis"], "momentum": node["decay"], "epsilon": node["epsilon"]}
    options.update(
        {theirs: False for ours, theirs in (("center", "use_bias"), ("scale", "use_scale")) if not node[ours]}
    )
    layer = "nnx.BatchNorm"
    if node["frozen"]:
        # `train()` would overwrite the constructor's option of the same name.
        t.once("""
            class FrozenBatchNorm(nnx.BatchNorm):
                def __call__(self, x):
                    return super().__call__(x, use_running_average=True)
        """)
        layer = "FrozenBatchNorm"
    _with_weights(t, node, layer, node.input_shape[node["axis"]], **options)
    t.bind(node, gamma="scale", beta="bias", running_mean="mean", running_var="var")


def dense(t: Flax, node: Node) -> None:
    _with_weights(t, node, "nnx.Linear", node.input_shape[-1], node["units"], use_bias=node["bias"])
    t.bind(node, kernel="kernel", bias="bias")


def relu(t: Flax, node: Node) -> None:
    t.emit(f"{node.symbol} = nnx.relu")


def flatten(t: Flax, node: Node) -> None:
    t.emit(f"{node.symbol} = lambda x: jax.lax.collapse(x, 1)")


def sequential(t: Flax, node: Node) -> None:
    t.emit(f"{node.symbol} = {call('nnx.Sequential', *(child.symbol for child in node.children))}")


def module(t: Flax, node: Node) -> None:
    name, children = node.symbol.title(), [child.symbol for child in node.children]
    lines = [f"class {name}(nnx.Module):", "    def __init__(self):"]
    lines += [f"        self.{child} = {child}" for child in dict.fromkeys(children)]
    lines += ["", "    def __call__(self, x):", *(f"        x = self.{child}(x)" for child in children)]
    t.once("\n".join([*lines, "        return x"]))
    t.emit(f"{node.symbol} = {name}()")


def _with_weights(t: Flax, node: Node, layer: str, *sizes: int, **options: Any) -> None:
    if t.instance.dtype != "float32":
        options.update(dtype=t.instance.dtype, param_dtype=t.instance.dtype)
    t.emit(f"{node.symbol} = {call(layer, *map(str, sizes), 'rngs=rngs', **options)}")


BUILDERS = {build.__name__: build for build in (batch_norm, dense, relu, flatten, sequential, module)}
