"""Keras's own layers and activation functions, read into neutral options."""

from __future__ import annotations

import re
from typing import Any, Callable

import keras
import numpy as np

from layerproof_kit.porting import Reading, View, per_axis

FUNCTIONS: dict[str, dict[str, Any]] = {
    **{name: {} for name in ("relu", "relu6", "sigmoid", "tanh", "silu", "selu", "mish", "softplus", "softsign")},
    "hard_sigmoid": {},
    "hard_silu": {},
    "gelu": {"form": "erf"},
    "elu": {"alpha": 1.0},
    "leaky_relu": {"slope": 0.2},
    "softmax": {"axes": [-1]},
    "log_softmax": {"axes": [-1]},
}


def read_layer(layer: Any) -> Reading:
    if not isinstance(layer, keras.layers.Layer):
        return _function(layer)
    name = next(cls.__name__ for cls in type(layer).__mro__ if cls.__module__.startswith("keras."))
    for pattern, reader in _READERS.items():
        match = re.fullmatch(pattern, name)
        if match:
            return reader(layer, *match.groups())
    return Reading()


def _function(function: Any) -> Reading:
    name = getattr(function, "__name__", "") if getattr(function, "__module__", "").startswith("keras.") else ""
    return Reading(name, FUNCTIONS[name]) if name in FUNCTIONS else Reading("identity" if name == "linear" else None)


def _held(layer: Any, **roles: str) -> list[View]:
    return [View(role, name) for role, name in roles.items() if getattr(layer, name, None) is not None]


def _axis(layer: Any) -> int:
    return 1 if layer.data_format == "channels_first" else -1


def _conv(layer: Any, depthwise: str, digits: str, transposed: str) -> Reading:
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
    kernel = View("kernel", "kernel", (*range(rank), rank + 1, rank) if transposed else ())
    return Reading("conv_transpose" if transposed else "conv", options, [kernel, *_held(layer, bias="bias")])


def _pool(layer: Any, which: str, digits: str) -> Reading:
    rank = int(digits)
    options = {
        "axis": _axis(layer),
        "window": per_axis(layer.pool_size, rank),
        "stride": per_axis(layer.strides, rank),
        "dilation": [1] * rank,
        "padding": layer.padding,
        "ceil": False,
    }
    return Reading("max_pool", options) if which == "Max" else Reading("avg_pool", {**options, "count_padding": False})


def _norm(kind: str, layer: Any, **options: Any) -> Reading:
    roles = {"gamma": "gamma", "beta": "beta", "running_mean": "moving_mean", "running_var": "moving_variance"}
    views = _held(layer, **({"gamma": "scale"} if kind == "rms_norm" else roles))
    return Reading(kind, {"epsilon": layer.epsilon, **options}, views)


def _batch_norm(layer: Any) -> Reading:
    training = {"decay": layer.momentum, "cumulative": False, "frozen": not layer.trainable}
    return _norm("batch_norm", layer, axis=layer.axis, track=True, **training)


def _layer_norm(layer: Any, which: str) -> Reading:
    if getattr(layer, "rms_scaling", False):
        return Reading()
    return _norm(f"{which.lower()}_norm", layer, axes=np.atleast_1d(layer.axis).tolist())


def _group_norm(layer: Any) -> Reading:
    if layer.groups == -1:
        return _norm("instance_norm", layer, axis=layer.axis)
    return _norm("group_norm", layer, axis=layer.axis, groups=layer.groups)


def _recurrent(layer: Any, name: str) -> Reading:
    cell, gates = layer.cell, (1, 0, 2) if name == "GRU" else ()
    views = [View(role, f"cell.{role}", gates=gates) for role in ("kernel", "recurrent_kernel")]
    if cell.use_bias and name == "GRU" and cell.reset_after:
        views += [View(role, "cell.bias", (), (i, 2), gates) for i, role in enumerate(("bias", "recurrent_bias"))]
    elif cell.use_bias:
        views.append(View("bias", "cell.bias", gates=gates))
    options = {
        "units": cell.units,
        "direction": "reverse" if layer.go_backwards else "forward",
        "batch_axis": 0,
        "dropout": max(cell.dropout, cell.recurrent_dropout),
        "activation": _function(cell.activation).kind,
        **({"reset_after": cell.reset_after} if name == "GRU" else {}),
        **({} if name == "RNN" else {"gate_activation": _function(cell.recurrent_activation).kind}),
    }
    return Reading(name.lower(), options, views)


def _bidirectional(layer: Any) -> Reading:
    inner = read_layer(layer.forward_layer)
    views = [
        view._replace(role=prefix + view.role, weight=f"{holder}.{view.weight}")
        for prefix, holder in (("", "forward_layer"), ("reverse_", "backward_layer"))
        for view in inner.views
    ]
    return Reading(inner.kind, {**inner.options, "direction": "both"}, views)


def _attention(layer: Any) -> Reading:
    views = [
        View(f"{role}_{name}", f"_{role}_dense.{name}")
        for role in ("query", "key", "value", "output")
        for name in ("kernel", "bias")[: 1 + layer._use_bias]
    ]
    options = {"heads": layer._num_heads, "batch_axis": 0, "dropout": layer._dropout}
    return Reading("multi_head_attention", options, views)


def _embedding(layer: Any) -> Reading:
    options = {"rows": layer.input_dim, "units": layer.output_dim, "padding_index": None}
    return Reading("embedding", options, [View("table", "embeddings")])


def _relu(layer: Any) -> Reading:
    if layer.threshold == 0 and layer.negative_slope == 0 and layer.max_value in (None, 6):
        return Reading("relu6" if layer.max_value else "relu")
    if layer.threshold == 0 and layer.max_value is None:
        return Reading("leaky_relu", {"slope": float(layer.negative_slope)})
    return Reading()


def _pad(layer: Any) -> Reading:
    axis = _axis(layer) if hasattr(layer, "data_format") else -1
    return Reading("pad", {"axis": axis, "pads": np.reshape(layer.padding, (-1, 2)).tolist(), "padding_mode": "zeros"})


def _resize(layer: Any) -> Reading:
    method = re.sub("^bi", "", layer.interpolation)
    placed = {} if method == "nearest" else {"coordinates": "half_pixel"}
    return Reading("resize", {"axis": _axis(layer), "method": method, **placed})


def _dense(layer: Any) -> Reading:
    return Reading("dense", {"units": layer.units, "axis": -1}, [View("kernel", "kernel"), *_held(layer, bias="bias")])


def _global_pool(layer: Any, which: str) -> Reading:
    return Reading("global_max_pool" if which == "Max" else "global_avg_pool", {"axis": _axis(layer)})


_READERS: dict[str, Callable[..., Reading]] = {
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
    "LeakyReLU": lambda layer: Reading("leaky_relu", {"slope": float(layer.negative_slope)}),
    "ELU": lambda layer: Reading("elu", {"alpha": float(layer.alpha)}),
    "Softmax": lambda layer: Reading("softmax", {"axes": np.atleast_1d(layer.axis).tolist()}),
    r"(Spatial|)Dropout(?:\dD)?": lambda layer, word: Reading("dropout", {"rate": layer.rate, "spatial": bool(word)}),
    "Flatten": lambda layer: Reading("flatten"),
    "Reshape|Permute": lambda layer: Reading("reshape"),
    "Identity": lambda layer: Reading("identity"),
    "Add|Subtract|Multiply|Average|Maximum|Minimum|Concatenate|Dot": lambda layer: Reading("merge"),
}
