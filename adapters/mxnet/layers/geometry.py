"""The axis moves, padding and slices that fit a case to an operator. Both APIs need the same ones."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, NamedTuple, Sequence

from layerproof_kit import Node, Unsupported, Weight

if TYPE_CHECKING:
    from release import Mxnet

Sizes = Sequence[int]


class Around(NamedTuple):
    """Code that prepares a layer's input, and code that finishes its output. `{}` stands for either."""

    before: str = "{}"
    after: str = "{}"

    def then(self, inner: Around) -> Around:
        """With more steps, nearer to the layer."""
        return Around(inner.before.format(self.before), self.after.format(inner.after))


BARE = Around()


def transposed(order: Sizes) -> Around:
    if list(order) == sorted(order):
        return BARE
    back = tuple(order.index(axis) for axis in range(len(order)))
    return Around(f"{{}}.transpose({tuple(order)})", f"{{}}.transpose({back})")


def reshaped(theirs: Sizes, ours: Sizes) -> Around:
    """Neither shape holds the batch, whose size may vary."""
    return Around(f"{{}}.reshape({(-1, *theirs)})", f"{{}}.reshape({(-1, *ours)})")


def channels_first(node: Node) -> Around:
    return BARE if node["axis"] % node.rank == 1 else transposed([0, node.rank - 1, *range(1, node.rank - 1)])


def channels(node: Node) -> int:
    return int(node.input_shape[node["axis"]])


def spatial(node: Node) -> Sizes:
    return node.input_shape[2:] if node["axis"] == 1 else node.input_shape[1:-1]


def as_image(t: Mxnet, node: Node) -> Around:
    """Some operators take two spatial axes, but not one."""
    return Around(t.legacy("expand_dims", "{}", axis=2), t.legacy("squeeze", "{}", axis=2)) if node.rank == 3 else BARE


def with_positions(node: Node) -> Around:
    """GroupNorm wants its channels on axis 1, and an axis after them."""
    return reshaped([channels(node), 1], [channels(node)]) if node.rank == 2 else channels_first(node)


def one_axis(node: Node) -> tuple[Around, int, int]:
    """LayerNorm takes one axis, so several are joined into one. Returns that axis and its size too."""
    size = math.prod(node.input_shape[axis] for axis in node["axes"])
    if len(node["axes"]) == 1:
        return BARE, node["axes"][0], size
    axes = [axis % node.rank for axis in node["axes"]]
    order = [axis for axis in range(node.rank) if axis not in axes] + axes
    sizes = [node.input_shape[axis] for axis in order[1:]]
    return transposed(order).then(reshaped([*sizes[: -len(axes)], size], sizes)), -1, size


def flat_weight(node: Node, name: str) -> Weight:
    shape = [node.input_shape[axis] for axis in node["axes"]]
    return Weight(name).reshaped(shape, [math.prod(shape)])


def convolution(t: Mxnet, node: Node) -> tuple[Around, Sizes, Weight]:
    """The steps around it, its own padding, and its kernel. Its channels-last layouts run only on a GPU."""
    t.require_matrix_product()
    node.covered("depthwise")  # MXNet spells it with groups
    if node.is_measured("padding"):
        raise Unsupported("MXNet's convolutions have no `same` padding")
    first, last = node.rank - 2, node.rank - 1
    if node.kind == "conv":
        around, pad = (BARE, _first_pads(node)) if _even(node) else (_padded(t, node, "0"), (0,) * first)
        return channels_first(node).then(around), pad, Weight("weight").transposed(last, first, *range(first))
    # Deconvolution crops both ends alike. So it crops the lesser amount, and a slice takes the rest.
    pad, cut = tuple(map(min, node["pads"])), "{}"
    if not _even(node):
        begin = (None, None, *(before - both for (before, _), both in zip(node["pads"], pad)))
        end = (None, None, *(both - after or None for (_, after), both in zip(node["pads"], pad)))
        cut = t.legacy("slice", "{}", begin=begin, end=end)
    return channels_first(node).then(Around(after=cut)), pad, Weight("weight").transposed(first, last, *range(first))


def pooling(t: Mxnet, node: Node) -> tuple[Around, Sizes, dict[str, str]]:
    """The steps around it, its own padding, and its `layout` argument."""
    if set(node["dilation"]) != {1}:
        raise Unsupported("MXNet's pools have no dilation")
    for size, taps, stride, pads in zip(spatial(node), node["window"], node["stride"], node["pads"]):
        last_start = -(-(size + sum(pads) - taps) // stride) * stride
        if node["ceil"] and last_start >= size + pads[0]:
            raise Unsupported("MXNet's ceil mode keeps a last window that starts after the input")
    if _even(node):
        around, layout = pool_layout(t, node)
        return around, _first_pads(node), layout
    if node["ceil"] or (node.kind == "avg_pool" and not node["count_padding"]):
        raise Unsupported("MXNet's pools pad both ends alike")
    fill = "0" if node.kind == "avg_pool" else "-np.inf"
    return channels_first(node).then(_padded(t, node, fill)), (0,) * (node.rank - 2), {}


def pool_layout(t: Mxnet, node: Node) -> tuple[Around, dict[str, str]]:
    if node["axis"] == 1 or not t.release.takes(t.release.mx.nd.Pooling, "layout"):
        return channels_first(node), {}
    return BARE, {"layout": f"N{'DHW'[5 - node.rank :]}C"}


def _even(node: Node) -> bool:
    node.covered("padding")  # `pads` spells it out
    return all(before == after for before, after in node["pads"])


def _first_pads(node: Node) -> Sizes:
    return tuple(before for before, _ in node["pads"])


def _padded(t: Mxnet, node: Node, fill: str) -> Around:
    widths = (0,) * (6 if node.rank == 3 else 4) + tuple(pad for pair in node["pads"] for pad in pair)
    image = as_image(t, node)
    code = t.legacy("pad", image.before, f"constant_value={fill}", mode="constant", pad_width=widths)
    return Around(image.after.format(code))
