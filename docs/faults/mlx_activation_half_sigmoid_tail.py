# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The sigmoid reaches float16's subnormal numbers
# activation/half_sigmoid_tail
# Seen on mlx (mlx 0.32.5, numpy 2.4.6, python 3.11.7): fail: output at step 1 (forward: x, in training): expected
# 6.14e-06, got 0, tolerance 6.4e-07. Cause: the sigmoid holds exp(-x) in float16, where it overflows, so the result
# is zero.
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

sigmoid1 = nn.Sigmoid()
model = sigmoid1
model.set_dtype(mx.float16)
x = mx.array(np.array([-12], 'float32').reshape(1, 1), dtype=mx.float16)
y = model(x)
mx.eval(y, model.parameters())
check("output", y, "float16", [1, 1], [6.144e-06], [6.39e-07])
print("all as expected")
