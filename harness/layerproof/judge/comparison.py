"""Comparing observed tensors with expected ones."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np

from layerproof.catalogue.dtypes import HALF, LARGEST, Array
from layerproof.catalogue.instance import Instance, Probe
from layerproof.judge.draws import dropped_by_probe
from layerproof.judge.tolerance import Expectation, Expected
from layerproof.results.records import Mismatch
from layerproof.results.reply import Observation

Observations = Mapping[int, Observation | None]


_COUNTING = ("float32", "float64", "int32", "int64", "uint32", "bool")


def excess(actual: Array, expected: Expected, dtype: str) -> Array:
    """Each element's error in units of its tolerance: 1 or less agrees."""
    largest = LARGEST[dtype]
    with np.errstate(all="ignore"):
        got, right = (np.minimum(np.maximum(side, -largest), largest) for side in (actual, expected.exact))
        ratio = np.abs(got - right) / expected.tolerance
    if expected.may_be_nan is None and np.isfinite(ratio).all() and np.isfinite(expected.exact).all():
        return np.asarray(ratio)
    ratio = np.where(np.isnan(ratio), np.inf, ratio)
    ratio = np.where(np.isfinite(expected.exact), ratio, np.where(np.isfinite(actual), np.inf, 0.0))
    if expected.may_be_nan is not None and not np.isfinite(actual).all():
        # Where rounding can take a variance below zero, it can also leave it at zero: any value may come out.
        ratio = np.where(expected.may_be_nan, 0.0, ratio)
    if expected.signed:
        ratio = np.where(np.isinf(expected.exact) & (actual != expected.exact), np.inf, ratio)
    return ratio if expected.open is None else np.where(expected.open, 0.0, ratio)


def allowed_dtypes(instance: Instance, probe: Probe) -> tuple[str, ...]:
    """A half-precision model may keep its weights, their gradients and its state in float32."""
    if instance.compute:
        return instance.compute, instance.dtype
    if probe.kind == "output" and instance.last_layer.whole_numbers:
        return instance.dtype, *(dtype for dtype in _COUNTING if dtype != instance.dtype)
    of_weight = probe.tensor is not None and probe.tensor not in instance.inputs
    return (instance.dtype, "float32") if of_weight and instance.dtype in HALF else (instance.dtype,)


def may_be_missing(instance: Instance, probe: Probe, expected: Expected) -> bool:
    """A distribution may give no gradient for a parameter that the method does not read."""
    of_distribution = instance.last_layer.stands_alone and probe.kind == "gradients"
    return of_distribution and not (np.abs(expected.exact) > expected.tolerance).any()


def values_of(observations: Observations) -> dict[int, Array]:
    return {index: seen.values for index, seen in observations.items() if seen is not None}


def as_drawn(instance: Instance, observations: Observations, tensors: Mapping[int, Expected]) -> Mapping[int, Expected]:
    """With zeros wherever the target's dropout has dropped an element."""
    if not instance.drop_rate:
        return tensors
    drawn = dict(tensors)
    for index, dropped in dropped_by_probe(instance, values_of(observations)).items():
        if index in drawn and drawn[index].exact.shape == dropped.shape:
            drawn[index] = replace(drawn[index], exact=np.where(dropped, 0.0, drawn[index].exact))
    return drawn


def mismatches(
    instance: Instance, observations: Observations, expectation: Expectation, *, values: bool = True
) -> Iterator[Mismatch]:
    """In the order of observation. What either side lacks is passed over; the protocol checks for completeness."""
    tensors = as_drawn(instance, observations, expectation.tensors)
    if _plainly_agree(observations, tensors, instance.dtype):
        return
    for index, expected in tensors.items():
        if index in observations:
            judged = values and index not in expectation.unjudged
            if found := _compare(instance, instance.probes[index], observations[index], expected, judged):
                yield found


def _plainly_agree(observations: Observations, tensors: Mapping[int, Expected], dtype: str) -> bool:
    """The usual case, in one comparison for all tensors. Whatever needs a closer look, such as a NaN, gives False."""
    actual, exact, tolerance = [], [], []
    for index, expected in tensors.items():
        seen = observations.get(index)
        if seen is None or seen.dtype != dtype or seen.values.shape != expected.exact.shape:
            return False
        actual.append(seen.values)
        exact.append(expected.exact)
        tolerance.append(expected.tolerance)
    return bool(actual) and within(*(np.concatenate(parts, axis=None) for parts in (actual, exact, tolerance)))


def within(values: Array, exact: Array, tolerance: Array) -> bool:
    """False for a NaN."""
    with np.errstate(all="ignore"):
        return bool((np.abs(values - exact) < tolerance).all())


def agrees(instance: Instance, observations: Observations, expectation: Expectation) -> bool:
    return next(mismatches(instance, observations, expectation), None) is None


def _compare(
    instance: Instance, probe: Probe, observed: Observation | None, expected: Expected, values: bool
) -> Mismatch | None:
    def mismatch(kind: str, text: str, **numbers: object) -> Mismatch:
        fields = {"kind": kind, "tensor": probe.label, "role": probe.kind, "text": text, "probe": probe.index}
        return Mismatch.model_validate({**fields, **numbers})

    if observed is None:
        if may_be_missing(instance, probe, expected):
            return None
        return mismatch("missing", "the framework produced none")
    if observed.values.shape != expected.exact.shape:
        return mismatch("shape", f"expected the shape {list(expected.exact.shape)}, got {list(observed.values.shape)}")
    if probe.container is None and observed.dtype not in allowed_dtypes(instance, probe):
        return mismatch("dtype", f"expected {instance.dtype}, got {observed.dtype}")
    if not values:
        return None
    ratios = excess(observed.values, expected, instance.dtype)
    if not (wrong := int(np.count_nonzero(ratios > 1))):
        return None
    worst = np.unravel_index(np.argmax(ratios), ratios.shape)
    index = [int(position) for position in worst]
    right, got, tolerance = (float(array[worst]) for array in (expected.exact, observed.values, expected.tolerance))
    tolerance = tolerance if np.isfinite(right) else 0.0
    text = f"expected {show(right, tolerance)}, got {show(got, tolerance)}, tolerance {tolerance:.2g}"
    if ratios.size > 1:
        text += f", at {index}; {wrong} of {ratios.size} elements {'is' if wrong == 1 else 'are'} wrong"
    return mismatch(
        "value", text, index=index, expected=right, actual=got, tolerance=tolerance, wrong=wrong, total=ratios.size
    )


def show(value: float, tolerance: float) -> str:
    """With as many digits as the tolerance makes meaningful."""
    if not (np.isfinite(value) and value and 0 < tolerance < np.inf):
        return f"{value:.6g}"
    return f"{value:.{int(np.clip(np.log10(abs(value)) - np.log10(tolerance) + 3, 3, 17))}g}"
