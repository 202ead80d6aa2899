"""The builders for distributions, bijectors and `tfp.layers`, and for the few tf-keras layers around those."""

from __future__ import annotations

from typing import Any, ClassVar, Mapping

from layerproof_kit import Builder, Node, Tensor, Translator, call
from layerproof_kit.probability import Spelling

_MULTIVARIATE_NORMALS = {
    "scale_tril": "tfd.MultivariateNormalTriL({loc}, {scale_tril})",
    "covariance": "tfd.MultivariateNormalFullCovariance({loc}, {covariance})",
    "precision": (
        "tfp.experimental.distributions.MultivariateNormalPrecisionFactorLinearOperator("
        "{loc}, tf.linalg.LinearOperatorLowerTriangular(tf.linalg.cholesky({precision})))"
    ),
}
_NORMAL = """
    def normal(x):
        loc, log_scale = tf.split(x, 2, -1)
        return tfd.Normal(loc, tf.exp(log_scale))
"""


class TfpDistributions(Spelling):
    title: ClassVar = "TensorFlow Probability"
    families: ClassVar = {
        "bernoulli": "tfd.Bernoulli({chance})",
        "beta": "tfd.Beta({alpha}, {beta})",
        "binomial": "tfd.Binomial({trials}.0, {chance})",
        "categorical": "tfd.Categorical({chance})",
        "cauchy": "tfd.Cauchy({loc}, {scale})",
        "chi2": "tfd.Chi2({df})",
        "dirichlet": "tfd.Dirichlet({concentration})",
        "exponential": "tfd.Exponential({rate})",
        "gamma": "tfd.Gamma({concentration}, {rate})",
        "generalized_pareto": "tfd.GeneralizedPareto({loc}, {scale}, {concentration})",
        "geometric": "tfd.Geometric({chance})",
        "gumbel": "tfd.Gumbel({loc}, {scale})",
        "half_cauchy": "tfd.HalfCauchy(0.0, {scale})",
        "half_normal": "tfd.HalfNormal({scale})",
        "kumaraswamy": "tfd.Kumaraswamy({alpha}, {beta})",
        "laplace": "tfd.Laplace({loc}, {scale})",
        "multinomial": "tfd.Multinomial({trials}.0, {chance})",
        "negative_binomial": "tfd.NegativeBinomial({failures}, {chance})",
        "normal": "tfd.Normal({loc}, {scale})",
        "one_hot_categorical": "tfd.OneHotCategorical({chance})",
        "pareto": "tfd.Pareto({concentration}, {scale})",
        "poisson": "tfd.Poisson({rate})",
        "relaxed_bernoulli": "tfd.RelaxedBernoulli({temperature}, {chance})",
        "relaxed_one_hot_categorical": "tfd.RelaxedOneHotCategorical({temperature}, {chance})",
        "student_t": "tfd.StudentT({df}, {loc}, {scale})",
        "uniform": "tfd.Uniform({low}, {high})",
        "weibull": "tfd.Weibull({concentration}, {scale})",
    }
    # `SoftmaxCentered` is another map than the softmax: it adds a category.
    maps: ClassVar = {
        "abs": "tfb.AbsoluteValue()",
        "affine": "tfb.Shift({shift})(tfb.Scale({factor}))",
        "exp": "tfb.Exp()",
        "power": "tfb.Power({exponent})",
        "sigmoid": "tfb.Sigmoid()",
    }
    methods: ClassVar = {
        **{name: f"d.{name}(x)" for name in ("log_prob", "cdf")},
        **{name: f"d.{name}()" for name in ("entropy", "mean", "variance", "mode")},
        **dict.fromkeys(("sample", "rsample"), "d.sample({draws}, seed=(0, 0))"),
        **{name: f"tf.zeros(d.{name}, x.dtype)" for name in ("batch_shape", "event_shape")},
        "icdf": "d.quantile(x)",
        "kl": "tfd.kl_divergence(d, other)",
    }
    map_methods: ClassVar = {
        "forward": "t.forward(x)",
        "inverse": "t.inverse(x)",
        "log_det": "t.forward_log_det_jacobian(x, {event_axes})",
        "inverse_log_det": "t.inverse_log_det_jacobian(x, {event_axes})",
    }
    composed: ClassVar = "tfb.Chain({maps}[::-1])"  # a chain applies its last map first
    transformed: ClassVar = "tfd.TransformedDistribution({base}, tfb.Chain({maps}[::-1]))"
    independent: ClassVar = "tfd.Independent({base}, {axes})"
    lower_triangle: ClassVar = "{}"  # the distribution reads no more

    def family(self, described: Mapping[str, Any]) -> str:
        for matrix in _MULTIVARIATE_NORMALS.keys() & described["parameters"].keys():
            return _MULTIVARIATE_NORMALS[matrix].format(**self.fields(described))
        return super().family(described)


def constant(tensor: Tensor) -> str:
    """Return code for a tensor of the instance."""
    return f"tf.constant({tensor.data}, tf.{tensor.dtype})"


def probability(t: Translator, node: Node) -> None:
    """Emit a `tf.Module` that holds the parameters as variables."""
    body = TfpDistributions(node, "self.{}".format).lines()
    if node.kind == "abs_transform" and node["method"] == "inverse":
        body += ["_, y = y  # the negative and the positive inverse"]
    if node["method"].endswith("log_det"):
        points = f"x.shape[:{-node['event_axes']}]" if node["event_axes"] else "x.shape"
        body += ["if t.is_constant_jacobian:  # then it is given once for all points, as documented"]
        body += [f"    y = tf.broadcast_to(y, {points})"]
    members = [f"self.{name} = tf.Variable({constant(tensor)})" for name, tensor in node.weights.items()]
    lines = ["class Model(tf.Module):"]
    if members:
        lines += ["    def __init__(self):", *(f"        {member}" for member in members), ""]
    lines += ["    def __call__(self, x):", *(f"        {line}" for line in [*body, "return y"])]
    t.once("\n".join(lines))
    t.emit(f"{node.symbol} = Model()")
    t.bind(node, **{name: name for name in node.weights})


def latent(t: Translator, node: Node) -> None:
    """Emit layers that pass on a distribution, which stands for its sample wherever a tensor is wanted."""
    t.once(_NORMAL)
    prior = f"tfd.Normal(tf.constant(0, tf.{t.instance.dtype}), 1.0)"
    add_loss = call("tfp.layers.KLDivergenceAddLoss", prior, use_exact_kl=True, weight=node["strength"])
    if node.inputs:
        t.emit(f"""
            class Latent(keras.layers.Layer):
                def __init__(self):
                    super().__init__(name={node.symbol!r})
                    self.normal = tfp.layers.DistributionLambda(normal, tfd.Distribution.mean)
                    self.divergence = {add_loss}

                def call(self, x, noise):
                    d = self.divergence(self.normal(x))
                    return d.mean() + d.stddev() * noise
        """)
        t.emit(f"{node.symbol} = Latent()")
        return
    sample = f"lambda d: d.mean() + d.stddev() * {constant(node.constants['noise'])}"
    t.emit(f"""
        {node.symbol} = keras.Sequential([
            tfp.layers.DistributionLambda(normal, {sample}),
            {add_loss},
        ], name={node.symbol!r})
    """)


def normal_head(t: Translator, node: Node) -> None:
    t.once(_NORMAL)
    t.emit(f"{node.symbol} = {call('tfp.layers.DistributionLambda', 'normal', name=node.symbol)}")
    if not node.inputs:
        t.emit(f"observed = {constant(node.constants['value'])}")


def dense(t: Translator, node: Node) -> None:
    layer = call("keras.layers.Dense", units=node["units"], use_bias=node["bias"], name=node.symbol)
    t.emit(f"{node.symbol} = {layer}", f"{node.symbol}.build({node.input_shape})")
    t.bind(node, kernel="kernel", bias="bias")
    t.emit(*(f"{t.path(tensor)}.assign({constant(tensor)})" for tensor in node.weights.values()))


def sequential(t: Translator, node: Node) -> None:
    start = call("keras.Input", shape=node.fixed_shape[1:])
    layers = ", ".join([start, *(child.symbol for child in node.children)])
    t.emit(f"{node.symbol} = keras.Sequential([{layers}], name={node.symbol!r})")


def module(t: Translator, node: Node) -> None:
    t.once("""
        class Chained(keras.Model):
            def __init__(self, parts, name):
                super().__init__(name=name)
                self.parts = parts

            def call(self, x):
                for part in self.parts:
                    x = part(x)
                return x
    """)
    t.emit(f"{node.symbol} = Chained([{', '.join(child.symbol for child in node.children)}], {node.symbol!r})")


BUILDERS: dict[str, Builder] = {
    "probability": probability,
    "latent": latent,
    "normal_head": normal_head,
    "dense": dense,
    "sequential": sequential,
    "module": module,
}
