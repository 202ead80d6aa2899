"""The cache of environments: built on first use, once, and never used half-built.

Where a requirement can change under its name, as a local package does, the environment has a folder for each revision.
A new revision starts as hard links to the last one, so only what changed is installed, and a run that uses the last
one is not disturbed. A revision is deleted once it is neither the newest nor in use.
"""

import contextlib
import hashlib
import json
import os
import platform
import re
import secrets
import shutil
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import filelock

from layerproof import locations
from layerproof.files import write_atomically
from layerproof.scrubbing import without_secrets
from layerproof.targets.installers import Installer
from layerproof.targets.local_packages import Stamp, changed_since, stamps_of
from layerproof.targets.processes import Supervisor, lock_folder, remove_if_unused
from layerproof.targets.runtimes import RUNTIMES, Launch
from layerproof.targets.target import Target, TargetUnavailable

_READY = "ready.json"  # written last, so a folder without it is an interrupted install
_REVISION = re.compile(r"[0-9a-f]{12}")


@dataclass(frozen=True)
class Environment:
    name: str  # FAMILY@VERSION
    folder: Path
    ready: bool  # False for an interrupted install

    @property
    def size(self) -> int:
        return sum(Path(parent, name).lstat().st_size for parent, _, names in os.walk(self.folder) for name in names)


def _root() -> Path:
    return locations.cache_folder() / "environments"


def folder_of(target: Target) -> Path | None:
    """Return the folder of the target's environment, or None if it brings its own. It depends only on the packages."""
    if target.python or target.command:
        return None
    needs = target.needs
    runtime = target.family.runtime
    recipe = [runtime, needs.requirements, needs.overrides, RUNTIMES[runtime].fingerprint(target), platform.machine()]
    digest = hashlib.sha256(json.dumps(recipe).encode()).hexdigest()[:10]
    return _root() / f"{target.family_name}@{target.version}-{digest}{target.folder_suffix}"


def prepare(
    target: Target, supervisor: Supervisor, status: Callable[[str], None], announce: Callable[[str], None]
) -> Launch:
    """Build the target's environment if needed, and return how to start its worker.

    `status` receives progress text, and `announce` the messages that must stay visible, such as warnings.
    """
    if target.command:
        return Launch(target.command, target.needs.env, target.folder)
    runtime = RUNTIMES[target.family.runtime]
    folder = folder_of(target)
    if folder is None:
        return runtime.launch(target, Path())
    for variant in target.chosen_variants:  # also if the environment exists: another variant may have built it
        if variant.needs_program and not shutil.which(variant.needs_program):
            problem = f"it runs {variant.about}, and `{variant.needs_program}` is not on PATH"
            raise TargetUnavailable(problem, remedy="Use a machine that has it, or drop that variant.")

    if folder not in supervisor.revisions:  # a run stays with one revision, even if its sources change meanwhile
        revision = _ready_revision(Installer(target, folder, supervisor, announce), status)
        supervisor.revisions.setdefault(folder, revision)
    # Without a pin, the manifest's own version is only a label.
    is_pinned = bool(target.pin_templates) or target.version != target.family.version
    launch = runtime.launch(target, supervisor.revisions[folder])
    return replace(launch, release=target.version if is_pinned else "")


def _ready_revision(installer: Installer, status: Callable[[str], None]) -> Path:
    """Find or build the revision that holds the requirements as they are now, and lock it until the run ends."""
    target = installer.target
    folder = installer.folder
    supervisor = installer.supervisor
    found = stamps_of(target, supervisor)
    known = {stamp.key: stamp.value for stamp in found if stamp.value is not None}

    def stamps() -> dict[str, str]:
        return {**{stamp.key: "" for stamp in found}, **_recorded_stamps(folder), **known}

    def lock_if_ready() -> Path | None:
        revision = _revision(folder, stamps())
        with contextlib.ExitStack() as stack:
            stack.enter_context(lock_folder(revision))
            if not _is_ready(target, revision):
                return None
            supervisor.resources.enter_context(stack.pop_all())
        return revision

    try:
        revision = lock_if_ready()
        if revision is None:
            with _build_lock(folder, supervisor, lambda: status("waiting for another install")) as lock_fds:
                revision = lock_if_ready()
                if revision is None:
                    revision = _build(replace(installer, lock_fds=lock_fds), found, stamps(), status)
                    supervisor.resources.enter_context(lock_folder(revision))
                    for other in folder.iterdir():
                        if other != revision and _REVISION.fullmatch(other.name):
                            remove_if_unused(other, marker=_READY)
                    return revision
    except OSError as error:
        raise TargetUnavailable(
            f"cannot build an environment in {_root()}: {error.strerror or error}",
            remedy="Set LAYERPROOF_CACHE to a writable folder with free space.",
        ) from None
    for stamp in found:
        if stamp.value is None:
            warning = f"cannot tell whether {stamp.key} has changed, so the installed copy is used"
            installer.announce(f"{target.name}: {warning}")
    return revision


def _revision(folder: Path, stamps: Mapping[str, str]) -> Path:
    return folder / hashlib.sha256(json.dumps(stamps, sort_keys=True).encode()).hexdigest()[:12] if stamps else folder


def _recorded_stamps(folder: Path) -> dict[str, str]:
    """Return the stamps of the revision that was built last."""
    try:
        return dict(json.loads((folder / _READY).read_bytes())["stamps"])
    except (OSError, ValueError, KeyError, TypeError):
        return {}


def _is_ready(target: Target, revision: Path) -> bool:
    return (revision / _READY).is_file() and (revision / RUNTIMES[target.family.runtime].essential).exists()


def _build(
    installer: Installer, found: Sequence[Stamp], stamps: Mapping[str, str], status: Callable[[str], None]
) -> Path:
    target = installer.target
    folder = installer.folder
    revision = _revision(folder, stamps)
    installed = _recorded_stamps(folder)
    last = _revision(folder, installed)
    is_update = last != folder and _is_ready(target, last)
    if is_update:
        status("installing the packages that have changed")
        _delete(revision)
        marker = {str(last): [_READY]}
        shutil.copytree(last, revision, symlinks=True, copy_function=_link, ignore=lambda at, _: marker.get(at, []))
    else:
        status(f"installing {target.family_name} {target.version} (first use only)")
        for variant in target.chosen_variants:
            if variant.download:
                installer.announce(f"{target.name}: {variant.download}")
        _delete(folder)
        installed = {}
        revision.mkdir(parents=True)
    # The installer's cache may hold any earlier build of a folder, even of one that has not changed since last time.
    reinstall = [one.name for one in found if one.name and (one.is_folder or stamps[one.key] != installed.get(one.key))]
    try:
        RUNTIMES[target.family.runtime].install(replace(installer, folder=revision, reinstall=tuple(reinstall)))
    except TargetUnavailable:
        _delete(revision if is_update else folder)
        raise
    if changed := changed_since(target, stamps):  # edited during the install: no later run may reuse this revision
        stamps = {**stamps, **dict.fromkeys(changed, secrets.token_hex(8))}
        revision = revision.rename(_revision(folder, stamps))
    record = json.dumps({"requirements": list(map(without_secrets, target.needs.requirements)), "stamps": stamps})
    write_atomically({revision / _READY: record, folder / _READY: record})
    return revision


def _link(source: str, copy: str) -> None:
    try:
        os.link(source, copy)
    except OSError:  # not every file system has hard links
        shutil.copy2(source, copy)


@contextlib.contextmanager
def _build_lock(folder: Path, supervisor: Supervisor, waiting: Callable[[], None]) -> Iterator[tuple[int, ...]]:
    """Lock an environment for building, and yield the lock's file descriptor for installers to inherit.

    If a run is killed, the next one then waits until its installer has died too.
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
    """List the environments in the cache, including interrupted installs."""
    folders = sorted(path for path in _root().glob("*@*") if path.is_dir())
    return [Environment(path.name.rpartition("-")[0], path, (path / _READY).is_file()) for path in folders]


def remove(environment: Environment) -> None:
    """Delete an environment, after waiting for any install into it."""
    with Supervisor() as supervisor, _build_lock(environment.folder, supervisor, lambda: None):
        _delete(environment.folder)
