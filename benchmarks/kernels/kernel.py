"""What the kernels share. They are written in PyTorch as a GPU kernel works: load, compute in float32, store.

A kernel has one trait. That is a fault or a harmless variation, of its own formula or of how it handles memory.
"""

import itertools
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar

import torch
from torch import Tensor

Tensors = Sequence[Tensor]
Gradients = Sequence[Tensor | None]

MEMORY_FAULTS = {
    "input_strides": "Reads its first input as if it were contiguous",
    "row_stride": "Takes the stride between rows from the shape, but does copy a transposed input",
    "upstream_strides": "Reads the upstream gradient as if it were contiguous",
    "misaligned": "Rounds the input's address down to a multiple of 16 bytes",
    "overwrites_input": "Uses its first input as scratch space in backward",
    "overwrites_upstream": "Uses the upstream gradient as scratch space",
    "writes_past_end": "Writes one element behind its input",
    "reads_past_end": "Masks a load behind the input by multiplying it with zero",
    "static_output": "Returns one buffer from every call of a shape",
    "global_saved": "Keeps what backward needs in the kernel, and not in the call's context",
    "unzeroed_gradient": "Adds to a gradient buffer that it has not cleared",
    "race": "Loses a write in every third call",
    "grid_of_128": "Launches at most 128 rows",
    "odd_last_row": "Takes two rows at a time, and leaves an odd last one",
    "tail_of_32": "Leaves the columns behind the last whole block of 32",
    "one_block_of_1024": "Handles only 1,024 columns",
    "squeezes": "Drops the axes of size 1 from its result",
}
COMMON_FAULTS = {
    "output_gain": "The output is 1% too large in bfloat16, 0.2% in float16 and 0.01% in float32",
    "gradient_gain": "The first gradient is too large by as much",
}
COMMON_VARIATIONS = {"fused": "float32 inside, rounded once", "in_float64": "float64 inside"}
_GAINS = {torch.bfloat16: 1.01, torch.float16: 1.002, torch.float32: 1.0001}


class Kernel:
    name: ClassVar[str]
    faults: ClassVar[Mapping[str, str]]
    variations: ClassVar[Mapping[str, str]]
    memory_faults: ClassVar[Sequence[str]]
    only_in: ClassVar[Mapping[str, Sequence[torch.dtype]]] = {}  # traits that are not what they say in other dtypes

    def __init__(self, trait: str, dtype: torch.dtype) -> None:
        self.trait = trait
        self.dtype = dtype
        self.buffers: dict[Any, Tensor] = {}
        self.last_saved: Tensors = ()
        self.calls = itertools.count()

    def inputs(self) -> Callable[..., Tensors]:
        """Return the function that makes inputs of given sizes."""
        raise NotImplementedError

    def reference(self, *inputs: Tensor) -> Any:
        """Return the result of the formula as its author would write it in PyTorch."""
        raise NotImplementedError

    def forward(self, *inputs: Tensor) -> tuple[Tensors, Tensors]:
        """Return the outputs, and what backward needs."""
        raise NotImplementedError

    def backward(self, saved: Tensors, *upstream: Tensor) -> Gradients:
        raise NotImplementedError

    def __call__(self, *inputs: Tensor) -> Any:
        outputs = _Function.apply(self, *inputs)
        return outputs[0] if len(outputs) == 1 else outputs

    def has(self, *traits: str) -> bool:
        return self.trait in traits

    def random(self, *shape: int) -> Tensor:
        return torch.randn(shape, dtype=self.dtype, requires_grad=True)

    def rounded(self, values: Tensor, *traits: str) -> Tensor:
        """Return the values, stored in the dtype and loaded again if the kernel has one of these traits."""
        return values.to(self.dtype).to(values.dtype) if self.has(*traits) else values

    def load(self, tensor: Tensor) -> Tensor:
        if not tensor.is_floating_point():
            return tensor
        return tensor.to(torch.float64 if self.has("in_float64") else torch.float32, copy=True)

    def load_first(self, x: Tensor) -> Tensor:
        if self.has("input_strides") or (self.has("row_stride") and x.stride(-1) == 1):
            x = _as_contiguous(x)
        if self.has("misaligned"):
            x = x.as_strided(x.shape, x.stride(), x.storage_offset() - x.storage_offset() % (16 // x.element_size()))
        loaded = self.load(x)
        if self.has("reads_past_end"):
            loaded[(-1,) * x.ndim] += 0 * _behind(x).sum()
        if self.has("writes_past_end"):
            _behind(x).data.zero_()
        return loaded

    def store_first(self, values: Tensor) -> Tensor:
        stored = (values * _GAINS[self.dtype] if self.has("output_gain") else values).to(self.dtype).contiguous()
        if self.has("static_output"):
            return self.buffers.setdefault(stored.shape, stored).copy_(stored).detach()
        if self.has("squeezes"):
            return stored.squeeze()
        if not stored.ndim or not stored.numel():
            return stored
        rows = stored.view(-1, stored.shape[-1])
        if self.has("grid_of_128"):
            rows[128:] = 0
        if self.has("odd_last_row"):
            rows[len(rows) // 2 * 2 :] = 0
        if self.has("tail_of_32"):
            rows[:, rows.shape[1] // 32 * 32 :] = 0
        if self.has("one_block_of_1024"):
            rows[:, 1024:] = 0
        if self.has("race") and next(self.calls) % 3 == 2:
            rows[-1, :32] = 0
        return stored


class _Function(torch.autograd.Function):  # type: ignore[misc]
    @staticmethod
    def forward(ctx: Any, kernel: Kernel, first: Tensor, *others: Tensor) -> Tensors:
        outputs, ctx.kept = kernel.forward(kernel.load_first(first), *map(kernel.load, others))
        kernel.last_saved = ctx.kept
        ctx.kernel = kernel
        ctx.inputs = (first, *others)
        ctx.shapes = [output.shape for output in outputs]
        if outputs[0].ndim == 0:  # a loss
            return ((outputs[0] * (_GAINS[kernel.dtype] if kernel.has("output_gain") else 1)).float(),)
        return (kernel.store_first(outputs[0]), *(output.to(kernel.dtype) for output in outputs[1:]))

    @staticmethod
    def backward(ctx: Any, *upstream: Tensor) -> Gradients:
        kernel: Kernel = ctx.kernel
        read = [_as_contiguous(one) if kernel.has("upstream_strides") else one for one in upstream]
        loaded = [kernel.load(one).reshape(shape) for one, shape in zip(read, ctx.shapes, strict=True)]
        gradients = list(kernel.backward(kernel.last_saved if kernel.has("global_saved") else ctx.kept, *loaded))
        if kernel.has("gradient_gain"):
            gradients[0] = torch.mul(gradients[0], _GAINS[kernel.dtype])
        if kernel.has("unzeroed_gradient"):
            gradients[0] = torch.empty_like(gradients[0]).add_(gradients[0])
        if kernel.has("overwrites_input"):
            ctx.inputs[0].data.fill_(1)
        if kernel.has("overwrites_upstream"):
            upstream[0].data.fill_(1)
        pairs = zip(gradients, ctx.inputs, strict=True)
        return (None, *(None if gradient is None else gradient.to(x.dtype) for gradient, x in pairs))


def _as_contiguous(x: Tensor) -> Tensor:
    """Return what a kernel reads that ignores the strides. Memory behind the storage reads as zeros."""
    memory = _memory_from(x, x.storage_offset())[: x.numel()]
    return torch.cat([memory, memory.new_zeros(x.numel() - len(memory))]).view(x.shape)


def _behind(x: Tensor) -> Tensor:
    """Return the element behind the last one, or none if the storage ends there."""
    extent = sum((size - 1) * stride for size, stride in zip(x.shape, x.stride(), strict=True))
    return _memory_from(x, x.storage_offset() + extent + 1)[:1]


def _memory_from(x: Tensor, start: int) -> Tensor:
    return x.as_strided([x.untyped_storage().nbytes() // x.element_size() - start], [1], start)


def widened(x: Tensor) -> Tensor:
    """Return `x.float()`, but leave float64 as it is."""
    return x.to(torch.promote_types(x.dtype, torch.float32))


def blocked_sum(values: Tensor, block: int, axis: int = -1) -> Tensor:
    """Return the sum as a loop over blocks gives it, with the axis kept."""
    parts = [part.sum(axis, keepdim=True) for part in values.split(block, axis)]
    return sum(parts[1:], parts[0])


def padded(values: Tensor, block: int, fill: float = 0.0) -> Tensor:
    """Return the values as loads of whole blocks of columns give them."""
    return torch.nn.functional.pad(values, (0, -values.shape[-1] % block), value=fill)
