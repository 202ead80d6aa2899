# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A smoothing of 1 makes the target uniform
# cross_entropy/full_smoothing
# Seen on mlx (mlx 0.32.5, numpy 2.4.6, python 3.11.7): error: ValueError: Label smoothing must be in [0, 1), got 1.0.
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

class CrossEntropy1(nn.Module):
    def __call__(self, x):
        target = mx.array(np.array([2, 1, 2], 'float32'), dtype=mx.float32)
        return nn.losses.cross_entropy(x, target.astype(mx.int32), axis=1, label_smoothing=1.0, reduction='mean').reshape(1)

cross_entropy1 = CrossEntropy1()
model = cross_entropy1
x = mx.array(np.array([-1.4786183, 1.5614239, 1.0712713, -0.9629409, 0.059532613, -1.7043585, 0.58903384, 0.22753784, 1.0509324, -0.67071354, 0.30021992, -1.1083758], 'float32').reshape(3, 4), dtype=mx.float32)
y = model(x)
mx.eval(y, model.parameters())
check("output", y, "float32", [1], [1.82015178], [5.17e-06])
print("all as expected")
