"""A run of the port in which every paired layer gets the source's input, and hands on the source's output.

What a layer gives is then its own error, and what arrives at the next is the error of the glue between them.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from layerproof.catalogue.tensors import Shape
from layerproof.port import kinds
from layerproof.port.layouts import Match, Matcher, TensorLayout, declared_layout
from layerproof.port.mapfile import MapFile
from layerproof.port.pair import CallPair, CallSequence, CallSummary, ModelInfo, Pairer, similar, summarize_recorded
from layerproof.port.recording import RecordedCall, RecordedPass, RecordedTensor, Recording
from layerproof.port.remote import CallKey, ModelRaised, RemoteModel
from layerproof.port.tolerance import UNBOUNDED, Signature, Spread, Tolerance, Values, noise_amplitude, summarize
from layerproof.reference.arithmetic import PRECISIONS
from layerproof.report.ports import NotCompared
from layerproof.results.findings import Finding

# Where a difference showed, as a finding's `evidence`.
ON_INPUT = "on the source's input"
IN_STATE = "in the state after a training step"
IN_CONFIGURATION = "in the configuration"
IN_TRAINING_OPTIONS = "in the configuration (it acts only in training)"

_END = CallKey(False, -1, 0)  # stands for the model's outputs

_Pairing = Callable[[CallKey, list[Values]], CallPair | None]


@dataclass
class ReplayStep:
    """One call of the port's, and how its tensors compare with the source's."""

    key: CallKey
    pair: CallPair | None
    training: bool = False  # the mode in which the port called the layer
    unforced: bool = False  # it ran on what arrived, since the two models divide their work differently here
    shapes: list[Shape] = field(default_factory=list)  # of its inputs
    inputs: list[Match] = field(default_factory=list)
    outputs: list[Match] = field(default_factory=list)
    output_count: int = 0
    own_inputs: dict[int, int] = field(default_factory=dict)  # in the port's store: each that is not the source's
    signatures: list[Signature] = field(default_factory=list)  # of its inputs, in a replay with unforced calls

    @property
    def inputs_agree(self) -> bool:
        return all(match.agrees for match in self.inputs)

    @property
    def outputs_agree(self) -> bool:
        return all(match.agrees for match in self.outputs)

    @property
    def on_source_input(self) -> bool:
        return not self.unforced and all(match.layout for match in self.inputs)

    @property
    def shapes_fit(self) -> bool:
        return all(match.layout for match in (*self.inputs, *self.outputs))

    @property
    def weak(self) -> bool:
        """Whether a tolerance is so wide that agreement proves nothing."""
        return any(match.tolerance.weak for match in (*self.inputs, *self.outputs))

    @property
    def source_calls(self) -> tuple[int, ...]:
        return self.pair.source if self.pair else ()

    @property
    def one_to_one(self) -> bool:
        return self.pair is not None and self.pair.one_to_one

    @property
    def ends_pair(self) -> bool:
        return self.pair is not None and self.key == self.pair.port[-1]

    def describe_outputs(self) -> str:
        """Say how the outputs differ, as the predicate of a sentence about both layers."""
        wrong = next((match for match in self.outputs if not match.agrees), None)
        if wrong is None or wrong.layout is None:
            return "give an output of another size"
        if wrong.error.peak >= UNBOUNDED:
            return "give NaN or infinity where the source does not"
        return f"are {wrong.describe_error()}"


@dataclass(frozen=True)
class Replay:
    training: bool
    steps: list[ReplayStep]
    end: ReplayStep  # its inputs are the model's outputs
    rates: tuple[float, ...]  # of dropout that was applied as a function
    resizes: bool  # an output of the wrong size was replaced too

    @property
    def paired_source_calls(self) -> set[int]:
        return {position for step in self.steps for position in step.source_calls}


@dataclass
class Remarks:
    """What the stages report beside their findings. The result drops repeats."""

    map_file: MapFile
    not_compared: list[NotCompared] = field(default_factory=list)
    conventions: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def skip(self, what: str, why: str, *, source: str = "", port: str = "") -> None:
        """Note something that was not compared, under the names by which the map file can excuse it."""
        excuse = self.map_file.excuse_for("source", source) if source else None
        if not excuse and port:
            excuse = self.map_file.excuse_for("port", port)
        self.not_compared.append(NotCompared(what, why, excuse or None))

    def excuse_option(self, option: str, source: str = "", port: str = "") -> bool:
        """Return whether the map file excuses an option that differs at these layers, and note it if so."""
        reason = self.map_file.excuse_for_option(option, source, port)
        if reason:
            self.not_compared.append(NotCompared(f"the option `{option}`", "it differs", reason))
        return reason is not None


@dataclass(frozen=True)
class PortContext:
    """The two sides of a comparison."""

    recording: Recording
    source: ModelInfo
    model: RemoteModel  # the running port
    port: ModelInfo
    precision: str  # the port's
    inputs: list[Values]  # as the port takes them
    input_layouts: list[TensorLayout]
    unused: list[int]  # the port's layers whose weights have no effect
    remarks: Remarks

    @property
    def unit(self) -> float:
        """The relative size of one rounding on the side of lower precision."""
        return max(PRECISIONS[name].unit for name in (self.precision, self.recording.index.precision))

    def recorded(self, training: bool) -> RecordedPass:
        index = self.recording.index
        recorded = index.training if training else index.evaluation
        assert recorded is not None
        return recorded

    def source_calls(self, step: ReplayStep) -> list[RecordedCall]:
        calls = self.recorded(step.key.training).calls
        return [calls[position] for position in step.source_calls]

    def tolerance(self, spreads: Iterable[Spread]) -> Tolerance:
        return Tolerance.of(spreads, self.recording.index.precision, self.precision)

    def names(self, step: ReplayStep) -> tuple[str, str]:
        """Return the names of a step's layers in the source and in the port."""
        if step.pair is None:
            return "", "output" if step.key == _END else self.port.layers[step.key.layer].name
        source = dict.fromkeys(self.source.layers[call.layer].name for call in self.source_calls(step))
        port = dict.fromkeys(self.port.layers[key.layer].name for key in step.pair.port)
        return " + ".join(source), " + ".join(port)

    def finding(
        self, step: ReplayStep, cause: str, title: str, detail: str, evidence: str, fix: str | None = None
    ) -> Finding:
        source, port = self.names(step)
        return Finding(cause, title, source=source, port=port, detail=detail, evidence=evidence, fix=fix)


def replay(
    context: PortContext, training: bool, port_calls: Sequence[CallSummary], earlier: Replay | None = None
) -> Replay:
    """Pair and replay the port's calls in one mode, preferring the pairs of an `earlier` replay in the other."""
    source = CallSequence(context.source, summarize_recorded(context.recording, context.recorded(training)))
    port = CallSequence(context.port, port_calls)
    noise = max(noise_amplitude(dtype, 1) for dtype in (context.precision, context.recording.index.precision))
    steps = earlier.steps if earlier else []
    known = {(context.source_calls(step)[0].layer, step.key.layer) for step in steps if step.pair}
    pairer = partial(Pairer, source, port, training, context.remarks.map_file, min(64 * noise, 0.02), known)
    try:
        first = _Replayer(context, training, pairer()).run()
    except ModelRaised:  # the model cannot go on with a tensor of the source's size
        first = _Replayer(context, training, pairer(), resizes=False).run()
    try:
        return _without_harmless_differences(context, first)
    except ModelRaised:
        return first


@dataclass
class _Replayer:
    """The hooks of one replay."""

    context: PortContext
    training: bool
    pairing: _Pairing
    resizes: bool = True  # replace an output of the wrong size too
    unforced: Collection[CallKey] = ()  # these get the source's values only where they have them already
    forced_inputs: Collection[CallKey] = ()  # unforced calls that get the source's input all the same
    corrupted: CallKey | None = None  # this one gives wrong values on purpose

    def __post_init__(self) -> None:
        self._calls = self.context.recorded(self.training).calls
        self._steps: list[ReplayStep] = []
        self._forced: set[int] = set()  # the source's calls whose outputs the port has been given
        self._recent = [TensorLayout(layout.order) for layout in self.context.input_layouts]

    def run(self) -> Replay:
        result = self.context.model.run(self.context.inputs, self.training, self)
        end = ReplayStep(_END, None, shapes=[y.shape for y in result.outputs])
        matcher = self._matcher(self.context.recorded(self.training).outputs, len(self._calls), TensorLayout())
        end.inputs = matcher.outputs(result.outputs)
        self._keep_inputs(end, result.outputs)
        return Replay(self.training, self._steps, end, result.rates, self.resizes)

    def enter(self, key: CallKey, inputs: list[Values], training: bool) -> Mapping[int, Values]:
        pair = self.pairing(key, inputs)
        unforced = pair is not None and pair.port[0] in self.unforced
        step = ReplayStep(key, pair, training, unforced, [x.shape for x in inputs])
        self._steps.append(step)
        if pair is None or key != pair.port[0]:
            return {}
        call = self._calls[pair.source[0]]
        matcher = self._matcher(call.inputs, pair.source[0], self._declared(call, key, call.inputs, inputs))
        may_be_padded = self.context.port.layers[key.layer].kind in kinds.WINDOWED | {None}
        step.inputs = replace(matcher, padding=may_be_padded).inputs(inputs)
        keeps_own = unforced and not step.inputs_agree and key not in self.forced_inputs
        if keeps_own or not (step.shapes_fit or pair.one_to_one):
            step.inputs = []
        self._keep_inputs(step, inputs)
        self._remember_layout(step.inputs)
        return self._source_values(step.inputs)

    def leave(self, outputs: list[Values]) -> Mapping[int, Values]:
        step = self._steps[-1]
        step.output_count = len(outputs)
        if not step.ends_pair:
            return {}
        first, last = step.source_calls[0], step.source_calls[-1]
        call = self._calls[last]
        since = self._after_last_forced(first) if step.unforced and not step.inputs else first
        matcher = self._matcher(call.outputs, last, self._declared(call, step.key, call.outputs, outputs), since)
        recurrent = self.context.port.layers[step.key.layer].kind in kinds.RECURRENT
        step.outputs = replace(matcher, recurrent=recurrent).outputs(outputs)
        if not step.one_to_one and not all(match.layout for match in step.outputs):
            step.outputs = []  # the parts end elsewhere than the whole, so the next layer's input is their test
        self._remember_layout(step.outputs)
        if step.one_to_one and step.inputs and step.outputs_agree:
            step.unforced = False
        if step.key == self.corrupted:
            return {position: y * 1.5 + 0.25 for position, y in enumerate(outputs) if y.dtype.kind == "f"}
        if not step.outputs or (step.unforced and not step.outputs_agree):
            return {}
        self._forced.add(last)
        replaced = self._source_values(step.outputs)
        if step.outputs[0].layout is None and self.resizes:
            expected = self.context.recording.load(step.outputs[0].tensor)
            for hint in matcher.hints:
                if len(hint.order) == expected.ndim == outputs[0].ndim and not hint.split:
                    replaced[0] = expected.transpose(hint.order)
                    break
        return replaced

    def _matcher(
        self, expected: Sequence[RecordedTensor], position: int, hint: TensorLayout | None, since: int | None = None
    ) -> Matcher:
        """Return the matcher for tensors of the source's call at `position`.

        Its tolerance includes the spread of the calls from `since` on; by default, of those that were not forced.
        """
        recording = self.context.recording
        passed = self._calls[self._after_last_forced(position) if since is None else since : position]
        spreads = [each.noise for call in passed for each in (*call.inputs[:1], *call.outputs[:1])]
        nearby = self._calls[max(position - 4, 0) : position + 1]
        tensors = [*recording.index.inputs, *(each.tensor for call in nearby for each in (*call.inputs, *call.outputs))]
        return Matcher(
            recording,
            expected,
            lambda recorded: self.context.tolerance([recorded.noise, *spreads]),
            hints=[hint, *self._recent] if hint else self._recent,
            splits=list(dict.fromkeys(recording.info(tensor).shape for tensor in reversed(tensors))),
        )

    def _after_last_forced(self, position: int) -> int:
        return next((i + 1 for i in reversed(range(position)) if i in self._forced), 0)

    def _declared(
        self, call: RecordedCall, key: CallKey, expected: Sequence[RecordedTensor], arrays: list[Values]
    ) -> TensorLayout | None:
        if not (expected and arrays):
            return None
        context = self.context
        rank = len(context.recording.info(expected[0].tensor).shape)
        return declared_layout(context.source.layers[call.layer], context.port.layers[key.layer], rank, arrays[0].shape)

    def _remember_layout(self, matches: list[Match]) -> None:
        if matches and matches[0].agrees and (found := matches[0].layout):
            layout = TensorLayout(found.order, found.split, found.shape)
            self._recent = [layout, *(other for other in self._recent if other != layout)][:16]

    def _keep_inputs(self, step: ReplayStep, arrays: list[Values]) -> None:
        agreeing = {match.port for match in step.inputs if match.agrees}
        step.own_inputs = {i: self.context.model.store.add(x) for i, x in enumerate(arrays) if i not in agreeing}
        if self.unforced:
            step.signatures = [summarize(x).signature for x in arrays]

    def _source_values(self, matches: list[Match]) -> dict[int, Values]:
        load = self.context.recording.load
        return {match.port: match.layout(load(match.tensor)) for match in matches if match.layout}


def _without_harmless_differences(context: PortContext, first: Replay) -> Replay:
    """Replay again without forcing the places where the two models only divide their work differently.

    A BatchNorm folded into its convolution gives another tensor than the source's convolution, and is right. Forcing
    the source's value there breaks what follows, so the sign is a difference that vanishes once nothing is forced.
    """
    failing = {
        step.pair.port[0] for step in first.steps if step.pair and not (step.inputs_agree and step.outputs_agree)
    }
    if not failing:
        return first
    pairs = {step.key: step.pair for step in first.steps}
    replayer = partial(_Replayer, context, first.training, lambda key, _: pairs.get(key), first.resizes)
    free = replayer(unforced=failing).run()
    reconverging = {step.pair.port[0] for step in free.steps if step.pair and _reconverges(step)}
    with_inputs = {step.key for step in free.steps if step.inputs}

    def corrupt(key: CallKey) -> Replay:
        """Show how far a call's output reaches. The wrong values are stopped where the two sides agree again."""
        return replayer(unforced=failing - reconverging, forced_inputs=with_inputs, corrupted=key).run()

    harmless = {
        step.pair.port[0]
        for position, step in enumerate(free.steps)
        if step.pair and step.unforced and step.ends_pair and _vanishes(position, first, free, corrupt)
    }
    if not harmless:
        return first
    if all(step.pair.port[0] in harmless for step in free.steps if step.pair and step.unforced):
        return free
    return replayer(unforced=harmless).run()


def _reconverges(step: ReplayStep) -> bool:
    """Return whether a step gives the source's output although it was not forced."""
    return step.unforced and bool(step.outputs) and step.outputs_agree


def _vanishes(position: int, first: Replay, free: Replay, corrupt: Callable[[CallKey], Replay]) -> bool:
    """Return whether the difference at a step of the `free` replay is gone everywhere that its output reaches."""
    step = free.steps[position]
    if _reconverges(step):
        return not any(match.tolerance.weak for match in step.outputs)
    forced = _by_key(first)
    following = (*free.steps[position + 1 :], free.end)
    later = [other for other in following if (other.inputs or _reconverges(other)) and other.key in forced]

    def improved(other: ReplayStep) -> bool:
        return other.inputs_agree and (_reconverges(other) or not forced[other.key].inputs_agree)

    # A layer that is wrong on the right input is not excused merely because what follows drowns its error.
    must_improve = step.key in forced and not forced[step.key].outputs_agree and forced[step.key].shapes_fit
    if not later or not later[0].inputs_agree or (must_improve and not any(map(improved, later))):
        return False
    corrupted = _by_key(corrupt(step.key))
    reached = [other for other in later if other.key not in corrupted or not _same_inputs(other, corrupted[other.key])]
    if not reached or any(other.weak or not other.inputs_agree for other in reached):
        return False
    return not must_improve or any(map(improved, reached))


def _by_key(run: Replay) -> dict[CallKey, ReplayStep]:
    return {step.key: step for step in (*run.steps, run.end)}


def _same_inputs(one: ReplayStep, other: ReplayStep) -> bool:
    return all(similar(a, b, 1e-12) for a, b in zip(one.signatures, other.signatures, strict=False))
