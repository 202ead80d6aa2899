"""Several expected tensors in a row, so that one vectorized comparison accepts the usual, right reply."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from layerproof.catalogue.dtypes import Array
from layerproof.judge.comparison import NO_LIMITS, ONE_TENSOR, exceeded, measure
from layerproof.reference.comparison import Expected


class Bounds(NamedTuple):
    exact: Array
    tolerance: Array
    limits: Array | None = None  # a row for each tensor, unless none is tested as a whole
    starts: NDArray[np.intp] = ONE_TENSOR

    @classmethod
    def of(cls, tensors: Sequence[Expected]) -> Self:
        exact = np.concatenate([tensor.exact for tensor in tensors], axis=None)
        tolerance = np.concatenate([tensor.tolerance for tensor in tensors], axis=None)
        if all(tensor.limits is None for tensor in tensors):
            return cls(exact, tolerance)
        filled = [tensor for tensor in tensors if tensor.exact.size]
        limits = np.array([NO_LIMITS if tensor.limits is None else tensor.limits for tensor in filled])
        return cls(exact, tolerance, limits, np.cumsum([0, *(tensor.exact.size for tensor in filled[:-1])]))

    def admit(self, values: Array) -> bool:
        """Return True only if the full comparison would find nothing. A NaN or an infinity always gives False."""
        with np.errstate(all="ignore"):
            error = values - self.exact
            if not (np.abs(error) < self.tolerance).all():
                return False
        if self.limits is None:
            return True
        return not exceeded(measure(error, self.exact, self.tolerance, self.starts), self.limits).any()
