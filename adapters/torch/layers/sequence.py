"""Embeddings, attention and recurrent layers."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from layerproof_kit import Node, Unimplemented, Unsupported, Weight, call
from layers.wrapping import around, custom

if TYPE_CHECKING:
    from steps import Torch

_PARTS = ("query", "key", "value")


def embedding(t: Torch, node: Node) -> None:
    layer = call("torch.nn.Embedding", str(node["rows"]), str(node["units"]), padding_idx=node["padding_index"])
    around(t, node, layer, "x.long()", table="weight")


def attention(t: Torch, node: Node) -> None:
    if not hasattr(t.torch.nn.functional, "scaled_dot_product_attention"):
        raise Unsupported("this release of PyTorch has no scaled_dot_product_attention")
    node.covered("key_length", "value_depth")
    heads = ", None" * (node.rank - 3)
    place = {"keys": f"[:, None{heads}]", "full": f"[:{heads}]"}.get(node["mask"], "")
    masks = [f"self.mask{place} == 1"] * (node["mask"] != "none") + ["self.score_bias"] * node["score_bias"]
    if len(masks) + node["causal"] > 1:
        raise Unsupported("PyTorch's attention takes one of a mask, a bias and the causal switch")
    options: dict[str, Any] = {"is_causal": True} if node["causal"] else {}
    if node["scale"] is not None:
        options["scale"] = node["scale"]
    if node["key_heads"] not in (None, node.input_shape[1]) and node.rank == 4:
        options["enable_gqa"] = True
    code = call("torch.nn.functional.scaled_dot_product_attention", "x", "self.key", "self.value", *masks, **options)
    custom(t, node, [f"return {code}"], {}, own=("key", "value"))
    t.bind(node, key="key", value="value")


def multi_head_attention(t: Torch, node: Node) -> None:
    """In PyTorch's masks, true marks what must not be attended to."""
    (_, queries, size), heads = node.input_shape, node["heads"]
    source = "self.memory" if "memory" in node.weights else "x"
    pairs = {"pairs": ["self.mask == 0"], "full": [f"(self.mask == 0).repeat_interleave({heads}, 0)"]}
    hidden = pairs.get(node["mask"], [])
    if node["causal"]:
        hidden += [f"torch.ones({queries}, {node['key_length']}, dtype=torch.bool, device=x.device).triu(1)"]
    node.covered("key_length")
    arguments = ["x", source, source, *["key_padding_mask=self.mask == 0"] * (node["mask"] == "keys")]
    arguments += [f"attn_mask={' | '.join(f'({mask})' for mask in hidden)}"] if hidden else []
    layer = call("torch.nn.MultiheadAttention", str(size), str(heads), bias=node["bias"], batch_first=True)
    custom(t, node, [f"return {call('self.layer', *arguments, need_weights=False)}[0]"], {"layer": layer}, ["memory"])
    places = {"output_kernel": Weight("layer.out_proj.weight").transposed()}
    # One variable holds the three projections, so loading any of them loads all.
    for ours, theirs in (("kernel", "in_proj_weight"), ("bias", "in_proj_bias"))[: 1 + node["bias"]]:
        joined = f"np.concatenate([{', '.join(node.weights[f'{part}_{ours}'].data for part in _PARTS)}], -1).T.copy()"
        for position, part in enumerate(_PARTS):
            cut = f"{{}}[{position * size}:{(position + 1) * size}].T"
            places[f"{part}_{ours}"] = Weight(f"layer.{theirs}", joined, cut)
    t.require_alike(node, *(f"{part}_kernel" for part in _PARTS))
    t.require_alike(node, *(f"{part}_bias" for part in _PARTS))
    t.bind(node, **places, output_bias="layer.out_proj.bias", memory="memory")


def recurrent(t: Torch, node: Node) -> None:
    units, both, reverse = node["units"], node["direction"] == "both", node["direction"] == "reverse"
    if node.kind == "gru" and not node["reset_after"]:
        raise Unsupported("PyTorch's GRU always resets after the recurrent product")
    if reverse and node["lengths"]:
        raise Unsupported("PyTorch runs packed sequences in reverse only as half of a bidirectional layer")
    state = "(self.initial_h, self.initial_c)" if node.kind == "lstm" else "self.initial_h"
    body = ["x = x.flip(1)"] * reverse
    if node["lengths"]:
        body += ["packed = torch.nn.utils.rnn.pack_padded_sequence(x, self.lengths.long().cpu(), True, False)"]
    fed = ["packed" if node["lengths"] else "x", *[state] * node["initial_state"]]
    body += [f"y, {'(h, _)' if node.kind == 'lstm' else 'h'} = {call('self.layer', *fed)}"]
    if not node["sequences"]:
        body += ["return h.transpose(0, 1).flatten(1)"]
    elif node["lengths"]:
        body += ["return torch.nn.utils.rnn.pad_packed_sequence(y, True, total_length=x.shape[1])[0]"]
    else:
        body += ["return y.flip(1)" if reverse else "return y"]
    sizes = str(node.input_shape[-1]), str(units)
    layer = call(f"torch.nn.{node.kind.upper()}", *sizes, bias=node["bias"], batch_first=True, bidirectional=both)
    custom(t, node, body, {"layer": layer}, own=("initial_h", "initial_c"))
    places: dict[str, str | Weight] = {"initial_h": "initial_h", "initial_c": "initial_c"}
    second_bias = node.kind == "gru" and node["recurrent_bias"]
    if second_bias and t.instance.has("fit", "update"):
        raise Unimplemented("PyTorch would also train a second bias of the reset and update gates")
    for prefix, suffix in (("", "l0"), ("reverse_", "l0_reverse"))[: 1 + both]:
        places[f"{prefix}kernel"] = Weight(f"layer.weight_ih_{suffix}").transposed()
        places[f"{prefix}recurrent_kernel"] = Weight(f"layer.weight_hh_{suffix}").transposed()
        places[f"{prefix}bias"] = f"layer.bias_ih_{suffix}"
        padded = f"np.pad({{}}, ({2 * units}, 0))"
        places[f"{prefix}recurrent_bias"] = Weight(f"layer.bias_hh_{suffix}", padded, f"{{}}[{2 * units}:]")
        if node["bias"] and not second_bias:
            t.emit(f"{node.symbol}.layer.bias_hh_{suffix}.requires_grad_(False).zero_()")
    t.bind(node, **places)


BUILDERS: dict[str, Any] = {build.__name__: build for build in (embedding, attention, multi_head_attention)}
BUILDERS.update(lstm=recurrent, gru=recurrent)
