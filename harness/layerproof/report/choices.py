"""The tables of conventions and of measured defaults, and what to do about a difference when porting."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from layerproof.reference.conventions import CONVENTIONS
from layerproof.results.records import InstanceInfo, Result, Run
from layerproof.results.verdicts import GREEN, RED

# Whether the run shows a target making the choice, shows that it lacks the feature, or shows neither.
Evidence = Literal["checked", "lacking", "unchecked"]


@dataclass(frozen=True)
class _Scope:
    """The instances in which a convention is asked: one of these layers, and one of the values of each fact."""

    advice: str
    layers: tuple[str, ...] = ()
    facts: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    nonzero: str | None = None  # a fact
    case: str | None = None

    def holds(self, layers: Sequence[str], info: InstanceInfo) -> bool:
        return (
            self.case in (None, info.case)
            and (not self.layers or any(kind in layers for kind in self.layers))
            and all(any(value in info.facts.get(key, ()) for value in values) for key, values in self.facts.items())
            and (self.nonzero is None or any(value != "0" for value in info.facts.get(self.nonzero, ())))
        )


_TRAINING = {"the mode": ("training",)}
_SCOPES = {
    "running_variance": _Scope(
        "Copy the running variance as it is, and inference agrees. Training moves it to values that differ by the "
        "factor n / (n - 1), which matters for small batches.",
        ("batch_norm",),
        _TRAINING,
    ),
    "statistics_update": _Scope(
        "Where the statistics move in the backward pass, follow each training forward with a backward, also when "
        "only calibrating.",
        ("batch_norm",),
        _TRAINING,
    ),
    "single_value_batch": _Scope(
        "Where it is refused, drop a last batch of one sample, or run that batch in eval.",
        ("batch_norm",),
        {**_TRAINING, "the number of values per channel": ("1",)},
    ),
    "untrainable_batch_norm": _Scope(
        "When fine-tuning, set the mode of each frozen BatchNorm as well as marking it untrainable.",
        ("batch_norm",),
        {**_TRAINING, "`trainable`": ("false",)},
    ),
    "tied_maximum": _Scope(
        "Outputs agree. Gradients differ only where a window holds equal maxima, so compare them on data without ties.",
        ("max_pool", "global_max_pool"),
        {"`backward`": ("used",)},
    ),
    "causal_alignment": _Scope(
        "With more keys than queries, pass an explicit mask instead of the causal flag.",
        ("attention", "multi_head_attention"),
        {"`causal`": ("true",)},
    ),
    "weighted_mean": _Scope(
        "Take the sum of the weighted losses, and divide it yourself.", ("cross_entropy",), {"`weighted`": ("true",)}
    ),
    "weight_decay": _Scope(
        "For decay in the gradient, set the option to 0 and add decay / 2 times the squared weights to the loss. "
        "For decoupled decay, use AdamW.",
        facts={"the optimizer": ("sgd", "adam")},
        nonzero="`weight_decay`",
    ),
    "adam_epsilon": _Scope(
        "No one epsilon makes them equal. They differ in the first steps, where gradients are as small as epsilon.",
        facts={"the optimizer": ("adam", "adamw")},
    ),
    "outside_support": _Scope(
        "Mask the points outside the support yourself, or switch validation on.", case="probability/outside_support"
    ),
    "uniform_upper_edge": _Scope(
        "Keep values below the upper end, where a density that excludes it gives a `log_prob` of minus infinity.",
        ("uniform",),
        {"`method`": ("log_prob",)},
        case="probability/edges",
    ),
    "distribution_output": _Scope(
        "Where it is refused, return the parameters from the compiled model and build the distribution outside it.",
        ("normal_head",),
    ),
}
# For measured defaults where "set the option to {value}" would mislead.
_REMEDIES = {
    "defaults/batch_norm_decay": "Set `momentum` to {value} where it weights the old value, or else to 1 - {value}.",
    "defaults/batch_norm_momentum_meaning": "Replace each `momentum` that the model sets by 1 - `momentum`.",
    "defaults/same_padding": "Pad explicitly instead of asking for `same`.",
}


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
    info = run.instances.get(id_)
    return info.case if info and id_.startswith(info.case) else id_.partition("[")[0]


def convention_rows(run: Run, by_instance: Mapping[str, Sequence[Result]]) -> list[ConventionRow]:
    deciding: defaultdict[str, set[str]] = defaultdict(set)
    for result in run.results:
        for named in result.conventions:
            deciding[named.partition("=")[0]].add(result.id)
    rows, kinds = [], _alike_for_scopes(run, by_instance)
    for name, convention in CONVENTIONS.items():
        scope, asked = _SCOPES.get(name), deciding[name]
        for ids in kinds:
            if scope and scope.holds(by_instance[ids[0]][0].layers, run.instances[ids[0]]):
                asked.update(ids)
        verdicts: defaultdict[str, set[str]] = defaultdict(set)
        for target, verdict in {(result.target, result.verdict) for id_ in asked for result in by_instance[id_]}:
            verdicts[target].add(verdict)
        targets = {
            target.name: Choice(target.conventions[name], _evidence(verdicts[target.name]))
            for target in run.targets
            if name in target.conventions
        }
        advice, layers = (scope.advice, scope.layers) if scope else ("", ())
        if targets:  # results from before a convention was added say nothing of it
            meanings = dict(convention.choices)
            rows.append(ConventionRow(name, convention.question, convention.default, meanings, advice, layers, targets))
    return rows


def _alike_for_scopes(run: Run, by_instance: Mapping[str, Sequence[Result]]) -> list[list[str]]:
    """The instances, in groups that no scope tells apart."""
    keys = list({key for scope in _SCOPES.values() for key in (*scope.facts, scope.nonzero or "")})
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
    rows = []
    for id_, results in by_instance.items():
        name = case_of(id_, run)
        if (case := run.cases.get(name)) and case.measures:
            title = case.title + id_.removeprefix(name).replace("[", " [")
            targets = {result.target: Measured(result.measured, result.verdict) for result in results}
            rows.append(DefaultRow(id_, title, case.measures, _REMEDIES.get(name, ""), results[0].layers, targets))
    return rows
