"""What the normalization layers share: subtract a mean, divide by a standard deviation, then scale and shift."""

from functools import partial
from typing import Annotated, ClassVar

import numpy as np

from layerproof.catalogue.dtypes import Array
from layerproof.catalogue.tensors import STANDARD_NORMAL, Shape, Uniform
from layerproof.catalogue.vocabulary import WeightSpec
from layerproof.documents.records import Finite, about
from layerproof.reference.array import Noisy
from layerproof.reference.layer import Layer, Weights

POSITIVE = Uniform(low=0.5, high=2.0)


def _uncentred_in_backward(x: Noisy, mean: Noisy, variance: Noisy, epsilon: float) -> Noisy:
    """Kernels differentiate as `a * g + b * x + c`, where the last two terms round at the size of the mean, and cancel.

    The inputs' noise covers that, except over very few values, where the exact gradient hardly depends on them.
    """
    if not (variance.tracked and x.arithmetic.copies):
        return x
    share = np.abs(mean.exact * (x.exact - mean.exact)) / (variance.exact + epsilon)
    amplitude = x.arithmetic.precision.accumulator * np.nan_to_num(share, posinf=0.0)
    return x.moved(x.data, partial(_jittered, amplitude))


def _jittered(amplitude: Array, g: Noisy) -> Noisy:
    """Not a closure, which by naming itself would keep the whole graph alive until a collection."""
    factors = 1 + amplitude * np.random.default_rng(0).uniform(-1, 1, (1 + g.arithmetic.copies, *g.shape))
    factors[0] = 1
    return Noisy(g.data * factors, g.arithmetic, (g, partial(_jittered, amplitude)))


class Standardizing(Layer):
    hints: ClassVar = {"eps": "Write `epsilon`.", "affine": "Write `center` and `scale`."}
    pools_statistics: ClassVar = True

    center: Annotated[bool, about("Add `beta`")] = True
    scale: Annotated[bool, about("Multiply by `gamma`")] = True
    epsilon: Annotated[Finite, about("Added to the variance, under the root", ge=0)] = 1e-5

    def affine_weights(self, shape: Shape) -> dict[str, WeightSpec]:
        return {
            "gamma": WeightSpec(shape, POSITIVE, 1.0, present=self.scale),
            "beta": WeightSpec(shape, STANDARD_NORMAL, 0.0, present=self.center),
        }

    def pooled_axes(self, x: Noisy) -> list[int]:
        """Those over which the statistics are taken."""
        raise NotImplementedError

    def laid_out(self, weight: Noisy, x: Noisy) -> Noisy:
        """The weight in a shape that broadcasts against the input."""
        raise NotImplementedError

    def moments(self, x: Noisy) -> tuple[Noisy, Noisy]:
        mean = x.mean(self.pooled_axes(x))
        deviation = x - mean
        return mean, (deviation * deviation).mean(self.pooled_axes(x))

    def normalize(self, x: Noisy, mean: Noisy, variance: Noisy) -> Noisy:
        if self.epsilon <= 2 * x.arithmetic.precision.tiny:
            variance.note_if_near_zero()
        return (_uncentred_in_backward(x, mean, variance, self.epsilon) - mean) / (variance + self.epsilon).sqrt()

    def affine(self, y: Noisy, weights: Weights) -> Noisy:
        if self.scale:
            y = y * self.laid_out(weights["gamma"], y)
        return y + self.laid_out(weights["beta"], y) if self.center else y
