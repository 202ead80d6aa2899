"""A user's own MLX module, for `assert_conforms`, `compare` and `record`."""

from __future__ import annotations

import contextlib
from typing import Any, Callable, Iterator, Mapping, Sequence

import mlx.core as mx
import numpy as np
from mlx import nn

from layerproof_kit.backend import (
    AmendedLayer,
    Backend,
    LayerConfig,
    StockInterface,
    TensorFunction,
    Tensors,
    Variable,
    patched,
)
from layerproof_kit.binding import attention_interface
from layerproof_kit.frames import Pipes
from layerproof_kit.porting import serve_model
from layerproof_kit.slots import all_variables, descendants, slots

from .configs import amend, read_config

_COMPILED = type(mx.compile(mx.negative))


def get_backend(package: str) -> Backend:
    return MlxBackend()


def take_over(pipes: Pipes, request: Any) -> None:
    serve_model(pipes, request, MlxBackend())


def _array(values: Any, dtype: Any) -> Any:
    return mx.array(np.array(values, order="C"), dtype)


def _copy(array: Any) -> Any:
    """Return an array that `+=` on the original does not change. No data is copied."""
    return mx.array(array)


class MlxBackend(Backend):
    """A variable's handle is the slot that holds its array. So two slots with one array are two weights, as in MLX."""

    levels = ("call", "trace", "replay", "amend")
    target = "mlx"
    version = mx.__version__
    model_type = "an mlx.nn.Module, or `mx.compile` of one. Put a function's code in a module's `__call__`"

    def __init__(self) -> None:
        self._before_calls: list[tuple[Any, Any]] | None = None  # during `vjp`: each slot and its earlier array

    # Level `call`.

    def is_tensor(self, value: Any) -> bool:
        return isinstance(value, mx.array)

    def from_numpy(self, array: Any, dtype: str, layer: Any = None) -> Any:
        return _array(array, getattr(mx, "bool_" if dtype == "bool" else dtype))

    def to_numpy(self, tensor: Any) -> tuple[Any, str]:
        values = tensor.astype(mx.float32) if tensor.dtype == mx.bfloat16 else tensor
        mx.eval(values)  # an error in NumPy's conversion would end the process
        return np.array(values), str(tensor.dtype).rpartition(".")[2]

    def factory_like(self, tensor: Any) -> Callable[[Any], Any]:
        dtype = tensor.dtype
        return lambda array: _array(array, dtype)

    def call(self, function: Any, args: Sequence[Any], kwargs: Mapping[str, Any], training: bool) -> Any:
        layer = self.unwrap(function)
        if self.is_layer(layer):
            layer.train(training)
            if self._before_calls is not None:
                self._before_calls += self._snapshot(layer)
        return function(*args, **kwargs)

    def vjp(
        self,
        function: TensorFunction,
        inputs: Tensors,
        variables: Mapping[str, Any],
        *,
        training: bool = True,
        accumulate: bool = False,
    ) -> tuple[Tensors, TensorFunction]:
        """MLX needs the upstream gradients before the forward pass, so the backward pass repeats that."""
        seed = mx.random.randint(0, 2**31 - 1).item()
        before: list[tuple[Any, Any]] = []
        with patched([(self, "_before_calls", before)]):
            mx.random.seed(seed)
            outputs = function({name: _copy(x) for name, x in inputs.items()})

        def pullback(upstreams: Tensors) -> Tensors:
            def again(*arrays: Any) -> list[Any]:
                for slot, array in zip(variables.values(), arrays[len(inputs) :]):
                    slot.set_value(array)
                results = function(dict(zip(inputs, map(_copy, arrays))))
                return [results[name] for name in upstreams]

            after = [(slot, slot.get_value()) for slot, _ in before]
            try:
                _restore(before[::-1])
                mx.random.seed(seed)
                primals = [*inputs.values(), *(slot.get_value() for slot in variables.values())]
                cotangents = [upstreams[name].astype(outputs[name].dtype) for name in upstreams]
                _, gradients = mx.vjp(again, primals, cotangents)
            finally:
                _restore(after)
            return dict(zip([*inputs, *variables], gradients))

        return outputs, pullback

    def is_layer(self, value: Any) -> bool:
        return isinstance(value, nn.Module)

    def variables(self, layer: Any, *, recurse: bool) -> list[Variable]:
        if recurse:
            return all_variables(self, layer)
        found = []
        for path, slot in slots(layer, self.is_layer):
            if self.is_tensor(array := slot.get_value()) and slot.is_writable:
                is_float = mx.issubdtype(array.dtype, mx.floating)
                is_trained = layer.trainable_parameter_filter(layer, path.partition(".")[0], array)
                found.append(Variable(path, slot, is_float and is_trained))
        return found

    def value(self, handle: Any) -> Any:
        return handle.get_value()

    def assign(self, handle: Any, array: Any) -> None:
        handle.set_value(_array(array, handle.get_value().dtype))

    def weight_axes(self, kind: str, name: str, path: str, rank: int) -> Sequence[int]:
        return (rank - 1, *range(rank - 1)) if name.endswith("kernel") else range(rank)

    def stock_interface(self, layer: Any, kind: str) -> StockInterface | None:
        if not (isinstance(layer, nn.MultiHeadAttention) and self.is_built_in(layer)):
            return None

        def arguments(x: Any, memory: Any, mask: Any) -> Any:
            return [x, memory, memory, None if mask is None else mask[:, None]], {}

        return attention_interface(self, arguments)

    @contextlib.contextmanager
    def restoring(self, layer: Any) -> Iterator[None]:
        saved = self._snapshot(layer)
        try:
            with self._restoring_modes(layer):
                yield
        finally:
            _restore(saved)

    def _snapshot(self, layer: Any) -> list[tuple[Any, Any]]:
        return [(slot, _copy(slot.get_value())) for _, slot, _ in all_variables(self, layer)]

    def _restoring_modes(self, layer: Any) -> contextlib.AbstractContextManager[None]:
        return patched([(each, "_training", each.training) for _, each in descendants(self, layer)])

    # Level `trace`.

    forward_method = "__call__"
    dropout_attributes = ("_p_1",)  # the probability of keeping an element
    no_dropout = 1.0

    def unwrap(self, model: Any) -> Any:
        # A compiled function shows the attributes of the original, and a module's `state` is that module.
        inner = getattr(model, "state", None) if isinstance(model, _COMPILED) else None
        return inner if self.is_layer(inner) else model

    def children(self, layer: Any) -> list[tuple[str, Any]]:
        # A compiled module is an ordinary attribute.
        held = [*slots(layer, self.is_layer), *slots(vars(layer), self.is_layer)]
        found = [(path, self.unwrap(slot.get_value())) for path, slot in held]
        return [(path, child) for path, child in found if self.is_layer(child) and child is not layer]

    def is_built_in(self, layer: Any) -> bool:
        owner = next((cls for cls in type(layer).__mro__ if "__call__" in vars(cls)), type(layer))
        return bool(owner.__module__.startswith("mlx.nn."))

    def is_atomic(self, layer: Any) -> bool:
        return self.is_built_in(layer) and isinstance(layer, (nn.MultiHeadAttention, nn.RNN))

    def config(self, layer: Any) -> LayerConfig:
        return read_config(layer)

    def is_training(self, layer: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> bool:
        return bool(layer.training)

    def why_untraceable(self, layer: Any, method: Any, tensors: list[Any]) -> str | None:
        try:
            mx.eval(tensors, layer.state)
        except ValueError as error:
            if "function transformations" not in str(error):
                raise
            return (
                "runs under `mx.vmap`, where its values cannot be read. "
                "For the comparison, call it on the whole batch or in a Python loop."
            )
        return None

    @contextlib.contextmanager
    def eager(self, layers: list[Any]) -> Iterator[None]:
        mx.disable_compile()
        try:
            yield
        finally:
            mx.enable_compile()

    # Level `replay`.

    read_weight_code = "np.array(layer.{name}.astype(mx.float32))"
    assign_weight_code = "layer.{name} = mx.array(np.ascontiguousarray({value}), layer.{name}.dtype)"

    def replay(self, layer: Any, args: Sequence[Any], kwargs: Mapping[str, Any], training: bool) -> Any:
        with self._restoring_modes(layer):
            return self.call(layer, args, kwargs, training)

    def stop_gradient(self, tensor: Any) -> Any:
        return mx.stop_gradient(tensor)

    # Level `amend`.

    def amend(self, layer: Any, changes: list[str], wanted: dict[str, Any]) -> AmendedLayer:
        return amend(layer, changes, wanted)


def _restore(saved: list[tuple[Any, Any]]) -> None:
    for slot, array in saved:
        slot.set_value(_copy(array))
