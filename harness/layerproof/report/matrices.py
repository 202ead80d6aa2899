"""Which layers and targets each matrix of index.html shows."""

from collections import defaultdict
from dataclasses import dataclass

from layerproof.reference.registry import vocabulary
from layerproof.results.records import Run

_LAYERS = "subject"
_PROBABILITY = ("distribution", "transformation", "stochastic block")


@dataclass(frozen=True)
class Matrix:
    noun: str  # what its rows are
    kinds: list[str]
    targets: list[str]
    unable: list[str]  # targets that could run none of it, and so get no column


def matrices_of(run: Run) -> tuple[list[str], list[Matrix]]:
    """The targets of the layers' matrix, and the matrices of the probability section."""
    nouns = _probability_kinds()
    tried: defaultdict[str, set[str]] = defaultdict(set)
    able: defaultdict[str, set[str]] = defaultdict(set)
    for target, layers, verdict in {(result.target, result.layers, result.verdict) for result in run.results}:
        for noun in {nouns[kind] for kind in layers if kind in nouns} or {_LAYERS}:
            tried[noun].add(target)
            if verdict not in ("unsupported", "not_implemented"):
                able[noun].add(target)
    names = [target.name for target in run.targets]
    probability = [
        Matrix(
            noun,
            [kind for kind in nouns if nouns[kind] == noun],
            [name for name in names if name in able[noun]],
            [name for name in names if name in tried[noun] - able[noun]],
        )
        for noun in _PROBABILITY
        if tried[noun]
    ]
    elsewhere = set()
    for noun in _PROBABILITY:
        elsewhere |= (able[noun] - able[_LAYERS]) | (tried[noun] - tried[_LAYERS])
    return [name for name in names if tried[_LAYERS] and name not in elsewhere], probability


def _probability_kinds() -> dict[str, str]:
    distribution, transformation, block = _PROBABILITY
    return {
        kind: block
        if "method" not in layer.model_fields
        else transformation
        if kind.endswith("_transform")
        else distribution
        for kind, layer in vocabulary().layers.items()
        if layer.feature in ("distributions", "added_loss")
    }
