"""What a finding's instances share and the passing ones lack, as in "only when `scale` is false, in training"."""

import itertools
from collections import defaultdict
from collections.abc import Mapping, Sequence

Facts = Mapping[str, Sequence[str]]
_Fact = tuple[str, str]
_Clause = tuple[_Fact, ...]  # any one of these holds

MODE = "the mode"
_MOST_CLAUSES = 3
_MOST_VALUES = 3


def conditions(failing: Sequence[Facts], passing: Sequence[Facts]) -> str:
    """Greedily take the clause that every failing instance meets and that rules out most of the passing ones.

    Each clause is true of all failing instances, so "only when" holds whether or not they separate the two fully.
    Sets of instances are held as the bits of an integer.
    """
    in_failing, in_passing = _holders(failing), _holders(passing)
    left = (1 << len(passing)) - 1
    candidates = {}
    for clause in _clauses(in_failing, (1 << len(failing)) - 1):
        candidates[clause] = _union(in_passing, clause)
    chosen: list[_Clause] = []
    while left and candidates and len(chosen) < _MOST_CLAUSES:
        # A longer clause fits by chance more easily, so it must rule out more.
        best = max(candidates, key=lambda clause: (left & ~candidates[clause]).bit_count() * 0.8 ** len(clause))
        if not left & ~candidates[best]:
            break
        chosen.append(best)
        left &= candidates[best]
    return _phrase(chosen)


def _holders(instances: Sequence[Facts]) -> dict[_Fact, int]:
    holders: defaultdict[_Fact, int] = defaultdict(int)
    for position, facts in enumerate(instances):
        for key, values in facts.items():
            for value in values:
                holders[key, value] |= 1 << position
    return dict(holders)


def _union(holders: Mapping[_Fact, int], clause: _Clause) -> int:
    members = 0
    for fact in clause:
        members |= holders.get(fact, 0)
    return members


def _clauses(holders: Mapping[_Fact, int], everyone: int) -> list[_Clause]:
    """Single facts; a few values of one key; and two switches, either of which brings the fault out."""
    found: list[_Clause] = [(fact,) for fact, members in holders.items() if members == everyone]
    partial = [fact for fact, members in holders.items() if members != everyone]
    by_key: defaultdict[str, list[_Fact]] = defaultdict(list)
    for fact in partial:
        by_key[fact[0]].append(fact)
    # With few failing instances, listing their values says nothing but which they are.
    plenty = everyone.bit_count() // 2
    several = [tuple(sorted(facts)) for facts in by_key.values() if len(facts) <= min(_MOST_VALUES, plenty)]
    switches = [fact for fact in partial if fact[1] in ("true", "false")]
    pairs = [pair for pair in itertools.combinations(switches, 2) if pair[0][0] != pair[1][0]]
    return found + [clause for clause in (*several, *pairs) if _union(holders, clause) == everyone]


def _phrase(clauses: Sequence[_Clause]) -> str:
    modes = [f"in {clause[0][1]}" for clause in clauses if clause[0][0] == MODE and len(clause) == 1]
    rest = [_clause_phrase(clause) for clause in clauses if clause[0][0] != MODE]
    parts = (
        [f"when {', and '.join(rest) if any(' or ' in part for part in rest) else ' and '.join(rest)}"] if rest else []
    )
    return f"only {', '.join(parts + modes)}" if parts or modes else ""


def _clause_phrase(clause: _Clause) -> str:
    keys, values = (list(dict.fromkeys(column)) for column in zip(*clause, strict=True))
    if len(keys) == 1 or len(values) == 1:
        return f"{' or '.join(keys)} is {' or '.join(values)}"
    return " or ".join(f"{key} is {value}" for key, value in clause)
