"""The course of one target's run: its batches, the second looks that they call for, and the findings' scripts.

It runs nothing itself. Each stage yields its jobs and is sent what they gave, in the same order.
"""

from collections.abc import Callable, Collection, Generator, Iterable, Sequence
from typing import Any

from layerproof.results.compacting import compact
from layerproof.results.findings import HISTORY, Finding, group
from layerproof.results.records import Result, Run, Snippet, TargetInfo
from layerproof.results.signatures import symptom
from layerproof.results.storage import with_processors
from layerproof.results.verdicts import RED
from layerproof.runner.batches import batches_of
from layerproof.runner.history import as_flaky, as_spoiled, same_outcome
from layerproof.runner.jobs import Done, Example, Job
from layerproof.runner.progress import Progress
from layerproof.targets.target import Target

Stages = Generator[list[Job], list[Done], Any]

_ALONE_IN_A_JOB = 16
_MOST_CHANGES_ALONE = 50  # an upgrade can change thousands of results, and a fresh process can take seconds


class Course:
    def __init__(
        self,
        target: Target,
        ids: Sequence[str],
        blank: Run,
        progress: Progress,
        changed: Callable[[Result, TargetInfo], bool] | None = None,
        isolated: Collection[str] = (),
    ) -> None:
        self.target = target
        self.ids = ids
        self.info = TargetInfo(name=target.name, framework=target.family.title)
        self.results: dict[str, Result] = {}
        self.spellings: dict[str, str] = {}
        self.scripts: list[Snippet] = []
        self._blank = blank
        self._progress = progress
        self._changed = changed
        self._batches = batches_of([id_ for id_ in ids if id_ not in isolated])
        self._batches += [(id_,) for id_ in ids if id_ in isolated]
        self._restarts = False
        self._alone: set[str] = set()  # their results are those of a fresh process
        self._settled: set[str] = set()  # they gave the same twice, or are known to be flaky
        self._hurried: set[tuple[str, str]] = set()
        self._early_alone: dict[str, Result] = {}
        self._early_replayed: dict[str, Result] = {}

    def received(self, done: Done) -> Done:
        """Take note of the machine that did a job, and return its results marked with that machine's processor."""
        if not self.info.processors:
            self.info = done.info
        self.info, results = with_processors(self.info, done.info, done.results)
        return done.model_copy(update={"results": results})

    def stages(self) -> Stages:
        for done in (yield [Job(ids=batch, counted=True) for batch in self._batches]):
            self._restarts = done.restarts
            self.results |= {result.id: compact(result) for result in done.results}
            self.spellings |= done.spellings
            self._alone |= done.alone
        self.results = {id_: self.results[id_] for id_ in self.ids}
        yield from self._confirm()
        if self._changed is not None:
            yield from self._rerun_changes(self._changed)
        yield from self._write_scripts()

    def hurry(self, batch: Done) -> Stages:
        """A second look at a crash or a hang is slow. Left to the end, it would keep the other cores waiting.

        This may run beside the batches. It only fetches early what `stages` will ask for, and so changes no result.
        """
        lost = (result for result in batch.results if result.verdict in ("crash", "timeout"))
        new = {(f.verdict, symptom(f.example)): f.example for f in group(self._blank, lost)}
        first = {r.id: r for kind, r in new.items() if kind not in self._hurried and r.id not in batch.alone}
        self._hurried.update(new)
        alone = _by_id((yield [Job(ids=(id_,), alone=True) for id_ in first]))
        replayed = yield from self._replay([id_ for id_ in alone if not same_outcome(first[id_], alone[id_])])
        self._early_alone |= alone
        self._early_replayed |= replayed

    def _confirm(self) -> Stages:
        """Until each finding's smallest instance, and all that a known leak may reach, have their verdicts alone."""
        while doubtful := self._doubtful() - self._alone - self._settled:
            self._status("confirming each finding in a fresh process")
            yield from self._run_alone(doubtful)

    def _doubtful(self) -> set[str]:
        """A leak can hide a fault as well as cause one, so green results within its reach are doubtful too."""
        doubtful = {finding.example.id for finding in self._findings() if finding.verdict in RED}
        spoiled = [result for result in self.results.values() if result.in_company]
        leaks = self.target.holding(self.target.family.leaks, self.info.version)
        leaky = {layer for leak in leaks for layer in leak.layers}
        if self._restarts:
            leaky |= {layer for result in spoiled for layer in result.layers}
        cases = {self._blank.instances[result.id].case for result in spoiled}
        effects = {(other.verdict, other.cause) for result in spoiled if (other := result.in_company)}
        return doubtful | {
            id_
            for id_, result in self.results.items()
            if self._blank.instances[id_].case in cases
            or not leaky.isdisjoint(result.layers)
            or (result.verdict in RED and (result.verdict, result.cause) in effects)
        }

    def _rerun_changes(self, changed: Callable[[Result, TargetInfo], bool]) -> Stages:
        def unsettled() -> list[str]:
            return [
                id_ for id_, result in self.results.items() if id_ not in self._settled and changed(result, self.info)
            ]

        if first := unsettled()[:_MOST_CHANGES_ALONE]:
            self._status("running each changed result again in a fresh process")
            yield from self._run_alone(first)
            yield from self._confirm()
        rest = unsettled()
        yield from self._run_alone([id_ for id_ in rest if id_ in self._alone])
        for id_, again in (yield from self._replay([id_ for id_ in rest if id_ not in self._alone])).items():
            if not same_outcome(self.results[id_], again):
                self.results[id_] = as_flaky(self.results[id_], again)

    def _run_alone(self, ids: Collection[str]) -> Stages:
        """A result that then changes is put down to history only if the same history brings it back."""
        ordered = tuple(filter(set(ids).__contains__, self.ids))
        found = _taken(self._early_alone, ordered)
        left = tuple(id_ for id_ in ordered if id_ not in found)
        starts = range(0, len(left), _ALONE_IN_A_JOB)
        found |= _by_id((yield [Job(ids=left[start : start + _ALONE_IN_A_JOB], alone=True) for start in starts]))
        other = {id_: alone for id_, alone in found.items() if not same_outcome(self.results[id_], alone)}
        replayed = yield from self._replay(other.keys() - self._alone)
        for id_, alone in other.items():
            first, again = self.results[id_], replayed.get(id_)
            if again is not None and same_outcome(first, again):
                self.results[id_] = as_spoiled(alone, first)
            else:
                self.results[id_] = as_flaky(first, alone)
        self._alone.update(ordered)
        self._settled.update(id_ for id_ in ordered if id_ not in other or self.results[id_].flaky)

    def _replay(self, ids: Collection[str]) -> Stages:
        """What these instances give when their batches run again."""
        early = _taken(self._early_replayed, ids)
        wanted, jobs = set(ids) - early.keys(), []
        for batch in self._batches:
            if found := [position for position, id_ in enumerate(batch) if id_ in wanted]:
                jobs.append(Job(ids=batch[: found[-1] + 1], unjudged=frozenset(batch[: found[-1]]) - wanted))
        return early | _by_id((yield jobs))

    def _write_scripts(self) -> Stages:
        examples = [example for finding in self._findings() if (example := self._example(finding))]
        if any(example.earlier for example in examples):
            self._status("looking for the instance that spoils later ones")
        for done in (yield [Job(examples=tuple(examples))] if examples else []):
            self.scripts += [script for script in done.scripts if script.text]
            for script in done.scripts:
                result = self.results[script.id]
                if script.after and result.in_company:
                    company = result.in_company.model_copy(update={"after": script.after})
                    self.results[script.id] = result.model_copy(update={"in_company": company})

    def _example(self, finding: Finding) -> Example | None:
        result = finding.example
        if finding.verdict in RED:
            return Example(result=result)
        if finding.verdict != HISTORY or result.verdict in RED or result.in_company is None:
            return None
        if result.in_company.verdict == "timeout":  # each halving would wait that long
            return None
        batch = next(batch for batch in self._batches if result.id in batch)
        return Example(result=result, earlier=batch[: batch.index(result.id)])

    def _findings(self) -> list[Finding]:
        return list(group(self._blank, (r for r in self.results.values() if r.verdict in RED or r.in_company)))

    def _status(self, text: str) -> None:
        self._progress.status(self.target.name, text)


def _taken(results: dict[str, Result], ids: Iterable[str]) -> dict[str, Result]:
    return {id_: results.pop(id_) for id_ in ids if id_ in results}


def _by_id(answers: Iterable[Done]) -> dict[str, Result]:
    return {result.id: result for done in answers for result in done.results}
