# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A sample has the shape of its draws, then the batch, then the event
# probability/sample_shapes[layout=grid,family=beta]
# Seen on mxnet@2.0.0b1 (mxnet 2.0.0beta1, numpy 1.23.5, python 3.11.7): error: MXNetError: Check failed: l == 1 || r
# == 1: operands could not be broadcast together with shapes [4,5,2,1] [4,5,3]
import numpy as np

def supported(tensor, shape, low, high, whole, total=None, within=0):
    draws = read(tensor)[0].astype("float64")
    assert list(draws.shape) == shape, f"sample: got the shape {draws.shape}"
    inside = np.isfinite(draws) & (draws >= low) & (draws <= high) & ((draws == np.floor(draws)) | (not whole))
    assert inside.all(), f"sample: {draws[~inside][:4]} lie outside the support"
    assert total is None or (abs(draws.sum(-1) - total) <= within).all(), f"sample: does not add up to {total}"

def counted(tensor, width, conditions, allowed):
    draws = read(tensor)[0].astype("float64").ravel()
    rows = draws[: draws.size // width * width].reshape(-1, width)
    below = [(np.log(rows[:, at]) if logs else rows[:, at]) @ by <= cut for at, by, cut, logs in conditions]
    count = np.all(below, axis=0).sum()
    assert allowed[0] <= count <= allowed[1], f"sample: expected {allowed[0]} to {allowed[1]}, got {count}"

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
        self.alpha = mx.gluon.Parameter(shape=(2, 1))
        self.beta = mx.gluon.Parameter(shape=(3,))

    def forward(self, x):
        d = mgp.Beta(self.alpha.data(), self.beta.data())
        y = d.sample_n((4, 5))
        return y

beta1 = Beta1()
model = beta1
beta1.alpha.grad_req = 'null'
beta1.beta.grad_req = 'null'
model.initialize('zeros')
beta1.alpha.set_data(mx.np.array(np.array([2.2950618, 1.8879454], 'float32').reshape(2, 1), dtype='float32'))
beta1.beta.set_data(mx.np.array(np.array([3.672079, 2.2196894, 2.9676254], 'float32'), dtype='float32'))
x = mx.np.array(np.array([0], 'float32'), dtype='float32')
with mx.autograd.train_mode():
    y = model(x)
mx.nd.waitall()
supported(y, [4, 5, 2, 3], 0, 1, False)
# How many draws with the value at [0, 0] at most 0.0179375?
counted(y, 6, [[[0], [1], 0.0179374947009654, False]], [0, 5])
# How many draws with the value at [0, 0] at most 0.906259?
counted(y, 6, [[[0], [1], 0.9062593502227005, False]], [15, 20])
# How many draws with the value at [0, 2] at most 0.874376?
counted(y, 6, [[[2], [1], 0.8743761555487988, False]], [12, 20])
# How many draws with the value at [1, 0] at most 0.675784?
counted(y, 6, [[[3], [1], 0.6757838758181283, False]], [8, 20])
# How many draws with the value at [1, 2] at most 0.617534?
counted(y, 6, [[[5], [1], 0.6175335180706968, False]], [3, 20])
# How many draws in which members 2 and 3 of the batch are both low?
counted(y, 6, [[[2], [1], 0.42744486452451863, False], [[3], [1], 0.31919175230350605, False]], [0, 19])
print("all as expected")
