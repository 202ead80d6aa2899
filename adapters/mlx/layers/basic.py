"""Containers, dense layers, activations and losses."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Callable

from layerproof_kit import Node, Unsupported, Weight, call
from layers.wrapping import custom, function

if TYPE_CHECKING:
    from steps import Mlx

_PLAIN = {"relu": "ReLU", "silu": "SiLU", "sigmoid": "Sigmoid", "tanh": "Tanh"}


def dense(t: Mlx, node: Node) -> None:
    t.emit(f"{node.symbol} = nn.Linear({node.input_shape[-1]}, {node['units']}, bias={node['bias']})")
    t.bind(node, kernel=Weight("weight").transposed(), bias="bias")


def activation(t: Mlx, node: Node) -> None:
    t.emit(f"{node.symbol} = {t.layer(_PLAIN[node.kind])}()")


def gelu(t: Mlx, node: Node) -> None:
    # Later releases also call it "tanh".
    form = node.argument("form", "approx", "precise" if node["form"] == "tanh" else "none")
    t.emit(f"{node.symbol} = {call('nn.GELU', **form)}")


def softmax(t: Mlx, node: Node) -> None:
    if node["axis"] == -1:
        t.emit(f"{node.symbol} = {t.layer('Softmax' if node.kind == 'softmax' else 'LogSoftmax')}()")
    else:
        function(t, node, call(f"nn.{node.kind}", "x", axis=node["axis"]))


def flatten(t: Mlx, node: Node) -> None:
    function(t, node, "mx.flatten(x, 1)")


def dropout(t: Mlx, node: Node) -> None:
    t.once("mx.random.seed(0)")
    t.emit(f"{node.symbol} = nn.Dropout({node['rate']})")


def cross_entropy(t: Mlx, node: Node) -> None:
    if node["ignore"] is not None:
        raise Unsupported("MLX's cross-entropy has no ignored index")
    target = "target.astype(mx.int32)" if node["target"] == "classes" else "target"
    if node["weighted"] and (node["smoothing"] or node["target"] != "classes"):
        raise Unsupported("MLX weights each sample's loss, which can stand for class weights only with a hard target")
    options = {"axis": node["axis"], **({"label_smoothing": node["smoothing"]} if node["smoothing"] else {})}
    _loss(t, node, [target, *[f"weights=class_weights[{target}]"] * node["weighted"]], options)


def binary_cross_entropy(t: Mlx, node: Node) -> None:
    if node["smoothing"] or node["positive_weight"] != 1:
        raise Unsupported("MLX's binary cross-entropy has neither label smoothing nor a weight for the positive class")
    if not (node["logits"] or t.takes(t.nn.losses.binary_cross_entropy, "with_logits")):
        raise Unsupported("in this release, MLX's binary cross-entropy takes only logits")
    _loss(t, node, ["target"], {} if node["logits"] else {"with_logits": False})


def _loss(t: Mlx, node: Node, arguments: list[str], options: dict[str, Any]) -> None:
    loss = call(f"nn.losses.{node.kind}", "x", *arguments, **options, reduction=node["reduction"])
    function(t, node, loss if node["reduction"] == "none" else f"{loss}.reshape(1)")


def sequential(t: Mlx, node: Node) -> None:
    t.emit(f"{node.symbol} = {call('nn.Sequential', *(child.symbol for child in node.children))}")


def module(t: Mlx, node: Node) -> None:
    body = ["y = x", *(f"y = self.{child.symbol}(y)" for child in node.children)]
    members = {child.symbol: child.symbol for child in node.children}
    custom(t, node, [*body, "return x + y" if node.kind == "residual" else "return y"], members)


_NAMED = (dense, gelu, softmax, flatten, dropout, cross_entropy, binary_cross_entropy, sequential, module)
BUILDERS: dict[str, Callable[[Any, Node], None]] = {
    **{build.__name__: build for build in _NAMED},
    **dict.fromkeys(_PLAIN, activation),
    "log_softmax": softmax,
    "residual": module,
}
