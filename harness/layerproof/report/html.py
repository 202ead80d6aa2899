"""index.html: one file that needs no network. The first screen is plain HTML; a script adds the instance views."""

import base64
import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlencode

from layerproof import locations
from layerproof.reference.conventions import CONVENTIONS
from layerproof.report.phrases import selector
from layerproof.report.templates import environment
from layerproof.results.findings import HISTORY, Finding
from layerproof.results.records import Result, Run, Snippet
from layerproof.results.verdicts import BY_SEVERITY, GREEN, MEANINGS, RED, Verdict

_SCRIPTS = ("dom.js", "data.js", "instance.js", "browser.js", "page.js")
_SHOWN_AT_ONCE = {"id", "target", "verdict", "layers", "seconds", "causes", "conventions", "step", "mode"}


@dataclass
class _Row:
    """A subject or a case, with its counts for each target."""

    name: str
    title: str = ""
    cells: defaultdict[str, Counter[Verdict]] = field(default_factory=lambda: defaultdict(Counter))
    cases: dict[str, "_Row"] = field(default_factory=dict)


def render_html(run: Run, findings: Sequence[Finding]) -> str:
    folder = locations.REPORTS / "html"
    script = "\n".join((folder / name).read_text(encoding="utf-8") for name in _SCRIPTS)
    data = json.dumps(_page_data(run, findings), separators=(",", ":")).replace("<", "\\u003c")
    return (
        environment("html")
        .get_template("index.html.j2")
        .render(
            run=run,
            findings=findings,
            subjects=_subjects(run),
            counts={target.name: run.counts(target.name) for target in run.targets},
            conventions=CONVENTIONS,
            defaults=_defaults(run),
            meanings=MEANINGS,
            tone=_tone,
            by_severity=lambda counts: [(verdict, counts[verdict]) for verdict in BY_SEVERITY if counts.get(verdict)],
            link=lambda **state: f"#{urlencode(state)}",
            script_of=lambda finding: _script_of(finding, run),
            style=(folder / "style.css").read_text(encoding="utf-8"),
            script=script,
            script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
            data=data,
        )
    )


def _tone(verdict: str) -> str:
    if verdict in GREEN or verdict == "imprecise":
        return verdict
    return "red" if verdict in RED or verdict in ("broken", HISTORY) else "unjudged"


def _case_of(result: Result, run: Run) -> str:
    return run.instances[result.id].case if result.id in run.instances else result.id.partition("[")[0]


def _subjects(run: Run) -> list[_Row]:
    subjects: dict[str, _Row] = {}
    for result in run.results:
        case = _case_of(result, run)
        name, in_folder, _ = case.partition("/")
        title = run.cases[case].title if case in run.cases else ""
        subject = subjects.setdefault(name, _Row(name, "" if in_folder else title))
        subject.cells[result.target][result.verdict] += 1
        if in_folder:
            subject.cases.setdefault(case, _Row(case, title)).cells[result.target][result.verdict] += 1
    return [subjects[name] for name in sorted(subjects)]


def _defaults(run: Run) -> dict[str, dict[str, Result]]:
    """The results of the cases that measure a default, by instance and target."""
    rows: defaultdict[str, dict[str, Result]] = defaultdict(dict)
    for result in run.results:
        if (case := run.cases.get(_case_of(result, run))) and case.measures:
            rows[case.title + result.id.removeprefix(_case_of(result, run)).replace("[", " [")][result.target] = result
    return rows


def _script_of(finding: Finding, run: Run) -> Snippet | None:
    fitting = {
        s.id: s for s in run.scripts if s.target == finding.target and bool(s.after) == (finding.verdict == HISTORY)
    }
    return next((fitting[result.id] for result in finding.results if result.id in fitting), None)


def _page_data(run: Run, findings: Sequence[Finding]) -> dict[str, Any]:
    """Results are rows of numbers that point into tables, since most of them repeat."""
    targets = {target.name: position for position, target in enumerate(run.targets)}
    instances: dict[str, tuple[int, Result]] = {}
    details: dict[str, int] = {}
    rows = []
    for result in run.results:
        position, _ = instances.setdefault(result.id, (len(instances), result))
        detail = result.model_dump_json(exclude=_SHOWN_AT_ONCE, exclude_defaults=True)
        verdict = BY_SEVERITY.index(result.verdict)
        rows.append([position, targets[result.target], verdict, details.setdefault(detail, len(details))])
    return {
        "targets": list(targets),
        "verdicts": [{"name": name, "meaning": MEANINGS[name], "tone": _tone(name)} for name in BY_SEVERITY],
        "cases": {name: case.model_dump(exclude={"file"}) for name, case in run.cases.items()},
        "instances": [
            [id_, _case_of(result, run), result.layers, run.instances[id_].size if id_ in run.instances else 0]
            + ([selector(run, id_)] if selector(run, id_) != id_ else [])
            for id_, (_, result) in instances.items()
        ],
        "details": [json.loads(detail) for detail in details],
        "results": rows,
        "findings": [[instances[result.id][0] for result in finding.results] for finding in findings],
    }
