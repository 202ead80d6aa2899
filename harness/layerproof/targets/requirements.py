"""The forms of a requirement that name a place instead of a release: a path, a git repository or an address."""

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
    r"(?P<place>.*?)(?P<last_extras>\[[\w, .-]*\])?(?P<marker>\s*;\s*[(\w].*[<>=n].*)?",
    re.DOTALL,
)
_NODE = re.compile(r"(?:(?P<name>(?:@[\w.-]+/)?\w[\w.-]*)@)?(?P<place>.*)", re.DOTALL)
_ADDRESS = re.compile(r"[a-z][a-z+]+://|github:")


@dataclass(frozen=True)
class Reference:
    name: str  # empty if the requirement gives none
    place: str
    extras: str = ""
    marker: str = ""

    @property
    def is_address(self) -> bool:
        return bool(_ADDRESS.match(self.place)) and not self.place.startswith("file:")

    @property
    def path(self) -> Path | None:
        """Of a file or folder, once the requirement is absolute."""
        return Path(self.place) if Path(self.place).is_absolute() else None


def parse(requirement: str, runtime: str) -> Reference:
    """For a release from an index, `place` is the name or range. A `file:` address becomes its path."""
    match = (_PYTHON if runtime == "python" else _NODE).fullmatch(requirement.strip())
    assert match is not None
    parts = match.groupdict("")
    place = parts["place"]
    if runtime == "python":  # as pip and uv do
        place = re.sub(r"\$\{(\w+)\}", lambda variable: os.environ.get(variable[1], variable[0]), place)
    if place.startswith("file:"):
        address, _, fragment = place.removeprefix("file:").removeprefix("//localhost").partition("#")
        place = url2pathname(re.sub(r"^//(?=/)", "", address))
        place = "/".join([place, *parse_qs(fragment).get("subdirectory", [])]) if not is_archive(place) else place
    return Reference(parts["name"], place, parts.get("extras") or parts.get("last_extras", ""), parts.get("marker", ""))


def is_archive(place: str) -> bool:
    return place.lower().endswith(_ARCHIVES)


def absolute(requirement: str, folder: Path, runtime: str) -> str:
    """The requirement with its path, if it has one, starting at `folder`. `-e` is dropped: no install goes stale."""
    line, editable = _EDITABLE.subn("", requirement.strip())
    reference = parse(line, runtime)
    place = reference.place
    if runtime == "dotnet" or reference.is_address or reference.path or not place or "${" in place:
        return line
    path = folder / os.path.expanduser(place)  # noqa: PTH111  # `Path` raises for an unknown user
    if runtime == "python":
        is_path = place.startswith((".", "~")) or bool(reference.name or re.match(r"[\w .+-]+[/\\]", place))
    else:  # to npm, `a/b` is also a repository, and `~1.2` a range
        is_path = place.startswith((".", "~/")) or "file:" in line or ("/" in place and os.path.exists(path))  # noqa: PTH110
    if not (is_path or editable or is_archive(place)):
        return line
    if not reference.name:
        return f"{path}{reference.extras}{reference.marker}"
    if runtime == "python":
        return f"{reference.name}{reference.extras} @ {path.as_uri()} {reference.marker.strip()}".strip()
    return f"{reference.name}@file:{path}"


def package_name(reference: Reference) -> str:
    """The Python package's name, as far as the requirement shows it."""
    file = unquote(urlsplit(reference.place).path if reference.is_address else reference.place).rpartition("/")[2]
    named = re.match(r"([\w.-]+?)-\d", file) if is_archive(file) else None
    return reference.name or (named[1] if named else "")
