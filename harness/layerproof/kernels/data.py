"""Other data for a kernel: one input at a time is made small, large or offset."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from layerproof.catalogue.dtypes import Array
from layerproof.judge.patterns import rms

_MOST_VARIED = 3
_SMALL = (2.0**-10, 2.0**-7, 2.0**-4)  # the square of the first is about the usual epsilon
# Large magnitudes and means, from the hardest to the easiest. At the first, `exp` overflows or underflows.
_LEVELS = {"float64": (1024, 16), "float32": (128, 16), "float16": (128, 16, 4), "bfloat16": (128, 16, 4)}
_NORMALIZED = 0.02  # how near to 1 a sum is, in half precision


class DataVariation(NamedTuple):
    name: str
    title: str  # completes "`x` ..."
    levels: Sequence[float]  # they are tried in turn, until all tensors can be judged
    is_offset: bool = False

    def changes(self, values: Array) -> list[tuple[float, float]]:
        """Return a factor and an offset for each level. The factors are powers of two, which round nothing."""
        size = 2.0 ** round(np.log2(rms(values[np.isfinite(values)]) or 1.0))
        return [(1.0, level * size) if self.is_offset else (level / size, 0.0) for level in self.levels]


def variations(dtype: str) -> Iterator[DataVariation]:
    levels = _LEVELS[dtype]
    yield DataVariation("small", "has small values", _SMALL)
    yield DataVariation("large", "has large values", levels)
    yield DataVariation("shifted up", "has a large mean", levels, is_offset=True)
    yield DataVariation("shifted down", "has a large negative mean", [-level for level in levels], is_offset=True)


def free_inputs(inputs: Mapping[str, Array], tracked: Collection[str]) -> list[str]:
    """Return the first floating-point inputs that look like activations, of which a kernel may assume nothing.

    A kernel may rely on what it knows of masks, probabilities, variances and tables of cosines, so those are left out.
    """
    rank = min(2, max((values.ndim for values in inputs.values()), default=0))
    free = []
    for position, (name, values) in enumerate(inputs.items()):
        if values.ndim < rank or not _is_unconstrained(values):
            continue
        has_both_signs = values.min() < 0 < values.max()
        if position == 0 or (has_both_signs and (name in tracked or np.abs(values).max() > 1)):
            free.append(name)
    return free[:_MOST_VARIED]


@np.errstate(all="ignore")
def _is_unconstrained(values: Array) -> bool:
    if not np.isfinite(values).all() or np.unique(values).size <= 2 or (values == np.rint(values)).all():
        return False
    if values.min() >= 0 and values.max() <= 1:
        return False
    for axis in (axis for axis, size in enumerate(values.shape) if size > 1):
        sums = values.sum(axis), np.square(values).sum(axis), np.exp(values).sum(axis)
        if any((np.abs(total - 1) < _NORMALIZED).all() for total in sums):
            return False
    return True
