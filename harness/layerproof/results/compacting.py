"""Smaller records, for those that a run holds by the thousand."""

from functools import cache
from typing import TypeVar

from layerproof.results.records import Stored

S = TypeVar("S", bound=Stored)


def compact(record: S) -> S:
    """The same record in a fifth of the memory. It is frozen, so others may share the names of its fields.

    Pydantic gives each record a dictionary and a set with names of their own. Python shares the names among the
    attributes of a plain class's objects, so such an object's dictionary takes the first one's place.
    """
    plain = _plain_class(type(record))()
    for name, value in vars(record).items():
        setattr(plain, name, value)
    object.__setattr__(record, "__dict__", vars(plain))
    object.__setattr__(record, "__pydantic_fields_set__", _shared(frozenset(record.model_fields_set)))
    return record


@cache
def _plain_class(kind: type) -> type:
    return type(kind.__name__, (), {})


@cache
def _shared(names: frozenset[str]) -> set[str]:
    return set(names)
