"""Comparing observed tensors with expected ones."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np

from layerproof.catalogue.dtypes import HALF, LARGEST, Array
from layerproof.catalogue.instance import Instance, Probe
from layerproof.judge.bounds import Bounds
from layerproof.judge.draws import dropped_by_probe
from layerproof.judge.tolerance import Expectation, Expected
from layerproof.judge.whole_tensor import Statistic, describe, exceeded, measure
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
        if expected.may_be_nan is None and np.isfinite(ratio + actual + expected.exact).all():
            return np.asarray(ratio)
    # An infinity is a rounding of the largest number only where that is within a finite tolerance.
    ratio = np.where(np.isinf(actual) & np.isinf(expected.tolerance), np.inf, ratio)
    ratio = np.where(np.isnan(ratio), np.inf, ratio)
    met = (actual == expected.exact) | (np.isnan(actual) & np.isnan(expected.exact))
    met = met if expected.signed else ~np.isfinite(actual)
    ratio = np.where(np.isfinite(expected.exact), ratio, np.where(met, 0.0, np.inf))
    if expected.may_be_nan is not None and not np.isfinite(actual).all():
        # Where rounding can take a variance below zero, it can also leave it at zero: any value may come out.
        ratio = np.where(expected.may_be_nan, 0.0, ratio)
    return ratio if expected.open is None else np.where(expected.open, 0.0, ratio)


def statistics_of(actual: Array, expected: Expected, dtype: str) -> Array:
    """Return the statistics of the error over the whole tensor, leaving out the elements that have no finite value."""
    counted = np.isfinite(expected.exact) & ~np.isnan(actual)
    counted = counted if expected.open is None else counted & ~expected.open
    if not counted.any():
        return np.zeros(len(Statistic))
    exact = expected.exact[counted]
    error = np.clip(actual[counted], -LARGEST[dtype], LARGEST[dtype]) - exact
    return np.asarray(measure(error, exact, expected.tolerance[counted])[0])


def worst_excess(actual: Array, expected: Expected, dtype: str) -> float:
    """Return the worst element or statistic, in units of its tolerance or limit: 1 or less agrees."""
    worst = float(excess(actual, expected, dtype).max(initial=0.0))
    if expected.limits is None or math.isinf(worst):
        return worst
    return float(np.nanmax([worst, *np.abs(statistics_of(actual, expected, dtype)) / expected.limits]))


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
            limits = drawn[index].limits
            if limits is not None:  # fewer elements average less out
                limits = limits * math.sqrt(dropped.size / max(int((~dropped).sum()), 1))
            drawn[index] = replace(drawn[index], exact=np.where(dropped, 0.0, drawn[index].exact), limits=limits)
    return drawn


def mismatches(
    instance: Instance, observations: Observations, expectation: Expectation, *, values: bool = True
) -> Iterator[Mismatch]:
    """In the order of observation. What either side lacks is passed over; the protocol checks for completeness.

    Without `values`, as for an inconclusive instance, the only wrong values are NaNs and infinities that are out of
    rounding's reach.
    """
    tensors = as_drawn(instance, observations, expectation.tensors)
    if _plainly_agree(observations, tensors, instance.dtype):
        return
    for index, expected in tensors.items():
        if index in observations:
            judged = values and index not in expectation.unjudged
            if not values and index in expectation.stays_finite:
                judged, expected = True, any_finite(expected)
            if found := _compare(instance, instance.probes[index], observations[index], expected, judged):
                yield found


def any_finite(expected: Expected) -> Expected:
    """Return the expectation that every finite value meets, wherever the exact value is finite."""
    return replace(expected, tolerance=np.full(expected.exact.shape, np.inf), limits=None)


def _plainly_agree(observations: Observations, tensors: Mapping[int, Expected], dtype: str) -> bool:
    """The usual case, in one comparison for all tensors. Whatever needs a closer look, such as a NaN, gives False."""
    actual = []
    for index, expected in tensors.items():
        seen = observations.get(index)
        if seen is None or seen.dtype != dtype or seen.values.shape != expected.exact.shape:
            return False
        actual.append(seen.values)
    return bool(actual) and Bounds.of(list(tensors.values())).admit(np.concatenate(actual, axis=None))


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
    wrong = int(np.count_nonzero(ratios > 1))
    failed = "" if wrong else _failed_statistic(observed.values, expected, instance.dtype)
    if not (wrong or failed):
        return None
    worst = np.unravel_index(np.argmax(ratios), ratios.shape)
    index = [int(position) for position in worst]
    right, got, tolerance = (float(array[worst]) for array in (expected.exact, observed.values, expected.tolerance))
    tolerance = tolerance if np.isfinite(right) else 0.0
    text = f"expected {show(right, tolerance)}, got {show(got, tolerance)}"
    if failed and ratios.size == 1:
        text += f"; {failed}"
    elif failed:
        text = f"{failed}, though each of the {ratios.size} elements is within its own tolerance"
    else:
        text += f", tolerance {tolerance:.2g}" if 0 < tolerance < np.inf else ""
        if ratios.size > 1:
            text += f", at {index}; {wrong} of {ratios.size} elements {'is' if wrong == 1 else 'are'} wrong"
    return mismatch(
        "value", text, index=index, expected=right, actual=got, tolerance=tolerance, wrong=wrong, total=ratios.size
    )


def _failed_statistic(actual: Array, expected: Expected, dtype: str) -> str:
    """Return the words for the test over the whole tensor that fails, if any does.

    A wrong factor also moves the mean of positive values, and an offset their gain, so the first of those is named
    unless a later one is much further out.
    """
    if expected.limits is None:
        return ""
    statistics = statistics_of(actual, expected, dtype)
    if not (failed := exceeded(statistics, expected.limits)).any():
        return ""
    ratios = np.where(failed, np.abs(statistics) / expected.limits, 0.0)
    named = Statistic(int(np.argmax(ratios > ratios.max() / 2)))
    return describe(named, statistics[named], expected.limits[named])


def is_of_whole_tensor(mismatch: Mismatch) -> bool:
    """Return whether a test over the whole tensor failed, while each element is within its tolerance."""
    return mismatch.kind == "value" and not mismatch.wrong


def show(value: float, tolerance: float) -> str:
    """With as many digits as the tolerance makes meaningful."""
    if not (np.isfinite(value) and value and 0 < tolerance < np.inf):
        return f"{value:.6g}"
    return f"{value:.{int(np.clip(np.log10(abs(value)) - np.log10(tolerance) + 3, 3, 17))}g}"
