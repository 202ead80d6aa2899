"""Compressed blocks of JSON for index.html, and shelves of them that stop where the room ends."""

import base64
import itertools
import json
import zlib
from collections.abc import Iterable
from dataclasses import dataclass

_LEVEL = 4  # higher levels take twice the time to save a twentieth
_MOST_UNPACKED = 30_000_000  # a search unpacks every message, and repeated tracebacks pack a hundredfold


@dataclass(frozen=True)
class Shelf:
    """The first `kept` entries of a list, `stride` to a block. The page unpacks a block when it first needs it."""

    blocks: tuple[str, ...]
    stride: int
    kept: int

    @property
    def size(self) -> int:
        return sum(len(block) + 1 for block in self.blocks)


def pack(value: object) -> str:
    """Base64 holds no markup, whatever the value does."""
    return _deflate(_encode(value))


def shelve(entries: Iterable[object], stride: int, room: int) -> Shelf:
    """Entries that do not fit are never made, so the time that this takes is bounded too."""
    blocks: list[str] = []
    kept, unpacked, left = 0, 0, iter(entries)
    while chunk := list(itertools.islice(left, stride)):
        text = _encode(chunk)
        block = _deflate(text)
        room, unpacked = room - len(block) - 1, unpacked + len(text)
        if room < 0 or unpacked > _MOST_UNPACKED:
            break
        blocks.append(block)
        kept += len(chunk)
    return Shelf(tuple(blocks), stride, kept)


def _encode(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":"), allow_nan=False, check_circular=False).encode("ascii")


def _deflate(text: bytes) -> str:
    return base64.b64encode(zlib.compress(text, _LEVEL)).decode("ascii")
