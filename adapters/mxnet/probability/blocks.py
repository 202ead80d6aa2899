"""Blocks that hold a distribution, and the containers that pass their losses on."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from layers import GLUON
from layers.wrapping import custom

from layerproof_kit import Node, call

if TYPE_CHECKING:
    from gluon_steps import Gluon

_NORMAL = ["loc, log_scale = mx.np.split(x, 2, axis=-1)", "d = mgp.Normal(loc, mx.np.exp(log_scale))"]


def _adds_loss(node: Node) -> bool:
    return any(below.kind == "latent" for below in node.walk())


def _constant(t: Gluon, node: Node, name: str) -> dict[str, str]:
    return {name: f"mx.gluon.Constant({t.array(node.constants[name].data)})"}


def _stochastic(t: Gluon, node: Node, members: dict[str, str], body: list[str]) -> None:
    name = node.symbol.title().replace("_", "")
    lines = [f"class {name}(mgp.StochasticBlock):", "    def __init__(self):", "        super().__init__()"]
    lines += [f"        self.{member} = {code}" for member, code in members.items()]
    lines += ["", "    @mgp.StochasticBlock.collectLoss", "    def forward(self, x):"]
    t.once("\n".join([*lines, *(f"        {line}" for line in body)]))
    t.emit(f"{node.symbol} = {name}()")


def latent(t: Gluon, node: Node) -> None:
    loss = f"self.add_loss({node['strength']} * mgp.kl_divergence(d, mgp.Normal(0, 1)).sum())"
    body = [*_NORMAL, loss, "return d.loc + d.scale * self.noise.data()"]
    _stochastic(t, node, _constant(t, node, "noise"), body)


def normal_head(t: Gluon, node: Node) -> None:
    custom(t, node, [*_NORMAL, "return d"], _constant(t, node, "value"))


def sequential(t: Gluon, node: Node) -> None:
    if _adds_loss(node):
        t.emit(f"{node.symbol} = mgp.StochasticSequential()")
        t.emit(call(f"{node.symbol}.add", *(child.symbol for child in node.children)))
    else:
        GLUON[node.kind](t, node)


def module(t: Gluon, node: Node) -> None:
    """Only StochasticSequential collects its children's losses by itself."""
    if not _adds_loss(node):
        GLUON[node.kind](t, node)
        return
    body = ["y = x"]
    for child in node.children:
        body += [f"y = self.{child.symbol}(y)", *[f"self.add_loss(self.{child.symbol}.losses)"] * _adds_loss(child)]
    body += ["return x + y" if node.kind == "residual" else "return y"]
    _stochastic(t, node, {child.symbol: child.symbol for child in node.children}, body)


BUILDERS: dict[str, Any] = {build.__name__: build for build in (latent, normal_head, sequential, module)}
BUILDERS.update(residual=module)
