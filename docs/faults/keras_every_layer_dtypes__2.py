# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Each layer keeps its precision in every dtype
# every_layer/dtypes[dtype=float64,layer=avg_pool]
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
avg_pool1 = keras.layers.AveragePooling2D(pool_size=(3, 3), strides=(1, 1), data_format='channels_last', padding='valid', name='avg_pool1')
model = avg_pool1
model(keras.Input(shape=(5, 6, 3), batch_size=2, dtype='float64'))  # builds the weights
x = keras.ops.cast(np.array(normal(1648815006, 180, 0, 1), 'float64').reshape(2, 5, 6, 3), 'float64')
x.requires_grad_()
y = model(x, training=False)
check("output", y, "float64", [2, 3, 4, 3], [-0.39269328596299286, -0.15668833042566183, 0.46315843374603394, 0.11567403911372917, 0.7870564242279664, 0.30578376001220176, 0.6258568926040685, 0.20955281424888467], [1.11e-14, 8.06e-15, 1.27e-14, 7.31e-15, 1.51e-14, 9.67e-15, 1.43e-14, 9.51e-15], [0, 10, 20, 30, 41, 51, 61, 71])
print("all as expected")
