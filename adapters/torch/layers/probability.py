"""`torch.distributions`, held in a module so that parameters learn and save as any other's do."""

from __future__ import annotations

from typing import Any, ClassVar, Mapping

from layerproof_kit import Builder, Node, Unsupported
from layerproof_kit.probability import Spelling
from layers.base import TorchBase, custom

_ALIAS = "D = torch.distributions"


class TorchDistributions(Spelling):
    title: ClassVar = "PyTorch"
    families: ClassVar = {
        "bernoulli": "D.Bernoulli({chance})",
        "beta": "D.Beta({alpha}, {beta})",
        "binomial": "D.Binomial({trials}, {chance})",
        "categorical": "D.Categorical({chance})",
        "cauchy": "D.Cauchy({loc}, {scale})",
        "chi2": "D.Chi2({df})",
        "dirichlet": "D.Dirichlet({concentration})",
        "exponential": "D.Exponential({rate})",
        "fisher_snedecor": "D.FisherSnedecor({df1}, {df2})",
        "gamma": "D.Gamma({concentration}, {rate})",
        "generalized_pareto": "D.GeneralizedPareto({loc}, {scale}, {concentration})",
        "geometric": "D.Geometric({chance})",
        "gumbel": "D.Gumbel({loc}, {scale})",
        "half_cauchy": "D.HalfCauchy({scale})",
        "half_normal": "D.HalfNormal({scale})",
        "kumaraswamy": "D.Kumaraswamy({alpha}, {beta})",
        "laplace": "D.Laplace({loc}, {scale})",
        "multinomial": "D.Multinomial({trials}, {chance})",
        "multivariate_normal": "D.MultivariateNormal({loc}, {matrix})",
        "negative_binomial": "D.NegativeBinomial({failures}, {chance})",
        "normal": "D.Normal({loc}, {scale})",
        "one_hot_categorical": "D.OneHotCategorical({chance})",
        "pareto": "D.Pareto({scale}, {concentration})",
        "poisson": "D.Poisson({rate})",
        "relaxed_bernoulli": "D.RelaxedBernoulli({temperature}, {chance})",
        "relaxed_one_hot_categorical": "D.RelaxedOneHotCategorical({temperature}, {chance})",
        "student_t": "D.StudentT({df}, {loc}, {scale})",
        "uniform": "D.Uniform({low}, {high})",
        "weibull": "D.Weibull({scale}, {concentration})",
    }
    maps: ClassVar = {
        "abs": "D.AbsTransform()",
        "affine": "D.AffineTransform({shift}, {factor}, event_dim={event_axes})",
        "exp": "D.ExpTransform()",
        "power": "D.PowerTransform({exponent})",
        "sigmoid": "D.SigmoidTransform()",
        "softmax": "D.SoftmaxTransform()",
    }
    methods: ClassVar = {
        **{name: f"d.{name}(x)" for name in ("log_prob", "cdf", "icdf")},
        **{name: f"d.{name}" for name in ("mean", "variance", "mode")},
        **{name: f"d.{name}({{draws}})" for name in ("sample", "rsample")},
        **{name: f"x.new_zeros(d.{name})" for name in ("batch_shape", "event_shape")},
        "entropy": "d.entropy()",
        "kl": "D.kl_divergence(d, other)",
    }
    map_methods: ClassVar = {
        "forward": "t(x)",
        "inverse": "t.inv(x)",
        "log_det": "t.log_abs_det_jacobian(x, t(x))",
        "inverse_log_det": "t.inv.log_abs_det_jacobian(x, t.inv(x))",
    }
    keywords: ClassVar = {"covariance": "covariance_matrix", "precision": "precision_matrix"}
    composed: ClassVar = "D.ComposeTransform({maps})"
    transformed: ClassVar = "D.TransformedDistribution({base}, {maps})"
    independent: ClassVar = "D.Independent({base}, {axes})"
    lower_triangle: ClassVar = "{}.tril()"

    def fields(self, described: Mapping[str, Any]) -> dict[str, Any]:
        fields = super().fields(described)
        if "temperature" in fields and self.node.weights["temperature"].shape:
            raise Unsupported("PyTorch's relaxed distributions have one temperature for the whole batch")
        return fields


def _begin(t: TorchBase) -> None:
    """Validate as a fresh process would. The first `torch.compile` switches that off for all that follows."""
    t.refuse_torchscript("distributions")
    t.once(f"torch.distributions.Distribution.set_default_validate_args({not t.compiles})")


def probability(t: TorchBase, node: Node) -> None:
    _begin(t)
    if node.kind in TorchDistributions.families:
        name = TorchDistributions.families[node.kind][len("D.") :].partition("(")[0]
        if not hasattr(t.torch.distributions, name):
            raise Unsupported(f"this release of PyTorch has no {name}")
    if node["method"] == "sample":
        t.once("torch.manual_seed(0)")
    custom(t, node, [_ALIAS, *TorchDistributions(node, "self.{}".format).lines(), "return y"], own=list(node.weights))
    t.bind(node, **{name: name for name in node.weights})


def normal_head(t: TorchBase, node: Node) -> None:
    _begin(t)
    body = [_ALIAS, "loc, log_scale = x.chunk(2, -1)", "return D.Normal(loc, log_scale.exp())"]
    custom(t, node, body, parameters=["x"])  # the caller gives `value` to `log_prob`


BUILDERS: dict[str, Builder] = {"probability": probability, "normal_head": normal_head}
