"""Embeddings, attention and recurrent layers."""

from __future__ import annotations

from typing import Any

from layerproof_kit import Builder, Node, Unimplemented, Unsupported, Weight, call, fill, template
from layers.base import TorchBase, custom

_PROJECTIONS = ("query", "key", "value")


def attention(t: TorchBase, node: Node) -> None:
    t.require("2.0", "scaled_dot_product_attention")
    node.covered("key_length", "value_depth")
    body, mask = _one_mask(node)
    options: dict[str, Any] = {"is_causal": True} if node["causal"] and not mask else {}
    if node["scale"] is not None:
        t.require("2.1", "attention's `scale`")
        options["scale"] = node["scale"]
    if node["key_heads"] not in (None, node.input_shape[1]) and node.rank == 4:
        t.require("2.5", "grouped-query attention")
        options["enable_gqa"] = True
    arguments = ["x", node.operand("key"), node.operand("value"), *mask]
    code = call("torch.nn.functional.scaled_dot_product_attention", *arguments, **options)
    custom(t, node, [*body, f"return {code}"], own=("key", "value"))
    t.bind(node, key="key", value="value")


def _one_mask(node: Node) -> tuple[list[str], list[str]]:
    """Return the statements and the argument that join a mask, a bias and causality, of which PyTorch takes one."""
    allowed = []
    if node["mask"] != "none":
        heads = ", None" if node.rank == 4 else ""
        index = {"keys": f"[:, None{heads}]", "pairs": "", "full": f"[:{heads}]"}[node["mask"]]
        allowed.append(node.operand("mask") + index)
    if node["causal"] and (allowed or node["score_bias"]):
        sizes = f"x.shape[-2], {node.operand('key')}.shape[-2]"
        allowed.append(f"torch.ones({sizes}, dtype=torch.bool, device=x.device).tril()")
    if not allowed:
        return [], [node.operand("score_bias")] if node["score_bias"] else []
    mask = f"torch.where(allowed, {node.operand('score_bias')}, float('-inf'))" if node["score_bias"] else "allowed"
    return [f"allowed = {' & '.join(allowed)}"], [mask]


def multi_head_attention(t: TorchBase, node: Node) -> None:
    node.covered("key_length")
    memory = node.operand("memory") if node.has_operand("memory") else "x"
    code = call("self.layer", "x", memory, memory, *_attention_masks(node, memory), need_weights=False)
    layer = fill("torch.nn.MultiheadAttention({features}, {heads}, bias={bias}, batch_first=True)", node)
    custom(t, node, [f"return {code}[0]"], {"layer": layer}, own=["memory"])
    places = {"output_kernel": Weight("layer.out_proj.weight").transposed()}
    places.update(_joined_projections(t, node, "kernel", "layer.in_proj_weight"))
    if node["bias"]:
        places.update(_joined_projections(t, node, "bias", "layer.in_proj_bias"))
    t.bind(node, **places, output_bias="layer.out_proj.bias", memory="memory")


def _attention_masks(node: Node, memory: str) -> list[str]:
    """Return the mask arguments of `MultiheadAttention`, in which true marks what must not be attended to."""
    masked = f"~{node.operand('mask')}"
    arguments = [f"key_padding_mask={masked}"] if node["mask"] == "keys" else []
    pairs = {"pairs": [masked], "full": [f"{masked}.repeat_interleave({node['heads']}, 0)"]}.get(node["mask"], [])
    if node["causal"]:
        pairs.append(f"torch.ones(x.shape[1], {memory}.shape[1], dtype=torch.bool, device=x.device).triu(1)")
    if pairs:
        arguments.append(f"attn_mask={' | '.join(pairs)}")
    return arguments


def _joined_projections(t: TorchBase, node: Node, weight: str, path: str) -> dict[str, Weight]:
    """Return the places of the three projections. One variable holds them, so loading any of them loads all."""
    names = [f"{projection}_{weight}" for projection in _PROJECTIONS]
    t.require_alike(node, *names)
    size = node.input_shape[-1]
    joined = f"np.concatenate([{', '.join(node.weights[name].data for name in names)}], -1).T.copy()"
    return {name: Weight(path, joined, f"{{}}[{i * size}:{(i + 1) * size}].T") for i, name in enumerate(names)}


def recurrent(t: TorchBase, node: Node) -> None:
    if node.kind == "gru" and not node["reset_after"]:
        raise Unsupported("PyTorch's GRU always resets after the recurrent product")
    if node["direction"] == "reverse" and node["lengths"]:
        raise Unsupported("PyTorch runs packed sequences in reverse only as half of a bidirectional layer")
    both = node["direction"] == "both"
    sizes = str(node.input_shape[-1]), str(node["units"])
    layer = call(f"torch.nn.{node.kind.upper()}", *sizes, bias=node["bias"], batch_first=True, bidirectional=both)
    custom(t, node, _recurrent_forward(node), {"layer": layer}, own=("initial_h", "initial_c"))
    has_second_bias = node.kind == "gru" and node["recurrent_bias"]
    if has_second_bias and t.instance.has("fit", "update"):
        raise Unimplemented("PyTorch would also train a second bias of the reset and update gates")
    places: dict[str, str | Weight] = {"initial_h": "initial_h", "initial_c": "initial_c"}
    gates = 2 * node["units"]  # reset and update, which come before the candidate
    suffixes = {"": "l0", "reverse_": "l0_reverse"} if both else {"": "l0"}
    for prefix, suffix in suffixes.items():
        second_bias = f"layer.bias_hh_{suffix}"
        places[f"{prefix}kernel"] = Weight(f"layer.weight_ih_{suffix}").transposed()
        places[f"{prefix}recurrent_kernel"] = Weight(f"layer.weight_hh_{suffix}").transposed()
        places[f"{prefix}bias"] = f"layer.bias_ih_{suffix}"
        places[f"{prefix}recurrent_bias"] = Weight(second_bias, f"np.pad({{}}, ({gates}, 0))", f"{{}}[{gates}:]")
        if node["bias"] and not has_second_bias:
            t.emit(f"{node.symbol}.{second_bias}.requires_grad_(False).zero_()")
    t.bind(node, **places)


def _recurrent_forward(node: Node) -> list[str]:
    is_lstm = node.kind == "lstm"
    reverse = node["direction"] == "reverse"
    body = ["x = x.flip(1)"] if reverse else []
    arguments = ["x"]
    if node["lengths"]:
        lengths = node.operand("lengths")
        body.append(f"packed = torch.nn.utils.rnn.pack_padded_sequence(x, {lengths}.cpu(), True, False)")
        arguments = ["packed"]
    if node["initial_state"]:
        hidden = node.operand("initial_h")
        arguments.append(f"({hidden}, {node.operand('initial_c')})" if is_lstm else hidden)
    body.append(f"y, {'(h, c)' if is_lstm else 'h'} = {call('self.layer', *arguments)}")
    if not node["sequences"]:
        outputs = "h.transpose(0, 1).flatten(1)"
    elif node["lengths"]:
        outputs = "torch.nn.utils.rnn.pad_packed_sequence(y, True, total_length=x.shape[1])[0]"
    else:
        outputs = "y.flip(1)" if reverse else "y"
    if node["return_state"]:
        outputs += ", h, c" if is_lstm else ", h"
    return [*body, f"return {outputs}"]


BUILDERS: dict[str, Builder] = {
    "embedding": template("torch.nn.Embedding({rows}, {units}, padding_idx={padding_index})", table="weight"),
    "attention": attention,
    "multi_head_attention": multi_head_attention,
    "lstm": recurrent,
    "gru": recurrent,
}
