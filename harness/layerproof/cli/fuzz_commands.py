"""`fuzz` and `faults`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from layerproof import api
from layerproof.cli import options as o

if TYPE_CHECKING:
    from layerproof.hunt.fuzzing import Hunt

app = typer.Typer(rich_markup_mode=None)


@app.command()
def fuzz(
    layer: Annotated[list[str] | None, typer.Option("--layer", help="The layer to fuzz. All if none.")] = None,
    target: o.Targets = None,
    seed: Annotated[int | None, typer.Option(help="Repeats an earlier run's cases. Random if left out.")] = None,
    budget: Annotated[
        str | None, typer.Option(metavar="TIME", help="For each target, as in 60s or 5m. A minute if left out.")
    ] = None,
    cases: Annotated[int | None, typer.Option(metavar="N", help="Stop after judging so many on each target.")] = None,
    known: Annotated[
        list[str] | None, typer.Option(metavar="CASES", help="Skip the faults that these cases already show.")
    ] = None,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="The folder for findings.")] = Path(
        "layerproof-findings"
    ),
    timeout: o.Timeout = None,
    config: o.Config = None,
) -> None:
    """Run random cases, and shrink each finding to a case file."""
    from layerproof.cli.progress import display
    from layerproof.report.phrases import printable

    with display() as progress:
        done = api.fuzz(
            layer or (),
            targets=target or (),
            seed=seed,
            budget=budget,
            cases=cases,
            known=known or (),
            output=output,
            timeout=timeout,
            config=config,
            progress=progress,
        )
    for hunt in done.hunts:
        typer.echo(printable("\n".join(_lines(hunt))) + "\n")
    typer.echo(f"The seed was {done.seed}.")


@app.command()
def faults(
    results: Annotated[list[Path], typer.Argument(help="results.json files, or folders that hold one.")],
    baseline: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="Describe the faults with this baseline's notes.")
    ] = None,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="The page.")] = Path("faults.md"),
) -> None:
    """Write a Markdown page of the faults in stored results."""
    from layerproof.report.phrases import plural

    page = api.list_faults(results, baselines=baseline or (), output=output)
    typer.echo(f"Wrote {output}: {plural(page.faults, 'finding')}, {plural(len(page.files) - 1, 'script')}.")


def _lines(hunt: "Hunt") -> Iterator[str]:
    from layerproof.report.phrases import listed, plural
    from layerproof.results.verdicts import verdicts_in

    target = hunt.target
    counts = [f"{hunt.verdicts[verdict]:,} {verdict}" for verdict in verdicts_in([hunt.verdicts])]
    outcome = f"{plural(len(hunt.findings), 'finding')} in {plural(hunt.judged, 'judged case')}"
    yield f"{target.name} ({target.framework} {target.version}): {outcome}"
    yield f"  {', '.join(counts)}"
    skipped = {
        "already explained": hunt.explained,
        "not red in a fresh process": hunt.unconfirmed,
        "not run, being like a crash or hang that was found": hunt.avoided,
    }
    if any(skipped.values()):
        yield f"  {'; '.join(f'{count:,} {why}' for why, count in skipped.items() if count)}"
    if blank := [kind for kind, count in hunt.layers.items() if not count]:
        yield f"  Nothing was judged of {listed(blank)}."
    for found in hunt.findings:
        yield f"\n{found.result.verdict} {listed(found.result.layers)}: {found.title}"
        notes = [plural(found.input_values, "input value") + ("" if found.minimal else ", not shrunk to the end")]
        notes += ["only after another case in the same process"] if found.after else []
        notes += [f"seen {plural(found.repeats, 'more time')}"] if found.repeats else []
        notes += [f"also in {listed(found.other_layers)}"] if found.other_layers else []
        yield f"  {'; '.join(notes)}"
        yield from [f"  {found.result.upstream}"] if found.result.upstream else []
        yield f"  {found.command}"
