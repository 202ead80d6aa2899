"""Embeddings, attention and recurrent layers."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from layerproof_kit import Node, Unsupported, Weight, call
from layers.wrapping import around, constructor, custom

if TYPE_CHECKING:
    from steps import Flax

# Masks broadcast against [batch, heads, queries, keys].
_MASKS = {"keys": "mask[:, None, None]", "pairs": "mask[None, None]", "full": "mask[:, None]"}


def embedding(t: Flax, node: Node) -> None:
    if node["padding_index"] is not None:
        raise Unsupported("Flax's Embed has no padding index")
    layer = constructor(t, "Embed", node["rows"], node["units"], zeroed=["embedding"])
    around(t, node, layer, "{}(x.astype('int32'))", table="embedding")


def attention(t: Flax, node: Node) -> None:
    """Flax wants [batch, length, heads, depth]."""
    node.covered("value_depth")
    grouped = node.rank == 4 and node["key_heads"] not in (None, node.input_shape[1])
    name, options = "nnx.dot_product_attention", t.compute_dtype()
    if node["scale"] is not None or (grouped and not t.takes("nnx.MultiHeadAttention", "num_kv_heads")):
        if options:
            raise Unsupported("only JAX's own attention has this option, and that has no dtype to compute in")
        name, options = "jax.nn.dot_product_attention", {"scale": node["scale"]}
    into, back = ("{}.swapaxes(1, 2)", ".swapaxes(1, 2)") if node.rank == 4 else ("{}[:, :, None]", "[:, :, 0]")
    arguments = [*map(into.format, ("x", "key", "value")), *["bias=score_bias[None, None]"] * node["score_bias"]]
    code = call(name, *arguments, *_masking(t, node, name), **options)
    custom(t, node, [f"return {code}{back}"], {}, own=("key", "value"))
    t.bind(node, key="key", value="value")


def multi_head_attention(t: Flax, node: Node) -> None:
    size, heads = node.input_shape[-1], node["heads"]
    layer = constructor(t, "MultiHeadAttention", heads, size, zeroed=["kernel"], use_bias=node["bias"], decode=False)
    arguments = ["x", *["memory"] * ("memory" in node.weights), *_masking(t, node, "nnx.MultiHeadAttention.__call__")]
    custom(t, node, [f"return {call('self.layer', *arguments)}"], {"layer": layer}, own=["memory"])
    split = (heads, size // heads)
    places = {"output_kernel": Weight("layer.out.kernel").reshaped((size, size), (*split, size))}
    for part in ("query", "key", "value"):
        places[f"{part}_kernel"] = Weight(f"layer.{part}.kernel").reshaped((size, size), (size, *split))
        places[f"{part}_bias"] = Weight(f"layer.{part}.bias").reshaped((size,), split)
    t.bind(node, **places, output_bias="layer.out.bias", memory="memory")


def _masking(t: Flax, node: Node, function: str) -> list[str]:
    node.covered("key_length")
    mask = _MASKS.get(node["mask"])
    if not node["causal"] or t.takes(function, "is_causal"):
        return [f"mask={mask}"] * bool(mask) + ["is_causal=True"] * node["causal"]
    if node["key_length"] != node.input_shape[-2]:
        raise Unsupported("this release of Flax has only square causal masks")
    return [f"mask=nnx.combine_masks({mask}, nnx.make_causal_mask(jnp.ones((1, {node['key_length']}))))"]


def recurrent(t: Flax, node: Node) -> None:
    lstm, both = node.kind == "lstm", node["direction"] == "both"
    _refuse_other_cells(node)
    name = "OptimizedLSTMCell" if lstm else "GRUCell"
    cell = constructor(t, name, node.input_shape[-1], node["units"], zeroed=["kernel", "recurrent_kernel"])
    backwards = {"reverse": True, "keep_order": True} if node["direction"] == "reverse" else {}
    layer = call("nnx.RNN", cell, **backwards)
    starts = [f"(initial_c[{side}], initial_h[{side}])" if lstm else f"initial_h[{side}]" for side in range(1 + both)]
    arguments = [f"initial_carry={call('', *starts) if both else starts[0]}"] * node["initial_state"]
    arguments += ["seq_lengths=lengths"] * node["lengths"]
    if node["sequences"]:
        body = [f"return {call('self.layer', 'x', *arguments)}"]
    else:
        carries = [f"(_, {side})" if lstm else side for side in (("ahead", "back") if both else ("h",))]
        state = call("", *carries) if both else carries[0]
        body = [f"{state}, _ = {call('self.layer', 'x', *arguments, return_carry=True)}"]
        body += ["return jnp.concatenate([ahead, back], -1)" if both else "return h"]
    members = {"layer": call("nnx.Bidirectional", layer, layer) if both else layer}
    custom(t, node, body, members, own=("initial_h", "initial_c"))
    places = {"initial_h": "initial_h", "initial_c": "initial_c"}
    sides = {"": "layer.forward_rnn", "reverse_": "layer.backward_rnn"} if both else {"": "layer"}
    for prefix, rnn in sides.items():
        places[f"{prefix}kernel"] = f"{rnn}.cell.dense_i.kernel"
        places[f"{prefix}recurrent_kernel"] = f"{rnn}.cell.dense_h.kernel"
        places[f"{prefix}bias"] = f"{rnn}.cell.{'dense_h' if lstm else 'dense_i'}.bias"
    t.bind(node, **places)


def _refuse_other_cells(node: Node) -> None:
    if not node["bias"]:
        raise Unsupported("Flax's recurrent cells always have a bias")
    if node["lengths"] and node["sequences"]:
        raise Unsupported("Flax's RNN leaves the outputs beyond a sample's length unspecified")
    if node.kind == "gru" and not node["reset_after"]:
        raise Unsupported("Flax's GRUCell always resets after the recurrent product")
    if node.kind == "gru" and node["recurrent_bias"]:
        raise Unsupported("nnx.GRUCell has no bias on the recurrent product")


BUILDERS: dict[str, Any] = {build.__name__: build for build in (embedding, attention, multi_head_attention)}
BUILDERS.update(lstm=recurrent, gru=recurrent)
