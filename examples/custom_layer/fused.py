"""A BatchNorm with a backward pass of its own, as a fused kernel has."""

from __future__ import annotations

from typing import Any

import torch


class Kernel(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: Any, weight: Any, bias: Any, mean: Any, inverse: Any, training: bool) -> Any:
        unit = (x - mean) * inverse
        ctx.save_for_backward(unit, weight * inverse)
        ctx.training = training
        return unit * weight + bias

    @staticmethod
    def backward(ctx: Any, dy: Any) -> Any:
        unit, factor = ctx.saved_tensors
        centred = dy - dy.mean(0) - unit * (dy * unit).mean(0) if ctx.training else dy
        return centred * factor, (dy * unit).sum(0), dy.sum(0), None, None, None


class FusedBatchNorm(torch.nn.BatchNorm1d):
    def forward(self, x: Any) -> Any:
        mean, variance = self.running_mean, self.running_var
        if self.training:
            variance, mean = torch.var_mean(x.detach(), 0, correction=0)
            self.running_mean.lerp_(mean, self.momentum)
            self.running_var.lerp_(variance * len(x) / (len(x) - 1), self.momentum)
        return Kernel.apply(x, self.weight, self.bias, mean, torch.rsqrt(variance + self.eps), self.training)
