# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Draws have the covariance that was asked for
# probability/reported/covariance_of_draws
# Seen on mxnet@2.0.0b1 (mxnet 2.0.0beta1, numpy 1.23.5, python 3.11.7): fail: sample at step 1 (forward: x, in
# training): expected 94509 to 95477 of 100000 draws with element 1 at most 2.32617, got 97209. Cause: the noise is
# multiplied by the transposed Cholesky factor, so draws have the covariance L^T L, not L L^T.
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

class MultivariateNormal1(nn.HybridBlock):
    def __init__(self):
        super().__init__()
        self.loc = mx.gluon.Parameter(shape=(2,))
        self.covariance = mx.gluon.Parameter(shape=(2, 2))

    def forward(self, x):
        d = mgp.MultivariateNormal(self.loc.data(), cov=self.covariance.data())
        y = d.sample((100000,))
        return y

multivariate_normal1 = MultivariateNormal1()
model = multivariate_normal1
multivariate_normal1.loc.grad_req = 'null'
multivariate_normal1.covariance.grad_req = 'null'
model.initialize('zeros')
multivariate_normal1.loc.set_data(mx.np.array(np.array([0, 0], 'float32'), dtype='float32'))
multivariate_normal1.covariance.set_data(mx.np.array(np.array([2, 1, 1, 2], 'float32').reshape(2, 2), dtype='float32'))
x = mx.np.array(np.array([0], 'float32'), dtype='float32')
with mx.autograd.train_mode():
    y = model(x)
mx.nd.waitall()
supported(y, [100000, 2], -np.inf, np.inf, False)
# How many draws with element 1 at most 2.32617?
counted(y, 2, [[[1], [1], 2.3261743073533476, False]], [94509, 95477])
print("all as expected")
