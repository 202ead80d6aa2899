"""Calls of Flax's constructors, and modules of a user's own for what those have no option for."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Mapping, Sequence

from layerproof_kit import Node, Unsupported, Weight, call

if TYPE_CHECKING:
    from steps import Flax

# Constants travel as floats.
_CONSTANT_TYPES = {"mask": "bool", "lengths": "int32"}


def constructor(t: Flax, layer: str, *sizes: int, zeroed: Sequence[str] = (), **options: Any) -> str:
    """`zeroed` names the random initializers. The weights are replaced anyway, and drawing compiles for each shape."""
    if not hasattr(t.nnx, layer):
        raise Unsupported(f"this release of Flax has no nnx.{layer}")
    initializers = (f"{name}_init=nnx.initializers.zeros" for name in zeroed)
    dtypes = t.compute_dtype()
    if t.instance.dtype != "float32":
        dtypes.update(dtype=t.instance.dtype, param_dtype=t.instance.dtype)
    return call(f"nnx.{layer}", *map(str, sizes), "rngs=rngs", *initializers, **options, **dtypes)


def custom(t: Flax, node: Node, body: Sequence[str], members: Mapping[str, str], own: Sequence[str] = ()) -> None:
    """`body` ends in a `return`. The weights named in `own`, and all constants, stand in it under their names."""
    variables = {
        weight: f"nnx.Param({t.array(f'np.zeros({node.weights[weight].shape})')})"
        for weight in own
        if weight in node.weights
    }
    for constant, tensor in node.constants.items():
        classes = node.kind == "cross_entropy" and node["target"] == "classes"
        dtype = "int32" if classes else _CONSTANT_TYPES.get(constant, t.instance.dtype)
        variables[constant] = f"nnx.Variable(jnp.asarray({tensor.data}, {dtype!r}))"
    name = node.symbol.title().replace("_", "")
    lines = [f"class {name}(nnx.Module):"]
    if members or variables:
        assignments = (f"        self.{member} = {code}" for member, code in {**members, **variables}.items())
        lines += ["    def __init__(self):", *assignments, ""]
    body = [*(f"{variable} = self.{variable}{t.contents}" for variable in variables), *body]
    t.once("\n".join([*lines, "    def __call__(self, x):", *(f"        {line}" for line in body)]))
    t.emit(f"{node.symbol} = {name}()")


def around(t: Flax, node: Node, layer: str, applied: str = "{}(x)", **places: str | Weight) -> None:
    """Emit a layer. `applied` is code for the output, in which `{}` stands for the layer."""
    inner = ""
    if applied == "{}(x)":
        t.emit(f"{node.symbol} = {layer}")
    else:
        custom(t, node, [f"return {applied.format('self.layer')}"], {"layer": layer})
        inner = "layer."
    t.bind(node, inner, **places)


def function(t: Flax, node: Node, code: str) -> None:
    t.emit(f"{node.symbol} = lambda x: {code}")


def channels_last(node: Node, applied: str = "{}", *arguments: str, **options: Any) -> str:
    """Code that applies to `x` something that wants its channels on the last axis."""
    axis = node["axis"] % node.rank
    if axis == node.rank - 1:
        return call(applied, "x", *arguments, **options)
    return f"jnp.moveaxis({call(applied, f'jnp.moveaxis(x, {axis}, -1)', *arguments, **options)}, -1, {axis})"
