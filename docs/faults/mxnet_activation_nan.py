# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Activations pass a NaN on, and keep it to its own element
# activation/nan[layer=relu]
# Seen on mxnet (mxnet 1.9.1, numpy 1.23.5, python 3.11.7): fail: output at step 2 (forward: x, in eval): expected
# nan, got 0, tolerance 0, at [0, 1]; 2 of 9 elements are wrong. Cause: a NaN comes out as zero.
import numpy as np

def check(name, tensor, dtype, shape, expected, tolerance, at=slice(None)):
    assert tensor is not None, f"{name}: missing"
    tensor = (np.array(float(tensor)), "bool") if isinstance(tensor, bool) else tensor
    values, found = tensor if isinstance(tensor, tuple) else read(tensor)
    assert found in dtype.split() and list(values.shape) == shape, f"{name}: got {found} {values.shape}"
    actual = values.ravel()[at].astype("float64")
    right = np.where(np.isfinite(expected), abs(actual - expected) <= tolerance, ~np.isfinite(actual))
    assert right.all(), f"{name}: expected {expected}, got {actual.tolist()}"

import mxnet as mx

def read(array):
    return array.asnumpy(), np.dtype(array.dtype).name

from mxnet.gluon import nn
relu1 = nn.Activation('relu')
model = relu1
model.initialize('zeros')
x = mx.nd.array(np.array([-1, np.nan, 1, 2, -2, 0.5, -0.5, 0.25, np.nan], 'float32').reshape(1, 9), dtype='float32')
x.attach_grad('write')
y = model(x)
mx.nd.waitall()
check("output", y, "float32", [1, 9], [0, np.nan, 1, 2, 0.5, 0, 0.25, np.nan], [1.3e-07, 0, 1.19e-06, 2.22e-06, 7.02e-07, 1.3e-07, 3.8e-07, 0], [0, 1, 2, 3, 5, 6, 7, 8])
print("all as expected")
