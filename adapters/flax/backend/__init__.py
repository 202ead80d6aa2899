"""A user's own Flax NNX module, for `assert_conforms`, `compare` and `record`."""

from __future__ import annotations

import contextlib
import functools
import inspect
from dataclasses import dataclass, field
from typing import Any, Callable, ContextManager, Iterator, Mapping, Sequence

import flax
import jax
import jax.numpy as jnp
import numpy as np
from flax import linen, nnx

from layerproof_kit.backend import (
    AmendedLayer,
    Backend,
    LayerConfig,
    ModelError,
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
from layerproof_kit.slots import all_variables, descendants, slots

from .configs import amend, read_config
from .functions import JaxBackend, as_array, differentiate

# The arguments by which a call is told its mode, with their values in training.
_MODES = {"train": True, "training": True, "is_training": True, "deterministic": False, "use_running_average": False}
_MODE_ATTRIBUTES = ("deterministic", "use_running_average")  # which `train()` and `eval()` set
_NO_WEIGHTS = (nnx.RngState, nnx.Intermediate, nnx.Perturbation)
_ATOMIC = (nnx.MultiHeadAttention, nnx.RNN, nnx.Bidirectional, nnx.RNNCellBase, nnx.WeightNorm, nnx.SpectralNorm)
_LINEN = (
    "it returned a Flax Linen module, whose layers exist only while it runs. Write the model with flax.nnx, "
    "or return it inside `nnx.bridge.ToNNX`, which is compared as one layer, in inference."
)


def get_backend(package: str) -> Backend:
    return FlaxBackend()


def take_over(pipes: Pipes, request: Any) -> None:
    # The user's decorators are applied on import, so this cannot wait until a run is traced.
    with patched([(jax, name, _unless_eager(getattr(jax, name))) for name in ("checkpoint", "remat")]):
        serve_model(pipes, request, FlaxBackend())


def _unless_eager(checkpoint: Callable[..., Any]) -> Callable[..., Any]:
    """Return a `jax.checkpoint` that, like `jax.jit`, just calls the function under `jax.disable_jit`."""

    def decorate(function: Any = None, **options: Any) -> Any:
        if function is None:
            return functools.partial(decorate, **options)
        staged = checkpoint(function, **options)

        @functools.wraps(function)
        def run(*args: Any, **kwargs: Any) -> Any:
            return (function if jax.config.jax_disable_jit else staged)(*args, **kwargs)

        return run

    return decorate


def _arguments(layer: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> inspect.BoundArguments:
    return inspect.signature(layer.__call__).bind_partial(*args, **kwargs)


def _given_modes(arguments: inspect.BoundArguments) -> list[str]:
    return [name for name in _MODES if isinstance(arguments.arguments.get(name), bool)]


@dataclass
class _Differentiation:
    """NNX lets a transformed function change only the modules that were made inside it, so copies are called."""

    values: dict[int, Any]  # by the id of a variable: what its copy holds
    state: dict[int, Any] = field(default_factory=dict)  # by id: the variables whose copies have changed


class FlaxBackend(JaxBackend):
    """A variable's handle is its `nnx.Variable`, or the slot that holds a plain array."""

    levels = ("call", "trace", "replay", "amend") if hasattr(nnx.Variable, "get_value") else ()  # from 0.12.1 on
    target = "flax"
    follows = ""
    version = flax.__version__
    model_type = "an nnx.Module, or `nnx.jit` or `jax.jit` of one. Put a function's code in a module's `__call__`"

    def __init__(self) -> None:
        self._differentiation: _Differentiation | None = None

    # Level `call`.

    def call(self, function: Any, args: Sequence[Any], kwargs: Mapping[str, Any], training: bool) -> Any:
        layer = self.unwrap(function)
        if not self.is_layer(layer):
            return function(*args, **kwargs)
        arguments = _arguments(layer, args, kwargs)
        extra = {}
        for name, parameter in arguments.signature.parameters.items():
            if name in arguments.arguments:
                continue
            # A default of None leaves the mode to the attributes. Under `jit`, only a default is sure to be static.
            if name in _MODES and parameter.default not in (None, training == _MODES[name]):
                extra[name] = training == _MODES[name]
            elif name == "rngs" and parameter.default is parameter.empty:
                extra[name] = nnx.Rngs(0)
        return self._run(function, args, {**kwargs, **extra}, training)

    def _run(self, function: Any, args: Sequence[Any], kwargs: Mapping[str, Any], training: bool) -> Any:
        """Set the mode of a module, which may be compiled, and call it or, under differentiation, a copy."""
        layer = self.unwrap(function)
        if training and any(isinstance(each, nnx.bridge.ToNNX) for _, each in descendants(self, layer)):
            raise ModelError("a Linen module inside `ToNNX` is compared only in inference, without --train")
        differentiation = self._differentiation
        copy = layer if differentiation is None else nnx.clone(layer)
        (copy.train if training else copy.eval)()
        if differentiation is None:
            return function(*args, **kwargs)
        copies = dict(nnx.iter_graph(copy))  # by path: a copy need not share the nodes that its original shares
        pairs = [
            (original, copies[path])
            for path, original in nnx.iter_graph(layer)
            if isinstance(original, nnx.Variable) and self._is_weight(original)
        ]
        for original, new in pairs:
            new.set_value(differentiation.values.get(id(original), original.get_value()))
        result = copy(*args, **kwargs)
        for original, new in pairs:
            if not isinstance(original, nnx.Param):
                differentiation.values[id(original)] = new.get_value()
                differentiation.state[id(original)] = original
        return result

    def vjp(
        self,
        function: TensorFunction,
        inputs: Tensors,
        variables: Mapping[str, Any],
        *,
        training: bool = True,
        accumulate: bool = False,
    ) -> tuple[Tensors, TensorFunction]:
        differentiation = _Differentiation({})

        def pure(values: Tensors) -> tuple[Tensors, Any]:
            differentiation.values.update({id(handle): values[name] for name, handle in variables.items()})
            results = function({name: values[name] for name in inputs})
            return results, [differentiation.values[key] for key in differentiation.state]

        sources = {**inputs, **{name: self.value(handle) for name, handle in variables.items()}}
        with patched([(self, "_differentiation", differentiation)]):
            outputs, pullback, state = differentiate(pure, sources)
        for variable, value in zip(differentiation.state.values(), state):
            variable.set_value(value)
        return outputs, pullback

    def is_layer(self, value: Any) -> bool:
        return isinstance(value, nnx.Module)

    def variables(self, layer: Any, *, recurse: bool) -> list[Variable]:
        if recurse:
            return all_variables(self, layer)
        found = []
        for path, slot in slots(vars(layer), self.is_layer):
            value = slot.get_value()
            if isinstance(value, nnx.Variable) and self._is_weight(value):
                is_trained = isinstance(value, nnx.Param) and jnp.issubdtype(value.dtype, jnp.floating)
                found.append(Variable(path, value, bool(is_trained)))
            elif self.is_tensor(value) and slot.is_writable:
                found.append(Variable(path, slot, False))
        # The first gives the inputs their dtype, and running statistics are in float32 whatever the model's is.
        return sorted(found, key=lambda variable: not variable.trainable)

    def _is_weight(self, variable: Any) -> bool:
        value = variable.get_value()
        return not isinstance(variable, _NO_WEIGHTS) and (self.is_tensor(value) or isinstance(value, np.ndarray))

    def value(self, handle: Any) -> Any:
        return jnp.asarray(handle.get_value())

    def assign(self, handle: Any, array: Any) -> None:
        handle.set_value(as_array(array, handle.get_value().dtype))

    def weight_axes(self, kind: str, name: str, path: str, rank: int) -> Sequence[int]:
        if (kind, name) == ("conv_transpose", "kernel"):  # as with `transpose_kernel=True`
            return (*range(rank - 2), rank - 1, rank - 2)
        return range(rank)

    def stock_interface(self, layer: Any, kind: str) -> StockInterface | None:
        if not (isinstance(layer, nnx.MultiHeadAttention) and self.is_built_in(layer)):
            return None

        def arguments(x: Any, memory: Any, mask: Any) -> Any:
            return [x, memory], {"mask": None if mask is None else mask[:, None], "decode": False}

        return attention_interface(self, arguments)

    @contextlib.contextmanager
    def restoring(self, layer: Any) -> Iterator[None]:
        saved = [(handle, handle.get_value()) for _, handle, _ in all_variables(self, layer)]
        try:
            with self._restoring_modes(layer):
                yield
        finally:
            for handle, value in saved:
                handle.set_value(value)

    def _restoring_modes(self, layer: Any) -> ContextManager[None]:
        layers = [each for _, each in descendants(self, layer)]
        return patched([(x, name, vars(x)[name]) for x in layers for name in _MODE_ATTRIBUTES if name in vars(x)])

    # Level `trace`.

    forward_method = "__call__"
    dropout_attributes = ("rate", "dropout_rate")

    def why_no_model(self, value: Any) -> str:
        return _LINEN if isinstance(value, linen.Module) else super().why_no_model(value)

    def unwrap(self, model: Any) -> Any:
        inner = getattr(model, "__wrapped__", None) if isinstance(model, jax.stages.Wrapped) else None
        return inner if self.is_layer(inner) else model

    def model_inputs(self, model: Any) -> ModelInputs:
        return ModelInputs.of(model.__call__, without=[*_MODES, "rngs"])

    def children(self, layer: Any) -> list[tuple[str, Any]]:
        found = [(path, self.unwrap(slot.get_value())) for path, slot in slots(vars(layer), self.is_layer)]
        return [(path, child) for path, child in found if self.is_layer(child) and child is not layer]

    def is_built_in(self, layer: Any) -> bool:
        owner = next((cls for cls in type(layer).__mro__ if "__call__" in vars(cls)), type(layer))
        return bool(owner.__module__.startswith("flax.nnx.")) and not isinstance(layer, nnx.bridge.ToNNX)

    def is_atomic(self, layer: Any) -> bool:
        return isinstance(layer, nnx.bridge.ToNNX) or (self.is_built_in(layer) and isinstance(layer, _ATOMIC))

    def config(self, layer: Any) -> LayerConfig:
        return read_config(layer)

    def is_training(self, layer: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> bool:
        arguments = _arguments(layer, args, kwargs)
        stated = [(name, arguments.arguments[name]) for name in _given_modes(arguments)]
        stated += [(name, vars(x).get(name)) for _, x in descendants(self, layer) for name in _MODE_ATTRIBUTES]
        return next((value == _MODES[name] for name, value in stated if value is not None), False)

    def why_untraceable(self, layer: Any, method: Any, tensors: list[Any]) -> str | None:
        if self._differentiation:  # its tracers are not read, and the model has been traced before
            return None
        copy = method.args[0] if isinstance(method, functools.partial) else getattr(method, "__self__", layer)
        shapes = {name: handle.get_value().shape for name, handle, _ in all_variables(self, layer)}
        weights = {name: handle.get_value() for name, handle, _ in all_variables(self, copy)}
        if any(weight.shape != shapes.get(name, weight.shape) for name, weight in weights.items()):
            return (
                "holds the stacked weights of several layers, as for `nnx.scan` or `nnx.vmap`, so it cannot be paired. "
                "For the comparison, call each in a Python loop. With `graph, state = nnx.split(stack)`, the i-th is "
                "`nnx.merge(graph, jax.tree.map(lambda x: x[i], state))`; keep them in an `nnx.List`."
            )
        if any(isinstance(tensor, jax.core.Tracer) for tensor in (*tensors, *weights.values())):
            return (
                "runs under a transformation such as `vmap` or `grad`, where its values cannot be read. "
                "For the comparison, call it on the whole batch or in a Python loop."
            )
        return None

    def eager(self, layers: list[Any]) -> ContextManager[Any]:
        return jax.disable_jit()  # type: ignore[no-any-return]

    # Level `replay`.

    read_weight_code = "np.asarray(layer.{name}[...])"
    assign_weight_code = "layer.{name}[...] = jnp.asarray({value}, layer.{name}.dtype)"

    def replay(self, layer: Any, args: Sequence[Any], kwargs: Mapping[str, Any], training: bool) -> Any:
        arguments = _arguments(layer, args, kwargs)
        if training != self.is_training(layer, args, kwargs):
            arguments.arguments.update({name: training == _MODES[name] for name in _given_modes(arguments)})
        with self._restoring_modes(layer):
            return self._run(layer, arguments.args, arguments.kwargs, training)

    def stop_gradient(self, tensor: Any) -> Any:
        return jax.lax.stop_gradient(tensor)

    # Level `amend`.

    def amend(self, layer: Any, changes: list[str], wanted: dict[str, Any]) -> AmendedLayer:
        return amend(layer, changes, wanted)
