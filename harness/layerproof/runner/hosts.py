"""Hosts: each holds one session at a time, and runs jobs in it. A helper is a host in a process of its own.

Python runs one thread at a time, so only helpers let the reference and the judge use several cores.
"""

import contextlib
import gc
import os
import pickle
import sys
import time
import traceback
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from subprocess import PIPE
from typing import IO, Any, Literal, TypeVar

from layerproof.errors import LayerproofError
from layerproof.reference.registry import all_faults
from layerproof.results.records import TargetInfo
from layerproof.runner.cache import code_digest
from layerproof.runner.progress import Progress
from layerproof.runner.session import Session
from layerproof.targets.configuration import Configuration
from layerproof.targets.processes import Cancelled, Supervisor
from layerproof.targets.target import Target

T = TypeVar("T")
# It begins in a fresh process, so it gives the same wherever it runs. It may be pickled.
Job = Callable[[Session], Iterable[T]]
_Kind = Literal["item", "return", "raise"]  # of a helper's message

# Unlike `multiprocessing`, this neither forks the user's program nor runs its main module again.
_HELPER = "import sys; sys.path[:] = sys.argv[1:]; from layerproof.runner.hosts import serve; serve()"


@dataclass(frozen=True)
class JobSummary:
    """Which worker ran a job, and for how long."""

    info: TargetInfo
    can_restart: bool
    seconds: float


class Host:
    """A host in this process."""

    def __init__(self, supervisor: Supervisor, timeout: float | None) -> None:
        self._supervisor = supervisor
        self._timeout = timeout
        self._session: Session | None = None

    def run(self, target: Target, job: Job[T], receive: Callable[[T], object]) -> JobSummary:
        """Run a job, and pass on each item that it yields. The first job opens the session, and so sets the target."""
        start = time.perf_counter()
        if self._session is None:
            self._session = Session(target, self._supervisor, Progress(), self._timeout)
        for item in job(self._session):
            receive(item)
        return JobSummary(self._session.info, self._session.can_restart, time.perf_counter() - start)

    def close_session(self) -> None:
        if self._session is not None:
            self._session.close()
            self._session = None


class Helper:
    """A host in a child process, which ends with the supervisor's other children."""

    def __init__(self, supervisor: Supervisor, timeout: float | None, configuration: Configuration) -> None:
        self._supervisor = supervisor
        self._settings = timeout, Configuration(configuration.folder, configuration.settings), dict(os.environ)
        env = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}  # its threads would spin on the cores of the others
        self._child = supervisor.start([sys.executable, "-c", _HELPER, *sys.path], stdin=PIPE, stdout=PIPE, env=env)
        assert self._child.stdin and self._child.stdout
        self._requests = self._child.stdin
        self._answers = supervisor.resources.enter_context(self._child.stdout)
        supervisor.resources.callback(self._close_pipe)

    def judges_alike(self) -> bool:
        """Set the helper up. Return False if it lacks some code of this process, such as a fault that a script adds."""
        return bool(self._call(("start", *self._settings)) == _judging_code())

    def run(self, target: Target, job: Job[T], receive: Callable[[T], object]) -> JobSummary:
        """Do as `Host.run`, in the environment that this process has built for the target."""
        summary: JobSummary = self._call(("run", self._supervisor.revisions.copy(), target, job), receive)
        return summary

    def close_session(self) -> None:
        with contextlib.suppress(LayerproofError, Cancelled):  # it has ended, and its worker with it
            self._call(("close",))

    def _call(self, request: tuple[Any, ...], receive: Callable[[Any], object] = lambda _: None) -> Any:
        messages = self._exchange(request)
        while (message := next(messages))[0] == "item":
            receive(message[1])
        if message[0] == "raise":
            raise message[1]
        return message[1]

    def _exchange(self, request: tuple[Any, ...]) -> Iterator[tuple[_Kind, Any]]:
        """Send a request, and yield the messages that follow."""
        data = pickle.dumps(request)
        try:
            self._requests.write(data)
            self._requests.flush()
            answers = pickle.Unpickler(self._answers)
            while True:
                yield answers.load()
        except (BrokenPipeError, EOFError, pickle.UnpicklingError, ValueError):  # the last if the pipes are closed
            self._supervisor.require_open()
            self._supervisor.end(self._child)
            raise LayerproofError(
                f"a helper process of layerproof ended with status {self._child.returncode}",
                remedy="If the machine ran out of memory, lower `-j`.",
            ) from None

    def _close_pipe(self) -> None:
        with contextlib.suppress(BrokenPipeError):
            self._requests.close()


def serve() -> None:
    """Be a helper: answer the requests on standard input, until that ends."""
    gc.set_threshold(100_000)  # a run makes many objects that last
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # a user's layer may print
    with Supervisor() as supervisor, contextlib.suppress(EOFError, BrokenPipeError):
        while True:
            request, send = pickle.load(requests), _sender(answers)
            try:
                value: object = None
                match request:
                    case "start", timeout, configuration, environment:
                        os.environ.clear()
                        os.environ.update(environment)  # for the workers
                        configuration.load_layers()
                        host, value = Host(supervisor, timeout), _judging_code()
                    case "run", revisions, target, job:
                        supervisor.revisions.update(revisions)
                        value = host.run(target, job, partial(send, "item"))
                    case _:
                        host.close_session()
                send("return", value)
            except (LayerproofError, MemoryError, OSError) as error:
                send("raise", error)
            except Exception:
                send("raise", RuntimeError(f"in a helper process:\n{traceback.format_exc()}"))


def _sender(stream: IO[bytes]) -> Callable[[_Kind, object], None]:
    """Return a function that sends messages. They have one pickler, so that what they share stays shared."""
    pickler = pickle.Pickler(stream)

    def send(kind: _Kind, value: object) -> None:
        pickler.dump((kind, value))
        stream.flush()

    return send


def _judging_code() -> tuple[str, list[str]]:
    return code_digest(), [fault.name for fault in all_faults()]
