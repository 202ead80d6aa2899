# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The two distributions of a KL divergence broadcast against each other
# probability/kl_broadcast[family=bernoulli]
# Seen on torch (torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): error: IndexError: The shape of the mask [3] at index
# 0 does not match the shape of the indexed tensor [2, 3] at index 0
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

class Bernoulli1(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.probs = torch.nn.Parameter(torch.empty((2, 1)))
        self.other_probs = torch.nn.Parameter(torch.empty((3,)))

    def forward(self, x):
        D = torch.distributions
        d = D.Bernoulli(probs=self.probs)
        other = D.Bernoulli(probs=self.other_probs)
        y = D.kl_divergence(d, other)
        return y

bernoulli1 = Bernoulli1()
bernoulli1.probs.data.copy_(torch.tensor(np.array([0.68198276, 0.5345606], 'float32').reshape(2, 1)))
bernoulli1.other_probs.data.copy_(torch.tensor(np.array([0.8304149, 0.26088813, 0.73186314], 'float32')))
x = torch.tensor(np.array([0], 'float32'))
model = bernoulli1
y = model(x)
check("output", y, "float32", [2, 3], [0.065656787, 0.38712804, 0.006115726, 0.23445671, 0.16821835, 0.088751172], [4.75e-06, 4.63e-06, 4.72e-06, 5.21e-06, 3.7e-06, 3.93e-06])
print("all as expected")
