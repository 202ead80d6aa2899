"""A fault is a named wrong variant of the reference. So is a weaker algorithm, which earns `imprecise`."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from layerproof.catalogue.instance import Instance
from layerproof.catalogue.tensors import Tensor
from layerproof.reference.arithmetic import Precision
from layerproof.reference.array import Noisy
from layerproof.reference.execution import Execution
from layerproof.reference.layer import Layer, comparison_of


@dataclass(frozen=True, eq=False)
class Fault:
    name: str
    description: str  # a clause that can follow "because"
    workaround: str = ""
    weaker: bool = False
    makes_nan: bool = False  # a weaker algorithm whose rounding can end in NaN, which is a failure
    # A weaker algorithm whose error is absolute, so that it rounds smaller values to zero or to one same number.
    has_floor: bool = False
    recomputes: bool = False  # a weaker formula that kernels may use in backward alone
    # For a weaker algorithm whose noise is too wide to say anything: exact forms, one of which must give the values.
    # They come in families, each led by the form that errs most.
    simulations: tuple[tuple["Fault", ...], ...] = ()
    # True if it overrides `store` alone. Each gradient has its own buffer, so each can have another such fault.
    per_tensor: bool = False
    # What it changes: one kind of layer, some of that layer's options, the steps, or the rounding.
    layer: type[Layer] | None = None
    options: Mapping[str, Any] = field(default_factory=dict)
    execution: type[Execution] = Execution
    precision: Callable[[str], Precision | None] | None = None
    of_samples: bool = False  # it changes what a distribution's `sample` draws from

    def applies_to(self, instance: Instance) -> bool:
        if self.precision is not None and self.precision(instance.precision) is None:
            return False
        if self.per_tensor and comparison_of(instance).omits_zero_gradients:
            return False  # there a gradient of zero comes from the formula, and not from a buffer
        if self.execution.needs and instance.traits.isdisjoint(self.execution.needs):
            return False
        return self.layer is None or self.layer.kind in instance.layers

    def variant_of(self, layer: Layer) -> Layer:
        if self.layer is None or self.layer.kind != layer.kind:
            return layer
        return self.layer.model_construct(**{**dict(layer), **self.options})


def combine(assigned: Mapping[Tensor, Fault]) -> Fault:
    """Each of these tensors has its own `per_tensor` fault, and all others are right."""

    class Combined(Execution):
        def store(self, tensor: Tensor, gradient: Noisy, add: bool) -> None:
            (assigned[tensor].execution if tensor in assigned else Execution).store(self, tensor, gradient, add)

    return Fault("combined", "", execution=Combined)


DECLARED: list[Fault] = []
C = TypeVar("C", bound=type[Layer] | type[Execution])


def declare(declared: Fault) -> None:
    DECLARED.append(declared)


def wrong_option(name: str, description: str, of: Sequence[type[Layer]], workaround: str = "", **options: Any) -> None:
    """Declare a fault that amounts to other options than the case gives."""
    for layer in of:
        declare(Fault(name, description, workaround, layer=layer, options=options))


def fault(name: str, *, of: Sequence[type[Layer]] = (), workaround: str = "", **traits: bool) -> Callable[[C], C]:
    """Declare a subclass of a layer, or of `Execution`, as a fault. Its docstring is the description.

    With `of`, it is a subclass of those layers' common base, and is mixed into each of them.
    """

    def register(variant: C) -> C:
        text = " ".join(inspect.cleandoc(variant.__doc__ or "").split()).removesuffix(".")
        text = text if text.startswith("Adam") else text[0].lower() + text[1:]
        for wrong in [type(variant.__name__, (variant, layer), {"__module__": __name__}) for layer in of] or [variant]:
            change: dict[str, Any] = {"layer" if issubclass(wrong, Layer) else "execution": wrong, **traits}
            declare(Fault(name, text, workaround, **change))
        return variant

    return register
