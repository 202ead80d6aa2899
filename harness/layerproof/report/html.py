"""A run's index.html. What is short is plain HTML; a script draws what can be long."""

import base64
import hashlib
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from typing import Any
from urllib.parse import urlencode

from layerproof import locations
from layerproof.reference.registry import vocabulary
from layerproof.report.choices import convention_rows, default_rows
from layerproof.report.page_data import index_of, left_out, pack, pack_details, page_order
from layerproof.report.phrases import plural
from layerproof.report.templates import render
from layerproof.results.findings import HISTORY, Finding
from layerproof.results.records import Result, Run
from layerproof.results.verdicts import BY_SEVERITY, GREEN, MEANINGS, RED, Verdict

MOST_BYTES = 14_000_000
_MOST_ROWS = 200  # of the gate's changes and remarks, and of the table of defaults
_SPARE = 20_000  # for what the page says that it left out
_SCRIPTS = ("dom", "data", "filters", "findings", "matrix", "porting", "plots", "instance", "page")
_MEANINGS: dict[Any, str] = {**MEANINGS, HISTORY: "The result depends on what ran earlier in the same process."}
_LAYERS = "subject"
_PROBABILITY = ("distribution", "transformation", "stochastic block")


@dataclass(frozen=True)
class _ProbabilityTable:
    """One matrix of the page's probability section."""

    noun: str  # what its rows are
    kinds: list[str]
    targets: list[str]
    unable: list[str]  # targets that could run none of it, and so get no column


def render_html(run: Run, findings: Sequence[Finding]) -> str:
    """Return a run's page, with as much detail as fits in `MOST_BYTES`."""
    folder = locations.REPORTS / "html"
    script = "\n".join((folder / f"{name}.js").read_text(encoding="utf-8") for name in _SCRIPTS)
    by_instance: dict[str, list[Result]] = {}
    for result in run.results:
        by_instance.setdefault(result.id, []).append(result)
    order = page_order(run, findings)
    columns, probability = _matrices(run)
    conventions = convention_rows(run, by_instance)
    defaults = default_rows(run, by_instance)
    changes = run.gate.changes[:_MOST_ROWS] if run.gate else ()
    index = {
        **index_of(order, by_instance, changes),
        "targets": [target.name for target in run.targets],
        "unavailable": [target.name for target in run.targets if target.unavailable],
        "columns": columns,
        "probability": [asdict(matrix) for matrix in probability],
        "verdicts": [_verdict(name) for name in _MEANINGS],
        "conventions": [asdict(row) for row in conventions],
        "defaults": [asdict(row) for row in defaults[:_MOST_ROWS]],
    }
    render_page = partial(
        render,
        "index.html.j2",
        run=run,
        findings=findings,
        faults=Counter(finding.target for finding in findings if finding.is_fault),
        counts=_counts(run),
        flaky=len(index["flaky"]),
        columns=columns,
        probability=probability,
        changes=list(zip(changes, index["changes"], strict=True)),
        conventions=conventions,
        defaults=defaults[:_MOST_ROWS],
        most_rows=_MOST_ROWS,
        meanings=_MEANINGS,
        tone=_tone,
        link=lambda **state: f"#{urlencode(state, errors='replace')}",
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        index=pack(index),
    )
    bare = render_page(packed={}, left_out=[])
    packed = pack_details(order, MOST_BYTES - _SPARE - len(bare.encode(errors="replace")))
    return render_page(packed=packed, left_out=left_out(order, packed) + _rows_left_out(run, len(defaults)))


def _rows_left_out(run: Run, defaults: int) -> list[str]:
    gate = {"gate change": len(run.gate.changes), "gate remark": len(run.gate.remarks)} if run.gate else {}
    counts = {**gate, "measured default": defaults}
    return [plural(count - _MOST_ROWS, noun) for noun, count in counts.items() if count > _MOST_ROWS]


def _tone(verdict: str) -> str:
    if verdict in GREEN or verdict == "imprecise":
        return verdict
    return "red" if verdict in RED or verdict in ("broken", HISTORY) else "unjudged"


def _verdict(name: str) -> dict[str, Any]:
    return {
        "name": name,
        "meaning": _MEANINGS[name],
        "tone": _tone(name),
        "red": name in RED,
        "judged": name in RED | GREEN,
    }


def _counts(run: Run) -> Mapping[str, dict[Verdict, int]]:
    counted = Counter((result.target, result.verdict) for result in run.results)
    return {
        target.name: {verdict: count for verdict in BY_SEVERITY if (count := counted[target.name, verdict])}
        for target in run.targets
    }


def _matrices(run: Run) -> tuple[list[str], list[_ProbabilityTable]]:
    """Return the targets of the layers' matrix, and the matrices of the probability section."""
    nouns = _probability_kinds()
    tried: defaultdict[str, set[str]] = defaultdict(set)
    able: defaultdict[str, set[str]] = defaultdict(set)
    for target, layers, verdict in {(result.target, result.layers, result.verdict) for result in run.results}:
        for noun in {nouns[kind] for kind in layers if kind in nouns} or {_LAYERS}:
            tried[noun].add(target)
            if verdict not in ("unsupported", "not_implemented"):
                able[noun].add(target)
    names = [target.name for target in run.targets]
    probability = [
        _ProbabilityTable(
            noun,
            [kind for kind in nouns if nouns[kind] == noun],
            [name for name in names if name in able[noun]],
            [name for name in names if name in tried[noun] - able[noun]],
        )
        for noun in _PROBABILITY
        if tried[noun]
    ]
    elsewhere = set()
    for noun in _PROBABILITY:
        elsewhere |= (able[noun] - able[_LAYERS]) | (tried[noun] - tried[_LAYERS])
    return [name for name in names if tried[_LAYERS] and name not in elsewhere], probability


def _probability_kinds() -> dict[str, str]:
    distribution, transformation, block = _PROBABILITY
    nouns = {}
    for kind, layer in vocabulary().layers.items():
        if layer.feature not in ("distributions", "added_loss"):
            continue
        if "method" not in layer.model_fields:
            nouns[kind] = block
        else:
            nouns[kind] = transformation if kind.endswith("_transform") else distribution
    return nouns
