# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The quantiles 0 and 1 are the ends of the support
# probability/quantile_ends[family=half_cauchy]
# Seen on mxnet@2.0.0b1 (mxnet 2.0.0beta1, numpy 1.23.5, python 3.11.7): fail: output at step 1 (forward: x, in
# training): expected inf, got -2.85967e+07, tolerance 0, at [1]; 1 of 2 elements is wrong. Cause: an infinite
# quantile is the tangent of a rounded pi / 2, which is finite, and in float32 of the wrong sign.
import numpy as np

def infinite(name, tensor, at, expected):
    actual = read(tensor)[0].ravel()[at]
    assert (actual == expected).all(), f"{name}: expected {expected}, got {actual.tolist()}"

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

class HalfCauchy1(nn.HybridBlock):
    def __init__(self):
        super().__init__()
        self.scale = mx.gluon.Parameter(shape=(1,))

    def forward(self, x):
        d = mgp.HalfCauchy(self.scale.data().reshape(()))
        y = d.icdf(x)
        return y

half_cauchy1 = HalfCauchy1()
model = half_cauchy1
model.initialize('zeros')
half_cauchy1.scale.set_data(mx.np.array(np.array([1.25], 'float32').reshape(()).reshape((1,)), dtype='float32'))
x = mx.np.array(np.array([0, 1], 'float32'), dtype='float32')
x.attach_grad('write')

def arranged(tensor, arrange):  # reads a weight, and lays it out as the expected values are
    return None if tensor is None else (arrange(read(tensor)[0]), read(tensor)[1])

with mx.autograd.train_mode():
    y = model(x)
mx.nd.waitall()
infinite("output", y, [1], [np.inf])
check("output", y, "float32", [2], [0, np.inf], [1.99e-37, 0])
print("all as expected")
