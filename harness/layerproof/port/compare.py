"""Comparing a running port with a recording of its source: the stages in order, and what they did not cover."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from layerproof.errors import LayerproofError
from layerproof.port.diagnose import diagnose
from layerproof.port.end_to_end import accumulated_errors, match_outputs, output_findings, run_end_to_end
from layerproof.port.glue import glue_findings
from layerproof.port.gradients import CHANGE_NO_OUTPUT, compare_training
from layerproof.port.layouts import Match
from layerproof.port.mapfile import MapFile
from layerproof.port.pair import ModelInfo, contains, summarize_run
from layerproof.port.record import unused_layers
from layerproof.port.recording import Recording
from layerproof.port.remote import CallKey, RemoteModel
from layerproof.port.replay import ON_INPUT, PortContext, Remarks, Replay, replay
from layerproof.port.tolerance import lowest_precision
from layerproof.report.ports import LayerPair, PortComparison, UnpairedLayer
from layerproof.results.findings import Finding


def compare_models(
    recording: Recording, model: RemoteModel, map_file: MapFile, train: bool, status: Callable[[str], None]
) -> PortComparison:
    """Compare a running port with its source. `status` is told of each stage."""
    index = recording.index
    run = run_end_to_end(recording, model, map_file.content.input_axes)
    outputs = run.result.outputs
    if not outputs:
        raise LayerproofError("the model returned no tensor", place=str(model.spec), remedy="Return one, or several.")
    model.describe()
    map_file.check_names("source", index.layers, len(index.evaluation.outputs))
    map_file.check_names("port", model.layers, len(outputs))
    calls = summarize_run(model, run.inputs)
    remarks = Remarks(map_file)
    context = PortContext(
        recording=recording,
        source=ModelInfo(index.layers, index.weights, recording.load),
        model=model,
        port=ModelInfo(tuple(model.layers), model.weights, model.store.load),
        precision=model.precision(outputs),
        inputs=run.inputs,
        input_layouts=run.layouts,
        unused=unused_layers(model, run.inputs, {call.layer for call in calls}, outputs),
        remarks=remarks,
    )

    status("replaying its layers")
    inference = replay(context, False, calls)
    replays = [inference]
    in_glue = glue_findings(context, inference, ON_INPUT)
    findings = list(_inference_findings(context, inference, in_glue))
    accumulated = accumulated_errors(context, inference)
    ends = match_outputs(context, inference, run)
    explained = any(finding.cause not in CHANGE_NO_OUTPUT for finding in findings)
    findings += output_findings(context, inference, run, ends, explained)
    if train:
        status("replaying a training step")
        training = replay(context, True, summarize_run(model, run.inputs, True), inference)
        replays.append(training)
        findings += compare_training(context, training, findings, glue_differs=bool(in_glue))

    for each in replays:
        _note_unproven(context, each)
    unpaired = _unpaired_layers(context, replays)
    findings += _compare_precision(context)
    _note_circumstances(context)
    worst = max(ends, key=lambda match: match.error.rms, default=None)
    return PortComparison(
        source=index.origin,
        port=model.origin,
        trained=train,
        findings=tuple(dict.fromkeys(findings)),
        pairs=tuple(_layer_pairs(context, inference, findings, accumulated)),
        unpaired=tuple(unpaired),
        not_compared=tuple(dict.fromkeys(remarks.not_compared)),
        conventions=tuple(dict.fromkeys(remarks.conventions)),
        notes=tuple(dict.fromkeys(remarks.notes)),
        output_error=worst.error.rms if worst else None,
        output_allowed=worst.tolerance.rms if worst else None,
    )


def _inference_findings(context: PortContext, run: Replay, in_glue: Mapping[int, Finding]) -> Iterator[Finding]:
    """Yield the findings of the glue and of the layers, in the order of execution."""
    diagnosed = set()  # a layer that is used many times is diagnosed once
    for position, step in enumerate((*run.steps, run.end)):
        if position in in_glue:
            yield in_glue[position]
        if not (step.ends_pair and (step.on_source_input or step.unforced)):
            continue
        key = context.names(step), step.outputs_agree
        if key not in diagnosed and not any(match.tolerance.weak for match in step.outputs):
            diagnosed.add(key)
            yield from diagnose(context, step)


def _compare_precision(context: PortContext) -> list[Finding]:
    source, port = context.recording.index.precision, context.precision
    if source == port:
        return []
    text = f"The source computes in {source}, and the port in {port}. The tolerance is that of the lower precision."
    if port != lowest_precision([source, port]) or port == "float32" or context.remarks.excuse_option("dtype"):
        context.remarks.notes.append(text)
        return []
    title = "The port computes in half precision"
    return [Finding("dtype", title, port="model", detail=text, evidence="in its tensors")]


def _note_circumstances(context: PortContext) -> None:
    remarks = context.remarks
    if not context.recording.index.faithful:
        remarks.skip("the source as it really runs", "it gives other outputs with hooks on its layers", source="output")
    for position, layout in enumerate(context.input_layouts, 1):
        if layout.moves:
            remarks.notes.append(f"The port takes input {position} with its axes in the order {layout.order}.")
    if all(x.min() == x.max() for x in context.inputs):
        why = "the input is one constant, which hides wrong weights and padding"
        remarks.skip("most of what the layers do", why, source="output", port="output")


def _note_unproven(context: PortContext, run: Replay) -> None:
    """Note the paired layers on which agreement proves nothing, and the outputs that have no counterpart."""
    remarks = context.remarks
    mode = " in training" if run.training else ""
    for step in (*run.steps, run.end):
        if step.weak:
            why = "the source is random there, or rounding alone moves it too far"
        elif step.pair and not all(match.layout for match in step.inputs):
            why = "the source's input does not fit it"
        elif any(np.isnan(context.recording.load(match.tensor)).any() for match in step.outputs or step.inputs):
            why = "the source gives NaN there"
        else:
            continue
        source, port = context.names(step)
        remarks.skip(f"`{port}`{mode}", why, source=source or "output", port=port)
    why = "the other side has no such output"
    for number, output in enumerate(context.recorded(run.training).outputs, 1):
        if all(match.tensor != output.tensor for match in run.end.inputs):
            remarks.skip(f"the source's `output.{number}`", why, source=f"output.{number}")
    for number in range(1, len(run.end.shapes) + 1):
        if all(match.port + 1 != number for match in run.end.inputs):
            remarks.skip(f"the port's `output.{number}`", why, port=f"output.{number}")


class _Absorbed(NamedTuple):
    """Unpaired calls that were compared as part of a paired one, by their positions on each side."""

    source: Sequence[int] = ()
    port: Sequence[int] = ()


def _absorbed_calls(context: PortContext, run: Replay) -> dict[int, _Absorbed]:
    """Return by a step's position the padding before it, or what follows it until the two sides agree again."""
    steps = run.steps
    calls = context.recorded(run.training).calls
    paired = run.paired_source_calls
    absorbed = {}
    port_pads = []
    for position, step in enumerate(steps):
        layout = step.inputs[0].layout if step.inputs else None
        if step.pair is None:
            if context.port.layers[step.key.layer].kind == "pad":
                port_pads.append(position)
        elif step.unforced and not (step.outputs and step.outputs_agree):
            start = step.pair.source[-1] + 1
            source_end = next((i for i in range(start, len(calls)) if i in paired), len(calls))
            port_end = next((i for i in range(position + 1, len(steps)) if steps[i].pair), len(steps))
            absorbed[position] = _Absorbed(range(start, source_end), range(position + 1, port_end))
        elif layout and layout.pads and layout.cropped:
            source_pads = [
                i
                for i, call in enumerate(calls[: step.pair.source[0]])
                if i not in paired and context.source.layers[call.layer].kind == "pad"
                if any(output.tensor == step.inputs[0].tensor for output in call.outputs)
            ]
            absorbed[position] = _Absorbed(source=source_pads[-1:])
        elif layout and layout.pads and port_pads:
            absorbed[position] = _Absorbed(port=[port_pads.pop()])
    return absorbed


def _unpaired_layers(context: PortContext, replays: Sequence[Replay]) -> list[UnpairedLayer]:
    """List the layers without a counterpart, and note as not compared those that the glue's check does not cover."""
    unpaired: dict[str, set[int]] = {"source": set(), "port": set()}
    called: dict[str, set[int]] = {"source": set(), "port": set()}
    for run in replays:
        absorbed = _absorbed_calls(context, run).values()
        calls = context.recorded(run.training).calls
        source_covered = run.paired_source_calls | {i for each in absorbed for i in each.source}
        port_covered = {i for i, step in enumerate(run.steps) if step.pair} | {
            i for each in absorbed for i in each.port
        }
        called["source"] |= {call.layer for call in calls}
        called["port"] |= {step.key.layer for step in run.steps}
        unpaired["source"] |= {call.layer for i, call in enumerate(calls) if i not in source_covered}
        unpaired["port"] |= {step.key.layer for i, step in enumerate(run.steps) if i not in port_covered}
    layers = []
    for side, model, other, unused in (
        ("source", context.source, context.port, context.recording.index.unused),
        ("port", context.port, context.source, context.unused),
    ):
        for number in sorted(unpaired[side] | (set(unused) - called[side])):
            layer = model.layers[number]
            status = "checked as part of the glue"
            if why := _why_not_covered(model, other, number, called[side]):
                status = f"not compared: {why}"
                context.remarks.skip(f"the {side}'s `{layer.name}` ({layer.type})", why, **{side: layer.name})
            layers.append(UnpairedLayer(side, layer.name, layer.type, status))
    return layers


def _why_not_covered(model: ModelInfo, other: ModelInfo, layer: int, called: Collection[int]) -> str | None:
    if layer not in called:
        return "it has weights, and does not run on this input"
    learns = any(model.weights[number].trainable for number in model.real_weights(layer))
    if not learns and model.layers[layer].kind != "batch_norm":
        return None
    if samples := list(model.samples(layer)):
        values = other.sorted_values()
        if all(contains(values, sample) for sample in samples):
            return None  # the other side uses the same weights in its glue
    return "it has weights, and no counterpart"


def _layer_pairs(
    context: PortContext, run: Replay, findings: Sequence[Finding], accumulated: Mapping[CallKey, Match]
) -> Iterator[LayerPair]:
    """Yield a row for each pair, in the source's order."""
    calls = context.recorded(False).calls
    absorbed = _absorbed_calls(context, run)
    ends = [(step.pair, position, step) for position, step in enumerate(run.steps) if step.pair and step.ends_pair]
    for pair, position, step in sorted(ends, key=lambda end: end[0].source[-1]):
        source, port = context.names(step)
        causes = dict.fromkeys(str(each.cause) for each in findings if (each.source, each.port) == (source, port))
        if more := absorbed.get(position):
            source_layers = (context.source.layers[calls[i].layer] for i in sorted([*pair.source, *more.source]))
            port_layers = (context.port.layers[run.steps[i].key.layer] for i in sorted([position, *more.port]))
            source = " + ".join(dict.fromkeys(layer.name for layer in source_layers))
            port = " + ".join(dict.fromkeys(layer.name for layer in port_layers))
        judged = [] if step.unforced and not step.outputs_agree else step.outputs
        own = max(judged, key=lambda match: (not match.agrees, match.error.rms), default=None)
        total = accumulated.get(step.key) if own else None
        yield LayerPair(
            source=source,
            port=port,
            kind=context.source.layers[calls[pair.source[0]].layer].kind or "custom",
            paired_by=pair.paired_by,
            own_error=own.error.rms if own else None,
            allowed=own.tolerance.rms if own else None,
            accumulated_error=total.error.rms if total else None,
            accumulated_allowed=total.tolerance.rms if total else None,
            within_noise=bool(own and own.agrees and not own.tolerance.weak),
            causes=tuple(causes),
        )
