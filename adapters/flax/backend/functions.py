"""A user's own JAX function, for `assert_conforms`. It needs no Flax, so the kit also loads this file by itself."""

from __future__ import annotations

from typing import Any, Callable, Mapping, Sequence

import jax
import jax.numpy as jnp
import numpy as np

from layerproof_kit.backend import Backend, TensorFunction, Tensors


def get_backend(package: str) -> Backend:
    return JaxBackend()


def as_array(values: Any, dtype: Any) -> Any:
    """Return an array of this dtype, or of 32 bits where JAX has no wider one switched on."""
    return jnp.asarray(np.array(values, jax.dtypes.canonicalize_dtype(dtype)))


def differentiate(
    function: Callable[[Tensors], tuple[Tensors, Any]], sources: Tensors
) -> tuple[Tensors, TensorFunction, Any]:
    """Run a function that returns outputs and new state. Return the outputs, the backward pass and the state."""

    def floating(values: Tensors) -> tuple[Tensors, Any]:
        results, state = function(values)
        return {name: y for name, y in results.items() if jnp.issubdtype(y.dtype, jnp.inexact)}, (results, state)

    heads, backward, (outputs, state) = jax.vjp(floating, sources, has_aux=True)

    def pullback(upstreams: Tensors) -> Tensors:
        vectors = {name: upstreams.get(name, jnp.zeros_like(y)).astype(y.dtype) for name, y in heads.items()}
        [gradients] = backward(vectors)
        return dict(gradients)

    return outputs, pullback, state


class JaxBackend(Backend):
    target = "jax"
    follows = "flax"
    version = jax.__version__

    def is_tensor(self, value: Any) -> bool:
        return isinstance(value, jax.Array) and not jax.dtypes.issubdtype(value.dtype, jax.dtypes.prng_key)

    def from_numpy(self, array: Any, dtype: str, layer: Any = None) -> Any:
        return as_array(array, jnp.dtype(dtype))

    def to_numpy(self, tensor: Any) -> tuple[Any, str]:
        dtype = tensor.dtype.name
        return np.asarray(tensor).astype(np.float32 if dtype == "bfloat16" else dtype, copy=False), dtype

    def factory_like(self, tensor: Any) -> Callable[[Any], Any]:
        dtype = tensor.dtype
        return lambda array: as_array(array, dtype)

    def call(self, function: Any, args: Sequence[Any], kwargs: Mapping[str, Any], training: bool) -> Any:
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
        outputs, pullback, _ = differentiate(lambda values: (function(values), None), inputs)
        return outputs, pullback

    def weight_axes(self, kind: str, name: str, path: str, rank: int) -> Sequence[int]:
        return range(rank)
