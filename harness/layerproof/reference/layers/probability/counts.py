"""Distributions on whole numbers."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

import numpy as np

from layerproof import limits
from layerproof.catalogue.dtypes import Array
from layerproof.documents.records import Count, Invalid, about
from layerproof.reference.array import Noisy
from layerproof.reference.layer import require_elements
from layerproof.reference.layers.probability import special as f
from layerproof.reference.layers.probability.distribution import Distribution, unless
from layerproof.reference.layers.probability.incomplete import betainc, gammainc
from layerproof.reference.layers.probability.parameters import LOCATION, Mask, Parameter, Parameters
from layerproof.reference.operations import sigmoid, softplus

Trials = Annotated[Count, about("The number of trials", le=1_000_000)]
MOST_OUTCOMES = limits.ENTROPY_TERMS  # that an entropy is summed over
_TIE = 1e-5


class Counting(Distribution):
    discrete: ClassVar = True

    def bounds(self, p: Parameters) -> tuple[float, float]:
        return 0.0, np.inf

    def points(self, p: Parameters, levels: Array) -> Array:
        """The least count whose `cdf` reaches each level, by doubling and then halving."""
        top = self.bounds(p)[1]

        def reaches(counts: Array) -> Mask:
            return np.asarray((counts >= top) | (self.cdf(p, f.plain(counts)).exact >= levels))

        low, high = np.full(levels.shape, -1.0), np.zeros(levels.shape)
        while not (done := reaches(high) | (high >= 2**52)).all():
            low, high = np.where(done, low, high), np.where(done, high, np.minimum(2 * high + 1, top))
        while (high - low > 1).any():
            middle = np.ceil((low + high) / 2)
            low, high = np.where(enough := reaches(middle), low, middle), np.where(enough, middle, high)
        return high

    def icdf(self, p: Parameters, u: Noisy) -> Noisy:
        exact = Parameters((name, f.plain(value.exact)) for name, value in p.items())
        below, above = (self.points(exact, np.minimum(u.exact * (1 + side), 1)) for side in (-_TIE, _TIE))
        return unless(below == above, u.constant(below))

    def outcomes(self, p: Parameters) -> int:
        """Beyond so many, the chances add nothing in float64."""
        reach = self.mean(p).exact + 50 * np.sqrt(self.variance(p).exact) + 60
        return int(np.fmin(reach.max(), min(self.bounds(p)[1], MOST_OUTCOMES))) + 1

    def summed_entropy(self, p: Parameters) -> Noisy:
        like, count = next(iter(p.values())), self.outcomes(p)
        logs = self.log_prob(p, f.exactly(like, np.arange(float(count)).reshape(count, *[1] * len(self.batch))))
        return -f.times(logs.exp(), logs).sum(0).reshape(self.batch)

    def require(self, p: Parameters) -> None:
        super().require(p)
        if self.method == "entropy":
            with np.errstate(all="ignore"):
                outcomes = self.outcomes(p)
            if outcomes > MOST_OUTCOMES:
                raise Invalid(f"the entropy is a sum of over {MOST_OUTCOMES:,} terms", "Use a narrower distribution.")
            require_elements("the entropy's terms", (outcomes, *self.batch))


def floor_unless_tied(peak: Noisy) -> Noisy:
    """A mode. Where `peak` is whole, two counts are equally likely."""
    whole = np.round(peak.exact)
    return unless((np.abs(peak.exact - whole) > _TIE * whole) | (whole == 0), peak.constant(np.floor(peak.exact)))


class Binary(Distribution):
    """Built on trials that succeed with the chance `probs`."""

    certain: ClassVar[tuple[int, ...]] = (0, 1)  # which of these `probs` may be

    logits: Annotated[bool, about("The weight `logits` stands for `probs`")] = False

    def own_parameters(self) -> Mapping[str, Parameter]:
        return {**({"logits": LOCATION} if self.logits else {"probs": Parameter("unit", 0.15, 0.85)}), **self.named}

    def require(self, p: Parameters) -> None:
        for edge in {0, 1} - set(self.certain):
            if not self.logits and (p.probs.exact == edge).any():
                raise Invalid(f"`probs` cannot be {edge} here", "Correct its values.", "probs")

    def chances(self, p: Parameters) -> tuple[Noisy, Noisy]:
        """Of success, and of failure."""
        success = sigmoid(p.logits) if self.logits else p.probs
        return success, 1 - success

    def log_chances(self, p: Parameters) -> tuple[Noisy, Noisy]:
        """By way of the logit, as frameworks take them, wherever that is finite."""
        if not self.logits and np.isin(p.probs.exact, (0, 1)).any():
            return f.ln(p.probs), f.log1p(-p.probs)
        logit = self.logit(p)
        return logit - softplus(logit), -softplus(logit)

    def logit(self, p: Parameters) -> Noisy:
        return p.logits if self.logits else f.logit(p.probs)

    def trial_entropy(self, p: Parameters) -> Noisy:
        success, failure = self.chances(p)
        if np.isin(success.exact, (0, 1)).any():
            return -self.log_of_run(p, success, failure)
        # Frameworks take a cross-entropy with logits, from either side. The mean of both has the rounding of each.
        logit = self.logit(p)
        return (softplus(logit) - success * logit + softplus(-logit) + failure * logit) / 2

    def log_of_run(self, p: Parameters, successes: Noisy, failures: Noisy) -> Noisy:
        success, failure = self.log_chances(p)
        return f.times(successes, success) + f.times(failures, failure)


class Bernoulli(Counting, Binary):
    """1 with the chance `probs`, else 0."""

    kind: ClassVar = "bernoulli"

    def bounds(self, p: Parameters) -> tuple[float, float]:
        return 0.0, 1.0

    def log_prob(self, p: Parameters, x: Noisy) -> Noisy:
        return self.log_of_run(p, x, 1 - x)

    def cdf(self, p: Parameters, x: Noisy) -> Noisy:
        return self.chances(p)[1].broadcast_to(x.shape)

    def entropy(self, p: Parameters) -> Noisy:
        return self.trial_entropy(p)

    def mean(self, p: Parameters) -> Noisy:
        return self.chances(p)[0]

    def variance(self, p: Parameters) -> Noisy:
        success, failure = self.chances(p)
        return success * failure

    def mode(self, p: Parameters) -> Noisy:
        return floor_unless_tied(self.chances(p)[0] * 2).where(self.chances(p)[0].exact < 0.75, 1.0)


class Binomial(Counting, Binary):
    """The number of successes in `trials` trials."""

    kind: ClassVar = "binomial"

    trials: Trials = 10

    def bounds(self, p: Parameters) -> tuple[float, float]:
        return 0.0, self.trials

    def log_prob(self, p: Parameters, x: Noisy) -> Noisy:
        orders = f.lgamma(f.exactly(x, self.trials + 1)) - f.lgamma(x + 1) - f.lgamma(self.trials - x + 1)
        return orders + self.log_of_run(p, x, self.trials - x)

    def cdf(self, p: Parameters, x: Noisy) -> Noisy:
        return betainc(self.trials - x, x + 1, self.chances(p)[1])

    def entropy(self, p: Parameters) -> Noisy:
        return self.summed_entropy(p)

    def mean(self, p: Parameters) -> Noisy:
        return self.trials * self.chances(p)[0]

    def variance(self, p: Parameters) -> Noisy:
        success, failure = self.chances(p)
        return self.trials * success * failure

    def mode(self, p: Parameters) -> Noisy:
        peak = self.chances(p)[0] * (self.trials + 1)
        return floor_unless_tied(peak).where(peak.exact < self.trials + 0.5, self.trials)


class Geometric(Counting, Binary):
    """The number of failures before the first success."""

    kind: ClassVar = "geometric"
    certain: ClassVar = (1,)

    def log_prob(self, p: Parameters, x: Noisy) -> Noisy:
        return self.log_of_run(p, x.constant(1.0), x)

    def cdf(self, p: Parameters, x: Noisy) -> Noisy:
        return -f.expm1((x + 1) * (-softplus(p.logits) if self.logits else f.log1p(-p.probs)))

    def outcomes(self, p: Parameters) -> int:
        return 0  # its entropy has a formula

    def entropy(self, p: Parameters) -> Noisy:
        return self.trial_entropy(p) / self.chances(p)[0]

    def mean(self, p: Parameters) -> Noisy:
        success, failure = self.chances(p)
        return failure / success

    def variance(self, p: Parameters) -> Noisy:
        return self.mean(p) / self.chances(p)[0]

    def mode(self, p: Parameters) -> Noisy:
        return self.chances(p)[0].constant(0.0)


class NegativeBinomial(Counting, Binary):
    """The number of successes before there have been `failures` failures, which need not be a whole number."""

    kind: ClassVar = "negative_binomial"
    named: ClassVar = {"failures": Parameter("positive", 1.5, 6.0)}
    certain: ClassVar = (0,)

    def log_prob(self, p: Parameters, x: Noisy) -> Noisy:
        orders = f.lgamma(x + p.failures) - f.lgamma(x + 1) - f.lgamma(p.failures)
        return orders + self.log_of_run(p, x, p.failures)

    def cdf(self, p: Parameters, x: Noisy) -> Noisy:
        return betainc(p.failures, x + 1, self.chances(p)[1])

    def outcomes(self, p: Parameters) -> int:
        return super().outcomes(p) + int(50 / max(self.chances(p)[1].exact.min(), 1e-9))

    def entropy(self, p: Parameters) -> Noisy:
        return self.summed_entropy(p)

    def mean(self, p: Parameters) -> Noisy:
        success, failure = self.chances(p)
        return p.failures * success / failure

    def variance(self, p: Parameters) -> Noisy:
        return self.mean(p) / self.chances(p)[1]

    def mode(self, p: Parameters) -> Noisy:
        return floor_unless_tied((self.mean(p) * (1 - 1 / p.failures)).where(p.failures.exact > 1, 0.0))


class Poisson(Counting):
    """Counts with mean `rate`."""

    kind: ClassVar = "poisson"
    named: ClassVar = {"rate": Parameter("positive", 0.5, 8.0)}

    def log_prob(self, p: Parameters, x: Noisy) -> Noisy:
        return x * p.rate.log() - p.rate - f.lgamma(x + 1)

    def cdf(self, p: Parameters, x: Noisy) -> Noisy:
        return gammainc(x + 1, p.rate, upper=True)

    def entropy(self, p: Parameters) -> Noisy:
        return self.summed_entropy(p)

    def mean(self, p: Parameters) -> Noisy:
        return p.rate

    def variance(self, p: Parameters) -> Noisy:
        return p.rate

    def mode(self, p: Parameters) -> Noisy:
        return floor_unless_tied(p.rate)
