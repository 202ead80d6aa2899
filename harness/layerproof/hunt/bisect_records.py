"""What a bisection found."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from layerproof.results.records import Result, Unavailable
from layerproof.results.verdicts import GREEN, RED


@dataclass(frozen=True)
class Attempt:
    """One release that was tried."""

    version: str
    target: str  # a name for `run` or `explain`
    results: Mapping[str, Result] = field(default_factory=dict)  # by id; none if it could not run
    versions: Mapping[str, str] = field(default_factory=dict)  # as the worker reported them
    unavailable: Unavailable | None = None

    def verdict(self, id_: str) -> str | None:
        """None if it says nothing of whether the framework is right."""
        result = self.results.get(id_)
        return result.verdict if result and result.verdict in RED | GREEN else None


@dataclass(frozen=True)
class VerdictChange:
    """Two releases that differ on these instances, with no judged release between them."""

    ids: tuple[str, ...]
    before: Attempt
    after: Attempt
    skipped: tuple[str, ...] = ()  # between the two; the change may have come with any of these
    yanked: tuple[str, ...] = ()  # between the two, and not tried

    @property
    def release(self) -> str | None:
        """The release that brought it. None where skipped ones leave only `candidates`."""
        return None if self.skipped else self.after.version

    @property
    def candidates(self) -> tuple[str, ...]:
        return (*self.skipped, self.after.version)

    @property
    def kind(self) -> str:
        """`fix`, `regression`, or `change` where both sides are red or both green."""
        was_red, is_red = (attempt.verdict(self.ids[0]) in RED for attempt in (self.before, self.after))
        return "change" if was_red == is_red else "fix" if was_red else "regression"


@dataclass(frozen=True)
class Bisection:
    target: str  # as typed
    ids: tuple[str, ...]
    releases: tuple[str, ...]  # all that were open to the search, oldest first
    attempts: tuple[Attempt, ...]  # oldest first
    changes: tuple[VerdictChange, ...]  # oldest first
    yanked: tuple[str, ...] = ()  # in the range, and left out
    files: Mapping[str, str] = field(default_factory=dict)  # what to type for an instance that its id would not find

    @property
    def release(self) -> str | None:
        """The first release whose verdict changes. None if there is no change, or it is known only to a range."""
        return self.changes[0].release if self.changes else None

    def judged(self, id_: str) -> list[Attempt]:
        return [attempt for attempt in self.attempts if attempt.verdict(id_)]

    def __str__(self) -> str:
        from layerproof.hunt.bisect_text import describe

        return describe(self)
