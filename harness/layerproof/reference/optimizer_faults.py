"""The ways in which an optimizer is known or likely to go wrong."""

import math
from collections.abc import Sequence
from typing import Any, ClassVar

import numpy as np

from layerproof.catalogue.dtypes import round_to
from layerproof.catalogue.steps import Fit, Optimizer
from layerproof.reference.array import Noisy
from layerproof.reference.execution import Execution
from layerproof.reference.faults import fault
from layerproof.reference.optimizers import Adam, AdamW, Sgd, Slots, UpdateRule


class _OptionsChanged(Execution):
    needs = ("update", "fit")

    changed: ClassVar[dict[str, Any]]

    def rule_of(self, optimizer: Optimizer) -> UpdateRule:
        rule = super().rule_of(optimizer)
        return rule.model_copy(update={key: value for key, value in self.changed.items() if hasattr(rule, key)})


@fault("weight_decay_ignored")
class WeightDecayIgnored(_OptionsChanged):
    """The optimizer ignores the weight decay."""

    changed: ClassVar = {"weight_decay": 0.0}


@fault("nesterov_ignored")
class NesterovIgnored(_OptionsChanged):
    """The optimizer takes a plain momentum step in place of Nesterov's."""

    changed: ClassVar = {"nesterov": False}


@fault("optimizer_state_lost")
class OptimizerStateLost(Execution):
    """The optimizer forgets its moments between steps."""

    needs = ("update", "fit")

    def update(self, optimizer: Optimizer, found: Sequence[Noisy]) -> None:
        self.slots.clear()
        super().update(optimizer, found)


@fault("weight_decay_on_every_batch", workaround="Divide the weight decay by the number of accumulated batches.")
class WeightDecayOnEveryBatch(Execution):
    """The weights decay after every batch, also while gradients are only being accumulated."""

    needs = ("fit",)

    def between_updates(self, step: Fit) -> None:
        for tensor in self.trainable if self.rule_of(step.optimizer).weight_decay else ():
            self.values[tensor] = self.rule_of(step.optimizer).decayed(self.values[tensor]).detached(track=True)


class _LateDecay(Sgd):
    def step(self, weight: Noisy, gradient: Noisy, slots: Slots) -> Noisy:
        moved = super().step(weight, gradient, slots)
        if self.nesterov and self.momentum:
            slots.moments["velocity"] += self.weight_decay * (moved - weight)
        return moved


@fault("momentum_decays_new_weight", workaround="Add the weight decay to the gradient yourself.")
class MomentumDecaysNewWeight(Execution):
    """The weight decay that enters Nesterov's momentum is taken from the weight after its update."""

    needs = ("update", "fit")

    def rule_of(self, optimizer: Optimizer) -> UpdateRule:
        late = optimizer.kind == "sgd"
        return _LateDecay.model_construct(**dict(optimizer.options)) if late else super().rule_of(optimizer)


class _Uncorrected(Adam):
    def average(self, name: str, value: Noisy, beta: float, slots: Slots) -> tuple[Noisy, Noisy]:
        return super().average(name, value, beta, slots)[0], value.constant(1.0)


class _UncorrectedW(_Uncorrected, AdamW):
    pass


@fault("adam_uncorrected")
class AdamUncorrected(Execution):
    """Adam does not correct its moments for their start at zero."""

    needs = ("update", "fit")

    def rule_of(self, optimizer: Optimizer) -> UpdateRule:
        wrong = {"adam": _Uncorrected, "adamw": _UncorrectedW}.get(optimizer.kind)
        return wrong.model_construct(**dict(optimizer.options)) if wrong else super().rule_of(optimizer)


@fault("weight_decay_in_gradient")
class WeightDecayInGradient(Execution):
    """AdamW adds the weight decay to the gradient, as Adam does."""

    needs = ("update", "fit")

    def rule_of(self, optimizer: Optimizer) -> UpdateRule:
        coupled = optimizer.kind == "adamw"
        return Adam.model_construct(**dict(optimizer.options)) if coupled else super().rule_of(optimizer)


class _CorrectedDecay(AdamW):
    def step(self, weight: Noisy, gradient: Noisy, slots: Slots) -> Noisy:
        count = slots.count + 1
        decay = self.weight_decay * math.sqrt(1 - self.beta2**count) / (1 - self.beta1**count)
        return AdamW.step(self.model_copy(update={"weight_decay": decay}), weight, gradient, slots)


@fault("weight_decay_bias_corrected")
class WeightDecayBiasCorrected(Execution):
    """AdamW scales its weight decay by the correction that is meant for the moments."""

    needs = ("update", "fit")

    def rule_of(self, optimizer: Optimizer) -> UpdateRule:
        scaled = optimizer.kind == "adamw"
        return _CorrectedDecay.model_construct(**dict(optimizer.options)) if scaled else super().rule_of(optimizer)


class _HalfMoments(Adam):
    def average(self, name: str, value: Noisy, beta: float, slots: Slots) -> tuple[Noisy, Noisy]:
        moment, filled = super().average(name, value, beta, slots)
        slots.moments[name] = moment + (round_to(moment.exact, "float16") - moment.exact)
        return slots.moments[name], filled


class _HalfMomentsW(_HalfMoments, AdamW):
    pass


@fault("moments_in_half", workaround="Keep the weights in float32, with mixed precision.")
class MomentsInHalf(Execution):
    """Adam holds its moments and epsilon in float16, where small ones are zero."""

    needs = ("update", "fit")

    def rule_of(self, optimizer: Optimizer) -> UpdateRule:
        rule = super().rule_of(optimizer)
        if not isinstance(rule, Adam) or self.instance.dtype != "float16":
            return rule
        wrong = _HalfMomentsW if optimizer.kind == "adamw" else _HalfMoments
        return wrong.model_construct(**{**dict(rule), "epsilon": float(np.float16(rule.epsilon))})
