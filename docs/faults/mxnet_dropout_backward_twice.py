# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A second backward through one forward uses the same mask
# dropout/backward_twice
# Seen on mxnet (mxnet 1.9.1, numpy 1.23.5, python 3.11.7): fail: gradient of x at step 3 (backward, in training):
# expected 0, got -1.2878482, tolerance 3.4e-06, at [0, 14]; 200 of 200 elements are wrong. Unexplained: no known
# fault gives these values.
import numpy as np

def draws(seed, count):  # uniform in (0, 1), the same in every language and NumPy release
    bits = np.arange(count, dtype=np.uint32) * np.uint32(0x9E3779B1) + np.uint32(seed)
    bits = (bits ^ bits >> 16) * np.uint32(0x85EBCA6B)
    bits = (bits ^ bits >> 13) * np.uint32(0xC2B2AE35)
    return ((bits ^ bits >> 16) + 0.5) / 2**32

def uniform(seed, count, low, high):
    return low + (high - low) * draws(seed, count)

def dropped(tensor, allowed, earlier=None, allowed_twice=None):
    zeros = read(tensor)[0].ravel() == 0
    assert allowed[0] <= zeros.sum() <= allowed[1], f"{zeros.sum()} dropped, outside {allowed}"
    if earlier is not None:
        twice = (zeros & earlier).sum()
        assert allowed_twice[0] <= twice <= allowed_twice[1], f"{twice} dropped twice, outside {allowed_twice}"
    return zeros

def normal(seed, count, mean, std):
    first, second = draws(seed, 2 * count).reshape(-1, 2).T
    return mean + std * np.sqrt(-2 * np.log(first)) * np.cos(2 * np.pi * second)

def unless_dropped(expected, zeros, at):
    return np.where(zeros[at], 0, expected).tolist()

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
mx.random.seed(0)
dropout1 = nn.Dropout(0.5)
model = dropout1
model.initialize('zeros')
x = mx.nd.array(np.array(uniform(469622460, 200, 0.5, 2), 'float32').reshape(4, 50), dtype='float32')
x.attach_grad('write')
with mx.autograd.record(train_mode=True):
    y = model(x)
mx.nd.waitall()
dropped0 = dropped(y, [56, 144])
y.backward(mx.nd.array(np.array(normal(2831953252, 200, 0, 1), 'float32').reshape(4, 50), dtype='float32'), train_mode=True, retain_graph=True)
mx.nd.waitall()
y.backward(mx.nd.array(np.array(normal(493721231, 200, 0, 1), 'float32').reshape(4, 50), dtype='float32'), train_mode=True)
mx.nd.waitall()
check("gradient of x", x.grad, "float32", [4, 50], unless_dropped([-0.171490639, -2.57569647, 0.38131097, 0.717283785, 0.1225238, -0.433539033, -1.48093021, 0.392610967, 0.488626868], dropped0, [0, 14, 28, 57, 85, 114, 142, 171, 199]), [1.18e-06, 3.36e-06, 1.42e-06, 1.77e-06, 1.13e-06, 1.49e-06, 2.93e-06, 1.39e-06, 1.58e-06], [0, 14, 28, 57, 85, 114, 142, 171, 199])
print("all as expected")
