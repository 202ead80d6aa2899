"""Containers, dense layers, activations, and the losses of Optax."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Callable

from layerproof_kit import Node, Unsupported, call
from layers.wrapping import around, constructor, custom, function

if TYPE_CHECKING:
    from steps import Flax


def dense(t: Flax, node: Node) -> None:
    layer = constructor(t, "Linear", node.input_shape[-1], node["units"], zeroed=["kernel"], use_bias=node["bias"])
    around(t, node, layer, kernel="kernel", bias="bias")


def activation(t: Flax, node: Node) -> None:
    t.emit(f"{node.symbol} = nnx.{node.kind}")


def gelu(t: Flax, node: Node) -> None:
    function(t, node, call("nnx.gelu", "x", **node.argument("form", "approximate", node["form"] == "tanh")))


def softmax(t: Flax, node: Node) -> None:
    function(t, node, call(f"nnx.{node.kind}", "x", axis=node["axis"]))


def flatten(t: Flax, node: Node) -> None:
    function(t, node, "jax.lax.collapse(x, 1)")


def dropout(t: Flax, node: Node) -> None:
    t.emit(f"{node.symbol} = nnx.Dropout({node['rate']}, rngs=rngs)")


def cross_entropy(t: Flax, node: Node) -> None:
    if node["weighted"]:
        raise Unsupported("Optax's cross-entropy has no class weights")
    t.once("import optax")
    axis, classes = node["axis"], node["target"] == "classes"
    along = {} if axis == -1 else {"axis": axis}
    where = [] if node["ignore"] is None else ["where=counted"]
    body = [f"counted = target != {node['ignore']}", "target = jnp.where(counted, target, 0)"] if where else []
    if classes and node["smoothing"]:
        body += [f"target = {call('jax.nn.one_hot', 'target', f'x.shape[{axis}]', 'dtype=x.dtype', **along)}"]
    if node["smoothing"]:
        t.require_arguments("optax.losses.smooth_labels", *along)
        body += [f"target = {call('optax.losses.smooth_labels', 'target', str(node['smoothing']), **along)}"]
    loss = f"optax.losses.softmax_cross_entropy{'_with_integer_labels' if classes and not node['smoothing'] else ''}"
    t.require_arguments(loss, *along, *["where"] * len(where))
    custom(t, node, [*body, _reduced(node, call(loss, "x", "target", *where, **along), *where)], {})


def binary_cross_entropy(t: Flax, node: Node) -> None:
    if not node["logits"]:
        raise Unsupported("Optax's binary cross-entropy takes only logits")
    if node["smoothing"] or node["positive_weight"] != 1:
        raise Unsupported(
            "Optax's binary cross-entropy has neither label smoothing nor a weight for the positive class"
        )
    t.once("import optax")
    custom(t, node, [_reduced(node, "optax.losses.sigmoid_binary_cross_entropy(x, target)")], {})


def _reduced(node: Node, losses: str, *arguments: str) -> str:
    """Optax leaves the reduction to its caller."""
    if node["reduction"] == "none":
        return f"return {losses}"
    return f"return {losses}.{call(node['reduction'], *arguments)}.reshape(1)"


def sequential(t: Flax, node: Node) -> None:
    t.emit(f"{node.symbol} = {call('nnx.Sequential', *(child.symbol for child in node.children))}")


def module(t: Flax, node: Node) -> None:
    body = ["y = x", *(f"y = self.{child.symbol}(y)" for child in node.children)]
    members = {child.symbol: child.symbol for child in node.children}
    custom(t, node, [*body, "return x + y" if node.kind == "residual" else "return y"], members)


_NAMED = (dense, gelu, softmax, flatten, dropout, cross_entropy, binary_cross_entropy, sequential, module)
BUILDERS: dict[str, Callable[[Any, Node], None]] = {
    **{build.__name__: build for build in _NAMED},
    **dict.fromkeys(("relu", "silu", "sigmoid", "tanh"), activation),
    "log_softmax": softmax,
    "residual": module,
}
