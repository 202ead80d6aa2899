"""Guards against infinities that change the answer, and places where a guard is missing."""

import numpy as np

from layerproof.catalogue.dtypes import Array, round_to
from layerproof.reference.arithmetic import PRECISIONS
from layerproof.reference.array import Noisy
from layerproof.reference.faults import fault
from layerproof.reference.layer import Call
from layerproof.reference.layers.probability import special as f
from layerproof.reference.layers.probability.categories import (
    Categorical,
    Multinomial,
    OneHotCategorical,
    OverCategories,
    RelaxedOneHotCategorical,
)
from layerproof.reference.layers.probability.counts import Bernoulli, Binary, Binomial, Geometric
from layerproof.reference.layers.probability.distribution import Distribution
from layerproof.reference.layers.probability.location_scale import Cauchy, Uniform
from layerproof.reference.layers.probability.numerical_faults import ChancesClamped
from layerproof.reference.layers.probability.parameters import Mask, Parameters
from layerproof.reference.layers.probability.pareto import Pareto
from layerproof.reference.layers.probability.positive import HalfCauchy
from layerproof.reference.layers.probability.transformations import PowerTransform, SigmoidTransform, Weights
from layerproof.reference.layers.probability.unit_interval import RelaxedBernoulli
from layerproof.reference.operations import log_sum_exp

_MARGIN = float(np.finfo("float32").eps)  # in float64 too
_GIVE_LOGITS = "Give logits instead."
_WRITE_IT = "Write the map yourself where its values come within 1.2e-7 of 0 or 1."


def _clamped(chances: Noisy) -> Noisy:
    clamped = np.clip(chances.exact, _MARGIN, 1 - _MARGIN)
    return chances.where(clamped == chances.exact, clamped)


def _overflows(x: Noisy) -> Mask:
    """Where exp(x) is infinite in the case's dtype."""
    return np.asarray(x.exact > np.log(4.0) - np.log(x.arithmetic.precision.tiny))


@fault("chances_clamped", of=(Categorical, OneHotCategorical, Multinomial), workaround=_GIVE_LOGITS)
class CategoriesClamped(OverCategories):
    __doc__ = ChancesClamped.__doc__

    def log_chances(self, p: Parameters) -> Noisy:
        return super().log_chances(p) if self.logits else f.ln(_clamped(p.probs))


@fault("chances_clamped", of=(Bernoulli, Geometric), workaround=_GIVE_LOGITS)
class TrialsClamped(Binary):
    __doc__ = ChancesClamped.__doc__

    def log_chances(self, p: Parameters) -> tuple[Noisy, Noisy]:
        return super().log_chances(p if self.logits else Parameters(p, probs=_clamped(p.probs)))


@fault("sigmoid_clamped", workaround=_WRITE_IT)
class SigmoidClamped(SigmoidTransform):
    """The sigmoid's values are clamped to 1.2e-7 from 0 and 1, and so are those that its inverse is given."""

    def answer(self, w: Weights, x: Noisy) -> Noisy:
        y = super().answer(w, _clamped(x) if self.method.startswith("inverse") else x)
        return _clamped(y) if self.method == "forward" else y


@fault("sigmoid_clamped", workaround=_WRITE_IT)
class RelaxedPointClamped(RelaxedBernoulli):
    __doc__ = SigmoidClamped.__doc__

    def log_prob(self, p: Parameters, x: Noisy) -> Noisy:
        return super().log_prob(p, _clamped(x))


@fault("epsilon_added_to_chances", workaround="Write the log density yourself, from the logits.")
class EpsilonAddedToChances(Bernoulli):
    """Both chances get 1e-12 added before their logarithm is taken, so `log_prob` never falls below -27.6."""

    def log_prob(self, p: Parameters, x: Noisy) -> Noisy:
        success, failure = self.chances(p)
        return x * f.ln(success + 1e-12) + (1 - x) * f.ln(failure + 1e-12)


class _GivesNan(Distribution):
    """In a right formula NaN stands for a value that nothing defines. Here it is the answer."""

    def forward(self, x: Noisy, call: Call) -> Noisy:
        y, call.undefined = super().forward(x, call), None
        return y


@fault("zero_times_log_zero", of=(Bernoulli, Binomial, Geometric), workaround="Keep the chances away from 0 and 1.")
class ZeroTimesLogZero(_GivesNan, Binary):
    """The logarithm of a chance of 0 is multiplied by a count of 0, which gives NaN."""

    def log_of_run(self, p: Parameters, successes: Noisy, failures: Noisy) -> Noisy:
        success, failure = self.log_chances(p)
        return successes * success + failures * failure


@fault("infinite_divergence_is_nan", of=(Pareto,), workaround="Take a divergence that is NaN for infinite.")
class InfiniteDivergenceIsNan(_GivesNan):
    """Where the second distribution misses some of the first, the divergence is NaN and not infinite."""

    def kl(self, p: Parameters, q: Parameters) -> Noisy:
        divergence = super().kl(p, q)
        return divergence.where(np.isfinite(divergence.exact), np.nan)


@fault("lower_edge_excluded", workaround="Move such points slightly into the support.")
class LowerEdgeExcluded(Uniform):
    """The density is 0 at the lower end, which a draw can reach."""

    def outside(self, p: Parameters, x: Array, call: Call) -> Mask:
        return np.asarray(super().outside(p, x, call) | ((x == p.low.exact) & (self.method == "log_prob")))


@fault("softplus_overflows", workaround="Compute in float64.")
class SoftplusOverflows(SigmoidTransform):
    """The softplus is taken as log(1 + exp(x)), whose exponential overflows."""

    def answer(self, w: Weights, x: Noisy) -> Noisy:
        y = super().answer(w, x)
        return y.where(~(_overflows(x) | _overflows(-x)), -np.inf) if self.method == "log_det" else y


@fault("softplus_overflows", workaround="Compute in float64.")
class RelaxedSoftplusOverflows(RelaxedBernoulli):
    __doc__ = SoftplusOverflows.__doc__

    def log_prob(self, p: Parameters, x: Noisy) -> Noisy:
        return super().log_prob(p, x).where(~_overflows(self.logit(p) - p.temperature * f.logit(x)), -np.inf)


@fault("softplus_cut_off")
class SoftplusCutOff(SigmoidTransform):
    """The softplus is taken as its argument above 20, which drops a term that float64 holds."""

    def answer(self, w: Weights, x: Noisy) -> Noisy:
        y, size = super().answer(w, x), f.absolute(x)
        return y.where(size.exact <= 20, y + (-size).exp()) if self.method == "log_det" else y


@fault("log_det_through_power", workaround="Compute log|exponent| + (exponent - 1) log(x).")
class LogDetThroughPower(PowerTransform):
    """The log-determinant is taken from the power itself, which overflows."""

    def answer(self, w: Weights, x: Noisy) -> Noisy:
        y = super().answer(w, x)
        return y.where(~_overflows(w["exponent"] * f.ln(x)), np.inf) if self.method == "log_det" else y


@fault("log_sum_exp_not_shifted", workaround="Pass the logits through log_softmax first.")
class LogSumExpNotShifted(RelaxedOneHotCategorical):
    """The scores are normalized by log(sum(exp) + 1e-20) with no shift, which fails for logits far from zero."""

    def log_prob(self, p: Parameters, x: Noisy) -> Noisy:
        y = super().log_prob(p, x)
        if not self.logits:
            return y
        scores = p.logits - f.widened(p.temperature) * f.ln(x)
        excess = (f.total(scores.exp()) + 1e-20).log() - f.total(log_sum_exp(scores, -1))
        return (y - self.size * excess).where(np.all(~_overflows(scores), axis=-1), -np.inf)


@fault("tangent_misses_pole", of=(Cauchy, HalfCauchy), workaround="Treat the levels 0 and 1 apart.")
class TangentMissesPole(Distribution):
    """An infinite quantile is the tangent of a rounded pi / 2, which is finite, and in float32 of the wrong sign."""

    def _quantiles(self, p: Parameters, u: Noisy) -> Noisy:
        y = super()._quantiles(p, u)
        dtype = next(name for name in ("float64", "float32") if u.arithmetic.precision.unit <= PRECISIONS[name].unit)
        at_pole = np.sign(y.exact) * np.tan(round_to(np.array(np.pi / 2), dtype))
        return y.where(np.isfinite(y.exact), p.get("loc", 0.0) + p.scale * at_pole)
