# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# GroupNorm works with each of its weights switched off
# group_norm/flags[center=true,scale=false,mode=eval,layout=rank3]
# Seen on torch (torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): error: RuntimeError: tensor does not have a device
import numpy as np

def draws(seed, count):  # uniform in (0, 1), the same in every language and NumPy release
    bits = np.arange(count, dtype=np.uint32) * np.uint32(0x9E3779B1) + np.uint32(seed)
    bits = (bits ^ bits >> 16) * np.uint32(0x85EBCA6B)
    bits = (bits ^ bits >> 13) * np.uint32(0xC2B2AE35)
    return ((bits ^ bits >> 16) + 0.5) / 2**32

def normal(seed, count, mean, std):
    first, second = draws(seed, 2 * count).reshape(-1, 2).T
    return mean + std * np.sqrt(-2 * np.log(first)) * np.cos(2 * np.pi * second)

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

group_norm1 = torch.nn.GroupNorm(2, 6, eps=1e-05)
group_norm1.weight = None
group_norm1.bias.data.copy_(torch.tensor(np.array([-1.0060376, 2.0890524, -1.0105768, -0.34765255, 0.9417672, 0.6196296], 'float32')))
x = torch.tensor(np.array(normal(1445023374, 60, 1, 2), 'float32').reshape(2, 6, 5)).requires_grad_()
model = group_norm1
model.eval()
y = model(x)
y.backward(torch.tensor(np.array(normal(1326607919, 60, 0, 1), 'float32').reshape(2, 6, 5)))
check("gradient of x", x.grad, "float32", [2, 6, 5], [-0.136425866, 0.360240599, -0.57479734, 0.444703263, -0.134467732, 0.192510299, 1.07599647, -0.722256868], [1.15e-06, 1.41e-06, 1.87e-06, 2.23e-06, 1.14e-06, 1.33e-06, 3.66e-06, 2.47e-06], [0, 8, 17, 25, 34, 42, 51, 59])
check("gradient of group_norm.beta", group_norm1.bias.grad, "float32", [6], [0.28781301, -0.71494495, -0.48019065, -3.51679004, 2.87560162, 4.28857091], [9.27e-06, 1.06e-05, 9.99e-06, 1.59e-05, 1.46e-05, 1.61e-05])
print("all as expected")
