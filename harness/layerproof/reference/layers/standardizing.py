"""What the normalization layers share: subtract a mean, divide by a standard deviation, then scale and shift."""

import math
from functools import partial
from typing import Annotated, ClassVar

import numpy as np

from layerproof.catalogue.dtypes import LARGEST, Array
from layerproof.catalogue.tensors import STANDARD_NORMAL, Shape, Uniform
from layerproof.catalogue.vocabulary import WeightSpec
from layerproof.documents.records import Finite, about
from layerproof.reference.arithmetic import PRECISIONS
from layerproof.reference.array import Noisy
from layerproof.reference.faults import fault, wrong_option
from layerproof.reference.layer import Layer, PortTrait, Weights
from layerproof.reference.operations import square

POSITIVE = Uniform(low=0.5, high=2.0)


def _uncentred_in_backward(x: Noisy, mean: Noisy, variance: Noisy, epsilon: float) -> Noisy:
    """Return `x` with the noise that a fused backward pass adds to its gradient.

    Kernels differentiate as `a * g + b * x + c`, where the last two terms round at the size of the mean, and cancel.
    The inputs' noise covers that, except over very few values, where the exact gradient hardly depends on them.
    """
    if not (variance.tracked and x.arithmetic.copies):
        return x
    amplitude = x.exact - mean.exact
    amplitude *= x.arithmetic.precision.accumulator * mean.exact / (variance.exact + epsilon)
    np.abs(amplitude, out=amplitude)
    amplitude[~np.isfinite(amplitude)] = 0.0
    return x.moved(x.data, partial(_jittered, amplitude))


def _jittered(amplitude: Array, g: Noisy) -> Noisy:
    """Add relative noise to `g`. A closure would name itself, and keep the whole graph alive until a collection."""
    return Noisy(g.arithmetic.jittered(g.data, amplitude), g.arithmetic, (g, partial(_jittered, amplitude)))


class Standardizing(Layer):
    hints: ClassVar = {"eps": "Write `epsilon`.", "affine": "Write `center` and `scale`."}
    pools_statistics: ClassVar = True
    port_traits: ClassVar[tuple[PortTrait, ...]] = ("norm",)

    center: Annotated[bool, about("Add `beta`")] = True
    scale: Annotated[bool, about("Multiply by `gamma`")] = True
    epsilon: Annotated[Finite, about("Added to the variance, under the root", ge=0)] = 1e-5

    def affine_weights(self, shape: Shape) -> dict[str, WeightSpec]:
        return {
            "gamma": WeightSpec(shape, POSITIVE, 1.0, present=self.scale),
            "beta": WeightSpec(shape, STANDARD_NORMAL, 0.0, present=self.center),
        }

    def pooled_axes(self, x: Noisy) -> list[int]:
        """Return the axes over which the statistics are taken."""
        raise NotImplementedError

    def laid_out(self, weight: Noisy, x: Noisy) -> Noisy:
        """Return the weight in a shape that broadcasts against the input."""
        raise NotImplementedError

    def moments(self, x: Noisy) -> tuple[Noisy, Noisy]:
        mean = x.mean(self.pooled_axes(x))
        return mean, square(x - mean).mean(self.pooled_axes(x))

    def normalize(self, x: Noisy, mean: Noisy, variance: Noisy) -> Noisy:
        if self.epsilon <= 2 * x.arithmetic.precision.tiny:
            variance.note_if_near_zero()
        return (_uncentred_in_backward(x, mean, variance, self.epsilon) - mean) / (variance + self.epsilon).sqrt()

    def affine(self, y: Noisy, weights: Weights) -> Noisy:
        if self.scale:
            y = y * self.laid_out(weights["gamma"], y)
        return y + self.laid_out(weights["beta"], y) if self.center else y


# Faults that any normalization layer can have.


@fault("statistics_constant_in_backward", of=[Standardizing])
class StatisticsConstant(Standardizing):
    """The backward pass treats the statistics as constants."""

    def normalize(self, x: Noisy, mean: Noisy, variance: Noisy) -> Noisy:
        return super().normalize(x, mean.detached(), variance.detached())


@fault("mean_term_dropped", of=[Standardizing])
class MeanTermDropped(Standardizing):
    """The input gradient lacks the term that comes through the mean."""

    def normalize(self, x: Noisy, mean: Noisy, variance: Noisy) -> Noisy:
        return super().normalize(x, mean.detached(), variance)


@fault("variance_term_dropped", of=[Standardizing])
class VarianceTermDropped(Standardizing):
    """The input gradient lacks the term that comes through the variance."""

    def normalize(self, x: Noisy, mean: Noisy, variance: Noisy) -> Noisy:
        return super().normalize(x, mean, variance.detached())


@fault("mean_constant_in_variance", of=[Standardizing])
class MeanConstantInVariance(Standardizing):
    """The variance treats the mean as a constant, which is right for first derivatives only."""

    def moments(self, x: Noisy) -> tuple[Noisy, Noisy]:
        mean = x.mean(self.pooled_axes(x))
        return mean, square(x - mean.detached()).mean(self.pooled_axes(x))


@fault("gamma_missing_from_input_gradient", of=[Standardizing])
class GammaMissingFromInputGradient(Standardizing):
    """The input gradient is not multiplied by gamma."""

    def affine(self, y: Noisy, weights: Weights) -> Noisy:
        right = super().affine(y.detached(), weights)
        return right.with_gradient_of(right + y)


@fault("epsilon_outside_root", of=[Standardizing])
class EpsilonOutsideRoot(Standardizing):
    """Epsilon is added to the standard deviation instead of the variance."""

    def normalize(self, x: Noisy, mean: Noisy, variance: Noisy) -> Noisy:
        varies = variance.exact != 0  # the root's slope at zero would give NaN, which fits any target's NaN
        return (x - mean) / (variance.where(varies, 1.0).sqrt().where(varies, 0.0) + self.epsilon)


@fault("variance_overflows_half", of=[Standardizing], workaround="Run this layer in float32.")
class VarianceOverflowsHalf(Standardizing):
    """The variance is held in float16, where it overflows, so the normalized values are zero."""

    def normalize(self, x: Noisy, mean: Noisy, variance: Noisy) -> Noisy:
        overflows = (variance.exact > LARGEST["float16"]) & (x.arithmetic.precision == PRECISIONS["float16"])
        return super().normalize(x, mean, variance).where(~overflows, 0.0)


@fault("unbiased_normalizer", of=[Standardizing])
class UnbiasedNormalizer(Standardizing):
    """The layer divides by the unbiased standard deviation."""

    def normalize(self, x: Noisy, mean: Noisy, variance: Noisy) -> Noisy:
        count = math.prod(x.shape[axis] for axis in self.pooled_axes(x))
        return super().normalize(x, mean, variance * (count / max(count - 1, 1)))


for _epsilon in (1e-5, 1e-3):
    wrong_option("epsilon_left_at_default", "epsilon stays at a default", [Standardizing], epsilon=_epsilon)
wrong_option(
    "gamma_ignored", "gamma is ignored", [Standardizing], "Multiply by gamma in a layer of its own.", scale=False
)
wrong_option("beta_ignored", "beta is ignored", [Standardizing], "Add beta in a layer of its own.", center=False)


_CENTER_FIRST = "Subtract the data's offset before the layer, or choose the two-pass variance if there is an option."


@fault("negative_variance", of=[Standardizing], workaround=_CENTER_FIRST, weaker=True, makes_nan=True)
class NegativeVariance(Standardizing):
    """The variance is taken as E[x^2] - E[x]^2, which cancels to a negative number whose root is NaN."""

    def moments(self, x: Noisy) -> tuple[Noisy, Noisy]:
        mean = x.mean(self.pooled_axes(x))
        return mean, (x * x).mean(self.pooled_axes(x)) - mean * mean


@fault("one_pass_variance", of=[Standardizing], workaround=_CENTER_FIRST, weaker=True)
class OnePassVariance(NegativeVariance):
    """The variance is taken as E[x^2] - E[x]^2, which cancels when the mean is large."""

    def moments(self, x: Noisy) -> tuple[Noisy, Noisy]:
        mean, variance = super().moments(x)
        return mean, variance.maximum(0.0).with_gradient_of(variance)
