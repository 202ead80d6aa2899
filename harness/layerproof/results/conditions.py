"""When a fault shows. "Only when" needs trials that bear it out; "seen with" says what the failing instances share."""

import itertools
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from layerproof.results.outcomes import symptom
from layerproof.results.records import Result, Run, Trial
from layerproof.results.traits import DATA, Facts, is_extreme, phrase_of, traits_of
from layerproof.results.verdicts import RED

_SWITCHES = (("true",), ("false",))
_MOST_SEEN_WITH = 3
_MOST_VALUES = 2


class Condition(NamedTuple):
    """One of these facts has one of these values."""

    keys: tuple[str, ...]
    values: tuple[str, ...]

    def holds(self, facts: Facts) -> bool:
        return any(value in self.values for key in self.keys for value in facts.get(key, ()))

    def __str__(self) -> str:
        return f"{' or '.join(self.keys)} is {' or '.join(self.values)}"


def shared_conditions(failing: Sequence[Facts]) -> list[Condition]:
    """Return what holds in all of these instances: a fact with a value or two, or one of two changed switches."""
    found = []
    for key in failing[0]:
        values = sorted({value for facts in failing for value in facts.get(key, ())})
        if len(values) <= _MOST_VALUES and values != ["false", "true"] and all(key in facts for facts in failing):
            found.append(Condition((key,), tuple(values)))
    changed = {Condition((key,), (value,)) for facts in failing for key, value in traits_of(facts).items()}
    switches = sorted(one for one in changed.difference(found) if one.values in _SWITCHES)
    for first, second in itertools.combinations(switches, 2):
        either = Condition(first.keys + second.keys, first.values)
        if first.values == second.values and all(map(either.holds, failing)):
            found.append(either)
    return found


class Evidence:
    """What a run has stored about the conditions of its failures."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._trials: defaultdict[tuple[str, str], list[Trial]] = defaultdict(list)
        for trial in run.trials:
            self._trials[trial.target, trial.id].append(trial)

    @cached_property
    def _by_symptom(self) -> dict[tuple[str, str], list[Result]]:
        failures = defaultdict(list)
        for result in self._run.results:
            if result.verdict in RED:
                failures[result.target, symptom(result)].append(result)
        return failures

    def conditions(self, results: Sequence[Result], layers: Sequence[str]) -> str:
        """Return a phrase such as "only when `scale` is false, in training; seen with float64" for a finding."""
        failing = [self._run.facts_of(result.id) for result in results]
        trials: defaultdict[str, list[tuple[Result, Trial]]] = defaultdict(list)
        for result in results:
            for trial in self._trials.get((result.target, result.id), ()):
                trials[trial.condition].append((result, trial))
        tried = [one for one in shared_conditions(failing) if str(one) in trials] if trials else []
        proven = [
            one
            for one in tried
            if _is_borne_out(trials[str(one)], layers) and all(map(one.holds, self._look_alikes(results, layers)))
        ]
        needless = [one for one in tried if all(trial.outcome == "fails" for _, trial in trials[str(one)])]
        settled = {key for one in (*proven, *needless) for key in one.keys}
        only = [f"when {', and '.join(map(str, proven))}"] if proven else []
        if mode := _only_mode(results, layers):
            only.append(f"in {mode}")
        seen = [phrase_of(key, value) for key, value in _shared_traits(results, failing) if key not in settled]
        parts = {"only": ", ".join(only), "seen with": _listed(seen[:_MOST_SEEN_WITH])}
        return "; ".join(f"{start} {text}" for start, text in parts.items() if text)

    def _look_alikes(self, results: Sequence[Result], layers: Sequence[str]) -> Iterable[Facts]:
        """Yield the facts of each failure in the run that a reader could not tell from these."""
        example = results[0]
        for other in self._by_symptom.get((example.target, symptom(example)), ()):
            if example.cause in (None, other.cause) and not set(layers).isdisjoint(other.layers):
                yield self._run.facts_of(other.id)


def _is_borne_out(trials: Sequence[tuple[Result, Trial]], layers: Sequence[str]) -> bool:
    """Return whether every trial passed, and each layer had one."""
    tried_layers = {layer for result, _ in trials for layer in result.layers}
    return all(trial.outcome == "passes" for _, trial in trials) and tried_layers.issuperset(layers)


def _only_mode(results: Sequence[Result], layers: Sequence[str]) -> str | None:
    """Return the one mode in which the results fail, if for each layer the same instance is right in the other."""
    modes = {result.mode for result in results}
    modes |= {part.mode for result in results for part in result.parts if part.verdict == "fail"}
    if len(modes) > 1 or (mode := modes.pop()) is None:
        return None
    right_in_other: set[str] = set()
    for result in results:
        if any(stop.separate and not stop.separate.startswith(mode) for stop in result.stops):
            return None
        other = [part for part in result.parts if part.mode != mode]
        passed = {part.kind for part in other if part.verdict == "pass"}
        failed = {part.kind for part in result.parts if part.mode == mode and part.verdict != "pass"}
        if failed and failed <= passed:
            right_in_other.update(result.layers)
    return mode if right_in_other.issuperset(layers) and layers else None


def _shared_traits(results: Sequence[Result], failing: Sequence[Facts]) -> list[tuple[str, str]]:
    """Return the traits of all failing instances. Beside extreme data, most others are there by chance."""
    each = [traits_of(facts) for facts in failing]
    shared = [(key, value) for key, value in each[0].items() if all(traits.get(key) == value for traits in each)]
    if is_extreme(results[0], failing[0]):
        return [(key, value) for key, value in shared if key in (DATA, "the dtype", "`method`", "the derivative")]
    return [(key, value) for key, value in shared if key != DATA]


def _listed(phrases: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(phrases[:-1]), *phrases[-1:]]))
