"""Finding the faults whose values match a target's wrong ones."""

import itertools
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from layerproof.catalogue.dtypes import Array
from layerproof.catalogue.instance import Instance
from layerproof.catalogue.tensors import Tensor
from layerproof.judge.evidence import TensorError, WeakerNoise, would_have_shown
from layerproof.judge.probes import Observations, agrees, masked, mismatches
from layerproof.judge.reference import Reference
from layerproof.judge.tolerance import Expectation
from layerproof.reference.comparison import Expected
from layerproof.reference.conventions import Rules
from layerproof.reference.evaluation import evaluate, evaluate_exactly, exact_value, precision_of
from layerproof.reference.faults import Fault, combine
from layerproof.reference.layer import Layer, comparison_of
from layerproof.reference.registry import all_faults
from layerproof.results.records import Cause, Mismatch

_FAR_WIDER = 10


@dataclass(frozen=True)
class Diagnosis:
    causes: tuple[Cause, ...] = ()
    imprecise: bool = False
    pattern: str = ""  # what was measured, where no cause is named

    @property
    def explanation(self) -> str:
        """The sentences that end a failure's message."""
        if not self.causes:
            measured = f" Measured: {self.pattern}." if self.pattern else ""
            return f"Unexplained: no known fault gives these values.{measured}"
        meanings, parts = describe_faults(), []
        for cause in self.causes:
            text = "; or ".join(meanings[name] for name in cause.faults)
            text = f"several faults fit: {text}" if len(cause.faults) > 1 else text
            parts.append(f"Cause{' for ' + ', '.join(cause.tensors) if cause.tensors else ''}: {text}.")
        return " ".join(parts)


@dataclass(frozen=True)
class Search:
    """A fault is named only if every observed tensor is within its tolerance, and it explains the first wrong one."""

    reference: Reference
    rules: Rules
    observations: Observations
    right: Expectation
    wrong: Sequence[Mismatch]

    @property
    def instance(self) -> Instance:
        return self.reference.instance

    def diagnose(self) -> Diagnosis:
        """Return the faults that explain the wrong tensors, or else a description of the first one's error."""
        if self.wrong[0].kind == "draw":
            return self._faulty_samplers()
        explicable = ("value", "missing") if comparison_of(self.instance).omits_zero_gradients else ("value",)
        if all(mismatch.kind in explicable for mismatch in self.wrong):
            faults = [fault for fault in all_faults() if fault.applies_to(self.instance) and not fault.of_samples]
            # Exact faults come first, since a weaker algorithm's wide tolerance would swallow many of them.
            if causes := self._exact_causes([fault for fault in faults if not fault.weaker]):
                return Diagnosis(causes)
            if weaker := self._weaker_algorithms([fault for fault in faults if fault.weaker]):
                return Diagnosis((_cause(weaker),), imprecise=not weaker[0].makes_nan)
        return Diagnosis(pattern=self._pattern())

    def _faulty_samplers(self) -> Diagnosis:
        """Return the faults under which the target's random output is as chance allows."""
        layer = self.instance.last_layer
        assert isinstance(layer, Layer)
        faults = [fault for fault in all_faults() if fault.of_samples and fault.applies_to(self.instance)]
        fitting = [fault for fault in faults if layer.comparison.is_sampled_by(self.instance, fault.variant_of(layer))]
        return Diagnosis((_cause(fitting),)) if fitting and self.wrong[0].role == "output" else Diagnosis()

    def _pattern(self) -> str:
        if self._first is None or self.wrong[0].kind not in ("value", "shape"):
            return ""
        return self._first.describe()

    @cached_property
    def _first(self) -> TensorError | None:
        """The first wrong tensor. None if the target did not give it."""
        return self._error(self.wrong[0].probe)

    def _error(self, probe: int) -> TensorError | None:
        if (observed := self.observations[probe]) is None:
            return None
        right = self._masked(probe, self.right.tensors[probe])
        return TensorError(
            observed.values, right, self.instance.dtype, is_masked=right is not self.right.tensors[probe]
        )

    def _masked(self, probe: int, expected: Expected) -> Expected:
        return masked(self.instance, self.observations, {probe: expected})[probe]

    def _predicted(self, probe: int, values: Array) -> Array:
        """Return a fault's values for one tensor, under the target's mask."""
        return self._masked(probe, replace(self.right.tensors[probe], exact=values)).exact

    def _within(self, fault: Fault) -> bool:
        return agrees(self.instance, self.observations, self.reference.under_fault(self.rules, fault))

    # Faults that have exact values.

    def _exact_causes(self, faults: Sequence[Fault]) -> tuple[Cause, ...]:
        buffers = [fault for fault in faults if fault.per_tensor]
        if not (fitting := self._fitting(faults)):
            return self._by_tensor(buffers) or self._by_layer_kind(buffers)
        # Training alone cannot tell a weight that is ignored from one whose gradient is lost.
        rivals = {name for cause in self._by_layer_kind(buffers) for name in cause.faults}
        return (_cause([fault for fault in faults if fault in fitting or fault.name in rivals]),)

    def _fits(self, fault: Fault) -> bool:
        return bool(self._fitting([fault]))

    def _fitting(self, faults: Sequence[Fault]) -> list[Fault]:
        fitting = {fault: values for fault, values in self._explaining(faults).items() if self._within(fault)}
        return self._first.best_of(fitting) if self._first else []

    def _explaining(self, faults: Sequence[Fault]) -> dict[Fault, Array]:
        """Return the faults that explain the first wrong tensor, with their values. That cheaply rules out most."""
        if (first := self._first) is None:
            return {}
        probe = self.wrong[0].probe
        found = self.reference.exact_under(self.rules, faults, probe)
        distinct = {id(values): self._predicted(probe, values) for values in found if values is not None}
        explaining = {key: values for key, values in distinct.items() if first.is_explained_by(values)}
        pairs = zip(faults, map(id, found), strict=True)
        return {fault: explaining[key] for fault, key in pairs if key in explaining}

    # Weaker algorithms, which have only a wider tolerance.

    def _weaker_algorithms(self, faults: Sequence[Fault]) -> list[Fault]:
        if simulated := [fault for fault in faults if any(self._reproduces(fault, one) for one in fault.simulations)]:
            return simulated
        # One that is made for some kind of instance says more than one that applies to anything.
        for special, makes_nan in itertools.product((True, False), (False, True)):
            found: dict[str, Fault] = {}
            for fault in faults:
                is_due = (bool(fault.execution.needs), fault.makes_nan) == (special, makes_nan)
                if is_due and not fault.simulations and fault.name not in found and self._could_give(fault):
                    found[fault.name] = fault
            if found:
                return self._narrowest(list(found.values()))
        return []

    def _reproduces(self, fault: Fault, forms: Sequence[Fault]) -> bool:
        """Return whether one simulation gives the first wrong tensor, and every other beyond the fault's noise."""
        if (first := self._first) is None or not forms[0].applies_to(self.instance):
            return False
        probe = self.wrong[0].probe
        for form in forms:
            values = exact_value(self.instance, probe, self.rules, form)
            if values is None or (form is forms[0] and first.dwarfs(self._predicted(probe, values))):
                return False
            if first.resembles(self._predicted(probe, values)):
                simulated = evaluate_exactly(self.instance, self.rules, form).values
                beyond = mismatches(self.instance, self.observations, self.reference.under_fault(self.rules, fault))
                errors = {index: self._error(index) for index in self._wrong_among(beyond)}
                return all(e and e.resembles(self._predicted(i, simulated[i][0])) for i, e in errors.items())
        return False

    def _wrong_among(self, found: Iterable[Mismatch]) -> set[int]:
        return {mismatch.probe for mismatch in found} & {mismatch.probe for mismatch in self.wrong}

    def _could_give(self, fault: Fault) -> bool:
        """Return whether the error is one that this weaker algorithm makes, and not merely within its tolerance."""
        expectation = self.reference.under_fault(self.rules, fault)
        if (first := self._first) is None or not agrees(self.instance, self.observations, expectation):
            return False
        probe, weaker = self.wrong[0].probe, expectation.tensors
        if not fault.makes_nan and first.is_explained_by(self._predicted(probe, weaker[probe].exact)):
            return True
        # A precision may concern backward alone, but a formula shows in whatever it computes first.
        earlier = (index for index in weaker if index < probe and self.observations.get(index) is not None)
        shows_at_once = fault.layer is not None and not fault.recomputes
        if shows_at_once and any(would_have_shown(weaker[index], self.right.tensors[index]) for index in earlier):
            return False
        errors = {probe: first}
        if fault.makes_nan:
            if (not_finite := self._first_not_finite()) is None:
                return False
            errors.update([not_finite])
        values, unit = evaluate(self.instance, self.rules, fault).values, precision_of(self.instance, fault).unit
        noises = {
            index: WeakerNoise(self._masked(index, weaker[index]), values[index], unit, fault) for index in errors
        }
        return all(noises[index].could_give(error, self.instance) for index, error in errors.items())

    def _first_not_finite(self) -> tuple[int, TensorError] | None:
        """Return the first tensor with a wrong NaN or infinity, and its probe."""
        errors = ((mismatch.probe, self._error(mismatch.probe)) for mismatch in self.wrong)
        return next(((probe, error) for probe, error in errors if error and error.has_wrong_nans), None)

    def _narrowest(self, faults: Sequence[Fault]) -> list[Fault]:
        """Of two algorithms that could have made an error, one with a far wider tolerance would make a larger one."""
        if len(faults) == 1 or self._first is None:
            return list(faults)
        probe = self.wrong[0].probe
        tolerances = (self.reference.under_fault(self.rules, fault).tensors[probe].tolerance for fault in faults)
        sizes = [self._first.size_within(tolerance) for tolerance in tolerances]
        return [fault for fault, size in zip(faults, sizes, strict=True) if not size * _FAR_WIDER < max(sizes)]

    # Faults of single gradient buffers.

    def _by_tensor(self, faults: Sequence[Fault]) -> tuple[Cause, ...]:
        """Each wrong gradient may have a fault of its own. They are told apart before an update mixes them."""
        probes, first = self.instance.probes, self.instance.probes[self.wrong[0].probe]
        if first.kind != "gradients" or first.result is not None or not self._explaining(faults):
            return ()
        later = (index for index, step in enumerate(self.instance.steps) if step.op in ("update", "fit"))
        end = next((index for index in later if index > first.step), len(self.instance.steps))

        def wrong_gradients(found: Iterable[Mismatch]) -> list[Tensor]:
            chosen = (probes[mismatch.probe] for mismatch in found if mismatch.role == "gradients")
            return list(dict.fromkeys(probe.tensor for probe in chosen if probe.tensor and probe.step < end))

        fitting: dict[Tensor, list[Fault]] = {tensor: [] for tensor in wrong_gradients(self.wrong)}
        for fault in faults:
            faulty = self.reference.under_fault(self.rules, fault)
            for tensor in fitting.keys() - wrong_gradients(mismatches(self.instance, self.observations, faulty)):
                fitting[tensor].append(fault)
        if not all(fitting.values()) or not self._fits(combine({t: found[0] for t, found in fitting.items()})):
            return ()
        alike: defaultdict[tuple[Fault, ...], list[Tensor]] = defaultdict(list)
        for tensor, found in fitting.items():
            alike[tuple(found)].append(tensor)
        return tuple(_cause(found, tensors) for found, tensors in alike.items())

    def _by_layer_kind(self, faults: Sequence[Fault]) -> tuple[Cause, ...]:
        """Training shows no gradients, so try each fault on the weights of one kind of layer."""
        if len(self.instance.layers) > 1 and any(step.op == "fit" for step in self.instance.steps):
            for kind in self.instance.layers:
                layers = (layer for layer in self.instance.model.layers() if layer.kind == kind)
                tensors = [tensor for layer in layers for tensor in layer.weights.values() if tensor.grad != "none"]
                if found := [fault for fault in faults if self._fits(combine(dict.fromkeys(tensors, fault)))]:
                    return (_cause(found, tensors),)
        return ()


def _cause(faults: Sequence[Fault], tensors: Sequence[Tensor] = ()) -> Cause:
    return Cause(faults=tuple(dict.fromkeys(f.name for f in faults)), tensors=tuple(t.name for t in tensors))


def describe_faults() -> dict[str, str]:
    return {fault.name: fault.description for fault in reversed(all_faults())}


def workaround_for(causes: Sequence[Cause]) -> str | None:
    """Return a workaround that helps whichever of the fitting faults is the true one."""
    remedies = {fault.workaround for fault in all_faults() if causes and fault.name in causes[0].faults}
    return (remedies.pop() or None) if len(remedies) == 1 else None
