"""Containers, dense layers, activations and losses."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Callable

from layerproof_kit import Node, Unsupported, Weight, call
from layers.wrapping import custom

if TYPE_CHECKING:
    from steps import Torch


def dense(t: Torch, node: Node) -> None:
    t.emit(f"{node.symbol} = torch.nn.Linear({node.input_shape[-1]}, {node['units']}, bias={node['bias']})")
    t.bind(node, kernel=Weight("weight").transposed(), bias="bias")


def _plain(layer: str) -> Callable[[Torch, Node], None]:
    return lambda t, node: t.emit(f"{node.symbol} = torch.nn.{layer}()")


def gelu(t: Torch, node: Node) -> None:
    form = node.argument("form", "approximate") if node["form"] == "tanh" or node.is_measured("form") else {}
    t.emit(f"{node.symbol} = {call('torch.nn.GELU', **form)}")


def softmax(t: Torch, node: Node) -> None:
    t.emit(f"{node.symbol} = torch.nn.Softmax({node['axis']})")


def log_softmax(t: Torch, node: Node) -> None:
    t.emit(f"{node.symbol} = torch.nn.LogSoftmax({node['axis']})")


def dropout(t: Torch, node: Node) -> None:
    t.once("torch.manual_seed(0)")
    t.emit(f"{node.symbol} = torch.nn.Dropout({node['rate']})")


def cross_entropy(t: Torch, node: Node) -> None:
    axis = node["axis"] % node.rank
    moved = "" if axis == 1 else f".movedim({axis}, 1)"
    arguments = [f"x{moved}", "self.target.long()" if node["target"] == "classes" else f"self.target{moved}"]
    arguments += ["self.class_weights"] if node["weighted"] else []
    options: dict[str, Any] = {"label_smoothing": node["smoothing"]} if node["smoothing"] else {}
    if node["ignore"] is not None:
        options["ignore_index"] = node["ignore"]
    _loss(t, node, "cross_entropy", arguments, options)


def binary_cross_entropy(t: Torch, node: Node) -> None:
    if node["smoothing"]:
        raise Unsupported("PyTorch's binary cross-entropy has no label smoothing")
    arguments = ["x", "self.target"]
    if node["positive_weight"] != 1:
        if not node["logits"]:
            raise Unsupported("PyTorch weights the positive class only in the loss on logits")
        arguments += [f"pos_weight=x.new_full([1], {node['positive_weight']})"]
    _loss(t, node, f"binary_cross_entropy{'_with_logits' if node['logits'] else ''}", arguments, {})


def _loss(t: Torch, node: Node, name: str, arguments: list[str], options: dict[str, Any]) -> None:
    loss = call(f"torch.nn.functional.{name}", *arguments, **options, reduction=node["reduction"])
    custom(t, node, [f"return {loss}{'' if node['reduction'] == 'none' else '.reshape(1)'}"], {})


def sequential(t: Torch, node: Node) -> None:
    t.emit(f"{node.symbol} = {call('torch.nn.Sequential', *(child.symbol for child in node.children))}")


def module(t: Torch, node: Node) -> None:
    body = ["y = x", *(f"y = self.{child.symbol}(y)" for child in node.children)]
    members = {child.symbol: child.symbol for child in node.children}
    custom(t, node, [*body, "return x + y" if node.kind == "residual" else "return y"], members)


_NAMED = (dense, gelu, softmax, log_softmax, dropout, cross_entropy, binary_cross_entropy, sequential, module)
BUILDERS: dict[str, Callable[[Torch, Node], None]] = {
    **{build.__name__: build for build in _NAMED},
    **{name.lower(): _plain(name) for name in ("ReLU", "SiLU", "Sigmoid", "Tanh", "Flatten")},
    "residual": module,
}
