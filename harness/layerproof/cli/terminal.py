"""What the commands print. Users' and frameworks' text is always wrapped in `Text`, so it is never read as markup."""

import contextlib
from collections.abc import Iterator, Sequence
from pathlib import Path

from rich.console import Console
from rich.filesize import decimal
from rich.table import Table
from rich.text import Text

from layerproof import locations
from layerproof.api.running import IncompleteRun
from layerproof.api.targets import TargetListing
from layerproof.cli.progress import display
from layerproof.report import phrases
from layerproof.results.findings import Finding, findings_of
from layerproof.results.records import Gate, Run
from layerproof.results.verdicts import RED, verdicts_in
from layerproof.runner.inspection import Verification
from layerproof.runner.progress import Progress

_MOST_FINDINGS = 30
_MOST_IDS = 3


def console() -> Console:
    """In a log, nothing is folded to fit a width."""
    plain = Console(highlight=False, markup=False, emoji=False)
    return plain if plain.is_terminal else Console(highlight=False, markup=False, emoji=False, width=200)


def say(text: str = "", style: str = "", label: str = "", label_style: str = "") -> None:
    console().print(Text.assemble((label, label_style), (phrases.printable(text), style)), soft_wrap=True)


def table(*headers: str) -> Table:
    return Table(*headers, box=None, pad_edge=False, header_style="bold")


@contextlib.contextmanager
def running(output: Path) -> Iterator[Progress]:
    """Shows progress; and, where a target could not run, the others' results before the error."""
    try:
        with display() as progress:
            yield progress
    except IncompleteRun as incomplete:
        if incomplete.run.results:
            print_run(incomplete.run, output)
        raise


def print_run(run: Run, output: Path) -> None:
    findings = findings_of(run)
    if run.gate is not None:
        _print_gate(run.gate)
    _print_counts(run)
    for target in run.targets:
        if target.unavailable:
            say(f"\n{target.name} is unavailable: {target.unavailable.reason}\n  {target.unavailable.remedy}", "yellow")
        elif target.subset:
            say(phrases.subset_remark(target), "dim")
    part = f"Shard {run.shard.index} of {run.shard.count}: " if run.shard else ""
    say(f"\n{part}{phrases.headline(run, findings)}", "bold")
    if run.gate is None:
        _print_findings(run, findings)
        _print_flaky(run)
    say(f"\nReport: {output / 'index.html'}")


def _print_counts(run: Run) -> None:
    counts = {target.name: run.counts(target.name) for target in run.targets}
    verdicts = verdicts_in(counts.values())
    rows = table("target", "version", *verdicts)
    for column in rows.columns[2:]:
        column.justify = "right"
    for target in run.targets:
        cells = [
            Text(str(counts[target.name].get(v, "-")), "red" if v in RED and v in counts[target.name] else "")
            for v in verdicts
        ]
        version = "unavailable" if target.unavailable else target.version
        rows.add_row(Text(phrases.printable(target.name)), Text(phrases.printable(version)), *cells)
    console().print(rows)


def _print_findings(run: Run, findings: Sequence[Finding]) -> None:
    faults = [finding for finding in findings if finding.is_fault]
    for finding in faults[:_MOST_FINDINGS]:
        heading = f" {finding.target}, {phrases.layers_of(finding)}: {finding.title}"
        say(heading, label=f"\n{finding.verdict}", label_style="bold red")
        say(f"  {', '.join(filter(None, [phrases.plural(len(finding.results), 'instance'), finding.conditions]))}")
        if finding.upstream:
            say(f"  {finding.upstream}", "dim")
        say(f"  {phrases.finding_command(run, finding)}", "dim")
    if len(faults) > _MOST_FINDINGS:
        say(f"\nThe report has {len(faults) - _MOST_FINDINGS} more.")
    # Measured defaults are left to the report's table.
    notes = [f for f in findings if f.verdict in ("differs", "inconclusive") and not f.example.measured]
    notes = notes[:_MOST_FINDINGS]
    if notes:
        say()
    for finding in notes:
        text = f" {finding.target}: {finding.title} ({phrases.plural(len(finding.results), 'instance')})"
        say(text, label=finding.verdict, label_style="cyan")


def _print_flaky(run: Run) -> None:
    flaky = [(result, result.flaky) for result in run.results if result.flaky]
    for result, other in flaky[:_MOST_FINDINGS]:
        text = f" {result.target}: {result.id} gave {result.verdict} on one attempt and {other.verdict} on another"
        say(text, label="flaky", label_style="yellow")


def _print_gate(gate: Gate) -> None:
    shown = gate.changes[:_MOST_FINDINGS] if gate.updated else gate.changes
    for change in shown:
        text = f" {change.target}: {change.title}"
        say(text, label=change.kind, label_style="bold" if gate.updated else "bold red")
        more = len(change.ids) - _MOST_IDS
        say("\n".join(f"  {line}" for line in [*change.ids[:_MOST_IDS], *[f"and {more} more"] * (more > 0)]), "dim")
        say()
    if len(shown) < len(gate.changes):
        say(f"The report has {len(gate.changes) - len(shown)} more.\n")
    say(phrases.gate_sentence(gate), "bold green" if gate.passed else "bold red")
    for remark in (*map(phrases.coverage_sentence, gate.new_coverage), *gate.remarks):
        say(remark)
    if not gate.passed:
        say("`layerproof explain ID -t TARGET` shows an instance; `layerproof check --update` accepts the changes.")
    say()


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
