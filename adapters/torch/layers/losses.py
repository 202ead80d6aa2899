"""The losses. The usual call is the function, and a route names the class."""

from __future__ import annotations

from layerproof_kit import Builder, Node, Translator, Unsupported, Weight, call, fill, refusing, unsupported
from layers.base import FUNCTIONAL, TorchBase, custom, joined


def _loss(t: Translator, node: Node, name: str, inputs: str, *options: str) -> None:
    """Emit the loss of this function on `inputs`. The options are code for keyword arguments."""
    code = _applied(node, name, inputs, *options, f"reduction={node['reduction']!r}")
    custom(t, node, [f"return {_shaped(node, code)}"])


def _applied(node: Node, name: str, inputs: str, *options: str) -> str:
    if node.route:
        return f"{node.route}({joined(*options)})({inputs})"
    return f"{FUNCTIONAL}{name}({joined(inputs, *options)})"


def _shaped(node: Node, code: str) -> str:
    return code if node["reduction"] == "none" else f"{code}.reshape(1)"


def _row(name: str, options: str = "") -> Builder:
    return lambda t, node: _loss(t, node, name, f"x, {node.operand('target')}", fill(options, node))


def _class_options(node: Node) -> list[str]:
    options = [f"weight={node.operand('class_weights')}"] if node["weighted"] else []
    if node["smoothing"]:
        options.append(f"label_smoothing={node['smoothing']}")
    if node["ignore"] is not None:
        options.append(f"ignore_index={node['ignore']}")
    return options


def cross_entropy(t: Translator, node: Node) -> None:
    axis = node["axis"] % node.rank
    moved = "" if axis == 1 else f".movedim({axis}, 1)"
    target = node.operand("target") + ("" if node["target"] == "classes" else moved)
    _loss(t, node, node.kind, f"x{moved}, {target}", *_class_options(node))


def linear_cross_entropy(t: TorchBase, node: Node) -> None:
    """Flatten the tokens, since PyTorch takes one axis of them."""
    t.require("2.13", "linear_cross_entropy")
    if "script" in t.variants:
        raise Unsupported("TorchScript cannot compile linear_cross_entropy")
    target = node.operand("target") + (".flatten()" if node["target"] == "classes" else ".flatten(0, -2)")
    options = ["linear_bias=self.linear.bias", *_class_options(node)]
    if node.route:
        options.append("options=torch.nn.LinearCrossEntropyOptions(batch_chunk_size=3, chunking_method=None)")
    inputs = "x.flatten(0, -2)", "self.linear.weight", target
    code = call(f"{FUNCTIONAL}linear_cross_entropy", *inputs, *options, reduction=node["reduction"])
    shape = "x.shape[:-1]" if node["reduction"] == "none" else "1"
    linear = fill("torch.nn.Linear({features}, {classes}, bias={bias})", node)
    custom(t, node, [f"return {code}.reshape({shape})"], {"linear": linear})
    t.bind(node, "linear.", kernel=Weight("weight").transposed(), bias="bias")


def binary_cross_entropy(t: Translator, node: Node) -> None:
    name, layer = ("_with_logits", "BCEWithLogitsLoss") if node["logits"] else ("", "BCELoss")
    if node.route not in (None, f"torch.nn.{layer}"):
        raise Unsupported("PyTorch has one class for the loss on logits, and another for that on probabilities")
    options = []
    if node["positive_weight"] != 1:
        if not node["logits"]:
            raise Unsupported("PyTorch weights the positive class only in the loss on logits")
        options.append(f"pos_weight=x.new_full([1], {node['positive_weight']})")
    _loss(t, node, f"binary_cross_entropy{name}", f"x, {node.operand('target')}", *options)


def hinge_loss(t: Translator, node: Node) -> None:
    _loss(t, node, "margin_ranking_loss", f"x, torch.zeros_like(x), {node.operand('target')}", "margin=1.0")


def kl_divergence(t: Translator, node: Node) -> None:
    """PyTorch's `batchmean` divides by the size of the first axis, and its `none` leaves the sum to the user."""
    inputs, reduction = f"x, {node.operand('target')}", node["reduction"]
    if reduction == "mean":
        inputs, reduction = f"x.flatten(0, -2), {node.operand('target')}.flatten(0, -2)", "batchmean"
    code = _applied(node, "kl_div", inputs, f"reduction={reduction!r}", f"log_target={node['log_target']}")
    custom(t, node, [f"return {code}{'.sum(-1)' if reduction == 'none' else '.reshape(1)'}"])


def cosine_similarity(t: Translator, node: Node) -> None:
    code = _applied(node, "cosine_similarity", f"x, {node.operand('target')}", f"dim={node['axis']}")
    reduced = code if node["reduction"] == "none" else f"{code}.{node['reduction']}()"
    custom(t, node, [f"return {_shaped(node, reduced)}"])


BUILDERS: dict[str, Builder] = {
    "cross_entropy": cross_entropy,
    "nll_loss": refusing(
        cross_entropy, smoothing="PyTorch's NLL loss has no label smoothing", target="PyTorch's NLL loss takes classes"
    ),
    "linear_cross_entropy": linear_cross_entropy,
    "binary_cross_entropy": refusing(
        binary_cross_entropy, smoothing="PyTorch's binary cross-entropy has no label smoothing"
    ),
    "mse_loss": _row("mse_loss"),
    "l1_loss": _row("l1_loss"),
    "huber_loss": _row("huber_loss", "delta={delta}"),
    "smooth_l1_loss": _row("smooth_l1_loss", "beta={beta}"),
    "focal_loss": unsupported("the focal loss is in torchvision, not in PyTorch"),
    "log_cosh_loss": unsupported("PyTorch has no log-cosh loss"),
    "hinge_loss": refusing(hinge_loss, squared="PyTorch has no squared hinge loss of single elements"),
    "soft_margin_loss": _row("soft_margin_loss"),
    "kl_divergence": refusing(kl_divergence, log_input="PyTorch's KL divergence takes the input as logarithms"),
    "poisson_loss": _row("poisson_nll_loss", "log_input={log_input}, full={full}, eps=0.0"),
    "cosine_similarity": cosine_similarity,
}
