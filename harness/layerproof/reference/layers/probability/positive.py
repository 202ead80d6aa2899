"""Distributions on the numbers from 0 upwards."""

import math
from typing import ClassVar

import numpy as np

from layerproof.reference.array import Noisy
from layerproof.reference.layers.probability import special as f
from layerproof.reference.layers.probability.distribution import Distribution, unless
from layerproof.reference.layers.probability.incomplete import betainc, gammainc
from layerproof.reference.layers.probability.parameters import CONCENTRATION, SCALE, Parameter, Parameters

_DEGREES = Parameter("positive", 4.5, 9.0)


class Positive(Distribution):
    def bounds(self, p: Parameters) -> tuple[float, float]:
        return 0.0, np.inf

    def mode(self, p: Parameters) -> Noisy:
        return next(iter(p.values())).constant(0.0)


class HalfNormal(Positive):
    """The absolute value of a normal with mean 0 and standard deviation `scale`."""

    kind: ClassVar = "half_normal"
    named: ClassVar = {"scale": SCALE}

    def log_prob(self, p: Parameters, x: Noisy) -> Noisy:
        return -0.5 * f.square(x / p.scale) - p.scale.log() - f.LOG_TWO_PI / 2 + math.log(2)

    def cdf(self, p: Parameters, x: Noisy) -> Noisy:
        return (x / p.scale / math.sqrt(2)).erf()

    def icdf(self, p: Parameters, u: Noisy) -> Noisy:
        return p.scale * math.sqrt(2) * f.erfinv(u)

    def entropy(self, p: Parameters) -> Noisy:
        return p.scale.log() + (1 + f.LOG_TWO_PI) / 2 - math.log(2)

    def mean(self, p: Parameters) -> Noisy:
        return p.scale * math.sqrt(2 / math.pi)

    def variance(self, p: Parameters) -> Noisy:
        return f.square(p.scale) - f.square(p.scale) * (2 / math.pi)


class HalfCauchy(Positive):
    """The absolute value of a Cauchy variable with median 0. Its mean and variance are infinite."""

    kind: ClassVar = "half_cauchy"
    named: ClassVar = {"scale": SCALE}

    def log_prob(self, p: Parameters, x: Noisy) -> Noisy:
        return math.log(2 / math.pi) - p.scale.log() - f.log1p(f.square(x / p.scale))

    def cdf(self, p: Parameters, x: Noisy) -> Noisy:
        return f.atan(x / p.scale) * (2 / math.pi)

    def icdf(self, p: Parameters, u: Noisy) -> Noisy:
        return p.scale * f.tan(u * (math.pi / 2))

    def entropy(self, p: Parameters) -> Noisy:
        return math.log(2 * math.pi) + p.scale.log()

    def mean(self, p: Parameters) -> Noisy:
        return p.scale.constant(np.inf)

    def variance(self, p: Parameters) -> Noisy:
        return p.scale.constant(np.inf)


class Exponential(Positive):
    """Density `rate exp(-rate x)`."""

    kind: ClassVar = "exponential"
    named: ClassVar = {"rate": SCALE}

    def log_prob(self, p: Parameters, x: Noisy) -> Noisy:
        return p.rate.log() - p.rate * x

    def cdf(self, p: Parameters, x: Noisy) -> Noisy:
        return -f.expm1(-p.rate * x)

    def icdf(self, p: Parameters, u: Noisy) -> Noisy:
        return -f.log1p(-u) / p.rate

    def entropy(self, p: Parameters) -> Noisy:
        return 1 - p.rate.log()

    def mean(self, p: Parameters) -> Noisy:
        return 1 / p.rate

    def variance(self, p: Parameters) -> Noisy:
        return f.square(1 / p.rate)


class Gamma(Positive):
    """Density proportional to `x^(concentration - 1) exp(-rate x)`."""

    kind: ClassVar = "gamma"
    named: ClassVar = {"concentration": CONCENTRATION, "rate": SCALE}

    def shape_and_rate(self, p: Parameters) -> tuple[Noisy, Noisy]:
        return p.concentration, p.rate

    def log_prob(self, p: Parameters, x: Noisy) -> Noisy:
        a, rate = self.shape_and_rate(p)
        return a * rate.log() + f.times(a - 1, f.ln(x)) - rate * x - f.lgamma(a)

    def cdf(self, p: Parameters, x: Noisy) -> Noisy:
        a, rate = self.shape_and_rate(p)
        return gammainc(a, rate * x)

    def icdf(self, p: Parameters, u: Noisy) -> Noisy:
        a, rate = self.shape_and_rate(p)
        return self.solved(p, u, f.scipy_special().gammaincinv(a.exact, u.exact) / rate.exact)

    def entropy(self, p: Parameters) -> Noisy:
        a, rate = self.shape_and_rate(p)
        return a - rate.log() + f.lgamma(a) + (1 - a) * f.digamma(a)

    def mean(self, p: Parameters) -> Noisy:
        a, rate = self.shape_and_rate(p)
        return a / rate

    def variance(self, p: Parameters) -> Noisy:
        a, rate = self.shape_and_rate(p)
        return a / f.square(rate)

    def mode(self, p: Parameters) -> Noisy:
        a, rate = self.shape_and_rate(p)
        return unless(a.exact > 1, (a - 1) / rate)


class Chi2(Gamma):
    """Chi-squared with `df` degrees of freedom."""

    kind: ClassVar = "chi2"
    named: ClassVar = {"df": _DEGREES}

    def shape_and_rate(self, p: Parameters) -> tuple[Noisy, Noisy]:
        return p.df / 2, f.exactly(p.df, 0.5)


class FisherSnedecor(Positive):
    """The F distribution, with `df1` degrees of freedom above the line and `df2` below."""

    kind: ClassVar = "fisher_snedecor"
    named: ClassVar = {"df1": _DEGREES, "df2": _DEGREES}

    @property
    def has_one_path(self) -> bool:
        return False

    def log_prob(self, p: Parameters, x: Noisy) -> Noisy:
        a, b = p.df1 / 2, p.df2 / 2
        return a * (a / b).log() + f.times(a - 1, f.ln(x)) - (a + b) * f.log1p(a / b * x) - f.log_beta(a, b)

    def cdf(self, p: Parameters, x: Noisy) -> Noisy:
        return betainc(p.df1 / 2, p.df2 / 2, p.df1 * x / (p.df1 * x + p.df2))

    def icdf(self, p: Parameters, u: Noisy) -> Noisy:
        share = f.scipy_special().betaincinv(p.df1.exact / 2, p.df2.exact / 2, u.exact)
        return self.solved(p, u, p.df2.exact / p.df1.exact * share / (1 - share))

    def entropy(self, p: Parameters) -> Noisy:
        a, b = p.df1 / 2, p.df2 / 2
        slopes = (1 - a) * f.digamma(a) - (1 + b) * f.digamma(b) + (a + b) * f.digamma(a + b)
        return (b / a).log() + f.log_beta(a, b) + slopes

    def mean(self, p: Parameters) -> Noisy:
        return unless(p.df2.exact > 2, p.df2 / (p.df2 - 2))

    def variance(self, p: Parameters) -> Noisy:
        spread = 2 * (p.df1 + p.df2 - 2) / (p.df1 * (p.df2 - 4))
        return unless(p.df2.exact > 4, f.square(p.df2 / (p.df2 - 2)) * spread)

    def mode(self, p: Parameters) -> Noisy:
        return unless(p.df1.exact > 2, (p.df1 - 2) / p.df1 * p.df2 / (p.df2 + 2))


class Weibull(Positive):
    """`cdf = 1 - exp(-(x / scale)^concentration)`."""

    kind: ClassVar = "weibull"
    named: ClassVar = {"concentration": CONCENTRATION, "scale": SCALE}

    def moment(self, p: Parameters, order: Noisy | float) -> Noisy:
        """Of x / scale."""
        return f.lgamma(1 + order / p.concentration).exp()

    def log_prob(self, p: Parameters, x: Noisy) -> Noisy:
        k, z = p.concentration, x / p.scale
        return k.log() - p.scale.log() + f.times(k - 1, f.ln(z)) - f.power(z, k)

    def cdf(self, p: Parameters, x: Noisy) -> Noisy:
        return -f.expm1(-f.power(x / p.scale, p.concentration))

    def icdf(self, p: Parameters, u: Noisy) -> Noisy:
        return p.scale * f.power(-f.log1p(-u), 1 / p.concentration)

    def entropy(self, p: Parameters) -> Noisy:
        return np.euler_gamma * (1 - 1 / p.concentration) + (p.scale / p.concentration).log() + 1

    def mean(self, p: Parameters) -> Noisy:
        return p.scale * self.moment(p, 1)

    def variance(self, p: Parameters) -> Noisy:
        return f.square(p.scale) * (self.moment(p, 2) - f.square(self.moment(p, 1)))

    def mode(self, p: Parameters) -> Noisy:
        k = p.concentration
        return unless(k.exact > 1, p.scale * f.power((k - 1) / k, 1 / k))
