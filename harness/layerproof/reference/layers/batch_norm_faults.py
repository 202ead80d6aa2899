"""The ways in which batch normalization is known or likely to go wrong."""

import math
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from layerproof.reference.array import Noisy
from layerproof.reference.conventions import Rule
from layerproof.reference.faults import Fault, declare, fault
from layerproof.reference.layer import Call, Weights
from layerproof.reference.layers.batch_norm import BatchNorm

# The backward pass.


@fault("statistics_constant_in_backward")
class StatisticsConstant(BatchNorm):
    """The backward pass treats the batch statistics as constants."""

    def normalize(self, x: Noisy, mean: Noisy, variance: Noisy) -> Noisy:
        return super().normalize(x, mean.detached(), variance.detached())


@fault("mean_term_dropped")
class MeanTermDropped(BatchNorm):
    """The input gradient lacks the term that comes through the batch mean."""

    def normalize(self, x: Noisy, mean: Noisy, variance: Noisy) -> Noisy:
        return super().normalize(x, mean.detached(), variance)


@fault("variance_term_dropped")
class VarianceTermDropped(BatchNorm):
    """The input gradient lacks the term that comes through the batch variance."""

    def normalize(self, x: Noisy, mean: Noisy, variance: Noisy) -> Noisy:
        return super().normalize(x, mean, variance.detached())


@fault("training_gradient_in_eval")
class TrainingGradientInEval(BatchNorm):
    """The backward pass uses the training formula although the running statistics were used."""

    def normalize(self, x: Noisy, mean: Noisy, variance: Noisy) -> Noisy:
        if not mean.tracked:
            deviation = x - mean
            variance = variance.with_gradient_of((deviation * deviation).mean(self.other_axes(x)))
            mean = mean.with_gradient_of(x.mean(self.other_axes(x)))
        return super().normalize(x, mean, variance)


@fault("batch_gradient_in_eval")
class BatchGradientInEval(BatchNorm):
    """The backward pass differentiates a training forward although the running statistics were used."""

    def forward(self, x: Noisy, call: Call) -> Noisy:
        in_training = self.affine(self.normalize(x, *self.moments(x)), call.weights)
        return super().forward(x, call).with_gradient_of(in_training)


@fault("gamma_missing_from_input_gradient")
class GammaMissingFromInputGradient(BatchNorm):
    """The input gradient is not multiplied by gamma."""

    def affine(self, y: Noisy, weights: Weights) -> Noisy:
        right = super().affine(y.detached(), weights)
        return right.with_gradient_of(right + y)


# Modes and state.


@fault("batch_statistics_in_eval")
class BatchStatisticsInEval(BatchNorm):
    """Eval normalizes with the batch's statistics instead of the running ones."""

    def forward(self, x: Noisy, call: Call) -> Noisy:
        if call.training:
            return super().forward(x, call)
        return self.affine(self.normalize(x, *self.moments(x)), call.weights)


@fault("running_statistics_in_training")
class RunningStatisticsInTraining(BatchNorm):
    """Training normalizes with the running statistics instead of the batch's."""

    def uses_batch(self, training: bool) -> bool:
        return not self.track


@fault("state_changed_in_eval")
class StateChangedInEval(BatchNorm):
    """Eval moves the running statistics."""

    def forward(self, x: Noisy, call: Call) -> Noisy:
        if self.track and not call.training:
            self.record(x, *self.moments(x), call)
        return super().forward(x, call)


@fault("frozen_ignored")
class FrozenIgnored(BatchNorm):
    """A frozen layer trains like any other."""

    def uses_batch(self, training: bool) -> bool:
        return training or not self.track


@fault("decay_reversed", workaround="Pass 1 minus the momentum.")
class DecayReversed(BatchNorm):
    """The decay weights the new value instead of the old one."""

    def blend(self, old: Noisy, new: Noisy) -> Noisy:
        return super().blend(new, old)


for _decay in (0.9, 0.99):
    declare(Fault("decay_left_at_default", "the decay stays at a default", layer=BatchNorm, options={"decay": _decay}))


@fault("undeclared_running_variance")
class UndeclaredRunningVariance(BatchNorm):
    """The running variance follows the other convention (biased or unbiased) than the manifest declares."""

    def record(self, x: Noisy, mean: Noisy, variance: Noisy, call: Call) -> None:
        def opposite(name: str, facts: Mapping[str, object]) -> Rule:
            return Rule(name, "unbiased" if call.rule(name, facts).choice == "biased" else "biased")

        super().record(x, mean, variance, replace(call, rule=opposite))


@fault("epsilon_in_running_variance")
class EpsilonInRunningVariance(BatchNorm):
    """Epsilon is added to the variance that enters the running average."""

    def record(self, x: Noisy, mean: Noisy, variance: Noisy, call: Call) -> None:
        super().record(x, mean, variance + self.epsilon, call)


# The formula.


@fault("epsilon_outside_root")
class EpsilonOutsideRoot(BatchNorm):
    """Epsilon is added to the standard deviation instead of the variance."""

    def normalize(self, x: Noisy, mean: Noisy, variance: Noisy) -> Noisy:
        return (x - mean) / (variance.sqrt() + self.epsilon)


for _epsilon in (1e-5, 1e-3):
    declare(
        Fault("epsilon_left_at_default", "epsilon stays at a default", layer=BatchNorm, options={"epsilon": _epsilon})
    )


@fault("unbiased_normalizer")
class UnbiasedNormalizer(BatchNorm):
    """Training divides by the unbiased standard deviation."""

    def forward(self, x: Noisy, call: Call) -> Noisy:
        y = super().forward(x, call)
        if not self.uses_batch(call.training):
            return y
        count, (mean, variance) = self.count(x.shape), self.moments(x)
        return self.affine(self.normalize(x, mean, variance * (count / max(count - 1, 1))), call.weights)


declare(
    Fault(
        "gamma_ignored",
        "gamma is ignored",
        "Multiply by gamma in a layer of its own.",
        layer=BatchNorm,
        options={"scale": False},
    )
)
declare(
    Fault(
        "beta_ignored", "beta is ignored", "Add beta in a layer of its own.", layer=BatchNorm, options={"center": False}
    )
)

_MOVE_CHANNELS = "Move the channels to the last axis around the layer."


@fault("weights_on_wrong_axis", workaround=_MOVE_CHANNELS)
class WeightsOnLastAxis(BatchNorm):
    """The weights and statistics are laid along the last axis instead of the channel axis."""

    def along_axis(self, weight: Noisy, x: Noisy) -> Noisy:
        # A kernel that walks flat memory repeats the weights, whatever the last axis's size.
        positions = np.arange(math.prod(x.shape)).reshape(x.shape) % weight.shape[0]
        return weight[positions]


@fault("weights_on_wrong_axis", workaround=_MOVE_CHANNELS)
class BatchStatisticsOnLastAxisToo(WeightsOnLastAxis):
    """The weights and statistics are laid along the last axis instead of the channel axis."""

    def normalize(self, x: Noisy, mean: Noisy, variance: Noisy) -> Noisy:
        if mean.shape != x.shape:
            mean, variance = (self.along_axis(moment.reshape([-1]), x) for moment in (mean, variance))
        return super().normalize(x, mean, variance)


# Weaker algorithms.

_CENTER_FIRST = "Subtract the data's offset before the layer, or choose the two-pass variance if there is an option."


@fault("negative_variance", workaround=_CENTER_FIRST, weaker=True, makes_nan=True)
class NegativeVariance(BatchNorm):
    """The variance is taken as E[x^2] - E[x]^2, which cancels to a negative number whose root is NaN."""

    def moments(self, x: Noisy) -> tuple[Noisy, Noisy]:
        mean = x.mean(self.other_axes(x))
        return mean, (x * x).mean(self.other_axes(x)) - mean * mean


@fault("one_pass_variance", workaround=_CENTER_FIRST, weaker=True)
class OnePassVariance(NegativeVariance):
    """The variance is taken as E[x^2] - E[x]^2, which cancels when the mean is large."""

    def moments(self, x: Noisy) -> tuple[Noisy, Noisy]:
        mean, variance = super().moments(x)
        return mean, variance.maximum(0.0).with_gradient_of(variance)


@fault("variance_from_inverse_root", workaround="Choose an epsilon that is not far above the variance.", weaker=True)
class VarianceFromInverseRoot(BatchNorm):
    """The running variance is recovered from 1 / sqrt(variance + epsilon), which cancels when epsilon is larger."""

    def record(self, x: Noisy, mean: Noisy, variance: Noisy, call: Call) -> None:
        inverse = 1 / (variance + self.epsilon).sqrt()
        super().record(x, mean, 1 / (inverse * inverse) - self.epsilon, call)
