"""Dividing a run: into shards for several machines, and each target's instances into batches for several workers."""

import hashlib
import math
import re
from collections.abc import Collection, Sequence

from layerproof.catalogue.instance import Instance
from layerproof.errors import LayerproofError
from layerproof.runner.entries import Entry

# Each batch pays for a fresh process, and the last one to end keeps the other cores waiting.
_USUAL_COUNT = 16
_FEWEST, _MOST = 100, 1000  # instances in one


def parse_shard(given: str | tuple[int, int]) -> tuple[int, int]:
    text = "/".join(map(str, given)) if isinstance(given, tuple | list) else str(given)
    match = re.fullmatch(r"\s*([0-9]{1,9})\s*/\s*([0-9]{1,9})\s*", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise LayerproofError(f"`{text}` is not a shard", remedy="Write I/N with I from 1 to N, as in `--shard 2/4`.")
    return int(match[1]), int(match[2])


def shard_positions(
    instances: Sequence[Instance | Entry], subsets: Collection[str], index: int, count: int
) -> list[int]:
    """Instances are dealt out like cards, case by case, since those of one case cost about the same.

    Cases with the tags in `subsets` stay together in the deck, so that a target held to one is divided evenly too.
    The hash keeps a shard from getting always the same value of a matrix's last axis.
    """

    def place(position: int) -> tuple[list[str], str, int, bytes]:
        instance = instances[position]
        tags = sorted(tag for tag in instance.case.tags if tag in subsets)
        return tags, instance.case.id, instance.size, hashlib.sha256(ascii(instance.id).encode()).digest()

    return sorted(sorted(range(len(instances)), key=place)[index - 1 :: count])


def batches_of(ids: Sequence[str]) -> list[tuple[str, ...]]:
    """Neighbours stay together, as they share shapes. Nothing but the ids decides, so `-j` changes no history."""
    count = max(min(len(ids) // _FEWEST, _USUAL_COUNT), math.ceil(len(ids) / _MOST), 1)
    return [tuple(ids[len(ids) * part // count : len(ids) * (part + 1) // count]) for part in range(count)]
