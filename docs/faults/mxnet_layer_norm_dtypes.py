# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# LayerNorm keeps its precision in every dtype
# layer_norm/dtypes[dtype=float16,std=400,layout=channels_first]
# Seen on mxnet (mxnet 1.9.1, numpy 1.23.5, python 3.11.7): fail: output at step 2 (forward: x, in eval): expected
# 1.815, got nan, tolerance 0.022, at [0, 0, 0, 0]; 111 of 120 elements are wrong. Unexplained: no known fault gives
# these values.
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
layer_norm1 = nn.LayerNorm(axis=1, epsilon=0.0009765625, in_channels=3)
model = layer_norm1
model.cast('float16')
model.initialize('zeros')
layer_norm1.gamma.set_data(mx.nd.array(np.array([1.6464844, 0.9633789, 0.5214844], 'float32'), dtype=layer_norm1.gamma.dtype))
layer_norm1.beta.set_data(mx.nd.array(np.array([0.4572754, -0.96435547, 0.43798828], 'float32'), dtype=layer_norm1.beta.dtype))
x = mx.nd.array(np.array(normal(2010818418, 120, 0, 400), 'float32').astype('float16').astype('float32').reshape(2, 3, 4, 5), dtype='float16')
x.attach_grad('write')
with mx.autograd.record(train_mode=False):
    y = model(x)
mx.nd.waitall()
check("output", y, "float16", [2, 3, 4, 5], [1.8146, -0.96547, -2.2177, -0.16402, 2.7648, -2.0687, 0.48567, -0.17293], [0.0221, 0.0177, 0.0265, 0.0124, 0.0311, 0.0236, 0.011, 0.0111], [0, 17, 34, 51, 68, 85, 102, 119])
print("all as expected")
