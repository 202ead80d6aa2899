"""The tables of conventions and of measured defaults, and what to do about a difference when porting."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from layerproof.reference.conventions import CONVENTIONS, ConventionScope
from layerproof.reference.layer import LAYERS
from layerproof.results.records import InstanceInfo, Result, Run
from layerproof.results.verdicts import GREEN, RED

# Whether the run shows a target making the choice, shows that it lacks the feature, or shows neither.
Evidence = Literal["checked", "lacking", "unchecked"]


@dataclass(frozen=True)
class Choice:
    choice: str
    evidence: Evidence


@dataclass(frozen=True)
class ConventionRow:
    name: str
    question: str
    default: str
    meanings: dict[str, str]
    advice: str
    layers: tuple[str, ...]
    targets: dict[str, Choice]


@dataclass(frozen=True)
class Measured:
    value: str | None
    verdict: str


@dataclass(frozen=True)
class DefaultRow:
    id: str
    title: str
    option: str
    advice: str
    layers: tuple[str, ...]
    targets: dict[str, Measured]


def case_of(id_: str, run: Run) -> str:
    """Return the id of the case that the instance `id_` belongs to."""
    info = run.instances.get(id_)
    return info.case if info and id_.startswith(info.case) else id_.partition("[")[0]


def convention_rows(run: Run, by_instance: Mapping[str, Sequence[Result]]) -> list[ConventionRow]:
    """Return a row for each convention, with each target's choice and whether the run has checked it."""
    deciding: defaultdict[str, set[str]] = defaultdict(set)
    for result in run.results:
        for named in result.conventions:
            deciding[named.partition("=")[0]].add(result.id)
    groups = _alike_for_scopes(run, by_instance)
    rows = []
    for name, convention in CONVENTIONS.items():
        scope = convention.scope
        asked = deciding[name]
        for ids in groups:
            if scope and _is_in_scope(scope, by_instance[ids[0]][0].layers, run.instances[ids[0]]):
                asked.update(ids)
        verdicts: defaultdict[str, set[str]] = defaultdict(set)
        for target, verdict in {(result.target, result.verdict) for id_ in asked for result in by_instance[id_]}:
            verdicts[target].add(verdict)
        targets = {
            target.name: Choice(target.conventions[name], _evidence(verdicts[target.name]))
            for target in run.targets
            if name in target.conventions
        }
        if targets:  # results from before a convention was added say nothing of it
            texts = convention.question, convention.default, dict(convention.choices), convention.advice
            rows.append(ConventionRow(name, *texts, scope.layers if scope else (), targets))
    return rows


def _is_in_scope(scope: ConventionScope, layers: Sequence[str], info: InstanceInfo) -> bool:
    return (
        scope.case in (None, info.case)
        and (not scope.layers or any(kind in layers for kind in scope.layers))
        and all(any(value in info.facts.get(key, ()) for value in values) for key, values in scope.facts.items())
        and (scope.nonzero is None or any(value != "0" for value in info.facts.get(scope.nonzero, ())))
    )


def _alike_for_scopes(run: Run, by_instance: Mapping[str, Sequence[Result]]) -> list[list[str]]:
    """Group the instances that no scope tells apart."""
    scopes = [convention.scope for convention in CONVENTIONS.values() if convention.scope]
    keys = list({key for scope in scopes for key in (*scope.facts, scope.nonzero or "")})
    groups: defaultdict[object, list[str]] = defaultdict(list)
    for id_, info in run.instances.items():
        if id_ in by_instance:
            groups[info.case, by_instance[id_][0].layers, *map(info.facts.get, keys)].append(id_)
    return list(groups.values())


def _evidence(verdicts: set[str]) -> Evidence:
    if verdicts & (GREEN | RED):
        return "checked"
    return "lacking" if verdicts == {"unsupported"} else "unchecked"


def default_rows(run: Run, by_instance: Mapping[str, Sequence[Result]]) -> list[DefaultRow]:
    """Return a row for each instance that measures a default, with what each target was found to use."""
    advice = {case: text for layer in LAYERS.values() for case, text in layer.default_advice.items()}
    rows = []
    for id_, results in by_instance.items():
        name = case_of(id_, run)
        if (case := run.cases.get(name)) and case.measures:
            title = case.title + id_.removeprefix(name).replace("[", " [")
            targets = {result.target: Measured(result.measured, result.verdict) for result in results}
            rows.append(DefaultRow(id_, title, case.measures, advice.get(name, ""), results[0].layers, targets))
    return rows
