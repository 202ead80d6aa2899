"""SwiGLU."""

import math
from collections.abc import Callable

import torch
from torch import Tensor

from benchmarks.kernels.kernel import Gradients, Kernel, Tensors


class SwiGlu(Kernel):
    name = "swiglu"
    faults = {
        "swapped": "Activates the other input",
        "quick_gelu": "Has the factor 1.702 inside the sigmoid",
        "overflowing_sigmoid": "Takes the sigmoid as exp(x) / (1 + exp(x))",
        "clamps_gate": "Clamps the gate to 7",
        "hard_sigmoid": "Takes the sigmoid as a clamped line",
        "sigmoid_in_half": "Takes the sigmoid in float16",
        "no_product_rule": "The slope of SiLU is the sigmoid alone",
        "slope_without_up": "The gate's gradient lacks the other input",
        "swapped_gradients": "Returns the gradients in the other order",
    }
    variations = {
        "rounds_activation": "Rounds SiLU before the product",
        "by_division": "Divides by 1 + exp(-x)",
        "by_exp2": "The same with exp2",
        "slope_from_output": "The slope is silu + sigmoid * (1 - silu)",
        "stock": "x * torch.sigmoid(x) * up, each in the dtype",
    }
    memory_faults = ("row_stride", "misaligned", "tail_of_32", "one_block_of_1024", "writes_past_end", "reads_past_end")
    only_in = {"sigmoid_in_half": [torch.float32]}

    def inputs(self) -> Callable[..., Tensors]:
        return lambda rows=32, hidden=768: (self.random(rows, hidden), self.random(rows, hidden))

    def reference(self, *inputs: Tensor) -> Tensor:
        return torch.nn.functional.silu(inputs[0]) * inputs[1]

    def __call__(self, *inputs: Tensor) -> Tensor:
        return inputs[0] * inputs[0].sigmoid() * inputs[1] if self.has("stock") else super().__call__(*inputs)

    def sigmoid(self, x: Tensor) -> Tensor:
        forms: dict[str, Callable[[], Tensor]] = {
            "quick_gelu": lambda: (1.702 * x).sigmoid(),
            "overflowing_sigmoid": lambda: x.exp() / (1 + x.exp()),
            "hard_sigmoid": lambda: (x / 6 + 0.5).clamp(0, 1),
            "sigmoid_in_half": lambda: x.half().sigmoid().to(x.dtype),
            "by_division": lambda: 1 / (1 + (-x).exp()),
            "by_exp2": lambda: 1 / (1 + (-x * math.log2(math.e)).exp2()),
        }
        return forms.get(self.trait, x.sigmoid)()

    def forward(self, *inputs: Tensor) -> tuple[Tensors, Tensors]:
        gate, up = inputs[::-1] if self.has("swapped") else inputs
        if self.has("clamps_gate"):
            gate = gate.clamp(max=7)
        return [self.rounded(gate * self.sigmoid(gate), "rounds_activation") * up], (gate, up)

    def backward(self, saved: Tensors, *upstream: Tensor) -> Gradients:
        (gate, up), (dy,) = saved, upstream
        sigmoid = self.sigmoid(gate)
        silu = gate * sigmoid
        slope = silu + sigmoid * (1 - silu) if self.has("slope_from_output") else sigmoid * (1 + gate * (1 - sigmoid))
        if self.has("no_product_rule"):
            slope = sigmoid
        gradients = [dy * slope * (1 if self.has("slope_without_up") else up), dy * silu]
        return gradients[::-1] if self.has("swapped", "swapped_gradients") else gradients
