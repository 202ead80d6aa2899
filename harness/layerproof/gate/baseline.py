"""The baseline: for each target and kind of processor, what every instance is known to give."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from layerproof.results.outcomes import Outcome
from layerproof.results.records import Result, TargetInfo
from layerproof.targets.names import parse_name

UNKNOWN_PROCESSOR = ""  # format 1 does not say on which kind it was made


@dataclass(frozen=True)
class Known:
    """What one instance is known to give."""

    outcome: Outcome = field(default_factory=Outcome)
    note: str = ""
    flaky: bool = False
    also: tuple[Outcome, ...] | None = None  # the other outcomes of a flaky one; None if they were never recorded

    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        return (self.outcome, *(self.also or ()))

    @property
    def is_complete(self) -> bool:
        """False if it lacks what the gate compares, as an entry of format 1 may."""
        return self.also is not None if self.flaky else self.outcome.is_complete

    def allows(self, outcome: Outcome) -> bool:
        return any(known.matches(outcome) for known in self.outcomes)


@dataclass(frozen=True)
class OnProcessor:
    """A target's outcomes on one kind of processor."""

    entries: Mapping[str, Known]  # by instance id
    release: str = ""  # of the framework, at the last update
    kernels: str = ""  # the processor's features and the switches, in words


@dataclass(frozen=True)
class Recorded(Mapping[str, Known]):
    """All that is known of one target. As a mapping, it gives each instance's entry on the first kind that has one."""

    processors: Mapping[str, OnProcessor] = field(default_factory=dict)  # by kind
    layerproof: str = ""  # the one that last updated all of it
    leaks: frozenset[tuple[str, str]] = frozenset()  # a layer, and the verdict that earlier instances can give it
    files: Mapping[str, str] = field(default_factory=dict)  # by case id, for cases outside the configured folders

    @cached_property
    def _entries(self) -> dict[str, Known]:
        return {id_: known for one in reversed(list(self.processors.values())) for id_, known in one.entries.items()}

    def __getitem__(self, id_: str) -> Known:
        return self._entries[id_]

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def expected(self, id_: str, kind: str, release: str = "") -> list[Known]:
        """The entry for this kind of processor; or else those of the other kinds, any of which will do.

        Kinds that were last updated on another release count only if none was on `release`.
        """
        if kind in self.processors and id_ in self.processors[kind].entries:
            return [self.processors[kind].entries[id_]]
        others = [one for one in self.processors.values() if id_ in one.entries]
        current = [one for one in others if one.release == release]
        return [one.entries[id_] for one in current or others]

    @property
    def flaky_ids(self) -> set[str]:
        return {id_ for one in self.processors.values() for id_, known in one.entries.items() if known.flaky}


Baseline = dict[str, Recorded]  # by target


def key_for(target: str, baseline: Baseline) -> str | None:
    """The target's own entry; or else that of another release of it, since that is how an upgrade is tried."""
    if target in baseline:
        return target
    wanted = replace(parse_name(target), version=None)
    kin = [key for key in baseline if replace(parse_name(key), version=None) == wanted]
    return kin[0] if len(kin) == 1 else next((key for key in kin if parse_name(key).version is None), None)


def recorded_for(target: str, baseline: Baseline) -> Recorded:
    return baseline.get(key_for(target, baseline) or "", Recorded())


def processor_kind(result: Result, target: TargetInfo) -> str:
    processor = target.processor_of(result)
    return UNKNOWN_PROCESSOR if processor is None else processor.kind
