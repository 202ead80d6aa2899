"""What `diff` prints."""

from pathlib import Path

from layerproof.cli.terminal import say
from layerproof.report.diff import PAGE, headline, remarks, sections, transition
from layerproof.results.differences import Diff, Difference, Kind

_MOST_OF_A_KIND = 30
_STYLES: dict[Kind, str] = {"broke": "red", "broken adapter": "red", "fixed": "green", "convention changed": "cyan"}


def print_diff(diff: Diff, output: Path) -> None:
    for comparison in diff.comparisons:
        for kind, differences in sections(comparison):
            for difference in differences[:_MOST_OF_A_KIND]:
                _print_difference(difference)
            if len(differences) > _MOST_OF_A_KIND:
                say(f"The report has {len(differences) - _MOST_OF_A_KIND} more under `{kind}`.\n")
        say(headline(comparison), "bold")
        for remark in comparison.remarks:
            say(remark)
        say()
    for remark in remarks(diff):
        say(f"{remark}\n", "yellow")
    say(f"Report: {output / PAGE}")


def _print_difference(difference: Difference) -> None:
    heading = f" {difference.layers}: {difference.title}" if difference.layers else f" {difference.title}"
    say(heading, label=difference.kind, label_style=f"bold {_STYLES.get(difference.kind, 'yellow')}")
    say(f"  {transition(difference)}")
    for line in filter(None, [difference.upstream, difference.command or next(iter(difference.ids), "")]):
        say(f"  {line}", "dim")
    say()
