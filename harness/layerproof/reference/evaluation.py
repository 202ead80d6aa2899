"""Evaluating an instance: once exactly, and then with noisy copies."""

from collections.abc import Iterable

import numpy as np

from layerproof.catalogue.dtypes import LARGEST, Array
from layerproof.catalogue.instance import Instance
from layerproof.reference.arithmetic import PRECISIONS, Arithmetic, Precision
from layerproof.reference.comparison import Mask
from layerproof.reference.conventions import Rules
from layerproof.reference.execution import Execution, Trace
from layerproof.reference.faults import Fault
from layerproof.reference.layer import Layer

# The number of noisy copies, by the most elements of the largest tensor.
_COPIES = {2048: 32}
_COPIES_IN_HALF = {2**15: 32, 2**18: 16}  # the limits on a whole tensor's error are tighter with more
_FEWEST_COPIES = 8


def precision_of(instance: Instance, fault: Fault | None = None) -> Precision:
    changed = fault.precision(instance.precision) if fault and fault.precision else None
    return changed or PRECISIONS[instance.precision]


def number_of_copies(precision: Precision, largest_tensor: int) -> int:
    by_size = _COPIES_IN_HALF if precision.is_half else _COPIES
    return next((count for most, count in by_size.items() if largest_tensor <= most), _FEWEST_COPIES)


def evaluate_exactly(instance: Instance, rules: Rules = (), fault: Fault | None = None) -> Trace:
    return execution_of(instance, Arithmetic(precision_of(instance, fault)), rules, fault).run()


def exact_value(instance: Instance, probe: int, rules: Rules, fault: Fault) -> Array | None:
    """Return one probe's value, without the steps that follow it. None if the instance is refused before."""
    found = execution_of(instance, Arithmetic(precision_of(instance, fault)), rules, fault).run(probe).values.get(probe)
    return None if found is None else np.asarray(found[0])


def evaluate(instance: Instance, rules: Rules = (), fault: Fault | None = None) -> Trace:
    dry = Arithmetic(precision_of(instance, fault))
    exact = execution_of(instance, dry, rules, fault).run()
    copies = number_of_copies(dry.precision, dry.largest_tensor)
    trace = execution_of(instance, Arithmetic(dry.precision, copies, dry.longest_sum), rules, fault).run()
    if fault is None:
        for index, spoilt in _spoilt_by_overflow(instance, rules, exact).items():
            trace.values[index] = np.where(spoilt, np.nan, trace.values[index])
            trace.undefined[index] = spoilt | trace.undefined.get(index, False)
    return trace


def execution_of(instance: Instance, arithmetic: Arithmetic, rules: Rules, fault: Fault | None = None) -> Execution:
    layers = {}
    for node in instance.model.layers():
        assert isinstance(node.options, Layer)
        layers[node] = fault.variant_of(node.options) if fault else node.options
    return (fault.execution if fault else Execution)(instance, arithmetic, rules, layers)


# Where a NaN or an infinity of the reference is the answer, and where it only says that there is none.


class _WithoutNan(Arithmetic):
    def given(self, values: Array) -> Array:
        return super().given(np.where(np.isnan(values), 0.5, values))


class _Overflowing(Arithmetic):
    """Gives NaN for a result beyond the dtype's range, and for a sum that can get there in some order."""

    def __init__(self, dtype: str) -> None:
        super().__init__(PRECISIONS[dtype])
        self._largest = LARGEST[dtype]

    def rounded(self, data: Array, relative: float = 0.0, absolute: Array | float = 0.0) -> Array:
        return super().rounded(self._limited(data, np.abs(data)), relative, absolute)

    def add_up(self, data: Array, axes: tuple[int, ...]) -> Array:
        return self._limited(super().add_up(data, axes), super().add_up(np.abs(data), axes))

    def matmul(self, a: Array, b: Array) -> Array:
        return self._limited(super().matmul(a, b), super().matmul(np.abs(a), np.abs(b)))

    def _limited(self, data: Array, sizes: Array) -> Array:
        return np.where((sizes > self._largest) & np.isfinite(data), np.nan, data)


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


def undefined_elements(instance: Instance, rules: Rules) -> dict[int, Mask]:
    """Return, by probe, the NaNs that come from inf - inf, 0 * inf, 0 / 0 or an overflow, and not from a given NaN."""
    values = execution_of(instance, _WithoutNan(PRECISIONS[instance.precision]), rules).run().values
    undefined = {index: np.asarray(nans[0]) for index, data in values.items() if (nans := np.isnan(data)).any()}
    for index, spoilt in _spoilt_by_overflow(instance, rules, evaluate_exactly(instance, rules)).items():
        undefined[index] = spoilt | undefined.get(index, False)
    return undefined


def _spoilt_by_overflow(instance: Instance, rules: Rules, exact: Trace) -> dict[int, Mask]:
    """Return, by probe, the elements that an overflow changes, so that the others can still be judged.

    They are looked for only if a result overflows, or a tensor is given near the end of the range in which kernels
    compute. Any other overflow is one that a kernel can avoid. None are returned if they would leave nothing to judge.
    """
    dtype = instance.precision
    is_extreme = dtype != "float16" and _exceeds((one.array() for one in instance.tensors), LARGEST[dtype] / 2)
    if not (is_extreme or _exceeds(exact.values.values(), LARGEST[dtype])):
        return {}
    if instance.compute or exact.trained_on_overflow or pools_an_infinity(instance):
        return {}
    limited = execution_of(instance, _Overflowing(dtype), rules).run().values
    spoilt = {
        index: np.asarray(~np.isclose(limited[index][0], data[0], rtol=1e-12, atol=0, equal_nan=True))
        for index, data in exact.values.items()
    }
    if all(mask.all() for index, mask in spoilt.items() if instance.probes[index].kind != "state"):
        return {}
    return {index: mask for index, mask in spoilt.items() if mask.any()}


def _exceeds(arrays: Iterable[Array], limit: float) -> bool:
    """Return whether any finite element is larger in magnitude than `limit`."""
    sizes = np.abs(np.concatenate([np.empty(0), *arrays], axis=None))
    return bool(((sizes > limit) & (sizes < np.inf)).any())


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
