# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Draws lie in the support, follow the distribution, and are independent
# probability/samples[family=laplace,dtype=float64]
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

class Laplace1(nn.HybridBlock):
    def __init__(self):
        super().__init__()
        self.loc = mx.gluon.Parameter(shape=(2,))
        self.scale = mx.gluon.Parameter(shape=(2,))

    def forward(self, x):
        d = mgp.Laplace(self.loc.data(), self.scale.data())
        y = d.sample((100000, 2))
        return y

laplace1 = Laplace1()
model = laplace1
model.cast('float64')
laplace1.loc.grad_req = 'null'
laplace1.scale.grad_req = 'null'
model.initialize('zeros')
laplace1.loc.set_data(mx.np.array(np.array([-1.5, 0.25], 'float64'), dtype='float64'))
laplace1.scale.set_data(mx.np.array(np.array([0.5, 1.25], 'float64'), dtype='float64'))
x = mx.np.array(np.array([0], 'float64'), dtype='float64')
with mx.autograd.train_mode():
    y = model(x)
mx.nd.waitall()
check("output", y, "float64", [100000, 2], [-1.4486362934112549, -4.0405731201171875, -0.2180761992931366, -1.266072154045105, 1.5251243114471436, -1.557802677154541, -1.6939367055892944, -1.7663991451263428], [5.15e-15, 1.44e-14, 7.75e-16, 4.5e-15, 5.42e-15, 5.53e-15, 6.02e-15, 6.28e-15], [0, 28571, 57143, 85714, 114285, 142856, 171428, 199999])
print("all as expected")
