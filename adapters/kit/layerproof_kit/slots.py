"""The places in which a layer keeps its arrays and its children, in a framework that has no registry of them."""

from __future__ import annotations

from typing import Any, Callable, Iterator

from layerproof_kit.backend import Backend, Variable


class Slot:
    """An entry of a dict, list or tuple. It stays the same when an immutable array there is replaced by another."""

    def __init__(self, holder: Any, key: Any) -> None:
        self.holder = holder
        self.key = key

    def get_value(self) -> Any:
        return self.holder[self.key]

    def set_value(self, value: Any) -> None:
        self.holder[self.key] = value

    @property
    def is_writable(self) -> bool:
        return not isinstance(self.holder, tuple)


def slots(holder: Any, is_layer: Callable[[Any], bool]) -> Iterator[tuple[str, Slot]]:
    """Yield each entry under its dotted path, also those in nested containers that are not layers."""
    for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        if isinstance(value, (dict, list, tuple)) and not is_layer(value):
            yield from ((f"{key}.{path}", slot) for path, slot in slots(value, is_layer))
        else:
            yield str(key), Slot(holder, key)


def descendants(backend: Backend, layer: Any) -> list[tuple[str, Any]]:
    """Return a layer and all below it, each once, with the prefix of its variables' paths."""
    found = [("", layer)]
    seen = {id(layer)}
    for prefix, parent in found:
        for name, child in backend.children(parent):
            if id(child) not in seen:
                seen.add(id(child))
                found.append((f"{prefix}{name}.", child))
    return found


def all_variables(backend: Backend, layer: Any) -> list[Variable]:
    """Return the variables of a layer and of all below it, named by dotted paths."""
    return [
        variable._replace(name=prefix + variable.name)
        for prefix, each in descendants(backend, layer)
        for variable in backend.variables(each, recurse=False)
    ]
