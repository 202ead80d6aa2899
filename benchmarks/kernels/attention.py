"""Tiled causal attention with grouped heads, and rotary embedding."""

import math
from collections.abc import Callable

import torch
from torch import Tensor

from benchmarks.kernels.kernel import Gradients, Kernel, Tensors

GROUP = 2  # query heads for each key head
THETA = 10_000.0


class Attention(Kernel):
    name = "attention"
    faults = {
        "sees_next_key": "The causal mask is off by one",
        "masks_whole_tiles": "Skips the tiles above the diagonal, but has no mask inside one",
        "no_rescaling": "Does not rescale the accumulator at a new maximum",
        "drops_last_tile": "Leaves out the keys behind the last whole tile",
        "scale_of_padded_head": "Scales by the head's size, rounded up to a power of two",
        "tiled_heads": "Tiles the key heads, for repeating each",
        "small_mask_value": "Adds -100 to the masked scores",
        "four_tiles": "Loops over at most 4 tiles",
        "logsumexp_in_base_2": "Saves the logarithm in base 2, and reads it in base e",
        "no_delta": "Backward lacks the sum of output times upstream gradient",
        "unscaled_key_gradient": "The key's gradient lacks the scale",
        "last_head_of_group": "A group's value gradient is that of its last head",
    }
    variations = {
        "half_probabilities": "Rounds the probabilities before the second product, as flash attention does",
        "half_backward": "Also rounds them and the scores' gradient in backward, and reads the rounded output",
        "scales_query": "Scales the query and rounds it",
        "exp2": "exp2, with log2(e) in the scale",
        "tiles_of_64": "Tiles of 64 keys",
        "stock": "torch.nn.functional.scaled_dot_product_attention",
    }
    memory_faults = ("input_strides", "upstream_strides", "static_output", "unzeroed_gradient", "race")

    def inputs(self) -> Callable[..., Tensors]:
        def make(heads: int = 2, length: int = 64, head_size: int = 32) -> Tensors:
            shape = (length, head_size)
            return self.random(heads * GROUP, *shape), self.random(heads, *shape), self.random(heads, *shape)

        return make

    def reference(self, *inputs: Tensor) -> Tensor:
        query, key, value = inputs
        scores = query @ key.repeat_interleave(GROUP, 0).mT / math.sqrt(query.shape[-1])
        hidden = torch.ones(scores.shape[-2:], dtype=torch.bool).triu(1)
        return scores.masked_fill(hidden, -math.inf).softmax(-1) @ value.repeat_interleave(GROUP, 0)

    def __call__(self, *inputs: Tensor) -> Tensor:
        if not self.has("stock"):
            return super().__call__(*inputs)
        batched = [x[None] for x in inputs]
        return torch.nn.functional.scaled_dot_product_attention(*batched, is_causal=True, enable_gqa=True)[0]

    def scale(self, size: int) -> float:
        return 1 / math.sqrt(1 << (size - 1).bit_length() if self.has("scale_of_padded_head") else size)

    def scores(self, query: Tensor, key: Tensor, first: int) -> Tensor:
        """Return the masked scores of the keys from position `first` on."""
        scale = self.scale(query.shape[-1])
        if self.has("scales_query"):
            scores = self.rounded(query * scale, "scales_query") @ key.mT
        else:
            scores = query @ key.mT * scale
        rows, columns = torch.arange(query.shape[1])[:, None], first + torch.arange(key.shape[1])
        hidden = columns // 32 > rows // 32 if self.has("masks_whole_tiles") else columns > rows
        if self.has("sees_next_key"):
            hidden = columns > rows + 1
        return scores - 100 * hidden if self.has("small_mask_value") else scores.masked_fill(hidden, -math.inf)

    def exp(self, x: Tensor) -> Tensor:
        return (x * math.log2(math.e)).exp2() if self.has("exp2") else x.exp()

    def forward(self, *inputs: Tensor) -> tuple[Tensors, Tensors]:
        query = inputs[0]
        key, value = (
            x.repeat(GROUP, 1, 1) if self.has("tiled_heads") else x.repeat_interleave(GROUP, 0) for x in inputs[1:]
        )
        length, tile = key.shape[1], 64 if self.has("tiles_of_64") else 32
        end = {"drops_last_tile": max(length // tile * tile, 1), "four_tiles": min(length, 4 * tile)}
        largest = torch.full_like(query[..., :1], -math.inf)
        total, accumulator = torch.zeros_like(largest), torch.zeros_like(query)
        for first in range(0, end.get(self.trait, length), tile):
            scores = self.scores(query, key[:, first : first + tile], first)
            new = torch.maximum(largest, scores.amax(-1, keepdim=True))
            powers, shrink = self.exp(scores - new), self.exp(largest - new)
            total = total * shrink + powers.sum(-1, keepdim=True)
            product = self.rounded(powers, "half_probabilities", "half_backward") @ value[:, first : first + tile]
            accumulator = accumulator * (1 if self.has("no_rescaling") else shrink) + product
            largest = new
        y = accumulator / total
        logsumexp = largest + (total.log2() if self.has("logsumexp_in_base_2") else total.log())
        return [y], (query, key, value, self.rounded(y, "half_backward"), logsumexp)

    def backward(self, saved: Tensors, *upstream: Tensor) -> Gradients:
        (query, key, value, y, logsumexp), (dy,) = saved, upstream
        scale = self.scale(query.shape[-1])
        probabilities = self.exp(self.scores(query, key, 0) - logsumexp)
        delta = 0 if self.has("no_delta") else (y * dy).sum(-1, keepdim=True)
        of_scores = self.rounded(probabilities * (dy @ value.mT - delta), "half_backward")
        of_key = (of_scores.mT @ query * (1 if self.has("unscaled_key_gradient") else scale)).unflatten(0, (-1, GROUP))
        of_value = (self.rounded(probabilities, "half_backward").mT @ dy).unflatten(0, (-1, GROUP))
        of_value = of_value[:, -1] if self.has("last_head_of_group") else of_value.sum(1)
        return of_scores @ key * scale, of_key.sum(1), of_value


class Rotary(Kernel):
    name = "rotary"
    faults = {
        "interleaved": "Pairs neighbours, for the two halves",
        "reversed": "Turns the other way",
        "from_one": "Counts the positions from 1",
        "ignores_positions": "Takes 0, 1, 2... for the given positions",
        "positions_in_dtype": "Holds the positions in bfloat16",
        "frequencies_in_dtype": "Rounds the frequencies to the dtype",
        "wraps_at_256": "Has a table of 256 positions, and wraps around",
        "half_the_exponent": "The frequencies' exponent is i / d, for 2i / d",
        "reads_own_result": "Computes the second half from the first half's new values",
        "forward_in_backward": "Backward turns forward again",
        "key_gradient_unturned": "The key's gradient is not turned back",
    }
    variations = {
        "tables_in_dtype": "Rounds cosines and sines to the dtype",
        "in_dtype": "Rounds them and each product",
        "complex": "Multiplies complex numbers",
        "by_exp": "Takes the frequencies by exp and log",
        "stock": "The reference itself",
    }
    memory_faults = ("row_stride", "overwrites_upstream", "overwrites_input", "odd_last_row", "grid_of_128")
    only_in = {"positions_in_dtype": [torch.bfloat16], "frequencies_in_dtype": [torch.bfloat16, torch.float16]}

    def inputs(self) -> Callable[..., Tensors]:
        def make(heads: int = 2, length: int = 48, head_size: int = 64) -> Tensors:
            shape = (length, head_size)
            return self.random(heads, *shape), self.random(1, *shape), torch.arange(length) + 5

        return make

    def reference(self, *inputs: Tensor) -> Tensors:
        query, key, positions = inputs
        size = query.shape[-1]
        dtype = torch.promote_types(query.dtype, torch.float32)
        angles = (positions[:, None] / THETA ** (torch.arange(0, size, 2, dtype=dtype) / size)).repeat(1, 2)
        cos, sin = angles.cos().to(query.dtype), angles.sin().to(query.dtype)
        return tuple(x * cos + torch.cat([-x[..., size // 2 :], x[..., : size // 2]], -1) * sin for x in (query, key))

    def __call__(self, *inputs: Tensor) -> Tensor:
        return self.reference(*inputs) if self.has("stock") else super().__call__(*inputs)

    def turn(self, x: Tensor, angles: Tensor) -> Tensor:
        cos, sin = (self.rounded(table, "tables_in_dtype", "in_dtype") for table in (angles.cos(), angles.sin()))
        a, b = (x[..., ::2], x[..., 1::2]) if self.has("interleaved") else x.chunk(2, -1)
        if self.has("complex"):
            product = torch.complex(a, b) * torch.complex(cos, sin)
            return torch.cat([product.real, product.imag], -1)
        first = self.rounded(a * cos, "in_dtype") - self.rounded(b * sin, "in_dtype")
        if self.has("reads_own_result"):
            a = first
        second = self.rounded(b * cos, "in_dtype") + self.rounded(a * sin, "in_dtype")
        return torch.stack([first, second], -1 if self.has("interleaved") else -2).flatten(-2)

    def forward(self, *inputs: Tensor) -> tuple[Tensors, Tensors]:
        query, key, positions = inputs
        size = query.shape[-1]
        exponents = torch.arange(0, size, 2, dtype=query.dtype) / size / (2 if self.has("half_the_exponent") else 1)
        frequencies = (-exponents * math.log(THETA)).exp() if self.has("by_exp") else THETA**-exponents
        wrong = {
            "reversed": -positions,
            "from_one": positions + 1,
            "ignores_positions": torch.arange(len(positions)),
            "positions_in_dtype": positions.bfloat16().long(),
            "wraps_at_256": positions % 256,
        }
        angles = wrong.get(self.trait, positions)[:, None] * self.rounded(frequencies, "frequencies_in_dtype")
        return (self.turn(query, angles), self.turn(key, angles)), [angles]

    def backward(self, saved: Tensors, *upstream: Tensor) -> Gradients:
        angles = saved[0] if self.has("forward_in_backward") else -saved[0]
        of_key = upstream[1] if self.has("key_gradient_unturned") else self.turn(upstream[1], angles)
        return self.turn(upstream[0], angles), of_key, None
