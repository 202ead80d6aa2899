"""The tensors inside nested arguments and results: lists, tuples, dicts and dataclasses, and any object in a result."""

from __future__ import annotations

import collections.abc
import copy
import dataclasses
import enum
import numbers
from typing import Any, Callable, Iterable, NamedTuple

import numpy as np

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


class Outputs(NamedTuple):
    """What a model returned, by dotted paths."""

    tensors: dict[str, Any]
    arrays: dict[str, Any]  # NumPy arrays, and numbers as arrays
    unreadable: list[str]  # what is not a number, and shows none inside


def outputs(result: Any, is_tensor: IsLeaf, is_layer: IsLeaf) -> Outputs:
    """Return all values in a model's result, also those that an object such as a key-value cache holds.

    Of an object's attributes, only tensors and arrays count. The others are its settings.
    """
    found = Outputs({}, {}, [])

    def visit(value: Any, path: tuple[Any, ...], holders: tuple[int, ...], in_object: bool) -> None:
        name = ".".join(map(str, path))
        if is_tensor(value):
            found.tensors[name] = value
        elif isinstance(value, np.ndarray) and value.dtype.kind in "biufc":
            found.arrays[name] = value
        elif isinstance(value, (numbers.Real, np.bool_)):
            if not in_object:
                found.arrays[name] = np.asarray(value)
        elif value is not None and id(value) not in holders and not isinstance(value, enum.Enum):
            count = len(found.tensors) + len(found.arrays)
            is_container = isinstance(value, (list, tuple, collections.abc.Mapping)) or dataclasses.is_dataclass(value)
            if is_container:
                items = list(value.items()) if isinstance(value, collections.abc.Mapping) else _items(value)
            else:
                items = [] if is_layer(value) or isinstance(value, (type, type(np))) else _attributes(value)
            for key, item in items:
                visit(item, (*path, key), (*holders, id(value)), in_object or not is_container)
            if not (is_container or in_object) and count == len(found.tensors) + len(found.arrays):
                found.unreadable.append(f"{name} ({type(value).__name__})".lstrip())

    visit(result, (), (), False)
    return found


def _attributes(value: Any) -> list[tuple[str, Any]]:
    slots = [name for cls in type(value).__mro__ for name in getattr(cls, "__slots__", ()) if name[:2] != "__"]
    return [*getattr(value, "__dict__", {}).items(), *((name, getattr(value, name, None)) for name in slots)]
