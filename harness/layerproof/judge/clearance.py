"""The verdict that an instance gets if all its values agree. It follows from the reference alone."""

from collections.abc import Mapping
from dataclasses import dataclass

from layerproof.catalogue.instance import Instance
from layerproof.judge.bounds import Bounds
from layerproof.judge.reference import Reference
from layerproof.judge.verdict import judge
from layerproof.reference.conventions import UNSPECIFIED, Question, Rule, Rules
from layerproof.reference.layer import comparison_of
from layerproof.results.records import Result
from layerproof.results.reply import Observation, Reply

_MOST_ELEMENTS = 2**13  # beyond that the numbers cost more than the judging


@dataclass(frozen=True)
class Clearance:
    """A reply that holds exactly `layout`, with values that `bounds` admit, gets `result`. Others need the judge."""

    layout: list[tuple[int, str, tuple[int, ...]]]  # each probe, with its dtype and shape
    bounds: Bounds
    result: Result  # for no target in particular
    answers: Mapping[Question, Rule]  # it holds for each target whose conventions answer like this
    only_under: Rules | None  # but which of several conventions decide can depend on all that a target declares


def clearance_of(expectations: Reference, rules: Rules) -> Clearance | None:
    """The judge hears the reference's own values. None where the verdict could depend on more than their agreeing."""
    instance = expectations.instance
    if _reads_the_values(instance) or instance.compute:
        return None
    declared = expectations.under(rules)
    if declared.refusal or declared.inconclusive or any(rule.choice == UNSPECIFIED for rule in declared.applied):
        return None
    # Few frameworks keep a weight that is switched off.
    probes = [probe for probe in instance.probes if probe.container or not probe.optional]
    tensors = [declared.tensors[probe.index] for probe in probes]
    if sum(tensor.exact.size for tensor in tensors) > _MOST_ELEMENTS:
        return None
    bounds = Bounds.of(tensors)
    if not bounds.admit(bounds.exact):
        return None
    seen = {
        probe.index: Observation("bool" if probe.container else instance.dtype, tensor.exact)
        for probe, tensor in zip(probes, tensors, strict=True)
    }
    layout = [(index, observed.dtype, observed.values.shape) for index, observed in seen.items()]
    result, several = judge(expectations, "", rules, Reply(seen)), len(declared.applied) > 1
    return Clearance(layout, bounds, result, declared.answers, rules if several else None)


def _reads_the_values(instance: Instance) -> bool:
    """Measuring a default, testing draws and `expect` each look at the values in a way of their own."""
    random = comparison_of(instance).is_random
    return bool(instance.measurement or random or any(step.op == "expect" for step in instance.steps))
