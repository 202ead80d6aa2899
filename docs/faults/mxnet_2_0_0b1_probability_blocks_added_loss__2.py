# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A loss that a layer adds is reported once for each call, and is differentiated
# probability/blocks/added_loss[model=reused,calls=once]
# Seen on mxnet@2.0.0b1 (mxnet 2.0.0beta1, numpy 1.23.5, python 3.11.7): fail: added loss at step 1 (forward: x, in
# training): expected 37.579397, got 65.96608, tolerance 0.00017. Cause: a block that is used several times reports
# its last loss for each use.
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
        self.noise = mx.gluon.Constant(mx.np.array(np.array([-0.075162, 0.42055196], 'float32'), dtype='float32'))

    @mgp.StochasticBlock.collectLoss
    def forward(self, x):
        loc, log_scale = mx.np.split(x, 2, axis=-1)
        d = mgp.Normal(loc, mx.np.exp(log_scale))
        self.add_loss(1.0 * mgp.kl_divergence(d, mgp.Normal(0, 1)).sum())
        return d.loc + d.scale * self.noise.data()

latent1 = Latent1()
dense1 = nn.Dense(4, use_bias=True, flatten=False, in_units=2)
sequential1 = mgp.StochasticSequential()
sequential1.add(latent1, dense1, latent1)
model = sequential1
model.initialize('zeros')
dense1.weight.set_data(mx.np.array(np.array([-0.13969065, -0.31873956, -0.303539, 0.1379476, 0.19397175, 0.007957905, -0.09134972, 0.22488412], 'float32').reshape(2, 4).T.copy(), dtype='float32'))
dense1.bias.set_data(mx.np.array(np.array([-2.282974, 1.1656467, 0.9964799, 0.61429894], 'float32'), dtype='float32'))
x = mx.np.array(np.array([0.3151066, 0.112841, 0.27437675, -0.52546227, -0.6479798, 0.4755145, 0.017815048, -0.18469031, -0.33605543, -0.6402364, 0.28045377, -0.4154076, 0.06900339, -0.2867582, 1.0383106, 0.46624452, -0.41623583, 0.19536132, 0.3136326, -0.771738], 'float32').reshape(5, 4), dtype='float32')
x.attach_grad('write')

def arranged(tensor, arrange):  # reads a weight, and lays it out as the expected values are
    return None if tensor is None else (arrange(read(tensor)[0]), read(tensor)[1])

with mx.autograd.record(train_mode=True):
    y = model(x)
    added = total(model.losses)
mx.nd.waitall()
check("added loss", added, "float32", [1], [37.5793967], [0.000166])
print("all as expected")
