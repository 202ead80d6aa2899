"""What a finding's instances share and the passing ones lack, as in "only when `scale` is false, in training"."""

import itertools
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from layerproof.results.records import InstanceInfo

_Fact = tuple[str, str]
_Clause = tuple[_Fact, ...]  # any one of these holds

MODE = "the mode"
_MOST_CLAUSES = 3
_MOST_VALUES = 3


def conditions(failing: Sequence[InstanceInfo], passing: Sequence[InstanceInfo]) -> str:
    """Greedily take the clause that every failing instance meets and that rules out the most passing ones.

    Each clause is true of all failing instances, so "only when" holds even if they do not separate the two fully.
    A passing sibling from the same matrix is a controlled experiment, and counts for most. Other cases differ in
    everything at once, so they count only against traits, not against some number that a case happens to use.
    Sets of instances are held as the bits of an integer.
    """
    cases = {instance.case for instance in failing}
    siblings = sum(1 << position for position, instance in enumerate(passing) if instance.case in cases)
    in_passing, traits = _holders(passing), {key for instance in failing for key in instance.facts}
    ruled_out: dict[_Clause, int] = {}
    for clause in _clauses(_holders(failing), len(failing)):
        general = all(key in traits and _is_trait(key, value) for key, value in clause)
        ruled_out[clause] = ~_union(in_passing, clause) & (-1 if general else siblings)
    left = (1 << len(passing)) - 1

    def worth(clause: _Clause) -> float:
        near, far = (ruled_out[clause] & left & group for group in (siblings, ~siblings))
        share_of_far = far.bit_count() / max((left & ~siblings).bit_count(), 1)
        if not near and (share_of_far < 0.5 or far.bit_count() < len(passing) / 10):
            return 0
        # A longer clause fits by chance more easily. Between equals, an axis says more than a number that it sets.
        score = (3 * near.bit_count() / max(siblings.bit_count(), 1) + share_of_far) * 0.8 ** len(clause)
        return score + 1e-9 * (clause[0][0] not in traits)

    chosen: list[_Clause] = []
    while len(chosen) < _MOST_CLAUSES and (best := max(ruled_out, key=worth, default=None)) and worth(best):
        chosen.append(best)
        left &= ~ruled_out[best]
    return _phrase(chosen)


def _is_trait(key: str, value: str) -> bool:
    return key == "the rank" or not value.lstrip("-")[:1].isdigit() or (value == "1" and not key.startswith("`"))


def _holders(instances: Sequence[InstanceInfo]) -> dict[_Fact, int]:
    holders: defaultdict[_Fact, int] = defaultdict(int)
    for position, instance in enumerate(instances):
        facts = [(key, value) for key, values in instance.facts.items() for value in values]
        axes = [(f"`{name}`", label) for name, label in instance.parameters.items()]
        for fact in facts + [axis for axis in axes if axis[0] not in instance.facts]:
            holders[fact] |= 1 << position
    return dict(holders)


def _union(holders: Mapping[_Fact, int], clause: _Clause) -> int:
    members = 0
    for fact in clause:
        members |= holders.get(fact, 0)
    return members


def _clauses(holders: Mapping[_Fact, int], count: int) -> Iterator[_Clause]:
    """Single facts; a few values of one key; and two switches, either of which brings the fault out."""
    everyone = (1 << count) - 1
    yield from ((fact,) for fact, members in holders.items() if members == everyone)
    partial = [fact for fact, members in holders.items() if members != everyone]
    by_key: defaultdict[str, list[_Fact]] = defaultdict(list)
    for fact in partial:
        by_key[fact[0]].append(fact)
    # With few failing instances, listing their values says nothing but which they are.
    several = [tuple(sorted(facts)) for facts in by_key.values() if len(facts) <= min(_MOST_VALUES, count // 2)]
    several = [clause for clause in several if {value for _, value in clause} != {"true", "false"}]
    switches = [fact for fact in partial if fact[1] in ("true", "false")]
    pairs = [pair for pair in itertools.combinations(switches, 2) if pair[0][1] == pair[1][1]]
    yield from (clause for clause in (*several, *pairs) if clause[0][0] != MODE and _union(holders, clause) == everyone)


def _phrase(clauses: Sequence[_Clause]) -> str:
    parts = [_clause_phrase(clause) for clause in clauses if clause[0][0] != MODE]
    joint = ", and " if any(" or " in part for part in parts) else " and "
    phrases = [f"when {joint.join(parts)}"] * bool(parts) + [f"in {c[0][1]}" for c in clauses if c[0][0] == MODE]
    return f"only {', '.join(phrases)}" if phrases else ""


def _clause_phrase(clause: _Clause) -> str:
    keys, values = (list(dict.fromkeys(column)) for column in zip(*clause, strict=True))
    return f"{' or '.join(keys)} is {' or '.join(values)}"
