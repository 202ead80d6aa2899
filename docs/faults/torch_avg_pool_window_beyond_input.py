# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# In ceil mode, a window may be larger than the input
# avg_pool/window_beyond_input[shape=1x2x1x1x1]
# Seen on torch (torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): error: RuntimeError: input image (T: 1 H: 1 W: 1)
# smaller than kernel size (kT: 2 kH: 2 kW: 2)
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

avg_pool1 = torch.nn.AvgPool3d(kernel_size=(2, 2, 2), stride=(2, 2, 2), count_include_pad=False, padding=(0, 0, 0), ceil_mode=True)
x = torch.tensor(np.array([-1.0325218, -0.91630435], 'float32').reshape(1, 2, 1, 1, 1)).requires_grad_()
model = avg_pool1
with torch.no_grad():
    y = model(x)
check("output", y, "float32", [1, 2, 1, 1, 1], [-1.03252184, -0.91630435], [4.96e-06, 4.66e-06])
print("all as expected")
