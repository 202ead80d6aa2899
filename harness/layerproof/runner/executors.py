"""Where jobs run: on threads of this process, each with a worker, or on a Dask cluster.

A job is a function of a session. It begins in a fresh process, so it gives the same wherever it runs.
"""

import contextlib
import importlib
import logging
import os
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

import layerproof
from layerproof.errors import LayerproofError
from layerproof.results.records import TargetInfo
from layerproof.runner.cache import code_digest
from layerproof.runner.progress import Progress
from layerproof.runner.session import Session, open_session
from layerproof.targets.configuration import Configuration
from layerproof.targets.processes import Cancelled, Supervisor
from layerproof.targets.target import Target, TargetUnavailable, resolve_target

T = TypeVar("T")
Job = Callable[[Session], T]

_RELEASE = f"{layerproof.__version__} ({code_digest()[:8]})"


@dataclass(frozen=True)
class JobOutput(Generic[T]):
    value: T
    info: TargetInfo  # of the worker that ran it
    can_restart: bool
    seconds: float


def _run_job(job: Job[T], session: Session, start: float) -> JobOutput[T]:
    return JobOutput(job(session), session.info, session.can_restart, time.perf_counter() - start)


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class LocalPool:
    """A thread executor for each target, over at most `jobs` sessions in all.

    Importing a framework is slow, so a target keeps a session from its start to its end. Targets start in order, and
    one gets further sessions only when all have started.
    """

    def __init__(self, targets: Sequence[Target], jobs: int | None, progress: Progress, timeout: float | None) -> None:
        self._limit = jobs or usable_cores()
        self._progress = progress
        self._timeout = timeout
        self._supervisor = Supervisor()
        self._executors = {target.name: ThreadPoolExecutor(self._limit) for target in targets}
        self._changed = threading.Condition()  # guards all that follows
        self._unstarted = [target.name for target in targets]
        self._open: Counter[str] = Counter()  # sessions, by target
        self._waiting: Counter[str] = Counter()  # jobs that have a thread and no session
        self._idle: list[Session] = []
        self._stopped: dict[str, Exception] = {}  # why a target runs no more jobs

    def submit(self, target: Target, job: Job[T]) -> Future[JobOutput[T]]:
        return self._executors[target.name].submit(self._run, target, job)

    def release(self, target: Target) -> None:
        """Cancel a target's jobs that have not begun, and give its sessions' places to others."""
        self._stop(target.name, Cancelled())
        self._executors[target.name].shutdown(cancel_futures=True)
        with self._changed:
            for session in [session for session in self._idle if session.target is target]:
                self._close(session)
            self._changed.notify_all()

    def close(self) -> None:
        """End all workers, and give up the jobs that still run."""
        for name in self._executors:
            self._stop(name, Cancelled())
        self._supervisor.close()  # ending the children wakes any thread that waits for one
        for executor in self._executors.values():
            executor.shutdown(cancel_futures=True)
        with self._changed:
            while self._idle:
                self._close(self._idle[0])

    def _run(self, target: Target, job: Job[T]) -> JobOutput[T]:
        session = self._acquire(target.name)
        start = time.perf_counter()
        try:
            if session is None:
                session = Session(target, self._supervisor, self._progress, self._timeout)
                self._progress.status(target.name, "running")
            return _run_job(job, session, start)
        except Exception as error:
            self._stop(target.name, error)
            raise
        finally:
            with self._changed:
                if session is None:
                    self._open[target.name] -= 1
                else:
                    self._idle.append(session)
                self._changed.notify_all()

    def _acquire(self, name: str) -> Session | None:
        """Wait for an idle session of the target, or for room to open one, in which case return None."""
        with self._changed:
            self._waiting[name] += 1
            try:
                while name not in self._stopped:
                    if session := next((one for one in self._idle if one.target.name == name), None):
                        self._idle.remove(session)
                        return session
                    if self._unstarted[:1] in ([], [name]) and self._make_room():
                        del self._unstarted[:1]
                        self._open[name] += 1
                        return None
                    self._changed.wait()
                raise self._stopped[name]
            finally:
                self._waiting[name] -= 1
                self._changed.notify_all()

    def _make_room(self) -> bool:
        """Return whether another session may open, if need be by closing one that its target can spare."""
        if self._open.total() < self._limit:
            return True
        for session in self._idle:
            if self._open[session.target.name] > 1 and not self._waiting[session.target.name]:
                self._close(session)
                return True
        return False

    def _close(self, session: Session) -> None:
        self._idle.remove(session)
        self._open[session.target.name] -= 1
        session.close()

    def _stop(self, name: str, reason: Exception) -> None:
        with self._changed:
            self._stopped.setdefault(name, reason)
            self._changed.notify_all()


class DaskPool:
    """The executor of a Dask cluster. A job keeps nothing on its machine, so Dask can repeat one whose worker died."""

    def __init__(
        self, address: str, configuration: Configuration, jobs: int | None, progress: Progress, timeout: float | None
    ) -> None:
        settings = configuration.settings.model_copy(update={"kernels": configuration.kernels})
        self._configuration = Configuration(configuration.folder, settings)
        self._address = address
        self._progress = progress
        self._timeout = timeout
        self._client = _connect(address)
        self._executor = self._client.get_executor(pure=False)
        self._room = threading.Semaphore(jobs or 2**31)
        self._lock = threading.Lock()
        self._tasks: dict[str, list[Future[Any]]] = {}  # by target
        self._closed = False
        self._cleanup = contextlib.ExitStack()
        self._cleanup.enter_context(_silenced("distributed.batched"))  # for a scheduler that is lost
        if not self._client.nthreads():
            progress.announce(f"The cluster at {address} has no workers yet. Waiting for one.")

    def submit(self, target: Target, job: Job[T]) -> Future[JobOutput[T]]:
        """Hand a job to the cluster. This waits while the cluster holds as many as `jobs` allows."""
        self._room.acquire()
        with self._lock:
            if self._closed:
                self._room.release()
                raise Cancelled
            if target.name not in self._tasks:
                self._progress.status(target.name, "running on the cluster")
            with self._explained():
                payload = _Payload(_RELEASE, target.name, self._configuration, self._timeout, job)
                task = self._executor.submit(payload.run)
            self._tasks.setdefault(target.name, []).append(task)
        future: Future[JobOutput[T]] = Future()
        task.add_done_callback(partial(self._collect, future))
        return future

    def release(self, target: Target) -> None:
        """Cancel a target's unfinished jobs."""
        with self._lock:
            for task in self._tasks.pop(target.name, ()):
                task.cancel()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for tasks in self._tasks.values():
                for task in tasks:
                    task.cancel()
        self._room.release()
        with self._cleanup, _silenced("distributed.client"):  # for a client that was trying to reconnect
            self._client.close()

    def _collect(self, future: Future[JobOutput[T]], task: Future[JobOutput[T] | LayerproofError]) -> None:
        self._room.release()
        try:
            with self._explained():
                output = task.result()
        except LayerproofError as error:
            output = error
        if isinstance(output, LayerproofError):
            future.set_exception(output)
        else:
            future.set_result(output)

    @contextlib.contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            raise LayerproofError(
                f"the cluster at {self._address} did not finish a batch: {type(error).__name__}: {error}",
                remedy="See the logs of its scheduler and workers. Each needs this layerproof, with the `dask` extra.",
            ) from None


@dataclass(frozen=True)
class _Payload(Generic[T]):
    """A job, with all that another machine needs for it."""

    release: str
    target: str
    configuration: Configuration
    timeout: float | None
    job: Job[T]

    def run(self) -> JobOutput[T] | LayerproofError:
        """Run on the other machine, which builds the target's environment if it has none."""
        start = time.perf_counter()
        try:
            if self.release != _RELEASE:
                raise LayerproofError(
                    f"it has layerproof {_RELEASE}, and the run was started with {self.release}",
                    remedy="Install the same layerproof on every machine, and restart the Dask workers.",
                )
            with open_session(resolve_target(self.target, self.configuration), Progress(), self.timeout) as session:
                return _run_job(self.job, session, start)
        except LayerproofError as error:
            kind = TargetUnavailable if isinstance(error, TargetUnavailable) else LayerproofError
            problem = f"{error.place}: {error.problem}" if error.place else error.problem
            return kind(f"on a machine of the cluster: {problem}", remedy=error.remedy)


@contextlib.contextmanager
def _silenced(name: str) -> Iterator[None]:
    """Disable a logger of Dask's, which prints a traceback for what the run's own error says in a sentence."""
    log = logging.getLogger(name)
    was_disabled = log.disabled
    log.disabled = True
    try:
        yield
    finally:
        log.disabled = was_disabled


def _connect(address: str) -> Any:
    try:
        distributed = importlib.import_module("distributed")
    except ImportError:
        raise LayerproofError(
            "`--scheduler` needs Dask, which is not installed",
            remedy="Install layerproof with its `dask` extra, as in `pip install '.[dask]'` in its folder.",
        ) from None
    remedy = "Give the address that `dask scheduler` prints, as in tcp://HOST:8786."
    if not address.strip():  # Dask would start a cluster of its own
        raise LayerproofError("the scheduler's address is empty", remedy=remedy)
    try:
        return distributed.Client(address, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        raise LayerproofError(f"cannot reach a Dask scheduler at `{address}`: {error}", remedy=remedy) from None
