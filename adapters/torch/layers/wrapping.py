"""Modules of a user's own, for what PyTorch's layers have no option for."""

from __future__ import annotations

from typing import TYPE_CHECKING, Mapping, Sequence

from layerproof_kit import Node, Weight

if TYPE_CHECKING:
    from steps import Torch


def custom(t: Torch, node: Node, body: Sequence[str], members: Mapping[str, str], own: Sequence[str] = ()) -> None:
    """`body` ends in a `return`. The weights named in `own` and all constants become attributes of the same names."""
    name = node.symbol.title().replace("_", "")
    lines = [f"class {name}(torch.nn.Module):", "    def __init__(self):", "        super().__init__()"]
    lines += [f"        self.{member} = {code}" for member, code in members.items()]
    for weight in (weight for weight in own if weight in node.weights):
        lines += [f"        self.{weight} = torch.nn.Parameter(torch.empty({node.weights[weight].shape}))"]
    for constant, tensor in node.constants.items():
        lines += [f"        self.register_buffer({constant!r}, torch.tensor({tensor.data}))"]
    t.once("\n".join([*lines, "", "    def forward(self, x):", *(f"        {line}" for line in body)]))
    t.emit(f"{node.symbol} = {name}()")


def around(t: Torch, node: Node, layer: str, before: str = "x", after: str = "y", **places: str | Weight) -> None:
    """Emit a layer, with code on `x` that prepares its input and code on `y` that finishes its output."""
    inner = ""
    if (before, after) == ("x", "y"):
        t.emit(f"{node.symbol} = {layer}")
    else:
        custom(t, node, [f"y = self.layer({before})", f"return {after}"], {"layer": layer})
        inner = "layer."
    t.bind(node, inner, **places)


def channels_first(
    t: Torch, node: Node, layer: str, before: str = "{}", after: str = "y", **places: str | Weight
) -> None:
    """The same for a layer that wants its channels on axis 1. In `before`, `{}` stands for the input so laid out."""
    axis = node["axis"] % node.rank
    x, y = ("x", after) if axis == 1 else (f"x.movedim({axis}, 1)", f"{after}.movedim(1, {axis})")
    around(t, node, layer, before.format(x), y, **places)
