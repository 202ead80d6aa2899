"""Writing a run's files together, so that they always belong to one run."""

from pathlib import Path

from layerproof.files import write_atomically
from layerproof.report.html import render_html
from layerproof.report.junit import render_junit
from layerproof.report.markdown import render_markdown
from layerproof.results.findings import findings_of
from layerproof.results.records import Run
from layerproof.results.storage import FILE_NAME, dump_run


def write_report(run: Run, folder: Path) -> None:
    findings = findings_of(run)
    write_atomically(
        {
            folder / FILE_NAME: dump_run(run, findings),
            folder / "index.html": render_html(run, findings),
            folder / "junit.xml": render_junit(run),
            folder / "summary.md": render_markdown(run, findings),
        }
    )
