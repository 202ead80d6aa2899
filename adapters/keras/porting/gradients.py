"""Differentiation, which Keras leaves to each backend."""

from __future__ import annotations

import contextlib
from typing import Any, Callable, ContextManager, List, Tuple

import keras

from layerproof_kit.porting import attributes

Total = Callable[[List[Any]], Tuple[Any, List[Any]]]  # the number to differentiate, and the outputs


class Backend:
    def is_concrete(self, tensor: Any) -> bool:
        return True

    def running(self) -> ContextManager[Any]:
        return contextlib.nullcontext()

    def differentiate(self, total: Total, inputs: list[Any], handles: list[Any]) -> tuple[list[Any], list[Any]]:
        raise NotImplementedError


class OnTensorFlow(Backend):
    def is_concrete(self, tensor: Any) -> bool:
        import tensorflow as tf

        return bool(tf.executing_eagerly())

    def differentiate(self, total: Total, inputs: list[Any], handles: list[Any]) -> tuple[list[Any], list[Any]]:
        import tensorflow as tf

        with tf.GradientTape() as tape:
            tape.watch(inputs)
            number, outputs = total(inputs)
        found = tape.gradient(number, [*inputs, *(handle.value for handle in handles)])
        return outputs, [None if g is None else tf.convert_to_tensor(g) for g in found]  # an embedding's is sparse


class OnTorch(Backend):
    differentiating = False

    def running(self) -> ContextManager[Any]:
        import torch

        return torch.set_grad_enabled(self.differentiating)  # type: ignore[no-any-return]

    def differentiate(self, total: Total, inputs: list[Any], handles: list[Any]) -> tuple[list[Any], list[Any]]:
        import torch

        by = [*(tensor.requires_grad_() for tensor in inputs), *(handle.value for handle in handles)]
        with attributes([(self, "differentiating", True)]):
            number, outputs = total(inputs)
        if not (by and number.requires_grad):
            return outputs, [None] * len(by)
        return outputs, list(torch.autograd.grad(number, by, allow_unused=True))


class OnJax(Backend):
    differentiating = False

    def is_concrete(self, tensor: Any) -> bool:
        import jax

        # The tracers of our own differentiation are not read; those of a compiled or scanned function cannot be.
        tracer = isinstance(tensor, jax.core.Tracer)
        return not tracer or (self.differentiating and "Dynamic" not in type(tensor).__name__)

    def differentiate(self, total: Total, inputs: list[Any], handles: list[Any]) -> tuple[list[Any], list[Any]]:
        import jax

        moved: list[Any] = []

        def pure(values: list[Any]) -> Any:
            with keras.StatelessScope(list(zip(handles, values[len(inputs) :]))) as scope:
                update = scope.add_update
                scope.add_update = lambda pair: (moved.append(pair[0]), update(pair))  # type: ignore[func-returns-value]
                number, outputs = total(values[: len(inputs)])
            return number, (outputs, [scope.get_current_value(variable) for variable in moved])

        with attributes([(self, "differentiating", True)]):
            gradients, (outputs, state) = jax.grad(pure, has_aux=True)([*inputs, *(h.value for h in handles)])
        for variable, value in zip(moved, state):
            variable.assign(value)
        return outputs, gradients


BACKENDS = {"tensorflow": OnTensorFlow, "torch": OnTorch, "jax": OnJax}
