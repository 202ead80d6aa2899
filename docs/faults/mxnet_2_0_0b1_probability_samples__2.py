# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Draws lie in the support, follow the distribution, and are independent
# probability/samples[family=gumbel,dtype=float64]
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

class Gumbel1(nn.HybridBlock):
    def __init__(self):
        super().__init__()
        self.loc = mx.gluon.Parameter(shape=(2,))
        self.scale = mx.gluon.Parameter(shape=(2,))

    def forward(self, x):
        d = mgp.Gumbel(self.loc.data(), self.scale.data())
        y = d.sample((100000, 2))
        return y

gumbel1 = Gumbel1()
model = gumbel1
model.cast('float64')
gumbel1.loc.grad_req = 'null'
gumbel1.scale.grad_req = 'null'
model.initialize('zeros')
gumbel1.loc.set_data(mx.np.array(np.array([-1.5, 0.25], 'float64'), dtype='float64'))
gumbel1.scale.set_data(mx.np.array(np.array([0.5, 1.25], 'float64'), dtype='float64'))
x = mx.np.array(np.array([0], 'float64'), dtype='float64')
with mx.autograd.train_mode():
    y = model(x)
mx.nd.waitall()
check("output", y, "float64", [100000, 2], [-1.244584321975708, -1.5215160846710205, 0.16822408139705658, -1.0104796886444092, 2.2693707942962646, -1.3938688039779663, -1.5389528274536133, -0.7945374846458435], [4.42e-15, 5.41e-15, 5.98e-16, 3.59e-15, 8.06e-15, 4.95e-15, 5.47e-15, 2.82e-15], [0, 28571, 57143, 85714, 114285, 142856, 171428, 199999])
print("all as expected")
