"""Expected values as the cache holds them: a header in JSON, and then float64 values."""

import json
import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from layerproof.catalogue.dtypes import Array
from layerproof.judge.bounds import Bounds
from layerproof.judge.comparison import Statistic
from layerproof.judge.tolerance import Expectation
from layerproof.reference.comparison import Expected
from layerproof.reference.conventions import Question, Rule


def pack_expectation(expectation: Expectation) -> bytes:
    """State that has not moved is one tensor under several probes."""
    distinct = list({id(tensor): tensor for tensor in expectation.tensors.values()}.values())
    places = {id(tensor): place for place, tensor in enumerate(distinct)}
    header = {
        "tensors": [
            (t.exact.shape, bool(t.weak), t.signed, t.may_be_nan is not None, t.ignored is not None) for t in distinct
        ],
        "limits": [None if t.limits is None else t.limits.tolist() for t in distinct],
        "stays_finite": sorted(expectation.stays_finite),
        "probes": [(index, places[id(tensor)]) for index, tensor in expectation.tensors.items()],
        "unjudged": sorted(expectation.unjudged),
        "inconclusive": expectation.inconclusive,
        "applied": [vars(rule) for rule in expectation.applied],
        "refusal": expectation.refusal and (expectation.refusal[0], vars(expectation.refusal[1])),
        "answers": plain_answers(expectation.answers),
    }
    arrays = (
        np.broadcast_to(array, t.exact.shape)
        for t in distinct
        for array in (t.exact, t.tolerance, t.may_be_nan, t.ignored)
        if array is not None
    )
    return _packed(header, arrays)


def unpack_expectation(data: memoryview) -> Expectation:
    header, values = _unpacked(data)
    distinct, offset = [], 0
    for (shape, weak, signed, has_nans, has_open), listed in zip(header["tensors"], header["limits"], strict=True):
        count, size = 2 + has_nans + has_open, math.prod(shape)
        arrays = values[offset : offset + count * size].reshape(count, *shape)
        may_be_nan = np.asarray(arrays[2] != 0) if has_nans else None
        undefined = np.asarray(arrays[-1] != 0) if has_open else None
        limits = None if listed is None else np.array(listed)
        distinct.append(Expected(arrays[0, ...], arrays[1, ...], limits, undefined, signed, weak, may_be_nan))
        offset += count * size
    return Expectation(
        {index: distinct[place] for index, place in header["probes"]},
        frozenset(header["unjudged"]),
        header["inconclusive"],
        tuple(map(_rule, header["applied"])),
        header["refusal"] and (header["refusal"][0], _rule(header["refusal"][1])),
        answers_from(header["answers"]),
        frozenset(header["stays_finite"]),
    )


def pack_bounds(bounds: Bounds) -> bytes:
    """Without a header, since a run reads one for nearly every instance."""
    parts = [bounds.exact, bounds.tolerance]
    if bounds.limits is not None:
        parts.append(np.column_stack([bounds.starts, bounds.limits]))
    return np.concatenate(parts, axis=None).astype("<f8").tobytes()


def unpack_bounds(data: memoryview, count: int) -> Bounds:
    """`count` is the number of elements in all its tensors."""
    values = np.frombuffer(bytes(data), "<f8")
    exact, tolerance = values[:count], values[count : 2 * count]
    if len(values) == 2 * count:
        return Bounds(exact, tolerance)
    table = values[2 * count :].reshape(-1, 1 + len(Statistic))
    return Bounds(exact, tolerance, table[:, 1:], table[:, 0].astype(np.intp))


def pack_arrays(arrays: Sequence[Array | None]) -> bytes:
    """One that stands there several times is kept once."""
    distinct = {id(array): array for array in arrays if array is not None}
    places = {key: place for place, key in enumerate(distinct)}
    header = [[array.shape for array in distinct.values()], [places.get(id(array)) for array in arrays]]
    return _packed(header, distinct.values())


def unpack_arrays(data: memoryview) -> list[Array | None]:
    (shapes, places), values = _unpacked(data)
    parts = np.split(values, np.cumsum([math.prod(shape) for shape in shapes], dtype=int))
    distinct = [part.reshape(shape) for part, shape in zip(parts, shapes, strict=False)]
    return [None if place is None else distinct[place] for place in places]


def _packed(header: Any, arrays: Iterable[Any]) -> bytes:
    text = json.dumps(header).encode()
    return b"".join((len(text).to_bytes(4), text, *(array.astype("<f8").tobytes() for array in arrays)))


def _unpacked(data: memoryview) -> tuple[Any, Array]:
    start = 4 + int.from_bytes(data[:4])
    return json.loads(bytes(data[4:start])), np.frombuffer(data[start:], "<f8").copy()


def plain_answers(answers: Mapping[Question, Rule]) -> list[Any]:
    return [(name, {key: str(value) for key, value in facts}, vars(rule)) for (name, facts), rule in answers.items()]


def answers_from(plain: list[Any]) -> dict[Question, Rule]:
    return {(name, tuple(facts.items())): _rule(rule) for name, facts, rule in plain}


def _rule(fields: dict[str, Any]) -> Rule:
    return Rule(**{**fields, "when": tuple((key, tuple(values)) for key, values in fields["when"])})
