"""The packages that a target takes from files and folders, and digests of what those hold now."""

import contextlib
import hashlib
import os
import re
import subprocess
import tarfile
import tomllib
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from layerproof import locations
from layerproof.outputs import BASELINE, is_own
from layerproof.targets import requirements
from layerproof.targets.target import Target

_PROJECT_FILES = {"pyproject.toml", "setup.py", "setup.cfg", "package.json"}
_NEVER_SOURCE = re.compile(r"__pycache__|node_modules|\.git|\.hg|\.DS_Store|.*\.(egg-info|py[co]|swp)")
_TOOL_FOLDER_MARKS = ("pyvenv.cfg", "CACHEDIR.TAG", "conda-meta")
# Beside a project's file: the settings of tools, and what layerproof reads and writes when the project is `.`
_BESIDE_PROJECT = re.compile(r"\..*|layerproof(\.toml|-report|-comparison|-findings)|(.*[-_.])?baseline\.ya?ml")
_LARGE = 2**24  # bytes. A larger file that git ignores is most likely data, and is known by its size and time


@dataclass(frozen=True)
class LocalPackage:
    name: str  # empty if only a build can tell
    path: Path
    runtime: str


def local_packages_digest(target: Target) -> str:
    """A digest of the sources of the target's local packages; empty if it has none.

    It is the same in every checkout of a commit, whether or not the packages were built there.
    """
    digests = [content_digest(package, with_ignored=False) for package in local_packages(target)]
    return _digest(digests)[:16] if digests else ""


def local_packages(target: Target) -> list[LocalPackage]:
    """Those in the requirements, and those that they in turn take from paths."""
    runtime = target.family.runtime
    found: dict[Path, LocalPackage] = {}
    waiting = [package for line in target.needs.requirements if (package := _package_of(line, runtime))]
    for package in waiting:
        if (real := Path(os.path.realpath(package.path))) not in found:
            found[real] = package
            waiting.extend(_dependencies(package.path) if runtime == "python" else ())
    return list(found.values())


def content_digest(package: LocalPackage, *, with_ignored: bool = True) -> str:
    """`with_ignored` also counts what git ignores, such as a library that is compiled in place and then packaged."""
    if not os.path.isdir(package.path):  # noqa: PTH112  # `Path` raises where it may not look
        return _archive_digest(package.path)
    ignored = _ignored_by_git(package.path)
    parts = []
    for path in _source_files(package.path, package.runtime, set() if with_ignored else ignored, set()):
        with contextlib.suppress(OSError):  # a build cannot read it either
            status = path.stat()
            is_data = status.st_size > _LARGE and not ignored.isdisjoint([path, *path.parents])
            content = f"{status.st_size} {status.st_mtime_ns}" if is_data else _file_digest(path)
            parts.append(f"{path.relative_to(package.path).as_posix()} {content}")
    return _digest(parts)


def _package_of(requirement: str, runtime: str) -> LocalPackage | None:
    reference = requirements.parse(requirement, runtime)
    if reference.path is None:
        return None
    name = requirements.package_name(reference) or str(_table(reference.path, "project").get("name", ""))
    return LocalPackage(name, reference.path, runtime)


def _dependencies(folder: Path) -> Iterator[LocalPackage]:
    for line in _table(folder, "project").get("dependencies", ()):
        if package := _package_of(str(line), "python"):
            yield package
    real = Path(os.path.realpath(folder))
    root = next((above for above in (real, *real.parents) if _table(above, "tool", "uv", "workspace")), real)
    for base in dict.fromkeys([real, root]):
        for name, sources in _table(base, "tool", "uv", "sources").items():
            for source in sources if isinstance(sources, list) else [sources]:
                if isinstance(source, dict) and "path" in source:
                    yield LocalPackage(name, base / str(source["path"]), "python")
                elif isinstance(source, dict) and source.get("workspace"):
                    yield from _workspace_member(root, name)


def _workspace_member(root: Path, name: str) -> Iterator[LocalPackage]:
    from packaging.utils import canonicalize_name

    patterns = _table(root, "tool", "uv", "workspace").get("members", ())
    for member in (root, *(path for pattern in patterns if pattern != "." for path in sorted(root.glob(pattern)))):
        if canonicalize_name(str(_table(member, "project").get("name", ""))) == canonicalize_name(name):
            yield LocalPackage(name, member, "python")


def _table(folder: Path, *keys: str) -> dict[str, Any]:
    """A table of the folder's pyproject.toml. If the file is invalid, the installer will say so."""
    try:
        table = tomllib.loads((folder / "pyproject.toml").read_text(encoding="utf-8-sig"))
    except (OSError, ValueError):
        return {}
    for key in keys:
        table = table[key] if isinstance(table.get(key), dict) else {}
    return table


def _source_files(folder: Path, runtime: str, left_out: set[Path], above: set[Path]) -> Iterator[Path]:
    real = Path(os.path.realpath(folder))
    try:
        names = sorted(path.name for path in folder.iterdir())
    except OSError:
        return
    if real in above or real == locations.cache_folder() or (above and not set(names).isdisjoint(_TOOL_FOLDER_MARKS)):
        return
    is_project = not above or not _PROJECT_FILES.isdisjoint(names)
    for name in names:
        path = folder / name
        if path in left_out or _NEVER_SOURCE.fullmatch(name) or (is_project and _is_beside_source(path, runtime)):
            continue
        if os.path.isdir(path):  # noqa: PTH112
            yield from _source_files(path, runtime, left_out, above | {real})
        elif os.path.isfile(path) and not _is_written_by_layerproof(path):  # noqa: PTH113
            yield path


def _is_written_by_layerproof(path: Path) -> bool:
    return is_own(path, BASELINE if path.suffix in (".yaml", ".yml") else None)


def _is_beside_source(path: Path, runtime: str) -> bool:
    """Node.js runs what is in `build` and `dist`, whereas Python's builds make them anew."""
    if runtime == "python" and path.name in ("build", "dist"):
        return not os.path.exists(path / "__init__.py")  # noqa: PTH110
    return _BESIDE_PROJECT.fullmatch(path.name) is not None


def _ignored_by_git(folder: Path) -> set[Path]:
    """Nothing outside a repository, or where the whole project is ignored."""
    command = ["git", "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"]
    try:
        listed = subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        return set()
    ignored = {folder / os.fsdecode(name) for name in listed.split(b"\0") if name}
    return ignored if ignored.isdisjoint([folder, *(folder / name for name in _PROJECT_FILES)]) else set()


def _archive_digest(path: Path) -> str:
    """Of the members, since two builds of the same sources differ in their times."""
    try:
        if zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as wheel:
                return _digest(sorted(f"{one.filename} {one.file_size} {one.CRC}" for one in wheel.infolist()))
        with tarfile.open(path) as archive:
            files = ((one.name, archive.extractfile(one)) for one in archive if one.isfile())
            return _digest(sorted(f"{name} {hashlib.sha256(file.read()).hexdigest()}" for name, file in files if file))
    except (OSError, EOFError, ValueError, tarfile.TarError, zipfile.BadZipFile):
        return "unreadable"  # the installer will say why


def _file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _digest(parts: Iterable[str]) -> str:
    return hashlib.sha256(ascii(list(parts)).encode()).hexdigest()
