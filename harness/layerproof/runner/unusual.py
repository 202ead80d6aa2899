"""The facts that tell an ordinary instance from an unusual or an extreme one."""

from collections.abc import Iterator
from typing import Literal, get_args, get_origin

import numpy as np

from layerproof.catalogue.dtypes import Array
from layerproof.catalogue.instance import Instance
from layerproof.catalogue.steps import Fit, Update
from layerproof.catalogue.tensors import Normal, Tensor, Uniform
from layerproof.documents.records import Record
from layerproof.results import traits

_LARGE = 16  # from about here on, exp(-x) vanishes beside 1 in float32
_HUGE = 5000
_HUGE_IN_FLOAT16 = 256  # its square overflows
_TINY = 1e-4
_NEAR = 0.01
_DEVIATIONS = 3  # of a normal distribution, which its samples reach


def unusual_facts(instance: Instance) -> dict[str, tuple[str, ...]]:
    """Return the kinds of data that an instance has, the most extreme first, and the options that it changes."""
    records = option_records(instance).values()
    kinds = {kind for tensor in instance.tensors for kind in _kinds_of_data(tensor, instance)}
    if any(getattr(record, "epsilon", None) == 0 for record in records):
        kinds.add(traits.NO_EPSILON)
    if any(tensor.size == 0 for tensor in instance.inputs):
        kinds.add(traits.EMPTY)
    changed = (
        f"`{name}`"
        for record in records
        for name, field in type(record).model_fields.items()
        if (choices_of(record, name) or name in ("axis", "padding"))
        and not field.is_required()
        and isinstance(getattr(record, name), int | str)
        and getattr(record, name) != field.default
    )
    return {
        traits.DATA: tuple(kind for kind in traits.KINDS_OF_DATA if kind in kinds) or (traits.ORDINARY,),
        traits.CHANGED_OPTIONS: tuple(dict.fromkeys(changed)),
    }


def option_records(instance: Instance) -> dict[str, Record]:
    """Return the options of an instance's layers and optimizers, by kind."""
    layers = {node.kind: node.options for node in instance.model.layers() if node.options is not None}
    optimizers = (step.optimizer for step in instance.steps if isinstance(step, Update | Fit))
    return {**layers, **{optimizer.kind: optimizer.options for optimizer in optimizers}}


def choices_of(record: Record, option: str) -> tuple[object, ...]:
    """Return every value of an option that is a switch or one of a few words, and none of any other."""
    field = type(record).model_fields.get(option)
    if field is None:
        return ()
    if field.annotation is bool:
        return True, False
    return get_args(field.annotation) if get_origin(field.annotation) is Literal else ()


def _kinds_of_data(tensor: Tensor, instance: Instance) -> Iterator[str]:
    if not tensor.dtype.endswith(("float16", "float32", "float64")):
        return
    values = _telling_values(tensor)
    finite = np.abs(values[np.isfinite(values)])
    if finite.size < values.size:
        yield traits.NOT_FINITE
    largest = finite.max(initial=0)
    if largest >= (_HUGE_IN_FLOAT16 if instance.precision == "float16" else _HUGE):
        yield traits.HUGE
    elif largest > _LARGE:
        yield traits.LARGE
    distances = np.minimum(finite, np.abs(finite - 1))
    near = np.count_nonzero((distances > 0) & (distances < _TINY))
    if isinstance(tensor.source, Normal | Uniform):
        if near and np.ptp(values) < _TINY:
            yield traits.TINY
        return
    if near > values.size / 100:  # of many values from a file, a few are that near by chance
        yield traits.TINY
    layer = instance.last_layer
    if not layer.is_distribution:
        if tensor in instance.inputs and (finite == 0).any():
            yield traits.ZEROS
    elif tensor.grad != "none" and (distances < _NEAR).any():
        yield traits.EDGES


def _telling_values(tensor: Tensor) -> Array:
    """Return a tensor's values, or the bounds of random ones, which need not be drawn."""
    match tensor.source:
        case Normal(mean=mean, std=std):
            return np.array([mean - _DEVIATIONS * std, mean + _DEVIATIONS * std])
        case Uniform(low=low, high=high):
            return np.array([low, high])
    return np.ravel(tensor.source)
