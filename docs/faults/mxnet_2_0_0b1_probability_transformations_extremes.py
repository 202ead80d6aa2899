# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The sigmoid and the exponential stay right far out
# probability/transformations/extremes[point=sigmoid_log_det,dtype=float32]
# Seen on mxnet@2.0.0b1 (mxnet 2.0.0beta1, numpy 1.23.5, python 3.11.7): fail: output at step 1 (forward: x, in
# training): expected -100, got -inf, tolerance 0.00034, at [1]; 3 of 3 elements are wrong. Cause: the softplus is
# taken as log(1 + exp(x)), whose exponential overflows.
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

class SigmoidTransform1(nn.HybridBlock):
    def forward(self, x):
        t = mgp.SigmoidTransform()
        y = t.log_det_jacobian(x, t(x))
        return y

sigmoid_transform1 = SigmoidTransform1()
model = sigmoid_transform1
model.initialize('zeros')
x = mx.np.array(np.array([-120, 100, 150], 'float32'), dtype='float32')
x.attach_grad('write')
with mx.autograd.record(train_mode=True):
    y = model(x)
mx.nd.waitall()
check("output", y, "float32", [3], [-120, -100, -150], [0.000374, 0.000345, 0.000471])
print("all as expected")
