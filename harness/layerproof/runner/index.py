"""The entries of each case file, cached by the file's text. A case that was valid before is not loaded to say so.

Whatever needs NumPy is imported late, so that `list` does without it for such a case.
"""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import astuple
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

from layerproof.catalogue.case_files import Case
from layerproof.files import read_text
from layerproof.runner.cache import Cache
from layerproof.runner.digests import digest_with
from layerproof.runner.entries import Entry, Traits

if TYPE_CHECKING:
    from layerproof.catalogue.instance import Instance
    from layerproof.catalogue.loading import CaseMatrix

_MAKERS = digest_with("limits.py", "runner/digests.py", "runner/entries.py", "runner/index.py")
_MOST_HELD = 6000  # instances, of about 5 KB each. Others are built again when a target needs them


class _Source:
    """A case as it was when it was selected, whatever happens to its file during the run."""

    def __init__(self, path: Path, case_id: str) -> None:
        self.path = path
        self.case_id = case_id
        self.text = read_text(path)
        self.held: dict[tuple[str, ...], Instance] = {}

    def __call__(self, parameters: Mapping[str, str]) -> "Instance":
        return self.held.get(tuple(parameters.values())) or _opened(self).instance(parameters)


@lru_cache(16)
def _opened(source: _Source) -> "CaseMatrix":
    from layerproof.catalogue.loading import CaseMatrix
    from layerproof.documents.yaml_reader import parse_yaml
    from layerproof.reference.registry import vocabulary

    return CaseMatrix(parse_yaml(source.path, source.text), source.case_id, vocabulary())


class Index:
    def __init__(self, store: Cache) -> None:
        self._store = store
        self._room = _MOST_HELD
        self._known: dict[Any, Any] = {}  # entries last as long as the run, so equal parts of them are one object

    def read(self, path: Path, case_id: str) -> list[Entry]:
        source = _Source(path, case_id)
        key = b"%b index %b" % (_MAKERS, hashlib.sha256(source.text.encode()).digest())
        if (data := self._store.get(key)) is not None:
            return self._decode(bytes(data), source)
        text = _encode(self._loaded(source))
        if not any(instance.reads_files for instance in source.held.values()):  # or the text would not say it all
            self._store.put(key, text)
        return self._decode(text, source)

    def _loaded(self, source: _Source) -> Iterator[Entry]:
        for instance in _opened(source).instances():
            if self._room > 0 or instance.reads_files:
                self._room -= 1
                source.held[tuple(instance.parameters.values())] = instance
            yield Entry.of(instance)

    def _decode(self, text: bytes, source: _Source) -> list[Entry]:
        head, *rows = text.splitlines()
        (title, why, sources, tags), axes, kinds, pairs = json.loads(head)
        case = Case(source.case_id, source.path, title, why, tuple(sources), tuple(tags))
        traits = [Traits(tuple(layers), tuple(features), *rest) for layers, features, *rest in kinds]
        facts = [(self._shared(key), self._shared(tuple(values))) for key, values in pairs]
        entries = []
        for suffix, labels, digest, size, kind, own in map(json.loads, rows):
            parameters = dict(zip(axes, map(self._known.setdefault, labels, labels), strict=True))
            described = bytes.fromhex(digest), size, traits[kind], dict(map(facts.__getitem__, own))
            entries.append(Entry(case.id + suffix, case, parameters, *described, source))
        return entries

    def _shared(self, value: Any) -> Any:
        return self._known.setdefault(value, value)


def _encode(entries: Iterable[Entry]) -> bytes:
    """Lines of JSON: what the instances share, and then one for each, which names traits and facts by position."""
    kinds: defaultdict[Traits, int] = defaultdict(count().__next__)
    facts: defaultdict[tuple[str, tuple[str, ...]], int] = defaultdict(count().__next__)
    rows = []
    for entry in entries:
        named = entry.id.removeprefix(entry.case.id), list(entry.parameters.values()), entry.digest.hex()
        rows.append(json.dumps([*named, entry.size, kinds[entry.traits], [facts[f] for f in entry.facts.items()]]))
    case = entry.case.title, entry.case.why, entry.case.sources, entry.case.tags
    head = [case, list(entry.parameters), list(map(astuple, kinds)), list(facts)]
    return "\n".join([json.dumps(head), *rows]).encode()
