"""Tensors between guard values, and fresh buffers with known contents, for the checks of a kernel's memory."""

from __future__ import annotations

import contextlib
import itertools
import math
import sys
from typing import Any, Callable, Iterator, Sequence

import torch
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves

from layerproof_kit.backend import Placed

_aten = torch.ops.aten
_UNINITIALIZED = (_aten.empty, _aten.empty_like, _aten.empty_strided, _aten.new_empty, _aten.new_empty_strided)
_ZEROED = (_aten.zeros, _aten.zeros_like, _aten.new_zeros)
_ALLOCATORS = frozenset(_UNINITIALIZED + _ZEROED)
_INTEGERS = {1: torch.int8, 2: torch.int16, 4: torch.int32, 8: torch.int64}
_WITH_NAN = (torch.float16, torch.bfloat16, torch.float32, torch.float64)
# The guard behind a tensor holds what one block can overrun: so many elements, and so many rows up to a limit.
_GUARD_ELEMENTS, _GUARD_ROWS, _MOST_IN_GUARD_ROWS = 4096, 128, 2**20
_MOST_GUARDED_BUFFERS = 64  # each stays allocated until the check ends
_NAN_PAYLOADS = itertools.cycle(range(1, 64))  # as many as bfloat16 has room for


def _bits(tensor: Any) -> Any:
    return tensor.view(_INTEGERS[min(tensor.element_size(), 8)])


def _filled(count: int, like: Any, value: float) -> Any:
    """Return a flat tensor of `value`. Integers, which may be indices, get 1 in place of anything but 0.

    Its NaN is a signalling one with a payload of its own, so that storing any computed or copied NaN changes its bits.
    """
    if like.dtype not in _WITH_NAN:
        return torch.full((count,), bool(value), device=like.device).to(like.dtype)
    if not math.isnan(value):
        return torch.full((count,), value, dtype=like.dtype, device=like.device)
    memory = torch.full((count,), math.inf, dtype=like.dtype, device=like.device)
    _bits(memory).add_(next(_NAN_PAYLOADS))
    return memory


class _Guarded(Placed):
    """Memory for a tensor like this one. Each element of it that is not the tensor's is a guard."""

    def __init__(self, like: Any, strides: Sequence[int], offset: int, guard: float) -> None:
        span = 1 + sum((size - 1) * stride for size, stride in zip(like.shape, strides))
        rows = min(_GUARD_ROWS * like.shape[-1], _MOST_IN_GUARD_ROWS) if like.dim() > 1 else 0
        self.memory = _filled(offset + max(span, like.numel()) + _GUARD_ELEMENTS + rows, like, guard)
        self.guard = self.memory[:1].clone()
        # Autograd must not take it for a view, which a custom function may not return and then change.
        self.tensor = self.memory.new_empty(0).set_(self.memory.untyped_storage(), offset, like.shape, strides)
        distinct = [size if stride else min(size, 1) for size, stride in zip(like.shape, strides)]
        self.elements = (distinct, strides, offset)

    def is_overrun(self) -> bool:
        memory = self.memory.clone()
        memory.as_strided(*self.elements).copy_(self.guard[0])
        return bool((_bits(memory).view(len(memory), -1) != _bits(self.guard)).any())


class _Link(torch.autograd.Function):  # type: ignore[misc]
    """Makes a placed copy stand for its source. As it is no leaf, a kernel may change it in place."""

    @staticmethod
    def forward(ctx: Any, source: Any, copy: list[Any]) -> Any:
        ctx.set_materialize_grads(False)
        return copy[0]

    @staticmethod
    def backward(ctx: Any, gradient: Any) -> tuple[Any, None]:
        return gradient, None


class GuardedInput(_Guarded):
    def __init__(self, tensor: Any, strides: Sequence[int], offset: int, guard: float) -> None:
        super().__init__(tensor, strides, offset, guard)
        self.fill(tensor)

    def fill(self, tensor: Any) -> None:
        distinct = self.elements[0]
        self.values = tensor.detach()[tuple(map(slice, distinct))].clone(memory_format=torch.contiguous_format)
        # Written through the tensor itself, so that its version counter moves.
        self.tensor.detach_().as_strided(*self.elements).copy_(self.values)
        if tensor.requires_grad:
            self.tensor = _Link.apply(tensor, [self.tensor])

    def is_changed(self) -> bool:
        now = self.memory.as_strided(*self.elements).clone(memory_format=torch.contiguous_format)
        return not torch.equal(_bits(now.view(-1)), _bits(self.values.view(-1)))


@contextlib.contextmanager
def _intercepting(handle: Callable[[Any, Any], Any]) -> Iterator[None]:
    """Return a context in which each operator gives `handle(operator, result)`. Compiled code still runs compiled."""
    dynamo = sys.modules.get("torch._dynamo")

    class Mode(TorchDispatchMode):  # type: ignore[misc]
        supports_higher_order_operators = True

        @classmethod
        def ignore_compile_internals(cls) -> bool:
            return True

        @classmethod
        def _should_skip_dynamo(cls) -> bool:
            return dynamo is not None  # skipping imports it, which takes seconds

        def __torch_dispatch__(self, operator: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
            return handle(getattr(operator, "overloadpacket", None), operator(*args, **(kwargs or {})))

    # After a few sizes and layouts, `torch.compile` would run the function uncompiled.
    limits = {"recompile_limit": sys.maxsize, "accumulated_recompile_limit": sys.maxsize}
    with dynamo.config.patch(limits) if dynamo else contextlib.nullcontext(), Mode():
        yield


@contextlib.contextmanager
def fresh_buffers(fill: float) -> Iterator[list[Placed]]:
    guarded: list[Placed] = []

    def handle(operator: Any, result: Any) -> Any:
        if operator is _aten.resize_:  # the tensor may have grown into its guard
            guarded.clear()
        if operator not in _ALLOCATORS or not _is_plain(result):
            return result
        if len(guarded) < _MOST_GUARDED_BUFFERS:
            guarded.append(_Guarded(result, result.stride(), 0, fill))
            result = guarded[-1].tensor
        if operator in _ZEROED:
            return result.zero_()
        return result.fill_(fill if result.dtype in _WITH_NAN else bool(fill))

    with _intercepting(handle):
        yield guarded


def _is_plain(tensor: Any) -> bool:
    """Return whether it is an ordinary tensor with elements."""
    is_dense = type(tensor) is torch.Tensor and tensor.layout == torch.strided and not tensor.is_nested
    return bool(is_dense and not (tensor.is_meta or tensor.is_quantized) and tensor.numel())


@contextlib.contextmanager
def measuring() -> Iterator[list[int]]:
    counts: list[int] = []

    def handle(operator: Any, result: Any) -> Any:
        counts.extend(tensor.numel() for tensor in tree_leaves(result) if isinstance(tensor, torch.Tensor))
        return result

    with sdpa_kernel(SDPBackend.MATH), _intercepting(handle):  # a fused attention would hide its scores
        yield counts
