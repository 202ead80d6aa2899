# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A narrow normal has finite gradients where they fit the dtype
# probability/normal_narrow
# Seen on torch (torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): fail: gradient of normal.scale at step 2 (backward, in
# training): expected 2.0098478e+30, got inf, tolerance 9.3e+24. Unexplained: no known fault gives these values.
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

class Normal1(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.loc = torch.nn.Parameter(torch.empty(()))
        self.scale = torch.nn.Parameter(torch.empty(()))

    def forward(self, x):
        D = torch.distributions
        d = D.Normal(self.loc, self.scale)
        y = d.log_prob(x)
        return y

normal1 = Normal1()
normal1.loc.data.copy_(torch.tensor(np.array([0], 'float32').reshape(())))
normal1.scale.data.copy_(torch.tensor(np.array([1e-10], 'float32').reshape(())))
x = torch.tensor(np.array([1], 'float32')).requires_grad_()
model = normal1
y = model(x)
if y.requires_grad:
    y.backward(torch.tensor(np.array([2.0098479], 'float32')))
check("gradient of normal.scale", normal1.scale.grad, "float32", [], [2.0098478e+30], [9.26e+24])
print("all as expected")
