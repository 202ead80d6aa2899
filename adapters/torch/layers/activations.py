"""Activations, and the gated blocks that users make of them."""

from __future__ import annotations

from layerproof_kit import Builder, Node, Translator, Unsupported, Weight, fill, refusing, unsupported
from layers.base import FUNCTIONAL, around, channels_first, custom, formula, row

_SPLITS = {"halves": "x.chunk(2, -1)", "interleaved": "x[..., 0::2], x[..., 1::2]"}


def leaky_relu(t: Translator, node: Node) -> None:
    if node["learned"] == "none":
        around(t, node, fill("torch.nn.LeakyReLU({slope})", node))
    elif node.route:
        raise Unsupported("a learned slope takes PReLU")
    elif node["learned"] == "shared":
        around(t, node, "torch.nn.PReLU()", slopes="weight")
    else:
        channels_first(t, node, fill("torch.nn.PReLU({channels})", node), slopes="weight")


def gated(t: Translator, node: Node) -> None:
    activation = fill("gelu(gate, {form:approximate?})", node) if node.kind == "geglu" else "silu(gate)"
    product = f"{FUNCTIONAL}{activation} * up"
    if node["hidden"]:
        widening = fill("torch.nn.Linear({features}, {hidden}, bias=False)", node)
        members = {"gate": widening, "up": widening}
        members["down"] = fill("torch.nn.Linear({hidden}, {features}, bias=False)", node)
        custom(t, node, ["gate, up = self.gate(x), self.up(x)", f"return self.down({product})"], members)
        t.bind(node, **{f"{name}_kernel": Weight(f"{name}.weight").transposed() for name in members})
    else:
        factors = _SPLITS.get(node["layout"], f"x, {node.operand('up')}")
        custom(t, node, [f"gate, up = {factors}", f"return {product}"], own=["up"])
        t.bind(node, up="up")


BUILDERS: dict[str, Builder] = {
    "relu": row("torch.nn.ReLU()"),
    "relu6": row("torch.nn.ReLU6()"),
    "leaky_relu": leaky_relu,
    "elu": row("torch.nn.ELU({alpha})"),
    "celu": row("torch.nn.CELU({alpha})"),
    "selu": row("torch.nn.SELU()"),
    "gelu": row("torch.nn.GELU({form:approximate?})"),
    "silu": row("torch.nn.SiLU()"),
    "mish": row("torch.nn.Mish()"),
    "sigmoid": row("torch.nn.Sigmoid()"),
    "log_sigmoid": row("torch.nn.LogSigmoid()"),
    "softplus": row("torch.nn.Softplus({beta})"),
    "softsign": row("torch.nn.Softsign()"),
    "tanh": row("torch.nn.Tanh()"),
    "exp": formula("torch.exp(x)"),
    "threshold": row("torch.nn.Threshold({threshold}, {value})"),
    "hard_tanh": row("torch.nn.Hardtanh({low}, {high})"),
    "hard_sigmoid": refusing(row("torch.nn.Hardsigmoid()"), slope="PyTorch's hard sigmoid has the slope 1 / 6"),
    "hard_silu": row("torch.nn.Hardswish()"),
    "hard_shrink": row("torch.nn.Hardshrink({threshold})"),
    "soft_shrink": row("torch.nn.Softshrink({threshold})"),
    "tanh_shrink": row("torch.nn.Tanhshrink()"),
    "softmax": row("torch.nn.Softmax({axis})"),
    "softmin": row("torch.nn.Softmin({axis})"),
    "log_softmax": row("torch.nn.LogSoftmax({axis})"),
    "glu": row("torch.nn.GLU({axis})"),
    "swiglu": gated,
    "geglu": gated,
    **{kind: unsupported(f"PyTorch has no {kind}") for kind in ("sparsemax", "sparse_plus", "squareplus")},
}
