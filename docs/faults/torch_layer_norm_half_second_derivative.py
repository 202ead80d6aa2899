# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The second derivative is finite in float16 where the variance is zero
# layer_norm/half_second_derivative
# Seen on torch (torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): fail: second derivative by x at step 1
# (second_derivative: x, in training): expected 0, got nan, tolerance 0.085. Cause: the second derivative holds the
# variance to the power of -1.5 in float16, where it overflows.
import numpy as np

def check(name, tensor, dtype, shape, expected, tolerance, at=slice(None)):
    assert tensor is not None, f"{name}: missing"
    tensor = (np.array(float(tensor)), "bool") if isinstance(tensor, bool) else tensor
    values, found = tensor if isinstance(tensor, tuple) else read(tensor)
    assert found in dtype.split() and list(values.shape) == shape, f"{name}: got {found} {values.shape}"
    actual = values.ravel()[at].astype("float64")
    right = np.where(np.isfinite(expected), abs(actual - expected) <= tolerance, ~np.isfinite(actual))
    assert right.all(), f"{name}: expected {expected}, got {actual.tolist()}"

import torch

def read(tensor):
    return tensor.detach().cpu().double().numpy(), str(tensor.dtype)[len("torch."):]

layer_norm1 = torch.nn.LayerNorm([1], eps=1e-05)
layer_norm1.to(dtype=torch.float16)
layer_norm1.weight.data.copy_(torch.tensor(np.array([1.8144531], 'float32'), dtype=torch.float16))
layer_norm1.bias.data.copy_(torch.tensor(np.array([0.4404297], 'float32'), dtype=torch.float16))
x = torch.tensor(np.array([0.5], 'float32').reshape(1, 1), dtype=torch.float16).requires_grad_()
model = layer_norm1
upstream = torch.tensor(np.array([-0.055541992], 'float32').reshape(1, 1), dtype=torch.float16).requires_grad_()
first = torch.autograd.grad(model(x), [x, layer_norm1.weight, layer_norm1.bias], upstream, create_graph=True)
total = sum((gradient * direction).sum() for gradient, direction in zip(first, [torch.tensor(np.array([-0.9453125], 'float32').reshape(1, 1), dtype=torch.float16), torch.tensor(np.array([0.578125], 'float32'), dtype=torch.float16), torch.tensor(np.array([0.014289856], 'float32'), dtype=torch.float16)]))
second = torch.autograd.grad(total, [x, layer_norm1.weight, layer_norm1.bias] + [upstream], materialize_grads=True)
check("second derivative by x", second[0], "float16", [1, 1], [0], [0.0852])
print("all as expected")
