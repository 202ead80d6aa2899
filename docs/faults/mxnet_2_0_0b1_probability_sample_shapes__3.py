# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A sample has the shape of its draws, then the batch, then the event
# probability/sample_shapes[layout=grid,family=poisson]
# Seen on mxnet@2.0.0b1 (mxnet 2.0.0beta1, numpy 1.23.5, python 3.11.7): fail: output at step 1 (forward: x, in
# training): expected the shape [4, 5, 2, 3], got [5, 2, 3, 4]. Unexplained: no known fault gives these values.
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
mx.random.seed(0)

class Poisson1(nn.HybridBlock):
    def __init__(self):
        super().__init__()
        self.rate = mx.gluon.Parameter(shape=(2, 3))

    def forward(self, x):
        d = mgp.Poisson(self.rate.data())
        y = d.sample_n((4, 5))
        return y

poisson1 = Poisson1()
model = poisson1
poisson1.rate.grad_req = 'null'
model.initialize('zeros')
poisson1.rate.set_data(mx.np.array(np.array([3.7510386, 3.0431936, 7.4582195, 7.390631, 6.58719, 6.1893315], 'float32').reshape(2, 3), dtype='float32'))
x = mx.np.array(np.array([0], 'float32'), dtype='float32')
with mx.autograd.train_mode():
    y = model(x)
mx.nd.waitall()
check("output", y, "float32 or float64 or int32 or int64 or uint32 or bool", [4, 5, 2, 3], [5, 7, 8, 9, 9, 4, 5, 7], [2.38e-06, 3.34e-06, 3.81e-06, 4.29e-06, 4.29e-06, 1.91e-06, 2.38e-06, 3.34e-06], [0, 17, 34, 51, 68, 85, 102, 119])
print("all as expected")
