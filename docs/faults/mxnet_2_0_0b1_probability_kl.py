# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# KL divergences and their gradients are right
# probability/kl[pair=multivariate_normal_covariance,dtype=float32]
# Seen on mxnet@2.0.0b1 (mxnet 2.0.0beta1, numpy 1.23.5, python 3.11.7): fail: output at step 1 (forward: x, in
# training): expected 5.7893493, got -2.8354573, tolerance 1.9e-05, at [1]; 3 of 3 elements are wrong. Cause: the
# divergence has half the determinants' term, and minus half the means' term.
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
        self.loc = mx.gluon.Parameter(shape=(3, 3))
        self.covariance = mx.gluon.Parameter(shape=(3, 3, 3))
        self.other_loc = mx.gluon.Parameter(shape=(3, 3))
        self.other_covariance = mx.gluon.Parameter(shape=(3, 3, 3))

    def forward(self, x):
        d = mgp.MultivariateNormal(self.loc.data(), cov=self.covariance.data())
        other = mgp.MultivariateNormal(self.other_loc.data(), cov=self.other_covariance.data())
        y = mgp.kl_divergence(d, other)
        return y

multivariate_normal1 = MultivariateNormal1()
model = multivariate_normal1
multivariate_normal1.covariance.grad_req = 'null'
multivariate_normal1.other_covariance.grad_req = 'null'
model.initialize('zeros')
multivariate_normal1.loc.set_data(mx.np.array(np.array([-0.44225338, -0.74148506, -1.4751903, 1.9437205, 0.46653974, 1.899014, -1.3536597, -0.7054755, 1.5170221], 'float32').reshape(3, 3), dtype='float32'))
multivariate_normal1.covariance.set_data(mx.np.array(np.array([1.1289062, -0.1328125, -0.06640625, -0.1328125, 2.65625, 0.109375, -0.06640625, 0.109375, 1.5703125, 0.87890625, 0, 0.41015625, 0, 2.640625, -0.609375, 0.41015625, -0.609375, 2.9726562, 0.765625, -0.328125, 0, -0.328125, 2.78125, -0.8125, 0, -0.8125, 1.8125], 'float32').reshape(3, 3, 3), dtype='float32'))
multivariate_normal1.other_loc.set_data(mx.np.array(np.array([-1.2768956, -1.9790043, -1.791591, -1.0127244, 0.59453624, 0.97724605, -0.81443065, 0.76148283, -0.015089756], 'float32').reshape(3, 3), dtype='float32'))
multivariate_normal1.other_covariance.set_data(mx.np.array(np.array([1.5625, 0.078125, -0.46875, 0.078125, 1.7265625, 0.46875, -0.46875, 0.46875, 1.546875, 0.765625, 0.109375, 0.2734375, 0.109375, 2.65625, -0.265625, 0.2734375, -0.265625, 2.7734375, 2.4414062, -0.1953125, -0.09765625, -0.1953125, 2.8632812, -0.51953125, -0.09765625, -0.51953125, 2.5429688], 'float32').reshape(3, 3, 3), dtype='float32'))
x = mx.np.array(np.array([0], 'float32'), dtype='float32')
with mx.autograd.record(train_mode=True):
    y = model(x)
mx.nd.waitall()
check("output", y, "float32", [3], [0.85678709, 5.78934926, 1.07593606], [8.65e-06, 1.89e-05, 8.32e-06])
print("all as expected")
