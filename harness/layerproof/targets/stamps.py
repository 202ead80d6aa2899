"""What stands behind each requirement that can change while its text stays the same."""

import base64
import contextlib
import hashlib
import http.client
import os
import re
import urllib.request
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote, urlsplit

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from layerproof.scrubbing import without_secrets
from layerproof.targets import requirements
from layerproof.targets.local_packages import LocalPackage, content_digest, local_packages
from layerproof.targets.mirrors import wheel_folders
from layerproof.targets.processes import Supervisor
from layerproof.targets.target import Target
from layerproof.targets.uv_config import is_set

_PATIENCE = 20  # seconds, for a server's answer


@dataclass(frozen=True)
class Stamp:
    key: str  # the same from run to run, and without secrets
    name: str  # of the package, if that is known
    value: str | None  # None if the source cannot be reached
    is_folder: bool = False


def stamps_of(target: Target, supervisor: Supervisor) -> list[Stamp]:
    """For local packages, addresses, git references, and the target's own requirements in local `find-links`."""
    runtime = target.family.runtime
    stamps = _of_local_packages(target)
    for line in target.needs.requirements:
        reference = requirements.parse(line, runtime)
        if reference.is_address and (ask := _asker(reference.place)):
            is_offline = is_set("UV_OFFLINE") and not reference.place.startswith("git+file:")
            value = None if is_offline else ask(reference.place, runtime, supervisor)
            stamps.append(Stamp(without_secrets(reference.place), requirements.package_name(reference), value))
    if runtime == "python" and target.extra_requirements:
        stamps += _from_wheel_folders(target)
    return stamps


def changed_since(target: Target, values: Mapping[str, str]) -> list[str]:
    """The keys of the local packages that no longer have these values."""
    return [stamp.key for stamp in _of_local_packages(target) if stamp.value != values.get(stamp.key)]


def _of_local_packages(target: Target) -> list[Stamp]:
    return [Stamp(str(p.path), p.name, content_digest(p), os.path.isdir(p.path)) for p in local_packages(target)]  # noqa: PTH112


def _asker(address: str) -> Callable[[str, str, Supervisor], str | None] | None:
    """None for an address that names its contents, by a commit or a hash."""
    if re.search(r"[@#][0-9a-f]{40}(#|$)|[#&]sha\d+=", address):
        return None
    if address.startswith(("git+", "git:", "github:")):
        return _ask_git
    return _ask_server if address.startswith(("http:", "https:")) else None


def _ask_git(address: str, runtime: str, supervisor: Supervisor) -> str | None:
    repository, _, fragment = re.sub("^github:", "https://github.com/", address).removeprefix("git+").partition("#")
    ref = fragment
    if runtime == "python":
        named = re.fullmatch(r"([a-z]+://[^/]*/[^@]*)@(.*)", repository)
        repository, ref = named.groups() if named else (repository, "")
    patterns = [] if ":" in ref else [ref or "HEAD"]  # npm's `semver:` chooses among all tags
    limits = ["-c", "http.lowSpeedLimit=1", "-c", f"http.lowSpeedTime={_PATIENCE}"]
    command = ["git", *limits, "ls-remote", "--", repository, *patterns]
    status, output = supervisor.run(command, Path.cwd(), {"GIT_TERMINAL_PROMPT": "0"})
    return None if status else _digest(" ".join(re.findall(r"^([0-9a-f]{40,})\t", output, re.MULTILINE)))


def _ask_server(address: str, *_: object) -> str | None:
    """A one-byte GET, since a signed address is not valid for HEAD."""
    with contextlib.suppress(OSError, ValueError, http.client.HTTPException):
        parts = urlsplit(address)
        login, _at, host = parts.netloc.rpartition("@")
        request = urllib.request.Request(parts._replace(netloc=host).geturl(), headers={"Range": "bytes=0-0"})
        if login:
            pair = unquote(login if ":" in login else f"{login}:").encode()
            request.add_unredirected_header("Authorization", f"Basic {base64.b64encode(pair).decode()}")
        with urllib.request.urlopen(request, timeout=_PATIENCE) as response:
            if response.status != http.client.PARTIAL_CONTENT and "ETag" not in response.headers:
                return hashlib.file_digest(response, "sha256").hexdigest()  # its time could miss a quick rebuild
            return _digest(str([response.headers[name] for name in ("ETag", "Last-Modified", "Content-Range")]))
    return None


def _from_wheel_folders(target: Target) -> list[Stamp]:
    files: dict[str, list[Path]] = {}
    for folder in wheel_folders():
        with contextlib.suppress(OSError):
            for name in sorted(entry.name for entry in os.scandir(folder)):
                package = requirements.package_name(requirements.Reference("", name))
                files.setdefault(canonicalize_name(package), []).append(folder / name)
    stamps = []
    for line in target.extra_requirements:
        with contextlib.suppress(InvalidRequirement):
            wanted = Requirement(line)
            name = canonicalize_name(wanted.name)
            if not wanted.url and name in files:
                digests = [content_digest(LocalPackage(name, path, "python")) for path in files[name]]
                stamps.append(Stamp(name, name, _digest(" ".join(digests))))
    return stamps


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
