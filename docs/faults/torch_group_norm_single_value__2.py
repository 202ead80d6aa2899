# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Normalizing a single value gives beta
# group_norm/single_value[layer=instance_norm]
# Seen on torch (torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): error: ValueError: Expected more than 1 spatial
# element when training, got input size torch.Size([1, 2, 1])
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

instance_norm1 = torch.nn.InstanceNorm1d(2, affine=True, eps=1e-05)
instance_norm1.weight.data.copy_(torch.tensor(np.array([0.602925, 1.7641976], 'float32')))
instance_norm1.bias.data.copy_(torch.tensor(np.array([-1.2016627, 1.4365472], 'float32')))
x = torch.tensor(np.array([0.5667554, -0.7583071], 'float32').reshape(1, 2, 1)).requires_grad_()
model = instance_norm1
with torch.no_grad():
    y = model(x)
check("output", y, "float32", [1, 2, 1], [-1.201663, 1.436547], [0.000293, 0.000515])
print("all as expected")
