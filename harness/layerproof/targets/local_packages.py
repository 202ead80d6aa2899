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
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote, urlsplit

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from layerproof import locations
from layerproof.outputs import BASELINE, is_own
from layerproof.scrubbing import without_secrets
from layerproof.targets.mirrors import is_enabled, package_sources, pyproject_table
from layerproof.targets.processes import Supervisor
from layerproof.targets.requirements import ParsedRequirement, package_name, parse_requirement
from layerproof.targets.target import Target

_PROJECT_FILES = {"pyproject.toml", "setup.py", "setup.cfg", "package.json"}
_NEVER_SOURCE = re.compile(r"__pycache__|node_modules|\.git|\.hg|\.DS_Store|.*\.(egg-info|py[co]|swp)")
_TOOL_FOLDER_MARKS = ("pyvenv.cfg", "CACHEDIR.TAG", "conda-meta")
# Beside a project's file: the settings of tools, and what layerproof reads and writes when the project is `.`
_BESIDE_PROJECT = re.compile(r"\..*|layerproof(\.toml|-report|-comparison|-findings)|(.*[-_.])?baseline\.ya?ml")
_LARGE = 2**24  # bytes. A larger file that git ignores is most likely data, and is known by its size and time
_TIMEOUT = 20  # seconds, for a server's answer


@dataclass(frozen=True)
class LocalPackage:
    name: str  # empty if only a build can tell
    path: Path
    runtime: str


@dataclass(frozen=True)
class Stamp:
    key: str  # the same from run to run, and without secrets
    name: str  # of the package, if that is known
    value: str | None  # None if the source cannot be reached
    is_folder: bool = False


def stamps_of(target: Target, supervisor: Supervisor) -> list[Stamp]:
    """Stamp the target's local packages, URLs and git references, and its own requirements in local `find-links`."""
    runtime = target.family.runtime
    stamps = _local_stamps(target)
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
        stamps.append(Stamp(without_secrets(url), package_name(parsed), value))
    if runtime == "python":
        stamps += _wheel_folder_stamps(target)
    return stamps


def changed_since(target: Target, values: Mapping[str, str]) -> list[str]:
    """Return the keys of the local packages whose stamps no longer have these values."""
    return [stamp.key for stamp in _local_stamps(target) if stamp.value != values.get(stamp.key)]


def local_packages_digest(target: Target) -> str:
    """Return a digest of the sources of the target's local packages, or an empty string if it has none.

    It is the same in every checkout of a commit, whether or not the packages were built there.
    """
    digests = [_content_digest(package, with_ignored=False) for package in local_packages(target)]
    return _list_digest(digests)[:16] if digests else ""


def local_packages(target: Target) -> list[LocalPackage]:
    """Return the files and folders in the requirements, and those that they in turn depend on by path."""
    runtime = target.family.runtime
    found: dict[Path, LocalPackage] = {}
    queue = [package for line in target.needs.requirements if (package := _package_of(line, runtime))]
    for package in queue:
        if (real := Path(os.path.realpath(package.path))) not in found:
            found[real] = package
            queue.extend(_dependencies(package.path) if runtime == "python" else ())
    return list(found.values())


def _local_stamps(target: Target) -> list[Stamp]:
    return [
        Stamp(str(package.path), package.name, _content_digest(package), os.path.isdir(package.path))  # noqa: PTH112
        for package in local_packages(target)
    ]


def _content_digest(package: LocalPackage, *, with_ignored: bool = True) -> str:
    """Hash a package's files. `with_ignored` includes what git ignores, such as a library that is compiled in place."""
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
    return _list_digest(parts)


def _package_of(requirement: str, runtime: str) -> LocalPackage | None:
    parsed = parse_requirement(requirement, runtime)
    if parsed.path is None:
        return None
    name = package_name(parsed) or str(pyproject_table(parsed.path, "project").get("name", ""))
    return LocalPackage(name, parsed.path, runtime)


def _dependencies(folder: Path) -> Iterator[LocalPackage]:
    for line in pyproject_table(folder, "project").get("dependencies", ()):
        if package := _package_of(str(line), "python"):
            yield package
    real = Path(os.path.realpath(folder))
    root = next((above for above in (real, *real.parents) if pyproject_table(above, "tool", "uv", "workspace")), real)
    for base in dict.fromkeys([real, root]):
        for name, sources in pyproject_table(base, "tool", "uv", "sources").items():
            for source in sources if isinstance(sources, list) else [sources]:
                if isinstance(source, dict) and "path" in source:
                    yield LocalPackage(name, base / str(source["path"]), "python")
                elif isinstance(source, dict) and source.get("workspace"):
                    yield from _workspace_member(root, name)


def _workspace_member(root: Path, name: str) -> Iterator[LocalPackage]:
    patterns = pyproject_table(root, "tool", "uv", "workspace").get("members", ())
    for member in (root, *(path for pattern in patterns if pattern != "." for path in sorted(root.glob(pattern)))):
        if canonicalize_name(str(pyproject_table(member, "project").get("name", ""))) == canonicalize_name(name):
            yield LocalPackage(name, member, "python")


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
                return _list_digest(sorted(f"{one.filename} {one.file_size} {one.CRC}" for one in wheel.infolist()))
        with tarfile.open(path) as archive:
            files = ((one.name, archive.extractfile(one)) for one in archive if one.isfile())
            return _list_digest(
                sorted(f"{name} {hashlib.sha256(file.read()).hexdigest()}" for name, file in files if file)
            )
    except (OSError, EOFError, ValueError, tarfile.TarError, zipfile.BadZipFile):
        return "unreadable"  # the installer will say why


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
                return hashlib.file_digest(response, "sha256").hexdigest()  # Last-Modified could miss a quick rebuild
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
    for folder in package_sources().wheel_folders:
        with contextlib.suppress(OSError):
            for path in sorted(folder.iterdir()):
                name = canonicalize_name(package_name(ParsedRequirement("", path.name)))
                if name in digests:
                    digests[name].append(_content_digest(LocalPackage(name, path, "python")))
    return [Stamp(name, name, _digest(" ".join(found))) for name, found in digests.items() if found]


def _file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _list_digest(parts: Iterable[str]) -> str:
    return _digest(ascii(list(parts)))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
