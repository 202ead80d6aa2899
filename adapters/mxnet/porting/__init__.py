"""A user's Gluon model, for `compare` and `record`."""

from __future__ import annotations

import weakref
from typing import Any, Callable, ContextManager

import mxnet as mx
import numpy as np
from mxnet import autograd, gluon

from layerproof_kit.frames import Pipes
from layerproof_kit.porting import Amended, Reading, Side, Variable, attributes, converse
from porting.amending import amend
from porting.reading import read_layer


def take_over(pipes: Pipes, request: Any) -> None:
    if "npx" in request["variants"]:
        mx.npx.set_np()
    converse(pipes, request, Gluon())


def _context(array: Any) -> Any:
    return array.device if hasattr(array, "device") else array.context


def _array(values: Any, dtype: Any, context: Any, numpy_style: bool) -> Any:
    values = np.array(values, dtype, order="C")
    return mx.np.array(values, dtype, context) if numpy_style else mx.nd.array(values, context, dtype)


class Gluon(Side):
    variants = ("npx", "no-onednn")
    expected = "a Gluon block"
    rate_attributes = ("_rate", "_dropout")
    reading_code = "layer.{name}.data().asnumpy()"
    assigning_code = "layer.{name}.data()[:] = {value}"

    def adopt(self, model: Any) -> Any:
        return model if isinstance(model, gluon.Block) else None

    def children(self, layer: Any) -> list[tuple[str, Any]]:
        return [(key, held() if isinstance(held, weakref.ref) else held) for key, held in layer._children.items()]

    def built_in(self, layer: Any) -> bool:
        owner = next(cls for cls in type(layer).__mro__ if {"forward", "hybrid_forward"} & set(vars(cls)))
        return bool(owner.__module__.startswith("mxnet.") and ".model_zoo." not in owner.__module__)

    def whole(self, layer: Any) -> bool:
        return isinstance(layer, gluon.SymbolBlock)

    def fused(self, layer: Any) -> tuple[str, Any] | None:
        activation = vars(layer).get("act")
        return ("act", activation) if activation is not None and self.built_in(layer) else None

    def reading(self, layer: Any) -> Reading:
        return read_layer(layer)

    def variables(self, layer: Any) -> list[Variable]:
        named = {id(parameter): (name, parameter) for name, parameter in layer._reg_params.items()}
        if isinstance(layer, gluon.SymbolBlock):
            named = {id(parameter): (name, parameter) for name, parameter in layer.collect_params().items()}
        return [Variable(name, p, p.grad_req != "null") for name, p in named.values() if p._data is not None]

    def amend(self, layer: Any, changes: list[str], wanted: dict[str, Any]) -> Amended:
        return amend(layer, changes, wanted)

    def is_tensor(self, value: Any) -> bool:
        return isinstance(value, mx.nd.NDArray)

    def read(self, tensor: Any) -> tuple[Any, str]:
        mx.nd.waitall()  # a read of state can overtake the operator that writes it
        return tensor.asnumpy(), np.dtype(tensor.dtype).name

    def tensor(self, array: Any, dtype: str, model: Any) -> Any:
        held = [parameter.data() for parameter in model.collect_params().values() if parameter._data is not None]
        numpy_style = hasattr(mx, "npx") and (mx.npx.is_np_array() or not mx.__version__.startswith("1."))
        return _array(array, dtype, _context(held[0]) if held else None, numpy_style)

    def maker(self, tensor: Any) -> Callable[[Any], Any]:
        like = tensor.dtype, _context(tensor), hasattr(mx, "np") and isinstance(tensor, mx.np.ndarray)
        return lambda array: _array(array, *like)

    def value(self, handle: Any) -> Any:
        return handle.data()

    def assign(self, handle: Any, array: Any) -> None:
        mx.nd.waitall()
        handle.set_data(self.maker(handle.data())(array))

    def call_model(self, model: Any, inputs: list[Any], training: bool) -> Any:
        with autograd.train_mode() if training else autograd.predict_mode():
            return model(*inputs)

    def call_layer(self, layer: Any, args: Any, kwargs: dict[str, Any], training: bool) -> Any:
        with autograd.train_mode() if training else autograd.predict_mode():
            return layer.forward(*args, **kwargs)

    def is_training(self, layer: Any, kwargs: dict[str, Any]) -> bool:
        return bool(autograd.is_training())

    def watchable(self, layers: list[Any]) -> ContextManager[Any]:
        hybrid = [layer for layer in layers if vars(layer).get("_active") and not self.whole(layer)]
        return attributes([(layer, "_active", False) for layer in hybrid])

    def forced(self, tensor: Any, values: Any) -> Any:
        return values + (tensor - tensor.detach())

    def differentiate(
        self, function: Callable[[list[Any]], list[Any]], inputs: list[Any], handles: list[Any], upstream: list[Any]
    ) -> tuple[list[Any], list[Any]]:
        for tensor in inputs:
            tensor.attach_grad()
        for handle in handles:
            handle.grad()[:] = 0  # `zero_grad` raises in 2.0
        with autograd.record():
            outputs = function(inputs)
            # An output that is an input itself has no node to differentiate.
            pairs = [(y * 1, self.maker(y)(g)) for y, g in zip(outputs, upstream) if g is not None]
        if inputs or handles:
            autograd.backward([y for y, _ in pairs], [g for _, g in pairs])
        return outputs, [*(tensor.grad for tensor in inputs), *(handle.grad() for handle in handles)]
