# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Each layer keeps its precision in every dtype
# every_layer/dtypes[dtype=float64,layer=max_pool]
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
max_pool1 = keras.layers.MaxPooling2D(pool_size=(2, 2), strides=(2, 2), data_format='channels_last', padding='same', name='max_pool1')
model = max_pool1
model(keras.Input(shape=(4, 5, 2), batch_size=1, dtype='float64'))  # builds the weights
x = keras.ops.cast(np.array([-0.6495362958089809, 0.2837529808236489, -0.0453341842044472, 1.8369222450239957, -0.8722650197305805, -0.2592047498407157, -0.6745397513191345, 0.19326154402630974, -1.7785582549721355, 0.6285102157582585, 0.7245687396993967, -0.7226946127710686, 1.5847132941453137, 0.0931346440286736, -0.6533043939442095, 0.08603999489058257, 0.00788656937235918, 0.23151600974898562, -1.0334242655656547, 1.0337742937541177, 0.6834958999056833, -1.0167081042293886, 0.8374343649929241, 1.0759915643054196, 0.3474082020620174, -0.4879361903069379, -2.053897170889338, -0.7034784389569737, -0.22166991095175728, 0.005478767162647112, -2.0881423441972755, 1.1213023020049093, 0.4992987916961143, -0.040207850973466665, -0.285577098643116, 0.06557453552915597, -1.087302614633679, 1.023221047849678, -0.33016256138452665, -0.5821165200620796], 'float64').reshape(1, 4, 5, 2), 'float64')
x.requires_grad_()
y = model(x, training=False)
check("output", y, "float64", [1, 2, 3, 2], [1.5847132941453137, 0.00788656937235918, 0.23151600974898562, 1.0337742937541177, 0.8374343649929241, 0.3474082020620174, 1.023221047849678, 0.005478767162647112], [1.64e-14, 4.04e-15, 5.82e-15, 1.16e-14, 1.09e-14, 6.57e-15, 1.17e-14, 4.02e-15], [0, 2, 3, 5, 6, 8, 9, 11])
print("all as expected")
