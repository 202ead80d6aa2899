"""Requirements that can change under their name: folders, archives, git branches, URLs and folders of wheels.

Each gets a stamp, a digest of what it holds now. An environment is reused only while all its stamps are unchanged.
"""

import base64
import contextlib
import hashlib
import http.client
import os
import re
import subprocess
import tarfile
import urllib.request
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from layerproof import locations
from layerproof.outputs import BASELINE, is_own
from layerproof.scrubbing import without_secrets
from layerproof.targets.mirrors import Sources, is_enabled, pyproject_table, workspace_members, workspace_root
from layerproof.targets.processes import Supervisor
from layerproof.targets.requirements import ParsedRequirement, parse_requirement
from layerproof.targets.target import Target

_PROJECT_FILES = {"pyproject.toml", "setup.py", "setup.cfg", "package.json"}
_NEVER_SOURCE = re.compile(r"__pycache__|node_modules|\.git|\.hg|\.DS_Store|.*\.(egg-info|py[co]|swp)")
_TOOL_FOLDER_MARKS = ("pyvenv.cfg", "CACHEDIR.TAG", "conda-meta")
# Beside a project's file: the settings of tools, and what layerproof reads and writes when the project is `.`
_BESIDE_PROJECT = re.compile(r"\..*|layerproof(\.toml|-report|-comparison|-findings)|(.*[-_.])?baseline\.ya?ml")
_LARGE = 2**24  # bytes. A larger file that git ignores is most likely data, and is known by its size and time
_TIMEOUT = 20  # seconds, for a server's answer


@dataclass(frozen=True)
class Stamp:
    key: str  # the same from run to run, and without secrets
    name: str  # of the package, if that is known
    value: str | None  # None if the source cannot be reached
    is_folder: bool = False


def stamps_of(target: Target, supervisor: Supervisor) -> list[Stamp]:
    """Stamp the target's local packages, URLs and git references, and its own requirements in local `find-links`."""
    runtime = target.family.runtime
    stamps = local_stamps(target)
    for line in target.needs.requirements:
        parsed = parse_requirement(line, runtime)
        url = parsed.location
        is_git = url.startswith(("git+", "git:", "github:"))
        is_immutable = re.search(r"[@#][0-9a-f]{40}(#|$)|[#&]sha\d+=", url)  # it names a commit or a hash
        if is_immutable or not (parsed.is_url and (is_git or url.startswith(("http:", "https:")))):
            continue
        if is_enabled("UV_OFFLINE") and not url.startswith("git+file:"):
            value = None
        else:
            value = _git_digest(url, runtime, supervisor) if is_git else _url_digest(url)
        stamps.append(Stamp(without_secrets(url), parsed.package, value))
    if runtime == "python":
        stamps += _wheel_folder_stamps(target)
    return stamps


def local_packages_digest(target: Target) -> str:
    """Return a digest of the sources of the target's local packages, or an empty string if it has none.

    It is the same in every checkout of a commit, whether or not the packages were built there.
    """
    digests = [_content_digest(path, target.family.runtime, with_ignored=False) for path in local_packages(target)]
    return _digest(ascii(digests))[:16] if digests else ""


def local_packages(target: Target) -> dict[Path, str]:
    """Return the files and folders in the requirements, and those that they in turn depend on by path.

    Each comes with its package's name, which is empty if only a build can tell.
    """
    found: dict[str, tuple[Path, str]] = {}
    queue = list(_by_path(target.needs.requirements, target.family.runtime))
    for path, name in queue:
        if (real := os.path.realpath(path)) not in found:
            found[real] = (path, name)
            queue.extend(_dependencies(Path(real)) if target.family.runtime == "python" else ())
    return dict(found.values())


def _by_path(requirements: Iterable[object], runtime: str) -> Iterator[tuple[Path, str]]:
    for line in requirements:
        parsed = parse_requirement(str(line), runtime)
        if parsed.path:
            yield parsed.path, parsed.package or _project_name(parsed.path)


def _project_name(folder: Path) -> str:
    return str(pyproject_table(folder, "project").get("name", ""))


def _dependencies(folder: Path) -> Iterator[tuple[Path, str]]:
    yield from _by_path(pyproject_table(folder, "project").get("dependencies", ()), "python")
    root = workspace_root(folder)
    members = {canonicalize_name(_project_name(member)): member for member in sorted(workspace_members(root))}
    for base in dict.fromkeys([folder, root]):
        for name, sources in pyproject_table(base, "tool", "uv", "sources").items():
            for source in sources if isinstance(sources, list) else [sources]:
                if isinstance(source, dict) and "path" in source:
                    yield base / str(source["path"]), name
                elif isinstance(source, dict) and source.get("workspace") and canonicalize_name(name) in members:
                    yield members[canonicalize_name(name)], name


def local_stamps(target: Target) -> list[Stamp]:
    return [
        Stamp(str(path), name, _content_digest(path, target.family.runtime), os.path.isdir(path))  # noqa: PTH112
        for path, name in local_packages(target).items()
    ]


def _content_digest(package: Path, runtime: str, *, with_ignored: bool = True) -> str:
    """Hash a package's files. `with_ignored` includes what git ignores, such as a library that is compiled in place."""
    if not os.path.isdir(package):  # noqa: PTH112  # `Path` raises where it may not look
        return _archive_digest(package)
    ignored = _ignored_by_git(package)
    parts = []
    for path in _source_files(package, runtime, set() if with_ignored else ignored, set()):
        with contextlib.suppress(OSError), path.open("rb") as file:  # a build cannot read it either
            status = path.stat()
            is_data = status.st_size > _LARGE and not ignored.isdisjoint([path, *path.parents])
            content = f"{status.st_size} {status.st_mtime_ns}" if is_data else _file_digest(file)
            parts.append(f"{path.relative_to(package).as_posix()} {content}")
    return _digest(ascii(parts))


def _source_files(folder: Path, runtime: str, excluded: set[Path], above: set[Path]) -> Iterator[Path]:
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
        if path in excluded or _NEVER_SOURCE.fullmatch(name) or (is_project and _is_beside_source(path, runtime)):
            continue
        if os.path.isdir(path):  # noqa: PTH112
            yield from _source_files(path, runtime, excluded, above | {real})
        elif os.path.isfile(path) and not is_own(path, BASELINE if path.suffix in (".yaml", ".yml") else None):  # noqa: PTH113
            yield path


def _is_beside_source(path: Path, runtime: str) -> bool:
    """Tell whether a path beside a project's file is not source. Node.js runs `build` and `dist`; Python does not."""
    if runtime == "python" and path.name in ("build", "dist"):
        return not os.path.exists(path / "__init__.py")  # noqa: PTH110
    return _BESIDE_PROJECT.fullmatch(path.name) is not None


def _ignored_by_git(folder: Path) -> set[Path]:
    """Return what git ignores in a folder: nothing outside a repository, or if the whole project is ignored."""
    command = ["git", "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"]
    try:
        listed = subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        return set()
    ignored = {folder / os.fsdecode(name) for name in listed.split(b"\0") if name}
    return ignored if ignored.isdisjoint([folder, *(folder / name for name in _PROJECT_FILES)]) else set()


def _archive_digest(path: Path) -> str:
    """Hash an archive's members. The archive itself differs between builds, by its timestamps."""
    try:
        if zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as wheel:
                members = [f"{one.filename} {one.file_size} {one.CRC}" for one in wheel.infolist()]
        else:
            with tarfile.open(path) as archive:
                files = ((one.name, archive.extractfile(one)) for one in archive if one.isfile())
                members = [f"{name} {_file_digest(file)}" for name, file in files if file]
    except (OSError, EOFError, ValueError, tarfile.TarError, zipfile.BadZipFile):
        return "unreadable"  # the installer will say why
    return _digest(ascii(sorted(members)))


def _git_digest(url: str, runtime: str, supervisor: Supervisor) -> str | None:
    """Hash the commits that a reference points to, or return None if the repository cannot be reached."""
    repository, _, fragment = re.sub("^github:", "https://github.com/", url).removeprefix("git+").partition("#")
    ref = fragment
    if runtime == "python":
        named = re.fullmatch(r"([a-z]+://[^/]*/[^@]*)@(.*)", repository)
        repository, ref = named.groups() if named else (repository, "")
    patterns = [] if ":" in ref else [ref or "HEAD"]  # npm's `semver:` chooses among all tags
    limits = ["-c", "http.lowSpeedLimit=1", "-c", f"http.lowSpeedTime={_TIMEOUT}"]
    command = ["git", *limits, "ls-remote", "--", repository, *patterns]
    status, output = supervisor.run(command, Path.cwd(), {"GIT_TERMINAL_PROMPT": "0"})
    return None if status else _digest(" ".join(re.findall(r"^([0-9a-f]{40,})\t", output, re.MULTILINE)))


def _url_digest(url: str) -> str | None:
    """Hash what a server says of a file, or return None if it cannot be reached. A signed URL refuses HEAD."""
    with contextlib.suppress(OSError, ValueError, http.client.HTTPException):
        parts = urlsplit(url)
        login, _at, host = parts.netloc.rpartition("@")
        request = urllib.request.Request(parts._replace(netloc=host).geturl(), headers={"Range": "bytes=0-0"})
        if login:
            pair = unquote(login if ":" in login else f"{login}:").encode()
            request.add_unredirected_header("Authorization", f"Basic {base64.b64encode(pair).decode()}")
        with urllib.request.urlopen(request, timeout=_TIMEOUT) as response:
            if response.status != http.client.PARTIAL_CONTENT and "ETag" not in response.headers:
                return _file_digest(response)  # Last-Modified could miss a quick rebuild
            return _digest(str([response.headers[name] for name in ("ETag", "Last-Modified", "Content-Range")]))
    return None


def _wheel_folder_stamps(target: Target) -> list[Stamp]:
    """Stamp each of the user's requirements by name that has files in a local `find-links` folder."""
    digests: dict[str, list[str]] = {}  # of each package's files
    for line in target.extra_requirements:
        with contextlib.suppress(InvalidRequirement):
            if not (requirement := Requirement(line)).url:
                digests[canonicalize_name(requirement.name)] = []
    if not digests:
        return []  # without asking pip for its settings, which takes a process
    for folder in Sources().wheel_folders:
        with contextlib.suppress(OSError):
            for path in sorted(folder.iterdir()):
                name = canonicalize_name(ParsedRequirement("", path.name).package)
                if name in digests:
                    digests[name].append(_content_digest(path, "python"))
    return [Stamp(name, name, _digest(" ".join(found))) for name, found in digests.items() if found]


def _file_digest(file: Any) -> str:
    return hashlib.file_digest(file, "sha256").hexdigest()


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
