"""Keras's own layers and activations: their options in the reference's terms, and copies with other options."""

from __future__ import annotations

import re
from typing import Any, Callable

import keras
import numpy as np

from layerproof_kit import Unsupported, call
from layerproof_kit.backend import AmendedLayer, LayerConfig, WeightMapping, per_axis

_FUNCTIONS: dict[str, dict[str, Any]] = {
    **{name: {} for name in ("relu", "relu6", "sigmoid", "tanh", "silu", "selu", "mish", "softplus", "softsign")},
    "hard_sigmoid": {},
    "hard_silu": {},
    "gelu": {"form": "erf"},
    "elu": {"alpha": 1.0},
    "leaky_relu": {"slope": 0.2},
    "softmax": {"axes": [-1]},
    "log_softmax": {"axes": [-1]},
}


def read_config(layer: Any) -> LayerConfig:
    """Return the configuration of the nearest class of Keras's own from which the layer derives."""
    if not isinstance(layer, keras.layers.Layer):
        return _function(layer)
    name = next(cls.__name__ for cls in type(layer).__mro__ if cls.__module__.startswith("keras."))
    for pattern, reader in _READERS.items():
        match = re.fullmatch(pattern, name)
        if match:
            return reader(layer, *match.groups())
    return LayerConfig(None, {"axis": _axis(layer)} if hasattr(layer, "data_format") else {})


def _function(function: Any) -> LayerConfig:
    name = getattr(function, "__name__", "") if getattr(function, "__module__", "").startswith("keras.") else ""
    return (
        LayerConfig(name, _FUNCTIONS[name])
        if name in _FUNCTIONS
        else LayerConfig("identity" if name == "linear" else None)
    )


def _present_weights(layer: Any, **roles: str) -> list[WeightMapping]:
    return [WeightMapping(role, name) for role, name in roles.items() if getattr(layer, name, None) is not None]


def _axis(layer: Any) -> int:
    return 1 if layer.data_format == "channels_first" else -1


def _conv(layer: Any, depthwise: str, digits: str, transposed: str) -> LayerConfig:
    rank = int(digits)
    options = {
        "axis": _axis(layer),
        "kernel": list(layer.kernel_size),
        "stride": list(layer.strides),
        "dilation": list(layer.dilation_rate),
        "padding": layer.padding,
        "padding_mode": "zeros",
        **({} if depthwise else {"filters": layer.filters, "groups": getattr(layer, "groups", 1)}),
    }
    if layer.padding == "causal":
        options["padding"] = [[layer.dilation_rate[0] * (layer.kernel_size[0] - 1), 0]]
    if transposed and layer.output_padding is not None:
        del options["padding"]  # Keras's rule for the two together has no neutral form
    kernel = WeightMapping("kernel", "kernel", (*range(rank), rank + 1, rank) if transposed else ())
    kind = "conv_transpose" if transposed else "conv"
    return LayerConfig(kind, options, [kernel, *_present_weights(layer, bias="bias")])


def _pool(layer: Any, which: str, digits: str) -> LayerConfig:
    rank = int(digits)
    options = {
        "axis": _axis(layer),
        "window": per_axis(layer.pool_size, rank),
        "stride": per_axis(layer.strides, rank),
        "dilation": [1] * rank,
        "padding": layer.padding,
        "ceil": False,
    }
    return (
        LayerConfig("max_pool", options)
        if which == "Max"
        else LayerConfig("avg_pool", {**options, "count_padding": False})
    )


def _norm(kind: str, layer: Any, **options: Any) -> LayerConfig:
    roles = {"gamma": "gamma", "beta": "beta", "running_mean": "moving_mean", "running_var": "moving_variance"}
    weights = _present_weights(layer, **({"gamma": "scale"} if kind == "rms_norm" else roles))
    return LayerConfig(kind, {"epsilon": layer.epsilon, **options}, weights)


def _batch_norm(layer: Any) -> LayerConfig:
    training = {"decay": layer.momentum, "cumulative": False, "frozen": not layer.trainable}
    return _norm("batch_norm", layer, axis=layer.axis, track=True, **training)


def _layer_norm(layer: Any, which: str) -> LayerConfig:
    if getattr(layer, "rms_scaling", False):
        return LayerConfig()
    return _norm(f"{which.lower()}_norm", layer, axes=np.atleast_1d(layer.axis).tolist())


def _group_norm(layer: Any) -> LayerConfig:
    if layer.groups == -1:
        return _norm("instance_norm", layer, axis=layer.axis)
    return _norm("group_norm", layer, axis=layer.axis, groups=layer.groups)


def _recurrent(layer: Any, name: str) -> LayerConfig:
    cell = layer.cell
    gates = (1, 0, 2) if name == "GRU" else ()
    weights = [WeightMapping(role, f"cell.{role}", gates=gates) for role in ("kernel", "recurrent_kernel")]
    if cell.use_bias and name == "GRU" and cell.reset_after:
        weights += [
            WeightMapping(role, "cell.bias", (), (i, 2), gates) for i, role in enumerate(("bias", "recurrent_bias"))
        ]
    elif cell.use_bias:
        weights.append(WeightMapping("bias", "cell.bias", gates=gates))
    options = {
        "units": cell.units,
        "direction": "reverse" if layer.go_backwards else "forward",
        "batch_axis": 0,
        "dropout": max(cell.dropout, cell.recurrent_dropout),
        "activation": _function(cell.activation).kind,
        **({"reset_after": cell.reset_after} if name == "GRU" else {}),
        **({} if name == "RNN" else {"gate_activation": _function(cell.recurrent_activation).kind}),
    }
    return LayerConfig(name.lower(), options, weights)


def _bidirectional(layer: Any) -> LayerConfig:
    inner = read_config(layer.forward_layer)
    weights = [
        mapping._replace(role=prefix + mapping.role, weight=f"{holder}.{mapping.weight}")
        for prefix, holder in (("", "forward_layer"), ("reverse_", "backward_layer"))
        for mapping in inner.weights
    ]
    return LayerConfig(inner.kind, {**inner.options, "direction": "both"}, weights)


def _attention(layer: Any) -> LayerConfig:
    weights = [
        WeightMapping(f"{role}_{name}", f"_{role}_dense.{name}")
        for role in ("query", "key", "value", "output")
        for name in (("kernel", "bias") if layer._use_bias else ("kernel",))
    ]
    options = {"heads": layer._num_heads, "batch_axis": 0, "dropout": layer._dropout}
    return LayerConfig("multi_head_attention", options, weights)


def _embedding(layer: Any) -> LayerConfig:
    options = {"rows": layer.input_dim, "units": layer.output_dim, "padding_index": None}
    return LayerConfig("embedding", options, [WeightMapping("table", "embeddings")])


def _relu(layer: Any) -> LayerConfig:
    if layer.threshold == 0 and layer.negative_slope == 0 and layer.max_value in (None, 6):
        return LayerConfig("relu6" if layer.max_value else "relu")
    if layer.threshold == 0 and layer.max_value is None:
        return LayerConfig("leaky_relu", {"slope": float(layer.negative_slope)})
    return LayerConfig()


def _pad(layer: Any) -> LayerConfig:
    axis = _axis(layer) if hasattr(layer, "data_format") else -1
    pads = np.reshape(layer.padding, (-1, 2)).tolist()
    return LayerConfig("pad", {"axis": axis, "pads": pads, "padding_mode": "zeros"})


def _resize(layer: Any) -> LayerConfig:
    method = re.sub("^bi", "", layer.interpolation)
    coordinates = {} if method == "nearest" else {"coordinates": "half_pixel"}
    return LayerConfig("resize", {"axis": _axis(layer), "method": method, **coordinates})


def _dense(layer: Any) -> LayerConfig:
    weights = [WeightMapping("kernel", "kernel"), *_present_weights(layer, bias="bias")]
    return LayerConfig("dense", {"units": layer.units, "axis": -1}, weights)


def _dropout(layer: Any, spatial: str) -> LayerConfig:
    return LayerConfig("dropout", {"rate": layer.rate, "spatial": bool(spatial)})


def _global_pool(layer: Any, which: str) -> LayerConfig:
    return LayerConfig("global_max_pool" if which == "Max" else "global_avg_pool", {"axis": _axis(layer)})


_READERS: dict[str, Callable[..., LayerConfig]] = {
    "Dense": _dense,
    r"(Depthwise|)Conv(\d)D(Transpose|)": _conv,
    r"(Max|Average)Pooling(\d)D": _pool,
    r"Global(Max|Average)Pooling\dD": _global_pool,
    "BatchNormalization": _batch_norm,
    "(Layer|RMS)Normalization": _layer_norm,
    "GroupNormalization": _group_norm,
    "(?:Simple(?=RNN))?(LSTM|GRU|(?<=Simple)RNN)": _recurrent,
    "Bidirectional": _bidirectional,
    "MultiHeadAttention": _attention,
    "Embedding": _embedding,
    r"ZeroPadding\dD": _pad,
    "UpSampling2D": _resize,
    "Activation": lambda layer: _function(layer.activation),
    "ReLU": _relu,
    "LeakyReLU": lambda layer: LayerConfig("leaky_relu", {"slope": float(layer.negative_slope)}),
    "ELU": lambda layer: LayerConfig("elu", {"alpha": float(layer.alpha)}),
    "Softmax": lambda layer: LayerConfig("softmax", {"axes": np.atleast_1d(layer.axis).tolist()}),
    r"(Spatial|)Dropout(?:\dD)?": _dropout,
    "Flatten": lambda layer: LayerConfig("flatten"),
    "Reshape|Permute": lambda layer: LayerConfig("reshape"),
    "Identity": lambda layer: LayerConfig("identity"),
    "Add|Subtract|Multiply|Average|Maximum|Minimum|Concatenate|Dot": lambda layer: LayerConfig("merge"),
}


# Copies with other options.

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


def amend(layer: Any, changes: list[str], wanted: dict[str, Any]) -> AmendedLayer:
    """Return a copy of the layer with the options `changes` at their values in `wanted`."""
    is_activation = not isinstance(layer, keras.layers.Layer) or isinstance(layer, keras.layers.Activation)
    if is_activation or {"kind", "form", "slope", "alpha"} & set(changes):
        code = _activation_code(wanted)
        return AmendedLayer(_evaluate(code), dict.fromkeys(changes, code))
    amended = AmendedLayer(None, {})
    config = layer.get_config()
    wrapper = config if isinstance(layer, keras.layers.Bidirectional) else None
    inner = [wrapper[key]["config"] for key in ("layer", "backward_layer")] if wrapper else [config]
    name = f"keras.layers.{type(layer.forward_layer if wrapper else layer).__name__}"
    for option in changes:
        text = "{}"
        if option in ("padding", "count_padding"):
            arguments, text = _set_padding(amended, wanted)
        else:
            arguments = _arguments(option, wanted, inner[0])
        for part in inner:
            part.update(arguments)
        amended.code[option] = text.replace("{}", call(name, "...", **arguments))
    amended.layer = type(layer).from_config(config)
    return amended


def _evaluate(code: str) -> Any:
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


def _set_padding(amended: AmendedLayer, wanted: dict[str, Any]) -> tuple[dict[str, Any], str]:
    """Return the layer's arguments for the wanted padding, and the code around it, where `{}` stands for the layer."""
    kind = wanted["kind"]
    mode = wanted.get("padding_mode", "zeros")
    pads = tuple(map(tuple, wanted["pads_with_overhang" if kind == "max_pool" else "pads"]))
    amounts = pads if len(pads) > 1 else pads[0]
    channels_first = wanted["axis"] == 1
    layout = {"data_format": "channels_first"} if channels_first else {}
    if kind == "pad" and mode == "zeros":
        return {"padding": amounts}, "{}"
    if not any(map(any, pads)):
        return {"padding": "valid"}, "{}"
    counted = kind == "avg_pool" and wanted.get("count_padding")
    if wanted["same"] and mode == "zeros" and not counted:
        return {"padding": "same"}, "{}"
    if kind == "conv_transpose":
        code = call(f"keras.layers.Cropping{len(pads)}D", repr(amounts), **layout)
        amended.after = _evaluate(code)
        return {"padding": "valid"}, f"x = {{}}(x)\nx = {code}(x)"
    if kind == "pad" or (kind == "avg_pool" and not counted):
        raise Unsupported("this layer has no such padding")
    if kind != "max_pool" and mode == "zeros":
        code = call(f"keras.layers.ZeroPadding{len(pads)}D", repr(amounts), **layout) + "(x)"
    else:
        # ZeroPadding would serve a maximum only as long as its input is never negative.
        widths = ((0, 0), (0, 0), *pads) if channels_first else ((0, 0), *pads, (0, 0))
        fill = 'constant_values=float("-inf")' if kind == "max_pool" else f"mode={mode!r}"
        code = f"keras.ops.pad(x, {widths}, {fill})"
    amended.before = _evaluate(f"lambda x: {code}")
    return {"padding": "valid"}, f"x = {code}\nx = {{}}(x)"


def _activation_code(wanted: dict[str, Any]) -> str:
    kind = wanted["kind"]
    if kind == "gelu" and wanted["form"] == "tanh":
        return "keras.layers.Activation(lambda x: keras.activations.gelu(x, approximate=True))"
    if kind == "leaky_relu":
        return call("keras.layers.LeakyReLU", negative_slope=wanted["slope"])
    if kind == "elu":
        return call("keras.layers.ELU", alpha=wanted["alpha"])
    if kind == "softmax" and "axes" in wanted:
        return call("keras.layers.Softmax", axis=wanted["axes"][0])
    if kind in _FUNCTIONS:
        return f"keras.layers.Activation({kind!r})"
    raise Unsupported(f"no layer is known for `{kind}`")
