# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Eval multiplies by gamma
# batch_norm/reported/gamma_in_eval
# Seen on keras-mxnet (keras-mxnet 2.2.4.3, mxnet 1.9.1, numpy 1.23.5, python 3.8.18): fail: output at step 2
# (forward: x, in eval): expected 3.9980015, got 1.9990008, tolerance 9e-06, at [1, 0]; 1 of 2 elements is wrong.
# Cause: gamma is ignored.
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
os.environ.update({'KERAS_BACKEND': 'mxnet', 'KERAS_HOME': '.'})
import keras
import keras.backend as K
import mxnet as mx
K.set_floatx('float32')

def read(array):
    return array, array.dtype.name

batch_norm1 = keras.layers.BatchNormalization(axis=1, momentum=0.9, epsilon=0.001, name='batch_norm1')
start = keras.Input(batch_shape=(None, 1))
model = keras.models.Model(start, batch_norm1(start))
K.set_value(batch_norm1.gamma, np.array([2], 'float32'))
K.set_value(batch_norm1.beta, np.array([0], 'float32'))
K.set_value(batch_norm1.moving_mean, np.array([0], 'float32'))
K.set_value(batch_norm1.moving_variance, np.array([1], 'float32'))
x = np.array([0, 2], 'float32').reshape(2, 1)
y = model.predict_on_batch(x)
check("output", y, "float32", [2, 1], [0, 3.9980015], [2.36e-06, 9e-06])
print("all as expected")
