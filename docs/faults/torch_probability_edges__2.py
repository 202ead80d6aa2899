# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# At an edge of the support, the density is its limit
# probability/edges[method=log_prob,family=fisher_snedecor_flat,dtype=float32]
# Seen on torch (torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): fail: output at step 1 (forward: x, in training):
# expected 1.11e-16, got nan, tolerance 8.7e-06. Cause: at an edge of the support the formula meets zero times
# infinity, or infinity minus infinity.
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

class FisherSnedecor1(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.df1 = torch.nn.Parameter(torch.empty(()))
        self.df2 = torch.nn.Parameter(torch.empty(()))

    def forward(self, x):
        D = torch.distributions
        d = D.FisherSnedecor(self.df1, self.df2)
        y = d.log_prob(x)
        return y

fisher_snedecor1 = FisherSnedecor1()
fisher_snedecor1.df1.data.copy_(torch.tensor(np.array([2], 'float32').reshape(())))
fisher_snedecor1.df2.data.copy_(torch.tensor(np.array([5], 'float32').reshape(())))
x = torch.tensor(np.array([0], 'float32')).requires_grad_()
model = fisher_snedecor1
with torch.no_grad():
    y = model(x)
check("output", y, "float32", [1], [1.11e-16], [8.74e-06])
print("all as expected")
