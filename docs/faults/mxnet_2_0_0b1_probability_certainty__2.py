# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A chance of exactly 0 or 1 gives an exact answer
# probability/certainty[method=entropy,family=bernoulli_always,dtype=float64]
# Seen on mxnet@2.0.0b1 (mxnet 2.0.0beta1, numpy 1.23.5, python 3.11.7): fail: output at step 1 (forward: x, in
# training): expected -0, got 1.19209297e-07, tolerance 1.3e-14. Cause: chances are clamped away from 0 and 1, so that
# what is impossible gets a finite `log_prob`.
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

class Bernoulli1(nn.HybridBlock):
    def __init__(self):
        super().__init__()
        self.probs = mx.gluon.Parameter(shape=(1,))

    def forward(self, x):
        d = mgp.Bernoulli(prob=self.probs.data().reshape(()))
        y = d.entropy()
        return y

bernoulli1 = Bernoulli1()
model = bernoulli1
model.cast('float64')
model.initialize('zeros')
bernoulli1.probs.set_data(mx.np.array(np.array([1], 'float64').reshape(()).reshape((1,)), dtype='float64'))
x = mx.np.array(np.array([0, 1], 'float64'), dtype='float64')

def arranged(tensor, arrange):  # reads a weight, and lays it out as the expected values are
    return None if tensor is None else (arrange(read(tensor)[0]), read(tensor)[1])

with mx.autograd.train_mode():
    y = model(x)
mx.nd.waitall()
check("output", y, "float64", [], [-0], [1.34e-14])
print("all as expected")
