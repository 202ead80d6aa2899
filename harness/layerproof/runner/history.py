"""Telling a fault of an instance from one that earlier instances left behind in the process, and both from chance."""

from collections.abc import Sequence

from layerproof.judge.reference import Reference
from layerproof.results.outcomes import Outcome
from layerproof.results.records import InCompany, OtherOutcome, Result
from layerproof.results.verdicts import BY_SEVERITY, RED
from layerproof.runner.bench import Bench


def same_outcome(first: Result, second: Result) -> bool:
    ours, theirs = Outcome.of(first), Outcome.of(second)
    return ours.matches(theirs) and theirs.matches(ours)


def as_spoiled(alone: Result, in_company: Result) -> Result:
    company = InCompany(verdict=in_company.verdict, cause=in_company.cause, message=in_company.message)
    return alone.model_copy(update={"in_company": company})


def as_flaky(first: Result, second: Result) -> Result:
    """The graver of two attempts that disagree, but an answer rather than a timeout, which a busy machine can cause."""
    kept, other = sorted((first, second), key=lambda r: (r.verdict == "timeout", BY_SEVERITY.index(r.verdict)))
    flaky = OtherOutcome(**{key: getattr(other, key) for key in OtherOutcome.model_fields})
    message = f"{kept.message}\nFlaky: another attempt gave `{other.verdict}`.".lstrip()
    return kept.model_copy(update={"flaky": flaky, "message": message, "in_company": first.in_company})


def find_spoiler(bench: Bench, earlier: Sequence[Reference], victim: Reference) -> tuple[Reference, Result] | None:
    """By halving, one of the `earlier` instances after which the victim turns red, and that red result."""

    def after(suspects: Sequence[Reference]) -> Result | None:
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
