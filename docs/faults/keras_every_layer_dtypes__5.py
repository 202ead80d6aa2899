# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Each layer keeps its precision in every dtype
# every_layer/dtypes[dtype=float64,layer=dense]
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
dense1 = keras.layers.Dense(units=3, use_bias=True, name='dense1')
model = dense1
model(keras.Input(shape=(3, 4), batch_size=2, dtype='float64'))  # builds the weights
dense1.kernel.assign(keras.ops.cast(np.array([0.6354589647960887, 0.4478509789707244, -0.2867470049978701, -0.48397659399901216, 0.733035944307734, -0.6252610744458458, 0.5016292798778977, 0.3618397252290531, -0.19970783688135496, -0.9056779392842966, 0.18940659277674843, 0.36581825569508813], 'float64').reshape(4, 3), dense1.kernel.dtype))
dense1.bias.assign(keras.ops.cast(np.array([-0.9077474874112955, 0.9360804530758794, -1.518418407718458], 'float64'), dense1.bias.dtype))
x = keras.ops.cast(np.array([-0.4807601358016726, 0.5162851520579762, -0.6303218412221815, 1.1948664023768036, -0.005559382073678283, -0.43438907261381604, -0.06662162981660981, -1.2020661265594463, 0.8464577641460609, 0.17678749814757713, 0.6213454123452149, 0.33276229442757965, -1.4204899475511055, -0.8011565311972573, -0.4432757022462618, 0.772945616041247, -0.669059645400575, 0.3799004854366269, -1.623291431147392, 1.3216519009834562, 0.15511083667878522, -0.42396556599108765, 0.30212054956382933, -0.7403049701200263], 'float64').reshape(2, 3, 4), 'float64')
x.requires_grad_()
y = model(x, training=False)
check("output", y, "float64", [2, 3, 3], [-2.861472787376593, -1.1403907329954637, -1.6716505653570848, 1.7326138077199005, -0.3013576577028517, -3.5280518618368713, 0.2180388883887371, -1.6289597245416956], [6.03e-14, 3.99e-14, 4.51e-14, 3.86e-14, 2.88e-14, 6.2e-14, 3.13e-14, 4.41e-14], [0, 2, 5, 7, 10, 12, 15, 17])
print("all as expected")
