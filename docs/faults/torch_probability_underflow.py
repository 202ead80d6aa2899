# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The `log_prob` is right where the density itself underflows
# probability/underflow[family=geometric,dtype=float32]
# Seen on torch (torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): fail: output at step 1 (forward: x, in training):
# expected -120, got -inf, tolerance 0.00069, at [0]; 3 of 3 elements are wrong. Cause: a logit is turned into a
# chance, which rounds to 0 or 1, before its logarithm is taken.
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

class Geometric1(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.logits = torch.nn.Parameter(torch.empty(()))

    def forward(self, x):
        D = torch.distributions
        d = D.Geometric(logits=self.logits)
        y = d.log_prob(x)
        return y

geometric1 = Geometric1()
geometric1.logits.data.copy_(torch.tensor(np.array([120], 'float32').reshape(())))
x = torch.tensor(np.array([1, 2, 3], 'float32'))
model = geometric1
y = model(x)
check("output", y, "float32", [3], [-120, -240, -360], [0.000692, 0.000905, 0.00111])
print("all as expected")
