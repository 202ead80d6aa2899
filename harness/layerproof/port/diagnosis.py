"""Why a paired layer differs: its options and weights against the source's, tried on a copy."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from layerproof.port import kinds, weights
from layerproof.port.layouts import Layout, declared
from layerproof.port.naming import (
    IN_CONFIGURATION,
    IN_PROBE,
    IN_STATE,
    ON_INPUT,
    finding,
    how_far,
    names_of,
    wrong_mode,
)
from layerproof.port.options import DROPOUT, IN_TRAINING, Difference, Options, compare_options
from layerproof.port.outcome import Finding
from layerproof.port.records import Probe
from layerproof.port.replay import Step
from layerproof.port.scene import Scene
from layerproof.port.trials import Trial
from layerproof.port.weights import Change
from layerproof.reference.arithmetic import PRECISIONS

_STATE = ("decay", "cumulative")


def options_of(trial: Trial) -> Options:
    scene, step = trial.scene, trial.step
    if not (trial.call.inputs and step.shapes):
        return Options([], {})
    source = step.inputs[0].source if step.inputs else 0
    shapes = scene.index.tensors[trial.call.inputs[source].tensor].shape, step.shapes[0]
    held = {view.role for view in trial.port.views}
    absent = (
        weights.needed(weights.neutral(scene.source, trial.source)) - held
        if trial.port.views or not trial.port.weights
        else set()
    )
    return compare_options(trial.source, trial.port, shapes, trial.arrival, absent)


def diagnose(scene: Scene, step: Step) -> list[Finding]:
    assert step.link is not None
    if not step.link.single:
        detail = (
            f"Together they {how_far(step)}. They are cut differently on the two sides, so no closer place is known."
        )
        return (
            []
            if step.agrees or step.released
            else [finding(scene, step, "layers_differ", "A group of layers gives other values", detail, ON_INPUT)]
        )
    diagnosis = _Diagnosis(Trial.of(scene, step))
    return [*diagnosis.dropout(), *(diagnosis.configured() if step.released else diagnosis.findings())]


class _Diagnosis:
    def __init__(self, trial: Trial) -> None:
        self.trial, self.scene, self.step = trial, trial.scene, trial.step
        self.options = options_of(trial)
        self.differences = {d.option: d for d in self.options.differences if d.option not in DROPOUT + IN_TRAINING}
        self.probes: list[Probe] = list(trial.call.probes)
        for option, training in (("decay", True), ("epsilon", False)):
            differing = {*_STATE} & set(self.differences) if training else {option} & set(self.differences)
            if (
                differing
                and (training or self.step.agrees)
                and self.scene.excused(option, *names_of(self.scene, self.step))
            ):
                self.probes = [probe for probe in self.probes if probe.training != training]
                self.differences = {key: value for key, value in self.differences.items() if key not in differing}

    def _found(self, cause: str, title: str, detail: str, evidence: str, fix: str | None = None) -> Finding:
        return finding(self.scene, self.step, cause, title, detail, evidence, fix)

    def _named(self, difference: Difference, evidence: str, fix: str | None = None) -> Finding:
        cause = {"decay": "momentum", "cumulative": "momentum"}.get(difference.option, difference.option)
        return self._found("dropout" if cause in DROPOUT else cause, difference.title, difference.detail, evidence, fix)

    def dropout(self) -> list[Finding]:
        """Two random masks cannot be compared, so the rates are."""
        found = []
        for difference in self.options.differences:
            if difference.option in DROPOUT and not self.scene.excused("dropout", *names_of(self.scene, self.step)):
                copy = self.trial.amended(["rate"], self.options.wanted) if difference.option == "rate" else None
                fix = copy.code["rate"] if copy and copy.drops(self.options.wanted["rate"]) else None
                found.append(self._named(difference, f"{IN_CONFIGURATION}; it acts only in training", fix))
        return found

    def configured(self) -> list[Finding]:
        """For a layer that cannot be probed."""
        return [self._named(d, IN_CONFIGURATION) for key, d in self.differences.items() if key in ("epsilon", *_STATE)]

    def _changes(self, trial: Trial) -> list[Change]:
        scene, roles = self.scene, weights.neutral(self.scene.source, trial.source)
        if not kinds.related(trial.source.kind, trial.port.kind):
            return []
        unit = max(PRECISIONS[name].unit for name in (scene.precision, scene.index.precision))

        def against(goals: dict[str, weights.Spelled]) -> list[Change]:
            return weights.changes(goals, scene.source, scene.port, trial.port, scene.model.code["reading"], unit)

        if not (trial.port.kind == "dense" and "kernel" in roles and self.step.inputs):
            return against(roles)
        shape = scene.index.tensors[self.step.inputs[0].tensor].shape
        kernel = weights.reordered(roles["kernel"], trial.arrival, shape)
        found = against({**roles, "kernel": kernel})
        if kernel is roles["kernel"]:
            return found
        literal = {change.name for change in found} - {change.name for change in against(roles)}
        title = "A dense layer gets its features flattened in another order"
        detail = f"The port flattens with the axes in the order {trial.arrival.order}, and its kernel's rows still follow the source's."
        return [
            replace(c, cause="flatten_order", title=title, detail=detail) if c.name in literal else c for c in found
        ]

    def _attempt(self, options: Collection[str], without: Collection[str] = ()) -> tuple[Trial | None, list[Change]]:
        """A copy with these options and all of the source's weights, but for those named in `without`."""
        copy = self.trial.amended(list(options), self.options.wanted)
        changes = [change for change in self._changes(copy or self.trial) if change.name not in without]
        return copy and _with_weights(copy, changes), changes

    def _verified(self, trial: Trial | None) -> bool:
        return trial is not None and trial.replays() and all(trial.passes(probe) is not False for probe in self.probes)

    def findings(self) -> list[Finding]:
        trial, step = self.trial, self.step
        results = [(probe, trial.passes(probe)) for probe in self.probes]
        self.probes = [probe for probe, passed in results if passed is not None]
        failed = {probe.training for probe, passed in results if passed is False}
        probed = {probe.training for probe in self.probes}
        if not step.agrees and step.training != trial.call.training and trial.port.kind in ("dropout", "batch_norm"):
            return [wrong_mode(self.scene, step, trial.call)]
        unseen = [key for key in self.differences if key in ("epsilon", *_STATE) and (key in _STATE) not in probed]
        unseen += ["cumulative"] * ("cumulative" in self.differences and "cumulative" not in unseen)
        hidden, ignored = self._hidden_weights() if step.agrees else ([], [])
        if step.agrees and not (failed or unseen or hidden):
            return self._zero_padding()
        options = [key for key in self.differences if not step.agrees or failed or key in unseen]
        copy, changes = self._attempt(options, ignored)
        if self._verified(copy):
            assert copy is not None
            for option in [key for key in options if key not in unseen] * (len(options) + len(changes) > 1):
                fewer = self._attempt([key for key in options if key != option], ignored)
                if self._verified(fewer[0]):
                    options.remove(option)
                    copy, changes = fewer[0] or copy, fewer[1]
            for change in [c for c in changes if c.name not in hidden] * (len(options) + len(changes) > 1):
                if self._verified(_with_weights(copy, rest := [c for c in changes if c is not change])):
                    changes = rest
            if options or changes:
                return self._report(options, changes, unseen, copy)
        if not step.agrees and (found := self._layout() or self._guessed()):
            return found
        named = self._report(options, changes, unseen, None)
        explained = named and (copy is None or any(change.wanted is None for change in changes))
        return named if explained else [*named, self._unexplained(failed, bool(named))]

    def _hidden_weights(self) -> tuple[list[str], list[str]]:
        """Of weights that differ although the replay agrees: those that matter elsewhere, and those that do not."""
        changes = self._changes(self.trial)
        loaded = _with_weights(self.trial, changes)
        names = [change.name for change in changes]
        # If the source's own values spoil the replay, the port's make up for something else.
        matter = (
            changes and loaded.replays() and (loaded.port.kind == "embedding" or self.trial.differs_elsewhere(loaded))
        )
        return (names, []) if matter else ([], names)

    def _report(
        self, options: Sequence[str], changes: Sequence[Change], unseen: Collection[str], copy: Trial | None
    ) -> list[Finding]:
        seen = IN_PROBE if self.step.agrees else ON_INPUT
        found = [
            self._named(
                self.differences[key],
                IN_CONFIGURATION
                if key in unseen and (self.step.agrees or key in _STATE)
                else IN_STATE
                if key in _STATE
                else seen,
                copy and copy.code.get(key),
            )
            for key in options
        ]
        for change in changes:
            code = change.wanted and self.scene.model.code["assigning"].format(
                name=change.name, value=change.wanted.code
            )
            if change.wanted or not options:  # else an option accounts for the size
                found.append(self._found(change.cause, change.title, change.detail, seen, code if copy else None))
        return found

    def _layout(self) -> list[Finding]:
        """The layer may be right, and get the right numbers in the wrong arrangement."""
        trial, step = self.trial, self.step
        if not step.inputs:
            return []
        shape = self.scene.index.tensors[step.inputs[0].tensor].shape
        expected = declared(trial.source, trial.port, len(shape), step.shapes[0])
        if expected is None and shape == step.shapes[0]:
            expected = Layout()
        if expected is None or expected == trial.arrival or not replace(trial, layout=expected).replays():
            return []
        how = (
            f"with its axes in the order {trial.arrival.order}"
            if trial.arrival.moves
            else "reshaped but not transposed"
            if trial.arrival.shape
            else "as in the source"
        )
        needs = f"the order {expected.order}" if expected.moves else "the source's arrangement"
        detail = f"The right values arrive {how}, and the layer needs {needs}. Given that, it agrees."
        return [self._found("layout", "A layer gets its input in the wrong layout", detail, ON_INPUT)]

    def _guessed(self) -> list[Finding]:
        scene, trial = self.scene, self.trial
        if trial.source.views and trial.port.views:
            return []
        for changes in weights.guesses(scene.source, trial.source, scene.port, trial.port, scene.model.code["reading"]):
            if self._verified(copy := _with_weights(trial, changes)):
                return self._report([], changes, [], copy)
        return []

    def _unexplained(self, failed: set[bool], further: bool) -> Finding:
        step, source, port = self.step, self.trial.source, self.trial.port
        if not step.agrees and self.trial.is_random():
            detail = "Two calls on the same input give different outputs. Does it apply dropout whatever the mode?"
            return self._found("random", "A layer is random in inference", detail, ON_INPUT)
        if step.agrees and failed == {True}:
            return self._found(
                "state", "The running statistics move differently", "No option accounts for it.", IN_STATE
            )
        values = "agree on this input, but not on much smaller or larger values" if step.agrees else how_far(step)
        detail = f"The port's {port.type} and the source's {source.type} {values}."
        evidence = IN_PROBE if step.agrees else ON_INPUT
        if None in (source.kind, port.kind):
            return self._found(
                "custom_layer",
                "A custom layer computes something else",
                f"{detail} Its code is unknown to layerproof, so compare the two by eye.",
                evidence,
            )
        also = (
            "That remains when the differences named are put right."
            if further
            else "Their options and weights are equal as far as they can be read."
        )
        return self._found(
            "unexplained", "A layer differs for a reason that was not found", f"{detail} {also}", evidence
        )

    def _zero_padding(self) -> list[Finding]:
        """Zeros around a maximum's input are harmless only after something like a ReLU."""
        layout = self.trial.arrival
        if self.trial.port.kind != "max_pool" or not layout.pads or layout.fill != 0:
            return []
        if self.scene.recording.load(self.step.inputs[0].tensor).min() >= 0:
            name = names_of(self.scene, self.step)[1]
            self.scene.notes[
                f"At `{name}`, one side pads a maximum with zeros. That agrees as long as its input is never negative, as here."
            ] = "note"
            return []
        detail = "One side pads with zeros, which win over a window of negative values; the other's padding never wins."
        return [self._found("padding", "A maximum is padded with zeros", detail, IN_CONFIGURATION)]


def _with_weights(trial: Trial, changes: Sequence[Change]) -> Trial:
    return replace(trial, weights={trial.port.weights[c.name]: c.wanted.values for c in changes if c.wanted})
