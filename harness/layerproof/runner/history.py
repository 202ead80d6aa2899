"""Telling a fault of an instance from one that earlier instances left behind in the process, and both from chance."""

from collections.abc import Mapping, Sequence

from layerproof.judge.tolerance import Expectations
from layerproof.results.findings import Finding
from layerproof.results.records import InCompany, OtherOutcome, Result
from layerproof.results.signatures import symptom
from layerproof.results.verdicts import BY_SEVERITY, RED
from layerproof.runner.bench import Bench, Trial


def same_outcome(first: Result, second: Result) -> bool:
    return (first.verdict, first.cause, symptom(first)) == (second.verdict, second.cause, symptom(second))


def may_be_history(in_company: Result, alone: Result) -> bool:
    """Two crashes that differ are chance: spoiled memory ends a process in whichever way it happens to."""
    return not same_outcome(in_company, alone) and not in_company.verdict == alone.verdict == "crash"


def as_spoiled(alone: Result, in_company: Result) -> Result:
    company = InCompany(verdict=in_company.verdict, cause=in_company.cause, message=in_company.message)
    return alone.model_copy(update={"in_company": company})


def as_flaky(first: Result, second: Result) -> Result:
    """The graver of two attempts that disagree, but an answer rather than a timeout, which a busy machine can cause."""
    kept, other = sorted((first, second), key=lambda r: (r.verdict == "timeout", BY_SEVERITY.index(r.verdict)))
    flaky = OtherOutcome(verdict=other.verdict, cause=other.cause, message=other.message)
    message = f"{kept.message}\nFlaky: another attempt gave `{other.verdict}`.".lstrip()
    return kept.model_copy(update={"flaky": flaky, "message": message, "in_company": first.in_company})


def confirm(
    bench: Bench, finding: Finding, work: Mapping[str, Expectations], trials: Mapping[str, Trial]
) -> list[Result]:
    """Run the finding's smallest instance alone. If that changes it, give all its instances their verdicts alone.

    Returns the results that replace those in `trials`. This is for a caller with one bench; a run uses jobs.
    """
    if finding.verdict not in RED:
        return []
    replaced = []
    for result in finding.results:
        alone = result if trials[result.id].alone else bench.attempt_alone(work[result.id]).result
        if not same_outcome(alone, result):
            replaced.append(as_spoiled(alone, result))
        elif not replaced:
            break
    return replaced


def find_spoiler(
    bench: Bench, earlier: Sequence[Expectations], victim: Expectations
) -> tuple[Expectations, Result] | None:
    """By halving, one of the `earlier` instances after which the victim turns red, and that red result."""

    def after(suspects: Sequence[Expectations]) -> Result | None:
        bench.worker.refresh()
        for suspect in suspects:
            bench.worker.run(suspect.instance)
        result = bench.attempt(victim).result
        return result if result.verdict in RED else None

    while len(earlier) > 1:
        middle = len(earlier) // 2
        earlier = earlier[:middle] if after(earlier[:middle]) else earlier[middle:]
    result = after(earlier) if earlier else None
    return (earlier[0], result) if result else None
