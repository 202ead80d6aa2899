"""One training step of each layer on the source's input, and the gradients through the whole model."""

import functools
from collections.abc import Collection, Iterable, Mapping, Sequence

import numpy as np

from layerproof.port import kinds
from layerproof.port.anatomy import Anatomy
from layerproof.port.capturing import forcible, last_line, sorted_together
from layerproof.port.layouts import Layout
from layerproof.port.naming import IN_STATE, finding, names_of
from layerproof.port.noise import Values, measure, summary, upstream_for
from layerproof.port.outcome import Finding
from layerproof.port.records import Gradient, Noise, Point
from layerproof.port.remote import Raised, Result
from layerproof.port.replay import Replay, Step
from layerproof.port.scene import Scene
from layerproof.port.trials import Trial
from layerproof.report.phrases import plural

_IN_GRADIENTS = "in its gradients"
_TIES = "tied_maximum: the two sides give the gradient of equal maxima to different elements. Ties are left out."
_KINKS = "kink: the two sides take different slopes exactly at an activation's kink. Such elements are left out."


def step_findings(trial: Trial, state: bool) -> list[Finding]:
    scene, step, call = trial.scene, trial.step, trial.call
    source, port = names_of(scene, step)
    if call.problem:
        scene.skip(f"the gradients of `{source}`", f"the source raised: {call.problem}", source=source, port=port)
    inputs, found = trial.inputs(), []
    for gradient in call.gradients:
        match = next((match for match in step.outputs if match.source == gradient.output and match.layout), None)
        if match is None or match.layout is None or match.layout.time is not None:
            continue  # left to the gradients through the whole model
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
    detail = f"The output agrees, but for the same upstream gradient, that of {' and of '.join(wrong)} differs."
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
    maximum = trial.source.kind in kinds.MAXIMA
    if not (maximum or trial.source.kind in kinds.ACTIVATIONS):
        return False

    def agrees(where: Values) -> bool:
        return band.admits(measure(got, expected, typical, where if inside is None else where & inside))

    # A tie among the zeros after a ReLU has no further effect, since no gradient passes there.
    if not agrees(x != 0):
        _, which, counts = np.unique(x, return_inverse=True, return_counts=True)
        if not agrees((x != 0) & ((counts[which] == 1).reshape(x.shape) if maximum else x != 6)):
            return False
        scene.tied = True
    scene.notes[_TIES if maximum else _KINKS] = "convention"
    return True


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


def compare_whole_model(scene: Scene, replay: Replay) -> None:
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
        assert match.layout is not None
        upstream[match.port] = match.layout(upstream_for(scene.index.tensors[match.tensor].shape, match.source))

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
        off = measure(result.input_gradients[position], expected, scene.index.tensors[point.tensor].typical)
        wrong += [("", "input")] * (off.rms > scene.band([point.noise]).rms)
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
            f"Each layer's own gradients agree, but the whole model's differ at {plural(len(wrong), 'place')}, "
            "of which this is the last. Look for a stopped gradient after it, or a weight that only one side shares."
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
