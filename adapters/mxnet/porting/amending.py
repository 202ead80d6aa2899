"""Copies of Gluon's layers with other options, and the code that says so."""

from __future__ import annotations

import copy
from typing import Any

from mxnet.gluon import nn

from layerproof_kit import Unsupported, call
from layerproof_kit.porting import Amended
from porting.reading import ACTIVATIONS

# For each option: the constructor's argument, its key in `_kwargs`, and the attribute that other layers keep it in.
_ARGUMENTS = {
    "epsilon": ("epsilon", "eps", "_epsilon"),
    "decay": ("momentum", "momentum", ""),
    "rate": ("rate", "", "_rate"),
    "stride": ("strides", "stride", ""),
    "dilation": ("dilation", "dilate", ""),
    "window": ("pool_size", "kernel", ""),
    "count_padding": ("count_include_pad", "count_include_pad", ""),
    "groups": ("num_groups", "num_groups", "_num_groups"),
    "padding": ("padding", "pad", ""),
}


def amend(layer: Any, changes: list[str], wanted: dict[str, Any]) -> Amended:
    if {"kind", "slope", "alpha"} & set(changes):
        code = _activation(wanted)
        return Amended(eval(code, {"nn": nn}), dict.fromkeys(changes, code))
    made = Amended(copy.copy(layer), {})
    held = vars(made.layer)
    held.update(_kwargs=dict(held.get("_kwargs", {})), _active=False)
    for option in changes:
        value, more = wanted.get(option), {}
        if option == "batch_axis":
            held["_layout"] = "TNC" if value else "NTC"
            made.code[option] = call(f"rnn.{type(layer).__name__}", "...", layout=held["_layout"])
            continue
        argument, key, attribute = _ARGUMENTS.get(option, ("", "", ""))
        if key not in held["_kwargs"] and attribute not in held:
            raise Unsupported(f"`{option}` cannot be changed on a copy")
        if option == "padding":
            if any(before != after for before, after in wanted["pads"]):
                raise Unsupported("Gluon's layers pad both ends alike")
            value = [before for before, _ in wanted["pads"]]
            if "pooling_convention" in held["_kwargs"]:
                held["_kwargs"]["pooling_convention"] = "full" if wanted["ceil"] else "valid"
                more = {"ceil_mode": wanted["ceil"]}
        value = tuple(value) if isinstance(value, list) else value
        for holder, name in ((held["_kwargs"], key), (held, attribute)):
            if name in holder:
                holder[name] = value
        made.code[option] = call(f"nn.{type(layer).__name__}", "...", **{argument: value}, **more)
    return made


def _activation(wanted: dict[str, Any]) -> str:
    kind = wanted["kind"]
    if kind in ("leaky_relu", "elu"):
        return f"nn.LeakyReLU({wanted['slope']!r})" if kind == "leaky_relu" else f"nn.ELU({wanted['alpha']!r})"
    layers = {known: f"nn.Activation({name!r})" for name, known in ACTIVATIONS.items()}
    layers.update(selu="nn.SELU()", gelu="nn.GELU()", silu="nn.Swish()")
    if kind not in layers:
        raise Unsupported(f"no layer is known for `{kind}`")
    return layers[kind]
