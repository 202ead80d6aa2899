"""`export`, and results as a pandas DataFrame."""

from pathlib import Path
from typing import TYPE_CHECKING

from layerproof.api.project import PathLike, Words, words_of
from layerproof.errors import LayerproofError
from layerproof.files import shown, write_atomically
from layerproof.outputs import TABLE, require_own
from layerproof.report.tables import COLUMNS, Cell, render_csv, rows_of
from layerproof.results.records import Run
from layerproof.results.storage import FILE_NAME, load_run

if TYPE_CHECKING:
    import pandas


def to_dataframe(results: Run | Words) -> "pandas.DataFrame":
    """Return a table with one row for each result. Text is not escaped.

    Args:
        results: A run; or one or more results.json files, or folders that hold one.
    """
    import pandas

    return pandas.DataFrame(_rows(results), columns=list(COLUMNS)).astype(COLUMNS)


def export_csv(results: Run | Words, output: PathLike | None = None) -> str:
    """Return the table of `to_dataframe` as CSV, escaped so that a spreadsheet takes no text for a formula.

    Args:
        results: A run; or one or more results.json files, or folders that hold one.
        output: A file to write the CSV to as well.
    """
    results = results if isinstance(results, Run) else words_of(results)
    text = render_csv(_rows(results))
    if output is not None:
        path = Path(output)
        sources = [] if isinstance(results, Run) else [Path(word).resolve() for word in results]
        if path.is_dir() or path.name == FILE_NAME or path.resolve() in sources:
            problem = "this is a folder" if path.is_dir() else "the table would replace these results"
            raise LayerproofError(problem, place=shown(path), remedy="Name a file such as results.csv.")
        require_own([path], TABLE)
        write_atomically({path: text})
    return text


def _rows(results: Run | Words) -> list[dict[str, Cell]]:
    """Return the rows of all runs. They are not merged, so that one table can hold two releases under one name."""
    runs = [results] if isinstance(results, Run) else [load_run(Path(word)) for word in words_of(results)]
    if not runs:
        raise LayerproofError("no results are named", remedy=f"Name a {FILE_NAME}, or a folder that holds one.")
    return [row for run in runs for row in rows_of(run)]
