# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# GroupNorm survives offsets, extreme magnitudes and constant data
# group_norm/hard_data[data=mean_100,layout=channels_last]
# Seen on torch (torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): imprecise: output at step 2 (forward: x, in eval):
# expected 5.25901, got 5.26645, tolerance 0.0014, at [1, 1, 4, 3]; 84 of 240 elements are wrong. Cause: the variance
# is taken as E[x^2] - E[x]^2, which cancels when the mean is large.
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
        self.layer = torch.nn.GroupNorm(2, 6, eps=1e-05)

    def forward(self, x):
        y = self.layer(x.movedim(3, 1))
        return y.movedim(1, 3)

group_norm1 = GroupNorm1()
group_norm1.layer.weight.data.copy_(torch.tensor(np.array([0.9022014, 1.0483279, 1.333654, 1.8327088, 0.83349, 1.3804988], 'float32')))
group_norm1.layer.bias.data.copy_(torch.tensor(np.array([-1.0060376, 2.0890524, -1.0105768, -0.34765255, 0.9417672, 0.6196296], 'float32')))
x = torch.tensor(np.array(normal(1682169756, 240, 100, 1), 'float32').reshape(2, 4, 5, 6)).requires_grad_()
model = group_norm1
model.eval()
y = model(x)
check("output", y, "float32", [2, 4, 5, 6], [0.461318, 0.518233, -2.310607, -1.152237, -1.914351, -0.752136, 5.259006, 0.464297, -0.172569], [0.000985, 0.00099, 0.00116, 0.000986, 0.00113, 0.00154, 0.00143, 0.00105, 0.00118], [0, 34, 68, 102, 137, 171, 177, 205, 239])
print("all as expected")
