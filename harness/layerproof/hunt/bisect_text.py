"""A bisection in words: what each release gave, what follows from that, and what does not."""

import shlex
from collections.abc import Iterator, Sequence

from layerproof.hunt.bisect_records import Attempt, Bisection, VerdictChange
from layerproof.report.phrases import listed, plural, printable

_LONGEST_MESSAGE = 160


def describe(bisection: Bisection) -> str:
    paragraphs = [
        *_tables(bisection),
        *([f"Left out as yanked: {listed(bisection.yanked)}."] if bisection.yanked else []),
        *_remedies(bisection),
        *("\n".join(_change(bisection, change)) for change in bisection.changes),
        *_limits(bisection),
    ]
    return printable("\n\n".join(paragraphs))


def _tables(bisection: Bisection) -> Iterator[str]:
    releases, width = bisection.releases, max(len(attempt.version) for attempt in bisection.attempts)
    tried = f"{len(bisection.attempts)} of {plural(len(releases), 'release')}"
    yield f"{bisection.target}: tried {tried} from {releases[0]} to {releases[-1]}."
    tables: dict[str, list[str]] = {}
    for id_ in bisection.ids:
        rows = "\n".join(f"  {attempt.version:<{width}}  {_outcome(attempt, id_)}" for attempt in bisection.attempts)
        tables.setdefault(rows, []).append(id_)
    yield from ("\n".join([*ids, rows]) for rows, ids in tables.items())


def _outcome(attempt: Attempt, id_: str) -> str:
    if attempt.unavailable:
        return f"skipped, cannot run: {' '.join(attempt.unavailable.reason.split())}"
    result = attempt.results[id_]
    why = result.cause or next(iter(result.message.strip().splitlines()), "")
    why = why if len(why) <= _LONGEST_MESSAGE else f"{why[:_LONGEST_MESSAGE]}..."
    return f"{'' if attempt.verdict(id_) else 'skipped, '}{result.verdict}: {why}".removesuffix(": ")


def _remedies(bisection: Bisection) -> Iterator[str]:
    """Only where no release ran. Otherwise they say to name another version, which the search has done."""
    if all(attempt.unavailable for attempt in bisection.attempts):
        yield from dict.fromkeys(
            a.unavailable.remedy for a in bisection.attempts if a.unavailable and a.unavailable.remedy
        )


def _change(bisection: Bisection, change: VerdictChange) -> Iterator[str]:
    id_, before, after = change.ids[0], change.before, change.after
    turn = f"from {before.verdict(id_)} to {after.verdict(id_)}" + (f", a {change.kind}" * (change.kind != "change"))
    if change.skipped:
        yield f"The verdict changes in one of {listed(change.candidates)}: {turn}."
        yield f"  It cannot be narrowed to one release, since {_were(change.skipped)} skipped."
    elif change is bisection.changes[0]:
        yield f"The first release whose verdict changes is {after.version}: {turn}."
    else:
        yield f"A verdict also changes in {after.version}: {turn}."
    yield f"  The last release known to give {before.verdict(id_)} before that is {before.version}."
    if len(change.ids) < len(bisection.ids):
        yield f"  This holds for {listed(change.ids)}."
    if change.yanked:
        yield f"  {_were(change.yanked)} yanked, and may have had the change already. --from or --to can name one."
    if "timeout" in (before.verdict(id_), after.verdict(id_)):
        yield "  A busy machine can cause a timeout too. Confirm it with a longer --timeout."
    old, new = before.versions, after.versions
    moved = [f"{name} {old[name]} to {new[name]}" for name in old if new.get(name, old[name]) != old[name]]
    if len(moved) > 1:
        yield f"  More than one package differs between the two: {listed(moved)}."
    shown = before if change.kind == "fix" else after
    if upstream := shown.results[id_].upstream:
        yield f"  {upstream}"
    yield f"  {shlex.join(['layerproof', 'explain', bisection.files.get(id_, id_), '-t', shown.target])}"


def _were(versions: Sequence[str]) -> str:
    return f"{listed(versions)} {'was' if len(versions) == 1 else 'were'}"


def _limits(bisection: Bisection) -> Iterator[str]:
    remarks: dict[str, list[str]] = {}
    for id_ in bisection.ids:
        remarks.setdefault("\n  ".join(_limits_of(bisection, id_)), []).append(id_)
    for remark, ids in remarks.items():
        if remark:
            yield remark if len(ids) == len(bisection.ids) else f"{remark}\n  This holds for {listed(ids)}."


def _limits_of(bisection: Bisection, id_: str) -> Iterator[str]:
    judged, releases = bisection.judged(id_), bisection.releases
    if len(judged) < 2:
        yield f"Nothing could be compared: {f'only {judged[0].version}' if judged else 'no release'} gave a verdict."
        return
    oldest, newest = judged[0], judged[-1]
    first, last = releases.index(oldest.version), releases.index(newest.version)
    if not any(id_ in change.ids for change in bisection.changes):
        yield f"No change was found: {oldest.version} and {newest.version} both give {oldest.verdict(id_)}."
        causes = [attempt.results[id_].cause or "unknown" for attempt in (oldest, newest)]
        if causes[0] != causes[1]:
            yield f"The cause differs, though: {causes[0]}, then {causes[1]}."
        if sum(first <= releases.index(attempt.version) <= last for attempt in bisection.attempts) <= last - first:
            yield "A change that was undone between them would not show. --every tries each release."
    if first > 0:
        yield f"Nothing is known of the {plural(first, 'release')} before {oldest.version}."
    if later := len(releases) - 1 - last:
        yield f"Nothing is known of the {plural(later, 'release')} after {newest.version}."
