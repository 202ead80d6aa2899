"""Dropout. The reference keeps every element; which ones a target dropped is read from its output."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Annotated, ClassVar

import numpy as np

from layerproof.catalogue.instance import Instance, Probe
from layerproof.catalogue.steps import Derivative, Fit, Forward
from layerproof.documents.document import Place
from layerproof.documents.records import Finite, about
from layerproof.reference import comparison
from layerproof.reference.array import Noisy
from layerproof.reference.comparison import BY_VALUE, Comparison, Expected, Observed, ScriptCall, count_mismatch
from layerproof.reference.faults import fault
from layerproof.reference.layer import Call, Layer, names
from layerproof.results.records import Mismatch


class Dropout(Layer):
    """In training each element is zeroed with probability `rate`, and the others are divided by `1 - rate`."""

    kind: ClassVar = "dropout"
    framework_names: ClassVar = names("Dropout", tfjs="dropout")
    port_traits: ClassVar = ("passive", "mode_dependent")

    rate: Annotated[Finite, about("The probability that an element is dropped", ge=0, lt=1)] = 0.5

    def forward(self, x: Noisy, call: Call) -> Noisy:
        if not (call.training and self.rate):
            return x
        precision = x.arithmetic.precision
        if not precision.is_half:
            return x / (1 - x.held(self.rate))
        kept = 1 - float(precision.nearest(np.array(self.rate)))
        return x / Noisy(x.arithmetic.factor(1 - self.rate, [kept]), x.arithmetic)

    @property
    def comparison(self) -> Comparison:
        return UnderMask(self.rate) if self.rate else BY_VALUE

    def check_instance(self, instance: Instance, place: Place) -> None:
        """Refuse whatever could put zeros in the output or hide them, since the mask is read from it."""
        if not self.rate:
            return
        applied = [node for node in instance.model.walk() if node.options is not None or node.kind == "residual"]
        for position, step in enumerate(instance.steps):
            if not (step.training and isinstance(step, Forward | Fit | Derivative)):
                continue
            if len(applied) > 1 or not isinstance(step, Forward):
                problem = "dropout in training can be judged only in a `forward` of a model with no other layer"
                raise step.place.error(problem, "Put `eval` before this step, or set the rate to 0.")
            x = step.feed.first
            if not (np.isfinite(x.array()) & (x.array() != 0)).all() or x.grad == "accumulate":
                problem = "dropout in training needs a finite input without zeros, whose gradient is not accumulated"
                raise step.place.error(problem, f"Change `{x.name}`.")
            if instance.output_probe(position) is None:
                raise (place / "observe").error("dropout in training needs the output", "Add `output` to `observe`.")


@dataclass(frozen=True)
class TrainingPass:
    """One forward pass in training, which samples a mask."""

    output: int  # its probe
    masked: tuple[int, ...]  # the probes that are zero wherever the output is: itself, and the input's gradients
    size: int
    earlier: int | None  # the output of the last pass of the same shape


@dataclass(frozen=True)
class UnderMask(Comparison):
    """By value under the mask that the target sampled, which must itself look random."""

    is_random: ClassVar = True
    rate: float

    def masked(self, instance: Instance, observed: Observed, tensors: Mapping[int, Expected]) -> Mapping[int, Expected]:
        masked = dict(tensors)
        for one in training_passes(instance):
            if one.output not in observed:
                continue
            dropped = observed[one.output] == 0
            for index in one.masked:
                if index not in masked or masked[index].exact.shape != dropped.shape:
                    continue
                expected = masked[index]
                limits = expected.limits
                if limits is not None:  # fewer elements average less out
                    limits = limits * math.sqrt(dropped.size / max(int((~dropped).sum()), 1))
                masked[index] = replace(expected, exact=np.where(dropped, 0.0, expected.exact), limits=limits)
        return masked

    def statistical_mismatches(
        self, instance: Instance, observed: Observed, unjudged: Mapping[int, Expected]
    ) -> Iterator[Mismatch]:
        for one in training_passes(instance):
            if one.output not in observed or observed[one.output].size != one.size:
                continue
            zeros = observed[one.output].ravel() == 0
            counts = [("number of dropped elements", zeros, self.rate)]
            if one.earlier is not None and one.earlier in observed and observed[one.earlier].size == one.size:
                twice = zeros & (observed[one.earlier].ravel() == 0)
                counts.append(("number dropped twice in a row", twice, self.rate**2))
            for name, counted, probability in counts:
                low, high = _allowed(one.size, probability)
                count = int(counted.sum())
                if not low <= count <= high:
                    yield count_mismatch(name, one.output, count, (low, high), str(one.size))

    def script_calls(
        self, instance: Instance, probe: Probe, code: str, expected: Expected, mismatch: Mismatch | None
    ) -> Iterator[ScriptCall]:
        for one in training_passes(instance):
            if one.output == probe.index:
                arguments: tuple[object, ...] = (code, _allowed(one.size, self.rate))
                if one.earlier is not None:
                    arguments += (f"dropped{one.earlier}", _allowed(one.size, self.rate**2))
                yield ScriptCall("dropped", arguments, variable=f"dropped{one.output}")

    def script_mask(self, instance: Instance, probe: Probe) -> str | None:
        return next((f"dropped{one.output}" for one in training_passes(instance) if probe.index in one.masked), None)


def training_passes(instance: Instance) -> list[TrainingPass]:
    passes = []
    last: dict[tuple[int, ...], int] = {}
    for index, step in enumerate(instance.steps):
        if isinstance(step, Forward) and step.training:
            masked = [p.index for p in instance.probes if p.step in (index, *step.backwards) and p.kind != "state"]
            x = step.feed.first
            passes.append(TrainingPass(masked[0], tuple(masked), x.size, last.get(x.shape)))
            last[x.shape] = masked[0]
    return passes


@cache
def _allowed(trials: int, probability: float) -> tuple[int, int]:
    fewest, most = comparison.allowed_counts(trials, probability, probability, comparison.FALSE_ALARM)
    return int(fewest), int(most)


# Faults.


@fault("dropout_unscaled")
class DropoutUnscaled(Dropout):
    """Dropout does not scale up what it keeps."""

    def forward(self, x: Noisy, call: Call) -> Noisy:
        return x


@fault("dropout_scaled_in_eval")
class DropoutScaledInEval(Dropout):
    """Dropout scales down in eval instead of scaling up in training."""

    def forward(self, x: Noisy, call: Call) -> Noisy:
        return x if call.training else x * (1 - self.rate)
