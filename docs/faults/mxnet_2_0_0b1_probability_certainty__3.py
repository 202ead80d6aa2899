# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A chance of exactly 0 or 1 gives an exact answer
# probability/certainty[method=log_prob,family=categorical_logits,dtype=float32]
# Seen on mxnet@2.0.0b1 (mxnet 2.0.0beta1, numpy 1.23.5, python 3.11.7): fail: output at step 1 (forward: x, in
# training): expected -0.3132617, got 1, tolerance 3.5e-06, at [2]; 2 of 3 elements are wrong. Cause: the logits are
# taken for log probabilities, without being normalized.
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

class Categorical1(nn.HybridBlock):
    def __init__(self):
        super().__init__()
        self.logits = mx.gluon.Parameter(shape=(3,))

    def forward(self, x):
        d = mgp.Categorical(3, logit=self.logits.data())
        y = d.log_prob(x)
        return y

categorical1 = Categorical1()
model = categorical1
model.initialize('zeros')
categorical1.logits.set_data(mx.np.array(np.array([0, -np.inf, 1], 'float32'), dtype='float32'))
x = mx.np.array(np.array([0, 1, 2], 'float32'), dtype='float32')
with mx.autograd.train_mode():
    y = model(x)
mx.nd.waitall()
infinite("output", y, [1], [-np.inf])
check("output", y, "float32", [3], [-1.31326169, -np.inf, -0.31326169], [4.26e-06, 0, 3.48e-06])
print("all as expected")
