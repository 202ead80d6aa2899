"""Attention through the standard's operator, through ONNX Runtime's own, and written out."""

from __future__ import annotations

from itertools import accumulate
from typing import Any, Callable, NamedTuple

from layerproof_kit import Builder, Node, Unsupported
from layerproof_onnx.building.graphs import CONTRIB, OnnxModel, add, apply, literal, projected, require_fixed_shape

_LOWEST = {"float16": -65504.0, "bfloat16": -3.38e38, "float32": -3.4e38, "float64": -3.4e38}


class _Heads(NamedTuple):
    queries: int
    keys: int
    depth: int
    value_depth: int


class _Attending(NamedTuple):
    """Lines that turn the tensors `query`, `key` and `value`, `mask` and `bias` into `x`, and how they take them."""

    lines: list[str]
    joined: bool  # true for [batch, length, heads * depth], and false for [batch, heads, length, depth]
    # Lines before the first call through a cache. Each call gets the numbers `start` and `end` too.
    setup: tuple[str, ...] = ()


_Form = Callable[[OnnxModel, Node, _Heads], _Attending]


def _option(node: Node, name: str) -> Any:
    """Return an option that only `attention` has."""
    return node[name] if name in node.options else None


def _refuse(node: Node, operator: str, *options: str) -> None:
    for option in options:
        if _option(node, option):
            raise Unsupported(f"{operator} has nothing for `{option}`")


def _scale(node: Node) -> dict[str, float]:
    return {"scale": float(node["scale"])} if _option(node, "scale") else {}


def _softcap(node: Node) -> dict[str, float]:
    return {"softcap": float(node["softcap"])} if _option(node, "softcap") else {}


def _lowest(t: OnnxModel) -> str:
    """Return what exporters give a hidden key's score. Minus infinity would give NaN where all keys are hidden."""
    return t.number(_LOWEST[t.instance.dtype])


def _additive(t: OnnxModel, node: Node, hidden: str) -> str:
    """Return the bias, with `hidden` where the mask hides a key."""
    bias = "bias" if _option(node, "score_bias") else ""
    return bias if node["mask"] == "none" else add("Where", "mask", bias or t.number(0), hidden)


def _for_each_query(bias: str, queries: str) -> str:
    """Return a bias of rank 4 with a row for each query, since ONNX Runtime's own operators do not broadcast one."""
    return add("Expand", bias, literal(f"[1, 1, {queries}, 1]")) if bias else "''"


def _standard(t: OnnxModel, node: Node, heads: _Heads) -> _Attending:
    joined = node.rank == 3
    options: dict[str, Any] = {"q_num_heads": heads.queries, "kv_num_heads": heads.keys} if joined else {}
    options.update(_scale(node), **_softcap(node), **({"is_causal": 1} if node["causal"] else {}))
    if node["window"]:
        options.update(left_window_size=node["window"][0], right_window_size=node["window"][1])
    operands = ["query", "key", "value"]
    if _option(node, "score_bias") or node["mask"] != "none":
        operands.append(_additive(t, node, t.number("-np.inf")) if _option(node, "score_bias") else "mask")
    if not node["prefill"]:
        return _Attending([f"x = {add('Attention', *operands, **options)}"], joined)
    operands = [*operands, "''"][:4]
    if not node["cache_slots"]:
        line = f"x, *past = {add('Attention', *operands, '*past', outputs=3, **options)}"
        return _Attending([line], joined, ("past = []",))
    t.require_opset(24, "cache of a fixed length")
    batch, slots = node.input_shape[0], node["cache_slots"]
    depths = heads.depth, heads.value_depth
    shapes = [(batch, slots, heads.keys * depth) if joined else (batch, heads.keys, slots, depth) for depth in depths]
    written = add("TensorScatter", "cache", "new", literal(f"[start] * {batch}"))
    attended = add("Attention", "query", "*past", operands[3], "''", "''", literal(f"[end] * {batch}"), **options)
    lines = [f"past = [{written} for cache, new in zip(past, [key, value])]", f"x = {attended}"]
    return _Attending(lines, joined, (f"past = [{', '.join(t.number(f'np.zeros({shape})') for shape in shapes)}]",))


def _multi_head(t: OnnxModel, node: Node, heads: _Heads) -> _Attending:
    _refuse(node, "MultiHeadAttention", "softcap", "sinks", "window", "cache_slots")
    if heads.keys != heads.queries:
        raise Unsupported("MultiHeadAttention has a key head for each query head")
    if None in node.fixed_shape:  # the number of keys may vary
        require_fixed_shape(node)
    queries = "end - start" if node["prefill"] else str(node.input_shape[-2])
    options = {"num_heads": heads.queries, "unidirectional": int(node["causal"]), **_scale(node), "domain": CONTRIB}
    mask, bias = "''", "bias" if _option(node, "score_bias") else ""
    if node["head_masks"]:  # its own mask is the same for all heads
        bias = _additive(t, node, _lowest(t))
    elif node["mask"] != "none":
        pairs = add("Expand", "mask", literal(f"[{node.input_shape[0]}, 1, {queries}, 1]"))
        mask = add("Cast", add("Reshape", pairs, literal(f"[0, {queries}, -1]")), "to=onnx.TensorProto.INT32")
        options["mask_filter_value"] = _LOWEST["float32"]
    operands = ["query", "key", "value", "''", mask, _for_each_query(bias, queries)]
    if not node["prefill"]:
        return _Attending([f"x = {add('MultiHeadAttention', *operands, **options)}"], joined=True)
    line = f"x, *past = {add('MultiHeadAttention', *operands, '*past', outputs=3, **options)}"
    return _Attending([line], True, ("past = []",))


def _group_query(t: OnnxModel, node: Node, heads: _Heads) -> _Attending:
    batch, length = node.input_shape[0], node.input_shape[-2]
    if node["key_length"] != length or heads.value_depth != heads.depth:
        raise Unsupported("GroupQueryAttention takes one key for each query, and values as deep as the keys")
    require_fixed_shape(node)
    options = {"num_heads": heads.queries, "kv_num_heads": heads.keys, **_scale(node), **_softcap(node)}
    if node["window"] and not node["causal"] and node["window"][1]:
        raise Unsupported("GroupQueryAttention's window holds no later key")
    if node["window"]:
        options["local_window_size"] = node["window"][0] + 1
    elif not node["causal"]:
        options["causal"] = 0
    operands = ["query", "key", "value", "*past", literal(f"[end - 1] * {batch}", "int32"), literal("end", "int32")]
    operands += ["''", "''", "''", _for_each_query(_additive(t, node, _lowest(t)), "end - start")]
    operands += [t.operand(node, "sinks") if _option(node, "sinks") else "''"]
    empty = "''"
    if node["cache_slots"]:
        empty = t.number(f"np.zeros({(batch, heads.keys, node['cache_slots'], heads.depth)})")
    line = f"x, *past = {add('GroupQueryAttention', *operands, outputs=3, **options, domain=CONTRIB)}"
    return _Attending([line], True, (f"start, end, past = 0, {length}, [{empty}, {empty}]",))


def _written_out(t: OnnxModel, node: Node, heads: _Heads) -> _Attending:
    """Return what exporters write before opset 23, and optimizers fuse."""
    _refuse(node, "Attention written out", "sinks", "window", "prefill")
    if heads.keys != heads.queries:
        raise Unsupported("Attention written out has a key head for each query head")
    scores = add("MatMul", "query", add("Transpose", "key", perm=[0, 1, 3, 2]))
    lines = [f"x = {scores}", apply("Mul", t.number(_option(node, "scale") or heads.depth**-0.5))]
    if _option(node, "softcap"):
        cap = t.number(node["softcap"])
        lines += [apply("Div", cap), apply("Tanh"), apply("Mul", cap)]
    if _option(node, "score_bias"):
        lines.append(apply("Add", "bias"))
    masks = [] if node["mask"] == "none" else ["mask"]
    if node["causal"]:
        require_fixed_shape(node)
        masks.append(literal(f"np.tri({node.input_shape[-2]}, {node['key_length']})", "bool"))
    if masks:
        seen = add("And", *masks) if len(masks) == 2 else masks[0]
        lines.append(f"x = {add('Where', seen, 'x', _lowest(t))}")
    return _Attending([*lines, apply("Softmax", axis=3), apply("MatMul", "value")], joined=False)


def _usual(t: OnnxModel, node: Node, heads: _Heads) -> _Attending:
    """Return the standard's operator if it has the options at this opset, and else one of ONNX Runtime's own."""
    if t.opset >= (25 if node["window"] else 23) and not _option(node, "sinks"):
        return _standard(t, node, heads)
    is_grouped = heads.keys != heads.queries
    needs_more = is_grouped or any(_option(node, name) for name in ("softcap", "sinks", "window", "cache_slots"))
    return (_group_query if needs_more else _multi_head)(t, node, heads)


def _relaid(node: Node, name: str, heads: int, depth: int, *, joined: bool) -> list[str]:
    """Return lines that bring a tensor of the layer's rank into the other layout, if that is the one wanted."""
    if joined == (node.rank == 3):
        return []
    return [f"{name} = {(_joined if joined else _apart)(name, heads, depth)}"]


def _joined(source: str, heads: int, depth: int) -> str:
    return add("Reshape", add("Transpose", source, perm=[0, 2, 1, 3]), literal([0, 0, heads * depth]))


def _apart(source: str, heads: int, depth: int) -> str:
    return add("Transpose", add("Reshape", source, literal([0, 0, heads, depth])), perm=[0, 2, 1, 3])


def _attended(t: OnnxModel, node: Node, heads: _Heads, form: _Form) -> list[str]:
    """Return lines that leave in `x` the attention of `query`, `key` and `value`, in one call or through a cache."""
    node.covered("key_length", "key_heads", "value_depth", "prefill", "decode")
    _refuse(node, "ONNX's attention", "alibi", "log_sum_exp")
    if node.rank > 4:
        raise Unsupported("ONNX's attention takes one batch axis")
    attending = form(t, node, heads)
    lines = _relaid(node, "query", heads.queries, heads.depth, joined=attending.joined)
    lines += _relaid(node, "key", heads.keys, heads.depth, joined=attending.joined)
    lines += _relaid(node, "value", heads.keys, heads.value_depth, joined=attending.joined)
    cuts = (
        {name: t.sliced(f"whole[{name!r}]", -2, "start", "end") for name in ("query", "key", "value")}
        if node["prefill"]
        else {}
    )
    for name, source in _over_scores(t, node).items():
        lines.append(f"{name} = {source}")
        if node["prefill"]:
            seen = t.sliced(f"whole[{name!r}]", -1, 0, "end")
            cuts[name] = seen if (name, node["mask"]) == ("mask", "keys") else t.sliced(seen, -2, "start", "end")
    lines += attending.setup
    if node["prefill"]:
        lines += [f"whole, parts = dict({', '.join(f'{name}={name}' for name in cuts)}), []"]
        body = [*(f"{name} = {cut}" for name, cut in cuts.items()), *attending.lines, "parts.append(x)"]
        lines += [f"for start, end in {node['calls']}:", *(f"    {line}" for line in body)]
        lines += [f"x = {add('Concat', '*parts', axis=-2)}"]
    else:
        lines += attending.lines
    if attending.joined != (node.rank == 3):
        lines += [f"x = {(_apart if attending.joined else _joined)('x', heads.queries, heads.value_depth)}"]
    return lines


def _over_scores(t: OnnxModel, node: Node) -> dict[str, str]:
    """Return the mask and the bias, where there is one, each to broadcast against [batch, heads, queries, keys]."""
    found = {"bias": t.operand(node, "score_bias")} if _option(node, "score_bias") else {}
    if node["mask"] != "none":
        mask, axes = t.operand(node, "mask"), {"keys": [1, 2], "full": [1]}.get(node["mask"])
        if not node["head_masks"] and axes:
            mask = add("Unsqueeze", mask, literal(axes)) if t.opset >= 13 else add("Unsqueeze", mask, axes=axes)
        found["mask"] = mask
    return found


def _builder(form: _Form) -> Builder:
    def build(t: OnnxModel, node: Node) -> None:
        depth = node.input_shape[-1]
        if node.kind == "attention":
            count = node.input_shape[1] if node.rank == 4 else 1
            heads = _Heads(count, node["key_heads"] or count, depth, node.output_shape[-1])
            operands = f"query, key, value = x, {t.operand(node, 'key')}, {t.operand(node, 'value')}"
            t.define(node, operands, *_attended(t, node, heads, form))
            return
        heads = _Heads(node["heads"], node["heads"], depth // node["heads"], depth // node["heads"])
        memory = t.operand(node, "memory") if node.has_operand("memory") else "x"
        sources = {"query": "x", "key": memory, "value": memory}
        lines = [f"{part} = {projected(t, node, source, f'{part}_')}" for part, source in sources.items()]
        t.define(node, *lines, *_attended(t, node, heads, form), f"x = {projected(t, node, 'x', 'output_')}")

    return build


def cached_attention(t: OnnxModel, node: Node) -> None:
    """Emit TensorScatter and Attention, or GroupQueryAttention. Each run returns the caches, and the next gets them."""
    node.covered("slots", "prefill")
    batch, heads, depth = node.input_shape[0], node["heads"], node.input_shape[-1] // node["heads"]
    ends = list(accumulate(step.input.shape[1] for step in t.instance.steps if step.op == "forward"))
    t.emit(f"calls = iter({list(zip([0, *ends], ends))})")
    parts = ("query", "key", "value")
    lines = ["start, end = next(calls)"]
    lines += [f"{part} = {add('MatMul', 'x', t.weight(node, f'{part}_kernel'))}" for part in parts]
    caches = [t.weight(node, "key_cache"), t.weight(node, "value_cache")]
    if node.route or t.opset < 24:
        lengths = literal(f"[end - 1] * {batch}", "int32"), literal("end", "int32")
        options = {"outputs": 3, "num_heads": heads, "kv_num_heads": heads, "domain": CONTRIB}
        lines.append(f"x, keys, values = {add('GroupQueryAttention', *parts, *caches, *lengths, **options)}")
    else:
        for part, cache in zip(parts[1:], caches):
            written = add("TensorScatter", cache, _apart(part, heads, depth), literal(f"[start] * {batch}"))
            lines.append(f"{part}s = {written}")
        operands = [_apart("query", heads, depth), "keys", "values", *["''"] * 3, literal(f"[end] * {batch}")]
        lines.append(f"x = {_joined(add('Attention', *operands, is_causal=1), heads, depth)}")
    lines.append(f"graph.moved.update({{{caches[0]}: keys, {caches[1]}: values}})")
    t.define(node, *lines, apply("MatMul", t.weight(node, "output_kernel")))


def group_query_attention(t: OnnxModel, node: Node) -> None:
    build = cached_attention if node.kind == "cached_attention" else _builder(_group_query)
    build(t, node)


def rotary_embedding(t: OnnxModel, node: Node) -> None:
    """Emit RotaryEmbedding, which takes its cosines and sines as tables. ONNX Runtime had its own before opset 23."""
    if node["scaling"] != "none":
        raise Unsupported("ONNX's RotaryEmbedding scales no frequencies: they are in the tables that it is given")
    length, pairs = node.input_shape[-2], node["rotated"] // 2
    if node["positions"]:
        positions = t.operand(node, "positions")
        rows = 1 + max(int(array.max()) for array in t.instance.arrays if array.dtype.kind == "i")
    else:
        require_fixed_shape(node)
        rows = node["offset"] + length
        positions = literal(f"[range({node['offset']}, {rows})] * {node.input_shape[0]}")
    if node["table_length"]:
        tables = [t.operand(node, "cos"), t.operand(node, "sin")]
    else:
        angles = f"np.outer(np.arange({max(rows, length)}), {node['base']} ** (-np.arange({pairs}) / {pairs}))"
        tables = [t.constant(node, wave, f"np.{wave}({angles})") for wave in ("cos", "sin")]
    options = {"interleaved": int(node["interleaved"]), "num_heads": node.input_shape[1] if node.rank == 4 else 1}
    if node["rotated"] != node.input_shape[-1]:
        options["rotary_embedding_dim"] = node["rotated"]
    if node.route or t.opset < 23:
        t.define(node, apply("RotaryEmbedding", positions, *tables, **options, domain=CONTRIB))
    else:
        t.define(node, apply("RotaryEmbedding", *tables, positions, **options))


ATTENTION: dict[str, Builder] = {
    "attention": _builder(_usual),
    "cached_attention": cached_attention,
    "multi_head_attention": _builder(_usual),
    "rotary_embedding": rotary_embedding,
}
ATTENTION_ROUTES: dict[str, Builder] = {
    "com.microsoft.MultiHeadAttention": _builder(_multi_head),
    "com.microsoft.GroupQueryAttention": group_query_attention,
    "attention written out": _builder(_written_out),
}
