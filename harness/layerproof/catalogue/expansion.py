"""How large a case grows when each `$name` is filled in. Values that name earlier axes can double it at each."""

from collections.abc import Mapping
from typing import Any

from layerproof import limits
from layerproof.documents.document import Place

_CHARACTERS_TO_A_VALUE = 100


def require_bounded(body: Any, axes: Mapping[str, Mapping[str, Any]], place: Place) -> None:
    """For the largest value of each axis. Nothing is filled in to find out."""
    known: dict[str, tuple[int, int]] = {}

    def extent(data: Any, depth: int) -> tuple[int, int]:
        """The number of values, and the levels that they take."""
        if depth > limits.INSTANCE_NESTING:
            return 1, 1
        if isinstance(data, dict | list):
            parts = [extent(part, depth + 1) for part in (data.values() if isinstance(data, dict) else data)]
            return 1 + sum(size for size, _ in parts), 1 + max((height for _, height in parts), default=0)
        if not isinstance(data, str):
            return 1, 0
        if not data.startswith("$"):
            return 1 + len(data) // _CHARACTERS_TO_A_VALUE, 0
        if data not in known:
            known[data] = 1, 0  # one that names itself is refused when it is filled in
            parts = [extent(value, depth + 1) for value in _meanings(data, axes)] or [known[data]]
            known[data] = max(size for size, _ in parts), 1 + max(height for _, height in parts)
        return known[data]

    size, height = extent(body, 0)
    if size > limits.INSTANCE_VALUES:
        raise place.error(f"more than {limits.INSTANCE_VALUES:,} values, with each `$name` filled in", "Use fewer.")
    if height > limits.INSTANCE_NESTING:
        problem = f"nested more than {limits.INSTANCE_NESTING} levels deep, with each `$name` filled in"
        raise place.error(problem, "Let fewer axes name each other.")


def _meanings(word: str, axes: Mapping[str, Mapping[str, Any]]) -> list[Any]:
    axis, *fields = word[1:].split(".")
    values = list(axes.get(axis, {}).values())
    for field in fields:
        values = [value[field] for value in values if isinstance(value, dict) and field in value]
    return values
