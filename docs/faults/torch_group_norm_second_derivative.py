# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The gradients of GroupNorm can be differentiated again
# group_norm/second_derivative[center=true,scale=false,layout=rank3]
# Seen on torch (torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): error: RuntimeError: shape '[0]' is invalid for input
# of size 6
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
x = torch.tensor(np.array(normal(1056667182, 60, 0, 1), 'float32').reshape(2, 6, 5)).requires_grad_()
model = group_norm1
upstream = torch.tensor(np.array(normal(574532964, 60, 0, 1), 'float32').reshape(2, 6, 5)).requires_grad_()
first = torch.autograd.grad(model(x), [x, group_norm1.bias], upstream, create_graph=True)
total = sum((gradient * direction).sum() for gradient, direction in zip(first, [torch.tensor(np.array(normal(2192473320, 60, 0, 1), 'float32').reshape(2, 6, 5)), torch.tensor(np.array([0.49468303, -0.029639078, 1.6225716, -0.5784778, 0.58798915, 0.21412753], 'float32'))]))
second = torch.autograd.grad(total, [x, group_norm1.bias] + [upstream], materialize_grads=True)
check("second derivative by x", second[0], "float32", [2, 6, 5], [-0.649640735, 0.000988307, 0.20887029, -0.01028168, -0.058383258, 0.024057162, 0.007946339, 0.25955938], [4.29e-06, 2.53e-06, 2.92e-06, 2.9e-06, 1.79e-06, 2.11e-06, 2.56e-06, 3.29e-06], [0, 8, 17, 25, 34, 42, 51, 59])
check("second derivative by group_norm.beta", second[1], "float32", [6], [0, 0, 0, 0, 0, 0], [9.4e-38, 9.4e-38, 9.4e-38, 9.4e-38, 9.4e-38, 9.4e-38])
check("second derivative by the upstream gradient", second[2], "float32", [2, 6, 5], [1.59281472, -0.502803736, -1.48448636, 0.22679699, 0.34769186, 2.9725807, 1.56739805, 1.34411623], [7.93e-06, 4.72e-06, 7.37e-06, 4.4e-06, 5.17e-06, 9.59e-06, 7.06e-06, 6.66e-06], [0, 8, 17, 25, 34, 42, 51, 59])
print("all as expected")
