"""A parsed file that remembers on which line each of its values stands."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from layerproof.documents.slips import slip_in
from layerproof.errors import LayerproofError
from layerproof.files import shown

KeyPath = tuple[str | int, ...]


@dataclass(frozen=True)
class Document:
    path: Path
    data: Any
    lines: Mapping[KeyPath, int] = field(default_factory=dict)
    text: str = field(default="", repr=False, compare=False)

    @cached_property
    def digest(self) -> bytes:
        """Of the data alone, so comments and layout do not count."""
        return hashlib.sha256(ascii(self.data).encode()).digest()


@dataclass(frozen=True, slots=True)
class Place:
    """A value's position in a document. `place / key` is the position of one of its parts."""

    document: Document
    keys: KeyPath = ()
    context: str = ""

    def __truediv__(self, key: str | int) -> "Place":
        return Place(self.document, (*self.keys, key), self.context)

    @property
    def line(self) -> int | None:
        """A missing or substituted value has no line of its own, so its nearest parent's serves."""
        found = (self.document.lines.get(self.keys[:length]) for length in range(len(self.keys), -1, -1))
        return next(filter(None, found), None)

    def __str__(self) -> str:
        if line := self.line:
            return f"{shown(self.document.path)}:{line}"
        inside = ".".join(map(str, self.keys))
        return shown(self.document.path) + (f" ({inside})" if inside else "")

    def error(self, problem: str, remedy: str | None = None) -> LayerproofError:
        if self.keys and (line := self.line) and (slip := slip_in(self.document.text, line)):
            remedy = f"{remedy} {slip}" if remedy else slip
        return LayerproofError(problem + self.context, place=str(self), remedy=remedy)
