"""Containers."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from layerproof_kit import Node, call

if TYPE_CHECKING:
    from steps import Keras

# `call` does not take `training`: Keras hands the mode down by itself, and that is under test.
_MODULE = """
    class Module(keras.layers.Layer):
        def __init__(self, layers, order, **options):
            super().__init__(**options)
            self.layers, self.order = layers, tuple(order)

        def call(self, x):
            for position in self.order:
                x = self.layers[position](x)
            return x

        def get_config(self):
            layers = [keras.layers.serialize(layer) for layer in self.layers]
            return {**super().get_config(), "layers": layers, "order": list(self.order)}

        @classmethod
        def from_config(cls, config):
            return cls(**{**config, "layers": [keras.layers.deserialize(item) for item in config["layers"]]})
"""
_RESIDUAL = """
    class Residual(Module):
        def call(self, x):
            return x + Module.call(self, x)
"""


def sequential(t: Keras, node: Node) -> None:
    layers = ", ".join([t.input_of(node), *(child.symbol for child in node.children)])
    t.emit(f"{node.symbol} = keras.Sequential([{layers}], name={node.symbol!r})")
    t.built[node] = node.symbol


def module(t: Keras, node: Node) -> None:
    name = t.custom_class("Module", _MODULE)
    if node.kind == "residual":
        name = t.custom_class("Residual", _RESIDUAL)
    held = list(dict.fromkeys(node.children))
    layers, order = ", ".join(child.symbol for child in held), [held.index(child) for child in node.children]
    t.emit(f"{node.symbol} = {call(name, f'[{layers}]', order=order, name=node.symbol)}")


BUILDERS: dict[str, Any] = {"sequential": sequential, "module": module, "residual": module}
