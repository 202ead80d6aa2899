"""A model's layers and weights, each listed once however often it is held."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from layerproof_kit.porting.side import Amended, Reading, Side, Variable


@dataclass
class Part:
    number: int
    name: str
    layer: Any
    parent: int | None
    leaf: bool
    weights: dict[str, int] = field(default_factory=dict)  # by the name below the layer
    fused: tuple[str, Part] | None = None
    function: bool = False  # a fused activation that is no layer
    amended: Amended | None = None


class Inventory:
    def __init__(self, side: Side, model: Any) -> None:
        self.side = side
        self.parts: list[Part] = []
        self.variables: list[Variable] = []
        self.layers: list[Any] = []  # those inside leaves too
        self._numbers: dict[int, int] = {}
        self._seen: dict[int, Part] = {}
        self._visit(model, "", None)

    def _visit(self, layer: Any, path: str, parent: int | None) -> Part:
        if id(layer) in self._seen:
            return self._seen[id(layer)]
        fused = self.side.fused(layer)
        children = [(key, child) for key, child in self.side.children(layer) if not fused or child is not fused[1]]
        part = self._seen[id(layer)] = self.add(path or "model", layer, parent, not children or self.side.whole(layer))
        if not part.leaf:
            for key, child in children:
                self._visit(child, f"{path}.{key}".lstrip("."), part.number)
        elif fused:
            attribute, activation = fused
            name = f"{part.name}.activation"
            if self.side.adopt(activation) is None:
                self.parts.append(Part(len(self.parts), name, activation, parent, True, function=True))
                part.fused = attribute, self.parts[-1]
            else:
                part.fused = attribute, self._visit(activation, name, parent)
        return part

    def add(self, name: str, layer: Any, parent: int | None, leaf: bool) -> Part:
        part = Part(len(self.parts), name, layer, parent, leaf)
        self.parts.append(part)
        fused = self.side.fused(layer)
        self._gather(part, layer, "", {id(fused[1])} if fused else set())
        return part

    def _gather(self, part: Part, layer: Any, prefix: str, passed: set[int]) -> None:
        passed.add(id(layer))
        self.layers.append(layer)
        for variable in self.side.variables(layer):
            if id(variable.handle) not in self._numbers:
                self._numbers[id(variable.handle)] = len(self.variables)
                self.variables.append(variable)
            if self._numbers[id(variable.handle)] not in part.weights.values():
                part.weights[prefix + variable.name] = self._numbers[id(variable.handle)]
        for key, child in self.side.children(layer) if part.leaf else ():
            if id(child) not in passed:
                self._gather(part, child, f"{prefix}{key}.", passed)

    def describe(self, part: Part) -> dict[str, Any]:
        side, reading = self.side, Reading()
        built_in = part.function or side.built_in(part.layer)
        if part.leaf and built_in:
            reading = side.reading(part.layer)
        # Under a reparametrization such as weight normalization, the weights are not the ones that a view names.
        views = reading.views if all(view.weight in part.weights for view in reading.views) else ()
        return {
            "name": part.name,
            "aliases": [] if part.function else side.aliases(part.layer),
            "type": getattr(part.layer, "__name__", "function") if part.function else type(part.layer).__name__,
            "parent": part.parent,
            "leaf": part.leaf,
            "custom": not built_in,
            "kind": reading.kind,
            "options": reading.options,
            "weights": part.weights,
            "views": [view._asdict() for view in views],
        }
