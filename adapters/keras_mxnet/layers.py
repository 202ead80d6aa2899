"""How Keras-MXNet spells each layer and container."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from layerproof_kit import Node, Unsupported, call

if TYPE_CHECKING:
    from steps import KerasMxnet


def batch_norm(t: KerasMxnet, node: Node) -> None:
    if not node["track"]:
        raise Unsupported("Keras's BatchNormalization always keeps running statistics")
    options = {"axis": node["axis"], "momentum": node["decay"], "epsilon": node["epsilon"]}
    options.update({key: False for key in ("center", "scale") if not node[key]})
    layer = "keras.layers.BatchNormalization"
    if node["frozen"] and not any(tensor.needs_grad for tensor in node.weights.values()):
        options["trainable"] = False
    elif node["frozen"]:
        # `trainable=False` would freeze gamma and beta as well, and this backend ignores `training=False`.
        layer = t.custom_class(
            "FrozenBatchNormalization",
            """
            class FrozenBatchNormalization(keras.layers.BatchNormalization):
                def call(self, x):
                    weights = self.gamma, self.beta, self.moving_mean, self.moving_variance
                    return K.mxnet_batchnorm(x, *weights, axis=self.axis, epsilon=self.epsilon, use_global_stats=True)
            """,
        )
    _emit(t, node, layer, **options)
    t.bind(node, gamma="gamma", beta="beta", running_mean="moving_mean", running_var="moving_variance")


def dense(t: KerasMxnet, node: Node) -> None:
    if t.instance.dtype == "float16":
        raise Unsupported("MXNet has no float16 matrix product on the CPU")
    _emit(t, node, "keras.layers.Dense", units=node["units"], use_bias=node["bias"])
    t.bind(node, kernel="kernel", bias="bias")


def relu(t: KerasMxnet, node: Node) -> None:
    _emit(t, node, "keras.layers.Activation", activation="relu")


def flatten(t: KerasMxnet, node: Node) -> None:
    _emit(t, node, "keras.layers.Flatten")


def sequential(t: KerasMxnet, node: Node) -> None:
    start = call("keras.layers.InputLayer", input_shape=node.fixed_shape[1:], name=f"{node.symbol}_input")
    _emit(t, node, "keras.models.Sequential", f"[{', '.join([start, *(child.symbol for child in node.children)])}]")


def module(t: KerasMxnet, node: Node) -> None:
    """A custom layer of Keras 2.2 does not track its children's weights, so a module is a nested functional model."""
    t.emit(f"start = end = {call('keras.Input', shape=node.fixed_shape[1:], name=f'{node.symbol}_input')}")
    t.emit(*(f"end = {child.symbol}(end)" for child in node.children))
    _emit(t, node, "keras.models.Model", "start", "end")


def _emit(t: KerasMxnet, node: Node, layer: str, *arguments: str, **options: Any) -> None:
    """Layers are named, so that they can be found in a loaded model."""
    t.emit(f"{node.symbol} = {call(layer, *arguments, **options, name=node.symbol)}")


BUILDERS = {build.__name__: build for build in (batch_norm, dense, relu, flatten, sequential, module)}
