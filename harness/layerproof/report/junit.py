"""junit.xml. Under the gate only its changes are failures, as for the exit status, and their suite comes first."""

from collections import Counter
from collections.abc import Iterator, Sequence
from html import escape
from typing import NamedTuple

from layerproof.report.phrases import command, hidden_failures, printable
from layerproof.results.records import Change, Result, Run, TargetInfo
from layerproof.results.verdicts import GREEN, RED

_COUNTERS = {"failure": "failures", "error": "errors", "skipped": "skipped"}


class _Suite(NamedTuple):
    attributes: dict[str, str]
    tags: Counter[str | None]  # of its cases' outcomes
    cases: Iterator[str]


def junit_parts(run: Run) -> Iterator[str]:
    """Yield the file case by case, since a tree of all cases would take more memory than the results do."""
    changes = run.gate.changes if run.gate and not run.gate.updated else ()
    changed = {(change.target, id_) for change in changes for id_ in change.ids}
    suites = [_changes(run, changes, changed)] if changes else []
    if run.incomplete:
        error = _outcome("error", "Run it again.", "incomplete", "The run was interrupted, so results are missing.")
        suites.append(_Suite({"name": "run"}, Counter(["error"]), iter([_case(error, classname="run", name="end")])))
    for target in run.targets:
        left = [r for r in run.results if r.target == target.name and (r.target, r.id) not in changed]
        suites.append(_target(run, target, left))
    yield '<?xml version="1.0" encoding="utf-8"?>\n'
    totals = sum((suite.tags for suite in suites), Counter[str | None]())
    yield f"<testsuites{_attributes(name='layerproof', **_counts(totals))}>\n"
    for suite in suites:
        yield f"  <testsuite{_attributes(**suite.attributes, **_counts(suite.tags))}>\n"
        yield from suite.cases
        yield "  </testsuite>\n"
    yield "</testsuites>\n"


def _changes(run: Run, changes: Sequence[Change], changed: set[tuple[str, str]]) -> _Suite:
    assert run.gate is not None
    results = {(result.target, result.id): result for result in run.results if (result.target, result.id) in changed}

    def case(change: Change, id_: str) -> str:
        result = results.get((change.target, id_))
        failure = _outcome(
            "failure", _details(run, result) if result else "", change.kind, f"{change.kind}: {change.title}"
        )
        return _case_of(result, failure) if result else _case(failure, classname=change.target, name=id_)

    cases = (case(change, id_) for change in changes for id_ in change.ids)
    tags: Counter[str | None] = Counter({"failure": sum(len(change.ids) for change in changes)})
    return _Suite({"name": f"changes since {run.gate.baseline}"}, tags, cases)


def _target(run: Run, target: TargetInfo, results: Sequence[Result]) -> _Suite:
    tags = [_tag(result, gated=run.gate is not None) for result in results]
    coverage = run.gate.new_coverage if run.gate else ()
    new = {id_ for change in coverage if change.target == target.name for id_ in change.ids}

    def cases() -> Iterator[str]:
        if target.unavailable is not None:
            error = _outcome("error", target.unavailable.remedy, "unavailable", target.unavailable.reason)
            yield _case(error, classname=target.name, name="start")
        for result, tag in zip(results, tags, strict=True):
            known = "known " if run.gate and result.verdict in RED else ""
            message = f"{'new coverage, ' if result.id in new else known}{result.verdict}: {result.message}"
            yield _case_of(result, _outcome(tag, _details(run, result), result.verdict, message) if tag else "")

    counted = Counter(tags)
    if target.unavailable is not None:
        counted["error"] += 1
    return _Suite({"name": target.name, "time": str(target.seconds)}, counted, cases())


def _counts(tags: Counter[str | None]) -> dict[str, str]:
    return {"tests": str(tags.total()), **{counter: str(tags[tag]) for tag, counter in _COUNTERS.items()}}


def _details(run: Run, result: Result) -> str:
    return "\n".join([result.message, *hidden_failures(result), command("explain", run, result.id, result.target)])


def _tag(result: Result, *, gated: bool) -> str | None:
    if result.verdict in GREEN:
        return None
    if result.verdict == "broken":
        return "error"
    if gated or result.verdict not in RED:
        return "skipped"
    return "failure" if result.verdict in ("fail", "imprecise") else "error"


def _case_of(result: Result, outcome: str) -> str:
    return _case(outcome, classname=result.target, name=result.id, time=str(result.seconds))


def _case(outcome: str, **attributes: str) -> str:
    start = f"    <testcase{_attributes(**attributes)}"
    return f"{start}>\n      {outcome}\n    </testcase>\n" if outcome else f"{start} />\n"


def _outcome(tag: str, text: str, kind: str, message: str) -> str:
    return f"<{tag}{_attributes(type=kind, message=message)}>{escape(printable(text), quote=False)}</{tag}>"


def _attributes(**values: str) -> str:
    """Format XML attributes. Line breaks and tabs are escaped, since a parser would turn them into spaces."""
    text = "".join(f' {name}="{escape(printable(value))}"' for name, value in values.items())
    return text.replace("\n", "&#10;").replace("\t", "&#09;")
