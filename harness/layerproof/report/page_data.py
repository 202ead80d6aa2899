"""What index.html carries: an index of every result, and compressed lists of details that are cut to fit.

reports/html/data.js reads all of it.
"""

import base64
import itertools
import json
import math
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from layerproof.report.choices import case_of
from layerproof.report.phrases import first_few, hidden_failures, layers_of, parts_sentence, plural, shortened
from layerproof.results.findings import HISTORY, Finding
from layerproof.results.records import Change, Result, Run
from layerproof.results.verdicts import BY_SEVERITY, RED

_MOST_FAULTS = 3000
_MOST_OTHER_FINDINGS = 1000
_FAVOURED = 20  # instances of each finding, whose details are the last to be left out
_LONGEST_LINE = 400
_LONGEST_MESSAGE = 4000
_MOST_NAMES = 50
_COMPRESSION_LEVEL = 4  # higher levels take twice the time to save a twentieth
_MOST_UNPACKED = 30_000_000  # a search unpacks every message, and repeated tracebacks pack a hundredfold


@dataclass(frozen=True)
class PackedList:
    """The first `kept` entries of a list, `stride` to a block. The page unpacks a block when it first needs it."""

    blocks: tuple[str, ...]
    stride: int
    kept: int

    @property
    def size(self) -> int:
        return sum(len(block) + 1 for block in self.blocks)


def pack(value: object) -> str:
    """Compress a value as JSON, and return it in Base64, which holds no markup."""
    return _deflate(_encode(value))


def _pack_list(entries: Iterable[object], stride: int, room: int) -> PackedList:
    """Pack as many entries as fit in `room` bytes. The rest are never computed, so the time is bounded too."""
    blocks: list[str] = []
    kept = unpacked = 0
    left = iter(entries)
    while chunk := list(itertools.islice(left, stride)):
        text = _encode(chunk)
        block = _deflate(text)
        room -= len(block) + 1
        unpacked += len(text)
        if room < 0 or unpacked > _MOST_UNPACKED:
            break
        blocks.append(block)
        kept += len(chunk)
    return PackedList(tuple(blocks), stride, kept)


def _encode(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":"), allow_nan=False, check_circular=False).encode("ascii")


def _deflate(text: bytes) -> str:
    return base64.b64encode(zlib.compress(text, _COMPRESSION_LEVEL)).decode("ascii")


@dataclass(frozen=True)
class PageOrder:
    """The order of findings, results and cases in the page. Its lists and links refer to them by position."""

    run: Run
    findings: list[Finding]
    results: list[Result]  # those whose details matter most come first
    cases: dict[str, int]
    unlisted: int  # findings


def page_order(run: Run, findings: Sequence[Finding]) -> PageOrder:
    faults = [finding for finding in findings if finding.is_fault]
    others = [finding for finding in findings if not finding.is_fault]
    listed = faults[:_MOST_FAULTS] + others[:_MOST_OTHER_FINDINGS]
    tiers: tuple[Iterable[Result], ...] = (
        (finding.example for finding in listed),
        (result for finding in faults[:_MOST_FAULTS] for result in finding.results[1:_FAVOURED]),
        (result for finding in faults + others for result in finding.results),
        run.results,
    )
    results = list({(result.target, result.id): result for tier in tiers for result in tier}.values())
    cases = dict.fromkeys(case_of(id_, run) for id_ in dict.fromkeys(result.id for result in results))
    return PageOrder(run, listed, results, {name: at for at, name in enumerate(cases)}, len(findings) - len(listed))


def index_of(
    order: PageOrder, by_instance: Mapping[str, Sequence[Result]], changes: Sequence[Change]
) -> dict[str, Any]:
    """Return the index of all results as columns of numbers, which compress well and parse quickly."""
    run, results = order.run, order.results
    targets = {target.name: at for at, target in enumerate(run.targets)}
    instances = {id_: at for at, id_ in enumerate(by_instance)}
    places = {(result.target, result.id): at for at, result in enumerate(results)}
    verdicts = {verdict: at for at, verdict in enumerate(BY_SEVERITY)}

    def members(target: str, ids: Iterable[str]) -> list[int]:
        return [places[target, id_] for id_ in ids if (target, id_) in places]

    return {
        "cases": [
            [name, shortened(case.title, _LONGEST_LINE), case.file] if (case := run.cases.get(name)) else [name, name]
            for name in order.cases
        ],
        "instances": _instances(order, by_instance),
        "results": {
            "instance": [instances[result.id] for result in results],
            "target": [targets[result.target] for result in results],
            "verdict": [verdicts[result.verdict] for result in results],
        },
        "findings": [
            {**_finding(finding), "members": members(finding.target, (result.id for result in finding.results))}
            for finding in order.findings
        ],
        "changes": [members(change.target, change.ids) for change in changes],
        "flaky": [at for at, result in enumerate(results) if result.flaky],
    }


def _instances(order: PageOrder, by_instance: Mapping[str, Sequence[Result]]) -> dict[str, Any]:
    run = order.run
    traits: dict[tuple[tuple[str, ...], tuple[str, ...]], int] = {}
    columns: dict[str, list[Any]] = {"case": [], "suffix": [], "traits": [], "size": []}
    for id_, results in by_instance.items():
        case, info = case_of(id_, run), run.instances.get(id_)
        methods = info.facts.get("`method`", ()) if info else ()
        columns["case"].append(order.cases[case])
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


def pack_details(order: PageOrder, room: int) -> dict[str, PackedList]:
    """Pack the lists of details into `room` bytes. Each may take a share of what those before it left."""
    cases = (order.run.cases.get(name) for name in order.cases)
    plan: tuple[tuple[str, Iterable[object], int, float], ...] = (
        ("code", _code(order), 5, 0.15),
        ("cases", (case and [shortened(case.why, _LONGEST_MESSAGE), case.sources] for case in cases), 100, 0.1),
        ("messages", (shortened(result.message, _LONGEST_MESSAGE) for result in order.results), 500, 0.4),
        ("facts", map(_facts, order.results), 250, 0.5),
        ("profiles", map(_profile, order.results), 250, 1),
    )
    packed = {}
    for name, entries, stride, share in plan:
        packed[name] = _pack_list(entries, stride, int(room * share))
        room -= packed[name].size
    return packed


def left_out(order: PageOrder, packed: Mapping[str, PackedList]) -> list[str]:
    """Return phrases for what results.json holds and the page does not."""
    after = {name: order.results[packed[name].kept :] for name in ("messages", "facts", "profiles")}
    cut = sum(len(result.message) > _LONGEST_MESSAGE for result in order.results[: packed["messages"].kept])
    cases = (order.run.cases.get(name) for name in list(order.cases)[packed["cases"].kept :])
    counts = (
        ("{} of the least severe, though their results are listed", order.unlisted, "finding"),
        ("the scripts of {}", sum(map(bool, list(_code(order))[packed["code"].kept :])), "finding"),
        ("the descriptions of {}", sum(bool(case and (case.why or case.sources)) for case in cases), "case"),
        ("the messages of {}", sum(bool(result.message) for result in after["messages"]), "result"),
        ("the ends of {}", cut, "long message"),
        ("the steps and numbers of {}", sum(map(_has_facts, after["facts"])), "result"),
        ("the plots of {}", sum(result.profile is not None for result in after["profiles"]), "result"),
    )
    return [phrase.format(plural(count, noun)) for phrase, count, noun in counts if count]


def _code(order: PageOrder) -> Iterator[dict[str, Any] | None]:
    """Yield for each finding the script of its smallest instance that has one, and that model on every target."""
    scripts = {(script.target, script.id, bool(script.after)): script for script in order.run.scripts}
    models: dict[str, list[tuple[str, str]]] = {}
    for snippet in order.run.spellings:
        models.setdefault(snippet.id, []).append((snippet.target, snippet.text))
    for finding in order.findings:
        keys = ((finding.target, result.id, finding.verdict == HISTORY) for result in finding.results)
        script = next((scripts[key] for key in keys if key in scripts), None) if finding.is_fault else None
        yield {"script": script.text, "models": models.get(script.id, [])} if script else None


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
    mismatch = result.mismatch
    later = result.in_company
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
        "alsoWrong": first_few(result.wrong_tensors[1:], _MOST_NAMES),
        "hidden": _line("; ".join(hidden_failures(result))),
        "parts": parts_sentence(result) if result.verdict in RED else "",
        "weak": first_few(result.weakly_checked, _MOST_NAMES),
        "unobserved": "; ".join(f"{kind}: {why}" for kind, why in result.unobserved.items()),
        "upstream": result.upstream,
        "workaround": result.workaround,
        "afterOthers": later
        and f"{later.verdict}{f', after {later.after}' if later.after else ''}: {_line(later.message)}",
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
