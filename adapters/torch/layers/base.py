"""What builders can ask of the translator, and custom modules for what PyTorch's layers have no option for."""

from __future__ import annotations

import re
from typing import Any, Mapping, Sequence

from layerproof_kit import Builder, Instance, Node, Translator, Unsupported, Weight, fill

FUNCTIONAL = "torch.nn.functional."
_UNBATCHED = "input without a batch axis"
_WITHOUT_ONEDNN = "torch.backends.mkldnn.enabled = False"
# For a layer whose function does not take the constructor's arguments: the module's attributes that it takes.
_ATTRIBUTES = {
    "dense": "weight bias",
    "embedding": "weight padding_idx",
    "dropout": "p training",
    "conv": "weight bias stride padding dilation groups",
    "conv_transpose": "weight bias stride padding output_padding groups dilation",
    "layer_norm": "normalized_shape weight bias eps",
    "rms_norm": "normalized_shape weight eps",
    "group_norm": "num_groups weight bias eps",
}


class TorchBase(Translator):
    def __init__(self, instance: Instance, variants: list[str], torch: Any) -> None:
        super().__init__(instance)
        self.variants = variants
        self.torch = torch  # the imported release, to ask what it has
        self.compiles = "compile" in variants or instance.has("compile")

    def is_at_least(self, release: str) -> bool:
        return _series(self.torch.__version__) >= _series(release)

    def refuse_torchscript(self, feature: str) -> None:
        if {"script", "optimized"} & set(self.variants):
            raise Unsupported(f"TorchScript has no {feature}")

    def require(self, release: str, feature: str) -> None:
        """Refuse a feature on the releases before the one that brought it."""
        if not self.is_at_least(release):
            raise Unsupported(f"PyTorch has {feature} from {release} on")


def _series(release: str) -> list[int]:
    return [int(number) for number in release.split(".")[:2]]


def custom(
    t: Translator,
    node: Node,
    body: Sequence[str],
    members: Mapping[str, str] | None = None,
    own: Sequence[str] = (),
    parameters: Sequence[str] = (),
) -> None:
    """Emit a subclass of `Module` and an instance of it. The node's constants become its buffers.

    Args:
        body: The lines of `forward`, ending in a `return`.
        members: Code for each submodule, by attribute name.
        own: The weights that become parameters of the same names, if the node has them.
        parameters: The parameters of `forward`, where those are not all the node's inputs.
    """
    name = node.symbol.title().replace("_", "")
    lines = [f"class {name}(torch.nn.Module):", "    def __init__(self):", "        super().__init__()"]
    for member, code in (members or {}).items():
        lines.append(f"        self.{member} = {code}")
    for weight in own:
        if weight in node.weights:
            lines.append(f"        self.{weight} = torch.nn.Parameter(torch.empty({node.weights[weight].shape}))")
    for constant, tensor in node.constants.items():
        lines.append(f"        self.register_buffer({constant!r}, torch.tensor({tensor.data}))")
    lines += ["", f"    def forward(self, {', '.join(parameters or node.parameters)}):"]
    lines += [f"        {line}" for line in body]
    t.once("\n".join(lines))
    t.emit(f"{node.symbol} = {name}()")


def around(t: Translator, node: Node, layer: str, before: str = "x", after: str = "y", **places: str | Weight) -> None:
    """Emit a layer by the node's route, with code on `x` that prepares its input and on `y` that finishes its output.

    A route is a function that takes the layer's arguments, a class with one more argument, another class, or the
    layer itself on one sample at a time.
    """
    route = routed(t, node)
    name, _, arguments = layer[: -len(")")].partition("(")
    applied = f"self.layer({before})"
    if route.startswith(FUNCTIONAL):
        if node.kind in _ATTRIBUTES:
            arguments = ", ".join(f"self.layer.{attribute}" for attribute in _ATTRIBUTES[node.kind].split())
        applied = f"{route}({joined(before, arguments)})"
    elif route == _UNBATCHED:
        if not node.input_shape[0]:
            raise Unsupported("an empty batch has no sample to pass alone")
        applied = f"torch.stack([self.layer(sample) for sample in {before}])"
    elif route.endswith("(inplace=True)"):
        layer = f"{name}({joined(arguments, 'inplace=True')})"
        applied = f"self.layer({before}.clone())"  # a leaf cannot be overwritten
    elif route.endswith("(return_indices=True)"):
        layer = f"{name}({joined(arguments, 'return_indices=True')})"
        applied += "[0]"
    elif route:
        layer = f"{route}({arguments})"
    if (applied, after) == ("self.layer(x)", "y"):
        t.emit(f"{node.symbol} = {layer}")
        t.bind(node, **places)
    else:
        members = {"layer": layer} if "self.layer" in applied else {}
        custom(t, node, [f"y = {applied}", f"return {after}"], members)
        t.bind(node, "layer.", **places)


def row(code: str, **places: str | Weight) -> Builder:
    """Return a builder like the kit's `template`, which also takes the routes of `around`."""
    return lambda t, node: around(t, node, fill(code, node), "x", "y", **places)


def formula(code: str) -> Builder:
    """Return the builder of a module whose `forward` is one expression on `x`, with fields as for `fill`."""
    return lambda t, node: custom(t, node, [f"return {fill(code, node)}"])


def routed(t: Translator, node: Node) -> str:
    """Return the node's route for the input's rank, or "" for the usual call. A global setting is emitted here."""
    if node.route == _WITHOUT_ONEDNN:
        t.once(_WITHOUT_ONEDNN)
        return ""
    return re.sub(r"Nd\b", f"{node.rank - 2}d", node.route or "")


def joined(*arguments: str) -> str:
    return ", ".join(filter(None, arguments))


def channels_first(
    t: Translator, node: Node, layer: str, before: str = "{}", after: str = "y", **places: str | Weight
) -> None:
    """Emit a layer that needs its channels on axis 1. In `before`, `{}` stands for the input in that layout."""
    x, y = in_channels_first(node, after)
    around(t, node, layer, before.format(x), y, **places)


def in_channels_first(node: Node, output: str = "y") -> tuple[str, str]:
    """Return code for the input with its channels on axis 1, and for the output with them back in their place."""
    axis = node["axis"] % node.rank
    return ("x", output) if axis == 1 else (f"x.movedim({axis}, 1)", f"{output}.movedim(1, {axis})")
