"""Expected values, and the tolerance of each element, from the spread of the reference's noisy copies."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from layerproof.catalogue.dtypes import LARGEST, Array
from layerproof.catalogue.instance import Instance, Probe
from layerproof.judge.comparison import Statistic, measure
from layerproof.reference import evaluation
from layerproof.reference.arithmetic import Precision, norm, spread
from layerproof.reference.comparison import LOOSEST, MARGIN, Expected, Mask
from layerproof.reference.conventions import Question, Rule, Rules, answered_alike
from layerproof.reference.faults import Fault
from layerproof.reference.layer import Layer, comparison_of

_SHARED_ROUNDING = 1.25  # in units of u: one rounded factor moves every element alike, and no copy shows it
_SPREADS = {32: 5.0, 16: 5.5, 8: 7.0}  # by the number of copies, since few estimate a spread poorly
_GRADIENT_MARGIN = 2.0
_MOST_SCATTER = 4.0  # beyond this, single elements leave their tolerances anyway


class Margins(NamedTuple):
    """How many times the copies' error a correct kernel's may be."""

    size: float
    scatter: float  # of a statistic


OUTPUT_MARGINS = Margins(1.5, 1.0)


@dataclass(frozen=True)
class Expectation:
    """What is expected of all probes of an instance, under some conventions."""

    tensors: Mapping[int, Expected]  # by probe index; it ends early at a refusal
    unjudged: frozenset[int]
    inconclusive: str | None
    applied: tuple[Rule, ...]
    refusal: tuple[int, Rule] | None
    answers: Mapping[Question, Rule]
    # If it is inconclusive: the probes in which rounding still cannot make, or hide, a NaN or an infinity.
    stays_finite: frozenset[int] = frozenset()

    def holds_under(self, rules: Rules) -> bool:
        return answered_alike(rules, self.answers)


def expect(instance: Instance, rules: Rules = (), fault: Fault | None = None) -> Expectation:
    """Evaluate the reference, or its variant with a fault, and derive each probe's tolerance."""
    trace = evaluation.evaluate(instance, rules, fault)
    precision = evaluation.precision_of(instance, fault)
    comparison = comparison_of(instance)
    if fault is not None and trace.undefined:  # a NaN of the fault's own making is not an undefined value
        trace.undefined = evaluation.evaluate_exactly(instance, rules).undefined
    tensors: dict[int, Expected] = {}
    in_range: list[int] = []  # the probes before the first that rounding can make NaN or infinite
    by_array: dict[int, tuple[Expected, str | None]] = {}  # state that has not moved is the same array again
    reasons = ["a near-tie in a branch reaches the weights through training"] if trace.trained_on_tie else []
    if trace.trained_on_overflow:
        reasons.append(f"a gradient that overflows {instance.precision} reaches the weights through training")
    with np.errstate(all="ignore"):
        for index, data in trace.values.items():
            probe = instance.probes[index]
            if id(data) not in by_array:
                by_array[id(data)] = _derive(data, precision, instance, probe, fault)
            derived, flaw = by_array[id(data)]
            tensors[index] = comparison.adjusted(derived, probe, trace.undefined.get(index))
            if flaw is None and len(in_range) == len(tensors) - 1 and _is_in_range(tensors[index], instance.precision):
                in_range.append(index)
            if flaw is None and tensors[index].weak and probe.kind == "output":
                flaw = f"rounding alone moves it by more than {LOOSEST:.0%}"
            if flaw is not None:
                reasons.append(f"{probe.label} {instance.describe_step(probe.step, probe.kind)}: {flaw}")
    if not comparison.marks_undefined:
        tensors = _with_undefined(tensors, instance, rules)
    reason = reasons[0] if reasons else None
    unjudged = frozenset(trace.unjudged)
    if reason is None or trace.trained_on_tie or trace.near_pole or evaluation.overflows_on_the_way(instance, rules):
        in_range = []
    stays_finite = frozenset(in_range) - unjudged
    return Expectation(tensors, unjudged, reason, tuple(trace.applied), trace.refusal, trace.answers, stays_finite)


def _is_in_range(expected: Expected, dtype: str) -> bool:
    return bool(((np.abs(expected.exact) + expected.tolerance < LARGEST[dtype]) | ~np.isfinite(expected.exact)).all())


def _with_undefined(tensors: dict[int, Expected], instance: Instance, rules: Rules) -> dict[int, Expected]:
    """Return the tensors with the elements marked for which the formula defines no value."""
    if all(np.isfinite(tensor.exact).all() for tensor in tensors.values()):
        return tensors
    undefined, marked = evaluation.undefined_elements(instance, rules), dict(tensors)
    pooled = evaluation.pools_an_infinity(instance)
    for index, tensor in tensors.items():
        if pooled:
            # Welford's running mean of an infinity is NaN, where a plain sum's is infinite.
            if index in undefined or (instance.probes[index].kind == "state" and np.isinf(tensor.exact).any()):
                marked[index] = replace(tensor, signed=False)
        elif index in undefined and undefined[index].shape == tensor.exact.shape:
            marked[index] = replace(tensor, ignored=undefined[index], weak=True)
    return marked


def _derive(
    data: Array, precision: Precision, instance: Instance, probe: Probe, fault: Fault | None
) -> tuple[Expected, str | None]:
    """Return what is expected of one tensor, and why it cannot be judged, if it cannot."""
    # Under mixed precision, all but the running statistics passes through the half dtype.
    kept_wide = probe.tensor is not None and not probe.tensor.trainable
    dtype = instance.dtype if kept_wide else instance.precision
    exact = np.array(data[0])
    finite = np.isfinite(exact)
    # An infinity times a value that is zero within rounding has no sign.
    signed = bool(finite.all() or (data == exact)[:, np.isinf(exact)].all())
    if not finite.any():
        return Expected(exact, np.zeros(exact.shape), signed=signed), None
    may_be_nan = None
    if fault is not None and fault.weaker:
        # A weaker algorithm's blown-up copies must not buy it an infinite tolerance.
        may_be_nan = np.asarray(~np.isfinite(data).all(axis=0)) if fault.makes_nan else None
        data = np.where(np.isfinite(data), data, exact)
    spreads = spread(data)
    flaw = None
    if not np.isfinite(spreads[finite]).all():
        flaw = "rounding alone can make it NaN or infinite"
    elif np.abs(exact[finite]).max(initial=0.0) > LARGEST[dtype]:
        flaw = f"its exact value overflows {dtype}"
    expected = replace(with_tolerance(exact, spreads, finite, precision), signed=signed, may_be_nan=may_be_nan)
    if precision.is_half and len(data) > 1 and not expected.weak and flaw is None:
        errors = data[1:, finite] - exact[finite]
        expected = with_limits(expected, spreads, finite, errors, precision, _margins(instance, probe))
    return expected, flaw


def with_tolerance(exact: Array, spreads: Array, counted: Mask, precision: Precision) -> Expected:
    """Return the expectation for each element. Only the `counted` ones say what is typical of the tensor."""
    magnitudes = np.abs(exact)
    counted_spreads = spreads[counted]
    counted_magnitudes = magnitudes[counted]
    if not counted_spreads.size:
        return Expected(exact, np.zeros(exact.shape))
    ordered = np.sort(counted_spreads)
    max_spread = ordered[-1]  # a NaN sorts last
    middle = ordered[(len(ordered) - 1) // 2 : len(ordered) // 2 + 1]
    median = max_spread if math.isnan(max_spread) else middle.sum() / len(middle)  # `np.median` is ten times slower
    tolerance = np.asarray(MARGIN * (spreads + median + precision.unit * magnitudes + precision.tiny))
    is_surely_tight = 2 * max_spread * math.sqrt(counted_spreads.size) < LOOSEST * counted_magnitudes.max()
    weak = not is_surely_tight and _rms(counted_spreads) > LOOSEST * (_rms(counted_magnitudes) or 1.0)
    return Expected(exact, tolerance, weak=weak)


def with_limits(
    expected: Expected, spreads: Array, counted: Mask, errors: Iterable[Array], precision: Precision, margins: Margins
) -> Expected:
    """Add the limits on the error over the whole tensor. `errors` has each copy's, at the `counted` elements."""
    exact, tolerance = expected.exact[counted], expected.tolerance[counted]
    return replace(expected, limits=_limits(exact, errors, spreads[counted], tolerance, precision, margins))


def gradient_margins(terms: float = 1.0, added_in_dtype: float = 1.0) -> Margins:
    """Return the margins of a gradient that sums so many terms, and may add up so many of them in the dtype.

    Backward passes vary more than forward ones, and many add up a weight's gradient in the dtype, sample by sample.
    Over n terms that gives about sqrt(n) / 2.5 times the copies' error.
    """
    size = max(_GRADIENT_MARGIN, math.sqrt(max(terms, added_in_dtype)) / 1.5)
    return Margins(size, min(max(math.sqrt(added_in_dtype) / 2.5, 1.0), _MOST_SCATTER))


def _margins(instance: Instance, probe: Probe) -> Margins:
    tensor = probe.tensor
    if probe.kind == "output":
        return OUTPUT_MARGINS
    if tensor is None or tensor in instance.inputs or not instance.inputs:
        return gradient_margins()
    terms = max(max(*x.shape[:1], x.size / tensor.size, 1) for x in instance.inputs)
    layer = next((node.options for node in instance.model.layers() if tensor in node.weights.values()), None)
    if not (isinstance(layer, Layer) and layer.adds_gradients_in_dtype):
        return gradient_margins(terms)
    if layer.index_range is None:
        return gradient_margins(terms, terms)
    # A row of the table gets a term each time that it is picked.
    return gradient_margins(terms, max(x.size / np.unique(x.array()).size for x in instance.inputs))


def _limits(
    exact: Array, errors: Iterable[Array], spread: Array, tolerance: Array, precision: Precision, margins: Margins
) -> Array:
    """Return the largest magnitude of each statistic that rounding explains. The tensors are flat and finite."""
    margin, scatter = margins
    of_copies = np.array([measure(error, exact, tolerance)[0] for error in errors])
    spreads = _SPREADS[len(of_copies)]
    weight = tolerance**-2.0
    # The copies show noise that elements share, but are few. That of independent elements is a firm lower bound.
    fits = [exact / (exact @ exact), exact * weight / (exact * weight @ exact), weight / weight.sum()]
    independent = scatter * np.array([np.linalg.norm(fit * spread) for fit in fits])
    noise = np.maximum(np.sqrt(np.mean(of_copies[:, : Statistic.SIZE] ** 2, axis=0)), independent)

    gain_floor = _SHARED_ROUNDING * precision.unit
    if exact.size == 1:  # its own last rounding is not averaged with any other
        gain_floor += float(precision.spacing(exact)[0] / 2 / abs(exact[0]))
    mean = fits[Statistic.OFFSET]
    offset_floor = np.hypot(gain_floor * (mean @ np.abs(exact)), mean @ spread / 2) + precision.tiny
    linear = np.hypot([gain_floor, gain_floor, offset_floor], spreads * noise)

    sizes, variances = of_copies[:, Statistic.SIZE], (spread / tolerance) ** 2
    typical = np.sqrt(variances.mean())
    # For normal errors, the relative spread of a root mean square over n elements is 1 / sqrt(2 n).
    independent_size = typical * np.linalg.norm(variances) / variances.sum() / np.sqrt(2)
    size_noise = max(sizes.std(ddof=1), scatter * independent_size)
    size_floor = gain_floor * np.sqrt(np.mean(exact * exact * weight))
    size = max(margin * typical, size_floor) + spreads * size_noise
    return np.asarray(np.nan_to_num(np.append(linear, size), nan=np.inf, posinf=np.inf))


def _rms(values: Array) -> float:
    return float(norm(values, 0)[0]) / math.sqrt(values.size)
