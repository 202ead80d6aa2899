"""Confirming results in a fresh process, to tell an instance's own fault from an order-dependent or a flaky one."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from layerproof.results.outcomes import Outcome
from layerproof.results.records import InCompany, OtherOutcome, Result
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
    isolated = {entry: session.run_isolated(entry) for entry in first}
    changed = [entry for entry in first if not same_outcome(first[entry].result, isolated[entry].result)]
    replayed = replay(session, history, [entry for entry in changed if not first[entry].isolated])
    confirmed = dict(first)
    for entry in changed:
        if entry in replayed and same_outcome(first[entry].result, replayed[entry].result):
            confirmed[entry] = _as_order_dependent(isolated[entry], first[entry].result)
        else:
            confirmed[entry] = as_flaky(first[entry], isolated[entry])
    return {entry: replace(judgement, isolated=True) for entry, judgement in confirmed.items()}


def replay(session: Session, history: Sequence[Entry], entries: Collection[Entry]) -> dict[Entry, Judgement]:
    """Run a history again in a fresh process, up to the last of `entries`, and return the judgements of those."""
    wanted = set(entries)
    positions = [position for position, entry in enumerate(history) if entry in wanted]
    if not positions:
        return {}
    session.worker.refresh()
    judgements = session.run_all(history[: positions[-1] + 1], judged=wanted)
    found = dict(zip((history[position] for position in positions), judgements, strict=True))
    return {entry: session.run_separately(entry, judgement) for entry, judgement in found.items()}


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


def same_outcome(first: Result, second: Result) -> bool:
    ours, theirs = Outcome.of(first), Outcome.of(second)
    return ours.matches(theirs) and theirs.matches(ours)


def as_flaky(first: Judgement, second: Judgement) -> Judgement:
    """Return the graver of two judgements that disagree, marked as flaky.

    An answer is kept rather than a timeout, which a busy machine can cause.
    """
    kept, other = sorted(
        (first, second), key=lambda one: (one.result.verdict == "timeout", BY_SEVERITY.index(one.result.verdict))
    )
    update = {
        "flaky": OtherOutcome(**{key: getattr(other.result, key) for key in OtherOutcome.model_fields}),
        "message": f"{kept.result.message}\nFlaky: another attempt gave `{other.result.verdict}`.".lstrip(),
        "in_company": first.result.in_company,
    }
    return replace(kept, result=kept.result.model_copy(update=update), isolated=first.isolated)


def _as_order_dependent(isolated: Judgement, polluted: Result) -> Judgement:
    outcome = InCompany(verdict=polluted.verdict, cause=polluted.cause, message=polluted.message)
    return replace(isolated, result=isolated.result.model_copy(update={"in_company": outcome}))
