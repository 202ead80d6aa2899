"""A user's Keras 3 model on any backend, for `compare` and `record`."""

from __future__ import annotations

import inspect
import re
from typing import Any, Callable, ContextManager

import keras
import numpy as np
from keras import ops

from layerproof_kit.frames import Pipes
from layerproof_kit.porting import Amended, Reading, Side, Variable, attributes, converse
from porting.amending import amend
from porting.gradients import BACKENDS
from porting.reading import read_layer

_FUSING = re.compile(r"(Einsum)?Dense|(Depthwise|Separable)?Conv\dD(Transpose)?")


def take_over(pipes: Pipes, request: Any) -> None:
    converse(pipes, request, Keras())


def _generated(layer: Any) -> bool:
    """True of a name such as `dense_3`, which depends on what else was built."""
    return bool(re.fullmatch(rf"{type(layer).__name__.lower().replace('_', '')}\d*", layer.name.replace("_", "")))


class Keras(Side):
    variants = ("tensorflow", "torch", "jax", "x64")
    expected = "a Keras model or layer"
    method = "call"
    rate_attributes = ("rate", "_dropout", "dropout", "recurrent_dropout")
    reading_code = "layer.{name}.numpy()"
    assigning_code = "layer.{name}.assign({value})"

    def __init__(self) -> None:
        self.backend = BACKENDS[keras.backend.backend()]()

    def adopt(self, model: Any) -> Any:
        return model if isinstance(model, keras.layers.Layer) else None

    def children(self, layer: Any) -> list[tuple[str, Any]]:
        held = {}
        for key, value in {**vars(layer), **vars(layer).get("_modules", {})}.items():
            if key in ("_layers", "_operations", "_functional", "_torch_params") or key.startswith("_self_"):
                continue
            if isinstance(value, keras.layers.Layer):
                held[id(value)] = key
            elif isinstance(value, (list, tuple)):
                held.update({id(item): f"{key}.{position}" for position, item in enumerate(value)})
        graph = isinstance(layer, keras.Model) and self.built_in(layer)
        found = layer.layers if graph else layer._flatten_layers(include_self=False, recursive=False)
        children = [child for child in found if not isinstance(child, keras.layers.InputLayer)]
        return [(child.name if graph else held.get(id(child), child.name), child) for child in children]

    def aliases(self, layer: Any) -> list[str]:
        return [] if _generated(layer) else [layer.name]

    def built_in(self, layer: Any) -> bool:
        owner = next(cls for cls in type(layer).__mro__ if "call" in vars(cls))
        return bool(owner.__module__.startswith("keras."))

    def whole(self, layer: Any) -> bool:
        return self.built_in(layer) and not isinstance(layer, keras.Model)

    def fused(self, layer: Any) -> tuple[str, Any] | None:
        activation = vars(layer).get("activation")
        if not _FUSING.fullmatch(type(layer).__name__) or activation in (None, keras.activations.linear):
            return None
        return ("activation", activation) if self.built_in(layer) else None

    def reading(self, layer: Any) -> Reading:
        return read_layer(layer)

    def variables(self, layer: Any) -> list[Variable]:
        names = {id(value): key.lstrip("_") for key, value in vars(layer).items()}
        own = [*layer._trainable_variables, *layer._non_trainable_variables]
        return [Variable(names.get(id(v), v.name), v, bool(v.trainable and layer.trainable)) for v in own]

    def amend(self, layer: Any, changes: list[str], wanted: dict[str, Any]) -> Amended:
        return amend(layer, changes, wanted)

    def is_tensor(self, value: Any) -> bool:
        return bool(ops.is_tensor(value)) and not isinstance(value, keras.Variable)

    def is_concrete(self, tensor: Any) -> bool:
        return self.backend.is_concrete(tensor)

    def read(self, tensor: Any) -> tuple[Any, str]:
        dtype = keras.backend.standardize_dtype(tensor.dtype)
        return np.asarray(ops.convert_to_numpy(ops.cast(tensor, "float32") if dtype == "bfloat16" else tensor)), dtype

    def tensor(self, array: Any, dtype: str, model: Any) -> Any:
        narrow = "int32" if dtype == "int64" and keras.backend.backend() == "jax" else dtype
        return ops.convert_to_tensor(np.array(array, order="C"), narrow)

    def maker(self, tensor: Any) -> Callable[[Any], Any]:
        dtype, mask = keras.backend.standardize_dtype(tensor.dtype), getattr(tensor, "_keras_mask", None)

        def make(array: Any) -> Any:
            made = ops.convert_to_tensor(np.array(array, "float32" if dtype == "bfloat16" else dtype, order="C"))
            made = ops.cast(made, dtype)
            if mask is not None:
                made._keras_mask = mask
            return made

        return make

    def value(self, handle: Any) -> Any:
        return handle.value

    def assign(self, handle: Any, array: Any) -> None:
        handle.assign(np.array(array, order="C"))

    def input_shapes(self, model: Any) -> list[list[int | None]]:
        try:
            return [list(tensor.shape) for tensor in model.inputs or ()]
        except (AttributeError, ValueError):  # it has no graph
            return []

    def call_model(self, model: Any, inputs: list[Any], training: bool) -> Any:
        parameters = inspect.signature(type(model).call).parameters
        needed = [p for p in parameters.values() if p.default is p.empty and p.kind == p.POSITIONAL_OR_KEYWORD]
        args: list[Any] = inputs if len(inputs) in (1, len(needed) - 1) else [inputs]
        if isinstance(getattr(model, "_inputs_struct", None), dict):
            args = [dict(zip(model._inputs_struct, inputs))]
        with self.backend.running():
            return model(*args, training=training)

    def call_layer(self, layer: Any, args: Any, kwargs: dict[str, Any], training: bool) -> Any:
        with self.backend.running():
            return layer(*args, **{**kwargs, "training": training})

    def is_training(self, layer: Any, kwargs: dict[str, Any]) -> bool:
        """A layer that takes no `training` has no mode."""
        return bool(kwargs.get("training"))

    def without_dropout(self, rates: list[float]) -> ContextManager[Any]:
        def keep(inputs: Any, rate: float, *_: Any, **__: Any) -> Any:
            rates.extend([rate] * bool(rate))
            return inputs

        return attributes([(keras.random, "dropout", keep)])

    def forced(self, tensor: Any, values: Any) -> Any:
        return values + (tensor - ops.stop_gradient(tensor))

    def differentiate(
        self, function: Callable[[list[Any]], list[Any]], inputs: list[Any], handles: list[Any], upstream: list[Any]
    ) -> tuple[list[Any], list[Any]]:
        def total(tensors: list[Any]) -> tuple[Any, list[Any]]:
            outputs = function(tensors)
            terms = [ops.sum(y * self.maker(y)(g)) for y, g in zip(outputs, upstream) if g is not None]
            return sum(ops.cast(term, terms[0].dtype) for term in terms), outputs

        return self.backend.differentiate(total, inputs, handles)
