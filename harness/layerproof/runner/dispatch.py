"""Handing the jobs of all targets to a site, so that it is never idle and seldom has to import a framework."""

import contextlib
from collections import deque
from collections.abc import Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from typing import NamedTuple

from layerproof.errors import LayerproofError
from layerproof.results.records import TargetInfo, Unavailable
from layerproof.runner.course import Course, Stages
from layerproof.runner.jobs import Done, Job
from layerproof.runner.sites import Site
from layerproof.targets.target import TargetUnavailable


def complete(courses: Sequence[Course], site: Site) -> None:
    lanes = [_Lane(course, site) for course in courses]
    running: dict[Future[Done], tuple[_Lane, _Order]] = {}
    while True:
        while len(running) < site.capacity and (waiting := [lane for lane in lanes if lane.waiting]):
            lane = min(waiting, key=_Lane.priority)
            order = lane.waiting.popleft()
            lane.running += 1
            running[site.submit(lane.course.target, order.job)] = lane, order
        if not running:
            return
        for future in wait(running, return_when=FIRST_COMPLETED).done:
            lane, order = running.pop(future)
            lane.receive(order, future)


class _Strand:
    """Stages that follow each other."""

    def __init__(self, stages: Stages) -> None:
        self._stages = stages
        self._begun = False
        self.answers: list[Done | None] = []

    def advance(self) -> list["_Order"]:
        """The jobs of the next stage that has any, once the present one has all its answers."""
        with contextlib.suppress(StopIteration):
            jobs = self._stages.send([done for done in self.answers if done]) if self._begun else next(self._stages)
            self._begun, self.answers = True, [None] * len(jobs)
            return [_Order(self, position, job) for position, job in enumerate(jobs)] or self.advance()
        return []


class _Order(NamedTuple):
    strand: _Strand
    position: int
    job: Job


class _Lane:
    """One target's course, and the second looks that run beside its batches."""

    def __init__(self, course: Course, site: Site) -> None:
        self.course = course
        self.site = site
        self.main = _Strand(course.stages())
        self.waiting = deque(self.main.advance())
        self.running = 0
        self.seconds = 0.0
        self.versions: set[str] = set()
        self.unavailable: Unavailable | None = None

    def priority(self) -> tuple[bool, int, int]:
        """A worker stays with its target, then takes one that has none, and at last helps where most is left."""
        return not self.site.is_ready_for(self.course.target), self.running, -len(self.waiting) * bool(self.running)

    def receive(self, order: _Order, future: Future[Done]) -> None:
        self.running -= 1
        try:
            done = order.strand.answers[order.position] = self.course.received(future.result())
        except TargetUnavailable as error:
            self.unavailable = Unavailable(reason=error.problem, remedy=error.remedy or "")
        else:
            self.seconds += done.seconds
            self._require_one_release(done.info)
            if order.job.counted:
                self.waiting.extendleft(_Strand(self.course.hurry(done)).advance())
            elif order.strand is not self.main and all(order.strand.answers):
                self.waiting.extendleft(order.strand.advance())
        if self.unavailable:
            self.waiting.clear()
        elif not (self.running or self.waiting):
            self.waiting.extend(self.main.advance())
        if not (self.running or self.waiting):
            self._finish()

    def _require_one_release(self, info: TargetInfo) -> None:
        self.versions.add(info.version)
        if len(self.versions) > 1:
            raise LayerproofError(
                f"the workers of {info.name} run different releases: {' and '.join(sorted(self.versions))}",
                remedy="Name the release in full, as in `-t FAMILY@1.2.3`, or install the same on every machine.",
            )

    def _finish(self) -> None:
        course, target = self.course, self.course.target
        self.site.release(target)
        if self.unavailable:
            course.info = TargetInfo(name=target.name, framework=target.family.title, unavailable=self.unavailable)
            course.results, course.spellings = {}, {}
            self.site.progress.finish(target.name, "unavailable")
        else:
            course.info = course.info.model_copy(update={"seconds": round(self.seconds, 1)})
            self.site.progress.finish(target.name, f"{len(course.results)} instances in {course.info.seconds:g} s")
