"""Distributions and transformations, held in a block so that parameters learn and save as any other's do."""

from __future__ import annotations

import importlib
from typing import Any, ClassVar, Mapping

from gluon_layers import GluonModel

from layerproof_kit import Node, Tensor, Unsupported, Weight, call
from layerproof_kit.probability import Spelling

_LEARNABLE = """
    class Learnable(mgp.TransformBlock):
        def __init__(self, make, **parameters):
            super().__init__()
            self.make = lambda: make(*(parameter.data() for parameter in parameters.values()))
            for name, parameter in parameters.items():
                setattr(self, name, parameter)

        event_dim = property(lambda self: self.make().event_dim)
        sign = property(lambda self: self.make().sign)

        def _forward_compute(self, x):
            return self.make()(x)

        def _inverse_compute(self, y):
            return self.make().inv(y)

        def log_det_jacobian(self, x, y):
            return self.make().log_det_jacobian(x, y)
"""
_WITHOUT_SAMPLE_N = ("relaxed_bernoulli", "relaxed_one_hot_categorical")


class MxnetDistributions(Spelling):
    title: ClassVar = "MXNet"
    families: ClassVar = {
        "bernoulli": "mgp.Bernoulli({chance})",
        "beta": "mgp.Beta({alpha}, {beta})",
        "binomial": "mgp.Binomial({trials}, {chance})",
        "categorical": "mgp.Categorical({size}, {chance})",
        "cauchy": "mgp.Cauchy({loc}, {scale})",
        "chi2": "mgp.Chi2({df})",
        "dirichlet": "mgp.Dirichlet({concentration})",
        "exponential": "mgp.Exponential(scale=1 / {rate})",
        "fisher_snedecor": "mgp.FisherSnedecor({df1}, {df2})",
        "gamma": "mgp.Gamma({concentration}, scale=1 / {rate})",
        "geometric": "mgp.Geometric({chance})",
        "gumbel": "mgp.Gumbel({loc}, {scale})",
        "half_cauchy": "mgp.HalfCauchy({scale})",
        "half_normal": "mgp.HalfNormal({scale})",
        "laplace": "mgp.Laplace({loc}, {scale})",
        "multinomial": "mgp.Multinomial({size}, {chance}, total_count={trials})",
        "multivariate_normal": "mgp.MultivariateNormal({loc}, {matrix})",
        "negative_binomial": "mgp.NegativeBinomial({failures}, {chance})",
        "normal": "mgp.Normal({loc}, {scale})",
        "one_hot_categorical": "mgp.OneHotCategorical({size}, {chance})",
        "pareto": "mgp.Pareto({concentration}, {scale})",
        "poisson": "mgp.Poisson({rate})",
        "relaxed_bernoulli": "mgp.RelaxedBernoulli({temperature}, {chance})",
        "relaxed_one_hot_categorical": "mgp.RelaxedOneHotCategorical({temperature}, {size}, {chance})",
        "student_t": "mgp.StudentT({df}, {loc}, {scale})",
        "uniform": "mgp.Uniform({low}, {high})",
        "weibull": "mgp.Weibull({concentration}, {scale})",
    }
    maps: ClassVar = {
        "abs": "mgp.AbsTransform()",
        "affine": "mgp.AffineTransform({shift}, {factor}, event_dim={event_axes})",
        "exp": "mgp.ExpTransform()",
        "power": "mgp.PowerTransform({exponent})",
        "sigmoid": "mgp.SigmoidTransform()",
        "softmax": "mgp.SoftmaxTransform()",
    }
    methods: ClassVar = {
        **{name: f"d.{name}(x)" for name in ("log_prob", "cdf", "icdf")},
        **{name: f"d.{name}" for name in ("mean", "variance")},
        "entropy": "d.entropy()",
        "kl": "mgp.kl_divergence(d, other)",
    }
    map_methods: ClassVar = {
        "forward": "t(x)",
        "inverse": "t.inv(x)",
        "log_det": "t.log_det_jacobian(x, t(x))",
        "inverse_log_det": "t.inv.log_det_jacobian(x, t.inv(x))",
    }
    keywords: ClassVar = {"probs": "prob", "logits": "logit", "covariance": "cov"}
    composed: ClassVar = "mgp.ComposeTransform({maps})"
    transformed: ClassVar = "mgp.TransformedDistribution({base}, {maps})"
    independent: ClassVar = "mgp.Independent({base}, {axes})"
    lower_triangle: ClassVar = "mx.np.tril({})"

    def __init__(self, node: Node) -> None:
        super().__init__(node, lambda name: _as_given(f"self.{name}.data()", node.weights[name]))
        # The maps that have parameters, by the member that holds each one's TransformBlock.
        self.learnable = {f"map{place}": link for place, link in enumerate(node["chain"], 1) if link["parameters"]}

    def chain(self) -> list[str]:
        fixed = enumerate(super().chain(), 1)
        return [f"self.map{place}" if f"map{place}" in self.learnable else code for place, code in fixed]

    def transform_block(self, link: Mapping[str, Any]) -> str:
        names = {name: self.node.weights[weight] for name, weight in link["parameters"].items()}
        given = {name: _as_given(name, tensor) for name, tensor in names.items()}
        make = self.maps[link["kind"]].format(**given, event_axes=self.node["event_axes"])
        held = (f"{name}={_parameter(tensor)}" for name, tensor in names.items())
        return call("Learnable", f"lambda {', '.join(names)}: {make}", *held)

    def fields(self, described: Mapping[str, Any]) -> dict[str, Any]:
        fields = super().fields(described)
        if "temperature" in fields and self.node.weights["temperature"].shape:
            raise Unsupported("MXNet's relaxed distributions have one temperature for the whole batch")
        return fields

    def look_up(self, table: Mapping[str, str], name: str) -> str:
        return self._sample() if name in ("sample", "rsample") else super().look_up(table, name)

    def _sample(self) -> str:
        """Return code for samples. `sample` takes their axes and the batch's, and `sample_n` the former alone.

        Each family has code of its own for both, so both are used: `sample_n` where the samples have several axes.
        """
        node = self.node
        shape = tuple(node["draws"])
        family = node["distribution"]["family"]
        if node["reparameterized"] and not self._class_of(family).has_grad:
            raise Unsupported("MXNet declares that this distribution's draws have no gradient (`has_grad`)")
        if len(shape) > 1 and family not in _WITHOUT_SAMPLE_N:
            return f"d.sample_n({shape})"
        return f"d.sample({(*shape, *node['batch'])})" if shape else "d.sample()"

    def _class_of(self, family: str) -> Any:
        name = self.families[family][len("mgp.") :].partition("(")[0]
        return getattr(importlib.import_module("mxnet.gluon.probability"), name)


def _parameter(tensor: Tensor) -> str:
    """Return code for a parameter. Gluon cannot initialize one of rank 0, so a scalar is a vector of one."""
    return call("mx.gluon.Parameter", shape=tensor.shape or (1,))


def _as_given(code: str, tensor: Tensor) -> str:
    return code if tensor.shape else f"{code}.reshape(())"


def probability(t: GluonModel, node: Node) -> None:
    code = MxnetDistributions(node)
    lines = code.lines()
    if node["method"] == "sample":
        t.once("mx.random.seed(0)")
    if t.hybridized and node["method"] != "sample":
        # A hybridized block that returns a parameter or its input as it is cannot be differentiated.
        lines += ["y = y * 1"]
    places = {
        weight: f"{member}.{name}"
        for member, link in code.learnable.items()
        for name, weight in link["parameters"].items()
    }
    own = {name: _parameter(tensor) for name, tensor in node.weights.items() if name not in places}
    if places:
        t.once(_LEARNABLE)
    blocks = {member: code.transform_block(link) for member, link in code.learnable.items()}
    t.hybrid_block(node, [*lines, "return y"], {**own, **blocks})
    held = {name: Weight(places.get(name, name)).reshaped(w.shape, w.shape or (1,)) for name, w in node.weights.items()}
    t.bind(node, **held)
