# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The input's gradient is finite in float16 where the variance is small
# batch_norm/half_small_variance
# Seen on mlx (mlx 0.32.5, numpy 2.4.6, python 3.11.7): fail: gradient of x at step 2 (backward, in training):
# expected -13.8, got nan, tolerance 2.3, at [0, 0]; 2 of 2 elements are wrong. Unexplained: no known fault gives
# these values.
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

batch_norm1 = nn.BatchNorm(1, momentum=0.1, eps=1e-05, affine=True)
model = batch_norm1
model.set_dtype(mx.float16)
batch_norm1.weight = mx.array(np.array([0.9868164], 'float32'), dtype=mx.float16)
batch_norm1.bias = mx.array(np.array([-1.3710938], 'float32'), dtype=mx.float16)
batch_norm1.running_mean = mx.array(np.array([1.7998047], 'float32'), dtype=mx.float16)
batch_norm1.running_var = mx.array(np.array([1.1894531], 'float32'), dtype=mx.float16)
x = mx.array(np.array([0.020004272, 0.0040016174], 'float32').reshape(2, 1), dtype=mx.float16)

def apply(*arrays):
    [x, batch_norm1.weight, batch_norm1.bias] = arrays
    return model(x)

[y], gradients = mx.vjp(apply, [x, batch_norm1.weight, batch_norm1.bias], [mx.array(np.array([-0.20019531, 1.5761719], 'float32').reshape(2, 1), dtype=mx.float16)])
mx.eval(y, model.parameters())
mx.eval(gradients)
check("gradient of x", gradients[0], "float16", [2, 1], [-13.76, 13.76], [2.32, 2.3])
print("all as expected")
