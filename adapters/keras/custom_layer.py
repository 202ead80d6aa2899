"""A user's own Keras layer, on any backend or in tf-keras, for `assert_conforms`."""

from __future__ import annotations

import contextlib
import os
import sys
from typing import Any, Iterator, Mapping, Sequence

import numpy as np

from layerproof_kit import Tensor
from layerproof_kit.custom.subject import Subject, call


def configure(variants: list[str]) -> None:
    os.environ["KERAS_BACKEND"] = next((variant for variant in variants if variant in _BACKENDS), "tensorflow")


def adopt(layer: Any) -> Subject | None:
    """On PyTorch, a Keras layer is a module too. This folder comes first in the alphabet, and so is asked first."""
    for name in ("keras", "tf_keras"):
        keras = sys.modules.get(name)
        if keras and isinstance(layer, keras.layers.Layer):
            return _BACKENDS.get(keras.backend.backend(), Layer)(layer, keras)
    return None


class Layer(Subject):
    """All but the gradients, which Keras leaves to each backend."""

    def __init__(self, layer: Any, keras: Any) -> None:
        super().__init__(layer)
        self.keras, self.version = keras, keras.__version__
        self.backend: Any = sys.modules[keras.backend.backend()]
        self.target = "keras" if hasattr(keras, "ops") else "tf-keras"

    def build(self, inputs: Mapping[str, Any]) -> None:
        if not self.layer.built:
            call(self.layer, inputs, training=False)

    @contextlib.contextmanager
    def borrowed(self) -> Iterator[None]:
        saved = self.layer.get_weights()
        try:
            yield
        finally:
            self.layer.set_weights(saved)

    def variables(self) -> dict[str, Any]:
        paths = (getattr(held, "path", held.name).replace("/", ".").split(":")[0] for held in self.layer.weights)
        return dict(zip(paths, self.layer.weights))

    def learns(self, variable: Any) -> bool:
        return any(variable is other for other in self.layer.trainable_weights)

    def axes(self, kind: str, name: str, path: str, rank: int) -> Sequence[int] | None:
        return (*range(rank - 2), rank - 1, rank - 2) if (kind, name) == ("conv_transpose", "kernel") else None

    def assign(self, variable: Any, values: Any, tensor: Tensor) -> None:
        variable.assign(self.tensor(values, variable.dtype))

    def tensor(self, values: Any, dtype: str, grad: str = "none") -> Any:
        return self.keras.ops.cast(self.keras.ops.convert_to_tensor(values, str(values.dtype)), dtype)

    def read(self, tensor: Any) -> tuple[Any, str]:
        values = self.keras.ops.convert_to_numpy(tensor)
        return np.array(values, "float64"), self.keras.backend.standardize_dtype(tensor.dtype)

    def forward(self, inputs: Mapping[str, Any], training: bool, by: Sequence[str]) -> Any:
        self.by = {name: {**self.bound, **inputs}[name] for name in by}
        return self.recorded(inputs, training) if by else call(self.layer, inputs, training=training)

    def recorded(self, inputs: Mapping[str, Any], training: bool) -> Any:
        raise NotImplementedError(f"the backend {self.keras.backend.backend()} has no gradients")


class OnTensorFlow(Layer):
    def tensor(self, values: Any, dtype: str, grad: str = "none") -> Any:
        return self.backend.cast(self.backend.constant(values), dtype)

    def read(self, tensor: Any) -> tuple[Any, str]:
        tensor = self.backend.convert_to_tensor(tensor)  # an embedding's gradient is sparse
        return np.array(tensor.numpy(), "float64"), tensor.dtype.name

    def recorded(self, inputs: Mapping[str, Any], training: bool) -> Any:
        with self.backend.GradientTape() as self.tape:
            self.tape.watch([tensor for name, tensor in inputs.items() if name in self.by])
            self.y = call(self.layer, inputs, training=training)
        return self.y

    def backward(self, upstream: Any, accumulate: bool) -> Mapping[str, Any]:
        return dict(zip(self.by, self.tape.gradient(self.y, list(self.by.values()), upstream)))


class OnTorch(Layer):
    def tensor(self, values: Any, dtype: str, grad: str = "none") -> Any:
        return super().tensor(values, dtype).requires_grad_(grad != "none")

    def recorded(self, inputs: Mapping[str, Any], training: bool) -> Any:
        self.y = call(self.layer, inputs, training=training)
        return self.y

    def backward(self, upstream: Any, accumulate: bool) -> Mapping[str, Any]:
        tensors = {name: held.value if name in self.bound else held for name, held in self.by.items()}
        tracked = {name: tensor for name, tensor in tensors.items() if tensor.requires_grad}
        return dict(zip(tracked, self.backend.autograd.grad(self.y, [*tracked.values()], upstream, allow_unused=True)))


class OnJax(Layer):
    def recorded(self, inputs: Mapping[str, Any], training: bool) -> Any:
        def run(values: dict[str, Any]) -> tuple[Any, list[Any]]:
            weights = [(self.bound[name], value) for name, value in values.items() if name in self.bound]
            with self.keras.StatelessScope(weights) as scope:
                y = call(self.layer, {name: values.get(name, x) for name, x in inputs.items()}, training=training)
            return y, [scope.get_current_value(variable) for variable in self.layer.non_trainable_variables]

        start = {name: held.value if name in self.bound else held for name, held in self.by.items()}
        y, self.pullback, moved = self.backend.vjp(run, start, has_aux=True)
        for variable, value in zip(self.layer.non_trainable_variables, moved):
            if value is not None:
                variable.assign(value)
        return y

    def backward(self, upstream: Any, accumulate: bool) -> Mapping[str, Any]:
        return dict(self.pullback(upstream)[0])


_BACKENDS = {"tensorflow": OnTensorFlow, "torch": OnTorch, "jax": OnJax}
