"""Embeddings, attention and recurrent layers."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from layerproof_kit import Node, Unsupported, Weight, call
from layers.wrapping import Inner, bind_inner, custom, layer, plain

if TYPE_CHECKING:
    from steps import Keras


def embedding(t: Keras, node: Node) -> None:
    if node["padding_index"] is not None:
        raise Unsupported("Keras's Embedding keeps no row from learning; `mask_zero` only tells later layers")
    plain(t, node, "Embedding", input_dim=node["rows"], output_dim=node["units"])
    t.bind(node, table="embeddings")


def attention(t: Keras, node: Node) -> None:
    node.covered("key_length", "key_heads", "value_depth")
    if node.rank == 3 and node["mask"] in ("none", "keys") and not node["score_bias"]:
        _attention_layer(t, node)
    else:
        _attention_function(t, node)
    t.bind(node, key="key", value="value")


def _attention_layer(t: Keras, node: Node) -> None:
    """It has no fixed scale, so its learned one is set and held."""
    arguments = [f"[x, {t.constant('self.value')}, {t.constant('self.key')}]"]
    arguments += [f"mask=[None, {_mask(t, node)}]"] if node["mask"] == "keys" else []
    shapes = (node.fixed_shape, node.weights["value"].shape, node.weights["key"].shape)
    inner = Inner(layer(t, node, "Attention", use_scale=True), f"[{', '.join(map(t.symbolic, shapes))}]")
    body = f"return {call('self.layer', *arguments, **_causal(t, node, 'Attention'))}"
    custom(t, node, [body], inner, ("key", "value"))
    t.emit(f"{node.symbol}.layer.scale.assign({node['scale'] or node.input_shape[-1] ** -0.5})")
    t.emit(f"{node.symbol}.layer.trainable = False")


def _attention_function(t: Keras, node: Node) -> None:
    """It wants [batch, length, heads, depth]."""
    t.release.require("ops.dot_product_attention")
    if t.release.backend == "jax" and node.weights["key"].shape != node.weights["value"].shape:
        raise Unsupported("on JAX, dot_product_attention takes values of the keys' depth only")
    if t.release.backend == "torch" and node["score_bias"] and node["mask"] != "none":
        raise Unsupported("on PyTorch, dot_product_attention takes a bias or a mask, not both")
    arranged = "keras.ops.swapaxes({}, 1, 2)" if node.rank == 4 else "keras.ops.expand_dims({}, 2)"
    arguments = [arranged.format(part) for part in ("x", t.constant("self.key"), t.constant("self.value"))]
    if node["score_bias"]:
        arguments += [f"bias={t.tensor(node.constants['score_bias'].data + '[None, None]')}"]
    if node["mask"] != "none":
        place = {"keys": "[:, None, None]", "pairs": "[None, None]", "full": "[:, None]"}[node["mask"]]
        arguments += [f"mask={_mask(t, node, place)}"]
    options: dict[str, Any] = {"is_causal": True} if node["causal"] else {}
    if node["scale"] is not None:
        options["scale"] = node["scale"]
    body = [f"y = {call('keras.ops.dot_product_attention', *arguments, **options)}"]
    custom(t, node, [*body, f"return {arranged.format('y') if node.rank == 4 else 'y[:, :, 0]'}"], own=("key", "value"))


def multi_head_attention(t: Keras, node: Node) -> None:
    node.covered("key_length")
    size, heads = node.input_shape[-1], node["heads"]
    split, memory = (heads, size // heads), node.weights.get("memory")
    arguments = ["x", t.constant("self.memory") if memory else "x"]
    if node["mask"] == "keys" and t.release.has("layers.MultiHeadAttention.call", "value_mask"):
        arguments += [f"value_mask={_mask(t, node)}"]
    elif node["mask"] != "none":
        place = {"keys": "[:, None]", "pairs": "[None]", "full": ""}[node["mask"]]
        arguments += [f"attention_mask={_mask(t, node, place)}"]
    code = layer(t, node, "MultiHeadAttention", num_heads=heads, key_dim=split[1], use_bias=node["bias"])
    inner = Inner(code, f"{t.symbolic(node.fixed_shape)}, {t.symbolic(memory.shape if memory else node.fixed_shape)}")
    body = f"return {call('self.layer', *arguments, **_causal(t, node, 'MultiHeadAttention'))}"
    custom(t, node, [body], inner, ["memory"])
    places = {"output_kernel": Weight("_output_dense.kernel").reshaped((size, size), (*split, size))}
    for part in ("query", "key", "value"):
        places[f"{part}_kernel"] = Weight(f"_{part}_dense.kernel").reshaped((size, size), (size, *split))
        places[f"{part}_bias"] = Weight(f"_{part}_dense.bias").reshaped((size,), split)
    bind_inner(t, node, ["memory"], **places, output_bias="_output_dense.bias")


def _mask(t: Keras, node: Node, place: str = "") -> str:
    return t.constant(f"{node.constants['mask'].data}{place} == 1")


def _causal(t: Keras, node: Node, name: str) -> dict[str, bool]:
    if not node["causal"]:
        return {}
    t.release.require(f"layers.{name}.call", "use_causal_mask")
    return {"use_causal_mask": True}


def recurrent(t: Keras, node: Node) -> None:
    both, reverse = node["direction"] == "both", node["direction"] == "reverse"
    options = {"units": node["units"], "use_bias": node["bias"], "return_sequences": node["sequences"]}
    if node.kind == "gru":
        options["reset_after"] = node["reset_after"]
    if t.instance.dtype in ("float16", "bfloat16"):
        options["recurrent_initializer"] = "zeros"  # the default needs a QR decomposition, which half precision lacks
    if reverse:
        options["go_backwards"] = True
    if node["lengths"] and node["sequences"] and not both:  # Bidirectional sets it by itself
        options["zero_output_for_mask"] = True
    code = layer(t, node, node.kind.upper(), **options)
    cells = {"": "forward_layer.cell", "reverse_": "backward_layer.cell"} if both else {"": "cell"}
    places = {name: at for prefix, cell in cells.items() for name, at in _cell_weights(t, node, prefix, cell).items()}
    code = layer(t, node, "Bidirectional", code) if both else code
    states, arguments = [name for name in ("initial_h", "initial_c") if name in node.weights], []
    if node["initial_state"]:
        parts = (f"self.{state}[{position}]" for position in range(len(cells)) for state in states)
        arguments += [f"initial_state=[{', '.join(parts)}]"]
    if node["lengths"]:
        live = f"np.arange({node.input_shape[1]}) < {node.constants['lengths'].data}[:, None]"
        arguments += [f"mask={t.constant(live)}"]
    # `go_backwards` returns the outputs in the order in which it made them.
    flipped = "keras.ops.flip(y, 1)" if t.release.version_3 else "tf.reverse(y, [1])"
    result = flipped if reverse and node["sequences"] else "y"
    if arguments or result != "y":
        body = [f"y = {call('self.layer', 'x', *arguments)}", f"return {result}"]
        custom(t, node, body, Inner(code, t.symbolic(node.fixed_shape)), states)
        bind_inner(t, node, states, **places)
    else:
        t.emit(f"{node.symbol} = {code}")
        t.bind(node, **places)


def _cell_weights(t: Keras, node: Node, prefix: str, cell: str) -> dict[str, Weight]:
    places = {name: Weight(f"{cell}.{name}") for name in ("kernel", "recurrent_kernel", "bias")}
    if node.kind == "gru":
        units = node["units"]
        places = {name: weight.gates(units, 1, 0, 2) for name, weight in places.items()}
        if node["bias"] and node["reset_after"]:
            places.update(_double_bias(t, node, prefix, places["bias"]))
    return {prefix + name: weight for name, weight in places.items()}


def _double_bias(t: Keras, node: Node, prefix: str, bias: Weight) -> dict[str, Weight]:
    """One variable has a row for the input's biases and one for the state's, so loading either loads both."""
    units, first = node["units"], node.weights[f"{prefix}bias"]
    if first.needs_grad and t.instance.has("fit", "update"):
        raise Unsupported("Keras's GRU would also train a second bias of the reset and update gates")
    if not node["recurrent_bias"]:
        return {"bias": bias.then(f"np.stack([{{}}, np.zeros({3 * units})])", "{}[0]")}
    t.require_alike(node, f"{prefix}bias", f"{prefix}recurrent_bias")
    second = f"np.pad({node.weights[f'{prefix}recurrent_bias'].data}, ({2 * units}, 0))"
    rows = f"np.stack([{bias.to_native.format(first.data)}, {second}])"
    return {
        "bias": Weight(bias.path, rows, bias.from_native.format("{}[0]")),
        "recurrent_bias": Weight(bias.path, rows, f"{{}}[1, {2 * units}:]"),
    }


BUILDERS: dict[str, Any] = {build.__name__: build for build in (embedding, attention, multi_head_attention)}
BUILDERS.update(lstm=recurrent, gru=recurrent)
