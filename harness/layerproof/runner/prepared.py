"""An instance, prepared for one target: its request and its expected values, from the cache if possible.

Nothing that a framework has answered is ever cached.
"""

import contextlib
import itertools
import platform
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from importlib import metadata
from typing import TypeVar

from layerproof.judge.agreement import Agreement, agreement_of
from layerproof.judge.reference import Reference
from layerproof.judge.tolerance import Expectation
from layerproof.reference.conventions import Question, Rule, Rules, answered_alike
from layerproof.results.records import Result
from layerproof.results.reply import Reply
from layerproof.runner.cache import Cache, code_digest, decode, encode
from layerproof.runner.entries import Entry
from layerproof.targets.replies import PackedObservations
from layerproof.targets.requests import Request, request_for

T = TypeVar("T")


@dataclass(frozen=True)
class CachedExpectation:
    """The cache's record of an instance. It serves every target whose conventions give the same `answers`."""

    answers: dict[Question, Rule]
    request: Request
    agreement: Agreement | None
    expectation: bytes  # encoded, since a reply that meets the agreement has no need of it


@dataclass(frozen=True)
class Prepared:
    request: Request
    agreement: Agreement | None
    reference: Callable[[], Reference]  # rebuilds the instance

    def result_if_agreeing(self, reply: Reply) -> Result | None:
        """Compare all values at once. Return the result, but for its id and target, or None if the judge must look."""
        agreement, observed = self.agreement, reply.observations
        if agreement is None or reply.problem or reply.unobserved or not isinstance(observed, PackedObservations):
            return None
        if observed.missing or observed.layout != agreement.layout or not agreement.bounds.admit(observed.flat):
            return None
        return _parse_result(agreement.result)


def prepare(entry: Entry, rules: Rules, store: Cache) -> Prepared:
    """Return the worker request and the expected tensors under these conventions, from the cache if possible."""
    if not entry.digest:
        reference = Reference(entry.instance())
        return Prepared(request_for(reference.instance), agreement_of(reference, rules), lambda: reference)

    known: list[Expectation] = []
    for number in itertools.count():  # an instance has a record for each way in which conventions answer it
        key = _key(entry, f"record {number}")
        if (record := store.get(key, CachedExpectation)) is None:
            break
        if not answered_alike(rules, record.answers):
            continue
        if record.agreement is None or record.agreement.only_under in (None, rules):
            return Prepared(record.request, record.agreement, partial(_rebuild, entry, record.expectation, store))
        known = [decode(record.expectation, Expectation)]

    reference = Reference(entry.instance(), known)
    request = request_for(reference.instance)
    expectation = reference.under(rules)
    agreement = agreement_of(reference, rules)
    with contextlib.suppress(UnicodeEncodeError):  # a layer's name may hold a lone surrogate
        store.put(key, CachedExpectation(dict(expectation.answers), request, agreement, encode(expectation)))
    memoize = partial(_memoize, entry, store)
    return Prepared(request, agreement, partial(Reference, reference.instance, [expectation], memoize))


def _rebuild(entry: Entry, expectation: bytes, store: Cache) -> Reference:
    return Reference(entry.instance(), [decode(expectation, Expectation)], partial(_memoize, entry, store))


def _memoize(entry: Entry, store: Cache, name: str, kind: type[T], compute: Callable[[], T]) -> T:
    return store.memoize(_key(entry, name), kind, compute)


def _key(entry: Entry, name: str) -> bytes:
    return _version_key() + entry.digest + ascii(name).encode()


@cache
def _version_key() -> bytes:
    """Return what decides an expected value, apart from the instance."""
    versions = [metadata.version(name) for name in ("numpy", "scipy", "ml_dtypes")]
    return ascii((code_digest(), versions, platform.machine())).encode()


@lru_cache(256)  # most instances of a case have the same
def _parse_result(text: str) -> Result:
    return Result.model_validate_json(text)
