"""Writing a run's files together, so that they always belong to one run."""

import contextlib
from collections.abc import Callable
from pathlib import Path

from layerproof.errors import LayerproofError
from layerproof.files import shown, write_atomically
from layerproof.report.html import render_html
from layerproof.report.junit import render_junit
from layerproof.report.markdown import render_markdown
from layerproof.results.findings import findings_of
from layerproof.results.records import Run
from layerproof.results.storage import FILE_NAME, dump_run

_STEP_SUMMARY_BYTES = 2**20  # GitHub drops a step's whole summary if it is any longer
_CUT = b"\n\nThe summary is cut here. The report has the rest.\n"


def write_report(run: Run, folder: Path) -> None:
    """If a rendering fails, the results are written all the same, and no file of an earlier run stays beside them."""
    findings = findings_of(run)
    renderers: dict[Path, Callable[[], str]] = {
        folder / "index.html": lambda: render_html(run, findings),
        folder / "junit.xml": lambda: render_junit(run),
        folder / "summary.md": lambda: render_markdown(run, findings),
    }
    texts, errors = {folder / FILE_NAME: dump_run(run, findings)}, {}
    for path, render in renderers.items():
        try:
            texts[path] = render()
        except Exception as error:
            error.add_note(f"{path.name} was not written. The results are safe in {shown(folder / FILE_NAME)}.")
            errors[path] = error
    write_atomically(texts)
    for path in errors:
        with contextlib.suppress(OSError):
            path.unlink()
    if errors:
        raise next(iter(errors.values()))


def append_step_summary(run: Run, path: Path) -> None:
    """As many whole lines as still fit. The changes stand first, so they are the last to be cut."""
    text = render_markdown(run, findings_of(run)).encode(errors="replace")
    try:
        with path.open("ab") as file:
            room = _STEP_SUMMARY_BYTES - file.tell()
            text = b"\n\n" * bool(file.tell()) + text
            if len(text) > room:
                text = text[: room - len(_CUT)].rpartition(b"\n")[0] + _CUT if room >= len(_CUT) else b""
            file.write(text)
    except OSError as error:
        raise LayerproofError(f"cannot append the summary: {error.strerror}", place=shown(path)) from None
