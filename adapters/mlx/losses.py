"""MLX's code for each loss."""

from __future__ import annotations

from modules import MlxModel

from layerproof_kit import Builder, Node, Unsupported, call, fill, refusing, unsupported

_NO_OPTION = "MLX's loss has no such option"


def _row(function: str, arguments: str = "") -> Builder:
    """Return a builder for a loss of the input and the target. Further arguments are filled in as by `template`."""

    def build(t: MlxModel, node: Node) -> None:
        name = t.existing(f"nn.losses.{function}")
        loss = fill(call(name, "x", "target", arguments, reduction=node["reduction"]), node)
        t.function(node, loss if node["reduction"] == "none" else f"{loss}.reshape(1)")

    return build


def cross_entropy(t: MlxModel, node: Node) -> None:
    node.covered("target")  # it shows in the operand's dtype
    if node["weighted"] and (node["smoothing"] or node["target"] != "classes"):
        raise Unsupported("MLX weights each sample's loss, which can stand for class weights only with a hard target")
    weights = "weights=class_weights[target]" if node["weighted"] else ""
    _row("cross_entropy", f"{weights}, axis={{axis}}, {{smoothing:label_smoothing?}}")(t, node)


def fast_cross_entropy(t: MlxModel, node: Node) -> None:
    if node["axis"] % node.rank != node.rank - 1 or {"ignore", "smoothing", "target", "weighted"} & {*node.unusual}:
        raise Unsupported("it takes classes on the last axis, and has no options")
    reduced = "" if node["reduction"] == "none" else f".{node['reduction']}().reshape(1)"
    # Its documented result is float32, whatever the logits' dtype.
    t.function(node, f"{t.existing('mx.fast.cross_entropy')}(x, target){reduced}.astype(x.dtype)")


def binary_cross_entropy(t: MlxModel, node: Node) -> None:
    if not (node["logits"] or t.takes(t.nn.losses.binary_cross_entropy, "with_logits")):
        raise Unsupported("in this release, MLX's binary cross-entropy takes only logits")
    _row("binary_cross_entropy", "{logits:with_logits?}")(t, node)


def kl_divergence(t: MlxModel, node: Node) -> None:
    if not (node["log_input"] and node["log_target"]):
        raise Unsupported("MLX's KL divergence takes the logarithms of both sides")
    _row("kl_div_loss")(t, node)


BUILDERS: dict[str, Builder] = {
    "binary_cross_entropy": refusing(
        binary_cross_entropy,
        smoothing="MLX's binary cross-entropy has no label smoothing",
        positive_weight="MLX's binary cross-entropy has no weight for the positive class",
    ),
    "cosine_similarity": _row("cosine_similarity_loss", "axis={axis}"),
    "cross_entropy": refusing(cross_entropy, ignore="MLX's cross-entropy has no ignored index"),
    "hinge_loss": refusing(_row("hinge_loss"), squared=_NO_OPTION),
    "huber_loss": _row("huber_loss", "{delta:delta}"),
    "kl_divergence": kl_divergence,
    **{kind: _row(kind) for kind in ("l1_loss", "log_cosh_loss", "mse_loss")},
    "nll_loss": refusing(
        _row("nll_loss", "axis={axis}"), **dict.fromkeys(("ignore", "smoothing", "target", "weighted"), _NO_OPTION)
    ),
    "smooth_l1_loss": _row("smooth_l1_loss", "{beta:beta}"),
    **dict.fromkeys(
        ("focal_loss", "linear_cross_entropy", "poisson_loss", "soft_margin_loss"), unsupported("MLX has no such loss")
    ),
}
