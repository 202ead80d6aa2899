"""The units of work. A job needs one worker and begins in a fresh process, so it gives the same wherever it runs."""

import contextlib
import itertools
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor

from layerproof.errors import LayerproofError
from layerproof.judge.tolerance import Expectations
from layerproof.results.records import Result, Snippet, Stored, TargetInfo
from layerproof.runner.bench import Answer, Bench, Trial
from layerproof.runner.history import find_spoiler

Source = Callable[[str], Expectations]  # by instance id

_MOST_WAITING = 64
_QUICK = 0.02  # seconds. What takes longer may be large, and should not hold up the progress that is shown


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


def perform(job: Job, bench: Bench, source: Source, judged: Callable[[], object] = lambda: None) -> Done:
    start = time.perf_counter()
    results, alone, spellings = [], set(), {}
    for trial in _trials(job, bench, source):
        results.append(trial.result)
        spellings[trial.result.id] = sys.intern(trial.reply.spelling)
        if trial.alone:
            alone.add(trial.result.id)
        judged()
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
            judging.append(judge.submit(list, itertools.starmap(bench.judged, answers)))
            if len(judging) > 1:
                yield from judging.pop(0).result()
        for last in judging:
            yield from last.result()


def _answers(job: Job, bench: Bench, source: Source) -> Iterator[list[tuple[Expectations, Answer]]]:
    """Quick ones come many at a time: taking turns, worker and judge would drive each other from the CPU's caches."""
    answers = []
    for position, id_ in enumerate(job.ids):
        if job.alone or not position:
            bench.worker.refresh()
        item = source(id_)
        answer = bench.ask(item.instance)
        if id_ not in job.unjudged:
            answers.append((item, answer))
        if len(answers) == _MOST_WAITING or answer.seconds > _QUICK:
            yield answers
            answers = []
    yield answers


def _script(example: Example, bench: Bench, source: Source) -> Iterator[Snippet]:
    """Where an earlier instance spoils this one and the adapter prints no scripts, the text is empty."""
    result, item, after, text = example.result, source(example.result.id), None, ""
    if example.earlier:
        found = find_spoiler(bench, [source(id_) for id_ in example.earlier], item)
        if found is None:
            return
        after, result = found[0].instance, found[1]
    with contextlib.suppress(LayerproofError):
        text = bench.script(item, result, after)
    yield Snippet(target=bench.target.name, id=result.id, text=text, after=after.id if after else None)
