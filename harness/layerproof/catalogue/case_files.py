"""From what the user typed (files, folders, ids, globs, layers, tags) to cases, and to some of their instances.

It leaves the reading to its caller, and so needs no NumPy.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, Protocol, TypeVar

from layerproof.catalogue.scanning import Scan
from layerproof.documents.records import suggest
from layerproof.errors import LayerproofError
from layerproof.files import shown

_PARAMETERS = re.compile(r"\[[^\[\]]*\]$")
_MOST_ERRORS = 20


@dataclass(frozen=True)
class Case:
    id: str
    path: Path
    title: str
    why: str
    sources: tuple[str, ...]
    tags: tuple[str, ...]


class Selectable(Protocol):
    """An instance, or what stands for one."""

    @property
    def id(self) -> str: ...
    @property
    def case(self) -> Case: ...
    @property
    def layers(self) -> tuple[str, ...]: ...


T = TypeVar("T", bound=Selectable)
Reader = Callable[[Path, str], list[T]]  # of a case's file and id


@dataclass(frozen=True)
class Selection(Generic[T]):
    instances: tuple[T, ...]
    existing: frozenset[str]  # every id that was seen to exist, selected or not
    covers: Callable[[str], bool]  # would CASES have selected this id, if it existed?


def case_id_of(instance_id: str) -> str:
    return _PARAMETERS.sub("", instance_id)


class CaseFiles:
    """The case files below some roots, read when they are first needed."""

    def __init__(self, roots: Sequence[Path]) -> None:
        self.roots = [root.resolve() for root in roots]
        self._scan = Scan(self.roots)
        self.known = _by_id([(_id(path, root), path) for root, path in self._scan.files])

    def choose(self, read: Reader[T], words: Sequence[str], layers: Sequence[str], tags: Sequence[str]) -> Selection[T]:
        requests = {word: self._resolve(word) for word in words or ["*"]}
        loaded = _load(read, _by_id([pair for files, _ in requests.values() for pair in files.items()]))
        chosen: set[T] = set()
        for word, (files, matches) in requests.items():
            candidates = [instance for case_id in files for instance in loaded[case_id]]
            found = [instance for instance in candidates if matches(instance.id)]
            if not found:
                near = suggest(word, [instance.id for instance in candidates]) if candidates else self._nearest(word)
                raise LayerproofError(f"no case file, folder or id matches `{word}`", remedy=near)
            chosen.update(found)
        everything = [instance for case_id in sorted(loaded) for instance in loaded[case_id]]
        instances = _filter([instance for instance in everything if instance in chosen], layers, tags)
        return Selection(
            instances,
            frozenset(instance.id for instance in everything),
            lambda id_: any(matches(id_) for _, matches in requests.values()),
        )

    def _nearest(self, word: str) -> str:
        """A word without a slash most likely means a whole subject, or is a target that lacks its `-t`."""
        if "/" in word:
            return suggest(word, self.known)
        subjects = dict.fromkeys(case_id.partition("/")[0] for case_id in self.known)
        return f"{suggest(word, subjects)} A target is named with `-t`."

    def _resolve(self, word: str) -> tuple[dict[str, Path], Callable[[str], bool]]:
        """The files that a word may select from, and a test for the ids that it selects."""
        if _is(Path.is_dir, word):
            folder = self._scan.folder_as_scanned(Path(word))
            paths = [self._scan.file_as_scanned(path) for _, path in Scan([folder]).files]
            files = _by_id([(_id(path, self._root(path) or folder), path) for path in paths])
            if root := self._root(folder):
                prefix = "" if root == folder else f"{folder.relative_to(root).as_posix()}/"
                return files, lambda id_: id_.startswith(prefix) or case_id_of(id_) in files
            if files:
                return files, lambda id_: case_id_of(id_) in files or case_id_of(id_) not in self.known
        name = word if _is(Path.is_file, word) else case_id_of(word)
        if _is(Path.is_file, name):
            path = self._scan.folder_as_scanned(Path(name).parent) / Path(name).name
            case_id = _id(path, self._root(path) or path.parent)
            suffix = _matcher(word.removeprefix(name) or "*")
            return {case_id: path}, lambda id_: case_id_of(id_) == case_id and suffix(id_.removeprefix(case_id))
        whole, below = _matcher(word), _matcher(f"{word.rstrip('/')}/*")
        start, *wild = re.split(r"[*?]", case_id_of(word))
        prefix = start if wild else f"{start.rstrip('/')}/"
        files = {i: path for i, path in self.known.items() if i.startswith(prefix) or f"{start}[".startswith(f"{i}[")}
        return files, lambda id_: whole(id_) or whole(case_id_of(id_)) or below(id_)

    def _root(self, path: Path) -> Path | None:
        return next((root for root in self.roots if path.is_relative_to(root)), None)


def _load(read: Reader[T], files: dict[str, Path]) -> dict[str, list[T]]:
    loaded, errors = {}, []
    for case_id, path in files.items():
        try:
            loaded[case_id] = read(path, case_id)
        except LayerproofError as error:
            errors.append(error)
    if len(errors) > 1:
        listed = "\n".join(map(str, errors[:_MOST_ERRORS]))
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


def _is(test: Callable[[Path], bool], word: str) -> bool:
    try:
        return bool(word) and test(Path(word))
    except (OSError, ValueError):  # a long id is no valid file name
        return False


def _matcher(glob: str) -> Callable[[str], bool]:
    """`*` and `?` are wild. Brackets are not, since ids hold them."""
    pattern = re.compile(re.escape(re.sub(r"\*+", "*", glob)).replace(r"\*", ".*").replace(r"\?", "."), re.DOTALL)
    return lambda text: pattern.fullmatch(text) is not None


def _id(path: Path, root: Path) -> str:
    case_id = "/".join((*path.parts[len(root.parts) : -1], path.stem))
    if case_id.endswith("]"):
        raise LayerproofError("a case's name cannot end in `]`", place=shown(path), remedy="Rename the file.")
    return case_id


def _by_id(pairs: Sequence[tuple[str, Path]]) -> dict[str, Path]:
    files: dict[str, Path] = {}
    for case_id, path in pairs:
        if files.setdefault(case_id, path) != path:
            raise LayerproofError(
                f"two cases have the id `{case_id}`: this one and {shown(files[case_id])}",
                place=shown(path),
                remedy="Rename one of them.",
            )
    return files
