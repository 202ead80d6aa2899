"""Distributions that are one standard shape, moved and stretched."""

import math
from typing import ClassVar

import numpy as np

from layerproof.catalogue.dtypes import Array
from layerproof.documents.records import Invalid
from layerproof.reference.array import Noisy
from layerproof.reference.layer import Call
from layerproof.reference.layers.probability import special as f
from layerproof.reference.layers.probability.distribution import Distribution, unless
from layerproof.reference.layers.probability.incomplete import betainc
from layerproof.reference.layers.probability.parameters import LOCATION, SCALE, Mask, Parameter, Parameters


def standardized(p: Parameters, x: Noisy) -> Noisy:
    """Frameworks divide first or subtract first. The noise of the inputs covers both."""
    return (x - p.loc) / p.scale


class Centered(Distribution):
    named: ClassVar = {"loc": LOCATION, "scale": SCALE}

    def mean(self, p: Parameters) -> Noisy:
        return p.loc

    def mode(self, p: Parameters) -> Noisy:
        return p.loc


class Normal(Centered):
    """Mean `loc`, standard deviation `scale`."""

    kind: ClassVar = "normal"

    def log_prob(self, p: Parameters, x: Noisy) -> Noisy:
        return -0.5 * f.square(standardized(p, x)) - p.scale.log() - f.LOG_TWO_PI / 2

    def cdf(self, p: Parameters, x: Noisy) -> Noisy:
        return f.ndtr(standardized(p, x))

    def icdf(self, p: Parameters, u: Noisy) -> Noisy:
        return p.loc + p.scale * f.ndtri(u)

    def entropy(self, p: Parameters) -> Noisy:
        return p.scale.log() + (1 + f.LOG_TWO_PI) / 2

    def variance(self, p: Parameters) -> Noisy:
        return f.square(p.scale)


class Laplace(Centered):
    """Density `exp(-|x - loc| / scale) / (2 scale)`."""

    kind: ClassVar = "laplace"

    def log_prob(self, p: Parameters, x: Noisy) -> Noisy:
        return -f.absolute(standardized(p, x)) - (2 * p.scale).log()

    def cdf(self, p: Parameters, x: Noisy) -> Noisy:
        z = standardized(p, x)
        away = z.where(z.exact < 0, -z)
        tail = (f.expm1(away) + 1 if f.flaw_of(x) == "complement" else away.exp()) / 2
        return tail.where(z.exact < 0, 1 - tail)

    def icdf(self, p: Parameters, u: Noisy) -> Noisy:
        distance = (2 * u.where(u.exact < 0.5, 1 - u)).log()
        return p.loc + p.scale * distance.where(u.exact < 0.5, -distance)

    def entropy(self, p: Parameters) -> Noisy:
        return 1 + (2 * p.scale).log()

    def variance(self, p: Parameters) -> Noisy:
        return 2 * f.square(p.scale)


class Cauchy(Centered):
    """Median `loc`, and quartiles `scale` away from it. It has no mean and no variance."""

    kind: ClassVar = "cauchy"

    def log_prob(self, p: Parameters, x: Noisy) -> Noisy:
        return -math.log(math.pi) - p.scale.log() - f.log1p(f.square(standardized(p, x)))

    def cdf(self, p: Parameters, x: Noisy) -> Noisy:
        return f.angle(standardized(p, x)) / math.pi

    def icdf(self, p: Parameters, u: Noisy) -> Noisy:
        return p.loc - p.scale / f.tan(math.pi * u)

    def entropy(self, p: Parameters) -> Noisy:
        return math.log(4 * math.pi) + p.scale.log()

    def mean(self, p: Parameters) -> Noisy:
        return p.loc.constant(np.nan)

    def variance(self, p: Parameters) -> Noisy:
        return p.loc.constant(np.nan)


class Gumbel(Centered):
    """The distribution of maxima: `cdf = exp(-exp(-(x - loc) / scale))`."""

    kind: ClassVar = "gumbel"

    def log_prob(self, p: Parameters, x: Noisy) -> Noisy:
        z = standardized(p, x)
        return -z - (-z).exp() - p.scale.log()

    def cdf(self, p: Parameters, x: Noisy) -> Noisy:
        return (-(-standardized(p, x)).exp()).exp()

    def icdf(self, p: Parameters, u: Noisy) -> Noisy:
        return p.loc - p.scale * (-u.log()).log()

    def entropy(self, p: Parameters) -> Noisy:
        return p.scale.log() + (1 + np.euler_gamma)

    def mean(self, p: Parameters) -> Noisy:
        return p.loc + p.scale * np.euler_gamma

    def variance(self, p: Parameters) -> Noisy:
        return f.square(p.scale) * (math.pi**2 / 6)


class StudentT(Centered):
    """Student's t with `df` degrees of freedom, times `scale`, plus `loc`."""

    kind: ClassVar = "student_t"
    named: ClassVar = {"df": Parameter("positive", 2.5, 8.0), **Centered.named}

    @property
    def has_one_path(self) -> bool:
        return False

    def _log_normalizer(self, p: Parameters) -> Noisy:
        return p.scale.log() + p.df.log() / 2 + f.log_beta(p.df / 2, f.exactly(p.df, 0.5))

    def log_prob(self, p: Parameters, x: Noisy) -> Noisy:
        return -(p.df + 1) / 2 * f.log1p(f.square(standardized(p, x)) / p.df) - self._log_normalizer(p)

    def cdf(self, p: Parameters, x: Noisy) -> Noisy:
        z, half = standardized(p, x), f.exactly(x, 0.5)
        near = np.abs(z.exact) < 1  # where the usual form's argument would round to 1
        inner, outer = f.square(z.where(near, 0.5)), f.square(z.where(~near, 2.0))
        tail = (1 - betainc(half, p.df / 2, inner / (p.df + inner))).where(
            near, betainc(p.df / 2, half, p.df / (p.df + outer))
        )
        return (tail / 2).where(z.exact < 0, 1 - tail / 2)

    def icdf(self, p: Parameters, u: Noisy) -> Noisy:
        return self.solved(p, u, p.loc.exact + p.scale.exact * f.scipy_special().stdtrit(p.df.exact, u.exact))

    def entropy(self, p: Parameters) -> Noisy:
        return self._log_normalizer(p) + (p.df + 1) / 2 * (f.digamma((p.df + 1) / 2) - f.digamma(p.df / 2))

    def mean(self, p: Parameters) -> Noisy:
        return unless(p.df.exact > 1, p.loc)

    def variance(self, p: Parameters) -> Noisy:
        return unless(p.df.exact > 2, f.square(p.scale) * p.df / (p.df - 2))


class Uniform(Distribution):
    """Even between `low` and `high`."""

    kind: ClassVar = "uniform"
    named: ClassVar = {"low": Parameter("real", -2.0, 0.0), "high": Parameter("real", 0.5, 3.0)}

    def require(self, p: Parameters) -> None:
        if (p.low.exact >= p.high.exact).any():
            raise Invalid("`low` must be below `high`", "Correct their values.", "low")

    def bounds(self, p: Parameters) -> tuple[Array, Array]:
        return p.low.exact, p.high.exact

    def outside(self, p: Parameters, x: Array, call: Call) -> Mask:
        top = x == p.high.exact
        excluded = self.method == "log_prob" and top.any() and call.convention("uniform_upper_edge") == "excluded"
        return np.asarray(super().outside(p, x, call) | (top & excluded))

    def log_prob(self, p: Parameters, x: Noisy) -> Noisy:
        return -self.entropy(p).broadcast_to(x.shape)

    def cdf(self, p: Parameters, x: Noisy) -> Noisy:
        return (x - p.low) / (p.high - p.low)

    def icdf(self, p: Parameters, u: Noisy) -> Noisy:
        return p.low + u * (p.high - p.low)

    def entropy(self, p: Parameters) -> Noisy:
        return (p.high - p.low).log()

    def mean(self, p: Parameters) -> Noisy:
        return (p.low + p.high) / 2

    def variance(self, p: Parameters) -> Noisy:
        return f.square(p.high - p.low) / 12
