# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Each layer keeps its precision in every dtype
# every_layer/dtypes[dtype=float64,layer=global_avg_pool]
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
global_avg_pool1 = keras.layers.GlobalAveragePooling2D(data_format='channels_last', name='global_avg_pool1')
model = global_avg_pool1
model(keras.Input(shape=(5, 6, 3), batch_size=2, dtype='float64'))  # builds the weights
x = keras.ops.cast(np.array(normal(1648815006, 180, 0, 1), 'float64').reshape(2, 5, 6, 3), 'float64')
x.requires_grad_()
y = model(x, training=False)
check("output", y, "float64", [2, 3], [-0.07569777569425482, -0.30158570596955736, 0.35119207228278343, 0.03021878433278632, 0.20720497366668708, -0.00909848263329193], [9.51e-15, 1.47e-14, 1.51e-14, 8.59e-15, 1.08e-14, 8.71e-15])
print("all as expected")
