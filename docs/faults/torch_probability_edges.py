# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# At an edge of the support, the density is its limit
# probability/edges[method=log_prob,family=generalized_pareto,dtype=float64]
# Seen on torch (torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): error: RuntimeError: Double did not match Float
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
        y = d.log_prob(x)
        return y

generalized_pareto1 = GeneralizedPareto1()
generalized_pareto1.to(dtype=torch.float64)
generalized_pareto1.concentration.data.copy_(torch.tensor(np.array([0.25], 'float64').reshape(())))
generalized_pareto1.loc.data.copy_(torch.tensor(np.array([1], 'float64').reshape(())))
generalized_pareto1.scale.data.copy_(torch.tensor(np.array([2], 'float64').reshape(())))
x = torch.tensor(np.array([1], 'float64')).requires_grad_()
model = generalized_pareto1
with torch.no_grad():
    y = model(x)
check("output", y, "float64", [1], [-0.6931471805599453], [2.24e-14])
print("all as expected")
