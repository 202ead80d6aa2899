"""A layer that is written as functions of NumPy arrays."""

from __future__ import annotations

import inspect
from typing import Any, Callable, Mapping, Sequence

import numpy as np

from layerproof_kit.custom.subject import Misfit, Subject
from layerproof_kit.instance import Tensor


class Functions(Subject):
    def __init__(self, forward: Callable[..., Any], backward: Callable[..., Any] | None = None) -> None:
        super().__init__(forward)
        self._backward = backward
        self._known: dict[str, Any] = {}
        self._by: Sequence[str] = ()

    def bind(self, kind: str, weights: Mapping[str, Tensor], names: Mapping[str, Any]) -> None:
        if names:
            raise Misfit("functions get the weights under the reference's names. Drop `names`.")

    def load(self, name: str, values: Any, tensor: Tensor) -> None:
        self.bound[name] = self.tensor(values, tensor.dtype)

    def state(self, name: str) -> Any:
        return self.bound[name]

    def tensor(self, values: Any, dtype: str, grad: str = "none") -> Any:
        return values.astype(dtype)

    def read(self, tensor: Any) -> tuple[Any, str]:
        array = np.asarray(tensor)
        return array.astype(np.float64), array.dtype.name

    def forward(self, inputs: Mapping[str, Any], training: bool, by: Sequence[str]) -> Any:
        if by and self._backward is None:
            raise Misfit('a function alone has no gradients. Pass `(forward, backward)`, or grad="none".')
        self._known, self._by = {**inputs, **self.bound, "training": training}, by
        y = _call(self.layer, inputs["x"], {name: value for name, value in self._known.items() if name != "x"})
        if isinstance(y, tuple):
            if len(y) != 2 or not isinstance(y[1], Mapping) or not set(y[1]) <= set(self.bound):
                raise Misfit(f"`forward` must return y, or y and a dict with new values of some of {list(self.bound)}.")
            self.bound.update(y[1])
            return y[0]
        return y

    def backward(self, upstream: Any, accumulate: bool) -> Mapping[str, Any]:
        assert self._backward is not None
        found = _call(self._backward, upstream, self._known)
        if isinstance(found, Mapping):
            return found
        found = found if isinstance(found, tuple) else (found,)
        if len(found) != len(self._by):
            raise Misfit(f"`backward` must return the gradients of {list(self._by)}, in this order or as a dict.")
        return dict(zip(self._by, found))


def _call(function: Callable[..., Any], first: Any, offered: Mapping[str, Any]) -> Any:
    """With those of the `offered` values that the function asks for by name."""
    try:
        asked = list(inspect.signature(function).parameters.values())[1:]
    except ValueError:  # as for a ufunc
        return function(first)
    if any(parameter.kind == parameter.VAR_KEYWORD for parameter in asked):
        return function(first, **offered)
    for parameter in asked:
        required = parameter.default is parameter.empty and parameter.kind != parameter.VAR_POSITIONAL
        if required and parameter.name not in offered:
            raise Misfit(f"the function asks for `{parameter.name}`, and there is only {', '.join(offered)}.")
    return function(
        first, **{parameter.name: offered[parameter.name] for parameter in asked if parameter.name in offered}
    )
