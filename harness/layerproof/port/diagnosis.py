"""Why a paired layer differs: its options and weights against the source's, tried on a copy."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from layerproof.port import kinds, weights
from layerproof.port.naming import (
    IN_CONFIGURATION,
    IN_PROBE,
    IN_STATE,
    ON_INPUT,
    finding,
    names_of,
    wrong_mode,
)
from layerproof.port.options import DROPOUT, IN_TRAINING, ROLES, Difference, Options, compare_options
from layerproof.port.outcome import Finding
from layerproof.port.records import Probe
from layerproof.port.replay import Step
from layerproof.port.scene import Scene
from layerproof.port.symptoms import group_findings, unexplained, wrong_layout, zero_padding
from layerproof.port.trials import Trial
from layerproof.port.weights import Change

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
        return [] if step.agrees or step.released else group_findings(scene, step)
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
                found.append(self._named(difference, f"{IN_CONFIGURATION} (it acts only in training)", fix))
        return found

    def configured(self) -> list[Finding]:
        """For a layer that cannot be probed."""
        return [self._named(d, IN_CONFIGURATION) for key, d in self.differences.items() if key in ("epsilon", *_STATE)]

    def _changes(self, trial: Trial) -> list[Change]:
        scene, roles = self.scene, weights.neutral(self.scene.source, trial.source)
        if not kinds.related(trial.source.kind, trial.port.kind):
            return []

        def against(goals: dict[str, weights.Spelled]) -> list[Change]:
            return weights.changes(goals, scene.source, scene.port, trial.port, scene.model.code["reading"], scene.unit)

        if not (trial.port.kind == "dense" and "kernel" in roles and self.step.inputs):
            return against(roles)
        shape = scene.index.tensors[self.step.inputs[0].tensor].shape
        kernel = weights.reordered(roles["kernel"], trial.arrival, shape)
        found = against({**roles, "kernel": kernel})
        if kernel is roles["kernel"]:
            return found
        literal = {change.name for change in found} - {change.name for change in against(roles)}
        title = "A dense layer gets its features flattened in another order"
        detail = f"The port flattens in the axis order {trial.arrival.order}, but its kernel's rows are not reordered."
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
            return zero_padding(trial) or self._guessed()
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
        if not step.agrees and (found := wrong_layout(trial) or self._guessed()):
            return found
        named = self._report(options, changes, unseen, None)
        explained = named and (copy is None or any(change.wanted is None for change in changes))
        return named if explained else [*named, unexplained(trial, failed, bool(named))]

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
        """With a `copy`, all this together has been verified."""
        agrees, held = self.step.agrees, self.trial.port.weights
        loads = {change.name: self._code(change) for change in changes if change.wanted and copy}
        found = []
        for key in options:
            seen = IN_STATE if key in _STATE else IN_PROBE if agrees else ON_INPUT
            fix = copy.code.get(key) if copy else None
            if fix and copy and (added := [v.weight for v in copy.port.views if v.role == ROLES.get(key)]):
                fix = "\n".join([fix, *(loads[name] for name in added if name in loads)])
            configured = key in unseen and (agrees or key in _STATE)
            found.append(self._named(self.differences[key], IN_CONFIGURATION if configured else seen, fix))
        for change in changes:
            if change.name in held and (change.wanted or not options):  # else an option accounts for it
                seen = "in its weights (this input hides it)" if agrees else ON_INPUT
                found.append(self._found(change.cause, change.title, change.detail, seen, loads.get(change.name)))
        return found

    def _code(self, change: Change) -> str:
        value = change.wanted.code if change.wanted else ""
        legend = "# `source` holds the source's weights as NumPy arrays\n" * ("source[" in value)
        return legend + self.scene.model.code["assigning"].format(name=change.name, value=value)

    def _guessed(self) -> list[Finding]:
        scene, trial = self.scene, self.trial
        if trial.source.views and trial.port.views:
            return []
        code, held = scene.model.code["reading"], trial.port.weights
        for changes in weights.guesses(scene.source, trial.source, scene.port, trial.port, code, scene.unit):
            # Where the replay agrees, only learned values that this input does not reach can be wrong.
            learned = all(c.cause == "weights_differ" and scene.port.weights[held[c.name]].trainable for c in changes)
            if (learned or not self.step.agrees) and self._verified(copy := _with_weights(trial, changes)):
                return self._report([], changes, [], copy)
        return []


def _with_weights(trial: Trial, changes: Sequence[Change]) -> Trial:
    return replace(trial, weights={trial.port.weights[c.name]: c.wanted.values for c in changes if c.wanted})
