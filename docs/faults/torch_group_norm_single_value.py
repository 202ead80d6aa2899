# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Normalizing a single value gives beta
# group_norm/single_value[layer=group_norm]
# Seen on torch (torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): error: ValueError: Expected more than 1 value per
# channel when training, got input size [1, 2, 1]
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

group_norm1 = torch.nn.GroupNorm(2, 2, eps=1e-05)
group_norm1.weight.data.copy_(torch.tensor(np.array([0.7814747, 0.9987289], 'float32')))
group_norm1.bias.data.copy_(torch.tensor(np.array([1.4308368, 1.9939759], 'float32')))
x = torch.tensor(np.array([0.5667554, -0.7583071], 'float32').reshape(1, 2, 1)).requires_grad_()
model = group_norm1
with torch.no_grad():
    y = model(x)
check("output", y, "float32", [1, 2, 1], [1.430837, 1.993976], [0.000265, 0.000325])
print("all as expected")
