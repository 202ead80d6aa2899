"""Which release to try next, given what some gave. Releases are positions, from 0 for the oldest."""

from collections.abc import Mapping
from itertools import groupby, pairwise

# What each release that was tried gave. None for one that was skipped.
Tried = Mapping[int, str | None]

# Each try is an install, and a family's oldest releases may all be beyond its adapter. So at either end of the range,
# the search stops looking for stragglers after this many skips. Between two verdicts that differ it never stops.
PATIENCE = 8


def judged(tried: Tried) -> list[int]:
    return sorted(position for position, verdict in tried.items() if verdict is not None)


def changes(tried: Tried) -> list[tuple[int, int]]:
    """The pairs of judged releases that differ and have no judged one between them."""
    return [(older, newer) for older, newer in pairwise(judged(tried)) if tried[older] != tried[newer]]


def next_release(count: int, tried: Tried) -> int | None:
    """None when no further try is worth its cost."""
    for end in (count - 1, 0):
        if end not in tried:
            return end
    known = judged(tried)
    if not known:
        return _middle(range(count), tried) if len(tried) < 2 * PATIENCE else None
    choices = [
        _outwards(range(known[0] - 1, -1, -1), tried),
        *(_middle(range(older, newer), tried) for older, newer in changes(tried)),
        _outwards(range(known[-1] + 1, count), tried),
    ]
    return next((choice for choice in choices if choice is not None), None)


def _middle(span: range, tried: Tried) -> int | None:
    """Of the longest untried stretch, which keeps away from skipped releases: their neighbours are often alike."""
    stretches = [list(stretch) for known, stretch in groupby(span, tried.__contains__) if not known]
    longest = max(stretches, key=len, default=None)
    return longest[len(longest) // 2] if longest else None


def _outwards(span: range, tried: Tried) -> int | None:
    """The span leads from the outermost judged release to an end that was skipped. Halving finds where skips begin."""
    skipped = [offset for offset, position in enumerate(span) if position in tried]
    if skipped and skipped[0] > 0:
        return span[skipped[0] // 2]
    return _middle(span, tried) if len(skipped) < PATIENCE else None
