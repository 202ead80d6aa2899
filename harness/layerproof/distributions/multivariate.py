"""Distributions whose parameters are vectors: over categories, on the simplex, and the multivariate normal."""

import itertools
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Annotated, ClassVar, Literal

import numpy as np

from layerproof.catalogue.dtypes import Array
from layerproof.catalogue.tensors import Shape
from layerproof.distributions import special as f
from layerproof.distributions.counts import MOST_OUTCOMES, Binomial, Counting, Trials
from layerproof.distributions.distribution import Distribution, GivesNan, valid_where
from layerproof.distributions.location_scale import NormalDistribution
from layerproof.distributions.parameters import LOCATION, Parameter, ParameterValues, simplex_points
from layerproof.distributions.positive import TEMPERATURE, Beta
from layerproof.distributions.sampling import Marginal, SampleSupport
from layerproof.documents.records import Count, Invalid, about
from layerproof.reference.array import Noisy
from layerproof.reference.faults import fault
from layerproof.reference.layer import Call, require_elements
from layerproof.reference.operations import concatenate, log_softmax, log_sum_exp, sigmoid, softmax

_MOST_TESTED = 4  # elements of an event, whose samples are tested alone and in pairs


class Vector(Distribution):
    """Its parameters have an axis of this size."""

    size: Annotated[Count, about("The number of categories or dimensions", ge=2, le=64)] = 3

    @property
    def event(self) -> Shape:
        return (self.size,)

    def combinations(self, *signs: int) -> Iterator[tuple[str, Array]]:
        """Yield single elements, and pairs whose second has each of these signs. The pairs test the covariances."""
        chosen = sorted({*range(min(self.size, _MOST_TESTED) - 1), self.size - 1})
        unit = np.eye(self.size)
        yield from ((f"element {i}", unit[i]) for i in chosen)
        for (i, j), sign in itertools.product(itertools.combinations(chosen, 2), signs):
            yield f"element {i} {'plus' if sign > 0 else 'minus'} element {j}", unit[i] + sign * unit[j]


class OverCategories(Vector):
    logits: Annotated[bool, about("The weight `logits`, which need not be normalized, stands for `probs`")] = False

    def own_parameters(self) -> Mapping[str, Parameter]:
        if self.logits:
            return {"logits": Parameter("logits", -1.0, 2.0, event_rank=1), **self.named}
        return {"probs": Parameter("simplex", event_rank=1), **self.named}

    def probabilities(self, p: ParameterValues) -> Noisy:
        return softmax(p.logits, -1) if self.logits else p.probs / p.probs.sum(-1)

    def log_probabilities(self, p: ParameterValues) -> Noisy:
        return p.logits - log_sum_exp(p.logits, -1) if self.logits else f.ln(self.probabilities(p))

    def trial_entropy(self, p: ParameterValues) -> Noisy:
        """Return the entropy of one trial."""
        return -f.total(f.times(self.probabilities(p), self.log_probabilities(p)))


class OneCategory(OverCategories):
    entropy: ClassVar = OverCategories.trial_entropy

    def cross_entropy(self, first: Distribution, p: ParameterValues, q: ParameterValues) -> Noisy:
        return -f.total(f.times(self.probabilities(p), self.log_probabilities(q)))

    def mode(self, p: ParameterValues) -> Noisy:
        probabilities = self.probabilities(p)
        ranked = np.sort(probabilities.exact, axis=-1)
        is_unique = ranked[..., -1] > ranked[..., -2] * (1 + 1e-5)
        return valid_where(is_unique, probabilities.constant(probabilities.exact.argmax(-1)))


class Categorical(OneCategory, Counting):
    """The number of one category, from 0."""

    kind: ClassVar = "categorical"

    @property
    def event(self) -> Shape:
        return ()

    def bounds(self, p: ParameterValues) -> tuple[float, float]:
        return 0.0, self.size - 1

    def outcomes(self, p: ParameterValues) -> int:
        return self.size

    def check_input(self, x: Array, dtype: str) -> None:
        super().check_input(x, dtype)
        if self.method in ("log_prob", "cdf") and ((x < 0) | (x >= self.size)).any():
            raise Invalid(f"the categories are numbered from 0 to {self.size - 1}", "Correct the values.")

    def log_prob(self, p: ParameterValues, x: Noisy) -> Noisy:
        return f.total(valid_where(x.exact[..., np.newaxis] == np.arange(self.size), self.log_probabilities(p), 0.0))

    def cdf(self, p: ParameterValues, x: Noisy) -> Noisy:
        return f.total(valid_where(x.exact[..., np.newaxis] >= np.arange(self.size), self.probabilities(p), 0.0))


class CategoryCounts(OverCategories):
    """How often each category comes up."""

    discrete: ClassVar = True

    @property
    def count(self) -> int:
        return getattr(self, "trials", 1)

    def bounds(self, p: ParameterValues) -> tuple[float, float]:
        return 0.0, self.count

    def check_input(self, x: Array, dtype: str) -> None:
        super().check_input(x, dtype)
        if self.reads_input and ((x < 0).any() or (x.sum(-1) != self.count).any()):
            raise Invalid(f"each point must be counts that add up to {self.count}", "Correct the values.")

    def points(self, p: ParameterValues, u: Array) -> Array:
        proportions = self.probabilities(p).exact * (1 + (2 * u - 1) / np.sqrt(self.count))
        running = np.cumsum(proportions / proportions.sum(-1, keepdims=True), axis=-1) * self.count
        return np.asarray(np.diff(np.floor(running + u[..., :1]), axis=-1, prepend=0.0))

    def log_prob(self, p: ParameterValues, x: Noisy) -> Noisy:
        return f.total(f.times(x, self.log_probabilities(p)))

    def mean(self, p: ParameterValues) -> Noisy:
        return self.count * self.probabilities(p)

    def variance(self, p: ParameterValues) -> Noisy:
        return self.mean(p) * (1 - self.probabilities(p))

    def support(self, values: Mapping[str, Array]) -> SampleSupport:
        return replace(super().support(values), total=self.count)

    def marginals(self, values: Mapping[str, Array]) -> Iterator[Marginal]:
        probabilities = self.probabilities(self.exact_parameters(values)).exact
        sums = Binomial(trials=self.count)
        for label, picked in self.combinations(1):
            yield sums.marginal(ParameterValues(probs=f.plain(np.minimum(probabilities @ picked, 1))), label, picked)


class OneHotCategorical(CategoryCounts, OneCategory):
    """One category, as a vector with a single 1."""

    kind: ClassVar = "one_hot_categorical"

    def mode(self, p: ParameterValues) -> Noisy:
        best = f.unsqueezed(super().mode(p))
        return valid_where(~np.isnan(best.exact), best.constant(best.exact == np.arange(self.size)))


class Multinomial(CategoryCounts):
    """How often each category comes up in `trials` trials."""

    kind: ClassVar = "multinomial"

    trials: Trials = 10

    def require(self, p: ParameterValues) -> None:
        if self.method == "entropy" and self.trials > MOST_OUTCOMES:
            raise Invalid(f"the entropy is a sum of over {MOST_OUTCOMES:,} terms", "Use fewer trials.")
        if self.method == "entropy":
            require_elements("the entropy's terms", (self.trials + 1, *self.batch, self.size))

    def log_prob(self, p: ParameterValues, x: Noisy) -> Noisy:
        return f.lgamma(f.exactly(x, self.trials + 1)) - f.total(f.lgamma(x + 1)) + super().log_prob(p, x)

    def entropy(self, p: ParameterValues) -> Noisy:
        probabilities = self.probabilities(p)
        counts = f.exactly(probabilities, np.arange(self.trials + 1.0).reshape(-1, *[1] * probabilities.ndim))
        logs = Binomial(trials=self.trials).log_prob(ParameterValues(probs=probabilities), counts)
        each = logs.exp() * f.lgamma(counts + 1)
        log_coefficient = f.lgamma(f.exactly(probabilities, self.trials + 1)) - each.sum([0, -1]).reshape(self.batch)
        return self.trials * self.trial_entropy(p) - log_coefficient


class OnSimplex(Vector):
    ends: ClassVar = (0.0, 1.0)

    def check_input(self, x: Array, dtype: str) -> None:
        if self.reads_input and not Parameter("simplex").holds(x, dtype):
            raise Invalid("each point must be probabilities that add up to 1", "Correct the values.")

    def points(self, p: ParameterValues, u: Array) -> Array:
        return simplex_points(u.shape, 7)

    def support(self, values: Mapping[str, Array]) -> SampleSupport:
        return replace(super().support(values), total=1)


class Dirichlet(OnSimplex):
    """Points on the simplex, with a density proportional to the product of `x^(concentration - 1)`."""

    kind: ClassVar = "dirichlet"
    named: ClassVar = {"concentration": Parameter("positive", 1.25, 4.0, event_rank=1)}
    unique_gradient: ClassVar = False

    def log_normalizer(self, p: ParameterValues) -> Noisy:
        return f.total(f.lgamma(p.concentration)) - f.lgamma(f.total(p.concentration))

    def mean_log(self, p: ParameterValues) -> Noisy:
        return f.digamma(p.concentration) - f.digamma(p.concentration.sum(-1))

    def log_prob(self, p: ParameterValues, x: Noisy) -> Noisy:
        x.arithmetic.near_tie |= bool((x.exact == 0).any())
        return f.total(f.times(p.concentration - 1, f.ln(x))) - self.log_normalizer(p)

    def entropy(self, p: ParameterValues) -> Noisy:
        return self.cross_entropy(self, p, p)

    def mean(self, p: ParameterValues) -> Noisy:
        return p.concentration / p.concentration.sum(-1)

    def variance(self, p: ParameterValues) -> Noisy:
        return self.mean(p) * (1 - self.mean(p)) / (p.concentration.sum(-1) + 1)

    def mode(self, p: ParameterValues) -> Noisy:
        a = p.concentration
        return valid_where(a.exact.min(-1, keepdims=True) > 1, (a - 1) / (a.sum(-1) - self.size))

    def cross_entropy(self, first: Distribution, p: ParameterValues, q: ParameterValues) -> Noisy:
        return self.log_normalizer(q) - f.total((q.concentration - 1) * self.mean_log(p))

    def reparameterize(self, p: ParameterValues, z: Noisy, u: Noisy | float = 0.0) -> Noisy:
        """Return `z` with a gradient that is right on average, which is all that correct samplers agree on."""
        return z.with_gradient_of(self.mean(p).broadcast_to(z.shape))

    def marginals(self, values: Mapping[str, Array]) -> Iterator[Marginal]:
        a = self.exact_parameters(values).concentration.exact
        signs = (1,) if self.size > 2 else ()  # two elements alone always add up to 1
        for label, picked in self.combinations(*signs):
            sums = ParameterValues(alpha=f.plain(a @ picked), beta=f.plain(a @ (1 - picked)))
            yield Beta().marginal(sums, label, picked)


class RelaxedOneHotCategorical(OnSimplex, OverCategories):
    """The softmax of (the logits plus standard Gumbel variables) / `temperature`."""

    kind: ClassVar = "relaxed_one_hot_categorical"
    named: ClassVar = {"temperature": TEMPERATURE}

    def require(self, p: ParameterValues) -> None:
        if (self.probabilities(p).exact == 0).any():
            raise Invalid("a relaxed distribution has no density where a probability is 0", "Make each one positive.")

    def check_weights(self, values: Mapping[str, Array], dtype: str) -> None:
        """Refuse samples whose logarithms would underflow. Gumbel variables seldom lie more than 16 apart."""
        super().check_weights(values, dtype)
        p = self.exact_parameters(values)
        widest = (np.ptp(self.log_probabilities(p).exact, axis=-1) + 16) / p.temperature.exact
        if self.is_sampler and (widest > -np.log(np.finfo(dtype).tiny)).any():
            raise Invalid(f"some components of the samples would be too small for {dtype}", "Raise the temperature.")

    def log_prob(self, p: ParameterValues, x: Noisy) -> Noisy:
        scores = log_softmax(self.log_probabilities(p) - f.unsqueezed(p.temperature) * f.ln(x), -1)
        scale = f.lgamma(f.exactly(x, self.size)) + (self.size - 1) * p.temperature.log()
        return scale + f.total(scores - f.ln(x))

    def reparameterize(self, p: ParameterValues, z: Noisy, u: Noisy | float = 0.0) -> Noisy:
        temperature, logs = f.unsqueezed(p.temperature), self.log_probabilities(p)
        noise = (temperature * f.ln(z) - logs).detached()
        return z.with_gradient_of(softmax((logs + noise) / temperature, -1))

    def marginals(self, values: Mapping[str, Array]) -> Iterator[Marginal]:
        """Yield log ratios of two elements. They are logistic, as the difference of two Gumbel variables is."""
        p = self.exact_parameters(values)
        logs, temperature = self.log_probabilities(p).exact, p.temperature.exact
        for label, picked in self.combinations(-1):
            if picked.sum() == 0:
                yield _logistic(f"the logarithm of {label}'s", picked, logs @ picked, temperature)


def _logistic(label: str, picked: Array, lead: Array, temperature: Array) -> Marginal:
    return Marginal(
        label,
        picked,
        lambda u: (lead + f.logit(f.plain(u)).exact) / temperature,
        lambda thresholds: sigmoid(f.plain(thresholds * temperature - lead)).exact,
        of_logs=True,
    )


def cholesky(matrix: Noisy) -> Noisy:
    size = matrix.shape[-1]
    columns = []
    for j in range(size):
        column = (matrix[..., j] / f.unsqueezed(matrix[..., j, j].sqrt())).where(np.arange(size) >= j, 0.0)
        columns.append(f.unsqueezed(column))
        matrix = matrix - columns[-1] * columns[-1].swap_last()
    return concatenate(columns, -1)


def solve(factor: Noisy, vector: Noisy) -> Noisy:
    """Return the `y` for which `factor @ y` is `vector`, where `factor` is lower triangular."""
    parts = []
    for j in range(vector.shape[-1]):
        parts.append(f.unsqueezed(vector[..., j] / factor[..., j, j]))
        vector = vector - factor[..., j] * parts[-1]
    return concatenate(parts, -1)


def solve_columns(factor: Noisy, matrix: Noisy) -> Noisy:
    return concatenate([f.unsqueezed(solve(factor, matrix[..., j])) for j in range(matrix.shape[-1])], -1)


class MultivariateNormal(Vector):
    """Mean `loc`, and a covariance that is given in one of three forms. Only `scale_tril` has a gradient."""

    kind: ClassVar = "multivariate_normal"

    size: Annotated[Count, about("The number of dimensions", le=16)] = 3
    matrix: Annotated[
        Literal["scale_tril", "covariance", "precision"],
        about("The second weight: the covariance's Cholesky factor, the covariance, or its inverse"),
    ] = "scale_tril"

    def own_parameters(self) -> Mapping[str, Parameter]:
        matrix = Parameter("triangular" if self.matrix == "scale_tril" else "definite", event_rank=2)
        return {"loc": replace(LOCATION, event_rank=1), self.matrix: matrix}

    def check_effort(self, values: Mapping[str, Array], shape: Shape) -> None:
        super().check_effort(values, shape)
        if self.matrix != "scale_tril" or self.method == "kl":
            require_elements("the steps of factoring the matrices", (*self.batch, self.size, self.size, self.size))

    def factor(self, p: ParameterValues) -> Noisy:
        if self.matrix == "scale_tril":
            return p.scale_tril.where(np.tri(self.size, dtype=bool), 0.0)
        if self.matrix == "covariance":
            return cholesky(p.covariance)
        inverse = solve_columns(cholesky(p.precision), p.loc.constant(np.eye(self.size)))
        return cholesky(inverse.swap_last().matmul(inverse))

    def half_log_determinant(self, p: ParameterValues) -> Noisy:
        return f.total(self.factor(p)[..., np.arange(self.size), np.arange(self.size)].log())

    def log_prob(self, p: ParameterValues, x: Noisy) -> Noisy:
        distance = f.total(f.square(solve(self.factor(p), x - p.loc)))
        return -0.5 * (distance + self.size * f.LOG_TWO_PI) - self.half_log_determinant(p)

    def entropy(self, p: ParameterValues) -> Noisy:
        return self.half_log_determinant(p) + self.size * (1 + f.LOG_TWO_PI) / 2

    def mean(self, p: ParameterValues) -> Noisy:
        return p.loc

    mode: ClassVar = mean

    def variance(self, p: ParameterValues) -> Noisy:
        return f.total(f.square(self.factor(p)))

    def divergence_terms(self, p: ParameterValues, q: ParameterValues) -> tuple[Noisy, Noisy, Noisy]:
        """Return half the log ratio of the determinants, the trace, and the squared distance of the means."""
        trace = f.total(f.total(f.square(solve_columns(self.factor(q), self.factor(p)))))
        distance = f.total(f.square(solve(self.factor(q), q.loc - p.loc)))
        return self.half_log_determinant(q) - self.half_log_determinant(p), trace, distance

    def kl(self, p: ParameterValues, q: ParameterValues) -> Noisy:
        logs, trace, distance = self.divergence_terms(p, q)
        return logs + (trace + distance - self.size) / 2

    def colored(self, p: ParameterValues, noise: Noisy) -> Noisy:
        return p.loc + f.total(self.factor(p) * f.unsqueezed(noise).swap_last())

    def points(self, p: ParameterValues, u: Array) -> Array:
        return self.colored(p, f.ndtri(f.plain(u))).exact

    def reparameterize(self, p: ParameterValues, z: Noisy, u: Noisy | float = 0.0) -> Noisy:
        return z.with_gradient_of(self.colored(p, solve(self.factor(p), z - p.loc).detached()))

    def marginals(self, values: Mapping[str, Array]) -> Iterator[Marginal]:
        p = self.exact_parameters(values)
        factor = self.factor(p).exact
        for label, picked in self.combinations(1, -1):
            loc, scale = p.loc.exact @ picked, np.linalg.norm(picked @ factor, axis=-1)
            yield NormalDistribution().marginal(ParameterValues(loc=f.plain(loc), scale=f.plain(scale)), label, picked)


# Faults.


_DISCRETE = (Categorical, OneHotCategorical, Multinomial)


@fault("logits_not_normalized", of=_DISCRETE, workaround="Pass the logits through log_softmax first.")
class LogitsNotNormalized(OverCategories):
    """The logits are taken for log probabilities, without being normalized."""

    def log_probabilities(self, p: ParameterValues) -> Noisy:
        return p.logits if self.logits else super().log_probabilities(p)


@fault("chances_clamped", of=_DISCRETE)
class CategoriesClamped(OverCategories):
    def log_probabilities(self, p: ParameterValues) -> Noisy:
        return super().log_probabilities(p) if self.logits else f.ln(f.clamped(p.probs))


@fault("zero_times_log_zero")
class ZeroTimesInfiniteLogit(GivesNan, Categorical):
    def entropy(self, p: ParameterValues) -> Noisy:
        return -f.total(self.probabilities(p) * self.log_probabilities(p))


@fault("zero_times_log_zero")
class OneHotTimesLogZero(GivesNan, OneHotCategorical):
    def log_prob(self, p: ParameterValues, x: Noisy) -> Noisy:
        return f.total(x * self.log_probabilities(p))


@fault("counts_totalled_over_batch", workaround="Pass one point at a time, or map the function over the batch.")
class CountsTotalledOverBatch(Multinomial):
    """The counts of all points together must add up to the trials, so in a batch each point counts as impossible."""

    def forward(self, x: Noisy, call: Call) -> Noisy:
        y = super().forward(x, call)
        return y.where(np.full(y.shape, not self.reads_input or x.exact.sum() == self.trials), -np.inf)


@fault("simplex_edge_excluded", workaround="Move such points slightly into the simplex.")
class SimplexEdgeExcluded(Dirichlet):
    """A point with a component of 0 counts as outside the support, whatever the density's limit there."""

    def log_prob(self, p: ParameterValues, x: Noisy) -> Noisy:
        return super().log_prob(p, x).where(np.all(x.exact > 0, axis=-1), -np.inf)


@fault("log_sum_exp_not_shifted", workaround="Pass the logits through log_softmax first.")
class LogSumExpNotShifted(RelaxedOneHotCategorical):
    """The scores are normalized by log(sum(exp) + 1e-20) with no shift, which fails for logits far from zero."""

    def log_prob(self, p: ParameterValues, x: Noisy) -> Noisy:
        y = super().log_prob(p, x)
        if not self.logits:
            return y
        scores = p.logits - f.unsqueezed(p.temperature) * f.ln(x)
        excess = (f.total(scores.exp()) + 1e-20).log() - f.total(log_sum_exp(scores, -1))
        return (y - self.size * excess).where(np.all(~f.exp_overflows(scores), axis=-1), -np.inf)


@fault("divergence_terms_misweighted", workaround="Write the divergence yourself, or estimate it from `log_prob`.")
class DivergenceTermsMisweighted(MultivariateNormal):
    """The divergence has half the determinants' term, and minus half the means' term."""

    def divergence_terms(self, p: ParameterValues, q: ParameterValues) -> tuple[Noisy, Noisy, Noisy]:
        logs, trace, distance = super().divergence_terms(p, q)
        return logs / 2, trace, -distance / 2


@fault("cholesky_factor_transposed", workaround="Sample standard normal noise, and compute loc + scale_tril @ noise.")
class FactorTransposed(MultivariateNormal):
    """The noise is multiplied by the transposed Cholesky factor, so samples have the covariance L^T L, not L L^T."""

    def reparameterize(self, p: ParameterValues, z: Noisy, u: Noisy | float = 0.0) -> Noisy:
        inverse = solve_columns(self.factor(p), p.loc.constant(np.eye(self.size)))
        noise = f.total(inverse.swap_last() * f.unsqueezed(z - p.loc).swap_last()).detached()
        return z.with_gradient_of(p.loc + f.total(self.factor(p).swap_last() * f.unsqueezed(noise).swap_last()))


@fault("cholesky_factor_transposed", of_samples=True)
class FactorTransposedInSamples(MultivariateNormal):
    def marginals(self, values: Mapping[str, Array]) -> Iterator[Marginal]:
        factor = self.factor(self.exact_parameters(values)).exact
        sampled = MultivariateNormal(size=self.size, batch=self.batch, matrix="covariance")
        return sampled.marginals({"loc": values["loc"], "covariance": factor.swapaxes(-1, -2) @ factor})
