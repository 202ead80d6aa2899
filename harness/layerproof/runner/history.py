"""Telling a fault of an instance from one that earlier instances left behind in the process."""

from collections.abc import Mapping, Sequence

from layerproof.judge.tolerance import Expectations
from layerproof.results.findings import Finding
from layerproof.results.records import InCompany, Result
from layerproof.results.signatures import symptom
from layerproof.results.verdicts import RED
from layerproof.runner.bench import Bench, Trial


def _same(first: Result, second: Result) -> bool:
    return (first.verdict, first.cause, symptom(first)) == (second.verdict, second.cause, symptom(second))


def confirm(
    bench: Bench, finding: Finding, work: Mapping[str, Expectations], trials: Mapping[str, Trial]
) -> list[Result]:
    """Run the finding's smallest instance alone. If that changes it, give all its instances their verdicts alone.

    Returns the results that replace those in `trials`.
    """
    if finding.verdict not in RED:
        return []
    replaced = []
    for result in finding.results:
        alone = result if trials[result.id].alone else bench.attempt_alone(work[result.id]).result
        if not _same(alone, result):
            company = InCompany(verdict=result.verdict, cause=result.cause, message=result.message)
            replaced.append(alone.model_copy(update={"in_company": company}))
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
