# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# At an edge of the support, the density is its limit
# probability/edges[method=log_prob,family=chi2_flat,dtype=float32]
# Seen on mxnet@2.0.0b1 (mxnet 2.0.0beta1, numpy 1.23.5, python 3.11.7): fail: output at step 1 (forward: x, in
# training): expected -0.69314718, got nan, tolerance 6e-06. Cause: at an edge of the support the formula meets zero
# times infinity, or infinity minus infinity.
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

class Chi21(nn.HybridBlock):
    def __init__(self):
        super().__init__()
        self.df = mx.gluon.Parameter(shape=(1,))

    def forward(self, x):
        d = mgp.Chi2(self.df.data().reshape(()))
        y = d.log_prob(x)
        return y

chi21 = Chi21()
model = chi21
model.initialize('zeros')
chi21.df.set_data(mx.np.array(np.array([2], 'float32').reshape(()).reshape((1,)), dtype='float32'))
x = mx.np.array(np.array([0], 'float32'), dtype='float32')
x.attach_grad('write')

def arranged(tensor, arrange):  # reads a weight, and lays it out as the expected values are
    return None if tensor is None else (arrange(read(tensor)[0]), read(tensor)[1])

with mx.autograd.train_mode():
    y = model(x)
mx.nd.waitall()
check("output", y, "float32", [1], [-0.693147181], [6.01e-06])
print("all as expected")
