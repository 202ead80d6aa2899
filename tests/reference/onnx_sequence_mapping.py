"""ONNX's attention, rotary and recurrent operators as our layers."""

import numpy as np

from layerproof.reference.conventions import Rule
from tests.reference.onnx_nodes import Piece, require

# Our gates as positions among ONNX's, which are input, output, forget, candidate; and update, reset, candidate.
_GATES = {"rnn": [0], "lstm": [0, 2, 3, 1], "gru": [1, 0, 2]}


def attention(test):
    query, key, value, mask, past_key, past_value, lengths = test.padded_inputs(7)
    y = test.outputs[0]
    window = [test.take(f"{side}_window_size", -1) for side in ("left", "right")]
    test.take("qk_matmul_output_mode")  # of an output that is not compared
    test.take("softmax_precision")
    if query.ndim == 3:
        query, y = _in_heads(test.take("q_num_heads"), query, y)
        key, value = _in_heads(test.take("kv_num_heads"), key, value)
    past = 0
    if past_key is not None:
        past, key, value = past_key.shape[2], np.concatenate([past_key, key], 2), np.concatenate([past_value, value], 2)
    options = {"scale": test.take("scale"), "causal": bool(test.take("is_causal")), "softcap": test.take("softcap")}
    if window != [-1, -1]:  # a side without a bound gets one beyond every key
        options["window"] = [key.shape[2] if size < 0 else size for size in window]
    mask = None if mask is None else mask[(None,) * (4 - mask.ndim)]
    # Our bias is the same for all samples, and our mask for all heads. Where ONNX's are not, each gets its own case.
    by_head = mask is not None and mask.shape[1] > 1
    by_sample = lengths is not None or (mask is not None and mask.shape[0] > 1)
    for sample in _parts(query.shape[0], by_sample):
        keys = key.shape[2] if lengths is None else int(lengths[sample][0])
        # With a cache, the causal mask ends at the last query's own key, and none sees a later one.
        keys = min(keys, past + query.shape[2]) if past and options["causal"] else keys
        cached = options["causal"] and (past > 0 or lengths is not None)
        require(not cached or keys >= query.shape[2] + (past if "window" in options else 0))
        for head in _parts(query.shape[1], by_head):
            shared = [head.start * key.shape[1] // query.shape[1]] if by_head else head
            operands = {"key": key[sample, shared, :keys], "value": value[sample, shared, :keys]}
            given = None if mask is None else np.broadcast_to(mask, query.shape[:3] + mask.shape[3:])
            pairs = None if given is None else given[sample, head][0, 0, :, :keys]
            piece = _attending(options, query[sample, head], operands, pairs, y[sample, head])
            piece.rules = (Rule("causal_alignment", "last"),) * cached
            yield piece


def rotary_embedding(test):
    (x, cos, sin, positions), [y] = test.padded_inputs(4), test.outputs
    if x.ndim == 3:
        x, y = _in_heads(test.take("num_heads"), x, y)
    if positions is None:  # the tables have a row for each token
        positions = np.arange(cos[..., 0].size).reshape(cos.shape[:2])
        cos, sin = (table.reshape(positions.size, -1) for table in (cos, sin))
    options = {"interleaved": bool(test.take("interleaved")), "rotated": test.take("rotary_embedding_dim")}
    options |= {"positions": True, "table_length": len(cos)}
    yield Piece("rotary_embedding", {**options, "operands": {"positions": positions, "cos": cos, "sin": sin}}, x, y)


def _in_heads(count, *arrays):
    return [array.reshape(*array.shape[:2], count, -1).swapaxes(1, 2) for array in arrays]


def _parts(size, apart):
    return [slice(index, index + 1) for index in range(size)] if apart else [slice(None)]


def _attending(options, query, operands, pairs, y):
    _, heads, keys, depth = operands["value"].shape
    options = {**options, "key_heads": heads, "key_length": keys, "value_depth": depth}
    if pairs is not None and pairs.dtype == bool:
        options, operands = {**options, "mask": "pairs"}, {**operands, "mask": pairs}
    elif pairs is not None:
        options, operands = {**options, "score_bias": True}, {**operands, "score_bias": pairs}
    return Piece("attention", {**options, "operands": operands}, query, y)


def recurrent(test, layer):
    x, kernels, recurrent_kernels, biases = test.padded_inputs(4)
    units, direction = test.take("hidden_size"), test.take("direction", "forward").replace("bidirectional", "both")
    order = (np.array(_GATES[layer])[:, None] * units + np.arange(units)).ravel()
    weights = {}
    for position, prefix in enumerate(("", "reverse_")[: len(kernels)]):
        weights[f"{prefix}kernel"] = kernels[position, order].T
        weights[f"{prefix}recurrent_kernel"] = recurrent_kernels[position, order].T
        if biases is not None:  # ONNX gives each gate two, which act as their sum
            weights[f"{prefix}bias"] = biases[position].reshape(2, -1).sum(axis=0)[order]
    options = {"units": units, "direction": direction, "bias": biases is not None, "weights": weights}
    options |= {"reset_after": False} if layer == "gru" else {}
    steps, last = [*test.outputs, None][:2]
    if not test.take("layout", 0):
        x = x.swapaxes(0, 1)
        steps = None if steps is None else steps.transpose(2, 0, 1, 3)
        last = None if last is None else last.swapaxes(0, 1)
    for y, sequences in ((steps, True), (last, False)):
        if y is not None:
            yield Piece(layer, {**options, "sequences": sequences}, x, y.reshape(*y.shape[:-2], -1))
