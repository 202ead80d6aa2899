"""The layers and weights of a model that have no effect on its outputs."""

import collections
import contextlib
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import TypeVar

import numpy as np

from layerproof.port.recording import (
    LayerInfo,
)
from layerproof.port.remote import ModelRaised, RemoteModel
from layerproof.port.tolerance import (
    Values,
)

_Key = TypeVar("_Key")


def ancestors(layers: Sequence[LayerInfo], number: int) -> set[int]:
    parent = layers[number].parent
    return set() if parent is None else {parent, *ancestors(layers, parent)}


def unused_layers(
    model: RemoteModel, inputs: Sequence[Values], called: Collection[int], outputs: Sequence[Values]
) -> list[int]:
    """Return the layers that were not `called`, and whose weights have no effect on the `outputs` through glue."""
    running = {0, *called}.union(*(ancestors(model.layers, number) for number in called))
    in_use = {weight for number in running for weight in model.layers[number].weights.values()}
    idle = {
        number: [w for w in layer.weights.values() if w not in in_use and model.weight(w).dtype.kind == "f"]
        for number, layer in enumerate(model.layers)
    }
    return _without_effect(model, inputs, outputs, idle)


def unused_weights(model: RemoteModel, inputs: Sequence[Values], outputs: Sequence[Values]) -> list[int]:
    """Return the containers' own weights that have no effect on the `outputs`. Those of one name are tried together."""
    groups = collections.defaultdict(list)
    for layer in model.layers:
        for name, number in layer.weights.items():
            if not layer.leaf and model.weights[number].trainable:
                groups[layer.type, name].append(number)
    return [number for key in _without_effect(model, inputs, outputs, groups) for number in groups[key]]


def _without_effect(
    model: RemoteModel, inputs: Sequence[Values], outputs: Sequence[Values], groups: Mapping[_Key, Sequence[int]]
) -> list[_Key]:
    """Return the groups of weights that can be changed without changing the outputs."""

    def changes_nothing(keys: list[_Key]) -> bool:
        changed = {weight: model.weight(weight) * 1.5 + 0.25 for key in keys for weight in groups[key]}
        again = model.run(inputs, weights=changed).outputs if changed else []
        return all(np.array_equal(a, b, equal_nan=True) for a, b in zip(again, outputs, strict=False))

    return harmless_among([key for key, weights in groups.items() if weights], changes_nothing)


def harmless_among(candidates: list[_Key], changes_nothing: Callable[[list[_Key]], bool]) -> list[_Key]:
    """Return the candidates that change nothing. They are tried all together, and then by halves."""
    with contextlib.suppress(ModelRaised):  # which is an effect too
        if changes_nothing(candidates):
            return candidates
    half = len(candidates) // 2
    if not half:
        return []
    return harmless_among(candidates[:half], changes_nothing) + harmless_among(candidates[half:], changes_nothing)
