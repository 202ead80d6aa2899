"""KL divergences, for each pair of families that has one. Most are a cross-entropy minus an entropy.

A formula gets the first distribution, its parameters `p`, and the second one's parameters `q`.
"""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from layerproof.reference.array import Noisy
from layerproof.reference.layers.probability import special as f
from layerproof.reference.layers.probability.parameters import Parameters

Formula = Callable[[Any, Parameters, Parameters], Noisy]
DIVERGENCES: dict[tuple[str, str], Formula] = {}


def _divergence(*kinds: str, also_from: tuple[str, ...] = (), minus_entropy: bool = True) -> Callable[[Formula], None]:
    def register(formula: Formula) -> None:
        whole: Formula = (lambda d, p, q: formula(d, p, q) - d.entropy(p)) if minus_entropy else formula
        DIVERGENCES.update({(first, kind): whole for kind in kinds for first in (kind, *also_from)})

    return register


@_divergence("normal", also_from=("uniform", "exponential", "gamma", "laplace", "gumbel", "beta"))
def _normal(d: Any, p: Parameters, q: Parameters) -> Noisy:
    squares: Noisy = d.variance(p) + f.square(d.mean(p) - q.loc)
    return squares / (2 * f.square(q.scale)) + q.scale.log() + f.LOG_TWO_PI / 2


@_divergence("half_normal")
def _half_normal(d: Any, p: Parameters, q: Parameters) -> Noisy:
    return f.square(p.scale / q.scale) / 2 + q.scale.log() + math.log(math.pi / 2) / 2


@_divergence("exponential", also_from=("gamma", "beta"))
def _exponential(d: Any, p: Parameters, q: Parameters) -> Noisy:
    mean: Noisy = d.mean(p)
    return q.rate * mean - q.rate.log()


@_divergence("gamma", also_from=("exponential",))
def _gamma(d: Any, p: Parameters, q: Parameters) -> Noisy:
    a, rate = (p.rate.constant(1.0), p.rate) if d.kind == "exponential" else d.shape_and_rate(p)
    b, other_rate = d.other.shape_and_rate(q)
    varying: Noisy = other_rate * d.mean(p) - (b - 1) * (f.digamma(a) - rate.log())
    return f.lgamma(b) - f.times(b, other_rate.log()) + varying


DIVERGENCES["chi2", "chi2"] = DIVERGENCES["gamma", "gamma"]


@_divergence("gumbel", also_from=("uniform", "exponential", "normal"))
def _gumbel(d: Any, p: Parameters, q: Parameters) -> Noisy:
    def tail(x: Noisy) -> Noisy:
        return ((q.loc - x) / q.scale).exp()

    if d.kind == "uniform":
        expected = (tail(p.low) - tail(p.high)) * q.scale / (p.high - p.low)
    elif d.kind == "exponential":
        expected = (q.loc / q.scale).exp() * p.rate / (p.rate + 1 / q.scale)
    elif d.kind == "normal":
        expected = tail(p.loc) * (f.square(p.scale / q.scale) / 2).exp()
    else:
        expected = tail(p.loc) * f.lgamma(1 + p.scale / q.scale).exp()
    mean: Noisy = d.mean(p)
    return q.scale.log() - (q.loc - mean) / q.scale + expected


@_divergence("laplace")
def _laplace(d: Any, p: Parameters, q: Parameters) -> Noisy:
    gap = f.absolute(p.loc - q.loc)
    return (2 * q.scale).log() + (gap + p.scale * (-gap / p.scale).exp()) / q.scale


@_divergence("cauchy", minus_entropy=False)
def _cauchy(d: Any, p: Parameters, q: Parameters) -> Noisy:
    return (f.square(p.scale + q.scale) + f.square(p.loc - q.loc)).log() - (4 * p.scale * q.scale).log()


@_divergence("uniform")
def _uniform(d: Any, p: Parameters, q: Parameters) -> Noisy:
    return (q.high - q.low).log().where((q.low.exact <= p.low.exact) & (q.high.exact >= p.high.exact), np.inf)


@_divergence("pareto")
def _pareto(d: Any, p: Parameters, q: Parameters) -> Noisy:
    mean_log = p.scale.log() + 1 / p.concentration
    inside = (q.concentration + 1) * mean_log - q.concentration.log() - q.concentration * q.scale.log()
    return inside.where(q.scale.exact <= p.scale.exact, np.inf)


@_divergence("weibull")
def _weibull(d: Any, p: Parameters, q: Parameters) -> Noisy:
    k, ratio = q.concentration, p.scale / q.scale
    mean_log = ratio.log() - np.euler_gamma / p.concentration
    moment: Noisy = d.moment(p, k)
    return q.scale.log() - k.log() - (k - 1) * mean_log + f.power(ratio, k) * moment


@_divergence("beta")
def _beta(d: Any, p: Parameters, q: Parameters) -> Noisy:
    logs = (q.alpha - 1) * f.digamma(p.alpha) + (q.beta - 1) * f.digamma(p.beta)
    return f.log_beta(q.alpha, q.beta) - logs + (q.alpha + q.beta - 2) * f.digamma(p.alpha + p.beta)


@_divergence("dirichlet")
def _dirichlet(d: Any, p: Parameters, q: Parameters) -> Noisy:
    normalizer: Noisy = d.log_normalizer(q)
    return normalizer - f.total((q.concentration - 1) * d.mean_log(p))


@_divergence("poisson", minus_entropy=False)
def _poisson(d: Any, p: Parameters, q: Parameters) -> Noisy:
    return p.rate * (p.rate.log() - q.rate.log()) - p.rate + q.rate


@_divergence("bernoulli", "binomial", "geometric", minus_entropy=False)
def _trials(d: Any, p: Parameters, q: Parameters) -> Noisy:
    """That of one trial, times the number of trials to expect."""
    chances = d.chances(p)
    count = 1 / chances[0] if d.kind == "geometric" else getattr(d, "trials", 1)
    one: Noisy = d.log_of_run(p, *chances) - d.log_of_run(q, *chances)
    return one * count


@_divergence("categorical", "one_hot_categorical")
def _categories(d: Any, p: Parameters, q: Parameters) -> Noisy:
    return -f.total(f.times(d.chances(p), d.log_chances(q)))
