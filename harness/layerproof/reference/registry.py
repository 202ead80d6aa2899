"""Every layer and fault of the reference, found by importing their modules."""

import importlib
import pkgutil
from functools import cache
from typing import TYPE_CHECKING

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


@cache
def vocabulary() -> Vocabulary:
    found = {
        value.kind: value
        for name in _layer_modules(faults=False)
        for value in vars(importlib.import_module(name)).values()
        if isinstance(value, type) and issubclass(value, Layer) and "kind" in vars(value)
    }
    return Vocabulary(found, LOSSES, OPTIMIZERS)


@cache
def all_faults() -> tuple["Fault", ...]:
    """In a fixed order, whatever was imported first, since the order decides how a cause is worded."""
    from layerproof.reference.faults import DECLARED

    general = [f"{__package__}.{subject}_faults" for subject in ("execution", "optimizer", "rounding")]
    for name in general + _layer_modules(faults=True):
        importlib.import_module(name)
    return tuple(sorted(DECLARED, key=lambda fault: (fault.name, fault.layer.kind if fault.layer else "")))
