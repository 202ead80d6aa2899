# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Far down, the density and the `cdf` keep their relative precision
# probability/lower_tail[method=cdf,family=generalized_pareto,dtype=float32]
# Seen on torch (torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): fail: output at step 1 (forward: x, in training):
# expected 9.9999997e-11, got 0, tolerance 3.2e-16, at [2]; 3 of 3 elements are wrong. Unexplained: no known fault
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

class GeneralizedPareto1(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.concentration = torch.nn.Parameter(torch.empty(()))
        self.loc = torch.nn.Parameter(torch.empty(()))
        self.scale = torch.nn.Parameter(torch.empty(()))

    def forward(self, x):
        D = torch.distributions
        d = D.GeneralizedPareto(self.loc, self.scale, self.concentration)
        y = d.cdf(x)
        return y

generalized_pareto1 = GeneralizedPareto1()
generalized_pareto1.concentration.data.copy_(torch.tensor(np.array([0.25], 'float32').reshape(())))
generalized_pareto1.loc.data.copy_(torch.tensor(np.array([0], 'float32').reshape(())))
generalized_pareto1.scale.data.copy_(torch.tensor(np.array([1.25], 'float32').reshape(())))
x = torch.tensor(np.array([1.25e-11, 3.75e-11, 1.25e-10], 'float32')).requires_grad_()
model = generalized_pareto1
y = model(x)
check("output", y, "float32", [3], [1.00000001e-11, 2.99999997e-11, 9.99999972e-11], [8.96e-17, 1.39e-16, 3.22e-16])
print("all as expected")
