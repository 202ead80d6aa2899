# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A large mean does not cancel the variance
# batch_norm/large_mean[data=mean_1e8_float64,layout=rows]
# Seen on keras (keras 3.16.0, torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): imprecise: output at step 1 (forward: x,
# in training): expected -3.694392, got -0.2381982, tolerance 4.4e-06, at [2, 0]; 18 of 18 elements are wrong. Cause:
# some part of a float64 computation is done in float32.
import numpy as np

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
batch_norm1 = keras.layers.BatchNormalization(axis=1, momentum=0.875, epsilon=0.0009765625, name='batch_norm1')
model = batch_norm1
model(keras.Input(shape=(3,), batch_size=6, dtype='float64'))  # builds the weights
batch_norm1.gamma.assign(keras.ops.cast(np.array([1.616201457742136, 1.649280192272272, 1.5707064343732782], 'float64'), batch_norm1.gamma.dtype))
batch_norm1.beta.assign(keras.ops.cast(np.array([-0.23819819698240124, -0.31658052761470784, 0.6640678425930255], 'float64'), batch_norm1.beta.dtype))
batch_norm1.moving_mean.assign(keras.ops.cast(np.array([-1.071691851881245, 0.10410197377325457, -1.0797061155579963], 'float64'), batch_norm1.moving_mean.dtype))
batch_norm1.moving_variance.assign(keras.ops.cast(np.array([1.2583074950962327, 0.9026167785632424, 1.6392273381934501], 'float64'), batch_norm1.moving_variance.dtype))
x = keras.ops.cast(np.array([100000000.10313457, 100000000.43649882, 100000000.02239944, 100000000.61891879, 100000001.39902, 99999999.68920231, 99999998.28926744, 99999998.14982337, 100000000.65558311, 99999999.8974167, 99999998.93569042, 100000000.32915276, 100000000.25009637, 99999998.57351954, 99999999.47754021, 100000000.16276905, 99999999.91514044, 100000000.49484095], 'float64').reshape(6, 3), 'float64')
x.requires_grad_()
y = model(x, training=True)
check("output", y, "float64", [6, 3], [0.22950377, 0.33504185, -0.896019044, -3.69439199, -2.39068195, -1.24156992, 0.547422728, 0.35850962, 2.08056789], [4.57e-06, 6.55e-06, 7.01e-06, 4.39e-06, 3.82e-06, 3.73e-06, 4.48e-06, 4.62e-06, 6.15e-06], [0, 2, 5, 6, 7, 10, 12, 15, 17])
print("all as expected")
