"""Embeddings, attention and recurrent layers."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from layerproof_kit import Node, Unsupported, Weight, call
from layers.wrapping import around, custom, operands

if TYPE_CHECKING:
    from steps import Mlx

# Masks broadcast against [batch, heads, queries, keys].
_MASKS = {"keys": "mask[:, None, None]", "pairs": "mask", "full": "mask[:, None]"}
# Older releases cannot differentiate a slice with a negative step, which would count against the layer.
_FLIP = "mx.take({0}, mx.arange({0}.shape[1] - 1, -1, -1), axis=1)"
_PROJECTIONS = {"query": "query_proj", "key": "key_proj", "value": "value_proj", "output": "out_proj"}


def embedding(t: Mlx, node: Node) -> None:
    if node["padding_index"] is not None:
        raise Unsupported("MLX's Embedding has no padding index")
    around(t, node, f"nn.Embedding({node['rows']}, {node['units']})", "x.astype(mx.int32)", table="weight")


def attention(t: Mlx, node: Node) -> None:
    if _fast_attention(t) is None:
        raise Unsupported("this release of MLX has no scaled_dot_product_attention")
    node.covered("key_heads", "value_depth")
    into, back = ("", "") if node.rank == 4 else ("[:, None]", "[:, 0]")
    arguments = [f"{name}{into}" for name in ("x", "self.key", "self.value")]
    arguments += _masking(t, node, *["score_bias"] * node["score_bias"])
    code = call("mx.fast.scaled_dot_product_attention", *arguments, scale=node["scale"] or node.input_shape[-1] ** -0.5)
    custom(t, node, [f"return {code}{back}"], operands(node, "key", "value"))
    t.bind(node, key="key", value="value")


def multi_head_attention(t: Mlx, node: Node) -> None:
    layer = call("nn.MultiHeadAttention", str(node.input_shape[-1]), str(node["heads"]), bias=node["bias"])
    source = "self.memory" if "memory" in node.weights else "x"
    body = [f"return {call('self.layer', 'x', source, source, *_masking(t, node))}"]
    custom(t, node, body, {"layer": layer, **operands(node, "memory")})
    kernels = {f"{ours}_kernel": Weight(f"layer.{theirs}.weight").transposed() for ours, theirs in _PROJECTIONS.items()}
    biases = {f"{ours}_bias": f"layer.{theirs}.bias" for ours, theirs in _PROJECTIONS.items()}
    t.bind(node, **kernels, **biases, memory="memory")


def _fast_attention(t: Mlx) -> Any:
    return getattr(getattr(t.mx, "fast", None), "scaled_dot_product_attention", None)


def _masking(t: Mlx, node: Node, *added: str) -> list[str]:
    """Releases whose attention does not know the word `causal` are given masks to add to the scores."""
    masks, modern = list(added), '"causal"' in (_fast_attention(t).__doc__ or "")
    keys = node["key_length"]
    if node["mask"] != "none":
        allowed = f"{_MASKS[node['mask']]}.astype(mx.bool_)"
        masks += [allowed if modern else f"mx.where({allowed}, 0, -float('inf')).astype(x.dtype)"]
    if node["causal"]:
        if not modern and keys != node.input_shape[-2]:
            raise Unsupported("this release of MLX has only square causal masks")
        if keys < node.input_shape[-2]:
            raise Unsupported("MLX's causal mask ends at the last key, which leaves none for the first queries here")
        masks += ["'causal'" if modern else f"nn.MultiHeadAttention.create_additive_causal_mask({keys}, x.dtype)"]
    if len(masks) > 1:
        raise Unsupported("MLX's attention takes one of a mask, a bias and the word `causal`")
    return [f"mask={mask}" for mask in masks]


def recurrent(t: Mlx, node: Node) -> None:
    lstm, reverse = node.kind == "lstm", node["direction"] == "reverse"
    if node["direction"] == "both":
        raise Unsupported("MLX has no bidirectional layer")
    if node["lengths"]:
        raise Unsupported("MLX's recurrent layers take no lengths")
    if not lstm and not node["reset_after"]:
        raise Unsupported("MLX's GRU always resets after the recurrent product")
    states = operands(node, "initial_h", "initial_c") if node["initial_state"] else {}
    applied = call("self.layer", _FLIP.format("x") if reverse else "x", *(f"self.{state}[0]" for state in states))
    picked = "y[:, -1]" if not node["sequences"] else _FLIP.format("y") if reverse else "y"
    layer = call(t.layer(node.kind.upper()), str(node.input_shape[-1]), str(node["units"]), bias=node["bias"])
    custom(t, node, [f"{'y, _' if lstm else 'y'} = {applied}", f"return {picked}"], {"layer": layer, **states})
    if not lstm and not node["recurrent_bias"] and node["bias"]:
        # `bias` switches both at once, so the unwanted one is held at zeros.
        t.emit(f"{node.symbol}.layer.bhn = mx.zeros({node['units']})", f"{node.symbol}.layer.freeze(keys='bhn')")
    kernels = {"kernel": Weight("layer.Wx").transposed(), "recurrent_kernel": Weight("layer.Wh").transposed()}
    biases = {"bias": "layer.bias" if lstm else "layer.b", "recurrent_bias": "layer.bhn"}
    t.bind(node, **kernels, **biases, **{state: state for state in states})


BUILDERS: dict[str, Any] = {build.__name__: build for build in (embedding, attention, multi_head_attention)}
BUILDERS.update(lstm=recurrent, gru=recurrent)
