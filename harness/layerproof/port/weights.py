"""What the port's weights should be, given the source's, and what went wrong where they are not."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from layerproof.port.anatomy import Anatomy, fingerprint
from layerproof.port.layouts import Layout, picked, sample_of
from layerproof.port.noise import Values
from layerproof.port.records import Layer, View, fits

_STARTS = {"bias": 0.0, "beta": 0.0, "gamma": 1.0}  # what a weight counts as where a layer has none
_TRANSPOSED = "weights_transposed", "Weights are transposed wrongly"
_DIFFERENT = "weights_differ", "Weights are not the source's"


@dataclass(frozen=True)
class Spelled:
    """An array, and the NumPy code that makes it."""

    code: str
    values: Values
    untransposed: tuple["Spelled", tuple[int, ...]] | None = None

    def transposed(self, order: Sequence[int]) -> "Spelled":
        base, first = self.untransposed or (self, tuple(range(self.values.ndim)))
        both = tuple(first[axis] for axis in order) if order else first
        if both == tuple(sorted(both)):
            return base
        code = f"{base.code}.T" if both == (1, 0) else f"{base.code}.transpose{both}"
        return Spelled(code, base.values.transpose(both), (base, both))

    def reshaped(self, shape: Sequence[int]) -> "Spelled":
        same = tuple(shape) == self.values.shape
        return (
            self if same else Spelled(f"{self.code}.reshape({', '.join(map(str, shape))})", self.values.reshape(shape))
        )

    def blocks(self, order: Sequence[int], axis: int = -1) -> "Spelled":
        if list(order) == sorted(order):
            return self
        size, parts = self.values.shape[axis] // len(order), np.split(self.values, len(order), axis)
        ranges = ", ".join(f"{block * size}:{(block + 1) * size}" for block in order)
        code = f"{self.code}[{'..., ' * (axis == -1)}np.r_[{ranges}]]"
        return Spelled(code, np.concatenate([parts[block] for block in order], axis))


@dataclass(frozen=True)
class Change:
    """A weight of the port's that is not what it should be."""

    name: str
    cause: str
    title: str
    detail: str
    wanted: Spelled | None  # None where the source's weight has another size


def _viewed(view: View, weight: Spelled) -> Spelled:
    part, parts = view.part
    if parts > 1:
        size = len(weight.values) // parts
        weight = Spelled(f"{weight.code}[{part * size}:{(part + 1) * size}]", weight.values[part * size :][:size])
    return weight.transposed(view.order).blocks(view.gates)


def source_weight(anatomy: Anatomy, layer: Layer, name: str) -> Spelled:
    return Spelled(f"source[{f'{layer.name}.{name}'!r}]", anatomy.weight(layer.weights[name]))


def neutral(anatomy: Anatomy, layer: Layer) -> dict[str, Spelled]:
    found: dict[str, Spelled] = {}
    for view in layer.views:
        weight = source_weight(anatomy, layer, view.weight)
        if not fits(view, weight.values.shape):
            return {}
        part, known = _viewed(view, weight), found.get(view.role)
        addable = known is not None and known.values.size == part.values.size
        found[view.role] = (
            Spelled(f"({known.code} + {part.code})", known.values + part.values) if known and addable else part
        )
    return found


def needed(roles: dict[str, Spelled]) -> set[str]:
    """Those of the weights that a layer may lack which have an effect."""
    return {role for role, start in _STARTS.items() if role in roles and (roles[role].values != start).any()}


def reordered(kernel: Spelled, layout: Layout, shape: Sequence[int]) -> Spelled:
    """A dense kernel for inputs that were flattened in this layout, from a source's input of this shape."""
    split, rows = layout.split or tuple(shape), len(kernel.values)
    if not layout.moves or layout.order[0] != 0 or int(np.prod(split[1:])) != rows or kernel.values.ndim != 2:
        return kernel
    order = [*(axis - 1 for axis in layout.order[1:]), len(split) - 1]
    return kernel.reshaped([*split[1:], kernel.values.shape[1]]).transposed(order).reshaped(kernel.values.shape)


def _close(one: Values, other: Values, unit: float) -> bool:
    if one.size != other.size:
        return False
    one, other = one.ravel(), other.ravel()
    return np.array_equal(one, other) or bool(np.abs(one - other).max() <= 4 * unit * np.abs(one).max())


def changes(
    roles: dict[str, Spelled], source: Anatomy, port: Anatomy, layer: Layer, code: str, unit: float
) -> list[Change]:
    """`code` reads the port's weight `{name}`; `unit` is the rounding of the coarser side."""
    theirs, found = neutral(port, layer), []
    if not (roles and theirs):
        return []
    goals = dict(roles)
    for role, have in theirs.items():
        if role not in goals and (start := _STARTS.get(role.rstrip("0123456789").rpartition("_")[2])) is not None:
            goals[role] = Spelled(f"np.full({have.values.size}, {start})", np.full_like(have.values, start).ravel())
    wrong = {
        role for role, have in theirs.items() if role in goals and not _close(goals[role].values, have.values, unit)
    }
    for name in dict.fromkeys(view.weight for view in layer.views if view.role in wrong):
        current = Spelled(code.format(name=name), port.weight(layer.weights[name]))
        wanted = _native(name, current, layer.views, goals)
        if wanted is None:
            detail = f"The port's `{name}` has the shape {list(current.values.shape)}, which the source's cannot fill."
            found.append(Change(name, "weight_shape", "A weight has another size", detail, None))
        elif not _close(wanted.values, current.values, unit):
            found.append(_explained(name, current, wanted, source, unit))
    return found


def _native(name: str, current: Spelled, views: Sequence[View], goals: dict[str, Spelled]) -> Spelled | None:
    parts = []
    for view in sorted((view for view in views if view.weight == name), key=lambda view: view.part):
        shape = _viewed(view, current).values.shape
        goal = goals.get(view.role)
        if goal is None or goal.values.size != int(np.prod(shape)):
            return None
        if next(other for other in views if other.role == view.role) != view:  # the first of a sum gets all of it
            goal = Spelled(f"np.zeros({shape})", np.zeros(shape, current.values.dtype))
        back = goal.reshaped(shape).blocks(np.argsort(view.gates).tolist())
        parts.append(back.transposed(np.argsort(view.order).tolist()))
    if len(parts) == 1:
        return parts[0]
    return Spelled(
        f"np.concatenate([{', '.join(part.code for part in parts)}])", np.concatenate([p.values for p in parts])
    )


def rearrangements(weight: Spelled) -> Iterator[tuple[tuple[str, str], str, Spelled]]:
    """The usual mistakes, undone: the cause, what happened, and the weight put right."""
    shape, rank = weight.values.shape, weight.values.ndim
    orders = list(itertools.permutations(range(rank)))[1:] if rank <= 5 else []
    for order in orders:
        if tuple(shape[axis] for axis in order) == shape:
            moved = [axis for axis in range(rank) if order[axis] != axis]
            yield _TRANSPOSED, f"has its axes {' and '.join(map(str, moved))} exchanged", weight.transposed(order)
    for order in orders:
        before = [shape[axis] for axis in np.argsort(order)]
        yield _TRANSPOSED, "was reshaped where it had to be transposed", weight.reshaped(before).transposed(order)
    for order in orders:
        yield _TRANSPOSED, "was transposed in another order", weight.transposed(order).reshaped(shape)
    for count in range(1, rank + 1 if rank <= 5 else 1):
        for axes in itertools.combinations(range(rank), count):
            flipped = Spelled(f"np.flip({weight.code}, {axes})", np.flip(weight.values, axes))
            yield (
                ("weights_flipped", "Weights are reversed along an axis"),
                f"is reversed along the axes {axes}",
                flipped,
            )
    for axis, count in itertools.product((-1, 0), (2, 3, 4)):
        for order in list(itertools.permutations(range(count)))[1:] if rank and shape[axis] % count == 0 else ():
            cause = "gate_order", "The gates or parts of a weight are in another order"
            yield cause, f"has its {count} blocks in another order", weight.blocks(order, axis)


def _explained(name: str, current: Spelled, wanted: Spelled, source: Anatomy, unit: float) -> Change:
    if _close(np.sort(wanted.values.ravel()), np.sort(current.values.ravel()), unit):
        positions = sample_of(current.values.size)
        for (cause, title), what, candidate in rearrangements(current):
            likely = _close(picked(wanted.values, positions), picked(candidate.values, positions), 64 * unit)
            if likely and _close(wanted.values, candidate.values, unit):
                return Change(name, cause, title, f"The port's `{name}` {what}.", candidate)
        return Change(name, *_TRANSPOSED, f"The port's `{name}` holds the source's values in another order.", wanted)
    origin = holder_of(source, current.values)
    if origin and origin in wanted.code and " + " in wanted.code:
        detail = f"The port's `{name}` holds only `{origin}`, to which the source adds a second bias."
        return Change(name, "bias_not_summed", "One of a recurrent layer's two biases was left out", detail, wanted)
    if origin:
        return Change(
            name,
            "weights_misplaced",
            "Weights were loaded into the wrong place",
            f"The port's `{name}` holds the source's `{origin}`.",
            wanted,
        )
    constant = current.values.min() == current.values.max()
    what = (
        f"is {current.values.flat[0]:g} throughout, as if it was never loaded"
        if constant
        else "holds other values than the source's"
    )
    return Change(name, *_DIFFERENT, f"The port's `{name}` {what}.", wanted)


def holder_of(anatomy: Anatomy, values: Values) -> str | None:
    found = fingerprint([values])
    for layer in anatomy.layers:
        for name, number in layer.weights.items():
            if found and anatomy.sizes.get(number) == values.size and anatomy.print_of(number) == found:
                return f"{layer.name}.{name}"
    return None


def guesses(
    source: Anatomy, ours: Layer, port: Anatomy, theirs: Layer, code: str, unit: float
) -> Iterator[list[Change]]:
    """For a layer whose layout no one knows: ways to put its weights right, of which a replay must pick one."""
    spare = {name: n for name, n in ours.weights.items() if n in source.sizes}
    prints = {port.print_of(n) for n in theirs.weights.values() if n in port.sizes}
    choices: list[list[Change | None]] = []
    for name, number in theirs.weights.items():
        if number not in port.sizes:
            continue
        current = Spelled(code.format(name=name), port.weight(number))
        if port.print_of(number) in {source.print_of(n) for n in spare.values()} - {None}:
            undone = itertools.islice(rearrangements(current), 6 * (current.values.ndim > 1))
            choices.append(
                [None, *(Change(name, *cause, f"The port's `{name}` {what}.", new) for cause, what, new in undone)]
            )
            continue
        unused = [
            other
            for other, n in spare.items()
            if source.sizes[n] == current.values.size and (source.print_of(n) not in prints - {None})
        ]
        loaded = [source_weight(source, ours, other) for other in sorted(unused, key=lambda other: other != name)]
        turned = [w.transposed(range(w.values.ndim)[::-1]) for w in loaded if w.values.ndim > 1]
        fitting = [w.reshaped(current.values.shape) for w in (*loaded, *turned)]
        new = [w for w in fitting if not _close(w.values, current.values, unit)]
        choices.append(
            [
                *(
                    Change(name, *_DIFFERENT, f"The port's `{name}` holds other values than the source's.", w)
                    for w in new
                ),
                None,
            ]
        )
    for chosen in itertools.islice(itertools.product(*choices), 64):
        if found := list(filter(None, chosen)):
            yield found
