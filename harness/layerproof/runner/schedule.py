"""A whole run: every instance on every target, in a fixed order within each worker."""

import contextlib
import os
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field, replace

from layerproof.catalogue.facts import facts_of
from layerproof.catalogue.instance import Instance
from layerproof.errors import LayerproofError
from layerproof.judge.tolerance import Expectations
from layerproof.judge.verdict import glossary
from layerproof.results.findings import HISTORY, Finding, group
from layerproof.results.records import FORMAT, InstanceInfo, Result, Run, Snippet, TargetInfo, Unavailable
from layerproof.results.reply import Reply
from layerproof.results.verdicts import RED
from layerproof.runner.bench import Bench, Trial
from layerproof.runner.history import confirm, find_spoiler
from layerproof.runner.progress import Progress
from layerproof.targets.processes import Supervisor
from layerproof.targets.target import Target, TargetUnavailable


@dataclass(frozen=True)
class Settings:
    jobs: int | None = None
    timeout: float | None = None
    everything: bool = False  # also on targets that are held to a subset
    progress: Progress = field(default_factory=Progress)


@dataclass(frozen=True)
class _Share:
    """One target's part of a run."""

    info: TargetInfo
    results: Sequence[Result] = ()
    scripts: Sequence[Snippet] = ()
    spellings: dict[str, str] = field(default_factory=dict)


def run_instances(instances: Sequence[Instance], targets: Sequence[Target], settings: Settings) -> Run:
    work = [Expectations(instance) for instance in instances]
    described = {
        i.id: InstanceInfo(case=i.case.id, parameters=dict(i.parameters), size=i.size, facts=facts_of(i))
        for i in instances
    }
    blank = Run(format=FORMAT, targets=(), results=(), instances=described)
    for target in targets:
        settings.progress.status(target.name, "waiting")
    # The supervisor closes first, which ends the children and so wakes any thread that waits for one.
    with ThreadPoolExecutor(settings.jobs or os.cpu_count()) as pool, Supervisor() as supervisor:
        futures = [pool.submit(_run_target, target, work, blank, supervisor, settings) for target in targets]
        for future in as_completed(futures):
            future.result()
    shares = [future.result() for future in futures]
    results = tuple(result for share in shares for result in share.results)
    scripts = tuple(script for share in shares for script in share.scripts)
    named = {name for r in results for name in (*r.conventions, *(f for cause in r.causes for f in cause.faults))}
    return blank.model_copy(
        update={
            "targets": tuple(share.info for share in shares),
            "results": results,
            "glossary": {name: text for name, text in sorted(glossary().items()) if name in named},
            "scripts": scripts,
            "spellings": tuple(
                Snippet(target=share.info.name, id=id_, text=share.spellings[id_])
                for id_ in dict.fromkeys(script.id for script in scripts)
                for share in shares
                if share.spellings.get(id_)
            ),
        }
    )


def _run_target(
    target: Target, work: Sequence[Expectations], blank: Run, supervisor: Supervisor, settings: Settings
) -> _Share:
    supervisor.require_open()
    start, progress = time.perf_counter(), settings.progress
    tagged = [item for item in work if target.subset in item.instance.case.tags]
    # A selection with no tagged case in it is itself a request for more than the subset.
    held = not settings.everything and 0 < len(tagged) < len(work)
    try:
        with Bench(target, supervisor, progress, settings.timeout) as bench:
            share = _TargetRun(bench, tagged if held else work, blank, progress).complete()
    except TargetUnavailable as error:
        progress.finish(target.name, "unavailable")
        unavailable = Unavailable(reason=error.problem, remedy=error.remedy or "")
        return _Share(TargetInfo(name=target.name, framework=target.family.title, unavailable=unavailable))
    seconds = round(time.perf_counter() - start, 1)
    progress.finish(target.name, f"{len(share.results)} instances in {seconds:g} s")
    return replace(
        share, info=share.info.model_copy(update={"seconds": seconds, "subset": target.subset if held else None})
    )


class _TargetRun:
    def __init__(self, bench: Bench, work: Sequence[Expectations], blank: Run, progress: Progress) -> None:
        self.bench = bench
        self.name = bench.target.name
        self.work = {item.instance.id: item for item in work}
        self.blank = blank
        self.progress = progress
        self.results: dict[str, Result] = {}

    def complete(self) -> _Share:
        self.progress.status(self.name, "running")
        trials: dict[str, Trial] = {}
        for id_, item in self.work.items():
            trial = self.bench.attempt(item)
            trials[id_] = replace(trial, reply=Reply(spelling=trial.reply.spelling))  # the tensors can go
            self.results[id_] = trial.result
            self.progress.advance(self.name, len(trials), len(self.work))
        for finding in self._findings():
            if finding.verdict in RED:
                self.progress.status(self.name, "confirming each finding in a fresh process")
                self.results.update((result.id, result) for result in confirm(self.bench, finding, self.work, trials))
        scripts = [script for finding in self._findings() for script in self._script(finding)]
        spellings = {id_: trial.reply.spelling for id_, trial in trials.items()}
        return _Share(self.bench.info, list(self.results.values()), scripts, spellings)

    def _findings(self) -> list[Finding]:
        return list(group(self.blank, self.results.values()))

    def _script(self, finding: Finding) -> Iterator[Snippet]:
        result, item, after = finding.example, self.work[finding.example.id], None
        if finding.verdict == HISTORY and result.in_company is not None and result.verdict not in RED:
            if result.in_company.verdict == "timeout":  # each halving would wait that long, and it may be chance
                return
            self.progress.status(self.name, "looking for the instance that spoils later ones")
            found = find_spoiler(self.bench, list(self.work.values())[: list(self.work).index(result.id)], item)
            if found is None:
                return
            after = found[0].instance
            company = result.in_company.model_copy(update={"after": after.id})
            self.results[result.id], result = result.model_copy(update={"in_company": company}), found[1]
        elif finding.verdict not in RED:
            return
        with contextlib.suppress(LayerproofError):  # an adapter need not be able to print scripts
            text = self.bench.script(item, result, after)
            yield Snippet(target=self.name, id=result.id, text=text, after=after.id if after else None)
