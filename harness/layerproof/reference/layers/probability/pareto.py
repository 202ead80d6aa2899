"""The Pareto distribution and its generalization."""

from typing import ClassVar

import numpy as np

from layerproof.catalogue.dtypes import Array
from layerproof.reference.array import Noisy
from layerproof.reference.layers.probability import special as f
from layerproof.reference.layers.probability.distribution import Distribution, unless
from layerproof.reference.layers.probability.location_scale import standardized
from layerproof.reference.layers.probability.parameters import LOCATION, SCALE, Parameter, Parameters


class Pareto(Distribution):
    """`cdf = 1 - (scale / x)^concentration`, from `scale` upwards."""

    kind: ClassVar = "pareto"
    named: ClassVar = {"concentration": Parameter("positive", 2.5, 6.0), "scale": SCALE}

    def bounds(self, p: Parameters) -> tuple[Array, float]:
        return p.scale.exact, np.inf

    def log_prob(self, p: Parameters, x: Noisy) -> Noisy:
        return p.concentration.log() + p.concentration * p.scale.log() - (p.concentration + 1) * x.log()

    def cdf(self, p: Parameters, x: Noisy) -> Noisy:
        return -f.expm1(p.concentration * (p.scale / x).log())

    def icdf(self, p: Parameters, u: Noisy) -> Noisy:
        return p.scale * (-f.log1p(-u) / p.concentration).exp()

    def entropy(self, p: Parameters) -> Noisy:
        return (p.scale / p.concentration).log() + 1 + 1 / p.concentration

    def mean(self, p: Parameters) -> Noisy:
        return unless(p.concentration.exact > 1, p.concentration * p.scale / (p.concentration - 1), np.inf)

    def variance(self, p: Parameters) -> Noisy:
        a = p.concentration
        return unless(a.exact > 2, f.square(p.scale / (a - 1)) * a / (a - 2), np.inf)

    def mode(self, p: Parameters) -> Noisy:
        return p.scale


class GeneralizedPareto(Distribution):
    """`cdf = 1 - (1 + concentration (x - loc) / scale)^(-1 / concentration)`. A negative concentration bounds it."""

    kind: ClassVar = "generalized_pareto"
    named: ClassVar = {"concentration": Parameter("real", 0.1, 0.4), "loc": LOCATION, "scale": SCALE}

    def bounds(self, p: Parameters) -> tuple[Array, Array]:
        c = p.concentration.exact
        return p.loc.exact, np.where(c < 0, p.loc.exact - p.scale.exact / np.where(c < 0, c, -1), np.inf)

    def hazard(self, p: Parameters, x: Noisy) -> Noisy:
        """Minus the logarithm of 1 - cdf. At a concentration of 0, two terms of its series give value and slope."""
        z, c, flat = standardized(p, x), p.concentration, p.concentration.exact == 0
        return (z - c * z * z / 2).where(flat, f.log1p(c * z) / c.where(~flat, 1.0))

    def log_prob(self, p: Parameters, x: Noisy) -> Noisy:
        return -p.scale.log() - f.times(1 + p.concentration, self.hazard(p, x))

    def cdf(self, p: Parameters, x: Noisy) -> Noisy:
        return -f.expm1(-self.hazard(p, x))

    def icdf(self, p: Parameters, u: Noisy) -> Noisy:
        h, c, flat = -f.log1p(-u), p.concentration, p.concentration.exact == 0
        return p.loc + p.scale * (h + c * h * h / 2).where(flat, f.expm1(c * h) / c.where(~flat, 1.0))

    def entropy(self, p: Parameters) -> Noisy:
        return p.scale.log() + p.concentration + 1

    def mean(self, p: Parameters) -> Noisy:
        return unless(p.concentration.exact < 1, p.loc + p.scale / (1 - p.concentration), np.inf)

    def variance(self, p: Parameters) -> Noisy:
        c = p.concentration
        return unless(c.exact < 0.5, f.square(p.scale / (1 - c)) / (1 - 2 * c), np.inf)

    def mode(self, p: Parameters) -> Noisy:
        return unless(p.concentration.exact > -1, p.loc)
