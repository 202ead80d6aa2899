# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A transformed distribution is right, also under decreasing maps
# probability/transformations/distributions[made=frechet,method=cdf,dtype=float32]
# Seen on mxnet@2.0.0b1 (mxnet 2.0.0beta1, numpy 1.23.5, python 3.11.7): fail: output at step 1 (forward: x, in
# training): expected 0.88450197, got 0.1154981, tolerance 1.8e-06, at [3, 0]; 15 of 15 elements are wrong. Cause: a
# power counts as an increasing map even where its exponent is negative, which mirrors `cdf` and `icdf`.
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

class Learnable(mgp.TransformBlock):
    def __init__(self, make, **parameters):
        super().__init__()
        self.make = lambda: make(*(parameter.data() for parameter in parameters.values()))
        for name, parameter in parameters.items():
            setattr(self, name, parameter)

    event_dim = property(lambda self: self.make().event_dim)
    sign = property(lambda self: self.make().sign)

    def _forward_compute(self, x):
        return self.make()(x)

    def _inverse_compute(self, y):
        return self.make().inv(y)

    def log_det_jacobian(self, x, y):
        return self.make().log_det_jacobian(x, y)

class Transformed1(nn.HybridBlock):
    def __init__(self):
        super().__init__()
        self.rate = mx.gluon.Parameter(shape=(3,))
        self.map1 = Learnable(lambda exponent: mgp.PowerTransform(exponent), exponent=mx.gluon.Parameter(shape=(3,)))
        self.map2 = Learnable(lambda shift, factor: mgp.AffineTransform(shift, factor, event_dim=0), shift=mx.gluon.Parameter(shape=(3,)), factor=mx.gluon.Parameter(shape=(3,)))

    def forward(self, x):
        d = mgp.TransformedDistribution(mgp.Exponential(scale=1 / self.rate.data()), [self.map1, self.map2])
        y = d.cdf(x)
        return y

transformed1 = Transformed1()
model = transformed1
model.initialize('zeros')
transformed1.rate.set_data(mx.np.array(np.array([1.586784, 1.7938883, 1.3254888], 'float32'), dtype='float32'))
transformed1.map1.exponent.set_data(mx.np.array(np.array([-0.5, -0.5, -0.5], 'float32'), dtype='float32'))
transformed1.map2.shift.set_data(mx.np.array(np.array([-0.96798533, -0.47300884, -1.4118755], 'float32'), dtype='float32'))
transformed1.map2.factor.set_data(mx.np.array(np.array([0.596692, 1.0870351, 0.58261317], 'float32'), dtype='float32'))
x = mx.np.array(np.array([0.035386737, 3.8665464, 0.58964604, 0.8909969, 1.7877815, -0.5271968, 0.7239422, 1.184158, -0.78957975, 1.1775359, 2.1846333, -1.0205344, 0.50812656, 3.3853016, -0.74982834], 'float32').reshape(5, 3), dtype='float32')
x.attach_grad('write')
with mx.autograd.record(train_mode=True):
    y = model(x)
mx.nd.waitall()
check("output", y, "float32", [5, 3], [0.570541272, 0.893767678, 0.660520813, 0.820896692, 0.31291267, 0.884501967, 0.740732101, 0.77160201, 0.358258786], [2.77e-06, 1.97e-06, 2.53e-06, 2.05e-06, 3.17e-06, 1.83e-06, 2.07e-06, 2.1e-06, 3.11e-06], [0, 2, 4, 6, 8, 9, 10, 12, 14])
print("all as expected")
