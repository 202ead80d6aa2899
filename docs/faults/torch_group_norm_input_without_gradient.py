# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Gamma and beta get their gradients when the input needs none
# group_norm/input_without_gradient[axis=-1]
# Seen on torch (torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): crash: the process died: Segmentation fault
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

class GroupNorm1(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.layer = torch.nn.GroupNorm(2, 4, eps=1e-05)

    def forward(self, x):
        y = self.layer(x.movedim(3, 1))
        return y.movedim(1, 3)

group_norm1 = GroupNorm1()
group_norm1.layer.weight.data.copy_(torch.tensor(np.array([1.226012, 1.6835083, 1.9650016, 1.0301272], 'float32')))
group_norm1.layer.bias.data.copy_(torch.tensor(np.array([1.189473, -0.034979563, -2.2615118, 0.8951107], 'float32')))
x = torch.tensor(np.array(normal(1167042199, 96, 0, 1), 'float32').reshape(2, 4, 3, 4))
model = group_norm1
y = model(x)
check("output", y, "float32", [2, 4, 3, 4], [0.28851551, -4.24042008, 0.40028817, -1.2251235, -1.80117625, 0.17978476, 1.72747506, -0.62153106], [6.91e-06, 1.17e-05, 5.73e-06, 7.09e-06, 8.97e-06, 6.69e-06, 9.24e-06, 7.24e-06], [0, 14, 27, 41, 54, 68, 81, 95])
y.backward(torch.tensor(np.array(normal(3302059721, 96, 0, 1), 'float32').reshape(2, 4, 3, 4)))
check("gradient of group_norm.gamma", group_norm1.layer.weight.grad, "float32", [4], [-1.5899847, 8.86785963, -8.3160358, -0.66110211], [3.12e-05, 4.77e-05, 5.16e-05, 2.94e-05])
check("gradient of group_norm.beta", group_norm1.layer.bias.grad, "float32", [4], [-4.16794084, 7.04290488, -0.49912082, 5.54737092], [2.94e-05, 3.59e-05, 2.6e-05, 3.15e-05])
check("group_norm.gamma", group_norm1.layer.weight, "float32", [4], [1.22601199, 1.68350828, 1.96500158, 1.03012717], [4.64e-06, 5.06e-06, 5.97e-06, 4.3e-06])
check("group_norm.beta", group_norm1.layer.bias, "float32", [4], [1.18947303, -0.034979563, -2.2615118, 0.895110726], [3.92e-06, 1.64e-06, 6.23e-06, 3.33e-06])
print("all as expected")
