"""What an adapter must say about its framework for a user's model to be compared."""

from __future__ import annotations

import contextlib
from dataclasses import dataclass, field
from typing import Any, Callable, ContextManager, Iterator, NamedTuple, Sequence

import numpy as np

_ABSENT = object()


class View(NamedTuple):
    """How a weight, or a part of it, becomes the reference's weight `role`. Views with one role add up."""

    role: str
    weight: str
    order: tuple[int, ...] = ()  # the transposition
    part: tuple[int, int] = (0, 1)  # before that: this one of so many blocks of the first axis
    gates: tuple[int, ...] = ()  # after it: the order of the last axis's blocks


@dataclass
class Reading:
    """A layer's configuration in neutral terms. An unknown layer has no kind."""

    kind: str | None = None
    options: dict[str, Any] = field(default_factory=dict)
    views: Sequence[View] = ()


class Variable(NamedTuple):
    name: str
    handle: Any
    trainable: bool


@dataclass
class Amended:
    """A copy of a layer with other options."""

    layer: Any
    code: dict[str, str]  # for each changed option, what the user should write
    before: Callable[[Any], Any] = lambda x: x
    after: Callable[[Any], Any] = lambda y: y


class Side:
    variants: tuple[str, ...] = ()  # those under which layers can be watched
    expected = "a model"
    method = "forward"  # the one that is replaced on each layer to watch it
    rate_attributes: tuple[str, ...] = ()  # where the framework's own layers keep a dropout rate
    reading_code = "layer.{name}"  # a weight as a NumPy array
    assigning_code = "layer.{name} = {value}"

    def adopt(self, model: Any) -> Any:
        """The model to work on, or None if this is not one."""
        raise NotImplementedError

    # Layers.

    def children(self, layer: Any) -> list[tuple[str, Any]]:
        raise NotImplementedError

    def aliases(self, layer: Any) -> list[str]:
        """Further names that the user gave it."""
        return []

    def built_in(self, layer: Any) -> bool:
        """True if the code that it runs is the framework's own."""
        raise NotImplementedError

    def whole(self, layer: Any) -> bool:
        """True if it is compared as one layer although it has children."""
        raise NotImplementedError

    def fused(self, layer: Any) -> tuple[str, Any] | None:
        """The attribute that holds an activation at the layer's end and may be None, and that activation."""
        return None

    def reading(self, layer: Any) -> Reading:
        raise NotImplementedError

    def variables(self, layer: Any) -> list[Variable]:
        """Its own, without its children's."""
        raise NotImplementedError

    def amend(self, layer: Any, changes: list[str], wanted: dict[str, Any]) -> Amended:
        """`wanted` has `kind` and all options. Raises `Unsupported` where the framework has no way to say it."""
        raise NotImplementedError

    # Tensors.

    def is_tensor(self, value: Any) -> bool:
        raise NotImplementedError

    def is_concrete(self, tensor: Any) -> bool:
        """False while the framework traces a graph."""
        return True

    def read(self, tensor: Any) -> tuple[Any, str]:
        """The values, in float32 if they are bfloat16, and the dtype's name."""
        raise NotImplementedError

    def tensor(self, array: Any, dtype: str, model: Any) -> Any:
        """An input of the model."""
        raise NotImplementedError

    def maker(self, tensor: Any) -> Callable[[Any], Any]:
        """Makes tensors like this one from arrays, without keeping its values alive."""
        raise NotImplementedError

    def value(self, handle: Any) -> Any:
        return handle

    def assign(self, handle: Any, array: Any) -> None:
        raise NotImplementedError

    # Running.

    def input_shapes(self, model: Any) -> list[list[int | None]]:
        """As far as the model declares them."""
        return []

    def call_model(self, model: Any, inputs: list[Any], training: bool) -> Any:
        raise NotImplementedError

    def call_layer(self, layer: Any, args: Any, kwargs: dict[str, Any], training: bool) -> Any:
        raise NotImplementedError

    def is_training(self, layer: Any, kwargs: dict[str, Any]) -> bool:
        """The mode of a call that is about to be made."""
        raise NotImplementedError

    def watchable(self, layers: list[Any]) -> ContextManager[Any]:
        """Within it, a model calls each of its layers from Python."""
        return contextlib.nullcontext()

    def without_dropout(self, rates: list[float]) -> ContextManager[Any]:
        """Within it, dropout functions drop nothing, and add their rates to the list."""
        return contextlib.nullcontext()

    def handed_back(self, layer: Any, given: Any, result: Any) -> Any:
        """What the model gets for a call with these first arguments. A layer that works in place must still do so."""
        return result

    def forced(self, tensor: Any, values: Any) -> Any:
        """Exactly `values`, with the gradient of `tensor`."""
        raise NotImplementedError

    def differentiate(
        self, function: Callable[[list[Any]], list[Any]], inputs: list[Any], handles: list[Any], upstream: list[Any]
    ) -> tuple[list[Any], list[Any]]:
        """The outputs of a training step, and the gradients of the inputs and then the weights; None where none came.

        `upstream` has an array or None for each output. The step leaves the state moved.
        """
        raise NotImplementedError


@contextlib.contextmanager
def attributes(changes: Sequence[tuple[Any, str, Any]]) -> Iterator[None]:
    """Set attributes for a while, unseen by a framework's tracking of them."""
    before = [(owner, name, vars(owner).get(name, _ABSENT)) for owner, name, _ in changes]
    for owner, name, value in changes:
        vars(owner)[name] = value
    try:
        yield
    finally:
        for owner, name, value in reversed(before):
            if value is _ABSENT:
                vars(owner).pop(name, None)
            else:
                vars(owner)[name] = value


def per_axis(value: Any, rank: int) -> list[int]:
    given = [int(item) for item in np.atleast_1d(value)]
    return given * (rank // len(given))
