"""Cross-entropy losses, as layers: the input holds the predictions, and the operand `target` what is right."""

import math
from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import model_validator

from layerproof.catalogue.dtypes import Array, IntegralDtype
from layerproof.catalogue.tensors import Integers, Shape, Uniform
from layerproof.catalogue.vocabulary import WeightSpec
from layerproof.documents.records import Count, Finite, Integer, Invalid, about
from layerproof.reference.array import Noisy
from layerproof.reference.conventions import ConventionScope, declare_convention
from layerproof.reference.faults import fault, wrong_option
from layerproof.reference.layer import Call, axis_fact, names, require_axis, require_elements, require_rank
from layerproof.reference.layers.dense import Dense
from layerproof.reference.layers.losses import Reducing
from layerproof.reference.operations import blocked_sum, log_softmax, log_sum_exp, move_axis, softplus

declare_convention(
    "weighted_mean",
    "What does the mean of a loss with class weights divide by?",
    {
        "weights": "a weighted loss is divided by the sum of the weights",
        "count": "a weighted loss is divided by the number of samples",
    },
    advice="Take the sum of the weighted losses, and divide it yourself.",
    scope=ConventionScope(
        layers=("cross_entropy", "linear_cross_entropy", "nll_loss"), facts={"`weighted`": ("true",)}
    ),
)


class Loss(Reducing):
    smoothing: Annotated[Finite, about("This fraction of the target is spread evenly over the classes", ge=0, le=1)] = (
        0.0
    )


class CrossEntropy(Loss):
    """Softmax cross-entropy of logits."""

    kind: ClassVar = "cross_entropy"
    framework_names: ClassVar = names(
        torch="torch.nn.functional.cross_entropy",
        keras="keras.losses.SparseCategoricalCrossentropy",
        flax="optax.losses.softmax_cross_entropy_with_integer_labels",
        mlx="mlx.nn.losses.cross_entropy",
        mxnet="gluon.loss.SoftmaxCrossEntropyLoss",
        tfjs="tf.losses.softmaxCrossEntropy",
        onnx="SoftmaxCrossEntropyLoss",
    )
    tensors: ClassVar = {
        "target": "operand: integer classes, in the input's shape without `axis`; or probabilities, in the whole shape",
        "class_weights": "operand: [classes]",
    }

    axis: Annotated[Integer, about("The class axis")] = 1
    target: Annotated[Literal["classes", "probabilities"], about("What the operand `target` holds")] = "classes"
    weighted: Annotated[bool, about("Weight each class's term by the operand `class_weights`")] = False
    ignore: Annotated[Integer | None, about("Targets with this number add nothing, and do not count in a mean")] = None

    @model_validator(mode="after")
    def _ignores_a_class(self) -> Self:
        if self.ignore is not None and self.target != "classes":
            raise Invalid("only a class number can be ignored", "Remove `ignore`.", "ignore")
        return self

    def samples(self, shape: Shape) -> Shape:
        require_rank(shape, 2)
        require_axis(shape, self.axis)
        if self.axis % len(shape) == 0:
            raise Invalid("axis 0 holds the batch", "Put the classes on another axis.", "axis")
        return tuple(np.delete(shape, self.axis).tolist())

    def weights(self, shape: Shape) -> dict[str, WeightSpec]:
        samples, classes = self.samples(shape), shape[self.axis]
        if self.target == "classes":
            target = Integers(high=classes - 1).draw(samples)
            if self.ignore is not None:
                target.flat[1::3] = self.ignore
        else:
            # Sixty-fourths, which add up to exactly 1 in every dtype.
            cuts = np.sort(Integers(high=64).draw((*samples, classes - 1)))
            target = np.moveaxis(np.diff(cuts, prepend=0, append=64) / 64, -1, self.axis)
        positive = Uniform(low=0.25, high=3.0)
        dtype: IntegralDtype | None = "int64" if self.target == "classes" else None
        return {
            "target": WeightSpec(target.shape, target, trainable=False, operand=True, dtype=dtype),
            "class_weights": WeightSpec((classes,), positive, trainable=False, present=self.weighted, operand=True),
        }

    def check_constants(self, values: Mapping[str, Array], shape: Shape) -> None:
        target, classes = values["target"], shape[self.axis]
        if self.target == "probabilities":
            if (target < 0).any() or not np.allclose(target.sum(axis=self.axis), 1):
                raise Invalid("`target` does not hold probabilities", "Make them add up to 1 over `axis`.", "target")
        elif not np.isin(target[target != self.ignore], np.arange(classes)).all():
            raise Invalid(f"`target` must hold whole numbers from 0 to {classes - 1}", "Correct them.", "target")

    def output_shape(self, shape: Shape) -> Shape:
        return self.samples(shape) if self.reduction == "none" else (1,)

    def facts(self, shape: Shape) -> dict[str, str]:
        return {"the class axis": axis_fact(shape, self.axis)}

    def forward(self, x: Noisy, call: Call) -> Noisy:
        logs = self.log_probabilities(move_axis(x, self.axis, -1))
        given = call.inputs["target"]
        if self.target == "classes":
            counted = (given.exact != self.ignore)[..., np.newaxis]
            target = x.constant(((given.exact[..., np.newaxis] == np.arange(logs.shape[-1])) & counted) * 1.0)
        else:
            counted = np.ones((*logs.shape[:-1], 1), bool)
            target = move_axis(given, self.axis, -1)
        coefficients = self.smoothed(target) if self.smoothing else target
        divisor: Noisy | float = float(self.count(counted))
        if self.weighted:
            coefficients = coefficients * call.inputs["class_weights"]
            if self.target == "classes" and self.reduction == "mean" and call.convention("weighted_mean") == "weights":
                divisor = self.total(target * call.inputs["class_weights"]).reshape([1])
        # A class whose target is 0 adds nothing, even where its logit is minus infinity.
        terms = logs.where(counted & (coefficients.exact != 0), 0.0) * coefficients
        return self.reduced(-terms.sum(-1).reshape(logs.shape[:-1]), divisor, x)

    def total(self, terms: Noisy) -> Noisy:
        """Sum as PyTorch's own kernel does, with the partial sums in the dtype."""
        return blocked_sum(terms)

    def log_probabilities(self, logits: Noisy) -> Noisy:
        return log_softmax(logits, -1)

    def smoothed(self, target: Noisy) -> Noisy:
        return target * (1 - self.smoothing) + self.smoothing / target.shape[-1]

    def count(self, counted: NDArray[np.bool_]) -> int:
        return int(counted.sum())


class LinearCrossEntropy(CrossEntropy):
    """`cross_entropy` of the logits `x @ kernel + bias`, which a fused kernel need not hold whole."""

    kind: ClassVar = "linear_cross_entropy"
    framework_names: ClassVar = names(torch="LinearCrossEntropyLoss")
    tensors: ClassVar = {"kernel": "[inputs, classes]", "bias": "[classes]", **CrossEntropy.tensors}

    axis: Annotated[Integer, about("The class axis is always the last", ge=-1, le=-1)] = -1
    classes: Annotated[Count, about("The size of the vocabulary")]
    bias: Annotated[bool, about("Add `bias`")] = False

    @property
    def projection(self) -> Dense:
        return Dense(units=self.classes, bias=self.bias)

    def weights(self, shape: Shape) -> dict[str, WeightSpec]:
        require_elements("the logits", logits := self.projection.output_shape(shape))
        return self.projection.weights(shape) | super().weights(logits)

    def workload(self, shape: Shape) -> tuple[int, int]:
        return math.prod(shape[:-1]) * max(shape[-1], self.classes), 1

    def check_constants(self, values: Mapping[str, Array], shape: Shape) -> None:
        super().check_constants(values, self.projection.output_shape(shape))

    def forward(self, x: Noisy, call: Call) -> Noisy:
        return super().forward(self.projection.forward(x, call), call)


class BinaryCrossEntropy(Loss):
    """Cross-entropy of each element against a target between 0 and 1."""

    kind: ClassVar = "binary_cross_entropy"
    framework_names: ClassVar = names(
        torch="torch.nn.functional.binary_cross_entropy_with_logits",
        keras="keras.losses.BinaryCrossentropy",
        flax="optax.losses.sigmoid_binary_cross_entropy",
        mlx="mlx.nn.losses.binary_cross_entropy",
        mxnet="gluon.loss.SigmoidBinaryCrossEntropyLoss",
        tfjs="tf.losses.sigmoidCrossEntropy",
    )
    tensors: ClassVar = {"target": "operand: the input's shape"}

    logits: Annotated[bool, about("The input holds logits; else probabilities")] = True
    positive_weight: Annotated[Finite, about("Multiplies the positive class's term", gt=0)] = 1.0

    def weights(self, shape: Shape) -> dict[str, WeightSpec]:
        require_rank(shape, 2)
        return {"target": WeightSpec(shape, Integers(high=1).draw(shape), trainable=False, operand=True)}

    def check_constants(self, values: Mapping[str, Array], shape: Shape) -> None:
        if not ((values["target"] >= 0) & (values["target"] <= 1)).all():
            raise Invalid("`target` must lie between 0 and 1", "Correct it.", "target")

    def output_shape(self, shape: Shape) -> Shape:
        return shape if self.reduction == "none" else (1,)

    def forward(self, x: Noisy, call: Call) -> Noisy:
        target = call.inputs["target"]
        if self.smoothing:
            target = target * (1 - self.smoothing) + self.smoothing / 2
        positive, negative = self.negative_log_probabilities(x)
        # A class whose target is 0 adds nothing, even where its probability is 0.
        positive = positive.where((target.exact != 0) | (positive.exact != np.inf), 0.0)
        negative = negative.where((target.exact != 1) | (negative.exact != np.inf), 0.0)
        return self.reduced(self.positive_weight * target * positive + (1 - target) * negative, math.prod(x.shape), x)

    def negative_log_probabilities(self, x: Noisy) -> tuple[Noisy, Noisy]:
        """Return minus the log probability of the positive class, and of the negative one."""
        if self.logits:
            # Correct gradients go through sigmoid(x) or through sigmoid(-x), and each cancels on one side.
            positive = softplus(-x)
            either = (softplus(x) + x + positive) / 2
            negative = (x + positive).where(x.exact != -np.inf, 0.0)
            return positive.with_gradient_of(either - x), negative.with_gradient_of(either)
        if (outside := (x.exact < 0) | (x.exact > 1)).any():
            x = x * np.where(outside, np.nan, 1.0)  # the logarithm's slope would hide that these are no probabilities
        return -x.log(), -(1 - x).log()


# Faults.

wrong_option("smoothing_ignored", "label smoothing is ignored", [Loss], smoothing=0.0)
wrong_option(
    "class_weights_ignored", "the class weights are ignored", [CrossEntropy, LinearCrossEntropy], weighted=False
)


@fault(
    "ignored_targets_counted",
    of=[CrossEntropy, LinearCrossEntropy],
    workaround="Take the sum, and divide by the number of counted targets yourself.",
)
class IgnoredTargetsCounted(Loss):
    """The mean also divides by the ignored targets."""

    def count(self, counted: NDArray[np.bool_]) -> int:
        return counted.size


@fault("one_upstream_for_all_tokens", workaround="Reduce the loss inside the layer.")
class OneUpstreamForAllTokens(LinearCrossEntropy):
    """The gradients are taken in the forward pass, and scaled by the first token's upstream gradient alone."""

    def forward(self, x: Noisy, call: Call) -> Noisy:
        losses = super().forward(x, call)
        return losses.moved(losses.data, lambda g: g[(0,) * g.ndim].broadcast_to(g.shape))


@fault("smoothing_by_wrong_axis", workaround="Move the classes to the last axis.")
class SmoothingByWrongAxis(CrossEntropy):
    """Label smoothing takes the size of the last axis for the number of classes."""

    def smoothed(self, target: Noisy) -> Noisy:
        last = target.shape[-1] if self.axis % target.ndim == target.ndim - 1 else target.shape[-2]
        return target * (1 - self.smoothing) + self.smoothing / last


@fault("rounded_log_sum_exp", workaround="Subtract the largest logit first.", weaker=True)
class RoundedLogSumExp(CrossEntropy):
    """The softmax weights are recomputed as exp(score - logsumexp), which cancels when the scores are large."""

    def log_probabilities(self, logits: Noisy) -> Noisy:
        total = log_sum_exp(logits, -1)
        weights = (logits - total).exp()
        return logits - Noisy(total.data, total.arithmetic, (logits, lambda g: g * weights))


@fault("kink_at_zero_logit", workaround="Do not start from logits of exactly zero.")
class KinkAtZeroLogit(BinaryCrossEntropy):
    """The loss is written with max and abs, whose slopes at a logit of exactly zero do not add up to its own."""

    def negative_log_probabilities(self, x: Noisy) -> tuple[Noisy, Noisy]:
        positive, negative = super().negative_log_probabilities(x)
        smooth = (x.exact != 0) | (not self.logits)
        return positive.where(smooth, positive.detached() - x), negative.where(smooth, negative.detached())


@fault("probability_guarded", workaround="Take the loss on logits.", weaker=True)
class ProbabilityGuarded(BinaryCrossEntropy):
    """A small number such as 1e-12 is added to each probability, to guard a division."""

    def negative_log_probabilities(self, x: Noisy) -> tuple[Noisy, Noisy]:
        guard = 0.0 if self.logits else 4e-12  # a derivative adds it to p and to 1 - p, and squares both
        guarded = x.moved(x.arithmetic.rounded(x.data.copy(), absolute=guard), lambda g: g)
        return super().negative_log_probabilities(guarded)
