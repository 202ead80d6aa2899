"""Answers that are borrowed from elsewhere: from another distribution, a simpler formula, or an earlier call."""

import numpy as np

from layerproof.catalogue.model import Node
from layerproof.reference.array import Noisy
from layerproof.reference.faults import fault
from layerproof.reference.layer import Call
from layerproof.reference.layers.probability import special as f
from layerproof.reference.layers.probability.categories import OneHotCategorical
from layerproof.reference.layers.probability.guard_faults import ZeroTimesLogZero
from layerproof.reference.layers.probability.location_scale import Gumbel, StudentT
from layerproof.reference.layers.probability.numerical_faults import OfDistributions
from layerproof.reference.layers.probability.parameters import Parameters
from layerproof.reference.layers.probability.positive import Exponential
from layerproof.reference.layers.probability.support_faults import EndQuantilesAreNan
from layerproof.reference.layers.probability.transformations import SigmoidTransform, Transformation, Weights

_ENDS_APART = "Treat the levels 0 and 1 apart."


@fault("cached_result_is_stale", workaround="Pass a fresh copy of the input after the parameters have changed.")
class CachedResultIsStale(OfDistributions):
    """A map remembers its result for an input, and gives it again after its parameters have changed."""

    def apply(self, node: Node, x: Noisy) -> Noisy:
        remembered: dict[bytes, Noisy] = vars(self).setdefault("remembered", {})
        if not isinstance(self.layers.get(node), Transformation):
            return super().apply(node, x)
        if (key := x.exact.tobytes()) in remembered:
            return remembered[key].detached()
        return remembered.setdefault(key, super().apply(node, x))


@fault("mode_of_gamma_inherited", workaround="Take the mode for 0.")
class ModeOfGammaInherited(Exponential):
    """The mode is that of the gamma distribution, which is NaN unless the concentration is above 1."""

    def forward(self, x: Noisy, call: Call) -> Noisy:
        return super().forward(x, call) + (np.nan if self.method == "mode" else 0.0)


@fault("sigmoid_tail_is_exponential", workaround="Use the framework's plain sigmoid function.")
class SigmoidTailIsExponential(SigmoidTransform):
    """Below -9, or -20 in float64, the sigmoid is taken as exp(x), which is too large by a factor of 1 + exp(x)."""

    def answer(self, w: Weights, x: Noisy) -> Noisy:
        y, cutoff = super().answer(w, x), -20 if x.arithmetic.precision.unit < 1e-10 else -9
        return y.where(x.exact >= cutoff, x.where(x.exact < cutoff, 0.0).exp()) if self.method == "forward" else y


@fault("lowest_quantile_is_finite", workaround=_ENDS_APART)
class LowestQuantileIsFinite(Gumbel):
    """The level 0 is moved to the smallest normal number, as it is for drawing, so its quantile is finite."""

    def _quantiles(self, p: Parameters, u: Noisy) -> Noisy:
        return super()._quantiles(p, u.where(u.exact != 0, u.arithmetic.precision.tiny))


@fault("end_quantiles_are_nan", workaround=_ENDS_APART)
class StudentEndsAreNan(StudentT):
    __doc__ = EndQuantilesAreNan.__doc__

    def forward(self, x: Noisy, call: Call) -> Noisy:
        spoiled = np.isin(x.exact, (0, 1)) if self.method == "icdf" else False
        return super().forward(x, call) + np.where(spoiled, np.nan, 0.0)


@fault("zero_times_log_zero", workaround="Keep the chances away from 0 and 1.")
class OneHotTimesLogZero(OneHotCategorical):
    __doc__ = ZeroTimesLogZero.__doc__

    def forward(self, x: Noisy, call: Call) -> Noisy:
        y, call.undefined = super().forward(x, call), None
        return y

    def log_prob(self, p: Parameters, x: Noisy) -> Noisy:
        return f.total(x * self.log_chances(p))
