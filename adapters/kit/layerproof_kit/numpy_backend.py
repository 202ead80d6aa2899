"""The backend for functions of NumPy arrays."""

from __future__ import annotations

from typing import Any, Callable, Mapping, Sequence

import numpy as np

from layerproof_kit.backend import Backend, Placed, TensorFunction, Tensors, UsageError
from layerproof_kit.binding import call_by_name

_GUARD_ELEMENTS = 4096


class _Guarded(Placed):
    """An array in a larger buffer, whose other elements hold the guard value."""

    def __init__(self, tensor: Any, strides: Sequence[int], offset: int, guard: float) -> None:
        span = sum((size - 1) * stride for size, stride in zip(tensor.shape, strides))
        filler = bool(guard) if tensor.dtype.kind in "bi" else guard
        self._memory = np.full(offset + max(span, tensor.size) + _GUARD_ELEMENTS, filler, tensor.dtype)
        self._layout = (offset, tensor.shape, [stride * tensor.itemsize for stride in strides])
        self.tensor = self._view(self._memory)
        self.fill(tensor)

    def _view(self, memory: Any) -> Any:
        offset, shape, strides = self._layout
        return np.ndarray(shape, memory.dtype, memory, offset * memory.itemsize, strides)

    def fill(self, tensor: Any) -> None:
        self.tensor[...] = tensor
        self._filled = self._memory.copy()

    def is_changed(self) -> bool:
        return bool(self.tensor.tobytes() != self._view(self._filled).tobytes())

    def is_overrun(self) -> bool:
        memory = self._memory.copy()
        self._view(memory)[...] = self._view(self._filled)
        return bool(memory.tobytes() != self._filled.tobytes())


class NumPyBackend(Backend):
    """Gradients come from the user's own `backward`, which may ask for any argument of the forward pass."""

    version = np.__version__
    has_views = True
    has_autograd = False

    def __init__(self, backward: Callable[..., Any] | None = None) -> None:
        self._backward = backward
        self._last_arguments: dict[str, Any] = {}

    def is_tensor(self, value: Any) -> bool:
        """Accept whatever NumPy may convert, such as a list or another framework's array."""
        return value is not None and not isinstance(value, (tuple, dict))

    def from_numpy(self, array: Any, dtype: str, layer: Any = None) -> Any:
        return array.astype(dtype, order="C")

    def to_numpy(self, tensor: Any) -> tuple[Any, str]:
        array = np.asarray(tensor)
        dtype = array.dtype.name
        return array.astype(np.float32) if dtype == "bfloat16" else array, dtype

    def call(self, function: Any, args: Sequence[Any], kwargs: Mapping[str, Any], training: bool) -> Any:
        [x] = args
        self._last_arguments = {"x": x, **kwargs, "training": training}
        return function(x, **kwargs)

    def vjp(
        self,
        function: TensorFunction,
        inputs: Tensors,
        variables: Mapping[str, Any],
        *,
        training: bool = True,
        accumulate: bool = False,
    ) -> tuple[Tensors, TensorFunction]:
        backward = self._backward
        if backward is None:
            raise UsageError('a function alone has no gradients. Pass `(forward, backward)`, or grad="none".')
        outputs = function(inputs)
        arguments = self._last_arguments

        def pullback(upstreams: Tensors) -> Tensors:
            values = tuple(upstreams.values())
            gradients = call_by_name(backward, values[0] if len(values) == 1 else values, arguments)
            if isinstance(gradients, Mapping):
                return dict(gradients)
            gradients = gradients if isinstance(gradients, tuple) else (gradients,)
            if len(gradients) != len(inputs):
                raise UsageError(f"`backward` must return the gradients of {list(inputs)}, in this order or as a dict.")
            return dict(zip(inputs, gradients))

        return outputs, pullback

    def strides(self, tensor: Any) -> Sequence[int]:
        return [stride // tensor.itemsize for stride in tensor.strides]

    def place(self, tensor: Any, strides: Sequence[int], offset: int, guard: float) -> Placed:
        return _Guarded(tensor, strides, offset, guard)

    def writable(self, tensor: Any) -> Any:
        return tensor.copy()

    def weight_axes(self, kind: str, name: str, path: str, rank: int) -> Sequence[int]:
        return range(rank)
