"""Keras's loss classes, each applied by a custom layer."""

from __future__ import annotations

from typing import Any

from layerproof_kit import Builder, Node, Unsupported, call
from layers.base import KerasBase, custom, moved

_REDUCTIONS = {"mean": "sum_over_batch_size", "sum": "sum", "none": "none"}


def cross_entropy(t: KerasBase, node: Node) -> None:
    sparse = node["target"] == "classes"
    name = "SparseCategoricalCrossentropy" if sparse else "CategoricalCrossentropy"
    options: dict[str, Any] = {"from_logits": True}
    if node["ignore"] is not None:
        options["ignore_class"] = node["ignore"]
    x = "x"
    target = t.operand(node, "target")
    # On TensorFlow, the sparse loss refuses any axis but the last.
    if t.release.has(f"losses.{name}", "axis") and not (sparse and t.release.backend == "tensorflow"):
        options["axis"] = node["axis"]
    else:
        x = moved(t, x, node.rank, node["axis"], -1)
        target = target if sparse else moved(t, target, node.rank, node["axis"], -1)
    arguments = [target, x]
    if node["weighted"]:
        if not sparse or node["smoothing"]:
            raise Unsupported("Keras weights a whole sample, and not each class's term in it")
        # This is how `fit` passes `class_weight` to a loss. An ignored number may lie outside the table.
        take, clip = ("take", "clip") if t.release.version_3 else ("gather", "clip_by_value")
        classes = f"{t.ops}.{clip}({target}, 0, {node.input_shape[node['axis']] - 1})"
        arguments += [f"{t.ops}.{take}({t.operand(node, 'class_weights')}, {classes})"]
    _loss(t, node, name, arguments, options)


def binary_cross_entropy(t: KerasBase, node: Node) -> None:
    if node["positive_weight"] != 1:
        raise Unsupported("Keras's binary cross-entropy has no weight for the positive class")
    # Keras averages over the last axis before it reduces, so a new axis keeps the elements apart.
    apart = "" if node["reduction"] == "mean" else "[..., None]"
    arguments = [t.operand(node, "target") + apart, f"x{apart}"]
    _loss(t, node, "BinaryCrossentropy", arguments, {"from_logits": node["logits"]})


def _loss(t: KerasBase, node: Node, name: str, arguments: list[str], options: dict[str, Any]) -> None:
    if node["smoothing"]:
        options["label_smoothing"] = node["smoothing"]
    if t.release.version_3 and t.instance.dtype in ("float16", "bfloat16"):
        options["dtype"] = t.instance.dtype  # or it would compute in floatx
    for option in options:
        t.release.require(f"losses.{name}", option)
    loss = call(f"keras.losses.{name}", **options, reduction=_REDUCTIONS[node["reduction"]])
    result = "y" if node["reduction"] == "none" else f"{t.ops}.reshape(y, [1])"
    custom(t, node, [f"loss = {loss}", f"y = {call('loss', *arguments)}", f"return {result}"])


BUILDERS: dict[str, Builder] = {
    "cross_entropy": cross_entropy,
    "binary_cross_entropy": binary_cross_entropy,
}
