"""What the tests of one pytest process share: the configuration, the baseline, and a worker for each target."""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import pytest

from layerproof.api.project import Project
from layerproof.catalogue.instance import Instance
from layerproof.errors import LayerproofError
from layerproof.files import shown
from layerproof.gate.baseline import Baseline, Known, read_baseline
from layerproof.gate.changes import changes_from, key_for, kind_of_change
from layerproof.judge.tolerance import Expectations
from layerproof.judge.verdict import glossary
from layerproof.report.explanation import Explanation
from layerproof.results.records import FORMAT, Change, Result, Run, TargetInfo
from layerproof.results.verdicts import GREEN, RED
from layerproof.runner.bench import Bench, Trial
from layerproof.runner.history import as_flaky, as_spoiled, same_outcome
from layerproof.runner.progress import Progress
from layerproof.targets.processes import Supervisor
from layerproof.targets.target import Target, TargetUnavailable


@dataclass(frozen=True)
class Ruling:
    result: Result
    change: Change | None  # how the result departs from the baseline
    explanation: str = ""  # if it is red, or a change


class Suite:
    def __init__(self, config: pytest.Config) -> None:
        self.project = _project(config)
        self.baseline_path = self._baseline_path(config.getoption("--layerproof-baseline"))
        self.baseline: Baseline = read_baseline(self.baseline_path) if self.baseline_path else {}
        named = config.getoption("--layerproof-target")
        self.targets = self.project.targets(named or [*self.project.settings.default_targets, *self.baseline])
        self._isolate = config.getoption("--layerproof-isolate")
        self._entries = {t.name: self.baseline.get(key_for(t.name, self.baseline) or "", {}) for t in self.targets}
        self._glossary = glossary()
        self._supervisor = Supervisor()
        self._benches: dict[str, Bench | TargetUnavailable] = {}
        self._latest: Expectations | None = None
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

    def known_failure(self, instance: Instance, target: Target) -> Known | None:
        known = self._entries[target.name].get(instance.id)
        return known if known and (known.outcome.verdict in RED or known.flaky) else None

    def rule(self, instance: Instance, target: Target) -> Ruling:
        if self._latest is None or self._latest.instance is not instance:
            self._latest = Expectations(instance)  # an instance's targets follow each other, so one is enough to keep
        bench = self.bench(target)
        try:
            trial = self._settle(bench, self._latest)
        except BaseException:
            bench.worker.stop()  # another plugin's timeout may strike between a request and its reply
            raise
        result, change = trial.result, self._change(trial.result)
        if change is None and result.verdict not in RED:
            return Ruling(result, None)
        expected = bench.expected(self._latest, result)
        return Ruling(result, change, str(Explanation(instance, bench.info, result, trial.reply, expected)))

    def _settle(self, bench: Bench, expectations: Expectations) -> Trial:
        """Only a result that is neither red nor a change may come from a process that has run other instances."""
        instance, name = expectations.instance, bench.target.name
        declared = {
            layer for leak in bench.target.holding(bench.target.family.leaks, bench.version) for layer in leak.layers
        }
        leaky = name in self._leaky or not declared.isdisjoint(instance.layers)
        if self._isolate or leaky or self.known_failure(instance, bench.target):
            bench.worker.refresh()
        history = [] if bench.worker.untouched else self._histories[name]
        first = bench.attempt(expectations)
        self._histories[name] = history
        history.append(instance)
        if self._change(first.result) is None:
            return first
        alone, self._histories[name] = bench.attempt_alone(expectations), [instance]
        if same_outcome(first.result, alone.result):
            return alone
        # As in `check`, history is to blame only if the same history brings the first result back.
        spoiled = not first.alone and same_outcome(first.result, _replayed(bench, history[:-1], expectations))
        if spoiled:
            self._leaky |= {name} if "restart" in bench.worker.greeting.operations else set()
            return replace(alone, result=as_spoiled(alone.result, first.result))
        result = as_flaky(first.result, alone.result)
        return replace(first if same_outcome(result, first.result) else alone, result=result)

    def leftovers(self, target: Target, gone: Callable[[str], bool]) -> list[Change]:
        return self._changes(target.name, (), gone)

    def _change(self, result: Result) -> Change | None:
        if self.baseline_path is None and result.verdict not in RED | GREEN | {"broken"}:
            return None  # without a baseline, nothing says that this was ever judged
        if kind_of_change(self._entries[result.target].get(result.id), result) is None:
            return None
        return next(iter(self._changes(result.target, [result], lambda _: False)), None)

    def _changes(self, target: str, results: Sequence[Result], gone: Callable[[str], bool]) -> list[Change]:
        """By the gate's own rules."""
        entries = self._entries[target]
        if results:
            entries = {result.id: entries[result.id] for result in results if result.id in entries}
        run = Run(format=FORMAT, targets=(TargetInfo(name=target),), results=tuple(results), glossary=self._glossary)
        return changes_from({target: entries}, run, gone)


def _replayed(bench: Bench, history: Sequence[Instance], expectations: Expectations) -> Result:
    bench.worker.refresh()
    for earlier in history:
        bench.worker.run(earlier)
    result = bench.attempt(expectations).result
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
