"""The baseline that accepts a run. What did not run stays as it is, and a note stays with the failure it describes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from layerproof.catalogue.case_files import case_id_of
from layerproof.documents.yaml_io import YamlDocument, parse_yaml
from layerproof.gate.baseline import (
    UNKNOWN_PROCESSOR,
    Baseline,
    Known,
    OnProcessor,
    Recorded,
    processor_kind,
    recorded_for,
)
from layerproof.gate.baseline_file import dump_baseline
from layerproof.gate.changes import leaks_in, outcomes_of
from layerproof.gate.comments import with_comments
from layerproof.gate.scope import Absence, Scope
from layerproof.results.outcomes import Outcome
from layerproof.results.records import Result, Run, TargetInfo
from layerproof.results.verdicts import GREEN, RED


@dataclass(frozen=True)
class Update:
    text: str
    remarks: tuple[str, ...]  # the user's notes and comments that it no longer holds


def update_for(
    old: Baseline, document: YamlDocument | None, run: Run, scope: Scope, files: Mapping[str, str]
) -> Update:
    """`document` is the file that `old` was read from. `files` holds the run's cases outside the configured folders."""
    new = dict(old)
    for target in run.targets:
        if target.unavailable is None:
            results = [result for result in run.results if result.target == target.name]
            new[target.name] = _accept(old, target, results, scope, files)
    text = dump_baseline(new)
    remarks = [
        f"The entry with this note is gone from {name}: {note}" for name, note in sorted(_notes(old) - _notes(new))
    ]
    if document is not None:
        text, dropped = with_comments(document, parse_yaml(document.path, text), _unchanged(old, new))
        remarks += [f"The entry with this comment is gone: {comment}" for comment in dropped]
    return Update(text, tuple(remarks))


def _accept(
    baseline: Baseline, target: TargetInfo, results: Sequence[Result], scope: Scope, files: Mapping[str, str]
) -> Recorded:
    compared, own = recorded_for(target.name, baseline), baseline.get(target.name, Recorded())
    absent = {id_: scope.absence(id_, own, target.name) for id_ in own.keys() - {result.id for result in results}}
    removed = {id_ for id_, absence in absent.items() if absence in (Absence.VANISHED, Absence.LEFT_OUT)}
    is_whole = len(removed) == len(absent)

    processors = dict(own.processors)
    if UNKNOWN_PROCESSOR in processors and target.processors:
        processors = {target.processors[0].kind: processors[UNKNOWN_PROCESSOR]}
    for processor in target.processors:
        earlier = processors.get(processor.kind, OnProcessor({}))
        processors[processor.kind] = OnProcessor(earlier.entries, target.version, str(processor))
    entries = {
        kind: {id_: known for id_, known in one.entries.items() if id_ not in removed}
        for kind, one in processors.items()
    }
    for result in results:
        kind = processor_kind(result, target)
        entries[kind][result.id] = _entry(compared.expected(result.id, kind, target.version), outcomes_of(result))

    leaks = {leak for result in results if leaks_in(result).isdisjoint(own.leaks) for leak in leaks_in(result)}
    if not is_whole or any(map(leaks_in, results)):
        leaks |= own.leaks
    cases = {case_id_of(id_) for kept in entries.values() for id_ in kept}
    ran = {case_id_of(result.id) for result in results}
    kept_files = {case: file for case, file in own.files.items() if case in cases and case not in ran}
    return Recorded(
        {kind: replace(one, entries=entries[kind]) for kind, one in processors.items()},
        scope.layerproof if is_whole else own.layerproof,
        frozenset(leaks),
        kept_files | {case: file for case, file in files.items() if case in ran},
    )


def _entry(candidates: Sequence[Known], outcomes: Sequence[Outcome]) -> Known:
    """The entry for an instance that gave `outcomes`, which are two if it was flaky."""
    now = outcomes[0]
    flaky = next((known for known in candidates if known.flaky), None)
    if flaky is not None and now.verdict in RED | GREEN:  # one quiet run does not show that it has become steady
        return _as_flaky(flaky, outcomes)
    same = next((known for known in candidates if any(map(known.allows, outcomes))), None)
    if len(outcomes) > 1:
        return _as_flaky(Known(now, same.note if same else ""), outcomes)
    if same is None:
        return Known(now)
    was = same.outcome
    if not was.is_complete or was.is_measured != now.is_measured:
        return Known(now, same.note)
    if (was.verdict, was.cause) == (now.verdict, now.cause) and was.verdict in RED:
        return same
    # The figures stay, so that an error cannot creep up unseen from one update to the next.
    return Known(replace(now, wrong=was.wrong, stops=was.stops) if now.verdict in RED else now, same.note)


def _as_flaky(known: Known, outcomes: Sequence[Outcome]) -> Known:
    if len(outcomes) > 1 and all(outcome.verdict == "fail" and not outcome.stops for outcome in outcomes):
        # Wrong values that differ so between two attempts come from unwritten memory or a race, and never repeat.
        outcomes = [Outcome("fail")]
    allowed = list(known.outcomes)
    if known.also is None and known.outcome.matches(outcomes[0]) and not known.outcome.is_complete:
        allowed[0] = outcomes[0]
    for outcome in outcomes:
        if outcome not in allowed and not (outcome.is_complete and any(one.matches(outcome) for one in allowed)):
            allowed.append(outcome)
    return Known(allowed[0], known.note, flaky=True, also=tuple(allowed[1:]))


def _notes(baseline: Baseline) -> set[tuple[str, str]]:
    return {
        (target, known.note)
        for target, recorded in baseline.items()
        for one in recorded.processors.values()
        for known in one.entries.values()
        if known.note
    }


def _unchanged(old: Baseline, new: Baseline) -> set[tuple[str, str]]:
    """Each target and id of which an old entry still holds, on some kind of processor."""
    return {
        (target, id_)
        for target, recorded in old.items()
        for before in recorded.processors.values()
        for id_, known in before.entries.items()
        for after in new[target].processors.values()
        if id_ in after.entries and any(map(known.allows, after.entries[id_].outcomes))
    }
