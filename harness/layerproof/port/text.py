"""A comparison as text for the terminal."""

import textwrap
from collections.abc import Iterator, Sequence

from layerproof.port.outcome import Cause, Comparison
from layerproof.report.phrases import plural, printable

_SHOWN = 4


def as_text(comparison: Comparison) -> str:
    return printable("\n".join(_lines(comparison)))


def _few(names: Sequence[str], count: int = _SHOWN) -> str:
    return ", ".join(names[:count]) + f" and {len(names) - count} more" * (len(names) > count)


def _wrapped(text: str, indent: int) -> str:
    return textwrap.fill(
        text,
        116,
        initial_indent=" " * indent,
        subsequent_indent=" " * indent,
        break_long_words=False,
        break_on_hyphens=False,
    )


def _cause(number: int, cause: Cause) -> Iterator[str]:
    yield f"\n{number}. {cause.title} [{cause.name}]: {plural(len(cause.layers), 'layer')}"
    for finding, places in cause.variants[:_SHOWN]:
        yield _wrapped(f"At {_few(places)}; seen {finding.evidence}.", 3)
        yield _wrapped(finding.detail, 5)
        if finding.fix:
            yield "     Fix, verified on a copy:\n" + textwrap.indent(finding.fix, " " * 7)
    if rest := list(dict.fromkeys(place for _, places in cause.variants[_SHOWN:] for place in places)):
        yield _wrapped(f"Also at {_few(rest)}; see the report.", 3)


def _lines(comparison: Comparison) -> Iterator[str]:
    yield comparison.headline
    for number, cause in enumerate(comparison.causes, 1):
        yield from _cause(number, cause)
    if comparison.not_compared:
        yield "\nNot compared:"
        for gap in comparison.not_compared:
            yield _wrapped(f"{gap.what}: {gap.why}{f' (excused: {gap.excuse})' if gap.excuse else ''}", 2)
        if comparison.verdict == "incomplete":
            yield "  Pair or excuse these in a map file (--map)."
    if comparison.unpaired:
        yield "\nUnpaired:"
        groups: dict[tuple[str, str], list[str]] = {}
        for each in comparison.unpaired:
            groups.setdefault((each.side, each.status), []).append(each.name)
        for (side, status), names in groups.items():
            yield _wrapped(f"in the {side}, {status}: {_few(names, 12)}", 2)
    for title, texts in (("Conventions, which are no fault:", comparison.conventions), ("Notes:", comparison.notes)):
        if texts:
            yield f"\n{title}"
            yield from (_wrapped(text, 2) for text in texts)
    if not comparison.trained:
        yield "\nGradients and training mode were not looked at; add --train for those."
