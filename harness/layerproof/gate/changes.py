"""How a run departs from the baseline, and the baseline that would accept it."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace

from layerproof.gate.baseline import Baseline, Known, Outcome
from layerproof.results.findings import findings_of
from layerproof.results.records import Change, Result, Run
from layerproof.results.verdicts import GREEN, RED
from layerproof.targets.names import parse_name

# Says of an id from the baseline that the selection would have included it, and that it no longer exists.
Gone = Callable[[str], bool]

KINDS = (
    "broken adapter",
    "new failure",
    "fails in another way",
    "flaky",
    "newly unsupported",
    "newly unjudged",
    "convention changed",
    "now passes",
    "vanished case",
    "stale entry",
)


def key_for(target: str, baseline: Baseline) -> str | None:
    """The target's own entry; or else that of another release of it, since that is how an upgrade is tried."""
    if target in baseline:
        return target
    wanted = replace(parse_name(target), version=None)
    kin = [key for key in baseline if replace(parse_name(key), version=None) == wanted]
    return kin[0] if len(kin) == 1 else next((key for key in kin if parse_name(key).version is None), None)


def _kind(known: Outcome | None, now: Outcome) -> str | None:
    if now.verdict == "broken":
        return "broken adapter"
    if known.matches(now) if known else now.verdict in GREEN:
        return None
    was = known.verdict if known else None
    if now.verdict in RED:
        return "fails in another way" if was in RED else "new failure"
    if known is None or now.verdict not in GREEN:
        return "newly unsupported" if now.verdict == "unsupported" else "newly unjudged"
    if was in RED:
        return "now passes"
    if set(now.unobserved) - set(known.unobserved):
        return "newly unjudged"
    return "convention changed" if was in GREEN and now.unobserved == known.unobserved else "stale entry"


def is_flaky(result: Result) -> bool:
    """A timeout that did not come back does not count: a busy machine is enough to cause one."""
    return result.flaky is not None and result.flaky.verdict != "timeout"


def kind_of_change(known: Known | None, result: Result) -> str | None:
    """One of `KINDS`, or None if the result is as the baseline has it."""
    if result.verdict in RED | GREEN:
        if known is not None and known.flaky:
            return None
        if is_flaky(result):
            return "flaky"
    return _kind(known.outcome if known else None, Outcome.of(result))


def departs(baseline: Baseline, result: Result) -> bool:
    """Whether a judged result is a change. Of a target that the baseline lacks, every failure would be one."""
    key = key_for(result.target, baseline)
    if key is None or result.verdict not in RED | GREEN:
        return False
    return kind_of_change(baseline[key].get(result.id), result) is not None


def changes_from(baseline: Baseline, run: Run, gone: Gone) -> list[Change]:
    found: list[Change] = []
    for target in run.targets:
        if target.unavailable is None:
            entries = baseline.get(key_for(target.name, baseline) or "", {})
            found += _changed_results(entries, run, target.name)
            found += _leftovers(entries, target.name, gone)
    return sorted(found, key=lambda change: KINDS.index(change.kind))


def _changed_results(entries: dict[str, Known], run: Run, target: str) -> Iterator[Change]:
    groups: defaultdict[tuple[str, Outcome | None], list[Result]] = defaultdict(list)
    for result in run.results:
        if result.target == target and (kind := kind_of_change(entries.get(result.id), result)):
            known = entries[result.id].outcome if result.id in entries else None
            groups[kind, None if kind in ("new failure", "newly unsupported") else known].append(result)
    for (kind, known), results in groups.items():
        before = f"was {known}; now " if known else ""
        if kind == "flaky":
            yield from _flaky(results, target, before)
            continue
        alone = [result.model_copy(update={"in_company": None}) for result in results if result.verdict != "pass"]
        for finding in findings_of(run, alone):
            title = f"{before}{finding.verdict}: {finding.title}" + (
                f" ({finding.conditions})" if finding.conditions else ""
            )
            yield Change(kind=kind, target=target, title=title, ids=tuple(result.id for result in finding.results))
        if passing := [result for result in results if result.verdict == "pass"]:
            title = f"{before}{Outcome.of(passing[0])}"
            yield Change(kind=kind, target=target, title=title, ids=tuple(result.id for result in passing))


def _flaky(results: list[Result], target: str, before: str) -> Iterator[Change]:
    groups: defaultdict[str, list[str]] = defaultdict(list)
    for result in results:
        assert result.flaky is not None
        other = Outcome(result.flaky.verdict, result.flaky.cause or "")
        groups[f"{before}{Outcome.of(result)} on one attempt and {other} on another"].append(result.id)
    for title, ids in groups.items():
        yield Change(kind="flaky", target=target, title=title, ids=tuple(ids))


def _leftovers(entries: dict[str, Known], target: str, gone: Gone) -> Iterator[Change]:
    groups: defaultdict[Outcome | None, list[str]] = defaultdict(list)
    for id_ in sorted(filter(gone, entries)):
        groups[entries[id_].outcome if entries[id_].outcome.verdict in RED else None].append(id_)
    for outcome, ids in groups.items():
        if outcome is None:
            yield Change(kind="vanished case", target=target, title="was checked, and no longer exists", ids=tuple(ids))
        else:
            title = f"the entry {outcome} names a case that has vanished"
            yield Change(kind="stale entry", target=target, title=title, ids=tuple(ids))


def updated(baseline: Baseline, run: Run, gone: Gone) -> Baseline:
    """Targets and instances that did not run keep their entries. Notes follow their instances and their failures."""
    new = dict(baseline)
    for target in run.targets:
        if target.unavailable is not None:
            continue
        old = baseline.get(key_for(target.name, baseline) or "", {})
        notes = {known.outcome: known.note for _, known in sorted(old.items(), reverse=True) if known.note}
        entries = {id_: known for id_, known in baseline.get(target.name, {}).items() if not gone(id_)}
        for result in (result for result in run.results if result.target == target.name):
            outcome, before = Outcome.of(result), old.get(result.id)
            if before is not None and before.flaky and outcome.verdict in RED | GREEN:
                entries[result.id] = before  # one quiet run does not show that it has become steady
                continue
            if before is not None and before.outcome.matches(outcome):
                note = before.note
            else:
                note = notes.get(outcome) or (before.note if before and outcome.verdict in RED else "")
            entries[result.id] = Known(outcome, note, is_flaky(result))
        new[target.name] = entries
    return new


def dropped_notes(old: Baseline, new: Baseline) -> list[str]:
    def notes(baseline: Baseline) -> set[tuple[str, str]]:
        return {
            (target, known.note) for target, entries in baseline.items() for known in entries.values() if known.note
        }

    return [
        f"The entry with this note is gone from {target}: {note}" for target, note in sorted(notes(old) - notes(new))
    ]
