# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Batch and event shapes follow from parameters that broadcast
# probability/shapes[method=entropy,family=multivariate_normal]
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

class MultivariateNormal1(nn.HybridBlock):
    def __init__(self):
        super().__init__()
        self.loc = mx.gluon.Parameter(shape=(2, 1, 3))
        self.scale_tril = mx.gluon.Parameter(shape=(3, 3, 3))

    def forward(self, x):
        d = mgp.MultivariateNormal(self.loc.data(), scale_tril=mx.np.tril(self.scale_tril.data()))
        y = d.entropy()
        return y

multivariate_normal1 = MultivariateNormal1()
model = multivariate_normal1
model.initialize('zeros')
multivariate_normal1.loc.set_data(mx.np.array(np.array([1.4235471, 0.7780707, 0.3572749, 1.0113198, 0.29680723, -1.6928883], 'float32').reshape(2, 1, 3), dtype='float32'))
multivariate_normal1.scale_tril.set_data(mx.np.array(np.array([1.0625, 0, 0, -0.125, 1.625, 0, -0.0625, 0.0625, 1.25, 0.9375, 0, 0, 0, 1.625, 0, 0.4375, -0.375, 1.625, 0.875, 0, 0, -0.375, 1.625, 0, 0, -0.5, 1.25], 'float32').reshape(3, 3, 3), dtype='float32'))
x = mx.np.array(np.array([0], 'float32'), dtype='float32')
with mx.autograd.record(train_mode=True):
    y = model(x)
mx.nd.waitall()
check("output", y, "float32", [2, 3], [5.02609159, 5.16329271, 4.83193557, 5.02609159, 5.16329271, 4.83193557], [8.77e-06, 8.4e-06, 8.55e-06, 7.78e-06, 9.17e-06, 8.25e-06])
print("all as expected")
