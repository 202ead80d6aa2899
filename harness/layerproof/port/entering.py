"""In which layout the port takes the source's input."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

from layerproof.errors import LayerproofError
from layerproof.port import kinds
from layerproof.port.anatomy import Outlining, alike
from layerproof.port.layouts import Layout, channel_moves, moved_axis
from layerproof.port.mapfile import Map
from layerproof.port.noise import Values, continuous, summary
from layerproof.port.recording import Recording
from layerproof.port.records import Layer
from layerproof.port.remote import Model, Raised


@dataclass(frozen=True)
class Entry:
    inputs: list[Values]
    layouts: list[Layout]
    outputs: list[Values]  # of a run that no one watched
    names: tuple[str, ...]


def channel_axis(layers: Sequence[Layer]) -> int | None:
    spatial = (layer.options.get("axis") for layer in layers if layer.kind in kinds.WINDOWED | kinds.POOLS)
    return next((axis for axis in spatial if isinstance(axis, int)), None)


def enter(recording: Recording, model: Model, stated: Map) -> Entry:
    """The configuration says which layout to try first, and the values decide."""
    arrays = [recording.load(number) for number in recording.index.inputs]
    ours, theirs = channel_axis(recording.index.layers), channel_axis(model.layers)
    declared = model.input_shapes if len(model.input_shapes) == len(arrays) else [None] * len(arrays)
    choices = [_choices(x, shape, ours, theirs, stated) for x, shape in zip(arrays, declared, strict=True)]
    whole = [
        x.dtype.kind in "fiu" and not continuous(x) for x in arrays
    ]  # one framework's indices are another's floats
    casts = [None, *(["int64", "float32"] if any(whole) else [])]
    working: list[Entry] = []
    first: Raised | None = None
    for cast, layouts in itertools.product(casts, itertools.islice(itertools.product(*choices), 8)):
        inputs = [
            layout(x.astype(cast) if cast and indices else x)
            for layout, x, indices in zip(layouts, arrays, whole, strict=True)
        ]
        # A model that has accepted one shape is not given another: some frameworks crash on a wrong one.
        if working and (cast or (theirs is not None and _shapes(inputs) != _shapes(working[0].inputs))):
            continue
        try:
            ran = model.run(inputs)
        except Raised as error:
            first = first or error
            continue
        working.append(Entry(inputs, list(layouts), ran.outputs, ran.names))
        if _echoes(recording, working[-1].outputs):
            return working[-1]
    if not working:
        assert first is not None
        hint = "If the port takes its input in another layout, give `input_axes` in a map file."
        raise LayerproofError(first.problem, place=first.place, remedy=f"{first.remedy} {hint}")
    return max(working, key=lambda entry: _resemblance(recording, model, entry)) if working[1:] else working[0]


def _shapes(arrays: Sequence[Values]) -> list[tuple[int, ...]]:
    return [x.shape for x in arrays]


def _choices(
    x: Values, shape: Sequence[int | None] | None, ours: int | None, theirs: int | None, stated: Map
) -> list[Layout]:
    if (axes := stated.content.input_axes) and len(axes) == x.ndim:
        return [Layout(axes)]
    likely = [moved_axis(x.ndim, ours, theirs)] if ours and theirs and x.ndim > 2 else []
    moves = channel_moves(x.ndim)[:: -1 if ours == -1 else 1][: 1 if ours else 2]
    orders = list(dict.fromkeys([*likely, tuple(range(x.ndim)), *moves]))
    if shape is not None and len(shape) == x.ndim:
        fitting = [o for o in orders if all(size in (None, x.shape[a]) for size, a in zip(shape, o, strict=True))]
        orders = fitting or orders[:1]
    return [Layout(order) for order in orders]


def _echoes(recording: Recording, outputs: Sequence[Values]) -> bool:
    index = recording.index
    ours = [index.tensors[point.tensor].signature for point in index.evaluation.outputs]
    return all(any(alike(summary(y)[0], signature, 1e-5) for signature in ours) for y in outputs)


def _resemblance(recording: Recording, model: Model, entry: Entry) -> int:
    """How many of the port's layers get values that a layer of the source's gets too."""
    watcher, index = Outlining(), recording.index
    model.run(entry.inputs, watcher=watcher)
    ours = {index.tensors[point.tensor].signature for call in index.evaluation.calls for point in call.inputs}
    return sum(any(alike(outline.signature, signature, 1e-5) for signature in ours) for outline in watcher.outlines)
