# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# At an edge of the support, the density is its limit
# probability/edges[method=log_prob,family=uniform_high,dtype=float32]
# Seen on mxnet@2.0.0b1 (mxnet 2.0.0beta1, numpy 1.23.5, python 3.11.7): fail: output at step 1 (forward: x, in
# training): expected float32, got float64. Unexplained: no known fault gives these values.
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

class Uniform1(nn.HybridBlock):
    def __init__(self):
        super().__init__()
        self.low = mx.gluon.Parameter(shape=(1,))
        self.high = mx.gluon.Parameter(shape=(1,))

    def forward(self, x):
        d = mgp.Uniform(self.low.data().reshape(()), self.high.data().reshape(()))
        y = d.log_prob(x)
        return y

uniform1 = Uniform1()
model = uniform1
model.initialize('zeros')
uniform1.low.set_data(mx.np.array(np.array([-1], 'float32').reshape(()).reshape((1,)), dtype='float32'))
uniform1.high.set_data(mx.np.array(np.array([3], 'float32').reshape(()).reshape((1,)), dtype='float32'))
x = mx.np.array(np.array([3], 'float32'), dtype='float32')
x.attach_grad('write')

def arranged(tensor, arrange):  # reads a weight, and lays it out as the expected values are
    return None if tensor is None else (arrange(read(tensor)[0]), read(tensor)[1])

with mx.autograd.train_mode():
    y = model(x)
mx.nd.waitall()
check("output", y, "float32", [1], [-np.inf], [0])
print("all as expected")
