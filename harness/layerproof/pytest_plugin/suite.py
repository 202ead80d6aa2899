"""What the tests of one pytest process share: the configuration, the baseline, and a worker for each target."""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import pytest

from layerproof.api.project import Project
from layerproof.api.scoping import is_built_in, this_layerproof
from layerproof.catalogue.instance import Instance
from layerproof.errors import LayerproofError
from layerproof.files import shown
from layerproof.gate.baseline import Baseline, Known, recorded_for
from layerproof.gate.baseline_file import read_baseline
from layerproof.gate.changes import change_in, is_from_newer_layerproof, missing_results
from layerproof.gate.scope import Absence, Scope
from layerproof.judge.reference import Reference
from layerproof.judge.verdict import glossary
from layerproof.report.explanation import Explanation
from layerproof.results.records import FORMAT, Change, Result, Run, TargetInfo
from layerproof.results.verdicts import GREEN, RED
from layerproof.runner.bench import Bench, Trial, as_judged
from layerproof.runner.history import as_flaky, as_spoiled, same_outcome
from layerproof.runner.progress import Progress
from layerproof.targets.processes import Supervisor
from layerproof.targets.target import Target, TargetUnavailable


@dataclass(frozen=True)
class Ruling:
    result: Result
    change: Change | None  # how the result departs from the baseline
    explanation: str = ""  # if it is red, or a change
    is_new_coverage: bool = False  # the change is one that a newer layerproof has brought, and fails no test


class Suite:
    def __init__(self, config: pytest.Config) -> None:
        self.project = _project(config)
        self.baseline_path = self._baseline_path(config.getoption("--layerproof-baseline"))
        self.baseline: Baseline = read_baseline(self.baseline_path) if self.baseline_path else {}
        named = config.getoption("--layerproof-target")
        self.targets = self.project.targets(named or [*self.project.settings.default_targets, *self.baseline])
        self._isolate = config.getoption("--layerproof-isolate")
        self._recorded = {target.name: recorded_for(target.name, self.baseline) for target in self.targets}
        self._processors = {target.name: target.processor.kind for target in self.targets}
        self._scope = Scope(is_built_in=partial(is_built_in, self.project), layerproof=this_layerproof())
        self._glossary = glossary()
        self._supervisor = Supervisor()
        self._benches: dict[str, Bench | TargetUnavailable] = {}
        self._latest: Reference | None = None
        self._histories: dict[str, list[Instance]] = {}  # what has run in each target's present process
        self._leaky: set[str] = set()

    def _baseline_path(self, given: str | None) -> Path | None:
        """None only where the user has named no baseline, and there is none under the usual name."""
        settings = self.project.settings
        path = Path(given).absolute() if given else self.project.configuration.path(settings.baseline)
        if path.exists():
            return path
        if given or "baseline" in settings.model_fields_set:
            remedy = "Write one with `layerproof check --update`."
            raise LayerproofError("there is no baseline", place=shown(path), remedy=remedy)
        return None

    def close(self) -> None:
        with self._supervisor:
            for bench in self._benches.values():
                if isinstance(bench, Bench):
                    bench.worker.stop()

    def bench(self, target: Target) -> Bench:
        """Started when a test first needs it. A target that cannot start is not tried again."""
        if target.name not in self._benches:
            try:
                self._benches[target.name] = Bench(target, self._supervisor, Progress(), self.project.settings.timeout)
            except TargetUnavailable as error:
                self._benches[target.name] = error
        bench = self._benches[target.name]
        if isinstance(bench, TargetUnavailable):
            raise bench.with_traceback(None)
        return bench

    def expected(self, instance: Instance, target: Target) -> list[Known]:
        """The baseline's entries that apply on this machine. There are several only if it is of a new kind."""
        return self._recorded[target.name].expected(instance.id, self._processors[target.name])

    def known_failure(self, instance: Instance, target: Target) -> Known | None:
        expected = self.expected(instance, target)
        return next((known for known in expected if known.outcome.verdict in RED or known.flaky), None)

    def rule(self, instance: Instance, target: Target) -> Ruling:
        if self._latest is None or self._latest.instance is not instance:
            self._latest = Reference(instance)  # an instance's targets follow each other, so one is enough to keep
        bench = self.bench(target)
        try:
            trial = self._settle(bench, self._latest)
        except BaseException:
            bench.worker.stop()  # another plugin's timeout may strike between a request and its reply
            raise
        result, change = trial.result, self._change(bench, trial.result)
        if change is None and result.verdict not in RED:
            return Ruling(result, None)
        expectations = as_judged(self._latest, result)
        expected = bench.expected(expectations, result)
        explanation = str(Explanation(expectations.instance, bench.info, result, trial.reply, expected))
        is_new = change is not None and is_from_newer_layerproof(change, self._recorded[target.name], self._scope)
        return Ruling(result, change, explanation, is_new)

    def _settle(self, bench: Bench, expectations: Reference) -> Trial:
        """Only a result that is neither red nor a change may come from a process that has run other instances."""
        instance, name = expectations.instance, bench.target.name
        declared = {
            layer for leak in bench.target.holding(bench.target.family.leaks, bench.version) for layer in leak.layers
        }
        leaky = name in self._leaky or not declared.isdisjoint(instance.layers)
        if self._isolate or leaky or self.known_failure(instance, bench.target):
            bench.worker.refresh()
        history = [] if bench.worker.untouched else self._histories[name]
        first = _attempt(bench, expectations)
        self._histories[name] = history
        history.append(instance)
        if self._change(bench, first.result) is None:
            return first
        bench.worker.refresh()
        alone, self._histories[name] = _attempt(bench, expectations), [instance]
        if same_outcome(first.result, alone.result):
            return alone
        # As in `check`, history is to blame only if the same history brings the first result back.
        spoiled = not first.alone and same_outcome(first.result, _replayed(bench, history[:-1], expectations))
        if spoiled:
            self._leaky |= {name} if "restart" in bench.worker.greeting.operations else set()
            return replace(alone, result=as_spoiled(alone.result, first.result))
        result = as_flaky(first.result, alone.result)
        return replace(first if same_outcome(result, first.result) else alone, result=result)

    def leftovers(self, target: Target, absence: Callable[[str], Absence]) -> list[Change]:
        """The changes for the baseline's instances that get no test."""
        scope = replace(self._scope, absence=lambda id_, _recorded, _target: absence(id_))
        info = TargetInfo(name=target.name, subset=target.subset)
        return list(missing_results(self._recorded[target.name], info, set(), scope))

    def _change(self, bench: Bench, result: Result) -> Change | None:
        """By the gate's own rules."""
        if self.baseline_path is None and result.verdict not in RED | GREEN | {"broken"}:
            return None  # without a baseline, nothing says that this was ever judged
        run = Run(format=FORMAT, targets=(bench.info,), results=(result,))
        return change_in(
            self._recorded[result.target], run.model_copy(update={"glossary": self._glossary}), self._scope
        )


def _attempt(bench: Bench, expectations: Reference) -> Trial:
    return bench.completed(expectations.instance, bench.attempt(expectations))


def _replayed(bench: Bench, history: Sequence[Instance], expectations: Reference) -> Result:
    bench.worker.refresh()
    for earlier in history:
        bench.worker.run(earlier)
    result = _attempt(bench, expectations).result
    bench.worker.refresh()
    return result


def _project(config: pytest.Config) -> Project:
    """The configuration that `layerproof` would find here; or else that of the tests, if pytest runs from outside."""
    project = Project(config.getoption("--layerproof-config"))
    if project.configuration.place is not None:
        return project
    with contextlib.chdir(config.rootpath):
        at_root = Project()
    return at_root if at_root.configuration.place is not None else project
