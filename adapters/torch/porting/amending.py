"""Copies of PyTorch's layers with other options, and the code that says so."""

from __future__ import annotations

import copy
from typing import Any

import torch
from torch import nn

from layerproof_kit import Unsupported, call
from layerproof_kit.porting import Amended
from porting.reading import PLAIN

_ARGUMENTS = {
    "epsilon": "eps",
    "rate": "p",
    "stride": "stride",
    "dilation": "dilation",
    "window": "kernel_size",
    "count_padding": "count_include_pad",
}
_MODES = {"zeros": "constant", "reflect": "reflect", "edge": "replicate", "wrap": "circular"}


def amend(layer: Any, changes: list[str], wanted: dict[str, Any]) -> Amended:
    if {"kind", "form", "slope", "alpha"} & set(changes):
        code = _activation(wanted)
        return Amended(_evaluated(code), dict.fromkeys(changes, code))
    made = Amended(copy.deepcopy(layer), {})
    for option in changes:
        if option == "padding":
            made.code[option] = _pad(made, wanted)
        elif option in ("bias", "center", "scale") and wanted["kind"] not in ("lstm", "gru", "rnn"):
            made.code[option] = _add_weight(made.layer, option, wanted)
        else:
            made.code[option] = _set(made.layer, **_arguments(layer, option, wanted))
    return made


def _evaluated(code: str) -> Any:
    return eval(code, {"nn": nn, "torch": torch})


def _set(layer: Any, **arguments: Any) -> str:
    for name, value in arguments.items():
        setattr(layer, name, value)
    if isinstance(layer, nn.MultiheadAttention):
        layer.head_dim = layer.embed_dim // layer.num_heads
    return call(f"nn.{type(layer).__name__}", "...", **arguments)


def _arguments(layer: Any, option: str, wanted: dict[str, Any]) -> dict[str, Any]:
    value, kind = wanted.get(option), wanted["kind"]
    if option in _ARGUMENTS and hasattr(layer, _ARGUMENTS[option]):
        return {_ARGUMENTS[option]: tuple(value) if isinstance(value, list) else value}
    if option in ("decay", "cumulative"):
        return {"momentum": None if wanted["cumulative"] else round(1 - wanted["decay"], 12)}
    if option == "batch_axis":
        return {"batch_first": value == 0}
    if option == "heads":
        return {"num_heads": value}
    if (option, kind) == ("groups", "group_norm"):
        return {"num_groups": value}
    if option == "axes" and kind.endswith("softmax"):
        return {"dim": wanted["axes"][0]}
    if option in ("method", "coordinates") and wanted["method"] != "nearest" and layer.mode != "nearest":
        return {"align_corners": wanted["coordinates"] == "align_corners"}
    raise Unsupported(f"`{option}` cannot be changed on a copy")


def _add_weight(layer: Any, option: str, wanted: dict[str, Any]) -> str:
    size = getattr(layer, "normalized_shape", None) or [
        next(
            getattr(layer, name)
            for name in ("out_features", "out_channels", "num_features", "num_channels")
            if hasattr(layer, name)
        )
    ]
    name, start = ("weight", torch.ones) if option == "scale" else ("bias", torch.zeros)
    setattr(layer, name, nn.Parameter(start(*size)))
    switch = "bias" if option == "bias" else "elementwise_affine" if hasattr(layer, "normalized_shape") else "affine"
    also = {"bias": True} if option == "center" and switch == "elementwise_affine" else {}
    return call(f"nn.{type(layer).__name__}", "...", **{switch: True}, **also)


def _pad(made: Amended, wanted: dict[str, Any]) -> str:
    layer, kind, pads = made.layer, wanted["kind"], wanted["pads"]
    mode = wanted.get("padding_mode", "zeros")
    before, flat = tuple(pair[0] for pair in pads), tuple(amount for pair in reversed(pads) for amount in pair)
    if kind == "pad":
        code = f"torch.nn.functional.pad(x, {flat}, mode={_MODES[mode]!r})"
        made.layer, made.before = nn.Identity(), _evaluated(f"lambda x: {code}")
        return f"x = {code}"
    if kind == "conv_transpose":
        if all(first >= last for first, last in pads):
            return _set(layer, padding=before, output_padding=tuple(first - last for first, last in pads))
        crop = ", ".join(f"{first}:{-last or ''}" for first, last in pads)
        made.after = _evaluated(f"lambda y: y[..., {crop}]")
        none = (0,) * len(pads)
        return f"y = {_set(layer, padding=none, output_padding=none)}(x)[..., {crop}]"
    reset = {"ceil_mode": wanted["ceil"]} if kind.endswith("pool") and layer.ceil_mode != wanted["ceil"] else {}
    if all(first == last for first, last in pads):
        if kind == "conv":
            layer._reversed_padding_repeated_twice = flat
            native = mode if mode == "zeros" else _MODES[mode]
            reset = {} if layer.padding_mode == native else {"padding_mode": native}
        return _set(layer, padding=before, **reset)
    if kind == "avg_pool" and not wanted.get("count_padding"):
        raise Unsupported("an average cannot leave uneven padding out")
    options = f", mode={_MODES[mode]!r}" * (mode != "zeros") + ", value=-torch.inf" * (kind == "max_pool")
    code = f"torch.nn.functional.pad(x, {flat}{options})"
    made.before = _evaluated(f"lambda x: {code}")
    if kind == "conv" and layer.padding_mode != "zeros":
        reset = {"padding_mode": "zeros"}
    return f"x = {code}\nx = {_set(layer, padding=0, **reset)}(x)"


def _activation(wanted: dict[str, Any]) -> str:
    kind = wanted["kind"]
    if kind == "gelu":
        return call("nn.GELU", approximate="tanh" if wanted["form"] == "tanh" else "none")
    if kind == "leaky_relu":
        return call("nn.LeakyReLU", negative_slope=wanted["slope"])
    if kind == "elu":
        return call("nn.ELU", alpha=wanted["alpha"])
    if kind in ("softmax", "log_softmax") and "axes" in wanted:
        return call("nn.Softmax" if kind == "softmax" else "nn.LogSoftmax", dim=wanted["axes"][0])
    for name, known in {**PLAIN, "Softplus": "softplus"}.items():
        if known == kind:
            return f"nn.{name}()"
    raise Unsupported(f"no layer is known for `{kind}`")
