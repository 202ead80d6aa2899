# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The `icdf` is right near 0 and near 1
# probability/extreme_quantiles[end=low,family=laplace,dtype=float32]
# Seen on mxnet@2.0.0b1 (mxnet 2.0.0beta1, numpy 1.23.5, python 3.11.7): fail: output at step 1 (forward: x, in
# training): expected -27.66588, got -inf, tolerance 9.3e-05, at [2]; 3 of 3 elements are wrong. Unexplained: no known
# fault gives these values.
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

class Laplace1(nn.HybridBlock):
    def __init__(self):
        super().__init__()
        self.loc = mx.gluon.Parameter(shape=(1,))
        self.scale = mx.gluon.Parameter(shape=(1,))

    def forward(self, x):
        d = mgp.Laplace(self.loc.data().reshape(()), self.scale.data().reshape(()))
        y = d.icdf(x)
        return y

laplace1 = Laplace1()
model = laplace1
model.initialize('zeros')
laplace1.loc.set_data(mx.np.array(np.array([0.25], 'float32').reshape(()).reshape((1,)), dtype='float32'))
laplace1.scale.set_data(mx.np.array(np.array([1.25], 'float32').reshape(()).reshape((1,)), dtype='float32'))
x = mx.np.array(np.array([1e-11, 3e-11, 1e-10], 'float32'), dtype='float32')
x.attach_grad('write')

def arranged(tensor, arrange):  # reads a weight, and lays it out as the expected values are
    return None if tensor is None else (arrange(read(tensor)[0]), read(tensor)[1])

with mx.autograd.record(train_mode=True):
    y = model(x)
mx.nd.waitall()
check("output", y, "float32", [3], [-30.5441111, -29.1708457, -27.6658797], [0.0001, 0.000107, 9.25e-05])
print("all as expected")
