"""Modules of a user's own, for what MLX's layers have no option for."""

from __future__ import annotations

from typing import TYPE_CHECKING, Mapping, Sequence

from layerproof_kit import Node, Weight

if TYPE_CHECKING:
    from steps import Mlx


def custom(t: Mlx, node: Node, body: Sequence[str], members: Mapping[str, str]) -> None:
    """`body` ends in a `return`. The constants stand in it under their names, so that they are no parameters."""
    name = node.symbol.title().replace("_", "")
    lines = [f"class {name}(nn.Module):"]
    if members:
        assignments = (f"        self.{member} = {code}" for member, code in members.items())
        lines += ["    def __init__(self):", "        super().__init__()", *assignments, ""]
    body = [*(f"{constant} = {t.array(tensor.data)}" for constant, tensor in node.constants.items()), *body]
    t.once("\n".join([*lines, "    def __call__(self, x):", *(f"        {line}" for line in body)]))
    t.emit(f"{node.symbol} = {name}()")


def operands(node: Node, *names: str) -> dict[str, str]:
    """Members for those of these weights that the node has."""
    return {name: f"mx.zeros({node.weights[name].shape})" for name in names if name in node.weights}


def function(t: Mlx, node: Node, code: str) -> None:
    custom(t, node, [f"return {code}"], {})


def around(t: Mlx, node: Node, layer: str, before: str = "x", after: str = "y", **places: str | Weight) -> str:
    """Emit a layer, with code on `x` before it and code on `y` after it. Returns code for the layer itself."""
    inner = ""
    if (before, after) == ("x", "y"):
        t.emit(f"{node.symbol} = {layer}")
    else:
        custom(t, node, [f"y = self.layer({before})", f"return {after}"], {"layer": layer})
        inner = "layer."
    t.bind(node, inner, **places)
    return f"{node.symbol}.{inner}".rstrip(".")


def channels_last(node: Node, before: str = "{}", after: str = "y") -> tuple[str, str]:
    """The code around a layer that wants its channels last. In `before`, `{}` stands for the input so laid out."""
    axis = node["axis"] % node.rank
    if axis == node.rank - 1:
        return before.format("x"), after
    return before.format(f"mx.moveaxis(x, {axis}, -1)"), f"mx.moveaxis({after}, -1, {axis})"
