"""Where the neutral options of two paired layers differ, and how to say it."""

import math
from dataclasses import dataclass
from typing import Any

from layerproof.catalogue.tensors import Shape
from layerproof.port import kinds
from layerproof.port.layouts import Layout
from layerproof.port.records import Layer
from layerproof.reference.layers.windows import Slide, Windowed
from layerproof.reference.registry import vocabulary

DROPOUT = ("rate", "dropout", "spatial")
IN_TRAINING = ("frozen", "padding_index")
_PADDING = ("padding", "pads", "ceil", "output_padding", "padding_mode")
ROLES = {"bias": "bias", "scale": "gamma", "center": "beta"}  # the weight that each switch adds
_TITLES = {
    "kind": "A layer is of another kind",
    "epsilon": "The epsilon differs",
    "decay": "The momentum of the running statistics differs",
    "padding": "The padding differs",
    "count_padding": "An average treats its padding differently",
    "form": "GELU has its other form",
    "axis": "A layer takes its channels from another axis",
    "axes": "A layer works over other axes",
    "batch_axis": "A layer takes the batch for the time, and the time for the batch",
    "bias": "A bias is missing",
    "center": "A normalization does not shift",
    "scale": "A normalization does not scale",
    "reset_after": "A GRU applies its reset gate on the other side of the recurrent product",
    "frozen": "A BatchNorm is frozen on one side only",
}


@dataclass(frozen=True)
class Difference:
    option: str
    title: str
    detail: str


@dataclass(frozen=True)
class Options:
    differences: list[Difference]
    wanted: dict[str, Any]  # the source's options, as the port's layer would need them


@dataclass(frozen=True)
class _Padding:
    """All that surrounds the input of a layer with windows, whether the layer adds it or something before."""

    slides: list[Slide]
    counts: list[int]
    mode: object
    transposed: bool

    @property
    def pads(self) -> list[list[int]]:
        return [[slide.before, slide.after] for slide in self.slides]

    @property
    def used(self) -> list[list[int]]:
        """Only as far as a window reaches, which under `ceil` is further than the padding."""
        if self.transposed:
            return self.pads
        ends = ((n - 1) * s.stride + s.span - s.size - s.before for s, n in zip(self.slides, self.counts, strict=True))
        return [[slide.before, end] for slide, end in zip(self.slides, ends, strict=True)]


def _padding(
    layer: Layer, shape: Shape, outer: tuple[tuple[int, int], ...], fill: object, **over: Any
) -> _Padding | None:
    reference = vocabulary().layers[str(layer.kind)]
    given = {"filters": 1} | {key: value for key, value in (layer.options | over).items() if key != "groups"}
    try:
        windowed = reference.model_validate(
            {key: value for key, value in given.items() if key in reference.model_fields}
        )
        assert isinstance(windowed, Windowed)
        slides = windowed.slides(shape)
    except ValueError:
        return None
    counts = [windowed.count(slide) for slide in slides]
    around = (outer[2:] if windowed.axis == 1 else outer[1:-1]) or [(0, 0)] * len(slides)
    whole = [
        slide._replace(size=slide.size - before - after, before=slide.before + before, after=slide.after + after)
        for slide, (before, after) in zip(slides, around, strict=True)
    ]
    mode = (fill if isinstance(fill, str) else "zeros") if outer else layer.options.get("padding_mode", "zeros")
    return _Padding(whole, counts, mode, layer.kind == "conv_transpose") if "padding" in layer.options else None


def compare_options(
    source: Layer, port: Layer, shapes: tuple[Shape, Shape], layout: Layout, absent: set[str]
) -> Options:
    """`shapes` are those of the two first inputs. `absent` has the roles of weights that the port lacks and needs."""
    wanted: dict[str, Any] = {**source.options, "kind": source.kind}
    if source.kind is None or port.kind is None:
        return Options([], wanted)
    theirs: dict[str, Any] = dict(port.options)
    _place_axes(wanted, theirs, shapes, layout)
    if source.kind != port.kind:
        same_formula = {source.kind, port.kind} <= kinds.LINEAR or {source.kind, port.kind} <= {
            "group_norm",
            "instance_norm",
        }
        if not same_formula:
            detail = f"The source applies {source.kind}, and the port {port.kind}."
            return Options([Difference("kind", _TITLES["kind"], detail)], wanted)
    found = [
        Difference(option, _TITLES[option], f"The source's layer has `{role}`, and the port's has none.")
        for option, role in ROLES.items()
        if role in absent
    ]
    wanted |= {difference.option: True for difference in found}
    if source.kind == port.kind and source.kind in kinds.WINDOWED | {"pad"}:
        found += _compare_padding(source, port, shapes, layout, wanted, theirs)
    shared = [key for key in theirs if key in wanted and key not in _PADDING and not _same(wanted[key], theirs[key])]
    found += [_difference(key, wanted[key], theirs[key], source, port) for key in shared]
    return Options(found, wanted)


def _place_axes(wanted: dict[str, Any], theirs: dict[str, Any], shapes: tuple[Shape, Shape], layout: Layout) -> None:
    """Translate the source's axes to where the layout has put them."""
    rank = len(shapes[1])
    order = layout.order or tuple(range(rank))
    plain = len(order) == len(shapes[0]) == rank > 0 and layout.split is None and layout.shape is None
    for key in ("axis", "axes", "batch_axis"):
        if key not in wanted or key not in theirs:
            continue
        ours = [wanted[key]] if isinstance(wanted[key], int) else wanted[key]
        if not (plain and isinstance(ours, list) and all(isinstance(a, int) for a in ours)) or wanted["kind"] in (
            "dense",
            "pad",
        ):
            wanted[key] = theirs[key]
            continue
        placed = sorted(order.index(axis % rank) for axis in ours)
        if placed == sorted(axis % rank for axis in (theirs[key] if key == "axes" else [theirs[key]])):
            wanted[key] = theirs[key]
        else:
            named = [-1 if axis == rank - 1 and key != "batch_axis" else axis for axis in placed]
            wanted[key] = named if key == "axes" else named[0]


def _compare_padding(
    source: Layer,
    port: Layer,
    shapes: tuple[Shape, Shape],
    layout: Layout,
    wanted: dict[str, Any],
    theirs: dict[str, Any],
) -> list[Difference]:
    if source.kind == "pad":
        ours, got = (f"{x.options.get('pads')} ({x.options.get('padding_mode')})" for x in (source, port))
        detail = f"The source pads by {ours}, and the port by {got}."
        return [Difference("padding", _TITLES["padding"], detail)] * (ours != got)
    back = tuple(layout.pads[layout.order.index(axis)] for axis in range(len(layout.pads)))
    a = _padding(source, shapes[0], back if layout.cropped else (), layout.fill)
    b = _padding(port, shapes[1], () if layout.cropped else layout.pads, layout.fill)
    if a is None or b is None or len(a.slides) != len(b.slides):
        return []
    same = _padding(
        source,
        _unpadded(shapes[0], back if layout.cropped else ()),
        (),
        0,
        padding="same",
        ceil=False,
        output_padding=0,
    )
    overhang = [[before, max(after, end)] for (before, after), (_, end) in zip(a.pads, a.used, strict=True)]
    wanted |= {"pads": a.pads, "pads_with_overhang": overhang, "padding_mode": a.mode}
    wanted["same"] = same is not None and same.used == a.used
    if layout.pads and "count_padding" in wanted:
        (wanted if layout.cropped else theirs)["count_padding"] = True
    padded = any(amount > 0 for pair in a.used for amount in pair)
    if not padded:
        theirs.pop("count_padding", None)
    if a.used == b.used and (a.mode == b.mode or not padded):
        return []
    modes = (f" ({a.mode})", f" ({b.mode})") if a.mode != b.mode else ("", "")
    said = [
        f"{_spelled(side.pads)}{mode}{' with `ceil`' * bool(layer.options.get('ceil'))}"
        for side, mode, layer in zip((a, b), modes, (source, port), strict=True)
    ]
    word = port.options.get("padding") == "same"
    strided = word and any(slide.stride > 1 for slide in b.slides)
    who = "the port's `same`" if word else "the port"
    detail = f"Before and after each axis, the source pads by {said[0]}, and {who} by {said[1]}."
    title = "`same` padding at a stride above 1 is not the source's padding" if strided else _TITLES["padding"]
    return [Difference("padding", title, detail)]


def _unpadded(shape: Shape, pads: tuple[tuple[int, int], ...]) -> Shape:
    return tuple(size - sum(pair) for size, pair in zip(shape, pads, strict=True)) if pads else shape


def _spelled(pads: list[list[int]]) -> str:
    return ", ".join(
        dict.fromkeys(str(tuple(pair)) for pair in pads)
        if pads.count(pads[0]) == len(pads)
        else map(str, map(tuple, pads))
    )


def _same(ours: object, theirs: object) -> bool:
    if isinstance(ours, float | int) and isinstance(theirs, float | int):
        return math.isclose(ours, theirs, rel_tol=1e-6)  # some frameworks hold an option in float32
    return ours == theirs


def _difference(option: str, ours: Any, theirs: Any, source: Layer, port: Layer) -> Difference:
    values = f"{_value(ours)} in the source, and {_value(theirs)} in the port."
    if option == "decay":
        detail = f"The old running value has the weight {values}"
        if _same(ours, round(1 - theirs, 12)):
            why = " One framework's `momentum` weights the old value, and the other's the new."
            return Difference(option, "The momentum was copied literally", detail + why)
        return Difference(option, _TITLES[option], detail)
    if option in ("axis", "axes", "batch_axis"):
        return Difference(option, _TITLES[option], f"The port's layer uses {theirs}; its input calls for {ours}.")
    if option in DROPOUT:
        return Difference(option, "The dropout differs", f"The option `{option}` is {values}")
    return Difference(
        option, _TITLES.get(option, f"The option `{option}` differs"), f"The option `{option}` is {values}"
    )


def _value(value: object) -> str:
    return f"{value:.6g}" if isinstance(value, float) else str(value).lower()
