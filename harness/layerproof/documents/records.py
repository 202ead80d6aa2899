"""Validation of plain data into frozen records, with errors in the user's terms."""

import contextlib
import difflib
import re
from collections.abc import Iterable
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator
from pydantic_core import ErrorDetails

from layerproof.documents.document import Place
from layerproof.scrubbing import without_secrets

_DECIMAL = re.compile(r"\s*\+?[0-9]+(\.[0-9]*)?([eE]\+?[0-9]+)?\s*")


class Invalid(ValueError):
    """Raised by a record's own checks. `key` is the field to point at."""

    def __init__(self, problem: str, remedy: str | None = None, key: str | None = None) -> None:
        super().__init__(problem)
        self.remedy = remedy
        self.key = key

    def at(self, place: Place) -> Exception:
        return (place if self.key is None else place / self.key).error(str(self), self.remedy)


class Record(BaseModel):
    """A frozen record that refuses unknown keys, and suggests the nearest known one."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
    hints: ClassVar[dict[str, str]] = {}

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, data: Any) -> Any:
        if isinstance(data, dict):
            known = cls.model_fields
            for key, value in data.items():
                if key not in known:
                    comma = "Write decimals with a point, as in 0.5." if key.isdigit() and value is None else None
                    merge = "YAML 1.2 merges no mappings: write the keys out." if key == "<<" else None
                    remedy = cls.hints.get(key) or comma or merge or cls.suggest_key(key)
                    raise Invalid(f"unknown key `{key}`", remedy, key)
        return data

    @classmethod
    def suggest_key(cls, key: str) -> str:
        return suggest(key, cls.model_fields)


def _not_a_boolean(value: Any) -> Any:
    if isinstance(value, bool):
        raise Invalid(f"expected a number, found {str(value).lower()}")
    return value


def _whole(value: Any) -> Any:
    """In quotes too, `1e3` is a whole number."""
    with contextlib.suppress(ValueError):
        if isinstance(value, str) and "e" in value.lower():
            return float(value)
    return _not_a_boolean(value)


def _as_text(value: Any) -> Any:
    return str(value) if isinstance(value, int | float) and not isinstance(value, bool) else value


Integer = Annotated[int, BeforeValidator(_whole)]
Count = Annotated[Integer, Field(ge=1)]
Number = Annotated[float, BeforeValidator(_not_a_boolean)]
Finite = Annotated[Number, Field(allow_inf_nan=False)]
Text = Annotated[str, BeforeValidator(_as_text)]


def about(description: str, **bounds: Any) -> Any:
    """Annotates a field with what the manual and editors say of it."""
    return Field(description=description, **bounds)


R = TypeVar("R", bound=BaseModel)


def suggest(word: str, known: Iterable[str]) -> str:
    choices = list(known)
    if close := difflib.get_close_matches(word, choices, n=1) or [c for c in choices if c.lower() == word.lower()]:
        return f"Did you mean `{close[0]}`?"
    listed = ", ".join(f"`{choice}`" for choice in choices[:20]) + (", ..." if len(choices) > 20 else "")
    return f"Choose from {listed}." if choices else "Remove it: there is nothing to choose from here."


def validate(record: type[R], data: Any, place: Place) -> R:
    try:
        return record.model_validate(data)
    except ValidationError as error:
        raise _explain(error.errors()[0], place) from None


def require_format(place: Place, newest: int, what: str) -> None:
    """Refuse a file from a later release by name, before its unknown keys confuse the message."""
    data = place.document.data
    for key in place.keys:
        data = data.get(key) if isinstance(data, dict) else None
    found = data.get("format") if isinstance(data, dict) else None
    if isinstance(found, int | float | str) and _DECIMAL.fullmatch(text := str(found)) and float(text) > newest:
        raise (place / "format").error(
            f"this {what} has format {text:.20}, and this layerproof reads up to format {newest}", "Upgrade layerproof."
        )


def _explain(details: ErrorDetails, place: Place) -> Exception:
    for key in details["loc"]:
        place /= key
    cause = details.get("ctx", {}).get("error")
    if isinstance(cause, Invalid):
        return cause.at(place)
    name = next((f"`{key}`" for key in reversed(place.keys) if isinstance(key, str)), "the file")
    if details["type"] == "missing":
        return place.error(f"{name} is missing", f"Add {name}.")
    wanted = details["msg"].replace("Input should be", "Write").replace("a valid ", "a ").split(", unable")[0]
    if details["type"] in ("model_type", "dict_type", "model_attributes_type"):
        wanted = "Write a mapping of keys to values"
    elif details["type"] in ("tuple_type", "list_type"):
        wanted = "Write a list, as in [a, b]"
    wanted = wanted.replace("Write greater", "Write a number greater").replace("Write less", "Write a number less")
    found = "nothing" if details["input"] is None else without_secrets(repr(details["input"]))[:60]
    return place.error(f"{name} cannot be {found}", f"{wanted.replace('a integer', 'an integer')}.")
