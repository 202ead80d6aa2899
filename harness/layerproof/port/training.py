"""Training mode: outputs, options that act only there, and dropout, on the way to the gradients."""

import collections
from dataclasses import replace

from layerproof.port.diagnosis import options_of
from layerproof.port.glue import glue_findings
from layerproof.port.gradients import compare_whole_model, step_findings
from layerproof.port.naming import IN_CONFIGURATION, finding, how_far, names_of, wrong_mode
from layerproof.port.options import IN_TRAINING
from layerproof.port.outcome import Finding
from layerproof.port.replay import Replay, Step
from layerproof.port.scene import Scene
from layerproof.port.trials import Trial
from layerproof.reference.conventions import CONVENTIONS
from layerproof.report.phrases import plural

_IN_TRAINING = "in training mode"
_ONLY_IN_TRAINING = ("momentum", "dropout")


def compare_training(scene: Scene, replay: Replay) -> None:
    known = collections.defaultdict(set)
    for each in scene.findings:
        known[each.port].add(each.cause)
    glued = any(each.evidence.startswith("before it") for each in scene.findings)
    for each in glue_findings(scene, replay).values() if not glued else ():
        scene.findings.append(replace(each, evidence=f"before it, {_IN_TRAINING}"))
    put_off = set()
    for step in replay.steps:
        if step.link is None or step.key != step.link.port[-1]:
            continue
        causes = known[names_of(scene, step)[1]]
        found = _configured(scene, step) if step.link.single else []
        if not step.agrees and not step.released and not found and causes <= {*_ONLY_IN_TRAINING}:
            found = [
                finding(
                    scene,
                    step,
                    "training_output",
                    "A layer differs in training only",
                    f"The two sides {how_far(step)}.",
                    _IN_TRAINING,
                )
            ]
        scene.findings += found
        if not found and step.agrees and step.fed and step.link.single and causes <= {*_ONLY_IN_TRAINING}:
            scene.findings += step_findings(Trial.of(scene, step), state="momentum" not in causes)
        elif found or causes:
            put_off.add(step.key.layer)
    _compare_dropout(scene, replay)
    _state_of_the_rest(scene, replay)
    if put_off:
        scene.skip(
            f"the gradients and state of {plural(len(put_off), 'layer')}", "their causes must be put right first"
        )
    if any(each.cause not in _ONLY_IN_TRAINING for each in scene.findings):
        scene.skip("the gradients through the whole model", "the causes must be put right first")
    else:
        compare_whole_model(scene, replay)
    ours, theirs = (side.get("statistics_update") for side in (scene.index.conventions, scene.conventions))
    words = CONVENTIONS["statistics_update"].choices
    if ours != theirs and ours in words and any(call.state for call in scene.trace(True).calls):
        scene.notes[f"statistics_update: in the source {words[str(ours)]}; in the port {words[str(theirs)]}."] = (
            "convention"
        )


def _configured(scene: Scene, step: Step) -> list[Finding]:
    trial = Trial.of(scene, step)
    found = [
        finding(scene, step, each.option, each.title, each.detail, f"{IN_CONFIGURATION} (it acts only in training)")
        for each in options_of(trial).differences
        if each.option in IN_TRAINING and (each.option != "frozen" or not step.agrees)
    ]
    moded = trial.port.kind == trial.source.kind and trial.port.kind in ("dropout", "batch_norm")
    matters = not step.agrees or bool(trial.source.options.get("rate"))
    return found or [wrong_mode(scene, step, trial.call)] * (moded and matters and step.training != trial.call.training)


def _alone(replay: Replay) -> list[Step]:
    return [step for step in replay.steps if step.link and step.link.single]


def _compare_dropout(scene: Scene, replay: Replay) -> None:
    """That which stands in no pair of layers of one kind."""
    trace, source, port = scene.trace(True), scene.source.layers, scene.port.layers
    paired = [
        s
        for s in _alone(replay)
        if s.link and source[trace.calls[s.link.source[0]].layer].kind == port[s.key.layer].kind
    ]
    done = {step.link.source[0] for step in paired if step.link}
    ours = [source[call.layer] for i, call in enumerate(trace.calls) if i not in done and call.training]
    theirs = [port[step.key.layer] for step in replay.steps if step not in paired and step.training]
    rates = []
    for layers, loose in ((ours, trace.rates), (theirs, replay.rates)):
        given = [(layer.options.get("rate") or layer.options.get("dropout"), layer.name) for layer in layers]
        found = [*given, *((rate, "") for rate in loose)]
        rates.append(sorted((round(rate, 6), name) for rate, name in found if isinstance(rate, float) and rate))
    numbers = [[rate for rate, _ in side] for side in rates]
    names = [", ".join(dict.fromkeys(name for _, name in side if name)) for side in rates]
    if numbers[0] != numbers[1] and not scene.excused("dropout", *names):
        said = [", ".join(map(str, side)) or "none" for side in numbers]
        detail = f"Of dropout that has no counterpart, the source has the rates {said[0]}, and the port {said[1]}."
        scene.findings.append(Finding("dropout", "The dropout differs", names[0], names[1], detail, _IN_TRAINING))
    if any(numbers) or any(port[step.key.layer].options.get("rate") for step in paired):
        scene.notes["In training, dropout was switched off on both sides, and its rates were compared instead."] = (
            "note"
        )


def _state_of_the_rest(scene: Scene, replay: Replay) -> None:
    stepped = {step.link.source[0] for step in _alone(replay) if step.link and not step.released}
    for i, call in enumerate(scene.trace(True).calls):
        if call.state and i not in stepped:
            name = scene.source.layers[call.layer].name
            scene.skip(
                f"the state of the source's `{name}`", "no single layer of the port's stands for it", source=name
            )
