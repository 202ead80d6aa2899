"""Wrong formulas of single distributions and transformations."""

import numpy as np

from layerproof.reference.array import Noisy
from layerproof.reference.faults import fault
from layerproof.reference.layer import Call
from layerproof.reference.layers.probability import special as f
from layerproof.reference.layers.probability.parameters import Parameters
from layerproof.reference.layers.probability.pareto import GeneralizedPareto
from layerproof.reference.layers.probability.transformations import AffineTransform
from layerproof.reference.layers.probability.unit_interval import Kumaraswamy


@fault("mode_from_negative_logarithm", workaround="Compute ((alpha - 1) / (alpha * beta - 1)) ** (1 / alpha).")
class KumaraswamyMode(Kumaraswamy):
    """The mode is taken from logarithms of 1 - beta and 1 - alpha beta, which are negative wherever it exists."""

    def mode(self, p: Parameters) -> Noisy:
        return (f.log1p(-p.beta) / p.beta - f.log1p(-p.alpha * p.beta)).exp()


@fault("no_gradient_at_zero_concentration", workaround="Start the concentration slightly away from 0.")
class FlatConcentration(GeneralizedPareto):
    """At a concentration of 0 the exponential formula is used, which has no gradient by the concentration."""

    def answer(self, p: Parameters, x: Noisy, call: Call) -> Noisy:
        held = p.concentration.where(p.concentration.exact != 0, 0.0)
        return super().answer(Parameters(p, concentration=held), x, call)


@fault("log_det_not_broadcast", workaround="Expand the factor to the whole shape of the event.")
class LogDetNotBroadcast(AffineTransform):
    """The log-determinant sums over the factor's own elements, and not over all of the event that it scales."""

    def forward(self, x: Noisy, call: Call) -> Noisy:
        y, own = super().forward(x, call), call.weights["factor"].shape
        if not (self.logarithmic and self.event_axes):
            return y
        return y * float(np.prod(own[-self.event_axes :]) / np.prod(x.shape[-self.event_axes :]))
