"""How Gluon's steps change for a model that holds a distribution."""

from __future__ import annotations

from typing import ClassVar

from gluon_steps import Gluon
from layers import GLUON

from layerproof_kit import Instance, call
from probability import blocks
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


def holds_distribution(instance: Instance) -> bool:
    return "chain" in instance.model.options or instance.uses("latent", "normal_head")


class Probabilistic(Gluon):
    builders: ClassVar = {**GLUON, **blocks.BUILDERS, "probability": probability}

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

    def applied(self, x: str) -> str:
        family = (self.instance.model.options.get("distribution") or {}).get("family")  # also below `independent`
        if family == "cauchy" and self.instance.model["method"] in ("mean", "variance"):
            return self.array(f"model({x})")  # they are a plain NaN
        heads = [node for node in self.instance.nodes.values() if node.kind == "normal_head"]
        return f"model({x}).log_prob({heads[0].symbol}.value.data())" if heads else f"model({x})"

    @property
    def losses(self) -> str | None:
        return "total(model.losses)" if self.instance.uses("latent") else None

    def added_loss(self) -> str:
        return "added"

    def differentiating(self, upstream: str, **options: bool) -> str:
        if self.losses:
            return call("mx.autograd.backward", "[y, added]", f"[{upstream}, mx.np.ones_like(added)]", **options)
        if "chain" not in self.instance.model.options:
            return super().differentiating(upstream, **options)
        return _GUARDED_BACKWARD.format(upstream=upstream, backward=super().differentiating("upstream", **options))

    @property
    def step_options(self) -> dict[str, bool]:
        """A method need not read each of the parameters."""
        return {"ignore_stale_grad": True} if "chain" in self.instance.model.options else {}
