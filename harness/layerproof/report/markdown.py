"""summary.md, for a pull request or a CI page."""

from collections.abc import Sequence

from layerproof.report.templates import environment
from layerproof.results.findings import Finding
from layerproof.results.records import Run
from layerproof.results.verdicts import verdicts_in


def render_markdown(run: Run, findings: Sequence[Finding]) -> str:
    counts = {target.name: run.counts(target.name) for target in run.targets}
    template = environment("markdown").get_template("summary.md.j2")
    return template.render(run=run, findings=findings, counts=counts, verdicts=verdicts_in(counts.values()))
