# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# At an edge of the support, the density is its limit
# probability/edges[method=log_prob,family=uniform_low,dtype=float64]
# Seen on mxnet@2.0.0b1 (mxnet 2.0.0beta1, numpy 1.23.5, python 3.11.7): fail: output at step 1 (forward: x, in
# training): expected -1.386294361119891, got -inf, tolerance 3.7e-14. Cause: the density is 0 at the lower end, which
# a draw can reach.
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
mx.npx.set_np(dtype=True)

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
model.cast('float64')
model.initialize('zeros')
uniform1.low.set_data(mx.np.array(np.array([-1], 'float64').reshape(()).reshape((1,)), dtype='float64'))
uniform1.high.set_data(mx.np.array(np.array([3], 'float64').reshape(()).reshape((1,)), dtype='float64'))
x = mx.np.array(np.array([-1], 'float64'), dtype='float64')
x.attach_grad('write')

def arranged(tensor, arrange):  # reads a weight, and lays it out as the expected values are
    return None if tensor is None else (arrange(read(tensor)[0]), read(tensor)[1])

with mx.autograd.train_mode():
    y = model(x)
mx.nd.waitall()
check("output", y, "float64", [1], [-1.3862943611198906], [3.73e-14])
print("all as expected")
