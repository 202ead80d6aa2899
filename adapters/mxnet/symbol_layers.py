"""The Symbol API's code for each layer: a function from symbol to symbol, over named variables."""

from __future__ import annotations

from typing import Any

import operators
from release import BARE, GRAD_REQ, Around, Mxnet, Release

from layerproof_kit import Builder, Instance, Node, Tensor, Weight, call, refusing, unsupported


class SymbolModel(Mxnet):
    """The part of the translator that declares variables and defines functions on symbols."""

    def __init__(self, instance: Instance, release: Release) -> None:
        super().__init__(instance, release)
        self.arguments: dict[str, str] = {}  # each variable's name, and code for its array
        self.auxiliary: dict[str, str] = {}
        self.requests: dict[str, str] = {}
        self.names: dict[Tensor, str] = {}

    def variable(
        self,
        node: Node,
        weight: str,
        layout: Weight | None = None,
        *,
        dtype: str = "",
        stand_in: str = "",
        inert: bool = False,
    ) -> str:
        """Declare a weight. If the case switches it off, `stand_in` gives its values.

        An `inert` stand-in is one that the operator ignores. It stays trainable, as it is in users' code.
        """
        name, tensor = f"{node.symbol}_{weight}", node.weights.get(weight)
        is_state = tensor is not None and not tensor.trainable
        described = tensor or (node.placeholders.get(weight) if inert else None)
        if described is not None:
            self.names[described] = name
            self.weights[described] = (layout or Weight(""))._replace(path=f"{'aux' if is_state else 'args'}[{name!r}]")
        array = self.array(self.native(tensor) if tensor else stand_in, repr(dtype or self.instance.dtype))
        if is_state:
            self.auxiliary[name] = array
        else:
            self.arguments[name] = array
            self.requests[name] = GRAD_REQ[described.grad] if described else "write" if inert else "null"
        # Unless told, a Module decays only the variables whose names end in `_weight` or `_gamma`.
        decays = any(step.op == "fit" and step.optimizer.options["weight_decay"] for step in self.instance.steps)
        self.emit(f"{name} = mx.sym.var({name!r}{', wd_mult=1' if decays else ''})")
        return name

    @property
    def namespace(self) -> str:
        return "mx.sym"

    def function(self, node: Node, code: str, around: Around = BARE) -> None:
        self.define(node, self.applying(code, around))

    def define(self, node: Node, body: list[str]) -> None:
        self.emit("\n    ".join([f"def {node.symbol}(x):", *body]))


def _operator(code: str) -> Builder:
    return lambda t, node: t.function(node, code)


def batch_norm(t: SymbolModel, node: Node) -> None:
    """Emit BatchNorm, which always takes gamma and beta. `fix_gamma` switches one off, and a fixed zero the other."""
    dtype = "float32" if t.instance.dtype == "float16" else t.instance.dtype  # the operator insists
    arguments = [
        t.variable(node, "gamma", dtype=dtype, stand_in=f"np.ones({operators.channels(node)})", inert=True),
        t.variable(node, "beta", dtype=dtype, stand_in=f"np.zeros({operators.channels(node)})"),
        t.variable(node, "running_mean", dtype=dtype),
        t.variable(node, "running_var", dtype=dtype),
    ]
    node.covered("center")
    options = {"axis": node["axis"], **node.argument("decay", "momentum"), **node.argument("epsilon", "eps")}
    options.update(fix_gamma=not node["scale"], use_global_stats=node["frozen"])
    t.function(node, call("mx.sym.BatchNorm", "x", *arguments, **options))


def layer_norm(t: SymbolModel, node: Node) -> None:
    around, axis, size = operators.one_axis(node)
    t.function(node, _normalized(t, node, "LayerNorm", size, operators.flat_weight(node, ""), axis=axis), around)


def instance_norm(t: SymbolModel, node: Node) -> None:
    t.function(node, _normalized(t, node, "InstanceNorm", operators.channels(node)), operators.channels_first(node))


def group_norm(t: SymbolModel, node: Node) -> None:
    operators.require_group_norm(t, node)
    t.function(
        node,
        _normalized(t, node, "GroupNorm", node["groups"], num_groups=node["groups"]),
        operators.with_positions(node),
    )


def _normalized(
    t: SymbolModel, node: Node, operator: str, size: int, layout: Weight | None = None, **options: Any
) -> str:
    """Return the call of an operator that always takes gamma and beta. A fixed one and a fixed zero switch them off."""
    node.covered("center", "scale")
    gamma = t.variable(node, "gamma", layout, stand_in=f"np.ones({size})")
    beta = t.variable(node, "beta", layout, stand_in=f"np.zeros({size})")
    return call(f"mx.sym.{operator}", "x", gamma, beta, **options, **node.argument("epsilon", "eps"))


def dense(t: SymbolModel, node: Node) -> None:
    arguments = _kernel_and_bias(t, node, Weight("").transposed())
    options = {"num_hidden": node["units"], "no_bias": not node["bias"], "flatten": False}
    t.function(node, call("mx.sym.FullyConnected", "x", *arguments, **options))


def conv(t: SymbolModel, node: Node) -> None:
    around, pad, kernel = operators.convolution(t, node)
    options: dict[str, Any] = {"kernel": tuple(node["kernel"]), "stride": tuple(node["stride"]), "pad": pad}
    options.update(dilate=tuple(node["dilation"]), num_filter=node["filters"], num_group=node["groups"])
    operator = "mx.sym.Convolution"
    if node.kind == "conv_transpose":
        operator, options["adj"] = "mx.sym.Deconvolution", tuple(node["output_padding"])
    arguments = _kernel_and_bias(t, node, kernel)
    t.function(node, call(operator, "x", *arguments, **options, no_bias=not node["bias"]), around)


def _kernel_and_bias(t: SymbolModel, node: Node, kernel: Weight) -> list[str]:
    return [t.variable(node, "kernel", kernel), *([t.variable(node, "bias")] if node["bias"] else [])]


def pool(t: SymbolModel, node: Node) -> None:
    if operators.has_same_pool(t, node):
        operators.same_pool(t, node)
        return
    around, pad, layout = operators.pooling(t, node)
    options: dict[str, Any] = {"kernel": tuple(node["window"]), "stride": tuple(node["stride"]), "pad": pad, **layout}
    options.update(pool_type=node.kind.split("_")[0], pooling_convention="full" if node["ceil"] else "valid")
    if node.kind == "avg_pool":
        options.update(node.argument("count_padding", "count_include_pad"))
    t.function(node, call("mx.sym.Pooling", "x", **options), around)


def global_pool(t: SymbolModel, node: Node) -> None:
    around, layout = operators.pool_layout(t, node)
    options = {"kernel": (1,) * (node.rank - 2), "pool_type": node.kind.split("_")[1], "global_pool": True, **layout}
    t.function(node, call("mx.sym.Pooling", "x", **options), around._replace(after="{}.flatten()"))


def embedding(t: SymbolModel, node: Node) -> None:
    operators.require_embedding(node)
    options = {"input_dim": node["rows"], "output_dim": node["units"], "dtype": t.instance.dtype}
    t.function(node, call("mx.sym.Embedding", "x", t.variable(node, "table"), **options))


def gelu(t: SymbolModel, node: Node) -> None:
    operators.require_gelu(t, node)
    t.function(node, "mx.sym.LeakyReLU(x, act_type='gelu')")


def dropout(t: SymbolModel, node: Node) -> None:
    t.once("mx.random.seed(0)")
    t.function(node, f"mx.sym.Dropout(x, p={node['rate']})")


def sequential(t: SymbolModel, node: Node) -> None:
    """Compose the children, which is the only container that this API has."""
    body = ["y = x", *(f"y = {child.symbol}(y)" for child in node.children)]
    t.define(node, [*body, "return x + y" if node.kind == "residual" else "return y"])


BUILDERS: dict[str, Builder] = {
    **operators.BUILDERS,
    "avg_pool": pool,
    "batch_norm": refusing(batch_norm, **operators.BATCH_NORM_LACKS),
    "conv": refusing(conv, padding_mode="MXNet's convolutions pad with zeros"),
    "conv_transpose": conv,
    "dense": dense,
    "dropout": dropout,
    "embedding": embedding,
    "flatten": _operator("mx.sym.Flatten(x)"),
    "gelu": gelu,
    "global_avg_pool": global_pool,
    "global_max_pool": global_pool,
    "group_norm": group_norm,
    "instance_norm": instance_norm,
    "layer_norm": layer_norm,
    "max_pool": pool,
    "module": sequential,
    "relu": _operator("mx.sym.Activation(x, 'relu')"),
    "residual": sequential,
    "sequential": sequential,
    "sigmoid": _operator("mx.sym.Activation(x, 'sigmoid')"),
    "silu": unsupported("the Symbol API has no SiLU operator"),
    "tanh": _operator("mx.sym.Activation(x, 'tanh')"),
}
