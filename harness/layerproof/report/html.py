"""index.html: one file that needs no network. What is short is plain HTML; a script draws what can be long."""

import base64
import hashlib
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from functools import partial
from typing import Any
from urllib.parse import urlencode

from layerproof import locations
from layerproof.report.choices import convention_rows, default_rows
from layerproof.report.matrices import matrices_of
from layerproof.report.packing import pack
from layerproof.report.page_data import index_of, left_out, listing_of, shelves_of
from layerproof.report.phrases import plural
from layerproof.report.templates import environment
from layerproof.results.findings import HISTORY, Finding
from layerproof.results.records import Result, Run
from layerproof.results.verdicts import BY_SEVERITY, GREEN, MEANINGS, RED, Verdict

MOST_BYTES = 14_000_000
_MOST_ROWS = 200  # of the gate's changes and remarks, and of the table of defaults
_SPARE = 20_000  # for what the page says of its shelves
_STYLES = ("style.css", "report.css")
_SCRIPTS = ("dom", "data", "filters", "findings", "matrix", "porting", "plots", "instance", "page")
_MEANINGS: dict[Any, str] = {**MEANINGS, HISTORY: "The result depends on what ran earlier in the same process."}


def render_html(run: Run, findings: Sequence[Finding]) -> str:
    folder = locations.REPORTS / "html"
    script = "\n".join((folder / f"{name}.js").read_text(encoding="utf-8") for name in _SCRIPTS)
    by_instance: dict[str, list[Result]] = {}
    for result in run.results:
        by_instance.setdefault(result.id, []).append(result)
    listing, (columns, probability) = listing_of(run, findings), matrices_of(run)
    conventions, defaults = convention_rows(run, by_instance), default_rows(run, by_instance)
    changes = run.gate.changes[:_MOST_ROWS] if run.gate else ()
    index = {
        **index_of(listing, by_instance, changes),
        "targets": [target.name for target in run.targets],
        "unavailable": [target.name for target in run.targets if target.unavailable],
        "columns": columns,
        "probability": [asdict(matrix) for matrix in probability],
        "verdicts": [_verdict(name) for name in _MEANINGS],
        "conventions": [asdict(row) for row in conventions],
        "defaults": [asdict(row) for row in defaults[:_MOST_ROWS]],
    }
    render = partial(
        environment("html").get_template("index.html.j2").render,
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
        style="\n".join((folder / name).read_text(encoding="utf-8") for name in _STYLES),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        index=pack(index),
    )
    bare = render(shelves={}, left_out=[])
    shelves = shelves_of(listing, MOST_BYTES - _SPARE - len(bare.encode(errors="replace")))
    return render(shelves=shelves, left_out=left_out(listing, shelves) + _rows_left_out(run, len(defaults)))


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
