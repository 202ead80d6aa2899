"""The padded positions of a batch of sequences: which input marks them, and where they lie in another tensor."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from layerproof.catalogue.tensors import Shape
from layerproof.port.tolerance import Values


class PaddingMask(NamedTuple):
    """An input that has one of two values for each sample and step."""

    position: int  # among the inputs
    hides: int  # the value of a padded position

    def hidden(self, inputs: Sequence[Values]) -> Values:
        return np.asarray(inputs[self.position] == self.hides)


def find_mask(inputs: Sequence[Values], names: Sequence[str]) -> PaddingMask | None:
    """Return the input that looks like a padding mask of the first one."""
    for position, x in enumerate(inputs[1:], 1):
        if x.ndim != 2 or x.shape != inputs[0].shape[:2] or not np.isin(x, (0, 1)).all():
            continue
        is_named = bool(names and re.search("mask|pad|keep|valid", names[position].lower()))
        is_additive = x.dtype.kind == "f" and not x.any()
        # The longest sample has no padding.
        whole = [int(row[0]) for row in x if row.min() == row.max()] or [round(x.mean())]
        if (is_named or x.dtype.kind == "b" or whole[0] == 1) and not is_additive:
            return PaddingMask(position, hides=1 - whole[0])
    return None


def placements(hidden: Values, shape: Shape) -> Iterator[Values]:
    """Yield the ways to lay a mask of samples by steps over a tensor, such as logits or a key-value cache."""
    samples, steps = hidden.shape
    for axis in range(1, len(shape)):
        if (shape[0], shape[axis]) == (samples, steps):
            others = [other for other in range(1, len(shape)) if other != axis]
            yield np.broadcast_to(np.expand_dims(hidden, others), shape)
    if shape[:2] == (steps, samples) and samples != steps:
        yield np.broadcast_to(np.expand_dims(hidden.T, list(range(2, len(shape)))), shape)
    if len(shape) == 2 and shape[0] == hidden.size != samples:
        yield np.broadcast_to(hidden.reshape(-1, 1), shape)


def holds_outside(condition: Values, hidden: Values | None) -> bool:
    """Return whether a condition is true of each element of a tensor, but for those at hidden positions."""
    places = () if hidden is None else placements(hidden, condition.shape)
    return bool(condition.all()) or any((condition | where).all() for where in places)
