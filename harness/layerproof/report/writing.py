"""Writing a run's files together, so that they always belong to one run."""

import contextlib
from collections.abc import Callable, Iterable
from pathlib import Path

from layerproof.errors import LayerproofError
from layerproof.files import replacing, shown
from layerproof.outputs import require_own
from layerproof.report.html import render_html
from layerproof.report.junit import junit_parts
from layerproof.report.markdown import render_markdown
from layerproof.results.findings import findings_of
from layerproof.results.records import Run
from layerproof.results.storage import FILE_NAME, run_parts

_STEP_SUMMARY_BYTES = 2**20  # GitHub drops a step's whole summary if it is any longer
_CUT = b"\n\nThe summary is cut here. The report has the rest.\n"


def require_own_report(folder: Path) -> None:
    """Refuse a folder in which a report would replace a file that layerproof did not write."""
    require_own(folder / name for name in (FILE_NAME, "index.html", "junit.xml", "summary.md"))


def write_report(run: Run, folder: Path) -> None:
    """If a rendering fails, the results are written all the same, and no file of an earlier run stays beside them."""
    require_own_report(folder)
    findings = findings_of(run)
    renderers: dict[Path, Callable[[], Iterable[str]]] = {
        folder / "index.html": lambda: [render_html(run, findings)],
        folder / "junit.xml": lambda: junit_parts(run),
        folder / "summary.md": lambda: [render_markdown(run, findings)],
    }
    errors = {}
    with replacing() as staging:
        staging.write(folder / FILE_NAME, run_parts(run, findings))
        for path, render in renderers.items():
            try:
                staging.write(path, render())
            except LayerproofError:  # the file cannot be written, which is no fault of the rendering
                raise
            except Exception as error:
                error.add_note(f"{path.name} was not written. The results are safe in {shown(folder / FILE_NAME)}.")
                errors[path] = error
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
