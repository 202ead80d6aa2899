"""Testing a distribution's samples: their support exactly, and the rest by counts with exact binomial bounds.

Each count is of the samples that stay below a threshold: single elements for the distribution, sums and differences
for the covariance, and two at once for independence.
"""

import itertools
import json
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar

import numpy as np

from layerproof.catalogue.dtypes import Array
from layerproof.catalogue.instance import Instance, Probe
from layerproof.catalogue.tensors import Shape
from layerproof.catalogue.vocabulary import LayerSpec
from layerproof.distributions.parameters import FormulaComparison
from layerproof.reference import comparison
from layerproof.reference.arithmetic import PRECISIONS
from layerproof.reference.comparison import Expected, Observed, ScriptCall, count_mismatch, draw_mismatch
from layerproof.results.records import Mismatch

_PROBABILITIES = np.array([0.001, 0.01, 0.05, 0.15, 0.3, 0.5, 0.7, 0.85, 0.95, 0.99, 0.999])
_MOST_MEMBERS = 4  # of the batch that are tested
LARGEST_TESTED_BATCH = 4096
_FEWEST_TERMS = 1000  # whose sum is near enough to normal
_ROUNDINGS = 16  # that a sample may be off by
_RESOLUTION = 2.0**-20  # of the probabilities that a generator can express
_MOST_IN_SCRIPT = 6


@dataclass(frozen=True)
class SampleSupport:
    shape: Shape  # of one sample: the batch, then the event
    event_rank: int
    low: Array | float
    high: Array | float
    middle: Array  # a point inside, which tells the size of the numbers
    whole: bool
    total: float | None = None  # what each event adds up to


@dataclass(frozen=True)
class Marginal:
    """A weighted sum over an event, whose distribution is known. Its functions take arrays that end in the batch."""

    label: str
    coefficients: Array
    quantile: Callable[[Array], Array]  # from a probability to a threshold; it need not be exact
    cdf: Callable[[Array], Array]
    of_logs: bool = False  # the sum is over the logarithms of the event


class SampleComparison(FormulaComparison):
    """Samples are tested statistically. Their gradients are compared by value, at the target's own samples."""

    is_random: ClassVar = True

    def conditioned(self, instance: Instance, observed: Observed) -> Instance:
        probe = next(probe for probe in instance.probes if probe.kind == "output")
        samples = observed.get(probe.index)
        if instance.samples is not None or samples is None:
            return instance
        has_right_shape = samples.shape == instance.last_layer.output_shape(instance.model.input_shape)
        return replace(instance, samples=samples) if has_right_shape else instance

    def statistical_mismatches(
        self, instance: Instance, observed: Observed, unjudged: Mapping[int, Expected]
    ) -> Iterator[Mismatch]:
        if instance.samples is None:
            return
        if mismatch := sample_test(instance).mismatch(instance.samples):
            yield mismatch
        else:
            yield from biased_gradients(instance, observed, unjudged)

    def is_sampled_by(self, instance: Instance, variant: LayerSpec) -> bool:
        return instance.samples is not None and not sample_test(instance, variant).mismatch(instance.samples)

    def is_by_value(self, probe: Probe) -> bool:
        return probe.kind != "output"

    def script_calls(
        self, instance: Instance, probe: Probe, code: str, expected: Expected, mismatch: Mismatch | None
    ) -> Iterator[ScriptCall]:
        if mismatch is not None and (mismatch.probe, mismatch.kind) != (probe.index, "draw"):
            return
        if probe.kind == "output":
            yield from sample_test(instance).script_calls(code, expected.exact.shape, mismatch)
        elif mismatch is not None:
            signs = np.packbits(expected.exact.ravel() > 0).tobytes().hex()
            label = json.dumps(probe.label)
            yield ScriptCall("unbiased", (label, code, json.dumps(signs), mismatch.expected, mismatch.tolerance))


@dataclass(frozen=True)
class Condition:
    """A weighted sum of a row's columns is at most `threshold`, with a probability between `least` and `most`."""

    columns: tuple[int, ...]
    coefficients: tuple[float, ...]
    threshold: float
    least: float
    most: float
    of_logs: bool = False

    def holds(self, rows: Array) -> Array:
        picked = rows[:, self.columns]
        with np.errstate(all="ignore"):
            return np.asarray((np.log(picked) if self.of_logs else picked) @ self.coefficients <= self.threshold)


@dataclass(frozen=True)
class CountTest:
    label: str
    conditions: tuple[Condition, ...]  # all of which hold
    samples_per_row: int = 1
    allowed: tuple[int, int] = (0, 0)

    def found_in(self, samples: Array) -> int:
        usable = len(samples) - len(samples) % self.samples_per_row
        rows = samples[:usable].reshape(-1, self.samples_per_row * samples.shape[1])
        return int(np.all([condition.holds(rows) for condition in self.conditions], axis=0).sum())


@dataclass(frozen=True)
class SampleTest:
    probe: int
    support: SampleSupport  # widened by rounding
    slack: float  # of an event's total
    sample_count: int
    counts: Sequence[CountTest]

    def count_outside(self, sample: Array) -> int:
        support = self.support
        inside = np.isfinite(sample) & (sample >= support.low) & (sample <= support.high)
        if support.whole:
            inside &= sample == np.floor(sample)
        if support.total is not None:
            inside &= np.abs(sample.sum(-1, keepdims=True) - support.total) <= self.slack
        return int(np.count_nonzero(~inside))

    def mismatch(self, sample: Array) -> Mismatch | None:
        """Return the values outside the support, or else the count that is farthest beyond its bounds, if any."""
        if outside := self.count_outside(sample):
            text = f"{outside} of {sample.size} values lie outside the support"
            return draw_mismatch("sample", self.probe, text, wrong=outside)
        rows = sample.reshape(self.sample_count, -1)
        worst = 0.0
        found = None
        for position, count in enumerate(self.counts):
            low, high = count.allowed
            seen = count.found_in(rows)
            if (off := max(low - seen, seen - high) / (high - low + 1)) > worst:
                worst = off
                of = f"{self.sample_count // count.samples_per_row} {count.label}"
                found = count_mismatch("sample", self.probe, seen, count.allowed, of, index=(position,))
        return found

    def script_calls(self, code: str, shape: Shape, mismatch: Mismatch | None) -> Iterator[ScriptCall]:
        """Yield the test of the support, and then the count that failed or a few of all."""
        support = self.support
        total = () if support.total is None else (support.total, self.slack)
        yield ScriptCall("supported", (code, shape, _short(support.low), _short(support.high), support.whole, *total))
        some = range(0, len(self.counts), len(self.counts) // _MOST_IN_SCRIPT + 1)
        for count in (self.counts[position] for position in (some if mismatch is None else mismatch.index)):
            conditions = [(c.columns, c.coefficients, c.threshold, c.of_logs) for c in count.conditions]
            width = count.samples_per_row * math.prod(support.shape)
            yield ScriptCall("counted", (code, width, conditions, count.allowed), f"How many {count.label}?")


def sample_test(instance: Instance, variant: LayerSpec | None = None) -> SampleTest:
    """Return the instance's test. With a faulty `variant`, the same thresholds get its probabilities."""
    right: Any = instance.last_layer  # a `Distribution`
    values = {name: tensor.array() for name, tensor in instance.model.weights.items()}
    sampler: Any = variant or right
    probe = next(probe for probe in instance.probes if probe.kind == "output")
    precision = PRECISIONS[instance.dtype]
    with np.errstate(all="ignore"):
        support = sampler.support(values)
        pairs = list(zip(right.marginals(values), sampler.marginals(values), strict=True))
        counts = list(_counts(support, pairs, _ROUNDINGS * precision.unit, _ROUNDINGS * precision.tiny))
    sample_count = math.prod(instance.model.output_shape(instance.model.input_shape, instance.model.place))
    sample_count //= math.prod(support.shape)
    least = [math.prod(condition.least for condition in count.conditions) for count in counts]
    most = [math.prod(condition.most for condition in count.conditions) for count in counts]
    trials = [sample_count // count.samples_per_row for count in counts]
    lows, highs = comparison.allowed_counts(trials, least, most, comparison.FALSE_ALARM / (2 * max(len(counts), 1)))
    bounded = zip(counts, trials, lows.tolist(), highs.tolist(), strict=True)
    informative = [replace(count, allowed=(low, high)) for count, n, low, high in bounded if (low, high) != (0, n)]

    def margin(bound: Array | float) -> Array:
        """Return the rounding allowed at a bound. One other than 0 or 1 is reached by arithmetic."""
        return np.where(np.isin(bound, (0, 1)) | support.whole, 0.0, 4 * precision.unit * np.abs(bound))

    widened = replace(support, low=support.low - margin(support.low), high=support.high + margin(support.high))
    slack = 0.0 if support.whole else _ROUNDINGS * precision.unit * math.prod(support.shape[-1:])
    return SampleTest(probe.index, widened, slack, sample_count, informative)


def _counts(
    support: SampleSupport, pairs: Sequence[tuple[Marginal, Marginal]], unit: float, tiny: float
) -> Iterator[CountTest]:
    batch = support.shape[: len(support.shape) - support.event_rank]
    size = math.prod(batch)
    if size > LARGEST_TESTED_BATCH:
        return
    width = math.prod(support.shape) // size
    members = np.unique(np.linspace(0, size - 1, min(size, _MOST_MEMBERS)).round().astype(int)).tolist()
    u = np.broadcast_to(_PROBABILITIES.reshape(-1, *[1] * len(batch)), (len(_PROBABILITIES), *batch))
    medians: dict[int, Condition] = {}
    for right, used in pairs:
        thresholds = right.quantile(u)
        # Numbers that start at 0 keep their relative precision there. All others are sums.
        sizes = np.abs(support.middle).reshape(*batch, width) @ np.abs(right.coefficients)
        sizes = np.ones(()) if right.of_logs else np.where(support.low == 0, 0.0, sizes) if width == 1 else sizes
        off = 0.0 if support.whole else unit * (np.abs(thresholds) + sizes) + tiny
        least, most = (np.clip(used.cdf(thresholds + side * off) + side * _RESOLUTION, 0, 1) for side in (-1, 1))
        [columns] = np.nonzero(right.coefficients)
        for member in members:
            where = f" at {[int(i) for i in np.unravel_index(member, batch)]}" if batch else ""
            rows = np.stack([thresholds, least, most]).reshape(3, len(_PROBABILITIES), size)[..., member].T.tolist()
            terms = tuple((member * width + columns).tolist()), tuple(right.coefficients[columns].tolist())
            made = {
                threshold: Condition(*terms, threshold, low, high, right.of_logs)
                for threshold, low, high in rows
                if math.isfinite(threshold + low + high)
            }
            for threshold, condition in made.items():
                yield CountTest(f"samples with {right.label}{where} at most {threshold:.6g}", (condition,))
            if made:
                medians.setdefault(member, min(made.values(), key=lambda condition: abs(condition.least - 0.5)))
    # Independence, within the batch and from one sample to the next.
    for (one, first), (other, second) in itertools.combinations(medians.items(), 2):
        yield CountTest(f"samples in which members {one} and {other} of the batch are both low", (first, second))
    for first in list(medians.values())[:1]:
        following = replace(first, columns=tuple(column + size * width for column in first.columns))
        yield CountTest("pairs of successive samples that are both low", (first, following), samples_per_row=2)


def biased_gradients(instance: Instance, observed: Observed, unjudged: Mapping[int, Expected]) -> Iterator[Mismatch]:
    """Test gradients on which correct samplers agree only on average: sum them, each with its expected sign.

    The tolerance is eight standard errors, estimated from the terms themselves.
    """
    for index in sorted(unjudged.keys() & observed.keys()):
        if observed[index].shape != unjudged[index].exact.shape:
            continue
        usable = np.isfinite(unjudged[index].exact)
        seen, exact = observed[index][usable], unjudged[index].exact[usable]
        with np.errstate(all="ignore"):
            wanted = float(np.abs(exact).sum())
            found = float(np.where(exact > 0, seen, -seen).sum())
            tolerance = 8 * math.sqrt(np.nansum(np.square(seen - exact)) + np.square(exact).sum())
        if exact.size >= _FEWEST_TERMS and not (math.isfinite(found) and abs(found - wanted) <= tolerance):
            text = f"expected the signed sum {wanted:.6g} within {tolerance:.3g}, got {found:.6g}"
            label = instance.probes[index].label
            yield draw_mismatch(label, index, text, "gradients", expected=wanted, actual=found, tolerance=tolerance)


def _short(bound: Array | float) -> object:
    values = np.asarray(bound)
    return float(values.flat[0]) if (values == values.flat[0]).all() else values.tolist()
