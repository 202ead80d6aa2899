"""The recurrent layers."""

from __future__ import annotations

from typing import Any

from layerproof_kit import Builder, Node, Unimplemented, Unsupported, Weight, call
from layers.base import TorchBase, custom, routed


def recurrent(t: TorchBase, node: Node) -> None:
    if node.kind == "gru" and not node["reset_after"]:
        raise Unsupported("PyTorch's GRU always resets after the recurrent product")
    if node["direction"] == "reverse" and node["lengths"]:
        raise Unsupported("PyTorch runs packed sequences in reverse only as half of a bidirectional layer")
    both = node["direction"] == "both"
    sizes = str(node.input_shape[-1]), str(node["units"])
    options: dict[str, Any] = {"bias": node["bias"]}
    if node.kind == "rnn":
        options["nonlinearity"] = node["activation"]
    fused = {"num_layers": node["layers"]} if node["layers"] > 1 else {}
    if node.kind == "lstm" and node["projection"]:
        t.require("1.8", "an LSTM's projection")
        fused["proj_size"] = node["projection"]
    cell = routed(t, node)
    if not cell:
        layer = call(f"torch.nn.{node.kind.upper()}", *sizes, **options, **fused, batch_first=True, bidirectional=both)
        body = _recurrent_forward(node)
        suffixes = {
            prefix: f"_l{depth}{side}"
            for depth, prefixes in enumerate(node["prefixes"])
            for prefix, side in zip(prefixes, ("", "_reverse"))
        }
    elif fused:
        raise Unsupported("a cell has one layer, and no projection")
    elif both or node["lengths"]:
        raise Unsupported("a cell runs in one direction, over sequences of one length")
    else:
        layer = call(cell, *sizes, **options)
        body = _cell_forward(node)
        suffixes = {"": ""}
    custom(t, node, body, {"layer": layer}, own=("initial_h", "initial_c"))
    has_second_bias = node.kind == "gru" and node["recurrent_bias"]
    if has_second_bias and t.instance.has("fit", "update"):
        raise Unimplemented("PyTorch would also train a second bias of the reset and update gates")
    places: dict[str, str | Weight] = {"initial_h": "initial_h", "initial_c": "initial_c"}
    gates = 2 * node["units"]  # reset and update, which come before the candidate
    for prefix, suffix in suffixes.items():
        second_bias = f"layer.bias_hh{suffix}"
        places[f"{prefix}kernel"] = Weight(f"layer.weight_ih{suffix}").transposed()
        places[f"{prefix}recurrent_kernel"] = Weight(f"layer.weight_hh{suffix}").transposed()
        places[f"{prefix}projection_kernel"] = Weight(f"layer.weight_hr{suffix}").transposed()
        places[f"{prefix}bias"] = f"layer.bias_ih{suffix}"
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
        outputs = f"h[-{len(node['prefixes'][0])}:].transpose(0, 1).flatten(1)"
    elif node["lengths"]:
        outputs = "torch.nn.utils.rnn.pad_packed_sequence(y, True, total_length=x.shape[1])[0]"
    else:
        outputs = "y.flip(1)" if reverse else "y"
    if node["return_state"]:
        outputs += ", h, c" if is_lstm else ", h"
    return [*body, f"return {outputs}"]


def _cell_forward(node: Node) -> list[str]:
    is_lstm = node.kind == "lstm"
    reverse = node["direction"] == "reverse"
    initial = "None"
    if node["initial_state"]:
        initial = f"{node.operand('initial_h')}[0]" + (f", {node.operand('initial_c')}[0]" if is_lstm else "")
    hidden = "state[0]" if is_lstm else "state"
    outputs = f"torch.stack(outputs{'[::-1]' if reverse else ''}, 1)" if node["sequences"] else hidden
    if node["return_state"]:
        outputs += ", state[0][None], state[1][None]" if is_lstm else ", state[None]"
    return [
        f"state = {initial}",
        "outputs = []",
        f"for step in x.unbind(1){'[::-1]' if reverse else ''}:",
        "    state = self.layer(step, state)",
        f"    outputs.append({hidden})",
        f"return {outputs}",
    ]


BUILDERS: dict[str, Builder] = dict.fromkeys(("lstm", "gru", "rnn"), recurrent)
