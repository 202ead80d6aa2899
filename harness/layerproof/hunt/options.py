"""Drawing options from a record's own schema, so that a new layer or optimizer needs no code here."""

import math
from collections.abc import Callable, Sequence
from functools import cache
from random import Random
from typing import Any, TypeVar

from pydantic import ValidationError

from layerproof.catalogue.schema import Schema
from layerproof.documents.records import Invalid, Record

T = TypeVar("T")
R = TypeVar("R", bound=Record)

_ABOVE_MINIMUM = (0, 1, 2, 0, 1, 2, 1, 3, 4, 2, 7, 15)
_NUMBERS = (0.5, 0.25, 0.125, 0.875, 0.1, 0.9, 0.01, 1e-3, 1e-6, 0.0, 1.0, 2.0, 3.5, -0.5, -2.0)
_TRIES = 3


class Dice:
    """Every draw is a small index. Hypothesis mixes larger numbers from whichever modules are loaded into other
    draws, and a seed would then not repeat."""

    def __init__(self, source: Random) -> None:
        self._source = source

    def pick(self, choices: Sequence[T]) -> T:
        """The simplest choice stands first."""
        if len(choices) > 64:
            parts = math.ceil(len(choices) / 64)
            return self.pick(choices[self.pick(range(parts)) :: parts])
        return choices[self._source.randint(0, len(choices) - 1)] if len(choices) > 1 else choices[0]

    def one_in(self, count: int) -> bool:
        return self.pick(range(count)) == count - 1


def draw_options(
    dice: Dice, record: type[R], rank: int, check: Callable[[R], object] = lambda _: None
) -> tuple[dict[str, Any], R] | None:
    """As data and as a record. `check` raises `Invalid` where they do not fit the input, whose rank is `rank`.

    Only the required options can make this fail. Each other one is kept if it fits with those before it, so that
    little is thrown away however they depend on each other.
    """
    schema = _schema_of(record)

    def validated(given: dict[str, Any]) -> R | None:
        try:
            made = record.model_validate(given)
            check(made)
        except (ValidationError, Invalid):
            return None
        return made

    def value(name: str) -> Any:
        return _value(dice, schema["properties"][name], schema.get("$defs", {}), rank)

    given = {name: value(name) for name in schema.get("required", ())}
    if (made := validated(given)) is None:
        return None
    for name, field in schema["properties"].items():
        # The default is one choice among those that are listed, or else one of two.
        stays = name in given or dice.pick(range(max(len(field.get("enum", ())), 2))) == 0
        for _ in range(0 if stays else _TRIES):
            more = {**given, name: value(name)}
            if (fitting := validated(more)) is not None:
                given, made = more, fitting
                break
    return given, made


@cache
def _schema_of(record: type[Record]) -> Schema:
    return record.model_json_schema()


def _value(dice: Dice, schema: Schema, definitions: Schema, rank: int, *, nested: bool = False) -> Any:
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]]
    if "anyOf" in schema:
        choice = dice.pick([choice for choice in schema["anyOf"] if choice.get("type") != "null"])
        shared = {key: value for key, value in schema.items() if key != "anyOf"}
        return _value(dice, {**shared, **choice}, definitions, rank, nested=nested)
    if "enum" in schema or "const" in schema:
        choices = schema.get("enum") or [schema["const"]]
        return dice.pick([choice for choice in choices if choice != schema.get("default")] or choices)
    match schema.get("type"):
        case "boolean":
            return not schema["default"] if schema.get("default") is not None else dice.one_in(2)
        case "integer":
            low = next((int(schema[key]) + above for key, above in _LOWER.items() if key in schema), None)
            return dice.pick(range(-rank, rank + 1)) if low is None else low + dice.pick(_ABOVE_MINIMUM)
        case "number":
            edges = [
                float(schema[key]) + offset for key in (*_LOWER, *_UPPER) if key in schema for offset in (-1, 0, 1)
            ]
            return dice.pick(
                [number for number in dict.fromkeys((*_NUMBERS, *edges)) if _within(number, schema)] or edges
            )
        case "array":
            # A list in a list is a pair; any other most likely has one entry, or one for each spatial axis.
            count = 2 if nested else dice.pick((1, max(rank - 2, 1), max(rank - 2, 2)))
            count = min(max(count, schema.get("minItems", 0)), schema.get("maxItems", count))
            parts = schema.get("prefixItems") or [schema.get("items", {})] * count
            items = [_value(dice, part, definitions, rank, nested=True) for part in parts]
            return items[0] if count == 1 and schema.get("one_or_more") else items
        case "object":
            return {key: _value(dice, part, definitions, rank) for key, part in schema.get("properties", {}).items()}
    return schema.get("default")


# Each bound has two spellings: pydantic keeps its own where a validator stands before the bound. 1 marks an open end.
_LOWER = {"minimum": 0, "ge": 0, "exclusiveMinimum": 1, "gt": 1}
_UPPER = {"maximum": 0, "le": 0, "exclusiveMaximum": 1, "lt": 1}


def _within(number: float, schema: Schema) -> bool:
    margins = [(number - schema[key], is_open) for key, is_open in _LOWER.items() if key in schema]
    margins += [(schema[key] - number, is_open) for key, is_open in _UPPER.items() if key in schema]
    return all(margin > 0 or (margin == 0 and not is_open) for margin, is_open in margins)
