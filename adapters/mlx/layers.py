"""MLX's code for each layer and container, and for the further routes to them."""

from __future__ import annotations

import math
from typing import Any, Sequence

import losses
import numpy as np
import sequence
from modules import MlxModel, held

from layerproof_kit import Builder, Node, Unsupported, Weight, call, fill, refusing, template, unsupported

_AFFINE = {"gamma": "weight", "beta": "bias"}


def channels_last(node: Node, before: str = "{}", after: str = "y") -> tuple[str, str]:
    """Return the code around a channels-last layer. In `before`, `{}` stands for the input in that layout."""
    axis = node["axis"] % node.rank
    if axis == node.rank - 1:
        return before.format("x"), after
    return before.format(f"mx.moveaxis(x, {axis}, -1)"), f"mx.moveaxis({after}, -1, {axis})"


def _activation(name: str, arguments: str = "") -> Builder:
    """Return a builder for a layer without weights. The arguments are filled in as by `template`."""
    return lambda t, node: t.emit(f"{node.symbol} = {fill(call(t.existing(f'nn.{name}'), arguments), node)}")


def _function_of_x(name: str, arguments: str = "") -> Builder:
    return lambda t, node: t.function(node, fill(call(t.existing(name), "x", arguments), node))


def _class_or_function(name: str, function: str, arguments: str) -> Builder:
    """Return a builder for a layer whose options only its function has."""

    def build(t: MlxModel, node: Node) -> None:
        (_function_of_x(f"nn.{function}", arguments) if node.unusual else _activation(name))(t, node)

    return build


def leaky_relu(t: MlxModel, node: Node) -> None:
    if node["learned"] == "none":
        _activation("LeakyReLU", "{slope:negative_slope}")(t, node)
    else:
        around = channels_last(node) if node["learned"] == "channels" else ("x", "y")
        t.layer(node, f"nn.PReLU({node.weights['slopes'].shape[0]})", *around, slopes="weight")


def pad(t: MlxModel, node: Node) -> None:
    pairs = [(0, 0), *map(tuple, node["pads"])]
    pairs.insert(node["axis"] % node.rank, (0, 0))
    mode = "edge" if node["mode"] == "replicate" else node["mode"]
    if min(map(min, pairs)) < 0:
        raise Unsupported("mx.pad does not crop")
    if mode != "constant" and not t.documents("mx.pad", f'"{mode}"'):
        raise Unsupported(f"this release of mx.pad has no {node['mode']} mode")
    options = {"constant_values": node["value"]} if mode == "constant" else {"mode": mode}
    t.function(node, call("mx.pad", "x", str(pairs), **options))


def gelu(t: MlxModel, node: Node) -> None:
    # Later releases also call it "tanh".
    form = node.argument("form", "approx", "precise" if node["form"] == "tanh" else "none")
    t.emit(f"{node.symbol} = {call('nn.GELU', **form)}")


def module(t: MlxModel, node: Node) -> None:
    body = ["y = x", *(f"y = self.{child.symbol}(y)" for child in node.children)]
    members = {child.symbol: child.symbol for child in node.children}
    if node.kind == "checkpoint":
        t.once("from mlx.nn.utils import checkpoint")
        body = ["def run(x):", *(f"    {line}" for line in [*body, "return y"]), "y = checkpoint(self, run)(x)"]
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
    _by_channel(t, node, t.existing("nn.InstanceNorm"))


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
    if node.route or node["unit_offset"]:  # Gemma's ports add the 1 themselves, and call the function
        _fast_norm(t, node)
        return
    layer = _over_axes(t, node, "nn.RMSNorm")
    if not node["scale"]:
        t.emit(f"{layer}.freeze(keys='weight')  # it always has one, which stays at ones")


def _fast_norm(t: MlxModel, node: Node) -> None:
    if [axis % node.rank for axis in node["axes"]] != [node.rank - 1]:
        raise Unsupported("MLX's fast normalizations take the last axis")
    weights = {name: f"self.{name}" if name in node.weights else "None" for name in ("gamma", "beta")}
    node.covered("center", "scale")
    if node.kind == "rms_norm":
        weights = {"gamma": "1 + self.gamma" if node["unit_offset"] else weights["gamma"]}
    y = call(t.existing(f"mx.fast.{node.kind}"), "x", *weights.values(), str(node["epsilon"]))
    t.module(node, _with_residual(node, [], y), held(node, *node.weights))
    t.bind(node, **{name: name for name in node.weights})


def _with_residual(node: Node, lines: list[str], y: str) -> list[str]:
    """Return a normalization's body, in which `x` stands for the input plus any residual."""
    added = [f"x = x + {node.operand('residual')}"] if node["residual"] else []
    return [*added, *lines, f"return {y}, x" if node["return_sum"] else f"return {y}"]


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
    if not node["residual"]:
        return t.layer(node, layer, before, after, **places)
    t.module(
        node, _with_residual(node, [f"y = self.layer({before})"], after), {"layer": layer, **held(node, "residual")}
    )
    inside = {ours: place._replace(path=f"layer.{place.path}") for ours, place in places.items()}
    t.bind(node, **inside, residual="residual")
    return f"{node.symbol}.layer"


def conv(t: MlxModel, node: Node) -> None:
    if node.is_measured("padding"):
        raise Unsupported("MLX has no `same` padding")
    node.covered("depthwise")  # it shows in `groups`
    name, (befores, afters) = f"Conv{node.rank - 2}d", _sides(node)
    kernel = Weight("weight").transposed(node.rank - 1, *range(node.rank - 1))
    options = _window(node, padding=befores)
    if not node.route and befores == afters and _has_options(t, name, options):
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
    t.existing(f"nn.{name}")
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
    before, after = channels_last(node, after=after)
    shape = (node["filters"], *node["kernel"], node.input_shape[node["axis"]] // node["groups"])
    code = call(t.existing(f"mx.{name}"), before, "self.weight", **options)
    body = [f"y = {code} + self.bias" if node["bias"] else f"y = {code}"]
    t.module(node, [*body, f"return {after}"], {"weight": f"mx.zeros({shape})", **held(node, "bias")})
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
    layer = t.existing(f"nn.{'Avg' if average else 'Max'}Pool{node.rank - 2}d")
    t.layer(node, call(layer, str(_for_axes(node["window"])), **options), *channels_last(node, before))


def resize(t: MlxModel, node: Node) -> None:
    method, coordinates = node["method"], node["coordinates"]
    olds = node.input_shape[1:-1] if node["axis"] == -1 else node.input_shape[2:]
    sizes = list(zip(olds, node["size"]))
    if None in (node.fixed_shape[1:-1] if node["axis"] == -1 else node.fixed_shape[2:]):
        raise Unsupported("MLX's Upsample takes a factor, so one layer cannot bring inputs of two sizes to one")
    options: dict[str, Any] = {"mode": method}
    if method == "nearest":
        if any(not math.isclose(old * scale, new) for (old, new), scale in zip(sizes, node["scale"] or ())):
            raise Unsupported("MLX places nearest neighbours by the ratio of the sizes, and not by the factor")
        if not all(coordinates in _nearest_rules(old, new) for old, new in sizes):
            raise Unsupported("MLX's nearest neighbours have half-pixel coordinates to grow, and asymmetric to shrink")
    elif coordinates == "asymmetric":
        raise Unsupported(f"MLX has no {method} resizing with asymmetric coordinates")
    else:
        options.update(node.argument("coordinates", "align_corners", coordinates == "align_corners"))
    if node["antialias"]:
        if not t.takes(t.nn.Upsample, "antialias"):
            raise Unsupported("in this release, MLX's Upsample does not antialias")
        options["antialias"] = True
    factors = tuple(node["scale"] or (_factor(old, new) for old, new in sizes))
    layer = call(t.existing("nn.Upsample"), str(factors), **options)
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


_LACKING = ["adaptive_avg_pool", "adaptive_max_pool", "embedding_bag", "hard_sigmoid", "l2_norm", "sparse_plus"]
_LACKING += [
    "cached_attention",
    "fake_quantize",
    "normalization",
    "quantized_conv",
    "sparsemax",
    "squareplus",
    "tanh_shrink",
    "threshold",
]
_PLAIN = {"hard_silu": "Hardswish", "log_sigmoid": "LogSigmoid", "mish": "Mish", "relu": "ReLU", "relu6": "ReLU6"}
_PLAIN.update(selu="SELU", sigmoid="Sigmoid", silu="SiLU", softsign="Softsign", tanh="Tanh")
BUILDERS: dict[str, Builder] = {
    **losses.BUILDERS,
    **sequence.BUILDERS,
    **dict.fromkeys(_LACKING, unsupported("MLX has no such layer")),
    **{kind: _activation(name) for kind, name in _PLAIN.items()},
    **dict.fromkeys(("checkpoint", "module", "residual"), module),
    "avg_pool": pool,
    "batch_norm": batch_norm,
    "celu": _activation("CELU", "{alpha:alpha}"),
    "conv": refusing(conv, padding_mode="MLX's convolutions pad with zeros"),
    "conv_transpose": conv_transpose,
    "dense": template("nn.Linear({features}, {units}, bias={bias})", kernel=Weight("weight").transposed(), bias="bias"),
    "dropout": template("nn.Dropout({rate})", setup="mx.random.seed(0)"),
    "elu": _activation("ELU", "{alpha:alpha}"),
    "embedding": refusing(
        template("nn.Embedding({rows}, {units})", table="weight"), padding_index="MLX's Embedding has no padding index"
    ),
    "exp": _function_of_x("mx.exp"),
    "flatten": _function_of_x("mx.flatten", "1"),
    "gelu": gelu,
    "global_avg_pool": _function_of_x("mx.mean", "axis={spatial_axes}"),
    "global_max_pool": _function_of_x("mx.max", "axis={spatial_axes}"),
    "glu": _activation("GLU", "axis={axis}"),
    "group_norm": group_norm,
    "hard_shrink": _activation("HardShrink", "{threshold:lambd}"),
    "hard_tanh": _class_or_function("HardTanh", "hard_tanh", "{low}, {high}"),
    "instance_norm": instance_norm,
    "layer_norm": layer_norm,
    "leaky_relu": leaky_relu,
    "local_response_norm": unsupported("MLX has no local response normalization"),
    "log_softmax": _class_or_function("LogSoftmax", "log_softmax", "axis={axis}"),
    "max_pool": pool,
    "pad": pad,
    "resize": resize,
    "rms_norm": rms_norm,
    "sequential": template("nn.Sequential({children})"),
    "soft_shrink": _activation("Softshrink", "{threshold:lambd}"),
    "softmax": _class_or_function("Softmax", "softmax", "axis={axis}"),
    "softmin": _class_or_function("Softmin", "softmin", "axis={axis}"),
    "softplus": refusing(_activation("Softplus"), beta="MLX's softplus has no beta"),
}
# The functions of most activations are left out, since their classes only call them.
ROUTES: dict[str, Builder] = {
    "mx.fast.cross_entropy": losses.fast_cross_entropy,
    "mx.fast.layer_norm": _fast_norm,
    "mx.softmax": _function_of_x("mx.softmax", "axis={axis}"),
    "mx.softmax(precise=True)": _function_of_x("mx.softmax", "axis={axis}, precise=True"),
}
