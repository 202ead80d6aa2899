"""Formulas that are wrong for ordinary parameters: another distribution's, a term astray, a matrix transposed."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np

from layerproof.catalogue.dtypes import Array
from layerproof.reference.arithmetic import PRECISIONS
from layerproof.reference.array import Noisy
from layerproof.reference.faults import DECLARED, declare, fault
from layerproof.reference.layers.probability import special as f
from layerproof.reference.layers.probability.categories import (
    Categorical,
    Multinomial,
    OneHotCategorical,
    OverCategories,
)
from layerproof.reference.layers.probability.counts import NegativeBinomial
from layerproof.reference.layers.probability.derived import Transformed
from layerproof.reference.layers.probability.multivariate_normal import MultivariateNormal, solve_columns
from layerproof.reference.layers.probability.parameters import Mask, Parameters
from layerproof.reference.layers.probability.positive import HalfCauchy, HalfNormal
from layerproof.reference.layers.probability.sampling import Marginal

_COLOR_BY_HAND = "Draw standard normal noise, and compute loc + scale_tril @ noise."


@fault(
    "logits_not_normalized",
    of=(Categorical, OneHotCategorical, Multinomial),
    workaround="Pass the logits through log_softmax first.",
)
class LogitsNotNormalized(OverCategories):
    """The logits are taken for log probabilities, without being normalized."""

    def log_chances(self, p: Parameters) -> Noisy:
        return p.logits if self.logits else super().log_chances(p)


@fault("success_and_failure_swapped", workaround="For `log_prob` alone, give 1 - probs, or minus the logits.")
class SuccessAndFailureSwapped(NegativeBinomial):
    """The density takes the chance of success for that of failure, unlike the mean and the draws."""

    def log_of_run(self, p: Parameters, successes: Noisy, failures: Noisy) -> Noisy:
        return super().log_of_run(p, successes=failures, failures=successes)


# A fault must account for the gradients too, and where this one is known, digamma has only float32's digits.
declare(replace(DECLARED[-1], precision={"float64": PRECISIONS["float32"]}.get))


@fault("moments_of_half_normal", workaround="Take both for infinite.")
class MomentsOfHalfNormal(HalfCauchy):
    """The mean and the variance are those of a half-normal distribution with the same scale."""

    def mean(self, p: Parameters) -> Noisy:
        return HalfNormal().mean(p)

    def variance(self, p: Parameters) -> Noisy:
        return HalfNormal().variance(p)


@fault("divergence_terms_misweighted", workaround="Write the divergence yourself, or estimate it from `log_prob`.")
class DivergenceTermsMisweighted(MultivariateNormal):
    """The divergence has half the determinants' term, and minus half the means' term."""

    def divergence_terms(self, p: Parameters, q: Parameters) -> tuple[Noisy, Noisy, Noisy]:
        logs, trace, distance = super().divergence_terms(p, q)
        return logs / 2, trace, -distance / 2


@fault("cholesky_factor_transposed", workaround=_COLOR_BY_HAND)
class FactorTransposed(MultivariateNormal):
    """The noise is multiplied by the transposed Cholesky factor, so draws have the covariance L^T L, not L L^T."""

    def path(self, p: Parameters, z: Noisy, level: Noisy | float = 0.0) -> Noisy:
        inverse = solve_columns(self.factor(p), p.loc.constant(np.eye(self.size)))
        noise = f.total(inverse.swap_last() * f.widened(z - p.loc).swap_last()).detached()
        return z.with_gradient_of(p.loc + f.total(self.factor(p).swap_last() * f.widened(noise).swap_last()))


@fault("cholesky_factor_transposed", workaround=_COLOR_BY_HAND, of_samples=True)
class FactorTransposedInDraws(MultivariateNormal):
    __doc__ = FactorTransposed.__doc__

    def marginals(self, values: Mapping[str, Array]) -> Iterator[Marginal]:
        factor = self.factor(self.exact_parameters(values)).exact
        drawn_from = MultivariateNormal(size=self.size, batch=self.batch, matrix="covariance")
        return drawn_from.marginals({"loc": values["loc"], "covariance": factor.swapaxes(-1, -2) @ factor})


@fault("power_taken_for_increasing", workaround="For each negative exponent, turn the level u into 1 - u.")
class PowerTakenForIncreasing(Transformed):
    """A power counts as an increasing map even where its exponent is negative, which mirrors `cdf` and `icdf`."""

    def increases(self, p: Parameters) -> Mask:
        signs = [link.slope_sign(p) for link in self.chain.links if link.kind != "power"]
        return np.asarray(np.prod(np.broadcast_arrays(1.0, *signs), axis=0) > 0)
