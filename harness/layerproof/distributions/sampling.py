"""Testing a distribution's samples: their support exactly, and the rest by counts with exact binomial bounds.

Each count is of the samples that stay below a cut: single elements for the distribution, sums and differences for the
covariance, and two at once for independence.
"""

import itertools
import json
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

import numpy as np

from layerproof.catalogue.dtypes import Array
from layerproof.catalogue.instance import Instance, Probe
from layerproof.catalogue.tensors import Shape
from layerproof.catalogue.vocabulary import LayerSpec
from layerproof.distributions.parameters import FormulaComparison
from layerproof.reference.arithmetic import PRECISIONS
from layerproof.reference.comparison import FALSE_ALARM, Expected, Observed, ScriptCall, allowed_counts
from layerproof.results.records import Mismatch

_LEVELS = np.array([0.001, 0.01, 0.05, 0.15, 0.3, 0.5, 0.7, 0.85, 0.95, 0.99, 0.999])
_MOST_MEMBERS = 4  # of the batch
_FEWEST_TERMS = 1000  # whose sum is near enough to normal
_ROUNDINGS = 16  # that a draw may be off by
_GRAIN = 2.0**-20  # of the chances that a generator can express
_MOST_IN_SCRIPT = 6


@dataclass(frozen=True)
class SampleSupport:
    shape: Shape  # of one draw: the batch, then the event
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
    cut: Callable[[Array], Array]  # from a chance to a value that about so many draws stay below
    chance: Callable[[Array], Array]  # from a value to the chance of not exceeding it
    of_logs: bool = False  # the sum is over the logarithms of the event


class Sampler:
    @property
    def has_one_path(self) -> bool:
        """False where honest samplers differ in a draw's gradient, and agree only on average."""
        return True

    def support(self, values: Mapping[str, Array]) -> SampleSupport:
        raise NotImplementedError

    def marginals(self, values: Mapping[str, Array]) -> Iterator[Marginal]:
        raise NotImplementedError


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
        if mismatch := sample_test(instance).unlikely(instance.samples):
            yield mismatch
        else:
            yield from biased_gradients(instance, observed, unjudged)

    def is_sampled_by(self, instance: Instance, variant: LayerSpec) -> bool:
        return instance.samples is not None and not sample_test(instance, variant).unlikely(instance.samples)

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
    """The weighted sum of some columns of a row is at most `cut`, which has a chance between `least` and `most`."""

    columns: tuple[int, ...]
    coefficients: tuple[float, ...]
    cut: float
    least: float
    most: float
    of_logs: bool = False

    def holds(self, rows: Array) -> Array:
        picked = rows[:, self.columns]
        with np.errstate(all="ignore"):
            return np.asarray((np.log(picked) if self.of_logs else picked) @ self.coefficients <= self.cut)


@dataclass(frozen=True)
class CountTest:
    label: str
    conditions: tuple[Condition, ...]  # all of which hold
    draws_in_row: int = 1
    allowed: tuple[int, int] = (0, 0)

    def found_in(self, draws: Array) -> int:
        rows = draws[: len(draws) - len(draws) % self.draws_in_row].reshape(-1, self.draws_in_row * draws.shape[1])
        return int(np.all([condition.holds(rows) for condition in self.conditions], axis=0).sum())


@dataclass(frozen=True)
class SampleTest:
    probe: int
    support: SampleSupport  # widened by rounding
    slack: float  # of an event's total
    draws: int
    counts: Sequence[CountTest]

    def strays(self, sample: Array) -> int:
        support = self.support
        inside = np.isfinite(sample) & (sample >= support.low) & (sample <= support.high)
        if support.whole:
            inside &= sample == np.floor(sample)
        if support.total is not None:
            inside &= np.abs(sample.sum(-1, keepdims=True) - support.total) <= self.slack
        return int(np.count_nonzero(~inside))

    def unlikely(self, sample: Array) -> Mismatch | None:
        """Of the counts that chance does not allow, the one that is farthest off."""
        if strays := self.strays(sample):
            text = f"{strays} of {sample.size} values lie outside the support"
            return Mismatch(kind="draw", tensor="sample", role="output", text=text, probe=self.probe, wrong=strays)
        draws, worst, found = sample.reshape(self.draws, -1), 0.0, None
        for position, count in enumerate(self.counts):
            (low, high), seen = count.allowed, count.found_in(draws)
            if (off := max(low - seen, seen - high) / (high - low + 1)) > worst:
                text = f"expected {low} to {high} of {self.draws // count.draws_in_row} {count.label}, got {seen}"
                numbers = {"expected": (low + high) / 2, "actual": seen, "tolerance": (high - low) / 2}
                fields = {"kind": "draw", "tensor": "sample", "role": "output", "text": text, "probe": self.probe}
                worst, found = off, Mismatch.model_validate({**fields, **numbers, "index": (position,)})
        return found

    def script_calls(self, code: str, shape: Shape, mismatch: Mismatch | None) -> Iterator[ScriptCall]:
        """Yield the test of the support, and then the count that failed or a few of all."""
        support = self.support
        total = () if support.total is None else (support.total, self.slack)
        yield ScriptCall("supported", (code, shape, _short(support.low), _short(support.high), support.whole, *total))
        some = range(0, len(self.counts), len(self.counts) // _MOST_IN_SCRIPT + 1)
        for count in (self.counts[position] for position in (some if mismatch is None else mismatch.index)):
            conditions = [(c.columns, c.coefficients, c.cut, c.of_logs) for c in count.conditions]
            width = count.draws_in_row * math.prod(support.shape)
            yield ScriptCall("counted", (code, width, conditions, count.allowed), f"How many {count.label}?")


def sample_test(instance: Instance, variant: LayerSpec | None = None) -> SampleTest:
    """Return the instance's test. With a faulty `variant`, the same cuts get the probabilities that it gives them."""
    right, values = instance.last_layer, {name: t.array() for name, t in instance.model.weights.items()}
    sampler = variant or right
    assert isinstance(right, Sampler)
    assert isinstance(sampler, Sampler)
    probe = next(probe for probe in instance.probes if probe.kind == "output")
    precision = PRECISIONS[instance.dtype]
    with np.errstate(all="ignore"):
        support = sampler.support(values)
        pairs = list(zip(right.marginals(values), sampler.marginals(values), strict=True))
        counts = list(_counts(support, pairs, _ROUNDINGS * precision.unit, _ROUNDINGS * precision.tiny))
    draws = math.prod(instance.model.output_shape(instance.model.input_shape, instance.model.place))
    draws //= math.prod(support.shape)
    least = [math.prod(condition.least for condition in count.conditions) for count in counts]
    most = [math.prod(condition.most for condition in count.conditions) for count in counts]
    trials = [draws // count.draws_in_row for count in counts]
    lows, highs = allowed_counts(trials, least, most, FALSE_ALARM / (2 * max(len(counts), 1)))
    bounded = zip(counts, trials, lows.tolist(), highs.tolist(), strict=True)
    telling = [replace(count, allowed=(low, high)) for count, n, low, high in bounded if (low, high) != (0, n)]

    def margin(bound: Array | float) -> Array:
        """A bound other than 0 or 1 is reached by arithmetic."""
        return np.where(np.isin(bound, (0, 1)) | support.whole, 0.0, 4 * precision.unit * np.abs(bound))

    widened = replace(support, low=support.low - margin(support.low), high=support.high + margin(support.high))
    slack = 0.0 if support.whole else _ROUNDINGS * precision.unit * math.prod(support.shape[-1:])
    return SampleTest(probe.index, widened, slack, draws, telling)


def _counts(
    support: SampleSupport, pairs: Sequence[tuple[Marginal, Marginal]], unit: float, tiny: float
) -> Iterator[CountTest]:
    batch = support.shape[: len(support.shape) - support.event_rank]
    size, width = math.prod(batch), math.prod(support.shape) // math.prod(batch)
    members = np.unique(np.linspace(0, size - 1, min(size, _MOST_MEMBERS)).round().astype(int)).tolist()
    levels = np.broadcast_to(_LEVELS.reshape(-1, *[1] * len(batch)), (len(_LEVELS), *batch))
    halves: dict[int, Condition] = {}
    for right, used in pairs if size <= 4096 else ():
        cuts = right.cut(levels)
        # Numbers that start at 0 keep their relative precision there. All others are sums.
        sizes = np.abs(support.middle).reshape(*batch, width) @ np.abs(right.coefficients)
        sizes = np.ones(()) if right.of_logs else np.where(support.low == 0, 0.0, sizes) if width == 1 else sizes
        off = 0.0 if support.whole else unit * (np.abs(cuts) + sizes) + tiny
        least, most = (np.clip(used.chance(cuts + side * off) + side * _GRAIN, 0, 1) for side in (-1, 1))
        [columns] = np.nonzero(right.coefficients)
        for member in members:
            where = f" at {[int(i) for i in np.unravel_index(member, batch)]}" if batch else ""
            rows = np.stack([cuts, least, most]).reshape(3, len(_LEVELS), size)[..., member].T.tolist()
            made = {
                cut: Condition(
                    tuple((member * width + columns).tolist()),
                    tuple(right.coefficients[columns].tolist()),
                    *(cut, low, high, right.of_logs),
                )
                for cut, low, high in rows
                if math.isfinite(cut + low + high)
            }
            yield from (
                CountTest(f"draws with {right.label}{where} at most {cut:.6g}", (c,)) for cut, c in made.items()
            )
            if made:
                halves.setdefault(member, min(made.values(), key=lambda condition: abs(condition.least - 0.5)))
    yield from _independence(halves, math.prod(support.shape))


def _independence(halves: Mapping[int, Condition], width: int) -> Iterator[CountTest]:
    for (one, first), (other, second) in itertools.combinations(halves.items(), 2):
        yield CountTest(f"draws in which members {one} and {other} of the batch are both low", (first, second))
    for first in list(halves.values())[:1]:
        following = replace(first, columns=tuple(column + width for column in first.columns))
        yield CountTest("pairs of successive draws that are both low", (first, following), draws_in_row=2)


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
            wanted, found = float(np.abs(exact).sum()), float(np.where(exact > 0, seen, -seen).sum())
            tolerance = 8 * math.sqrt(np.nansum(np.square(seen - exact)) + np.square(exact).sum())
        if exact.size >= _FEWEST_TERMS and not (math.isfinite(found) and abs(found - wanted) <= tolerance):
            yield Mismatch(
                kind="draw",
                tensor=instance.probes[index].label,
                role="gradients",
                text=f"expected the signed sum {wanted:.6g} within {tolerance:.3g}, got {found:.6g}",
                probe=index,
                expected=wanted,
                actual=found,
                tolerance=tolerance,
            )


def _short(bound: Array | float) -> object:
    values = np.asarray(bound)
    return float(values.flat[0]) if (values == values.flat[0]).all() else values.tolist()
