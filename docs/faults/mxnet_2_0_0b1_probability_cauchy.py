# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The Cauchy distribution is right in each regime of its parameters
# probability/cauchy[regime=narrow,method=mean,dtype=float32]
# Seen on mxnet@2.0.0b1 (mxnet 2.0.0beta1, numpy 1.23.5, python 3.11.7): fail: output at step 1 (forward: x, in
# training): expected the shape [3], got []. Unexplained: no known fault gives these values.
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

class Cauchy1(nn.HybridBlock):
    def __init__(self):
        super().__init__()
        self.loc = mx.gluon.Parameter(shape=(3,))
        self.scale = mx.gluon.Parameter(shape=(3,))

    def forward(self, x):
        d = mgp.Cauchy(self.loc.data(), self.scale.data())
        y = d.mean
        return y

cauchy1 = Cauchy1()
model = cauchy1
model.initialize('zeros')
cauchy1.loc.set_data(mx.np.array(np.array([-0.002, 0, 0.003], 'float32'), dtype='float32'))
cauchy1.scale.set_data(mx.np.array(np.array([0.001, 0.002, 0.0005], 'float32'), dtype='float32'))
x = mx.np.array(np.array([0], 'float32'), dtype='float32')
with mx.autograd.record(train_mode=True):
    y = mx.np.array(model(x), dtype='float32')
mx.nd.waitall()
check("output", y, "float32", [3], [np.nan, np.nan, np.nan], [0, 0, 0])
print("all as expected")
