"""Expected values and tolerances that outlast the run. Nothing that a framework has answered is ever kept."""

import hashlib
import itertools
import json
import math
import platform
from collections.abc import Callable
from dataclasses import replace
from functools import cache, cached_property
from importlib import metadata
from pathlib import Path
from typing import Any

import numpy as np

from layerproof.catalogue.instance import Instance
from layerproof.judge.tolerance import Expectation, Expectations, Expected
from layerproof.reference.conventions import Rule, Rules
from layerproof.runner.cache import Cache
from layerproof.runner.digests import CODE, instance_digest

_LAYOUT = Path(__file__).read_bytes()


@cache
def _makers() -> bytes:
    """All that has a hand in an expected value, apart from the instance."""
    libraries = [metadata.version(name) for name in ("numpy", "scipy", "ml_dtypes")]
    return hashlib.sha256(ascii((CODE, libraries, platform.machine())).encode() + _LAYOUT).digest()


class CachedExpectations(Expectations):
    """Only for an instance as the loader made it, since its case file stands for its contents."""

    def __init__(self, instance: Instance, store: Cache, label: str | None = None) -> None:
        assert instance.drawn is None
        super().__init__(replace(instance))  # what a copy works out about itself goes when this does
        self._store = store
        self._label = label
        self.candidates = {name: CachedExpectations(one.instance, store, name) for name, one in self.candidates.items()}

    @cached_property
    def _prefix(self) -> bytes:
        return _makers() + instance_digest(self.instance) + ascii(self._label).encode()

    def work_out(self, rules: Rules) -> Expectation:
        """An instance's entries are numbered, and serve any target whose conventions answer their questions alike."""
        for number in itertools.count():
            key = b"%b expected %d" % (self._prefix, number)
            if (data := self._store.get(key)) is None:
                break
            if (stored := _decode(data)).holds_under(rules):
                return stored
        found = super().work_out(rules)
        self._store.put(key, _encode(found))
        return found

    def recalled(self, question: str, answer: Callable[[], list[int]]) -> list[int]:
        key = b"%b %b" % (self._prefix, question.encode())
        if (data := self._store.get(key)) is not None:
            return list(map(int, bytes(data).split()))
        found = answer()
        self._store.put(key, " ".join(map(str, found)).encode())
        return found


def _encode(expectation: Expectation) -> bytes:
    """A header in JSON, then float64 values. State that has not moved is one tensor under several probes."""
    distinct = list({id(tensor): tensor for tensor in expectation.tensors.values()}.values())
    places = {id(tensor): place for place, tensor in enumerate(distinct)}
    assert all(tensor.may_be_nan is None for tensor in distinct)  # only a fault has that
    header = {
        "tensors": [(t.exact.shape, bool(t.weak), t.signed, t.open is not None) for t in distinct],
        "probes": [(index, places[id(tensor)]) for index, tensor in expectation.tensors.items()],
        "unjudged": sorted(expectation.unjudged),
        "inconclusive": expectation.inconclusive,
        "applied": [vars(rule) for rule in expectation.applied],
        "refusal": expectation.refusal and (expectation.refusal[0], vars(expectation.refusal[1])),
        "answers": [
            (name, {key: str(value) for key, value in facts}, vars(rule))
            for (name, facts), rule in expectation.answers.items()
        ],
    }
    text = json.dumps(header).encode()
    arrays = (
        np.broadcast_to(array, t.exact.shape).astype("<f8").tobytes()
        for t in distinct
        for array in (t.exact, t.tolerance, t.open)
        if array is not None
    )
    return b"".join((len(text).to_bytes(4), text, *arrays))


def _decode(data: memoryview) -> Expectation:
    start = 4 + int.from_bytes(data[:4])
    header, values = json.loads(bytes(data[4:start])), np.frombuffer(data[start:], "<f8").copy()
    distinct, offset = [], 0
    for shape, weak, signed, has_open in header["tensors"]:
        count, size = 2 + has_open, math.prod(shape)
        arrays = values[offset : offset + count * size].reshape(count, *shape)
        undefined = np.asarray(arrays[2] != 0) if has_open else None
        distinct.append(Expected(arrays[0, ...], arrays[1, ...], weak, None, undefined, signed))
        offset += count * size
    return Expectation(
        {index: distinct[place] for index, place in header["probes"]},
        frozenset(header["unjudged"]),
        header["inconclusive"],
        tuple(map(_rule, header["applied"])),
        header["refusal"] and (header["refusal"][0], _rule(header["refusal"][1])),
        {(name, tuple(facts.items())): _rule(rule) for name, facts, rule in header["answers"]},
    )


def _rule(fields: dict[str, Any]) -> Rule:
    return Rule(**{**fields, "when": tuple((key, tuple(values)) for key, values in fields["when"])})
