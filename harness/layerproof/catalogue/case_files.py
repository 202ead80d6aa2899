"""Finding case files, and selecting instances by what the user typed: files, folders, ids, globs, layers and tags.

The caller supplies the function that reads a case, so this module needs no NumPy.
"""

import os
import re
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, Protocol, TypeVar

from layerproof.documents.records import suggest
from layerproof.errors import LayerproofError
from layerproof.files import read_text, shown

_CASE_SUFFIXES = (".yaml", ".yml")
_OTHER_SUFFIXES = (".npy", ".npz", ".md", ".txt", ".json", ".toml", ".py")  # a broken link with one of these is no case
# Baselines are YAML too, and people keep them beside their cases.
_BASELINE_NAME = re.compile(r"(.*[-_.])?baseline")
_CASE_KEY = re.compile(r"""^(?:\{.*?)?["']?(?:title|model)["']? *:""", re.MULTILINE)
_PARAMETERS = re.compile(r"\[[^\[\]]*\]$")
_MAX_ERRORS = 20
_ON_REQUEST = "real_size"  # the tag of cases that are too slow to be selected unasked


@dataclass(frozen=True)
class Case:
    """A case file's id and description."""

    id: str
    path: Path
    title: str
    why: str
    sources: tuple[str, ...]
    tags: tuple[str, ...]


class Selectable(Protocol):
    """What selection needs to know of an instance."""

    @property
    def id(self) -> str: ...
    @property
    def case(self) -> Case: ...
    @property
    def layers(self) -> tuple[str, ...]: ...


T = TypeVar("T", bound=Selectable)
Reader = Callable[[Path, str], list[T]]  # returns the instances, given a case's file and id


@dataclass(frozen=True)
class Selection(Generic[T]):
    """The selected instances, and what the gate needs to tell an unselected one from a vanished one."""

    instances: tuple[T, ...]
    existing: frozenset[str]  # every id in the files that were read, selected or not
    covers: Callable[[str], bool]  # whether CASES would select this id, if it existed


def case_id_of(instance_id: str) -> str:
    """Return `instance_id` without its parameters."""
    return _PARAMETERS.sub("", instance_id)


class CaseFiles:
    """The case files below some root folders. `known` maps each case's id to its file."""

    def __init__(self, roots: Sequence[Path]) -> None:
        self.roots = [root.resolve() for root in roots]
        self._scan = _FolderScan(self.roots)
        self.known = _index_by_id([(_case_id(path, root), path) for root, path in self._scan.files])

    def choose(self, read: Reader[T], words: Sequence[str], layers: Sequence[str], tags: Sequence[str]) -> Selection[T]:
        """Select instances, and read only the files that may hold them.

        Args:
            read: Returns the instances of one case.
            words: Files, folders, ids or globs. Each must match something. With none, all cases are selected, but
                those tagged `real_size` only if `tags` holds that.
            layers: If any are given, keep only the instances that have one of them.
            tags: Likewise for the tags of their cases.
        """
        requests = {word: self._resolve(word) for word in words or ["*"]}
        loaded = _load(read, _index_by_id([pair for files, _ in requests.values() for pair in files.items()]))
        chosen: set[T] = set()
        for word, (files, matches) in requests.items():
            candidates = [instance for case_id in files for instance in loaded[case_id]]
            found = [instance for instance in candidates if matches(instance.id)]
            if not found:
                near = suggest(word, [instance.id for instance in candidates]) if candidates else self._suggest(word)
                raise LayerproofError(f"no case file, folder or id matches `{word}`", remedy=near)
            chosen.update(found)
        if not words and _ON_REQUEST not in tags:
            chosen = {instance for instance in chosen if _ON_REQUEST not in instance.case.tags}
        everything = [instance for case_id in sorted(loaded) for instance in loaded[case_id]]
        instances = _filter([instance for instance in everything if instance in chosen], layers, tags)
        return Selection(
            instances,
            frozenset(instance.id for instance in everything),
            lambda id_: any(matches(id_) for _, matches in requests.values()),
        )

    def _suggest(self, word: str) -> str:
        """Return a remedy for `word`. Without a slash, it is likely a subject, or a target that lacks its `-t`."""
        if "/" in word:
            return suggest(word, self.known)
        subjects = dict.fromkeys(case_id.partition("/")[0] for case_id in self.known)
        return f"{suggest(word, subjects)} A target is named with `-t`."

    def _resolve(self, word: str) -> tuple[dict[str, Path], Callable[[str], bool]]:
        """Return the files that `word` may select from, by case id, and a predicate for the ids that it selects."""
        if os.path.isdir(word):  # noqa: PTH112  # `Path` raises for an id that is too long for a file name
            folder = self._scan.folder_as_scanned(Path(word))
            paths = [self._scan.file_as_scanned(path) for _, path in _FolderScan([folder]).files]
            files = _index_by_id([(_case_id(path, self._root(path) or folder), path) for path in paths])
            if root := self._root(folder):
                prefix = "" if root == folder else f"{folder.relative_to(root).as_posix()}/"
                return files, lambda id_: id_.startswith(prefix) or case_id_of(id_) in files
            if files:
                return files, lambda id_: case_id_of(id_) in files or case_id_of(id_) not in self.known
        if name := next(filter(os.path.isfile, (word, case_id_of(word))), None):
            path = self._scan.folder_as_scanned(Path(name).parent) / Path(name).name
            case_id = _case_id(path, self._root(path) or path.parent)
            suffix = _glob_matcher(word.removeprefix(name) or "*")
            return {case_id: path}, lambda id_: case_id_of(id_) == case_id and suffix(id_.removeprefix(case_id))
        whole = _glob_matcher(word)
        below = _glob_matcher(f"{word.rstrip('/')}/*")
        start, *after_wildcards = re.split(r"[*?]", case_id_of(word))
        prefix = start if after_wildcards else f"{start.rstrip('/')}/"
        files = {i: path for i, path in self.known.items() if i.startswith(prefix) or f"{start}[".startswith(f"{i}[")}
        return files, lambda id_: whole(id_) or whole(case_id_of(id_)) or below(id_)

    def _root(self, path: Path) -> Path | None:
        return next((root for root in self.roots if path.is_relative_to(root)), None)


def _load(read: Reader[T], files: dict[str, Path]) -> dict[str, list[T]]:
    """Read all `files`, and report the invalid ones together."""
    loaded = {}
    errors = []
    for case_id, path in files.items():
        try:
            loaded[case_id] = read(path, case_id)
        except LayerproofError as error:
            errors.append(error)
    if len(errors) > 1:
        listed = "\n".join(map(str, errors[:_MAX_ERRORS]))
        raise LayerproofError(f"{len(errors)} case files are invalid:\n{listed}")
    if errors:
        raise errors[0]
    return loaded


def _filter(instances: list[T], layers: Sequence[str], tags: Sequence[str]) -> tuple[T, ...]:
    known = sorted({tag for instance in instances for tag in instance.case.tags})
    for tag in tags:
        if tag not in known:
            raise LayerproofError(f"no selected case has the tag `{tag}`", remedy=suggest(tag, known))
    kept = tuple(
        instance
        for instance in instances
        if (not layers or set(layers) & set(instance.layers)) and (not tags or set(tags) & set(instance.case.tags))
    )
    if not kept:
        raise LayerproofError("nothing is selected", remedy="Loosen `--layer` or `--tag`; `layerproof list` shows all.")
    return kept


def _glob_matcher(glob: str) -> Callable[[str], bool]:
    """Return a predicate for `glob`. `*` and `?` are wildcards. Brackets are literal, since ids hold them."""
    pattern = re.compile(re.escape(re.sub(r"\*+", "*", glob)).replace(r"\*", ".*").replace(r"\?", "."), re.DOTALL)
    return lambda text: pattern.fullmatch(text) is not None


def _case_id(path: Path, root: Path) -> str:
    case_id = "/".join((*path.parts[len(root.parts) : -1], path.stem))
    if case_id.endswith("]"):
        raise LayerproofError("a case's name cannot end in `]`", place=shown(path), remedy="Rename the file.")
    return case_id


def _index_by_id(pairs: Sequence[tuple[str, Path]]) -> dict[str, Path]:
    files: dict[str, Path] = {}
    for case_id, path in pairs:
        if files.setdefault(case_id, path) != path:
            raise LayerproofError(
                f"two cases have the id `{case_id}`: this one and {shown(files[case_id])}",
                place=shown(path),
                remedy="Rename one of them.",
            )
    return files


class _FolderScan:
    """The case files below some roots. Anything that may hold a case and cannot be read is an error.

    Links are followed, but each folder is scanned once: under its own path if possible, or else under the first link.
    `files` holds each root with a case file below it. The paths go through the links, so that the ids do too.
    """

    def __init__(self, roots: Sequence[Path]) -> None:
        self.files: list[tuple[Path, Path]] = []
        self._scanned: dict[Path, Path] = {}  # by a folder's real path
        self._links: deque[tuple[Path, Path]] = deque()
        for root in roots:
            self._walk(root, root, root.resolve(), linked=False)
        while self._links:
            root, link = self._links.popleft()
            real = link.resolve()
            if not any(above.resolve().is_relative_to(real) for above in link.parents if above.is_relative_to(root)):
                self._walk(root, link, real, linked=True)

    def folder_as_scanned(self, folder: Path) -> Path:
        """Return the path by which the scan reached `folder`, or else its real path."""
        real = folder.resolve()
        return self._scanned.get(real, real)

    def file_as_scanned(self, path: Path) -> Path:
        """Return the path by which the scan reached the file at `path`, or else `path`."""
        return self._scanned.get(path.parent.resolve(), path.parent) / path.name

    def _walk(self, root: Path, folder: Path, real: Path, *, linked: bool) -> None:
        if linked and real in self._scanned:
            return
        self._scanned.setdefault(real, folder)
        try:
            for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
                path = folder / entry.name
                if entry.name.startswith(".") or entry.name == "lost+found":
                    continue
                if entry.is_symlink() and not os.path.exists(path):  # noqa: PTH110  # `Path` raises without permission
                    if path.suffix.lower() not in _OTHER_SUFFIXES:
                        problem = f"this link among the cases leads to `{path.readlink()}`, which cannot be reached"
                        remedy = "Restore what it points to, or delete the link."
                        raise LayerproofError(problem, place=shown(path), remedy=remedy)
                elif entry.is_symlink() and entry.is_dir():
                    self._links.append((root, path))
                elif entry.is_dir():
                    self._walk(root, path, real / entry.name, linked=linked)
                elif _is_case(path):
                    self.files.append((root, path))
        except OSError as error:
            raise LayerproofError(
                f"cannot read this folder of cases: {error.strerror}",
                place=shown(folder),
                remedy="Check its permissions, or move it out of the case folders.",
            ) from None


def _is_case(path: Path) -> bool:
    if path.suffix.lower() not in _CASE_SUFFIXES:
        return False
    if not path.is_file():
        raise LayerproofError("this is named like a case, but is no file", place=shown(path), remedy="Rename it.")
    try:
        return not _BASELINE_NAME.fullmatch(path.stem) or _CASE_KEY.search(read_text(path)) is not None
    except LayerproofError:  # the baseline's own reader will report it
        return False
