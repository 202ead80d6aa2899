"""A job with all that another machine needs for it. It travels as JSON, and so does the answer."""

import base64
import functools
import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np

import layerproof
from layerproof.catalogue.instance import Instance
from layerproof.catalogue.loading import load_case
from layerproof.errors import LayerproofError
from layerproof.files import read_text
from layerproof.reference.registry import vocabulary
from layerproof.results.records import Stored, Unavailable
from layerproof.runner import digests
from layerproof.runner.bench import Bench
from layerproof.runner.cache import Cache
from layerproof.runner.entries import Entry
from layerproof.runner.jobs import Done, Job, perform
from layerproof.runner.progress import Progress
from layerproof.runner.tasks import Task
from layerproof.targets.configuration import Configuration, Settings
from layerproof.targets.processes import Supervisor
from layerproof.targets.scratch import scratch_folder
from layerproof.targets.target import Target, TargetUnavailable, resolve_target

_RELEASE = f"{layerproof.__version__} ({digests.CODE[:8]})"


class _CaseFiles(Stored):
    id: str
    path: str
    text: str
    arrays: tuple[tuple[str, str], ...]  # each `.npy` file by the name that the case gives it, in Base64


class _Parcel(Stored):
    release: str
    target: str
    folder: str
    settings: Settings
    timeout: float | None
    job: Job
    cases: tuple[_CaseFiles, ...]


class _Answer(Stored):
    done: Done | None = None
    refusal: Unavailable | None = None
    of_target: bool = False  # the refusal concerns this target only


class Packer:
    def __init__(self, instances: Mapping[str, Entry], configuration: Configuration, timeout: float | None) -> None:
        self._instances = instances
        self._configuration = configuration
        self._timeout = timeout
        one_of_each = {instance.case.id: instance for instance in instances.values()}
        self._cases = {id_: _files_of(one.instance()) for id_, one in one_of_each.items()}

    def pack(self, target: Target, job: Job) -> str:
        return _Parcel(
            release=_RELEASE,
            target=target.name,
            folder=str(self._configuration.folder),
            settings=self._configuration.settings.model_copy(update={"kernels": self._configuration.kernels}),
            timeout=self._timeout,
            job=job,
            cases=tuple(self._cases[id_] for id_ in sorted({self._instances[id_].case.id for id_ in job.needs})),
        ).model_dump_json()


def _files_of(instance: Instance) -> _CaseFiles:
    path = instance.case.path.absolute()
    names = sorted({word for word in _words(instance.model.place.document.data) if _is_array(path.parent, word)})
    arrays = tuple((name, base64.b64encode((path.parent / name).read_bytes()).decode()) for name in names)
    return _CaseFiles(id=instance.case.id, path=str(path), text=read_text(path), arrays=arrays)


def _words(data: Any) -> Iterator[str]:
    """A file's name can reach `file` through the matrix, so every text is a candidate."""
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            yield from _words(item)


def _is_array(folder: Path, name: str) -> bool:
    """An absolute path means the same on the other machine, and is left to it."""
    try:
        if Path(name).is_absolute() or not (folder / name).is_file():
            return False
        with (folder / name).open("rb") as file:
            return file.read(len(np.lib.format.MAGIC_PREFIX)) == np.lib.format.MAGIC_PREFIX
    except (OSError, ValueError):
        return False


def perform_parcel(text: str) -> str:
    """Runs on the other machine, which builds the target's environment if it has none."""
    try:
        return _Answer(done=_perform(_Parcel.model_validate_json(text))).model_dump_json()
    except LayerproofError as error:
        reason = f"{error.place}: {error.problem}" if error.place else error.problem
        refusal = Unavailable(reason=reason, remedy=error.remedy or "")
        return _Answer(refusal=refusal, of_target=isinstance(error, TargetUnavailable)).model_dump_json()


def _perform(parcel: _Parcel) -> Done:
    if parcel.release != _RELEASE:
        raise LayerproofError(
            f"it has layerproof {_RELEASE}, and the run was started with {parcel.release}",
            remedy="Install the same layerproof on every machine, and restart the Dask workers.",
        )
    target = resolve_target(parcel.target, Configuration(Path(parcel.folder), parcel.settings))
    instances = {instance.id: instance for case in parcel.cases for instance in _load(case)}
    with (
        Cache.of_user() as store,
        Supervisor() as supervisor,
        Bench(target, supervisor, Progress(), parcel.timeout) as bench,
    ):
        return perform(parcel.job, bench, lambda id_: Task(Entry.of(instances[id_]), store))


@functools.lru_cache(maxsize=16)  # a large matrix fills many batches
def _load(case: _CaseFiles) -> list[Instance]:
    """The files are laid out as they were, below a scratch folder, so that `../data.npy` is found."""
    with scratch_folder() as root:

        def write(path: Path, data: bytes) -> Path:
            copy = Path(root, *Path(os.path.normpath(path)).parts[1:])
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(data)
            return copy

        for name, data in case.arrays:
            write(Path(case.path).parent / name, base64.b64decode(data))
        return load_case(write(Path(case.path), case.text.encode()), case.id, vocabulary())


def unpack_answer(text: str) -> Done:
    answer = _Answer.model_validate_json(text)
    if answer.done is not None:
        return answer.done
    assert answer.refusal is not None
    kind = TargetUnavailable if answer.of_target else LayerproofError
    raise kind(f"on a machine of the cluster: {answer.refusal.reason}", remedy=answer.refusal.remedy)
