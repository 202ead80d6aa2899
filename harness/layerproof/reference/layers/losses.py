"""Losses for regression, margins and divergences: the input holds the predictions, and `target` what is right."""

import math
from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal

import numpy as np

from layerproof.catalogue.dtypes import LARGEST, Array
from layerproof.catalogue.tensors import Integers, Normal, Shape, Source, Uniform
from layerproof.catalogue.vocabulary import WeightSpec
from layerproof.documents.records import Finite, Integer, Invalid, about
from layerproof.reference.array import Noisy
from layerproof.reference.conventions import ConventionScope, declare_convention
from layerproof.reference.faults import fault, wrong_option
from layerproof.reference.layer import Call, Layer, names, require_axis, require_rank
from layerproof.reference.operations import reduced_loss, softplus, square
from layerproof.reference.piecewise import negated, piecewise

_GUARD = 1e-7

declare_convention(
    "log_guard",
    "How does a loss keep the logarithm of a probability or a rate finite?",
    {
        "none": "a loss takes the logarithm of a probability or a rate as it is",
        "epsilon": "the KL divergence clips probabilities to 1e-7 and 1, and the Poisson loss adds 1e-7 to its rate",
    },
    advice="They differ near zero. Give the loss logarithms, or clip its inputs yourself on both sides.",
    scope=ConventionScope(layers=("kl_divergence", "poisson_loss"), facts={"`log_input`": ("false",)}),
)


def _loss_names(torch: str | None, keras: str | None, optax: str | None, mlx: str | None) -> dict[str, str]:
    return names(
        torch=torch,
        keras=keras and f"keras.losses.{keras}",
        flax=optax and f"optax.losses.{optax}",
        mlx=mlx and f"mlx.nn.losses.{mlx}",
    )


class Reducing(Layer):
    reduction: Annotated[Literal["mean", "sum", "none"], about("A mean or sum has the shape [1]")] = "mean"

    def reduced(self, losses: Noisy, divisor: Noisy | float, x: Noisy) -> Noisy:
        if self.reduction == "none":
            return losses
        return reduced_loss(losses, self.total(losses), divisor if self.reduction == "mean" else 1.0, x)

    def total(self, terms: Noisy) -> Noisy:
        return terms.sum(stored=False)


class TargetLoss(Reducing):
    """A loss whose target has the input's shape."""

    tensors: ClassVar = {"target": "operand: the input's shape"}

    def random_target(self, shape: Shape) -> Source:
        return Normal()

    def weights(self, shape: Shape) -> dict[str, WeightSpec]:
        require_rank(shape, 2)
        return {"target": WeightSpec(shape, self.random_target(shape), trainable=False, operand=True)}

    def unreduced_shape(self, shape: Shape) -> Shape:
        return shape

    def output_shape(self, shape: Shape) -> Shape:
        unreduced = self.unreduced_shape(shape)
        return unreduced if self.reduction == "none" else (1,)

    def forward(self, x: Noisy, call: Call) -> Noisy:
        losses = self.losses(x, call.inputs["target"], call).reshape(self.unreduced_shape(x.shape))
        return self.reduced(losses, math.prod(losses.shape), x)

    def losses(self, x: Noisy, target: Noisy, call: Call) -> Noisy:
        raise NotImplementedError


# Regression.


class MseLoss(TargetLoss):
    """`(x - target)^2`."""

    kind: ClassVar = "mse_loss"
    framework_names: ClassVar = _loss_names("MSELoss", "MeanSquaredError", "squared_error", "mse_loss")

    def losses(self, x: Noisy, target: Noisy, call: Call) -> Noisy:
        return square(x - target)


def _distance(x: Noisy, target: Noisy) -> Noisy:
    return piecewise(x, [target.exact], [lambda below: target - below, lambda above: above - target])


def _huber(difference: Noisy, delta: float) -> Noisy:
    magnitude = negated(difference, difference.exact < 0)
    return piecewise(magnitude, [delta], [lambda d: 0.5 * d * d, lambda d: delta * (d - 0.5 * delta)], smooth=True)


class L1Loss(TargetLoss):
    """`abs(x - target)`."""

    kind: ClassVar = "l1_loss"
    framework_names: ClassVar = _loss_names("L1Loss", "MeanAbsoluteError", None, "l1_loss")

    def losses(self, x: Noisy, target: Noisy, call: Call) -> Noisy:
        return _distance(x, target)


class HuberLoss(TargetLoss):
    """With `d = abs(x - target)`: `d^2 / 2` up to `delta`, and `delta * (d - delta / 2)` beyond."""

    kind: ClassVar = "huber_loss"
    framework_names: ClassVar = _loss_names("HuberLoss", "Huber", "huber_loss", "huber_loss")

    delta: Annotated[Finite, about("Where the loss turns from quadratic to linear", gt=0)] = 1.0

    def losses(self, x: Noisy, target: Noisy, call: Call) -> Noisy:
        return _huber(x - target, self.delta)


class SmoothL1Loss(TargetLoss):
    """The Huber loss whose delta is `beta`, divided by `beta`."""

    kind: ClassVar = "smooth_l1_loss"
    framework_names: ClassVar = _loss_names("SmoothL1Loss", None, None, "smooth_l1_loss")

    beta: Annotated[Finite, about("Where the loss turns from quadratic to linear. At 0 it is the L1 loss", ge=0)] = 1.0

    def losses(self, x: Noisy, target: Noisy, call: Call) -> Noisy:
        return _huber(x - target, self.beta) / self.beta if self.beta else _distance(x, target)


class LogCoshLoss(TargetLoss):
    """`log(cosh(x - target))`."""

    kind: ClassVar = "log_cosh_loss"
    framework_names: ClassVar = _loss_names(None, "LogCosh", "log_cosh", "log_cosh_loss")

    def losses(self, x: Noisy, target: Noisy, call: Call) -> Noisy:
        difference = x - target
        return difference + softplus(-2 * difference) - x.held(math.log(2))


# Margins.


class MarginLoss(TargetLoss):
    tensors: ClassVar = {"target": "operand: -1 or 1, in the input's shape"}

    def random_target(self, shape: Shape) -> Source:
        return 2 * Integers(high=1).draw(shape) - 1

    def check_constants(self, values: Mapping[str, Array], shape: Shape) -> None:
        if not np.isin(values["target"], (-1, 1)).all():
            raise Invalid("`target` must hold -1 and 1", "Correct it.", "target")


class HingeLoss(MarginLoss):
    """`max(1 - x * target, 0)`."""

    kind: ClassVar = "hinge_loss"
    framework_names: ClassVar = _loss_names(None, "Hinge", "hinge_loss", "hinge_loss")

    squared: Annotated[bool, about("Square each term")] = False

    def losses(self, x: Noisy, target: Noisy, call: Call) -> Noisy:
        def shortfall(margin: Noisy) -> Noisy:
            return square(1 - margin) if self.squared else 1 - margin

        return piecewise(negated(x, target.exact < 0), [1.0], [shortfall, 0.0], smooth=self.squared)


class SoftMarginLoss(MarginLoss):
    """`log(1 + exp(-x * target))`."""

    kind: ClassVar = "soft_margin_loss"
    framework_names: ClassVar = _loss_names("SoftMarginLoss", None, None, None)

    def losses(self, x: Noisy, target: Noisy, call: Call) -> Noisy:
        return softplus(negated(x, target.exact > 0))


class FocalLoss(TargetLoss):
    """`-(1 - p)^gamma * log(p)`, where `p` is the probability that the sigmoid of `x` gives to the target's class."""

    kind: ClassVar = "focal_loss"
    framework_names: ClassVar = _loss_names(None, "BinaryFocalCrossentropy", "sigmoid_focal_loss", None)
    tensors: ClassVar = {"target": "operand: 0 or 1, in the input's shape"}

    gamma: Annotated[Finite, about("The larger this is, the less do easy samples count", ge=0)] = 2.0
    alpha: Annotated[Finite | None, about("Weights class 1 by this, and class 0 by the rest", ge=0, le=1)] = None

    def random_target(self, shape: Shape) -> Source:
        return Integers(high=1).draw(shape)

    def check_constants(self, values: Mapping[str, Array], shape: Shape) -> None:
        if not np.isin(values["target"], (0, 1)).all():
            raise Invalid("`target` must hold 0 and 1", "Correct it.", "target")

    def losses(self, x: Noisy, target: Noisy, call: Call) -> Noisy:
        margin = negated(x, target.exact == 0)
        losses = (-self.gamma * softplus(margin)).exp() * softplus(-margin)
        if self.alpha is None:
            return losses
        return (losses * self.alpha).where(target.exact == 1, losses * (1 - x.held(self.alpha)))


# Divergences and similarity.


def _log(x: Noisy) -> Noisy:
    """Return the logarithm, with no slope where it has no value."""
    return (x * np.where(x.exact < 0, np.nan, 1.0) if (x.exact < 0).any() else x).log()


def _require_not_negative(target: Array) -> None:
    if (target < 0).any():
        raise Invalid("`target` must not be negative", "Correct it.", "target")


class KlDivergence(TargetLoss):
    """The sum over the last axis of `p * (log(p) - log(q))`, where `p` is the target and `q` the input."""

    kind: ClassVar = "kl_divergence"
    framework_names: ClassVar = _loss_names("KLDivLoss", "KLDivergence", "kl_divergence", "kl_div_loss")

    log_input: Annotated[bool, about("The input holds `log(q)`; else `q`")] = True
    log_target: Annotated[bool, about("The target holds `log(p)`; else `p`")] = False

    def random_target(self, shape: Shape) -> Source:
        return Uniform(low=-3.0, high=0.0) if self.log_target else Uniform(low=0.05, high=1.0)

    def check_constants(self, values: Mapping[str, Array], shape: Shape) -> None:
        if not self.log_target:
            _require_not_negative(values["target"])

    def unreduced_shape(self, shape: Shape) -> Shape:
        return shape[:-1]

    def losses(self, x: Noisy, target: Noisy, call: Call) -> Noisy:
        if not (self.log_input or self.log_target) and call.convention("log_guard") == "epsilon":
            x, target = (piecewise(side, [_GUARD, 1.0], [_GUARD, lambda p: p, 1.0]) for side in (x, target))
        p, log_p = (target.exp(), target) if self.log_target else (target, target.log())
        return self.terms(p, log_p - (x if self.log_input else _log(x))).sum(-1)

    def terms(self, p: Noisy, log_ratio: Noisy) -> Noisy:
        return p * log_ratio.where(p.exact != 0, 0.0)


class PoissonLoss(TargetLoss):
    """`rate - target * log(rate)`."""

    kind: ClassVar = "poisson_loss"
    framework_names: ClassVar = _loss_names("PoissonNLLLoss", "Poisson", None, None)

    log_input: Annotated[bool, about("The input holds `log(rate)`; else the rate")] = True
    full: Annotated[bool, about("Where the target is above 1, add Stirling's approximation of `log(target!)`")] = False

    def random_target(self, shape: Shape) -> Source:
        return Integers(high=5).draw(shape)

    def check_constants(self, values: Mapping[str, Array], shape: Shape) -> None:
        _require_not_negative(values["target"])

    def losses(self, x: Noisy, target: Noisy, call: Call) -> Noisy:
        if self.log_input:
            losses = x.exp() - target * x
        else:
            losses = x - target * _log(x + _GUARD if call.convention("log_guard") == "epsilon" else x)
        if not self.full:
            return losses
        stirling = target * target.log() - target + 0.5 * (2 * math.pi * target).log()
        return losses + stirling.where(target.exact > 1, 0.0)


class CosineSimilarity(TargetLoss):
    """The cosine of the angle between the input and the target. For a vector of zeros, any result is right."""

    kind: ClassVar = "cosine_similarity"
    framework_names: ClassVar = _loss_names(
        "CosineSimilarity", "CosineSimilarity", "cosine_similarity", "cosine_similarity_loss"
    )

    axis: Annotated[Integer, about("The axis along which the vectors lie")] = -1

    def unreduced_shape(self, shape: Shape) -> Shape:
        require_axis(shape, self.axis)
        return tuple(np.delete(shape, self.axis).tolist())

    def losses(self, x: Noisy, target: Noisy, call: Call) -> Noisy:
        return (self.direction(x) * self.direction(target)).sum(self.axis)

    def direction(self, x: Noisy) -> Noisy:
        return x / square(x).sum(self.axis).sqrt()


# Faults.

wrong_option("delta_ignored", "the loss turns linear at 1, whatever is asked for", [HuberLoss], delta=1.0)
wrong_option("delta_ignored", "the loss turns linear at 1, whatever is asked for", [SmoothL1Loss], beta=1.0)
wrong_option("class_weights_ignored", "the class weights are ignored", [FocalLoss], alpha=None)
wrong_option("stirling_term_ignored", "Stirling's term is left out", [PoissonLoss], full=False)


@fault("mean_over_batch_only", of=[MseLoss, L1Loss, HuberLoss])
class MeanOverBatchOnly(TargetLoss):
    """The mean divides by the batch size, and not by the number of terms."""

    def reduced(self, losses: Noisy, divisor: Noisy | float, x: Noisy) -> Noisy:
        return super().reduced(losses, x.shape[0], x)


@fault("loss_overflows", of=[LogCoshLoss, SoftMarginLoss], workaround="Write the loss with softplus.")
class LossOverflows(TargetLoss):
    """The loss is the logarithm of an exponential, which overflows."""

    def losses(self, x: Noisy, target: Noisy, call: Call) -> Noisy:
        losses = super().losses(x, target, call)
        return losses.where(~(losses.exact > math.log(LARGEST["float32"])), math.inf)


@fault("zero_target_gives_nan", workaround="Clip the target from below.")
class ZeroTargetGivesNan(KlDivergence):
    """A probability of zero in the target is multiplied by its logarithm, which gives NaN."""

    def terms(self, p: Noisy, log_ratio: Noisy) -> Noisy:
        return p * log_ratio


@fault("norm_not_differentiated")
class NormNotDifferentiated(CosineSimilarity):
    """The backward pass takes the vector's length for a constant."""

    def direction(self, x: Noisy) -> Noisy:
        return x / square(x.detached()).sum(self.axis).sqrt()
