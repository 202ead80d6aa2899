"""What builders can ask of the translator, and custom modules for what PyTorch's layers have no option for."""

from __future__ import annotations

from typing import Any, Mapping, Sequence

from layerproof_kit import Instance, Node, Translator, Unsupported, Weight


class TorchBase(Translator):
    def __init__(self, instance: Instance, variants: list[str], torch: Any) -> None:
        super().__init__(instance)
        self.variants = variants
        self.torch = torch  # the imported release, to ask what it has

    def is_at_least(self, release: str) -> bool:
        return _series(self.torch.__version__) >= _series(release)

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
    """Emit a layer, with code on `x` that prepares its input and code on `y` that finishes its output."""
    if (before, after) == ("x", "y"):
        t.emit(f"{node.symbol} = {layer}")
        t.bind(node, **places)
    else:
        custom(t, node, [f"y = self.layer({before})", f"return {after}"], {"layer": layer})
        t.bind(node, "layer.", **places)


def channels_first(
    t: Translator, node: Node, layer: str, before: str = "{}", after: str = "y", **places: str | Weight
) -> None:
    """Emit a layer that needs its channels on axis 1. In `before`, `{}` stands for the input in that layout."""
    axis = node["axis"] % node.rank
    x, y = ("x", after) if axis == 1 else (f"x.movedim({axis}, 1)", f"{after}.movedim(1, {axis})")
    around(t, node, layer, before.format(x), y, **places)
