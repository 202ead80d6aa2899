# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The gradient of Gumbel's cdf is zero far below its location
# probability/gumbel_far_below
# Seen on torch (torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): fail: gradient of x at step 2 (backward, in training):
# expected 0, got nan, tolerance 2.7e+06. Unexplained: no known fault gives these values.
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
gumbel1.loc.data.copy_(torch.tensor(np.array([100], 'float32').reshape(())))
gumbel1.scale.data.copy_(torch.tensor(np.array([1], 'float32').reshape(())))
x = torch.tensor(np.array([1], 'float32')).requires_grad_()
model = gumbel1
y = model(x)
if y.requires_grad:
    y.backward(torch.tensor(np.array([2.0098479], 'float32')))
check("gradient of x", x.grad, "float32", [1], [0], [2710000])
print("all as expected")
