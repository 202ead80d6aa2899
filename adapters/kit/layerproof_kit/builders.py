"""Builders that fit in a table row."""

from __future__ import annotations

import re
import string
from typing import Any, Callable, Mapping, Sequence

from layerproof_kit.instance import Node, Options
from layerproof_kit.program import Unsupported
from layerproof_kit.translator import Translator
from layerproof_kit.weights import Weight

Builder = Callable[[Any, Node], None]

# The fields that are no options.
_FIELDS: dict[str, Callable[[Node], object]] = {
    "shape": lambda node: node.input_shape,
    "features": lambda node: node.input_shape[-1],
    "channels": lambda node: node.input_shape[node["axis"]],
    "spatial_axes": lambda node: tuple(axis for axis in range(1, node.rank) if axis != node["axis"] % node.rank),
    "children": lambda node: ", ".join(child.symbol for child in node.children),
}


def template(code: str, /, *, setup: str = "", **places: str | Weight) -> Builder:
    """Return a builder that makes a layer by one expression.

    Args:
        code: The expression, as for `fill`.
        setup: Code that must stand once before it, such as the setting of a seed.
        places: Where the layer keeps each weight, as for `Translator.bind`.
    """

    def build(translator: Translator, node: Node) -> None:
        if setup:
            translator.once(setup)
        translator.emit(f"{node.symbol} = {fill(code, node)}")
        translator.bind(node, **places)

    return build


def refusing(builder: Builder, /, **reasons: str) -> Builder:
    """Return the builder for a framework that has some options only at their defaults.

    Args:
        builder: What builds the layer if these options are at their defaults.
        reasons: For each such option, the message of the `unsupported` answer.
    """

    def build(translator: Translator, node: Node) -> None:
        for option, reason in reasons.items():
            if option in node.unusual:
                raise Unsupported(reason)
        builder(translator, node)

    return build


def unsupported(reason: str) -> Builder:
    """Return a builder for a layer that the framework lacks."""

    def build(translator: Translator, node: Node) -> None:
        raise Unsupported(reason)

    return build


def fill(code: str, node: Options) -> str:
    """Return the code with a layer's or an optimizer's options filled in.

    `{units}` gives an option's value. `{epsilon:eps}` gives the argument `eps=VALUE`, or what a measured default calls
    for. `{center:use_bias?}` does the same, but leaves the argument out if the option is at its default.
    A field that is no option of the layer is one of `_FIELDS`.
    """
    filled = _Formatter(node).format(code)
    return re.sub(r"(?<=\()(, )+|, (?=[,)])", "", filled)  # around arguments that were left out


class _Formatter(string.Formatter):
    def __init__(self, node: Options) -> None:
        self._node = node
        self._field = ""

    def get_value(self, key: int | str, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        node = self._node
        self._field = str(key)
        if key not in node.options and isinstance(node, Node):
            return _FIELDS[self._field](node)
        return node[self._field]

    def format_field(self, value: Any, format_spec: str) -> str:
        node, field = self._node, self._field
        if not format_spec:
            return repr(value) if field in node.options else str(value)
        if format_spec.endswith("?") and field not in node.unusual and not node.is_measured(field):
            return ""
        return ", ".join(f"{name}={given!r}" for name, given in node.argument(field, format_spec.rstrip("?")).items())
