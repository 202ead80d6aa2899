"""A recording of the source against a running port."""

from collections.abc import Callable, Collection, Sequence

from layerproof.errors import LayerproofError
from layerproof.port.anatomy import Anatomy, Outlining, outlines_of
from layerproof.port.coverage import absorbed_by, note_gaps, unpaired
from layerproof.port.diagnosis import diagnose
from layerproof.port.entering import Entry, channel_axis, enter
from layerproof.port.glue import glue_findings
from layerproof.port.layouts import Layout, moved_axis
from layerproof.port.mapfile import Map
from layerproof.port.matching import Match
from layerproof.port.merging import settled_replay
from layerproof.port.naming import ON_INPUT, finding, names_of
from layerproof.port.noise import MISFIT, Band, Error, Values, amplitude, coarsest, measure
from layerproof.port.outcome import Comparison, Finding, Pair, causes_of
from layerproof.port.pairing import Outlined, Pairer
from layerproof.port.recorder import unused_layers
from layerproof.port.recording import Recording
from layerproof.port.records import Point
from layerproof.port.remote import Key, Replacements
from layerproof.port.replay import Replay
from layerproof.port.scene import Scene
from layerproof.port.sides import Live
from layerproof.port.training import compare_training


def compare_to(recording: Recording, port: Live, stated: Map, train: bool, say: Callable[[str], None]) -> Comparison:
    model, index = port.model, recording.index
    entry = enter(recording, model, stated)
    if not entry.outputs:
        raise LayerproofError("the model returned no tensor", place=model.label, remedy="Return one, or several.")
    model.describe()
    for role, layers, count in (
        ("source", index.layers, len(index.evaluation.outputs)),
        ("port", model.layers, len(entry.outputs)),
    ):
        stated.check_names(role, layers, ["gradients", *(f"output.{i + 1}" for i in range(count))])  # type: ignore[arg-type]
    outlining = Outlining()
    model.run(entry.inputs, watcher=outlining)
    scene = Scene(
        recording=recording,
        source=Anatomy(index.layers, index.weights, recording.load),
        model=model,
        port=Anatomy(tuple(model.layers), model.weights, model.shelf.load),
        conventions=port.conventions,
        precision=coarsest(model.dtypes or (y.dtype.name for y in entry.outputs)),
        inputs=entry.inputs,
        input_layouts=entry.layouts,
        map=stated,
        unused=unused_layers(model, entry.inputs, {call.layer for call in outlining.outlines}, entry.outputs),
    )
    say("replaying its layers")
    replays = [_replayed(scene, False, outlining, ())]
    _compare_inference(scene, replays[0])
    drift = _Drifting(scene, replays[0])
    model.run(entry.inputs, watcher=drift)
    ends = _compare_outputs(scene, replays[0], entry)
    if train:
        say("replaying a training step")
        model.run(entry.inputs, True, outlining := Outlining())
        calls = index.evaluation.calls
        earlier = {(calls[s.link.source[0]].layer, s.key.layer) for s in replays[0].steps if s.link}
        replays.append(_replayed(scene, True, outlining, earlier))
        compare_training(scene, replays[1])
    for replay in replays:
        note_gaps(scene, replay)
    loose = unpaired(scene, replays)
    _note_circumstances(scene, entry)
    worst = max(ends, key=lambda end: end[0].rms, default=None)
    return Comparison(
        source=index.origin,
        port=port.origin,
        trained=train,
        causes=causes_of(scene.findings),
        pairs=tuple(_pairs(scene, replays[0], drift.found)),
        unpaired=tuple(loose),
        not_compared=tuple(scene.gaps),
        conventions=tuple(text for text, kind in scene.notes.items() if kind == "convention"),
        notes=tuple(text for text, kind in scene.notes.items() if kind == "note"),
        output_error=worst and worst[0].rms,
        output_allowed=worst and worst[1].rms,
    )


def _replayed(scene: Scene, training: bool, outlining: Outlining, earlier: Collection[tuple[int, int]]) -> Replay:
    source = Outlined(scene.source, outlines_of(scene.index, scene.trace(training)))
    port = Outlined(scene.port, outlining.outlines)
    within = 64 * max(amplitude(scene.precision, 1), amplitude(scene.index.precision, 1))
    return settled_replay(
        scene, training, lambda: Pairer(source, port, training, scene.map, min(within, 0.02), earlier)
    )


def _compare_inference(scene: Scene, replay: Replay) -> None:
    glue = glue_findings(scene, replay)
    done = set()
    for position, step in enumerate((*replay.steps, replay.end)):
        scene.findings += [glue[position]] if position in glue else []
        if step.link is None or step.key != step.link.port[-1] or not (step.fed or step.released):
            continue
        pair = names_of(scene, step), step.agrees  # a layer that is used many times is examined once
        if pair not in done and not any(match.band.weak for match in step.outputs):
            done.add(pair)
            scene.findings += diagnose(scene, step)


def _drift(scene: Scene, values: Values, match: Match, point: Point) -> tuple[Error, Band]:
    expected, stored = scene.recording.load(match.tensor), scene.index.tensors[match.tensor]
    layout = match.layout
    error = measure(layout.shared(values), layout.shared(layout(expected)), stored.typical) if layout else MISFIT
    return error, scene.band([point.drift or point.noise])


class _Drifting:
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


def _compare_outputs(scene: Scene, replay: Replay, entry: Entry) -> list[tuple[Error, Band]]:
    """The last word is had by the port as the user runs it, with nothing watched or forced."""
    points, found = scene.index.evaluation.outputs, []
    for match in replay.end.inputs:
        if match.port < len(entry.outputs):
            found.append(_drift(scene, entry.outputs[match.port], match, points[match.source]))
        shape = scene.index.tensors[match.tensor].shape
        if match.layout and match.agrees and not _is_usual(scene, match.layout, shape, replay.end.shapes[match.port]):
            detail = (
                f"Output {match.port + 1} holds the source's values, with its axes in the order {match.layout.order}."
            )
            scene.findings.append(
                finding(scene, replay.end, "layout", "The output is arranged differently", detail, ON_INPUT)
            )
    if [match.source for match in replay.end.inputs] != sorted(match.source for match in replay.end.inputs):
        order = ", ".join(str(match.source + 1) for match in replay.end.inputs)
        scene.notes[f"The port returns the source's outputs in the order {order}."] = "note"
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


def _is_usual(scene: Scene, layout: Layout, source: Sequence[int], port: Sequence[int]) -> bool:
    """An output may have its channels where the port keeps them, and axes of size 1 anywhere."""
    if layout.split is None and [a for a in layout.order if source[a] > 1] == [
        a for a in sorted(layout.order) if source[a] > 1
    ]:
        return True
    ours, theirs = channel_axis(scene.source.layers), channel_axis(scene.port.layers)
    if layout.split or layout.shape:
        return False
    moved = bool(ours and theirs) and layout.order == moved_axis(len(source), ours or 0, theirs or 0)
    return moved or layout in scene.input_layouts or tuple(source) != tuple(port)


def _note_circumstances(scene: Scene, entry: Entry) -> None:
    ours, theirs = scene.index.precision, scene.precision
    if ours != theirs:
        text = f"The source computes in {ours}, and the port in {theirs}. The band is that of the coarser."
        if theirs != coarsest([ours, theirs]) or theirs == "float32" or scene.excused("dtype"):
            scene.notes[text] = "note"
        else:
            scene.findings.append(
                Finding("dtype", "The port computes in half precision", "", "model", text, "in its tensors")
            )
    if not scene.index.faithful:
        why = "it gives other outputs when its layers are watched one by one"
        scene.skip("the source as it really runs", why, source="output")
    for position, layout in enumerate(entry.layouts):
        if layout.moves:
            scene.notes[f"The port takes input {position + 1} with its axes in the order {layout.order}."] = "note"
    if all(x.min() == x.max() for x in entry.inputs):
        scene.skip(
            "most of what the layers do",
            "the input is one constant, which hides wrong weights and padding",
            source="output",
            port="output",
        )


def _pairs(scene: Scene, replay: Replay, drift: dict[Key, tuple[Error, Band]]) -> list[Pair]:
    calls, absorbed, rows = scene.index.evaluation.calls, absorbed_by(scene, replay), []
    for position, step in enumerate(replay.steps):
        if step.link is None or step.key != step.link.port[-1]:
            continue
        source, port = names_of(scene, step)
        causes = tuple(
            dict.fromkeys(each.cause for each in scene.findings if (each.source, each.port) == (source, port))
        )
        if more := absorbed.get(position):
            ours = sorted([*step.link.source, *more.source])
            source = " + ".join(dict.fromkeys(scene.source.layers[calls[i].layer].name for i in ours))
            theirs = (replay.steps[i].key.layer for i in sorted([position, *more.port]))
            port = " + ".join(dict.fromkeys(scene.port.layers[layer].name for layer in theirs))
        judged = [] if step.released and not step.agrees else step.outputs
        own = max(judged, key=lambda match: (not match.agrees, match.error.rms), default=None)
        error, band = drift.get(step.key, (None, None)) if own else (None, None)
        kind = scene.source.layers[calls[step.link.source[0]].layer].kind or "custom"
        numbers = own and own.error.rms, own and own.band.rms, error and error.rms, band and band.rms
        rows.append(
            (
                step.link.source[-1],
                Pair(
                    source, port, kind, step.link.how, *numbers, bool(own and own.agrees and not own.band.weak), causes
                ),
            )
        )
    return [pair for _, pair in sorted(rows, key=lambda row: row[0])]
