# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# An affine map's log-determinant is summed over its event axes
# probability/transformations/event_axes[event_axes=2,batch=shared,method=inverse_log_det]
# Seen on torch (torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): fail: output at step 1 (forward: x, in training):
# expected -7.0052125, got -0.5837677, tolerance 5.4e-05, at [1]; 2 of 2 elements are wrong. Cause: the
# log-determinant sums over the factor's own elements, and not over all of the event that it scales.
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

class AffineTransform1(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.shift = torch.nn.Parameter(torch.empty(()))
        self.factor = torch.nn.Parameter(torch.empty(()))

    def forward(self, x):
        D = torch.distributions
        t = D.AffineTransform(self.shift, self.factor, event_dim=2)
        y = t.inv.log_abs_det_jacobian(x, t.inv(x))
        return y

affine_transform1 = AffineTransform1()
affine_transform1.shift.data.copy_(torch.tensor(np.array([-1.9531299], 'float32').reshape(())))
affine_transform1.factor.data.copy_(torch.tensor(np.array([1.7927804], 'float32').reshape(())))
x = torch.tensor(np.array([-2.8534598, 0.15266041, -3.3641164, -1.4709843, -1.9759513, -1.5690483, -1.3342012, -1.2142211, -2.49523, -1.7719934, -2.3341348, -4.003686, -1.6283726, 0.66819346, -4.442047, -3.868885, -1.1186045, -3.073769, -2.7825165, -1.9286739, -1.9882456, -1.1700009, -0.9789363, -2.0971208], 'float32').reshape(2, 4, 3)).requires_grad_()
model = affine_transform1
y = model(x)
check("output", y, "float32", [2], [-7.00521253, -7.00521253], [5.59e-05, 5.42e-05])
print("all as expected")
