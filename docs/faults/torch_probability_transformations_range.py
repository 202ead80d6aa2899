# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A map is right at the end of its range, and its log-determinant where its value overflows
# probability/transformations/range[point=power_overflows]
# Seen on torch (torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): fail: output at step 1 (forward: x, in training):
# expected 212.95479, got inf, tolerance 0.00079. Cause: the log-determinant is taken from the power itself, which
# overflows.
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

class PowerTransform1(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.exponent = torch.nn.Parameter(torch.empty(()))

    def forward(self, x):
        D = torch.distributions
        t = D.PowerTransform(self.exponent)
        y = t.log_abs_det_jacobian(x, t(x))
        return y

power_transform1 = PowerTransform1()
power_transform1.exponent.data.copy_(torch.tensor(np.array([300], 'float32').reshape(())))
x = torch.tensor(np.array([2], 'float32')).requires_grad_()
model = power_transform1
with torch.no_grad():
    y = model(x)
check("output", y, "float32", [1], [212.954789], [0.000787])
print("all as expected")
