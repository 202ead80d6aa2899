# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Each layer's gradients can be differentiated again
# every_layer/second_derivative[layer=dense]
# Seen on mxnet (mxnet 1.9.1, numpy 1.23.5, python 3.11.7): fail: second derivative by the upstream gradient at step 1
# (second_derivative: x, in training): expected 5.5970051, got 0, tolerance 1.4e-05, at [1, 1, 2]; 18 of 18 elements
# are wrong. Cause: the upstream gradient is treated as a constant when gradients are differentiated again.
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
dense1 = nn.Dense(3, use_bias=True, flatten=False, in_units=4)
model = dense1
model.initialize('zeros')
dense1.weight.set_data(mx.nd.array(np.array([0.63545895, 0.44785097, -0.286747, -0.4839766, 0.7330359, -0.62526107, 0.5016293, 0.3618397, -0.19970784, -0.9056779, 0.18940659, 0.36581826], 'float32').reshape(4, 3).T.copy(), dtype='float32'))
dense1.bias.set_data(mx.nd.array(np.array([-0.9077475, 0.93608046, -1.5184184], 'float32'), dtype='float32'))
x = mx.nd.array(np.array([-0.48076013, 0.5162852, -0.63032186, 1.1948664, -0.005559382, -0.43438908, -0.06662163, -1.2020662, 0.8464578, 0.1767875, 0.6213454, 0.3327623, -1.4204899, -0.8011565, -0.4432757, 0.77294564, -0.66905963, 0.3799005, -1.6232914, 1.3216519, 0.15511084, -0.42396557, 0.30212054, -0.74030495], 'float32').reshape(2, 3, 4), dtype='float32')
x.attach_grad('write')
upstream = mx.nd.array(np.array([-0.06923149, 0.84388065, -1.2432904, -0.54560524, 1.1927037, 0.16906494, 0.50086755, -0.48775363, -0.6863999, 1.1200887, 0.19896676, -0.9156076, -0.98525137, -2.1804287, 0.5606562, 1.1367338, -0.84408504, 0.26549068], 'float32').reshape(2, 3, 3), dtype='float32')
upstream.attach_grad()
with mx.autograd.record(train_mode=True):
    y = model(x)
    first = mx.autograd.grad(y, [x, dense1.weight.data(), dense1.bias.data()], upstream, create_graph=True, train_mode=True)
mx.autograd.backward(first, [mx.nd.array(np.array([1.0688112, -0.44179657, -0.74685574, -0.6115431, 1.3912876, -0.77197057, 1.6443137, 0.48692065, -0.19160073, -0.46631414, 0.85846204, -0.6772245, 1.7237705, 0.9868714, -0.27036756, 0.40188715, -0.91742796, -0.4396481, -1.852474, 0.72565216, 1.7901944, 1.0037541, 0.7794342, -0.76268095], 'float32').reshape(2, 3, 4), dtype='float32'), mx.nd.array(np.array([0.5240642, -0.4921084, 0.50795156, -0.6767869, -1.7130039, 0.9232778, 0.57643294, 2.0505178, -1.3833107, 0.43102083, -0.935686, 1.5341312], 'float32').reshape(4, 3).T.copy(), dtype='float32'), mx.nd.array(np.array([-0.3048725, 0.70149964, 0.13962263], 'float32'), dtype='float32')], train_mode=True)
mx.nd.waitall()
second = [x.grad, dense1.weight.grad(), dense1.bias.grad(), upstream.grad]

def arranged(tensor, arrange):  # reads a weight, and lays it out as the expected values are
    return None if tensor is None else (arrange(read(tensor)[0]), read(tensor)[1])

check("second derivative by the upstream gradient", second[3], "float32", [2, 3, 3], [0.31765851, 2.97230628, -2.08275412, 0.69955305, 2.61443463, -3.23534425, 5.59700508, 1.65194709, -3.30228105], [7.77e-06, 1.14e-05, 1.03e-05, 7.79e-06, 1.21e-05, 1.04e-05, 1.44e-05, 9.52e-06, 1.1e-05], [0, 2, 5, 7, 10, 12, 14, 15, 17])
print("all as expected")
