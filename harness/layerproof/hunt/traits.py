"""How an instance departs from the plainest case of its layers, in words that can be compared."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from layerproof.catalogue.instance import Instance
from layerproof.catalogue.steps import Fit, Update
from layerproof.documents.records import Record

_STRIKES = 3
_ALIKE = 14


def traits_of(instance: Instance) -> frozenset[str]:
    """In a shrunk case, the fault needs each of these."""
    return frozenset((*_chosen(instance), *_of_data(instance)))


def choices_of(instance: Instance) -> frozenset[str]:
    """All for which a target may decline it. That can also be an option's default."""
    usual = (
        f"{layer.kind}.{name} as usual"
        for layer in instance.model.layers()
        for name, value in layer.options or ()
        if layer.options and value == type(layer.options).model_fields[name].default
    )
    return frozenset((*_chosen(instance), *usual))


def unusual_options(kind: str, options: Record) -> Iterator[str]:
    fields = type(options).model_fields
    for name, value in options:
        if value != fields[name].default and not (fields[name].is_required() and np.all(np.asarray(value) == 1)):
            yield f"{kind}.{name}={value}" if isinstance(value, str) else f"{kind}.{name}"


def _chosen(instance: Instance) -> Iterator[str]:
    yield from instance.traits - {"state", "forward", "train", *instance.layers}
    yield from {instance.precision} - {"float32"}
    yield from (f"rank {rank} or more" for rank in range(2, len(instance.model.input_shape) + 1))
    yield from (f"no {kind}" for kind in {"output", "gradients", "state"} - instance.observe)
    for layer in instance.model.layers():
        assert layer.options is not None
        yield from unusual_options(layer.kind, layer.options)
    for step in instance.steps:
        if isinstance(step, Update | Fit):
            yield step.optimizer.kind
            yield from unusual_options(step.optimizer.kind, step.optimizer.options)
        if isinstance(step, Fit) and step.accumulate_steps > 1:
            yield "accumulated steps"
    for tensor in (*instance.inputs, *instance.weights):
        if tensor.trainable and tensor.grad != "overwrite":
            yield f"grad {tensor.grad}"
        if tensor.initial_grad is not None:
            yield "a filled buffer"


def _of_data(instance: Instance) -> Iterator[str]:
    for tensor in (*instance.inputs, *instance.weights):
        sizes = np.abs(tensor.array())
        flags = {"large values": sizes.max() > 8, "tiny values": 0 < sizes.max() < 0.02, "zeros": sizes.min() == 0}
        yield from (name for name, holds in flags.items() if holds)


@dataclass
class Support:
    """What a target has shown that it takes of one layer, so that few cases are drawn only to be declined."""

    taken: set[str] = field(default_factory=set)
    declined: list[frozenset[str]] = field(default_factory=list)
    reasons: Counter[str] = field(default_factory=Counter)

    def note(self, instance: Instance, reason: str | None) -> None:
        """`reason` is why the target declined it, if it did."""
        untried = choices_of(instance) - self.taken
        if reason is None:
            self.taken |= untried
        elif untried:
            self.declined.append(untried)
            self.reasons[reason] += 1

    @property
    def lacks_layer(self) -> bool:
        """Nothing was taken, and nearly all for one reason."""
        return not self.taken and max(self.reasons.values(), default=0) >= max(_ALIKE, 0.75 * self.reasons.total())

    @property
    def lacking(self) -> frozenset[str]:
        """Of the choices never seen taken, the one in most declined cases is blamed for those; and so on."""
        blamed: set[str] = set()
        left = [choices - self.taken for choices in self.declined] if self.taken else []
        while strikes := Counter(choice for choices in left for choice in sorted(choices)):
            [(choice, count)] = strikes.most_common(1)
            if count < _STRIKES:
                break
            blamed.add(choice)
            left = [choices for choices in left if choice not in choices]
        return frozenset(blamed)
