# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The `log_prob` is right where the density itself underflows
# probability/underflow[family=binomial,dtype=float32]
# Seen on mxnet@2.0.0b1 (mxnet 2.0.0beta1, numpy 1.23.5, python 3.11.7): fail: output at step 1 (forward: x, in
# training): expected -117.6974, got -inf, tolerance 0.0032, at [2]; 3 of 3 elements are wrong. Cause: a logit is
# turned into a chance, which rounds to 0 or 1, before its logarithm is taken.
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
        self.logits = mx.gluon.Parameter(shape=(1,))

    def forward(self, x):
        d = mgp.Binomial(10, logit=self.logits.data().reshape(()))
        y = d.log_prob(x)
        return y

binomial1 = Binomial1()
model = binomial1
model.initialize('zeros')
binomial1.logits.set_data(mx.np.array(np.array([120], 'float32').reshape(()).reshape((1,)), dtype='float32'))
x = mx.np.array(np.array([0, 4, 9], 'float32'), dtype='float32')

def arranged(tensor, arrange):  # reads a weight, and lays it out as the expected values are
    return None if tensor is None else (arrange(read(tensor)[0]), read(tensor)[1])

with mx.autograd.record(train_mode=True):
    y = model(x)
mx.nd.waitall()
check("output", y, "float32", [3], [-1200, -714.652892, -117.69741], [0.00427, 0.00329, 0.00319])
print("all as expected")
