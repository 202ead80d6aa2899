"""`jax.scipy.stats`, where a distribution is a module of functions that take its parameters as SciPy's do."""

from __future__ import annotations

from typing import ClassVar

from steps import Jax

from layerproof_kit import Node, Step, Unsupported
from layerproof_kit.probability import Spelling

# Each family's module, and the arguments that follow the point.
_FAMILIES = {
    "bernoulli": ("bernoulli", "probs"),
    "beta": ("beta", "alpha, beta"),
    "binomial": ("binom", "{trials}, probs"),
    "cauchy": ("cauchy", "loc, scale"),
    "chi2": ("chi2", "df"),
    "dirichlet": ("dirichlet", "concentration"),
    "exponential": ("expon", "scale=1 / rate"),
    "gamma": ("gamma", "concentration, scale=1 / rate"),
    "geometric": ("geom", "probs, loc=-1"),  # it counts the success too
    "gumbel": ("gumbel_r", "loc, scale"),
    "laplace": ("laplace", "loc, scale"),
    "multinomial": ("multinomial", "{trials}, probs"),
    "multivariate_normal": ("multivariate_normal", "loc, covariance"),
    "negative_binomial": ("nbinom", "failures, 1 - probs"),  # its successes are our failures
    "normal": ("norm", "loc, scale"),
    "pareto": ("pareto", "concentration, scale=scale"),
    "poisson": ("poisson", "rate"),
    "student_t": ("t", "df, loc, scale"),
    "uniform": ("uniform", "low, high - low"),
}
_OF_A_POINT = {"log_prob": ("logpdf", "logpmf"), "cdf": ("cdf",), "icdf": ("ppf",)}
_OF_THE_WHOLE = {"entropy": ("entropy",), "mean": ("mean",), "variance": ("var",)}


def probability(t: Stats, node: Node) -> None:
    module, arguments = _FAMILIES.get(node.kind, ("", ""))
    if not hasattr(t.distributions, module):
        raise Unsupported(f"{t.title} has no `{node.kind}`")
    method = node["method"]
    names = {**_OF_A_POINT, **_OF_THE_WHOLE}.get(method, ())
    name = next((name for name in names if hasattr(getattr(t.distributions, module), name)), None)
    if name is None:
        raise Unsupported(f"{t.title} has no `{method}` for `{node.kind}`")
    if forms := node.weights.keys() & {"logits", "scale_tril", "precision"}:
        raise Unsupported(f"{t.title} does not take `{min(forms)}`")
    function = f"stats.{module}.{name}"
    if node.kind == "dirichlet":  # it takes one vector of concentrations, and has the event on the first axis
        function = f"jnp.vectorize({function}, signature='(n),(n)->()')"
    arguments = arguments.format(**Spelling(node, str).fields(node["distribution"]))
    if method in _OF_A_POINT:
        arguments = f"{'x.astype(int)' if node.kind == 'multinomial' else 'x'}, {arguments}"
    t.define(node, f"return {function}({arguments})")


class Stats(Jax):
    title = module = "jax.scipy.stats"
    builders: ClassVar = {"probability": probability}

    def begin(self) -> None:
        if self.instance.uses("normal_head"):
            raise Unsupported(f"{self.title} has functions only, and no distribution that a model could return")
        super().begin()
        self.emit("from jax.scipy import stats")

    def update(self, step: Step) -> None:
        raise Unsupported("JAX has no optimizers")
