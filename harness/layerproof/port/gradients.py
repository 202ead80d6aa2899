"""Training mode: outputs and dropout, one training step of each layer, and the gradients through the whole model."""

import collections
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from layerproof.port import kinds
from layerproof.port.diagnose import LayerTrial, convention_difference
from layerproof.port.glue import glue_findings
from layerproof.port.layouts import TensorLayout
from layerproof.port.options import IN_TRAINING
from layerproof.port.pair import ModelInfo
from layerproof.port.record import sorted_together, summed_gradient, updated_state, upstream_gradient
from layerproof.port.recording import CallGradients, LayerInfo, ModelGradients, RecordedTensor
from layerproof.port.remote import CallKey, ModelRaised, ModelReply, OptionalTensors, by_position
from layerproof.port.replay import IN_STATE, IN_TRAINING_OPTIONS, PortContext, Replay, ReplayStep
from layerproof.port.tolerance import Spread, Values
from layerproof.reference.comparison import Mask
from layerproof.report.phrases import plural
from layerproof.results.findings import Finding

CHANGE_NO_OUTPUT = frozenset({"momentum", "dropout"})  # causes that leave the outputs and gradients comparable
_IN_TRAINING_MODE = "in training mode"
_IN_GRADIENTS = "in its gradients"
_WHOLE_MODEL = "the gradients through the whole model"
_TIES = "tied_maximum: the two sides give the gradient of equal maxima to different elements. Ties are left out."
_KINKS = "kink: the two sides take different slopes exactly at an activation's kink. Such elements are left out."


def compare_training(
    context: PortContext, replay: Replay, known: Sequence[Finding], glue_differs: bool
) -> list[Finding]:
    """Return what differs in training only, beside the `known` findings of inference."""
    gradients = _Gradients(context, replay)
    findings = [] if glue_differs else list(glue_findings(context, replay, _IN_TRAINING_MODE).values())
    findings += _compare_layers(context, replay, known, gradients)
    findings += _compare_unpaired_dropout(context, replay)
    _note_unpaired_state(context, replay)
    if any(finding.cause not in CHANGE_NO_OUTPUT for finding in (*known, *findings)):
        context.remarks.skip(_WHOLE_MODEL, "the causes must be fixed first")
    else:
        findings += gradients.of_whole_model()
    has_state = any(call.state for call in context.recorded(True).calls)
    if has_state and (difference := convention_difference(context, "statistics_update")):
        context.remarks.conventions.append(difference)
    return findings


def _compare_layers(
    context: PortContext, replay: Replay, known: Sequence[Finding], gradients: "_Gradients"
) -> list[Finding]:
    causes_by_layer = collections.defaultdict(set)
    for finding in known:
        causes_by_layer[finding.port].add(finding.cause)
    findings = []
    postponed = set()
    for step in replay.steps:
        if not step.ends_pair:
            continue
        causes = causes_by_layer[context.names(step)[1]]
        comparable = causes <= CHANGE_NO_OUTPUT
        found = _training_options(LayerTrial(context, step)) if step.one_to_one else []
        if comparable and not (found or step.outputs_agree or step.unforced):
            title = "A layer differs in training only"
            detail = f"The two sides {step.describe_outputs()}."
            found = [context.finding(step, "training_output", title, detail, _IN_TRAINING_MODE)]
        findings += found
        if comparable and not found and step.outputs_agree and step.on_source_input and step.one_to_one:
            findings += gradients.of_layer(LayerTrial(context, step), with_state="momentum" not in causes)
        elif found or causes:
            postponed.add(step.key.layer)
    if postponed:
        what = f"the gradients and state of {plural(len(postponed), 'layer')}"
        context.remarks.skip(what, "their causes must be fixed first")
    return findings


def _training_options(trial: LayerTrial) -> list[Finding]:
    """Compare the options that act only in training, and else the mode in which the layer is called."""
    agrees = trial.step.outputs_agree
    findings = [
        trial.finding(difference.cause, difference.title, difference.detail, IN_TRAINING_OPTIONS)
        for difference in trial.options().differences
        if difference.option in IN_TRAINING and not (difference.option == "frozen" and agrees)
    ]
    mode_matters = trial.port.kind == trial.source.kind and (not agrees or trial.source.options.get("rate"))
    if not findings and mode_matters and (wrong_mode := trial.wrong_mode()):
        return [wrong_mode]
    return findings


def _compare_unpaired_dropout(context: PortContext, replay: Replay) -> list[Finding]:
    """Compare the rates of the dropout that is in no pair of layers of one kind."""
    recorded = context.recorded(True)
    source, port = context.source.layers, context.port.layers
    paired = {
        step.key: step.source_calls[0]
        for step in replay.steps
        if step.one_to_one and source[context.source_calls(step)[0].layer].kind == port[step.key.layer].kind
    }
    paired_calls = set(paired.values())
    source_rates, source_names = _dropout_rates(
        [source[call.layer] for i, call in enumerate(recorded.calls) if call.training and i not in paired_calls],
        recorded.rates,
    )
    port_rates, port_names = _dropout_rates(
        [port[step.key.layer] for step in replay.steps if step.training and step.key not in paired], replay.rates
    )
    if source_rates or port_rates or any(port[key.layer].options.get("rate") for key in paired):
        note = "In training, dropout was switched off on both sides, and its rates were compared instead."
        context.remarks.notes.append(note)
    if source_rates == port_rates or context.remarks.excuse_option("dropout", source_names, port_names):
        return []
    detail = (
        f"Of dropout that has no counterpart, the source has the rates {source_rates or 'none'}, "
        f"and the port {port_rates or 'none'}."
    )
    title = "The dropout differs"
    return [Finding("dropout", title, source=source_names, port=port_names, detail=detail, evidence=_IN_TRAINING_MODE)]


def _dropout_rates(layers: Iterable[LayerInfo], functional: Iterable[float]) -> tuple[str, str]:
    """List the rates above zero in order, and the names of the layers that have them."""
    given = [(layer.options.get("rate") or layer.options.get("dropout"), layer.name) for layer in layers]
    given += [(rate, "") for rate in functional]
    rates = sorted((round(rate, 6), name) for rate, name in given if isinstance(rate, float) and rate)
    return ", ".join(str(rate) for rate, _ in rates), ", ".join(dict.fromkeys(name for _, name in rates if name))


def _note_unpaired_state(context: PortContext, replay: Replay) -> None:
    stepped = {step.source_calls[0] for step in replay.steps if step.one_to_one and not step.unforced}
    for position, call in enumerate(context.recorded(True).calls):
        if call.state and position not in stepped:
            name = context.source.layers[call.layer].name
            why = "no single layer of the port's stands for it"
            context.remarks.skip(f"the state of the source's `{name}`", why, source=name)


class _WeightGroup(NamedTuple):
    """Layers of the source's and weights of the port's that stand for each other."""

    names: tuple[str, str]
    source_layers: Collection[int]
    port_weights: Collection[int]


class _Gradients:
    def __init__(self, context: PortContext, replay: Replay) -> None:
        self._context = context
        self._replay = replay
        self._recording = context.recording
        self._tied = False  # the two sides have sent a gradient different ways at a tie

    def of_layer(self, trial: LayerTrial, with_state: bool) -> list[Finding]:
        """Take one training step of a layer for each of its outputs, with the source's input and upstream gradient."""
        context, step, call = self._context, trial.step, trial.call
        if call.problem:
            self._skip_layer(step, f"the source raised: {call.problem}")
        if trial.source.kind == "batch_norm" and context.remarks.map_file.excuse_for_option(
            "decay", *context.names(step)
        ):
            with_state = False
        inputs = trial.inputs()
        findings = []
        for recorded in call.gradients:
            match = next((match for match in step.outputs if match.source == recorded.output and match.layout), None)
            if match is None or match.layout is None or match.layout.time is not None:
                continue  # left to the gradients through the whole model
            gradient = match.layout(upstream_gradient(self._recording.info(match.tensor).shape, match.source))
            upstream = by_position({match.port: gradient}, step.output_count)
            wanted = {call.inputs[position].tensor for position in recorded.inputs}
            by = [each.port for each in step.inputs if each.tensor in wanted and inputs[each.port].dtype.kind == "f"]
            try:
                result = context.model.apply(step.key, inputs, upstream=upstream, by=by)
            except ModelRaised as error:
                return [trial.finding("gradient", "A layer cannot be differentiated", error.last_line, _IN_GRADIENTS)]
            findings += self._compare_step(trial, recorded, result, inputs)
            if not with_state:
                continue
            x = self._recording.load(call.inputs[0].tensor) if call.inputs else np.zeros(0)
            updated = updated_state(context.model, result, {})
            if not trial.state_agrees(call.state, updated, x, trial.source.options.get("axis")):
                title = "The state moves differently in training"
                findings.append(trial.finding("state", title, "No option accounts for it.", IN_STATE))
        return findings

    def of_whole_model(self) -> list[Finding]:
        """Differentiate the whole port. Every paired layer is forced to the source's output, so no ReLU can flip."""
        context, recording, end = self._context, self._recording, self._replay.end
        recorded = recording.index.backward
        upstream = {
            match.port: match.layout(upstream_gradient(recording.info(match.tensor).shape, match.source))
            for match in end.inputs
            if match.layout and recording.info(match.tensor).is_float
        }
        lacks_output = len(upstream) != sum(recording.info(y.tensor).is_float for y in context.recorded(True).outputs)
        if recorded is None or lacks_output or any(context.tolerance([each]).weak for each in recorded.noise.values()):
            self._skip_whole_model(
                "the source's cannot be taken, are random, or flow from an output that the port lacks"
            )
            return []
        try:
            result = context.model.backward(
                context.inputs, by_position(upstream, len(end.shapes)), list(recorded.inputs), self._forced_outputs()
            )
        except ModelRaised as error:
            title = "The port cannot be differentiated"
            return [Finding("gradient", title, port="model", detail=error.last_line, evidence=_IN_GRADIENTS)]
        return self._compare_flow(recorded, result)

    def _compare_step(
        self, trial: LayerTrial, recorded: CallGradients, result: ModelReply, inputs: Sequence[Values]
    ) -> list[Finding]:
        wrong = []
        for position, expected in recorded.inputs.items():
            tensor = trial.call.inputs[position].tensor
            uses = [
                match for match in trial.step.inputs if match.tensor == tensor and match.port in result.input_gradients
            ]
            if uses and (layout := uses[0].layout):
                actual = summed_gradient(result, [match.port for match in uses])
                if not self._input_gradient_agrees(trial, actual, expected, layout, inputs[uses[0].port]):
                    wrong.append("its input")
        source = {number: self._recording.load(tensor) for number, tensor in recorded.weights.items()}
        agrees = self._weight_gradients_agree(source, result.weight_gradients, [recorded.noise])
        if agrees is False:
            wrong.append("its weights")
        elif agrees is None and (
            found := self._trainable(source, result.weight_gradients, self._context.names(trial.step))
        ):
            return found
        if not wrong:
            return []
        detail = f"The output agrees, but for the same upstream gradient, that of {' and of '.join(wrong)} differs."
        return [trial.finding("gradient", "A layer has other gradients", detail, _IN_GRADIENTS)]

    def _input_gradient_agrees(
        self, trial: LayerTrial, actual: Values, recorded: RecordedTensor, layout: TensorLayout, x: Values
    ) -> bool:
        """Compare the gradient of the input `x`, allowing for the frameworks' choices at ties and kinks."""
        tolerance = self._context.tolerance([recorded.noise])
        if tolerance.weak:
            self._skip_layer(trial.step, "they are random, or rounding alone moves them too far")
            return True
        expected = layout(self._recording.load(recorded.tensor))
        typical = self._recording.info(recorded.tensor).typical
        interior = layout.interior(actual.shape)

        def agrees(where: Mask) -> bool:
            return tolerance.admits(actual, expected, typical, where if interior is None else where & interior)

        if tolerance.admits(actual, expected, typical, interior):
            return True
        is_maximum = trial.source.kind in kinds.MAXIMA
        if not (is_maximum or trial.source.kind in kinds.ACTIVATIONS):
            return False
        # A tie among the zeros after a ReLU has no further effect, since no gradient passes there.
        if not agrees(x != 0):
            _, which, counts = np.unique(x, return_inverse=True, return_counts=True)
            unambiguous = (counts[which] == 1).reshape(x.shape) if is_maximum else x != 6
            if not agrees((x != 0) & unambiguous):
                return False
            self._tied = True
        self._context.remarks.conventions.append(_TIES if is_maximum else _KINKS)
        return True

    def _weight_gradients_agree(
        self,
        source: Mapping[int, Values],
        port: Mapping[int, Values],
        spreads: Iterable[Spread],
        rms_only: bool = False,
    ) -> bool | None:
        """Compare gradients by their sorted values. Return None if the two sides train different numbers of values."""
        if _count(source) != _count(port):
            source = _without_second_summands(self._context.source, source)
            port = _without_second_summands(self._context.port, port)
        if _count(source) != _count(port):
            return None
        tolerance = self._context.tolerance(spreads)
        if rms_only:
            tolerance = tolerance.rms_only(_count(source))
        return tolerance.admits(sorted_together(port.values()), sorted_together(source.values()))

    def _trainable(
        self, source: Mapping[int, Values], port: Mapping[int, Values], names: tuple[str, str]
    ) -> list[Finding]:
        if self._context.remarks.excuse_option("trainable", *names):
            return []
        title = "Other weights are trained"
        detail = f"The source trains {_count(source):,} values here, and the port {_count(port):,}."
        return [Finding("trainable", title, source=names[0], port=names[1], detail=detail, evidence=_IN_GRADIENTS)]

    def _forced_outputs(self) -> Iterator[tuple[CallKey, OptionalTensors]]:
        for step in self._replay.steps:
            if step.outputs and step.outputs_agree:
                outputs = {m.port: m.layout(self._recording.load(m.tensor)) for m in step.outputs if m.layout}
                yield step.key, by_position(outputs, step.output_count)

    def _compare_flow(self, recorded: ModelGradients, result: ModelReply) -> list[Finding]:
        context = self._context
        findings = []
        wrong = []
        for position, gradient in recorded.inputs.items():
            expected = context.input_layouts[position](self._recording.load(gradient.tensor))
            tolerance = context.tolerance([gradient.noise]).rms_only(expected.size)
            if not tolerance.admits(result.input_gradients[position], expected):
                wrong.append(("", "input"))
        for names, layers, weights in self._weight_groups():
            numbers = [number for layer in layers for number in context.source.layers[layer].weights.values()]
            source = {n: self._recording.load(recorded.weights[n]) for n in numbers if n in recorded.weights}
            port = {n: result.weight_gradients[n] for n in weights if n in result.weight_gradients}
            spreads = [recorded.noise[layer] for layer in layers if layer in recorded.noise] or [Spread()]
            agrees = self._weight_gradients_agree(source, port, spreads, rms_only=True)
            if agrees is None:
                findings += self._trainable(source, port, names)
            elif not agrees:
                wrong.append(names)
        if wrong and self._tied:
            self._skip_whole_model("they differ, which a tie between maxima can cause")
        elif wrong:
            title = "The gradient flows differently between layers"
            detail = (
                f"Each layer's own gradients agree, but the whole model's differ at {plural(len(wrong), 'place')}, "
                "of which this is the last. Look for a stopped gradient after it, or a weight shared on one side only."
            )
            last = wrong[-1]
            findings.append(
                Finding("gradient_flow", title, source=last[0], port=last[1], detail=detail, evidence=_IN_GRADIENTS)
            )
        return findings

    def _weight_groups(self) -> list[_WeightGroup]:
        """Return the weights outside paired layers, and then those of each pair in the order of execution."""
        context, steps = self._context, self._replay.steps
        source, port = context.source.layers, context.port.layers
        groups = {}
        for step in steps:
            if step.pair and not step.unforced:
                layers = frozenset(call.layer for call in context.source_calls(step))
                weights = frozenset(n for key in step.pair.port for n in port[key.layer].weights.values())
                groups[layers, weights] = _WeightGroup(context.names(step), layers, weights)
        source_paired = {n for layers, _ in groups for layer in layers for n in source[layer].weights.values()}
        source_idle = set(self._recording.index.unused) - {call.layer for call in context.recorded(True).calls}
        source_rest = [
            number
            for number, layer in enumerate(source)
            if set(layer.weights.values()) - source_paired and number not in source_idle
        ]
        port_idle = set(context.unused) - {step.key.layer for step in steps}
        port_rest = set(range(len(context.model.weights)))
        port_rest -= {n for _, weights in groups for n in weights}
        port_rest -= {n for layer in port_idle for n in port[layer].weights.values()}
        return [_WeightGroup(("the weights outside paired layers", ""), source_rest, port_rest), *groups.values()]

    def _skip_layer(self, step: ReplayStep, why: str) -> None:
        source, port = self._context.names(step)
        self._context.remarks.skip(f"the gradients of `{source}`", why, source=source, port=port)

    def _skip_whole_model(self, why: str) -> None:
        self._context.remarks.skip(_WHOLE_MODEL, why, source="gradients", port="gradients")


def _count(gradients: Mapping[int, Values]) -> int:
    return sum(values.size for values in gradients.values())


def _without_second_summands(model: ModelInfo, gradients: Mapping[int, Values]) -> dict[int, Values]:
    """Drop the second of two weights that are only ever added, as an LSTM's biases are."""
    second = set()
    for layer in model.layers:
        roles = [view.role for view in layer.views]
        second |= {layer.weights[view.weight] for i, view in enumerate(layer.views) if view.role in roles[:i]}
    return {number: values for number, values in gradients.items() if number not in second}
