"""Where jobs run. This machine is one such site; `cluster` has the other."""

import os
import threading
import time
from collections.abc import Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor

from layerproof.results.records import Result, TargetInfo
from layerproof.runner.bench import Bench
from layerproof.runner.jobs import Done, Job, Source, perform
from layerproof.runner.progress import Progress
from layerproof.targets.processes import Supervisor
from layerproof.targets.target import Target


class Site:
    capacity: float  # jobs at once

    def __init__(self, progress: Progress, totals: Mapping[str, int]) -> None:
        self.progress = progress
        self._totals = totals
        self.judged: dict[str, tuple[TargetInfo, list[Result]]] = {}  # so far, for a run that is interrupted
        self._lock = threading.Lock()

    def submit(self, target: Target, job: Job) -> Future[Done]:
        raise NotImplementedError

    def is_ready_for(self, target: Target) -> bool:
        """True if a worker of this target is idle, so that a job would not wait for an import."""
        return False

    def release(self, target: Target) -> None:
        """The target has no more jobs."""

    def close(self) -> None:
        """Also gives up the jobs that still run."""

    def _count(self, info: TargetInfo, results: Sequence[Result]) -> None:
        with self._lock:
            _, so_far = self.judged.setdefault(info.name, (info, []))
            so_far += results
            self.progress.advance(info.name, len(so_far), self._totals[info.name])


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Local(Site):
    """A thread for each running job. Workers are kept between jobs, but never more than `capacity` of them."""

    def __init__(
        self, progress: Progress, totals: Mapping[str, int], source: Source, jobs: int | None, timeout: float | None
    ) -> None:
        super().__init__(progress, totals)
        self.capacity = threads = jobs or usable_cores()
        self._source = source
        self._timeout = timeout
        self._pool = ThreadPoolExecutor(threads)
        self._supervisor = Supervisor()
        self._idle: list[Bench] = []
        self._busy = 0

    def submit(self, target: Target, job: Job) -> Future[Done]:
        with self._lock:
            self._busy += 1
            bench = next((bench for bench in self._idle if bench.target is target), None)
            if bench is not None:
                self._idle.remove(bench)
            elif self._idle and self._busy + len(self._idle) > self.capacity:
                self._idle.pop(0).worker.stop()
        return self._pool.submit(self._perform, target, job, bench)

    def _perform(self, target: Target, job: Job, bench: Bench | None) -> Done:
        start = time.perf_counter()
        try:
            if bench is None:
                bench = Bench(target, self._supervisor, self.progress, self._timeout)
                self.progress.status(target.name, "running")
            info = bench.info

            def judged(result: Result) -> None:
                if job.counted:
                    self._count(info, [result])

            done = perform(job, bench, self._source, judged)
            return done.model_copy(update={"seconds": time.perf_counter() - start})
        finally:
            with self._lock:
                self._busy -= 1
                self._idle += [bench] if bench else []

    def is_ready_for(self, target: Target) -> bool:
        with self._lock:
            return any(bench.target is target for bench in self._idle)

    def release(self, target: Target) -> None:
        with self._lock:
            for bench in [bench for bench in self._idle if bench.target is target]:
                self._idle.remove(bench)
                bench.worker.stop()

    def close(self) -> None:
        self._supervisor.close()  # first, since ending the children wakes any thread that waits for one
        self._pool.shutdown(cancel_futures=True)
        while self._idle:
            self._idle.pop().worker.stop()
