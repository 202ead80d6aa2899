"""Entries: as much of each instance as selecting, scheduling and reporting need. The instance is built on demand.

A valid case's entries are cached by the file's text. Whatever needs NumPy is imported late, so that `list` can do
without it.
"""

import hashlib
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Self

import msgspec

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


Fact = tuple[str, tuple[str, ...]]


class _IndexRow(msgspec.Struct, array_like=True):
    """The fields of an entry that do not depend on where its file lies."""

    suffix: str  # of its id
    parameters: dict[str, str]
    digest: bytes
    size: int
    layers: tuple[str, ...]
    features: tuple[str, ...]
    measures: str | None
    has_expect: bool
    facts: list[int]  # positions in the index's `facts`


class _CaseIndex(msgspec.Struct):
    title: str
    why: str
    sources: tuple[str, ...]
    tags: tuple[str, ...]
    facts: list[Fact]  # each is stored once, and then shared by its entries
    rows: list[_IndexRow]
    plugins: bytes  # their digest. Without any, the case holds only built-in layers, whatever is installed later


class EntryReader:
    """Reads case files into entries. A case that is in the cache is not loaded."""

    def __init__(self, cache: Cache) -> None:
        self._cache = cache
        self._room = _MAX_BUILT

    def read(self, path: Path, case_id: str) -> list[Entry]:
        """Return the entries of a case, or raise for whatever makes it invalid."""
        source = CaseText(case_id, path, read_text(path))
        key = b"index " + source.text.encode()
        index = self._cache.get(key, _CaseIndex)
        built: dict[int, Instance] = {}
        if index is None or (index.plugins and index.plugins != _plugin_digest()):
            index, built = self._load(source)
        reads_files = any(instance.reads_files for instance in built.values())
        if built and not reads_files:  # or the text would not say it all
            self._cache.put(key, index)
        case = Case(case_id, path, index.title, index.why, index.sources, index.tags)
        return [
            Entry(
                id=case_id + row.suffix,
                case=case,
                parameters=row.parameters,
                digest=row.digest,
                size=row.size,
                layers=row.layers,
                features=row.features,
                measures=row.measures,
                has_expect=row.has_expect,
                facts=dict(map(index.facts.__getitem__, row.facts)),
                source=None if reads_files and position in built else source,
                built=built.get(position),
            )
            for position, row in enumerate(index.rows)
        ]

    def _load(self, source: CaseText) -> tuple[_CaseIndex, dict[int, "Instance"]]:
        """Load a case. Return its index, and by position the first instance and those others that are kept."""
        facts: dict[Fact, int] = {}
        rows: list[_IndexRow] = []
        built = {}
        for position, instance in enumerate(_matrix(source).instances()):
            self._room -= 1
            if self._room >= 0 or position == 0 or instance.reads_files:
                built[position] = instance
            entry = Entry.of(instance)
            rows.append(
                _IndexRow(
                    suffix=entry.id.removeprefix(source.id),
                    parameters=entry.parameters,
                    digest=_instance_digest(instance),
                    size=entry.size,
                    layers=entry.layers,
                    features=entry.features,
                    measures=entry.measures,
                    has_expect=entry.has_expect,
                    facts=[facts.setdefault(fact, len(facts)) for fact in entry.facts.items()],
                )
            )
        case = built[0].case
        return _CaseIndex(case.title, case.why, case.sources, case.tags, list(facts), rows, _plugin_digest()), built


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
