# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The `icdf` is right near 0 and near 1
# probability/extreme_quantiles[end=low,family=kumaraswamy,dtype=float32]
# Seen on torch (torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): fail: output at step 1 (forward: x, in training):
# expected 0.0012375, got 0, tolerance 2.4e-08, at [2]; 3 of 3 elements are wrong. Cause: a small chance is taken as
# the difference of two numbers near 1 or 1/2, which leaves it few digits.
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

class Kumaraswamy1(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.alpha = torch.nn.Parameter(torch.empty(()))
        self.beta = torch.nn.Parameter(torch.empty(()))

    def forward(self, x):
        D = torch.distributions
        d = D.Kumaraswamy(self.alpha, self.beta)
        y = d.icdf(x)
        return y

kumaraswamy1 = Kumaraswamy1()
kumaraswamy1.alpha.data.copy_(torch.tensor(np.array([3.5], 'float32').reshape(())))
kumaraswamy1.beta.data.copy_(torch.tensor(np.array([1.5], 'float32').reshape(())))
x = torch.tensor(np.array([1e-11, 3e-11, 1e-10], 'float32')).requires_grad_()
model = kumaraswamy1
y = model(x)
check("output", y, "float32", [3], [0.00064096021, 0.00087730665, 0.0012375004], [1.93e-08, 2.3e-08, 2.38e-08])
print("all as expected")
