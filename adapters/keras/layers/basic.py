"""Dense layers, activations and dropout."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from layerproof_kit import Node, call
from layers.wrapping import custom, plain

if TYPE_CHECKING:
    from steps import Keras


def dense(t: Keras, node: Node) -> None:
    plain(t, node, "Dense", units=node["units"], use_bias=node["bias"])
    t.bind(node, kernel="kernel", bias="bias")


def relu(t: Keras, node: Node) -> None:
    plain(t, node, "ReLU")


def flatten(t: Keras, node: Node) -> None:
    plain(t, node, "Flatten")


def activation(t: Keras, node: Node) -> None:
    old_name = node.kind == "silu" and not t.release.version_3
    plain(t, node, "Activation", activation="swish" if old_name else node.kind)


def gelu(t: Keras, node: Node) -> None:
    t.release.require("activations.gelu")
    options = node.argument("form", "approximate", node["form"] == "tanh")
    if options.get("approximate"):
        custom(t, node, [f"return {call('keras.activations.gelu', 'x', **options)}"])
    else:
        activation(t, node)


def softmax(t: Keras, node: Node) -> None:
    plain(t, node, "Softmax", axis=node["axis"])


def log_softmax(t: Keras, node: Node) -> None:
    if node["axis"] == -1 and t.release.version_3:
        activation(t, node)
    else:
        owner = "keras.activations" if t.release.version_3 else "tf.nn"
        custom(t, node, [f"return {owner}.log_softmax(x, axis={node['axis']})"])


def dropout(t: Keras, node: Node) -> None:
    t.once("keras.utils.set_random_seed(0)" if t.release.has("utils.set_random_seed") else "tf.random.set_seed(0)")
    plain(t, node, "Dropout", rate=node["rate"])


BUILDERS: dict[str, Any] = {
    **{build.__name__: build for build in (dense, relu, flatten, gelu, softmax, log_softmax, dropout)},
    **dict.fromkeys(("silu", "sigmoid", "tanh"), activation),
}
