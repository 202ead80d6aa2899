"""`numpyro.distributions`, and NumPyro's optimizers."""

from __future__ import annotations

from typing import ClassVar

from steps import Jax

from layerproof_kit import Node, Step, Unsupported, call
from layerproof_kit.probability import Spelling


class NumPyroDistributions(Spelling):
    title: ClassVar = "NumPyro"
    families: ClassVar = {
        "bernoulli": "dist.Bernoulli({chance})",
        "beta": "dist.Beta({alpha}, {beta})",
        "binomial": "dist.Binomial({trials}, {chance})",
        "categorical": "dist.Categorical({chance})",
        "cauchy": "dist.Cauchy({loc}, {scale})",
        "chi2": "dist.Chi2({df})",
        "dirichlet": "dist.Dirichlet({concentration})",
        "exponential": "dist.Exponential({rate})",
        "gamma": "dist.Gamma({concentration}, {rate})",
        "geometric": "dist.Geometric({chance})",
        "gumbel": "dist.Gumbel({loc}, {scale})",
        "half_cauchy": "dist.HalfCauchy({scale})",
        "half_normal": "dist.HalfNormal({scale})",
        "kumaraswamy": "dist.Kumaraswamy({alpha}, {beta})",
        "laplace": "dist.Laplace({loc}, {scale})",
        "multinomial": "dist.Multinomial({trials}, {chance})",
        "multivariate_normal": "dist.MultivariateNormal({loc}, {matrix})",
        "negative_binomial": "dist.NegativeBinomial({failures}, {chance})",
        "normal": "dist.Normal({loc}, {scale})",
        "pareto": "dist.Pareto({scale}, {concentration})",
        "poisson": "dist.Poisson({rate})",
        "relaxed_bernoulli": "dist.RelaxedBernoulli({temperature}, {chance})",
        "student_t": "dist.StudentT({df}, {loc}, {scale})",
        "uniform": "dist.Uniform({low}, {high})",
        "weibull": "dist.Weibull({scale}, {concentration})",
    }
    maps: ClassVar = {
        "abs": "transforms.AbsTransform()",
        "affine": "transforms.AffineTransform({shift}, {factor})",
        "exp": "transforms.ExpTransform()",
        "power": "transforms.PowerTransform({exponent})",
        "sigmoid": "transforms.SigmoidTransform()",
    }
    methods: ClassVar = {
        **{name: f"d.{name}(x)" for name in ("log_prob", "cdf", "icdf")},
        **{name: f"d.{name}" for name in ("mean", "variance", "mode")},
        **{name: f"d.{name}(jax.random.key(0), {{draws}})" for name in ("sample", "rsample")},
        **{name: f"jnp.zeros(d.{name})" for name in ("batch_shape", "event_shape")},
        "entropy": "d.entropy()",
        "kl": "dist.kl_divergence(d, other)",
    }
    map_methods: ClassVar = {
        "forward": "t(x)",
        "inverse": "t.inv(x)",
        "log_det": "t.log_abs_det_jacobian(x, t(x))",
        "inverse_log_det": "t.inv.log_abs_det_jacobian(x, t.inv(x))",
    }
    keywords: ClassVar = {"covariance": "covariance_matrix", "precision": "precision_matrix"}
    composed: ClassVar = "transforms.ComposeTransform({maps})"
    transformed: ClassVar = "dist.TransformedDistribution({base}, {maps})"
    independent: ClassVar = "dist.Independent({base}, {axes})"
    lower_triangle: ClassVar = "jnp.tril({})"

    def chain(self) -> list[str]:
        maps, axes = super().chain(), self.node["event_axes"]
        return [f"transforms.IndependentTransform({code}, {axes})" for code in maps] if axes else maps


def probability(t: NumPyro, node: Node) -> None:
    if node.kind in NumPyroDistributions.families:
        name = NumPyroDistributions.families[node.kind][len("dist.") :].partition("(")[0]
        if not hasattr(t.distributions, name):
            raise Unsupported(f"this release of NumPyro has no {name}")
    if node["chain"]:
        t.emit("from numpyro.distributions import transforms")
    lines = NumPyroDistributions(node, str).lines()
    if node.kind == "categorical" and node["method"] == "log_prob":  # a distribution's points are always floats
        lines.insert(0, "x = x.astype(int)")
    t.define(node, *lines, "return y")


def normal_head(t: NumPyro, node: Node) -> None:
    t.define(node, "loc, log_scale = jnp.split(x, 2, -1)", "return dist.Normal(loc, jnp.exp(log_scale))")


class NumPyro(Jax):
    title = "NumPyro"
    module = "numpyro.distributions"
    builders: ClassVar = {"probability": probability, "normal_head": normal_head}

    def begin(self) -> None:
        super().begin()
        self.emit("import numpyro", "import numpyro.distributions as dist")

    def applied(self, step: Step, weights: str) -> str:
        code, node = super().applied(step, weights), self.instance.model
        if node.kind != "normal_head":
            return code
        value = step.fed[1].symbol if node.inputs else f"jnp.asarray({node.constants['value'].data})"
        return f"{code}.log_prob({value})"

    def update(self, step: Step) -> None:
        if not self.instance.trainable:
            return
        if "gradients" in self.program.unobserved:
            raise Unsupported(self.program.unobserved["gradients"])
        if step.fresh:
            self.emit(f"optimizer = {_optimizer(step)}", f"state = optimizer.init({self.learned()})")
        self.emit("state = optimizer.update(gradients, state)", "weights = {**weights, **optimizer.get_params(state)}")


def _optimizer(step: Step) -> str:
    given = step.optimizer
    if given["kind"] == "adamw" or given["weight_decay"]:
        raise Unsupported("NumPyro's own optimizers have no weight decay")
    rate = repr(given["lr"])
    if given["kind"] == "adam":
        epsilon = given.argument("epsilon", "eps")
        return call("numpyro.optim.Adam", rate, b1=given["beta1"], b2=given["beta2"], **epsilon)
    if given["nesterov"] and given["momentum"]:
        raise Unsupported("NumPyro's own optimizers have no Nesterov momentum")
    if given["momentum"]:
        return call("numpyro.optim.Momentum", rate, mass=given["momentum"])
    return call("numpyro.optim.SGD", rate)
