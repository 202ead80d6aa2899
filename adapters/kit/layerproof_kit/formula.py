"""A user's formula as a list of operations, which the harness evaluates in float64 with its own noise.

Operations read and write views of flat buffers, as a framework's tensors do. So views need no operation of their own,
and a write through one view shows in the others.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Callable, Literal, NamedTuple, Sequence

Kind = Literal[
    "move",  # selects or rearranges numbers, and rounds nothing
    "copy",  # writes its operand into a view of an existing buffer
    "cast",  # to a narrower floating-point dtype
    "add",
    "subtract",
    "multiply",  # or divide
    "function",  # such as the logarithm: good to a few roundings
    "exp",
    "log",
    "sigmoid",  # or tanh
    "periodic",
    "sum",  # linear in each floating-point operand, with coefficients that are not negative
    "product",  # a sum that is a matrix product or a convolution
    "comparison",
    "equality",
    "staircase",  # monotonic and constant between jumps, such as floor
    "order",  # its last result holds positions that follow from the order of its first operand's values
    "softmax_gradient",  # passes on its first operand, the gradient of a softmax whose result is the second
    "item",  # Python has read its operand
    "unmodelled",
]


@dataclass(eq=False)
class Buffer:
    dtype: str
    size: int
    origin: str | None  # the narrowest dtype of 16 bits or more among it and the floats that it is computed from
    values: Any = None  # a flat array, if it is given or follows from given values without rounding
    in_backward: bool = False


class View(NamedTuple):
    buffer: Buffer
    shape: tuple[int, ...]
    strides: tuple[int, ...]  # in elements
    offset: int


@dataclass
class Operation:
    name: str
    kind: Kind
    operands: Sequence[View]
    results: Sequence[View]
    # Takes an array for each operand, with all floats in float64, and `number`. It changes none of them.
    run: Callable[[Sequence[Any], float | None], Sequence[Any]] = lambda operands, number: operands[:1]
    is_elementwise: bool = False  # and broadcasts its operands, so that it can run on all copies at once
    number: Any = None  # a Python number that stands in for a second operand; for an `item`, the values that were read
    axes: tuple[int, ...] = ()  # along which an `order` compares or a softmax sums; none stands for all
    breaks_ties: bool = True  # an `order` says which of two equal values comes first
    reduced_to: str | None = None  # `tf32` or `bf16`, if the device is set to compute a float32 `product` in that


@dataclass
class Formula:
    operations: list[Operation] = field(default_factory=list)
    results: dict[str, View] = field(default_factory=dict)
    observed: dict[str, Any] = field(default_factory=dict)  # the results as the framework itself computed them
