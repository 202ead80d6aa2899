# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Softmax and its logarithm work over an axis of size 1
# softmax/single_class[layer=softmax]
# Seen on mlx (mlx 0.32.5, numpy 2.4.6, python 3.11.7): crash: the process died: Segmentation fault
import numpy as np

def check(name, tensor, dtype, shape, expected, tolerance, at=slice(None)):
    assert tensor is not None, f"{name}: missing"
    tensor = (np.array(float(tensor)), "bool") if isinstance(tensor, bool) else tensor
    values, found = tensor if isinstance(tensor, tuple) else read(tensor)
    assert found in dtype.split() and list(values.shape) == shape, f"{name}: got {found} {values.shape}"
    actual = values.ravel()[at].astype("float64")
    right = np.where(np.isfinite(expected), abs(actual - expected) <= tolerance, ~np.isfinite(actual))
    assert right.all(), f"{name}: expected {expected}, got {actual.tolist()}"

import mlx.core as mx
import mlx.nn as nn
mx.set_default_device(mx.cpu)

def read(array):
    wide = array.astype(mx.float32) if array.dtype == mx.bfloat16 else array  # NumPy has no bfloat16
    mx.eval(wide)
    return np.array(wide), str(array.dtype).split(".")[-1]

class Softmax1(nn.Module):
    def __call__(self, x):
        return nn.softmax(x, axis=0)

softmax1 = Softmax1()
model = softmax1
x = mx.array(np.array([0.5], 'float32').reshape(1, 1), dtype=mx.float32)
y = model(x)
mx.eval(y, model.parameters())
check("output", y, "float32", [1, 1], [1], [2.2e-06])
print("all as expected")
