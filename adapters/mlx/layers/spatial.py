"""Convolutions, pools and resizing."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Sequence

import numpy as np

from layerproof_kit import Node, Unsupported, Weight, call
from layers.wrapping import around, channels_last, custom, function, operands

if TYPE_CHECKING:
    from steps import Mlx


def conv(t: Mlx, node: Node) -> None:
    if node.is_measured("padding"):
        raise Unsupported("MLX has no `same` padding")
    node.covered("depthwise")  # MLX spells it with `groups`
    name, (befores, afters) = f"Conv{node.rank - 2}d", _sides(node)
    kernel = Weight("weight").transposed(node.rank - 1, *range(node.rank - 1))
    options = _window(node, padding=befores)
    if befores == afters and _has_options(t, name, options):
        _layer(t, node, name, options, kernel)
    else:
        general = {"stride": node["stride"], "padding": (befores, afters), "kernel_dilation": node["dilation"]}
        _function(t, node, "conv_general", {**general, "groups": node["groups"]}, kernel)


def conv_transpose(t: Mlx, node: Node) -> None:
    """MLX crops both ends alike. So it crops the lesser amount, and a slice takes the rest."""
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
    t.layer(name)
    if not _has_options(t, name, {option: value for option, value in options.items() if option != "groups"}):
        raise Unsupported(f"in this release, MLX's {name} lacks one of these options")
    if _has_options(t, name, options):
        _layer(t, node, name, options, kernel, after)
    else:
        _function(t, node, f"conv_transpose{node.rank - 2}d", options, kernel, after)


def _window(node: Node, padding: Sequence[int]) -> dict[str, Any]:
    """Options at their defaults are left out, since some layers lack them."""
    options = {"stride": _for_axes(node["stride"]), "padding": _for_axes(padding)}
    if set(node["dilation"]) != {1}:
        options["dilation"] = _for_axes(node["dilation"])
    return {**options, "groups": node["groups"]} if node.kind.startswith("conv") and node["groups"] > 1 else options


def _has_options(t: Mlx, name: str, options: dict[str, Any]) -> bool:
    return hasattr(t.nn, name) and all(t.takes(getattr(t.nn, name), option) for option in options)


def _layer(t: Mlx, node: Node, name: str, options: dict[str, Any], kernel: Weight, after: str = "y") -> None:
    sizes = node.input_shape[node["axis"]], node["filters"], _for_axes(node["kernel"])
    layer = call(f"nn.{name}", *map(str, sizes), **options, bias=node["bias"])
    around(t, node, layer, *channels_last(node, after=after), kernel=kernel, bias="bias")


def _function(t: Mlx, node: Node, name: str, options: dict[str, Any], kernel: Weight, after: str = "y") -> None:
    """The functions take no bias. The layers too add theirs in a step of its own."""
    if not hasattr(t.mx, name):
        raise Unsupported(f"this release of MLX has no {name}")
    before, after = channels_last(node, after=after)
    shape = (node["filters"], *node["kernel"], node.input_shape[node["axis"]] // node["groups"])
    body = [f"y = {call(f'mx.{name}', before, 'self.weight', **options)}{' + self.bias' * node['bias']}"]
    custom(t, node, [*body, f"return {after}"], {"weight": f"mx.zeros({shape})", **operands(node, "bias")})
    t.bind(node, kernel=kernel, bias="bias")


def pool(t: Mlx, node: Node) -> None:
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
    layer = t.layer(f"{'Avg' if average else 'Max'}Pool{node.rank - 2}d")
    around(t, node, call(layer, str(_for_axes(node["window"])), **options), *channels_last(node, before))


def global_pool(t: Mlx, node: Node) -> None:
    """MLX's own models use its reductions for these."""
    axes = tuple(axis for axis in range(1, node.rank) if axis != node["axis"] % node.rank)
    function(t, node, call("mx.max" if node.kind == "global_max_pool" else "mx.mean", "x", axis=axes))


def resize(t: Mlx, node: Node) -> None:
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
    layer = call(t.layer("Upsample"), str(tuple(_factor(old, new) for old, new in sizes)), **options)
    around(t, node, layer, *channels_last(node))


def _nearest_rules(old: int, new: int) -> tuple[str, ...]:
    if new % old == 0:
        return "half_pixel", "asymmetric"
    return ("half_pixel",) if new > old else ("asymmetric",)


def _factor(old: int, new: int) -> float:
    """MLX takes a factor, and rounds the size down."""
    return new / old if int(new / old * old) == new else float(np.nextafter(new / old, np.inf))


def _sides(node: Node) -> tuple[list[int], list[int]]:
    node.covered("padding")  # `pads` spells it out
    return [before for before, _ in node["pads"]], [after for _, after in node["pads"]]


def _for_axes(values: Sequence[int]) -> Any:
    """The layers over one axis take a bare number."""
    return tuple(values) if len(values) > 1 else values[0]


BUILDERS: dict[str, Any] = {build.__name__: build for build in (conv, conv_transpose, resize)}
BUILDERS.update(max_pool=pool, avg_pool=pool, global_max_pool=global_pool, global_avg_pool=global_pool)
