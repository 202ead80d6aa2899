"""Faults of the steps, which any layer can suffer: gradient buffers, containers, saving, training and optimizers."""

import math
from collections.abc import Sequence
from typing import Any, ClassVar

import numpy as np

from layerproof.catalogue.dtypes import LARGEST, round_to
from layerproof.catalogue.model import Node
from layerproof.catalogue.steps import Derivative, Fit, Optimizer
from layerproof.catalogue.tensors import Tensor
from layerproof.reference.array import Noisy
from layerproof.reference.execution import Execution
from layerproof.reference.faults import fault
from layerproof.reference.layer import StateUpdate
from layerproof.reference.optimizers import Adam, AdamW, Sgd, Slots, UpdateRule

_ADD_BY_HAND = "Let each backward overwrite the buffer, and add the gradients up yourself."
_SET_EACH_MODE = "Set the mode on every layer, not on the container alone."


@fault("gradient_overwritten", workaround=_ADD_BY_HAND, per_tensor=True)
class GradientOverwritten(Execution):
    """A gradient overwrites its buffer where it should be added."""

    def store(self, tensor: Tensor, gradient: Noisy, add: bool) -> None:
        self.buffers[tensor] = gradient


@fault("gradient_never_written", workaround=_ADD_BY_HAND, per_tensor=True)
class GradientNeverWritten(Execution):
    """A gradient is never written, so its buffer keeps what it held."""

    def store(self, tensor: Tensor, gradient: Noisy, add: bool) -> None:
        pass


@fault("gradient_buffer_zeroed", workaround=_ADD_BY_HAND, per_tensor=True)
class GradientBufferZeroed(Execution):
    """Backward sets a gradient buffer to zero."""

    def store(self, tensor: Tensor, gradient: Noisy, add: bool) -> None:
        self.buffers[tensor] = self.zeros(tensor)


@fault("gradient_accumulated", workaround="Clear the gradients before each backward.", per_tensor=True)
class GradientAccumulated(Execution):
    """A gradient is added to its buffer where it should overwrite it."""

    def store(self, tensor: Tensor, gradient: Noisy, add: bool) -> None:
        self.buffers[tensor] = self.buffer(tensor) + gradient


@fault("zero_grad_ignored")
class ZeroGradIgnored(Execution):
    """Clearing the gradients leaves a buffer as it was."""

    needs = ("zero_grad",)

    def zero_grad(self) -> None:
        pass


class _SomeUsesCount(Execution):
    """Of a reused layer's applications, those that `counts` rejects give its weights no gradient."""

    needs = ("reuse",)

    def counts(self, use: int, uses: int) -> bool:
        raise NotImplementedError

    def forward(self, x: Noisy) -> Noisy:
        self.uses: list[Node] = []
        return super().forward(x)

    def apply(self, node: Node, x: Noisy) -> Noisy:
        self.uses.append(node)
        return super().apply(node, x)

    def weights_of(self, node: Node) -> dict[str, Noisy]:
        weights = super().weights_of(node)
        if self.counts(self.uses.count(node), list(self.instance.model.walk()).count(node)):
            return weights
        return {name: weight.detached() for name, weight in weights.items()}


@fault("shared_gradient_counted_once")
class FirstUseCounts(_SomeUsesCount):
    """A weight used several times gets the gradient of one use only."""

    def counts(self, use: int, uses: int) -> bool:
        return use == 1


@fault("shared_gradient_counted_once")
class LastUseCounts(_SomeUsesCount):
    def counts(self, use: int, uses: int) -> bool:
        return use == uses


class _ModeStopsAt(Execution):
    """Everything below the kinds of container in `needs` stays in training, as it started."""

    def mode_of(self, node: Node) -> bool:
        cut_off = (parent for parent in self.instance.model.walk() if parent.kind in self.needs and parent is not node)
        return self.training or any(node in parent.walk() for parent in cut_off)


for _kinds in (("sequential", "module", "residual"), ("sequential",), ("module", "residual")):

    @fault("mode_not_passed_to_children", workaround=_SET_EACH_MODE)
    class ModeNotPassed(_ModeStopsAt):
        """A container does not pass the mode on to its children."""

        needs = _kinds

    @fault("container_flag_unset", workaround="Read the mode from a layer, not from its container.")
    class ContainerFlagUnset(Execution):
        """A container passes the mode on but leaves its own flag unset."""

        needs = _kinds

        def flag_of(self, container: Node) -> bool:
            return self.training or container.kind in self.needs


@fault("skip_gradient_dropped")
class SkipGradientDropped(Execution):
    """No gradient flows along a residual block's skip connection."""

    needs = ("residual",)

    def skip(self, x: Noisy) -> Noisy:
        return x.detached()


@fault("bias_gradient_not_differentiable", workaround="Add the bias in a step of its own.")
class BiasGradientNotDifferentiable(Execution):
    """The gradient of a bias is treated as a constant when it is differentiated again."""

    needs = ("second_derivative",)

    def transform(self, step: Derivative, depth: int, results: list[Noisy], arguments: list[Noisy]) -> list[Noisy]:
        found = super().transform(step, depth, results, arguments)
        if depth:
            return found
        biases = [layer.weights.get(name) for layer in self.layers for name in ("beta", "bias")]
        pairs = zip(step.tensors, found, strict=True)
        return [gradient.detached() if tensor in biases else gradient for tensor, gradient in pairs]


@fault("upstream_not_differentiable")
class UpstreamNotDifferentiable(Execution):
    """The upstream gradient is treated as a constant when gradients are differentiated again."""

    needs = ("second_derivative",)

    def derivative(self, step: Derivative) -> list[Noisy]:
        by_tensors = super().derivative(step)[: len(step.tensors)]
        return [*by_tensors, *map(self.zeros, step.transforms[0].vectors)]


@fault("input_cast_to_half", workaround="Run this layer in float32.")
class InputCastToHalf(Execution):
    """Under mixed precision the input is cast to half precision first, where it overflows."""

    needs = ("mixed_precision",)

    def forward(self, x: Noisy) -> Noisy:
        fits = np.abs(x.exact) <= LARGEST[self.instance.precision]
        return super().forward(x + np.where(fits, 0.0, np.copysign(np.inf, x.exact)))


@fault("state_updated_twice")
class StateUpdatedTwice(Execution):
    """The running statistics move twice for each batch."""

    needs = ("state",)

    def update_state(self, node: Node, update: StateUpdate) -> None:
        super().update_state(node, update)
        super().update_state(node, update)


@fault("state_never_updated")
class StateNeverUpdated(Execution):
    """The running statistics never move."""

    needs = ("state",)

    def update_state(self, node: Node, update: StateUpdate) -> None:
        pass


@fault("state_lost_on_reload", workaround="Save and restore the running statistics yourself.")
class StateLostOnReload(Execution):
    """Saving and loading resets the running statistics."""

    needs = ("reload",)

    def reload(self) -> None:
        super().reload()
        for node, layer in self.layers.items():
            for name, spec in layer.weights(node.input_shape).items():
                if spec.present and not spec.trainable and spec.default is not None:
                    self.values[node.weights[name]] = Noisy.of(np.full(spec.shape, spec.default), self.arithmetic)


@fault("untrainable_lost_on_reload", workaround="Mark the layers as untrainable again after loading.")
class UntrainableLostOnReload(Execution):
    """Saving and loading makes untrainable layers train again."""

    needs = ("untrainable",)

    def reload(self) -> None:
        super().reload()
        freed = [tensor for node in self.untrainable for tensor in node.weights.values() if tensor.trainable]
        self.values.update({tensor: self.values[tensor].detached(track=True) for tensor in freed})
        self.trainable += sorted(freed, key=self.instance.weights.index)
        self.untrainable = set()


@fault("accumulated_steps_summed", workaround="Divide the learning rate by the number of accumulated batches.")
class AccumulatedStepsSummed(Execution):
    """Accumulated batches' gradients are summed, not averaged."""

    needs = ("fit",)

    def average(self, total: Noisy, batches: int) -> Noisy:
        return total


@fault("short_batch_dropped", workaround="Choose a batch size that divides the data.")
class ShortBatchDropped(Execution):
    """Training drops a short last batch."""

    needs = ("fit",)

    def batches(self, step: Fit) -> list[slice]:
        return [rows for rows in super().batches(step) if rows.stop <= step.x.shape[0]]


# Optimizers.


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


class _RuleReplaced(Execution):
    needs = ("update", "fit")

    replacements: ClassVar[dict[str, type[UpdateRule]]]  # by the optimizer's kind

    def rule_of(self, optimizer: Optimizer) -> UpdateRule:
        wrong = self.replacements.get(optimizer.kind)
        return wrong.model_construct(**dict(optimizer.options)) if wrong else super().rule_of(optimizer)


class _LateDecay(Sgd):
    def step(self, weight: Noisy, gradient: Noisy, slots: Slots) -> Noisy:
        moved = super().step(weight, gradient, slots)
        if self.nesterov and self.momentum:
            slots.moments["velocity"] += self.weight_decay * (moved - weight)
        return moved


@fault("momentum_decays_new_weight", workaround="Add the weight decay to the gradient yourself.")
class MomentumDecaysNewWeight(_RuleReplaced):
    """The weight decay that enters Nesterov's momentum is taken from the weight after its update."""

    replacements: ClassVar = {"sgd": _LateDecay}


class _Uncorrected(Adam):
    def average(self, name: str, value: Noisy, beta: float, slots: Slots) -> tuple[Noisy, Noisy]:
        return super().average(name, value, beta, slots)[0], value.constant(1.0)


class _UncorrectedW(_Uncorrected, AdamW):
    pass


@fault("adam_uncorrected")
class AdamUncorrected(_RuleReplaced):
    """Adam does not correct its moments for their start at zero."""

    replacements: ClassVar = {"adam": _Uncorrected, "adamw": _UncorrectedW}


@fault("weight_decay_in_gradient")
class WeightDecayInGradient(_RuleReplaced):
    """AdamW adds the weight decay to the gradient, as Adam does."""

    replacements: ClassVar = {"adamw": Adam}


class _CorrectedDecay(AdamW):
    def step(self, weight: Noisy, gradient: Noisy, slots: Slots) -> Noisy:
        count = slots.count + 1
        decay = self.weight_decay * math.sqrt(1 - self.beta2**count) / (1 - self.beta1**count)
        return AdamW.step(self.model_copy(update={"weight_decay": decay}), weight, gradient, slots)


@fault("weight_decay_bias_corrected")
class WeightDecayBiasCorrected(_RuleReplaced):
    """AdamW scales its weight decay by the correction that is meant for the moments."""

    replacements: ClassVar = {"adamw": _CorrectedDecay}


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
