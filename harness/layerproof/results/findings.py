"""Findings: what is wrong, where and why. A run's results become one for each target and cause."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from operator import or_
from typing import Any, Literal

from layerproof.results.outcomes import symptom
from layerproof.results.records import InstanceInfo, Result, Run
from layerproof.results.verdicts import BY_SEVERITY, GREEN, RED, Verdict

HISTORY: Literal["history"] = "history"
_LONGEST_TITLE = 140
_RANK = (*BY_SEVERITY[: BY_SEVERITY.index("differs")], HISTORY, *BY_SEVERITY[BY_SEVERITY.index("differs") :])

_Fact = tuple[str, str]  # a key and its value
_Clause = tuple[_Fact, ...]  # any one of these holds
_MODE = "the mode"
_MOST_CLAUSES = 3
_MOST_VALUES = 3


@dataclass(frozen=True)
class Finding:
    """One cause of wrong values, in a target or in a user's port. A field that does not apply is empty."""

    cause: str | None
    title: str
    verdict: Verdict | Literal["history"] = "fail"
    # In a run: the target, the results that show it, and what they have in common.
    target: str = ""
    results: tuple[Result, ...] = ()  # the smallest instance first
    conditions: str = ""
    # In a port: the layers' names on each side, what differs, where that showed, and code that fixes it.
    source: str = ""
    port: str = ""
    detail: str = ""
    evidence: str = ""
    fix: str | None = None  # verified on a copy of the layer

    @property
    def example(self) -> Result:
        return self.results[0]

    @property
    def layers(self) -> tuple[str, ...]:
        """The port's layer; or the kinds of layer that all instances hold, or else a few that cover them all."""
        if not self.results:
            return (self.port or self.source,)
        left = [result.layers for result in self.results if result.layers]
        if shared := [kind for kind in self.example.layers if all(kind in layers for layers in left)]:
            return tuple(shared)
        chosen: list[str] = []
        while left:
            fewest = min(map(len, left))
            [(kind, _)] = Counter(kind for layers in left if len(layers) == fewest for kind in layers).most_common(1)
            chosen.append(kind)
            left = [layers for layers in left if kind not in layers]
        return tuple(chosen)

    @property
    def is_fault(self) -> bool:
        """False for a convention, or a feature that the target lacks."""
        return self.verdict in RED or self.verdict in ("broken", HISTORY)

    @property
    def upstream(self) -> str | None:
        return None if self.verdict == HISTORY else next((r.upstream for r in self.results if r.upstream), None)

    @property
    def workaround(self) -> str | None:
        if self.verdict == HISTORY:
            return "Run training and inference, or different models, in separate processes."
        return next((result.workaround for result in self.results if result.workaround), None)

    def to_json(self) -> dict[str, Any]:
        """Return the finding as results.json holds it."""
        keys = ("target", "verdict", "layers", "cause", "title", "conditions", "upstream", "workaround")
        return {**{key: getattr(self, key) for key in keys}, "ids": [result.id for result in self.results]}


def findings_of(run: Run, results: Iterable[Result] | None = None) -> list[Finding]:
    """Group the results of `run`, or only `results`, into findings, the most severe first."""
    order = {target.name: position for position, target in enumerate(run.targets)}
    green: defaultdict[str, list[Result]] = defaultdict(list)
    for result in run.results:
        if result.verdict in GREEN:
            green[result.target].append(result)
    found = [
        replace(finding, conditions=_conditions(finding, green[finding.target], run)) if finding.is_fault else finding
        for finding in group(run, run.results if results is None else results)
    ]
    return sorted(found, key=lambda f: (_RANK.index(f.verdict), -len(f.results), order[f.target], f.title))


def group(run: Run, results: Iterable[Result]) -> Iterator[Finding]:
    """Yield the findings of `results`, without their conditions and in no special order."""
    plain: defaultdict[tuple[str, Verdict, str | None, str], list[Result]] = defaultdict(list)
    explained: defaultdict[tuple[str, Verdict], list[Result]] = defaultdict(list)
    order_dependent: defaultdict[str, list[Result]] = defaultdict(list)
    sizes = {id_: info.size for id_, info in run.instances.items()}
    for result in sorted(results, key=lambda result: (sizes.get(result.id, 0), result.id)):
        if result.in_company is not None:
            order_dependent[result.target].append(result)
        if result.causes:
            explained[result.target, result.verdict].append(result)
        elif result.verdict != "pass":
            plain[result.target, result.verdict, result.cause, symptom(result)].append(result)
    for (target, verdict, cause, _), members in plain.items():
        finding = Finding(cause, _plain_title(members[0], run), verdict, target, tuple(members))
        if cause is None and finding.example.mismatch:
            yield from (part for of_layer in _by_layer(finding) for part in _by_route(of_layer))
        else:
            yield from _by_route(finding)
    for (target, verdict), members in explained.items():
        for faults, sharing in _by_fault(members):
            title = "; or ".join(run.glossary.get(name, name) for name in faults)
            title = f"several faults fit: {title}" if len(faults) > 1 else title
            yield from _by_route(Finding(" or ".join(faults), title, verdict, target, sharing))
    for target, members in order_dependent.items():
        yield Finding(HISTORY, "results depend on what ran earlier in the process", HISTORY, target, tuple(members))


def _by_layer(finding: Finding) -> Iterator[Finding]:
    """Split a finding without a cause by layer, since different faults can have one symptom."""
    left = finding.results
    for kind in (*finding.layers, None):  # and last, the results that are left
        if members := tuple(result for result in left if kind is None or kind in result.layers):
            pattern = members[0].pattern  # which the title gets if it is the same in every instance
            suffix = f" ({pattern})" if pattern and all(result.pattern == pattern for result in members) else ""
            yield replace(finding, results=members, title=finding.title + suffix)
        left = tuple(result for result in left if kind not in result.layers)


def _by_route(finding: Finding) -> Iterator[Finding]:
    """Split off, under each route's name, the results whose instances do not show the fault on the usual route."""
    usual = {result.id for result in finding.results if not result.route}
    parts: defaultdict[str, list[Result]] = defaultdict(list)
    for result in finding.results:
        parts["" if result.usual_id in usual else result.route].append(result)
    for route, members in parts.items():
        yield replace(finding, results=tuple(members), title=f"{route}: {finding.title}" if route else finding.title)


def _by_fault(results: Sequence[Result]) -> Iterator[tuple[list[str], tuple[Result, ...]]]:
    """Group results by fault. One that several faults fit joins the fault that explains the most results."""
    while results:
        votes = Counter(name for result in results for name in result.causes[0].faults)
        pairs = {(name, result.layers) for result in results for name in result.causes[0].faults}
        spread = Counter(name for name, _ in pairs)  # between equals, the one that keeps to fewer layers says more
        leader = min(votes, key=lambda name: (-votes[name], spread[name], name))
        members = tuple(result for result in results if leader in result.causes[0].faults)
        yield [name for name in votes if all(name in member.causes[0].faults for member in members)], members
        results = [result for result in results if leader not in result.causes[0].faults]


def _plain_title(result: Result, run: Run) -> str:
    because = " and ".join(run.glossary.get(name, name) for name in result.conventions)
    if result.verdict == "differs":
        return because or result.message
    if result.mismatch is not None:
        return f"{symptom(result)}, because {because}" if because else f"unexplained: {symptom(result)}"
    line = next(iter(result.message.strip().splitlines()), result.verdict)
    return line if len(line) <= _LONGEST_TITLE else f"{line[:_LONGEST_TITLE].rsplit(' ', 1)[0]} ..."


def _conditions(finding: Finding, green: Sequence[Result], run: Run) -> str:
    def facts(result: Result) -> InstanceInfo:
        """Return the instance's facts, with only the mode in which it goes wrong."""
        info = run.instances.get(result.id) or InstanceInfo(case=result.id)
        if result.mode is None or result.verdict in GREEN:
            return info
        return info.model_copy(update={"facts": {**info.facts, _MODE: (result.mode,)}})

    kinds = set(finding.layers)
    members = {result.id for result in finding.results}
    routes = {result.route for result in finding.results}
    together = kinds <= set(finding.example.layers)
    alike = (r for r in green if (kinds <= set(r.layers) if together else not kinds.isdisjoint(r.layers)))
    passing = [facts(result) for result in alike if result.id not in members and result.route in routes]
    return conditions([facts(result) for result in finding.results], passing)


def conditions(failing: Sequence[InstanceInfo], passing: Sequence[InstanceInfo]) -> str:
    """Return what the failing instances share and the passing ones lack, as in "only when `scale` is false".

    Greedily take the clause that every failing instance meets and that rules out the most passing ones. So "only when"
    holds even if the clauses do not separate the two fully.
    A passing sibling from the same matrix is a controlled experiment, and counts for most. Other cases differ in
    everything at once, so they count only against traits, not against some number that a case happens to use.
    Sets of instances are held as the bits of an integer.
    """
    cases = {instance.case for instance in failing}
    siblings = sum(1 << position for position, instance in enumerate(passing) if instance.case in cases)
    in_passing = _holders(passing)
    traits = {key for instance in failing for key in instance.facts}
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
    columns = [zip(*clause, strict=True) for clause in chosen if clause[0][0] != _MODE]  # the keys, and the values
    parts = [" is ".join(" or ".join(dict.fromkeys(words)) for words in clause) for clause in columns]
    joint = ", and " if any(" or " in part for part in parts) else " and "
    phrases = [f"when {joint.join(parts)}"] if parts else []
    phrases += [f"in {clause[0][1]}" for clause in chosen if clause[0][0] == _MODE]
    return f"only {', '.join(phrases)}" if phrases else ""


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
    return reduce(or_, (holders.get(fact, 0) for fact in clause))


def _clauses(holders: Mapping[_Fact, int], count: int) -> Iterator[_Clause]:
    """Yield single facts, a few values of one key, and two switches of which either triggers the fault."""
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
    yield from (one for one in (*several, *pairs) if one[0][0] != _MODE and _union(holders, one) == everyone)
