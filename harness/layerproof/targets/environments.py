"""The cache of environments: built on first use, once, and never used half-built."""

import contextlib
import hashlib
import json
import os
import platform
import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import filelock

from layerproof import locations
from layerproof.files import write_atomically
from layerproof.targets.processes import Supervisor
from layerproof.targets.runtimes import RUNTIMES, Launch, Site
from layerproof.targets.target import Target, TargetUnavailable

_READY = "ready.json"  # written last, so a folder without it is an interrupted install


@dataclass(frozen=True)
class Environment:
    name: str
    folder: Path
    ready: bool

    @property
    def size(self) -> int:
        return sum(Path(parent, name).lstat().st_size for parent, _, names in os.walk(self.folder) for name in names)


def _root() -> Path:
    return locations.cache_folder() / "environments"


def folder_of(target: Target) -> Path | None:
    """None for a target that brings its own. Variants that need the same packages get the same folder."""
    if target.python or target.command:
        return None
    needs, runtime = target.needs, RUNTIMES[target.family.runtime]
    recipe = [
        target.family.runtime,
        needs.requirements,
        needs.overrides,
        runtime.fingerprint(target),
        platform.machine(),
    ]
    digest = hashlib.sha256(json.dumps(recipe).encode()).hexdigest()[:10]
    return _root() / f"{target.family_name}@{target.version}-{digest}{target.private}"


def prepare(
    target: Target, supervisor: Supervisor, status: Callable[[str], None], announce: Callable[[str], None]
) -> Launch:
    """How to start the target's worker, after building its environment if need be."""
    if target.command:
        return Launch(target.command, target.needs.env, target.folder)
    runtime, folder = RUNTIMES[target.family.runtime], folder_of(target)
    if folder is None:
        return runtime.launch(target, Path())
    _require_programs(target)  # also if it is built: another variant may have done that

    def ready() -> bool:
        return (folder / _READY).is_file() and runtime.intact(folder)

    try:
        if not ready():
            with _locked(folder, supervisor, lambda: status("waiting for another install")) as locks:
                if not ready():
                    status(f"installing {target.family_name} {target.version} (first use only)")
                    _build(Site(target, folder, supervisor, announce, locks))
    except OSError as error:
        raise TargetUnavailable(
            f"cannot build an environment in {_root()}: {error.strerror}",
            remedy="Set LAYERPROOF_CACHE to a writable folder with free space.",
        ) from None
    return runtime.launch(target, folder)


def _require_programs(target: Target) -> None:
    for variant in target.chosen_variants:
        if variant.needs_program and not shutil.which(variant.needs_program):
            raise TargetUnavailable(
                f"it runs {variant.about}, and `{variant.needs_program}` is not on PATH",
                remedy="Use a machine that has it, or drop that variant.",
            )


def _build(site: Site) -> None:
    for variant in site.target.chosen_variants:
        if variant.download:
            site.announce(f"{site.target.name}: {variant.download}")
    _delete(site.folder)
    site.folder.mkdir()
    try:
        RUNTIMES[site.target.family.runtime].install(site)
    except TargetUnavailable:
        _delete(site.folder)
        raise
    write_atomically({site.folder / _READY: json.dumps({"requirements": site.target.needs.requirements})})


@contextlib.contextmanager
def _locked(folder: Path, supervisor: Supervisor, waiting: Callable[[], None]) -> Iterator[tuple[int, ...]]:
    """Gives the lock's file descriptor for installers to inherit.

    One that outlives a killed run then keeps the next run waiting, instead of writing into its new environment.
    """
    folder.parent.mkdir(parents=True, exist_ok=True)
    descriptors: list[int] = []
    lock = filelock.FileLock(folder.with_name(f"{folder.name}.lock"), on_acquired=descriptors.append)
    while not lock.is_locked:
        try:
            lock.acquire(timeout=0.2)
        except filelock.Timeout:
            supervisor.require_open()
            waiting()
    try:
        yield tuple(descriptors)
    finally:
        lock.release()


def _delete(folder: Path) -> None:
    (folder / _READY).unlink(missing_ok=True)
    if folder.exists():
        shutil.rmtree(folder)


def installed() -> list[Environment]:
    folders = sorted(path for path in _root().glob("*@*") if path.is_dir())
    return [Environment(path.name.rpartition("-")[0], path, (path / _READY).is_file()) for path in folders]


def remove(environment: Environment) -> None:
    with Supervisor() as supervisor, _locked(environment.folder, supervisor, lambda: None):
        _delete(environment.folder)
