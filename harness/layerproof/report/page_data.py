"""What index.html carries: an index of every result, and shelves of detail that are cut to fit.

reports/html/data.js reads all of it.
"""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from layerproof.report.choices import case_of
from layerproof.report.packing import Shelf, shelve
from layerproof.report.phrases import hidden_failures, layers_of, parts_sentence, plural, shortened
from layerproof.results.findings import HISTORY, Finding
from layerproof.results.records import Change, Result, Run
from layerproof.results.verdicts import BY_SEVERITY, RED

_MOST_FAULTS, _MOST_GAPS = 3000, 1000
_FAVOURED = 20  # instances of each finding, whose details are the last to be left out
_LONGEST_LINE, _LONGEST_MESSAGE, _MOST_NAMES = 400, 4000, 50


@dataclass(frozen=True)
class Listing:
    """The page's own order of things, to which its shelves and its links refer by position."""

    run: Run
    findings: list[Finding]
    results: list[Result]  # those whose details matter most come first
    cases: dict[str, int]
    unlisted: int  # findings


def listing_of(run: Run, findings: Sequence[Finding]) -> Listing:
    faults, gaps = ([finding for finding in findings if finding.is_fault is wanted] for wanted in (True, False))
    listed = faults[:_MOST_FAULTS] + gaps[:_MOST_GAPS]
    tiers: tuple[Iterable[Result], ...] = (
        (finding.example for finding in listed),
        (result for finding in faults[:_MOST_FAULTS] for result in finding.results[1:_FAVOURED]),
        (result for finding in faults + gaps for result in finding.results),
        run.results,
    )
    results = list({(result.target, result.id): result for tier in tiers for result in tier}.values())
    cases = dict.fromkeys(case_of(id_, run) for id_ in dict.fromkeys(result.id for result in results))
    return Listing(run, listed, results, {name: at for at, name in enumerate(cases)}, len(findings) - len(listed))


def index_of(
    listing: Listing, by_instance: Mapping[str, Sequence[Result]], changes: Sequence[Change]
) -> dict[str, Any]:
    """Columns of numbers, which pack well and parse quickly."""
    run, results = listing.run, listing.results
    targets = {target.name: at for at, target in enumerate(run.targets)}
    instances = {id_: at for at, id_ in enumerate(by_instance)}
    places = {(result.target, result.id): at for at, result in enumerate(results)}
    verdicts = {verdict: at for at, verdict in enumerate(BY_SEVERITY)}

    def members(target: str, ids: Iterable[str]) -> list[int]:
        return [places[target, id_] for id_ in ids if (target, id_) in places]

    return {
        "cases": [
            [name, shortened(case.title, _LONGEST_LINE), case.file] if (case := run.cases.get(name)) else [name, name]
            for name in listing.cases
        ],
        "instances": _instances(listing, by_instance),
        "results": {
            "instance": [instances[result.id] for result in results],
            "target": [targets[result.target] for result in results],
            "verdict": [verdicts[result.verdict] for result in results],
        },
        "findings": [
            {**_finding(finding), "members": members(finding.target, (result.id for result in finding.results))}
            for finding in listing.findings
        ],
        "changes": [members(change.target, change.ids) for change in changes],
        "flaky": [at for at, result in enumerate(results) if result.flaky],
    }


def _instances(listing: Listing, by_instance: Mapping[str, Sequence[Result]]) -> dict[str, Any]:
    run = listing.run
    traits: dict[tuple[tuple[str, ...], tuple[str, ...]], int] = {}
    columns: dict[str, list[Any]] = {"case": [], "suffix": [], "traits": [], "size": []}
    for id_, results in by_instance.items():
        case, info = case_of(id_, run), run.instances.get(id_)
        methods = info.facts.get("`method`", ()) if info else ()
        columns["case"].append(listing.cases[case])
        columns["suffix"].append(id_.removeprefix(case))
        columns["traits"].append(traits.setdefault((results[0].layers, methods), len(traits)))
        columns["size"].append(info.size if info else 0)
    return {**columns, "layersAndMethods": list(traits)}


def _finding(finding: Finding) -> dict[str, Any]:
    return {
        "target": finding.target,
        "verdict": finding.verdict,
        "fault": finding.is_fault,
        "measured": finding.example.measured is not None,
        "layers": layers_of(finding),
        "cause": finding.cause or "",
        "title": _line(finding.title),
        "conditions": _line(finding.conditions),
        "upstream": _line(finding.upstream),
        "workaround": _line(finding.workaround),
    }


def shelves_of(listing: Listing, room: int) -> dict[str, Shelf]:
    """Each shelf may take a share of the room that those before it left."""
    cases = (listing.run.cases.get(name) for name in listing.cases)
    plan: tuple[tuple[str, Iterable[object], int, float], ...] = (
        ("code", _code(listing), 5, 0.15),
        ("cases", (case and [shortened(case.why, _LONGEST_MESSAGE), case.sources] for case in cases), 100, 0.1),
        ("messages", (shortened(result.message, _LONGEST_MESSAGE) for result in listing.results), 500, 0.4),
        ("facts", map(_facts, listing.results), 250, 0.5),
        ("profiles", map(_profile, listing.results), 250, 1),
    )
    shelves = {}
    for name, entries, stride, share in plan:
        shelves[name] = shelve(entries, stride, int(room * share))
        room -= shelves[name].size
    return shelves


def left_out(listing: Listing, shelves: Mapping[str, Shelf]) -> list[str]:
    """What results.json holds and the page does not, as phrases."""
    after = {name: listing.results[shelves[name].kept :] for name in ("messages", "facts", "profiles")}
    cut = sum(len(result.message) > _LONGEST_MESSAGE for result in listing.results[: shelves["messages"].kept])
    cases = (listing.run.cases.get(name) for name in list(listing.cases)[shelves["cases"].kept :])
    counts = (
        ("{} of the least grave, though their results are listed", listing.unlisted, "finding"),
        ("the scripts of {}", sum(map(bool, list(_code(listing))[shelves["code"].kept :])), "finding"),
        ("the descriptions of {}", sum(bool(case and (case.why or case.sources)) for case in cases), "case"),
        ("the messages of {}", sum(bool(result.message) for result in after["messages"]), "result"),
        ("the ends of {}", cut, "long message"),
        ("the steps and numbers of {}", sum(map(_has_facts, after["facts"])), "result"),
        ("the plots of {}", sum(result.profile is not None for result in after["profiles"]), "result"),
    )
    return [phrase.format(plural(count, noun)) for phrase, count, noun in counts if count]


def _code(listing: Listing) -> Iterator[dict[str, Any] | None]:
    """For each finding, the script of its smallest instance that has one, and that model on every target."""
    scripts = {(script.target, script.id, bool(script.after)): script for script in listing.run.scripts}
    spellings: dict[str, list[tuple[str, str]]] = {}
    for spelling in listing.run.spellings:
        spellings.setdefault(spelling.id, []).append((spelling.target, spelling.text))
    for finding in listing.findings:
        keys = ((finding.target, result.id, finding.verdict == HISTORY) for result in finding.results)
        script = next((scripts[key] for key in keys if key in scripts), None) if finding.is_fault else None
        yield {"script": script.text, "spellings": spellings.get(script.id, [])} if script else None


def _has_facts(result: Result) -> bool:
    return bool(
        result.where
        or result.cause
        or result.mismatch
        or result.measured
        or result.weakly_checked
        or result.unobserved
        or result.upstream
        or result.workaround
        or result.in_company
        or result.flaky
    )


def _facts(result: Result) -> dict[str, Any] | None:
    if not _has_facts(result):
        return None
    mismatch, company = result.mismatch, result.in_company
    facts = {
        "where": result.where,
        "cause": result.cause,
        "measured": result.measured,
        "mismatch": mismatch
        and {
            "tensor": mismatch.tensor,
            "index": mismatch.index,
            "wrong": mismatch.wrong,
            "total": mismatch.total,
            "numbers": _reals((mismatch.expected, mismatch.actual, mismatch.tolerance)),
        },
        "plotted": result.profile is not None,
        "alsoWrong": _names(result.wrong_tensors[1:]),
        "hidden": _line("; ".join(hidden_failures(result))),
        "parts": parts_sentence(result) if result.verdict in RED else "",
        "weak": _names(result.weakly_checked),
        "unobserved": "; ".join(f"{kind}: {why}" for kind, why in result.unobserved.items()),
        "upstream": result.upstream,
        "workaround": result.workaround,
        "company": company
        and f"{company.verdict}{f', after {company.after}' if company.after else ''}: {_line(company.message)}",
        "flaky": result.flaky and f"{result.flaky.verdict}: {_line(result.flaky.message)}".removesuffix(": "),
    }
    return {key: value for key, value in facts.items() if value}


def _profile(result: Result) -> list[Any] | None:
    if (profile := result.profile) is None:
        return None
    drift = [[step.step, step.tensor, *_reals((step.excess,))] for step in profile.drift]
    return [profile.positions, _reals(profile.errors), _reals(profile.tolerances), drift]


def _reals(values: Iterable[float | None]) -> list[float | str | None]:
    return [value if value is None or math.isfinite(value) else str(value) for value in values]


def _line(text: str | None) -> str:
    return shortened(text or "", _LONGEST_LINE)


def _names(names: Sequence[str]) -> str:
    more = f" and {len(names) - _MOST_NAMES:,} more" if len(names) > _MOST_NAMES else ""
    return ", ".join(names[:_MOST_NAMES]) + more
