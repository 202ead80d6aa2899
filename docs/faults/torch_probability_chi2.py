# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The chi-squared distribution is right in each regime of its parameters
# probability/chi2[regime=few,method=entropy,dtype=float64]
# Seen on torch (torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): imprecise: gradient of chi2.df at step 2 (backward, in
# training): expected -1.172467943629386, got -1.172467943887894, tolerance 4.8e-14, at [1]; 2 of 3 elements are
# wrong. Cause: the derivative of the digamma function is a short series, good to about nine digits.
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

class Chi21(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.df = torch.nn.Parameter(torch.empty((3,)))

    def forward(self, x):
        D = torch.distributions
        d = D.Chi2(self.df)
        y = d.entropy()
        return y

chi21 = Chi21()
chi21.to(dtype=torch.float64)
chi21.df.data.copy_(torch.tensor(np.array([0.75, 1, 2], 'float64')))
x = torch.tensor(np.array([0], 'float64'))
model = chi21
y = model(x)
if y.requires_grad:
    y.backward(torch.tensor(np.array([0.46225917674901573, -0.6762805396452676, 1.7099208304520848], 'float64')))
check("gradient of chi2.df", chi21.df.grad, "float64", [3], [1.4101472787897786, -1.1724679436293863, 0.8549604152260424], [5.46e-14, 4.83e-14, 4.76e-14])
print("all as expected")
