"""The tensors inside nested arguments and results: lists, tuples, dicts and dataclasses."""

from __future__ import annotations

import copy
import dataclasses
from typing import Any, Callable, Iterable

IsLeaf = Callable[[Any], bool]


def _items(tree: Any) -> list[tuple[Any, Any]]:
    if isinstance(tree, (list, tuple)):
        return list(enumerate(tree))
    if isinstance(tree, dict):
        return list(tree.items())
    if dataclasses.is_dataclass(tree) and not isinstance(tree, type):
        return [(field.name, getattr(tree, field.name)) for field in dataclasses.fields(tree)]
    return []


def flatten(tree: Any, is_leaf: IsLeaf) -> dict[tuple[Any, ...], Any]:
    """Return the leaves in order, each under the path of positions and keys that leads to it."""
    if is_leaf(tree):
        return {(): tree}
    return {(key, *path): leaf for key, item in _items(tree) for path, leaf in flatten(item, is_leaf).items()}


def leaves(tree: Any, is_leaf: IsLeaf) -> list[Any]:
    return list(flatten(tree, is_leaf).values())


def map_leaves(tree: Any, is_leaf: IsLeaf, function: Callable[[Any], Any]) -> Any:
    """Return the tree with `function` applied to each leaf. A container in which nothing changes is not copied."""
    if is_leaf(tree):
        return function(tree)
    old = dict(_items(tree))
    new = {key: map_leaves(item, is_leaf, function) for key, item in old.items()}
    changed = {key: item for key, item in new.items() if item is not old[key]}
    if not changed:
        return tree
    if isinstance(tree, (list, tuple)):
        items = list(new.values())
        return tree._make(items) if hasattr(tree, "_make") else type(tree)(items)
    result = copy.copy(tree)
    for key, item in changed.items():
        if isinstance(result, dict):
            result[key] = item
        else:
            object.__setattr__(result, key, item)  # the dataclass may be frozen
    return result


def replace_leaves(tree: Any, is_leaf: IsLeaf, values: Iterable[Any]) -> Any:
    """Return the tree with these values in the places of its leaves."""
    remaining = iter(values)
    return map_leaves(tree, is_leaf, lambda _: next(remaining))
