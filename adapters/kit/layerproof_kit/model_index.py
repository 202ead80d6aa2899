"""A user's model as numbered layers and variables, and how each layer is described to the harness."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, ContextManager

from layerproof_kit.backend import (
    AmendedLayer,
    Backend,
    LayerConfig,
    Variable,
    patched,
)


@dataclass
class LayerEntry:
    number: int
    name: str
    layer: Any
    parent: int | None
    leaf: bool
    weights: dict[str, int] = field(default_factory=dict)  # the variables' numbers, by their paths below the layer
    fused: tuple[str, LayerEntry] | None = None  # the attribute that holds a fused activation, and its entry
    is_function: bool = False  # a fused activation that is no layer
    amended: AmendedLayer | None = None

    def without_activation(self) -> ContextManager[None]:
        return patched([(self.layer, self.fused[0], None)] if self.fused else [])


class ModelIndex:
    """A model's layers and variables, numbered. One that is shared is listed once."""

    def __init__(self, backend: Backend, model: Any) -> None:
        self.backend = backend
        self.entries: list[LayerEntry] = []
        self.variables: list[Variable] = []
        self.layers: list[Any] = []  # those inside leaves too
        self._variable_numbers: dict[int, int] = {}
        self._visited: dict[int, LayerEntry] = {}
        self._visit(model, "", None)

    def _visit(self, layer: Any, path: str, parent: int | None) -> LayerEntry:
        if id(layer) in self._visited:
            return self._visited[id(layer)]
        backend = self.backend
        fused = backend.fused_activation(layer)
        children = [(key, child) for key, child in backend.children(layer) if not fused or child is not fused[1]]
        entry = self.add(path or "model", layer, parent, leaf=not children or backend.is_atomic(layer))
        self._visited[id(layer)] = entry
        if not entry.leaf:
            for key, child in children:
                self._visit(child, f"{path}.{key}".lstrip("."), entry.number)
        elif fused:
            attribute, activation = fused
            name = f"{entry.name}.activation"
            if backend.is_layer(activation):
                entry.fused = attribute, self._visit(activation, name, parent)
            else:
                self.entries.append(LayerEntry(len(self.entries), name, activation, parent, True, is_function=True))
                entry.fused = attribute, self.entries[-1]
        return entry

    def add(self, name: str, layer: Any, parent: int | None, *, leaf: bool) -> LayerEntry:
        entry = LayerEntry(len(self.entries), name, layer, parent, leaf)
        self.entries.append(entry)
        fused = self.backend.fused_activation(layer)
        self._add_variables(entry, layer, "", {id(fused[1])} if fused else set())
        return entry

    def _add_variables(self, entry: LayerEntry, layer: Any, prefix: str, skipped: set[int]) -> None:
        """Give the entry the layer's own variables, and to a leaf those of its children too."""
        skipped.add(id(layer))
        self.layers.append(layer)
        for variable in self.backend.variables(layer, recurse=False):
            number = self._variable_numbers.setdefault(id(variable.handle), len(self.variables))
            if number == len(self.variables):
                self.variables.append(variable)
            if number not in entry.weights.values():
                entry.weights[prefix + variable.name] = number
        if entry.leaf:
            for key, child in self.backend.children(layer):
                if id(child) not in skipped:
                    self._add_variables(entry, child, f"{prefix}{key}.", skipped)

    def describe(self, entry: LayerEntry) -> dict[str, Any]:
        layer = entry.layer
        built_in = entry.is_function or self.backend.is_built_in(layer)
        config = self.backend.config(layer) if entry.leaf and built_in else LayerConfig()
        # Under a reparametrization such as weight normalization, the layer has other weights than the mappings name.
        is_mapped = all(mapping.weight in entry.weights for mapping in config.weights)
        return {
            "name": entry.name,
            "aliases": [] if entry.is_function else self.backend.aliases(layer),
            "type": getattr(layer, "__name__", "function") if entry.is_function else self.backend.type_name(layer),
            "parent": entry.parent,
            "leaf": entry.leaf,
            "custom": not built_in,
            "kind": config.kind,
            "options": config.options,
            "attributes": self._attributes(entry),
            "weights": entry.weights,
            "views": [mapping._asdict() for mapping in config.weights] if is_mapped else [],
        }

    def _attributes(self, entry: LayerEntry) -> dict[str, Any]:
        """Return a layer's plain attributes, and those of its `config` unless the layer around it has the same."""
        own = getattr(entry.layer, "__dict__", {})
        found = _plain_values(own)
        config = own.get("config")
        if entry.parent is None or config is not getattr(self.entries[entry.parent].layer, "config", None):
            found.update(_plain_values(getattr(config, "__dict__", {}), "config."))
        return found


def _plain_values(attributes: dict[Any, Any], prefix: str = "") -> dict[str, Any]:
    """Return the public numbers, booleans, short strings and Nones, also those in a small dict."""
    found = {}
    for name, value in attributes.items():
        if not isinstance(name, str) or name.startswith("_") or name in ("name", "training"):
            continue
        if isinstance(value, dict) and len(value) <= 16:
            flat = {key: item for key, item in value.items() if not isinstance(item, dict)}
            found.update(_plain_values(flat, f"{prefix}{name}."))
        elif _is_plain(value):
            found[prefix + name] = value
    return found


def _is_plain(value: Any) -> bool:
    if isinstance(value, str):
        return len(value) <= 40 and value.isprintable()
    return value is None or (isinstance(value, (int, float)) and abs(value) < 2**63)
