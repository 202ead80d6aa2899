"""MLX's own layers: their options in the reference's terms, and copies with other options."""

from __future__ import annotations

import copy
import re
from typing import Any, Callable

import mlx.core as mx
from mlx import nn

from layerproof_kit import Unsupported, call
from layerproof_kit.backend import AmendedLayer, LayerConfig, WeightMapping, per_axis

_WITHOUT_OPTIONS = {
    "ReLU": "relu",
    "ReLU6": "relu6",
    "Sigmoid": "sigmoid",
    "Tanh": "tanh",
    "SiLU": "silu",
    "SELU": "selu",
    "Mish": "mish",
    "Softplus": "softplus",
    "Softsign": "softsign",
    "Hardswish": "hard_silu",
    "Identity": "identity",
}
_GELU_FORMS = {"none": "erf", "precise": "tanh", "tanh": "tanh", "fast": "sigmoid"}
_INTERLEAVED = "interleaved_group_norm"  # a group has every n-th channel, and not neighbouring ones


def read_config(layer: Any) -> LayerConfig:
    """Return the configuration of the nearest class of MLX's own from which the layer derives."""
    name = _class_name(layer)
    if name in _WITHOUT_OPTIONS:
        return LayerConfig(_WITHOUT_OPTIONS[name])
    for pattern, reader in _READERS.items():
        match = re.fullmatch(pattern, name)
        if match:
            return reader(layer, *match.groups())
    return LayerConfig()


def _class_name(layer: Any) -> str:
    return next(cls.__name__ for cls in type(layer).__mro__ if cls.__module__.startswith("mlx.nn."))


def _present_weights(layer: Any, **roles: str) -> list[WeightMapping]:
    return [WeightMapping(role, name) for role, name in roles.items() if name in layer]


def _dense(layer: Any) -> LayerConfig:
    weights = [WeightMapping("kernel", "weight", (1, 0)), *_present_weights(layer, bias="bias")]
    return LayerConfig("dense", {"units": layer.weight.shape[0], "axis": -1}, weights)


def _conv(layer: Any, transposed: str, digits: str) -> LayerConfig:
    rank = int(digits)
    options = {
        "axis": -1,
        "filters": layer.weight.shape[0],
        "kernel": list(layer.weight.shape[1:-1]),
        "stride": per_axis(layer.stride, rank),
        "dilation": per_axis(layer.dilation, rank),
        "groups": getattr(layer, "groups", 1),
        "padding": per_axis(layer.padding, rank),
        "padding_mode": "zeros",
    }
    if transposed:
        options["output_padding"] = per_axis(getattr(layer, "output_padding", 0), rank)
    kernel = WeightMapping("kernel", "weight", (*range(1, rank + 2), 0))
    kind = "conv_transpose" if transposed else "conv"
    return LayerConfig(kind, options, [kernel, *_present_weights(layer, bias="bias")])


def _pool(layer: Any, which: str, digits: str) -> LayerConfig:
    options = {
        "axis": -1,
        "window": list(layer._kernel_size),
        "stride": list(layer._stride),
        "dilation": [1] * int(digits),
        "padding": [before for before, _ in layer._padding],
        "ceil": False,
        **({"count_padding": True} if which == "Avg" else {}),
    }
    return LayerConfig(f"{which.lower()}_pool", options)


def _norm(kind: str, layer: Any, **options: Any) -> LayerConfig:
    weights = _present_weights(
        layer, gamma="weight", beta="bias", running_mean="running_mean", running_var="running_var"
    )
    return LayerConfig(kind, {"epsilon": layer.eps, **options}, weights)


def _batch_norm(layer: Any) -> LayerConfig:
    training = {"decay": round(1 - layer.momentum, 12), "cumulative": False, "frozen": False}
    return _norm("batch_norm", layer, axis=-1, track=layer.track_running_stats, **training)


def _group_norm(layer: Any) -> LayerConfig:
    is_usual = layer.pytorch_compatible or layer.num_groups in (1, layer.dims)
    return _norm("group_norm" if is_usual else _INTERLEAVED, layer, axis=-1, groups=layer.num_groups)


def _recurrent(layer: Any, name: str) -> LayerConfig:
    kernel, recurrent = ("Wxh", "Whh") if name == "RNN" else ("Wx", "Wh")
    weights = [WeightMapping("kernel", kernel, (1, 0)), WeightMapping("recurrent_kernel", recurrent, (1, 0))]
    options = {"units": layer.hidden_size, "direction": "forward", "batch_axis": 0, "dropout": 0.0}
    if name != "RNN":
        options.update(activation="tanh", gate_activation="sigmoid")
    if name == "GRU":
        options["reset_after"] = True
    if "bhn" in layer:  # it holds a third of the recurrent bias, and `b` has the rest added to it
        return LayerConfig("gru", options)
    return LayerConfig(name.lower(), options, [*weights, *_present_weights(layer, bias="bias")])


def _attention(layer: Any) -> LayerConfig:
    weights = []
    for role, name in {"query": "query_proj", "key": "key_proj", "value": "value_proj", "output": "out_proj"}.items():
        if type(layer[name]) is not nn.Linear:  # as after quantization
            return LayerConfig()
        weights.append(WeightMapping(f"{role}_kernel", f"{name}.weight", (1, 0)))
        if "bias" in layer[name]:
            weights.append(WeightMapping(f"{role}_bias", f"{name}.bias"))
    return LayerConfig("multi_head_attention", {"heads": layer.num_heads, "batch_axis": 0, "dropout": 0.0}, weights)


def _embedding(layer: Any) -> LayerConfig:
    rows, units = layer.weight.shape
    options = {"rows": rows, "units": units, "padding_index": None}
    return LayerConfig("embedding", options, [WeightMapping("table", "weight")])


def _dropout(layer: Any, rank: str) -> LayerConfig:
    return LayerConfig("dropout", {"rate": round(1.0 - layer._p_1, 12), "spatial": bool(rank)})


def _resize(layer: Any) -> LayerConfig:
    coordinates = "align_corners" if layer.align_corners else "half_pixel"
    options = {"axis": -1, "method": layer.mode, **({} if layer.mode == "nearest" else {"coordinates": coordinates})}
    return LayerConfig("resize", options)


_READERS: dict[str, Callable[..., LayerConfig]] = {
    "Linear": _dense,
    r"Conv(Transpose|)(\d)d": _conv,
    r"(Max|Avg)Pool(\d)d": _pool,
    "BatchNorm": _batch_norm,
    "(Layer|RMS)Norm": lambda layer, which: _norm(f"{which.lower()}_norm", layer, axes=[-1]),
    "GroupNorm": _group_norm,
    "InstanceNorm": lambda layer: _norm("instance_norm", layer, axis=-1),
    "(LSTM|GRU|RNN)": _recurrent,
    "MultiHeadAttention": _attention,
    "Embedding": _embedding,
    "Softmax": lambda layer: LayerConfig("softmax", {"axes": [-1]}),
    "LogSoftmax": lambda layer: LayerConfig("log_softmax", {"axes": [-1]}),
    "Upsample": _resize,
    r"Dropout(\dd|)": _dropout,
    "GELU": lambda layer: LayerConfig("gelu", {"form": _GELU_FORMS[layer._approx]}),
    "LeakyReLU": lambda layer: LayerConfig("leaky_relu", {"slope": layer._negative_slope}),
    "ELU": lambda layer: LayerConfig("elu", {"alpha": layer._alpha}),
}


# Copies with other options.


def amend(layer: Any, changes: list[str], wanted: dict[str, Any]) -> AmendedLayer:
    """Return a copy of the layer with the options `changes` at their values in `wanted`."""
    if {"kind", "form", "slope", "alpha"} & set(changes) and not isinstance(layer, nn.GroupNorm):
        code = _activation_code(wanted)
        return AmendedLayer(eval(code, {"nn": nn}), dict.fromkeys(changes, code))
    amended = AmendedLayer(copy.deepcopy(layer), {})
    for option in changes:
        arguments = _change(amended.layer, option, wanted)
        amended.code[option] = call(f"nn.{_class_name(layer)}", "...", **arguments)
    return amended


def _change(layer: Any, option: str, wanted: dict[str, Any]) -> dict[str, Any]:
    """Change one option of the layer, and return the constructor's arguments for it."""
    value = wanted.get(option)
    kind = wanted["kind"]
    if option == "rate":
        layer._p_1 = 1 - wanted["rate"]
        return {"p": value}
    if option in ("bias", "center") and kind in ("dense", "conv", "conv_transpose", "layer_norm") and "weight" in layer:
        layer.bias = mx.zeros(layer.weight.shape[0], layer.weight.dtype)
        return {"bias": True}
    if option in ("scale", "center") and kind in ("batch_norm", "layer_norm", "group_norm", "instance_norm"):
        size = layer.num_features if kind == "batch_norm" else layer.dims
        layer.weight, layer.bias = mx.ones(size), mx.zeros(size)
        return {"affine": True}
    if kind.endswith("pool") and option in ("window", "stride", "padding"):
        name = "kernel_size" if option == "window" else option
        sizes = _even_padding(wanted) if option == "padding" else tuple(wanted[option])
        layer[f"_{name}"] = [(size, size) for size in sizes] if option == "padding" else list(sizes)
        return {name: sizes}
    arguments = _attributes(option, wanted)
    for name, new in arguments.items():
        setattr(layer, name, new)
    return arguments


def _attributes(option: str, wanted: dict[str, Any]) -> dict[str, Any]:
    """Return the arguments for an option that the layer keeps under those arguments' names."""
    value = wanted.get(option)
    kind = wanted["kind"]
    if option == "epsilon":
        return {"eps": value}
    if option == "decay":
        return {"momentum": round(1 - wanted["decay"], 12)}
    if option == "heads":
        return {"num_heads": value}
    if (option, kind) == ("groups", "group_norm"):
        return {"num_groups": value}
    if option == "kind" and kind in ("group_norm", _INTERLEAVED):
        return {"pytorch_compatible": kind == "group_norm"}
    if option == "coordinates" and value != "asymmetric":
        return {"align_corners": value == "align_corners"}
    if kind.startswith("conv") and option in ("stride", "dilation", "padding"):
        sizes = _even_padding(wanted) if option == "padding" else tuple(wanted[option])
        return {option: sizes if len(sizes) > 1 else sizes[0]}
    raise Unsupported(f"`{option}` cannot be changed on a copy")


def _even_padding(wanted: dict[str, Any]) -> tuple[int, ...]:
    if any(before != after for before, after in wanted["pads"]) or wanted.get("padding_mode", "zeros") != "zeros":
        raise Unsupported("MLX's layers pad both ends alike, and only with a constant")
    return tuple(before for before, _ in wanted["pads"])


def _activation_code(wanted: dict[str, Any]) -> str:
    kind = wanted["kind"]
    if kind == "gelu":
        return call("nn.GELU", approx=next(name for name, form in _GELU_FORMS.items() if form == wanted["form"]))
    if kind == "leaky_relu":
        return call("nn.LeakyReLU", negative_slope=wanted["slope"])
    if kind == "elu":
        return call("nn.ELU", alpha=wanted["alpha"])
    for name, known in {**_WITHOUT_OPTIONS, "Softmax": "softmax", "LogSoftmax": "log_softmax"}.items():
        if known == kind:
            return f"nn.{name}()"
    raise Unsupported(f"no layer is known for `{kind}`")
