"""The ways in which a cross-entropy is known or likely to go wrong."""

import numpy as np
from numpy.typing import NDArray

from layerproof.reference.array import Noisy
from layerproof.reference.faults import fault, wrong_option
from layerproof.reference.layers.cross_entropy import BinaryCrossEntropy, CrossEntropy
from layerproof.reference.operations import log_sum_exp

wrong_option("smoothing_ignored", "label smoothing is ignored", [CrossEntropy, BinaryCrossEntropy], smoothing=0.0)
wrong_option("class_weights_ignored", "the class weights are ignored", [CrossEntropy], weighted=False)


@fault("ignored_targets_counted", workaround="Take the sum, and divide by the number of counted targets yourself.")
class IgnoredTargetsCounted(CrossEntropy):
    """The mean also divides by the ignored targets."""

    def count(self, counted: NDArray[np.bool_]) -> int:
        return counted.size


@fault("smoothing_by_wrong_axis", workaround="Move the classes to the last axis.")
class SmoothingByWrongAxis(CrossEntropy):
    """Label smoothing takes the size of the last axis for the number of classes."""

    def smoothed(self, target: Noisy) -> Noisy:
        last = target.shape[-1] if self.axis % target.ndim == target.ndim - 1 else target.shape[-2]
        return target * (1 - self.smoothing) + self.smoothing / last


@fault("rounded_log_sum_exp", workaround="Subtract the largest logit first.", weaker=True)
class RoundedLogSumExp(CrossEntropy):
    """The shares are recomputed as exp(score - logsumexp), which cancels when the scores are large."""

    def log_chances(self, logits: Noisy) -> Noisy:
        total = log_sum_exp(logits, -1)
        shares = (logits - total).exp()
        return logits - Noisy(total.data, total.arithmetic, (logits, lambda g: g * shares))


@fault("kink_at_zero_logit", workaround="Do not start from logits of exactly zero.")
class KinkAtZeroLogit(BinaryCrossEntropy):
    """The loss is written with max and abs, whose slopes at a logit of exactly zero do not add up to its own."""

    def surprises(self, x: Noisy) -> tuple[Noisy, Noisy]:
        positive, negative = super().surprises(x)
        smooth = (x.exact != 0) | (not self.logits)
        return positive.where(smooth, positive.detached() - x), negative.where(smooth, negative.detached())


@fault("probability_guarded", workaround="Take the loss on logits.", weaker=True)
class ProbabilityGuarded(BinaryCrossEntropy):
    """A small number such as 1e-12 is added to each probability, to guard a division."""

    def surprises(self, x: Noisy) -> tuple[Noisy, Noisy]:
        guard = 0.0 if self.logits else 4e-12  # a derivative adds it to p and to 1 - p, and squares both
        return super().surprises(x.moved(x.arithmetic.rounded(x.data.copy(), absolute=guard), lambda g: g))
