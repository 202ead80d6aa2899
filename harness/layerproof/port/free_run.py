"""The port running freely: the error that accumulates in it, and its outputs."""

from collections.abc import Sequence

from layerproof.port.entering import Entry, channel_axis
from layerproof.port.layouts import Layout, moved_axis
from layerproof.port.matching import Match
from layerproof.port.naming import ON_INPUT, finding
from layerproof.port.noise import MISFIT, Band, Error, Values, measure
from layerproof.port.records import Point
from layerproof.port.remote import Key, Replacements
from layerproof.port.replay import Replay
from layerproof.port.scene import Scene


def _drift(scene: Scene, values: Values, match: Match, point: Point) -> tuple[Error, Band]:
    expected, stored = scene.recording.load(match.tensor), scene.index.tensors[match.tensor]
    layout = match.layout
    error = measure(layout.shared(values), layout.shared(layout(expected)), stored.typical) if layout else MISFIT
    return error, scene.band([point.drift or point.noise])


class Drifting:
    """Watches a free run of the port, for the error that has accumulated at each layer."""

    def __init__(self, scene: Scene, replay: Replay) -> None:
        self._scene, self._steps = scene, {step.key: step for step in replay.steps}
        self.found: dict[Key, tuple[Error, Band]] = {}

    def enter(self, key: Key, inputs: list[Values], training: bool) -> Replacements:
        self._step = self._steps.get(key)
        return [None] * len(inputs)

    def leave(self, outputs: list[Values]) -> Replacements:
        step = self._step
        if step and step.link and step.outputs and (match := step.outputs[0]).port < len(outputs):
            point = self._scene.index.evaluation.calls[step.link.source[-1]].outputs[match.source]
            self.found[step.key] = _drift(self._scene, outputs[match.port], match, point)
        return [None] * len(outputs)


def compare_outputs(scene: Scene, replay: Replay, entry: Entry) -> list[tuple[Error, Band]]:
    """The last word is had by the port as the user runs it, with nothing watched or forced."""
    points, found = scene.index.evaluation.outputs, []
    for match in replay.end.inputs:
        if match.port < len(entry.outputs):
            found.append(_drift(scene, entry.outputs[match.port], match, points[match.source]))
        shape = scene.index.tensors[match.tensor].shape
        if match.layout and match.agrees and not _is_usual(scene, match.layout, shape, replay.end.shapes[match.port]):
            how = f"the shape {list(replay.end.shapes[match.port])} and the axes in the order {match.layout.order}"
            detail = f"Output {match.port + 1} holds the source's values, of shape {list(shape)}, with {how}."
            scene.findings.append(
                finding(scene, replay.end, "layout", "The output is arranged differently", detail, ON_INPUT)
            )
    _compare_order(scene, replay, entry.names)
    explained = any(each.cause not in ("momentum", "dropout") for each in scene.findings)
    for error, band in found:
        if band.weak:
            scene.skip(
                "the output of a free run",
                "the source is random, or rounding alone moves it too far",
                source="output",
                port="output",
            )
        elif not (explained or band.admits(error)):
            detail = f"Each layer agrees, but a free run ends {error.rms:.1e} off; rounding allows {band.rms:.1e}."
            scene.findings.append(finding(scene, replay.end, "output", "The outputs differ", detail, "in a free run"))
    return found


def _compare_order(scene: Scene, replay: Replay, names: Sequence[str]) -> None:
    """Outputs are matched by value, so two that have changed places agree."""
    trace, matches = scene.index.evaluation, replay.end.inputs
    order = [match.source + 1 for match in matches]
    detail = f"The port returns the source's outputs in the order {', '.join(map(str, order))}."
    if names and trace.names:
        keys = dict(enumerate(trace.names)), dict(enumerate(names))
        pairs = [(keys[0].get(match.source), keys[1].get(match.port)) for match in matches]
        crossed = [f"`{theirs}` is the source's `{ours}`" for ours, theirs in pairs if ours != theirs in trace.names]
        wrong, detail = bool(crossed), f"The port's {', and '.join(crossed)}."
    else:
        wrong = order != sorted(order) and len({match.tensor for match in matches}) == len(matches)
        if wrong and (names or trace.names):  # a dict has no order to keep
            scene.notes[detail], wrong = "note", False
    if wrong:
        scene.findings.append(
            finding(scene, replay.end, "output_order", "Outputs have changed places", detail, ON_INPUT)
        )


def _is_usual(scene: Scene, layout: Layout, source: Sequence[int], port: Sequence[int]) -> bool:
    """An output may have its channels where the port keeps them, and axes of size 1 anywhere."""
    long = [axis for axis in layout.order or range(len(source)) if layout.split or source[axis] != 1]
    if layout.split or [source[axis] for axis in long] != [size for size in port if size != 1]:
        return False
    ours, theirs = channel_axis(scene.source.layers), channel_axis(scene.port.layers)
    moved = bool(ours and theirs and source) and layout.order == moved_axis(len(source), ours or 0, theirs or 0)
    return long == sorted(long) or moved or layout in scene.input_layouts or tuple(source) != tuple(port)
