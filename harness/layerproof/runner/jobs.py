"""The units of work. A job needs one worker and begins in a fresh process, so it gives the same wherever it runs."""

import contextlib
import itertools
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from layerproof.errors import LayerproofError
from layerproof.judge.reference import Reference
from layerproof.results.records import Result, Snippet, Stored, TargetInfo
from layerproof.results.reply import Reply
from layerproof.runner.bench import Answer, Bench, Trial
from layerproof.runner.cache import Cache
from layerproof.runner.entries import Entry
from layerproof.runner.history import find_spoiler
from layerproof.runner.separate import may_hide_parts
from layerproof.runner.tasks import Task
from layerproof.targets.processes import Cancelled
from layerproof.targets.requests import Request

Source = Callable[[str], Task | Reference]  # by instance id

_MOST_WAITING = 64
_MOST_SERIES_BYTES = 2**20
_QUICK = 0.1  # seconds. What takes longer may be large, and should not hold up the progress that is shown


class Example(Stored):
    """A result that gets a script."""

    result: Result
    earlier: tuple[str, ...] = ()  # the instances among which to look for the one that spoils it


class Job(Stored):
    ids: tuple[str, ...] = ()  # to run in this order
    alone: bool = False  # each in a fresh process
    unjudged: frozenset[str] = frozenset()  # those that run only to be the others' history
    examples: tuple[Example, ...] = ()
    counted: bool = False  # towards the progress that is shown

    @property
    def needs(self) -> set[str]:
        return {*self.ids, *(id_ for example in self.examples for id_ in (example.result.id, *example.earlier))}


class Done(Stored):
    info: TargetInfo
    restarts: bool  # a fresh process is cheap on this target
    results: tuple[Result, ...]
    alone: frozenset[str]  # those before which nothing had run in the process
    spellings: dict[str, str]
    scripts: tuple[Snippet, ...]
    seconds: float


def perform(job: Job, bench: Bench, source: Source, judged: Callable[[Result], object] = lambda _: None) -> Done:
    """Run a job. `judged` hears of each result as soon as it has its verdict."""
    start = time.perf_counter()
    results: list[Result] = []
    alone, spellings, unfinished = set(), {}, {}
    for trial in _trials(job, bench, source):
        if may_hide_parts(trial.result):
            unfinished[len(results)] = Trial(trial.result, Reply(), trial.alone)
        results.append(trial.result)
        spellings[trial.result.id] = sys.intern(trial.reply.spelling)
        if trial.alone:
            alone.add(trial.result.id)
        judged(trial.result)
    for position, trial in unfinished.items():
        if job.alone:
            bench.worker.refresh()
        results[position] = bench.completed(_task(source(trial.result.id)).expectations.instance, trial).result
    scripts = tuple(script for example in job.examples for script in _script(example, bench, source))
    return Done(
        info=bench.info,
        restarts="restart" in bench.worker.greeting.operations,
        results=tuple(results),
        alone=frozenset(alone),
        spellings=spellings,
        scripts=scripts,
        seconds=time.perf_counter() - start,
    )


def _trials(job: Job, bench: Bench, source: Source) -> Iterator[Trial]:
    """The worker goes on with the next instances while a thread judges the last ones."""
    judging: list[Future[list[Trial]]] = []
    with ThreadPoolExecutor(1) as judge:
        for answers in _answers(job, bench, source):
            judging.append(judge.submit(list, itertools.starmap(bench.concluded, answers)))
            if len(judging) > 1:
                yield from judging.pop(0).result()
        for last in judging:
            yield from last.result()
    bench.supervisor.require_open()


def _answers(job: Job, bench: Bench, source: Source) -> Iterator[list[tuple[Task, Answer]]]:
    """Quick ones come many at a time: taking turns, worker and judge would drive each other from the CPU's caches."""
    answers, seconds = [], 0.0
    with contextlib.suppress(Cancelled):  # the answers that an interrupted run has are still judged
        for number, series in enumerate(_series(job, bench, source)):
            if job.alone or not number:
                bench.worker.refresh()
            upcoming = deque(request for _, request in series if isinstance(request, Request))
            for task, request in series:
                if isinstance(request, Request):
                    answer = bench.ask_first(task, upcoming)
                    upcoming.popleft()
                else:
                    answer = Answer(request, bench.worker.untouched, 0.0)
                if task.entry.id not in job.unjudged:
                    answers.append((task, answer))
                if (seconds := seconds + answer.seconds) > _QUICK or len(answers) == _MOST_WAITING:
                    yield answers
                    answers, seconds = [], 0.0
    yield answers


def _series(job: Job, bench: Bench, source: Source) -> Iterator[list[tuple[Task, Request | Reply]]]:
    """Tasks that may be sent at once, each with its request, or with its reply if it is not to be sent."""
    series: list[tuple[Task, Request | Reply]] = []
    size = 0
    for task in (_task(source(id_)) for id_ in job.ids):
        request = bench.worker.refusal(task.entry.traits.features) or task.prepare(bench.rules)
        own = len(request.instance) + len(request.payload) if isinstance(request, Request) else 0
        if series and (job.alone or len(series) == _MOST_WAITING or size + own > _MOST_SERIES_BYTES):
            yield series
            series, size = [], 0
        series.append((task, request))
        size += own
    yield from [series] if series else []


def _task(given: Task | Reference) -> Task:
    if isinstance(given, Task):
        return given
    task = Task(Entry.of(given.instance), Cache(Path(), 0))
    task.expectations = given
    return task


def _script(example: Example, bench: Bench, source: Source) -> Iterator[Snippet]:
    """Where an earlier instance spoils this one and the adapter prints no scripts, the text is empty."""
    result, item, after, text = example.result, _task(source(example.result.id)).expectations, None, ""
    if example.earlier:
        found = find_spoiler(bench, [_task(source(id_)).expectations for id_ in example.earlier], item)
        if found is None:
            return
        after, result = found[0].instance, found[1]
    with contextlib.suppress(LayerproofError):
        text = bench.script(item, result, after)
    yield Snippet(target=bench.target.name, id=result.id, text=text, after=after.id if after else None)
