# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The input gets its gradient through a GRU whose weights need none
# gru/untrainable[dtype=float64]
# Seen on mxnet (mxnet 1.9.1, numpy 1.23.5, python 3.11.7): fail: gradient of x at step 2 (backward, in training):
# expected -1.678966547023057, got -1.458810807668335, tolerance 4.5e-14, at [1, 0, 0]; 8 of 12 elements are wrong.
# Unexplained: no known fault gives these values.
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

def read(array):
    return array.asnumpy(), np.dtype(array.dtype).name

from mxnet.gluon import nn

class Gru1(nn.HybridBlock):
    def __init__(self):
        super().__init__()
        self.layer = mx.gluon.rnn.GRU(2, layout='NTC', bidirectional=False, input_size=2)

    def hybrid_forward(self, F, x):
        return self.layer(x)

gru1 = Gru1()
gru1.layer.l0_h2h_bias.grad_req = 'null'
gru1.collect_params().setattr('grad_req', 'null')
model = gru1
model.cast('float64')
model.initialize('zeros')
gru1.layer.l0_i2h_weight.set_data(mx.nd.array(np.array([1.4825514569368534, -0.5139559691312019, 0.5732085553071201, -0.849818407741947, -0.8950468603459707, -0.23052675679173598, 0.35435192638277174, -1.5486123941173213, -0.8192182798726727, 0.3558799187026375, 0.05957275379356028, 0.3375054191797463], 'float64').reshape(2, 6).T.copy(), dtype='float64'))
gru1.layer.l0_h2h_weight.set_data(mx.nd.array(np.array([0.41137400389777246, -0.674390299169868, 0.3751018224080636, 0.6237246952617536, 1.107023728783851, 0.12911743823644856, 0.7297458875211129, 0.81589081310953, 0.11310623731770507, -0.9250793292882133, 0.6978329919989464, -0.8884603333619108], 'float64').reshape(2, 6).T.copy(), dtype='float64'))
gru1.layer.l0_i2h_bias.set_data(mx.nd.array(np.array([1.436632744660733, -0.9289049654183057, -0.5189145057388498, 0.47306135289477413, 0.5988594082299706, 0.6288732529582529], 'float64'), dtype='float64'))
x = mx.nd.array(np.array([-0.570849871040087, -0.15357754404968735, -0.7610782449252701, 0.9963518786501125, 1.053701167959146, -1.0456124767756152, -0.1362295239725693, -0.2491564956655261, 0.952464783801771, -1.3824566045708984, 0.29844046467504304, 0.7675270276573825], 'float64').reshape(2, 3, 2), dtype='float64')
x.attach_grad('write')

def arranged(tensor, arrange):  # reads a weight, and lays it out as the expected values are
    return None if tensor is None else (arrange(read(tensor)[0]), read(tensor)[1])

with mx.autograd.record(train_mode=True):
    y = model(x)
mx.nd.waitall()
y.backward(mx.nd.array(np.array([1.6296008447878498, -0.7941722521328203, 0.932695649301995, -1.7013222395101646, -0.06596229823646597, 1.706902913303277, 1.9736786349725124, -1.7453615090283443, 1.7791602696054876, 0.5991917329172077, -0.04040427037714828, 2.393467324147595], 'float64').reshape(2, 3, 2), dtype='float64'), train_mode=True)
mx.nd.waitall()
check("gradient of x", x.grad, "float64", [2, 3, 2], [-0.760009893188403, -0.1874783362738313, 0.07777158660683149, 0.45837847324026343, -1.6789665470230573, -0.7558584334894192, 0.6943910838401878, 0.0028852991569479], [2.97e-14, 1.92e-14, 1.25e-14, 2e-14, 4.5e-14, 2.76e-14, 2.61e-14, 1.32e-14], [0, 2, 3, 5, 6, 8, 9, 11])
print("all as expected")
