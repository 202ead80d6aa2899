# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A chance of exactly 0 or 1 gives an exact answer
# probability/certainty[method=log_prob,family=bernoulli_always,dtype=float32]
# Seen on torch (torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): fail: output at step 1 (forward: x, in training):
# expected -inf, got -15.9424, tolerance 0, at [0]; 1 of 2 elements is wrong. Cause: chances are clamped away from 0
# and 1, so that what is impossible gets a finite `log_prob`.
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

class Bernoulli1(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.probs = torch.nn.Parameter(torch.empty(()))

    def forward(self, x):
        D = torch.distributions
        d = D.Bernoulli(probs=self.probs)
        y = d.log_prob(x)
        return y

bernoulli1 = Bernoulli1()
bernoulli1.probs.data.copy_(torch.tensor(np.array([1], 'float32').reshape(())))
x = torch.tensor(np.array([0, 1], 'float32'))
model = bernoulli1
with torch.no_grad():
    y = model(x)
infinite("output", y, [0], [-np.inf])
check("output", y, "float32", [2], [-np.inf, 0], [0, 1.52e-06])
print("all as expected")
