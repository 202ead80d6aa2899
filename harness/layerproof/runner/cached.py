"""Expected values and tolerances that outlast the run. Nothing that a framework has answered is ever kept."""

import hashlib
import itertools
import json
import platform
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, cached_property, partial
from importlib import metadata
from typing import TypeVar

from layerproof.catalogue.dtypes import Array
from layerproof.catalogue.instance import Instance
from layerproof.judge.reference import Reference
from layerproof.judge.tolerance import Expectation
from layerproof.reference.conventions import Rules
from layerproof.reference.faults import Fault
from layerproof.reference.registry import all_faults
from layerproof.runner.cache import Cache
from layerproof.runner.digests import digest_with, instance_digest
from layerproof.runner.packing import pack_arrays, pack_expectation, unpack_arrays, unpack_expectation

T = TypeVar("T")

_CODE = digest_with(
    "results/records.py", "runner/cached.py", "runner/packing.py", "runner/tasks.py", "targets/requests.py"
)


@cache
def makers() -> bytes:
    """All that has a hand in an expected value or a request, apart from the instance."""
    libraries = [metadata.version(name) for name in ("numpy", "scipy", "ml_dtypes")]
    return hashlib.sha256(ascii((libraries, platform.machine())).encode() + _CODE).digest()


class CachedExpectations(Reference):
    """Only for an instance as the loader made it, since its case file stands for its contents."""

    def __init__(self, instance: Instance, store: Cache, label: str | None = None) -> None:
        assert instance.samples is None
        super().__init__(replace(instance))  # what a copy works out about itself goes when this does
        self._store = store
        self._label = label
        self.candidates = {name: CachedExpectations(one.instance, store, name) for name, one in self.candidates.items()}

    @cached_property
    def _prefix(self) -> bytes:
        return makers() + instance_digest(self.instance) + ascii(self._label).encode()

    def work_out(self, rules: Rules) -> Expectation:
        """An instance's entries are numbered, and serve any target whose conventions answer their questions alike."""
        for number in itertools.count():
            key = b"%b expected %d" % (self._prefix, number)
            if (data := self._store.get(key)) is None:
                break
            if (stored := unpack_expectation(data)).holds_under(rules):
                return stored
        found = super().work_out(rules)
        self._store.put(key, pack_expectation(found))
        return found

    def under_fault(self, rules: Rules, fault: Fault) -> Expectation:
        work = partial(super().under_fault, rules, fault)
        return self._kept(_naming("expected", rules, [fault]), work, pack_expectation, unpack_expectation)

    def exact_under(self, rules: Rules, faults: Sequence[Fault], probe: int) -> list[Array | None]:
        work = partial(super().exact_under, rules, faults, probe)
        return self._kept(_naming(f"probe {probe}", rules, faults), work, pack_arrays, unpack_arrays)

    def recalled(self, question: str, answer: Callable[[], list[int]]) -> list[int]:
        return self._kept(question, answer, lambda found: json.dumps(found).encode(), lambda d: json.loads(bytes(d)))

    def _kept(
        self, question: str | None, work: Callable[[], T], pack: Callable[[T], bytes], unpack: Callable[[memoryview], T]
    ) -> T:
        if question is None:
            return work()
        key = b"%b %b" % (self._prefix, question.encode())
        if (data := self._store.get(key)) is not None:
            return unpack(data)
        found = work()
        self._store.put(key, pack(found))
        return found


def _naming(what: str, rules: Rules, faults: Sequence[Fault]) -> str | None:
    """None for a fault that was made up for one search."""
    numbers = [_fault_numbers().get(fault) for fault in faults]
    return None if None in numbers else f"{what} under {rules!a} with {numbers}"


@cache
def _fault_numbers() -> dict[Fault, int]:
    return {fault: number for number, fault in enumerate(all_faults())}
