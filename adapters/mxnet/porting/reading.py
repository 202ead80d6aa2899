"""Gluon's own layers, read into neutral options."""

from __future__ import annotations

import re
from typing import Any, Callable

from layerproof_kit.porting import Reading, View

ACTIVATIONS = {"relu": "relu", "sigmoid": "sigmoid", "tanh": "tanh", "softrelu": "softplus", "softsign": "softsign"}


def read_layer(layer: Any) -> Reading:
    name = next(cls.__name__ for cls in type(layer).__mro__ if cls.__module__.startswith("mxnet."))
    for pattern, reader in _READERS.items():
        match = re.fullmatch(pattern, name)
        if match:
            return reader(layer, *match.groups())
    return Reading()


def _bias(layer: Any) -> list[View]:
    return [] if layer.bias is None else [View("bias", "bias")]


def _axis(layer: Any) -> int:
    return 1 if (layer._kwargs.get("layout") or "NC").startswith("NC") else -1


def _dense(layer: Any) -> Reading:
    return Reading("dense", {"units": layer._units, "axis": -1}, [View("kernel", "weight", (1, 0)), *_bias(layer)])


def _conv(layer: Any, transposed: str) -> Reading:
    given = layer._kwargs
    options = {
        "axis": _axis(layer),
        "filters": given["num_filter"],
        "kernel": list(given["kernel"]),
        "stride": list(given["stride"]),
        "dilation": list(given["dilate"]),
        "groups": given["num_group"],
        "padding": list(given["pad"]),
        "padding_mode": "zeros",
        **({"output_padding": list(given["adj"])} if transposed else {}),
    }
    kernel = View("kernel", "weight", (*range(2, len(given["kernel"]) + 2), *((0, 1) if transposed else (1, 0))))
    views = [kernel, *_bias(layer)] if _axis(layer) == 1 else []
    return Reading("conv_transpose" if transposed else "conv", options, views)


def _pool(layer: Any, whole: str, which: str) -> Reading:
    given, kind = layer._kwargs, f"{which.lower()}_pool"
    if whole:
        return Reading(f"global_{kind}", {"axis": _axis(layer)})
    options = {
        "axis": _axis(layer),
        "window": list(given["kernel"]),
        "stride": list(given["stride"]),
        "dilation": [1] * len(given["kernel"]),
        "padding": list(given["pad"]),
        "ceil": given["pooling_convention"] == "full",
        **({"count_padding": given.get("count_include_pad", True)} if which == "Avg" else {}),
    }
    return Reading(kind, options)


def _batch_norm(layer: Any) -> Reading:
    given = layer._kwargs
    options = {
        "axis": given["axis"],
        "epsilon": given["eps"],
        "decay": given["momentum"],
        "cumulative": False,
        "track": True,
        "frozen": given["use_global_stats"],
    }
    names = ("gamma", "beta", "running_mean", "running_var")[given["fix_gamma"] :]
    return Reading("batch_norm", options, [View(name, name) for name in names])


def _norm(layer: Any, which: str) -> Reading:
    options: dict[str, Any] = {"epsilon": layer._epsilon}
    if which == "Layer":
        options["axes"] = [layer._axis]
    elif which == "Group":
        options.update(axis=1, groups=layer._num_groups)
    else:
        options["axis"] = layer._axis
    return Reading(f"{which.lower()}_norm", options, [View("gamma", "gamma"), View("beta", "beta")])


def _recurrent(layer: Any, name: str) -> Reading:
    roles = {"i2h_weight": "kernel", "h2h_weight": "recurrent_kernel", "i2h_bias": "bias"}
    roles["h2h_bias"] = "recurrent_bias" if name == "GRU" else "bias"
    views = [
        View(f"{prefix}{role}{depth or ''}", f"{side}{depth}_{weight}", (1, 0) if "kernel" in role else ())
        for side, prefix in (("l", ""), ("r", "reverse_"))[: layer._dir]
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
    return Reading(name.lower(), options, views)


def _embedding(layer: Any) -> Reading:
    options = {"rows": layer._kwargs["input_dim"], "units": layer._kwargs["output_dim"], "padding_index": None}
    return Reading("embedding", options, [View("table", "weight")])


def _reflection(layer: Any) -> Reading:
    pads = [list(layer._padding[4:6]), list(layer._padding[6:8])]
    return Reading("pad", {"axis": 1, "pads": pads, "padding_mode": "reflect"})


_READERS: dict[str, Callable[..., Reading]] = {
    "Dense": _dense,
    r"Conv\dD(Transpose|)": _conv,
    r"(Global|)(Max|Avg)Pool\dD": _pool,
    "BatchNorm": _batch_norm,
    "(Layer|Group|Instance)Norm": _norm,
    "(LSTM|GRU|RNN)": _recurrent,
    "Embedding": _embedding,
    "ReflectionPad2D": _reflection,
    "Activation": lambda layer: Reading(ACTIVATIONS.get(layer._act_type)),
    "LeakyReLU": lambda layer: Reading("leaky_relu", {"slope": layer._alpha}),
    "ELU": lambda layer: Reading("elu", {"alpha": layer._alpha}),
    "SELU": lambda layer: Reading("selu"),
    "GELU": lambda layer: Reading("gelu", {"form": getattr(layer, "_approximation", "erf")}),
    "Swish|SiLU": lambda layer: Reading("silu" if getattr(layer, "_beta", 1) == 1 else None),
    "Dropout": lambda layer: Reading("dropout", {"rate": layer._rate, "spatial": bool(layer._axes)}),
    "Flatten": lambda layer: Reading("flatten"),
    "Identity": lambda layer: Reading("identity"),
}
