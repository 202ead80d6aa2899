"""Copies of Keras's layers with other options, and the code that says so."""

from __future__ import annotations

from typing import Any

import keras

from layerproof_kit import Unsupported, call
from layerproof_kit.porting import Amended
from porting.reading import FUNCTIONS

_ARGUMENTS = {
    "epsilon": "epsilon",
    "decay": "momentum",
    "rate": "rate",
    "stride": "strides",
    "dilation": "dilation_rate",
    "window": "pool_size",
    "bias": "use_bias",
    "center": "center",
    "scale": "scale",
    "axes": "axis",
    "axis": "axis",
    "groups": "groups",
    "reset_after": "reset_after",
    "activation": "activation",
    "gate_activation": "recurrent_activation",
}


def amend(layer: Any, changes: list[str], wanted: dict[str, Any]) -> Amended:
    plain = not isinstance(layer, keras.layers.Layer) or isinstance(layer, keras.layers.Activation)
    if plain or {"kind", "form", "slope", "alpha"} & set(changes):
        code = _activation(wanted)
        return Amended(_evaluated(code), dict.fromkeys(changes, code))
    made, config = Amended(None, {}), layer.get_config()
    wrapper = config if isinstance(layer, keras.layers.Bidirectional) else None
    inner = [wrapper[key]["config"] for key in ("layer", "backward_layer")] if wrapper else [config]
    name = f"keras.layers.{type(layer.forward_layer if wrapper else layer).__name__}"
    for option in changes:
        text = "{}"
        if option in ("padding", "count_padding"):
            arguments, text = _pad(made, wanted)
        else:
            arguments = _arguments(option, wanted, inner[0])
        for part in inner:
            part.update(arguments)
        made.code[option] = text.replace("{}", call(name, "...", **arguments))
    made.layer = type(layer).from_config(config)
    return made


def _evaluated(code: str) -> Any:
    return eval(code, {"keras": keras})


def _arguments(option: str, wanted: dict[str, Any], config: dict[str, Any]) -> dict[str, Any]:
    value = wanted.get(option)
    if option == "axis" and "data_format" in config:
        return {"data_format": "channels_first" if value == 1 else "channels_last"}
    if option == "method":
        return {"interpolation": "nearest" if value == "nearest" else f"bi{value}"}
    if option == "heads":
        depth = config["num_heads"] * config["key_dim"] // wanted["heads"]
        return {"num_heads": value, "key_dim": depth, "value_dim": depth}
    if _ARGUMENTS.get(option) not in config:
        raise Unsupported(f"`{option}` cannot be changed on a copy")
    return {_ARGUMENTS[option]: tuple(value) if isinstance(value, list) else value}


def _pad(made: Amended, wanted: dict[str, Any]) -> tuple[dict[str, Any], str]:
    """The layer's arguments, and the lines around it, in which `{}` stands for the layer."""
    kind, mode = wanted["kind"], wanted.get("padding_mode", "zeros")
    pads = tuple(map(tuple, wanted["pads_with_overhang" if kind == "max_pool" else "pads"]))
    amounts, first = pads if len(pads) > 1 else pads[0], wanted["axis"] == 1
    layout = {"data_format": "channels_first"} if first else {}
    if kind == "pad" and mode == "zeros":
        return {"padding": amounts}, "{}"
    if not any(map(any, pads)):
        return {"padding": "valid"}, "{}"
    counted = kind == "avg_pool" and wanted.get("count_padding")
    if wanted["same"] and mode == "zeros" and not counted:
        return {"padding": "same"}, "{}"
    if kind == "conv_transpose":
        code = call(f"keras.layers.Cropping{len(pads)}D", repr(amounts), **layout)
        made.after = _evaluated(code)
        return {"padding": "valid"}, f"x = {{}}(x)\nx = {code}(x)"
    if kind == "pad" or (kind == "avg_pool" and not counted):
        raise Unsupported("this layer has no such padding")
    if kind != "max_pool" and mode == "zeros":
        code = call(f"keras.layers.ZeroPadding{len(pads)}D", repr(amounts), **layout) + "(x)"
    else:
        # ZeroPadding would serve a maximum only as long as its input is never negative.
        widths = ((0, 0), (0, 0), *pads) if first else ((0, 0), *pads, (0, 0))
        fill = 'constant_values=float("-inf")' if kind == "max_pool" else f"mode={mode!r}"
        code = f"keras.ops.pad(x, {widths}, {fill})"
    made.before = _evaluated(f"lambda x: {code}")
    return {"padding": "valid"}, f"x = {code}\nx = {{}}(x)"


def _activation(wanted: dict[str, Any]) -> str:
    kind = wanted["kind"]
    if kind == "gelu" and wanted["form"] == "tanh":
        return "keras.layers.Activation(lambda x: keras.activations.gelu(x, approximate=True))"
    if kind == "leaky_relu":
        return call("keras.layers.LeakyReLU", negative_slope=wanted["slope"])
    if kind == "elu":
        return call("keras.layers.ELU", alpha=wanted["alpha"])
    if kind == "softmax" and "axes" in wanted:
        return call("keras.layers.Softmax", axis=wanted["axes"][0])
    if kind in FUNCTIONS:
        return f"keras.layers.Activation({kind!r})"
    raise Unsupported(f"no layer is known for `{kind}`")
