"""Telling a new finding from one that is already explained."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from layerproof.catalogue.instance import Instance
from layerproof.hunt.traits import traits_of
from layerproof.results.records import Result
from layerproof.results.signatures import symptom

_LAYERS_OF_A_GENERAL_FAULT = 3


@dataclass(frozen=True, eq=False)
class Alarm:
    """A red result, with its instance."""

    instance: Instance
    result: Result

    @cached_property
    def signature(self) -> tuple[str, str | None, str]:
        """What must stay as it is while the instance is shrunk."""
        return self.result.verdict, self.result.cause, "" if self.result.causes else symptom(self.result)

    @property
    def is_named(self) -> bool:
        """A cause or an error's message tells one fault from another. Wrong numbers or a dead process do not."""
        return bool(self.result.causes) or self.result.verdict in ("error", "broken")

    @cached_property
    def traits(self) -> frozenset[str]:
        return traits_of(self.instance)


def explanation(alarm: Alarm, known: Sequence[Alarm]) -> Alarm | None:
    """The known finding that accounts for this alarm, if there is one."""
    if not alarm.result.causes:
        return _covering(alarm, [other for other in known if other.signature == alarm.signature])
    # Each wrong tensor may have a cause of its own, and all of them must be known. A finding that several faults fit
    # does not account for an alarm that tells them apart.
    alike = [other for other in known if other.result.verdict == alarm.result.verdict]
    found = [
        _covering(alarm, [o for o in alike if any(set(c.faults) <= set(cause.faults) for c in o.result.causes)])
        for cause in alarm.result.causes
    ]
    return found[0] if all(found) else None


def _covering(alarm: Alarm, alike: Sequence[Alarm]) -> Alarm | None:
    for other in alike:
        if set(other.result.layers) <= set(alarm.result.layers) and (alarm.is_named or other.traits <= alarm.traits):
            return other
    # What several layers suffer under the same conditions is the framework's, and need not be shrunk for each.
    if alarm.is_named or (alarm.result.mismatch and alarm.result.mismatch.kind == "dtype"):
        general = [other for other in alike if all(t.startswith("rank") for t in other.traits - alarm.traits)]
        if len({other.result.layers for other in general}) >= _LAYERS_OF_A_GENERAL_FAULT:
            return general[0]
    return None


def sharpens(new: Alarm, old: Alarm) -> bool:
    """The new finding rules out some of the faults that the old one could not tell apart."""
    return (
        bool(new.result.causes) and set(new.result.layers) == set(old.result.layers) and bool(explanation(old, [new]))
    )
