"""What the port's weights should be, given the source's, and what went wrong where they are not."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from layerproof.port.layouts import TensorLayout, elements_at, sample_positions
from layerproof.port.pair import ModelInfo, fingerprint
from layerproof.port.recording import LayerInfo, WeightView, view_fits
from layerproof.port.tolerance import Values, weights_agree

_DEFAULTS = {"bias": 0.0, "beta": 0.0, "gamma": 1.0}  # what a weight counts as where a layer has none
_TITLES = {
    "weights_transposed": "Weights are transposed wrongly",
    "weights_flipped": "Weights are reversed along an axis",
    "gate_order": "The gates or parts of a weight are in another order",
    "flatten_order": "A dense layer gets its features flattened in another order",
    "weights_differ": "Weights are not the source's",
    "weights_misplaced": "Weights were loaded into the wrong place",
    "bias_not_summed": "One of a recurrent layer's two biases was left out",
    "weight_shape": "A weight has another size",
}


@dataclass(frozen=True)
class ArrayCode:
    """An array, and the NumPy code that makes it."""

    code: str
    values: Values
    untransposed: tuple["ArrayCode", tuple[int, ...]] | None = None

    def transposed(self, order: Sequence[int]) -> "ArrayCode":
        base, first = self.untransposed or (self, tuple(range(self.values.ndim)))
        both = tuple(first[axis] for axis in order) if order else first
        if both == tuple(sorted(both)):
            return base
        code = f"{base.code}.T" if both == (1, 0) else f"{base.code}.transpose{both}"
        return ArrayCode(code, base.values.transpose(both), (base, both))

    def reshaped(self, shape: Sequence[int]) -> "ArrayCode":
        if tuple(shape) == self.values.shape:
            return self
        return ArrayCode(f"{self.code}.reshape({', '.join(map(str, shape))})", self.values.reshape(shape))

    def blocks(self, order: Sequence[int], axis: int = -1) -> "ArrayCode":
        """Cut the first or last axis into equal blocks, and put them in this order."""
        if list(order) == sorted(order):
            return self
        size = self.values.shape[axis] // len(order)
        parts = np.split(self.values, len(order), axis)
        ranges = ", ".join(f"{block * size}:{(block + 1) * size}" for block in order)
        code = f"{self.code}[{'..., ' if axis == -1 else ''}np.r_[{ranges}]]"
        return ArrayCode(code, np.concatenate([parts[block] for block in order], axis))


@dataclass(frozen=True)
class WeightFix:
    """A weight of the port's that differs, and what it should be."""

    name: str
    cause: str
    detail: str
    wanted: ArrayCode | None  # None where the source's weight has another size

    @property
    def title(self) -> str:
        return _TITLES[self.cause]


def _viewed(view: WeightView, weight: ArrayCode) -> ArrayCode:
    part, parts = view.part
    if parts > 1:
        size = len(weight.values) // parts
        weight = ArrayCode(f"{weight.code}[{part * size}:{(part + 1) * size}]", weight.values[part * size :][:size])
    return weight.transposed(view.order).blocks(view.gates)


def _source_weight(model: ModelInfo, layer: LayerInfo, name: str) -> ArrayCode:
    return ArrayCode(f"source[{f'{layer.name}.{name}'!r}]", model.weight(layer.weights[name]))


def by_role(model: ModelInfo, layer: LayerInfo) -> dict[str, ArrayCode]:
    """Return a layer's weights in the reference's layout, by role. Empty if the adapter knows no layout."""
    found: dict[str, ArrayCode] = {}
    for view in layer.views:
        weight = _source_weight(model, layer, view.weight)
        if not view_fits(view, weight.values.shape):
            return {}
        part = _viewed(view, weight)
        earlier = found.get(view.role)
        if earlier is not None and earlier.values.size == part.values.size:
            part = ArrayCode(f"({earlier.code} + {part.code})", earlier.values + part.values)
        found[view.role] = part
    return found


def effective_roles(roles: dict[str, ArrayCode]) -> set[str]:
    """Return the roles of the optional weights that have an effect."""
    return {role for role, default in _DEFAULTS.items() if role in roles and (roles[role].values != default).any()}


def reordered(kernel: ArrayCode, layout: TensorLayout, shape: Sequence[int]) -> ArrayCode:
    """Return a dense kernel for inputs that were flattened in this layout, from a source's input of this shape."""
    split = layout.split or tuple(shape)
    rows = len(kernel.values)
    if not layout.moves or layout.order[0] != 0 or int(np.prod(split[1:])) != rows or kernel.values.ndim != 2:
        return kernel
    order = [*(axis - 1 for axis in layout.order[1:]), len(split) - 1]
    return kernel.reshaped([*split[1:], kernel.values.shape[1]]).transposed(order).reshaped(kernel.values.shape)


def compare_weights(
    roles: dict[str, ArrayCode], source: ModelInfo, port: ModelInfo, layer: LayerInfo, code: str, unit: float
) -> list[WeightFix]:
    """Return a fix for each weight of a port's layer that is not as in `roles`. `code` reads the weight `{name}`."""
    actual = by_role(port, layer)
    found = []
    if not (roles and actual):
        return []
    goals = dict(roles)
    for role, have in actual.items():
        if role not in goals and (default := _DEFAULTS.get(role.rstrip("0123456789").rpartition("_")[2])) is not None:
            goals[role] = ArrayCode(
                f"np.full({have.values.size}, {default})", np.full_like(have.values, default).ravel()
            )
    wrong = {
        role
        for role, have in actual.items()
        if role in goals and not weights_agree(goals[role].values, have.values, unit)
    }
    for name in dict.fromkeys(view.weight for view in layer.views if view.role in wrong):
        current = ArrayCode(code.format(name=name), port.weight(layer.weights[name]))
        wanted = _in_native_layout(name, current, layer.views, goals)
        if wanted is None:
            detail = f"The port's `{name}` has the shape {list(current.values.shape)}, which the source's cannot fill."
            found.append(WeightFix(name, "weight_shape", detail, None))
        elif not weights_agree(wanted.values, current.values, unit):
            found.append(_explain(name, current, wanted, source, unit))
    return found


def _in_native_layout(
    name: str, current: ArrayCode, views: Sequence[WeightView], goals: dict[str, ArrayCode]
) -> ArrayCode | None:
    """Return what the port's weight should hold, in its own layout; None if the sizes do not fit."""
    parts = []
    for view in sorted((view for view in views if view.weight == name), key=lambda view: view.part):
        shape = _viewed(view, current).values.shape
        goal = goals.get(view.role)
        if goal is None or goal.values.size != int(np.prod(shape)):
            return None
        if next(other for other in views if other.role == view.role) != view:  # the first of a sum gets all of it
            goal = ArrayCode(f"np.zeros({shape})", np.zeros(shape, current.values.dtype))
        back = goal.reshaped(shape).blocks(np.argsort(view.gates).tolist())
        parts.append(back.transposed(np.argsort(view.order).tolist()))
    if len(parts) == 1:
        return parts[0]
    return ArrayCode(
        f"np.concatenate([{', '.join(part.code for part in parts)}])", np.concatenate([p.values for p in parts])
    )


def _rearrangements(weight: ArrayCode) -> Iterator[tuple[str, str, ArrayCode]]:
    """Yield each usual mistake, its description, and the weight with the mistake undone."""
    shape, rank = weight.values.shape, weight.values.ndim
    orders = list(itertools.permutations(range(rank)))[1:] if rank <= 5 else []
    for order in orders:
        if tuple(shape[axis] for axis in order) == shape:
            moved = [axis for axis in range(rank) if order[axis] != axis]
            yield (
                "weights_transposed",
                f"has its axes {' and '.join(map(str, moved))} exchanged",
                weight.transposed(order),
            )
    for order in orders:
        before = [shape[axis] for axis in np.argsort(order)]
        yield (
            "weights_transposed",
            "was reshaped where it had to be transposed",
            weight.reshaped(before).transposed(order),
        )
    for order in orders:
        yield "weights_transposed", "was transposed in another order", weight.transposed(order).reshaped(shape)
    for count in range(1, rank + 1 if rank <= 5 else 1):
        for axes in itertools.combinations(range(rank), count):
            flipped = ArrayCode(f"np.flip({weight.code}, {axes})", np.flip(weight.values, axes))
            yield "weights_flipped", f"is reversed along the axes {axes}", flipped
    for axis, count in itertools.product((-1, 0), (2, 3, 4)):
        for order in list(itertools.permutations(range(count)))[1:] if rank and shape[axis] % count == 0 else ():
            yield "gate_order", f"has its {count} blocks in another order", weight.blocks(order, axis)


def _explain(name: str, current: ArrayCode, wanted: ArrayCode, source: ModelInfo, unit: float) -> WeightFix:
    if weights_agree(np.sort(wanted.values.ravel()), np.sort(current.values.ravel()), unit):
        positions = sample_positions(current.values.size)
        for mistake, what, candidate in _rearrangements(current):
            likely = weights_agree(
                elements_at(wanted.values, positions), elements_at(candidate.values, positions), 64 * unit
            )
            if likely and weights_agree(wanted.values, candidate.values, unit):
                return WeightFix(name, mistake, f"The port's `{name}` {what}.", candidate)
        return WeightFix(
            name, "weights_transposed", f"The port's `{name}` holds the source's values in another order.", wanted
        )
    origin = _holder_of(source, current.values)
    if origin and origin in wanted.code and " + " in wanted.code:
        detail = f"The port's `{name}` holds only `{origin}`, to which the source adds a second bias."
        return WeightFix(name, "bias_not_summed", detail, wanted)
    if origin:
        return WeightFix(name, "weights_misplaced", f"The port's `{name}` holds the source's `{origin}`.", wanted)
    what = "holds other values than the source's"
    if current.values.min() == current.values.max():
        what = f"is {current.values.flat[0]:g} throughout, as if it was never loaded"
    return WeightFix(name, "weights_differ", f"The port's `{name}` {what}.", wanted)


def _holder_of(model: ModelInfo, values: Values) -> str | None:
    """Return the name of the model's weight that holds these values, in any order."""
    found = fingerprint([values])
    for layer in model.layers:
        for name, number in layer.weights.items():
            if found and model.sizes.get(number) == values.size and model.fingerprint_of(number) == found:
                return f"{layer.name}.{name}"
    return None


def guess_fixes(
    source: ModelInfo, source_layer: LayerInfo, port: ModelInfo, port_layer: LayerInfo, code: str, unit: float
) -> Iterator[list[WeightFix]]:
    """Yield sets of fixes for a layer whose layout is unknown. A replay must show which one is right."""
    originals = {name: number for name, number in source_layer.weights.items() if number in source.sizes}
    weights = {name: number for name, number in port_layer.weights.items() if number in port.sizes}
    in_source = {source.fingerprint_of(number) for number in originals.values()} - {None}
    in_port = {port.fingerprint_of(number) for number in weights.values()} - {None}
    choices: list[list[WeightFix | None]] = []
    for name, number in weights.items():
        current = ArrayCode(code.format(name=name), port.weight(number))
        if port.fingerprint_of(number) in in_source:
            undone = itertools.islice(_rearrangements(current), 6 if current.values.ndim > 1 else 0)
            fixes = [WeightFix(name, mistake, f"The port's `{name}` {what}.", new) for mistake, what, new in undone]
            choices.append([None, *fixes])
            continue
        unused = [
            other
            for other, n in originals.items()
            if source.sizes[n] == current.values.size and source.fingerprint_of(n) not in in_port
        ]
        unused.sort(key=lambda other: other != name)
        loaded = [_source_weight(source, source_layer, other) for other in unused]
        transposed = [w.transposed(range(w.values.ndim)[::-1]) for w in loaded if w.values.ndim > 1]
        candidates = [w.reshaped(current.values.shape) for w in (*loaded, *transposed)]
        detail = f"The port's `{name}` holds other values than the source's."
        different = [w for w in candidates if not weights_agree(w.values, current.values, unit)]
        choices.append([*(WeightFix(name, "weights_differ", detail, w) for w in different), None])
    for chosen in itertools.islice(itertools.product(*choices), 64):
        if found := list(filter(None, chosen)):
            yield found
