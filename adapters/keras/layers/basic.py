"""Containers, dense layers, activations and stochastic layers."""

from __future__ import annotations

from layerproof_kit import Builder, Node, call
from layers.base import KerasBase, custom, plain, row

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


def sequential(t: KerasBase, node: Node) -> None:
    layers = ", ".join([t.symbolic_inputs(node), *(child.symbol for child in node.children)])
    t.emit(f"{node.symbol} = keras.Sequential([{layers}], name={node.symbol!r})")
    t.built[node] = node.symbol


def module(t: KerasBase, node: Node) -> None:
    name = t.define_class("Module", _MODULE)
    if node.kind == "residual":
        name = t.define_class("Residual", _RESIDUAL)
    held = list(dict.fromkeys(node.children))
    layers = ", ".join(child.symbol for child in held)
    order = [held.index(child) for child in node.children]
    t.emit(f"{node.symbol} = {call(name, f'[{layers}]', order=order, name=node.symbol)}")


def silu(t: KerasBase, node: Node) -> None:
    plain(t, node, "Activation", activation="silu" if t.release.version_3 else "swish")


def gelu(t: KerasBase, node: Node) -> None:
    t.release.require("activations.gelu")
    options = node.argument("form", "approximate", node["form"] == "tanh")
    if options.get("approximate"):
        custom(t, node, [f"return {call('keras.activations.gelu', 'x', **options)}"])
    else:
        plain(t, node, "Activation", activation="gelu")


def log_softmax(t: KerasBase, node: Node) -> None:
    if node["axis"] == -1 and t.release.version_3:
        plain(t, node, "Activation", activation="log_softmax")
    else:
        owner = "keras.activations" if t.release.version_3 else "tf.nn"
        custom(t, node, [f"return {owner}.log_softmax(x, axis={node['axis']})"])


def dropout(t: KerasBase, node: Node) -> None:
    t.once("keras.utils.set_random_seed(0)" if t.release.has("utils.set_random_seed") else "tf.random.set_seed(0)")
    plain(t, node, "Dropout", rate=node["rate"])


def latent(t: KerasBase, node: Node) -> None:
    size = node.output_shape[-1]
    total = "keras.ops.sum" if t.release.version_3 else "tf.reduce_sum"
    body = [
        f"mean, log_scale = x[..., :{size}], x[..., {size}:]",
        f"scale = {t.ops}.exp(log_scale)",
        f"self.add_loss({node['strength']} * {total}((mean * mean + scale * scale - 1) / 2 - log_scale))",
        f"return mean + scale * {t.operand(node, 'noise')}",
    ]
    custom(t, node, body)


BUILDERS: dict[str, Builder] = {
    "sequential": sequential,
    "module": module,
    "residual": module,
    "dense": row("Dense", "units={units}, use_bias={bias}", kernel="kernel", bias="bias"),
    "flatten": row("Flatten"),
    "relu": row("ReLU"),
    "sigmoid": row("Activation", "activation='sigmoid'"),
    "silu": silu,
    "tanh": row("Activation", "activation='tanh'"),
    "gelu": gelu,
    "softmax": row("Softmax", "axis={axis}"),
    "log_softmax": log_softmax,
    "dropout": dropout,
    "latent": latent,
}
