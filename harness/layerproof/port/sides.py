"""How the user names a side of a comparison: a model in a target, or a recording."""

import contextlib
import re
from dataclasses import dataclass
from pathlib import Path

from layerproof.errors import LayerproofError
from layerproof.targets.custom import parse_address

_FORM = "Write TARGET=FILE.py:FUNCTION, as in torch=source.py:build."


@dataclass(frozen=True)
class ModelSpec:
    """The function that returns a model, and the target that runs it."""

    target: str
    place: str  # a file, or a module
    function: str

    @property
    def address(self) -> str:
        return f"{self.place}:{self.function}"

    def __str__(self) -> str:
        return f"{self.target}={self.address}"


def parse_side(text: str) -> ModelSpec | Path:
    """Parse `TARGET=FILE.py:FUNCTION`, or return the path of a recording."""
    target, equals, address = text.partition("=")
    with contextlib.suppress(OSError):
        if not text.endswith(".py") and (Path(text).is_file() or not (equals or ".py:" in text)):
            return Path(text)
    malformed = f"`{text}` does not name a target, a file and a function"
    place, function = parse_address(address if target else "", malformed, _FORM)
    if not (place.endswith(".py") or re.fullmatch(r"\w+(\.\w+)*", place)):
        raise LayerproofError(f"`{place}` is neither a .py file nor the name of a module", remedy=_FORM)
    return ModelSpec(target, place, function)
