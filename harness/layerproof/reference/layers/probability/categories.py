"""Distributions over a few categories: one of them, counts of each, or shares of each."""

import itertools
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Annotated, ClassVar

import numpy as np

from layerproof.catalogue.dtypes import Array
from layerproof.catalogue.tensors import Shape
from layerproof.documents.records import Count, Invalid, about
from layerproof.reference.array import Noisy
from layerproof.reference.layer import require_elements
from layerproof.reference.layers.probability import special as f
from layerproof.reference.layers.probability.counts import MOST_OUTCOMES, Binomial, Counting, Trials
from layerproof.reference.layers.probability.distribution import Distribution, unless
from layerproof.reference.layers.probability.parameters import Parameter, Parameters, simplex_points
from layerproof.reference.layers.probability.sampling import Marginal, Support
from layerproof.reference.layers.probability.unit_interval import TEMPERATURE, Beta
from layerproof.reference.operations import log_softmax, log_sum_exp, sigmoid, softmax

_MOST_TESTED = 4  # elements of an event, whose draws are tested alone and in pairs


class Vector(Distribution):
    """Its parameters have an axis of this size."""

    size: Annotated[Count, about("The number of categories or dimensions", ge=2, le=64)] = 3

    @property
    def event(self) -> Shape:
        return (self.size,)

    @property
    def terms(self) -> Shape:
        return (self.size,)

    def event_axes_of(self, parameter: Parameter) -> Shape:
        return (self.size,) * parameter.event_rank

    def combinations(self, *signs: int) -> Iterator[tuple[str, Array]]:
        """Single elements; and pairs, the second with each of these signs. Those test the covariances."""
        chosen, unit = sorted({*range(min(self.size, _MOST_TESTED) - 1), self.size - 1}), np.eye(self.size)
        yield from ((f"element {i}", unit[i]) for i in chosen)
        for (i, j), sign in itertools.product(itertools.combinations(chosen, 2), signs):
            yield f"element {i} {'plus' if sign > 0 else 'minus'} element {j}", unit[i] + sign * unit[j]


class OverCategories(Vector):
    logits: Annotated[bool, about("The weight `logits`, which need not be normalized, stands for `probs`")] = False

    def own_parameters(self) -> Mapping[str, Parameter]:
        own = {"logits": Parameter("logits", -1.0, 2.0)} if self.logits else {"probs": Parameter("simplex")}
        return {**own, **self.named}

    def chances(self, p: Parameters) -> Noisy:
        return softmax(p.logits, -1) if self.logits else p.probs / p.probs.sum(-1)

    def log_chances(self, p: Parameters) -> Noisy:
        return p.logits - log_sum_exp(p.logits, -1) if self.logits else f.ln(self.chances(p))

    def one_entropy(self, p: Parameters) -> Noisy:
        """Of one trial."""
        return -f.total(f.times(self.chances(p), self.log_chances(p)))

    def likeliest(self, p: Parameters) -> Noisy:
        chances = self.chances(p)
        ranked = np.sort(chances.exact, axis=-1)
        return unless(ranked[..., -1] > ranked[..., -2] * (1 + 1e-5), chances.constant(chances.exact.argmax(-1)))


class Categorical(OverCategories, Counting):
    """The number of one category, from 0."""

    kind: ClassVar = "categorical"

    @property
    def event(self) -> Shape:
        return ()

    def bounds(self, p: Parameters) -> tuple[float, float]:
        return 0.0, self.size - 1

    def outcomes(self, p: Parameters) -> int:
        return self.size

    def check_input(self, x: Array, dtype: str) -> None:
        super().check_input(x, dtype)
        if self.method in ("log_prob", "cdf") and ((x < 0) | (x >= self.size)).any():
            raise Invalid(f"the categories are numbered from 0 to {self.size - 1}", "Correct the values.")

    def log_prob(self, p: Parameters, x: Noisy) -> Noisy:
        return f.total(unless(x.exact[..., np.newaxis] == np.arange(self.size), self.log_chances(p), 0.0))

    def cdf(self, p: Parameters, x: Noisy) -> Noisy:
        return f.total(unless(x.exact[..., np.newaxis] >= np.arange(self.size), self.chances(p), 0.0))

    def entropy(self, p: Parameters) -> Noisy:
        return self.one_entropy(p)

    def mode(self, p: Parameters) -> Noisy:
        return self.likeliest(p)


class Tally(OverCategories):
    """How often each category comes up."""

    discrete: ClassVar = True

    @property
    def count(self) -> int:
        return 1

    def bounds(self, p: Parameters) -> tuple[float, float]:
        return 0.0, self.count

    def check_input(self, x: Array, dtype: str) -> None:
        super().check_input(x, dtype)
        if self.reads_input and ((x < 0).any() or (x.sum(-1) != self.count).any()):
            raise Invalid(f"each point must be counts that add up to {self.count}", "Correct the values.")

    def points(self, p: Parameters, levels: Array) -> Array:
        shares = self.chances(p).exact * (1 + (2 * levels - 1) / np.sqrt(self.count))
        running = np.cumsum(shares / shares.sum(-1, keepdims=True), axis=-1) * self.count
        return np.asarray(np.diff(np.floor(running + levels[..., :1]), axis=-1, prepend=0.0))

    def log_prob(self, p: Parameters, x: Noisy) -> Noisy:
        return f.total(f.times(x, self.log_chances(p)))

    def mean(self, p: Parameters) -> Noisy:
        return self.count * self.chances(p)

    def variance(self, p: Parameters) -> Noisy:
        return self.mean(p) * (1 - self.chances(p))

    def support(self, values: Mapping[str, Array]) -> Support:
        return replace(super().support(values), total=self.count)

    def marginals(self, values: Mapping[str, Array]) -> Iterator[Marginal]:
        chances, sums = self.chances(self.exact_parameters(values)).exact, Binomial(trials=self.count)
        for label, picked in self.combinations(1):
            yield sums.marginal(Parameters(probs=f.plain(np.minimum(chances @ picked, 1))), label, picked)


class OneHotCategorical(Tally):
    """One category, as a vector with a single 1."""

    kind: ClassVar = "one_hot_categorical"

    def entropy(self, p: Parameters) -> Noisy:
        return self.one_entropy(p)

    def mode(self, p: Parameters) -> Noisy:
        best = f.widened(self.likeliest(p))
        return unless(~np.isnan(best.exact), best.constant(best.exact == np.arange(self.size)))


class Multinomial(Tally):
    """How often each category comes up in `trials` trials."""

    kind: ClassVar = "multinomial"

    trials: Trials = 10

    @property
    def count(self) -> int:
        return self.trials

    def require(self, p: Parameters) -> None:
        if self.method == "entropy" and self.trials > MOST_OUTCOMES:
            raise Invalid(f"the entropy is a sum of over {MOST_OUTCOMES:,} terms", "Use fewer trials.")
        if self.method == "entropy":
            require_elements("the entropy's terms", (self.trials + 1, *self.batch, self.size))

    def log_prob(self, p: Parameters, x: Noisy) -> Noisy:
        return f.lgamma(f.exactly(x, self.trials + 1)) - f.total(f.lgamma(x + 1)) + super().log_prob(p, x)

    def entropy(self, p: Parameters) -> Noisy:
        chances = self.chances(p)
        counts = f.exactly(chances, np.arange(self.trials + 1.0).reshape(-1, *[1] * chances.ndim))
        each = Binomial(trials=self.trials).log_prob(Parameters(probs=chances), counts).exp() * f.lgamma(counts + 1)
        orders = f.lgamma(f.exactly(chances, self.trials + 1)) - each.sum([0, -1]).reshape(self.batch)
        return self.trials * self.one_entropy(p) - orders


class OnSimplex(Vector):
    def bounds(self, p: Parameters) -> tuple[float, float]:
        return 0.0, 1.0

    def check_input(self, x: Array, dtype: str) -> None:
        if self.reads_input and not Parameter("simplex").holds(x, dtype):
            raise Invalid("each point must be shares that add up to 1", "Correct the values.")

    def points(self, p: Parameters, levels: Array) -> Array:
        return simplex_points(levels.shape, 7)

    def support(self, values: Mapping[str, Array]) -> Support:
        return replace(super().support(values), total=1)


class Dirichlet(OnSimplex):
    """Shares, with a density proportional to the product of `x^(concentration - 1)`."""

    kind: ClassVar = "dirichlet"
    named: ClassVar = {"concentration": Parameter("positive", 1.25, 4.0)}

    @property
    def has_one_path(self) -> bool:
        return False

    def event_axes_of(self, parameter: Parameter) -> Shape:
        return self.event

    def log_normalizer(self, p: Parameters) -> Noisy:
        return f.total(f.lgamma(p.concentration)) - f.lgamma(f.total(p.concentration))

    def mean_log(self, p: Parameters) -> Noisy:
        return f.digamma(p.concentration) - f.digamma(p.concentration.sum(-1))

    def log_prob(self, p: Parameters, x: Noisy) -> Noisy:
        x.arithmetic.near_tie |= bool((x.exact == 0).any())
        return f.total(f.times(p.concentration - 1, f.ln(x))) - self.log_normalizer(p)

    def entropy(self, p: Parameters) -> Noisy:
        return self.log_normalizer(p) - f.total((p.concentration - 1) * self.mean_log(p))

    def mean(self, p: Parameters) -> Noisy:
        return p.concentration / p.concentration.sum(-1)

    def variance(self, p: Parameters) -> Noisy:
        return self.mean(p) * (1 - self.mean(p)) / (p.concentration.sum(-1) + 1)

    def mode(self, p: Parameters) -> Noisy:
        a = p.concentration
        return unless(a.exact.min(-1, keepdims=True) > 1, (a - 1) / (a.sum(-1) - self.size))

    def path(self, p: Parameters, z: Noisy, level: Noisy | float = 0.0) -> Noisy:
        """Right on average, which is all that the many honest paths share."""
        return z.with_gradient_of(self.mean(p).broadcast_to(z.shape))

    def marginals(self, values: Mapping[str, Array]) -> Iterator[Marginal]:
        a = self.exact_parameters(values).concentration.exact
        for label, picked in self.combinations(*[1] * (self.size > 2)):
            yield Beta().marginal(Parameters(alpha=f.plain(a @ picked), beta=f.plain(a @ (1 - picked))), label, picked)


class RelaxedOneHotCategorical(OnSimplex, OverCategories):
    """The softmax of (the logits plus standard Gumbel variables) / `temperature`."""

    kind: ClassVar = "relaxed_one_hot_categorical"
    named: ClassVar = {"temperature": TEMPERATURE}

    def require(self, p: Parameters) -> None:
        if (self.chances(p).exact == 0).any():
            raise Invalid("a relaxed distribution has no density where a chance is 0", "Give each category one.")

    def check_weights(self, values: Mapping[str, Array], dtype: str) -> None:
        """Draws are judged by the logarithms of their shares, and Gumbel variables seldom lie more than 16 apart."""
        super().check_weights(values, dtype)
        p = self.exact_parameters(values)
        widest = (np.ptp(self.log_chances(p).exact, axis=-1) + 16) / p.temperature.exact
        if self.is_sampler and (widest > -np.log(np.finfo(dtype).tiny)).any():
            raise Invalid(f"some shares of the draws would be too small for {dtype}", "Raise the temperature.")

    def log_prob(self, p: Parameters, x: Noisy) -> Noisy:
        scores = log_softmax(self.log_chances(p) - f.widened(p.temperature) * f.ln(x), -1)
        scale = f.lgamma(f.exactly(x, self.size)) + (self.size - 1) * p.temperature.log()
        return scale + f.total(scores - f.ln(x))

    def path(self, p: Parameters, z: Noisy, level: Noisy | float = 0.0) -> Noisy:
        temperature, logs = f.widened(p.temperature), self.log_chances(p)
        noise = (temperature * f.ln(z) - logs).detached()
        return z.with_gradient_of(softmax((logs + noise) / temperature, -1))

    def marginals(self, values: Mapping[str, Array]) -> Iterator[Marginal]:
        """The difference of two Gumbel variables is logistic."""
        p = self.exact_parameters(values)
        logs, temperature = self.log_chances(p).exact, p.temperature.exact
        for label, picked in self.combinations(-1):
            if picked.sum() == 0:
                yield _logistic(f"the logarithm of {label}'s", picked, logs @ picked, temperature)


def _logistic(label: str, picked: Array, lead: Array, temperature: Array) -> Marginal:
    return Marginal(
        label,
        picked,
        lambda levels: (lead + f.logit(f.plain(levels)).exact) / temperature,
        lambda cuts: sigmoid(f.plain(cuts * temperature - lead)).exact,
        of_logs=True,
    )
