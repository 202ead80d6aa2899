# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The second derivative of a saturated tanh is zero
# activation/saturated_second_derivative
# Seen on mlx (mlx 0.32.5, numpy 2.4.6, python 3.11.7): fail: second derivative by x at step 1 (second_derivative: x,
# in training): expected 0, got nan, tolerance 1.4e-06, at [0, 0]; 2 of 3 elements are wrong. Unexplained: no known
# fault gives these values.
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

tanh1 = nn.Tanh()
model = tanh1
x = mx.array(np.array([100, -100, 0.5], 'float32').reshape(1, 3), dtype=mx.float32)

def apply(*arrays):
    [x] = arrays
    return model(x)

def first(*arrays):
    return mx.vjp(apply, list(arrays[:-1]), [arrays[-1]])[1]

_, second = mx.vjp(first, [x, mx.array(np.array([0.45838264, 0.28465515, -0.63571435], 'float32').reshape(1, 3), dtype=mx.float32)], [mx.array(np.array([-0.26223275, 0.6744419, 0.40808544], 'float32').reshape(1, 3), dtype=mx.float32)])
mx.eval(second, model.parameters())
check("second derivative by x", second[0], "float32", [1, 3], [0, 0, 0.188566728], [1.39e-06, 1.7e-06, 1.09e-06])
print("all as expected")
