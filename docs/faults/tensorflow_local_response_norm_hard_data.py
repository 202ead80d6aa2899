# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The sum of squares is right beside a large value, where it is beyond float16, and where alpha makes it idle
# local_response_norm/hard_data[test=large_square]
# Seen on tensorflow (tensorflow 2.21.0, keras 3.16.0, numpy 2.4.6, python 3.11.7): fail: output at step 1 (forward:
# x, in training): expected 0.9999, got nan, tolerance 0.017, at [0, 1, 0, 0]; 3 of 3 elements are wrong. Unexplained:
# no known fault gives these values.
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
os.environ['KERAS_BACKEND'] = 'tensorflow'
import tensorflow as tf

def read(tensor):
    tensor = tf.convert_to_tensor(tensor)  # an embedding's gradient is sparse
    return np.asarray(tensor.numpy(), 'float64'), tensor.dtype.name

import keras
keras.backend.set_floatx('float32')
keras.mixed_precision.set_global_policy('float16')

class CustomLocalResponseNorm1(keras.layers.Layer):
    def call(self, x):
        x = keras.ops.transpose(x, [0, 2, 3, 1])
        y = tf.nn.local_response_normalization(x, depth_radius=0, bias=1.0, alpha=0.0001, beta=0.75)
        return keras.ops.transpose(y, [0, 3, 1, 2])

local_response_norm1 = CustomLocalResponseNorm1(name='custom_local_response_norm1')
model = local_response_norm1
x = keras.ops.cast(np.array([300, 1, -2], 'float32').reshape(1, 3, 1, 1), 'float16')
y = model(x, training=True)
check("output", y, "float16", [1, 3, 1, 1], [53.348, 0.99993, -1.9994], [0.581, 0.0165, 0.0247])
print("all as expected")
