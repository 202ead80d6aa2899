# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Draws lie in the support, follow the distribution, and are independent
# probability/samples[family=exponential,dtype=float64]
# Seen on mxnet@2.0.0b1 (mxnet 2.0.0beta1, numpy 1.23.5, python 3.11.7): fail: output at step 1 (forward: x, in
# training): expected float64, got float32. Unexplained: no known fault gives these values.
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
mx.random.seed(0)

class Exponential1(nn.HybridBlock):
    def __init__(self):
        super().__init__()
        self.rate = mx.gluon.Parameter(shape=(2,))

    def forward(self, x):
        d = mgp.Exponential(scale=1 / self.rate.data())
        y = d.sample((100000, 2))
        return y

exponential1 = Exponential1()
model = exponential1
model.cast('float64')
exponential1.rate.grad_req = 'null'
model.initialize('zeros')
exponential1.rate.set_data(mx.np.array(np.array([0.5, 1.25], 'float64'), dtype='float64'))
x = mx.np.array(np.array([0], 'float64'), dtype='float64')
with mx.autograd.train_mode():
    y = model(x)
mx.nd.waitall()
check("output", y, "float64", [100000, 2], [1.1999931335449219, 3.3004844188690186, 0.8540865182876587, 0.7513427138328552, 0.15903353691101074, 1.6175050735473633, 2.162041187286377, 1.8450132608413696], [4.26e-15, 1.17e-14, 3.03e-15, 2.67e-15, 5.65e-16, 5.75e-15, 7.68e-15, 6.55e-15], [0, 28571, 57143, 85714, 114285, 142856, 171428, 199999])
print("all as expected")
