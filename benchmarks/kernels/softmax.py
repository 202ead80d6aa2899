"""Softmax and cross-entropy."""

import math
from collections.abc import Callable

import torch
from torch import Tensor

from benchmarks.kernels.kernel import Gradients, Kernel, Tensors, blocked_sum, padded, widened

IGNORED = -100
SMOOTHING = 0.1


def online_sum(x: Tensor, block: int, rescale: bool = True) -> tuple[Tensor, Tensor]:
    """Return each row's maximum, and the sum of exp(x - maximum), in one pass over blocks."""
    largest, total = torch.full_like(x[:, :1], -math.inf), torch.zeros_like(x[:, :1])
    for part in x.split(block, -1):
        new = torch.maximum(largest, part.amax(-1, keepdim=True))
        total = total * ((largest - new).exp() if rescale else 1) + (part - new).exp().sum(-1, keepdim=True)
        largest = new
    return largest, total


class Softmax(Kernel):
    name = "softmax"
    faults = {
        "no_maximum": "Does not subtract the maximum",
        "maximum_from_zero": "Starts the maximum at 0, so that very negative rows underflow",
        "zero_padding": "Loads the padding as 0, for minus infinity",
        "no_rescaling": "Does not rescale the running sum at a new maximum",
        "exp2_unscaled": "Calls exp2 without the factor log2(e)",
        "short_log2e": "Has log2(e) as 1.44",
        "clamps": "Clamps the logits to 20 in place of the maximum",
        "diagonal_only": "Backward has only the Jacobian's diagonal",
        "first_block_sum": "Backward sums only the first 1,024 columns",
    }
    variations = {
        "online": "One pass over blocks of 256",
        "exp2": "exp2, with the factor log2(e)",
        "reciprocal": "Multiplies by the sum's reciprocal",
        "saves_output": "Backward reads the rounded output",
        "blocked": "Sums in blocks of 64",
    }
    memory_faults = ("misaligned", "reads_past_end", "upstream_strides", "tail_of_32", "grid_of_128")
    only_in = {"short_log2e": [torch.float32, torch.float16]}

    def inputs(self) -> Callable[..., Tensors]:
        return lambda rows=32, columns=768: (self.random(rows, columns),)

    def reference(self, *inputs: Tensor) -> Tensor:
        return torch.softmax(inputs[0], -1)

    def forward(self, *inputs: Tensor) -> tuple[Tensors, Tensors]:
        (x,) = inputs
        if self.has("online", "no_rescaling"):
            largest, total = online_sum(x, 256, rescale=self.has("online"))
            y = (x - largest).exp() / total
            return [y], [y]
        loaded = padded(x, 256) if self.has("zero_padding") else x.clamp(max=20) if self.has("clamps") else x
        largest = loaded.amax(-1, keepdim=True).clamp(min=0 if self.has("maximum_from_zero") else -math.inf)
        shifted = loaded if self.has("no_maximum", "clamps") else loaded - largest
        factor = {"exp2": math.log2(math.e), "exp2_unscaled": 1.0, "short_log2e": 1.44}.get(self.trait)
        powers = (shifted * factor).exp2() if factor else shifted.exp()
        total = blocked_sum(powers, 64 if self.has("blocked") else powers.shape[-1])
        y = (powers * total.reciprocal() if self.has("reciprocal") else powers / total)[:, : x.shape[-1]]
        return [y], [self.rounded(y, "saves_output")]

    def backward(self, saved: Tensors, *upstream: Tensor) -> Gradients:
        (y,), (dy,) = saved, upstream
        if self.has("diagonal_only"):
            return [dy * y * (1 - y)]
        return [y * (dy - (dy * y)[:, : 1024 if self.has("first_block_sum") else None].sum(-1, keepdim=True))]


class CrossEntropy(Kernel):
    name = "cross_entropy"
    faults = {
        "counts_ignored": "The mean counts the ignored tokens",
        "ignored_get_gradient": "Ignored tokens keep a gradient",
        "unit_upstream": "Takes the upstream gradient for 1",
        "smoothing_over_others": "Spreads the smoothing over n - 1 classes",
        "unsmoothed_gradient": "Backward lacks the smoothing",
        "no_maximum": "Does not subtract the maximum",
        "no_rescaling": "Does not rescale the running sum at a new maximum",
        "target_in_dtype": "Holds the class number in bfloat16",
        "floored_probability": "Adds 1e-8 to the probability inside the logarithm",
        "mean_of_chunk_means": "Averages the means of chunks of 16 tokens",
        "zero_padding": "Loads the padding as 0, for minus infinity",
    }
    variations = {
        "online": "One pass over blocks of 512",
        "chunked": "Adds up chunks of 16 tokens",
        "gradient_in_forward": "Rounds the gradient in forward, and scales it in backward",
        "from_probabilities": "Backward divides by the sum, without the logarithm",
        "stock": "torch.nn.functional.log_softmax and a gather",
    }
    memory_faults = ("overwrites_input", "input_strides", "global_saved", "writes_past_end")
    only_in = {"target_in_dtype": [torch.bfloat16]}

    def inputs(self) -> Callable[..., Tensors]:
        def make(tokens: int = 32, classes: int = 1024) -> Tensors:
            target = torch.randint(classes, [tokens])
            target[1::5] = IGNORED
            return self.random(tokens, classes), target

        return make

    def reference(self, *inputs: Tensor) -> Tensor:
        return torch.nn.functional.cross_entropy(widened(inputs[0]), inputs[1], label_smoothing=SMOOTHING)

    def __call__(self, *inputs: Tensor) -> Tensor:
        if not self.has("stock"):
            return super().__call__(*inputs)
        counted = inputs[1] != IGNORED
        logs = torch.log_softmax(widened(inputs[0])[counted], -1)
        return -((1 - SMOOTHING) * logs.gather(1, inputs[1][counted, None])[:, 0] + SMOOTHING * logs.mean(-1)).mean()

    def forward(self, *inputs: Tensor) -> tuple[Tensors, Tensors]:
        x, target = inputs
        classes = x.shape[-1]
        counted = (target != IGNORED).to(x.dtype)
        chosen = target.bfloat16().long() if self.has("target_in_dtype") else target
        hot = torch.nn.functional.one_hot(chosen.clamp(0, classes - 1), classes).to(x.dtype)
        spread = (1 - hot) / max(classes - 1, 1) if self.has("smoothing_over_others") else 1 / classes
        wanted = (1 - SMOOTHING) * hot + SMOOTHING * spread

        loaded = padded(x, 128) if self.has("zero_padding") else x
        block = 512 if self.has("online", "no_rescaling") else loaded.shape[-1]
        largest, total = online_sum(loaded, block, rescale=not self.has("no_rescaling"))
        if self.has("no_maximum"):
            largest, total = 0, x.exp().sum(-1, keepdim=True)
        logs = x - largest - total.log()
        probabilities = (x - largest).exp() / total if self.has("from_probabilities") else logs.exp()
        if self.has("floored_probability"):
            logs = (probabilities + 1e-8).log()

        losses = -(wanted * logs).sum(-1) * counted
        count = len(x) if self.has("counts_ignored") else counted.sum()
        loss = blocked_sum(losses, 16 if self.has("chunked") else len(x))[0] / count
        if self.has("mean_of_chunk_means"):
            chunks = zip(losses.split(16), counted.split(16), strict=True)
            loss = torch.stack([part.sum() / kept.sum().clamp(min=1) for part, kept in chunks]).mean()
        gradient = (probabilities - (hot if self.has("unsmoothed_gradient") else wanted)) / count
        if not self.has("ignored_get_gradient"):
            gradient *= counted[:, None]
        return [loss], [self.rounded(gradient, "gradient_in_forward")]

    def backward(self, saved: Tensors, *upstream: Tensor) -> Gradients:
        return saved[0] * (1 if self.has("unit_upstream") else upstream[0]), None
