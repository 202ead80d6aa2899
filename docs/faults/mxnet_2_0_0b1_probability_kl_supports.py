# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A KL divergence is infinite just where the second distribution misses some of the first
# probability/kl_supports[pair=pareto]
# Seen on mxnet@2.0.0b1 (mxnet 2.0.0beta1, numpy 1.23.5, python 3.11.7): fail: output at step 1 (forward: x, in
# training): expected inf, got nan, tolerance 0. Cause: where the second distribution misses some of the first, the
# divergence is NaN and not infinite.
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

class Pareto1(nn.HybridBlock):
    def __init__(self):
        super().__init__()
        self.concentration = mx.gluon.Parameter(shape=(1,))
        self.scale = mx.gluon.Parameter(shape=(1,))
        self.other_concentration = mx.gluon.Parameter(shape=(1,))
        self.other_scale = mx.gluon.Parameter(shape=(1,))

    def forward(self, x):
        d = mgp.Pareto(self.concentration.data().reshape(()), self.scale.data().reshape(()))
        other = mgp.Pareto(self.other_concentration.data().reshape(()), self.other_scale.data().reshape(()))
        y = mgp.kl_divergence(d, other)
        return y

pareto1 = Pareto1()
model = pareto1
model.initialize('zeros')
pareto1.concentration.set_data(mx.np.array(np.array([2], 'float32').reshape(()).reshape((1,)), dtype='float32'))
pareto1.scale.set_data(mx.np.array(np.array([1], 'float32').reshape(()).reshape((1,)), dtype='float32'))
pareto1.other_concentration.set_data(mx.np.array(np.array([3], 'float32').reshape(()).reshape((1,)), dtype='float32'))
pareto1.other_scale.set_data(mx.np.array(np.array([2], 'float32').reshape(()).reshape((1,)), dtype='float32'))
x = mx.np.array(np.array([0], 'float32'), dtype='float32')

def arranged(tensor, arrange):  # reads a weight, and lays it out as the expected values are
    return None if tensor is None else (arrange(read(tensor)[0]), read(tensor)[1])

with mx.autograd.train_mode():
    y = model(x)
mx.nd.waitall()
infinite("output", y, [0], [np.inf])
check("output", y, "float32", [], [np.inf], [0])
print("all as expected")
