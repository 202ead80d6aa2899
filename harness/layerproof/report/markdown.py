"""summary.md, for a pull request or a CI page."""

from collections.abc import Sequence

from layerproof.report.templates import environment
from layerproof.results.findings import Finding
from layerproof.results.records import Run
from layerproof.results.verdicts import verdicts_in

# GitHub drops a step summary of more than 1 MiB, so each list is cut short.
_MOST_ENTRIES = 100


def render_markdown(run: Run, findings: Sequence[Finding]) -> str:
    counts = {target.name: run.counts(target.name) for target in run.targets}
    template = environment("markdown").get_template("summary.md.j2")
    return template.render(
        run=run,
        findings=findings,
        counts=counts,
        verdicts=verdicts_in(counts.values()),
        ran={(result.target, result.id) for result in run.results},
        most=_MOST_ENTRIES,
    )
