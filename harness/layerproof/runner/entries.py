"""Entries: as much of each instance as selecting, scheduling and reporting need. The instance is built on demand.

A valid case's entries are cached by the file's text. Whatever needs NumPy is imported late, so that `list` can do
without it.
"""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from layerproof.catalogue.case_files import Case
from layerproof.files import read_text
from layerproof.runner.cache import Cache

if TYPE_CHECKING:
    from layerproof.catalogue.instance import Instance
    from layerproof.catalogue.loading import CaseMatrix

_MAX_BUILT = 6000  # instances that a selection keeps, of about 5 KB each. Others are built again when needed


class CaseText(NamedTuple):
    """A case as it was when it was selected, whatever happens to its file during the run."""

    id: str
    path: Path
    text: str


@dataclass(frozen=True, eq=False, slots=True)
class Entry:
    """An instance's description, and the means to build it: `built` if that is set, or else `source`."""

    id: str
    case: Case
    parameters: dict[str, str]
    digest: bytes  # of its contents. Nothing is cached for an entry whose digest is empty
    size: int
    layers: tuple[str, ...]
    features: tuple[str, ...]
    measures: str | None  # the option that it leaves to the framework
    has_expect: bool  # it has an `expect` step, which the reference must be shown to meet
    facts: dict[str, tuple[str, ...]]
    source: CaseText | None = None  # None if the text is not enough to build it
    built: "Instance | None" = None

    @classmethod
    def of(cls, instance: "Instance", digest: bytes = b"") -> Self:
        """Return the entry of an instance that is already built."""
        from layerproof.catalogue.instance import facts_of

        copy = replace(instance)  # its cached properties are freed with it
        measured = instance.measurement
        return cls(
            id=copy.id,
            case=copy.case,
            parameters=dict(copy.parameters),
            digest=digest,
            size=copy.size,
            layers=copy.layers,
            features=copy.features,
            measures=f"{measured.kind}.{measured.option}" if measured else None,
            has_expect=any(step.op == "expect" for step in copy.steps),
            facts=facts_of(copy),
            built=instance,
        )

    @property
    def short_digest(self) -> str:
        return self.digest[:6].hex()

    def instance(self) -> "Instance":
        if self.built is not None:
            return replace(self.built)  # its cached properties are freed with it
        assert self.source is not None
        return _matrix(self.source).instance(self.parameters)


class _IndexRow(NamedTuple):
    """The fields of an entry that do not depend on where its file lies."""

    suffix: str  # of its id
    parameters: dict[str, str]
    digest: bytes
    size: int
    layers: tuple[str, ...]
    features: tuple[str, ...]
    measures: str | None
    has_expect: bool
    facts: dict[str, tuple[str, ...]]


class _CaseIndex(NamedTuple):
    title: str
    why: str
    sources: tuple[str, ...]
    tags: tuple[str, ...]
    rows: list[_IndexRow]
    plugins: bytes  # their digest. Without any, the case holds only built-in layers, whatever is installed later


class EntryReader:
    """Reads case files into entries. A case that is in the cache is not loaded."""

    def __init__(self, cache: Cache) -> None:
        self._cache = cache
        self._room = _MAX_BUILT
        self._shared: dict[Any, Any] = {}  # entries last as long as the run, so equal parts of them are one object

    def read(self, path: Path, case_id: str) -> list[Entry]:
        """Return the entries of a case, or raise for whatever makes it invalid."""
        source = CaseText(case_id, path, read_text(path))
        key = b"index " + source.text.encode()
        index = self._cache.get(key, _CaseIndex)
        if index is not None and (not index.plugins or index.plugins == _plugin_digest()):
            case = Case(case_id, path, index.title, index.why, index.sources, index.tags)
            return [self._entry(case, row, source) for row in index.rows]
        entries = list(self._load(source))
        if all(entry.source for entry in entries):
            case = entries[0].case
            rows = list(map(_row, entries))
            self._cache.put(key, _CaseIndex(case.title, case.why, case.sources, case.tags, rows, _plugin_digest()))
        return entries

    def _load(self, source: CaseText) -> Iterator[Entry]:
        for instance in _matrix(source).instances():
            row = _row(Entry.of(instance, _instance_digest(instance)))
            self._room -= 1
            if instance.reads_files:
                yield self._entry(instance.case, row, None, instance)
            else:
                yield self._entry(instance.case, row, source, instance if self._room >= 0 else None)

    def _entry(self, case: Case, row: _IndexRow, source: CaseText | None, built: "Instance | None" = None) -> Entry:
        share = self._shared.setdefault
        return Entry(
            case.id + row.suffix,
            case,
            {share(axis, axis): share(label, label) for axis, label in row.parameters.items()},
            row.digest,
            row.size,
            share(row.layers, row.layers),
            share(row.features, row.features),
            row.measures,
            row.has_expect,
            {share(name, name): share(values, values) for name, values in row.facts.items()},
            source,
            built,
        )


def _row(entry: Entry) -> _IndexRow:
    return _IndexRow(entry.id.removeprefix(entry.case.id), *(getattr(entry, name) for name in _IndexRow._fields[1:]))


def _plugin_digest() -> bytes:
    from layerproof.reference.plugins import plugin_digest

    return plugin_digest()


@lru_cache(16)
def _matrix(source: CaseText) -> "CaseMatrix":
    from layerproof.catalogue.loading import CaseMatrix
    from layerproof.documents.yaml_io import parse_yaml
    from layerproof.reference.registry import vocabulary

    return CaseMatrix(parse_yaml(source.path, source.text), source.id, vocabulary())


def _instance_digest(instance: "Instance") -> bytes:
    """Hash an instance as the loader made it: its case, its place in the matrix, and the files that it read."""
    digest = hashlib.sha256(instance.model.place.document.digest + ascii(instance.parameters).encode())
    for tensor in replace(instance).tensors:
        if tensor.from_file:
            digest.update(repr(tensor.shape).encode() + tensor.array().tobytes())
    return digest.digest()
