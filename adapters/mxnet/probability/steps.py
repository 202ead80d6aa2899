"""Blocks that hold a distribution, containers that pass their losses on, and how Gluon's steps change for them."""

from __future__ import annotations

from typing import ClassVar

from gluon_layers import BUILDERS
from gluon_steps import Gluon

from layerproof_kit import Instance, Node, call
from probability.distributions import probability

_TOTAL = """
    def total(losses):  # each container nests its children's lists in its own
        return sum(map(total, losses)) if isinstance(losses, list) else losses.reshape(1)
"""
# Where nothing is differentiated the buffers stay at zero, and any gradient that should have come is reported as wrong.
_GUARDED_BACKWARD = """
    upstream = {upstream}
    try:
        if y.shape == upstream.shape:  # MXNet does not check this, and would write past the end of a buffer
            {backward}
    except mx.MXNetError as error:  # an answer that reads no learnable parameter is a constant
        if "Cannot differentiate node" not in str(error):
            raise
"""
_NORMAL = ["loc, log_scale = mx.np.split(x, 2, axis=-1)", "d = mgp.Normal(loc, mx.np.exp(log_scale))"]


def _adds_loss(node: Node) -> bool:
    return any(below.kind == "latent" for below in node.walk())


def _stochastic(t: Gluon, node: Node, members: dict[str, str], body: list[str]) -> None:
    header = ["@mgp.StochasticBlock.collectLoss", f"def {call('forward', 'self', *node.parameters)}:"]
    t.block(node, "mgp.StochasticBlock", members, header, body)


def latent(t: Gluon, node: Node) -> None:
    loss = f"self.add_loss({node['strength']} * mgp.kl_divergence(d, mgp.Normal(0, 1)).sum())"
    body = [*_NORMAL, loss, f"return d.loc + d.scale * {node.operand('noise', 'self.{}.data()')}"]
    members = {name: f"mx.gluon.Constant({t.tensor(tensor)})" for name, tensor in node.constants.items()}
    _stochastic(t, node, members, body)


def normal_head(t: Gluon, node: Node) -> None:
    t.hybrid_block(node, [*_NORMAL, "return d"], {})


def sequential(t: Gluon, node: Node) -> None:
    if _adds_loss(node):
        t.emit(f"{node.symbol} = mgp.StochasticSequential()")
        t.emit(call(f"{node.symbol}.add", *(child.symbol for child in node.children)))
    else:
        BUILDERS[node.kind](t, node)


def module(t: Gluon, node: Node) -> None:
    """Emit a block that passes its children's losses on, which only StochasticSequential does by itself."""
    if not _adds_loss(node):
        BUILDERS[node.kind](t, node)
        return
    body = ["y = x"]
    for child in node.children:
        body += [f"y = self.{child.symbol}(y)"]
        if _adds_loss(child):
            body += [f"self.add_loss(self.{child.symbol}.losses)"]
    body += ["return x + y" if node.kind == "residual" else "return y"]
    _stochastic(t, node, {child.symbol: child.symbol for child in node.children}, body)


def holds_distribution(instance: Instance) -> bool:
    return "chain" in instance.model.options or instance.uses("latent", "normal_head")


class Probabilistic(Gluon):
    builders: ClassVar = {
        **BUILDERS,
        "latent": latent,
        "module": module,
        "normal_head": normal_head,
        "probability": probability,
        "residual": module,
        "sequential": sequential,
    }

    @property
    def hybrid(self) -> bool:
        """A StochasticBlock takes only hybrid children, even where it runs eagerly."""
        return super().hybrid or self.instance.uses("latent")

    def begin(self) -> None:
        super().begin()
        self.emit("import mxnet.gluon.probability as mgp")
        if self.instance.dtype == "float64":
            # Samplers and constants take the default dtype. The next instance's `set_np()` puts it back.
            self.emit("mx.npx.set_np(dtype=True)")
        if self.instance.uses("latent"):
            self.emit(_TOTAL)

    def applied(self, *inputs: str) -> str:
        root = self.instance.model
        code = super().applied(*inputs)
        family = (root.options.get("distribution") or {}).get("family")  # also below `independent`
        if family == "cauchy" and root["method"] in ("mean", "variance"):
            return self.array(code)  # they are a plain NaN
        for node in root.walk():
            if node.kind == "normal_head":
                value = inputs[1] if node.inputs else f"{node.symbol}.value.data()"
                return f"{code}.log_prob({value})"
        return code

    @property
    def losses(self) -> str | None:
        return "total(model.losses)" if self.instance.uses("latent") else None

    def added_loss(self) -> str:
        return "added"

    def differentiating(self, upstreams: dict[str, str], **options: bool) -> str:
        if self.losses:
            return super().differentiating({**upstreams, "added": "mx.np.ones_like(added)"}, **options)
        if "chain" not in self.instance.model.options:
            return super().differentiating(upstreams, **options)
        backward = super().differentiating({"y": "upstream"}, **options)
        return _GUARDED_BACKWARD.format(upstream=upstreams["y"], backward=backward)

    @property
    def step_options(self) -> dict[str, bool]:
        """A method need not read each of the parameters."""
        return {"ignore_stale_grad": True} if "chain" in self.instance.model.options else {}
