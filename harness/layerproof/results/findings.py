"""Many results become a few findings: one for each target and cause."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from layerproof.results.conditions import MODE, conditions
from layerproof.results.records import InstanceInfo, Result, Run
from layerproof.results.signatures import symptom
from layerproof.results.verdicts import BY_SEVERITY, GREEN, RED, Verdict

HISTORY: Literal["history"] = "history"
_LONGEST_TITLE = 140
_RANK = (*BY_SEVERITY[: BY_SEVERITY.index("differs")], HISTORY, *BY_SEVERITY[BY_SEVERITY.index("differs") :])


@dataclass(frozen=True)
class Finding:
    target: str
    verdict: Verdict | Literal["history"]
    cause: str | None
    title: str
    results: tuple[Result, ...]  # the smallest instance first
    conditions: str = ""

    @property
    def example(self) -> Result:
        return self.results[0]

    @property
    def layers(self) -> tuple[str, ...]:
        """Those that every instance holds; or else a few, of which each instance holds one."""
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
        """False for what is only worth knowing: a convention, or a feature that is lacking."""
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
        keys = ("target", "verdict", "layers", "cause", "title", "conditions", "upstream", "workaround")
        return {**{key: getattr(self, key) for key in keys}, "ids": [result.id for result in self.results]}


def findings_of(run: Run, results: Iterable[Result] | None = None) -> list[Finding]:
    """The gravest first. With `results`, only those are grouped, though all of the run serve as the contrast."""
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
    """Findings without their conditions, in no special order."""
    plain: defaultdict[tuple[str, Verdict, str | None, str], list[Result]] = defaultdict(list)
    explained: defaultdict[tuple[str, Verdict], list[Result]] = defaultdict(list)
    spoiled: defaultdict[str, list[Result]] = defaultdict(list)
    sizes = {id_: info.size for id_, info in run.instances.items()}
    for result in sorted(results, key=lambda result: (sizes.get(result.id, 0), result.id)):
        if result.in_company is not None:
            spoiled[result.target].append(result)
        if result.causes:
            explained[result.target, result.verdict].append(result)
        elif result.verdict != "pass":
            plain[result.target, result.verdict, result.cause, symptom(result)].append(result)
    for (target, verdict, cause, _), members in plain.items():
        finding = Finding(target, verdict, cause, _plain_title(members[0], run), tuple(members))
        yield from map(_described, _by_layer(finding)) if cause is None and finding.example.mismatch else [finding]
    for (target, verdict), members in explained.items():
        for faults, sharing in _by_fault(members):
            title = "; or ".join(run.glossary.get(name, name) for name in faults)
            title = f"several faults fit: {title}" if len(faults) > 1 else title
            yield Finding(target, verdict, " or ".join(faults), title, sharing)
    for target, members in spoiled.items():
        yield Finding(target, HISTORY, HISTORY, "results depend on what ran earlier in the process", tuple(members))


def _by_layer(finding: Finding) -> Iterator[Finding]:
    """Wrong numbers without a cause have only their symptom in common, which different faults share."""
    left = finding.results
    for kind in finding.layers:
        if members := tuple(result for result in left if kind in result.layers):
            yield replace(finding, results=members)
        left = tuple(result for result in left if kind not in result.layers)
    yield from [replace(finding, results=left)] if left else []


def _described(finding: Finding) -> Finding:
    """Add to the title what was measured, if that is the same in every instance."""
    pattern = finding.example.pattern
    if pattern and all(result.pattern == pattern for result in finding.results):
        return replace(finding, title=f"{finding.title} ({pattern})")
    return finding


def _by_fault(results: Sequence[Result]) -> Iterator[tuple[list[str], tuple[Result, ...]]]:
    """An instance that several faults fit joins the fault that explains the most, so one fault is one finding."""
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
        """Of an instance that runs in both modes, only the mode in which it goes wrong counts."""
        info = run.instances.get(result.id) or InstanceInfo(case=result.id)
        if result.mode is None or result.verdict in GREEN:
            return info
        return info.model_copy(update={"facts": {**info.facts, MODE: (result.mode,)}})

    kinds, members = set(finding.layers), {result.id for result in finding.results}
    together = kinds <= set(finding.example.layers)
    alike = (r for r in green if (kinds <= set(r.layers) if together else not kinds.isdisjoint(r.layers)))
    passing = [facts(result) for result in alike if result.id not in members]
    return conditions([facts(result) for result in finding.results], passing)
