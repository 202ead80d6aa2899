"""`tfp.layers`, and the little of tf-keras that a model around them needs."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Callable

from layerproof_kit import Node, call

if TYPE_CHECKING:
    from steps import Probability

_NORMAL = """
    def normal(x):
        loc, log_scale = tf.split(x, 2, -1)
        return tfd.Normal(loc, tf.exp(log_scale))
"""


def latent(t: Probability, node: Node) -> None:
    """The layer hands on a distribution, which stands for its draw wherever a tensor is wanted."""
    t.once(_NORMAL)
    draw = f"lambda d: d.mean() + d.stddev() * {t.tensor(node.constants['noise'].data)}"
    prior = f"tfd.Normal({t.tensor('0')}, 1.0)"
    t.emit(f"""
        {node.symbol} = keras.Sequential([
            tfp.layers.DistributionLambda(normal, {draw}),
            {call("tfp.layers.KLDivergenceAddLoss", prior, use_exact_kl=True, weight=node["strength"])},
        ], name={node.symbol!r})
    """)


def normal_head(t: Probability, node: Node) -> None:
    t.once(_NORMAL)
    t.emit(f"{node.symbol} = {call('tfp.layers.DistributionLambda', 'normal', name=node.symbol)}")
    t.emit(f"observed = {t.tensor(node.constants['value'].data)}")


def dense(t: Probability, node: Node) -> None:
    layer = call("keras.layers.Dense", units=node["units"], use_bias=node["bias"], name=node.symbol)
    t.emit(f"{node.symbol} = {layer}", f"{node.symbol}.build({node.input_shape})")
    t.bind(node, kernel="kernel", bias="bias")
    t.emit(*(f"{t.path(tensor)}.assign({t.tensor(tensor.data)})" for tensor in node.weights.values()))


def sequential(t: Probability, node: Node) -> None:
    start = call("keras.Input", shape=node.fixed_shape[1:])
    layers = ", ".join([start, *(child.symbol for child in node.children)])
    t.emit(f"{node.symbol} = keras.Sequential([{layers}], name={node.symbol!r})")


def module(t: Probability, node: Node) -> None:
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


BUILDERS: dict[str, Callable[[Any, Node], None]] = {
    build.__name__: build for build in (latent, normal_head, dense, sequential, module)
}
