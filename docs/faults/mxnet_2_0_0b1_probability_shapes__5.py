# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Batch and event shapes follow from parameters that broadcast
# probability/shapes[method=entropy,family=normal]
# Seen on mxnet@2.0.0b1 (mxnet 2.0.0beta1, numpy 1.23.5, python 3.11.7): fail: output at step 1 (forward: x, in
# training): expected the shape [2, 3], got [3]. Unexplained: no known fault gives these values.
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

class Normal1(nn.HybridBlock):
    def __init__(self):
        super().__init__()
        self.loc = mx.gluon.Parameter(shape=(2, 1))
        self.scale = mx.gluon.Parameter(shape=(3,))

    def forward(self, x):
        d = mgp.Normal(self.loc.data(), self.scale.data())
        y = d.entropy()
        return y

normal1 = Normal1()
model = normal1
model.initialize('zeros')
normal1.loc.set_data(mx.np.array(np.array([-1.4451872, 0.37907335], 'float32').reshape(2, 1), dtype='float32'))
normal1.scale.set_data(mx.np.array(np.array([0.79333454, 0.80482465, 1.7362152], 'float32'), dtype='float32'))
x = mx.np.array(np.array([0], 'float32'), dtype='float32')
with mx.autograd.record(train_mode=True):
    y = model(x)
mx.nd.waitall()
check("output", y, "float32", [2, 3], [1.18742826, 1.20180768, 1.97064612, 1.18742826, 1.20180768, 1.97064612], [3.1e-06, 3.07e-06, 3.51e-06, 2.88e-06, 2.82e-06, 3.7e-06])
print("all as expected")
