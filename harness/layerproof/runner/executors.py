"""Where jobs run: on hosts of this machine, or on a Dask cluster."""

import contextlib
import importlib
import logging
import os
import threading
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from typing import Any, TypeVar

import layerproof
from layerproof.errors import LayerproofError
from layerproof.runner.cache import Cache, code_digest
from layerproof.runner.hosts import Helper, Host, Job, JobSummary
from layerproof.runner.progress import Progress
from layerproof.targets import environments
from layerproof.targets.configuration import Configuration
from layerproof.targets.processes import Cancelled, Supervisor
from layerproof.targets.target import Target, TargetUnavailable, resolve_target

T = TypeVar("T")

_MAX_TASKS = 1000  # that a cluster is handed at once, unless `jobs` says otherwise
_ASSUMED_SECONDS = 60.0  # that a target's jobs take, until one has ended


def _release() -> str:
    return f"{layerproof.__version__} ({code_digest()[:8]})"


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class LocalPool:
    """At most `jobs` sessions, for all targets together. With `spread`, all but one are in helper processes.

    Importing a framework is slow, so a target keeps a session from its start to its end. Targets start in order, and
    one gets further sessions only when all have started.
    """

    def __init__(
        self,
        names: Sequence[str],
        configuration: Configuration,
        jobs: int | None,
        progress: Progress,
        timeout: float | None,
        spread: bool,
    ) -> None:
        self.limit = jobs or usable_cores()
        self._configuration = configuration
        self._progress = progress
        self._timeout = timeout
        self._spread = spread
        self._supervisor = Supervisor()
        self._changed = threading.Condition()  # guards all that follows
        self._unstarted = list(names)
        self._open: Counter[str] = Counter()  # sessions, by target
        self._waiting: Counter[str] = Counter()  # jobs without a session
        self._longest: dict[str, float] = {}  # the seconds of each target's longest job
        self._idle: dict[str, list[Host | Helper]] = {name: [] for name in names}
        self._vacant: list[Host | Helper] = [Host(self._supervisor, timeout)]  # without a session
        self._released: dict[str, Exception] = {}  # why a target runs no more jobs

    def run(self, target: Target, job: Job[T], receive: Callable[[T], object]) -> JobSummary:
        """Wait for a session of the target, and run a job in it. If that fails, so do the target's other jobs."""
        name = target.name
        host = self._acquire(name)
        try:
            host = host or self._host_for(target)
            summary = host.run(target, job, receive)
            with self._changed:
                self._longest[name] = max(self._longest.get(name, 0.0), summary.seconds)
            return summary
        except Exception as error:
            self.release(name, error)
            raise
        finally:
            with self._changed:
                if host is None or name in self._released:
                    self._close(name, host)
                else:
                    self._idle[name].append(host)
                self._changed.notify_all()

    def release(self, name: str, reason: Exception | None = None) -> None:
        """Refuse a target's jobs that have not begun, and give its sessions' places to others."""
        with self._changed:
            self._released.setdefault(name, reason or Cancelled())
            while self._idle[name]:
                self._close(name, self._idle[name].pop())
            self._changed.notify_all()

    def close(self) -> None:
        """End all workers, and give up the jobs that still run."""
        with self._changed:
            self._supervisor.close()  # ending the children wakes any thread that waits for one
            for name in self._idle:
                self.release(name)

    def _acquire(self, name: str) -> Host | Helper | None:
        """Wait for an idle session of the target, or for room to open one, in which case return None."""
        with self._changed:
            self._waiting[name] += 1
            try:
                while name not in self._released:
                    if self._idle[name]:
                        return self._idle[name].pop(0)
                    if name == self._next_to_open() and self._make_room():
                        del self._unstarted[:1]
                        self._open[name] += 1
                        return None
                    self._changed.wait()
                raise self._released[name]
            finally:
                self._waiting[name] -= 1
                self._changed.notify_all()

    def _next_to_open(self) -> str:
        """Return the next target to start, or else the one with the slowest jobs for each session that it has.

        That leaves the short jobs for the end, where a long one would keep the other cores waiting.
        """
        if self._unstarted:
            return self._unstarted[0]
        return min(+self._waiting, key=lambda name: self._open[name] / self._longest.get(name, _ASSUMED_SECONDS))

    def _make_room(self) -> bool:
        """Return whether another session may open, if need be by closing one that its target can spare."""
        for name, idle in self._idle.items():
            if self._open.total() == self.limit and idle and self._open[name] > 1 and not self._waiting[name]:
                self._close(name, idle.pop())
        return self._open.total() < self.limit

    def _host_for(self, target: Target) -> Host | Helper:
        """Build the target's environment if it has none, and return a host without a session."""
        progress = self._progress
        environments.prepare(target, self._supervisor, partial(progress.install, target.name), progress.announce)
        with self._changed:
            if target.name not in self._longest:
                progress.status(target.name, "running")
            if self._vacant:
                return self._vacant.pop()
        if self._spread and (helper := Helper(self._supervisor, self._timeout, self._configuration)).judges_alike():
            return helper
        return Host(self._supervisor, self._timeout)

    def _close(self, name: str, host: Host | Helper | None) -> None:
        self._open[name] -= 1
        if host is not None:
            host.close_session()
            self._vacant.append(host)


class DaskPool:
    """A Dask cluster. A job keeps nothing on its machine, so Dask can repeat one whose worker died."""

    def __init__(
        self, address: str, configuration: Configuration, jobs: int | None, progress: Progress, timeout: float | None
    ) -> None:
        settings = configuration.settings.model_copy(update={"kernels": configuration.kernels})
        self.limit = jobs or _MAX_TASKS
        self._remote = partial(_run_remotely, _release(), Configuration(configuration.folder, settings), timeout)
        self._address = address
        self._progress = progress
        self._client = _connect(address)
        self._executor = self._client.get_executor(pure=False)
        self._room = threading.Semaphore(self.limit)
        self._lock = threading.Lock()  # guards the next three
        self._tasks: dict[str, list[Future[Any]]] = {}  # by target
        self._released: set[str] = set()
        self._closed = False
        self._cleanup = contextlib.ExitStack()
        self._silence("distributed.batched")  # for a scheduler that is lost
        if not self._client.nthreads():
            progress.announce(f"The cluster at {address} has no workers yet. Waiting for one.")

    def run(self, target: Target, job: Job[T], receive: Callable[[T], object]) -> JobSummary:
        """Run a job on the cluster, once that holds fewer than `jobs` allows. Its items come when it has ended."""
        try:
            with self._room:
                output: tuple[list[T], JobSummary] | LayerproofError = self._submit(target.name, job).result()
        except Exception as error:
            raise LayerproofError(
                f"the cluster at {self._address} did not finish a batch: {type(error).__name__}: {error}",
                remedy="See the logs of its scheduler and workers. Each needs this layerproof, with the `dask` extra.",
            ) from None
        if isinstance(output, LayerproofError):
            raise output
        items, summary = output
        for item in items:
            receive(item)
        return summary

    def release(self, name: str) -> None:
        """Cancel a target's unfinished jobs, and refuse any more."""
        with self._lock:
            self._released.add(name)
            for task in self._tasks.pop(name, ()):
                task.cancel()

    def close(self) -> None:
        with self._lock:
            self._closed = True
        for name in list(self._tasks):
            self.release(name)
        self._silence("distributed.client")  # for a client that was trying to reconnect
        with self._cleanup:
            self._client.close()

    def _submit(self, name: str, job: Job[T]) -> Future[Any]:
        with self._lock:
            if self._closed or name in self._released:
                raise Cancelled
            if name not in self._tasks:
                self._progress.status(name, "running on the cluster")
            task: Future[Any] = self._executor.submit(partial(self._remote, name, job))
            self._tasks.setdefault(name, []).append(task)
            return task

    def _silence(self, name: str) -> None:
        """Disable a logger of Dask's, which prints a traceback for what the run's own error says in a sentence."""
        log = logging.getLogger(name)
        self._cleanup.callback(setattr, log, "disabled", log.disabled)
        log.disabled = True


def _run_remotely(
    release: str, configuration: Configuration, timeout: float | None, name: str, job: Job[T]
) -> tuple[list[T], JobSummary] | LayerproofError:
    """Run a job on a machine of the cluster, which builds the target's environment if it has none."""
    try:
        configuration.load_layers()
        if release != _release():
            raise LayerproofError(
                f"it has layerproof {_release()}, and the run was started with {release}",
                remedy="Install the same layerproof on every machine, with the same layers, and restart the workers.",
            )
        items: list[T] = []
        with Cache.of_user(), Supervisor() as supervisor:
            host = Host(supervisor, timeout)
            supervisor.resources.callback(host.close_session)
            return items, host.run(resolve_target(name, configuration), job, items.append)
    except LayerproofError as error:
        kind = TargetUnavailable if isinstance(error, TargetUnavailable) else LayerproofError
        problem = f"{error.place}: {error.problem}" if error.place else error.problem
        return kind(f"on a machine of the cluster: {problem}", remedy=error.remedy)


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
