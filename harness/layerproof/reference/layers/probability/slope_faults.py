"""Right values with wrong gradients."""

from collections.abc import Iterator

import numpy as np

from layerproof.catalogue.dtypes import Array
from layerproof.reference.array import Noisy
from layerproof.reference.faults import fault
from layerproof.reference.layers.probability import special as f
from layerproof.reference.layers.probability.categories import Dirichlet
from layerproof.reference.layers.probability.counts import Geometric, NegativeBinomial
from layerproof.reference.layers.probability.distribution import Distribution
from layerproof.reference.layers.probability.location_scale import Gumbel
from layerproof.reference.layers.probability.parameters import Parameters
from layerproof.reference.layers.probability.pareto import GeneralizedPareto, Pareto
from layerproof.reference.layers.probability.positive import Chi2, Gamma, Weibull
from layerproof.reference.layers.probability.unit_interval import Beta, Kumaraswamy

_IN_FLOAT64 = "Compute in float64."


def _with_slope(y: Noisy, by: Noisy, extra: Array) -> Noisy:
    """`y`, with `extra` added to its derivative by `by`."""
    return y.with_gradient_of(y + by * by.constant(extra))


@fault(
    "no_gradient_through_zero_exponent",
    of=(Gamma, Chi2, Weibull, Beta, Kumaraswamy, Dirichlet),
    workaround="Start the concentration slightly away from 1, and the degrees of freedom away from 2.",
)
class ZeroExponentHasNoGradient(Distribution):
    """At a concentration of exactly 1, the term (concentration - 1) log x gives no gradient by the concentration."""

    def powers(self, p: Parameters, x: Array) -> Iterator[tuple[Noisy, Array]]:
        if "alpha" in p:
            yield from ((p.alpha, x), (p.beta, 1 - (x**p.alpha.exact if self.kind == "kumaraswamy" else x)))
        else:
            yield p.df / 2 if "df" in p else p.concentration, x

    def log_prob(self, p: Parameters, x: Noisy) -> Noisy:
        y = super().log_prob(p, x)
        lost = [c * x.constant(np.where(c.exact == 1, np.log(base), 0.0)) for c, base in self.powers(p, x.exact)]
        total = sum(lost[1:], lost[0])
        return y.with_gradient_of(y - (f.total(total) if self.event else total))


@fault("unused_branch_spoils_gradient", of=(Geometric, GeneralizedPareto), workaround=_IN_FLOAT64)
class UnusedBranchSpoilsGradient(Distribution):
    """For a tiny `cdf`, a formula that is computed and then not chosen has an infinite slope: the gradient is NaN."""

    def cdf(self, p: Parameters, x: Noisy) -> Noisy:
        y = super().cdf(p, x)
        spoiled = np.where(y.exact < x.arithmetic.precision.unit / 2, np.nan, 0.0)
        return y.moved(y.data, lambda g: g + spoiled)


@fault("rounded_cdf_is_flat", of=(Gumbel, Weibull), workaround="Differentiate the survival function instead.")
class RoundedCdfIsFlat(Distribution):
    """A `cdf` that rounds to 1 is taken for the constant 1, which has no gradient."""

    def cdf(self, p: Parameters, x: Noisy) -> Noisy:
        y = super().cdf(p, x)
        return y.where(1 - y.exact > x.arithmetic.precision.unit / 2, 1.0)


@fault("quotient_gradient_underflows", workaround=_IN_FLOAT64)
class QuotientGradientUnderflows(Pareto):
    """The gradient by the point goes through 1 / x^2, which underflows to 0 long before the gradient itself would."""

    def log_prob(self, p: Parameters, x: Noisy) -> Noisy:
        return super().log_prob(p, x.where(x.exact**-2 >= x.arithmetic.precision.tiny, x.exact))


@fault("derivative_series_ends_early", workaround="Start the parameter slightly away from a whole number.")
class DerivativeSeriesEndsEarly(NegativeBinomial):
    """At a whole parameter the series of the incomplete beta function ends, and its derivative's is cut off with it."""

    def cdf(self, p: Parameters, x: Noisy) -> Noisy:
        y = super().cdf(p, x)
        a, b, z = np.broadcast_arrays(p.failures.exact, x.exact + 1, self.chances(p)[1].exact)
        mirrored = z >= a / (a + b)
        a, b, z = np.where(mirrored, b, a), np.where(mirrored, a, b), np.where(mirrored, 1 - z, z)
        summed = (b * z <= 1) & (z <= 0.95)  # elsewhere a continued fraction is used
        # The terms are (1 - b) ... (n - b) z^n / (n! (a + n)), and the whole batch stops at the same n.
        product, slope, missed, going = np.ones(y.shape), np.zeros(y.shape), np.zeros(y.shape), summed
        for n in range(1, 600):
            product, slope = product * (n - b) * z / n, (slope * (n - b) - product) * z / n
            missed += 0 if going.any() else slope / (a + n)
            going = going & (np.abs(product / (a + n)) > 2 * x.arithmetic.precision.unit / a)
        missed *= z**a / f.scipy_special().beta(a, b)
        return _with_slope(y, p.failures, np.where(summed & mirrored, missed, 0.0))
