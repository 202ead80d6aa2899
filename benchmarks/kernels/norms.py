"""RMSNorm and LayerNorm."""

from collections.abc import Callable

import torch
from torch import Tensor

from benchmarks.kernels.kernel import Gradients, Kernel, Tensors, blocked_sum, padded, widened

EPSILON = 1e-6


class RmsNorm(Kernel):
    name = "rms_norm"
    faults = {
        "no_epsilon": "Leaves epsilon out",
        "other_epsilon": "Has an epsilon of 1e-5 built in",
        "epsilon_outside": "Adds epsilon to the root",
        "one_plus_weight": "Multiplies by 1 + w",
        "centers": "Subtracts the mean from the statistic",
        "divides_by_block": "Divides the sum by the padded width",
        "squares_in_dtype": "Squares in float16, which overflows",
        "constant_statistic": "Backward takes the statistic for a constant",
        "weight_outside_sum": "Backward leaves the weight out of the sum over the row",
        "drops_last_rows": "The weight's gradient lacks the rows behind the last whole group of 8",
        "unnormalized_weight_gradient": "The weight's gradient is taken from the raw input",
    }
    variations = {
        "cast_before_weight": "Rounds before it multiplies by the weight",
        "blocked": "Sums in blocks of 128",
        "divides": "Divides by the root",
        "grouped_rows": "Adds the weight's gradient in groups of 8 rows",
        "weight_first": "Multiplies by the weight first",
        "stock": "torch.nn.functional.rms_norm",
    }
    memory_faults = ("input_strides", "overwrites_upstream", "global_saved", "grid_of_128", "one_block_of_1024", "race")
    only_in = {"squares_in_dtype": [torch.float16]}

    def inputs(self) -> Callable[..., Tensors]:
        return lambda rows=32, hidden=768: (self.random(rows, hidden), self.random(hidden))

    def reference(self, *inputs: Tensor) -> Tensor:
        x, weight = inputs
        wide = widened(x)
        return weight * (wide * torch.rsqrt(wide.pow(2).mean(-1, keepdim=True) + EPSILON)).to(x.dtype)

    def __call__(self, *inputs: Tensor) -> Tensor:
        if self.has("stock"):
            return torch.nn.functional.rms_norm(inputs[0], inputs[1].shape, inputs[1], EPSILON)
        return super().__call__(*inputs)

    def forward(self, *inputs: Tensor) -> tuple[Tensors, Tensors]:
        x, weight = inputs
        if self.has("one_plus_weight"):
            weight = 1 + weight
        squares = self.rounded((x - x.mean(-1, keepdim=True) if self.has("centers") else x) ** 2, "squares_in_dtype")
        width = padded(x, 256).shape[-1] if self.has("divides_by_block") else x.shape[-1]
        mean = blocked_sum(squares, 128 if self.has("blocked") else width) / width
        epsilon = {"no_epsilon": 0, "other_epsilon": 1e-5}.get(self.trait, EPSILON)
        root = mean.sqrt() + epsilon if self.has("epsilon_outside") else (mean + epsilon).sqrt()
        normalized = x / root if self.has("divides") else x * root.reciprocal()
        y = x * weight / root if self.has("weight_first") else self.rounded(normalized, "cast_before_weight") * weight
        return [y], (x, weight, root)

    def backward(self, saved: Tensors, *upstream: Tensor) -> Gradients:
        (x, weight, root), (dy,) = saved, upstream
        normalized = x / root
        along = (dy * (1 if self.has("weight_outside_sum") else weight) * normalized).mean(-1, keepdim=True)
        dx = (dy * weight - (0 if self.has("constant_statistic") else normalized * along)) / root
        terms = dy * (x if self.has("unnormalized_weight_gradient") else self.rounded(normalized, "cast_before_weight"))
        if self.has("drops_last_rows"):
            terms[len(terms) // 8 * 8 :] = 0
        return dx, blocked_sum(terms, 8 if self.has("grouped_rows") else len(terms), 0)[0]


class LayerNorm(Kernel):
    name = "layer_norm"
    faults = {
        "unbiased": "Divides the variance by n - 1",
        "one_pass": "Takes the variance as E[x^2] - E[x]^2",
        "unmasked_padding": "Subtracts the mean from the padding too, and counts that in the variance",
        "epsilon_as_floor": "Takes the larger of the variance and epsilon",
        "bias_before_weight": "Adds the bias before it multiplies by the weight",
        "mean_in_dtype": "Rounds the mean to bfloat16 before it takes the variance",
        "no_mean_term": "Backward lacks the term of the mean",
        "no_bias_gradient": "Returns no gradient for the bias",
        "mean_for_sum": "The bias's gradient is the mean over the rows",
        "lost_partial_sums": "Of 64 partial sums of the weight's gradient, later rows replace earlier ones",
    }
    variations = {
        "welford": "Merges the moments of blocks of 64",
        "blocked": "Sums in blocks of 256",
        "shifted": "Subtracts the row's first element before the moments",
        "partial_sums": "Adds the weight's gradient in 4 partial sums",
        "rounds_normalized": "Rounds before the weight and the bias",
        "stock": "torch.nn.functional.layer_norm, on float32 copies",
    }
    memory_faults = ("row_stride", "upstream_strides", "static_output", "unzeroed_gradient", "odd_last_row", "squeezes")
    only_in = {"one_pass": [torch.float32], "mean_in_dtype": [torch.float32]}

    def inputs(self) -> Callable[..., Tensors]:
        return lambda rows=32, hidden=768: (self.random(rows, hidden), self.random(hidden), self.random(hidden))

    def reference(self, *inputs: Tensor) -> Tensor:
        x, weight, bias = inputs
        centered = widened(x) - widened(x).mean(-1, keepdim=True)
        return (centered / (centered.square().mean(-1, keepdim=True) + EPSILON).sqrt() * weight + bias).to(x.dtype)

    def __call__(self, *inputs: Tensor) -> Tensor:
        if self.has("stock"):
            x, weight, bias = map(widened, inputs)
            return torch.nn.functional.layer_norm(x, weight.shape, weight, bias, EPSILON).to(self.dtype)
        return super().__call__(*inputs)

    def moments(self, x: Tensor) -> tuple[Tensor, Tensor]:
        width = x.shape[-1]
        if self.has("welford"):
            count, mean, squares = 0, torch.zeros_like(x[:, :1]), torch.zeros_like(x[:, :1])
            for block in x.split(64, -1):
                size = block.shape[-1]
                step = block.mean(-1, keepdim=True) - mean
                squares += block.var(-1, correction=0, keepdim=True) * size + step**2 * count * size / (count + size)
                count += size
                mean += step * size / count
            return mean, squares / width
        shift = x[:, :1] if self.has("shifted") else 0
        mean = shift + blocked_sum(x - shift, 256 if self.has("blocked") else width) / width
        if self.has("mean_in_dtype"):
            mean = mean.bfloat16().to(x.dtype)
        if self.has("one_pass"):
            return mean, (x * x).mean(-1, keepdim=True) - mean * mean
        squares = ((padded(x, 256) if self.has("unmasked_padding") else x) - mean) ** 2
        return mean, squares.sum(-1, keepdim=True) / (max(width - 1, 1) if self.has("unbiased") else width)

    def forward(self, *inputs: Tensor) -> tuple[Tensors, Tensors]:
        x, weight, bias = inputs
        mean, variance = self.moments(x)
        scale = torch.rsqrt(variance.clamp(min=EPSILON) if self.has("epsilon_as_floor") else variance + EPSILON)
        normalized = (x - mean) * scale
        held = self.rounded(normalized, "rounds_normalized")
        y = (held + bias) * weight if self.has("bias_before_weight") else held * weight + bias
        return [y], (normalized, weight, scale)

    def backward(self, saved: Tensors, *upstream: Tensor) -> Gradients:
        (normalized, weight, scale), (dy,) = saved, upstream
        g = dy * weight
        centered = g if self.has("no_mean_term") else g - g.mean(-1, keepdim=True)
        dx = (centered - normalized * (g * normalized).mean(-1, keepdim=True)) * scale
        terms = (dy * normalized)[-64:] if self.has("lost_partial_sums") else dy * normalized
        weight_gradient = sum(terms[lane::4].sum(0) for lane in range(4)) if self.has("partial_sums") else terms.sum(0)
        bias_gradient = dy.mean(0) if self.has("mean_for_sum") else dy.sum(0)
        return dx, weight_gradient, None if self.has("no_bias_gradient") else bias_gradient
