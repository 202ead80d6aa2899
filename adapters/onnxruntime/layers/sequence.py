"""Embeddings, attention and recurrent layers."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from layerproof_kit import Node, Unsupported, Weight
from layers.basic import projected
from layers.spelling import add, apply, define, literal

if TYPE_CHECKING:
    from steps import OnnxRuntime

# ONNX's gates as positions among ours: input, output, forget, candidate; and update, reset, candidate.
_GATES = {"lstm": (0, 3, 1, 2), "gru": (1, 0, 2)}
_DIRECTIONS = {"forward": "forward", "reverse": "reverse", "both": "bidirectional"}
_INT64 = 7  # in ONNX's numbering of element types


def embedding(t: OnnxRuntime, node: Node) -> None:
    node.covered("rows", "units", "padding_index")  # the last shows in gradients only
    define(t, node, apply("Cast", to=_INT64), f"x = {add('Gather', t.weight(node, 'table'), 'x')}")


def attention(t: OnnxRuntime, node: Node) -> None:
    node.covered("key_heads", "value_depth")
    operands = [t.weight(node, "key"), t.weight(node, "value"), *_mask(t, node)]
    if node["score_bias"]:
        if node["mask"] != "none":
            raise Unsupported("ONNX's Attention takes either a mask or a bias")
        operands += [t.operand(node, "score_bias")]
    options = _attending(t, node, heads=1 if node.rank == 3 else None)
    if node["scale"] is not None:
        options["scale"] = float(node["scale"])
    define(t, node, apply("Attention", *operands, **options))


def multi_head_attention(t: OnnxRuntime, node: Node) -> None:
    """The operator splits and joins the heads. The projections are dense layers around it."""
    memory = t.weight(node, "memory") if "memory" in node.weights else "x"
    sources = {"query": "x", "key": memory, "value": memory}
    lines = [f"{part} = {projected(t, node, source, f'{part}_')}" for part, source in sources.items()]
    lines += [f"x = {add('Attention', *sources, *_mask(t, node), **_attending(t, node, node['heads']))}"]
    define(t, node, *lines, f"x = {projected(t, node, 'x', 'output_')}")


def _attending(t: OnnxRuntime, node: Node, heads: int | None) -> dict[str, Any]:
    t.require_opset(23, "Attention")
    node.covered("key_length")
    options = {"q_num_heads": heads, "kv_num_heads": heads} if heads else {}
    return {**options, "is_causal": 1} if node["causal"] else options


def _mask(t: OnnxRuntime, node: Node) -> list[str]:
    """It broadcasts against [batch, heads, queries, keys]."""
    place = {"keys": "[:, None, None]", "full": "[:, None]"}.get(node["mask"], "")
    return [] if node["mask"] == "none" else [t.operand(node, "mask", "bool", place)]


def recurrent(t: OnnxRuntime, node: Node) -> None:
    """The CPU provider refuses `layout=1`, so time is moved to the front."""
    operands = [_stacked(t, node, "kernel"), _stacked(t, node, "recurrent_kernel")]
    operands += [_biases(t, node) if node["bias"] else "''"]
    operands += [t.operand(node, "lengths", "int32") if node["lengths"] else "''"]
    if node["initial_state"]:
        operands += [t.weight(node, name) for name in ("initial_h", "initial_c") if name in node.weights]
    while operands[-1] == "''":
        operands.pop()
    options = {"hidden_size": node["units"], "direction": _DIRECTIONS[node["direction"]]}
    if node.kind == "gru":
        options["linear_before_reset"] = int(node["reset_after"])
    # The outputs are [time, directions, batch, units] and [directions, batch, units].
    outputs, order = ("x, _", [2, 0, 1, 3]) if node["sequences"] else ("_, x", [1, 0, 2])
    define(
        t,
        node,
        apply("Transpose", perm=[1, 0, 2]),
        f"{outputs} = {add(node.kind.upper(), 'x', *operands, outputs=2, **options)}",
        apply("Transpose", perm=order),
        apply("Reshape", literal([*[0] * (len(order) - 2), -1])),
    )


def _prefixes(node: Node) -> tuple[str, ...]:
    return ("", "reverse_") if node["direction"] == "both" else ("",)


def _stacked(t: OnnxRuntime, node: Node, name: str) -> str:
    """One constant holds the kernels of both directions."""
    layout = Weight("").gates(node["units"], *_GATES[node.kind]).transposed()
    tensors = [node.weights[prefix + name] for prefix in _prefixes(node)]
    constant = t.constant(node, name, f"[{', '.join(layout.to_native.format(tensor.data) for tensor in tensors)}]")
    for position, tensor in enumerate(tensors):
        t.weights[tensor] = layout._replace(path=f"constants[{constant}][{position}]")
    return constant


def _biases(t: OnnxRuntime, node: Node) -> str:
    """For each direction, the gates' biases on the input's side, and then those on the recurrent side."""
    units, order = node["units"], _GATES[node.kind]
    layout, width = Weight("").gates(units, *order), len(order) * units
    second = node.kind == "gru" and node["recurrent_bias"]
    rows = []
    for prefix in _prefixes(node):
        rest = f"np.zeros({width})"
        if second:
            rest = f"np.zeros({width - units}), {node.weights[f'{prefix}recurrent_bias'].data}"
        rows += [f"np.r_[{layout.to_native.format(node.weights[f'{prefix}bias'].data)}, {rest}]"]
    constant = t.constant(node, "bias", f"[{', '.join(rows)}]")
    for position, prefix in enumerate(_prefixes(node)):
        row = f"constants[{constant}][{position}]"
        t.weights[node.weights[f"{prefix}bias"]] = layout._replace(path=f"{row}[:{width}]")
        if second:
            t.weights[node.weights[f"{prefix}recurrent_bias"]] = Weight(f"{row}[-{units}:]")
    return constant


BUILDERS: dict[str, Any] = {build.__name__: build for build in (embedding, attention, multi_head_attention)}
BUILDERS.update(lstm=recurrent, gru=recurrent)
