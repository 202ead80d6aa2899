"""Blocks of a user's own, for what Gluon's layers have no option for."""

from __future__ import annotations

from typing import TYPE_CHECKING, Mapping, Sequence

from layerproof_kit import Node, Weight
from layers.geometry import BARE, Around

if TYPE_CHECKING:
    from gluon_steps import Gluon


def custom(
    t: Gluon, node: Node, body: Sequence[str], members: Mapping[str, str], constants: Mapping[str, str] | None = None
) -> None:
    """`body` ends in a `return`. It can name each of the `constants`, given as NumPy code, and the initial states."""
    old = t.release.number < (2,)
    parameters = {}
    for name in (name for name in ("initial_h", "initial_c") if name in node.weights):
        parameters[name] = (
            f"{'self.params.get' if old else 'mx.gluon.Parameter'}({name!r}, shape={node.weights[name].shape})"
        )
    for name, data in (constants or {}).items():
        value = t.array(data)
        parameters[name] = f"self.params.get_constant({name!r}, {value})" if old else f"mx.gluon.Constant({value})"
    if old:
        forward = f"hybrid_forward({', '.join(['self', 'F', 'x', *parameters])})"
    else:
        forward, body = "forward(self, x)", [*(f"{name} = self.{name}.data()" for name in parameters), *body]
    define(t, node, "HybridBlock", {**members, **parameters}, forward, body)


def define(t: Gluon, node: Node, base: str, members: Mapping[str, str], forward: str, body: Sequence[str]) -> None:
    name = node.symbol.title().replace("_", "")
    lines = [f"class {name}(nn.{base}):"]
    if members:
        lines += ["    def __init__(self):", "        super().__init__()"]
        lines += [*(f"        self.{member} = {code}" for member, code in members.items()), ""]
    t.once("\n".join([*lines, f"    def {forward}:", *(f"        {line}" for line in body)]))
    t.emit(f"{node.symbol} = {name}()")


def wrapped(t: Gluon, node: Node, layer: str, around: Around = BARE, **places: str | Weight) -> None:
    inner = ""
    if around == BARE:
        t.emit(f"{node.symbol} = {layer}")
    else:
        custom(t, node, t.applying("self.layer({})", around), {"layer": layer})
        inner = "layer."
    t.bind(node, inner, **places)
