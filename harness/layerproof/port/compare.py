"""Comparing a running port with a recording of its source: the stages in order, and what they did not cover."""

from collections.abc import Callable, Iterator, Mapping, Sequence

import numpy as np

from layerproof.port.attributes import with_attributes
from layerproof.port.diagnose import diagnose
from layerproof.port.end_to_end import accumulated_errors, arrangement_findings, judged_end_to_end, run_end_to_end
from layerproof.port.glue import glue_findings
from layerproof.port.gradients import CHANGE_NO_OUTPUT, compare_training
from layerproof.port.layouts import Match
from layerproof.port.mapfile import MapFile
from layerproof.port.pair import contains
from layerproof.port.recording import Recording
from layerproof.port.remote import CallKey, RemoteModel
from layerproof.port.replay import ON_INPUT, PortContext, Replay, joined_names, replay
from layerproof.port.tolerance import lowest_precision
from layerproof.report.ports import LayerPair, PortComparison, UnpairedLayer
from layerproof.results.findings import Finding


def compare_models(
    recording: Recording, model: RemoteModel, map_file: MapFile, train: bool, status: Callable[[str], None]
) -> PortComparison:
    """Compare a running port with its source. `status` is told of each stage."""
    index = recording.index
    run = run_end_to_end(recording, model, map_file.content.input_axes)
    model.describe(run.result.outputs)
    map_file.check_names("source", index.layers, len(index.evaluation.outputs))
    map_file.check_names("port", model.layers, len(run.result.outputs))
    context = PortContext(recording, model, map_file, run)

    status("replaying its layers")
    inference = replay(context)
    replays = [inference]
    in_glue = glue_findings(context, inference, ON_INPUT)
    findings = list(with_attributes(context, inference, _inference_findings(context, inference, in_glue)))
    accumulated = accumulated_errors(context, inference)
    findings += arrangement_findings(context, inference)
    ends = judged_end_to_end(context, inference.end.inputs, run.result.outputs, index.evaluation.outputs)
    explained = any(finding.cause not in CHANGE_NO_OUTPUT for finding in findings)
    for match in ends:
        if match.tolerance.weak:
            why = "the source is random, or rounding alone moves it too far"
            context.skip("the output of an end-to-end run", why, "output", "output")
        elif not (explained or match.agrees):
            detail = f"Each layer agrees, but the output is {match.describe_error()}."
            findings.append(inference.end.finding("output", "The outputs differ", detail, "in an end-to-end run"))
    if train:
        status("replaying a training step")
        replays.append(replay(context, inference))
        findings += compare_training(context, replays[-1], findings, glue_differs=bool(in_glue))

    for each in replays:
        _note_unproven(context, each)
    unpaired = tuple(_unpaired_layers(context, replays))
    findings += _compare_circumstances(context)
    worst = max(ends, key=lambda match: match.error.rms, default=None)
    return PortComparison(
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
    )


def _inference_findings(context: PortContext, run: Replay, in_glue: Mapping[int, list[Finding]]) -> Iterator[Finding]:
    """Yield the findings of the glue and of the layers, in the order of execution."""
    diagnosed = set()  # a layer that is used many times is diagnosed once
    for position, step in enumerate((*run.steps, run.end)):
        yield from in_glue.get(position, ())
        testable = step.ends_pair and (step.on_source_input or step.unforced)
        key = step.names, step.outputs_agree
        if testable and key not in diagnosed and not any(match.tolerance.weak for match in step.outputs):
            diagnosed.add(key)
            yield from diagnose(context, step)


def _compare_circumstances(context: PortContext) -> Iterator[Finding]:
    """Compare the precisions, and note what is unusual about the source or the input."""
    source, port = context.precisions
    text = f"The source computes in {source}, and the port in {port}. The tolerance is that of the lower precision."
    halved = port != source and port != "float32" and port == lowest_precision([source, port])
    if halved and not context.excuse_option("dtype"):
        title = "The port computes in half precision"
        yield Finding("dtype", title, port="model", detail=text, evidence="in its tensors")
    elif source != port:
        context.notes.append(text)
    if not context.recording.index.faithful:
        context.skip("the source as it really runs", "it gives other outputs with hooks on its layers", "output")
    for position, layout in enumerate(context.run.layouts, 1):
        if layout.moves:
            context.notes.append(f"The port takes input {position} with its axes in the order {layout.order}.")
    if all(x.min() == x.max() for x in context.run.inputs):
        why = "the input is one constant, which hides wrong weights and padding"
        context.skip("most of what the layers do", why, "output", "output")


def _note_unproven(context: PortContext, run: Replay) -> None:
    """Note the paired layers on which agreement proves nothing, and the outputs that have no counterpart."""
    for step in (*run.steps, run.end):
        if step.weak:
            why = "the source is random there, or rounding alone moves it too far"
        elif step.pair and not all(match.layout for match in step.inputs):
            why = "the source's input does not fit it"
        elif any(np.isnan(context.recording.load(match.tensor)).any() for match in step.outputs or step.inputs):
            why = "the source gives NaN there"
        else:
            continue
        source, port = step.names
        context.skip(f"`{port}`{' in training' if run.training else ''}", why, source or "output", port)
    why = "the other side has no such output"
    for number, output in enumerate(run.recorded.outputs, 1):
        if all(match.tensor != output.tensor for match in run.end.inputs):
            context.skip(f"the source's `output.{number}`", why, source=f"output.{number}")
    for number in range(1, len(run.end.shapes) + 1):
        if all(match.port + 1 != number for match in run.end.inputs):
            context.skip(f"the port's `output.{number}`", why, port=f"output.{number}")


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


def _unpaired_layers(context: PortContext, replays: Sequence[Replay]) -> Iterator[UnpairedLayer]:
    """Yield the layers without a counterpart, and note as not compared those that the glue's check does not cover."""
    source_calls = []  # each one's layer, and whether it was compared
    port_calls = []
    for run in replays:
        absorbed = _absorbed_calls(context, run).values()
        in_source = run.paired.union(*(source for source, _ in absorbed))
        in_port = {i for _, port in absorbed for i in port}
        source_calls += [(call.layer, i in in_source) for i, call in enumerate(run.recorded.calls)]
        port_calls += [(step.key.layer, bool(step.pair) or i in in_port) for i, step in enumerate(run.steps)]
    for side, model, other, calls, unused in (
        ("source", context.source, context.port, source_calls, context.recording.index.unused),
        ("port", context.port, context.source, port_calls, context.unused),
    ):
        idle = set(unused) - {number for number, _ in calls}
        for number in sorted(idle | {number for number, compared in calls if not compared}):
            layer = model.layers[number]
            why = "it has weights, and does not run on this input" if number in idle else ""
            if not why and (model.trainable.intersection(model.real_weights(number)) or layer.kind == "batch_norm"):
                values = other.sorted_values()
                in_glue = [contains(values, sample) for sample in model.samples(number)]  # of the other side
                why = "" if in_glue and all(in_glue) else "it has weights, and no counterpart"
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
