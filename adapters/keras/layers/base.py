"""Emitting one of Keras's layers, bare or inside a layer of a user's own that does what it has no option for."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple, Sequence

from layerproof_kit import Node, Weight, call

if TYPE_CHECKING:
    from steps import Keras

Shape = Sequence["int | None"]

_SAVING = """
    def get_config(self):
        return {**super().get_config(), "layer": keras.layers.serialize(self.layer)}

    @classmethod
    def from_config(cls, config):
        return cls(**{**config, "layer": keras.layers.deserialize(config["layer"])})"""


class Inner(NamedTuple):
    """A layer that a custom one holds, and code for the symbolic arguments that build it."""

    code: str
    arguments: str


def layer(t: Keras, node: Node, name: str, *arguments: str, **options: Any) -> str:
    """Layers are named, since Keras's own numbering would make messages depend on what ran before."""
    t.release.require(f"layers.{name}")
    return call(f"keras.layers.{name}", *arguments, **options, name=node.symbol)


def plain(t: Keras, node: Node, name: str, **options: Any) -> None:
    t.emit(f"{node.symbol} = {layer(t, node, name, **options)}")


def custom(t: Keras, node: Node, body: Sequence[str], inner: Inner | None = None, own: Sequence[str] = ()) -> None:
    """`body` ends in a `return`. The weights named in `own` become attributes of the same names."""
    name = f"Custom{node.symbol.title().replace('_', '')}"
    members = [
        f"self.{weight} = self.add_weight(name={weight!r}, shape={node.weights[weight].shape}, initializer='zeros')"
        for weight in own
        if weight in node.weights
    ]
    lines = [f"class {name}(keras.layers.Layer):"]
    if inner:
        # Whether mixed precision casts the input is for the held layer to decide.
        lines += ["    def __init__(self, layer, **options):"]
        members = ["super().__init__(**{**options, 'autocast': False})", "self.layer = layer", *members]
    elif members:
        lines += ["    def __init__(self, **options):"]
        members = ["super().__init__(**options)", *members]
    lines += [*(f"        {member}" for member in members), *[""] * bool(members)]
    lines += ["    def call(self, x):", *(f"        {line}" for line in body)]
    t.custom_class(name, "\n".join(lines + [_SAVING] * bool(inner and t.instance.has("reload"))))
    t.emit(f"{node.symbol} = {call(name, *[inner.code] if inner else [], name=f'custom_{node.symbol}')}")
    if inner:
        t.emit(f"{node.symbol}.layer({inner.arguments})  # builds the weights")
    t.built[node] = f"custom_{node.symbol}"


def bind_inner(t: Keras, node: Node, own: Sequence[str] = (), **places: str | Weight) -> None:
    weights = {name: Weight(place) if isinstance(place, str) else place for name, place in places.items()}
    held = {name: weight._replace(path=f"layer.{weight.path}") for name, weight in weights.items()}
    t.bind(node, **held, **{name: name for name in own})


def around(
    t: Keras, node: Node, code: str, shape: Shape, before: str = "x", after: str = "y", **places: str | Weight
) -> None:
    """Emit a layer, with code on `x` that makes its input of this shape and code on `y` that finishes its output."""
    if (before, after) == ("x", "y"):
        t.emit(f"{node.symbol} = {code}")
        t.bind(node, **places)
    else:
        custom(t, node, [f"y = self.layer({before})", f"return {after}"], Inner(code, t.symbolic(shape)))
        bind_inner(t, node, (), **places)


def moved(t: Keras, code: str, rank: int, source: int, target: int) -> str:
    order = [axis for axis in range(rank) if axis != source % rank]
    order.insert(target % rank, source % rank)
    return code if order == sorted(order) else f"{t.ops}.transpose({code}, {order})"


def data_format(node: Node) -> str:
    return "channels_first" if node["axis"] == 1 else "channels_last"
