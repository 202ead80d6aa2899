"""A task: one instance on its way through a target, helped by the cache.

With an instance's request and clearance from there, a right reply is judged without the instance being built.
"""

import itertools
import json
import struct
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from layerproof.judge.bounds import Bounds
from layerproof.judge.clearance import Clearance, clearance_of
from layerproof.judge.reference import Reference
from layerproof.reference.conventions import Rules, answered_alike
from layerproof.results.records import Result
from layerproof.runner.cache import Cache
from layerproof.runner.cached import CachedExpectations, makers
from layerproof.runner.entries import Entry
from layerproof.runner.packing import answers_from, pack_bounds, plain_answers, unpack_bounds
from layerproof.targets.replies import Layout, plain_values
from layerproof.targets.requests import Request, request_for

_LENGTHS = struct.Struct("<III")
_MOST_PAYLOAD = 2**16


@dataclass(frozen=True)
class _Terms:
    """The part of a clearance that has no values, which many instances share."""

    layout: Layout
    result: Result


class Task:
    def __init__(self, entry: Entry, store: Cache) -> None:
        self.entry = entry
        self._store = store
        self._request: Request | None = None
        self._terms: _Terms | None = None
        self._bounds: Bounds | None = None
        self._vacancy: bytes | None = None  # the key for its clearance, if the cache has none

    @cached_property
    def expectations(self) -> Reference:
        return CachedExpectations(self.entry.instance(), self._store)

    def prepare(self, rules: Rules) -> Request:
        """An instance's clearances are numbered, as its expectations are."""
        for number in itertools.count():
            key = b"%b%b cleared %d" % (makers(), self.entry.digest, number)
            if (data := self._store.get(key)) is None:
                self._vacancy = key
                break
            first, second, third = _LENGTHS.unpack_from(data)
            text = _LENGTHS.size + first
            payload, values = text + second, text + second + third
            self._request = Request(bytes(data[text:payload]), bytes(data[payload:values]))
            if terms := _terms_under(bytes(data[_LENGTHS.size : text]), rules):
                self._terms, self._bounds = terms, unpack_bounds(data[values:], terms.layout.count)
                break
        self._request = self._request or request_for(self.expectations.instance)
        return self._request

    def cleared(self, header: dict[str, Any], payload: bytes) -> Result | None:
        """The result, but for its id and target, if this reply meets the clearance."""
        if self._terms is None or self._bounds is None:
            return None
        values = plain_values(header, payload, self._terms.layout)
        return self._terms.result if values is not None and self._bounds.admit(values) else None

    def keep(self, rules: Rules) -> None:
        """Cache the clearance, if it can have one and has none yet."""
        if self._vacancy is None or self._request is None or len(self._request.payload) > _MOST_PAYLOAD:
            return
        if self._store.is_on and (clearance := clearance_of(self.expectations, rules)):
            self._store.put(self._vacancy, _encode(self._request, clearance))


def _encode(request: Request, clearance: Clearance) -> bytes:
    result = {**clearance.result.model_dump(mode="json", exclude_defaults=True), "id": ""}
    terms = [clearance.layout, result, plain_answers(clearance.answers), ascii(clearance.only_under)]
    parts = json.dumps(terms).encode(), request.instance, request.payload
    return b"".join((_LENGTHS.pack(*map(len, parts)), *parts, pack_bounds(clearance.bounds)))


@lru_cache(256)
def _terms_under(text: bytes, rules: Rules) -> _Terms | None:
    layout, result, answers, only_under = json.loads(text)
    if only_under not in (ascii(None), ascii(rules)) or not answered_alike(rules, answers_from(answers)):
        return None
    return _Terms(Layout.of(layout), Result.model_validate(result))
