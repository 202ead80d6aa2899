"""Distributions between 0 and 1."""

from typing import ClassVar

import numpy as np

from layerproof.reference.array import Noisy
from layerproof.reference.layers.probability import special as f
from layerproof.reference.layers.probability.counts import Binary
from layerproof.reference.layers.probability.distribution import Distribution, unless
from layerproof.reference.layers.probability.incomplete import betainc
from layerproof.reference.layers.probability.parameters import CONCENTRATION, Parameter, Parameters
from layerproof.reference.operations import sigmoid, softplus

TEMPERATURE = Parameter("positive", 0.6, 1.8)


class OnUnitInterval(Distribution):
    def bounds(self, p: Parameters) -> tuple[float, float]:
        return 0.0, 1.0


class Beta(OnUnitInterval):
    """Density proportional to `x^(alpha - 1) (1 - x)^(beta - 1)`."""

    kind: ClassVar = "beta"
    named: ClassVar = {"alpha": CONCENTRATION, "beta": CONCENTRATION}

    @property
    def has_one_path(self) -> bool:
        return False

    def log_prob(self, p: Parameters, x: Noisy) -> Noisy:
        return f.times(p.alpha - 1, f.ln(x)) + f.times(p.beta - 1, f.ln(1 - x)) - f.log_beta(p.alpha, p.beta)

    def cdf(self, p: Parameters, x: Noisy) -> Noisy:
        return betainc(p.alpha, p.beta, x)

    def icdf(self, p: Parameters, u: Noisy) -> Noisy:
        return self.solved(p, u, f.scipy_special().betaincinv(p.alpha.exact, p.beta.exact, u.exact))

    def entropy(self, p: Parameters) -> Noisy:
        a, b = p.alpha, p.beta
        return f.log_beta(a, b) - (a - 1) * f.digamma(a) - (b - 1) * f.digamma(b) + (a + b - 2) * f.digamma(a + b)

    def mean(self, p: Parameters) -> Noisy:
        return p.alpha / (p.alpha + p.beta)

    def variance(self, p: Parameters) -> Noisy:
        return p.alpha * p.beta / (f.square(p.alpha + p.beta) * (p.alpha + p.beta + 1))

    def mode(self, p: Parameters) -> Noisy:
        return unless((p.alpha.exact > 1) & (p.beta.exact > 1), (p.alpha - 1) / (p.alpha + p.beta - 2))


class Kumaraswamy(OnUnitInterval):
    """`cdf = 1 - (1 - x^alpha)^beta`."""

    kind: ClassVar = "kumaraswamy"
    named: ClassVar = Beta.named

    def moment(self, p: Parameters, order: float) -> Noisy:
        return p.beta * f.log_beta(1 + order / p.alpha, p.beta).exp()

    def log_prob(self, p: Parameters, x: Noisy) -> Noisy:
        rest = f.times(p.beta - 1, f.ln(1 - f.power(x, p.alpha)))
        return p.alpha.log() + p.beta.log() + f.times(p.alpha - 1, f.ln(x)) + rest

    def cdf(self, p: Parameters, x: Noisy) -> Noisy:
        return -f.expm1(p.beta * f.log1p(-f.power(x, p.alpha)))

    def icdf(self, p: Parameters, u: Noisy) -> Noisy:
        return f.power(-f.expm1(f.log1p(-u) / p.beta), 1 / p.alpha)

    def entropy(self, p: Parameters) -> Noisy:
        harmonic = f.digamma(p.beta + 1) + np.euler_gamma
        return (1 - 1 / p.beta) + (1 - 1 / p.alpha) * harmonic - p.alpha.log() - p.beta.log()

    def mean(self, p: Parameters) -> Noisy:
        return self.moment(p, 1)

    def variance(self, p: Parameters) -> Noisy:
        return self.moment(p, 2) - f.square(self.moment(p, 1))

    def mode(self, p: Parameters) -> Noisy:
        peak = f.power((p.alpha - 1) / (p.alpha * p.beta - 1), 1 / p.alpha)
        return unless((p.alpha.exact > 1) & (p.beta.exact > 1), peak)


class RelaxedBernoulli(OnUnitInterval, Binary):
    """The sigmoid of (the logit plus a standard logistic variable) / `temperature`."""

    kind: ClassVar = "relaxed_bernoulli"
    named: ClassVar = {"temperature": TEMPERATURE}
    certain: ClassVar = ()

    def log_prob(self, p: Parameters, x: Noisy) -> Noisy:
        lead = self.logit(p) - p.temperature * f.logit(x)
        return p.temperature.log() + lead - 2 * softplus(lead) - f.ln(x) - f.ln(1 - x)

    def cdf(self, p: Parameters, x: Noisy) -> Noisy:
        return sigmoid(p.temperature * f.logit(x) - self.logit(p))

    def icdf(self, p: Parameters, u: Noisy) -> Noisy:
        return sigmoid((self.logit(p) + f.logit(u)) / p.temperature)
