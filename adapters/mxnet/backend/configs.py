"""Gluon's own layers: their options in the reference's terms, and copies with other options."""

from __future__ import annotations

import copy
import re
from typing import Any, Callable

from mxnet.gluon import nn

from layerproof_kit import Unsupported, call
from layerproof_kit.backend import AmendedLayer, LayerConfig, WeightMapping

_ACTIVATIONS = {"relu": "relu", "sigmoid": "sigmoid", "tanh": "tanh", "softrelu": "softplus", "softsign": "softsign"}


def read_config(layer: Any) -> LayerConfig:
    """Return the configuration of the nearest class of MXNet's own from which the layer derives."""
    name = next(cls.__name__ for cls in type(layer).__mro__ if cls.__module__.startswith("mxnet."))
    for pattern, reader in _READERS.items():
        match = re.fullmatch(pattern, name)
        if match:
            return reader(layer, *match.groups())
    return LayerConfig()


def _bias(layer: Any) -> list[WeightMapping]:
    return [] if layer.bias is None else [WeightMapping("bias", "bias")]


def _axis(layer: Any) -> int:
    return 1 if (layer._kwargs.get("layout") or "NC").startswith("NC") else -1


def _dense(layer: Any) -> LayerConfig:
    weights = [WeightMapping("kernel", "weight", (1, 0)), *_bias(layer)]
    return LayerConfig("dense", {"units": layer._units, "axis": -1}, weights)


def _conv(layer: Any, transposed: str) -> LayerConfig:
    kwargs = layer._kwargs
    options = {
        "axis": _axis(layer),
        "filters": kwargs["num_filter"],
        "kernel": list(kwargs["kernel"]),
        "stride": list(kwargs["stride"]),
        "dilation": list(kwargs["dilate"]),
        "groups": kwargs["num_group"],
        "padding": list(kwargs["pad"]),
        "padding_mode": "zeros",
        **({"output_padding": list(kwargs["adj"])} if transposed else {}),
    }
    kernel = WeightMapping(
        "kernel", "weight", (*range(2, len(kwargs["kernel"]) + 2), *((0, 1) if transposed else (1, 0)))
    )
    weights = [kernel, *_bias(layer)] if _axis(layer) == 1 else []
    return LayerConfig("conv_transpose" if transposed else "conv", options, weights)


def _pool(layer: Any, is_global: str, which: str) -> LayerConfig:
    kwargs = layer._kwargs
    kind = f"{which.lower()}_pool"
    if is_global:
        return LayerConfig(f"global_{kind}", {"axis": _axis(layer)})
    options = {
        "axis": _axis(layer),
        "window": list(kwargs["kernel"]),
        "stride": list(kwargs["stride"]),
        "dilation": [1] * len(kwargs["kernel"]),
        "padding": list(kwargs["pad"]),
        "ceil": kwargs["pooling_convention"] == "full",
        **({"count_padding": kwargs.get("count_include_pad", True)} if which == "Avg" else {}),
    }
    return LayerConfig(kind, options)


def _batch_norm(layer: Any) -> LayerConfig:
    kwargs = layer._kwargs
    options = {
        "axis": kwargs["axis"],
        "epsilon": kwargs["eps"],
        "decay": kwargs["momentum"],
        "cumulative": False,
        "track": True,
        "frozen": kwargs["use_global_stats"],
    }
    names = ["beta", "running_mean", "running_var"]
    if not kwargs["fix_gamma"]:
        names.insert(0, "gamma")
    return LayerConfig("batch_norm", options, [WeightMapping(name, name) for name in names])


def _norm(layer: Any, which: str) -> LayerConfig:
    options: dict[str, Any] = {"epsilon": layer._epsilon}
    if which == "Layer":
        options["axes"] = [layer._axis]
    elif which == "Group":
        options.update(axis=1, groups=layer._num_groups)
    else:
        options["axis"] = layer._axis
    weights = [WeightMapping("gamma", "gamma"), WeightMapping("beta", "beta")]
    return LayerConfig(f"{which.lower()}_norm", options, weights)


def _recurrent(layer: Any, name: str) -> LayerConfig:
    roles = {"i2h_weight": "kernel", "h2h_weight": "recurrent_kernel", "i2h_bias": "bias"}
    roles["h2h_bias"] = "recurrent_bias" if name == "GRU" else "bias"
    weights = [
        WeightMapping(
            f"{prefix}{role}{depth or ''}", f"{direction}{depth}_{weight}", (1, 0) if "kernel" in role else ()
        )
        for direction, prefix in (("l", ""), ("r", "reverse_"))[: layer._dir]
        for depth in range(layer._num_layers)
        for weight, role in roles.items()
    ]
    options = {
        "units": layer._hidden_size,
        "direction": "both" if layer._dir == 2 else "forward",
        "batch_axis": layer._layout.index("N"),
        "dropout": layer._dropout if layer._num_layers > 1 else 0.0,
        "activation": "relu" if layer._mode == "rnn_relu" else "tanh",
        **({"reset_after": True} if name == "GRU" else {}),
        **({} if name == "RNN" else {"gate_activation": "sigmoid"}),
    }
    return LayerConfig(name.lower(), options, weights)


def _embedding(layer: Any) -> LayerConfig:
    options = {"rows": layer._kwargs["input_dim"], "units": layer._kwargs["output_dim"], "padding_index": None}
    return LayerConfig("embedding", options, [WeightMapping("table", "weight")])


def _reflection(layer: Any) -> LayerConfig:
    pads = [list(layer._padding[4:6]), list(layer._padding[6:8])]
    return LayerConfig("pad", {"axis": 1, "pads": pads, "padding_mode": "reflect"})


_READERS: dict[str, Callable[..., LayerConfig]] = {
    "Dense": _dense,
    r"Conv\dD(Transpose|)": _conv,
    r"(Global|)(Max|Avg)Pool\dD": _pool,
    "BatchNorm": _batch_norm,
    "(Layer|Group|Instance)Norm": _norm,
    "(LSTM|GRU|RNN)": _recurrent,
    "Embedding": _embedding,
    "ReflectionPad2D": _reflection,
    "Activation": lambda layer: LayerConfig(_ACTIVATIONS.get(layer._act_type)),
    "LeakyReLU": lambda layer: LayerConfig("leaky_relu", {"slope": layer._alpha}),
    "ELU": lambda layer: LayerConfig("elu", {"alpha": layer._alpha}),
    "SELU": lambda layer: LayerConfig("selu"),
    "GELU": lambda layer: LayerConfig("gelu", {"form": getattr(layer, "_approximation", "erf")}),
    "Swish|SiLU": lambda layer: LayerConfig("silu" if getattr(layer, "_beta", 1) == 1 else None),
    "Dropout": lambda layer: LayerConfig("dropout", {"rate": layer._rate, "spatial": bool(layer._axes)}),
    "Flatten": lambda layer: LayerConfig("flatten"),
    "Identity": lambda layer: LayerConfig("identity"),
}


# Copies with other options.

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


def amend(layer: Any, changes: list[str], wanted: dict[str, Any]) -> AmendedLayer:
    """Return a copy of the layer with the options `changes` at their values in `wanted`."""
    if {"kind", "slope", "alpha"} & set(changes):
        code = _activation_code(wanted)
        return AmendedLayer(eval(code, {"nn": nn}), dict.fromkeys(changes, code))
    amended = AmendedLayer(copy.copy(layer), {})
    attributes = vars(amended.layer)
    attributes.update(_kwargs=dict(attributes.get("_kwargs", {})), _active=False)
    for option in changes:
        value = wanted.get(option)
        more = {}
        if option == "batch_axis":
            attributes["_layout"] = "TNC" if value else "NTC"
            amended.code[option] = call(f"rnn.{type(layer).__name__}", "...", layout=attributes["_layout"])
            continue
        argument, key, attribute = _ARGUMENTS.get(option, ("", "", ""))
        if key not in attributes["_kwargs"] and attribute not in attributes:
            raise Unsupported(f"`{option}` cannot be changed on a copy")
        if option == "padding":
            if any(before != after for before, after in wanted["pads"]):
                raise Unsupported("Gluon's layers pad both ends alike")
            value = [before for before, _ in wanted["pads"]]
            if "pooling_convention" in attributes["_kwargs"]:
                attributes["_kwargs"]["pooling_convention"] = "full" if wanted["ceil"] else "valid"
                more = {"ceil_mode": wanted["ceil"]}
        value = tuple(value) if isinstance(value, list) else value
        for holder, name in ((attributes["_kwargs"], key), (attributes, attribute)):
            if name in holder:
                holder[name] = value
        amended.code[option] = call(f"nn.{type(layer).__name__}", "...", **{argument: value}, **more)
    return amended


def _activation_code(wanted: dict[str, Any]) -> str:
    kind = wanted["kind"]
    if kind in ("leaky_relu", "elu"):
        return f"nn.LeakyReLU({wanted['slope']!r})" if kind == "leaky_relu" else f"nn.ELU({wanted['alpha']!r})"
    layers = {known: f"nn.Activation({name!r})" for name, known in _ACTIVATIONS.items()}
    layers.update(selu="nn.SELU()", gelu="nn.GELU()", silu="nn.Swish()")
    if kind not in layers:
        raise Unsupported(f"no layer is known for `{kind}`")
    return layers[kind]
