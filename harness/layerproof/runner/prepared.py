"""An instance, prepared for one target: its request and its expected values, from the cache if possible.

Nothing that a framework has answered is ever cached.
"""

import contextlib
import itertools
import platform
from collections.abc import Callable
from functools import cache, lru_cache, partial
from importlib import metadata
from typing import NamedTuple, TypeVar

import msgspec

from layerproof.judge.agreement import Agreement, agreement_of
from layerproof.judge.bounds import Bounds
from layerproof.judge.reference import Memoize, Reference
from layerproof.judge.tolerance import Expectation
from layerproof.reference.conventions import Question, Rule, Rules, answered_alike
from layerproof.reference.plugins import plugin_digest
from layerproof.results.records import Result
from layerproof.results.reply import Reply
from layerproof.runner.cache import Cache, decode, encode
from layerproof.runner.entries import Entry
from layerproof.targets.protocol import PackedObservations, Request, RequestedProbe, request_for

T = TypeVar("T")

_MAX_CACHED_SIZE = 2**20  # of an entry. The record of a larger one would only be compressed and then refused


class _Shared(msgspec.Struct, frozen=True):
    """The part of a record that has no values. Most instances of a case have the same, so it is decoded once."""

    answers: dict[Question, Rule]
    probes: tuple[RequestedProbe, ...]
    agreement: Agreement | None


class _Record(msgspec.Struct, frozen=True, array_like=True):
    """The cache's record of an instance. It serves every target whose conventions give the same answers."""

    shared: bytes  # encoded
    instance: bytes  # with `payload`, the request
    payload: bytes
    bounds: Bounds | None  # of the agreement
    expectation: bytes  # encoded, since a reply that agrees has no need of it


class Prepared(NamedTuple):
    request: Request
    agreement: Agreement | None
    bounds: Bounds | None
    reference: Callable[[], Reference]  # rebuilds the instance

    def result_if_agreeing(self, reply: Reply) -> Result | None:
        """Compare all values at once. Return the result, but for its id and target, or None if the judge must look."""
        observed = reply.observations
        if self.agreement is None or self.bounds is None or not isinstance(observed, PackedObservations):
            return None
        if reply.problem or reply.unobserved or observed.missing or observed.layout != self.agreement.layout:
            return None
        return _parse_result(self.agreement.result) if self.bounds.admit(observed.flat) else None


def prepare(entry: Entry, rules: Rules, store: Cache) -> Prepared:
    """Return the worker request and the expected tensors under these conventions, from the cache if possible."""
    if not entry.digest or entry.size > _MAX_CACHED_SIZE:
        return _uncached(entry)
    memoize = partial(_memoize, entry, store)
    known: list[Expectation] = []
    numbers = itertools.count()  # an instance has a record for each way in which conventions answer it
    while True:
        key = _key(entry, f"record {next(numbers)}")
        with store.claim(key, _Record) as record:
            if record is None:
                return _computed(Reference(entry.instance(), known), rules, partial(store.put, key), memoize)
        if (shared := _shared_under(record.shared, rules)) is None:
            continue
        if shared.agreement is None or shared.agreement.only_under in (None, rules):
            request = Request(record.instance, record.payload, shared.probes, entry.route)
            rebuild = partial(_rebuild, entry, record.expectation, memoize)
            return Prepared(request, shared.agreement, record.bounds, rebuild)
        known = [decode(record.expectation, Expectation)]


def _uncached(entry: Entry) -> Prepared:
    reference = Reference(entry.instance(), _last_expectations(_key(entry, "")) if entry.digest else None)
    return Prepared(request_for(reference.instance), None, None, lambda: reference)


@lru_cache(1)
def _last_expectations(key: bytes) -> list[Expectation]:
    """Return the list that keeps a large instance's expectations for its further routes and its script."""
    return []


def _computed(reference: Reference, rules: Rules, save: Callable[[_Record], None], memoize: Memoize) -> Prepared:
    request = request_for(reference.instance)
    expectation = reference.under(rules)
    agreement, bounds = agreement_of(reference, rules)
    with contextlib.suppress(UnicodeEncodeError):  # a layer's name may hold a lone surrogate
        encoded = encode(_Shared(dict(expectation.answers), request.probes, agreement))
        save(_Record(encoded, request.instance, request.payload, bounds, encode(expectation)))
    return Prepared(request, agreement, bounds, partial(Reference, reference.instance, [expectation], memoize))


@lru_cache(256)
def _shared_under(data: bytes, rules: Rules) -> _Shared | None:
    """Decode the shared part of a record, or return None if it is for other conventions."""
    shared = decode(data, _Shared)
    return shared if answered_alike(rules, shared.answers) else None


def _rebuild(entry: Entry, expectation: bytes, memoize: Memoize) -> Reference:
    return Reference(entry.instance(), [decode(expectation, Expectation)], memoize)


def _memoize(entry: Entry, store: Cache, name: str, kind: type[T], compute: Callable[[], T]) -> T:
    key = _key(entry, name)
    with store.claim(key, kind) as answer:
        if answer is None:
            answer = compute()
            store.put(key, answer)
        return answer


def _key(entry: Entry, name: str) -> bytes:
    """The cache adds the digest of layerproof's own code."""
    return plugin_digest() + _version_key() + entry.digest + ascii(name).encode()


@cache
def _version_key() -> bytes:
    """Return what decides an expected value, apart from the instance and the code."""
    versions = [metadata.version(name) for name in ("numpy", "scipy", "ml_dtypes")]
    return ascii((versions, platform.machine())).encode()


@lru_cache(256)  # most instances of a case have the same
def _parse_result(text: str) -> Result:
    return Result.model_validate_json(text)
