# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A transformed distribution is right, also under decreasing maps
# probability/transformations/distributions[made=twice_decreasing,method=log_prob,dtype=float32]
# Seen on mxnet@2.0.0b1 (mxnet 2.0.0beta1, numpy 1.23.5, python 3.11.7): fail: output at step 1 (forward: x, in
# training): expected float32, got float64. Unexplained: no known fault gives these values.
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
        self.low = mx.gluon.Parameter(shape=(3,))
        self.high = mx.gluon.Parameter(shape=(3,))
        self.map1 = Learnable(lambda shift, factor: mgp.AffineTransform(shift, factor, event_dim=0), shift=mx.gluon.Parameter(shape=(3,)), factor=mx.gluon.Parameter(shape=(3,)))
        self.map3 = Learnable(lambda exponent: mgp.PowerTransform(exponent), exponent=mx.gluon.Parameter(shape=(3,)))

    def forward(self, x):
        d = mgp.TransformedDistribution(mgp.Uniform(self.low.data(), self.high.data()), [self.map1, mgp.ExpTransform(), self.map3])
        y = d.log_prob(x)
        return y

transformed1 = Transformed1()
model = transformed1
model.initialize('zeros')
transformed1.low.set_data(mx.np.array(np.array([-0.9060651, -1.7751037, -0.14472122], 'float32'), dtype='float32'))
transformed1.high.set_data(mx.np.array(np.array([2.031018, 2.30182, 1.0039419], 'float32'), dtype='float32'))
transformed1.map1.shift.set_data(mx.np.array(np.array([-1.7268938, 1.2765591, -0.17886344], 'float32'), dtype='float32'))
transformed1.map1.factor.set_data(mx.np.array(np.array([-0.75, -0.75, -0.75], 'float32'), dtype='float32'))
transformed1.map3.exponent.set_data(mx.np.array(np.array([-0.5, -0.5, -0.5], 'float32'), dtype='float32'))
x = mx.np.array(np.array([3.1647377, 1.0641165, 1.5221906, 4.301515, 0.74519557, 1.3199297, 4.169571, 0.55024177, 1.1852432, 4.472146, 0.84241897, 1.0596967, 3.9492264, 1.0222389, 1.2086219], 'float32').reshape(5, 3), dtype='float32')
x.attach_grad('write')
with mx.autograd.record(train_mode=True):
    y = model(x)
mx.nd.waitall()
check("output", y, "float32", [5, 3], [-1.24865788, 0.42208003, -0.13040487, -1.52440084, 0.67228247, -0.25303566, -1.47010741, 0.65274974], [1.1e-05, 7.52e-06, 8.23e-06, 1.06e-05, 7.11e-06, 7.97e-06, 1.12e-05, 7.16e-06], [0, 2, 4, 6, 8, 10, 12, 14])
print("all as expected")
