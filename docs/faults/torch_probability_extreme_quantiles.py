# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The `icdf` is right near 0 and near 1
# probability/extreme_quantiles[end=low,family=half_cauchy,dtype=float32]
# Seen on torch (torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): imprecise: output at step 1 (forward: x, in training):
# expected 1.9634954e-10, got 0, tolerance 5.1e-16, at [2]; 3 of 3 elements are wrong. Cause: a small chance is taken
# as the difference of two numbers near 1 or 1/2, which leaves it few digits.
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

class HalfCauchy1(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.scale = torch.nn.Parameter(torch.empty(()))

    def forward(self, x):
        D = torch.distributions
        d = D.HalfCauchy(self.scale)
        y = d.icdf(x)
        return y

half_cauchy1 = HalfCauchy1()
half_cauchy1.scale.data.copy_(torch.tensor(np.array([1.25], 'float32').reshape(())))
x = torch.tensor(np.array([1e-11, 3e-11, 1e-10], 'float32')).requires_grad_()
model = half_cauchy1
y = model(x)
check("output", y, "float32", [3], [1.9634954e-11, 5.89048603e-11, 1.96349543e-10], [1.63e-16, 2.69e-16, 5.06e-16])
print("all as expected")
