"""The tensors inside nested arguments and results."""

from __future__ import annotations

import copy
import dataclasses
from typing import Any, Callable, Sequence


def mapped(tree: Any, is_leaf: Callable[[Any], bool], change: Callable[[Any], Any]) -> Any:
    """A container in which nothing changes is not rebuilt."""
    if is_leaf(tree):
        return change(tree)
    if isinstance(tree, (list, tuple)):
        items = [mapped(item, is_leaf, change) for item in tree]
        if all(new is old for new, old in zip(items, tree)):
            return tree
        return tree._make(items) if hasattr(tree, "_make") else type(tree)(items)
    if isinstance(tree, dict):
        parts = dict(tree)
    elif dataclasses.is_dataclass(tree) and not isinstance(tree, type):
        parts = {field.name: getattr(tree, field.name) for field in dataclasses.fields(tree)}
    else:
        return tree
    changed = {key: mapped(value, is_leaf, change) for key, value in parts.items()}
    changed = {key: value for key, value in changed.items() if value is not parts[key]}
    rebuilt = copy.copy(tree) if changed else tree
    for key, value in changed.items():
        if isinstance(rebuilt, dict):
            rebuilt[key] = value
        else:
            object.__setattr__(rebuilt, key, value)
    return rebuilt


def leaves(tree: Any, is_leaf: Callable[[Any], bool]) -> list[Any]:
    found: list[Any] = []

    def keep(leaf: Any) -> Any:
        found.append(leaf)
        return leaf

    mapped(tree, is_leaf, keep)
    return found


def filled(tree: Any, is_leaf: Callable[[Any], bool], values: Sequence[Any]) -> Any:
    remaining = iter(values)
    return mapped(tree, is_leaf, lambda _: next(remaining))
