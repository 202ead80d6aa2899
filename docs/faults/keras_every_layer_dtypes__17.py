# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Each layer keeps its precision in every dtype
# every_layer/dtypes[dtype=float64,layer=tanh]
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
tanh1 = keras.layers.Activation(activation='tanh', name='tanh1')
model = tanh1
model(keras.Input(shape=(8,), batch_size=4, dtype='float64'))  # builds the weights
x = keras.ops.cast(np.array([1.825835255956637, 1.386088298845709, -1.75814820642587, -2.093206195966747, -0.7134772276081618, -0.9262935854929807, 1.2606560139485345, -0.44597438393052274, 0.48206168796692644, 1.0564318431809132, 0.9243445282535007, 0.6843406328163816, -1.0344849207651636, -0.8590166570035399, -0.3787678957597357, -2.1599859706074276, -0.5910234533480235, 0.10073136432642214, -1.4033892809226298, 0.050912721560462296, 0.000431628653781717, -0.5174263855053083, 0.17605516944261376, 0.14420783026894818, -1.3533780065836705, -0.20424026351763616, 0.04888682460923431, -1.7405083906817465, -0.7357976103576346, -0.8036094274058437, 0.731193052267263, 1.2125825463215938], 'float64').reshape(4, 8), 'float64')
x.requires_grad_()
y = model(x, training=False)
check("output", y, "float64", [4, 8], [0.9494170212439729, -0.6128526820635278, 0.7842943768026409, -0.6957506825898434, -0.8860820550753511, 0.17425847376502332, -0.9402855722502148, 0.8374524968607923], [2e-14, 1.51e-14, 1.76e-14, 1.66e-14, 2.01e-14, 9.38e-15, 1.81e-14, 1.89e-14], [0, 4, 9, 13, 18, 22, 27, 31])
print("all as expected")
