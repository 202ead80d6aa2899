"""Continuous distributions on positive numbers: from 0 upwards, or between 0 and 1."""

import math
from typing import ClassVar

import numpy as np
import scipy

from layerproof.distributions import special as f
from layerproof.distributions.counts import Binary
from layerproof.distributions.distribution import Distribution, valid_where
from layerproof.distributions.parameters import CONCENTRATION, SCALE, Parameter, ParameterValues
from layerproof.reference.array import Noisy
from layerproof.reference.faults import fault
from layerproof.reference.layer import Call
from layerproof.reference.operations import sigmoid, softplus

_DEGREES = Parameter("positive", 4.5, 9.0)
TEMPERATURE = Parameter("positive", 0.6, 1.8)


class Positive(Distribution):
    ends: ClassVar = (0.0, np.inf)

    def mode(self, p: ParameterValues) -> Noisy:
        return next(iter(p.values())).constant(0.0)


class HalfNormal(Positive):
    """The absolute value of a normal with mean 0 and standard deviation `scale`."""

    kind: ClassVar = "half_normal"
    named: ClassVar = {"scale": SCALE}

    def log_prob(self, p: ParameterValues, x: Noisy) -> Noisy:
        return -0.5 * f.square(x / p.scale) - p.scale.log() - f.LOG_TWO_PI / 2 + math.log(2)

    def cdf(self, p: ParameterValues, x: Noisy) -> Noisy:
        return (x / p.scale / math.sqrt(2)).erf()

    def icdf(self, p: ParameterValues, u: Noisy) -> Noisy:
        return p.scale * math.sqrt(2) * f.erfinv(u)

    def entropy(self, p: ParameterValues) -> Noisy:
        return p.scale.log() + (1 + f.LOG_TWO_PI) / 2 - math.log(2)

    def mean(self, p: ParameterValues) -> Noisy:
        return p.scale * math.sqrt(2 / math.pi)

    def variance(self, p: ParameterValues) -> Noisy:
        return f.square(p.scale) - f.square(p.scale) * (2 / math.pi)

    def cross_entropy(self, first: Distribution, p: ParameterValues, q: ParameterValues) -> Noisy:
        return f.square(p.scale / q.scale) / 2 + q.scale.log() + math.log(math.pi / 2) / 2


class HalfCauchy(Positive):
    """The absolute value of a Cauchy variable with median 0. Its mean and variance are infinite."""

    kind: ClassVar = "half_cauchy"
    named: ClassVar = {"scale": SCALE}

    def log_prob(self, p: ParameterValues, x: Noisy) -> Noisy:
        return math.log(2 / math.pi) - p.scale.log() - f.log1p(f.square(x / p.scale))

    def cdf(self, p: ParameterValues, x: Noisy) -> Noisy:
        return f.atan(x / p.scale) * (2 / math.pi)

    def icdf(self, p: ParameterValues, u: Noisy) -> Noisy:
        return p.scale * f.tan(u * (math.pi / 2))

    def entropy(self, p: ParameterValues) -> Noisy:
        return math.log(2 * math.pi) + p.scale.log()

    def mean(self, p: ParameterValues) -> Noisy:
        return p.scale.constant(np.inf)

    variance: ClassVar = mean


class Exponential(Positive):
    """Density `rate exp(-rate x)`."""

    kind: ClassVar = "exponential"
    kl_from: ClassVar = ("gamma", "beta")
    named: ClassVar = {"rate": SCALE}

    def log_prob(self, p: ParameterValues, x: Noisy) -> Noisy:
        return p.rate.log() - p.rate * x

    def cdf(self, p: ParameterValues, x: Noisy) -> Noisy:
        return -f.expm1(-p.rate * x)

    def icdf(self, p: ParameterValues, u: Noisy) -> Noisy:
        return -f.log1p(-u) / p.rate

    def entropy(self, p: ParameterValues) -> Noisy:
        return 1 - p.rate.log()

    def mean(self, p: ParameterValues) -> Noisy:
        return 1 / p.rate

    def variance(self, p: ParameterValues) -> Noisy:
        return f.square(1 / p.rate)

    def cross_entropy(self, first: Distribution, p: ParameterValues, q: ParameterValues) -> Noisy:
        return q.rate * first.mean(p) - q.rate.log()


class Gamma(Positive):
    """Density proportional to `x^(concentration - 1) exp(-rate x)`."""

    kind: ClassVar = "gamma"
    kl_from: ClassVar = ("exponential",)
    named: ClassVar = {"concentration": CONCENTRATION, "rate": SCALE}

    def shape_and_rate(self, p: ParameterValues) -> tuple[Noisy, Noisy]:
        return p.concentration, p.rate

    def log_prob(self, p: ParameterValues, x: Noisy) -> Noisy:
        a, rate = self.shape_and_rate(p)
        return a * rate.log() + f.times(a - 1, f.ln(x)) - rate * x - f.lgamma(a)

    def cdf(self, p: ParameterValues, x: Noisy) -> Noisy:
        a, rate = self.shape_and_rate(p)
        return f.gammainc(a, rate * x)

    def icdf(self, p: ParameterValues, u: Noisy) -> Noisy:
        a, rate = self.shape_and_rate(p)
        return self.solved(p, u, scipy.special.gammaincinv(a.exact, u.exact) / rate.exact)

    def entropy(self, p: ParameterValues) -> Noisy:
        a, rate = self.shape_and_rate(p)
        return a - rate.log() + f.lgamma(a) + (1 - a) * f.digamma(a)

    def mean(self, p: ParameterValues) -> Noisy:
        a, rate = self.shape_and_rate(p)
        return a / rate

    def variance(self, p: ParameterValues) -> Noisy:
        a, rate = self.shape_and_rate(p)
        return a / f.square(rate)

    def mode(self, p: ParameterValues) -> Noisy:
        a, rate = self.shape_and_rate(p)
        return valid_where(a.exact > 1, (a - 1) / rate)

    def cross_entropy(self, first: Distribution, p: ParameterValues, q: ParameterValues) -> Noisy:
        a, rate = (p.rate.constant(1.0), p.rate) if first.kind == "exponential" else self.shape_and_rate(p)
        b, other_rate = self.shape_and_rate(q)
        varying = other_rate * first.mean(p) - (b - 1) * (f.digamma(a) - rate.log())
        return f.lgamma(b) - f.times(b, other_rate.log()) + varying


class Chi2(Gamma):
    """Chi-squared with `df` degrees of freedom."""

    kind: ClassVar = "chi2"
    named: ClassVar = {"df": _DEGREES}

    def shape_and_rate(self, p: ParameterValues) -> tuple[Noisy, Noisy]:
        return p.df / 2, f.exactly(p.df, 0.5)


class FisherSnedecor(Positive):
    """The F distribution, with `df1` degrees of freedom above the line and `df2` below."""

    kind: ClassVar = "fisher_snedecor"
    named: ClassVar = {"df1": _DEGREES, "df2": _DEGREES}
    unique_gradient: ClassVar = False

    def log_prob(self, p: ParameterValues, x: Noisy) -> Noisy:
        a, b = p.df1 / 2, p.df2 / 2
        return a * (a / b).log() + f.times(a - 1, f.ln(x)) - (a + b) * f.log1p(a / b * x) - f.log_beta(a, b)

    def cdf(self, p: ParameterValues, x: Noisy) -> Noisy:
        return f.betainc(p.df1 / 2, p.df2 / 2, p.df1 * x / (p.df1 * x + p.df2))

    def icdf(self, p: ParameterValues, u: Noisy) -> Noisy:
        fraction = scipy.special.betaincinv(p.df1.exact / 2, p.df2.exact / 2, u.exact)
        return self.solved(p, u, p.df2.exact / p.df1.exact * fraction / (1 - fraction))

    def entropy(self, p: ParameterValues) -> Noisy:
        a, b = p.df1 / 2, p.df2 / 2
        slopes = (1 - a) * f.digamma(a) - (1 + b) * f.digamma(b) + (a + b) * f.digamma(a + b)
        return (b / a).log() + f.log_beta(a, b) + slopes

    def mean(self, p: ParameterValues) -> Noisy:
        return valid_where(p.df2.exact > 2, p.df2 / (p.df2 - 2))

    def variance(self, p: ParameterValues) -> Noisy:
        spread = 2 * (p.df1 + p.df2 - 2) / (p.df1 * (p.df2 - 4))
        return valid_where(p.df2.exact > 4, f.square(p.df2 / (p.df2 - 2)) * spread)

    def mode(self, p: ParameterValues) -> Noisy:
        return valid_where(p.df1.exact > 2, (p.df1 - 2) / p.df1 * p.df2 / (p.df2 + 2))


class Weibull(Positive):
    """`cdf = 1 - exp(-(x / scale)^concentration)`."""

    kind: ClassVar = "weibull"
    named: ClassVar = {"concentration": CONCENTRATION, "scale": SCALE}

    def moment(self, p: ParameterValues, order: Noisy | float) -> Noisy:
        """Return a moment of x / scale."""
        return f.lgamma(1 + order / p.concentration).exp()

    def log_prob(self, p: ParameterValues, x: Noisy) -> Noisy:
        k, z = p.concentration, x / p.scale
        return k.log() - p.scale.log() + f.times(k - 1, f.ln(z)) - f.power(z, k)

    def cdf(self, p: ParameterValues, x: Noisy) -> Noisy:
        return -f.expm1(-f.power(x / p.scale, p.concentration))

    def icdf(self, p: ParameterValues, u: Noisy) -> Noisy:
        return p.scale * f.power(-f.log1p(-u), 1 / p.concentration)

    def entropy(self, p: ParameterValues) -> Noisy:
        return np.euler_gamma * (1 - 1 / p.concentration) + (p.scale / p.concentration).log() + 1

    def mean(self, p: ParameterValues) -> Noisy:
        return p.scale * self.moment(p, 1)

    def variance(self, p: ParameterValues) -> Noisy:
        return f.square(p.scale) * (self.moment(p, 2) - f.square(self.moment(p, 1)))

    def mode(self, p: ParameterValues) -> Noisy:
        k = p.concentration
        return valid_where(k.exact > 1, p.scale * f.power((k - 1) / k, 1 / k))

    def cross_entropy(self, first: Distribution, p: ParameterValues, q: ParameterValues) -> Noisy:
        k, ratio = q.concentration, p.scale / q.scale
        mean_log = ratio.log() - np.euler_gamma / p.concentration
        moment = self.moment(p, k)
        return q.scale.log() - k.log() - (k - 1) * mean_log + f.power(ratio, k) * moment


class Beta(Distribution):
    """Density proportional to `x^(alpha - 1) (1 - x)^(beta - 1)`."""

    kind: ClassVar = "beta"
    ends: ClassVar = (0.0, 1.0)
    named: ClassVar = {"alpha": CONCENTRATION, "beta": CONCENTRATION}
    unique_gradient: ClassVar = False

    def log_prob(self, p: ParameterValues, x: Noisy) -> Noisy:
        return f.times(p.alpha - 1, f.ln(x)) + f.times(p.beta - 1, f.ln(1 - x)) - f.log_beta(p.alpha, p.beta)

    def cdf(self, p: ParameterValues, x: Noisy) -> Noisy:
        return f.betainc(p.alpha, p.beta, x)

    def icdf(self, p: ParameterValues, u: Noisy) -> Noisy:
        return self.solved(p, u, scipy.special.betaincinv(p.alpha.exact, p.beta.exact, u.exact))

    def entropy(self, p: ParameterValues) -> Noisy:
        a, b = p.alpha, p.beta
        return f.log_beta(a, b) - (a - 1) * f.digamma(a) - (b - 1) * f.digamma(b) + (a + b - 2) * f.digamma(a + b)

    def mean(self, p: ParameterValues) -> Noisy:
        return p.alpha / (p.alpha + p.beta)

    def variance(self, p: ParameterValues) -> Noisy:
        return p.alpha * p.beta / (f.square(p.alpha + p.beta) * (p.alpha + p.beta + 1))

    def mode(self, p: ParameterValues) -> Noisy:
        return valid_where((p.alpha.exact > 1) & (p.beta.exact > 1), (p.alpha - 1) / (p.alpha + p.beta - 2))

    def cross_entropy(self, first: Distribution, p: ParameterValues, q: ParameterValues) -> Noisy:
        logs = (q.alpha - 1) * f.digamma(p.alpha) + (q.beta - 1) * f.digamma(p.beta)
        return f.log_beta(q.alpha, q.beta) - logs + (q.alpha + q.beta - 2) * f.digamma(p.alpha + p.beta)


class Kumaraswamy(Distribution):
    """`cdf = 1 - (1 - x^alpha)^beta`."""

    kind: ClassVar = "kumaraswamy"
    ends: ClassVar = (0.0, 1.0)
    named: ClassVar = Beta.named

    def moment(self, p: ParameterValues, order: float) -> Noisy:
        return p.beta * f.log_beta(1 + order / p.alpha, p.beta).exp()

    def log_prob(self, p: ParameterValues, x: Noisy) -> Noisy:
        rest = f.times(p.beta - 1, f.ln(1 - f.power(x, p.alpha)))
        return p.alpha.log() + p.beta.log() + f.times(p.alpha - 1, f.ln(x)) + rest

    def cdf(self, p: ParameterValues, x: Noisy) -> Noisy:
        return -f.expm1(p.beta * f.log1p(-f.power(x, p.alpha)))

    def icdf(self, p: ParameterValues, u: Noisy) -> Noisy:
        return f.power(-f.expm1(f.log1p(-u) / p.beta), 1 / p.alpha)

    def entropy(self, p: ParameterValues) -> Noisy:
        harmonic = f.digamma(p.beta + 1) + np.euler_gamma
        return (1 - 1 / p.beta) + (1 - 1 / p.alpha) * harmonic - p.alpha.log() - p.beta.log()

    def mean(self, p: ParameterValues) -> Noisy:
        return self.moment(p, 1)

    def variance(self, p: ParameterValues) -> Noisy:
        return self.moment(p, 2) - f.square(self.moment(p, 1))

    def mode(self, p: ParameterValues) -> Noisy:
        peak = f.power((p.alpha - 1) / (p.alpha * p.beta - 1), 1 / p.alpha)
        return valid_where((p.alpha.exact > 1) & (p.beta.exact > 1), peak)


class RelaxedBernoulli(Binary):
    """The sigmoid of (the logit plus a standard logistic variable) / `temperature`."""

    kind: ClassVar = "relaxed_bernoulli"
    ends: ClassVar = (0.0, 1.0)
    named: ClassVar = {"temperature": TEMPERATURE}
    certain: ClassVar = ()

    def log_prob(self, p: ParameterValues, x: Noisy) -> Noisy:
        lead = self.logit(p) - p.temperature * f.logit(x)
        return p.temperature.log() + lead - 2 * softplus(lead) - f.ln(x) - f.ln(1 - x)

    def cdf(self, p: ParameterValues, x: Noisy) -> Noisy:
        return sigmoid(p.temperature * f.logit(x) - self.logit(p))

    def icdf(self, p: ParameterValues, u: Noisy) -> Noisy:
        return sigmoid((self.logit(p) + f.logit(u)) / p.temperature)


# Faults.


@fault("moments_of_half_normal", workaround="Take both for infinite.")
class MomentsOfHalfNormal(HalfCauchy):
    """The mean and the variance are those of a half-normal distribution with the same scale."""

    def mean(self, p: ParameterValues) -> Noisy:
        return HalfNormal().mean(p)

    def variance(self, p: ParameterValues) -> Noisy:
        return HalfNormal().variance(p)


@fault("mode_of_gamma_inherited", workaround="Take the mode for 0.")
class ModeOfGammaInherited(Exponential):
    """The mode is that of the gamma distribution, which is NaN unless the concentration is above 1."""

    def forward(self, x: Noisy, call: Call) -> Noisy:
        return super().forward(x, call) + (np.nan if self.method == "mode" else 0.0)


@fault("mode_from_negative_logarithm", workaround="Compute ((alpha - 1) / (alpha * beta - 1)) ** (1 / alpha).")
class KumaraswamyMode(Kumaraswamy):
    """The mode is taken from logarithms of 1 - beta and 1 - alpha beta, which are negative wherever it exists."""

    def mode(self, p: ParameterValues) -> Noisy:
        return (f.log1p(-p.beta) / p.beta - f.log1p(-p.alpha * p.beta)).exp()


@fault("upper_edge_clamped", workaround="Treat the point 1 apart.")
class UpperEdgeClamped(Kumaraswamy):
    """The power of the point is clamped one rounding below 1, so the density at 1 is neither 0 nor infinite."""

    def log_prob(self, p: ParameterValues, x: Noisy) -> Noisy:
        dtype = f.dtype_of(x)
        at_one = p.alpha.log() + p.beta.log() + (p.beta - 1) * float(np.log(np.finfo(dtype).eps))
        return super().log_prob(p, x).where(x.exact != 1, at_one)


@fault("sigmoid_clamped")
class RelaxedPointClamped(RelaxedBernoulli):
    def log_prob(self, p: ParameterValues, x: Noisy) -> Noisy:
        return super().log_prob(p, f.clamped(x))


@fault("softplus_overflows")
class RelaxedSoftplusOverflows(RelaxedBernoulli):
    def log_prob(self, p: ParameterValues, x: Noisy) -> Noisy:
        return super().log_prob(p, x).where(~f.exp_overflows(self.logit(p) - p.temperature * f.logit(x)), -np.inf)
