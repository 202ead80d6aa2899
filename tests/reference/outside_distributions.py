"""Each distribution as `scipy.stats` and mpmath know it. Nothing here comes from the reference."""

import mpmath as mp
import numpy as np
from scipy import special, stats


def success_probability(w):
    return w["probs"] if "probs" in w else special.expit(w["logits"])


def probabilities(w):
    return w["probs"] if "probs" in w else special.softmax(w["logits"])


def covariance(w):
    if "scale_tril" in w:
        return w["scale_tril"] @ w["scale_tril"].T
    return w["covariance"] if "covariance" in w else np.linalg.inv(w["precision"])


class _Kumaraswamy(stats.rv_continuous):
    def _pdf(self, x, a, b):
        return a * b * x ** (a - 1) * (1 - x**a) ** (b - 1)

    def _cdf(self, x, a, b):
        return stats.beta.cdf(x**a, 1, b)

    def _ppf(self, u, a, b):
        return stats.beta.ppf(u, 1, b) ** (1 / a)

    def _munp(self, n, a, b):
        return b * special.beta(1 + n / a, b)

    def _entropy(self, a, b):
        return stats.beta.entropy(1, b) - np.log(a) + (1 - 1 / a) * (special.digamma(1 + b) - special.digamma(1))


class _RelaxedBernoulli(stats.rv_continuous):
    def _argcheck(self, lead, temperature):
        return temperature > 0

    def _pdf(self, x, lead, temperature):
        return stats.logistic.pdf(special.logit(x), lead / temperature, 1 / temperature) / (x * (1 - x))

    def _cdf(self, x, lead, temperature):
        return stats.logistic.cdf(special.logit(x), lead / temperature, 1 / temperature)

    def _ppf(self, u, lead, temperature):
        return special.expit(stats.logistic.ppf(u, lead / temperature, 1 / temperature))


# From one member's weights and the layer's options.
SCIPY = {
    "bernoulli": lambda w, o: stats.bernoulli(success_probability(w)),
    "beta": lambda w, o: stats.beta(w["alpha"], w["beta"]),
    "binomial": lambda w, o: stats.binom(o.trials, success_probability(w)),
    "categorical": lambda w, o: stats.rv_discrete(values=(range(o.size), probabilities(w) / probabilities(w).sum())),
    "cauchy": lambda w, o: stats.cauchy(w["loc"], w["scale"]),
    "chi2": lambda w, o: stats.chi2(w["df"]),
    "dirichlet": lambda w, o: stats.dirichlet(w["concentration"]),
    "exponential": lambda w, o: stats.expon(scale=1 / w["rate"]),
    "fisher_snedecor": lambda w, o: stats.f(w["df1"], w["df2"]),
    "gamma": lambda w, o: stats.gamma(w["concentration"], scale=1 / w["rate"]),
    "generalized_pareto": lambda w, o: stats.genpareto(w["concentration"], w["loc"], w["scale"]),
    "geometric": lambda w, o: stats.geom(success_probability(w), loc=-1),
    "gumbel": lambda w, o: stats.gumbel_r(w["loc"], w["scale"]),
    "half_cauchy": lambda w, o: stats.halfcauchy(scale=w["scale"]),
    "half_normal": lambda w, o: stats.halfnorm(scale=w["scale"]),
    "kumaraswamy": lambda w, o: _Kumaraswamy(a=0, b=1)(w["alpha"], w["beta"]),
    "laplace": lambda w, o: stats.laplace(w["loc"], w["scale"]),
    "multinomial": lambda w, o: stats.multinomial(o.trials, probabilities(w)),
    "multivariate_normal": lambda w, o: stats.multivariate_normal(w["loc"], covariance(w)),
    "negative_binomial": lambda w, o: stats.nbinom(w["failures"], 1 - success_probability(w)),
    "normal": lambda w, o: stats.norm(w["loc"], w["scale"]),
    "one_hot_categorical": lambda w, o: stats.multinomial(1, probabilities(w)),
    "pareto": lambda w, o: stats.pareto(w["concentration"], scale=w["scale"]),
    "poisson": lambda w, o: stats.poisson(w["rate"]),
    "relaxed_bernoulli": lambda w, o: _RelaxedBernoulli(a=0, b=1)(
        special.logit(success_probability(w)), w["temperature"]
    ),
    "student_t": lambda w, o: stats.t(w["df"], w["loc"], w["scale"]),
    "uniform": lambda w, o: stats.uniform(w["low"], w["high"] - w["low"]),
    "weibull": lambda w, o: stats.weibull_min(w["concentration"], scale=w["scale"]),
}


def members(instance, prefix=""):
    """For each position in the batch, scipy's distribution there."""
    layer = instance.last_layer
    family = layer.other if prefix else layer
    for at in np.ndindex(*layer.batch):
        weights = {}
        for name, parameter in family.own_parameters().items():
            shape = (*layer.batch, *family.event_axes_of(parameter))
            weights[name] = np.broadcast_to(instance.model.weights[prefix + name].array(), shape)[at]
        yield at, SCIPY[family.kind](weights, family)


def log_prob(frozen, x):
    return frozen.logpmf(x) if hasattr(frozen, "logpmf") else frozen.logpdf(x)


def _below(a, b, x):
    return mp.betainc(a, b, 0, x, regularized=True)


def _student(z, df):
    tail = _below(df / 2, 0.5, df / (df + z * z)) / 2
    return tail if z < 0 else 1 - tail


# The `cdf`. A density is its derivative, and a quantile its root.
MPMATH = {
    "beta": lambda x, alpha, beta: _below(alpha, beta, x),
    "binomial": lambda x, probs, trials: mp.fsum(
        mp.binomial(trials, k) * probs**k * (1 - probs) ** (trials - k) for k in range(int(x) + 1)
    ),
    "cauchy": lambda x, loc, scale: 0.5 + mp.atan((x - loc) / scale) / mp.pi,
    "chi2": lambda x, df: mp.gammainc(df / 2, 0, x / 2, regularized=True),
    "exponential": lambda x, rate: 1 - mp.exp(-rate * x),
    "fisher_snedecor": lambda x, df1, df2: _below(df1 / 2, df2 / 2, df1 * x / (df1 * x + df2)),
    "gamma": lambda x, concentration, rate: mp.gammainc(concentration, 0, rate * x, regularized=True),
    "generalized_pareto": lambda x, concentration, loc, scale: (
        1 - (1 + concentration * (x - loc) / scale) ** (-1 / concentration)
    ),
    "geometric": lambda x, probs: 1 - (1 - probs) ** (x + 1),
    "gumbel": lambda x, loc, scale: mp.exp(-mp.exp((loc - x) / scale)),
    "half_cauchy": lambda x, scale: 2 * mp.atan(x / scale) / mp.pi,
    "half_normal": lambda x, scale: 2 * mp.ncdf(x / scale) - 1,
    "kumaraswamy": lambda x, alpha, beta: 1 - (1 - x**alpha) ** beta,
    "laplace": lambda x, loc, scale: 0.5 + mp.sign(x - loc) * (1 - mp.exp(-abs(x - loc) / scale)) / 2,
    "negative_binomial": lambda x, probs, failures: mp.fsum(
        mp.binomial(k + failures - 1, k) * probs**k * (1 - probs) ** failures for k in range(int(x) + 1)
    ),
    "normal": lambda x, loc, scale: mp.ncdf(x, loc, scale),
    "pareto": lambda x, concentration, scale: 1 - (scale / x) ** concentration,
    "poisson": lambda x, rate: mp.fsum(rate**k * mp.exp(-rate) / mp.factorial(k) for k in range(int(x) + 1)),
    "relaxed_bernoulli": lambda x, probs, temperature: 1 / (1 + probs / (1 - probs) * (1 / x - 1) ** temperature),
    "student_t": lambda x, df, loc, scale: _student((x - loc) / scale, df),
    "weibull": lambda x, concentration, scale: 1 - mp.exp(-((x / scale) ** concentration)),
}
