"""`diff` and `export`."""

from pathlib import Path
from typing import Annotated

import typer

from layerproof import api
from layerproof.cli import options as o

app = typer.Typer(rich_markup_mode=None)

_OUTPUT = Path(api.DEFAULT_OUTPUT)
_SIDE = "A target, a results.json, or a folder that holds one."


@app.command()
def diff(
    old: Annotated[str, typer.Argument(help=_SIDE)],
    new: Annotated[str, typer.Argument(help=_SIDE)],
    cases: o.Cases = None,
    target: Annotated[
        list[str] | None, typer.Option("--target", "-t", metavar="TARGET", help="Only this target of stored runs.")
    ] = None,
    layer: o.Layers = None,
    tag: o.Tags = None,
    output: o.Output = _OUTPUT,
    jobs: o.Jobs = None,
    timeout: o.Timeout = None,
    everything: o.Everything = False,
    config: o.Config = None,
) -> None:
    """List what an upgrade breaks, fixes and changes.

    Exits 1 if there is anything to list.
    """
    from layerproof.cli.diff_terminal import print_diff
    from layerproof.cli.progress import display

    with display() as progress:
        found = api.diff(
            old,
            new,
            cases or (),
            targets=target or (),
            layers=layer or (),
            tags=tag or (),
            output=output,
            jobs=jobs,
            timeout=timeout,
            everything=everything,
            config=config,
            progress=progress,
        )
    print_diff(found, output)
    raise typer.Exit(0 if found.same else 1)


@app.command()
def export(
    results: o.Results,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Instead of standard output.")
    ] = None,
) -> None:
    """Print stored results as CSV, one row for each."""
    text = api.export_csv(results, output)
    if output is None:
        typer.echo(text.encode(), nl=False)
