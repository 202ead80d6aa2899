"""Batch normalization."""

import math
from collections.abc import Mapping
from typing import Annotated, ClassVar, Self

from pydantic import model_validator

from layerproof.catalogue.dtypes import Array
from layerproof.catalogue.tensors import STANDARD_NORMAL, Shape
from layerproof.catalogue.vocabulary import WeightSpec
from layerproof.documents.records import Finite, Integer, Invalid, about
from layerproof.reference.array import Noisy
from layerproof.reference.layer import Call, mask_operand, require_axis, require_mask, require_rank
from layerproof.reference.layers.standardizing import POSITIVE, Standardizing
from layerproof.reference.operations import move_axis


class BatchNorm(Standardizing):
    """Each channel is normalized by statistics over all other axes: the batch's in training, running ones in eval."""

    kind: ClassVar = "batch_norm"
    hints: ClassVar = {
        **Standardizing.hints,
        "momentum": "Frameworks disagree on `momentum`. Write `decay`, the weight of the old running value: "
        "Keras's and MXNet's momentum, or 1 minus PyTorch's.",
    }
    tensors: ClassVar = {
        **dict.fromkeys(("gamma", "beta", "running_mean", "running_var"), "[channels]"),
        "mask": "operand: the input's shape without the channel axis; 1 counts, 0 does not",
    }

    axis: Annotated[Integer, about("The channel axis")] = 1
    decay: Annotated[Finite, about("The weight of the old running value", ge=0, le=1)] = 0.9
    cumulative: Annotated[bool, about("Average all batches so far equally, instead of using `decay`")] = False
    track: Annotated[bool, about("Keep running statistics; without them eval uses the batch's too")] = True
    frozen: Annotated[bool, about("Use the running statistics in training too")] = False
    mask: Annotated[bool, about("Take the batch's statistics only where the operand `mask` is 1")] = False

    @model_validator(mode="after")
    def _needs_statistics(self) -> Self:
        for key in ("frozen", "cumulative"):
            if getattr(self, key) and not self.track:
                raise Invalid(f"`{key}` is about running statistics, and `track: false` keeps none", "Drop one.", key)
        return self

    def weights(self, shape: Shape) -> dict[str, WeightSpec]:
        require_rank(shape, 2)
        require_axis(shape, self.axis)
        channels = (shape[self.axis],)
        others = tuple(size for axis, size in enumerate(shape) if axis != self.axis % len(shape))
        return {
            **self.affine_weights(channels),
            "running_mean": WeightSpec(channels, STANDARD_NORMAL, 0.0, trainable=False, present=self.track),
            "running_var": WeightSpec(channels, POSITIVE, 1.0, trainable=False, present=self.track, minimum=0.0),
            "mask": mask_operand(others, present=self.mask),
        }

    def check_constants(self, values: Mapping[str, Array], shape: Shape) -> None:
        if self.mask:
            require_mask(values["mask"].ravel())

    def facts(self, shape: Shape) -> dict[str, str]:
        return {
            "the channel axis": "the last" if self.axis % len(shape) == len(shape) - 1 else "not the last",
            "the number of values per channel": str(self.count(shape)),
        }

    def forward(self, x: Noisy, call: Call) -> Noisy:
        training = call.training and (call.trainable or call.convention("untrainable_batch_norm") == "trains")
        if self.uses_batch(training):
            sample = self.sample(x, call)
            if self.count(sample.shape) == 1:
                call.convention("single_value_batch")
            mean, variance = self.moments(sample)
            if self.track:
                self.record(sample, mean, variance, call)
        else:
            mean = self.laid_out(call.weights["running_mean"], x)
            variance = self.laid_out(call.weights["running_var"], x)
        return self.affine(self.normalize(x, mean, variance), call.weights)

    def uses_batch(self, training: bool) -> bool:
        return not self.track or (training and not self.frozen)

    def sample(self, x: Noisy, call: Call) -> Noisy:
        """The values that count, at the same rank and with the channels on the same axis."""
        if not self.mask:
            return x
        rows = move_axis(x, self.axis, -1)[call.inputs["mask"].exact == 1]
        return move_axis(rows.reshape([*[1] * (x.ndim - 2), *rows.shape]), -1, self.axis)

    def record(self, x: Noisy, mean: Noisy, variance: Noisy, call: Call) -> None:
        count = self.count(x.shape)
        facts = {"rank": x.ndim, "axis": self.axis % x.ndim, "mask": str(self.mask).lower()}
        if call.convention("running_variance", **facts) == "unbiased":
            variance = variance * (count / max(count - 1, 1))
        batch = {"running_mean": mean.detached().reshape([-1]), "running_var": variance.detached().reshape([-1])}
        decay = call.earlier_updates / (call.earlier_updates + 1) if self.cumulative else self.decay
        call.update_state(lambda old: {name: self.blend(old[name], new, decay) for name, new in batch.items()})

    def blend(self, old: Noisy, new: Noisy, decay: float) -> Noisy:
        return decay * old + (1 - decay) * new

    def laid_out(self, weight: Noisy, x: Noisy) -> Noisy:
        return weight.reshape([-1 if axis == self.axis % x.ndim else 1 for axis in range(x.ndim)])

    def pooled_axes(self, x: Noisy) -> list[int]:
        return [axis for axis in range(x.ndim) if axis != self.axis % x.ndim]

    def count(self, shape: Shape) -> int:
        return math.prod(shape) // shape[self.axis]
