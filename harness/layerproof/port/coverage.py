"""What has no counterpart, and what was not compared."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from layerproof.port.anatomy import Anatomy, holds
from layerproof.port.naming import names_of
from layerproof.port.outcome import Unpaired
from layerproof.port.replay import Replay
from layerproof.port.scene import Scene


@dataclass(frozen=True)
class Absorbed:
    """Calls without a pair that were compared as part of a paired one, by their positions on each side."""

    source: Sequence[int] = ()
    port: Sequence[int] = ()


def absorbed_by(scene: Scene, replay: Replay) -> dict[int, Absorbed]:
    """By a step's position: the padding before it, or what follows it up to where the two sides agree again."""
    steps, calls, found = replay.steps, scene.trace(replay.training).calls, {}
    paired = {i for step in steps if step.link for i in step.link.source}
    pads: list[int] = []
    for position, step in enumerate(steps):
        if step.link is None:
            pads += [position] * (scene.port.layers[step.key.layer].kind == "pad")
        elif step.released and not (step.outputs and step.agrees):
            start = step.link.source[-1] + 1
            end = next((i for i in range(start, len(calls)) if i in paired), len(calls))
            stop = next((i for i in range(position + 1, len(steps)) if steps[i].link), len(steps))
            found[position] = Absorbed(range(start, end), range(position + 1, stop))
        elif step.inputs and (layout := step.inputs[0].layout) and layout.pads:
            feeding = [
                i
                for i, call in enumerate(calls[: step.link.source[0]])
                if i not in paired and scene.source.layers[call.layer].kind == "pad"
                if any(point.tensor == step.inputs[0].tensor for point in call.outputs)
            ]
            found[position] = Absorbed(feeding[-1:]) if layout.cropped else Absorbed((), pads and [pads.pop()])
    return found


def unpaired(scene: Scene, replays: Sequence[Replay]) -> list[Unpaired]:
    """Also notes a gap for each that the comparison does not vouch for."""
    loose: dict[str, set[int]] = {"source": set(), "port": set()}
    ran: dict[str, set[int]] = {"source": set(), "port": set()}
    for replay in replays:
        absorbed = absorbed_by(scene, replay).values()
        calls = scene.trace(replay.training).calls
        linked = {i for step in replay.steps if step.link for i in step.link.source}
        linked |= {i for each in absorbed for i in each.source}
        joined = {i for each in absorbed for i in each.port}
        ran["source"] |= {call.layer for call in calls}
        ran["port"] |= {step.key.layer for step in replay.steps}
        loose["source"] |= {call.layer for i, call in enumerate(calls) if i not in linked}
        loose["port"] |= {s.key.layer for i, s in enumerate(replay.steps) if not s.link and i not in joined}
    found = []
    for role, anatomy, other, unused in (
        ("source", scene.source, scene.port, scene.index.unused),
        ("port", scene.port, scene.source, scene.unused),
    ):
        for number in sorted({*loose[role], *(set(unused) - ran[role])}):
            layer = anatomy.layers[number]
            why = _doubt(anatomy, other, number, ran[role])
            status = f"not compared: {why}" if why else "checked as part of the glue"
            found.append(Unpaired(role, layer.name, layer.type, status))
            if why:
                scene.skip(f"the {role}'s `{layer.name}` ({layer.type})", why, **{role: layer.name})
    return found


def _doubt(anatomy: Anatomy, other: Anatomy, number: int, ran: Collection[int]) -> str | None:
    if number not in ran:
        return "it has weights, and does not run on this input"
    learned = [n for n in anatomy.held(number) if anatomy.weights[n].trainable]
    if not learned and anatomy.layers[number].kind != "batch_norm":
        return None
    samples = list(anatomy.samples(number))
    values = other.values(range(len(other.layers))) if samples else np.zeros(0)
    if samples and all(holds(values, sample) for sample in samples):
        return None  # the other side uses the same weights in its glue
    return "it has weights, and no counterpart"


def note_gaps(scene: Scene, replay: Replay) -> None:
    """Paired layers and outputs on which agreement proves nothing, or which have no counterpart."""
    mode, trace = " in training" * replay.training, scene.trace(replay.training)
    for step in (*replay.steps, replay.end):
        source, port = names_of(scene, step)
        matches, why = (*step.inputs, *step.outputs), None
        if any(match.band.weak for match in matches):
            why = "the source is random there, or rounding alone moves it too far"
        elif not all(match.layout for match in step.inputs) and step.link:
            why = "the source's input does not fit it"
        elif any(_has_nan(scene, match.tensor) for match in step.outputs or step.inputs):
            why = "the source gives NaN there"
        if why:
            scene.skip(f"`{port}`{mode}", why, source=source or "output", port=port)
    for role, count, matched in (
        (
            "source",
            len(trace.outputs),
            {i for i, p in enumerate(trace.outputs) if any(p.tensor == m.tensor for m in replay.end.inputs)},
        ),
        ("port", len(replay.end.shapes), {match.port for match in replay.end.inputs}),
    ):
        for position in sorted(set(range(count)) - matched):
            name = f"output.{position + 1}"
            scene.skip(f"the {role}'s `{name}`", "the other side has no such output", **{role: name})


def _has_nan(scene: Scene, tensor: int) -> bool:
    return bool(np.isnan(scene.recording.load(tensor)).any())
