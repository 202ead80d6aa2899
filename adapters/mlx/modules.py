"""The part of the translator that builders use: the release's traits, arrays and custom modules."""

from __future__ import annotations

import inspect
from typing import Any, Mapping, Sequence

from layerproof_kit import Instance, Node, Tensor, Translator, Unsupported, Weight, call


def held(node: Node, *names: str) -> dict[str, str]:
    """Return members for those of these weights that the node has."""
    return {name: f"mx.zeros({node.weights[name].shape})" for name in names if name in node.weights}


class MlxModel(Translator):
    def __init__(self, instance: Instance, mx: Any, nn: Any) -> None:
        super().__init__(instance)
        self.mx = mx
        self.nn = nn

    def _find(self, name: str) -> Any:
        """Return what a name such as `nn.Linear` stands for, or None if this release lacks it."""
        found: Any = self
        for part in name.split("."):
            found = getattr(found, part, None)
        return found

    def existing(self, name: str) -> str:
        if self._find(name) is None:
            raise Unsupported(f"this release of MLX has no {name}")
        return name

    def documents(self, name: str, words: str) -> bool:
        """Return whether a function's docstring has these words. Those written in C++ have no signature to inspect."""
        return words in (self._find(name).__doc__ or "")

    def takes(self, function: Any, argument: str) -> bool:
        return argument in inspect.signature(function.__init__ if inspect.isclass(function) else function).parameters

    def tensor(self, tensor: Tensor) -> str:
        """Return code for an array with a tensor's values and dtype, in MLX's layout."""
        data = self.storage(tensor) if tensor.view else self.native(tensor)
        array = f"mx.array({data}, dtype=mx.{'bool_' if tensor.dtype == 'bool' else tensor.dtype})"
        return (
            f"mx.as_strided({array}, {tensor.shape}, {tensor.view.strides}, {tensor.view.offset})"
            if tensor.view
            else array
        )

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
