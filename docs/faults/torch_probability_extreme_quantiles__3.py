# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The `icdf` is right near 0 and near 1
# probability/extreme_quantiles[end=low,family=laplace,dtype=float32]
# Seen on torch (torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): fail: output at step 1 (forward: x, in training):
# expected -27.66588, got -inf, tolerance 9.3e-05, at [2]; 3 of 3 elements are wrong. Unexplained: no known fault
# gives these values.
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

torch.distributions.Distribution.set_default_validate_args(False)

class Laplace1(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.loc = torch.nn.Parameter(torch.empty(()))
        self.scale = torch.nn.Parameter(torch.empty(()))

    def forward(self, x):
        D = torch.distributions
        d = D.Laplace(self.loc, self.scale)
        y = d.icdf(x)
        return y

laplace1 = Laplace1()
laplace1.loc.data.copy_(torch.tensor(np.array([0.25], 'float32').reshape(())))
laplace1.scale.data.copy_(torch.tensor(np.array([1.25], 'float32').reshape(())))
x = torch.tensor(np.array([1e-11, 3e-11, 1e-10], 'float32')).requires_grad_()
model = laplace1
y = model(x)
check("output", y, "float32", [3], [-30.5441111, -29.1708457, -27.6658797], [0.0001, 0.000107, 9.25e-05])
print("all as expected")
