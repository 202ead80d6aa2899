"""A module of a user's own that sows a loss while it runs."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Callable

from layerproof_kit import Node
from layers.wrapping import custom

if TYPE_CHECKING:
    from steps import Flax

_CAPTURED = """
    def with_loss(model, x):
        y, sown = nnx.capture(model, nnx.Intermediate)(x)
        return y, sum(jax.tree.leaves(sown))
"""
# Before `capture`, what was sown stayed on the module.
_POPPED = """
    def with_loss(model, x):
        return model(x), sum(jax.tree.leaves(nnx.pop(model, nnx.Intermediate)))
"""


def latent(t: Flax, node: Node) -> None:
    t.once(_CAPTURED if hasattr(t.nnx, "capture") else _POPPED)
    body = [
        "mean, log_scale = jnp.split(x, 2, -1)",
        "scale = jnp.exp(log_scale)",
        "divergence = ((mean * mean + scale * scale - 1) / 2 - log_scale).sum()",
        f"self.sow(nnx.Intermediate, 'loss', {node['strength']} * divergence)",
        "return mean + scale * noise.astype(x.dtype)",
    ]
    custom(t, node, body, {})


BUILDERS: dict[str, Callable[[Any, Node], None]] = {"latent": latent}
