"""How the Symbol API spells each layer: a function from symbol to symbol, over named variables."""

from __future__ import annotations

from typing import TYPE_CHECKING

from release import require_batch_norm, require_dense

from layerproof_kit import Node, call

if TYPE_CHECKING:
    from symbol_steps import Symbol


def batch_norm(t: Symbol, node: Node) -> None:
    """The operator always takes gamma and beta. `fix_gamma` switches one off, and a fixed zero the other."""
    require_batch_norm(node)
    channels = node.input_shape[node["axis"]]
    dtype = "float32" if t.instance.dtype == "float16" else t.instance.dtype  # the operator insists
    arguments = [
        t.variable(node, "gamma", dtype, stand_in=f"np.ones({channels})", inert=True),
        t.variable(node, "beta", dtype, stand_in=f"np.zeros({channels})"),
        t.variable(node, "running_mean", dtype),
        t.variable(node, "running_var", dtype),
    ]
    options = {"axis": node["axis"], "momentum": node["decay"], "eps": node["epsilon"], "fix_gamma": not node["scale"]}
    _define(t, node, call("mx.sym.BatchNorm", "x", *arguments, **options, use_global_stats=node["frozen"]))


def dense(t: Symbol, node: Node) -> None:
    require_dense(t.instance)
    arguments = [t.variable(node, "kernel", t.instance.dtype, layout=("{}.T.copy()", "{}.T"))]
    arguments += [t.variable(node, "bias", t.instance.dtype)] if node["bias"] else []
    options = {"num_hidden": node["units"], "no_bias": not node["bias"], "flatten": False}
    _define(t, node, call("mx.sym.FullyConnected", "x", *arguments, **options))


def relu(t: Symbol, node: Node) -> None:
    _define(t, node, "mx.sym.Activation(x, 'relu')")


def flatten(t: Symbol, node: Node) -> None:
    _define(t, node, "mx.sym.Flatten(x)")


def sequential(t: Symbol, node: Node) -> None:
    """Composing symbols is the only container that this API has."""
    lines = [f"    x = {child.symbol}(x)" for child in node.children]
    t.emit("\n".join([f"def {node.symbol}(x):", *lines, "    return x"]))


def _define(t: Symbol, node: Node, code: str) -> None:
    t.emit(f"def {node.symbol}(x):\n    return {code}")


BUILDERS = {**{build.__name__: build for build in (batch_norm, dense, relu, flatten, sequential)}, "module": sequential}
