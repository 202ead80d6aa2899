"""Gluon's containers, dense layers, activations and losses."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from layerproof_kit import Node, Unsupported, Weight, call
from layers.geometry import BARE, Around, transposed
from layers.limits import require_gelu
from layers.wrapping import custom, define

if TYPE_CHECKING:
    from gluon_steps import Gluon


def dense(t: Gluon, node: Node) -> None:
    t.require_matrix_product()
    layer = call("nn.Dense", str(node["units"]), use_bias=node["bias"], flatten=False, in_units=node.input_shape[-1])
    t.emit(f"{node.symbol} = {layer}")
    t.bind(node, kernel=Weight("weight").transposed(), bias="bias")


def activation(t: Gluon, node: Node) -> None:
    t.emit(f"{node.symbol} = nn.Activation({node.kind!r})")


def gelu(t: Gluon, node: Node) -> None:
    require_gelu(t, node)
    t.emit(f"{node.symbol} = nn.GELU()")


def silu(t: Gluon, node: Node) -> None:
    t.emit(f"{node.symbol} = nn.{'SiLU' if hasattr(t.release.mx.gluon.nn, 'SiLU') else 'Swish'}()")


def flatten(t: Gluon, node: Node) -> None:
    t.emit(f"{node.symbol} = nn.Flatten()")


def dropout(t: Gluon, node: Node) -> None:
    t.once("mx.random.seed(0)")
    t.emit(f"{node.symbol} = nn.Dropout({node['rate']})")


def cross_entropy(t: Gluon, node: Node) -> None:
    if node["smoothing"] or node["weighted"] or node["ignore"] is not None:
        raise Unsupported("Gluon's cross-entropy has no label smoothing, class weights or ignored class")
    axis, sparse, target, rows = node["axis"], node["target"] == "classes", node.constants["target"].data, BARE
    if node.rank > 2 and node["reduction"] != "mean":
        classes = node.input_shape[axis]
        rows = transposed([*(other for other in range(node.rank) if other != axis % node.rank), axis % node.rank])
        rows = Around(f"{rows.before}.reshape((-1, {classes}))")
        target = f"{target}.ravel()" if sparse else f"np.moveaxis({target}, {axis}, -1).reshape(-1, {classes})"
        axis = -1
    _loss(t, node, call("SoftmaxCrossEntropyLoss", axis=axis, sparse_label=sparse), "target", rows, target=target)


def binary_cross_entropy(t: Gluon, node: Node) -> None:
    if node["smoothing"]:
        raise Unsupported("Gluon's binary cross-entropy has no label smoothing")
    arguments, constants = "target", {"target": node.constants["target"].data}
    if node["positive_weight"] != 1:
        if t.release.number < (1, 5):
            raise Unsupported("this release of MXNet cannot weight the positive class")
        constants["pos_weight"] = (
            f"np.full({(1,) * (node.rank if node['reduction'] == 'mean' else 2)}, {node['positive_weight']})"
        )
        arguments += ", None, pos_weight"
    rows = BARE if node["reduction"] == "mean" else Around("{}.reshape((-1, 1))")
    _loss(t, node, call("SigmoidBinaryCrossEntropyLoss", from_sigmoid=not node["logits"]), arguments, rows, **constants)


def _loss(t: Gluon, node: Node, loss: str, arguments: str, rows: Around, **constants: str) -> None:
    """Gluon's losses give the mean of each sample. Where single terms are wanted, `rows` makes a sample of each."""
    reduced = "" if node["reduction"] == "none" else f".{node['reduction']}()"
    around = rows._replace(after=f"{{}}{reduced}.reshape({node.output_shape})")
    custom(t, node, t.applying(f"self.loss({{}}, {arguments})", around), {"loss": f"mx.gluon.loss.{loss}"}, constants)


def sequential(t: Gluon, node: Node) -> None:
    t.emit(f"{node.symbol} = nn.{'Hybrid' if t.hybrid else ''}Sequential()")
    t.emit(call(f"{node.symbol}.add", *(child.symbol for child in node.children)))


def module(t: Gluon, node: Node) -> None:
    members = {child.symbol: child.symbol for child in node.children}
    body = ["y = x", *(f"y = self.{child.symbol}(y)" for child in node.children)]
    body += ["return x + y" if node.kind == "residual" else "return y"]
    if t.hybrid:
        custom(t, node, body, members)
    else:
        define(t, node, "Block", members, "forward(self, x)", body)


_NAMED = (dense, gelu, silu, flatten, dropout, cross_entropy, binary_cross_entropy, sequential, module)
BUILDERS: dict[str, Any] = {build.__name__: build for build in _NAMED}
BUILDERS.update(relu=activation, sigmoid=activation, tanh=activation, residual=module)
