"""What a check was asked to cover, and so whether an instance of the baseline that it did not run is missing."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from layerproof.gate.baseline import Recorded


class Absence(Enum):
    """Why an instance of the baseline has no result."""

    EXCLUDED = auto()  # by the user's selection, or by the shard
    VANISHED = auto()  # it no longer exists
    MAYBE_VANISHED = auto()  # likewise, but whether `--tag` or `--layer` would have selected it cannot be told
    LEFT_OUT = auto()  # it exists and was not excluded


def _excluded(_id: str, _recorded: Recorded, _target: str) -> Absence:
    return Absence.EXCLUDED


@dataclass(frozen=True)
class Scope:
    absence: Callable[[str, Recorded, str], Absence] = _excluded  # of an id, from its target's entries and name
    is_built_in: Callable[[str], bool] = lambda _id: False  # it came with layerproof, and is not the project's own
    layerproof: str = ""  # this release, with a digest of its cases and its judge
