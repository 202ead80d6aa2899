"""The normalization layers."""

from __future__ import annotations

from typing import Any

from layerproof_kit import Builder, Node, Unsupported, Weight, call
from layers.base import KerasBase, Sublayer, around, custom, layer, moved, plain, row

_AFFINE = {"gamma": "gamma", "beta": "beta"}
_STATISTICS = {"running_mean": "moving_mean", "running_var": "moving_variance"}
_BY_GROUP = "axis={axis}, {epsilon:epsilon}, {center:center?}, {scale:scale?}"
_FROZEN = """
    class FrozenBatchNormalization(keras.layers.BatchNormalization):
        def call(self, x, training=None):
            return super().call(x, training=False)
"""


def batch_norm(t: KerasBase, node: Node) -> None:
    if not node["track"]:
        raise Unsupported("Keras's BatchNormalization always keeps running statistics")
    if node["cumulative"]:
        raise Unsupported("Keras's BatchNormalization has no cumulative average")
    options = {"axis": node["axis"], **node.argument("decay", "momentum"), **_options(node)}
    name = "keras.layers.BatchNormalization"
    if node["frozen"] and not any(tensor.needs_grad for tensor in node.weights.values()):
        options["trainable"] = False
    elif node["frozen"]:
        name = t.define_class("FrozenBatchNormalization", _FROZEN)  # `trainable=False` would hold gamma and beta too
    if node["mask"] and not node["frozen"]:
        _masked_batch_norm(t, node, options)
    else:
        code = call(name, **options, name=node.symbol)
        around(t, node, code, node.fixed_shape, "x", "y", **_AFFINE, **_STATISTICS)


def _masked_batch_norm(t: KerasBase, node: Node, options: dict[str, Any]) -> None:
    """Move the channels to the last axis, since a Keras mask covers all the others."""
    t.release.require("layers.BatchNormalization.call", "mask")
    axis = node["axis"]
    options["axis"] = -1
    if not t.release.version_3:
        options["fused"] = False  # the fused kernel warns that it ignores a mask
    mask = t.operand(node, "mask")
    body = [f"y = self.layer({moved(t, 'x', node.rank, axis, -1)}, mask={mask})"]
    shape = [*[None] * (node.rank - 1), node.input_shape[axis]]
    inner = Sublayer(layer(t, node, "BatchNormalization", **options), t.symbolic(shape))
    custom(t, node, [*body, f"return {moved(t, 'y', node.rank, -1, axis)}"], inner, **_AFFINE, **_STATISTICS)


def layer_norm(t: KerasBase, node: Node) -> None:
    plain(t, node, "LayerNormalization", axis=_axes(node), **_options(node))
    t.bind(node, **_AFFINE)


def rms_norm(t: KerasBase, node: Node) -> None:
    if node["center"]:
        raise Unsupported("Keras's RMS normalization has no bias")
    options = {"axis": _axes(node), **node.argument("epsilon", "epsilon")}
    if node["via"] == "layer_norm":
        if not t.release.version_3:
            raise Unsupported("Keras 2's LayerNormalization has no `rms_scaling`")
        if not node["scale"]:
            raise Unsupported("with `rms_scaling`, LayerNormalization always has a scale")
        plain(t, node, "LayerNormalization", **options, rms_scaling=True)
        t.bind(node, gamma="gamma")
    elif node["scale"]:
        plain(t, node, "RMSNormalization", **options)
        # The layer sorts its axes as they are written, so [1, -1] turns the scale's shape round.
        theirs = [node.input_shape[axis] for axis in sorted(node["axes"])]
        t.bind(node, gamma=Weight("scale").reshaped(node.weights["gamma"].shape, theirs))
    else:
        t.release.require("ops.rms_normalization")
        custom(t, node, [f"return {call('keras.ops.rms_normalization', 'x', **options)}"])


def local_response_norm(t: KerasBase, node: Node) -> None:
    """Call TensorFlow's operation, which takes images with their channels last."""
    if t.release.backend != "tensorflow":
        raise Unsupported("Keras has no local response normalization; only TensorFlow has")
    if t.instance.dtype in ("float64", "bfloat16") or t.instance.compute == "bfloat16":
        raise Unsupported("TensorFlow's local response normalization has kernels for float32 and float16 only")
    if t.instance.has("second_derivative"):
        raise Unsupported("TensorFlow has no second derivative of its local response normalization")
    for step in t.instance.steps:
        if step.op == "derivative" and [transform.kind for transform in step.transforms] != ["vjp"]:
            raise Unsupported("TensorFlow differentiates its local response normalization once, and in reverse only")
    options = {
        "depth_radius": node["size"] // 2,
        **node.argument("offset", "bias"),
        **node.argument("alpha", "alpha", node["alpha"] / node["size"]),
        **node.argument("beta", "beta"),
    }
    images = "x" if node.rank == 4 else "tf.reshape(x, [-1, 1, 1, x.shape[-1]])"
    y = "y" if node.rank == 4 else "tf.reshape(y, tf.shape(x))"
    body = [f"x = {moved(t, 'x', node.rank, 1, -1)}"] if node["axis"] == 1 else []
    body += [f"y = {call('tf.nn.local_response_normalization', images, **options)}"]
    custom(t, node, [*body, f"return {moved(t, y, node.rank, -1, node['axis'])}"])


def _options(node: Node) -> dict[str, Any]:
    return {**node.argument("epsilon", "epsilon"), **{key: False for key in ("center", "scale") if not node[key]}}


def _axes(node: Node) -> int | list[int]:
    axes: list[int] = node["axes"]
    return axes[0] if len(axes) == 1 else axes


BUILDERS: dict[str, Builder] = {
    "batch_norm": batch_norm,
    "group_norm": row("GroupNormalization", "groups={groups}, " + _BY_GROUP, **_AFFINE),
    "instance_norm": row("GroupNormalization", "groups=-1, " + _BY_GROUP, **_AFFINE),
    "layer_norm": layer_norm,
    "rms_norm": rms_norm,
    "local_response_norm": local_response_norm,
}
