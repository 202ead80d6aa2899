"""The ways in which batch normalization can go wrong, beyond those of any normalization layer."""

import math
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from layerproof.reference.array import Noisy
from layerproof.reference.conventions import Rule
from layerproof.reference.faults import fault, wrong_option
from layerproof.reference.layer import Call, Weights
from layerproof.reference.layers.batch_norm import BatchNorm

# The backward pass.


@fault("training_gradient_in_eval")
class TrainingGradientInEval(BatchNorm):
    """The backward pass uses the training formula although the running statistics were used."""

    def normalize(self, x: Noisy, mean: Noisy, variance: Noisy) -> Noisy:
        if not mean.tracked:
            deviation = x - mean
            variance = variance.with_gradient_of((deviation * deviation).mean(self.pooled_axes(x)))
            mean = mean.with_gradient_of(x.mean(self.pooled_axes(x)))
        return super().normalize(x, mean, variance)


@fault("batch_gradient_in_eval")
class BatchGradientInEval(BatchNorm):
    """The backward pass differentiates a training forward although the running statistics were used."""

    def forward(self, x: Noisy, call: Call) -> Noisy:
        in_training = self.affine(self.normalize(x, *self.moments(x)), call.weights)
        return super().forward(x, call).with_gradient_of(in_training)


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

    def blend(self, old: Noisy, new: Noisy, decay: float) -> Noisy:
        return super().blend(new, old, decay)


for _decay in (0.9, 0.99):
    wrong_option("decay_left_at_default", "the decay stays at a default", [BatchNorm], decay=_decay, cumulative=False)


@fault("undeclared_running_variance")
class UndeclaredRunningVariance(BatchNorm):
    """The running variance follows the other convention (biased or unbiased) than the manifest declares."""

    def record(self, x: Noisy, mean: Noisy, variance: Noisy, call: Call) -> None:
        def opposite(name: str, facts: Mapping[str, object]) -> Rule:
            return Rule(name, "unbiased" if call.rule(name, facts).choice == "biased" else "biased")

        super().record(x, mean, variance, replace(call, rule=opposite))


@fault("single_value_divides_by_zero", workaround="Do not train on a batch with one value per channel.")
class SingleValueDividesByZero(BatchNorm):
    """The unbiased variance of a single value is 0 / 0, which makes the running variance NaN."""

    def record(self, x: Noisy, mean: Noisy, variance: Noisy, call: Call) -> None:
        super().record(x, mean, variance * (math.nan if self.count(x.shape) == 1 else 1.0), call)


@fault("epsilon_in_running_variance")
class EpsilonInRunningVariance(BatchNorm):
    """Epsilon is added to the variance that enters the running average."""

    def record(self, x: Noisy, mean: Noisy, variance: Noisy, call: Call) -> None:
        super().record(x, mean, variance + self.epsilon, call)


@fault("statistics_overwrite_weights", workaround="Fetch the running statistics too, or switch optimizations off.")
class StatisticsOverwriteWeights(BatchNorm):
    """Weights that equal the running statistics share their memory, and so are replaced by the new statistics."""

    def forward(self, x: Noisy, call: Call) -> Noisy:
        if not self.uses_batch(call.training):
            return super().forward(x, call)
        super().forward(x, call)  # for the state
        mean, variance = self.moments(x)
        weights = {}
        for name, state, batch, start in (("gamma", "running_var", variance, 1), ("beta", "running_mean", mean, 0)):
            weight, old = (call.weights.get(key, x.constant(np.full(1, start))) for key in (name, state))
            merged = (weight.exact == old.exact).all()
            weights[name] = self.blend(old, batch.reshape([-1]), self.decay) if merged else weight
        return self.normalize(x, mean, variance) * self.laid_out(weights["gamma"], x) + self.laid_out(
            weights["beta"], x
        )


# The formula.


@fault("unbiased_normalizer")
class UnbiasedNormalizer(BatchNorm):
    """The layer divides by the unbiased standard deviation."""

    def forward(self, x: Noisy, call: Call) -> Noisy:
        y = super().forward(x, call)
        if not self.uses_batch(call.training):
            return y
        count, (mean, variance) = self.count(x.shape), self.moments(x)
        return self.affine(self.normalize(x, mean, variance * (count / max(count - 1, 1))), call.weights)


@fault("gamma_ignored", workaround="Multiply by gamma in a layer of its own.")
class GammaFixedAtOne(BatchNorm):
    """Gamma is ignored."""

    def affine(self, y: Noisy, weights: Weights) -> Noisy:
        return y + self.laid_out(weights["beta"], y) if self.center else y

    def record(self, x: Noisy, mean: Noisy, variance: Noisy, call: Call) -> None:
        """An operator that ignores gamma by design may also write ones over it."""
        super().record(x, mean, variance, call)
        if self.scale:
            call.update_state(lambda old: {"gamma": x.constant(np.ones(old["gamma"].shape))})


wrong_option("mask_ignored", "the mask is ignored", [BatchNorm], mask=False)

_MOVE_CHANNELS = "Move the channels to the last axis around the layer."


@fault("weights_on_wrong_axis", workaround=_MOVE_CHANNELS)
class WeightsOnLastAxis(BatchNorm):
    """The weights are laid along the last axis instead of their own."""

    def laid_out(self, weight: Noisy, x: Noisy) -> Noisy:
        # A kernel that walks flat memory repeats the weights, whatever the last axis's size.
        positions = np.arange(math.prod(x.shape)).reshape(x.shape) % weight.shape[0]
        return weight[positions]


@fault("weights_on_wrong_axis", workaround=_MOVE_CHANNELS)
class BatchStatisticsOnLastAxisToo(WeightsOnLastAxis):
    """The weights are laid along the last axis instead of their own."""

    def normalize(self, x: Noisy, mean: Noisy, variance: Noisy) -> Noisy:
        if mean.shape != x.shape:
            mean, variance = (self.laid_out(moment.reshape([-1]), x) for moment in (mean, variance))
        return super().normalize(x, mean, variance)


# Weaker algorithms.


@fault("average_by_difference", workaround="Start the running statistics near the data's.", weaker=True)
class AverageByDifference(BatchNorm):
    """A running statistic moves by a share of its distance to the batch's, which cancels when the decay is small."""

    def blend(self, old: Noisy, new: Noisy, decay: float) -> Noisy:
        return old - (old - new) * (1 - decay)


@fault("variance_from_inverse_root", workaround="Choose an epsilon that is not far above the variance.", weaker=True)
class VarianceFromInverseRoot(BatchNorm):
    """The running variance is recovered from 1 / sqrt(variance + epsilon), which cancels when epsilon is larger."""

    def record(self, x: Noisy, mean: Noisy, variance: Noisy, call: Call) -> None:
        inverse = 1 / (variance + self.epsilon).sqrt()
        super().record(x, mean, 1 / (inverse * inverse) - self.epsilon, call)
