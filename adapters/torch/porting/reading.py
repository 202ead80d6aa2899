"""PyTorch's own layers, read into neutral options."""

from __future__ import annotations

import re
from typing import Any, Callable

from layerproof_kit.porting import Reading, View, per_axis

PLAIN = {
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


def read_layer(layer: Any) -> Reading:
    name = next(cls.__name__ for cls in type(layer).__mro__ if cls.__module__.startswith("torch.nn.modules."))
    if name in PLAIN:
        return Reading(PLAIN[name])
    for pattern, reader in _READERS.items():
        match = re.fullmatch(pattern, name)
        if match:
            return reader(layer, *match.groups())
    return Reading()


def _held(layer: Any, **roles: str) -> list[View]:
    return [View(role, name) for role, name in roles.items() if getattr(layer, name, None) is not None]


def _dense(layer: Any) -> Reading:
    views = [View("kernel", "weight", (1, 0)), *_held(layer, bias="bias")]
    return Reading("dense", {"units": layer.out_features, "axis": -1}, views)


def _conv(layer: Any, transposed: str, digits: str) -> Reading:
    rank, word = int(digits), isinstance(layer.padding, str)
    options = {
        "axis": 1,
        "filters": layer.out_channels,
        "kernel": list(layer.kernel_size),
        "stride": list(layer.stride),
        "dilation": list(layer.dilation),
        "groups": layer.groups,
        "padding": layer.padding if word else per_axis(layer.padding, rank),
        "padding_mode": {"replicate": "edge", "circular": "wrap"}.get(layer.padding_mode, layer.padding_mode),
    }
    if transposed:
        options["output_padding"] = list(layer.output_padding)
    kernel = View("kernel", "weight", (*range(2, rank + 2), *((0, 1) if transposed else (1, 0))))
    return Reading("conv_transpose" if transposed else "conv", options, [kernel, *_held(layer, bias="bias")])


def _pool(layer: Any, which: str, digits: str) -> Reading:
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
    return Reading(f"{which.lower()}_pool", options)


def _adaptive(layer: Any, which: str) -> Reading:
    sizes = layer.output_size if isinstance(layer.output_size, (list, tuple)) else [layer.output_size]
    return Reading(f"global_{which.lower()}_pool" if set(sizes) == {1} else None, {"axis": 1})


def _norm(kind: str, layer: Any, **options: Any) -> Reading:
    views = _held(layer, gamma="weight", beta="bias", running_mean="running_mean", running_var="running_var")
    return Reading(kind, {**options, **({} if layer.eps is None else {"epsilon": layer.eps})}, views)


def _batch_norm(layer: Any) -> Reading:
    decay = {} if layer.momentum is None else {"decay": round(1 - layer.momentum, 12)}
    track = layer.track_running_stats
    return _norm("batch_norm", layer, axis=1, cumulative=not decay, track=track, frozen=False, **decay)


def _layer_norm(layer: Any, which: str) -> Reading:
    return _norm(f"{which.lower()}_norm", layer, axes=list(range(-len(layer.normalized_shape), 0)))


def _recurrent(layer: Any, name: str) -> Reading:
    views = []
    for suffix, prefix in (("", ""), ("_reverse", "reverse_"))[: 1 + layer.bidirectional]:
        roles = {"weight_ih": "kernel", "weight_hh": "recurrent_kernel"}
        if layer.bias:
            roles.update(bias_ih="bias", bias_hh="recurrent_bias" if name == "GRU" else "bias")
        for depth in range(layer.num_layers):
            for weight, role in roles.items():
                order = (1, 0) if "kernel" in role else ()
                views.append(View(f"{prefix}{role}{depth or ''}", f"{weight}_l{depth}{suffix}", order))
    options = {
        "units": layer.hidden_size,
        "direction": "both" if layer.bidirectional else "forward",
        "batch_axis": 0 if layer.batch_first else 1,
        "dropout": layer.dropout if layer.num_layers > 1 else 0.0,
        "activation": getattr(layer, "nonlinearity", "tanh"),
        **({"reset_after": True} if name == "GRU" else {}),
        **({} if name == "RNN" else {"gate_activation": "sigmoid"}),
    }
    return Reading(name.lower(), options, views)


def _attention(layer: Any) -> Reading:
    views = [View("output_kernel", "out_proj.weight", (1, 0))]
    for position, role in enumerate(("query", "key", "value")):
        if layer.in_proj_weight is None:
            views.append(View(f"{role}_kernel", f"{role[0]}_proj_weight", (1, 0)))
        else:
            views.append(View(f"{role}_kernel", "in_proj_weight", (1, 0), (position, 3)))
        if layer.in_proj_bias is not None:
            views.append(View(f"{role}_bias", "in_proj_bias", (), (position, 3)))
    if layer.out_proj.bias is not None:
        views.append(View("output_bias", "out_proj.bias"))
    options = {"heads": layer.num_heads, "batch_axis": 0 if layer.batch_first else 1, "dropout": layer.dropout}
    return Reading("multi_head_attention", options, views)


def _embedding(layer: Any) -> Reading:
    options = {"rows": layer.num_embeddings, "units": layer.embedding_dim, "padding_index": layer.padding_idx}
    return Reading("embedding", options, [View("table", "weight")])


def _pad(layer: Any, which: str) -> Reading:
    pairs = [list(layer.padding[start : start + 2]) for start in range(0, len(layer.padding), 2)]
    mode = {"Reflection": "reflect", "Replication": "edge", "Circular": "wrap"}.get(which, "zeros")
    return Reading("pad", {"axis": 1, "pads": pairs[::-1], "padding_mode": mode})


def _softmax(layer: Any, log: str) -> Reading:
    return Reading("log_softmax" if log else "softmax", {} if layer.dim is None else {"axes": [layer.dim]})


def _resize(layer: Any) -> Reading:
    method = re.sub("^bi|^tri|-exact", "", layer.mode)
    placed = "align_corners" if layer.align_corners else "asymmetric" if layer.mode == "nearest" else "half_pixel"
    return Reading("resize", {"axis": 1, "method": method, "coordinates": placed})


_READERS: dict[str, Callable[..., Reading]] = {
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
    r"Dropout(\dd|)": lambda layer, rank: Reading("dropout", {"rate": layer.p, "spatial": bool(rank)}),
    "GELU": lambda layer: Reading("gelu", {"form": "tanh" if getattr(layer, "approximate", "") == "tanh" else "erf"}),
    "LeakyReLU": lambda layer: Reading("leaky_relu", {"slope": layer.negative_slope}),
    "ELU": lambda layer: Reading("elu", {"alpha": layer.alpha}),
    "Softplus": lambda layer: Reading("softplus"),
}
