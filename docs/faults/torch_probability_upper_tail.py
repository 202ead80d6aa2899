# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Far up, the density and the `cdf` are right
# probability/upper_tail[method=cdf,family=gumbel,dtype=float32]
# Seen on torch (torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): fail: gradient of x at step 2 (backward, in training):
# expected 3.704923e-11, got 0, tolerance 1.4e-15, at [0]; 3 of 3 elements are wrong. Cause: a `cdf` that rounds to 1
# is taken for the constant 1, which has no gradient.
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

class Gumbel1(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.loc = torch.nn.Parameter(torch.empty(()))
        self.scale = torch.nn.Parameter(torch.empty(()))

    def forward(self, x):
        D = torch.distributions
        d = D.Gumbel(self.loc, self.scale)
        y = d.cdf(x)
        return y

gumbel1 = Gumbel1()
gumbel1.loc.data.copy_(torch.tensor(np.array([0.25], 'float32').reshape(())))
gumbel1.scale.data.copy_(torch.tensor(np.array([1.25], 'float32').reshape(())))
x = torch.tensor(np.array([29.03, 30.54, 31.91], 'float32')).requires_grad_()
model = gumbel1
y = model(x)
if y.requires_grad:
    y.backward(torch.tensor(np.array([0.46225917, -0.67628056, 1.7099209], 'float32')))
check("gradient of x", x.grad, "float32", [3], [3.7049226e-11, -1.6195438e-11, 1.3685335e-11], [1.45e-15, 9.37e-16, 9.02e-16])
print("all as expected")
