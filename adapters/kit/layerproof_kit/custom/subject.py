"""A user's layer, as each framework's `custom_layer.py` presents it."""

from __future__ import annotations

import contextlib
from typing import Any, Iterator, Mapping, Sequence

import numpy as np

from layerproof_kit.instance import Tensor

_SYNONYMS = {
    "gamma": ("weight", "scale"),
    "beta": ("bias", "offset"),
    "running_mean": ("moving_mean",),
    "running_var": ("moving_variance", "moving_var", "running_variance"),
    "kernel": ("weight",),
    "table": ("weight", "embeddings"),
}


class Misfit(Exception):
    """The call does not fit the layer. This says nothing of whether the layer is right."""


class Subject:
    """Tensors go by the reference's names: `x`, the operands and the weights. Values come as NumPy arrays."""

    target = ""  # whose conventions the layer may follow; a name such as `keras:jax`
    version = ""
    has_buffers = False  # for gradients to accumulate in

    def __init__(self, layer: Any) -> None:
        self.layer = layer
        self.bound: dict[str, Any] = {}
        self._paths: dict[str, str] = {}
        self._axes: dict[str, Sequence[int]] = {}
        self._shapes: dict[str, tuple[int, ...]] = {}

    def bind(self, kind: str, weights: Mapping[str, Tensor], names: Mapping[str, Any]) -> None:
        """Find the variable for each of the reference's weights. `names` holds paths, or paths with axes."""
        variables = self.variables()
        for name, tensor in weights.items():
            given = names.get(name)
            wanted, axes = given if isinstance(given, (list, tuple)) else (given, None)
            path = self._paths[name] = _find(name, wanted, list(variables))
            self._axes[name] = axes or self.axes(kind, name, path, len(tensor.shape)) or range(len(tensor.shape))
            if sorted(self._axes[name]) != list(range(len(tensor.shape))):
                raise Misfit(f"{axes} is no order of the axes of `{name}`, whose shape is {list(tensor.shape)}")
            self.bound[name], self._shapes[name] = variables[path], tuple(tensor.shape[a] for a in self._axes[name])
            held = [int(size) for size in variables[path].shape]
            if [size for size in held if size != 1] != [size for size in self._shapes[name] if size != 1]:
                raise Misfit(
                    f"`{path}` has the shape {held}, and for this input `{name}` needs {list(self._shapes[name])}. "
                    "Check the input's shape and the reference's options."
                )
        for path, variable in variables.items():
            if path not in self._paths.values() and self.learns(variable):
                raise Misfit(f"the layer trains `{path}`, which the reference lacks. Check the reference's options.")

    def state(self, name: str) -> Any:
        """Looked up anew, since a layer may put a new tensor in the place of an old one."""
        return self.variables()[self._paths[name]]

    def load(self, name: str, values: Any, tensor: Tensor) -> None:
        variable = self.bound[name]
        self.assign(variable, values.transpose(self._axes[name]).reshape(tuple(variable.shape)).copy(), tensor)

    def arranged(self, name: str, values: Any) -> Any:
        """A weight or its gradient in the reference's layout."""
        if name not in self._axes or values.shape != tuple(self.bound[name].shape):
            return values
        return values.reshape(self._shapes[name]).transpose(np.argsort(self._axes[name]))

    # For subclasses to override.

    def build(self, inputs: Mapping[str, Any]) -> None:
        """For a layer that makes its variables at its first call."""

    @contextlib.contextmanager
    def borrowed(self) -> Iterator[None]:
        """Afterwards, the layer is as it was before."""
        yield

    def variables(self) -> dict[str, Any]:
        """By path, with `.` between its parts."""
        raise NotImplementedError

    def learns(self, variable: Any) -> bool:
        raise NotImplementedError

    def axes(self, kind: str, name: str, path: str, rank: int) -> Sequence[int] | None:
        """The order in which this framework's layers hold the axes of a weight, if not in the reference's."""
        if name == "kernel" and path.endswith("weight"):
            return (*((rank - 2, rank - 1) if kind == "conv_transpose" else (rank - 1, rank - 2)), *range(rank - 2))
        return None

    def assign(self, variable: Any, values: Any, tensor: Tensor) -> None:
        raise NotImplementedError

    def tensor(self, values: Any, dtype: str, grad: str = "none") -> Any:
        raise NotImplementedError

    def read(self, tensor: Any) -> tuple[Any, str]:
        """The values in float64, and the name of the dtype that they had."""
        raise NotImplementedError

    def forward(self, inputs: Mapping[str, Any], training: bool, by: Sequence[str]) -> Any:
        """`inputs` holds `x` and the operands. `by` names the tensors whose gradients `backward` will return."""
        raise NotImplementedError

    def backward(self, upstream: Any, accumulate: bool) -> Mapping[str, Any]:
        raise NotImplementedError


def _find(name: str, wanted: str | None, paths: Sequence[str]) -> str:
    for word in [wanted] if wanted else [name, *_SYNONYMS.get(name, ())]:
        found = [path for path in paths if path == word] or [path for path in paths if path.endswith(f".{word}")]
        if len(found) == 1:
            return found[0]
        if found:
            break
    held = ", ".join(f"`{path}`" for path in paths) or "none"
    raise Misfit(
        f"cannot tell which of the layer's variables is `{name}`; it has {held}. "
        f"Say so with names={{{name!r}: ...}}, or switch the weight off in the reference's options."
    )


def call(layer: Any, inputs: Mapping[str, Any], **more: Any) -> Any:
    """The input goes first, and operands by their names."""
    return layer(inputs["x"], **{name: value for name, value in inputs.items() if name != "x"}, **more)
