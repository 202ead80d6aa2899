"""Parsing the requirements that name a location instead of a release: a path, a git repository or a URL."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import parse_qs, unquote, urlsplit
from urllib.request import url2pathname

_ARCHIVES = (".whl", ".tar.gz", ".tgz", ".zip", ".tar", ".tar.bz2", ".tar.xz")
_EDITABLE = re.compile(r"^(?:-e\s*|--editable[\s=]+)")
_PYTHON = re.compile(
    r"(?:(?P<name>[\w.-]+)\s*(?P<extras>\[[^\]]*\])?\s*@\s*)?"
    r"(?P<location>.*?)(?P<last_extras>\[[\w, .-]*\])?(?P<marker>\s*;\s*[(\w].*[<>=n].*)?",
    re.DOTALL,
)
_NODE = re.compile(r"(?:(?P<name>(?:@[\w.-]+/)?\w[\w.-]*)@)?(?P<location>.*)", re.DOTALL)
_URL = re.compile(r"[a-z][a-z+]+://|github:")


@dataclass(frozen=True)
class ParsedRequirement:
    name: str  # empty if the requirement gives none
    location: str
    extras: str = ""
    marker: str = ""

    @property
    def is_url(self) -> bool:
        return bool(_URL.match(self.location)) and not self.location.startswith("file:")

    @property
    def path(self) -> Path | None:
        """The file or folder, if the requirement names one by an absolute path."""
        return Path(self.location) if Path(self.location).is_absolute() else None

    @property
    def package(self) -> str:
        """The Python package's name, or an empty string if the requirement does not show it."""
        file = unquote(urlsplit(self.location).path if self.is_url else self.location).rpartition("/")[2]
        named = re.match(r"([\w.-]+?)-\d", file) if _is_archive(file) else None
        return self.name or (named[1] if named else "")


def parse_requirement(requirement: str, runtime: str) -> ParsedRequirement:
    """Split a requirement. For a release from an index, `location` is the name or range. A `file:` URL gives a path."""
    match = (_PYTHON if runtime == "python" else _NODE).fullmatch(requirement.strip())
    assert match is not None
    parts = match.groupdict("")
    location = parts["location"]
    if runtime == "python":  # as pip and uv do
        location = re.sub(r"\$\{(\w+)\}", lambda variable: os.environ.get(variable[1], variable[0]), location)
    if location.startswith("file:"):
        address, _, fragment = location.removeprefix("file:").removeprefix("//localhost").partition("#")
        location = url2pathname(re.sub(r"^//(?=/)", "", address))
        if not _is_archive(location):
            location = "/".join([location, *parse_qs(fragment).get("subdirectory", [])])
    extras = parts.get("extras") or parts.get("last_extras", "")
    return ParsedRequirement(parts["name"], location, extras, parts.get("marker", ""))


def _is_archive(location: str) -> bool:
    return location.lower().endswith(_ARCHIVES)


def with_absolute_path(requirement: str, folder: Path, runtime: str) -> str:
    """Resolve a requirement's path, if it has one, against `folder`. Drop `-e`: a changed package is reinstalled."""
    line, editable = _EDITABLE.subn("", requirement.strip())
    parsed = parse_requirement(line, runtime)
    location = parsed.location
    if runtime == "dotnet" or parsed.is_url or parsed.path or not location or "${" in location:
        return line
    path = folder / os.path.expanduser(location)  # noqa: PTH111  # `Path` raises for an unknown user
    if runtime == "python":
        is_path = location.startswith((".", "~")) or bool(parsed.name or re.match(r"[\w .+-]+[/\\]", location))
    else:  # to npm, `a/b` is also a repository, and `~1.2` a range
        is_path = location.startswith((".", "~/")) or "file:" in line or ("/" in location and os.path.exists(path))  # noqa: PTH110
    if not (is_path or editable or _is_archive(location)):
        return line
    if not parsed.name:
        return f"{path}{parsed.extras}{parsed.marker}"
    if runtime == "python":
        return f"{parsed.name}{parsed.extras} @ {path.as_uri()} {parsed.marker.strip()}".strip()
    return f"{parsed.name}@file:{path}"
