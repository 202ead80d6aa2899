# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The gradient of Gumbel's cdf is zero far below its location
# probability/gumbel_far_below
# Seen on mxnet@2.0.0b1 (mxnet 2.0.0beta1, numpy 1.23.5, python 3.11.7): fail: gradient of x at step 2 (backward, in
# training): expected 0, got nan, tolerance 2.7e+06. Unexplained: no known fault gives these values.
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

class Gumbel1(nn.HybridBlock):
    def __init__(self):
        super().__init__()
        self.loc = mx.gluon.Parameter(shape=(1,))
        self.scale = mx.gluon.Parameter(shape=(1,))

    def forward(self, x):
        d = mgp.Gumbel(self.loc.data().reshape(()), self.scale.data().reshape(()))
        y = d.cdf(x)
        return y

gumbel1 = Gumbel1()
model = gumbel1
model.initialize('zeros')
gumbel1.loc.set_data(mx.np.array(np.array([100], 'float32').reshape(()).reshape((1,)), dtype='float32'))
gumbel1.scale.set_data(mx.np.array(np.array([1], 'float32').reshape(()).reshape((1,)), dtype='float32'))
x = mx.np.array(np.array([1], 'float32'), dtype='float32')
x.attach_grad('write')

def arranged(tensor, arrange):  # reads a weight, and lays it out as the expected values are
    return None if tensor is None else (arrange(read(tensor)[0]), read(tensor)[1])

with mx.autograd.record(train_mode=True):
    y = model(x)
mx.nd.waitall()
upstream = mx.np.array(np.array([2.0098479], 'float32'), dtype='float32')
try:
    if y.shape == upstream.shape:  # MXNet does not check this, and would write past the end of a buffer
        y.backward(upstream, train_mode=True)
except mx.MXNetError as error:  # an answer that reads no learnable parameter is a constant
    if "Cannot differentiate node" not in str(error):
        raise
mx.nd.waitall()
check("gradient of x", x.grad, "float32", [1], [0], [2710000])
print("all as expected")
