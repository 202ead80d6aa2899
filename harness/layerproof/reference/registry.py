"""Everything that the reference defines, built in or from plugins: its layers, losses, optimizers and faults."""

from functools import cache, lru_cache

from layerproof.catalogue.vocabulary import Vocabulary
from layerproof.reference.faults import Fault, declaration_count, declared_faults
from layerproof.reference.layer import LAYERS
from layerproof.reference.optimizers import LOSSES, OPTIMIZERS
from layerproof.reference.plugins import load_all, plugin_digest


@cache
def vocabulary() -> Vocabulary:
    """Return what case files may name."""
    return Vocabulary(LAYERS, LOSSES, OPTIMIZERS)


def all_faults() -> tuple[Fault, ...]:
    """Return every fault, by name and then by layer. That order decides how a cause is worded."""
    load_all()
    return _sorted_faults(plugin_digest(), declaration_count())


@lru_cache(1)
def _sorted_faults(*cache_key: object) -> tuple[Fault, ...]:
    return tuple(sorted(declared_faults(), key=lambda fault: (fault.name, fault.layer.kind if fault.layer else "")))
