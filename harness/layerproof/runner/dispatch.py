"""Handing the jobs of all targets to a site, so that it is never idle and seldom has to import a framework."""

from collections import deque
from collections.abc import Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait

from layerproof.errors import LayerproofError
from layerproof.results.records import TargetInfo, Unavailable
from layerproof.runner.course import Course
from layerproof.runner.jobs import Done
from layerproof.runner.sites import Site
from layerproof.targets.target import TargetUnavailable


def complete(courses: Sequence[Course], site: Site) -> None:
    lanes = [_Lane(course, site) for course in courses]
    running: dict[Future[Done], tuple[_Lane, int]] = {}
    while True:
        while len(running) < site.capacity and (waiting := [lane for lane in lanes if lane.waiting]):
            lane = min(waiting, key=_Lane.priority)
            position, job = lane.waiting.popleft()
            lane.running += 1
            running[site.submit(lane.course.target, job)] = lane, position
        if not running:
            return
        for future in wait(running, return_when=FIRST_COMPLETED).done:
            lane, position = running.pop(future)
            lane.receive(position, future)


class _Lane:
    """One target's current stage."""

    def __init__(self, course: Course, site: Site) -> None:
        self.course = course
        self.site = site
        self.stages = course.stages()
        self.waiting = deque(enumerate(next(self.stages)))
        self.running = 0
        self.answers: dict[int, Done] = {}
        self.seconds = 0.0
        self.versions: set[str] = set()
        self.unavailable: Unavailable | None = None

    def priority(self) -> tuple[bool, int, int]:
        """A worker stays with its target, then takes one that has none, and at last helps where most is left."""
        return not self.site.is_ready_for(self.course.target), self.running, -len(self.waiting) * bool(self.running)

    def receive(self, position: int, future: Future[Done]) -> None:
        self.running -= 1
        try:
            done = self.answers[position] = future.result()
        except TargetUnavailable as error:
            self.unavailable = Unavailable(reason=error.problem, remedy=error.remedy or "")
            self.waiting.clear()
        else:
            self.seconds += done.seconds
            self._require_one_release(done.info)
        while not (self.running or self.waiting):
            if not self._advance():
                self._finish()
                return

    def _require_one_release(self, info: TargetInfo) -> None:
        self.versions.add(info.version)
        if len(self.versions) > 1:
            raise LayerproofError(
                f"the workers of {info.name} run different releases: {' and '.join(sorted(self.versions))}",
                remedy="Name the release in full, as in `-t FAMILY@1.2.3`, or install the same on every machine.",
            )

    def _advance(self) -> bool:
        if self.unavailable:
            return False
        answers, self.answers = [done for _, done in sorted(self.answers.items())], {}
        try:
            self.waiting.extend(enumerate(self.stages.send(answers)))
        except StopIteration:
            return False
        return True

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
