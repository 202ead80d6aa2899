# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Each layer keeps its precision in every dtype
# every_layer/dtypes[dtype=float64,layer=softmax]
# Seen on keras (keras 3.16.0, torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): fail: output at step 2 (forward: x, in
# eval): expected float64, got float32. Unexplained: no known fault gives these values.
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
softmax1 = keras.layers.Softmax(axis=1, name='softmax1')
model = softmax1
model(keras.Input(shape=(3, 4), batch_size=2, dtype='float64'))  # builds the weights
x = keras.ops.cast(np.array([-0.4807601358016726, 0.5162851520579762, -0.6303218412221815, 1.1948664023768036, -0.005559382073678283, -0.43438907261381604, -0.06662162981660981, -1.2020661265594463, 0.8464577641460609, 0.17678749814757713, 0.6213454123452149, 0.33276229442757965, -1.4204899475511055, -0.8011565311972573, -0.4432757022462618, 0.772945616041247, -0.669059645400575, 0.3799004854366269, -1.623291431147392, 1.3216519009834562, 0.15511083667878522, -0.42396556599108765, 0.30212054956382933, -0.7403049701200263], 'float64').reshape(2, 3, 4), 'float64')
x.requires_grad_()
y = model(x, training=False)
check("output", y, "float64", [2, 3, 4], [0.15676743515675298, 0.6608209149318433, 0.06013249295994518, 0.5590889017626349, 0.17494755571206172, 0.2665472465347686, 0.607724707238201, 0.07461123262323], [6.34e-15, 1.13e-14, 5.05e-15, 1.13e-14, 6.62e-15, 8.82e-15, 1.17e-14, 5.16e-15], [0, 3, 7, 10, 13, 16, 20, 23])
print("all as expected")
