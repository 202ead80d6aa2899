"""MLX's code for each layer and container."""

from __future__ import annotations

import math
from typing import Any, Sequence

import numpy as np
from modules import MlxModel

from layerproof_kit import Builder, Node, Unsupported, Weight, call, fill, refusing, template, unsupported

_AFFINE = {"gamma": "weight", "beta": "bias"}
# Masks broadcast against [batch, heads, queries, keys].
_MASKS = {"keys": "mask[:, None, None]", "pairs": "mask", "full": "mask[:, None]"}
# Older releases cannot differentiate a slice with a negative step, which would count against the layer.
_FLIP = "mx.take({0}, mx.arange({0}.shape[1] - 1, -1, -1), axis=1)"
_PROJECTIONS = {"query": "query_proj", "key": "key_proj", "value": "value_proj", "output": "out_proj"}


def _held(node: Node, *names: str) -> dict[str, str]:
    """Return members for those of these weights that the node has."""
    return {name: f"mx.zeros({node.weights[name].shape})" for name in names if name in node.weights}


def channels_last(node: Node, before: str = "{}", after: str = "y") -> tuple[str, str]:
    """Return the code around a channels-last layer. In `before`, `{}` stands for the input in that layout."""
    axis = node["axis"] % node.rank
    if axis == node.rank - 1:
        return before.format("x"), after
    return before.format(f"mx.moveaxis(x, {axis}, -1)"), f"mx.moveaxis({after}, -1, {axis})"


def _activation(name: str) -> Builder:
    return lambda t, node: t.emit(f"{node.symbol} = {t.layer_class(name)}()")


def _function_of_x(code: str) -> Builder:
    return lambda t, node: t.function(node, fill(code, node))


def gelu(t: MlxModel, node: Node) -> None:
    # Later releases also call it "tanh".
    form = node.argument("form", "approx", "precise" if node["form"] == "tanh" else "none")
    t.emit(f"{node.symbol} = {call('nn.GELU', **form)}")


def softmax(t: MlxModel, node: Node) -> None:
    if node["axis"] == -1:
        t.emit(f"{node.symbol} = {t.layer_class('Softmax' if node.kind == 'softmax' else 'LogSoftmax')}()")
    else:
        t.function(node, call(f"nn.{node.kind}", "x", axis=node["axis"]))


def cross_entropy(t: MlxModel, node: Node) -> None:
    if node["ignore"] is not None:
        raise Unsupported("MLX's cross-entropy has no ignored index")
    node.covered("target")  # it shows in the operand's dtype
    if node["weighted"] and (node["smoothing"] or node["target"] != "classes"):
        raise Unsupported("MLX weights each sample's loss, which can stand for class weights only with a hard target")
    options = {"axis": node["axis"], **({"label_smoothing": node["smoothing"]} if node["smoothing"] else {})}
    _loss(t, node, ["target", "weights=class_weights[target]"] if node["weighted"] else ["target"], options)


def binary_cross_entropy(t: MlxModel, node: Node) -> None:
    if node["smoothing"] or node["positive_weight"] != 1:
        raise Unsupported("MLX's binary cross-entropy has neither label smoothing nor a weight for the positive class")
    if not (node["logits"] or t.takes(t.nn.losses.binary_cross_entropy, "with_logits")):
        raise Unsupported("in this release, MLX's binary cross-entropy takes only logits")
    _loss(t, node, ["target"], {} if node["logits"] else {"with_logits": False})


def _loss(t: MlxModel, node: Node, arguments: list[str], options: dict[str, Any]) -> None:
    loss = call(f"nn.losses.{node.kind}", "x", *arguments, **options, reduction=node["reduction"])
    t.function(node, loss if node["reduction"] == "none" else f"{loss}.reshape(1)")


def module(t: MlxModel, node: Node) -> None:
    body = ["y = x", *(f"y = self.{child.symbol}(y)" for child in node.children)]
    members = {child.symbol: child.symbol for child in node.children}
    t.module(node, [*body, "return x + y" if node.kind == "residual" else "return y"], members)


def batch_norm(t: MlxModel, node: Node) -> None:
    if node.rank > 4:
        raise Unsupported("MLX's BatchNorm takes inputs of rank 2 to 4")
    if node["mask"]:
        raise Unsupported("MLX's BatchNorm takes no mask")
    if node["cumulative"]:
        raise Unsupported("MLX's BatchNorm has no cumulative average")
    options = node.argument("decay", "momentum", float(f"{1 - node['decay']:.15g}"))
    if not node["track"]:
        options["track_running_stats"] = False
    layer = "nn.BatchNorm"
    if node["frozen"]:
        t.once("class FrozenBatchNorm(nn.BatchNorm):\n    training = False")
        layer = "FrozenBatchNorm"
    _by_channel(t, node, layer, **options)


def instance_norm(t: MlxModel, node: Node) -> None:
    _by_channel(t, node, t.layer_class("InstanceNorm"))


def group_norm(t: MlxModel, node: Node) -> None:
    # Without the switch, a group takes every n-th channel instead of neighbouring ones.
    _by_channel(t, node, "nn.GroupNorm", str(node["groups"]), pytorch_compatible=True)


def _by_channel(t: MlxModel, node: Node, name: str, *arguments: str, **options: Any) -> None:
    options.update(node.argument("epsilon", "eps"), affine=any([node["center"], node["scale"]]))
    code = call(name, *arguments, str(node.input_shape[node["axis"]]), **options)
    statistics = {name: name for name in ("running_mean", "running_var")}
    before, after = channels_last(node)
    _hold_unwanted(t, node, t.layer(node, code, before, after, **_AFFINE, **statistics))


def _hold_unwanted(t: MlxModel, node: Node, layer: str) -> None:
    """Freeze the unwanted weight at its initial ones or zeros, since `affine` switches both at once."""
    if node["center"] != node["scale"]:
        t.emit(call(f"{layer}.freeze", keys="weight" if node["center"] else "bias"))


def layer_norm(t: MlxModel, node: Node) -> None:
    options: dict[str, Any] = {} if any([node["center"], node["scale"]]) else {"affine": False}
    if node["scale"] and not node["center"] and t.takes(t.nn.LayerNorm, "bias"):
        _over_axes(t, node, "nn.LayerNorm", bias=False)
    else:
        _hold_unwanted(t, node, _over_axes(t, node, "nn.LayerNorm", **options))


def rms_norm(t: MlxModel, node: Node) -> None:
    if node["via"] == "layer_norm":
        raise Unsupported("MLX's LayerNorm has no switch for RMS scaling")
    if node["center"]:
        raise Unsupported("MLX's RMSNorm has no bias")
    layer = _over_axes(t, node, "nn.RMSNorm")
    if not node["scale"]:
        t.emit(f"{layer}.freeze(keys='weight')  # it always has one, which stays at ones")


def _over_axes(t: MlxModel, node: Node, name: str, **options: Any) -> str:
    """Emit a layer that normalizes the last axis only, with the case's axes moved there and joined."""
    axes = [axis % node.rank for axis in node["axes"]]
    sizes, order = [node.input_shape[axis] for axis in axes], [*(a for a in range(node.rank) if a not in axes), *axes]
    before, after = "x", "y"
    if len(axes) > 1:
        after = f"y.reshape(*y.shape[:-1], {', '.join(map(str, sizes))})"
    if order != sorted(order):
        before, after = f"x.transpose({order})", f"{after}.transpose({[order.index(a) for a in range(node.rank)]})"
    if len(axes) > 1:
        before = f"{before}.flatten({-len(axes)})"
    places = {ours: Weight(theirs).reshaped(sizes, [math.prod(sizes)]) for ours, theirs in _AFFINE.items()}
    layer = call(name, str(math.prod(sizes)), **node.argument("epsilon", "eps"), **options)
    return t.layer(node, layer, before, after, **places)


def conv(t: MlxModel, node: Node) -> None:
    if node.is_measured("padding"):
        raise Unsupported("MLX has no `same` padding")
    node.covered("depthwise")  # it shows in `groups`
    name, (befores, afters) = f"Conv{node.rank - 2}d", _sides(node)
    kernel = Weight("weight").transposed(node.rank - 1, *range(node.rank - 1))
    options = _window(node, padding=befores)
    if befores == afters and _has_options(t, name, options):
        _layer(t, node, name, options, kernel)
    else:
        general = {"stride": node["stride"], "padding": (befores, afters), "kernel_dilation": node["dilation"]}
        _function(t, node, "conv_general", {**general, "groups": node["groups"]}, kernel)


def conv_transpose(t: MlxModel, node: Node) -> None:
    """Emit the layer with the lesser crop, since MLX crops both ends alike. A slice takes the rest."""
    name, groups, (befores, afters) = f"ConvTranspose{node.rank - 2}d", node["groups"], _sides(node)
    least = list(map(min, befores, afters))
    options = _window(node, padding=least)
    if any(node["output_padding"]):
        options["output_padding"] = _for_axes(node["output_padding"])
    cuts = [f"{before - both or ''}:{both - after or ''}" for before, after, both in zip(befores, afters, least)]
    after = "y" if befores == afters else f"y[:, {', '.join(cuts)}]"
    # Ours is [window..., channels, filters / groups], and MLX's is [filters, window..., channels / groups].
    *window, channels, each = shape = node.weights["kernel"].shape
    kernel = Weight("weight").transposed(node.rank - 1, *range(node.rank - 1))
    if groups > 1:
        split = (int(np.prod(window)), groups, channels // groups, each)
        kernel = Weight("weight").reshaped(shape, split).transposed(1, 3, 0, 2)
        kernel = kernel.reshaped((groups, each, split[0], split[2]), (groups * each, *window, split[2]))
    t.layer_class(name)
    if not _has_options(t, name, {option: value for option, value in options.items() if option != "groups"}):
        raise Unsupported(f"in this release, MLX's {name} lacks one of these options")
    if _has_options(t, name, options):
        _layer(t, node, name, options, kernel, after)
    else:
        _function(t, node, f"conv_transpose{node.rank - 2}d", options, kernel, after)


def _window(node: Node, padding: Sequence[int]) -> dict[str, Any]:
    """Return the window's options, without those at their defaults, which some layers lack."""
    options = {"stride": _for_axes(node["stride"]), "padding": _for_axes(padding)}
    if set(node["dilation"]) != {1}:
        options["dilation"] = _for_axes(node["dilation"])
    return {**options, "groups": node["groups"]} if node.kind.startswith("conv") and node["groups"] > 1 else options


def _has_options(t: MlxModel, name: str, options: dict[str, Any]) -> bool:
    return hasattr(t.nn, name) and all(t.takes(getattr(t.nn, name), option) for option in options)


def _layer(t: MlxModel, node: Node, name: str, options: dict[str, Any], kernel: Weight, after: str = "y") -> None:
    sizes = node.input_shape[node["axis"]], node["filters"], _for_axes(node["kernel"])
    layer = call(f"nn.{name}", *map(str, sizes), **options, bias=node["bias"])
    t.layer(node, layer, *channels_last(node, after=after), kernel=kernel, bias="bias")


def _function(t: MlxModel, node: Node, name: str, options: dict[str, Any], kernel: Weight, after: str = "y") -> None:
    """Emit a convolution function. It takes no bias, which is added afterwards, as the layers do."""
    if not hasattr(t.mx, name):
        raise Unsupported(f"this release of MLX has no {name}")
    before, after = channels_last(node, after=after)
    shape = (node["filters"], *node["kernel"], node.input_shape[node["axis"]] // node["groups"])
    body = [f"y = {call(f'mx.{name}', before, 'self.weight', **options)}{' + self.bias' if node['bias'] else ''}"]
    t.module(node, [*body, f"return {after}"], {"weight": f"mx.zeros({shape})", **_held(node, "bias")})
    t.bind(node, kernel=kernel, bias="bias")


def pool(t: MlxModel, node: Node) -> None:
    average, (befores, afters) = node.kind == "avg_pool", _sides(node)
    if node["ceil"]:
        raise Unsupported("MLX's pools have no ceil mode")
    if set(node["dilation"]) != {1}:
        raise Unsupported("MLX's pools have no dilation")
    if node.is_measured("count_padding"):
        node.argument("count_padding", "count_padding")  # there is no such argument to leave out
    elif average and not node["count_padding"] and any(befores + afters):
        raise Unsupported("MLX's average pool always counts its padding")
    options, before = _window(node, padding=befores), "{}"
    if befores != afters:
        del options["padding"]
        fill = "0" if average else "-float('inf')"
        before = f"mx.pad({{}}, {[(0, 0), *zip(befores, afters), (0, 0)]}, constant_values={fill})"
    layer = t.layer_class(f"{'Avg' if average else 'Max'}Pool{node.rank - 2}d")
    t.layer(node, call(layer, str(_for_axes(node["window"])), **options), *channels_last(node, before))


def resize(t: MlxModel, node: Node) -> None:
    method, coordinates = node["method"], node["coordinates"]
    olds = node.input_shape[1:-1] if node["axis"] == -1 else node.input_shape[2:]
    sizes = list(zip(olds, node["size"]))
    if None in (node.fixed_shape[1:-1] if node["axis"] == -1 else node.fixed_shape[2:]):
        raise Unsupported("MLX's Upsample takes a factor, so one layer cannot bring inputs of two sizes to one")
    options: dict[str, Any] = {"mode": method}
    if method == "nearest":
        if not all(coordinates in _nearest_rules(old, new) for old, new in sizes):
            raise Unsupported("MLX's nearest neighbours have half-pixel coordinates to grow, and asymmetric to shrink")
    elif coordinates == "asymmetric":
        raise Unsupported(f"MLX has no {method} resizing with asymmetric coordinates")
    else:
        options.update(node.argument("coordinates", "align_corners", coordinates == "align_corners"))
    layer = call(t.layer_class("Upsample"), str(tuple(_factor(old, new) for old, new in sizes)), **options)
    t.layer(node, layer, *channels_last(node))


def _nearest_rules(old: int, new: int) -> tuple[str, ...]:
    if new % old == 0:
        return "half_pixel", "asymmetric"
    return ("half_pixel",) if new > old else ("asymmetric",)


def _factor(old: int, new: int) -> float:
    """Return a factor that gives the new size, though MLX rounds down."""
    return new / old if int(new / old * old) == new else float(np.nextafter(new / old, np.inf))


def _sides(node: Node) -> tuple[list[int], list[int]]:
    node.covered("padding")  # it shows in `pads`
    return [before for before, _ in node["pads"]], [after for _, after in node["pads"]]


def _for_axes(values: Sequence[int]) -> Any:
    """Return a tuple, or the bare number that the layers over one axis take."""
    return tuple(values) if len(values) > 1 else values[0]


def attention(t: MlxModel, node: Node) -> None:
    if _fast_attention(t) is None:
        raise Unsupported("this release of MLX has no scaled_dot_product_attention")
    node.covered("key_heads", "value_depth")
    into, back = ("", "") if node.rank == 4 else ("[:, None]", "[:, 0]")
    arguments = [f"{name}{into}" for name in ("x", node.operand("key"), node.operand("value"))]
    arguments += _masking(t, node, ["score_bias"] if node["score_bias"] else [])
    code = call("mx.fast.scaled_dot_product_attention", *arguments, scale=node["scale"] or node.input_shape[-1] ** -0.5)
    t.module(node, [f"return {code}{back}"], _held(node, "key", "value"))
    t.bind(node, key="key", value="value")


def multi_head_attention(t: MlxModel, node: Node) -> None:
    layer = call("nn.MultiHeadAttention", str(node.input_shape[-1]), str(node["heads"]), bias=node["bias"])
    source = node.operand("memory") if node.has_operand("memory") else "x"
    body = [f"return {call('self.layer', 'x', source, source, *_masking(t, node, []))}"]
    t.module(node, body, {"layer": layer, **_held(node, "memory")})
    kernels = {f"{ours}_kernel": Weight(f"layer.{theirs}.weight").transposed() for ours, theirs in _PROJECTIONS.items()}
    biases = {f"{ours}_bias": f"layer.{theirs}.bias" for ours, theirs in _PROJECTIONS.items()}
    t.bind(node, **kernels, **biases, memory="memory")


def _fast_attention(t: MlxModel) -> Any:
    return getattr(getattr(t.mx, "fast", None), "scaled_dot_product_attention", None)


def _masking(t: MlxModel, node: Node, masks: list[str]) -> list[str]:
    """Return the `mask` argument. Releases that do not know the word `causal` get masks to add to the scores."""
    modern = '"causal"' in (_fast_attention(t).__doc__ or "")
    sizes = _score_sizes(t, node)
    if node["mask"] != "none":
        allowed = _MASKS[node["mask"]]
        masks = [*masks, allowed if modern else f"mx.where({allowed}, 0, -float('inf')).astype(x.dtype)"]
    if node["causal"]:
        if not modern and any(keys != queries for queries, keys in sizes):
            raise Unsupported("this release of MLX has only square causal masks")
        if any(keys < queries for queries, keys in sizes):
            raise Unsupported("MLX's causal mask ends at the last key, which leaves none for the first queries here")
        square = "nn.MultiHeadAttention.create_additive_causal_mask(x.shape[-2], x.dtype)"
        masks = [*masks, "'causal'" if modern else square]
    if len(masks) > 1:
        raise Unsupported("MLX's attention takes one of a mask, a bias and the word `causal`")
    return [f"mask={mask}" for mask in masks]


def _score_sizes(t: MlxModel, node: Node) -> set[tuple[int, int]]:
    """Return each pair of the number of queries and the number of keys that the layer meets."""
    sizes = {(node.input_shape[-2], node["key_length"])}
    for name in node.inputs.keys() & {"key", "memory"}:
        feeds = [step.fed for step in t.instance.steps if hasattr(step, "fed")]
        sizes |= {(fed[0].shape[-2], fed[node.parameters.index(name)].shape[-2]) for fed in feeds}
    return sizes


def recurrent(t: MlxModel, node: Node) -> None:
    lstm, reverse = node.kind == "lstm", node["direction"] == "reverse"
    if node["direction"] == "both":
        raise Unsupported("MLX has no bidirectional layer")
    if node["lengths"]:
        raise Unsupported("MLX's recurrent layers take no lengths")
    if not lstm and not node["reset_after"]:
        raise Unsupported("MLX's GRU always resets after the recurrent product")
    states = [name for name in ("initial_h", "initial_c") if node["initial_state"] and node.has_operand(name)]
    applied = call(
        "self.layer", _FLIP.format("x") if reverse else "x", *(f"{node.operand(state)}[0]" for state in states)
    )
    outputs = ["y[:, -1]" if not node["sequences"] else _FLIP.format("y") if reverse else "y"]
    if node["return_state"]:  # the layer returns the state after every step
        outputs += ["y[None, :, -1]", "cells[None, :, -1]"] if lstm else ["y[None, :, -1]"]
    layer = call(t.layer_class(node.kind.upper()), str(node.input_shape[-1]), str(node["units"]), bias=node["bias"])
    body = [f"{'y, cells' if lstm else 'y'} = {applied}", f"return {', '.join(outputs)}"]
    t.module(node, body, {"layer": layer, **_held(node, *states)})
    if not lstm and not node["recurrent_bias"] and node["bias"]:
        # `bias` switches both at once, so the unwanted one is held at zeros.
        t.emit(f"{node.symbol}.layer.bhn = mx.zeros({node['units']})", f"{node.symbol}.layer.freeze(keys='bhn')")
    kernels = {"kernel": Weight("layer.Wx").transposed(), "recurrent_kernel": Weight("layer.Wh").transposed()}
    biases = {"bias": "layer.bias" if lstm else "layer.b", "recurrent_bias": "layer.bhn"}
    t.bind(node, **kernels, **biases, **{state: state for state in states})


BUILDERS: dict[str, Builder] = {
    "attention": attention,
    "avg_pool": pool,
    "batch_norm": batch_norm,
    "binary_cross_entropy": binary_cross_entropy,
    "conv": conv,
    "conv_transpose": conv_transpose,
    "cross_entropy": cross_entropy,
    "dense": template("nn.Linear({features}, {units}, bias={bias})", kernel=Weight("weight").transposed(), bias="bias"),
    "dropout": template("nn.Dropout({rate})", setup="mx.random.seed(0)"),
    "embedding": refusing(
        template("nn.Embedding({rows}, {units})", table="weight"), padding_index="MLX's Embedding has no padding index"
    ),
    "flatten": _function_of_x("mx.flatten(x, 1)"),
    "gelu": gelu,
    "global_avg_pool": _function_of_x("mx.mean(x, axis={spatial_axes})"),
    "global_max_pool": _function_of_x("mx.max(x, axis={spatial_axes})"),
    "group_norm": group_norm,
    "gru": recurrent,
    "instance_norm": instance_norm,
    "layer_norm": layer_norm,
    "local_response_norm": unsupported("MLX has no local response normalization"),
    "log_softmax": softmax,
    "lstm": recurrent,
    "max_pool": pool,
    "module": module,
    "multi_head_attention": multi_head_attention,
    "relu": _activation("ReLU"),
    "residual": module,
    "resize": resize,
    "rms_norm": rms_norm,
    "sequential": template("nn.Sequential({children})"),
    "sigmoid": _activation("Sigmoid"),
    "silu": _activation("SiLU"),
    "softmax": softmax,
    "tanh": _activation("Tanh"),
}
