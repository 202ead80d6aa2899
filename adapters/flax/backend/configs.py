"""Flax's own layers: their options in the reference's terms, and copies with other options."""

from __future__ import annotations

import math
import re
from typing import Any, Callable

import jax.numpy as jnp
import numpy as np
from flax import nnx

from layerproof_kit import Unsupported, call
from layerproof_kit.backend import AmendedLayer, LayerConfig, WeightMapping, per_axis

_CELLS = {"LSTMCell": "lstm", "OptimizedLSTMCell": "lstm", "GRUCell": "gru", "SimpleCell": "rnn"}
_PADDING_MODES = {"CIRCULAR": "wrap", "REFLECT": "reflect"}


def read_config(layer: Any) -> LayerConfig:
    """Return the configuration of the nearest class of Flax's own from which the layer derives."""
    name = _class_name(layer)
    for pattern, reader in _READERS.items():
        match = re.fullmatch(pattern, name)
        if match:
            return reader(layer, *match.groups())
    return LayerConfig()


def _class_name(layer: Any) -> str:
    return next(cls.__name__ for cls in type(layer).__mro__ if cls.__module__.startswith("flax.nnx."))


def _present_weights(layer: Any, **roles: str) -> list[WeightMapping]:
    return [WeightMapping(role, name) for role, name in roles.items() if getattr(layer, name, None) is not None]


def _axes(axes: Any) -> list[int]:
    return [int(axis) for axis in np.atleast_1d(axes)]


def _dense(layer: Any) -> LayerConfig:
    options = {"units": math.prod(_axes(layer.out_features)), "axis": -1}
    return LayerConfig("dense", options, _present_weights(layer, kernel="kernel", bias="bias"))


def _linear_general(layer: Any) -> LayerConfig:
    is_on_last_axes = list(layer.axis) == list(range(-len(layer.axis), 0))
    return _dense(layer) if is_on_last_axes and not layer.batch_axis else LayerConfig()


def _window(layer: Any) -> dict[str, Any]:
    rank = len(layer.kernel_size)
    return {
        "axis": -1,
        "filters": layer.out_features,
        "kernel": list(layer.kernel_size),
        "stride": per_axis(layer.strides or 1, rank),
        "dilation": per_axis(layer.kernel_dilation or 1, rank),
        "groups": getattr(layer, "feature_group_count", 1),
        "padding_mode": "zeros",
    }


def _reaches(window: dict[str, Any]) -> list[int]:
    return [(size - 1) * dilation for size, dilation in zip(window["kernel"], window["dilation"])]


def _pads(layer: Any) -> list[list[int]]:
    """Return a padding that is given in numbers as a pair for each axis."""
    amounts = [layer.padding] * len(layer.kernel_size) if isinstance(layer.padding, int) else layer.padding
    return [per_axis(amount, 2) for amount in amounts]


def _conv(layer: Any) -> LayerConfig:
    options = _window(layer)
    if layer.mask is not None or set(_axes(layer.input_dilation or 1)) != {1}:
        return LayerConfig()
    if not isinstance(layer.padding, str):
        options["padding"] = _pads(layer)
    elif layer.padding in _PADDING_MODES:
        options["padding"] = [[reach // 2, reach - reach // 2] for reach in _reaches(options)]
        options["padding_mode"] = _PADDING_MODES[layer.padding]
    elif layer.padding == "CAUSAL":
        options["padding"] = [[reach, 0] for reach in _reaches(options)]
    elif layer.padding.lower() in ("same", "valid"):
        options["padding"] = layer.padding.lower()
    return LayerConfig("conv", options, _present_weights(layer, kernel="kernel", bias="bias"))


def _conv_transpose(layer: Any) -> LayerConfig:
    options = _window(layer)
    if layer.mask is not None:
        return LayerConfig()
    if not isinstance(layer.padding, str):
        # Flax's numbers pad the input after it is spread by the stride, whereas ours crop the output.
        crops = [[reach - amount for amount in pair] for reach, pair in zip(_reaches(options), _pads(layer))]
        options["padding"] = [[before, max(after, 0)] for before, after in crops]
        options["output_padding"] = [max(-after, 0) for _, after in crops]
    elif layer.padding in ("SAME", "VALID"):
        options["padding"] = layer.padding.lower()
    rank = len(layer.kernel_size)
    if layer.transpose_kernel:
        kernel = WeightMapping("kernel", "kernel", (*range(rank), rank + 1, rank))
    else:
        kernel = WeightMapping("kernel", "kernel", flipped=tuple(range(rank)))
    return LayerConfig("conv_transpose", options, [kernel, *_present_weights(layer, bias="bias")])


def _norm(kind: str, layer: Any, **options: Any) -> LayerConfig:
    weights = _present_weights(layer, gamma="scale", beta="bias", running_mean="mean", running_var="var")
    return LayerConfig(kind, {"epsilon": layer.epsilon, **options}, weights)


def _by_channel(kind: str, layer: Any, axes: Any, **options: Any) -> LayerConfig:
    axis, *others = _axes(axes)
    return LayerConfig() if others else _norm(kind, layer, axis=axis, **options)


def _batch_norm(layer: Any) -> LayerConfig:
    training = {"decay": layer.momentum, "cumulative": False, "frozen": False}
    return _by_channel("batch_norm", layer, layer.axis, track=True, **training)


def _layer_norm(layer: Any, which: str) -> LayerConfig:
    return _norm(f"{which.lower()}_norm", layer, axes=_axes(layer.reduction_axes))


def _group_norm(layer: Any) -> LayerConfig:
    if layer.reduction_axes is not None:
        return LayerConfig(None, {"epsilon": layer.epsilon})
    return _norm("group_norm", layer, axis=-1, groups=layer.num_groups)


def _recurrent(layer: Any) -> LayerConfig:
    cell = layer.cell
    kind = _CELLS.get(type(cell).__name__) if type(cell).__module__.startswith("flax.nnx.") else None
    if kind is None or getattr(cell, "residual", False):
        return LayerConfig()
    names = {nnx.tanh: "tanh", nnx.sigmoid: "sigmoid", nnx.relu: "relu"}
    functions = {"activation": cell.activation_fn, "gate_activation": getattr(cell, "gate_fn", None)}
    options = {
        "units": cell.hidden_features,
        "direction": "reverse" if layer.reverse else "forward",
        "batch_axis": 1 if layer.time_major else 0,
        "dropout": 0.0,
        **{option: names[function] for option, function in functions.items() if function in names},
        **({"reset_after": True} if kind == "gru" else {}),
    }
    # `LSTMCell` has a layer for each gate, and the one bias of `GRUCell` stands for parts of two.
    if not hasattr(cell, "dense_i") or kind == "gru":
        return LayerConfig(kind, options)
    bias = "dense_h.bias" if kind == "lstm" else "dense_i.bias"
    paths = {"kernel": "dense_i.kernel", "recurrent_kernel": "dense_h.kernel", "bias": bias}
    return LayerConfig(kind, options, [WeightMapping(role, f"cell.{path}") for role, path in paths.items()])


def _bidirectional(layer: Any) -> LayerConfig:
    if not all(isinstance(rnn, nnx.RNN) for rnn in (layer.forward_rnn, layer.backward_rnn)):
        return LayerConfig()
    inner = read_config(layer.forward_rnn)
    weights = [
        mapping._replace(role=prefix + mapping.role, weight=f"{holder}.{mapping.weight}")
        for prefix, holder in (("", "forward_rnn"), ("reverse_", "backward_rnn"))
        for mapping in inner.weights
    ]
    options = {**inner.options, "direction": "both", "batch_axis": 1 if layer.time_major else 0}
    return LayerConfig(inner.kind, options, weights)


def _attention(layer: Any) -> LayerConfig:
    dropout = {"dropout": float(layer.dropout_rate)}
    is_grouped = getattr(layer, "num_kv_heads", layer.num_heads) != layer.num_heads
    if is_grouped or layer.normalize_qk or layer.attention_fn is not nnx.dot_product_attention:
        return LayerConfig(None, dropout)
    weights = [
        WeightMapping(f"{role}_{name}", f"{part}.{name}")
        for role, part in {"query": "query", "key": "key", "value": "value", "output": "out"}.items()
        for name in (("kernel", "bias") if layer.use_bias else ("kernel",))
    ]
    return LayerConfig("multi_head_attention", {"heads": layer.num_heads, "batch_axis": 0, **dropout}, weights)


def _embedding(layer: Any) -> LayerConfig:
    options = {"rows": layer.num_embeddings, "units": layer.features, "padding_index": None}
    return LayerConfig("embedding", options, [WeightMapping("table", "embedding")])


def _dropout(layer: Any) -> LayerConfig:
    return LayerConfig("dropout", {"rate": float(layer.rate), "spatial": bool(layer.broadcast_dims)})


_READERS: dict[str, Callable[..., LayerConfig]] = {
    "Linear": _dense,
    "LinearGeneral": _linear_general,
    "Conv": _conv,
    "ConvTranspose": _conv_transpose,
    "BatchNorm": _batch_norm,
    "(Layer|RMS)Norm": _layer_norm,
    "GroupNorm": _group_norm,
    "InstanceNorm": lambda layer: _by_channel("instance_norm", layer, layer.feature_axes),
    "RNN": _recurrent,
    "Bidirectional": _bidirectional,
    "MultiHeadAttention": _attention,
    "Embed": _embedding,
    "Dropout": _dropout,
}


# Copies with other options.

_ARGUMENTS = {
    "epsilon": "epsilon",
    "decay": "momentum",
    "rate": "rate",
    "stride": "strides",
    "dilation": "kernel_dilation",
    "axis": "axis",
}


def amend(layer: Any, changes: list[str], wanted: dict[str, Any]) -> AmendedLayer:
    """Return a copy of the layer with the options `changes` at their values in `wanted`."""
    amended = AmendedLayer(nnx.clone(layer), {})
    for option in changes:
        arguments = _arguments(layer, option, wanted)
        for name, value in arguments.items():
            setattr(amended.layer, name, value)
        if option in ("bias", "center", "scale"):
            _add_weight(amended.layer, "scale" if option == "scale" else "bias")
        amended.code[option] = call(f"nnx.{_class_name(layer)}", "...", **arguments)
    return amended


def _arguments(layer: Any, option: str, wanted: dict[str, Any]) -> dict[str, Any]:
    """Return the constructor's arguments for one option. The layer keeps them under the same names."""
    value = wanted.get(option)
    switch = {"bias": "use_bias", "center": "use_bias", "scale": "use_scale"}.get(option, "")
    if hasattr(layer, switch) and not isinstance(layer, nnx.LinearGeneral):
        return {switch: True}
    if hasattr(layer, _ARGUMENTS.get(option, "")):
        return {_ARGUMENTS[option]: tuple(value) if isinstance(value, list) else value}
    if option == "padding":
        return {"padding": _padding(layer, wanted)}
    raise Unsupported(f"`{option}` cannot be changed on a copy")


def _padding(layer: Any, wanted: dict[str, Any]) -> Any:
    mode = wanted.get("padding_mode", "zeros")
    if isinstance(layer, nnx.ConvTranspose):
        return [(reach - before, reach - after) for reach, (before, after) in zip(_reaches(wanted), wanted["pads"])]
    if mode == "zeros":
        return [tuple(pair) for pair in wanted["pads"]]
    for name, known in _PADDING_MODES.items():
        if known == mode:
            return name
    raise Unsupported(f"Flax has no padding with the mode `{mode}`")


def _add_weight(layer: Any, name: str) -> None:
    if isinstance(layer, nnx.GroupNorm):
        size = layer.num_groups * layer.group_size
    else:
        size = layer.out_features if hasattr(layer, "kernel") else layer.num_features
    setattr(layer, name, nnx.data(nnx.Param(jnp.full(size, float(name == "scale"), layer.param_dtype))))
