"""The records of `diff.json`: how the results of a new target differ from those of an old one."""

from typing import Literal

from layerproof.results.records import Stored, TargetInfo
from layerproof.results.verdicts import Status

FORMAT = 1

DifferenceKind = Literal[
    "broke",
    "fails in another way",
    "fixed",
    "convention changed",
    "no longer judged",
    "newly judged",
    "broken adapter",
]


class Difference(Stored):
    """Instances that changed in one way."""

    kind: DifferenceKind
    title: str
    layers: str = ""
    was: str = ""  # the verdict and its cause
    now: str = ""
    ids: tuple[str, ...] = ()  # the most ordinary first; empty for a convention that changed only in the manifest
    conditions: str = ""
    severity: str = ""  # this and the next three are the finding's, on the side where the instances fail
    error: str = ""
    explanation: str = ""
    intended: str | None = None
    message: str = ""  # of the first instance, on the side where it is not a pass
    command: str = ""
    upstream: str | None = None
    workaround: str | None = None


class TargetDiff(Stored):
    """The differences between one old target and one new target."""

    old: TargetInfo
    new: TargetInfo
    compared: int  # instances that both ran
    old_counts: dict[Status, int]  # of the compared instances
    new_counts: dict[Status, int]
    differences: tuple[Difference, ...]
    remarks: tuple[str, ...] = ()

    def of_kind(self, kind: DifferenceKind) -> list[Difference]:
        """Return the differences of one `kind`, such as "broke" or "fixed"."""
        return [difference for difference in self.differences if difference.kind == kind]

    def count(self, kind: DifferenceKind) -> int:
        """Count the instances that have a difference of this `kind`."""
        return len({id_ for difference in self.of_kind(kind) for id_ in difference.ids})


class Diff(Stored):
    """The result of `layerproof diff`."""

    format: int
    old: str  # as typed
    new: str
    comparisons: tuple[TargetDiff, ...]
    only_old: tuple[str, ...] = ()  # targets that have no counterpart
    only_new: tuple[str, ...] = ()

    @property
    def same(self) -> bool:
        """True if nothing differs, and no target was lost."""
        return not self.only_old and not any(comparison.differences for comparison in self.comparisons)
