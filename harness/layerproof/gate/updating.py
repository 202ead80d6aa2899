"""Accepting a run into the baseline. What did not run is kept, and notes and comments stay with their failures."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from layerproof.catalogue.case_files import case_id_of
from layerproof.documents.document import KeyPath
from layerproof.documents.yaml_io import Comment, YamlDocument, parse_yaml
from layerproof.gate.baseline import (
    UNKNOWN_PROCESSOR,
    Baseline,
    BaselineEntry,
    ProcessorBaseline,
    TargetBaseline,
    processor_kind,
    recorded_for,
)
from layerproof.gate.baseline_file import HEADER, dump_baseline, expand
from layerproof.gate.changes import Absence, Scope, leaks_in, outcomes_of
from layerproof.results.outcomes import Outcome
from layerproof.results.records import Result, Run, TargetInfo
from layerproof.results.verdicts import GREEN, RED

_GENERATED_COMMENTS = {
    *HEADER.splitlines(),
    "# Write what you know of an entry in its `note`: updates keep notes, but not comments.",  # format 1
}


class UpdatedBaseline(NamedTuple):
    text: str
    remarks: tuple[str, ...]  # quoting the user's notes and comments that it no longer holds


def update_for(
    old: Baseline, document: YamlDocument | None, run: Run, scope: Scope, files: Mapping[str, str]
) -> UpdatedBaseline:
    """Return the baseline file that accepts `run`. `old` is the present baseline, as read from `document`.

    `files` holds, by case id, the files of the run's cases that lie outside the configured folders.
    """
    new = dict(old)
    for target in run.targets:
        if target.unavailable is None:
            new[target.name] = _update_target(old, target, run.results_of(target.name), scope, files)
    text = dump_baseline(new)
    lost_notes = sorted(_notes(old) - _notes(new))
    remarks = [f"The entry with this note is gone from {target}: {note}" for target, note in lost_notes]
    if document and (comments := [one for one in document.comments() if one.text not in _GENERATED_COMMENTS]):
        written = parse_yaml(document.path, text)
        text, lost_comments = _carry_comments(comments, document, written, partial(_still_holds, old, new))
        remarks += [f"The entry with this comment is gone: {comment}" for comment in lost_comments]
    return UpdatedBaseline(text, tuple(remarks))


def _update_target(
    baseline: Baseline, target: TargetInfo, results: Sequence[Result], scope: Scope, files: Mapping[str, str]
) -> TargetBaseline:
    own = baseline.get(target.name, TargetBaseline())
    absent = own.keys() - {result.id for result in results}
    removed = {id_ for id_ in absent if scope.absence(id_, own, target.name) in (Absence.VANISHED, Absence.LEFT_OUT)}
    is_full_update = removed == absent

    processors = dict(own.processors)
    if UNKNOWN_PROCESSOR in processors and target.processors:
        processors = {target.processors[0].kind: processors[UNKNOWN_PROCESSOR]}
    for processor in target.processors:
        earlier = processors.get(processor.kind, ProcessorBaseline({}))
        processors[processor.kind] = ProcessorBaseline(earlier.entries, target.version, str(processor))
    entries = {
        kind: {id_: entry for id_, entry in one.entries.items() if id_ not in removed}
        for kind, one in processors.items()
    }
    compared = recorded_for(target.name, baseline)  # for a new release of a target, that of another release
    for result in results:
        kind = processor_kind(result, target)
        entries[kind][result.id] = _new_entry(compared.expected(result.id, kind, target.version), outcomes_of(result))

    leaks = {leak for result in results if leaks_in(result).isdisjoint(own.leaks) for leak in leaks_in(result)}
    if not is_full_update or any(map(leaks_in, results)):
        leaks |= own.leaks
    recorded_cases = {case_id_of(id_) for kept in entries.values() for id_ in kept}
    ran_cases = {case_id_of(result.id) for result in results}
    kept_files = {case: file for case, file in own.files.items() if case in recorded_cases and case not in ran_cases}
    return TargetBaseline(
        {kind: replace(one, entries=entries[kind]) for kind, one in processors.items()},
        scope.layerproof if is_full_update else own.layerproof,
        frozenset(leaks),
        kept_files | {case: file for case, file in files.items() if case in ran_cases},
    )


def _new_entry(candidates: Sequence[BaselineEntry], outcomes: Sequence[Outcome]) -> BaselineEntry:
    """Return the entry for an instance that gave `outcomes`, of which there are two if it was flaky."""
    now = outcomes[0]
    flaky = next((entry for entry in candidates if entry.flaky), None)
    if flaky is not None and now.verdict in RED | GREEN:  # one quiet run does not show that it has become stable
        return _flaky_entry(flaky, outcomes)
    matching = next((entry for entry in candidates if any(map(entry.allows, outcomes))), None)
    if len(outcomes) > 1:
        return _flaky_entry(BaselineEntry(now, matching.note if matching else ""), outcomes)
    if matching is None:
        return BaselineEntry(now)
    was = matching.outcome
    if now.verdict not in RED or not was.is_complete or was.is_measured != now.is_measured:
        return BaselineEntry(now, matching.note)
    if (was.verdict, was.cause) == (now.verdict, now.cause):
        return matching
    # Keep the old measurements, so that an error cannot creep up unseen from one update to the next.
    return BaselineEntry(replace(now, wrong=was.wrong, stops=was.stops), matching.note)


def _flaky_entry(entry: BaselineEntry, outcomes: Sequence[Outcome]) -> BaselineEntry:
    """Return `entry`, marked as flaky and allowing `outcomes` too."""
    if len(outcomes) > 1 and all(outcome.verdict == "fail" and not outcome.stops for outcome in outcomes):
        # Wrong values that differ between two attempts come from uninitialized memory or a race, and never repeat.
        outcomes = [Outcome("fail")]
    allowed = list(entry.outcomes)
    if entry.also is None and entry.outcome.matches(outcomes[0]) and not entry.outcome.is_complete:
        allowed[0] = outcomes[0]
    for outcome in outcomes:
        is_covered = outcome.is_complete and any(known.matches(outcome) for known in allowed)
        if outcome not in allowed and not is_covered:
            allowed.append(outcome)
    return BaselineEntry(allowed[0], entry.note, flaky=True, also=tuple(allowed[1:]))


def _notes(baseline: Baseline) -> set[tuple[str, str]]:
    processors = [(target, one) for target, recorded in baseline.items() for one in recorded.processors.values()]
    return {(target, entry.note) for target, one in processors for entry in one.entries.values() if entry.note}


def _still_holds(old: Baseline, new: Baseline, target: str, id_: str) -> bool:
    """Return whether the old entry of an instance still holds on some kind of processor."""
    outcomes = [outcome for entry in new[target].by_kind(id_).values() for outcome in entry.outcomes]
    return any(entry.allows(outcome) for entry in old[target].by_kind(id_).values() for outcome in outcomes)


def _carry_comments(
    comments: Sequence[Comment], old: YamlDocument, new: YamlDocument, holds: Callable[[str, str], bool]
) -> tuple[str, list[str]]:
    """Return the text of `new` with the `comments` from `old`, and those whose entries are gone.

    ruamel's round trip cannot do this. It ties a comment to the line before, and an update regroups the instances.
    """
    above: defaultdict[int, list[str]] = defaultdict(list)
    beside: dict[int, str] = {}
    at_end = []
    lost = []
    for comment in comments:
        if comment.keys is None:
            at_end.append(comment.text)
        elif (keys := _new_position(comment.keys, old.data, new.data, holds)) is None:
            lost.append(comment.text)
        elif comment.is_trailing and new.line_of(keys) not in beside:
            beside[new.line_of(keys)] = comment.text
        else:
            above[new.line_of(keys)].append(comment.text)
    lines = []
    for number, row in enumerate(new.text.splitlines(), 1):
        indent = row.removesuffix(row.lstrip())
        lines += [indent + text for text in above[number]]
        lines.append(f"{row}  {beside[number]}" if number in beside else row)
    return "\n".join([*lines, *at_end]) + "\n", lost


def _new_position(keys: KeyPath, old: Any, new: Any, holds: Callable[[str, str], bool]) -> KeyPath | None:
    """Return where the value at `keys` in the `old` data stands in the `new`, or None if its entry is gone.

    `holds` tells whether a target's entry for an id is unchanged.
    Inside a block, the new place is the block with most of its instances, preferably for its target or processor.
    """
    match keys:
        case ("targets", str(target), index, *inner):
            block, blocks = old["targets"][target][index], new["targets"].get(target, ())
            ids = {id_ for id_ in _ids_at(block, inner) if holds(target, id_)}
            scope = "processors"
        case ("checked", index, *inner):
            block, blocks = old["checked"][index], new["checked"]
            ids = _ids_at(block, inner)
            scope = "targets"
        case _:
            return keys
    ranks = {
        (index, row): (not set(block.get(scope, ())).isdisjoint(other.get(scope, ())), len(common))
        for index, other in enumerate(blocks)
        for row, pattern in enumerate(other["instances"])
        if (common := ids.intersection(expand(pattern)))
    }
    if not ranks:
        return None
    index, row = max(ranks, key=ranks.__getitem__)
    within = ("instances", row) if len(inner) > 1 and inner[0] == "instances" else inner
    return (*keys[: -len(inner) - 1], index, *within)


def _ids_at(block: Any, inner: Sequence[str | int]) -> set[str]:
    """Return the instances of the line at the `inner` keys of `block`, or else those of the whole block."""
    match inner:
        case ("instances", index, *_):
            return set(expand(str(block["instances"][index])))
        case ("measured", str(pattern), *_):
            return set(expand(pattern))
    return {id_ for pattern in block["instances"] for id_ in expand(str(pattern))}
