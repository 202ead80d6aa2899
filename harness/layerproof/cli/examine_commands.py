"""`explain` and `repro`."""

from pathlib import Path
from typing import Annotated

import typer

from layerproof import api
from layerproof.cli import options as o

app = typer.Typer(rich_markup_mode=None)


@app.command()
def explain(
    case: o.OneCase, target: o.OneTarget, after: o.After = None, timeout: o.Timeout = None, config: o.Config = None
) -> None:
    """Say where one instance goes wrong, and why."""
    from layerproof.cli.progress import display

    with display() as progress:
        explanation = api.explain(case, target, after=after, timeout=timeout, config=config, progress=progress)
    print(explanation)


@app.command()
def repro(
    case: o.OneCase,
    target: o.OneTarget,
    after: o.After = None,
    timeout: o.Timeout = None,
    config: o.Config = None,
    shrink: Annotated[bool, typer.Option("--shrink", help="First make it as small as its cause allows.")] = False,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write the shrunk case to this file.")] = None,
) -> None:
    """Print one instance as a script in the framework's own language."""
    from layerproof.cli.progress import display

    with display() as progress:
        script = api.repro(
            case, target, after=after, timeout=timeout, config=config, progress=progress, shrink=shrink, save=save
        )
    typer.echo(script.encode(errors="replace"), nl=False)
