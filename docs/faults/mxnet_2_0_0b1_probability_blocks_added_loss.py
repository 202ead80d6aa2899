# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A loss that a layer adds is reported once for each call, and is differentiated
# probability/blocks/added_loss[model=alone,calls=compiled_several]
# Seen on mxnet@2.0.0b1 (mxnet 2.0.0beta1, numpy 1.23.5, python 3.11.7): error: ValueError: The forward function
# should be decorated by StochasticBlock.collectLoss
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
model.hybridize()
model.initialize('zeros')
x = mx.np.array(np.array([0.3151066, 0.112841, 0.27437675, -0.52546227, -0.6479798, 0.4755145, 0.017815048, -0.18469031, -0.33605543, -0.6402364, 0.28045377, -0.4154076, 0.06900339, -0.2867582, 1.0383106, 0.46624452, -0.41623583, 0.19536132, 0.3136326, -0.771738], 'float32').reshape(5, 4), dtype='float32')
x.attach_grad('write')
x2 = mx.np.array(np.array([-0.4597486, 0.36914092, 0.5742082, 0.4505388, 0.54985577, 0.0064138984, -0.66828084, 0.115855716, 0.18356608, 0.06882386, 0.594422, -0.12193546, -0.32309216, -0.4474563, 1.0563116, -0.020273646, 0.018729009, -0.41501623, 0.3578636, 0.52184707], 'float32').reshape(5, 4), dtype='float32')
x2.attach_grad('write')
with mx.autograd.record(train_mode=True):
    y = model(x)
    added = total(model.losses)
mx.nd.waitall()
mx.autograd.backward([y, added], [mx.np.array(np.array([-0.33013463, 0.091638066, 0.72785276, 0.4297315, 0.19422638, 0.10528892, -0.68571883, 1.0112113, 1.1227661, 1.7865366], 'float32').reshape(5, 2), dtype='float32'), mx.np.ones_like(added)], train_mode=True)
mx.nd.waitall()
with mx.autograd.record(train_mode=True):
    y = model(x2)
    added = total(model.losses)
mx.nd.waitall()
check("output", y, "float32", [5, 2], [2.22796303, 2.0655933, 1.22033553, 2.92615934, 1.02583999, 4.02959565, 2.18356703, 1.4068247], [9.6e-06, 7.56e-06, 6.24e-06, 1.11e-05, 5.68e-06, 1.52e-05, 7.99e-06, 7.76e-06], [0, 1, 3, 4, 5, 6, 8, 9])
check("added loss", added, "float32", [1], [5.38294428], [3.45e-05])
print("all as expected")
