"""Optax's code for each loss."""

from __future__ import annotations

from modules import FlaxModel

from layerproof_kit import Builder, Node, Unsupported, call, fill, refusing, unsupported


def cross_entropy(t: FlaxModel, node: Node) -> None:
    if node["weighted"]:
        raise Unsupported("Optax's cross-entropy has no class weights")
    t.once("import optax")
    axis, classes = node["axis"], node["target"] == "classes"
    along = {} if axis == -1 else {"axis": axis}
    body: list[str] = []
    where = []
    if node["ignore"] is not None:
        body += [f"counted = target != {node['ignore']}", "target = jnp.where(counted, target, 0)"]
        where = ["where=counted"]
    if classes and node["smoothing"]:
        body += [f"target = {call('jax.nn.one_hot', 'target', f'x.shape[{axis}]', 'dtype=x.dtype', **along)}"]
    if node["smoothing"]:
        t.require_arguments("optax.losses.smooth_labels", *along)
        body += [f"target = {call('optax.losses.smooth_labels', 'target', str(node['smoothing']), **along)}"]
    loss = f"optax.losses.softmax_cross_entropy{'_with_integer_labels' if classes and not node['smoothing'] else ''}"
    t.require_arguments(loss, *along)
    if where:
        t.require_arguments(loss, "where")
    t.module(node, [*body, _reduced(node, call(loss, "x", "target", *where, **along), *where)], {})


def binary_cross_entropy(t: FlaxModel, node: Node) -> None:
    if not node["logits"]:
        raise Unsupported("Optax's binary cross-entropy takes only logits")
    if node["smoothing"] or node["positive_weight"] != 1:
        raise Unsupported(
            "Optax's binary cross-entropy has neither label smoothing nor a weight for the positive class"
        )
    t.once("import optax")
    t.module(node, [_reduced(node, "optax.losses.sigmoid_binary_cross_entropy(x, target)")], {})


def _reduced(node: Node, losses: str, *arguments: str) -> str:
    """Return the statement that reduces the losses, which Optax leaves to its caller."""
    if node["reduction"] == "none":
        return f"return {losses}"
    return f"return {losses}.{call(node['reduction'], *arguments)}.reshape(1)"


def _row(function: str, arguments: str = "") -> Builder:
    """Return a builder for a loss of the input and the target. Further arguments are filled in as by `template`."""

    def build(t: FlaxModel, node: Node) -> None:
        t.once("import optax")
        code = call(t.existing(f"optax.losses.{function}"), "x", "target", arguments)
        t.module(node, [_reduced(node, fill(code, node))], {})

    return build


def kl_divergence(t: FlaxModel, node: Node) -> None:
    _row("kl_divergence_with_log_targets" if node["log_target"] else "kl_divergence")(t, node)


def safe_cross_entropy(t: FlaxModel, node: Node) -> None:
    if node["axis"] % node.rank != node.rank - 1 or node["target"] != "probabilities":
        raise Unsupported("it takes probabilities on the last axis")
    reason = "it has no such option"
    refusing(_row("safe_softmax_cross_entropy"), weighted=reason, smoothing=reason)(t, node)


BUILDERS: dict[str, Builder] = {
    "binary_cross_entropy": binary_cross_entropy,
    "cosine_similarity": _row("cosine_similarity", "{axis:axis?}"),
    "cross_entropy": cross_entropy,
    "focal_loss": _row("sigmoid_focal_loss", "{alpha:alpha?}, {gamma:gamma}"),
    "hinge_loss": refusing(_row("hinge_loss"), squared="Optax has no squared hinge loss"),
    "huber_loss": _row("huber_loss", "{delta:delta}"),
    "kl_divergence": refusing(kl_divergence, log_input="Optax's KL divergence takes the predictions' logarithms"),
    "log_cosh_loss": _row("log_cosh"),
    "mse_loss": _row("squared_error"),
    **dict.fromkeys(
        ("l1_loss", "linear_cross_entropy", "nll_loss", "poisson_loss", "smooth_l1_loss", "soft_margin_loss"),
        unsupported("Optax has no such loss"),
    ),
}
