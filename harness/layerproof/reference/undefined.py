"""Where a NaN or an infinity of the reference is the answer, and where it only says that there is none."""

import numpy as np
from numpy.typing import NDArray

from layerproof.catalogue.dtypes import LARGEST, Array
from layerproof.catalogue.instance import Instance
from layerproof.reference.arithmetic import PRECISIONS, Arithmetic
from layerproof.reference.conventions import Rules
from layerproof.reference.evaluation import execution_of
from layerproof.reference.layer import Layer


class _WithoutNan(Arithmetic):
    def given(self, values: Array) -> Array:
        return super().given(np.where(np.isnan(values), 0.5, values))


class _WatchingRange(Arithmetic):
    largest_value = 0.0

    def rounded(self, data: Array, relative: float = 0.0, absolute: Array | float = 0.0) -> Array:
        self.largest_value = float(np.abs(data).max(initial=self.largest_value, where=np.isfinite(data)))
        return super().rounded(data, relative, absolute)


class _WatchingRangeOutsideSums(_WatchingRange):
    def summed(self, data: Array, terms: int, norm_of_terms: Array | float, *, stored: bool = True) -> Array:
        return data

    def matrix_product(self, data: Array, terms: int, norm_of_terms: Array | float) -> Array:
        return self.rounded(data)


def undefined_elements(instance: Instance, rules: Rules) -> dict[int, NDArray[np.bool_]]:
    """Return, by probe, the NaNs that come from inf - inf, 0 * inf or 0 / 0, and not from a NaN that was given."""
    values = execution_of(instance, _WithoutNan(PRECISIONS[instance.precision]), rules).run().values
    return {index: np.asarray(nans[0]) for index, data in values.items() if (nans := np.isnan(data)).any()}


def overflows_on_the_way(instance: Instance, rules: Rules, *, in_sums: bool = True) -> bool:
    """Return whether any intermediate result comes within a factor of 2 of the largest number of its dtype.

    Without `in_sums`, a sum along an axis does not count, since it can stay in the accumulator.
    """
    arithmetic = (_WatchingRange if in_sums else _WatchingRangeOutsideSums)(PRECISIONS[instance.precision])
    execution_of(instance, arithmetic, rules).run()
    return 2 * arithmetic.largest_value > LARGEST[instance.precision]


def pools_an_infinity(instance: Instance) -> bool:
    """Return whether an infinity is given to a model that normalizes."""
    layers = (node.options for node in instance.model.layers())
    if not any(isinstance(layer, Layer) and layer.pools_statistics for layer in layers):
        return False
    return any(np.isinf(tensor.array()).any() for tensor in instance.tensors)
