"""A linear layer whose kernel is held as integers of 8 or 4 bits."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Annotated, ClassVar, Literal

import numpy as np

from layerproof.catalogue.dtypes import Array
from layerproof.catalogue.tensors import Integers, Shape, Uniform
from layerproof.catalogue.vocabulary import WeightSpec
from layerproof.documents.records import Count, Finite, Invalid, about
from layerproof.reference.array import Noisy
from layerproof.reference.faults import fault, wrong_option
from layerproof.reference.layer import Call, names
from layerproof.reference.layers.dense import Dense, with_magnified_noise


class QuantizedLinear(Dense):
    """`dense` with the kernel `(codes - zero_points) * scales`. The input's rounding has a slope of 1."""

    kind: ClassVar = "quantized_linear"
    framework_names: ClassVar = names(keras="Dense", mlx="QuantizedLinear", onnx="com.microsoft.MatMulNBits")
    tensors: ClassVar = {
        "codes": "integer operand: [inputs, units], from 0 to 2^bits - 1",
        "scales": "operand: [1, 1], [1, units] or [blocks, units]",
        "zero_points": "integer operand: the shape of `scales`",
        "bias": "[units]",
    }

    bits: Annotated[Literal[8, 4], about("Of each code")] = 8
    scale_by: Annotated[Literal["channel", "tensor", "block"], about("What has a scale of its own")] = "channel"
    block: Annotated[Count, about("The number of inputs in a block. The last may have fewer")] = 32
    zero_points: Annotated[bool, about("Take them from the operand; else each is 2^(bits - 1)")] = False
    activations: Annotated[
        Literal["float", "static", "dynamic"],
        about(
            "Round the input to int8: in steps of `input_scale`, saturating, or of each row's largest magnitude / 127"
        ),
    ] = "float"
    input_scale: Annotated[Finite, about("The step of static activations", gt=0)] = 0.03125

    def weights(self, shape: Shape) -> dict[str, WeightSpec]:
        dense = super().weights(shape)
        if self.scale_by != "block" and self.block != 32:
            raise Invalid("`block` has no use", "Write `scale_by: block`.", "block")
        if self.activations != "static" and self.input_scale != 0.03125:
            raise Invalid("`input_scale` has no use", "Write `activations: static`.", "input_scale")
        blocks = -(-shape[-1] // self.block) if self.scale_by == "block" else 1
        groups = (blocks, 1 if self.scale_by == "tensor" else self.units)
        levels, kernel = 2**self.bits, dense["kernel"].shape
        operand = partial(WeightSpec, trainable=False, operand=True)
        zero_points = Integers(low=levels // 4, high=3 * levels // 4).draw(groups)
        return {
            "codes": operand(kernel, Integers(high=levels - 1).draw(kernel), dtype="int64"),
            "scales": operand(groups, Uniform(low=0.25 / levels, high=1 / levels)),
            "zero_points": operand(groups, zero_points, present=self.zero_points, dtype="int64"),
            "bias": dense["bias"],
        }

    def check_constants(self, values: Mapping[str, Array], shape: Shape) -> None:
        for name in ("codes", "zero_points"):
            if name in values and not np.isin(values[name], np.arange(2**self.bits)).all():
                raise Invalid(f"`{name}` must lie from 0 to {2**self.bits - 1}", "Correct them.", name)
        if not (values["scales"] > 0).all():
            raise Invalid("`scales` must be positive", "Correct them.", "scales")

    def forward(self, x: Noisy, call: Call) -> Noisy:
        block_of_each = self.block_of_each(x.shape[-1])
        scales = call.inputs["scales"][block_of_each]
        zero_points = call.inputs["zero_points"].exact[block_of_each] if self.zero_points else 2.0 ** (self.bits - 1)
        # Two products, as in kernels that hold the zero point as an offset to add.
        kernel = scales * self.unpacked(call.inputs["codes"].exact) - scales * zero_points
        x = x if self.activations == "float" else self.quantized(x)
        return super().forward(x, replace(call, weights={**call.weights, "kernel": kernel}))

    def block_of_each(self, inputs: int) -> list[int]:
        return [index // self.block if self.scale_by == "block" else 0 for index in range(inputs)]

    def unpacked(self, codes: Array) -> Array:
        return codes

    def quantized(self, x: Noisy) -> Noisy:
        step: Noisy | float = self.input_scale
        if self.activations == "dynamic":
            largest = np.abs(x.data).max(-1, keepdims=True)
            step = Noisy(np.where(largest[:1] == 0, 1.0, largest), x.arithmetic) / 127
        codes = self.as_int8(np.rint(with_magnified_noise(x / step)))
        return (Noisy(codes, x.arithmetic) * step).with_gradient_of(x)

    def as_int8(self, whole: Array) -> Array:
        return np.clip(whole, -128, 127)


# Faults.

wrong_option("zero_points_ignored", "each zero point is the middle code", [QuantizedLinear], zero_points=False)


@fault("first_blocks_scale")
class FirstBlocksScale(QuantizedLinear):
    """Every block gets the scale and the zero point of the first."""

    def block_of_each(self, inputs: int) -> list[int]:
        return [0] * inputs


@fault("nibbles_swapped", workaround="Pack the two codes of each byte in the other order.")
class NibblesSwapped(QuantizedLinear):
    """The two 4-bit codes of each byte are read in the other order."""

    def unpacked(self, codes: Array) -> Array:
        return codes[np.minimum(np.arange(len(codes)) ^ 1, len(codes) - 1)] if self.bits == 4 else codes


@fault("activations_wrap_around", workaround="Clip the input to the range of its scale.")
class ActivationsWrapAround(QuantizedLinear):
    """An input beyond the range of int8 wraps around instead of saturating."""

    def as_int8(self, whole: Array) -> Array:
        return (whole + 128) % 256 - 128
