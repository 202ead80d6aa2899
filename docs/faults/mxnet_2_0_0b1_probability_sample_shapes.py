# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A sample has the shape of its draws, then the batch, then the event
# probability/sample_shapes[layout=single,family=bernoulli]
# Seen on mxnet@2.0.0b1 (mxnet 2.0.0beta1, numpy 1.23.5, python 3.11.7): error: ValueError: Either `prob` or `logit`
# must be specified, but not both.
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

class Bernoulli1(nn.HybridBlock):
    def __init__(self):
        super().__init__()
        self.probs = mx.gluon.Parameter(shape=(1,))

    def forward(self, x):
        d = mgp.Bernoulli(prob=self.probs.data().reshape(()))
        y = d.sample()
        return y

bernoulli1 = Bernoulli1()
model = bernoulli1
bernoulli1.probs.grad_req = 'null'
model.initialize('zeros')
bernoulli1.probs.set_data(mx.np.array(np.array([0.18056346], 'float32').reshape(()).reshape((1,)), dtype='float32'))
x = mx.np.array(np.array([0], 'float32'), dtype='float32')

def arranged(tensor, arrange):  # reads a weight, and lays it out as the expected values are
    return None if tensor is None else (arrange(read(tensor)[0]), read(tensor)[1])

with mx.autograd.train_mode():
    y = model(x)
mx.nd.waitall()
supported(y, [], 0, 1, True)
print("all as expected")
