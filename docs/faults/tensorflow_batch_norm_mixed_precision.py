# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Under mixed precision BatchNorm keeps its statistics in float32
# batch_norm/mixed_precision[compute=float16,data=train_large,layout=rows]
# Seen on tensorflow (tensorflow 2.21.0, keras 3.16.0, numpy 2.4.6, python 3.11.7): fail: output at step 2 (forward:
# x, in training): expected 1.486, got nan, tolerance 0.028, at [0, 0]; 18 of 18 elements are wrong. Cause: under
# mixed precision the input is cast to half precision first, where it overflows.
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
keras.mixed_precision.set_global_policy('mixed_float16')
batch_norm1 = keras.layers.BatchNormalization(axis=1, momentum=0.9, epsilon=1e-05, name='batch_norm1')
model = batch_norm1
model(keras.Input(shape=(3,), batch_size=6, dtype='float32'))  # builds the weights
batch_norm1.gamma.assign(keras.ops.cast(np.array([1.6162014, 1.6492802, 1.5707065], 'float32'), batch_norm1.gamma.dtype))
batch_norm1.beta.assign(keras.ops.cast(np.array([-0.23819819, -0.31658053, 0.66406786], 'float32'), batch_norm1.beta.dtype))
batch_norm1.moving_mean.assign(keras.ops.cast(np.array([-1.0716919, 0.10410197, -1.0797061], 'float32'), batch_norm1.moving_mean.dtype))
batch_norm1.moving_variance.assign(keras.ops.cast(np.array([1.2583075, 0.9026168, 1.6392274], 'float32'), batch_norm1.moving_variance.dtype))
x = keras.ops.cast(np.array([82481.28, -148539.14, -18490.17, 13312.94, 58097.53, -182188.38, 114221.52, -47382.598, -50152.836, -119845.984, -93405.27, 58393.4, -71693.86, 21904.248, -42556.113, -78286.91, 8293.618, -77130.38], 'float32').reshape(6, 3), 'float32')
with tf.GradientTape() as tape:
    tape.watch(x)
    y = model(x, training=True)
check("output", y, "float16 or float32", [6, 3], [1.4859, 1.397, -2.1811, -0.63907, -1.7086, -1.3893, -1.5123, 0.1152], [0.0282, 0.0228, 0.0353, 0.0161, 0.0265, 0.0208, 0.0259, 0.0157], [0, 2, 5, 7, 10, 12, 15, 17])
print("all as expected")
