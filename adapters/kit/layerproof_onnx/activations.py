"""Activations in a graph: single operators, and those that an exporter writes out in arithmetic."""

from __future__ import annotations

import math
from typing import Any, Callable

import numpy as np

from layerproof_kit.backend import LayerConfig
from layerproof_onnx.graph import Graph, GraphNode

PLAIN = {
    "Relu": "relu",
    "Sigmoid": "sigmoid",
    "Tanh": "tanh",
    "Softplus": "softplus",
    "Softsign": "softsign",
    "HardSwish": "hard_silu",
    "Mish": "mish",
    "Selu": "selu",
}
_UNNAMED = ("Celu", "ThresholdedRelu", "Shrink", "QuickGelu", "Swish", "HardSigmoid")


def read_activation(graph: Graph, node: GraphNode) -> LayerConfig | None:
    """Return the configuration of an operator that is an activation by itself."""
    alpha = node.attribute("alpha")
    if node.op in PLAIN:
        return LayerConfig(PLAIN[node.op])
    if node.op in ("Gelu", "FastGelu"):
        is_tanh = node.op == "FastGelu" or node.attribute("approximate") == "tanh"
        return LayerConfig("gelu", {"form": "tanh" if is_tanh else "erf"})
    if node.op == "LeakyRelu":
        return LayerConfig("leaky_relu", {"slope": 0.01 if alpha is None else alpha})
    if node.op == "Elu":
        return LayerConfig("elu", {"alpha": 1.0 if alpha is None else alpha})
    if node.op == "Clip" and _bounds(graph, node) == (0, 6):
        return LayerConfig("relu6")
    if (
        node.op == "HardSigmoid"
        and math.isclose(alpha or 0, 1 / 6, rel_tol=1e-6)
        and node.attribute("beta", 0.5) == 0.5
    ):
        return LayerConfig("hard_sigmoid")
    if (node.op, alpha) in (("QuickGelu", 1.0), ("Swish", 1.0), ("Swish", None)):
        return LayerConfig("silu")
    return LayerConfig() if node.op in _UNNAMED else None


def _bounds(graph: Graph, node: GraphNode) -> tuple[float | None, float | None]:
    return node.attribute("min", graph.scalar(node.input(1))), node.attribute("max", graph.scalar(node.input(2)))


# Exporters order and group the same formula in many ways, so it is recognized by its curve.

_RAMP = np.linspace(-8, 8, 65)
_erf = np.vectorize(math.erf)
_ARITHMETIC: dict[str, Callable[..., Any]] = {
    "Add": np.add,
    "Sub": np.subtract,
    "Mul": np.multiply,
    "Div": np.divide,
    "Pow": np.power,
    "Neg": np.negative,
    "Cast": lambda x: x,
}
_BENDS: dict[str, Callable[..., Any]] = {
    "Erf": _erf,
    "Tanh": np.tanh,
    "Sigmoid": lambda x: 1 / (1 + np.exp(-x)),
    "Softplus": lambda x: np.logaddexp(0, x),
    "Relu": lambda x: np.maximum(x, 0),
    "Clip": lambda x, low=-np.inf, high=np.inf: np.clip(x, low, high),
    "HardSigmoid": lambda x, alpha=0.2, beta=0.5: np.clip(alpha * x + beta, 0, 1),
}
_GATES = [  # each activation is x times its gate
    ("gelu", {"form": "erf"}, (1 + _erf(_RAMP / math.sqrt(2))) / 2),
    ("gelu", {"form": "tanh"}, (1 + np.tanh(math.sqrt(2 / math.pi) * (_RAMP + 0.044715 * _RAMP**3))) / 2),
    ("silu", {}, 1 / (1 + np.exp(-_RAMP))),
    ("mish", {}, np.tanh(np.logaddexp(0, _RAMP))),
    ("hard_silu", {}, np.clip(_RAMP + 3, 0, 6) / 6),
]
_SAME_CURVE = 1e-4  # above the effect of constants in float16, and below the gap between the two forms of GELU


def written_out_activation(graph: Graph, x: str) -> tuple[str, LayerConfig] | None:
    """Return the result and the configuration of an activation that multiplies `x` by a function of it."""
    curves = {x: _RAMP}
    bent: set[str] = set()
    gated: list[str] = []  # the values from a product on in which one factor is bent
    pending = list(graph.users(x))
    while pending:
        node = min(pending, key=graph.positions.__getitem__)
        pending = [other for other in pending if other is not node]
        curve = _curve(graph, node, curves)
        if curve is None:
            continue
        curves[node.output] = curve
        pending += graph.users(node.output)
        if node.op in _BENDS or bent.intersection(node.inputs):
            bent.add(node.output)
        is_product = node.op == "Mul" and node.output in bent and all(name in curves for name in node.inputs)
        if is_product or (node.op in ("Mul", "Div") and gated and gated[-1] in node.inputs):
            gated.append(node.output)
    if sum(node.output in curves for node in graph.users(x)) < 2:
        return None
    for name in gated:
        for kind, options, gate in _GATES:
            if np.abs(curves[name] - _RAMP * gate).max() < _SAME_CURVE:
                return name, LayerConfig(kind, dict(options))
    return (gated[-1], LayerConfig()) if gated else None


def _curve(graph: Graph, node: GraphNode, curves: dict[str, Any]) -> Any:
    """Return what a node makes of the ramp, or None if it is not an elementwise function of the `curves` alone."""
    function = _ARITHMETIC.get(node.op) or _BENDS.get(node.op)
    operands = [curves.get(name, graph.scalar(name)) for name in node.inputs]
    if function is None or any(operand is None for operand in operands):
        return None
    keywords = {"alpha": "alpha", "beta": "beta", "low": "min", "high": "max"}
    options = {key: node.attribute(name) for key, name in keywords.items() if node.attribute(name) is not None}
    with np.errstate(all="ignore"):
        return function(*operands, **options)
