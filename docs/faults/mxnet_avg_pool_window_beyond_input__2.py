# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# In ceil mode, a window may be larger than the input
# avg_pool/window_beyond_input[shape=1x2x1x1]
# Seen on mxnet (mxnet 1.9.1, numpy 1.23.5, python 3.11.7): error: MXNetError: Check failed: param.kernel[0] <=
# dshape_nchw[2] + 2 * param.pad[0]: kernel size (2) exceeds input (1 padded to 1)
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
avg_pool1 = nn.AvgPool2D((2, 2), strides=(2, 2), padding=(0, 0), ceil_mode=True, count_include_pad=False)
model = avg_pool1
model.initialize('zeros')
x = mx.nd.array(np.array([1.390948, 0.8137923], 'float32').reshape(1, 2, 1, 1), dtype='float32')
x.attach_grad('write')
with mx.autograd.train_mode():
    y = model(x)
mx.nd.waitall()
check("output", y, "float32", [1, 2, 1, 1], [1.39094806, 0.813792288], [4.82e-06, 3.56e-06])
print("all as expected")
