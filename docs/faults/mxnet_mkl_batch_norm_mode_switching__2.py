# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The mode can be switched back and forth
# batch_norm/mode_switching[order=train_first,layout=channels_first,nesting=bare]
# Seen on mxnet-mkl (mxnet-mkl 1.6.0, numpy 1.23.5, python 3.11.7): fail: gradient of x2 at step 6 (backward, in
# eval): expected -0.0454645, got 4.17736578, tolerance 2.5e-06, at [1, 2, 2, 4]; 120 of 120 elements are wrong.
# Cause: the backward pass uses the training formula although the running statistics were used.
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
batch_norm1 = nn.BatchNorm(axis=1, momentum=0.9, epsilon=1e-05, in_channels=3)
model = batch_norm1
model.initialize('zeros')
batch_norm1.gamma.set_data(mx.nd.array(np.array([1.6162014, 1.6492802, 1.5707065], 'float32'), dtype='float32'))
batch_norm1.beta.set_data(mx.nd.array(np.array([-0.23819819, -0.31658053, 0.66406786], 'float32'), dtype='float32'))
batch_norm1.running_mean.set_data(mx.nd.array(np.array([-1.0716919, 0.10410197, -1.0797061], 'float32'), dtype='float32'))
batch_norm1.running_var.set_data(mx.nd.array(np.array([1.2583075, 0.9026168, 1.6392274], 'float32'), dtype='float32'))
x = mx.nd.array(np.array(normal(1250232107, 120, 0, 1), 'float32').reshape(2, 3, 4, 5), dtype='float32')
x.attach_grad('write')
x2 = mx.nd.array(np.array(normal(3357085199, 120, 3, 2), 'float32').reshape(2, 3, 4, 5), dtype='float32')
x2.attach_grad('write')
with mx.autograd.record(train_mode=True):
    y = model(x)
mx.nd.waitall()
y.backward(mx.nd.array(np.array(normal(651480684, 120, 0, 1), 'float32').reshape(2, 3, 4, 5), dtype='float32'), train_mode=True)
mx.nd.waitall()
with mx.autograd.record(train_mode=False):
    y = model(x2)
mx.nd.waitall()
y.backward(mx.nd.array(np.array(normal(2036594308, 120, 0, 1), 'float32').reshape(2, 3, 4, 5), dtype='float32'), train_mode=False)
mx.nd.waitall()
check("gradient of x2", x2.grad, "float32", [2, 3, 4, 5], [-0.475772164, -0.638157989, -0.882773593, -1.62699767, -0.565314908, 0.709066514, -0.2779569, -0.045464501, -1.71597993], [4.28e-06, 4.32e-06, 5.18e-06, 8.15e-06, 4.57e-06, 4.65e-06, 3.34e-06, 2.46e-06, 8.79e-06], [0, 17, 34, 51, 68, 85, 102, 114, 119])
print("all as expected")
