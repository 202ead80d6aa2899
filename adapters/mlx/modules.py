"""The part of the translator that builders use: the release's traits, arrays and custom modules."""

from __future__ import annotations

import inspect
from typing import Any, Mapping, Sequence

from layerproof_kit import Instance, Node, Tensor, Translator, Unsupported, Weight, call


class MlxModel(Translator):
    def __init__(self, instance: Instance, mx: Any, nn: Any) -> None:
        super().__init__(instance)
        self.mx = mx
        self.nn = nn

    def layer_class(self, name: str) -> str:
        if not hasattr(self.nn, name):
            raise Unsupported(f"this release of MLX has no nn.{name}")
        return f"nn.{name}"

    def takes(self, function: Any, argument: str) -> bool:
        return argument in inspect.signature(function.__init__ if inspect.isclass(function) else function).parameters

    def tensor(self, tensor: Tensor) -> str:
        """Return code for an array with a tensor's values and dtype, in MLX's layout."""
        return f"mx.array({self.native(tensor)}, dtype=mx.{'bool_' if tensor.dtype == 'bool' else tensor.dtype})"

    def layer(self, node: Node, layer: str, before: str = "x", after: str = "y", **places: str | Weight) -> str:
        """Emit a layer, with code on `x` before it and code on `y` after it. Return code for the layer itself."""
        if (before, after) == ("x", "y"):
            self.emit(f"{node.symbol} = {layer}")
            self.bind(node, **places)
            return node.symbol
        self.module(node, [f"y = self.layer({before})", f"return {after}"], {"layer": layer})
        self.bind(node, "layer.", **places)
        return f"{node.symbol}.layer"

    def function(self, node: Node, code: str) -> None:
        self.module(node, [f"return {code}"], {})

    def module(self, node: Node, body: Sequence[str], members: Mapping[str, str]) -> None:
        """Emit a custom module. `body` ends in a `return`. Constants are its local variables, and so no parameters."""
        name = node.symbol.title().replace("_", "")
        lines = [f"class {name}(nn.Module):"]
        if members:
            assignments = (f"        self.{member} = {code}" for member, code in members.items())
            lines += ["    def __init__(self):", "        super().__init__()", *assignments, ""]
        lines += [f"    def {call('__call__', 'self', *node.parameters)}:"]
        lines += [f"        {constant} = {self.tensor(tensor)}" for constant, tensor in node.constants.items()]
        lines += [f"        {line}" for line in body]
        self.once("\n".join(lines))
        self.emit(f"{node.symbol} = {name}()")
