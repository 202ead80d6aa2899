# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The quantiles 0 and 1 are the ends of the support
# probability/quantile_ends[family=gumbel]
# Seen on torch (torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): fail: output at step 1 (forward: x, in training):
# expected -inf, got -5.33721, tolerance 0, at [0]; 2 of 2 elements are wrong. Unexplained: no known fault gives these
# values.
import numpy as np

def infinite(name, tensor, at, expected):
    actual = read(tensor)[0].ravel()[at]
    assert (actual == expected).all(), f"{name}: expected {expected}, got {actual.tolist()}"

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
        y = d.icdf(x)
        return y

gumbel1 = Gumbel1()
gumbel1.loc.data.copy_(torch.tensor(np.array([0.25], 'float32').reshape(())))
gumbel1.scale.data.copy_(torch.tensor(np.array([1.25], 'float32').reshape(())))
x = torch.tensor(np.array([0, 1], 'float32')).requires_grad_()
model = gumbel1
with torch.no_grad():
    y = model(x)
infinite("output", y, [0, 1], [-np.inf, np.inf])
check("output", y, "float32", [2], [-np.inf, np.inf], [0, 0])
print("all as expected")
