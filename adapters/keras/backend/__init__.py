"""A user's own Keras layer or model, for `assert_conforms`, `compare` and `record`."""

from __future__ import annotations

import contextlib
import re
import sys
from typing import Any, Callable, ContextManager, Iterator, Mapping, Sequence

import numpy as np

from layerproof_kit.backend import (
    AmendedLayer,
    Backend,
    LayerConfig,
    ModelInputs,
    StockInterface,
    TensorFunction,
    Tensors,
    Variable,
    patched,
)
from layerproof_kit.binding import attention_interface
from layerproof_kit.frames import Pipes
from layerproof_kit.porting import serve_model

from .configs import amend, read_config

_WITH_ACTIVATION = re.compile(r"(Einsum)?Dense|(Depthwise|Separable)?Conv\dD(Transpose)?")
_BOOKKEEPING = ("_layers", "_operations", "_functional", "_torch_params")  # attributes that hold no child of their own


def get_backend(package: str) -> Backend:
    """Return the backend for `keras` or `tf_keras`, on the framework that it runs on."""
    keras = sys.modules[package]
    classes = {"tensorflow": TensorFlowKerasBackend, "torch": TorchKerasBackend, "jax": JaxKerasBackend}
    return classes.get(keras.backend.backend(), KerasBackend)(keras)


def take_over(pipes: Pipes, request: Any) -> None:
    serve_model(pipes, request, get_backend("tf_keras" if "tf_keras" in sys.modules else "keras"))


class KerasBackend(Backend):
    """All but the gradients, which Keras leaves to the framework that it runs on."""

    model_type = "a Keras model or layer"

    def __init__(self, keras: Any) -> None:
        self.keras = keras
        self.framework: Any = sys.modules[keras.backend.backend()]
        self.version = keras.__version__
        self.is_keras_3 = hasattr(keras, "ops")
        self.target = "keras" if self.is_keras_3 else "tf-keras"
        if self.is_keras_3:
            self.levels = ("call", "trace", "replay", "amend")
        elif keras.backend.backend() != "tensorflow":
            self.levels = ()

    # Level `call`.

    def is_tensor(self, value: Any) -> bool:
        return bool(self.keras.ops.is_tensor(value)) and not isinstance(value, self.keras.Variable)

    def _dtype(self, tensor: Any) -> str:
        return str(self.keras.backend.standardize_dtype(tensor.dtype))

    def from_numpy(self, array: Any, dtype: str, layer: Any = None) -> Any:
        numpy_dtype = "float32" if dtype == "bfloat16" else dtype
        tensor = self.keras.ops.convert_to_tensor(np.array(array, numpy_dtype, order="C"), numpy_dtype)
        return self.keras.ops.cast(tensor, dtype)

    def to_numpy(self, tensor: Any) -> tuple[Any, str]:
        dtype = self._dtype(tensor)
        if dtype == "bfloat16":
            tensor = self.keras.ops.cast(tensor, "float32")
        return np.asarray(self.keras.ops.convert_to_numpy(tensor)), dtype

    def factory_like(self, tensor: Any) -> Callable[[Any], Any]:
        dtype = self._dtype(tensor)
        mask = getattr(tensor, "_keras_mask", None)

        def from_array(array: Any) -> Any:
            result = self.from_numpy(array, dtype)
            if mask is not None:
                result._keras_mask = mask
            return result

        return from_array

    def call(self, function: Any, args: Sequence[Any], kwargs: Mapping[str, Any], training: bool) -> Any:
        if self.is_layer(function):
            kwargs = {**kwargs, "training": training}
        return function(*args, **kwargs)

    def is_layer(self, value: Any) -> bool:
        return isinstance(value, self.keras.layers.Layer)

    def build(self, layer: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> None:
        if not layer.built:
            self.call(layer, args, kwargs, training=False)

    def variables(self, layer: Any, *, recurse: bool) -> list[Variable]:
        """Return all variables under Keras's own paths, or the layer's own under the attributes that hold them."""
        if recurse:
            handles = layer.weights
            names = [getattr(each, "path", each.name).replace("/", ".").split(":")[0] for each in handles]
        else:
            handles = [*layer._trainable_variables, *layer._non_trainable_variables]
            attributes = {id(value): key.lstrip("_") for key, value in vars(layer).items()}
            names = [attributes.get(id(each), each.name) for each in handles]
        trainable = set(map(id, layer.trainable_weights))
        return [Variable(name, handle, id(handle) in trainable) for name, handle in zip(names, handles)]

    def value(self, handle: Any) -> Any:
        return handle.value if self.is_keras_3 else handle

    def assign(self, handle: Any, array: Any) -> None:
        handle.assign(self.from_numpy(array, self._dtype(handle)))

    def weight_axes(self, kind: str, name: str, path: str, rank: int) -> Sequence[int]:
        if (kind, name) == ("conv_transpose", "kernel"):
            return (*range(rank - 2), rank - 1, rank - 2)
        return range(rank)

    def stock_interface(self, layer: Any, kind: str) -> StockInterface | None:
        if not (isinstance(layer, self.keras.layers.MultiHeadAttention) and self.is_built_in(layer)):
            return None
        return attention_interface(self, lambda x, memory, mask: ([x, memory], {"attention_mask": mask}))

    @contextlib.contextmanager
    def restoring(self, layer: Any) -> Iterator[None]:
        saved = layer.get_weights()
        try:
            yield
        finally:
            layer.set_weights(saved)

    # Level `trace`.

    traceable_variants = ("tensorflow", "torch", "jax", "x64")
    forward_method = "call"
    dropout_attributes = ("rate", "_dropout", "dropout", "recurrent_dropout")

    def input_shapes(self, model: Any) -> list[list[int | None]]:
        try:
            struct = getattr(model, "_inputs_struct", None)
            return [list(x.shape) for x in (struct.values() if isinstance(struct, dict) else model.inputs or ())]
        except (AttributeError, ValueError):  # it has no graph
            return []

    def infer(self, model: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        if getattr(model, "compiled", False) and len(args) == 1 and not kwargs:
            return model.predict_on_batch(args[0])  # which is what `compile` compiles
        return super().infer(model, args, kwargs)

    def model_inputs(self, model: Any) -> ModelInputs:
        if not hasattr(model, "_inputs_struct"):
            return ModelInputs.of(model.call, without=["training"])
        struct = model._inputs_struct
        names = list(struct) if isinstance(struct, dict) else [tensor.name for tensor in model.inputs]
        return ModelInputs(names, names)

    def model_arguments(self, model: Any, inputs: list[Any], names: list[str]) -> tuple[list[Any], dict[str, Any]]:
        accepted = self.model_inputs(model)
        if hasattr(model, "_inputs_struct"):
            by_name = dict(zip(names or accepted.names, inputs))
            if isinstance(model._inputs_struct, dict):
                return [by_name], {}
            inputs = [by_name[name] for name in accepted.names if name in by_name] if names else inputs
            return inputs if len(inputs) == 1 else [inputs], {}
        if set(names) & set(accepted.names):
            return super().model_arguments(model, inputs, names)
        return inputs if len(inputs) in (1, len(accepted.required)) else [inputs], {}

    def children(self, layer: Any) -> list[tuple[str, Any]]:
        is_graph = isinstance(layer, self.keras.Model) and self.is_built_in(layer)
        found = layer.layers if is_graph else layer._flatten_layers(include_self=False, recursive=False)
        paths = {} if is_graph else self._attribute_paths(layer)
        children = [child for child in found if not isinstance(child, self.keras.layers.InputLayer)]
        return [(paths.get(id(child), child.name), child) for child in children]

    def _attribute_paths(self, layer: Any) -> dict[int, str]:
        """Return where the layer's attributes hold each child, by the child's id."""
        paths = {}
        for key, value in {**vars(layer), **vars(layer).get("_modules", {})}.items():
            if key in _BOOKKEEPING or key.startswith("_self_"):
                continue
            if self.is_layer(value):
                paths[id(value)] = key
            elif isinstance(value, (list, tuple)):
                paths.update({id(item): f"{key}.{position}" for position, item in enumerate(value)})
        return paths

    def aliases(self, layer: Any) -> list[str]:
        """Return the layer's name, unless Keras generated it: `dense_3` depends on what else was built."""
        generated = type(layer).__name__.lower().replace("_", "") + r"\d*"
        return [] if re.fullmatch(generated, layer.name.replace("_", "")) else [layer.name]

    def is_built_in(self, layer: Any) -> bool:
        owner = next(cls for cls in type(layer).__mro__ if "call" in vars(cls))
        return bool(owner.__module__.startswith("keras."))

    def is_atomic(self, layer: Any) -> bool:
        return self.is_built_in(layer) and not isinstance(layer, self.keras.Model)

    def fused_activation(self, layer: Any) -> tuple[str, Any] | None:
        if not (_WITH_ACTIVATION.fullmatch(type(layer).__name__) and self.is_built_in(layer)):
            return None
        activation = vars(layer).get("activation")
        return None if activation in (None, self.keras.activations.linear) else ("activation", activation)

    def config(self, layer: Any) -> LayerConfig:
        return read_config(layer)

    def is_training(self, layer: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> bool:
        return bool(kwargs.get("training"))  # a layer that takes no `training` has no mode

    def without_dropout(self, stand_in: Callable[..., Any]) -> ContextManager[Any]:
        def dropout(inputs: Any, rate: float, *args: Any, **kwargs: Any) -> Any:
            return stand_in(inputs, rate, inputs.shape) if rate else inputs

        return patched([(self.keras.random, "dropout", dropout)])

    # Level `replay`.

    read_weight_code = "layer.{name}.numpy()"
    assign_weight_code = "layer.{name}.assign({value})"

    def stop_gradient(self, tensor: Any) -> Any:
        return self.keras.ops.stop_gradient(tensor)

    # Level `amend`.

    def amend(self, layer: Any, changes: list[str], wanted: dict[str, Any]) -> AmendedLayer:
        return amend(layer, changes, wanted)


class TensorFlowKerasBackend(KerasBackend):
    """It handles tensors through TensorFlow itself, since Keras 2 has no `ops`."""

    def is_tensor(self, value: Any) -> bool:
        return super().is_tensor(value) if self.is_keras_3 else bool(self.framework.is_tensor(value))

    def _dtype(self, tensor: Any) -> str:
        return str(self.framework.as_dtype(tensor.dtype).name)

    def from_numpy(self, array: Any, dtype: str, layer: Any = None) -> Any:
        return self.framework.cast(self.framework.constant(np.array(array, order="C")), dtype)

    def to_numpy(self, tensor: Any) -> tuple[Any, str]:
        tensor = self.framework.convert_to_tensor(tensor)  # an embedding's gradient is sparse
        dtype = self._dtype(tensor)
        return np.asarray(tensor.numpy(), "float32" if dtype == "bfloat16" else None), dtype

    def is_concrete(self, tensor: Any) -> bool:
        return bool(self.framework.executing_eagerly())

    def vjp(
        self,
        function: TensorFunction,
        inputs: Tensors,
        variables: Mapping[str, Any],
        *,
        training: bool = True,
        accumulate: bool = False,
    ) -> tuple[Tensors, TensorFunction]:
        with self.framework.GradientTape() as tape:
            tape.watch(list(inputs.values()))
            outputs = function(inputs)
        sources = {**inputs, **{name: self.value(handle) for name, handle in variables.items()}}

        def pullback(upstreams: Tensors) -> Tensors:
            heads = [outputs[name] for name in upstreams]
            return dict(zip(sources, tape.gradient(heads, list(sources.values()), list(upstreams.values()))))

        return outputs, pullback


class TorchKerasBackend(KerasBackend):
    def no_grad(self) -> ContextManager[Any]:
        return self.framework.no_grad()  # type: ignore[no-any-return]

    def track(self, tensor: Any, accumulate: bool = False) -> None:
        tensor.requires_grad_()

    def vjp(
        self,
        function: TensorFunction,
        inputs: Tensors,
        variables: Mapping[str, Any],
        *,
        training: bool = True,
        accumulate: bool = False,
    ) -> tuple[Tensors, TensorFunction]:
        torch = self.framework
        with torch.enable_grad():
            outputs = function(inputs)
        tensors = {**inputs, **{name: handle.value for name, handle in variables.items()}}
        sources = {name: tensor for name, tensor in tensors.items() if tensor.requires_grad}

        def pullback(upstreams: Tensors) -> Tensors:
            names = [name for name in upstreams if outputs[name].requires_grad]
            if not (names and sources):
                return {}
            heads = [outputs[name] for name in names]
            vectors = [upstreams[name] for name in names]
            return dict(zip(sources, torch.autograd.grad(heads, list(sources.values()), vectors, allow_unused=True)))

        return outputs, pullback


class JaxKerasBackend(KerasBackend):
    _is_differentiating = False

    def from_numpy(self, array: Any, dtype: str, layer: Any = None) -> Any:
        if dtype == "int64":
            dtype = self.framework.dtypes.canonicalize_dtype(dtype).name  # int32, unless 64 bits are switched on
        return super().from_numpy(array, dtype)

    def is_concrete(self, tensor: Any) -> bool:
        # The tracers of our own differentiation are not read. Those of a compiled or scanned function cannot be.
        if not isinstance(tensor, self.framework.core.Tracer):
            return True
        return self._is_differentiating and "Dynamic" not in type(tensor).__name__

    def vjp(
        self,
        function: TensorFunction,
        inputs: Tensors,
        variables: Mapping[str, Any],
        *,
        training: bool = True,
        accumulate: bool = False,
    ) -> tuple[Tensors, TensorFunction]:
        jax = self.framework
        updated: list[Any] = []

        def pure(values: Tensors) -> tuple[Tensors, Any]:
            """Return the floating-point outputs; and, not differentiated, all outputs and the new state."""
            with self.keras.StatelessScope([(handle, values[name]) for name, handle in variables.items()]) as scope:
                add_update = scope.add_update

                def record_update(update: tuple[Any, Any]) -> None:
                    updated.append(update[0])
                    add_update(update)

                scope.add_update = record_update
                results = function({name: values[name] for name in inputs})
            floats = {name: y for name, y in results.items() if jax.numpy.issubdtype(y.dtype, jax.numpy.inexact)}
            return floats, (results, [scope.get_current_value(variable) for variable in updated])

        sources = {**inputs, **{name: handle.value for name, handle in variables.items()}}
        with patched([(self, "_is_differentiating", True)]):
            heads, backward, (outputs, state) = jax.vjp(pure, sources, has_aux=True)
        for variable, value in zip(updated, state):
            variable.assign(value)

        def pullback(upstreams: Tensors) -> Tensors:
            [gradients] = backward({name: upstreams.get(name, jax.numpy.zeros_like(y)) for name, y in heads.items()})
            return dict(gradients)

        return outputs, pullback
