# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The sigmoid's log-determinant has float64's digits far from zero
# probability/transformations/sigmoid_tail
# Seen on torch (torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): fail: output at step 1 (forward: x, in training):
# expected -25.00000000002778, got -25.00000000001389, tolerance 6.4e-13, at [0]; 2 of 2 elements are wrong. Cause:
# the softplus is taken as its argument above 20, which drops a term that float64 holds.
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

class SigmoidTransform1(torch.nn.Module):
    def __init__(self):
        super().__init__()

    def forward(self, x):
        D = torch.distributions
        t = D.SigmoidTransform()
        y = t.log_abs_det_jacobian(x, t(x))
        return y

sigmoid_transform1 = SigmoidTransform1()
sigmoid_transform1.to(dtype=torch.float64)
x = torch.tensor(np.array([-25, 25], 'float64')).requires_grad_()
model = sigmoid_transform1
with torch.no_grad():
    y = model(x)
check("output", y, "float64", [2], [-25.000000000027775, -25.000000000027775], [6.4e-13, 6.84e-13])
print("all as expected")
