"""Expected values, and the tolerance of each element, from the spread of the reference's noisy copies."""

import math
import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from layerproof.catalogue.dtypes import LARGEST, Array
from layerproof.catalogue.instance import Instance, Probe
from layerproof.judge.whole_tensor import derive_limits, margins_of
from layerproof.reference.arithmetic import Precision, norm, spread
from layerproof.reference.conventions import Question, Rule, Rules, answered_alike
from layerproof.reference.evaluation import evaluate, evaluate_exactly, exact_value, precision_of
from layerproof.reference.execution import Trace
from layerproof.reference.faults import Fault
from layerproof.reference.undefined import overflows_on_the_way, pools_an_infinity, undefined_elements
from layerproof.results.reply import Reply

MARGIN = 8
LOOSEST = 0.05


@dataclass(frozen=True)
class Expected:
    exact: Array
    tolerance: Array
    weak: bool = False
    may_be_nan: NDArray[np.bool_] | None = None
    open: NDArray[np.bool_] | None = None  # where any value is right
    signed: bool = True  # NaN, inf and -inf must each be met by itself; else by any of the three
    limits: Array | None = None  # of the statistics over the whole tensor, where those are tested


@dataclass(frozen=True)
class Expectation:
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
    trace, precision = evaluate(instance, rules, fault), precision_of(instance, fault)
    if fault is not None and trace.open:  # a NaN of the fault's own making leaves nothing open
        trace.open = evaluate_exactly(instance, rules).open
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
            tensors[index], flaw = by_array[id(data)]
            if instance.last_layer.stands_alone:
                tensors[index] = _of_distribution(tensors[index], instance, probe, trace)
            if flaw is None and len(in_range) == len(tensors) - 1 and _is_in_range(tensors[index], instance.precision):
                in_range.append(index)
            if flaw is None and tensors[index].weak and probe.kind == "output":
                flaw = f"rounding alone moves it by more than {LOOSEST:.0%}"
            if flaw is not None:
                reasons.append(f"{probe.label} {instance.describe_step(probe.step, probe.kind)}: {flaw}")
    if not instance.last_layer.stands_alone:
        tensors = _with_undefined(tensors, instance, rules)
    reason, unjudged = next(iter(reasons), None), frozenset(trace.unjudged)
    expectation = Expectation(tensors, unjudged, reason, tuple(trace.applied), trace.refusal, trace.answers)
    if reason is None or trace.trained_on_tie or trace.near_pole or overflows_on_the_way(instance, rules):
        return expectation
    return replace(expectation, stays_finite=frozenset(in_range) - unjudged)


def _is_in_range(expected: Expected, dtype: str) -> bool:
    reach = np.abs(expected.exact) + expected.tolerance
    return bool(((reach < LARGEST[dtype]) | ~np.isfinite(expected.exact)).all())


def _with_undefined(tensors: dict[int, Expected], instance: Instance, rules: Rules) -> dict[int, Expected]:
    """Return the tensors with the elements marked for which the formula defines no value."""
    if all(np.isfinite(tensor.exact).all() for tensor in tensors.values()):
        return tensors
    undefined, marked = undefined_elements(instance, rules), dict(tensors)
    pooled = pools_an_infinity(instance)
    for index, tensor in tensors.items():
        if pooled:
            # Welford's running mean of an infinity is NaN, where a plain sum's is infinite.
            if index in undefined or (instance.probes[index].kind == "state" and np.isinf(tensor.exact).any()):
                marked[index] = replace(tensor, signed=False)
        elif index in undefined and undefined[index].shape == tensor.exact.shape:
            marked[index] = replace(tensor, open=undefined[index], weak=True)
    return marked


def _of_distribution(expected: Expected, instance: Instance, probe: Probe, trace: Trace) -> Expected:
    if probe.kind == "gradients":
        return replace(expected, open=np.asarray(~np.isfinite(expected.exact)))
    if probe.kind == "state":
        return expected
    layer = instance.last_layer
    weak = expected.weak and not (layer.logarithmic and np.nanmax(expected.tolerance) < MARGIN * LOOSEST)
    return replace(expected, weak=weak, open=trace.open.get(probe.index), signed=layer.signs_infinities)


def _derive(
    data: Array, precision: Precision, instance: Instance, probe: Probe, fault: Fault | None
) -> tuple[Expected, str | None]:
    # Under mixed precision, all but the running statistics passes through the half dtype.
    kept_wide = probe.tensor is not None and not probe.tensor.trainable
    dtype = instance.dtype if kept_wide else instance.precision
    exact = np.array(data[0])
    finite, may_be_nan = np.isfinite(exact), None
    # An infinity times a value that is zero within rounding has no sign.
    signed = bool(finite.all() or (data == exact)[:, np.isinf(exact)].all())
    if fault is not None and fault.weaker:
        # A weaker algorithm's blown-up copies must not buy it an infinite tolerance.
        sound = np.isfinite(data)
        may_be_nan = np.asarray(~sound.all(axis=0)) if fault.makes_nan else None
        data = np.where(sound, data, exact)
    s = spread(data)
    size = np.abs(exact)
    spreads, sizes = s[finite], size[finite]
    if not sizes.size:
        return Expected(exact, np.zeros(exact.shape), signed=signed), None
    ordered, largest, flaw = np.sort(spreads), sizes.max(), None
    widest = ordered[-1]  # a NaN sorts last
    if not math.isfinite(widest):
        flaw = "rounding alone can make it NaN or infinite"
    elif largest > LARGEST[dtype]:
        flaw = f"its exact value overflows {dtype}"
    middle = ordered[(len(ordered) - 1) // 2 : len(ordered) // 2 + 1]
    median = widest if math.isnan(widest) else middle.sum() / len(middle)  # `np.median` takes ten times as long
    tolerance = MARGIN * (s + median + precision.unit * size + precision.tiny)
    surely_firm = 2 * widest * math.sqrt(sizes.size) < LOOSEST * largest
    weak = not surely_firm and _rms(spreads) > LOOSEST * (_rms(sizes) or 1.0)
    limits = None
    if precision.is_half and len(data) > 1 and not weak and flaw is None:
        limits = derive_limits(data[:, finite], spreads, tolerance[finite], precision, margins_of(instance, probe))
    return Expected(exact, np.asarray(tolerance), weak, may_be_nan, signed=signed, limits=limits), flaw


def _rms(values: Array) -> float:
    return float(norm(values, 0)[0]) / math.sqrt(values.size)


class Expectations:
    """One instance's expectations under each set of conventions, computed once for all targets and threads."""

    def __init__(self, instance: Instance) -> None:
        self.instance = instance
        self._known: list[Expectation] = []
        self._lock = threading.Lock()
        candidates = instance.measurement.candidates if instance.measurement else {}
        self.candidates = {label: Expectations(candidate) for label, candidate in candidates.items()}

    def given(self, reply: Reply) -> "Expectations":
        """For an instance that samples: those that follow from the draws in this reply."""
        instance = self.instance
        if not instance.last_layer.is_sampler or instance.drawn is not None:
            return self
        seen = reply.observations.get(next(probe.index for probe in instance.probes if probe.kind == "output"))
        fits = seen is not None and seen.values.shape == instance.last_layer.output_shape(instance.model.input_shape)
        return Expectations(replace(instance, drawn=seen.values)) if seen and fits else self

    def under(self, rules: Rules) -> Expectation:
        with self._lock:
            found = next((known for known in self._known if known.holds_under(rules)), None)
            if found is None:
                self._known.append(found := self.work_out(rules))
            return found

    def work_out(self, rules: Rules) -> Expectation:
        return expect(self.instance, rules)

    def under_fault(self, rules: Rules, fault: Fault) -> Expectation:
        return expect(self.instance, rules, fault)

    def exact_under(self, rules: Rules, faults: Sequence[Fault], probe: int) -> list[Array | None]:
        """One probe's value under each fault, without noise. Most faults change nothing, and give one same array."""
        distinct: dict[object, Array] = {}
        values = (exact_value(self.instance, probe, rules, fault) for fault in faults)
        return [None if v is None else distinct.setdefault((v.shape, v.tobytes()), v) for v in values]

    def recalled(self, question: str, answer: Callable[[], list[int]]) -> list[int]:
        """For what follows from the reference alone. A cache may keep it, so `question` must hold all it depends on."""
        return answer()
