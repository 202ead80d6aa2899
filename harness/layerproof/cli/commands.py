"""The commands. Whatever is slow to import is imported inside them, so that `--help` is instant."""

import copy
from pathlib import Path
from typing import Annotated

import typer

import layerproof
from layerproof import api
from layerproof.cli import (
    bisect_commands,
    diff_commands,
    examine_commands,
    fuzz_commands,
    port_commands,
    target_commands,
)
from layerproof.cli import options as o

explain, repro = examine_commands.explain, examine_commands.repro

_OUTPUT = Path(api.DEFAULT_OUTPUT)

app = typer.Typer(
    help="Check neural-network layers in real frameworks against a float64 reference.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"layerproof {layerproof.__version__}")
        raise typer.Exit


@app.callback()
def _root(
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    pass


@app.command()
def run(
    cases: o.Cases = None,
    target: o.Targets = None,
    layer: o.Layers = None,
    tag: o.Tags = None,
    output: o.Output = _OUTPUT,
    jobs: o.Jobs = None,
    timeout: o.Timeout = None,
    everything: o.Everything = False,
    config: o.Config = None,
    shard: o.Shard = None,
    scheduler: o.Scheduler = None,
) -> None:
    """Run cases on targets and write a report."""
    from layerproof.cli import terminal

    with terminal.running(output) as progress:
        done = api.run(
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
            shard=shard,
            scheduler=scheduler,
        )
    terminal.print_run(done, output)


@app.command()
def check(
    cases: o.Cases = None,
    target: o.Targets = None,
    layer: o.Layers = None,
    tag: o.Tags = None,
    baseline: Annotated[Path | None, typer.Option(metavar="FILE", help="Instead of layerproof-baseline.yaml.")] = None,
    update: Annotated[bool, typer.Option("--update", help="Accept this run as the baseline.")] = False,
    output: o.Output = _OUTPUT,
    jobs: o.Jobs = None,
    timeout: o.Timeout = None,
    everything: o.Everything = False,
    config: o.Config = None,
    shard: o.Shard = None,
    scheduler: o.Scheduler = None,
    results: Annotated[
        bool, typer.Option("--results", help="Run nothing: the arguments are stored results, such as all shards.")
    ] = False,
    step_summary: Annotated[
        Path | None,
        typer.Option(metavar="FILE", envvar="GITHUB_STEP_SUMMARY", help="Append the Markdown summary to this file."),
    ] = None,
) -> None:
    """The CI gate: run, and exit 1 on any change since the baseline."""
    from layerproof.cli import terminal

    words = cases or ()
    with terminal.running(output) as progress:
        done = api.check(
            () if results else words,
            targets=target or (),
            layers=layer or (),
            tags=tag or (),
            baseline=baseline,
            update=update,
            output=output,
            jobs=jobs,
            timeout=timeout,
            everything=everything,
            config=config,
            progress=progress,
            shard=shard,
            scheduler=scheduler,
            results=words if results else None,
            step_summary=step_summary,
        )
    terminal.print_run(done, output)
    raise typer.Exit(0 if done.gate and done.gate.passed else 1)


@app.command()
def report(
    results: o.Results,
    output: o.Output = _OUTPUT,
) -> None:
    """Merge stored results or shards, and render them again."""
    from layerproof.cli import terminal

    terminal.print_run(api.report(results, output=output), output)


@app.command("list")
def list_instances(cases: o.Cases = None, layer: o.Layers = None, tag: o.Tags = None, config: o.Config = None) -> None:
    """Print the ids of the selected instances."""
    ids = api.list_ids(cases or (), layers=layer or (), tags=tag or (), config=config)
    text = "\n".join(ids)
    if not all(map(str.isprintable, ids)):  # seldom, and the import is slow
        from layerproof.report.phrases import printable

        text = printable(text)
    typer.echo(text)


@app.command()
def validate(cases: o.Cases = None, layer: o.Layers = None, tag: o.Tags = None, config: o.Config = None) -> None:
    """Check case files without starting a framework."""
    from layerproof.report.phrases import plural, printable

    found = api.validate(cases or (), layers=layer or (), tags=tag or (), config=config)
    for id_, why in found.inconclusive.items():
        typer.echo(printable(f"warning: {id_} will be inconclusive: {why}"))
    typer.echo(f"Valid: {plural(found.cases, 'case')}, {plural(found.instances, 'instance')}.")


@app.command()
def schema(
    markdown: Annotated[bool, typer.Option("--markdown", help="As a page to read instead.")] = False,
) -> None:
    """Print the JSON Schema of case files, for an editor."""
    typer.echo(api.schema(markdown=markdown), nl=False)


for _group in (examine_commands, diff_commands, fuzz_commands, bisect_commands, port_commands):
    app.add_typer(_group.app)
app.add_typer(target_commands.app, name="targets")


def app_for(word: str) -> typer.Typer:
    """Typer prepares every command before it runs one, so the others are left out where `word` names one of these."""
    named = [
        info for info in app.registered_commands if word == (info.name or getattr(info.callback, "__name__", None))
    ]
    if not named:
        return app
    narrow = copy.copy(app)
    narrow.registered_commands, narrow.registered_groups = named, []
    return narrow
