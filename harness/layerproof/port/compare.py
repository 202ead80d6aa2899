"""Comparing a running port with a recording of its source: the stages in order, and what they did not cover."""

import collections
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from layerproof.port.as_run import AsRun
from layerproof.port.attention_causes import AttentionDiagnosis
from layerproof.port.attributes import with_attributes
from layerproof.port.behaviour import named_by_behaviour, with_masked_cause
from layerproof.port.diagnose import diagnose
from layerproof.port.dropout import switch_off_dropout
from layerproof.port.end_to_end import accumulated_errors, arrangement_findings, run_end_to_end
from layerproof.port.folding import fold_like_port, is_folded_to_constant
from layerproof.port.glue import glue_findings
from layerproof.port.gradients import CHANGE_NO_OUTPUT, compare_training
from layerproof.port.inputs import binding_notes
from layerproof.port.layouts import Match
from layerproof.port.mapfile import MapFile
from layerproof.port.masks import holds_outside
from layerproof.port.parameters import LooseWeights
from layerproof.port.precision import allow_for_quantization, precision_findings, precision_report
from layerproof.port.recording import RecordedPass, RecordedRun, Recording, RecordingIndex
from layerproof.port.remote import CallKey, ModelReply, RemoteModel
from layerproof.port.replay import ON_INPUT, PortContext, Replay, joined_names, replay
from layerproof.port.tolerance import Values
from layerproof.port.unreached import forgive_unreached
from layerproof.report.ports import LayerPair, PortComparison, UnpairedLayer
from layerproof.results.findings import Finding


class Compared(NamedTuple):
    comparison: PortComparison
    differing: RecordedRun | None  # an input other than the first on which the outputs differ


def compare_models(
    recording: Recording,
    model: RemoteModel,
    map_file: MapFile,
    train: bool,
    status: Callable[[str], None],
    precision: bool = False,
    budget: float | None = None,
) -> Compared:
    """Compare a running port with its source. `status` is told of each stage.

    With `precision`, a lower precision is intended and its cost is reported. A `budget` bounds the outputs' error.
    """
    index = recording.index
    notes = _bind_inputs(index, model, map_file)
    run = run_end_to_end(recording, model, map_file.content.input_axes)
    model.describe(run.result.outputs)
    map_file.check_names("source", index.layers, _output_names(index.evaluation))
    map_file.check_names("port", model.layers, _output_names(run.result))
    recording = recording if train else fold_like_port(recording, model, map_file)
    context = PortContext(recording, model, map_file, run, budget)
    context.notes += [*recording.index.notes, *notes, *model.notes]

    status("replaying its layers")
    inference = replay(context)
    if dropping := switch_off_dropout(context, inference):
        inference = replay(context)
    replays = [inference]
    allow_for_quantization(context, inference)
    as_run = AsRun(context, inference.end)
    forgive_unreached(context, inference, as_run)
    in_glue = glue_findings(context, inference, ON_INPUT)
    findings = list(with_attributes(context, inference, [*dropping, *_inference_findings(context, inference, in_glue)]))
    accumulated = accumulated_errors(context, inference)
    findings += arrangement_findings(context, inference)
    loose = LooseWeights(context, inference)
    in_weights = list(loose.findings())
    if all(finding.cause != "weights_differ" for each in in_glue.values() for finding in each):  # it names them already
        findings += in_weights
    status("running it as it is")
    at_output = as_run.findings(explained=any(finding.cause not in CHANGE_NO_OUTPUT for finding in findings))
    findings += [with_masked_cause(context, inference, finding) for finding in at_output]
    if train:
        status("replaying a training step")
        replays.append(replay(context, inference))
        forgive_unreached(context, replays[-1], as_run)
        findings += compare_training(context, replays[-1], findings, glue_differs=bool(in_glue))

    for each in replays:
        _note_unproven(context, each, as_run.hidden.masked)
    _note_unmatched_outputs(context, inference)
    unpaired = tuple(_unpaired_layers(context, replays, loose))
    findings += precision_findings(context, inference, intended=precision)
    _note_circumstances(context)
    worst = as_run.worst
    comparison = PortComparison(
        source=index.origin,
        port=model.origin,
        trained=train,
        findings=tuple(dict.fromkeys(findings)),
        pairs=tuple(_layer_pairs(context, inference, findings, accumulated)),
        unpaired=unpaired,
        not_compared=tuple(dict.fromkeys(context.not_compared)),
        conventions=tuple(dict.fromkeys(context.conventions)),
        notes=tuple(dict.fromkeys(context.notes)),
        output_error=worst.error.rms if worst else None,
        output_allowed=worst.tolerance.rms if worst else None,
        inputs=tuple(as_run.tried),
        precision=precision_report(context, inference) if precision else None,
    )
    return Compared(comparison, as_run.differing)


def located_on(title: str, located: PortComparison, first: PortComparison) -> PortComparison:
    """Join the `first` comparison with a second one, which has `located` the difference on the input `title`."""
    found = [
        each for each in located.findings if each.cause not in CHANGE_NO_OUTPUT and each.cause != "masked_positions"
    ]
    if not found:
        return first
    findings = [replace(each, evidence=f"on {title}; the first input hides it") for each in found]
    findings += [each for each in first.findings if each.cause != "other_input"]
    return replace(located, findings=tuple(dict.fromkeys(findings)), trained=first.trained, inputs=first.inputs)


def _bind_inputs(index: RecordingIndex, model: RemoteModel, map_file: MapFile) -> list[str]:
    """Give each input its argument of the port's, and return notes on what is unusual."""
    names, stated = index.input_names, map_file.content.inputs
    map_file.check_inputs(names, model.arguments.names)
    if not (index.by_name or stated or set(names) <= set(model.arguments.names)):
        model.bind([])
        return []
    bound = model.arguments.bind(names, stated, "port")
    model.bind(list(bound.values()))
    return list(binding_notes(names, bound, "port"))


def _output_names(result: RecordedPass | ModelReply) -> list[str]:
    """Return the names by which a map file may excuse outputs."""
    unreadable = (what.partition("(")[0].strip() for what in result.unreadable)
    return [f"output.{name}" for name in (*range(1, len(result.outputs) + 1), *result.names, *unreadable)]


def _inference_findings(context: PortContext, run: Replay, in_glue: Mapping[int, list[Finding]]) -> Iterator[Finding]:
    """Yield the findings of the glue and of the layers, in the order of execution."""
    diagnosed = set()  # a layer that is used many times is diagnosed once
    attention = AttentionDiagnosis(context, run.recorded.calls)
    for position, step in enumerate((*run.steps, run.end)):
        yield from in_glue.get(position, ())
        testable = step.ends_pair and (step.on_source_input or step.unforced)
        key = step.names, step.outputs_agree
        if testable and key not in diagnosed and not any(match.tolerance.weak for match in step.outputs):
            diagnosed.add(key)
            yield from named_by_behaviour(context, step, diagnose(context, step), attention)


def _note_circumstances(context: PortContext) -> None:
    """Note what is unusual about the input."""
    for position, layout in enumerate(context.run.layouts, 1):
        if layout.moves:
            context.notes.append(f"The port takes input {position} with its axes in the order {layout.order}.")
    if all(x.min() == x.max() for x in context.run.inputs):
        why = "the input is one constant, which hides wrong weights and padding"
        context.skip("most of what the layers do", why, "output", "output")


def _note_unproven(context: PortContext, run: Replay, masked: Values | None) -> None:
    """Note the paired layers on which agreement proves nothing."""

    def has_nan(match: Match) -> bool:
        return not holds_outside(np.asarray(~np.isnan(context.recording.load(match.tensor))), masked)

    for step in (*run.steps, run.end):
        if step.weak:
            why = "the source is random there, or rounding alone moves it too far"
        elif step.pair and not all(match.layout for match in step.inputs):
            why = "the source's input does not fit it"
        elif any(map(has_nan, step.outputs or step.inputs)):
            why = "the source gives NaN there"
        else:
            continue
        source, port = step.names
        context.skip(f"`{port}`{' in training' if run.training else ''}", why, source or "output", port)


def _note_unmatched_outputs(context: PortContext, run: Replay) -> None:
    """Note the outputs that have no counterpart, and those that hold no numbers."""
    tensors = {match.tensor for match in run.end.inputs}
    ports = {match.port for match in run.end.inputs}
    in_source = [i for i, output in enumerate(run.recorded.outputs) if output.tensor not in tensors]
    in_port = [i for i in range(len(run.end.shapes)) if i not in ports]
    for side, result, positions in (("source", run.recorded, in_source), ("port", context.run.result, in_port)):
        parts = collections.defaultdict(list)  # the tensors of a cache count as one part
        for position in positions:
            names = [f"output.{name}" for name in (position + 1, *result.names[position : position + 1])]
            excused = [
                x for x in names if context.map_file.excuse_for(None, *((x, "") if side == "source" else ("", x)))
            ]
            parts[".".join(names[-1].split(".")[:2]), bool(excused)].append((excused or names)[-1])
        for (part, _), names in parts.items():
            what = f"`{names[0]}`" if len(names) == 1 else f"{len(names)} tensors in `{part}`"
            context.skip(f"the {side}'s {what}", "the other side has no such output", **{side: names[0]})
        for what in result.unreadable:
            name = f"output.{what.partition('(')[0].strip()}".rstrip(".")
            context.skip(f"the {side}'s output {what}", "no numbers can be read from it", **{side: name})


def _absorbed_calls(context: PortContext, run: Replay) -> dict[int, tuple[Sequence[int], Sequence[int]]]:
    """Return by a step's position the unpaired calls of the source and of the port that were compared as part of it.

    They are the padding before it, or what follows it until the two sides agree again.
    """
    steps, calls = run.steps, run.recorded.calls
    absorbed: dict[int, tuple[Sequence[int], Sequence[int]]] = {}
    port_pads = []
    for position, step in enumerate(steps):
        layout = step.inputs[0].layout if step.inputs else None
        if step.pair is None:
            if step.layer.kind == "pad":
                port_pads.append(position)
        elif step.unforced and not step.reconverges:
            start = step.pair.source[-1] + 1
            source_end = min((i for i in run.paired if i >= start), default=len(calls))
            port_end = next((i for i in range(position + 1, len(steps)) if steps[i].pair), len(steps))
            absorbed[position] = range(start, source_end), range(position + 1, port_end)
        elif layout and layout.cropped:
            source_pads = [
                i
                for i, call in enumerate(calls[: step.pair.source[0]])
                if i not in run.paired and context.source.layers[call.layer].kind == "pad"
                if any(output.tensor == step.inputs[0].tensor for output in call.outputs)
            ]
            absorbed[position] = source_pads[-1:], []
        elif layout and layout.pads and port_pads:
            absorbed[position] = [], [port_pads.pop()]
    return absorbed


def _unpaired_layers(context: PortContext, replays: Sequence[Replay], loose: LooseWeights) -> Iterator[UnpairedLayer]:
    """Yield the layers without a counterpart, and note as not compared those that the glue's check does not cover."""
    source_calls = []  # each one's layer, and whether it was compared
    port_calls = []
    for run in replays:
        absorbed = _absorbed_calls(context, run).values()
        in_source = run.paired.union(*(source for source, _ in absorbed))
        in_port = {i for _, port in absorbed for i in port}
        source_calls += [(call.layer, i in in_source) for i, call in enumerate(run.recorded.calls)]
        port_calls += [(step.key.layer, bool(step.pair) or i in in_port) for i, step in enumerate(run.steps)]
    for side, model, calls, unused in (
        ("source", context.source, source_calls, context.recording.index.unused),
        ("port", context.port, port_calls, context.unused),
    ):
        idle = set(unused) - {number for number, _ in calls}
        for number in sorted(idle | {number for number, compared in calls if not compared}):
            layer = model.layers[number]
            if number in idle and loose.is_compared(side, number, with_options=True):
                yield UnpairedLayer(side, layer.name, layer.type, "not run on this input; weights and options compared")
                continue
            if side == "source" and model.real_weights(number) and is_folded_to_constant(context, number):
                yield UnpairedLayer(side, layer.name, layer.type, "the port holds its output as a constant")
                continue
            why = "it has weights, and does not run on this input" if number in idle else ""
            if not why and (model.trainable.intersection(model.real_weights(number)) or layer.kind == "batch_norm"):
                found = loose.is_held(side, number) or loose.is_compared(side, number, with_options=False)
                why = "" if found else "it has weights, and no counterpart"
            if why:
                context.skip(f"the {side}'s `{layer.name}` ({layer.type})", why, **{side: layer.name})
            status = f"not compared: {why}" if why else "checked as part of the glue"
            yield UnpairedLayer(side, layer.name, layer.type, status)


def _layer_pairs(
    context: PortContext, run: Replay, findings: Sequence[Finding], accumulated: Mapping[CallKey, Match]
) -> Iterator[LayerPair]:
    """Yield a row for each pair, in the source's order."""
    absorbed = _absorbed_calls(context, run)
    ends = [(step.pair, position, step) for position, step in enumerate(run.steps) if step.pair and step.ends_pair]
    for pair, position, step in sorted(ends, key=lambda end: end[0].source[-1]):
        source, port = step.names
        if more := absorbed.get(position):
            source_layers = (run.recorded.calls[i].layer for i in sorted([*pair.source, *more[0]]))
            source = joined_names(context.source, source_layers)
            port = joined_names(context.port, (run.steps[i].key.layer for i in sorted([position, *more[1]])))
        judged = [] if step.unforced and not step.outputs_agree else step.outputs
        own = max(judged, key=lambda match: (not match.agrees, match.error.rms), default=None)
        total = accumulated.get(step.key) if own else None
        yield LayerPair(
            source=source,
            port=port,
            kind=context.source.layers[step.calls[0].layer].kind or "custom",
            paired_by=pair.paired_by,
            own_error=own.error.rms if own else None,
            allowed=own.tolerance.rms if own else None,
            accumulated_error=total.error.rms if total else None,
            accumulated_allowed=total.tolerance.rms if total else None,
            within_noise=bool(own and own.agrees and not own.tolerance.weak),
            causes=tuple(dict.fromkeys(str(each.cause) for each in findings if (each.source, each.port) == step.names)),
        )
