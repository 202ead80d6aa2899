# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# InstanceNorm keeps samples and channels apart at every rank
# instance_norm/shapes[shape=1x17x5x5,axis=-1]
# Seen on torch (torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): fail: gradient of x at step 3 (backward, in eval):
# expected 0.0877086, got 4.5466681, tolerance 8.9e-06, at [0, 12, 3, 0]; 425 of 425 elements are wrong. Cause: the
# backward pass reads a channels-last upstream gradient as if its channels came first.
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

class InstanceNorm1(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.layer = torch.nn.InstanceNorm2d(5, affine=True, eps=1e-05)

    def forward(self, x):
        y = self.layer(x.movedim(3, 1))
        return y.movedim(1, 3)

instance_norm1 = InstanceNorm1()
instance_norm1.layer.weight.data.copy_(torch.tensor(np.array([1.7316289, 1.1142671, 1.2620153, 0.9659823, 1.8944688], 'float32')))
instance_norm1.layer.bias.data.copy_(torch.tensor(np.array([0.859769, 0.810598, 0.66843444, 0.704287, -0.010360789], 'float32')))
x = torch.tensor(np.array(normal(4264628687, 425, 1, 1), 'float32').reshape(1, 17, 5, 5)).requires_grad_()
model = instance_norm1
model.eval()
y = model(x)
y.backward(torch.tensor(np.array(normal(1626842330, 425, 0, 1), 'float32').reshape(1, 17, 5, 5)))
check("gradient of x", x.grad, "float32", [1, 17, 5, 5], [0.29842137, -0.26846527, 0.52103744, -0.86925522, 1.12829552, 0.65959457, 0.08770863, -0.71810036, -0.99178935], [1.26e-05, 8.47e-06, 1.02e-05, 9.31e-06, 9.79e-06, 8.82e-06, 8.89e-06, 9.45e-06, 1.38e-05], [0, 61, 121, 182, 242, 303, 315, 363, 424])
print("all as expected")
