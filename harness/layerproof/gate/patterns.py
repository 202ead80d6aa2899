"""A short, exact spelling for a set of instance ids: `flags[center=false|true,scale=true]` stands for two."""

import itertools
import math
import re
from collections import defaultdict
from collections.abc import Iterable

from layerproof import limits

_ID = re.compile(r"(.*)\[([^\[\]=,]+=[^\[\]=,]+(?:,[^\[\]=,]+=[^\[\]=,]+)*)\]", re.DOTALL)
_Box = tuple[frozenset[str], ...]


def _split(text: str) -> tuple[str, tuple[str, ...], _Box]:
    if not (match := _ID.fullmatch(text)):
        return text, (), ()
    pairs = [pair.split("=") for pair in match[2].split(",")]
    return match[1], tuple(key for key, _ in pairs), tuple(frozenset(labels.split("|")) for _, labels in pairs)


def _join(case: str, keys: tuple[str, ...], labels: Iterable[str]) -> str:
    return f"{case}[{','.join(map('='.join, zip(keys, labels, strict=True)))}]" if keys else case


def count(pattern: str) -> int:
    return math.prod(map(len, _split(pattern)[2]))


def expand(pattern: str) -> list[str]:
    """Raises ValueError for a pattern that no matrix could have given."""
    case, keys, box = _split(pattern)
    if math.prod(map(len, box)) > limits.MATRIX_INSTANCES:
        raise ValueError(f"this line stands for more than {limits.MATRIX_INSTANCES:,} instances")
    return [_join(case, keys, labels) for labels in itertools.product(*map(sorted, box))]


def compress(ids: Iterable[str]) -> list[str]:
    boxes: defaultdict[tuple[str, tuple[str, ...]], set[_Box]] = defaultdict(set)
    for id_ in ids:
        case, keys, box = _split(id_)
        boxes[case, keys].add(box)
    return sorted(
        _join(case, keys, ("|".join(sorted(labels)) for labels in box))
        for (case, keys), members in boxes.items()
        for box in _merged(members, len(keys))
    )


def _merged(boxes: set[_Box], axes: int) -> set[_Box]:
    """Along each axis in turn, unite the boxes that agree on all the others."""
    for axis in reversed(range(axes)):
        united: defaultdict[_Box, frozenset[str]] = defaultdict(frozenset)
        for box in boxes:
            united[box[:axis] + box[axis + 1 :]] |= box[axis]
        boxes = {(*rest[:axis], labels, *rest[axis:]) for rest, labels in united.items()}
    return boxes
