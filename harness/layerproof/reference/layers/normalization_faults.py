"""Faults that any normalization layer can have. Those of batch normalization alone have a file of their own."""

import math

import numpy as np

from layerproof.catalogue.dtypes import LARGEST
from layerproof.reference.arithmetic import PRECISIONS
from layerproof.reference.array import Noisy
from layerproof.reference.faults import fault, wrong_option
from layerproof.reference.layer import Weights
from layerproof.reference.layers.batch_norm import BatchNorm
from layerproof.reference.layers.group_norm import GroupNorm, InstanceNorm
from layerproof.reference.layers.layer_norm import LayerNorm, RmsNorm
from layerproof.reference.layers.local_response_norm import LocalResponseNorm
from layerproof.reference.layers.standardizing import Standardizing
from layerproof.reference.operations import move_axis

_PER_SAMPLE = (LayerNorm, GroupNorm, InstanceNorm)
_CENTRED = (BatchNorm, *_PER_SAMPLE)
_ALL = (*_CENTRED, RmsNorm)

# The backward pass.


@fault("statistics_constant_in_backward", of=_ALL)
class StatisticsConstant(Standardizing):
    """The backward pass treats the statistics as constants."""

    def normalize(self, x: Noisy, mean: Noisy, variance: Noisy) -> Noisy:
        return super().normalize(x, mean.detached(), variance.detached())


@fault("mean_term_dropped", of=_CENTRED)
class MeanTermDropped(Standardizing):
    """The input gradient lacks the term that comes through the mean."""

    def normalize(self, x: Noisy, mean: Noisy, variance: Noisy) -> Noisy:
        return super().normalize(x, mean.detached(), variance)


@fault("variance_term_dropped", of=_CENTRED)
class VarianceTermDropped(Standardizing):
    """The input gradient lacks the term that comes through the variance."""

    def normalize(self, x: Noisy, mean: Noisy, variance: Noisy) -> Noisy:
        return super().normalize(x, mean, variance.detached())


@fault("mean_constant_in_variance", of=_CENTRED)
class MeanConstantInVariance(Standardizing):
    """The variance treats the mean as a constant, which is right for first derivatives only."""

    def moments(self, x: Noisy) -> tuple[Noisy, Noisy]:
        mean = x.mean(self.pooled_axes(x))
        deviation = x - mean.detached()
        return mean, (deviation * deviation).mean(self.pooled_axes(x))


@fault("gamma_missing_from_input_gradient", of=_ALL)
class GammaMissingFromInputGradient(Standardizing):
    """The input gradient is not multiplied by gamma."""

    def affine(self, y: Noisy, weights: Weights) -> Noisy:
        right = super().affine(y.detached(), weights)
        return right.with_gradient_of(right + y)


@fault("upstream_read_in_wrong_layout", workaround="Make the output's gradient contiguous before it reaches the layer.")
class UpstreamInWrongLayout(InstanceNorm):
    """The backward pass reads a channels-last upstream gradient as if its channels came first."""

    def affine(self, y: Noisy, weights: Weights) -> Noisy:
        y = super().affine(y, weights)
        return y.with_gradient_of(move_axis(y.reshape(move_axis(y, 1, -1).shape), -1, 1))


# The formula.


@fault("epsilon_outside_root", of=_ALL)
class EpsilonOutsideRoot(Standardizing):
    """Epsilon is added to the standard deviation instead of the variance."""

    def normalize(self, x: Noisy, mean: Noisy, variance: Noisy) -> Noisy:
        varies = variance.exact != 0  # the root's slope at zero would give NaN, which fits any target's NaN
        return (x - mean) / (variance.where(varies, 1.0).sqrt().where(varies, 0.0) + self.epsilon)


@fault("variance_overflows_half", of=_ALL, workaround="Run this layer in float32.")
class VarianceOverflowsHalf(Standardizing):
    """The variance is held in float16, where it overflows, so the normalized values are zero."""

    def normalize(self, x: Noisy, mean: Noisy, variance: Noisy) -> Noisy:
        overflows = (variance.exact > LARGEST["float16"]) & (x.arithmetic.precision == PRECISIONS["float16"])
        return super().normalize(x, mean, variance).where(~overflows, 0.0)


@fault("inverse_cube_overflows_half", of=(LayerNorm,), workaround="Run this layer in float32.")
class InverseCubeOverflowsHalf(Standardizing):
    """The second derivative holds the variance to the power of -1.5 in float16, where it overflows."""

    def normalize(self, x: Noisy, mean: Noisy, variance: Noisy) -> Noisy:
        y, zeros = super().normalize(x, mean, variance), np.zeros_like(x.data)
        overflows = (variance.exact + self.epsilon) ** -1.5 > LARGEST["float16"]
        if x.arithmetic.precision != PRECISIONS["float16"] or not overflows.any():
            return y

        def spoiling(of: Noisy) -> Noisy:
            return of.mapped(zeros, lambda g, _: g * np.where(overflows, np.nan, 0.0))

        # A term that is zero, as its derivative is, and whose second derivatives are NaN.
        return y + x.mapped(zeros, lambda g, _: spoiling(x + g))


@fault("unbiased_normalizer", of=_PER_SAMPLE)
class UnbiasedNormalizer(Standardizing):
    """The layer divides by the unbiased standard deviation."""

    def normalize(self, x: Noisy, mean: Noisy, variance: Noisy) -> Noisy:
        count = math.prod(x.shape[axis] for axis in self.pooled_axes(x))
        return super().normalize(x, mean, variance * (count / max(count - 1, 1)))


@fault("weights_on_wrong_axis", of=(LayerNorm, RmsNorm), workaround="Move the axes to the end around the layer.")
class WeightsOnTrailingAxes(Standardizing):
    """The weights are laid along the last axis instead of their own."""

    def laid_out(self, weight: Noisy, x: Noisy) -> Noisy:
        return weight if weight.shape == x.shape[-weight.ndim :] else super().laid_out(weight, x)


@fault("variance_for_mean_square", workaround="Use the framework's own RMS normalization layer.")
class VarianceForMeanSquare(RmsNorm):
    """The layer divides by the standard deviation instead of the root mean square."""

    def moments(self, x: Noisy) -> tuple[Noisy, Noisy]:
        return x.constant(0.0), Standardizing.moments(self, x)[1]


@fault("alpha_not_divided_by_size", workaround="Divide alpha by the size.")
class AlphaNotDividedBySize(LocalResponseNorm):
    """Alpha multiplies the sum of squares instead of their mean."""

    def coefficient(self) -> float:
        return self.alpha


for _epsilon in (1e-5, 1e-3):
    wrong_option("epsilon_left_at_default", "epsilon stays at a default", _ALL, epsilon=_epsilon)
wrong_option("gamma_ignored", "gamma is ignored", _ALL, "Multiply by gamma in a layer of its own.", scale=False)
wrong_option("beta_ignored", "beta is ignored", _CENTRED, "Add beta in a layer of its own.", center=False)

# Weaker algorithms.


@fault("running_sum_cancels", workaround="Keep the channels at similar sizes, or raise the offset.", weaker=True)
class RunningSumCancels(LocalResponseNorm):
    """The window's sum is carried from channel to channel, which cancels after a large value has left it."""

    def window_sums(self, squares: Noisy) -> Noisy:
        passed = squares.sum(-1)
        return super().window_sums(squares) + passed - passed


_CENTER_FIRST = "Subtract the data's offset before the layer, or choose the two-pass variance if there is an option."


@fault("negative_variance", of=_CENTRED, workaround=_CENTER_FIRST, weaker=True, makes_nan=True)
class NegativeVariance(Standardizing):
    """The variance is taken as E[x^2] - E[x]^2, which cancels to a negative number whose root is NaN."""

    def moments(self, x: Noisy) -> tuple[Noisy, Noisy]:
        mean = x.mean(self.pooled_axes(x))
        return mean, (x * x).mean(self.pooled_axes(x)) - mean * mean


@fault("one_pass_variance", of=_CENTRED, workaround=_CENTER_FIRST, weaker=True)
class OnePassVariance(NegativeVariance):
    """The variance is taken as E[x^2] - E[x]^2, which cancels when the mean is large."""

    def moments(self, x: Noisy) -> tuple[Noisy, Noisy]:
        mean, variance = super().moments(x)
        return mean, variance.maximum(0.0).with_gradient_of(variance)
