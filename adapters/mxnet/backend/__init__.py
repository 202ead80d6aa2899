"""A user's own Gluon block, for `assert_conforms`, `compare` and `record`."""

from __future__ import annotations

import contextlib
import weakref
from typing import Any, Callable, ContextManager, Iterator, Mapping, Sequence

import mxnet as mx
import numpy as np
from mxnet import autograd, gluon

from layerproof_kit.backend import (
    AmendedLayer,
    Backend,
    LayerConfig,
    ModelInputs,
    Placed,
    TensorFunction,
    Tensors,
    Variable,
    patched,
)
from layerproof_kit.frames import Pipes
from layerproof_kit.porting import serve_model

from .configs import amend, read_config


def get_backend(package: str) -> Backend:
    return GluonBackend()


def take_over(pipes: Pipes, request: Any) -> None:
    if "npx" in request["variants"]:
        mx.npx.set_np()
    serve_model(pipes, request, GluonBackend())


def _context(array: Any) -> Any:
    return array.device if hasattr(array, "device") else array.context


def _array(values: Any, dtype: Any, context: Any, numpy_style: bool) -> Any:
    values = np.array(values, dtype, order="C")
    return mx.np.array(values, dtype, context) if numpy_style else mx.nd.array(values, context, dtype)


def _uses_numpy_style() -> bool:
    return hasattr(mx, "npx") and bool(mx.npx.is_np_array() or not mx.__version__.startswith("1."))


def _has_values(parameter: Any) -> bool:
    """Return whether the parameter is initialized and has its shape. Gluon has no public test for that."""
    return parameter._data is not None


def _mode(training: bool) -> Any:
    return autograd.train_mode() if training else autograd.predict_mode()


class _Watched(Placed):
    """An array that a block may write to. It has neither strides nor guards."""

    def fill(self, tensor: Any) -> None:
        self.tensor = tensor
        self.filled = tensor.asnumpy().tobytes()

    def is_changed(self) -> bool:
        return bool(self.tensor.asnumpy().tobytes() != self.filled)


class GluonBackend(Backend):
    levels = ("call", "trace", "replay", "amend")
    target = "mxnet"
    version = mx.__version__
    model_type = "a Gluon block"

    # Level `call`.

    has_gradient_buffers = True

    def is_tensor(self, value: Any) -> bool:
        return isinstance(value, mx.nd.NDArray)

    def has_boolean_masks(self) -> bool:
        return _uses_numpy_style()

    def from_numpy(self, array: Any, dtype: str, layer: Any = None) -> Any:
        parameters = layer.collect_params().values() if self.is_layer(layer) else []
        context = next((_context(parameter.data()) for parameter in parameters if _has_values(parameter)), None)
        return _array(array, dtype, context, _uses_numpy_style())

    def to_numpy(self, tensor: Any) -> tuple[Any, str]:
        mx.nd.waitall()  # a read of state can overtake the operator that writes it
        return tensor.asnumpy(), np.dtype(tensor.dtype).name

    def factory_like(self, tensor: Any) -> Callable[[Any], Any]:
        dtype, context = tensor.dtype, _context(tensor)
        numpy_style = hasattr(mx, "np") and isinstance(tensor, mx.np.ndarray)
        return lambda array: _array(array, dtype, context, numpy_style)

    def call(self, function: Any, args: Sequence[Any], kwargs: Mapping[str, Any], training: bool) -> Any:
        with _mode(training):
            return function(*args, *kwargs.values())  # a hybrid block takes no keywords

    def no_grad(self) -> ContextManager[Any]:
        return autograd.pause()  # type: ignore[no-any-return]

    def track(self, tensor: Any, accumulate: bool = False) -> None:
        tensor.attach_grad("add" if accumulate else "write")

    def zero_gradient(self, handle: Any, accumulate: bool = False) -> None:
        if handle.grad_req != "null":
            handle.grad_req = "add" if accumulate else "write"
            handle.grad()[:] = 0  # `zero_grad` raises in 2.0

    def vjp(
        self,
        function: TensorFunction,
        inputs: Tensors,
        variables: Mapping[str, Any],
        *,
        training: bool = True,
        accumulate: bool = False,
    ) -> tuple[Tensors, TensorFunction]:
        with autograd.record(train_mode=training):
            outputs = function(inputs)

        def pullback(upstreams: Tensors) -> Tensors:
            with autograd.record(train_mode=training):
                heads = [outputs[name] * 1 for name in upstreams]  # an output that is an input has no node of its own
            autograd.backward(heads, list(upstreams.values()), train_mode=training)
            # A later pass writes to the same buffers.
            gradients = {name: handle.grad().copy() for name, handle in variables.items() if handle.grad_req != "null"}
            return {**gradients, **{name: tensor.grad for name, tensor in inputs.items()}}

        return outputs, pullback

    def is_layer(self, value: Any) -> bool:
        return isinstance(value, gluon.Block)

    def build(self, layer: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> None:
        waiting = [parameter for parameter in layer.collect_params().values() if not _has_values(parameter)]
        for parameter in waiting:
            parameter.initialize()
        if waiting:
            self.call(layer, args, kwargs, training=False)

    def variables(self, layer: Any, *, recurse: bool) -> list[Variable]:
        if recurse:
            named = layer._collect_params_with_prefix().items()  # by attribute, and not by 1.x's numbered names
        else:
            own = layer.collect_params() if isinstance(layer, gluon.SymbolBlock) else layer._reg_params
            named = {id(parameter): (name, parameter) for name, parameter in own.items()}.values()
        return [Variable(name, each, each.grad_req != "null") for name, each in named if _has_values(each)]

    def value(self, handle: Any) -> Any:
        return handle.data()

    def assign(self, handle: Any, array: Any) -> None:
        mx.nd.waitall()
        handle.set_data(self.factory_like(handle.data())(array))

    def place(self, tensor: Any, strides: Sequence[int], offset: int, guard: float) -> Placed:
        return _Watched(tensor)

    @contextlib.contextmanager
    def restoring(self, layer: Any) -> Iterator[None]:
        parameters = [variable.handle for variable in self.variables(layer, recurse=True)]
        saved = [(parameter, parameter.data().copy(), parameter.grad_req) for parameter in parameters]
        try:
            yield
        finally:
            for parameter, values, grad_req in saved:
                parameter.set_data(values)
                parameter.grad_req = grad_req

    # Level `trace`.

    traceable_variants = ("npx", "no-onednn")
    dropout_attributes = ("_rate", "_dropout")

    def model_inputs(self, model: Any) -> ModelInputs:
        owner = next(cls for cls in type(model).__mro__ if {"forward", "hybrid_forward"} & set(vars(cls)))
        if "forward" in vars(owner):
            return ModelInputs.of(model.forward)._replace(more_by_name=False)
        framework, *_ = ModelInputs.of(model.hybrid_forward).names
        return ModelInputs.of(model.hybrid_forward, [framework, *model._reg_params])._replace(more_by_name=False)

    def model_arguments(self, model: Any, inputs: list[Any], names: list[str]) -> tuple[list[Any], dict[str, Any]]:
        order = self.model_inputs(model).names
        if not set(names) & set(order):
            return inputs, {}
        by_name = dict(zip(names, inputs))  # a block takes no keywords
        return [by_name.get(name) for name in order[: max(map(order.index, names)) + 1]], {}

    def children(self, layer: Any) -> list[tuple[str, Any]]:
        return [(key, child() if isinstance(child, weakref.ref) else child) for key, child in layer._children.items()]

    def is_built_in(self, layer: Any) -> bool:
        owner = next(cls for cls in type(layer).__mro__ if {"forward", "hybrid_forward"} & set(vars(cls)))
        return bool(owner.__module__.startswith("mxnet.") and ".model_zoo." not in owner.__module__)

    def is_atomic(self, layer: Any) -> bool:
        return isinstance(layer, gluon.SymbolBlock)

    def fused_activation(self, layer: Any) -> tuple[str, Any] | None:
        activation = vars(layer).get("act")
        return ("act", activation) if activation is not None and self.is_built_in(layer) else None

    def config(self, layer: Any) -> LayerConfig:
        return read_config(layer)

    def is_training(self, layer: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> bool:
        return bool(autograd.is_training())

    def eager(self, layers: list[Any]) -> ContextManager[Any]:
        hybridized = [layer for layer in layers if vars(layer).get("_active") and not self.is_atomic(layer)]
        return patched([(layer, "_active", False) for layer in hybridized])

    # Level `replay`.

    read_weight_code = "layer.{name}.data().asnumpy()"
    assign_weight_code = "layer.{name}.data()[:] = {value}"

    def replay(self, layer: Any, args: Sequence[Any], kwargs: Mapping[str, Any], training: bool) -> Any:
        with _mode(training):
            return layer.forward(*args, **kwargs)

    def stop_gradient(self, tensor: Any) -> Any:
        return tensor.detach()

    # Level `amend`.

    def amend(self, layer: Any, changes: list[str], wanted: dict[str, Any]) -> AmendedLayer:
        return amend(layer, changes, wanted)
