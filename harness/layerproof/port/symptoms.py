"""What can be said of a pair whose difference no amended copy accounts for."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from layerproof.judge.patterns import describe_error
from layerproof.port import kinds, weights
from layerproof.port.layouts import Layout, declared
from layerproof.port.naming import IN_CONFIGURATION, IN_PROBE, IN_STATE, ON_INPUT, finding, how_far, names_of
from layerproof.port.outcome import Finding
from layerproof.port.records import Layer
from layerproof.port.remote import Raised
from layerproof.port.replay import Step
from layerproof.port.scene import Scene
from layerproof.port.trials import Trial


def wrong_layout(trial: Trial) -> list[Finding]:
    """The layer may be right, and get the right numbers in the wrong arrangement."""
    scene, step, arrival = trial.scene, trial.step, trial.arrival
    if not step.inputs:
        return []
    shape = scene.index.tensors[step.inputs[0].tensor].shape
    expected = declared(trial.source, trial.port, len(shape), step.shapes[0])
    if expected is None and shape == step.shapes[0]:
        expected = Layout()
    if expected is None or expected == arrival or not replace(trial, layout=expected).replays():
        return []
    unmoved = "reshaped but not transposed" if arrival.shape else "as in the source"
    how = f"with their axes in the order {arrival.order}" if arrival.moves else unmoved
    needs = f"the order {expected.order}" if expected.moves else "the source's arrangement"
    detail = f"The right values arrive {how}, and the layer needs {needs}. Given that, it agrees."
    return [finding(scene, step, "layout", "A layer gets its input in the wrong layout", detail, ON_INPUT)]


def zero_padding(trial: Trial) -> list[Finding]:
    """Zeros around a maximum's input are harmless only after something like a ReLU."""
    scene, step, layout = trial.scene, trial.step, trial.arrival
    if trial.port.kind != "max_pool" or not layout.pads or layout.fill != 0:
        return []
    if scene.recording.load(step.inputs[0].tensor).min() >= 0:
        text = "one side pads a maximum with zeros. That agrees as long as its input is never negative, as here."
        scene.notes[f"At `{names_of(scene, step)[1]}`, {text}"] = "note"
        return []
    detail = "One side pads with zeros, which win over a window of negative values; the other's padding never wins."
    return [finding(scene, step, "padding", "A maximum is padded with zeros", detail, IN_CONFIGURATION)]


def unexplained(trial: Trial, failed: set[bool], further: bool) -> Finding:
    """`failed` says of the failed probes whether they were in training. `further` is set if causes were named."""
    scene, step, source, port = trial.scene, trial.step, trial.source, trial.port
    if not step.agrees and trial.is_random():
        detail = "Two calls on the same input give different outputs. Does it apply dropout whatever the mode?"
        return finding(scene, step, "random", "A layer is random in inference", detail, ON_INPUT)
    if step.agrees and failed == {True}:
        title = "The running statistics move differently"
        return finding(scene, step, "state", title, "No option accounts for it.", IN_STATE)
    values = "agree on this input, but not on much smaller or larger values" if step.agrees else how_far(step)
    detail = f"The port's {port.type} and the source's {source.type} {values}."
    if not step.agrees and (pattern := _pattern(trial)):
        detail += f" Measured in the port's output: {pattern}."
    evidence = IN_PROBE if step.agrees else ON_INPUT
    if None in (source.kind, port.kind):
        detail += " The fault lies inside, where layerproof cannot see."
        which = "custom layer" if source.custom or port.custom else "layer that layerproof does not know"
        return finding(scene, step, "custom_layer", f"A {which} computes something else", detail, evidence)
    equal = " Their options and weights are equal as far as they can be read."
    detail += " That remains when the differences named are put right." if further else equal
    return finding(scene, step, "unexplained", "A layer differs for a reason that was not found", detail, evidence)


def _pattern(trial: Trial) -> str:
    """What the error in the layer's first wrong output looks like, in the port's layout."""
    match = next(match for match in trial.step.outputs if not match.agrees)
    if match.layout is None:
        return ""
    try:
        observed = trial.outputs(trial.inputs())[match.port]
    except Raised:
        return ""
    expected = match.layout(trial.scene.recording.load(match.tensor))
    if observed.dtype.kind != "f" or expected.dtype.kind != "f":
        return ""
    observed, expected = (match.layout.shared(side).astype(np.float64) for side in (observed, expected))
    tolerance = match.band.peak * (np.abs(expected) + trial.scene.index.tensors[match.tensor].typical)
    return describe_error(observed, expected, tolerance)


def group_findings(scene: Scene, step: Step) -> list[Finding]:
    """Several layers cannot be copied as one, so these have no fix."""
    found = [
        finding(scene, step, change.cause, change.title, f"In `{layer.name}`: {change.detail}", ON_INPUT)
        for roles, layer in _stacked(scene, step)
        for change in weights.changes(roles, scene.source, scene.port, layer, "", scene.unit)
    ]
    detail = f"Together they {how_far(step)}. They are cut differently on the two sides, so no closer place is known."
    return found or [finding(scene, step, "layers_differ", "A group of layers gives other values", detail, ON_INPUT)]


def _stacked(scene: Scene, step: Step) -> Iterator[tuple[dict[str, weights.Spelled], Layer]]:
    """For a deep recurrent layer against a stack of them: the source's weights for each of the port's layers."""
    assert step.link is not None
    ours = [scene.source.layers[scene.trace(step.key.training).calls[i].layer] for i in step.link.source]
    theirs = [scene.port.layers[key.layer] for key in step.link.port]
    if len({layer.kind for layer in (*ours, *theirs)}) > 1 or ours[0].kind not in kinds.RECURRENT:
        return
    levels: dict[int, dict[str, weights.Spelled]] = {}
    for position, layer in enumerate(ours):
        for role, values in weights.neutral(scene.source, layer).items():
            name = role.rstrip("0123456789")
            levels.setdefault(position + int(role[len(name) :] or 0), {})[name] = values
    if len(theirs) == 1:
        yield {f"{role}{depth or ''}": x for depth, roles in levels.items() for role, x in roles.items()}, theirs[0]
    elif len(theirs) == len(levels):
        yield from zip(levels.values(), theirs, strict=True)
