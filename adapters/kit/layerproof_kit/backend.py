"""`Backend`: how the kit runs a user's own function, layer or model in a framework.

An adapter's folder may hold a module or package `backend`, whose `get_backend(package)` returns a subclass's instance.
"""

from __future__ import annotations

import contextlib
import inspect
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Callable, ContextManager, Dict, Iterator, Literal, Mapping, NamedTuple, Sequence

import numpy as np

from layerproof_kit.formula import Formula

Level = Literal["call", "trace", "replay", "amend"]
LEVELS: dict[Level, str] = {
    "call": "run a layer",
    "trace": "read the values inside a model",
    "replay": "run one layer of a model by itself",
    "amend": "copy a layer with other options",
}
Tensors = Dict[str, Any]  # a framework's tensors by name
TensorFunction = Callable[[Tensors], Tensors]
_ABSENT = object()


class UsageError(Exception):
    """What the user passed or named cannot be run as asked. This says nothing of whether it is correct."""


class ModelError(Exception):
    """A model cannot take these values. The message says all, so no traceback is shown."""


class Variable(NamedTuple):
    name: str
    handle: Any  # the framework's own object, which `Backend.value` reads and `Backend.assign` writes
    trainable: bool


class WeightMapping(NamedTuple):
    """How a weight, or a part of it, becomes the reference's weight `role`. Mappings with the same role add up."""

    role: str
    weight: str
    order: tuple[int, ...] = ()  # the transposition
    part: tuple[int, int] = (0, 1)  # before that: take this one of so many blocks of the first axis
    gates: tuple[int, ...] = ()  # after it: the order of the last axis's blocks
    flat: bool = False  # before all: flatten it
    flipped: tuple[int, ...] = ()  # just before the transposition: reverse these axes


class ModelInputs(NamedTuple):
    """The arguments that a model takes."""

    names: Sequence[str] = ()  # in their order
    required: Sequence[str] = ()
    more_by_position: bool = False  # as with *args
    more_by_name: bool = False  # as with **kwargs

    @classmethod
    def of(cls, function: Callable[..., Any], without: Sequence[str] = ()) -> ModelInputs:
        """Read a function's signature."""
        parameters = [each for each in inspect.signature(function).parameters.values() if each.name not in without]
        named = [each for each in parameters if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)]
        kinds = [each.kind for each in parameters]
        return cls(
            names=[each.name for each in named],
            required=[each.name for each in named if each.default is each.empty],
            more_by_position=inspect.Parameter.VAR_POSITIONAL in kinds,
            more_by_name=inspect.Parameter.VAR_KEYWORD in kinds,
        )

    def check(self, args: Sequence[Any], kwargs: Mapping[str, Any]) -> None:
        """Raise `UsageError` if an argument is missing, or if there are too many."""
        missing = [name for name in self.required if name not in self.names[: len(args)] and name not in kwargs]
        if missing:
            raise UsageError(f"the model needs `{missing[0]}`. Give an input for it, or give the argument a default.")
        if len(args) > len(self.names) and not self.more_by_position:
            raise UsageError(f"the model takes only ({', '.join(self.names)}), and there are {len(args)} inputs")


@dataclass
class LayerConfig:
    """A layer's configuration in the reference's terms. An unknown layer has no kind."""

    kind: str | None = None
    options: dict[str, Any] = field(default_factory=dict)
    weights: Sequence[WeightMapping] = ()


@dataclass
class AmendedLayer:
    """A copy of a layer with other options."""

    layer: Any
    code: dict[str, str]  # for each changed option, what the user should write
    before: Callable[[Any], Any] = lambda x: x  # applied to the layer's first input
    after: Callable[[Any], Any] = lambda y: y  # applied to its result


class Placed:
    """A tensor in memory of its own, between guard values. This base class is for tensors that cannot be written to."""

    def __init__(self, tensor: Any) -> None:
        self.fill(tensor)

    def fill(self, tensor: Any) -> None:
        """Write these values into the memory. Gradients of `self.tensor` then flow to `tensor`."""
        self.tensor = tensor

    def is_changed(self) -> bool:
        """Return whether an element differs from what `fill` wrote."""
        return False

    def is_overrun(self) -> bool:
        """Return whether a guard value has changed."""
        return False


@dataclass
class StockInterface:
    """How one of the framework's own layers is called, where that is not how `assert_conforms` calls a layer."""

    # From the reference's inputs by name, of which `x` is the first, and its options: the arguments of the call.
    arguments: Callable[[Tensors, Mapping[str, Any]], tuple[Sequence[Any], Mapping[str, Any]]]
    # From what the call returns, those inputs and those options: the reference's outputs.
    result: Callable[[Any, Tensors, Mapping[str, Any]], Any] = lambda result, inputs, options: result
    options: dict[str, Any] = field(default_factory=dict)  # those of the reference's that follow from the layer
    held: dict[str, str] = field(default_factory=dict)  # for each operand that the layer holds, its variable


class Backend:
    """A framework's tensors, layers and differentiation.

    The methods fall into four levels, and a subclass lists in `levels` those that it implements. `assert_conforms`
    needs `call`. `compare` also needs `trace` and `replay`, and verifies its fixes if there is `amend`.
    """

    levels: tuple[Level, ...] = ("call",)
    target = ""  # the target whose conventions a layer may follow
    follows = ""  # for a framework that is no target: the one whose conventions a function may follow
    version = ""
    model_type = "a model"  # for messages

    def require(self, *levels: Level) -> None:
        """Raise `UsageError` unless the backend has these levels."""
        for level in levels:
            if level not in self.levels:
                raise UsageError(
                    f"the backend for {self.target or 'NumPy'} {self.version} cannot {LEVELS[level]}: "
                    f"it lacks the level `{level}`. docs/adapters.md lists the levels of each backend."
                )

    # Level `call`: the outputs and gradients of any callable.

    has_gradient_buffers = False  # in which gradients can accumulate
    has_autograd = True  # or else the user writes the backward pass, as a function of its own

    def open_model(self, path: Path) -> Any:
        """Load a model from a file, in a family whose manifest has `model_files`."""
        raise NotImplementedError

    def is_tensor(self, value: Any) -> bool:
        raise NotImplementedError

    def has_boolean_masks(self) -> bool:
        """Return False if the framework's operators need a mask as floating-point ones and zeros."""
        return True

    def from_numpy(self, array: Any, dtype: str, layer: Any = None) -> Any:
        """Return a tensor with a copy of these values, on the device of `layer`: a tensor, or a layer's variables."""
        raise NotImplementedError

    def to_numpy(self, tensor: Any) -> tuple[Any, str]:
        """Return the values, in float32 if they are bfloat16, and the dtype's name. The array may share memory."""
        raise NotImplementedError

    def factory_like(self, tensor: Any) -> Callable[[Any], Any]:
        """Return a function that turns an array into a tensor like this one. It must not keep `tensor` alive."""
        dtype = self.to_numpy(tensor)[1]
        return lambda array: self.from_numpy(array, dtype)

    def call(self, function: Any, args: Sequence[Any], kwargs: Mapping[str, Any], training: bool) -> Any:
        """Call a function, a layer or a model as its user would, in training or in inference."""
        raise NotImplementedError

    def no_grad(self) -> ContextManager[Any]:
        """Return a context in which calls record nothing for differentiation."""
        return contextlib.nullcontext()

    def track(self, tensor: Any, accumulate: bool = False) -> None:
        """Prepare an input to get gradients. It is called once, before any `vjp` by that input."""

    def zero_gradient(self, handle: Any, accumulate: bool = False) -> None:
        """Prepare a variable to get gradients. It is called once, before any `vjp` by that variable."""

    def vjp(
        self,
        function: TensorFunction,
        inputs: Tensors,
        variables: Mapping[str, Any],
        *,
        training: bool = True,
        accumulate: bool = False,
    ) -> tuple[Tensors, TensorFunction]:
        """Run `function(inputs)`, and return its outputs and a function for the backward pass.

        That function takes the upstream gradients of some of the outputs. It returns the gradients of `inputs` and
        `variables` by name, where one that was not computed is None or left out. Changes to a layer's state are kept.

        Args:
            function: Maps named tensors to named tensors, and runs the user's code through `call` or `replay`.
            inputs: The arguments by which to differentiate.
            variables: The handles of the variables by which to differentiate, under other names than the inputs.
            training: The mode of the backward pass, in a framework where it has one.
            accumulate: Add to the gradient buffers instead of overwriting them.
        """
        raise UsageError(f"the backend for {self.target} computes no gradients here.")

    def is_layer(self, value: Any) -> bool:
        """Return whether this is one of the framework's layers or models."""
        return False

    def build(self, layer: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> None:
        """Create the variables of a layer that creates them at its first call."""

    def variables(self, layer: Any, *, recurse: bool) -> list[Variable]:
        """Return a layer's variables that have values: its own, or with `recurse` all, named by dotted paths."""
        raise NotImplementedError

    def value(self, handle: Any) -> Any:
        """Return a variable's tensor."""
        return handle

    def assign(self, handle: Any, array: Any) -> None:
        raise NotImplementedError

    def weight_axes(self, kind: str, name: str, path: str, rank: int) -> Sequence[int]:
        """Return the order in which the variable at `path` usually holds the axes of the reference's weight `name`."""
        if name != "kernel" or not path.endswith("weight"):
            return range(rank)
        channels = (rank - 2, rank - 1) if kind == "conv_transpose" else (rank - 1, rank - 2)
        return (*channels, *range(rank - 2))

    def stock_interface(self, layer: Any, kind: str) -> StockInterface | None:
        """Return the interface of a layer that is called like the framework's own of this kind, if it needs one."""
        return None

    def reduced_format(self, kind: str, tensor: Any) -> str | None:
        """Return `tf32` or `bf16` if the tensor's device is set to compute this kind of layer's products in that."""
        return None

    def restoring(self, layer: Any) -> ContextManager[Any]:
        """Return a context after which the layer has the weights, state and mode that it had before."""
        return contextlib.nullcontext()

    # Optional at level `call`: what the checks of a kernel's memory need.

    has_views = False  # `place` follows its strides and offset

    def isolated_vjp(
        self, function: TensorFunction, inputs: Tensors, variables: Mapping[str, Any], training: bool = True
    ) -> tuple[Tensors, TensorFunction]:
        """Like `vjp`, but where the framework allows it, no gradient is copied and no gradient buffer is touched."""
        return self.vjp(function, inputs, variables, training=training)

    def strides(self, tensor: Any) -> Sequence[int]:
        """Return the step along each axis, in elements."""
        return ()

    def place(self, tensor: Any, strides: Sequence[int], offset: int, guard: float) -> Placed:
        """Copy a tensor into memory that otherwise holds `guard`."""
        return Placed(tensor)

    def fresh_buffers(self, fill: float) -> ContextManager[list[Placed]]:
        """Return a context in which uninitialized buffers hold `fill`. It lists those that it has put guards behind."""
        return contextlib.nullcontext([])

    # Optional at level `call`: what `assert_matches` needs of the inputs and of a reference in the same framework.

    def seeded(self, seed: int) -> ContextManager[Any]:
        """Return a context in which random numbers start from `seed`, and after which they go on as before."""
        raise NotImplementedError

    def dtype_name(self, tensor: Any) -> str:
        return self.to_numpy(tensor)[1]

    def with_values(self, tensor: Any, array: Any) -> Any:
        """Return a tensor like this one, also in its strides, that holds these values."""
        placed = self.place(self.factory_like(tensor)(array), self.strides(tensor), 0, 0.0)
        return placed.tensor

    def needs_gradient(self, tensor: Any) -> bool:
        raise NotImplementedError

    def measuring(self) -> ContextManager[list[int]]:
        """Return a context that lists the number of elements of each tensor that is computed in it."""
        raise NotImplementedError

    def is_saved(self, layer: Any, path: str) -> bool:
        """Return whether a variable is a part of the layer's checkpoint, and so no mere cache."""
        return True

    def call_with_variables(self, layer: Any, values: Tensors, function: Callable[[], Any]) -> Any:
        """Return `function()`, during which the layer has these tensors as its variables. The layer is not changed."""
        raise NotImplementedError

    # Level `trace`: the values that enter and leave each layer of a model.

    traceable_variants: tuple[str, ...] = ()
    forward_method = "forward"  # the one that is wrapped on each layer
    dropout_attributes: tuple[str, ...] = ()  # where the framework's own layers keep a dropout rate
    no_dropout = 0.0  # the value of those at which nothing is dropped

    def why_no_model(self, value: Any) -> str:
        """Return the message for a user's function that returned this in place of a model."""
        return f"it returned {type(value).__name__}, which is not {self.model_type}"

    def unwrap(self, model: Any) -> Any:
        """Return the model inside a wrapper that hides its layers, or else the model itself."""
        return model

    def infer(self, model: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        """Run the very model that the user gave, in inference: compiled, optimized and on its fast paths.

        Raise `Unsupported` for inputs outside the sizes that the model was declared to take.
        """
        return self.call(model, args, kwargs, training=False)

    def input_shapes(self, model: Any) -> list[list[int | None]]:
        """Return the shapes of the inputs, as far as the model declares them."""
        return []

    def model_inputs(self, model: Any) -> ModelInputs:
        """Return the arguments that the unwrapped model takes."""
        return ModelInputs.of(getattr(model, self.forward_method))

    def model_arguments(self, model: Any, inputs: list[Any], names: list[str]) -> tuple[list[Any], dict[str, Any]]:
        """Return the positional and keyword arguments in which the model takes these inputs.

        `names` has each input's argument, or is empty if they go by position. If it lacks the model's only argument,
        that takes all the inputs together.
        """
        if not names:
            return inputs, {}
        by_name = dict(zip(names, inputs))
        accepted = self.model_inputs(model)
        if len(accepted.names) == 1 and accepted.names[0] not in by_name:
            return [by_name], {}
        return [by_name.pop(name) for name in accepted.required[:1] if name in by_name], by_name

    def children(self, layer: Any) -> list[tuple[str, Any]]:
        raise NotImplementedError

    def aliases(self, layer: Any) -> list[str]:
        """Return further names that the user gave the layer."""
        return []

    def type_name(self, layer: Any) -> str:
        return type(layer).__name__

    def is_built_in(self, layer: Any) -> bool:
        """Return whether the code that the layer runs is the framework's own."""
        raise NotImplementedError

    def is_atomic(self, layer: Any) -> bool:
        """Return whether it counts as one layer even if it has children."""
        raise NotImplementedError

    def fused_activation(self, layer: Any) -> tuple[str, Any] | None:
        """Return the attribute that holds an activation at the layer's end and may be None, and that activation."""
        return None

    def config(self, layer: Any) -> LayerConfig:
        """Return the configuration of a built-in layer or a fused activation."""
        return LayerConfig()

    def is_training(self, layer: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> bool:
        """Return the mode of a call that is about to be made."""
        raise NotImplementedError

    def is_concrete(self, tensor: Any) -> bool:
        """Return False for a symbolic tensor, which a layer gets while the framework builds a graph."""
        return True

    def why_untraceable(self, layer: Any, method: Any, tensors: list[Any]) -> str | None:
        """Return why this call cannot be watched or repeated, with the remedy. It completes "the layer `NAME` ...".

        `method` is about to be called on `tensors`. It may be bound to a copy that the framework made of `layer`.
        """
        return None

    def eager(self, layers: list[Any]) -> ContextManager[Any]:
        """Return a context in which a model calls each of these layers from Python, uncompiled and unfused."""
        return contextlib.nullcontext()

    def without_dropout(self, stand_in: Callable[..., Any]) -> ContextManager[Any]:
        """Return a context in which a dropout function that would drop gives `stand_in(tensor, rate, mask_shape)`."""
        return contextlib.nullcontext()

    def write_back(self, layer: Any, args: Sequence[Any], result: Any) -> Any:
        """Return what the model gets for a traced call. A layer that works in place must still change `args`."""
        return result

    # Level `replay`: one layer run on given inputs, and a model run with given outputs of its layers.

    read_weight_code = "layer.{name}"  # for fixes: a weight as a NumPy array
    assign_weight_code = "layer.{name} = {value}"

    def replay(self, layer: Any, args: Sequence[Any], kwargs: Mapping[str, Any], training: bool) -> Any:
        """Call one layer of a model, without the hooks that the user put around it."""
        return self.call(layer, args, kwargs, training)

    def writable(self, tensor: Any) -> Any:
        """Return a tracked input in a form that a layer may change in place."""
        return tensor

    def stop_gradient(self, tensor: Any) -> Any:
        raise NotImplementedError

    # Level `amend`: a copy of a layer with other options.

    def amend(self, layer: Any, changes: list[str], wanted: dict[str, Any]) -> AmendedLayer:
        """Return a copy of the layer, or raise `Unsupported` if the framework cannot express it.

        Args:
            layer: A built-in layer or a fused activation.
            changes: The names of the options to change.
            wanted: `kind`, and the values of all options.
        """
        raise NotImplementedError

    # A user's formula, from which `assert_matches` derives its tolerances.

    def trace_formula(self, function: TensorFunction, tensors: Tensors) -> Formula:
        """Run `function(tensors)` and return its operations. It leaves every tensor that existed before as it was."""
        raise UsageError(f"the backend for {self.target or 'NumPy'} cannot trace a formula.")


@contextlib.contextmanager
def patched(changes: Sequence[tuple[Any, str, Any]]) -> Iterator[None]:
    """Set each (owner, attribute, value) temporarily, bypassing the framework's tracking of attributes."""
    saved = [(owner, name, vars(owner).get(name, _ABSENT)) for owner, name, _ in changes]
    for owner, name, value in changes:
        vars(owner)[name] = value
    try:
        yield
    finally:
        for owner, name, value in reversed(saved):
            if value is _ABSENT:
                vars(owner).pop(name, None)
            else:
                vars(owner)[name] = value


def per_axis(value: Any, rank: int) -> list[int]:
    """Return a size for each axis, from one size or from a sequence of them."""
    sizes = [int(size) for size in np.atleast_1d(value)]
    return sizes * (rank // len(sizes))
