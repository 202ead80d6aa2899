"""`layerproof targets` and its subcommands."""

from typing import Annotated

import typer

from layerproof import api
from layerproof.cli import options as o

app = typer.Typer(help="Show, install, test and remove targets.", rich_markup_mode=None)
Names = Annotated[list[str] | None, typer.Argument(metavar="TARGET", show_default=False)]


@app.callback(invoke_without_command=True)
def _default(context: typer.Context, config: o.Config = None) -> None:
    if context.invoked_subcommand is None:
        show(config)


@app.command("list")
def show(config: o.Config = None) -> None:
    """Show families, your targets and environments (the default)."""
    from layerproof.cli import terminal

    terminal.print_targets(api.list_targets(config=config))


@app.command()
def install(names: Names = None, config: o.Config = None) -> None:
    """Build environments now instead of on first use.

    If no target is named, those of the default targets.
    """
    from layerproof.cli.terminal import display
    from layerproof.report.phrases import printable

    with display() as progress:
        found = api.install_targets(names or (), config=config, progress=progress)
    for target in found:
        versions = ", ".join(f"{name} {version}" for name, version in target.versions.items())
        typer.echo(printable(f"{target.name}: {versions}"))


@app.command()
def test(
    name: Annotated[str, typer.Argument(metavar="TARGET")], timeout: o.Timeout = None, config: o.Config = None
) -> None:
    """Check an adapter against the protocol.

    Exits 1 if something is wrong.
    """
    from layerproof.cli import terminal

    with terminal.display() as progress:
        verifications = api.test_target(name, timeout=timeout, config=config, progress=progress)
    terminal.print_verifications(verifications)
    raise typer.Exit(int(any(verification.outcome == "wrong" for verification in verifications)))


@app.command()
def remove(
    names: Names = None,
    everything: Annotated[bool, typer.Option("--all", help="Remove every environment.")] = False,
    config: o.Config = None,
) -> None:
    """Delete environments from the cache."""
    for environment in api.remove_targets(names or (), everything=everything, config=config):
        typer.echo(f"Removed {environment.folder}")
