"""Where the neutral options of two paired layers differ, and how to say it."""

import math
from dataclasses import dataclass
from typing import Any

from layerproof.catalogue.tensors import Shape
from layerproof.port import kinds
from layerproof.port.layouts import TensorLayout
from layerproof.port.recording import LayerInfo
from layerproof.reference.layers.windows import Slide, Windowed
from layerproof.reference.registry import vocabulary

DROPOUT = ("rate", "dropout", "spatial")
STATISTICS = ("decay", "cumulative")  # how the running statistics are updated
IN_TRAINING = ("frozen", "padding_index")
_PADDING = ("padding", "pads", "ceil", "output_padding", "padding_mode")
ROLES = {"bias": "bias", "scale": "gamma", "center": "beta"}  # the weight that each switch adds
_TITLES = {
    **kinds.OPTION_TITLES,
    "kind": "A layer is of another kind",
    "epsilon": "The epsilon differs",
    "padding": "The padding differs",
    "axis": "A layer takes its channels from another axis",
    "axes": "A layer works over other axes",
    "bias": "A bias is missing",
    "center": "A normalization does not shift",
    "scale": "A normalization does not scale",
}


@dataclass(frozen=True)
class OptionDifference:
    option: str
    title: str
    detail: str

    @property
    def cause(self) -> str:
        if self.option in STATISTICS:
            return "momentum"
        return "dropout" if self.option in DROPOUT else self.option


@dataclass(frozen=True)
class OptionComparison:
    differences: list[OptionDifference]
    wanted: dict[str, Any]  # the source's options, as the port's layer would need them


@dataclass(frozen=True)
class _Padding:
    """All padding around the input of a convolution or pooling, whether the layer or something before it adds it."""

    slides: list[Slide]
    counts: list[int]
    mode: object
    transposed: bool

    @property
    def pads(self) -> list[list[int]]:
        return [[slide.before, slide.after] for slide in self.slides]

    @property
    def used(self) -> list[list[int]]:
        """The padding as far as a window reaches, which under `ceil` is further than `pads`."""
        if self.transposed:
            return self.pads
        ends = ((n - 1) * s.stride + s.span - s.size - s.before for s, n in zip(self.slides, self.counts, strict=True))
        return [[slide.before, end] for slide, end in zip(self.slides, ends, strict=True)]


def _padding(
    layer: LayerInfo, shape: Shape, outer: tuple[tuple[int, int], ...], fill: object, **overrides: Any
) -> _Padding | None:
    """Return a layer's padding, with the `outer` padding that its input of this shape already has."""
    reference = vocabulary().layers[str(layer.kind)]
    given = {"filters": 1} | {key: value for key, value in (layer.options | overrides).items() if key != "groups"}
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
    source: LayerInfo, port: LayerInfo, shapes: tuple[Shape, Shape], layout: TensorLayout, absent: set[str]
) -> OptionComparison:
    """Compare two layers, whose first inputs have `shapes`. The port lacks the weights of the roles `absent`."""
    wanted: dict[str, Any] = {**source.options, "kind": source.kind}
    if source.kind is None or port.kind is None:
        return OptionComparison([], wanted)
    actual: dict[str, Any] = dict(port.options)
    _place_axes(wanted, actual, shapes, layout)
    both = {source.kind, port.kind}
    if len(both) > 1 and not (both <= kinds.LINEAR or both <= {"group_norm", "instance_norm"}):
        detail = f"The source applies {source.kind}, and the port {port.kind}."
        return OptionComparison([OptionDifference("kind", _TITLES["kind"], detail)], wanted)
    found = [
        OptionDifference(option, _TITLES[option], f"The source's layer has `{role}`, and the port's has none.")
        for option, role in ROLES.items()
        if role in absent
    ]
    wanted |= {difference.option: True for difference in found}
    if source.kind == port.kind and source.kind in kinds.WINDOWED | {"pad"}:
        found += _compare_padding(source, port, shapes, layout, wanted, actual)
    shared = [key for key in actual if key in wanted and key not in _PADDING and not _same(wanted[key], actual[key])]
    found += [_difference(key, wanted[key], actual[key]) for key in shared]
    return OptionComparison(found, wanted)


def _place_axes(
    wanted: dict[str, Any], actual: dict[str, Any], shapes: tuple[Shape, Shape], layout: TensorLayout
) -> None:
    """Translate the source's axes to where the layout has put them."""
    rank = len(shapes[1])
    order = layout.order or tuple(range(rank))
    plain = len(order) == len(shapes[0]) == rank > 0 and layout.split is None and layout.shape is None
    for key in ("axis", "axes", "batch_axis"):
        if key not in wanted or key not in actual:
            continue
        expected = [wanted[key]] if isinstance(wanted[key], int) else wanted[key]
        are_axes = isinstance(expected, list) and all(isinstance(axis, int) for axis in expected)
        if not (plain and are_axes) or wanted["kind"] in ("dense", "pad"):
            wanted[key] = actual[key]
            continue
        placed = sorted(order.index(axis % rank) for axis in expected)
        if placed == sorted(axis % rank for axis in (actual[key] if key == "axes" else [actual[key]])):
            wanted[key] = actual[key]
        else:
            named = [-1 if axis == rank - 1 and key != "batch_axis" else axis for axis in placed]
            wanted[key] = named if key == "axes" else named[0]


def _compare_padding(
    source: LayerInfo,
    port: LayerInfo,
    shapes: tuple[Shape, Shape],
    layout: TensorLayout,
    wanted: dict[str, Any],
    actual: dict[str, Any],
) -> list[OptionDifference]:
    """Compare the padding, and add to `wanted` the forms in which an adapter may write the source's."""
    if source.kind == "pad":
        texts = [f"{layer.options.get('pads')} ({layer.options.get('padding_mode')})" for layer in (source, port)]
        if texts[0] == texts[1]:
            return []
        detail = f"The source pads by {texts[0]}, and the port by {texts[1]}."
        return [OptionDifference("padding", _TITLES["padding"], detail)]
    source_outer: tuple[tuple[int, int], ...] = ()
    if layout.cropped:
        source_outer = tuple(layout.pads[layout.order.index(axis)] for axis in range(len(layout.pads)))
    in_source = _padding(source, shapes[0], source_outer, layout.fill)
    in_port = _padding(port, shapes[1], () if layout.cropped else layout.pads, layout.fill)
    if in_source is None or in_port is None or len(in_source.slides) != len(in_port.slides):
        return []
    same = _padding(source, _unpadded(shapes[0], source_outer), (), 0, padding="same", ceil=False, output_padding=0)
    wanted["same"] = same is not None and same.used == in_source.used
    wanted["pads"] = in_source.pads
    wanted["padding_mode"] = in_source.mode
    wanted["pads_with_overhang"] = [
        [before, max(after, end)] for (before, after), (_, end) in zip(in_source.pads, in_source.used, strict=True)
    ]
    if layout.pads and "count_padding" in wanted:
        (wanted if layout.cropped else actual)["count_padding"] = True
    padded = any(amount > 0 for pair in in_source.used for amount in pair)
    if not padded:
        actual.pop("count_padding", None)
    if in_source.used == in_port.used and (in_source.mode == in_port.mode or not padded):
        return []

    def describe(padding: _Padding, layer: LayerInfo) -> str:
        mode = f" ({padding.mode})" if in_source.mode != in_port.mode else ""
        ceil = " with `ceil`" if layer.options.get("ceil") else ""
        return f"{_pads_text(padding.pads)}{mode}{ceil}"

    title, who = _TITLES["padding"], "the port"
    if port.options.get("padding") == "same":
        who = "the port's `same`"
        if any(slide.stride > 1 for slide in in_port.slides):
            title = "`same` padding at a stride above 1 is not the source's padding"
    detail = (
        f"Before and after each axis, the source pads by {describe(in_source, source)}, "
        f"and {who} by {describe(in_port, port)}."
    )
    return [OptionDifference("padding", title, detail)]


def _unpadded(shape: Shape, pads: tuple[tuple[int, int], ...]) -> Shape:
    return tuple(size - sum(pair) for size, pair in zip(shape, pads, strict=True)) if pads else shape


def _pads_text(pads: list[list[int]]) -> str:
    shown = pads[:1] if pads.count(pads[0]) == len(pads) else pads
    return ", ".join(str(tuple(pair)) for pair in shown)


def _same(expected: object, actual: object) -> bool:
    if isinstance(expected, float | int) and isinstance(actual, float | int):
        return math.isclose(expected, actual, rel_tol=1e-6)  # some frameworks hold an option in float32
    return expected == actual


def _difference(option: str, expected: Any, actual: Any) -> OptionDifference:
    values = f"{_value_text(expected)} in the source, and {_value_text(actual)} in the port."
    if option == "decay":
        detail = f"The old running value has the weight {values}"
        if _same(expected, round(1 - actual, 12)):
            why = " One framework's `momentum` weights the old value, and the other's the new."
            return OptionDifference(option, "The momentum was copied literally", detail + why)
        return OptionDifference(option, _TITLES[option], detail)
    if option in ("axis", "axes", "batch_axis"):
        return OptionDifference(
            option, _TITLES[option], f"The port's layer uses {actual}; its input calls for {expected}."
        )
    title = "The dropout differs" if option in DROPOUT else _TITLES.get(option, f"The option `{option}` differs")
    return OptionDifference(option, title, f"The option `{option}` is {values}")


def _value_text(value: object) -> str:
    return f"{value:.6g}" if isinstance(value, float) else str(value).lower()
