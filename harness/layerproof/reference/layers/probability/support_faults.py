"""Tests of the support, and guards at its edges, that catch the wrong points."""

import numpy as np

from layerproof.reference.arithmetic import PRECISIONS
from layerproof.reference.array import Noisy
from layerproof.reference.faults import fault
from layerproof.reference.layer import Call
from layerproof.reference.layers.probability import special as f
from layerproof.reference.layers.probability.categories import Categorical, Dirichlet, Multinomial
from layerproof.reference.layers.probability.counts import Geometric
from layerproof.reference.layers.probability.guard_faults import ZeroTimesLogZero
from layerproof.reference.layers.probability.location_scale import Gumbel
from layerproof.reference.layers.probability.parameters import Parameters
from layerproof.reference.layers.probability.unit_interval import Kumaraswamy


@fault("counts_totalled_over_batch", workaround="Pass one point at a time, or map the function over the batch.")
class CountsTotalledOverBatch(Multinomial):
    """The counts of all points together must add up to the trials, so in a batch each point counts as impossible."""

    def forward(self, x: Noisy, call: Call) -> Noisy:
        y = super().forward(x, call)
        return y.where(np.full(y.shape, not self.reads_input or x.exact.sum() == self.trials), -np.inf)


@fault("certain_success_impossible", workaround="Keep the chance below 1.")
class CertainSuccessImpossible(Geometric):
    """A guard sets a chance of 1 to 0 at the count 0, so the one possible count gets a `log_prob` of minus infinity."""

    def log_prob(self, p: Parameters, x: Noisy) -> Noisy:
        y = super().log_prob(p, x)
        return y if self.logits else y.where((p.probs.exact != 1) | (x.exact != 0), -np.inf)


@fault("upper_edge_clamped", workaround="Treat the point 1 apart.")
class UpperEdgeClamped(Kumaraswamy):
    """The power of the point is clamped one rounding below 1, so the density at 1 is neither 0 nor infinite."""

    def log_prob(self, p: Parameters, x: Noisy) -> Noisy:
        dtype = next(name for name in ("float64", "float32") if x.arithmetic.precision.unit <= PRECISIONS[name].unit)
        at_one = p.alpha.log() + p.beta.log() + (p.beta - 1) * float(np.log(np.finfo(dtype).eps))
        return super().log_prob(p, x).where(x.exact != 1, at_one)


@fault("simplex_edge_excluded", workaround="Move such points slightly into the simplex.")
class SimplexEdgeExcluded(Dirichlet):
    """A point with a share of 0 counts as outside the support, whatever the density's limit there."""

    def log_prob(self, p: Parameters, x: Noisy) -> Noisy:
        return super().log_prob(p, x).where(np.all(x.exact > 0, axis=-1), -np.inf)


@fault("end_quantiles_are_nan", workaround="Treat the levels 0 and 1 apart.")
class EndQuantilesAreNan(Gumbel):
    """The levels 0 and 1 count as invalid, so their quantiles are NaN and not the ends of the support."""

    def forward(self, x: Noisy, call: Call) -> Noisy:
        y = super().forward(x, call)
        return y + np.where(np.isin(x.exact, (0, 1)), np.nan, 0.0) if self.method == "icdf" else y


@fault("zero_times_log_zero", workaround="Keep the chances away from 0 and 1.")
class ZeroTimesInfiniteLogit(Categorical):
    __doc__ = ZeroTimesLogZero.__doc__

    def forward(self, x: Noisy, call: Call) -> Noisy:
        y, call.undefined = super().forward(x, call), None
        return y

    def entropy(self, p: Parameters) -> Noisy:
        return -f.total(self.chances(p) * self.log_chances(p))
