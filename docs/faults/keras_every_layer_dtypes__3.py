# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Each layer keeps its precision in every dtype
# every_layer/dtypes[dtype=float64,layer=depthwise]
# Seen on keras (keras 3.16.0, torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): fail: output at step 2 (forward: x, in
# eval): expected float64, got float32. Unexplained: no known fault gives these values.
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

import os
os.environ['KERAS_BACKEND'] = 'torch'
import torch

def read(tensor):
    return tensor.detach().cpu().double().numpy(), str(tensor.dtype)[len("torch."):]

import keras
keras.backend.set_floatx('float64')
keras.mixed_precision.set_global_policy('float64')
conv1 = keras.layers.DepthwiseConv2D(kernel_size=(3, 3), strides=(1, 1), data_format='channels_last', use_bias=True, depth_multiplier=2, name='conv1')
model = conv1
model(keras.Input(shape=(5, 6, 3), batch_size=2, dtype='float64'))  # builds the weights
conv1.kernel.assign(keras.ops.cast(np.array(normal(3035185129, 54, 0, 0.3333), 'float64').reshape(3, 3, 1, 6).reshape((3, 3, 3, 2)), conv1.kernel.dtype))
conv1.bias.assign(keras.ops.cast(np.array([-0.39872526027991234, 0.5783806114162993, -0.06383431632146834, 0.42306056952679816, 0.5034551073037282, -1.6727845046352448], 'float64'), conv1.bias.dtype))
x = keras.ops.cast(np.array(normal(1648815006, 180, 0, 1), 'float64').reshape(2, 5, 6, 3), 'float64')

def arranged(tensor, arrange):  # reads a weight, and lays it out as the expected values are
    return None if tensor is None else (arrange(read(tensor)[0]), read(tensor)[1])

x.requires_grad_()
y = model(x, training=False)
check("output", y, "float64", [2, 3, 4, 6], [-1.0270795737092544, 0.5427242039296625, -3.8136771487769883, 0.5153809554294657, 1.6945956812904637, 0.1509065579043294, 0.0256221550717822, 0.3235064816513964], [4.55e-14, 3.67e-14, 9.69e-14, 3.89e-14, 6.97e-14, 3.45e-14, 3.44e-14, 5.4e-14], [0, 20, 41, 61, 82, 102, 123, 143])
print("all as expected")
