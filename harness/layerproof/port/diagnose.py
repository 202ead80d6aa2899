"""Why a paired layer differs. Its options and weights are compared with the source's, and fixes are tried on a copy."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np

from layerproof.judge.patterns import describe_error
from layerproof.port import kinds
from layerproof.port.layouts import Matcher, TensorLayout, declared_layout
from layerproof.port.options import (
    DROPOUT,
    IN_TRAINING,
    ROLES,
    STATISTICS,
    OptionComparison,
    OptionDifference,
    compare_options,
)
from layerproof.port.record import probe_input, probe_weights, sorted_together, updated_state
from layerproof.port.recording import LayerInfo, RecordedCall, RecordedProbe, RecordedTensor
from layerproof.port.remote import ActionUnsupported, ModelRaised
from layerproof.port.replay import IN_CONFIGURATION, IN_STATE, IN_TRAINING_OPTIONS, ON_INPUT, PortContext, ReplayStep
from layerproof.port.tolerance import Values, is_continuous, summarize
from layerproof.port.weights import (
    ArrayCode,
    WeightFix,
    by_role,
    compare_weights,
    effective_roles,
    guess_fixes,
    reordered,
)
from layerproof.reference.conventions import CONVENTIONS
from layerproof.results.findings import Finding

_IN_PROBE = "only in a probe (this input hides it)"
_IN_WEIGHTS = "in its weights (this input hides it)"
_HIDDEN_OPTIONS = ("epsilon", *STATISTICS)  # a real input may not show them


def diagnose(context: PortContext, step: ReplayStep) -> list[Finding]:
    """Return the causes of all that differs in a step's paired layers, also where this input does not show it."""
    if step.one_to_one:
        diagnosis = _LayerDiagnosis(LayerTrial(context, step))
        return [*diagnosis.dropout(), *(diagnosis.by_configuration() if step.unforced else diagnosis.by_trials())]
    if step.outputs_agree or step.unforced:
        return []
    return _diagnose_group(context, step)


@dataclass(frozen=True)
class LayerTrial:
    """A one-to-one pair of calls, perhaps with changes to the port's layer."""

    context: PortContext
    step: ReplayStep
    copy: int | None = None  # the amended layer that stands in for the port's
    code: Mapping[str, str] = field(default_factory=dict)  # that amends each option
    weights: Mapping[int, Values] = field(default_factory=dict)  # in place of the layer's own
    layout: TensorLayout | None = None  # for the first input, if not the one in which it arrived

    @property
    def call(self) -> RecordedCall:
        return self.context.source_calls(self.step)[0]

    @property
    def source(self) -> LayerInfo:
        return self.context.source.layers[self.call.layer]

    @property
    def port(self) -> LayerInfo:
        return self.context.model.layers[self.step.key.layer if self.copy is None else self.copy]

    @property
    def input_layout(self) -> TensorLayout:
        """The layout in which the first input arrived."""
        return (self.step.inputs[0].layout if self.step.inputs else None) or TensorLayout()

    def finding(self, cause: str, title: str, detail: str, evidence: str, fix: str | None = None) -> Finding:
        return self.context.finding(self.step, cause, title, detail, evidence, fix)

    def wrong_mode(self) -> Finding | None:
        """Return a finding if the mode matters to the layer, and the two sides call it in different ones."""
        if self.port.kind not in kinds.MODE_DEPENDENT or self.step.training == self.call.training:
            return None
        modes = {False: "inference", True: "training"}
        source, port = modes[self.call.training], modes[self.step.training]
        detail = f"The port calls it in {port} mode, and the source in {source} mode."
        evidence = f"with the model in {modes[self.step.key.training]} mode"
        return self.finding("mode", "A layer runs in the wrong mode", detail, evidence)

    def options(self) -> OptionComparison:
        if not (self.call.inputs and self.step.shapes):
            return OptionComparison([], {})
        first = self.call.inputs[self.step.inputs[0].source if self.step.inputs else 0]
        shapes = self.context.recording.info(first.tensor).shape, self.step.shapes[0]
        absent = set()
        if self.port.views or not self.port.weights:  # else the roles of the port's weights are unknown
            absent = effective_roles(by_role(self.context.source, self.source)) - {v.role for v in self.port.views}
        return compare_options(self.source, self.port, shapes, self.input_layout, absent)

    def amended(self, options: Sequence[str], wanted: Mapping[str, object]) -> Self | None:
        """Return a copy with the `wanted` values of these options, or None if the framework cannot express them."""
        if not options:
            return self
        pads_itself = self.input_layout.pads and {"padding", "count_padding"} & set(options)
        trial = replace(self, layout=self.input_layout.unpadded()) if pads_itself else self
        try:
            copy, code = self.context.model.amend(self.step.key, trial.inputs(), options, wanted)
        except (ActionUnsupported, ModelRaised):
            return None
        if pads_itself and not self.input_layout.cropped:
            code |= {key: f"# in place of the padding before it\n{code[key]}" for key in code if "padding" in key}
        return replace(trial, copy=copy, code=code)

    def with_weights(self, fixes: Sequence[WeightFix]) -> Self:
        return replace(self, weights={self.port.weights[fix.name]: fix.wanted.values for fix in fixes if fix.wanted})

    def inputs(self, scale: float = 1.0) -> list[Values]:
        """Return what the layer ran on in the replay, with the source's continuous tensors times `scale`."""
        step = self.step
        inputs = {position: self.context.model.store.load(tensor) for position, tensor in step.own_inputs.items()}
        for match in step.inputs:
            layout = self.layout if self.layout and match.tensor == step.inputs[0].tensor else match.layout
            if layout:
                values = self.context.recording.load(match.tensor)
                inputs[match.port] = layout(values * scale if scale != 1 and is_continuous(values) else values)
        return [inputs[position] for position in range(len(step.shapes))]

    def outputs(self, inputs: Sequence[Values], weights: Mapping[int, Values] | None = None) -> list[Values]:
        weights = {**self.weights, **(weights or {})}
        return self.context.model.apply(self.step.key, inputs, layer=self.copy, weights=weights).outputs

    def agrees(self) -> bool:
        """Return whether the layer gives the source's outputs on the source's input."""
        try:
            return self._outputs_agree(self.outputs(self.inputs()), self.call.outputs)
        except ModelRaised:
            return False

    def passes(self, probe: RecordedProbe) -> bool | None:
        """Return whether the layer answers a probe as the source did, or None if it cannot take that probe."""
        if probe.weights and self.port.kind != self.source.kind:
            return None
        if probe.training and self.port.options.get("frozen"):
            return None
        try:
            if probe.rows is None:
                return self._passes_scaled(probe)
            return self._passes_synthetic(probe, self.context.recording.load(probe.rows))
        except ModelRaised:
            return None

    def state_agrees(
        self, recorded: Mapping[int, RecordedTensor], updated: Mapping[int, Values], x: Values, axis: object
    ) -> bool:
        """Compare the state after a training step on the source's `x`, which has its channels on `axis`."""
        expected = {number: self.context.recording.load(each.tensor) for number, each in recorded.items()}
        in_source = {view.role: self.source.weights[view.weight] for view in self.source.views}
        in_port = {view.role: self.port.weights[view.weight] for view in self.port.views}
        variance = in_source.get("running_var")
        if variance in expected and self.port.kind == "batch_norm" and isinstance(axis, int):
            expected[variance] = self._under_ports_convention(expected[variance], x, axis)
        roles = {role: number for role, number in in_source.items() if number in recorded}
        if len(roles) == len(recorded) == len(updated) and all(in_port.get(role) in updated for role in roles):
            return all(
                self.context.tolerance([recorded[n].noise]).admits(updated[in_port[role]].ravel(), expected[n].ravel())
                for role, n in roles.items()
            )
        tolerance = self.context.tolerance(each.noise for each in recorded.values())
        return tolerance.admits(sorted_together(updated.values()), sorted_together(expected.values()))

    def differs_on_random_input(self, other: Self) -> bool:
        """Return whether two trials give different outputs on random input of the real one's scale."""
        random = np.random.default_rng(0)
        inputs = [
            random.standard_normal(x.shape) * summarize(x).typical if is_continuous(x) else x for x in self.inputs()
        ]
        tolerance = self.context.tolerance([output.noise for output in self.call.outputs] * 4)
        try:
            return not all(map(tolerance.admits, self.outputs(inputs), other.outputs(inputs)))
        except ModelRaised:
            return False

    def is_random(self) -> bool:
        """Return whether two calls on the same input give different outputs."""
        tolerance = self.context.tolerance(output.noise for output in self.call.outputs)
        try:
            return not all(map(tolerance.admits, self.outputs(self.inputs()), self.outputs(self.inputs())))
        except ModelRaised:
            return False

    def drops(self, rate: object) -> bool:
        """Return whether a training call zeroes this fraction of its input, within five standard deviations."""
        ones = np.ones((2**16, *[1] * (len(self.step.shapes[0]) - 1)), np.float32)
        try:
            y = self.context.model.apply(self.step.key, [ones], layer=self.copy, training=True, dropout=True).outputs[0]
        except ModelRaised:
            return False
        return isinstance(rate, float | int) and abs((y == 0).mean() - rate) <= 5 * math.sqrt(0.25 / y.size)

    def _outputs_agree(self, outputs: Sequence[Values], expected: Sequence[RecordedTensor], typical: float = 0) -> bool:
        matcher = Matcher(
            self.context.recording,
            expected,
            lambda recorded: self.context.tolerance([recorded.noise]),
            hints=[match.layout for match in self.step.outputs if match.layout],
            recurrent=self.port.kind in kinds.RECURRENT,
            typical=typical,
        )
        return all(match.agrees for match in matcher.outputs(outputs))

    def _passes_scaled(self, probe: RecordedProbe) -> bool | None:
        recording = self.context.recording
        scaled = {each.tensor for each in self.call.inputs if is_continuous(recording.load(each.tensor))}
        matched = {match.tensor for match in self.step.inputs}
        if not (self.step.on_source_input and self.call.outputs and scaled <= matched):
            return None
        # Near zero, correct formulas such as exp(x) - 1 have only an absolute accuracy.
        typical = recording.info(self.call.outputs[0].tensor).typical
        return self._outputs_agree(self.outputs(self.inputs(probe.scale)), probe.outputs, typical)

    def _passes_synthetic(self, probe: RecordedProbe, rows: Values) -> bool | None:
        model, shapes = self.context.model, self.step.shapes
        filled = probe_weights(model, self.port, probe)
        if len(shapes) != 1 or not shapes[0] or len(filled) != len(probe.weights) or not rows.size:
            return None
        x = probe_input(rows, len(shapes[0]), self.port)
        if probe.training:
            weights = {**self.weights, **filled}
            step = model.apply(
                self.step.key, [x], layer=self.copy, weights=weights, training=True, upstream=[x], by=[0]
            )
            return self.state_agrees(probe.state, updated_state(model, step, filled), rows, 1)
        outputs = self.outputs([x], filled)
        if len(outputs) != 1 or outputs[0].size != rows.size or len(probe.outputs) != 1:
            return None
        expected = self.context.recording.load(probe.outputs[0].tensor)
        return self.context.tolerance([probe.outputs[0].noise]).admits(outputs[0].ravel(), expected.ravel())

    def _under_ports_convention(self, running: Values, x: Values, axis: int) -> Values:
        """Return the source's running variance as it would be with the port's choice of biased or unbiased."""
        decay = self.source.options.get("decay", 0.0)
        count = x.size // max(running.size, 1)
        difference = convention_difference(self.context, "running_variance")
        if not difference or count < 2 or not isinstance(decay, float | int):
            return running
        self.context.remarks.conventions.append(f"{difference} State is compared allowing for it.")
        others = tuple(other for other in range(x.ndim) if other != axis % x.ndim)
        shift = (1 - decay) * x.var(others, np.float64) / (count - 1)
        unbiased = self.context.model.conventions["running_variance"] == "unbiased"
        return np.asarray(running + shift if unbiased else running - shift)


def convention_difference(context: PortContext, name: str) -> str:
    """Return a sentence on how the two sides' choices for a convention differ, or an empty one."""
    source = context.recording.index.conventions.get(name, "")
    port = context.model.conventions[name]
    choices = CONVENTIONS[name].choices
    if source == port or source not in choices:
        return ""
    return f"{name}: in the source {choices[source]}; in the port {choices[port]}."


class _LayerDiagnosis:
    def __init__(self, trial: LayerTrial) -> None:
        self._trial = trial
        self._context = trial.context
        self._agrees = trial.step.outputs_agree
        self._options = trial.options()
        self._differences = {d.option: d for d in self._options.differences if d.option not in DROPOUT + IN_TRAINING}
        self._probes = list(trial.call.probes)
        if self._differences.keys() & STATISTICS and self._excused("decay"):
            self._leave_out(STATISTICS, training=True)
        if "epsilon" in self._differences and self._agrees and self._excused("epsilon"):
            self._leave_out(["epsilon"], training=False)

    def dropout(self) -> list[Finding]:
        """Compare the dropout rates, since two random masks cannot be compared."""
        findings = []
        wanted = self._options.wanted
        for difference in self._options.differences:
            if difference.option in DROPOUT and not self._excused("dropout"):
                copy = self._trial.amended(["rate"], wanted) if difference.option == "rate" else None
                fix = copy.code["rate"] if copy and copy.drops(wanted["rate"]) else None
                findings.append(self._option_finding(difference, IN_TRAINING_OPTIONS, fix))
        return findings

    def by_configuration(self) -> list[Finding]:
        """Report the options that an input may hide, for a layer that cannot be probed."""
        hidden = (difference for option, difference in self._differences.items() if option in _HIDDEN_OPTIONS)
        return [self._option_finding(difference, IN_CONFIGURATION) for difference in hidden]

    def by_trials(self) -> list[Finding]:
        """Probe the layer, and look for the fewest changes with which a copy of it agrees."""
        trial = self._trial
        if not self._agrees and (wrong_mode := trial.wrong_mode()):
            return [wrong_mode]
        results = [(probe, trial.passes(probe)) for probe in self._probes]
        self._probes = [probe for probe, passed in results if passed is not None]
        failed_modes = {probe.training for probe, passed in results if passed is False}
        unprobed = self._unprobed_options()
        hidden, harmless = self._hidden_weights() if self._agrees else ([], [])
        if self._agrees and not (failed_modes or unprobed or hidden):
            return _zero_padding(trial) or self._guess_weights()
        options = [option for option in self._differences if not self._agrees or failed_modes or option in unprobed]
        copy, fixes = self._attempt(options, harmless)
        if copy and self._verified(copy):
            # Drop each change that is not needed.
            for option in [key for key in options if key not in unprobed and len(options) + len(fixes) > 1]:
                smaller, its_fixes = self._attempt([other for other in options if other != option], harmless)
                if smaller and self._verified(smaller):
                    options.remove(option)
                    copy, fixes = smaller, its_fixes
            for fix in [each for each in fixes if each.name not in hidden and len(options) + len(fixes) > 1]:
                rest = [other for other in fixes if other is not fix]
                if self._verified(copy.with_weights(rest)):
                    fixes = rest
            if options or fixes:
                return self._report(options, fixes, unprobed, copy)
        if not self._agrees and (findings := _wrong_layout(trial) or self._guess_weights()):
            return findings
        findings = self._report(options, fixes, unprobed, None)
        untestable = copy is None or any(fix.wanted is None for fix in fixes)
        if findings and untestable:
            return findings
        return [*findings, _unexplained(trial, failed_modes, has_causes=bool(findings))]

    def _excused(self, option: str) -> bool:
        return self._context.remarks.excuse_option(option, *self._context.names(self._trial.step))

    def _leave_out(self, options: Collection[str], *, training: bool) -> None:
        """Forget these options, and the probes of the mode that shows them."""
        self._probes = [probe for probe in self._probes if probe.training != training]
        self._differences = {key: value for key, value in self._differences.items() if key not in options}

    def _unprobed_options(self) -> set[str]:
        """Return the differing options that the input may hide and that no probe shows."""
        probed_modes = {probe.training for probe in self._probes}
        unprobed = {"cumulative"}
        if True not in probed_modes:
            unprobed.add("decay")
        if False not in probed_modes:
            unprobed.add("epsilon")
        return unprobed & self._differences.keys()

    def _hidden_weights(self) -> tuple[list[str], list[str]]:
        """Name the weights that differ although the replay agrees: those that matter, and those that do not."""
        fixes = _weight_fixes(self._trial)
        names = [fix.name for fix in fixes]
        fixed = self._trial.with_weights(fixes)
        # If the source's own values break the replay, the port's make up for something else.
        if fixes and fixed.agrees() and (fixed.port.kind == "embedding" or self._trial.differs_on_random_input(fixed)):
            return names, []
        return [], names

    def _attempt(self, options: Sequence[str], keep: Collection[str]) -> tuple[LayerTrial | None, list[WeightFix]]:
        """Make a copy with the source's values of these options, and of all weights but those to `keep`."""
        copy = self._trial.amended(options, self._options.wanted)
        fixes = [fix for fix in _weight_fixes(copy or self._trial) if fix.name not in keep]
        return copy and copy.with_weights(fixes), fixes

    def _verified(self, trial: LayerTrial) -> bool:
        return trial.agrees() and all(trial.passes(probe) is not False for probe in self._probes)

    def _guess_weights(self) -> list[Finding]:
        """Try likely fixes of the weights, if the layout of either layer's is unknown."""
        context, trial = self._context, self._trial
        if trial.source.views and trial.port.views:
            return []
        reading = context.model.code["reading"]
        trainable = {name for name, number in trial.port.weights.items() if context.port.weights[number].trainable}
        for fixes in guess_fixes(context.source, trial.source, context.port, trial.port, reading, context.unit):
            # Where the replay agrees, only learned values that this input does not reach can be wrong.
            learned = all(fix.cause == "weights_differ" and fix.name in trainable for fix in fixes)
            if (learned or not self._agrees) and self._verified(copy := trial.with_weights(fixes)):
                return self._report([], fixes, [], copy)
        return []

    def _report(
        self, options: Sequence[str], fixes: Sequence[WeightFix], unprobed: Collection[str], copy: LayerTrial | None
    ) -> list[Finding]:
        """Return a finding for each option and weight. They have code only if a `copy` has verified them together."""
        loads = {fix.name: self._loading_code(fix.name, fix.wanted) for fix in fixes if fix.wanted and copy}
        findings = []
        for option in options:
            code = copy.code.get(option) if copy else None
            if code and copy:
                added = [view.weight for view in copy.port.views if view.role == ROLES.get(option)]
                code = "\n".join([code, *(loads[name] for name in added if name in loads)])
            if option in STATISTICS:
                evidence = IN_CONFIGURATION if option in unprobed else IN_STATE
            elif self._agrees:
                evidence = IN_CONFIGURATION if option in unprobed else _IN_PROBE
            else:
                evidence = ON_INPUT
            findings.append(self._option_finding(self._differences[option], evidence, code))
        for fix in fixes:
            if fix.name in self._trial.port.weights and (fix.wanted or not options):  # else an option accounts for it
                evidence = _IN_WEIGHTS if self._agrees else ON_INPUT
                findings.append(self._trial.finding(fix.cause, fix.title, fix.detail, evidence, loads.get(fix.name)))
        return findings

    def _option_finding(self, difference: OptionDifference, evidence: str, fix: str | None = None) -> Finding:
        return self._trial.finding(difference.cause, difference.title, difference.detail, evidence, fix)

    def _loading_code(self, name: str, wanted: ArrayCode) -> str:
        code = self._context.model.code["assigning"].format(name=name, value=wanted.code)
        return f"# `source` holds the source's weights as NumPy arrays\n{code}" if "source[" in wanted.code else code


def _weight_fixes(trial: LayerTrial) -> list[WeightFix]:
    context = trial.context
    if not kinds.related(trial.source.kind, trial.port.kind):
        return []

    def against(roles: dict[str, ArrayCode]) -> list[WeightFix]:
        reading = context.model.code["reading"]
        return compare_weights(roles, context.source, context.port, trial.port, reading, context.unit)

    roles = by_role(context.source, trial.source)
    if not (trial.port.kind == "dense" and "kernel" in roles and trial.step.inputs):
        return against(roles)
    kernel = reordered(roles["kernel"], trial.input_layout, context.recording.info(trial.step.inputs[0].tensor).shape)
    fixes = against({**roles, "kernel": kernel})
    if kernel is roles["kernel"]:
        return fixes
    copied_literally = {fix.name for fix in fixes} - {fix.name for fix in against(roles)}
    detail = f"The port flattens in the axis order {trial.input_layout.order}, but its kernel's rows are not reordered."
    return [
        replace(fix, cause="flatten_order", detail=detail) if fix.name in copied_literally else fix for fix in fixes
    ]


def _wrong_layout(trial: LayerTrial) -> list[Finding]:
    """Check whether the layer is right, and gets the right numbers in the wrong arrangement."""
    step, arrived = trial.step, trial.input_layout
    if not step.inputs:
        return []
    shape = trial.context.recording.info(step.inputs[0].tensor).shape
    needed = declared_layout(trial.source, trial.port, len(shape), step.shapes[0])
    if needed is None and shape == step.shapes[0]:
        needed = TensorLayout()
    if needed is None or needed == arrived or not replace(trial, layout=needed).agrees():
        return []
    if arrived.moves:
        how = f"with their axes in the order {arrived.order}"
    else:
        how = "reshaped but not transposed" if arrived.shape else "as in the source"
    needs = f"the order {needed.order}" if needed.moves else "the source's arrangement"
    detail = f"The right values arrive {how}, and the layer needs {needs}. Given that, it agrees."
    return [trial.finding("layout", "A layer gets its input in the wrong layout", detail, ON_INPUT)]


def _zero_padding(trial: LayerTrial) -> list[Finding]:
    """Check for zeros around a max pool's input, which are harmless only after something like a ReLU."""
    context, layout = trial.context, trial.input_layout
    if trial.port.kind != "max_pool" or not layout.pads or layout.fill != 0:
        return []
    if context.recording.load(trial.step.inputs[0].tensor).min() >= 0:
        text = "one side pads a maximum with zeros. That agrees as long as its input is never negative, as here."
        context.remarks.notes.append(f"At `{context.names(trial.step)[1]}`, {text}")
        return []
    detail = "One side pads with zeros, which win over a window of negative values; the other's padding never wins."
    return [trial.finding("padding", "A maximum is padded with zeros", detail, IN_CONFIGURATION)]


def _unexplained(trial: LayerTrial, failed_modes: set[bool], has_causes: bool) -> Finding:
    """Describe a difference that no copy accounts for. `failed_modes` has `training` of each probe that failed."""
    step, source, port = trial.step, trial.source, trial.port
    layers = f"The port's {port.type} and the source's {source.type}"
    if step.outputs_agree:
        if failed_modes == {True}:
            return trial.finding(
                "state", "The running statistics move differently", "No option accounts for it.", IN_STATE
            )
        detail = f"{layers} agree on this input, but not on much smaller or larger values."
        evidence = _IN_PROBE
    elif trial.is_random():
        detail = "Two calls on the same input give different outputs. Does it apply dropout whatever the mode?"
        return trial.finding("random", "A layer is random in inference", detail, ON_INPUT)
    else:
        detail = f"{layers} {step.describe_outputs()}."
        if pattern := _error_pattern(trial):
            detail += f" Measured in the port's output: {pattern}."
        evidence = ON_INPUT
    if None in (source.kind, port.kind):
        detail += " The fault lies inside, where layerproof cannot see."
        which = "custom layer" if source.custom or port.custom else "layer that layerproof does not know"
        return trial.finding("custom_layer", f"A {which} computes something else", detail, evidence)
    if has_causes:
        detail += " That remains when the other causes are fixed."
    else:
        detail += " Their options and weights are equal as far as they can be read."
    return trial.finding("unexplained", "A layer differs for a reason that was not found", detail, evidence)


def _error_pattern(trial: LayerTrial) -> str:
    """Describe the error in the layer's first wrong output, in the port's layout."""
    recording = trial.context.recording
    match = next(match for match in trial.step.outputs if not match.agrees)
    if match.layout is None:
        return ""
    try:
        actual = trial.outputs(trial.inputs())[match.port]
    except ModelRaised:
        return ""
    source = match.layout(recording.load(match.tensor))
    if actual.dtype.kind != "f" or source.dtype.kind != "f":
        return ""
    actual, source = (match.layout.shared(values).astype(np.float64) for values in (actual, source))
    expected = match.tolerance.expected(source, recording.info(match.tensor).typical)
    return describe_error(actual, expected.exact, expected.tolerance)


def _diagnose_group(context: PortContext, step: ReplayStep) -> list[Finding]:
    """Diagnose several layers that stand for one. They cannot be copied as one, so they get no fix."""
    findings = [
        context.finding(step, fix.cause, fix.title, f"In `{layer.name}`: {fix.detail}", ON_INPUT)
        for roles, layer in _recurrent_levels(context, step)
        for fix in compare_weights(roles, context.source, context.port, layer, "", context.unit)
    ]
    if findings:
        return findings
    detail = (
        f"Together they {step.describe_outputs()}. The two sides divide them differently, so no closer place is known."
    )
    return [context.finding(step, "layers_differ", "A group of layers gives other values", detail, ON_INPUT)]


def _recurrent_levels(context: PortContext, step: ReplayStep) -> Iterator[tuple[dict[str, ArrayCode], LayerInfo]]:
    """Yield the source's weights for each of the port's layers, if a deep recurrent layer is paired with a stack."""
    assert step.pair is not None
    source = [context.source.layers[call.layer] for call in context.source_calls(step)]
    port = [context.port.layers[key.layer] for key in step.pair.port]
    if len({layer.kind for layer in (*source, *port)}) > 1 or source[0].kind not in kinds.RECURRENT:
        return
    levels: dict[int, dict[str, ArrayCode]] = {}
    for position, layer in enumerate(source):
        for role, values in by_role(context.source, layer).items():
            name = role.rstrip("0123456789")
            levels.setdefault(position + int(role[len(name) :] or 0), {})[name] = values
    if len(port) == 1:
        yield {f"{role}{depth or ''}": x for depth, roles in levels.items() for role, x in roles.items()}, port[0]
    elif len(port) == len(levels):
        yield from zip(levels.values(), port, strict=True)
