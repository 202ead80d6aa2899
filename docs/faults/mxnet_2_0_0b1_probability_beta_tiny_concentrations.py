# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A beta with tiny concentrations draws numbers between 0 and 1
# probability/beta_tiny_concentrations
# Seen on mxnet@2.0.0b1 (mxnet 2.0.0beta1, numpy 1.23.5, python 3.11.7): fail: sample at step 1 (forward: x, in
# training): 18 of 20 values lie outside the support. Unexplained: no known fault gives these values.
import numpy as np

def supported(tensor, shape, low, high, whole, total=None, within=0):
    draws = read(tensor)[0].astype("float64")
    assert list(draws.shape) == shape, f"sample: got the shape {draws.shape}"
    inside = np.isfinite(draws) & (draws >= low) & (draws <= high) & ((draws == np.floor(draws)) | (not whole))
    assert inside.all(), f"sample: {draws[~inside][:4]} lie outside the support"
    assert total is None or (abs(draws.sum(-1) - total) <= within).all(), f"sample: does not add up to {total}"

import mxnet as mx
mx.npx.set_np()

def read(array):
    return array.asnumpy(), np.dtype(array.dtype).name

from mxnet.gluon import nn
import mxnet.gluon.probability as mgp
mx.random.seed(0)

class Beta1(nn.HybridBlock):
    def __init__(self):
        super().__init__()
        self.alpha = mx.gluon.Parameter(shape=(1,))
        self.beta = mx.gluon.Parameter(shape=(1,))

    def forward(self, x):
        d = mgp.Beta(self.alpha.data().reshape(()), self.beta.data().reshape(()))
        y = d.sample((20,))
        return y

beta1 = Beta1()
model = beta1
beta1.alpha.grad_req = 'null'
beta1.beta.grad_req = 'null'
model.initialize('zeros')
beta1.alpha.set_data(mx.np.array(np.array([0.001], 'float32').reshape(()).reshape((1,)), dtype='float32'))
beta1.beta.set_data(mx.np.array(np.array([0.001], 'float32').reshape(()).reshape((1,)), dtype='float32'))
x = mx.np.array(np.array([0], 'float32'), dtype='float32')

def arranged(tensor, arrange):  # reads a weight, and lays it out as the expected values are
    return None if tensor is None else (arrange(read(tensor)[0]), read(tensor)[1])

with mx.autograd.train_mode():
    y = model(x)
mx.nd.waitall()
supported(y, [20], 0, 1, False)
print("all as expected")
