"""An entry: as much of an instance as selecting, scheduling and reporting need. The rest is built on demand."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from layerproof.catalogue.case_files import Case
from layerproof.runner.digests import instance_digest

if TYPE_CHECKING:
    from layerproof.catalogue.instance import Instance


@dataclass(frozen=True, slots=True)
class Traits:
    """Most instances of a case have the same."""

    layers: tuple[str, ...]
    features: tuple[str, ...]
    measures: str | None  # the option that it leaves to the framework
    expects: bool  # it has an `expect` step, which the reference must be shown to meet


@dataclass(frozen=True, eq=False, slots=True)
class Entry:
    id: str
    case: Case
    parameters: dict[str, str]
    digest: bytes
    size: int
    traits: Traits
    facts: dict[str, tuple[str, ...]]
    build: Callable[[Mapping[str, str]], "Instance"]  # from `parameters`

    @classmethod
    def of(cls, instance: "Instance") -> "Entry":
        """For an instance as the loader made it. The entry holds on to it."""
        from layerproof.catalogue.instance import facts_of

        copy, measured = replace(instance), instance.measurement  # what a copy works out about itself goes with it
        measures = f"{measured.kind}.{measured.option}" if measured else None
        traits = Traits(copy.layers, copy.features, measures, any(step.op == "expect" for step in copy.steps))
        described = dict(copy.parameters), instance_digest(copy), copy.size, traits, facts_of(copy)
        return cls(copy.id, copy.case, *described, lambda _: instance)

    @property
    def layers(self) -> tuple[str, ...]:
        return self.traits.layers

    @property
    def short_digest(self) -> str:
        return self.digest[:6].hex()

    def instance(self) -> "Instance":
        return self.build(self.parameters)
