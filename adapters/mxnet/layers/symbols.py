"""How the Symbol API spells each layer: a function from symbol to symbol, over named variables."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from layerproof_kit import Node, Unsupported, Weight, call
from layers.geometry import (
    channels,
    channels_first,
    convolution,
    flat_weight,
    one_axis,
    pool_layout,
    pooling,
    with_positions,
)
from layers.limits import require_batch_norm, require_embedding, require_gelu, require_group_norm
from layers.operators import has_same_pool, same_pool

if TYPE_CHECKING:
    from symbol_steps import Symbol


def batch_norm(t: Symbol, node: Node) -> None:
    """The operator always takes gamma and beta. `fix_gamma` switches one off, and a fixed zero the other."""
    require_batch_norm(node)
    dtype = "float32" if t.instance.dtype == "float16" else t.instance.dtype  # the operator insists
    arguments = [
        t.variable(node, "gamma", dtype=dtype, stand_in=f"np.ones({channels(node)})", inert=True),
        t.variable(node, "beta", dtype=dtype, stand_in=f"np.zeros({channels(node)})"),
        t.variable(node, "running_mean", dtype=dtype),
        t.variable(node, "running_var", dtype=dtype),
    ]
    node.covered("center")
    options = {"axis": node["axis"], **node.argument("decay", "momentum"), **node.argument("epsilon", "eps")}
    options.update(fix_gamma=not node["scale"], use_global_stats=node["frozen"])
    t.function(node, call("mx.sym.BatchNorm", "{}", *arguments, **options))


def layer_norm(t: Symbol, node: Node) -> None:
    around, axis, size = one_axis(node)
    t.function(node, _normalized(t, node, "LayerNorm", size, flat_weight(node, ""), axis=axis), around)


def instance_norm(t: Symbol, node: Node) -> None:
    t.function(node, _normalized(t, node, "InstanceNorm", channels(node)), channels_first(node))


def group_norm(t: Symbol, node: Node) -> None:
    require_group_norm(t, node)
    t.function(node, _normalized(t, node, "GroupNorm", node["groups"], num_groups=node["groups"]), with_positions(node))


def _normalized(t: Symbol, node: Node, operator: str, size: int, layout: Weight | None = None, **options: Any) -> str:
    """These operators always take gamma and beta too. A fixed one and a fixed zero switch them off."""
    node.covered("center", "scale")
    gamma = t.variable(node, "gamma", layout, stand_in=f"np.ones({size})")
    beta = t.variable(node, "beta", layout, stand_in=f"np.zeros({size})")
    return call(f"mx.sym.{operator}", "{}", gamma, beta, **options, **node.argument("epsilon", "eps"))


def dense(t: Symbol, node: Node) -> None:
    t.require_matrix_product()
    arguments = _kernel_and_bias(t, node, Weight("").transposed())
    options = {"num_hidden": node["units"], "no_bias": not node["bias"], "flatten": False}
    t.function(node, call("mx.sym.FullyConnected", "{}", *arguments, **options))


def conv(t: Symbol, node: Node) -> None:
    around, pad, kernel = convolution(t, node)
    options: dict[str, Any] = {"kernel": tuple(node["kernel"]), "stride": tuple(node["stride"]), "pad": pad}
    options.update(dilate=tuple(node["dilation"]), num_filter=node["filters"], num_group=node["groups"])
    operator = "mx.sym.Convolution"
    if node.kind == "conv_transpose":
        operator, options["adj"] = "mx.sym.Deconvolution", tuple(node["output_padding"])
    arguments = _kernel_and_bias(t, node, kernel)
    t.function(node, call(operator, "{}", *arguments, **options, no_bias=not node["bias"]), around)


def _kernel_and_bias(t: Symbol, node: Node, kernel: Weight) -> list[str]:
    return [t.variable(node, "kernel", kernel), *([t.variable(node, "bias")] if node["bias"] else [])]


def pool(t: Symbol, node: Node) -> None:
    if has_same_pool(t, node):
        same_pool(t, node)
        return
    around, pad, layout = pooling(t, node)
    options: dict[str, Any] = {"kernel": tuple(node["window"]), "stride": tuple(node["stride"]), "pad": pad, **layout}
    options.update(pool_type=node.kind.split("_")[0], pooling_convention="full" if node["ceil"] else "valid")
    if node.kind == "avg_pool":
        options.update(node.argument("count_padding", "count_include_pad"))
    t.function(node, call("mx.sym.Pooling", "{}", **options), around)


def global_pool(t: Symbol, node: Node) -> None:
    around, layout = pool_layout(t, node)
    options = {"kernel": (1,) * (node.rank - 2), "pool_type": node.kind.split("_")[1], "global_pool": True, **layout}
    t.function(node, call("mx.sym.Pooling", "{}", **options), around._replace(after="{}.flatten()"))


def embedding(t: Symbol, node: Node) -> None:
    require_embedding(node)
    options = {"input_dim": node["rows"], "output_dim": node["units"], "dtype": t.instance.dtype}
    t.function(node, call("mx.sym.Embedding", "{}", t.variable(node, "table"), **options))


def activation(t: Symbol, node: Node) -> None:
    t.function(node, f"mx.sym.Activation({{}}, {node.kind!r})")


def gelu(t: Symbol, node: Node) -> None:
    require_gelu(t, node)
    t.function(node, "mx.sym.LeakyReLU({}, act_type='gelu')")


def silu(t: Symbol, node: Node) -> None:
    raise Unsupported("the Symbol API has no SiLU operator")


def flatten(t: Symbol, node: Node) -> None:
    t.function(node, "mx.sym.Flatten({})")


def dropout(t: Symbol, node: Node) -> None:
    t.once("mx.random.seed(0)")
    t.function(node, f"mx.sym.Dropout({{}}, p={node['rate']})")


def sequential(t: Symbol, node: Node) -> None:
    """Composing symbols is the only container that this API has."""
    body = ["y = x", *(f"y = {child.symbol}(y)" for child in node.children)]
    t.define(node, [*body, "return x + y" if node.kind == "residual" else "return y"])


_NORMS = (batch_norm, layer_norm, instance_norm, group_norm)
BUILDERS: dict[str, Any] = {
    **{build.__name__: build for build in (*_NORMS, dense, embedding, gelu, silu, flatten, dropout)},
    **dict.fromkeys(("conv", "conv_transpose"), conv),
    **dict.fromkeys(("max_pool", "avg_pool"), pool),
    **dict.fromkeys(("global_max_pool", "global_avg_pool"), global_pool),
    **dict.fromkeys(("relu", "sigmoid", "tanh"), activation),
    **dict.fromkeys(("sequential", "module", "residual"), sequential),
}
