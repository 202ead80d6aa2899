"""Training: each layer's output, gradients and state from one step, and then the gradients through the glue."""

import collections
import functools
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

import numpy as np

from layerproof.port import kinds
from layerproof.port.anatomy import Anatomy
from layerproof.port.capturing import forcible, last_line, sorted_together
from layerproof.port.diagnosis import options_of
from layerproof.port.glue import glue_findings
from layerproof.port.layouts import Layout
from layerproof.port.naming import IN_CONFIGURATION, IN_STATE, finding, how_far, names_of, wrong_mode
from layerproof.port.noise import Values, measure, summary, upstream_for
from layerproof.port.options import IN_TRAINING
from layerproof.port.outcome import Finding
from layerproof.port.records import Gradient, Noise, Point
from layerproof.port.remote import Raised, Result
from layerproof.port.replay import Replay, Step
from layerproof.port.scene import Scene
from layerproof.port.trials import Trial
from layerproof.reference.conventions import CONVENTIONS
from layerproof.report.phrases import plural

_IN_TRAINING, _IN_GRADIENTS = "in training mode", "in its gradients"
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
            scene.findings += _stepped(Trial.of(scene, step), state="momentum" not in causes)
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
        _whole_model(scene, replay)
    ours, theirs = (side.get("statistics_update") for side in (scene.index.conventions, scene.conventions))
    words = CONVENTIONS["statistics_update"].choices
    if ours != theirs and ours in words and any(call.state for call in scene.trace(True).calls):
        scene.notes[f"statistics_update: in the source {words[str(ours)]}; in the port {words[str(theirs)]}."] = (
            "convention"
        )


def _configured(scene: Scene, step: Step) -> list[Finding]:
    trial = Trial.of(scene, step)
    found = [
        finding(scene, step, each.option, each.title, each.detail, f"{IN_CONFIGURATION}; it acts only in training")
        for each in options_of(trial).differences
        if each.option in IN_TRAINING and (each.option != "frozen" or not step.agrees)
    ]
    moded = trial.port.kind == trial.source.kind and trial.port.kind in ("dropout", "batch_norm")
    matters = not step.agrees or bool(trial.source.options.get("rate"))
    return found or [wrong_mode(scene, step, trial.call)] * (moded and matters and step.training != trial.call.training)


def _stepped(trial: Trial, state: bool) -> list[Finding]:
    scene, step, call = trial.scene, trial.step, trial.call
    source, port = names_of(scene, step)
    if call.problem:
        scene.skip(f"the gradients of `{source}`", f"the source raised: {call.problem}", source=source, port=port)
    inputs, found = trial.inputs(), []
    for gradient in call.gradients:
        match = next((match for match in step.outputs if match.source == gradient.output and match.layout), None)
        if match is None or match.layout is None:
            continue
        upstream: list[Values | None] = [None] * step.output_count
        upstream[match.port] = match.layout(upstream_for(scene.index.tensors[match.tensor].shape, gradient.output))
        wanted = {call.inputs[position].tensor for position in gradient.inputs}
        by = [each.port for each in step.inputs if each.tensor in wanted and inputs[each.port].dtype.kind == "f"]
        try:
            result = scene.model.apply(step.key, inputs, upstream=upstream, by=by)
        except Raised as error:
            return [
                finding(scene, step, "gradient", "A layer cannot be differentiated", last_line(error), _IN_GRADIENTS)
            ]
        found += _gradients(trial, gradient, result, inputs)
        x = scene.recording.load(call.inputs[0].tensor) if call.inputs else np.zeros(0)
        excused = scene.map.excuse_for_option("decay", source, port) and trial.source.kind == "batch_norm"
        if (
            state
            and not excused
            and not trial.state_agrees(call.state, result.state, {}, x, trial.source.options.get("axis"))
        ):
            found.append(
                finding(
                    scene,
                    step,
                    "state",
                    "The state moves differently in training",
                    "No option accounts for it.",
                    IN_STATE,
                )
            )
    return found


def _gradients(trial: Trial, gradient: Gradient, result: Result, inputs: Sequence[Values]) -> list[Finding]:
    scene, step, wrong = trial.scene, trial.step, []
    for position, point in gradient.inputs.items():
        same = [
            m
            for m in step.inputs
            if m.tensor == trial.call.inputs[position].tensor and m.port in result.input_gradients
        ]
        if same and (layout := same[0].layout):
            got = functools.reduce(np.add, (result.input_gradients[match.port] for match in same))
            if not _input_gradient_agrees(trial, got, point, layout, inputs[same[0].port]):
                wrong.append("its input")
    ours = {number: scene.recording.load(tensor) for number, tensor in gradient.weights.items()}
    agrees = _weight_gradients_agree(scene, ours, result.weight_gradients, [gradient.noise])
    if agrees is None:
        if found := _trainable(scene, ours, result.weight_gradients, *names_of(scene, step)):
            return found
    elif not agrees:
        wrong.append("its weights")
    detail = f"On the same input and upstream gradient, the gradient of {' and of '.join(wrong)} differs, although the output agrees."
    return [finding(scene, step, "gradient", "A layer has other gradients", detail, _IN_GRADIENTS)] * bool(wrong)


def _input_gradient_agrees(trial: Trial, got: Values, point: Point, layout: Layout, x: Values) -> bool:
    scene, band = trial.scene, trial.scene.band([point.noise])
    expected, typical = layout(scene.recording.load(point.tensor)), scene.index.tensors[point.tensor].typical
    inside = layout.interior(got.shape)
    if band.weak:
        source, port = names_of(scene, trial.step)
        scene.skip(
            f"the gradients of `{source}`",
            "they are random, or rounding alone moves them too far",
            source=source,
            port=port,
        )
    if band.weak or band.admits(measure(got, expected, typical, inside)):
        return True
    if trial.source.kind in kinds.MAXIMA:
        _, which, counts = np.unique(x, return_inverse=True, return_counts=True)
        smooth = (counts[which] == 1).reshape(x.shape) & (x != 0)
        text = "tied_maximum: the two sides give the gradient of equal maxima to different elements. Ties are left out."
    else:
        smooth = (x != 0) & (x != 6) if not trial.source.weights else np.ones(x.shape, bool)
        text = "kink: the two sides take different slopes exactly at an activation's kink. Such elements are left out."
    if agrees := band.admits(measure(got, expected, typical, smooth if inside is None else smooth & inside)):
        scene.notes[text] = "convention"
        # A tie among the zeros after a ReLU has no effect, since no gradient passes there.
        scene.tied |= not band.admits(measure(got, expected, typical, x != 0 if inside is None else (x != 0) & inside))
    return agrees


def _distinct(anatomy: Anatomy, gradients: Mapping[int, Values]) -> list[Values]:
    """Without the second of two weights that are only ever added, as an LSTM's biases are."""
    second = set()
    for layer in anatomy.layers:
        roles = [view.role for view in layer.views]
        second |= {layer.weights[view.weight] for i, view in enumerate(layer.views) if view.role in roles[:i]}
    return [values for number, values in gradients.items() if number not in second]


def _weight_gradients_agree(
    scene: Scene,
    ours: Mapping[int, Values],
    theirs: Mapping[int, Values],
    noises: Iterable[Noise],
    *,
    peak: bool = True,
) -> bool | None:
    """None where the two sides do not train the same number of values."""
    band = scene.band(noises)
    for a, b in ((ours.values(), theirs.values()), (_distinct(scene.source, ours), _distinct(scene.port, theirs))):
        if sum(values.size for values in a) == sum(values.size for values in b):
            expected = sorted_together(a)
            error = measure(sorted_together(b), expected, summary(expected)[1])
            return band.admits(error) if peak else error.rms <= band.rms
    return None


def _trainable(
    scene: Scene, ours: Mapping[int, Values], theirs: Mapping[int, Values], source: str, port: str
) -> list[Finding]:
    if scene.excused("trainable", source, port):
        return []
    counts = [sum(values.size for values in side.values()) for side in (ours, theirs)]
    detail = f"The source trains {counts[0]:,} values here, and the port {counts[1]:,}."
    return [Finding("trainable", "Other weights are trained", source, port, detail, _IN_GRADIENTS)]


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


def _whole_model(scene: Scene, replay: Replay) -> None:
    """With every paired layer held to the source's output, so that no ReLU can flip."""
    backward, what = scene.index.backward, "the gradients through the whole model"
    matches = [
        match for match in replay.end.inputs if match.layout and scene.index.tensors[match.tensor].dtype[0] == "f"
    ]
    floats = [p for p in scene.trace(True).outputs if scene.index.tensors[p.tensor].dtype[0] == "f"]
    if backward is None or len(matches) != len(floats) or any(scene.band([n]).weak for n in backward.noise.values()):
        why = "the source's cannot be taken, are random, or flow from an output that the port lacks"
        return scene.skip(what, why, source="gradients", port="gradients")
    upstream: list[Values | None] = [None] * len(replay.end.shapes)
    for match in matches:
        upstream[match.port] = match.layout and match.layout(
            upstream_for(scene.index.tensors[match.tensor].shape, match.source)
        )

    def outputs(step: Step) -> list[Values | None]:
        found = {m.port: forcible(m.layout(scene.recording.load(m.tensor))) for m in step.outputs if m.layout}
        return [found.get(position) for position in range(step.output_count)]

    forced = {step.key: functools.partial(outputs, step) for step in replay.steps if step.outputs and step.agrees}
    try:
        result = scene.model.backward(scene.inputs, upstream, list(backward.inputs), forced)
    except Raised as error:
        return scene.findings.append(
            Finding("gradient", "The port cannot be differentiated", "", "model", last_line(error), _IN_GRADIENTS)
        )
    ours = {number: scene.recording.load(tensor) for number, tensor in backward.weights.items()}
    wrong = []
    for position, point in backward.inputs.items():
        expected = scene.input_layouts[position](scene.recording.load(point.tensor))
        error = measure(result.input_gradients[position], expected, scene.index.tensors[point.tensor].typical)
        wrong += [("", "input")] * (error.rms > scene.band([point.noise]).rms)
    for source, port, layers, numbers in _units(scene, replay):
        a = {n: ours[n] for layer in layers for n in scene.source.layers[layer].weights.values() if n in ours}
        b = {n: result.weight_gradients[n] for n in numbers if n in result.weight_gradients}
        noises = [backward.noise[layer] for layer in layers if layer in backward.noise] or [Noise()]
        agrees = _weight_gradients_agree(scene, a, b, noises, peak=False)
        scene.findings += _trainable(scene, a, b, source, port) if agrees is None else []
        wrong += [(source, port)] * (agrees is False)
    if wrong and scene.tied:
        return scene.skip(
            what, "they differ, which a tie between maxima can cause", source="gradients", port="gradients"
        )
    if wrong:
        detail = (
            f"Each layer's own gradients agree, but those of the whole model differ at {plural(len(wrong), 'place')}, "
            "of which this is the last. Look after it for a stopped gradient, and for weights that only one side shares."
        )
        scene.findings.append(
            Finding("gradient_flow", "The gradient flows differently between layers", *wrong[-1], detail, _IN_GRADIENTS)
        )
    return None


def _units(scene: Scene, replay: Replay) -> list[tuple[str, str, Collection[int], Collection[int]]]:
    """Names, the source's layers and the port's weights that stand for each other, in the order of execution."""
    calls, units = scene.trace(True).calls, {}
    for step in replay.steps:
        if step.link and not step.released:
            layers = frozenset(calls[i].layer for i in step.link.source)
            numbers = frozenset(n for key in step.link.port for n in scene.port.layers[key.layer].weights.values())
            units[layers, numbers] = names_of(scene, step)
    paired = {n for layers, _ in units for layer in layers for n in scene.source.layers[layer].weights.values()}
    rest = [
        number
        for number, layer in enumerate(scene.source.layers)
        if set(layer.weights.values()) - paired
        and (number not in scene.index.unused or any(c.layer == number for c in calls))
    ]
    running = {step.key.layer for step in replay.steps}
    idle = {n for number in scene.unused if number not in running for n in scene.port.layers[number].weights.values()}
    loose = set(range(len(scene.model.weights))) - {n for _, numbers in units for n in numbers} - idle
    found = [(*names, layers, numbers) for (layers, numbers), names in units.items()]
    return [("the weights outside paired layers", "", rest, loose), *found]
