"""A layer of a user's own that adds a loss while it runs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from layerproof_kit import Node, call

if TYPE_CHECKING:
    from steps import KerasMxnet

_LATENT = """
    class Latent(keras.layers.Layer):
        def __init__(self, noise, strength, **options):
            super().__init__(**options)
            self.noise, self.strength = noise, strength
            # A K.constant here would differ between the graphs for training and inference, which the backend refuses.
            self.fixed = self.add_weight("noise", (len(noise),), initializer=lambda _: np.array(noise), trainable=False)

        def call(self, x):
            size, leading = len(self.noise), (slice(None),) * (K.ndim(x) - 1)
            mean, log_scale = x[(*leading, slice(0, size))], x[(*leading, slice(size, 2 * size))]
            scale = K.exp(log_scale)
            self.add_loss(K.sum((mean * mean + scale * scale - 1) / 2 - log_scale) * self.strength, inputs=x)
            return mean + scale * self.fixed

        def compute_output_shape(self, shape):
            return (*shape[:-1], len(self.noise))

        def get_config(self):
            return dict(super().get_config(), noise=self.noise, strength=self.strength)
"""


def latent(t: KerasMxnet, node: Node) -> None:
    name, noise = t.custom_class("Latent", _LATENT), f"{node.constants['noise'].data}.tolist()"
    t.emit(f"{node.symbol} = {call(name, noise, strength=node['strength'], name=node.symbol)}")
