# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Softmax and its logarithm survive large logits, minus infinity and long rows
# softmax/hard_data[layer=log_softmax,x=one_class]
# Seen on mxnet (mxnet 1.9.1, numpy 1.23.5, python 3.11.7): imprecise: gradient of x at step 3 (backward, in eval):
# expected 0, got 1.67e-06, tolerance 1.4e-06, at [2, 0]; 2 of 3 elements are wrong. Cause: the logarithm is a fast
# approximation, good to five or six decimal places.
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

class LogSoftmax1(nn.HybridBlock):
    def hybrid_forward(self, F, x):
        return F.log_softmax(x, axis=-1)

log_softmax1 = LogSoftmax1()
model = log_softmax1
model.initialize('zeros')
x = mx.nd.array(np.array([-1.879588, 1.1688693, -0.9817498], 'float32').reshape(3, 1), dtype='float32')
x.attach_grad('write')
with mx.autograd.record(train_mode=False):
    y = model(x)
mx.nd.waitall()
y.backward(mx.nd.array(np.array([0.52695596, -0.60761446, -1.1515127], 'float32').reshape(3, 1), dtype='float32'), train_mode=False)
mx.nd.waitall()
check("gradient of x", x.grad, "float32", [3, 1], [0, 0, 0], [8.05e-07, 8.48e-07, 1.35e-06])
print("all as expected")
