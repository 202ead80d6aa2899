# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A transposed convolution over one axis takes a stride and a dilation together in each dtype
# conv_transpose/stride_and_dilation[dtype=float64]
# Seen on mxnet (mxnet 1.9.1, numpy 1.23.5, python 3.11.7): fail: output at step 1 (forward: x, in training): expected
# 0, got 2, tolerance 1e-14, at [0, 0, 3]; 2 of 5 elements are wrong. Unexplained: no known fault gives these values.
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
conv_transpose1 = nn.Conv1DTranspose(1, (2,), strides=(2,), padding=(0,), dilation=(2,), output_padding=(0,), groups=1, use_bias=False, in_channels=1)
model = conv_transpose1
model.cast('float64')
model.initialize('zeros')
conv_transpose1.weight.set_data(mx.nd.array(np.array([1, 10], 'float64').reshape(2, 1, 1).transpose(1, 2, 0).copy(), dtype='float64'))
x = mx.nd.array(np.array([1, 2], 'float64').reshape(1, 1, 2), dtype='float64')
x.attach_grad('write')

def arranged(tensor, arrange):  # reads a weight, and lays it out as the expected values are
    return None if tensor is None else (arrange(read(tensor)[0]), read(tensor)[1])

with mx.autograd.train_mode():
    y = model(x)
mx.nd.waitall()
check("output", y, "float64", [1, 1, 5], [1, 0, 12, 0, 20], [2.44e-14, 1.04e-14, 1.5e-13, 1.04e-14, 2.92e-13])
print("all as expected")
