"""Normalization layers."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Sequence

from layerproof_kit import Node, Unsupported
from layers.spelling import add, apply, channels_first, define, moved, real

if TYPE_CHECKING:
    from steps import OnnxRuntime

_NEUTRAL = {"gamma": "np.ones", "beta": "np.zeros", "running_mean": "np.zeros", "running_var": "np.ones"}


def batch_norm(t: OnnxRuntime, node: Node) -> None:
    if node["cumulative"]:
        raise Unsupported("ONNX's BatchNormalization has no cumulative average")
    if node["mask"]:
        raise Unsupported("ONNX's BatchNormalization takes no mask")
    names = _required(t, node, [node["axis"]], *_NEUTRAL)
    options = {**real(node, "epsilon", "epsilon"), **real(node, "decay", "momentum")}
    # Before opset 14, it is the number of outputs that selects training.
    mode = {"outputs": 3, "training_mode": 1} if t.opset >= 14 else {"outputs": 5}
    training = [f"x, mean, variance, *_ = {add('BatchNormalization', 'x', *names, **options, **mode)}"]
    if node["track"]:
        training += [f"graph.moved.update({{{names[2]}: mean, {names[3]}: variance}})"]
    inference = [apply("BatchNormalization", *names, **options)]
    if node["frozen"] or not node["track"]:
        lines = inference if node["frozen"] else training
    else:
        lines = ["if training:", *(f"    {line}" for line in training), "else:", f"    {inference[0]}"]
    define(t, node, *channels_first(node, *lines))


def instance_norm(t: OnnxRuntime, node: Node) -> None:
    names = _required(t, node, [node["axis"]], "gamma", "beta")
    define(t, node, *channels_first(node, apply("InstanceNormalization", *names, **real(node, "epsilon", "epsilon"))))


def group_norm(t: OnnxRuntime, node: Node) -> None:
    # The operator of opset 18 had one weight for each group, and was withdrawn.
    t.require_opset(21, "GroupNormalization with weights for each channel")
    names = _required(t, node, [node["axis"]], "gamma", "beta")
    line = apply("GroupNormalization", *names, num_groups=node["groups"], **_statistics(t, node))
    define(t, node, *channels_first(node, line))


def layer_norm(t: OnnxRuntime, node: Node) -> None:
    """The standard has it from opset 17, and the runtime accepts it in earlier ones."""
    _over_last_axes(t, node, "LayerNormalization")


def rms_norm(t: OnnxRuntime, node: Node) -> None:
    t.require_opset(23, "RMSNormalization")
    if node["via"] == "layer_norm":
        raise Unsupported("ONNX's LayerNormalization has no switch for RMS scaling")
    if node["center"]:
        raise Unsupported("ONNX's RMSNormalization has no bias")
    _over_last_axes(t, node, "RMSNormalization")


def _over_last_axes(t: OnnxRuntime, node: Node, operator: str) -> None:
    axes = node["axes"]
    names = _required(t, node, axes, "gamma", *["beta"] * node["center"])
    first = node.rank - len(axes)
    line = apply(operator, *names, axis=first if axes[0] >= 0 else -len(axes), **_statistics(t, node))
    define(t, node, *moved(node, axes, first, line))


def local_response_norm(t: OnnxRuntime, node: Node) -> None:
    options = {**real(node, "alpha", "alpha"), **real(node, "beta", "beta"), **real(node, "offset", "bias")}
    define(t, node, *channels_first(node, apply("LRN", size=node["size"], **options)))


def _required(t: OnnxRuntime, node: Node, axes: Sequence[int], *weights: str) -> list[str]:
    """These inputs are not optional, so constants stand in for what is switched off."""
    node.covered("center", "scale")
    shape = tuple(node.input_shape[axis] for axis in axes)
    return [
        t.weight(node, name) if name in node.weights else t.constant(node, name, f"{_NEUTRAL[name]}({shape})")
        for name in weights
    ]


def _statistics(t: OnnxRuntime, node: Node) -> dict[str, Any]:
    """Unless `stash_type` names float64, the standard takes the statistics in float32."""
    return {**real(node, "epsilon", "epsilon"), **({"stash_type": 11} if t.instance.dtype == "float64" else {})}


_NAMED = (batch_norm, instance_norm, group_norm, layer_norm, rms_norm, local_response_norm)
BUILDERS: dict[str, Any] = {build.__name__: build for build in _NAMED}
