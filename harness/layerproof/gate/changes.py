"""How a run departs from the baseline."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from layerproof.gate.baseline import Baseline, Known, Recorded, key_for, processor_kind, recorded_for
from layerproof.gate.scope import Absence, Scope
from layerproof.results.findings import findings_of
from layerproof.results.outcomes import Outcome
from layerproof.results.records import Change, Result, Run, TargetInfo
from layerproof.results.verdicts import GREEN, RED

KINDS = (
    "broken adapter",
    "new failure",
    "fails in another way",
    "new state leak",
    "flaky",
    "newly unsupported",
    "newly unjudged",
    "left out",
    "convention changed",
    "now passes",
    "vanished case",
    "stale entry",
    "new coverage",
    "needs update",
)
_OURS = ("not_implemented", "inconclusive")  # verdicts that tell of layerproof, and not of the framework
_OLD_ENTRY = "the entry is from an older layerproof, and lacks what the gate now compares"


@dataclass(frozen=True)
class _Departure:
    """What the instances of one change share."""

    kind: str
    was: str = ""
    details: str = ""
    elsewhere: bool = False  # the baseline's outcome is from another kind of processor


def is_flaky(result: Result) -> bool:
    """A timeout that did not come back does not count: a busy machine is enough to cause one."""
    return result.flaky is not None and result.flaky.verdict != "timeout"


def outcomes_of(result: Result) -> list[Outcome]:
    return Outcome.of_attempts(result) if is_flaky(result) else [Outcome.of(result)]


def leaks_in(result: Result) -> set[tuple[str, str]]:
    """Each layer of an instance that earlier ones changed, with the verdict that they gave it."""
    company = result.in_company
    if company is None or company.verdict == "timeout":
        return set()
    return {(layer, company.verdict) for layer in result.layers}


def departs(baseline: Baseline, result: Result, target: TargetInfo) -> bool:
    """Whether a judged result is a change that is worth running again to see if it is flaky."""
    if key_for(result.target, baseline) is None or result.verdict not in RED | GREEN:
        return False
    departure = _departure(recorded_for(result.target, baseline), result, target, Scope())
    return departure is not None and departure.kind != "needs update"


def _departure(recorded: Recorded, result: Result, target: TargetInfo, scope: Scope) -> _Departure | None:
    """None if the result is as the baseline has it."""
    kind, outcomes = processor_kind(result, target), outcomes_of(result)
    if result.verdict == "broken":
        return _Departure("broken adapter")
    candidates = recorded.expected(result.id, kind, target.version)
    if not candidates:
        if result.verdict in GREEN and len(outcomes) == 1:
            return None
        is_new = len(recorded) > 0 and scope.is_built_in(result.id)
        return _Departure("new coverage" if is_new else _kind(None, outcomes))
    fitting = [known for known in candidates if _allows(known, outcomes)]
    if fitting:
        return None if any(known.is_complete for known in fitting) else _Departure("needs update")
    known, now = candidates[0], outcomes[0]
    if known.outcome.verdict in _OURS and now.verdict not in _OURS and recorded.layerproof != scope.layerproof:
        return _Departure("new coverage" if scope.is_built_in(result.id) else _kind(known.outcome, outcomes))
    measured = all(outcome.verdict in RED and outcome.is_measured for outcome in (known.outcome, now))
    own = recorded.processors.get(kind)
    return _Departure(
        kind=_kind(known.outcome, outcomes),
        was=" or ".join(dict.fromkeys(map(str, known.outcomes))),
        details="; ".join(known.outcome.differences(now)) if measured else "",
        elsewhere=(own is None or result.id not in own.entries) and any(recorded.processors),
    )


def _allows(known: Known, outcomes: Sequence[Outcome]) -> bool:
    if known.flaky and known.also is None:  # of format 1, where that stood for any outcome
        return all(outcome.verdict in RED | GREEN for outcome in outcomes)
    return (known.flaky or len(outcomes) == 1) and all(map(known.allows, outcomes))


def _kind(known: Outcome | None, outcomes: Sequence[Outcome]) -> str:
    now, was = outcomes[0], known.verdict if known else None
    if len(outcomes) > 1:
        return "flaky"
    if now.verdict in RED:
        return "fails in another way" if was in RED else "new failure"
    if known is None or now.verdict not in GREEN:
        return "newly unsupported" if now.verdict == "unsupported" else "newly unjudged"
    if set(now.unobserved) - set(known.unobserved):
        return "newly unjudged"
    if was in RED:
        return "now passes"
    return "convention changed" if was in GREEN and now.unobserved == known.unobserved else "stale entry"


def changes_from(baseline: Baseline, run: Run, scope: Scope) -> tuple[list[Change], list[Change]]:
    """Return the changes, which fail the gate, and the new coverage that a newer layerproof has brought."""
    changes: list[Change] = []
    coverage: list[Change] = []
    for target in run.targets:
        if target.unavailable is not None:
            continue
        recorded = recorded_for(target.name, baseline)
        results = [result for result in run.results if result.target == target.name]
        for change in _changed_results(recorded, run, target, results, scope):
            (coverage if is_from_newer_layerproof(change, recorded, scope) else changes).append(change)
        changes += _new_leaks(recorded, target, results)
        changes += missing_results(recorded, target, {result.id for result in results}, scope)
    return sorted(changes, key=lambda change: KINDS.index(change.kind)), coverage


def is_from_newer_layerproof(change: Change, recorded: Recorded, scope: Scope) -> bool:
    """If this very layerproof recorded the target, an instance that the baseline lacks was never reviewed."""
    return change.kind == "new coverage" and recorded.layerproof != scope.layerproof


def change_in(recorded: Recorded, run: Run, scope: Scope) -> Change | None:
    """The first change, or new coverage, in the results of a run with one target."""
    [target] = run.targets
    found = [*_changed_results(recorded, run, target, run.results, scope), *_new_leaks(recorded, target, run.results)]
    return next(iter(found), None)


def _changed_results(
    recorded: Recorded, run: Run, target: TargetInfo, results: Sequence[Result], scope: Scope
) -> Iterator[Change]:
    groups: defaultdict[_Departure, list[Result]] = defaultdict(list)
    for result in results:
        if departure := _departure(recorded, result, target, scope):
            if departure.kind in ("new failure", "newly unsupported"):
                departure = _Departure(departure.kind, elsewhere=departure.elsewhere)
            groups[departure].append(result)
    for departure, members in groups.items():
        for now, ids in _described(departure.kind, members, run):
            title = f"was {departure.was}; now {now}" if departure.was else now
            if departure.details:
                title += f". What changed: {departure.details}"
            if departure.elsewhere:
                title += ". The baseline is from another kind of processor"
            yield Change(kind=departure.kind, target=target.name, title=title, ids=tuple(ids))


def _described(kind: str, results: Sequence[Result], run: Run) -> Iterator[tuple[str, list[str]]]:
    """What the results are now, each text with the ids that share it."""
    if kind == "needs update":
        yield _OLD_ENTRY, [result.id for result in results]
        return
    plain: defaultdict[str, list[str]] = defaultdict(list)
    told = []
    for result in results:
        if len(outcomes := outcomes_of(result)) > 1:
            plain[f"{outcomes[0]} on one attempt and {outcomes[1]} on another"].append(result.id)
        elif result.verdict == "pass":
            plain[str(outcomes[0])].append(result.id)
        else:
            told.append(result.model_copy(update={"in_company": None}))
    for finding in findings_of(run, told) if told else ():
        conditions = f" ({finding.conditions})" if finding.conditions else ""
        yield f"{finding.verdict}: {finding.title}{conditions}", [result.id for result in finding.results]
    yield from plain.items()


def _new_leaks(recorded: Recorded, target: TargetInfo, results: Sequence[Result]) -> Iterator[Change]:
    """Which instances a leak reaches depends on their order, so one is known if its layer and its effect are."""
    groups: defaultdict[str, list[str]] = defaultdict(list)
    for result in results:
        if result.in_company and (leaks := leaks_in(result)) and leaks.isdisjoint(recorded.leaks):
            company = result.in_company.verdict
            groups[f"{result.verdict} alone, and {company} after other instances in one process"].append(result.id)
    knows_leaks = any(recorded.processors) or not recorded.processors  # format 1 holds none
    for title, ids in groups.items():
        if knows_leaks:
            yield Change(kind="new state leak", target=target.name, title=title, ids=tuple(ids))
        else:
            title += ". A baseline from an older layerproof cannot say whether that is new"
            yield Change(kind="needs update", target=target.name, title=title, ids=tuple(ids))


def missing_results(recorded: Recorded, target: TargetInfo, ran: set[str], scope: Scope) -> Iterator[Change]:
    """The baseline's instances that have no result, unless the selection excludes them."""
    groups: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for id_ in sorted(recorded.keys() - ran):
        absence, outcome = scope.absence(id_, recorded, target.name), recorded[id_].outcome
        if absence is Absence.EXCLUDED:
            continue
        if absence is Absence.LEFT_OUT and target.subset:
            kind, title = "left out", f"was checked, but only cases tagged `{target.subset}` ran. `--all` runs all"
        elif absence is Absence.LEFT_OUT:
            kind, title = "left out", "was checked, but its file is in no folder under `cases`, and was not named"
        elif outcome.verdict in RED:
            kind, title = "stale entry", f"the entry {outcome} names a case that has vanished"
        else:
            kind, title = "vanished case", "was checked, and no longer exists"
        if absence is Absence.MAYBE_VANISHED:
            title += ". Only an update without `--tag` and `--layer` removes it"
        groups[kind, title].append(id_)
    for (kind, title), ids in groups.items():
        yield Change(kind=kind, target=target.name, title=title, ids=tuple(ids))
