"""Distributions on whole numbers."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

import numpy as np
import scipy

from layerproof import limits
from layerproof.catalogue.dtypes import Array
from layerproof.distributions import special as f
from layerproof.distributions.distribution import Distribution, GivesNan, valid_where
from layerproof.distributions.parameters import LOCATION, Parameter, ParameterValues
from layerproof.documents.records import Count, Invalid, about
from layerproof.reference.arithmetic import PRECISIONS
from layerproof.reference.array import Noisy
from layerproof.reference.comparison import Mask
from layerproof.reference.faults import fault
from layerproof.reference.layer import require_elements
from layerproof.reference.operations import sigmoid, softplus

Trials = Annotated[Count, about("The number of trials", le=1_000_000)]
MOST_OUTCOMES = limits.ENTROPY_TERMS  # that an entropy is summed over
_TIE = 1e-5


class Counting(Distribution):
    discrete: ClassVar = True
    ends: ClassVar = (0.0, np.inf)

    def points(self, p: ParameterValues, u: Array) -> Array:
        """Find the least count whose `cdf` reaches each probability, by doubling and then halving."""
        top = self.bounds(p)[1]

        def reaches(counts: Array) -> Mask:
            return np.asarray((counts >= top) | (self.cdf(p, f.plain(counts)).exact >= u))

        low, high = np.full(u.shape, -1.0), np.zeros(u.shape)
        while not (done := reaches(high) | (high >= 2**52)).all():
            low, high = np.where(done, low, high), np.where(done, high, np.minimum(2 * high + 1, top))
        while (high - low > 1).any():
            middle = np.ceil((low + high) / 2)
            enough = reaches(middle)
            low, high = np.where(enough, low, middle), np.where(enough, middle, high)
        return high

    def icdf(self, p: ParameterValues, u: Noisy) -> Noisy:
        below, above = (self.points(p.without_noise(), np.minimum(u.exact * (1 + side), 1)) for side in (-_TIE, _TIE))
        return valid_where(below == above, u.constant(below))

    def outcomes(self, p: ParameterValues) -> int:
        """Return the number of counts beyond which the probabilities add nothing in float64."""
        reach = self.mean(p).exact + 50 * np.sqrt(self.variance(p).exact) + 60
        return int(np.fmin(reach.max(), min(self.bounds(p)[1], MOST_OUTCOMES))) + 1

    def entropy(self, p: ParameterValues) -> Noisy:
        like = next(iter(p.values()))
        count = self.outcomes(p)
        logs = self.log_prob(p, f.exactly(like, np.arange(float(count)).reshape(count, *[1] * len(self.batch))))
        return -f.times(logs.exp(), logs).sum(0).reshape(self.batch)

    def require(self, p: ParameterValues) -> None:
        super().require(p)
        if self.method == "entropy":
            with np.errstate(all="ignore"):
                outcomes = self.outcomes(p)
            if outcomes > MOST_OUTCOMES:
                raise Invalid(f"the entropy is a sum of over {MOST_OUTCOMES:,} terms", "Use a narrower distribution.")
            require_elements("the entropy's terms", (outcomes, *self.batch))


def floor_unless_tied(peak: Noisy) -> Noisy:
    """Return the mode. Where `peak` is whole, two counts are equally likely."""
    whole = np.round(peak.exact)
    return valid_where((np.abs(peak.exact - whole) > _TIE * whole) | (whole == 0), peak.constant(np.floor(peak.exact)))


class Binary(Distribution):
    """Built on trials that succeed with probability `probs`."""

    certain: ClassVar[tuple[int, ...]] = (0, 1)  # which of these `probs` may be

    logits: Annotated[bool, about("The weight `logits` stands for `probs`")] = False

    def own_parameters(self) -> Mapping[str, Parameter]:
        return {**({"logits": LOCATION} if self.logits else {"probs": Parameter("unit", 0.15, 0.85)}), **self.named}

    def require(self, p: ParameterValues) -> None:
        for edge in {0, 1} - set(self.certain):
            if not self.logits and (p.probs.exact == edge).any():
                raise Invalid(f"`probs` cannot be {edge} here", "Correct its values.", "probs")

    def probabilities(self, p: ParameterValues) -> tuple[Noisy, Noisy]:
        """Return the probabilities of success and of failure."""
        success = sigmoid(p.logits) if self.logits else p.probs
        return success, 1 - success

    def log_probabilities(self, p: ParameterValues) -> tuple[Noisy, Noisy]:
        """Return both log probabilities by way of the logit, as frameworks take them, wherever that is finite."""
        if not self.logits and np.isin(p.probs.exact, (0, 1)).any():
            return f.ln(p.probs), f.log1p(-p.probs)
        logit = self.logit(p)
        return logit - softplus(logit), -softplus(logit)

    def logit(self, p: ParameterValues) -> Noisy:
        return p.logits if self.logits else f.logit(p.probs)

    def log_of_run(self, p: ParameterValues, successes: Noisy, failures: Noisy) -> Noisy:
        success, failure = self.log_probabilities(p)
        return f.times(successes, success) + f.times(failures, failure)

    def trial_entropy(self, p: ParameterValues) -> Noisy:
        success, failure = self.probabilities(p)
        if np.isin(success.exact, (0, 1)).any():
            return -self.log_of_run(p, success, failure)
        # Frameworks take a cross-entropy with logits, from either side. The mean of both has the rounding of each.
        logit = self.logit(p)
        return (softplus(logit) - success * logit + softplus(-logit) + failure * logit) / 2


class WholeTrials(Counting, Binary):
    def kl(self, p: ParameterValues, q: ParameterValues) -> Noisy:
        """Return that of one trial, times the number of trials to expect."""
        probabilities = self.probabilities(p)
        count = 1 / probabilities[0] if self.kind == "geometric" else getattr(self, "trials", 1)
        return (self.log_of_run(p, *probabilities) - self.log_of_run(q, *probabilities)) * count


class Bernoulli(WholeTrials):
    """1 with probability `probs`, else 0."""

    kind: ClassVar = "bernoulli"
    ends: ClassVar = (0.0, 1.0)

    def log_prob(self, p: ParameterValues, x: Noisy) -> Noisy:
        return self.log_of_run(p, x, 1 - x)

    def cdf(self, p: ParameterValues, x: Noisy) -> Noisy:
        return self.probabilities(p)[1].broadcast_to(x.shape)

    entropy: ClassVar = Binary.trial_entropy

    def mean(self, p: ParameterValues) -> Noisy:
        return self.probabilities(p)[0]

    def variance(self, p: ParameterValues) -> Noisy:
        success, failure = self.probabilities(p)
        return success * failure

    def mode(self, p: ParameterValues) -> Noisy:
        return floor_unless_tied(self.probabilities(p)[0] * 2).where(self.probabilities(p)[0].exact < 0.75, 1.0)


class Binomial(WholeTrials):
    """The number of successes in `trials` trials."""

    kind: ClassVar = "binomial"

    trials: Trials = 10

    def bounds(self, p: ParameterValues) -> tuple[float, float]:
        return 0.0, self.trials

    def log_prob(self, p: ParameterValues, x: Noisy) -> Noisy:
        log_coefficient = f.lgamma(f.exactly(x, self.trials + 1)) - f.lgamma(x + 1) - f.lgamma(self.trials - x + 1)
        return log_coefficient + self.log_of_run(p, x, self.trials - x)

    def cdf(self, p: ParameterValues, x: Noisy) -> Noisy:
        return f.betainc(self.trials - x, x + 1, self.probabilities(p)[1])

    def mean(self, p: ParameterValues) -> Noisy:
        return self.trials * self.probabilities(p)[0]

    def variance(self, p: ParameterValues) -> Noisy:
        success, failure = self.probabilities(p)
        return self.trials * success * failure

    def mode(self, p: ParameterValues) -> Noisy:
        peak = self.probabilities(p)[0] * (self.trials + 1)
        return floor_unless_tied(peak).where(peak.exact < self.trials + 0.5, self.trials)


class Geometric(WholeTrials):
    """The number of failures before the first success."""

    kind: ClassVar = "geometric"
    certain: ClassVar = (1,)

    def log_prob(self, p: ParameterValues, x: Noisy) -> Noisy:
        return self.log_of_run(p, x.constant(1.0), x)

    def cdf(self, p: ParameterValues, x: Noisy) -> Noisy:
        return -f.expm1((x + 1) * (-softplus(p.logits) if self.logits else f.log1p(-p.probs)))

    def outcomes(self, p: ParameterValues) -> int:
        return 0  # its entropy has a formula

    def entropy(self, p: ParameterValues) -> Noisy:
        return self.trial_entropy(p) / self.probabilities(p)[0]

    def mean(self, p: ParameterValues) -> Noisy:
        success, failure = self.probabilities(p)
        return failure / success

    def variance(self, p: ParameterValues) -> Noisy:
        return self.mean(p) / self.probabilities(p)[0]

    def mode(self, p: ParameterValues) -> Noisy:
        return self.probabilities(p)[0].constant(0.0)


class NegativeBinomial(Counting, Binary):
    """The number of successes before there have been `failures` failures, which need not be a whole number."""

    kind: ClassVar = "negative_binomial"
    named: ClassVar = {"failures": Parameter("positive", 1.5, 6.0)}
    certain: ClassVar = (0,)

    def log_prob(self, p: ParameterValues, x: Noisy) -> Noisy:
        log_coefficient = f.lgamma(x + p.failures) - f.lgamma(x + 1) - f.lgamma(p.failures)
        return log_coefficient + self.log_of_run(p, x, p.failures)

    def cdf(self, p: ParameterValues, x: Noisy) -> Noisy:
        return f.betainc(p.failures, x + 1, self.probabilities(p)[1])

    def outcomes(self, p: ParameterValues) -> int:
        return super().outcomes(p) + int(50 / max(self.probabilities(p)[1].exact.min(), 1e-9))

    def mean(self, p: ParameterValues) -> Noisy:
        success, failure = self.probabilities(p)
        return p.failures * success / failure

    def variance(self, p: ParameterValues) -> Noisy:
        return self.mean(p) / self.probabilities(p)[1]

    def mode(self, p: ParameterValues) -> Noisy:
        return floor_unless_tied((self.mean(p) * (1 - 1 / p.failures)).where(p.failures.exact > 1, 0.0))


class Poisson(Counting):
    """Counts with mean `rate`."""

    kind: ClassVar = "poisson"
    named: ClassVar = {"rate": Parameter("positive", 0.5, 8.0)}

    def log_prob(self, p: ParameterValues, x: Noisy) -> Noisy:
        return x * p.rate.log() - p.rate - f.lgamma(x + 1)

    def cdf(self, p: ParameterValues, x: Noisy) -> Noisy:
        return f.gammainc(x + 1, p.rate, upper=True)

    def mean(self, p: ParameterValues) -> Noisy:
        return p.rate

    variance: ClassVar = mean

    def mode(self, p: ParameterValues) -> Noisy:
        return floor_unless_tied(p.rate)

    def kl(self, p: ParameterValues, q: ParameterValues) -> Noisy:
        return p.rate * (p.rate.log() - q.rate.log()) - p.rate + q.rate


# Faults.


@fault("chances_clamped", of=[Bernoulli, Geometric])
class TrialsClamped(Binary):
    def log_probabilities(self, p: ParameterValues) -> tuple[Noisy, Noisy]:
        return super().log_probabilities(p if self.logits else ParameterValues(p, probs=f.clamped(p.probs)))


@fault("epsilon_added_to_chances", workaround="Write the log density yourself, from the logits.")
class EpsilonAddedToChances(Bernoulli):
    """Both probabilities get 1e-12 added before the logarithm, so `log_prob` never falls below -27.6."""

    def log_prob(self, p: ParameterValues, x: Noisy) -> Noisy:
        success, failure = self.probabilities(p)
        return x * f.ln(success + 1e-12) + (1 - x) * f.ln(failure + 1e-12)


@fault("zero_times_log_zero", of=[WholeTrials], workaround="Keep the probabilities away from 0 and 1.")
class ZeroTimesLogZero(GivesNan, Binary):
    """The logarithm of a probability of 0 is multiplied by a count of 0, which gives NaN."""

    def log_of_run(self, p: ParameterValues, successes: Noisy, failures: Noisy) -> Noisy:
        success, failure = self.log_probabilities(p)
        return successes * success + failures * failure


@fault("certain_success_impossible", workaround="Keep the probability below 1.")
class CertainSuccessImpossible(Geometric):
    """A guard turns a probability of 1 into 0, so the only possible count, 0, gets a `log_prob` of minus infinity."""

    def log_prob(self, p: ParameterValues, x: Noisy) -> Noisy:
        y = super().log_prob(p, x)
        return y if self.logits else y.where((p.probs.exact != 1) | (x.exact != 0), -np.inf)


_SWAP = "For `log_prob` alone, give 1 - probs, or minus the logits."


# A fault must account for the gradients too, and where this one is known, digamma has only float32's digits.
@fault("success_and_failure_swapped", precision={"float64": PRECISIONS["float32"]}.get, workaround=_SWAP)
@fault("success_and_failure_swapped", workaround=_SWAP)
class SuccessAndFailureSwapped(NegativeBinomial):
    """The density takes the probability of success for that of failure, unlike the mean and the samples."""

    def log_of_run(self, p: ParameterValues, successes: Noisy, failures: Noisy) -> Noisy:
        return super().log_of_run(p, successes=failures, failures=successes)


@fault("derivative_series_ends_early", workaround="Start the parameter slightly away from a whole number.")
class DerivativeSeriesEndsEarly(NegativeBinomial):
    """At a whole parameter the series of the incomplete beta function ends, and its derivative's is cut off with it."""

    def cdf(self, p: ParameterValues, x: Noisy) -> Noisy:
        y = super().cdf(p, x)
        a, b, z = np.broadcast_arrays(p.failures.exact, x.exact + 1, self.probabilities(p)[1].exact)
        mirrored = z >= a / (a + b)
        a, b, z = np.where(mirrored, b, a), np.where(mirrored, a, b), np.where(mirrored, 1 - z, z)
        summed = (b * z <= 1) & (z <= 0.95)  # elsewhere a continued fraction is used
        # The terms are (1 - b) ... (n - b) z^n / (n! (a + n)), and the whole batch stops at the same n.
        product = np.ones(y.shape)
        slope = np.zeros(y.shape)
        missed = np.zeros(y.shape)
        going = summed
        for n in range(1, 600):
            product, slope = product * (n - b) * z / n, (slope * (n - b) - product) * z / n
            missed += 0 if going.any() else slope / (a + n)
            going = going & (np.abs(product / (a + n)) > 2 * x.arithmetic.precision.unit / a)
        missed *= z**a / scipy.special.beta(a, b)
        excess_slope = p.failures.constant(np.where(summed & mirrored, missed, 0.0))
        return y.with_gradient_of(y + p.failures * excess_slope)


@fault("entropy_series_cut_short", workaround="Sum -p log p over the counts yourself.")
class EntropySeriesCutShort(Poisson):
    """The entropy's sum stops 20 counts above a rate below 10, and from a rate of 100 on its series has two terms."""

    def entropy(self, p: ParameterValues) -> Noisy:
        rate = p.rate.exact
        counts = np.arange(30.0).reshape(-1, *[1] * len(self.batch))
        logs = self.log_prob(p, f.exactly(p.rate, counts))
        summed = -(logs.exp() * logs).where(counts < np.ceil(rate + 20), 0.0).sum(0).reshape(self.batch)
        asymptotic = (p.rate.log() + f.LOG_TWO_PI + 1) / 2 - 1 / (12 * p.rate)
        return summed.where(rate < 10, super().entropy(p).where(rate < 100, asymptotic))


@fault("underflowed_term_spoils_gradient", workaround="Compute in float64.")
class UnderflowedTermSpoilsGradient(Poisson):
    """In the entropy, a probability underflows to 0, where -p log p has an infinite slope: the gradient is NaN."""

    def entropy(self, p: ParameterValues) -> Noisy:
        rate = p.rate.exact
        ends = np.stack([np.zeros_like(rate), np.ceil(rate + 10 * np.sqrt(rate) + 19)])
        least = self.log_prob(ParameterValues(rate=f.plain(rate)), f.plain(ends)).exact.min(axis=0)
        spoiled = np.where(least < np.log(p.rate.arithmetic.precision.tiny), np.nan, 0.0)
        return super().entropy(ParameterValues(rate=p.rate.moved(p.rate.data, lambda g: g + spoiled)))
