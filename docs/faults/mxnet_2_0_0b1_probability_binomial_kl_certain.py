# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The divergence of a certain binomial from another is finite
# probability/binomial_kl_certain
# Seen on mxnet@2.0.0b1 (mxnet 2.0.0beta1, numpy 1.23.5, python 3.11.7): fail: output at step 1 (forward: x, in
# training): expected 6.9314718, got -inf, tolerance 3.5e-05. Cause: the logarithm of a chance of 0 is multiplied by a
# count of 0, which gives NaN.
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

class Binomial1(nn.HybridBlock):
    def __init__(self):
        super().__init__()
        self.probs = mx.gluon.Parameter(shape=(1,))
        self.other_probs = mx.gluon.Parameter(shape=(1,))

    def forward(self, x):
        d = mgp.Binomial(10, prob=self.probs.data().reshape(()))
        other = mgp.Binomial(10, prob=self.other_probs.data().reshape(()))
        y = mgp.kl_divergence(d, other)
        return y

binomial1 = Binomial1()
model = binomial1
model.initialize('zeros')
binomial1.probs.set_data(mx.np.array(np.array([1], 'float32').reshape(()).reshape((1,)), dtype='float32'))
binomial1.other_probs.set_data(mx.np.array(np.array([0.5], 'float32').reshape(()).reshape((1,)), dtype='float32'))
x = mx.np.array(np.array([0], 'float32'), dtype='float32')

def arranged(tensor, arrange):  # reads a weight, and lays it out as the expected values are
    return None if tensor is None else (arrange(read(tensor)[0]), read(tensor)[1])

with mx.autograd.train_mode():
    y = model(x)
mx.nd.waitall()
check("output", y, "float32", [], [6.93147181], [3.52e-05])
print("all as expected")
