"""Gluon's embeddings and recurrent layers."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from layerproof_kit import Node, Unimplemented, Unsupported, Weight, call
from layers.geometry import BARE, Around
from layers.limits import require_embedding
from layers.wrapping import custom

if TYPE_CHECKING:
    from gluon_steps import Gluon


def embedding(t: Gluon, node: Node) -> None:
    require_embedding(node)
    t.emit(f"{node.symbol} = {call('nn.Embedding', str(node['rows']), str(node['units']), dtype=t.instance.dtype)}")
    t.bind(node, table="weight")


def recurrent(t: Gluon, node: Node) -> None:
    """The fused layers always have two biases. What the case lacks of them stays at zero."""
    t.require_matrix_product()
    reverse = node["direction"] == "reverse"
    if node.kind == "gru" and not node["reset_after"]:
        raise Unsupported("MXNet's GRU always resets after the recurrent product")
    if node["lengths"] and (reverse or t.release.number < (1, 5)):
        raise Unsupported("MXNet's recurrent layers take lengths from 1.5 on, and never for a reverse pass alone")
    options = {"layout": "NTC", "bidirectional": node["direction"] == "both", "input_size": node.input_shape[-1]}
    if node["lengths"]:
        options["use_sequence_length"] = True
    flip = t.legacy("reverse", "{}", axis=1)
    around = Around(flip, flip) if reverse else BARE
    if not node["sequences"]:
        around = around._replace(after=f"{{}}.transpose((1, 0, 2)).reshape((-1, {node.output_shape[-1]}))")
    body = t.applying(_applied(t, node), around)
    layer = call(f"mx.gluon.rnn.{node.kind.upper()}", str(node["units"]), **options)
    custom(t, node, body, {"layer": layer}, {name: tensor.data for name, tensor in node.constants.items()})
    places = _separate(t, node) if t.release.number < (2,) else _joined(t, node)
    t.bind(node, **places, initial_h="initial_h", initial_c="initial_c")


def _applied(t: Gluon, node: Node) -> str:
    """The layer returns its final states only if it is given initial ones."""
    if node["initial_state"]:
        states = "[initial_h, initial_c]" if node.kind == "lstm" else "[initial_h]"
    elif node["sequences"] and not node["lengths"]:
        return "self.layer({})"
    elif t.hybrid and t.release.number < (2,):  # a symbol has no shape, and 0 stands for an unknown size
        states = f"self.layer.begin_state({node.fixed_shape[0] or 0}, F.zeros, dtype={t.instance.dtype!r})"
    else:
        states = f"self.layer.begin_state(x.shape[0], dtype={t.instance.dtype!r})"
    lengths = ["lengths.astype('int32')"] * node["lengths"]
    return call("self.layer", "{}", states, *lengths) + ("[0]" if node["sequences"] else "[1][0]")


def _prefixes(node: Node) -> list[str]:
    return ["", "reverse_"][: 1 + (node["direction"] == "both")]


def _has_second_bias(node: Node) -> bool:
    return node.kind == "gru" and bool(node["recurrent_bias"])


def _refuse_training(t: Gluon) -> None:
    if t.instance.has("fit", "update"):
        raise Unimplemented("MXNet would also train a bias that the case does not have")


def _separate(t: Gluon, node: Node) -> dict[str, Weight]:
    places, gates = {}, 2 * node["units"]
    if _has_second_bias(node):
        _refuse_training(t)
    for prefix, stem in zip(_prefixes(node), ("layer.l0", "layer.r0")):
        places[f"{prefix}kernel"] = Weight(f"{stem}_i2h_weight").transposed()
        places[f"{prefix}recurrent_kernel"] = Weight(f"{stem}_h2h_weight").transposed()
        places[f"{prefix}bias"] = Weight(f"{stem}_i2h_bias")
        places[f"{prefix}recurrent_bias"] = Weight(f"{stem}_h2h_bias", f"np.pad({{}}, ({gates}, 0))", f"{{}}[{gates}:]")
        absent = ["i2h"] * (not node["bias"]) + ["h2h"] * (not _has_second_bias(node))
        t.emit(*(f"{node.symbol}.{stem}_{part}_bias.grad_req = 'null'" for part in absent))
    return places


def _joined(t: Gluon, node: Node) -> dict[str, Weight]:
    """From 2.0 on, one vector holds each direction's two kernels, and then each one's two biases."""
    _refuse_training(t)
    node.covered("bias", "recurrent_bias")  # they show in which weights there are
    units = node["units"]
    width = node.weights["kernel"].shape[1]
    parts = [(prefix + name, 0) for prefix in _prefixes(node) for name in ("kernel", "recurrent_kernel")]
    for prefix in _prefixes(node):
        parts += [(f"{prefix}bias", width), ("", width - units), (f"{prefix}recurrent_bias", units)]
    pieces, cuts, start = [], {}, 0
    for name, size in parts:
        tensor = node.weights.get(name)
        size = size or node.weights[name].shape[0] * width
        pieces.append(f"{tensor.data}.T.ravel()" if tensor else f"np.zeros({size})")
        if tensor:
            cuts[name] = f"{{}}[{start}:{start + size}].reshape({tensor.shape[::-1]}).T"
        start += size
    t.require_alike(node, *cuts)
    t.emit(f"{node.symbol}.layer.rnn_param.shape = ({start},)")
    joined = f"np.concatenate([{', '.join(pieces)}])"
    return {name: Weight("layer.rnn_param", joined, cut) for name, cut in cuts.items()}


BUILDERS: dict[str, Any] = {"embedding": embedding, "lstm": recurrent, "gru": recurrent}
