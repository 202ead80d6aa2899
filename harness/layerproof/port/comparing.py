"""A recording of the source against a running port."""

from collections.abc import Callable, Collection

from layerproof.errors import LayerproofError
from layerproof.port.anatomy import Anatomy, Outlining, outlines_of
from layerproof.port.coverage import absorbed_by, note_gaps, unpaired
from layerproof.port.diagnosis import diagnose
from layerproof.port.entering import Entry, enter
from layerproof.port.free_run import Drifting, compare_outputs
from layerproof.port.glue import glue_findings
from layerproof.port.mapfile import Map
from layerproof.port.merging import settled_replay
from layerproof.port.naming import names_of
from layerproof.port.noise import Band, Error, amplitude, coarsest
from layerproof.port.outcome import Comparison, Finding, Pair, causes_of
from layerproof.port.pairing import Outlined, Pairer
from layerproof.port.recorder import unused_layers
from layerproof.port.recording import Recording
from layerproof.port.remote import Key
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
    drift = Drifting(scene, replays[0])
    model.run(entry.inputs, watcher=drift)
    ends = compare_outputs(scene, replays[0], entry)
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
        pair = Pair(
            source=source,
            port=port,
            kind=kind,
            paired_by=step.link.how,
            own_error=own.error.rms if own else None,
            allowed=own.band.rms if own else None,
            accumulated_error=error.rms if error else None,
            accumulated_allowed=band.rms if band else None,
            within_noise=bool(own and own.agrees and not own.band.weak),
            causes=causes,
        )
        rows.append((step.link.source[-1], pair))
    return [pair for _, pair in sorted(rows, key=lambda row: row[0])]
