# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A map is right at the end of its range, and its log-determinant where its value overflows
# probability/transformations/range[point=power_overflows]
# Seen on mxnet@2.0.0b1 (mxnet 2.0.0beta1, numpy 1.23.5, python 3.11.7): fail: output at step 1 (forward: x, in
# training): expected 212.95479, got inf, tolerance 0.00079. Cause: the log-determinant is taken from the power
# itself, which overflows.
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

class PowerTransform1(nn.HybridBlock):
    def __init__(self):
        super().__init__()
        self.map1 = Learnable(lambda exponent: mgp.PowerTransform(exponent.reshape(())), exponent=mx.gluon.Parameter(shape=(1,)))

    def forward(self, x):
        t = self.map1
        y = t.log_det_jacobian(x, t(x))
        return y

power_transform1 = PowerTransform1()
model = power_transform1
model.initialize('zeros')
power_transform1.map1.exponent.set_data(mx.np.array(np.array([300], 'float32').reshape(()).reshape((1,)), dtype='float32'))
x = mx.np.array(np.array([2], 'float32'), dtype='float32')
x.attach_grad('write')

def arranged(tensor, arrange):  # reads a weight, and lays it out as the expected values are
    return None if tensor is None else (arrange(read(tensor)[0]), read(tensor)[1])

with mx.autograd.train_mode():
    y = model(x)
mx.nd.waitall()
check("output", y, "float32", [1], [212.954789], [0.000787])
print("all as expected")
