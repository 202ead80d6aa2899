# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The half-Cauchy distribution is right in each regime of its parameters
# probability/half_cauchy[regime=narrow,method=mean,dtype=float32]
# Seen on mxnet@2.0.0b1 (mxnet 2.0.0beta1, numpy 1.23.5, python 3.11.7): fail: output at step 1 (forward: x, in
# training): expected inf, got 0.000797885, tolerance 0, at [0]; 3 of 3 elements are wrong. Cause: the mean and the
# variance are those of a half-normal distribution with the same scale.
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

class HalfCauchy1(nn.HybridBlock):
    def __init__(self):
        super().__init__()
        self.scale = mx.gluon.Parameter(shape=(3,))

    def forward(self, x):
        d = mgp.HalfCauchy(self.scale.data())
        y = d.mean
        return y

half_cauchy1 = HalfCauchy1()
model = half_cauchy1
model.initialize('zeros')
half_cauchy1.scale.set_data(mx.np.array(np.array([0.001, 0.002, 0.0005], 'float32'), dtype='float32'))
x = mx.np.array(np.array([0], 'float32'), dtype='float32')
with mx.autograd.record(train_mode=True):
    y = model(x)
mx.nd.waitall()
check("output", y, "float32", [3], [np.inf, np.inf, np.inf], [0, 0, 0])
print("all as expected")
