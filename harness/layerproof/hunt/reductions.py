"""The ways in which a draft can be made simpler. Each yields candidates, the boldest first, valid or not."""

import math
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from layerproof.catalogue.instance import Instance
from layerproof.catalogue.model import CONTAINERS
from layerproof.catalogue.steps import Backward, Derivative, Fit, Forward
from layerproof.catalogue.tensors import Contents, Shape, Tensor
from layerproof.documents.document import KeyPath
from layerproof.hunt.drafts import (
    Draft,
    entries,
    instance_of,
    kind_of,
    layer_entries,
    part_at,
    with_part,
    without_part,
)

Reduction = Callable[[Draft, Instance], Iterator[Draft]]

_READABLE = 64  # values that a reader would rather see than have drawn
_DATA = ("values", "shape", "measure", "observe")  # what holds no setting that could be simplified


def fewer_steps(draft: Draft, _: Instance) -> Iterator[Draft]:
    steps = draft["steps"]
    for length in _smaller(len(steps)):
        yield {**draft, "steps": steps[:length]}
    for width in dict.fromkeys((max(len(steps) // 2, 3), 3, 2, 1)):
        for start in reversed(range(0, len(steps) - width + 1, width if width > 3 else 1)):
            yield {**draft, "steps": steps[:start] + steps[start + width :]}
    for index, step in enumerate(steps):
        if isinstance(step, dict) and "backward" in step:
            yield with_part(draft, ("steps", index), "backward")


def single_layers(draft: Draft, instance: Instance) -> Iterator[Draft]:
    """Each layer of a larger model alone, on an input of the shape that it got there."""
    for keys, node in (
        zip(layer_entries(draft), instance.model.layers(), strict=True) if instance.model.children else ()
    ):
        alone = {**draft, "model": part_at(draft, keys)}
        if len(node.input_shape) == len(instance.model.input_shape) and node is instance.model.layers()[0]:
            yield alone
        else:
            shapes = {tensor.name: (tensor.shape[0], *node.input_shape[1:]) for tensor in _fed(instance)}
            yield {**alone, "inputs": draft["inputs"] | {name: {"shape": list(s)} for name, s in shapes.items()}}


def fewer_layers(draft: Draft, instance: Instance) -> Iterator[Draft]:
    yield from single_layers(draft, instance)
    for keys in entries(draft):
        entry = part_at(draft, keys)
        if (kind := kind_of(entry)) in CONTAINERS:
            yield from (with_part(draft, keys, child) for child in entry[kind])
            yield from (without_part(draft, (*keys, kind, index)) for index in range(len(entry[kind])))
            if kind != "sequential":
                yield with_part(draft, keys, {"sequential" if k == kind else k: v for k, v in entry.items()})


def fewer_keys(draft: Draft, instance: Instance) -> Iterator[Draft]:
    """Options, dtypes, contents and all else go back to their defaults."""
    needed: list[KeyPath] = [("steps",), ("model",), ("inputs",)]
    needed += [("inputs", tensor.name, *more) for tensor in _fed(instance) for more in ((), ("shape",))]
    for keys, _ in _parts(draft):
        if isinstance(keys[-1], str) and keys not in needed:
            yield without_part(draft, keys)


def smaller_options(draft: Draft, _: Instance) -> Iterator[Draft]:
    for keys, part in _parts(draft):
        if keys[-1] in _DATA or keys[0] == "inputs" or {"weights", "operands", "expect"} & set(keys):
            continue
        if isinstance(part, list) and keys[-1] not in ("steps", *CONTAINERS):
            yield from (with_part(draft, keys, item) for item in part)
        elif type(part) is int:
            lower = [0, *_smaller(part)] if part > 0 else [-size for size in _smaller(-part)]
            yield from (with_part(draft, keys, number) for number in lower)


def smaller_sizes(draft: Draft, instance: Instance) -> Iterator[Draft]:
    """Each axis alone; then all of one size together, for faults that need equal sizes."""
    shapes = dict.fromkeys(tensor.shape for tensor in _fed(instance))
    groups: list[tuple[Shape, int]] = [((axis,), size) for shape in shapes for axis, size in enumerate(shape)]
    groups += [(tuple(a for a, s in enumerate(shape) if s == size), size) for shape in shapes for size in shape]
    for axes, size in sorted(dict.fromkeys(groups), key=lambda group: (len(group[0]), -group[1])):
        for new in _smaller(size):
            yield _resized(draft, instance, axes, size, slice(new), keep_values=False)


def cropped_values(draft: Draft, instance: Instance) -> Iterator[Draft]:
    """Drawn data changes with its shape. This keeps a part of the very numbers, for faults that need them."""
    for shape in dict.fromkeys(tensor.shape for tensor in _fed(instance) if tensor.size <= 64 * _READABLE):
        for axis, size in enumerate(shape):
            for kept in dict.fromkeys((size // 2, size - 1) if size > 1 else ()):
                for part in (slice(kept), slice(-kept, None)):
                    yield _resized(draft, instance, (axis,), size, part, keep_values=True)


def fewer_axes(draft: Draft, instance: Instance) -> Iterator[Draft]:
    rank = len(instance.model.input_shape)
    for axis in reversed(range(rank if rank > 1 else 0)):
        lower = draft
        for tensor in _fed(instance):
            lower = _with_array(lower, tensor, tensor.array().take(0, axis), keep_values=False)
        yield lower
        # Options may have an entry for each spatial axis, or name a later axis.
        settings = [(k, part) for k, part in _parts(lower) if k[0] == "model" and k[-1] not in (*_DATA, *CONTAINERS)]
        for position in range(rank - 2):
            shorter = lower
            for keys, part in reversed(settings):
                if isinstance(part, list) and len(part) == rank - 2 and isinstance(keys[-1], str):
                    shorter = without_part(shorter, (*keys, position))
            yield shorter
        for keys, part in settings:
            if type(part) is int and (part > axis or part < axis - rank):
                yield with_part(lower, keys, part - 1 if part > 0 else part + 1)


def rounder_values(draft: Draft, instance: Instance) -> Iterator[Draft]:
    """Small inputs are written out, with as few digits as will do."""
    for digits in (1, 2, 3):
        rounded = draft
        for tensor in (tensor for tensor in _fed(instance) if tensor.size <= _READABLE):
            values = np.array([float(f"{value:.{digits}g}") for value in tensor.array().flat]).reshape(tensor.shape)
            rounded = _with_array(rounded, tensor, values, keep_values=True)
        yield rounded


REDUCTIONS: tuple[Reduction, ...] = (fewer_steps, fewer_layers, fewer_keys, smaller_sizes, fewer_axes, smaller_options)


def refitted(draft: Draft, before: Instance) -> Draft | None:
    """With written-out weights, labels and upstream gradients cut to the shapes that a changed model needs."""
    given = [keys for keys, part in _parts(draft) if keys[0] == "model" and _is_written(keys, part)]
    first, bare = _fed(before)[0].name, draft
    for keys in given:
        bare = without_part(bare, keys)
    if before.last_layer.is_distribution and (usual := instance_of({"model": bare["model"]})):
        x = _fed(before)[0]
        points = np.resize(x.array(), (*x.shape[:1], *usual.model.input_shape[1:]))
        draft, bare = (_with_array(one, x, points, keep_values=False) for one in (draft, bare))
    blank = instance_of({**bare, "steps": ["eval", {"forward": first}], "observe": ["output"]})
    if blank is None:
        return None
    nodes = dict(zip(layer_entries(draft), blank.model.layers(), strict=True))
    for keys in given:
        entry = next(entry for entry in nodes if keys[: len(entry)] == entry)
        node, name = nodes[entry], str(keys[len(entry) + 2])
        if tensor := {**node.weights, **node.constants, **node.placeholders}.get(name):
            draft = with_part(draft, keys, np.resize(_flat(part_at(draft, keys)), tensor.size).tolist())
    output = blank.model.output_shape(blank.model.input_shape, blank.model.place)
    for step in before.steps:
        if isinstance(step, Fit | Backward):
            x, like = (step.x, step.y) if isinstance(step, Fit) else (step.feed.first, step.data[0])
            if {x.name, like.name} <= draft["inputs"].keys() and like not in _fed(before):
                rows = draft["inputs"][x.name].get("shape", x.shape)[:1] if x.name != first else output[:1]
                draft = _with_array(draft, like, np.resize(like.array(), (*rows, *output[1:])), keep_values=False)
    return draft


def _is_written(keys: KeyPath, part: Any) -> bool:
    return keys[-1] in ("values", "initial_grad") and isinstance(part, list)


def _flat(values: Any) -> list[Any]:
    return [number for item in values for number in _flat(item)] if isinstance(values, list) else [values]


def _fed(instance: Instance) -> list[Tensor]:
    """The tensors that the model is applied to, in the order of the steps."""
    steps = (step for step in instance.steps if isinstance(step, Forward | Derivative | Fit))
    return list(dict.fromkeys(step.x if isinstance(step, Fit) else step.feed.first for step in steps))


def input_values(instance: Instance) -> int:
    return sum(tensor.size for tensor in _fed(instance))


def _smaller(number: int) -> list[int]:
    return sorted(lower for lower in {1, 2, 3, number // 2, number - 1} if 0 < lower < number)


def _parts(data: Any, keys: KeyPath = ()) -> Iterator[tuple[KeyPath, Any]]:
    """Parents first."""
    children = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    for key, part in children:
        yield (*keys, key), part
        if key not in _DATA and not _is_written((key,), part):
            yield from _parts(part, (*keys, key))


def _resized(draft: Draft, instance: Instance, axes: Shape, size: int, part: slice, *, keep_values: bool) -> Draft:
    for tensor in _fed(instance):
        index = tuple(part if axis in axes and old == size else slice(None) for axis, old in enumerate(tensor.shape))
        draft = _with_array(draft, tensor, tensor.array()[index], keep_values=keep_values)
    return draft


def _with_array(draft: Draft, tensor: Tensor, array: Any, *, keep_values: bool) -> Draft:
    """The input takes the array's shape; and its values too, if asked or if it had written ones."""
    spec = {**draft["inputs"][tensor.name], "shape": list(array.shape)}
    if keep_values or "values" in spec:
        spec = {key: value for key, value in spec.items() if key not in Contents.model_fields}
        spec["values"] = [int(v) if v.is_integer() and abs(v) < 1e6 else v for v in array.ravel().tolist()]
    for keys, part in list(_parts(spec)):
        if keys[0] == "initial_grad" and _is_written(keys, part):
            spec = with_part(spec, keys, np.resize(_flat(part), math.prod(array.shape)).tolist())
    return with_part(draft, ("inputs", tensor.name), spec)
