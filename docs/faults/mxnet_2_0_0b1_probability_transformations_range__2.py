# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A map is right at the end of its range, and its log-determinant where its value overflows
# probability/transformations/range[point=sigmoid_ends]
# Seen on mxnet@2.0.0b1 (mxnet 2.0.0beta1, numpy 1.23.5, python 3.11.7): fail: output at step 1 (forward: x, in
# training): expected -inf, got -15.9424, tolerance 0, at [0]; 2 of 2 elements are wrong. Cause: the sigmoid's values
# are clamped to 1.2e-7 from 0 and 1, and so are those that its inverse is given.
import numpy as np

def infinite(name, tensor, at, expected):
    actual = read(tensor)[0].ravel()[at]
    assert (actual == expected).all(), f"{name}: expected {expected}, got {actual.tolist()}"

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
        y = t.inv(x)
        return y

sigmoid_transform1 = SigmoidTransform1()
model = sigmoid_transform1
model.initialize('zeros')
x = mx.np.array(np.array([0, 1], 'float32'), dtype='float32')
x.attach_grad('write')
with mx.autograd.train_mode():
    y = model(x)
mx.nd.waitall()
infinite("output", y, [0, 1], [-np.inf, np.inf])
check("output", y, "float32", [2], [-np.inf, np.inf], [0, 0])
print("all as expected")
