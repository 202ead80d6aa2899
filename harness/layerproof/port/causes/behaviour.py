"""Naming by its values what differs in a layer whose options say nothing: a custom one, or attention under a mask."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from layerproof.port.causes.attention import AttentionDiagnosis
from layerproof.port.causes.diagnose import LayerTrial
from layerproof.port.causes.dropout import dropout_by_values, left_on
from layerproof.port.causes.formulas import Behaviour, NamedCause, activation_causes, norm_causes
from layerproof.port.causes.rotary import read_rotation, rotation_causes
from layerproof.port.probes import probe_input
from layerproof.port.replay import PortContext, Replay, ReplayStep
from layerproof.port.tolerance import Values, noise_amplitude
from layerproof.results.findings import Finding

_UNEXPLAINED = ("custom_layer", "unexplained", "layers_differ", "random", "mode")

_Sample = tuple[Values, Values]


@np.errstate(all="ignore")
def named_by_behaviour(
    context: PortContext, step: ReplayStep, findings: list[Finding], attention: AttentionDiagnosis
) -> list[Finding]:
    """Replace those of a step's findings that only locate a difference by its causes, if the values show them."""
    trial = LayerTrial(context, step)
    is_custom = step.one_to_one and None in (trial.source.kind, trial.port.kind)
    vague = [each for each in findings if each.cause in _UNEXPLAINED or (is_custom and each.cause == "weights_differ")]
    if not vague or not step.outputs:
        return findings
    causes = []
    if vague[0].cause in ("random", "mode"):
        causes = _dropout_causes(trial)
    elif is_custom:
        causes = _custom_causes(trial)
    if not causes and step.own_outputs:
        causes = attention.of_layers(step)
    fix = vague[0].fix if [cause.name for cause in causes] == ["norm_offset"] else None  # it loads the right weight
    named = [step.finding(*cause, vague[0].evidence, fix) for cause in causes]
    return [each for each in findings if each not in vague] + named if named else findings


@np.errstate(all="ignore")
def with_masked_cause(context: PortContext, replay: Replay, finding: Finding) -> Finding:
    """Add to a finding that only masked positions differ where that begins, if attention explains it."""
    step = next((step for step in replay.steps if any(match.port in step.own_inputs for match in step.inputs)), None)
    if finding.cause != "masked_positions" or step is None:
        return finding
    match = next(match for match in step.inputs if match.port in step.own_inputs)
    actual = context.model.store.load(step.own_inputs[match.port])
    causes = AttentionDiagnosis(context, replay.recorded.calls).of_glue(step, match, actual)
    texts = [f"The difference begins before `{step.names[1]}`. {cause.title}. {cause.detail}" for cause in causes[:1]]
    return replace(finding, detail=" ".join([*texts, finding.detail]))


def _dropout_causes(trial: LayerTrial) -> list[NamedCause]:
    step, match = trial.step, trial.step.outputs[0]
    rate = trial.port.options.get("rate") or trial.port.options.get("dropout")
    if step.training and rate and not trial.call.training:
        return [left_on(f"The port calls it in training mode, in which it applies dropout at the rate {rate}.")]
    if match.layout is None or not step.own_outputs:
        return []
    port = trial.context.model.store.load(step.own_outputs[match.port])
    source = match.expected()
    comparable = match.info.is_float and source.shape == port.shape
    return dropout_by_values(source, port, [], trial.context.unit) if comparable else []


def _custom_causes(trial: LayerTrial) -> list[NamedCause]:
    context, call = trial.context, trial.call
    source_inputs, source_outputs = (
        [context.recording.load(x.tensor) for x in xs] for xs in (call.inputs, call.outputs)
    )
    port_inputs = trial.inputs()
    port_outputs = trial.outputs(port_inputs)
    amplitudes = [noise_amplitude(dtype, 1) for dtype in context.precisions]
    one, other = map(read_rotation, (source_inputs, port_inputs), (source_outputs, port_outputs), amplitudes)
    if one and other:
        return rotation_causes(one, other)
    tensors = [source_inputs, source_outputs, port_inputs, port_outputs]
    if not all(len(each) == 1 and each[0].dtype.kind == "f" and each[0].size for each in tensors):
        return []
    real = (source_inputs[0], source_outputs[0]), (port_inputs[0], port_outputs[0])
    samples = zip(real, *_probed(trial, source_inputs[0]), strict=True)
    weights = (
        {name: model.weight(number) for name, number in layer.weights.items()}
        for model, layer in ((context.source, trial.source), (context.port, trial.port))
    )
    source, port = map(Behaviour, samples, context.precisions, weights)
    return activation_causes(source, port) or norm_causes(source, port)


def _probed(trial: LayerTrial, x: Values) -> Iterator[tuple[_Sample, _Sample]]:
    """Yield the source's and the port's input and output for each probe that both have taken."""
    load = trial.context.recording.load
    for probe in trial.call.probes:
        if probe.weights or len(probe.outputs) != 1:
            continue
        if probe.rows is None:
            source, [port] = x * probe.scale, trial.inputs(probe.scale)
        else:
            source = probe_input(load(probe.rows), x.ndim, trial.source)
            port = probe_input(load(probe.rows), len(trial.step.shapes[0]), trial.port)
        for y in trial.outputs([port]):
            yield (source, load(probe.outputs[0].tensor)), (port, y)
