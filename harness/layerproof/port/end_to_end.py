"""The port as the user runs it, with nothing forced: the layout of its input, its accumulated error, its outputs."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace

from layerproof.errors import LayerproofError
from layerproof.port.layouts import Match, TensorLayout, channel_axis, channel_moves, moved_axis
from layerproof.port.pair import similar, summarize_run
from layerproof.port.recording import RecordedTensor, Recording
from layerproof.port.remote import CallKey, ModelRaised, ModelReply, Observer, RemoteModel
from layerproof.port.replay import ON_INPUT, PortContext, Replay, ReplayStep
from layerproof.port.tolerance import Values, is_continuous, summarize
from layerproof.results.findings import Finding

_MOST_LAYOUTS = 8  # combinations of the inputs' layouts that are tried


@dataclass(frozen=True)
class EndToEndRun:
    """A run of the port without hooks."""

    inputs: list[Values]
    layouts: list[TensorLayout]  # that made them from the source's
    result: ModelReply


def run_end_to_end(recording: Recording, model: RemoteModel, input_axes: tuple[int, ...] | None) -> EndToEndRun:
    """Run the port on the source's inputs, in the layout that it takes.

    `input_axes` or else the configuration says which layout to try first, and the values decide.
    """
    arrays = [recording.load(number) for number in recording.index.inputs]
    source_axis = channel_axis(recording.index.layers)
    port_axis = channel_axis(model.layers)
    declared = model.input_shapes if len(model.input_shapes) == len(arrays) else [None] * len(arrays)
    choices = [
        [TensorLayout(input_axes)]
        if input_axes and len(input_axes) == x.ndim
        else _layouts(x, shape, source_axis, port_axis)
        for x, shape in zip(arrays, declared, strict=True)
    ]
    # One framework's indices are another's floats.
    are_indices = [x.dtype.kind in "fiu" and not is_continuous(x) for x in arrays]
    casts = [None, "int64", "float32"] if any(are_indices) else [None]
    runs: list[EndToEndRun] = []
    errors = []
    for cast, layouts in itertools.product(casts, itertools.islice(itertools.product(*choices), _MOST_LAYOUTS)):
        inputs = [
            layout(x.astype(cast) if cast and is_index else x)
            for layout, x, is_index in zip(layouts, arrays, are_indices, strict=True)
        ]
        # A model that has accepted one shape is not given another: some frameworks crash on a wrong one.
        if runs and (
            cast or (port_axis is not None and [x.shape for x in inputs] != [x.shape for x in runs[0].inputs])
        ):
            continue
        try:
            runs.append(EndToEndRun(inputs, list(layouts), model.run(inputs)))
        except ModelRaised as error:
            errors.append(error)
            continue
        if _resembles_source(recording, runs[-1].result.outputs):
            return runs[-1]
    if not runs:
        hint = "If the port takes its input in another layout, give `input_axes` in a map file."
        raise LayerproofError(errors[0].problem, place=errors[0].place, remedy=f"{errors[0].remedy} {hint}")
    return runs[0] if len(runs) == 1 else max(runs, key=lambda run: _similar_calls(recording, model, run.inputs))


def _layouts(
    x: Values, declared: Sequence[int | None] | None, source_axis: int | None, port_axis: int | None
) -> list[TensorLayout]:
    """Return the layouts in which the port may take an input, the likeliest first."""
    likely = [moved_axis(x.ndim, source_axis, port_axis)] if source_axis and port_axis and x.ndim > 2 else []
    moves = channel_moves(x.ndim)
    if source_axis:
        moves = moves[1:] if source_axis == -1 else moves[:1]
    orders = list(dict.fromkeys([*likely, tuple(range(x.ndim)), *moves]))
    if declared is not None and len(declared) == x.ndim:
        fitting = [
            o for o in orders if all(size in (None, x.shape[axis]) for size, axis in zip(declared, o, strict=True))
        ]
        orders = fitting or orders[:1]
    return [TensorLayout(order) for order in orders]


def _resembles_source(recording: Recording, outputs: Sequence[Values]) -> bool:
    signatures = [recording.info(output.tensor).signature for output in recording.index.evaluation.outputs]
    return all(any(similar(summarize(y).signature, signature, 1e-5) for signature in signatures) for y in outputs)


def _similar_calls(recording: Recording, model: RemoteModel, inputs: Sequence[Values]) -> int:
    """Count the port's calls that get values which a call of the source's gets too."""
    signatures = {recording.info(x.tensor).signature for call in recording.index.evaluation.calls for x in call.inputs}
    calls = summarize_run(model, inputs)
    return sum(any(similar(call.signature, signature, 1e-5) for signature in signatures) for call in calls)


def accumulated_errors(context: PortContext, replay: Replay) -> dict[CallKey, Match]:
    """Run the port, and compare the first output of each paired call with the source's."""
    steps = {step.key: step for step in replay.steps if step.outputs}
    matches = {}

    def compare(key: CallKey, _: bool, __: list[Values], outputs: list[Values]) -> None:
        if (step := steps.get(key)) and step.outputs[0].port < len(outputs):
            matches[key] = _judged_again(context, step.outputs[0], outputs, context.source_calls(step)[-1].outputs)

    context.model.run(context.inputs, hooks=Observer(compare))
    return matches


def _judged_again(
    context: PortContext, match: Match, outputs: Sequence[Values], recorded: Sequence[RecordedTensor]
) -> Match:
    """Apply a match of the replay to the outputs of an end-to-end run, with the tolerance of such a run."""
    expected = recorded[match.source]
    tolerance = context.tolerance([expected.drift or expected.noise])
    return replace(match, tolerance=tolerance).judged(outputs[match.port], context.recording)


def match_outputs(context: PortContext, replay: Replay, run: EndToEndRun) -> list[Match]:
    """Compare the outputs of the run without hooks with the source's."""
    outputs = run.result.outputs
    recorded = context.recorded(False).outputs
    return [
        _judged_again(context, match, outputs, recorded) for match in replay.end.inputs if match.port < len(outputs)
    ]


def output_findings(
    context: PortContext, replay: Replay, run: EndToEndRun, matches: Sequence[Match], explained: bool
) -> list[Finding]:
    """Report outputs that are arranged differently, and those of `matches` that differ unless that is `explained`."""
    findings = [*_compare_layouts(context, replay.end), *_compare_order(context, replay.end, run.result.names)]
    explained = explained or bool(findings)
    for match in matches:
        if match.tolerance.weak:
            why = "the source is random, or rounding alone moves it too far"
            context.remarks.skip("the output of an end-to-end run", why, source="output", port="output")
        elif not (explained or match.agrees):
            detail = f"Each layer agrees, but the output is {match.describe_error()}."
            findings.append(context.finding(replay.end, "output", "The outputs differ", detail, "in an end-to-end run"))
    return findings


def _compare_layouts(context: PortContext, end: ReplayStep) -> list[Finding]:
    findings = []
    for match in end.inputs:
        source_shape = context.recording.info(match.tensor).shape
        port_shape = end.shapes[match.port]
        if match.layout and match.agrees and not _is_usual(context, match.layout, source_shape, port_shape):
            how = f"the shape {list(port_shape)} and the axes in the order {match.layout.order}"
            detail = f"Output {match.port + 1} holds the source's values, of shape {list(source_shape)}, with {how}."
            findings.append(context.finding(end, "layout", "The output is arranged differently", detail, ON_INPUT))
    return findings


def _is_usual(context: PortContext, layout: TensorLayout, source: Sequence[int], port: Sequence[int]) -> bool:
    """Return whether an output only has its channels where the port keeps them, or axes of size 1 elsewhere."""
    if layout.split:
        return False
    long_axes = [axis for axis in layout.order or range(len(source)) if source[axis] != 1]
    if [source[axis] for axis in long_axes] != [size for size in port if size != 1]:
        return False
    source_axis = channel_axis(context.source.layers)
    port_axis = channel_axis(context.port.layers)
    if source_axis and port_axis and source and layout.order == moved_axis(len(source), source_axis, port_axis):
        return True
    return long_axes == sorted(long_axes) or layout in context.input_layouts or tuple(source) != tuple(port)


def _compare_order(context: PortContext, end: ReplayStep, port_keys: Sequence[str]) -> list[Finding]:
    """Check the order of the outputs. They are matched by value, so two that have changed places agree."""
    source_keys = context.recorded(False).names
    if source_keys and port_keys:
        in_source, in_port = dict(enumerate(source_keys)), dict(enumerate(port_keys))
        keys = [(in_source.get(match.source), in_port.get(match.port)) for match in end.inputs]
        crossed = [
            f"`{port}` is the source's `{source}`" for source, port in keys if source != port and port in source_keys
        ]
        if not crossed:
            return []
        detail = f"The port's {', and '.join(crossed)}."
    else:
        order = [match.source + 1 for match in end.inputs]
        if order == sorted(order) or len({match.tensor for match in end.inputs}) < len(order):
            return []
        detail = f"The port returns the source's outputs in the order {', '.join(map(str, order))}."
        if source_keys or port_keys:  # a dict has no order to keep
            context.remarks.notes.append(detail)
            return []
    return [context.finding(end, "output_order", "Outputs have changed places", detail, ON_INPUT)]
