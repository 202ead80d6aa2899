# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Each layer keeps its precision in every dtype
# every_layer/dtypes[dtype=float64,layer=conv_first]
# Seen on keras (keras 3.16.0, torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): error: RuntimeError: Input type
# (torch.FloatTensor) and weight type (torch.DoubleTensor) should be the same or input should be a MKLDNN tensor and
# weight is a dense tensor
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
conv1 = keras.layers.Conv2D(filters=4, kernel_size=(2, 3), strides=(1, 1), dilation_rate=(2, 1), data_format='channels_first', use_bias=True, name='conv1')
model = conv1
model(keras.Input(shape=(3, 5, 6), batch_size=2, dtype='float64'))  # builds the weights
conv1.kernel.assign(keras.ops.cast(np.array(normal(2114812031, 72, 0, 0.2357), 'float64').reshape(2, 3, 3, 4), conv1.kernel.dtype))
conv1.bias.assign(keras.ops.cast(np.array([-0.33452337837705776, -1.669065532800889, -1.8891914005432255, -0.1345664716629359], 'float64'), conv1.bias.dtype))
x = keras.ops.cast(np.array(normal(2639169990, 180, 0, 1), 'float64').reshape(2, 3, 5, 6), 'float64')
x.requires_grad_()
y = model(x, training=False)
check("output", y, "float64", [2, 4, 3, 4], [-1.1914344032835051, -2.3432970496552183, -1.256193062447393, -0.6925964141902828, -0.742940849738325, -0.672988803809118, -1.1979137741641663, -0.5852981491773537], [6.82e-14, 8.28e-14, 8.08e-14, 5.48e-14, 6.61e-14, 7.54e-14, 7.61e-14, 5.21e-14], [0, 14, 27, 41, 54, 68, 81, 95])
print("all as expected")
