"""PyTorch's own layers: their options in the reference's terms, and copies with other options."""

from __future__ import annotations

import copy
import re
from typing import Any, Callable

import torch
from torch import nn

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
    "Softsign": "softsign",
    "Hardsigmoid": "hard_sigmoid",
    "Hardswish": "hard_silu",
    "Identity": "identity",
    "Flatten": "flatten",
    "Unflatten": "reshape",
}


def read_config(layer: Any) -> LayerConfig:
    """Return the configuration of the nearest class of PyTorch's own from which the layer derives."""
    name = next(cls.__name__ for cls in type(layer).__mro__ if cls.__module__.startswith("torch.nn.modules."))
    if name in _WITHOUT_OPTIONS:
        return LayerConfig(_WITHOUT_OPTIONS[name])
    for pattern, reader in _READERS.items():
        match = re.fullmatch(pattern, name)
        if match:
            return reader(layer, *match.groups())
    return LayerConfig()


def _present_weights(layer: Any, **roles: str) -> list[WeightMapping]:
    return [WeightMapping(role, name) for role, name in roles.items() if getattr(layer, name, None) is not None]


def _gelu(layer: Any) -> LayerConfig:
    return LayerConfig("gelu", {"form": "tanh" if getattr(layer, "approximate", "") == "tanh" else "erf"})


def _dense(layer: Any) -> LayerConfig:
    weights = [WeightMapping("kernel", "weight", (1, 0)), *_present_weights(layer, bias="bias")]
    return LayerConfig("dense", {"units": layer.out_features, "axis": -1}, weights)


def _conv(layer: Any, transposed: str, digits: str) -> LayerConfig:
    rank = int(digits)
    options = {
        "axis": 1,
        "filters": layer.out_channels,
        "kernel": list(layer.kernel_size),
        "stride": list(layer.stride),
        "dilation": list(layer.dilation),
        "groups": layer.groups,
        "padding": layer.padding if isinstance(layer.padding, str) else per_axis(layer.padding, rank),
        "padding_mode": {"replicate": "edge", "circular": "wrap"}.get(layer.padding_mode, layer.padding_mode),
    }
    if transposed:
        options["output_padding"] = list(layer.output_padding)
    kernel = WeightMapping("kernel", "weight", (*range(2, rank + 2), *((0, 1) if transposed else (1, 0))))
    kind = "conv_transpose" if transposed else "conv"
    return LayerConfig(kind, options, [kernel, *_present_weights(layer, bias="bias")])


def _pool(layer: Any, which: str, digits: str) -> LayerConfig:
    rank = int(digits)
    options = {
        "axis": 1,
        "window": per_axis(layer.kernel_size, rank),
        "stride": per_axis(layer.stride, rank),
        "dilation": per_axis(getattr(layer, "dilation", 1), rank),
        "padding": per_axis(layer.padding, rank),
        "ceil": layer.ceil_mode,
    }
    if which == "Avg":
        options["count_padding"] = layer.count_include_pad
    return LayerConfig(f"{which.lower()}_pool", options)


def _adaptive(layer: Any, which: str) -> LayerConfig:
    sizes = layer.output_size if isinstance(layer.output_size, (list, tuple)) else [layer.output_size]
    return LayerConfig(f"global_{which.lower()}_pool" if set(sizes) == {1} else None, {"axis": 1})


def _norm(kind: str, layer: Any, **options: Any) -> LayerConfig:
    weights = _present_weights(
        layer, gamma="weight", beta="bias", running_mean="running_mean", running_var="running_var"
    )
    return LayerConfig(kind, {**options, **({} if layer.eps is None else {"epsilon": layer.eps})}, weights)


def _batch_norm(layer: Any) -> LayerConfig:
    decay = {} if layer.momentum is None else {"decay": round(1 - layer.momentum, 12)}
    track = layer.track_running_stats
    return _norm("batch_norm", layer, axis=1, cumulative=not decay, track=track, frozen=False, **decay)


def _layer_norm(layer: Any, which: str) -> LayerConfig:
    return _norm(f"{which.lower()}_norm", layer, axes=list(range(-len(layer.normalized_shape), 0)))


def _recurrent(layer: Any, name: str) -> LayerConfig:
    weights = []
    prefixes = {"": "", "_reverse": "reverse_"} if layer.bidirectional else {"": ""}
    for suffix, prefix in prefixes.items():
        roles = {"weight_ih": "kernel", "weight_hh": "recurrent_kernel"}
        if layer.bias:
            roles.update(bias_ih="bias", bias_hh="recurrent_bias" if name == "GRU" else "bias")
        for depth in range(layer.num_layers):
            for weight, role in roles.items():
                order = (1, 0) if "kernel" in role else ()
                weights.append(WeightMapping(f"{prefix}{role}{depth or ''}", f"{weight}_l{depth}{suffix}", order))
    options = {
        "units": layer.hidden_size,
        "direction": "both" if layer.bidirectional else "forward",
        "batch_axis": 0 if layer.batch_first else 1,
        "dropout": layer.dropout if layer.num_layers > 1 else 0.0,
        "activation": getattr(layer, "nonlinearity", "tanh"),
        **({"reset_after": True} if name == "GRU" else {}),
        **({} if name == "RNN" else {"gate_activation": "sigmoid"}),
    }
    return LayerConfig(name.lower(), options, weights)


def _attention(layer: Any) -> LayerConfig:
    weights = [WeightMapping("output_kernel", "out_proj.weight", (1, 0))]
    for position, role in enumerate(("query", "key", "value")):
        if layer.in_proj_weight is None:
            weights.append(WeightMapping(f"{role}_kernel", f"{role[0]}_proj_weight", (1, 0)))
        else:
            weights.append(WeightMapping(f"{role}_kernel", "in_proj_weight", (1, 0), (position, 3)))
        if layer.in_proj_bias is not None:
            weights.append(WeightMapping(f"{role}_bias", "in_proj_bias", (), (position, 3)))
    if layer.out_proj.bias is not None:
        weights.append(WeightMapping("output_bias", "out_proj.bias"))
    options = {"heads": layer.num_heads, "batch_axis": 0 if layer.batch_first else 1, "dropout": layer.dropout}
    return LayerConfig("multi_head_attention", options, weights)


def _embedding(layer: Any) -> LayerConfig:
    options = {"rows": layer.num_embeddings, "units": layer.embedding_dim, "padding_index": layer.padding_idx}
    return LayerConfig("embedding", options, [WeightMapping("table", "weight")])


def _pad(layer: Any, which: str) -> LayerConfig:
    pairs = [list(layer.padding[start : start + 2]) for start in range(0, len(layer.padding), 2)]
    mode = {"Reflection": "reflect", "Replication": "edge", "Circular": "wrap"}.get(which, "zeros")
    return LayerConfig("pad", {"axis": 1, "pads": pairs[::-1], "padding_mode": mode})


def _softmax(layer: Any, log: str) -> LayerConfig:
    return LayerConfig("log_softmax" if log else "softmax", {} if layer.dim is None else {"axes": [layer.dim]})


def _resize(layer: Any) -> LayerConfig:
    method = re.sub("^bi|^tri|-exact", "", layer.mode)
    coordinates = "align_corners" if layer.align_corners else "asymmetric" if layer.mode == "nearest" else "half_pixel"
    return LayerConfig("resize", {"axis": 1, "method": method, "coordinates": coordinates})


_READERS: dict[str, Callable[..., LayerConfig]] = {
    "(?:NonDynamicallyQuantizable)?Linear": _dense,
    r"Conv(Transpose|)(\d)d": _conv,
    r"(Max|Avg)Pool(\d)d": _pool,
    r"Adaptive(Max|Avg)Pool\dd": _adaptive,
    r"BatchNorm\dd|SyncBatchNorm": _batch_norm,
    "(Layer|RMS)Norm": _layer_norm,
    "GroupNorm": lambda layer: _norm("group_norm", layer, axis=1, groups=layer.num_groups),
    r"InstanceNorm\dd": lambda layer: _norm("instance_norm", layer, axis=1),
    "(LSTM|GRU|RNN)": _recurrent,
    "MultiheadAttention": _attention,
    "Embedding": _embedding,
    r"(Zero|Constant|Reflection|Replication|Circular)Pad\dd": _pad,
    "(Log|)Softmax": _softmax,
    r"Upsampl\w+": _resize,
    r"Dropout(\dd|)": lambda layer, rank: LayerConfig("dropout", {"rate": layer.p, "spatial": bool(rank)}),
    "GELU": _gelu,
    "LeakyReLU": lambda layer: LayerConfig("leaky_relu", {"slope": layer.negative_slope}),
    "ELU": lambda layer: LayerConfig("elu", {"alpha": layer.alpha}),
    "Softplus": lambda layer: LayerConfig("softplus"),
}


# Copies with other options.

_ARGUMENTS = {
    "epsilon": "eps",
    "rate": "p",
    "stride": "stride",
    "dilation": "dilation",
    "window": "kernel_size",
    "count_padding": "count_include_pad",
}
_MODES = {"zeros": "constant", "reflect": "reflect", "edge": "replicate", "wrap": "circular"}


def amend(layer: Any, changes: list[str], wanted: dict[str, Any]) -> AmendedLayer:
    """Return a copy of the layer with the options `changes` at their values in `wanted`."""
    if {"kind", "form", "slope", "alpha"} & set(changes):
        code = _activation_code(wanted)
        return AmendedLayer(_evaluate(code), dict.fromkeys(changes, code))
    amended = AmendedLayer(copy.deepcopy(layer), {})
    for option in changes:
        if option == "padding":
            amended.code[option] = _set_padding(amended, wanted)
        elif option in ("bias", "center", "scale") and wanted["kind"] not in ("lstm", "gru", "rnn"):
            amended.code[option] = _add_weight(amended.layer, option)
        else:
            amended.code[option] = _set(amended.layer, **_arguments(layer, option, wanted))
    return amended


def _evaluate(code: str) -> Any:
    return eval(code, {"nn": nn, "torch": torch})


def _set(layer: Any, **arguments: Any) -> str:
    """Set the layer's attributes, and return the code that passes them to its constructor."""
    for name, value in arguments.items():
        setattr(layer, name, value)
    if isinstance(layer, nn.MultiheadAttention):
        layer.head_dim = layer.embed_dim // layer.num_heads
    return call(f"nn.{type(layer).__name__}", "...", **arguments)


def _arguments(layer: Any, option: str, wanted: dict[str, Any]) -> dict[str, Any]:
    """Return the constructor's arguments for one option."""
    value = wanted.get(option)
    kind = wanted["kind"]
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


def _add_weight(layer: Any, option: str) -> str:
    """Give the layer the weight that `bias`, `center` or `scale` switches on, and return the code."""
    is_layer_norm = hasattr(layer, "normalized_shape")
    if is_layer_norm:
        shape = layer.normalized_shape
    else:
        sizes = ("out_features", "out_channels", "num_features", "num_channels")
        shape = [next(getattr(layer, name) for name in sizes if hasattr(layer, name))]
    if option == "scale":
        layer.weight = nn.Parameter(torch.ones(*shape))
    else:
        layer.bias = nn.Parameter(torch.zeros(*shape))
    if option == "bias":
        switches = ["bias"]
    elif is_layer_norm:
        switches = ["elementwise_affine", "bias"] if option == "center" else ["elementwise_affine"]
    else:
        switches = ["affine"]
    return call(f"nn.{type(layer).__name__}", "...", **dict.fromkeys(switches, True))


def _set_padding(amended: AmendedLayer, wanted: dict[str, Any]) -> str:
    """Give the copy the wanted padding, around the layer if it has no argument for it. Return the code."""
    layer = amended.layer
    kind = wanted["kind"]
    pads = wanted["pads"]
    mode = wanted.get("padding_mode", "zeros")
    before = tuple(pair[0] for pair in pads)
    flat = tuple(amount for pair in reversed(pads) for amount in pair)
    if kind == "pad":
        code = f"torch.nn.functional.pad(x, {flat}, mode={_MODES[mode]!r})"
        amended.layer = nn.Identity()
        amended.before = _evaluate(f"lambda x: {code}")
        return f"x = {code}"
    if kind == "conv_transpose":
        if all(first >= last for first, last in pads):
            return _set(layer, padding=before, output_padding=tuple(first - last for first, last in pads))
        crop = ", ".join(f"{first}:{-last or ''}" for first, last in pads)
        amended.after = _evaluate(f"lambda y: y[..., {crop}]")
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
    options = "" if mode == "zeros" else f", mode={_MODES[mode]!r}"
    if kind == "max_pool":
        options += ", value=-torch.inf"
    code = f"torch.nn.functional.pad(x, {flat}{options})"
    amended.before = _evaluate(f"lambda x: {code}")
    if kind == "conv" and layer.padding_mode != "zeros":
        reset = {"padding_mode": "zeros"}
    return f"x = {code}\nx = {_set(layer, padding=0, **reset)}(x)"


def _activation_code(wanted: dict[str, Any]) -> str:
    kind = wanted["kind"]
    if kind == "gelu":
        return call("nn.GELU", approximate="tanh" if wanted["form"] == "tanh" else "none")
    if kind == "leaky_relu":
        return call("nn.LeakyReLU", negative_slope=wanted["slope"])
    if kind == "elu":
        return call("nn.ELU", alpha=wanted["alpha"])
    if kind in ("softmax", "log_softmax") and "axes" in wanted:
        return call("nn.Softmax" if kind == "softmax" else "nn.LogSoftmax", dim=wanted["axes"][0])
    for name, known in {**_WITHOUT_OPTIONS, "Softplus": "softplus"}.items():
        if known == kind:
            return f"nn.{name}()"
    raise Unsupported(f"no layer is known for `{kind}`")
