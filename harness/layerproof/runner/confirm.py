"""Confirming results in a fresh process, to tell an instance's own fault from an order-dependent or a flaky one."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from layerproof.results.outcomes import Outcome
from layerproof.results.records import InCompany, OtherOutcome
from layerproof.results.verdicts import BY_SEVERITY, RED
from layerproof.runner.entries import Entry
from layerproof.runner.session import Judgement, Session


def confirm(session: Session, history: Sequence[Entry], first: Mapping[Entry, Judgement]) -> dict[Entry, Judgement]:
    """Run instances again, each in a fresh process with its separate runs, and return the judgements that stand.

    A result that changes is order-dependent only if the same history brings it back, and is flaky otherwise.

    Args:
        session: The session to run them in.
        history: What ran in the process that gave the first judgements, in order, those instances included.
        first: The first judgement of each instance to confirm.
    """
    isolated = {entry: session.run_isolated(entry, judgement) for entry, judgement in first.items()}
    changed = [entry for entry in first if not _same_outcome(first[entry], isolated[entry])]
    replayed = _replay(session, history, {entry for entry in changed if not first[entry].isolated})
    final = {}
    for entry, judgement in first.items():
        if entry in replayed and _same_outcome(judgement, replayed[entry]):
            polluted = judgement.result
            outcome = InCompany(verdict=polluted.verdict, cause=polluted.cause, message=polluted.message)
            final[entry] = isolated[entry].updated(in_company=outcome)
        else:
            kept = _as_flaky(judgement, isolated[entry]) if entry in changed else judgement
            final[entry] = replace(kept, isolated=True, repeated=True)
    return final


def find_flaky(session: Session, history: Sequence[Entry], first: Mapping[Entry, Judgement]) -> dict[Entry, Judgement]:
    """Run a history again, and return those of the `first` judgements that turn out to be flaky."""
    again = _replay(session, history, first)
    return {one: _as_flaky(first[one], again[one]) for one in again if not _same_outcome(first[one], again[one])}


def find_polluter(session: Session, suspects: Sequence[Entry], victim: Entry) -> tuple[Entry, Judgement] | None:
    """Bisect the suspects for one after which the victim turns red. Return it, and the victim's red judgement."""

    def red_after(earlier: Sequence[Entry]) -> Judgement | None:
        session.restart_after(earlier)
        judgement = session.run(victim)
        return judgement if judgement.result.verdict in RED else None

    while len(suspects) > 1:
        middle = len(suspects) // 2
        suspects = suspects[:middle] if red_after(suspects[:middle]) else suspects[middle:]
    judgement = red_after(suspects) if suspects else None
    return (suspects[0], judgement) if judgement else None


def _replay(session: Session, history: Sequence[Entry], wanted: Collection[Entry]) -> dict[Entry, Judgement]:
    """Run a history again in a fresh process, up to the last of `wanted`, and return the judgements of those."""
    positions = [position for position, entry in enumerate(history) if entry in wanted]
    if not positions:
        return {}
    session.worker.refresh()
    judgements = session.run_all(history[: positions[-1] + 1], judged=wanted)
    found = dict(zip((history[position] for position in positions), judgements, strict=True))
    return {entry: session.run_separately(entry, judgement) for entry, judgement in found.items()}


def _same_outcome(first: Judgement, second: Judgement) -> bool:
    ours, theirs = Outcome.of(first.result), Outcome.of(second.result)
    return ours.matches(theirs) and theirs.matches(ours)


def _as_flaky(first: Judgement, second: Judgement) -> Judgement:
    """Return the graver of two judgements, marked as flaky. An answer beats a timeout, which load alone can cause."""
    kept, other = sorted(
        (first, second), key=lambda one: (one.result.verdict == "timeout", BY_SEVERITY.index(one.result.verdict))
    )
    return kept.updated(
        flaky=OtherOutcome(**{key: getattr(other.result, key) for key in OtherOutcome.model_fields}),
        message=f"{kept.result.message}\nFlaky: another attempt gave `{other.result.verdict}`.".lstrip(),
        in_company=first.result.in_company,
    )
