"""Every layer and fault of the reference, found by importing their modules."""

import importlib
import pkgutil
import re
from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from layerproof.catalogue.model import CONTAINERS
from layerproof.catalogue.vocabulary import Vocabulary
from layerproof.reference import layers
from layerproof.reference.layer import Layer
from layerproof.reference.losses import LOSSES
from layerproof.reference.optimizers import OPTIMIZERS

if TYPE_CHECKING:
    from layerproof.reference.faults import Fault


def _layer_modules(*, faults: bool) -> list[str]:
    names = sorted(module.name for module in pkgutil.walk_packages(layers.__path__, f"{layers.__name__}."))
    return [name for name in names if name.endswith("_faults") == faults]


def _layers_in(module: str) -> dict[str, type[Layer]]:
    classes = (value for value in vars(importlib.import_module(module)).values() if isinstance(value, type))
    return {value.kind: value for value in classes if issubclass(value, Layer) and "kind" in vars(value)}


class _Layers(Mapping[str, type[Layer]]):
    """By kind. Importing them all takes longer than most commands do, so one kind is first sought in their text."""

    def __init__(self) -> None:
        self._found: dict[str, type[Layer]] = {}

    def __getitem__(self, kind: str) -> type[Layer]:
        if kind not in self._found and kind not in CONTAINERS:
            self._found |= _layers_in(self._homes[kind]) if kind in self._homes else self._all
        return self._found[kind]

    def __iter__(self) -> Iterator[str]:
        return iter(self._all)

    def __len__(self) -> int:
        return len(self._all)

    @cached_property
    def _homes(self) -> dict[str, str]:
        folder = Path(layers.__path__[0])
        return {
            kind: ".".join((layers.__name__, *path.relative_to(folder).with_suffix("").parts))
            for path in folder.rglob("*.py")
            if not path.stem.endswith("_faults")
            for kind in re.findall(r'kind: ClassVar = "(\w+)"', path.read_text(encoding="utf-8"))
        }

    @cached_property
    def _all(self) -> dict[str, type[Layer]]:
        return {kind: layer for name in _layer_modules(faults=False) for kind, layer in _layers_in(name).items()}


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary(_Layers(), LOSSES, OPTIMIZERS)


@cache
def all_faults() -> tuple["Fault", ...]:
    """In a fixed order, whatever was imported first, since the order decides how a cause is worded."""
    from layerproof.reference.faults import DECLARED

    general = [f"{__package__}.{subject}_faults" for subject in ("execution", "optimizer", "rounding")]
    for name in general + _layer_modules(faults=True):
        importlib.import_module(name)
    return tuple(sorted(DECLARED, key=lambda fault: (fault.name, fault.layer.kind if fault.layer else "")))
