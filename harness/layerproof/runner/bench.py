"""One target, ready to run and judge instances."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, Self

from layerproof.catalogue.instance import Instance
from layerproof.judge.reference import Reference
from layerproof.judge.tolerance import Expectation
from layerproof.judge.verdict import judge, unjudged
from layerproof.reference.layer import comparison_of
from layerproof.repro.script import Program, write_script
from layerproof.results.records import Result, Stop, TargetInfo
from layerproof.results.reply import Reply
from layerproof.results.verdicts import GREEN, RED
from layerproof.runner.progress import Progress
from layerproof.runner.separate import RUNS, judge_separately, may_hide_parts
from layerproof.runner.tasks import Task
from layerproof.targets.environments import prepare
from layerproof.targets.processes import Supervisor
from layerproof.targets.replies import decode_reply, seconds_in
from layerproof.targets.requests import Request
from layerproof.targets.target import Target
from layerproof.targets.worker import Worker


@dataclass(frozen=True)
class Trial:
    result: Result
    reply: Reply
    alone: bool  # nothing had run before it in that process


@dataclass(frozen=True)
class Answer:
    """A trial that is still to be judged."""

    reply: Reply
    alone: bool
    seconds: float
    cleared: Result | None = None  # if it met its task's clearance. The reply then has no observations


def as_judged(expectations: Reference, result: Result) -> Reference:
    """Those of the separate run, if the result's verdict comes from one."""
    instance = RUNS[result.separate].instance(expectations.instance) if result.separate else None
    return expectations if instance is None else Reference(instance)


class Bench:
    """Making one builds the environment and starts the worker, or raises `TargetUnavailable`."""

    def __init__(self, target: Target, supervisor: Supervisor, progress: Progress, timeout: float | None) -> None:
        launch = prepare(target, supervisor, partial(progress.status, target.name), progress.announce)
        progress.status(target.name, "starting")
        self.target = target
        self.supervisor = supervisor
        self.worker = Worker(target, launch, supervisor, timeout)
        self.version = self.worker.greeting.version or target.version
        self.rules = target.rules(self.version)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.worker.stop()

    @cached_property
    def info(self) -> TargetInfo:
        return TargetInfo(
            name=self.target.name,
            framework=self.target.family.title,
            version=self.version,
            versions=self.worker.greeting.versions,
            platform=self.worker.greeting.platform,
            conventions=self.target.conventions(self.version),
            processors=(self.target.processor,),
        )

    def attempt(self, expectations: Reference) -> Trial:
        return self.judged(expectations, self.ask(expectations.instance))

    def ask(self, instance: Instance) -> Answer:
        alone, start = self.worker.untouched, time.perf_counter()
        reply = self.worker.run(instance)
        return Answer(reply, alone, round(time.perf_counter() - start, 4))

    def ask_first(self, task: Task, upcoming: Sequence[Request]) -> Answer:
        """`upcoming` holds the task's request, and then those of the tasks that will be asked next."""
        alone, start = self.worker.untouched, time.perf_counter()
        seconds, cleared = None, None

        def decode(header: dict[str, Any], payload: bytes) -> Reply:
            nonlocal seconds, cleared
            seconds, cleared = seconds_in(header), task.cleared(header, payload)
            if cleared is not None:
                return Reply(spelling=header.get("spelling", ""))
            return decode_reply(header, payload, task.expectations.instance)

        reply = self.worker.answer(upcoming, decode)
        return Answer(reply, alone, round(time.perf_counter() - start if seconds is None else seconds, 4), cleared)

    def concluded(self, task: Task, answer: Answer) -> Trial:
        """As `judged`, but the instance is built only if the verdict needs it."""
        own = {"id": task.entry.id, "target": self.target.name, "seconds": answer.seconds}
        if answer.cleared is not None:
            return Trial(answer.cleared.model_copy(update=own), answer.reply, answer.alone)
        if (problem := answer.reply.problem) and problem.kind in ("unsupported", "not_implemented"):
            result = unjudged(task.entry.id, task.entry.layers, self.target.name, answer.reply)
            return Trial(result.model_copy(update=own), answer.reply, answer.alone)
        trial = self.judged(task.expectations, answer)
        if trial.result.verdict in GREEN:
            task.keep(self.rules)
        return trial

    def judged(self, expectations: Reference, answer: Answer) -> Trial:
        reply, alone = answer.reply, answer.alone
        extra: dict[str, object] = {"seconds": answer.seconds}
        result = judge(expectations, self.target.name, self.rules, reply)
        if result.verdict == "error" and self.target.lacks(result.message, self.version):
            extra |= {"verdict": "unsupported"}
        elif result.verdict in RED and (known := self.target.known_fault(result, self.version)):
            extra |= {"upstream": known.upstream, "workaround": known.workaround or result.workaround}
        return Trial(result.model_copy(update={**extra, "stops": self._stops(result, reply)}), reply, alone)

    def _stops(self, result: Result, reply: Reply) -> tuple[Stop, ...]:
        problem = reply.problem
        if problem is None or problem.kind not in ("error", "crash", "timeout"):
            return ()
        refused = result.verdict == "differs" or self.target.lacks(problem.message, self.version)
        kind = "unsupported" if problem.kind == "error" and refused else problem.kind
        return (Stop(kind=kind, message=problem.message, step=None if problem.step is None else problem.step + 1),)

    def completed(self, instance: Instance, trial: Trial) -> Trial:
        """Return the trial with a verdict on each part that its first failure hid, from further runs."""
        if not may_hide_parts(trial.result):
            return trial
        replies = {}

        def attempt(name: str, steps: Instance) -> Result:
            found = self.attempt(Reference(steps))
            replies[name] = found.reply
            return found.result

        result = judge_separately(instance, trial.result, attempt)
        return Trial(result, replies.get(result.separate, trial.reply), trial.alone)

    def attempt_alone(self, expectations: Reference) -> Trial:
        self.worker.refresh()
        return self.attempt(expectations)

    def expected(self, expectations: Reference, result: Result) -> Expectation:
        """What the target should give. Where it refused by convention, that ends at the refusal."""
        if result.measured is not None:
            return expectations.candidates[result.measured].under(self.rules)
        if comparison_of(expectations.instance).is_random:  # the generator is seeded, so this is the same output again
            expectations = expectations.given(self.worker.run(expectations.instance))
        declared = expectations.under(self.rules)
        if result.verdict == "pass" and declared.applied:
            return expectations.under(())
        if declared.refusal is not None and result.verdict != "differs":
            return expectations.under(tuple(rule for rule in self.rules if rule != declared.refusal[1]))
        return declared

    def script(self, expectations: Reference, result: Result, after: Instance | None = None) -> str:
        expectations = as_judged(expectations, result)
        program = Program(expectations.instance, self.worker.listing(expectations.instance))
        earlier = Program(after, self.worker.listing(after)) if after else None
        return write_script(
            program, result, self.expected(expectations, result), self.worker.greeting.versions, earlier
        )
