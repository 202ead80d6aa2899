"""A layer of a user's own that adds a loss while it runs."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from layerproof_kit import Node, call

if TYPE_CHECKING:
    from steps import Keras

_LATENT = """
    class Latent(keras.layers.Layer):
        def __init__(self, noise, strength, **options):
            super().__init__(**options)
            self.noise, self.strength = np.asarray(noise), strength

        def call(self, x):
            mean, log_scale = x[..., : len(self.noise)], x[..., len(self.noise) :]
            scale = {ops}.exp(log_scale)
            self.add_loss(self.strength * {sum}((mean * mean + scale * scale - 1) / 2 - log_scale))
            return mean + scale * {ops}.cast(self.noise, x.dtype)

        def get_config(self):
            return dict(super().get_config(), noise=self.noise.tolist(), strength=self.strength)
"""


def latent(t: Keras, node: Node) -> None:
    total = "keras.ops.sum" if t.release.version_3 else "tf.reduce_sum"
    name = t.custom_class("Latent", _LATENT.format(ops=t.ops, sum=total))
    noise = f"{node.constants['noise'].data}.tolist()"
    t.emit(f"{node.symbol} = {call(name, noise, strength=node['strength'], name=node.symbol)}")


BUILDERS: dict[str, Any] = {"latent": latent}
