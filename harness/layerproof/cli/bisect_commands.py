"""`bisect`."""

from typing import Annotated

import typer

from layerproof import api
from layerproof.cli import options as o

app = typer.Typer(rich_markup_mode=None)


@app.command()
def bisect(
    case: Annotated[str, typer.Argument(metavar="ID", help="An id or a case file. Up to 8 instances are followed.")],
    target: Annotated[
        str, typer.Option("--target", "-t", metavar="FAMILY", help="FAMILY[:VARIANT], or a name of your own.")
    ],
    from_version: Annotated[
        str | None, typer.Option("--from", metavar="V", help="The older end. The oldest release if left out.")
    ] = None,
    to_version: Annotated[
        str | None, typer.Option("--to", metavar="V", help="The newer end. The newest release if left out.")
    ] = None,
    pre: Annotated[bool, typer.Option("--pre", help="Search pre-releases too.")] = False,
    every: Annotated[bool, typer.Option("--every", help="Try each release, to see a change that was undone.")] = False,
    keep: Annotated[bool, typer.Option("--keep", help="Keep the environments that are built for the search.")] = False,
    timeout: o.Timeout = None,
    config: o.Config = None,
) -> None:
    """Name the release that brought a fault, or its fix."""
    from layerproof.cli.progress import display

    with display() as progress:
        bisection = api.bisect(
            case,
            target,
            from_version=from_version,
            to_version=to_version,
            pre=pre,
            every=every,
            keep=keep,
            timeout=timeout,
            config=config,
            progress=progress,
        )
    print(bisection)
