# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A GRU runs in each direction, from a given state, and stops at each sample's length
# gru/directions[direction=forward,sequences=false,initial_state=false,lengths=true]
# Seen on mxnet (mxnet 1.9.1, numpy 1.23.5, python 3.11.7): fail: output at step 2 (forward: x, in eval): expected
# 0.46061376, got -0.31108907, tolerance 2.5e-06, at [2, 4]; 15 of 15 elements are wrong. Cause: every sample runs for
# all steps.
import numpy as np

def draws(seed, count):  # uniform in (0, 1), the same in every language and NumPy release
    bits = np.arange(count, dtype=np.uint32) * np.uint32(0x9E3779B1) + np.uint32(seed)
    bits = (bits ^ bits >> 16) * np.uint32(0x85EBCA6B)
    bits = (bits ^ bits >> 13) * np.uint32(0xC2B2AE35)
    return ((bits ^ bits >> 16) + 0.5) / 2**32

def normal(seed, count, mean, std):
    first, second = draws(seed, 2 * count).reshape(-1, 2).T
    return mean + std * np.sqrt(-2 * np.log(first)) * np.cos(2 * np.pi * second)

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
        self.layer = mx.gluon.rnn.GRU(5, layout='NTC', bidirectional=False, input_size=2, use_sequence_length=True)
        self.lengths = self.params.get_constant('lengths', mx.nd.array(np.array([3, 2, 1], 'float32'), dtype='float32'))

    def hybrid_forward(self, F, x, lengths):
        y = self.layer(x, self.layer.begin_state(x.shape[0], dtype='float32'), lengths.astype('int32'))[1][0]
        return y.transpose((1, 0, 2)).reshape((-1, 5))

gru1 = Gru1()
gru1.layer.l0_h2h_bias.grad_req = 'null'
model = gru1
model.initialize('zeros')
gru1.layer.l0_i2h_weight.set_data(mx.nd.array(np.array([-0.0396368, 0.6665911, -0.10019393, -0.22719416, -0.8388068, -0.51266325, 0.65835255, 0.3240087, 0.34123474, 0.86431843, -0.4002446, -1.9296076, -0.12965232, 1.150466, 0.76675946, -0.09828435, 1.5454073, -0.06430704, 0.15046214, 0.33023563, 0.7437311, 0.74277467, -0.23622847, -0.42307183, -0.43195114, -1.1324123, -0.42209336, 0.7575566, 1.046558, 0.5108248], 'float32').reshape(2, 15).T.copy(), dtype='float32'))
gru1.layer.l0_h2h_weight.set_data(mx.nd.array(np.array(normal(3286068738, 75, 0, 0.4472), 'float32').reshape(5, 15).T.copy(), dtype='float32'))
gru1.layer.l0_i2h_bias.set_data(mx.nd.array(np.array([-0.00977138, 0.09188291, -0.20625195, -0.5329776, 0.36974928, -0.5480439, 0.5273306, 0.18278125, -0.40168917, -0.23292561, -0.41647753, 0.13506454, -0.47378772, 0.6479982, -0.42006317], 'float32'), dtype='float32'))
x = mx.nd.array(np.array([-0.5821019, 0.25291416, -2.0891745, -0.046115525, 1.0210413, 0.4185968, -1.1107458, 1.3154823, -1.4664358, -0.73975646, 1.7750918, -0.4949131, -0.13247262, 0.64812994, -0.91339266, 0.2666529, 0.9712614, 1.8070952, -1.002596, 0.04152505, -0.22318205, -0.06692559, 0.56644744, 0.12937361], 'float32').reshape(3, 4, 2), dtype='float32')
x.attach_grad('write')

def arranged(tensor, arrange):  # reads a weight, and lays it out as the expected values are
    return None if tensor is None else (arrange(read(tensor)[0]), read(tensor)[1])

with mx.autograd.record(train_mode=False):
    y = model(x)
mx.nd.waitall()
check("output", y, "float32", [3, 5], [-0.528326869, -0.25159619, -0.579480715, 0.37290455, -0.006633248, -0.423209338, 0.311845756, 0.460613758], [2.66e-06, 2.01e-06, 3.85e-06, 3.85e-06, 2.76e-06, 2.76e-06, 2.38e-06, 2.47e-06], [0, 2, 4, 6, 8, 10, 12, 14])
print("all as expected")
