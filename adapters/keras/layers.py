"""How Keras spells each layer and container."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from layerproof_kit import Node, Unsupported, call

if TYPE_CHECKING:
    from steps import Keras


def batch_norm(t: Keras, node: Node) -> None:
    if not node["track"]:
        raise Unsupported("Keras's BatchNormalization always keeps running statistics")
    options = {"axis": node["axis"], "momentum": node["decay"], "epsilon": node["epsilon"]}
    options.update({key: False for key in ("center", "scale") if not node[key]})
    layer = "keras.layers.BatchNormalization"
    if node["frozen"] and not any(tensor.needs_grad for tensor in node.weights.values()):
        options["trainable"] = False
    elif node["frozen"]:
        # `trainable=False` would freeze gamma and beta as well.
        layer = t.custom_class(
            "FrozenBatchNormalization",
            """
            class FrozenBatchNormalization(keras.layers.BatchNormalization):
                def call(self, x, training=None):
                    return super().call(x, training=False)
            """,
        )
    _emit(t, node, layer, **options)
    t.bind(node, gamma="gamma", beta="beta", running_mean="moving_mean", running_var="moving_variance")


def dense(t: Keras, node: Node) -> None:
    _emit(t, node, "keras.layers.Dense", units=node["units"], use_bias=node["bias"])
    t.bind(node, kernel="kernel", bias="bias")


def relu(t: Keras, node: Node) -> None:
    _emit(t, node, "keras.layers.ReLU")


def flatten(t: Keras, node: Node) -> None:
    _emit(t, node, "keras.layers.Flatten")


def sequential(t: Keras, node: Node) -> None:
    _emit(t, node, "keras.Sequential", f"[{', '.join([t.input_of(node), *(child.symbol for child in node.children)])}]")


def module(t: Keras, node: Node) -> None:
    """`call` does not take `training`: Keras hands the mode down by itself, and that is under test."""
    name = t.custom_class(
        "Module",
        """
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
        """,
    )
    held = list(dict.fromkeys(node.children))
    _emit(t, node, name, f"[{', '.join(child.symbol for child in held)}]", order=[held.index(c) for c in node.children])


def _emit(t: Keras, node: Node, layer: str, *arguments: str, **options: Any) -> None:
    """Layers are named, since Keras's own numbering would make messages depend on what ran before."""
    t.emit(f"{node.symbol} = {call(layer, *arguments, **options, name=node.symbol)}")


BUILDERS = {build.__name__: build for build in (batch_norm, dense, relu, flatten, sequential, module)}
