"""What the commands print beside runs and diffs."""

import contextlib
from collections.abc import Iterator, Sequence
from pathlib import Path

from rich.filesize import decimal
from rich.text import Text

from layerproof import locations
from layerproof.api.running import IncompleteRun
from layerproof.api.targets import TargetListing
from layerproof.cli.progress import display
from layerproof.report.terminal import console, say, table
from layerproof.report.terminal import print_run as print_run
from layerproof.runner.inspection import Verification
from layerproof.runner.progress import Progress


@contextlib.contextmanager
def running(output: Path) -> Iterator[Progress]:
    """Show progress. If a target cannot run, print the others' results before the error."""
    try:
        with display() as progress:
            yield progress
    except IncompleteRun as incomplete:
        if incomplete.run.results:
            print_run(incomplete.run, output)
        raise


def print_targets(listing: TargetListing) -> None:
    rows = table("target", "framework", "release", "variants")
    for target in listing.targets:
        name = f"{target.name} (default)" if target.name in listing.defaults else target.name
        release = "your own" if target.python or target.command else target.version
        rows.add_row(*map(Text, (name, target.family.title, release, " ".join(target.family.variants))))
    console().print(rows)
    say(f"\n{'Installed' if listing.environments else 'Nothing is installed yet'} in {locations.cache_folder()}")
    rows = table("environment", "size", "")
    for environment in listing.environments:
        rows.add_row(
            Text(environment.folder.name), decimal(environment.size), "" if environment.ready else "incomplete"
        )
    if listing.environments:
        console().print(rows)


def print_verifications(verifications: Sequence[Verification]) -> None:
    styles = {"ok": "green", "note": "yellow", "wrong": "bold red"}
    for item in verifications:
        details = item.details.replace("\n", "\n       ")
        say(f"{item.subject}: {details}", label=f"{item.outcome:<7}", label_style=styles[item.outcome])
