"""Series and sums that have a wrong term, or end too early."""

import numpy as np

from layerproof.reference.array import Noisy
from layerproof.reference.faults import fault
from layerproof.reference.layers.probability import special as f
from layerproof.reference.layers.probability.counts import NegativeBinomial, Poisson
from layerproof.reference.layers.probability.location_scale import StudentT
from layerproof.reference.layers.probability.parameters import Parameters
from layerproof.reference.layers.probability.unit_interval import Beta, Kumaraswamy

# Stirling's series for the log gamma function, by the power of 1 / x.
_STIRLING = {1: 1 / 12, 3: -1 / 360, 5: 1 / 1260, 7: -1 / 1680, 9: 1 / 1188, 11: -691 / 360360}
_SERIES_FROM = 8.0
_log_beta_fault = fault("log_beta_series_swapped", workaround="Write the formula with three log gammas instead.")


def _log_beta_excess(a: Noisy, b: Noisy) -> Noisy:
    """Each term of Stirling's series at `large`, less that at the sum, is a geometric sum in `large / sum`.

    This is what comes on top where those sums run in `small / sum` instead.
    """
    large = a.maximum(b)
    share, used = (a + b - large) / (a + b), large.exact >= _SERIES_FROM
    excess = large.constant(0.0)
    for order, coefficient in _STIRLING.items():
        wrong, right = share * (1 - f.power(share, order)) / (1 - share), 1 - f.power(1 - share, order)
        excess = excess + coefficient * (wrong - right) / f.power(large, order)
    return excess.where(used, 0.0)


@_log_beta_fault
class LogBetaSeriesSwapped(Beta):
    """From an argument of 8 on, the series of the log beta function has a / (a + b) for b / (a + b)."""

    def log_prob(self, p: Parameters, x: Noisy) -> Noisy:
        return super().log_prob(p, x) - _log_beta_excess(p.alpha, p.beta)

    def entropy(self, p: Parameters) -> Noisy:
        return super().entropy(p) + _log_beta_excess(p.alpha, p.beta)


@_log_beta_fault
class KumaraswamySeriesSwapped(Kumaraswamy):
    __doc__ = LogBetaSeriesSwapped.__doc__

    def moment(self, p: Parameters, order: float) -> Noisy:
        return super().moment(p, order) * _log_beta_excess(1 + order / p.alpha, p.beta).exp()


@_log_beta_fault
class NegativeBinomialSeriesSwapped(NegativeBinomial):
    __doc__ = LogBetaSeriesSwapped.__doc__

    def log_prob(self, p: Parameters, x: Noisy) -> Noisy:
        return super().log_prob(p, x) - _log_beta_excess(p.failures, x + 1)


@_log_beta_fault
class StudentTSeriesSwapped(StudentT):
    __doc__ = LogBetaSeriesSwapped.__doc__

    def entropy(self, p: Parameters) -> Noisy:
        return super().entropy(p) + _log_beta_excess(p.df / 2, f.exactly(p.df, 0.5))


@fault("entropy_series_cut_short", workaround="Sum -p log p over the counts yourself.")
class EntropySeriesCutShort(Poisson):
    """The entropy's sum stops 20 counts above a rate below 10, and from a rate of 100 on its series has two terms."""

    def entropy(self, p: Parameters) -> Noisy:
        rate = p.rate.exact
        counts = np.arange(30.0).reshape(-1, *[1] * len(self.batch))
        logs = self.log_prob(p, f.exactly(p.rate, counts))
        summed = -(logs.exp() * logs).where(counts < np.ceil(rate + 20), 0.0).sum(0).reshape(self.batch)
        asymptotic = (p.rate.log() + f.LOG_TWO_PI + 1) / 2 - 1 / (12 * p.rate)
        return summed.where(rate < 10, super().entropy(p).where(rate < 100, asymptotic))


@fault("underflowed_term_spoils_gradient", workaround="Compute in float64.")
class UnderflowedTermSpoilsGradient(Poisson):
    """A chance in the entropy's sum underflows to 0, where -p log p has an infinite slope, so the gradient is NaN."""

    def entropy(self, p: Parameters) -> Noisy:
        rate = p.rate.exact
        ends = np.stack([np.zeros_like(rate), np.ceil(rate + 10 * np.sqrt(rate) + 19)])
        least = self.log_prob(Parameters(rate=f.plain(rate)), f.plain(ends)).exact.min(axis=0)
        spoiled = np.where(least < np.log(p.rate.arithmetic.precision.tiny), np.nan, 0.0)
        return super().entropy(Parameters(rate=p.rate.moved(p.rate.data, lambda g: g + spoiled)))
