"""The verdict that an instance gets if all its values agree. It follows from the reference alone."""

from dataclasses import dataclass

from layerproof.catalogue.instance import Instance
from layerproof.judge.bounds import Bounds
from layerproof.judge.reference import Reference
from layerproof.judge.verdict import judge
from layerproof.reference.conventions import UNSPECIFIED, Rules
from layerproof.reference.layer import comparison_of
from layerproof.results.reply import Observation, Reply

_MAX_ELEMENTS = 2**13  # beyond this, building the instance costs little beside its numbers


@dataclass(frozen=True)
class Agreement:
    """A reply with exactly the tensors of `layout`, and values within their bounds, gets `result`."""

    layout: tuple[tuple[int, str, tuple[int, ...]], ...]  # each probe, with its dtype and shape
    result: str  # as JSON, with an empty id and target
    only_under: Rules | None  # which of several conventions decide can depend on all that a target declares


def agreement_of(reference: Reference, rules: Rules) -> tuple[Agreement, Bounds] | tuple[None, None]:
    """Judge the reference's own values. There is no agreement if the verdict could depend on more than values."""
    instance = reference.instance
    if _inspects_values(instance) or instance.compute:
        return None, None
    declared = reference.under(rules)
    if declared.refusal or declared.inconclusive or any(rule.choice == UNSPECIFIED for rule in declared.applied):
        return None, None
    # Few frameworks keep a weight that is switched off.
    probes = [probe for probe in instance.probes if probe.container or not probe.optional]
    tensors = [declared.tensors[probe.index] for probe in probes]
    if sum(tensor.exact.size for tensor in tensors) > _MAX_ELEMENTS:
        return None, None
    bounds = Bounds.of(tensors)
    if not bounds.admit(bounds.exact):
        return None, None
    observations = {
        probe.index: Observation("bool" if probe.container else instance.dtype, tensor.exact)
        for probe, tensor in zip(probes, tensors, strict=True)
    }
    result = judge(reference, "", rules, Reply(observations)).model_copy(update={"id": ""})
    agreement = Agreement(
        layout=tuple((index, observed.dtype, observed.values.shape) for index, observed in observations.items()),
        result=result.model_dump_json(exclude_defaults=True),
        only_under=rules if len(declared.applied) > 1 else None,
    )
    return agreement, bounds


def _inspects_values(instance: Instance) -> bool:
    """Return whether the judge does more than compare: it measures a default, tests samples or checks an `expect`."""
    is_random = comparison_of(instance).is_random
    return bool(instance.measurement or is_random or any(step.op == "expect" for step in instance.steps))
