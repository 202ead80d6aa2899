"""A whole run: every instance on every target, in shards and batches that do not depend on where they run."""

import contextlib
import hashlib
import math
import re
import threading
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple, TypeVar

from layerproof.errors import LayerproofError
from layerproof.judge.verdict import glossary
from layerproof.results.findings import HISTORY, Finding, group
from layerproof.results.outcomes import symptom
from layerproof.results.records import FORMAT, InstanceInfo, Result, Run, Shard, Snippet, TargetInfo, Unavailable
from layerproof.results.storage import with_processors
from layerproof.results.verdicts import RED
from layerproof.runner.cache import code_digest
from layerproof.runner.confirm import as_flaky, confirm, find_polluter, replay, same_outcome
from layerproof.runner.entries import Entry
from layerproof.runner.executors import DaskPool, Job, JobOutput, LocalPool
from layerproof.runner.progress import Progress
from layerproof.runner.session import Judgement, Session
from layerproof.targets.configuration import Configuration
from layerproof.targets.target import Target, TargetUnavailable

T = TypeVar("T")
Batch = Sequence[Entry]
Judgements = dict[str, Judgement]  # by instance id

# Each batch pays for a fresh process, and the last one to end keeps the other cores waiting.
_USUAL_BATCH_COUNT = 16
_MIN_BATCH_SIZE = 100
_MAX_BATCH_SIZE = 1000
_MAX_ISOLATED_CHANGES = 50  # an upgrade can change thousands of results, and a fresh process can take seconds


@dataclass(frozen=True)
class RunOptions:
    """How `run`, `check` and `diff` run their instances."""

    configuration: Configuration = field(default_factory=Configuration)
    progress: Progress = field(default_factory=Progress)
    jobs: int | None = None
    timeout: float | None = None
    everything: bool = False  # also on targets that are held to a subset
    shard: tuple[int, int] | None = None  # which part, counted from 1, and of how many
    scheduler: str | None = None  # the address of a Dask cluster
    is_change: Callable[[Result, TargetInfo], bool] | None = None  # which results run again, to see if they are flaky
    isolated: Mapping[str, Collection[str]] = field(default_factory=dict)  # by target, ids that share no process


def run_entries(
    entries: Sequence[Entry], targets: Sequence[Target], options: RunOptions, interrupted: Callable[[Run], None]
) -> Run:
    """Run every instance on every target. After Ctrl-C or a signal to end, `interrupted` gets the results so far."""
    subsets = {target.name: None if options.everything else subset_for(target, entries) for target in targets}
    shard = None
    if options.shard is not None:
        shard = _shard(entries, sorted({tag for tag in subsets.values() if tag}), *options.shard)
        entries = [entries[position] for position in shard.positions]
    instances = {entry.id: _describe(entry) for entry in entries}
    blank = Run(format=FORMAT, targets=(), results=(), instances=instances, shard=shard)

    pool: LocalPool | DaskPool
    if options.scheduler is None:
        pool = LocalPool(targets, options.jobs, options.progress, options.timeout)
    else:
        pool = DaskPool(options.scheduler, options.configuration, options.jobs, options.progress, options.timeout)
        entries = [replace(entry, built=None) if entry.source else entry for entry in entries]  # text travels lighter
    runs = [_TargetRun(target, subsets[target.name], entries, blank, pool, options) for target in targets]
    try:
        with ThreadPoolExecutor(len(runs)) as threads, contextlib.closing(pool):
            for future in as_completed([threads.submit(run.complete) for run in runs]):
                future.result()
    except (KeyboardInterrupt, SystemExit):
        interrupted(_gather(blank, runs).model_copy(update={"incomplete": True}))
        raise
    return _gather(blank, runs)


def subset_for(target: Target, entries: Sequence[Entry]) -> str | None:
    """Return the tag to which the target is held. A selection with no such case is itself a request for more."""
    tagged = sum(target.subset in entry.case.tags for entry in entries)
    return target.subset if 0 < tagged < len(entries) else None


# Shards and batches.


def parse_shard(given: str | tuple[int, int]) -> tuple[int, int]:
    text = "/".join(map(str, given)) if isinstance(given, tuple | list) else str(given)
    match = re.fullmatch(r"\s*([0-9]{1,9})\s*/\s*([0-9]{1,9})\s*", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise LayerproofError(f"`{text}` is not a shard", remedy="Write I/N with I from 1 to N, as in `--shard 2/4`.")
    return int(match[1]), int(match[2])


def shard_positions(entries: Sequence[Entry], subsets: Collection[str], index: int, count: int) -> list[int]:
    """Return the positions of one shard's instances. They are dealt round-robin, case by case, to even out the cost.

    Cases with the tags in `subsets` are dealt together, so that a target held to one is divided evenly too.
    The hash keeps a shard from always getting the same value of a matrix's last axis.
    """

    def order(position: int) -> tuple[list[str], str, int, bytes]:
        entry = entries[position]
        tags = sorted(tag for tag in entry.case.tags if tag in subsets)
        return tags, entry.case.id, entry.size, hashlib.sha256(ascii(entry.id).encode()).digest()

    return sorted(sorted(range(len(entries)), key=order)[index - 1 :: count])


def _shard(entries: Sequence[Entry], subsets: Sequence[str], index: int, count: int) -> Shard:
    work = hashlib.sha256(ascii((code_digest(), subsets)).encode())
    for entry in entries:
        work.update(ascii(entry.id).encode() + entry.digest)
    positions = tuple(shard_positions(entries, subsets, index, count))
    return Shard(index=index, count=count, work=work.hexdigest()[:16], positions=positions)


def batches_of(items: Sequence[T]) -> list[Sequence[T]]:
    """Cut instances into batches of neighbours, which share shapes. `-j` has no say, so it changes no history."""
    total = len(items)
    count = max(min(total // _MIN_BATCH_SIZE, _USUAL_BATCH_COUNT), math.ceil(total / _MAX_BATCH_SIZE), 1)
    return [items[total * part // count : total * (part + 1) // count] for part in range(count)]


# One target's run.


class _TargetRun:
    """One target's batches, the confirmations that they call for, and its findings' scripts."""

    def __init__(
        self,
        target: Target,
        subset: str | None,
        entries: Sequence[Entry],
        blank: Run,
        pool: LocalPool | DaskPool,
        options: RunOptions,
    ) -> None:
        self.target = target
        self.subset = subset
        self.entries = {entry.id: entry for entry in entries if subset in (None, *entry.case.tags)}
        self.info = TargetInfo(name=target.name, framework=target.family.title)
        self.judgements: Judgements = {}
        self.scripts: list[Snippet] = []
        self._blank = blank
        self._pool = pool
        self._options = options
        isolated = options.isolated.get(target.name, ())
        self._batches = batches_of([entry for entry in self.entries.values() if entry.id not in isolated])
        self._batches += [[entry] for entry in self.entries.values() if entry.id in isolated]
        self._lock = threading.Lock()  # batches report from their own threads
        self._can_restart = False
        self._seconds = 0.0
        self._confirmed_early: Judgements = {}
        self._settled: set[str] = set()  # they gave the same twice, or are known to be flaky
        self._status("waiting")

    def complete(self) -> None:
        """Do the whole run. A target that cannot start is marked as unavailable."""
        progress, name = self._options.progress, self.target.name
        try:
            self._run_batches()
            self._confirm_findings()
            if self._options.is_change is not None:
                self._confirm_changes(self._options.is_change)
            self._write_scripts()
        except TargetUnavailable as error:
            self._pool.release(self.target)
            unavailable = Unavailable(reason=error.problem, remedy=error.remedy or "")
            self.info = TargetInfo(name=name, framework=self.target.family.title, unavailable=unavailable)
            self.entries = {}
            progress.finish(name, "unavailable")
        else:
            self._pool.release(self.target)
            self.info = self.info.model_copy(update={"seconds": round(self._seconds, 1)})
            progress.finish(name, f"{len(self.judgements)} instances in {self.info.seconds:g} s")

    @property
    def results(self) -> list[Result]:
        return [self.judgements[id_].result for id_ in self.entries if id_ in self.judgements]

    def _run_batches(self) -> None:
        """Run all batches. Local ones report each judgement at once, and a cluster's when they end."""
        is_local = isinstance(self._pool, LocalPool)

        def report_all(future: Future[JobOutput[_BatchOutput]]) -> None:
            if not future.cancelled() and future.exception() is None:
                for judgement in future.result().value.judgements.values():
                    self._report(judgement)

        futures = []
        for batch in self._batches:
            futures.append(
                self._pool.submit(self.target, partial(_run_batch, batch, self._report if is_local else None))
            )
            if not is_local:
                futures[-1].add_done_callback(report_all)
        for output in map(self._receive, futures):
            self._keep(output.judgements.values())
            self._confirmed_early |= output.confirmed

    def _confirm_findings(self) -> None:
        """Confirm until each finding's smallest instance, and all that a known leak may reach, have run isolated."""
        while ids := [id_ for id_ in self._doubtful() - self._settled if not self.judgements[id_].isolated]:
            self._status("confirming each finding in a fresh process")
            self._confirm(ids)

    def _doubtful(self) -> set[str]:
        """Return the ids that need a fresh process. A leak can hide a fault, so green ones within its reach do too."""
        results = self.results
        order_dependent = [result for result in results if result.in_company]
        leaky_layers = leaking_layers(self.target, self.info.version)
        if self._can_restart:
            leaky_layers |= {layer for result in order_dependent for layer in result.layers}
        cases = {self.entries[result.id].case.id for result in order_dependent}
        effects = {(other.verdict, other.cause) for result in order_dependent if (other := result.in_company)}
        within_reach = {
            result.id
            for result in results
            if self.entries[result.id].case.id in cases
            or not leaky_layers.isdisjoint(result.layers)
            or (result.verdict in RED and (result.verdict, result.cause) in effects)
        }
        return within_reach | {finding.example.id for finding in self._findings() if finding.verdict in RED}

    def _confirm_changes(self, is_change: Callable[[Result, TargetInfo], bool]) -> None:
        """Run each changed result again: the first ones isolated, and the rest in their batches."""

        def unsettled() -> list[str]:
            return [r.id for r in self.results if r.id not in self._settled and is_change(r, self.info)]

        if first := unsettled()[:_MAX_ISOLATED_CHANGES]:
            self._status("running each changed result again in a fresh process")
            self._confirm(first)
            self._confirm_findings()
        rest = unsettled()
        isolated = {id_ for id_ in rest if self.judgements[id_].isolated}
        self._confirm(isolated)
        self._keep(self._by_batch(_repeat_in_batch, set(rest) - isolated).values())

    def _confirm(self, ids: Collection[str]) -> None:
        found = {id_: self._confirmed_early.pop(id_) for id_ in ids if id_ in self._confirmed_early}
        found |= self._by_batch(_confirm_in_batch, set(ids) - found.keys())
        for id_, judgement in found.items():
            is_newly_order_dependent = judgement.result.in_company and not self.judgements[id_].result.in_company
            if not is_newly_order_dependent:
                self._settled.add(id_)
        self._keep(found.values())

    def _by_batch(self, job: Callable[[Batch, Judgements, Session], Judgements], ids: Collection[str]) -> Judgements:
        """Run a job for each batch that holds some of these instances, with their present judgements."""
        jobs = []
        for batch in self._batches:
            if first := {entry.id: self.judgements[entry.id] for entry in batch if entry.id in ids}:
                jobs.append(partial(job, batch, first))
        return {id_: judgement for found in self._run_jobs(jobs) for id_, judgement in found.items()}

    def _write_scripts(self) -> None:
        examples = [example for finding in self._findings() if (example := self._example(finding))]
        if not examples:
            return
        if any(example.suspects for example in examples):
            self._status("looking for the instance that pollutes later ones")
        [scripts] = self._run_jobs([partial(_write_scripts, examples)])
        self.scripts = [script for script in scripts if script.text]
        for script in scripts:
            judgement = self.judgements[script.id]
            if script.after and (polluted := judgement.result.in_company):
                update = {"in_company": polluted.model_copy(update={"after": script.after})}
                self.judgements[script.id] = replace(judgement, result=judgement.result.model_copy(update=update))

    def _example(self, finding: Finding) -> "_ScriptRequest | None":
        result = finding.example
        entry = self.entries[result.id]
        if finding.verdict in RED:
            return _ScriptRequest(entry, self.judgements[entry.id])
        if finding.verdict != HISTORY or result.verdict in RED or result.in_company is None:
            return None
        if result.in_company.verdict == "timeout":  # each step of the search would wait that long
            return None
        batch = next(batch for batch in self._batches if entry in batch)
        return _ScriptRequest(entry, self.judgements[entry.id], batch[: batch.index(entry)])

    def _findings(self) -> list[Finding]:
        return list(group(self._blank, (r for r in self.results if r.verdict in RED or r.in_company)))

    def _run_jobs(self, jobs: Iterable[Job[T]]) -> list[T]:
        futures = [self._pool.submit(self.target, job) for job in jobs]
        return list(map(self._receive, futures))

    def _receive(self, future: Future[JobOutput[T]]) -> T:
        """Wait for a job, and take note of the worker that ran it."""
        output = future.result()
        self._seconds += output.seconds
        self._can_restart = output.can_restart
        with self._lock:
            if not self.info.processors:
                self.info = output.info
        if output.info.version != self.info.version:
            versions = " and ".join(sorted([output.info.version, self.info.version]))
            raise LayerproofError(
                f"the workers of {self.target.name} run different releases: {versions}",
                remedy="Name the release in full, as in `-t FAMILY@1.2.3`, or install the same on every machine.",
            )
        return output.value

    def _report(self, judgement: Judgement) -> None:
        """Count a first judgement towards the progress, and keep it in case the run is interrupted."""
        with self._lock:
            if not self.info.processors:
                self.info = judgement.info
            self.judgements.setdefault(judgement.result.id, judgement)
            self._options.progress.advance(self.target.name, len(self.judgements), len(self.entries))

    def _keep(self, judgements: Iterable[Judgement]) -> None:
        """Store judgements, each marked with its machine's processor if that is not the first one's."""
        with self._lock:
            for judgement in judgements:
                result = judgement.result
                if judgement.info is not self.info and judgement.info.processors != self.info.processors:
                    self.info, [result] = with_processors(self.info, judgement.info, (result,))
                    judgement = replace(judgement, result=result)
                self.judgements[result.id] = judgement

    def _status(self, text: str) -> None:
        self._options.progress.status(self.target.name, text)


def leaking_layers(target: Target, version: str) -> set[str]:
    """Return the layers that, by the target's manifest, leave state behind in the process."""
    return {layer for leak in target.applicable(target.family.leaks, version) for layer in leak.layers}


# The jobs. They may run on another machine.


class _BatchOutput(NamedTuple):
    judgements: Judgements
    confirmed: Judgements  # what a confirmation gives, should the run ask for one


class _ScriptRequest(NamedTuple):
    entry: Entry
    judgement: Judgement
    suspects: Sequence[Entry] = ()  # of an order-dependent result: the instances among which to look for the polluter


def _run_batch(batch: Batch, report: Callable[[Judgement], None] | None, session: Session) -> _BatchOutput:
    """Run a batch and then its separate runs.

    Confirming a crash or a hang is slow. Left to the end it would keep the other cores waiting, so the smallest
    instance of each kind is confirmed here.
    """
    session.worker.refresh()
    judgements = {}
    for judgement in map(Judgement.without_values, session.run_all(batch)):
        judgements[judgement.result.id] = judgement
        if report is not None:
            report(judgement)
    lost: dict[tuple[str, str], Entry] = {}
    for entry in batch:
        judgement = session.run_separately(entry, judgements[entry.id])
        if judgement is not judgements[entry.id]:
            judgements[entry.id] = judgement.without_values()
        if judgement.result.verdict in ("crash", "timeout"):
            kind = judgement.result.verdict, symptom(judgement.result)
            lost[kind] = min(lost.get(kind, entry), entry, key=lambda one: (one.size, one.id))
    first = {entry.id: judgements[entry.id] for entry in lost.values() if not judgements[entry.id].isolated}
    return _BatchOutput(judgements, _confirm_in_batch(batch, first, session))


def _confirm_in_batch(batch: Batch, first: Judgements, session: Session) -> Judgements:
    confirmed = confirm(session, batch, {entry: first[entry.id] for entry in batch if entry.id in first})
    return {entry.id: judgement.without_values() for entry, judgement in confirmed.items()}


def _repeat_in_batch(batch: Batch, first: Judgements, session: Session) -> Judgements:
    """Run a batch again, and return those of these instances that turn out to be flaky."""
    again = replay(session, batch, [entry for entry in batch if entry.id in first])
    return {
        entry.id: as_flaky(first[entry.id], second).without_values()
        for entry, second in again.items()
        if not same_outcome(first[entry.id].result, second.result)
    }


def _write_scripts(requests: Sequence[_ScriptRequest], session: Session) -> list[Snippet]:
    """Return a script for each request. Its text is empty if the adapter cannot print one."""
    scripts = []
    for entry, judgement, suspects in requests:
        polluter, shown = None, judgement
        if suspects:
            if (found := find_polluter(session, suspects, entry)) is None:
                continue
            polluter, shown = found
        try:
            text = session.script(entry, shown, polluter)
        except LayerproofError:
            text = ""
        scripts.append(Snippet(target=session.target.name, id=entry.id, text=text, after=polluter and polluter.id))
    return scripts


# The run's record.


def _describe(entry: Entry) -> InstanceInfo:
    """Describe an instance without validation, which would copy the dictionaries that it shares with its entry."""
    return InstanceInfo.model_construct(
        case=entry.case.id, parameters=entry.parameters, size=entry.size, facts=entry.facts, digest=entry.short_digest
    )


def _gather(blank: Run, runs: Sequence[_TargetRun]) -> Run:
    results = tuple(result for run in runs for result in run.results)
    scripts = tuple(script for run in runs for script in run.scripts)
    named = {name for result in results for name in result.conventions}
    named |= {fault for result in results for cause in result.causes for fault in cause.faults}
    targets = (run.info if run.info.unavailable else run.info.model_copy(update={"subset": run.subset}) for run in runs)
    generated_code = (
        Snippet(target=run.target.name, id=id_, text=run.judgements[id_].reply.spelling)
        for id_ in dict.fromkeys(script.id for script in scripts)
        for run in runs
        if id_ in run.judgements and run.judgements[id_].reply.spelling
    )
    update = {
        "targets": tuple(targets),
        "results": results,
        "glossary": {name: text for name, text in sorted(glossary().items()) if name in named},
        "scripts": scripts,
        "spellings": tuple(generated_code),
    }
    return blank.model_copy(update=update)
