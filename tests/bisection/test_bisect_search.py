"""The search, on histories that are written out: a letter for each release's verdict, and `-` where it is skipped."""

import itertools
import math

import pytest

from layerproof.bisection.search import MAX_SKIPS, changes, judged, next_release


def search(history):
    tried = {}
    while (position := next_release(len(history), tried)) is not None:
        assert position not in tried and 0 <= position < len(history)
        tried[position] = None if history[position] == "-" else history[position]
    return tried


@pytest.mark.parametrize("count", [2, 3, 10, 150])
def test_a_change_anywhere_is_found_by_halving(count):
    for first in range(1, count):
        tried = search("a" * first + "b" * (count - first))
        assert changes(tried) == [(first - 1, first)]
        assert len(tried) <= 2 + math.ceil(math.log2(count - 1))


def test_whichever_releases_are_skipped_the_change_is_narrowed_as_far_as_the_others_allow():
    for first, skips in itertools.product(range(9), itertools.product([False, True], repeat=8)):
        history = "".join("-" if skip else "ab"[position >= first] for position, skip in enumerate(skips))
        truth = [(history.rindex("a"), history.index("b"))] if {"a", "b"} <= set(history) else []
        tried = search(history)
        assert changes(tried) == truth, history
        assert all(position in tried for older, newer in truth for position in range(older, newer)), history


def test_ends_that_are_alike_cost_two_tries():
    assert search("a" * 50) == {0: "a", 49: "a"}


def test_a_third_verdict_on_the_way_gives_both_changes_oldest_first():
    assert changes(search("aaabbbbbcccccc")) == [(2, 3), (7, 8)]


def test_a_lone_release_that_runs_among_many_skipped_between_two_verdicts_is_found():
    assert changes(search("a" + "-" * 30 + "b" + "-" * 9 + "b")) == [(0, 31)]


def test_a_long_past_that_cannot_run_is_not_installed_release_by_release():
    tried = search("-" * 100 + "ab" + "b" * 20)
    assert changes(tried) == [(100, 101)]
    assert len(tried) <= 2 * MAX_SKIPS


def test_the_search_gives_up_where_nothing_runs():
    tried = search("-" * 100)
    assert (judged(tried), len(tried)) == ([], 2 * MAX_SKIPS)
