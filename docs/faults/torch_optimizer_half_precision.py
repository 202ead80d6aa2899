# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Adam takes a finite step in float16
# optimizer/half_precision
# Seen on torch (torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): fail: dense.kernel at the end: expected -0.426, got
# nan, tolerance 0.12, at [0, 1]; 1 of 2 elements is wrong. Cause: Adam holds its moments and epsilon in float16,
# where small ones are zero.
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

dense1 = torch.nn.Linear(1, 2, bias=False)
dense1.to(dtype=torch.float16)
dense1.weight.data.copy_(torch.tensor(np.array([-0.70410156, -0.42626953], 'float32').reshape(1, 2).T.copy(), dtype=torch.float16))
x = torch.tensor(np.array([1], 'float32').reshape(1, 1), dtype=torch.float16).requires_grad_()
model = dense1

def arranged(tensor, arrange):  # reads a weight, and lays it out as the expected values are
    return None if tensor is None else (arrange(read(tensor)[0]), read(tensor)[1])

y = model(x)
y.backward(torch.tensor(np.array([1, 0], 'float32').reshape(1, 2), dtype=torch.float16))
optimizer = torch.optim.Adam(model.parameters(), lr=0.125, betas=(0.9, 0.999), eps=1e-08)
optimizer.step()
check("dense.kernel", arranged(dense1.weight, lambda a: a.T), "float16 or float32", [1, 2], [-0.8291, -0.4263], [0.364, 0.124])
print("all as expected")
