# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A map is right at the end of its range, and its log-determinant where its value overflows
# probability/transformations/range[point=sigmoid_ends]
# Seen on torch (torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): fail: output at step 1 (forward: x, in training):
# expected -inf, got -87.3365, tolerance 0, at [0]; 2 of 2 elements are wrong. Unexplained: no known fault gives these
# values.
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

class SigmoidTransform1(torch.nn.Module):
    def __init__(self):
        super().__init__()

    def forward(self, x):
        D = torch.distributions
        t = D.SigmoidTransform()
        y = t.inv(x)
        return y

sigmoid_transform1 = SigmoidTransform1()
x = torch.tensor(np.array([0, 1], 'float32')).requires_grad_()
model = sigmoid_transform1
with torch.no_grad():
    y = model(x)
infinite("output", y, [0, 1], [-np.inf, np.inf])
check("output", y, "float32", [2], [-np.inf, np.inf], [0, 0])
print("all as expected")
