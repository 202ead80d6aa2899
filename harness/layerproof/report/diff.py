"""A diff as a page, as Markdown and as JSON, and the sentences that these share with the terminal."""

import json
from pathlib import Path
from typing import get_args

import jinja2

from layerproof import locations
from layerproof.files import write_atomically
from layerproof.outputs import require_own
from layerproof.report import phrases
from layerproof.report.templates import environment
from layerproof.results.differences import Comparison, Diff, Difference, Kind
from layerproof.results.records import TargetInfo
from layerproof.results.verdicts import verdicts_in

PAGE = "diff.html"
_TONES: dict[Kind, str] = {
    "broke": "red",
    "fails in another way": "imprecise",
    "fixed": "pass",
    "convention changed": "differs",
    "no longer judged": "imprecise",
    "newly judged": "unjudged",
    "broken adapter": "red",
}


def require_own_diff(folder: Path) -> None:
    """Refuse a folder in which a diff would replace a file that layerproof did not write."""
    require_own(folder / name for name in (PAGE, "diff.md", "diff.json"))


def write_diff(diff: Diff, folder: Path) -> None:
    require_own_diff(folder)
    words = {"label": label, "headline": headline, "sections": sections, "transition": transition}
    values = {"diff": diff, "verdicts_in": verdicts_in, "remarks": remarks(diff), **words}
    style = (locations.REPORTS / "html" / "style.css").read_text(encoding="utf-8")
    page = environment("html").overlay(loader=jinja2.FileSystemLoader(locations.REPORTS / "diff"))
    write_atomically(
        {
            folder / PAGE: page.get_template("diff.html.j2").render(style=style, tones=_TONES, **values),
            folder / "diff.md": environment("markdown").get_template("diff.md.j2").render(**values),
            folder / "diff.json": json.dumps(diff.model_dump(mode="json"), indent=1) + "\n",
        }
    )


def label(target: TargetInfo) -> str:
    return target.name if not target.version or target.version in target.name else f"{target.name} {target.version}"


def sections(comparison: Comparison) -> list[tuple[Kind, list[Difference]]]:
    return [(kind, found) for kind in get_args(Kind) if (found := comparison.of_kind(kind))]


def headline(comparison: Comparison) -> str:
    broke, fixed = comparison.count("broke"), comparison.count("fixed")
    counts = [f"{broke:,} broke" if broke else "none broke", *[f"{fixed:,} fixed"] * bool(fixed)]
    others = {id_ for found in comparison.differences if found.kind not in ("broke", "fixed") for id_ in found.ids}
    counts += [f"{len(others):,} changed otherwise"] if others else []
    start = f"From {label(comparison.old)} to {label(comparison.new)}"
    instances = phrases.plural(comparison.compared, "instance")
    if not comparison.differences:
        return f"{start}, nothing changed in {instances}."
    conventions = " Conventions changed." if comparison.of_kind("convention changed") else ""
    return f"{start}, {instances} compared: {', '.join(counts)}.{conventions}"


def transition(difference: Difference) -> str:
    """As in "3 instances, only in eval: was pass, now fail"."""
    scope = [phrases.plural(len(difference.ids), "instance")] if difference.ids else []
    start = ", ".join(filter(None, [*scope, difference.conditions]))
    return f"{start}{': ' if start else ''}was {difference.was}, now {difference.now}"


def remarks(diff: Diff) -> list[str]:
    pairs = ((diff.only_old, diff.old), (diff.only_new, diff.new))
    return [f"Only {side} has results for {phrases.listed(names)}." for names, side in pairs if names]
