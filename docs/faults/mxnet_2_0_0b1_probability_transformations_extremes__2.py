# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The sigmoid and the exponential stay right far out
# probability/transformations/extremes[point=softmax,dtype=float32]
# Seen on mxnet@2.0.0b1 (mxnet 2.0.0beta1, numpy 1.23.5, python 3.11.7): error: AssertionError: Length input is not
# used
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
mx.npx.set_np()

def read(array):
    return array.asnumpy(), np.dtype(array.dtype).name

from mxnet.gluon import nn
import mxnet.gluon.probability as mgp

class SoftmaxTransform1(nn.HybridBlock):
    def forward(self, x):
        t = mgp.SoftmaxTransform()
        y = t(x)
        return y

softmax_transform1 = SoftmaxTransform1()
model = softmax_transform1
model.initialize('zeros')
x = mx.np.array(np.array([200, 201, 199], 'float32'), dtype='float32')
x.attach_grad('write')
with mx.autograd.record(train_mode=True):
    y = model(x)
mx.nd.waitall()
check("output", y, "float32", [3], [0.2447285, 0.665241, 0.09003057], [8.57e-05, 8.96e-05, 5.87e-05])
print("all as expected")
