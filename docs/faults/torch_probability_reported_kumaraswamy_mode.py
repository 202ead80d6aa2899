# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The mode of Kumaraswamy(2, 3) is 0.4472
# probability/reported/kumaraswamy_mode
# Seen on torch (torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): fail: output at step 1 (forward: x, in training):
# expected 0.4472136, got nan, tolerance 1.7e-06. Cause: the mode is taken from logarithms of 1 - beta and 1 - alpha
# beta, which are negative wherever it exists.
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
        y = d.mode
        return y

kumaraswamy1 = Kumaraswamy1()
kumaraswamy1.alpha.data.copy_(torch.tensor(np.array([2], 'float32').reshape(())))
kumaraswamy1.beta.data.copy_(torch.tensor(np.array([3], 'float32').reshape(())))
x = torch.tensor(np.array([0], 'float32'))
model = kumaraswamy1
y = model(x)
check("output", y, "float32", [], [0.447213595], [1.7e-06])
print("all as expected")
