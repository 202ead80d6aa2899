# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A chance of exactly 0 or 1 gives an exact answer
# probability/certainty[method=log_prob,family=negative_binomial,dtype=float32]
# Seen on mxnet@2.0.0b1 (mxnet 2.0.0beta1, numpy 1.23.5, python 3.11.7): fail: output at step 1 (forward: x, in
# training): expected 0, got -inf, tolerance 9.9e-06, at [0]; 1 of 2 elements is wrong. Cause: the density takes the
# chance of success for that of failure, unlike the mean and the draws.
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

class NegativeBinomial1(nn.HybridBlock):
    def __init__(self):
        super().__init__()
        self.probs = mx.gluon.Parameter(shape=(1,))
        self.failures = mx.gluon.Parameter(shape=(1,))

    def forward(self, x):
        d = mgp.NegativeBinomial(self.failures.data().reshape(()), prob=self.probs.data().reshape(()))
        y = d.log_prob(x)
        return y

negative_binomial1 = NegativeBinomial1()
model = negative_binomial1
model.initialize('zeros')
negative_binomial1.probs.set_data(mx.np.array(np.array([0], 'float32').reshape(()).reshape((1,)), dtype='float32'))
negative_binomial1.failures.set_data(mx.np.array(np.array([3], 'float32').reshape(()).reshape((1,)), dtype='float32'))
x = mx.np.array(np.array([0, 2], 'float32'), dtype='float32')

def arranged(tensor, arrange):  # reads a weight, and lays it out as the expected values are
    return None if tensor is None else (arrange(read(tensor)[0]), read(tensor)[1])

with mx.autograd.train_mode():
    y = model(x)
mx.nd.waitall()
infinite("output", y, [1], [-np.inf])
check("output", y, "float32", [2], [0, -np.inf], [9.86e-06, 0])
print("all as expected")
