# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The divergence of a certain binomial from another is finite
# probability/binomial_kl_certain
# Seen on torch (torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): fail: output at step 1 (forward: x, in training):
# expected 6.9314718, got -inf, tolerance 3.5e-05. Cause: the logarithm of a chance of 0 is multiplied by a count of
# 0, which gives NaN.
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

class Binomial1(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.probs = torch.nn.Parameter(torch.empty(()))
        self.other_probs = torch.nn.Parameter(torch.empty(()))

    def forward(self, x):
        D = torch.distributions
        d = D.Binomial(10, probs=self.probs)
        other = D.Binomial(10, probs=self.other_probs)
        y = D.kl_divergence(d, other)
        return y

binomial1 = Binomial1()
binomial1.probs.data.copy_(torch.tensor(np.array([1], 'float32').reshape(())))
binomial1.other_probs.data.copy_(torch.tensor(np.array([0.5], 'float32').reshape(())))
x = torch.tensor(np.array([0], 'float32'))
model = binomial1
with torch.no_grad():
    y = model(x)
check("output", y, "float32", [], [6.93147181], [3.52e-05])
print("all as expected")
