"""Batch normalization: each channel is shifted and scaled by statistics taken over all other axes."""

import math
from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator

from layerproof.catalogue.tensors import Normal, Shape, Uniform
from layerproof.catalogue.vocabulary import WeightSpec
from layerproof.documents.records import Finite, Integer, Invalid
from layerproof.reference.array import Noisy
from layerproof.reference.layer import Call, Layer, Weights, require_axis, require_rank


class BatchNorm(Layer):
    kind: ClassVar = "batch_norm"
    hints: ClassVar = {
        "momentum": "Frameworks disagree on `momentum`. Write `decay`, the weight of the old running value: "
        "Keras's and MXNet's momentum, or 1 minus PyTorch's.",
        "eps": "Write `epsilon`.",
        "affine": "Write `center` and `scale`.",
    }

    axis: Integer = 1
    center: bool = True
    scale: bool = True
    epsilon: Annotated[Finite, Field(ge=0)] = 1e-5
    decay: Annotated[Finite, Field(ge=0, le=1)] = 0.9
    track: bool = True
    frozen: bool = False

    @model_validator(mode="after")
    def _frozen_needs_statistics(self) -> Self:
        if self.frozen and not self.track:
            raise Invalid("`frozen` uses running statistics, and `track: false` keeps none", "Drop one.", "frozen")
        return self

    def weights(self, shape: Shape) -> dict[str, WeightSpec]:
        require_rank(shape, 2)
        require_axis(shape, self.axis)
        channels, positive = (shape[self.axis],), Uniform(low=0.5, high=2.0)
        return {
            "gamma": WeightSpec(channels, positive, 1.0, present=self.scale),
            "beta": WeightSpec(channels, Normal(), 0.0, present=self.center),
            "running_mean": WeightSpec(channels, Normal(), 0.0, trainable=False, present=self.track),
            "running_var": WeightSpec(channels, positive, 1.0, trainable=False, present=self.track, minimum=0.0),
        }

    def facts(self, shape: Shape) -> dict[str, str]:
        return {
            "the channel axis": "the last" if self.axis % len(shape) == len(shape) - 1 else "not the last",
            "the number of values per channel": str(self.count(shape)),
        }

    def forward(self, x: Noisy, call: Call) -> Noisy:
        if self.uses_batch(call.training):
            if self.count(x.shape) == 1:
                call.convention("single_value_batch")
            mean, variance = self.moments(x)
            if self.track:
                self.record(x, mean, variance, call)
        else:
            mean = self.along_axis(call.weights["running_mean"], x)
            variance = self.along_axis(call.weights["running_var"], x)
        return self.affine(self.normalize(x, mean, variance), call.weights)

    def uses_batch(self, training: bool) -> bool:
        return not self.track or (training and not self.frozen)

    def moments(self, x: Noisy) -> tuple[Noisy, Noisy]:
        mean = x.mean(self.other_axes(x))
        deviation = x - mean
        return mean, (deviation * deviation).mean(self.other_axes(x))

    def normalize(self, x: Noisy, mean: Noisy, variance: Noisy) -> Noisy:
        return (x - mean) / (variance + self.epsilon).sqrt()

    def affine(self, y: Noisy, weights: Weights) -> Noisy:
        if self.scale:
            y = y * self.along_axis(weights["gamma"], y)
        return y + self.along_axis(weights["beta"], y) if self.center else y

    def record(self, x: Noisy, mean: Noisy, variance: Noisy, call: Call) -> None:
        count = self.count(x.shape)
        if call.convention("running_variance", rank=x.ndim, axis=self.axis % x.ndim) == "unbiased":
            variance = variance * (count / max(count - 1, 1))
        batch = {"running_mean": mean.detached().reshape([-1]), "running_var": variance.detached().reshape([-1])}
        call.update_state(lambda old: {name: self.blend(old[name], new) for name, new in batch.items()})

    def blend(self, old: Noisy, new: Noisy) -> Noisy:
        return self.decay * old + (1 - self.decay) * new

    def along_axis(self, weight: Noisy, x: Noisy) -> Noisy:
        return weight.reshape([-1 if axis == self.axis % x.ndim else 1 for axis in range(x.ndim)])

    def other_axes(self, x: Noisy) -> list[int]:
        return [axis for axis in range(x.ndim) if axis != self.axis % x.ndim]

    def count(self, shape: Shape) -> int:
        return math.prod(shape) // shape[self.axis]
