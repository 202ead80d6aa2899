"""A case's matrix: its combinations, their labels, and the substitution of `$name`."""

import itertools
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import and_
from typing import Any

from layerproof import limits
from layerproof.documents.document import Place
from layerproof.documents.records import suggest
from layerproof.documents.yaml_io import plain_scalar

_NAME = re.compile(r"[^\W\d]\w*")
_CHARACTERS_TO_A_VALUE = 100
_LABEL = re.compile(r"[^,=|\[\]\x00-\x1f]+")


@dataclass(frozen=True)
class Combination:
    labels: Mapping[str, str]
    values: Mapping[str, Any]

    @property
    def suffix(self) -> str:
        return f"[{','.join(f'{name}={label}' for name, label in self.labels.items())}]" if self.labels else ""

    def fill(self, data: Any, place: Place, used: set[str], axes: Mapping[str, Any] | None = None) -> Any:
        """Return `data` with each `$name` replaced, and add the axes met to `used`. A value may name earlier axes."""
        axes = self.values if axes is None else axes
        if isinstance(data, dict):
            return {key: self.fill(value, place / key, used, axes) for key, value in data.items()}
        if isinstance(data, list):
            return [self.fill(value, place / index, used, axes) for index, value in enumerate(data)]
        if not (isinstance(data, str) and data.startswith("$")):
            return data
        value: Any = axes
        for part in data[1:].split("."):
            if not isinstance(value, dict) or part not in value:
                remedy = suggest(part, value) if isinstance(value, dict) and value else "Add it under `matrix`."
                raise place.error(f"`{data}` names `{part}`, which the matrix does not have here", remedy)
            value = value[part]
        axis = data[1:].partition(".")[0]
        used.add(axis)
        earlier = dict(itertools.takewhile(lambda item: item[0] != axis, axes.items()))
        return self.fill(value, place, used, earlier)


def combinations(
    matrix: Mapping[str, Any], exclude: Sequence[Mapping[str, Any]], place: Place
) -> Iterator[Combination]:
    axes = {name: read_axis(name, values, place / "matrix" / name) for name, values in matrix.items()}
    count = math.prod(map(len, axes.values()))
    if count > limits.MATRIX_INSTANCES:
        problem = f"the matrix has more than {limits.MATRIX_INSTANCES:,} combinations"
        raise (place / "matrix").error(problem, "Split the case.")
    if count * len(axes) > limits.CASE_PARTS:
        raise (place / "matrix").error(f"the ids have more than {limits.CASE_PARTS:,} labels in all", "Split the case.")
    # Trying each rule on each combination is too slow, so the rules that a label meets are held as bits.
    naming = dict.fromkeys(axes, 0)  # the rules that name each axis
    listing = {name: dict.fromkeys(axis, 0) for name, axis in axes.items()}  # and those that list each label
    for index, rule in enumerate(exclude):
        for name, value in rule.items():
            at = place / "exclude" / index / name
            if name not in axes:
                raise at.error(f"the matrix has no axis `{name}`", suggest(name, axes))
            naming[name] |= 1 << index
            several = isinstance(value, list) and label_of(value) not in axes[name]
            for label in sorted(map(label_of, value if several else [value])):
                if label not in axes[name]:
                    raise at.error(f"the axis `{name}` has no value `{label}`", suggest(label, axes[name]))
                listing[name][label] |= 1 << index
    meeting = {name: {label: bits | ~naming[name] for label, bits in listing[name].items()} for name in axes}
    for chosen in itertools.product(*axes.values()):
        labels = dict(zip(axes, chosen, strict=True))
        if not reduce(and_, (meeting[name][label] for name, label in labels.items()), (1 << len(exclude)) - 1):
            yield Combination(labels, {name: axes[name][label] for name, label in labels.items()})


def label_of(value: Any) -> str:
    """Return a value as an id writes it, whichever way the file does."""
    if isinstance(value, str):
        value = {"yes": True, "no": False}.get(value.lower(), plain_scalar(value) if value else value)
    if isinstance(value, list | tuple):
        return "x".join(map(label_of, value))
    if value is None or isinstance(value, bool):
        return "null" if value is None else str(value).lower()
    if isinstance(value, float):
        return re.sub(r"e\+?(-?)0*(?=\d)", r"e\1", repr(value).removesuffix(".0"))
    return str(value)


def read_axis(name: str, values: Any, place: Place) -> dict[str, Any]:
    if not _NAME.fullmatch(name):
        raise place.error(f"`{name}` cannot name an axis", "Use letters, digits and underscores.")
    if not isinstance(values, list | dict) or not values:
        raise place.error(f"the axis `{name}` has no list of values", f"Write `{name}: [first, second]`.")
    pairs = values.items() if isinstance(values, dict) else [(value, value) for value in values]
    axis: dict[str, Any] = {}
    for shown, value in pairs:
        label = label_of(shown)
        if isinstance(shown, dict) or not _LABEL.fullmatch(label):
            remedy = f"Give the values labels free of `,=|[]`, as in `{name}: {{small: ..., large: ...}}`."
            raise place.error(f"the value {str(shown)[:40]} cannot stand in an id", remedy)
        if label in axis:
            raise place.error(f"the axis `{name}` has `{label}` twice", "Remove one.")
        axis[label] = value
    return axis


def require_bounded(body: Any, axes: Mapping[str, Mapping[str, Any]], place: Place) -> None:
    """Refuse a case that grows too large with the largest value of each axis, without filling any in.

    Values that name earlier axes can double its size at each axis.
    """
    known: dict[str, tuple[int, int]] = {}

    def extent(data: Any, depth: int) -> tuple[int, int]:
        """Return the number of values, and the levels that they take."""
        if depth > limits.INSTANCE_NESTING:
            return 1, 1
        if isinstance(data, dict | list):
            parts = [extent(part, depth + 1) for part in (data.values() if isinstance(data, dict) else data)]
            return 1 + sum(size for size, _ in parts), 1 + max((height for _, height in parts), default=0)
        if not isinstance(data, str):
            return 1, 0
        if not data.startswith("$"):
            return 1 + len(data) // _CHARACTERS_TO_A_VALUE, 0
        if data not in known:
            known[data] = 1, 0  # one that names itself is refused when it is filled in
            axis, *fields = data[1:].split(".")
            values = list(axes.get(axis, {}).values())
            for field in fields:
                values = [value[field] for value in values if isinstance(value, dict) and field in value]
            parts = [extent(value, depth + 1) for value in values] or [known[data]]
            known[data] = max(size for size, _ in parts), 1 + max(height for _, height in parts)
        return known[data]

    size, height = extent(body, 0)
    if size > limits.INSTANCE_VALUES:
        raise place.error(f"more than {limits.INSTANCE_VALUES:,} values, with each `$name` filled in", "Use fewer.")
    if height > limits.INSTANCE_NESTING:
        problem = f"nested more than {limits.INSTANCE_NESTING} levels deep, with each `$name` filled in"
        raise place.error(problem, "Let fewer axes name each other.")
