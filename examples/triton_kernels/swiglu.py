"""SwiGLU's gate, `silu(a) * b`, as a Triton kernel with a backward pass."""

from __future__ import annotations

from typing import Any

import torch
import triton
import triton.language as tl

BLOCK = 1024


@triton.jit
def forward_kernel(a_ptr, b_ptr, y_ptr, count, BLOCK: tl.constexpr):
    offsets = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    inside = offsets < count
    a = tl.load(a_ptr + offsets, inside).to(tl.float32)
    b = tl.load(b_ptr + offsets, inside).to(tl.float32)
    tl.store(y_ptr + offsets, a * tl.sigmoid(a) * b, inside)


@triton.jit
def backward_kernel(dy_ptr, a_ptr, b_ptr, da_ptr, db_ptr, count, BLOCK: tl.constexpr):
    offsets = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    inside = offsets < count
    dy = tl.load(dy_ptr + offsets, inside).to(tl.float32)
    a = tl.load(a_ptr + offsets, inside).to(tl.float32)
    b = tl.load(b_ptr + offsets, inside).to(tl.float32)
    sigmoid = tl.sigmoid(a)
    tl.store(da_ptr + offsets, dy * b * sigmoid * (1 + a * (1 - sigmoid)), inside)
    tl.store(db_ptr + offsets, dy * a * sigmoid, inside)


class SwiGlu(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, a: torch.Tensor, b: torch.Tensor) -> torch.Tensor:
        a, b = a.contiguous(), b.contiguous()
        ctx.save_for_backward(a, b)
        y = torch.empty_like(a)
        forward_kernel[(triton.cdiv(a.numel(), BLOCK),)](a, b, y, a.numel(), BLOCK)
        return y

    @staticmethod
    def backward(ctx: Any, dy: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        a, b = ctx.saved_tensors
        da, db = torch.empty_like(a), torch.empty_like(b)
        backward_kernel[(triton.cdiv(a.numel(), BLOCK),)](dy.contiguous(), a, b, da, db, a.numel(), BLOCK)
        return da, db
