"""Builders that fit in a table row."""

from __future__ import annotations

import re
import string
from typing import Any, Callable, Mapping, Sequence

from layerproof_kit.instance import Node
from layerproof_kit.program import Unsupported
from layerproof_kit.translator import Translator
from layerproof_kit.weights import Weight

Builder = Callable[[Any, Node], None]


def template(code: str, /, **places: str | Weight) -> Builder:
    """Return a builder that makes a layer by one expression.

    Args:
        code: The expression, as for `fill`.
        places: Where the layer keeps each weight, as for `Translator.bind`.
    """

    def build(translator: Translator, node: Node) -> None:
        translator.emit(f"{node.symbol} = {fill(code, node)}")
        translator.bind(node, **places)

    return build


def unsupported(reason: str) -> Builder:
    """Return a builder for a layer that the framework lacks."""

    def build(translator: Translator, node: Node) -> None:
        raise Unsupported(reason)

    return build


def fill(code: str, node: Node) -> str:
    """Return the code with a layer's options filled in.

    `{units}` gives an option's value. `{epsilon:eps}` gives the argument `eps=VALUE`, or what a measured default calls
    for. `{shape}` is the input's shape, `{features}` its last size, and `{channels}` its size on the layer's `axis`.
    """
    filled = _Formatter(node).format(code)
    return re.sub(r"(?<=\(), |, (?=[,)])", "", filled)  # around an argument that was left out


class _Formatter(string.Formatter):
    def __init__(self, node: Node) -> None:
        self._node = node
        self._option = ""

    def get_value(self, key: int | str, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        node = self._node
        self._option = str(key)
        if key == "channels":
            return node.input_shape[node["axis"]]
        if key == "features":
            return node.input_shape[-1]
        return node.input_shape if key == "shape" else node[self._option]

    def format_field(self, value: Any, format_spec: str) -> str:
        if not format_spec:
            return repr(value)
        return ", ".join(f"{name}={given!r}" for name, given in self._node.argument(self._option, format_spec).items())
