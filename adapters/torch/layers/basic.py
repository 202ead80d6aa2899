"""Containers, dense layers, activations and losses."""

from __future__ import annotations

from typing import Any

from layerproof_kit import Builder, Node, Translator, Unsupported, Weight, call, template
from layers.base import custom


def cross_entropy(t: Translator, node: Node) -> None:
    axis = node["axis"] % node.rank
    moved = "" if axis == 1 else f".movedim({axis}, 1)"
    target = node.operand("target")
    arguments = [f"x{moved}", target if node["target"] == "classes" else f"{target}{moved}"]
    if node["weighted"]:
        arguments.append(node.operand("class_weights"))
    options: dict[str, Any] = {"label_smoothing": node["smoothing"]} if node["smoothing"] else {}
    if node["ignore"] is not None:
        options["ignore_index"] = node["ignore"]
    _loss(t, node, "cross_entropy", arguments, options)


def binary_cross_entropy(t: Translator, node: Node) -> None:
    if node["smoothing"]:
        raise Unsupported("PyTorch's binary cross-entropy has no label smoothing")
    arguments = ["x", node.operand("target")]
    if node["positive_weight"] != 1:
        if not node["logits"]:
            raise Unsupported("PyTorch weights the positive class only in the loss on logits")
        arguments.append(f"pos_weight=x.new_full([1], {node['positive_weight']})")
    _loss(t, node, f"binary_cross_entropy{'_with_logits' if node['logits'] else ''}", arguments, {})


def _loss(t: Translator, node: Node, name: str, arguments: list[str], options: dict[str, Any]) -> None:
    loss = call(f"torch.nn.functional.{name}", *arguments, **options, reduction=node["reduction"])
    custom(t, node, [f"return {loss}{'' if node['reduction'] == 'none' else '.reshape(1)'}"])


def module(t: Translator, node: Node) -> None:
    body = ["y = x", *(f"y = self.{child.symbol}(y)" for child in node.children)]
    members = {child.symbol: child.symbol for child in node.children}
    custom(t, node, [*body, "return x + y" if node.kind == "residual" else "return y"], members)


BUILDERS: dict[str, Builder] = {
    "dense": template(
        "torch.nn.Linear({features}, {units}, bias={bias})", kernel=Weight("weight").transposed(), bias="bias"
    ),
    "flatten": template("torch.nn.Flatten()"),
    "relu": template("torch.nn.ReLU()"),
    "sigmoid": template("torch.nn.Sigmoid()"),
    "silu": template("torch.nn.SiLU()"),
    "tanh": template("torch.nn.Tanh()"),
    "gelu": template("torch.nn.GELU({form:approximate?})"),
    "softmax": template("torch.nn.Softmax({axis})"),
    "log_softmax": template("torch.nn.LogSoftmax({axis})"),
    "dropout": template("torch.nn.Dropout({rate})", setup="torch.manual_seed(0)"),
    "cross_entropy": cross_entropy,
    "binary_cross_entropy": binary_cross_entropy,
    "sequential": template("torch.nn.Sequential({children})"),
    "module": module,
    "residual": module,
}
