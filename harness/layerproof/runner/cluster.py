"""Running jobs on a Dask cluster. A job keeps nothing on its machine, so Dask can repeat one whose worker has died."""

import asyncio
import contextlib
import importlib
import logging
import math
import uuid
from collections.abc import Iterator, Mapping
from concurrent.futures import Future
from functools import partial
from typing import Any

from layerproof.errors import LayerproofError
from layerproof.runner.jobs import Done, Job
from layerproof.runner.parcels import Packer, perform_parcel, unpack_answer
from layerproof.runner.progress import Progress
from layerproof.runner.sites import Site
from layerproof.targets.target import Target


class Cluster(Site):
    def __init__(
        self, progress: Progress, totals: Mapping[str, int], address: str, packer: Packer, jobs: int | None
    ) -> None:
        super().__init__(progress, totals)
        self.capacity = jobs or math.inf
        self._address = address
        self._packer = packer
        self._client = _connect(address)
        self._restored = contextlib.ExitStack()
        self._restored.enter_context(_silenced("distributed.batched"))  # for a scheduler that is lost
        self._tasks: set[Any] = set()  # Dask gives up a task to which no one refers
        if not self._client.nthreads():
            progress.announce(f"The cluster at {address} has no workers yet. Waiting for one.")

    def submit(self, target: Target, job: Job) -> Future[Done]:
        future: Future[Done] = Future()
        if job.counted:
            self.progress.status(target.name, "running on the cluster")
        key = f"layerproof-{uuid.uuid4()}"
        parcel = self._packer.pack(target, job)
        with self._explained():
            task = self._client.submit(perform_parcel, parcel, key=key)
        self._tasks.add(task)
        task.add_done_callback(partial(self._collect, job, future))
        return future

    def _collect(self, job: Job, future: Future[Done], task: Any) -> None:
        try:
            with self._explained():
                answer = task.result()
            done = unpack_answer(answer)
            if job.counted:
                self._count(done.info, done.results)
        except BaseException as error:
            future.set_exception(error)
        else:
            future.set_result(done)
        self._tasks.discard(task)

    @contextlib.contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (Exception, asyncio.CancelledError) as error:
            raise LayerproofError(
                f"the cluster at {self._address} did not finish a batch: {type(error).__name__}: {error}",
                remedy="See the logs of its scheduler and workers. Each needs this layerproof, with the `dask` extra.",
            ) from None

    def close(self) -> None:
        with self._restored, _silenced("distributed.client"):  # for a client that was trying to reconnect
            self._client.close()


@contextlib.contextmanager
def _silenced(name: str) -> Iterator[None]:
    """Dask logs a traceback for what the run's own error says in a sentence."""
    log = logging.getLogger(name)
    was_disabled, log.disabled = log.disabled, True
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
