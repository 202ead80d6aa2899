# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The entropy of many trials has the precision of float64
# probability/reported/multinomial_entropy
# Seen on torch (torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): imprecise: output at step 1 (forward: x, in training):
# expected 4.8405248, got 4.8395024, tolerance 3.3e-05. Cause: some part of a float64 computation is done in float32.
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

class Multinomial1(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.probs = torch.nn.Parameter(torch.empty((2,)))

    def forward(self, x):
        D = torch.distributions
        d = D.Multinomial(5000, probs=self.probs)
        y = d.entropy()
        return y

multinomial1 = Multinomial1()
multinomial1.to(dtype=torch.float64)
multinomial1.probs.requires_grad_(False)
multinomial1.probs.data.copy_(torch.tensor(np.array([0.25, 0.75], 'float64')))
x = torch.tensor(np.array([0], 'float64'))
model = multinomial1
with torch.no_grad():
    y = model(x)
check("output", y, "float64", [], [4.84052481], [3.31e-05])
print("all as expected")
