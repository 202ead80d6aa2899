"""Finding the faults whose values match a target's wrong ones."""

import itertools
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from layerproof.catalogue.dtypes import Array
from layerproof.catalogue.instance import Instance
from layerproof.catalogue.tensors import Tensor
from layerproof.judge.comparison import Observations, agrees, as_drawn, excess, mismatches
from layerproof.judge.samples import sample_test
from layerproof.judge.tolerance import Expectation, Expectations, Expected
from layerproof.reference.conventions import Rules
from layerproof.reference.faults import Fault, combine
from layerproof.reference.registry import all_faults
from layerproof.results.records import Cause, Mismatch


@dataclass(frozen=True)
class Diagnosis:
    causes: tuple[Cause, ...] = ()
    imprecise: bool = False
    pattern: str = ""  # what was measured, where no cause is named

    @property
    def explanation(self) -> str:
        """The sentences that end a failure's message."""
        if not self.causes:
            return "Unexplained: no known fault gives these values."
        meanings, parts = describe_faults(), []
        for cause in self.causes:
            text = "; or ".join(meanings[name] for name in cause.faults)
            text = f"several faults fit: {text}" if len(cause.faults) > 1 else text
            parts.append(f"Cause{' for ' + ', '.join(cause.tensors) if cause.tensors else ''}: {text}.")
        return " ".join(parts)


@dataclass(frozen=True)
class Search:
    """A fault is named only if it reproduces every observed tensor within tolerance."""

    instance: Instance
    rules: Rules
    observations: Observations
    right: Expectation
    wrong: Sequence[Mismatch]
    expectations: Expectations | None = None  # the instance's own, which may have a cache behind them

    @cached_property
    def _reference(self) -> Expectations:
        return self.expectations or Expectations(self.instance)

    def diagnose(self) -> Diagnosis:
        explicable = ("value", "missing") if self.instance.last_layer.stands_alone else ("value",)
        if any(mismatch.kind not in explicable for mismatch in self.wrong):
            return Diagnosis()
        faults = [fault for fault in all_faults() if fault.applies_to(self.instance) and not fault.of_draws]
        # Exact faults come first, since a weaker algorithm's wide tolerance would swallow many of them.
        buffers = [fault for fault in faults if fault.per_tensor]
        if fitting := self._fitting([fault for fault in faults if not fault.weaker]):
            exact = [fault for fault, values in fitting.items() if self._has_the_same_nans(values)] or list(fitting)
            # Training alone cannot tell a weight that is ignored from one whose gradient is lost.
            rivals = {name for cause in self._by_layer_kind(buffers) for name in cause.faults}
            return Diagnosis((_cause([fault for fault in faults if fault in exact or fault.name in rivals]),))
        if partial := self._by_tensor(buffers) or self._by_layer_kind(buffers):
            return Diagnosis(partial)
        # One that is made for some kind of instance says more than one whose wide tolerance fits anything.
        for special, makes_nan in itertools.product((True, False), (False, True)):
            kind = (f for f in faults if f.weaker and (bool(f.execution.needs), f.makes_nan) == (special, makes_nan))
            if weaker := [f for f in kind if self._within(f)]:
                return Diagnosis((_cause(weaker),), imprecise=not makes_nan)
        return Diagnosis()

    def _within(self, fault: Fault) -> bool:
        return agrees(self.instance, self.observations, self._reference.under_fault(self.rules, fault))

    def _fits(self, fault: Fault) -> bool:
        return bool(self._fitting([fault]))

    def _fitting(self, faults: Sequence[Fault]) -> dict[Fault, Array]:
        """Each with its value for the first wrong tensor. That is cheap to get, and rules out most."""
        found = self._reference.exact_under(self.rules, faults, self.wrong[0].probe)
        values = {fault: one for fault, one in zip(faults, found, strict=True) if one is not None}
        closer = {key for key, one in {id(one): one for one in values.values()}.items() if self._comes_closer(one)}
        return {fault: one for fault, one in values.items() if id(one) in closer and self._within(fault)}

    def _has_the_same_nans(self, faulty: Array) -> bool:
        """NaN and infinity agree with each other, but tell two faults apart."""
        observed = self.observations[self.wrong[0].probe]
        return observed is not None and bool((np.isnan(observed.values) == np.isnan(faulty)).all())

    def _comes_closer(self, faulty: Array) -> bool:
        """This keeps a fault from fitting by a wider tolerance alone."""
        probe = self.wrong[0].probe
        observed, right = self.observations[probe], self.right.tensors[probe]
        if observed is None:
            return False
        tolerance = np.nan_to_num(right.tolerance, nan=np.inf) + np.finfo(float).tiny
        under_fault = Expected(faulty, tolerance, open=right.open, signed=right.signed)
        sides = (as_drawn(self.instance, self.observations, {probe: side})[probe] for side in (right, under_fault))
        before, after = (excess(observed.values, side, self.instance.dtype).max() for side in sides)
        return bool(after <= 1 or after < before / 2)

    def _by_tensor(self, faults: Sequence[Fault]) -> tuple[Cause, ...]:
        """Each wrong gradient may have a fault of its own. They are told apart before an update mixes them."""
        probes, first = self.instance.probes, self.instance.probes[self.wrong[0].probe]
        if first.kind != "gradients" or first.second:
            return ()
        later = (index for index, step in enumerate(self.instance.steps) if step.op in ("update", "fit"))
        end = next((index for index in later if index > first.step), len(self.instance.steps))

        def wrong_gradients(found: Iterable[Mismatch]) -> list[Tensor]:
            chosen = (probes[mismatch.probe] for mismatch in found if mismatch.role == "gradients")
            return list(dict.fromkeys(probe.tensor for probe in chosen if probe.tensor and probe.step < end))

        fitting: dict[Tensor, list[Fault]] = {tensor: [] for tensor in wrong_gradients(self.wrong)}
        for fault in faults:
            faulty = self._reference.under_fault(self.rules, fault)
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


def diagnose_draws(instance: Instance) -> tuple[Cause, ...]:
    """The faulty samplers under which the target's draws are as chance allows."""
    faults = [fault for fault in all_faults() if fault.of_draws and fault.applies_to(instance)]
    drawn = instance.drawn
    fitting = [fault for fault in faults if drawn is not None and not sample_test(instance, fault).unlikely(drawn)]
    return (_cause(fitting),) if fitting else ()


def _cause(faults: Sequence[Fault], tensors: Sequence[Tensor] = ()) -> Cause:
    return Cause(faults=tuple(dict.fromkeys(f.name for f in faults)), tensors=tuple(t.name for t in tensors))


def describe_faults() -> dict[str, str]:
    return {fault.name: fault.description for fault in reversed(all_faults())}


def workaround_for(causes: Sequence[Cause]) -> str | None:
    """Only one that helps whichever of the fitting faults is the true one."""
    remedies = {fault.workaround for fault in all_faults() if causes and fault.name in causes[0].faults}
    return (remedies.pop() or None) if len(remedies) == 1 else None
