# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A block that splits its input adds to that input's gradient
# probability/blocks/accumulate
# Seen on mxnet@2.0.0b1 (mxnet 2.0.0beta1, numpy 1.23.5, python 3.11.7): fail: gradient of x at step 4 (backward, in
# training): expected -2.7975443, got -0.78068686, tolerance 6.8e-06, at [1, 0]; 8 of 8 elements are wrong. Cause: a
# gradient overwrites its buffer where it should be added.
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

def total(losses):  # each container nests its children's lists in its own
    return sum(map(total, losses)) if isinstance(losses, list) else losses.reshape(1)

class Latent1(mgp.StochasticBlock):
    def __init__(self):
        super().__init__()
        self.noise = mx.gluon.Constant(mx.np.array(np.array([1.5135864, 1.0811231], 'float32'), dtype='float32'))

    @mgp.StochasticBlock.collectLoss
    def forward(self, x):
        loc, log_scale = mx.np.split(x, 2, axis=-1)
        d = mgp.Normal(loc, mx.np.exp(log_scale))
        self.add_loss(1.0 * mgp.kl_divergence(d, mgp.Normal(0, 1)).sum())
        return d.loc + d.scale * self.noise.data()

latent1 = Latent1()
model = latent1
model.initialize('zeros')
x = mx.np.array(np.array([-1.3026553, 0.47816783, 0.575394, 0.076423645, -0.86183375, 2.5819964, -3.0530376, 0.27745667], 'float32').reshape(2, 4), dtype='float32')
x.attach_grad('add')
with mx.autograd.record(train_mode=True):
    y = model(x)
    added = total(model.losses)
mx.nd.waitall()
mx.autograd.backward([y, added], [mx.np.array(np.array([0.6729041, 1.2903013, -1.1550237, 0.42305154], 'float32').reshape(2, 2), dtype='float32'), mx.np.ones_like(added)], train_mode=True)
mx.nd.waitall()
with mx.autograd.record(train_mode=True):
    y = model(x)
    added = total(model.losses)
mx.nd.waitall()
mx.autograd.backward([y, added], [mx.np.array(np.array([0.14083073, 0.23989704, 0.081146866, -0.7188219], 'float32').reshape(2, 2), dtype='float32'), mx.np.ones_like(added)], train_mode=True)
mx.nd.waitall()
check("gradient of x", x.grad, "float32", [2, 4], [-1.79157588, 2.48653403, 6.51104418, 2.11601362, -2.79754433, 4.86822253, -2.07228541, 1.06156527], [6.5e-06, 6.31e-06, 2.06e-05, 9.21e-06, 6.82e-06, 1.11e-05, 5.52e-06, 9.64e-06])
print("all as expected")
