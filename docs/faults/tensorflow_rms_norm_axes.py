# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# RMSNorm works over any axes, however they are spelled
# rms_norm/axes[shape=2x3x4x5,axes=-3]
# Seen on tensorflow (tensorflow 2.21.0, keras 3.16.0, numpy 2.4.6, python 3.11.7): error: InvalidArgumentError:
# Incompatible shapes: [2,3,4,5] vs. [3]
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
os.environ['KERAS_BACKEND'] = 'tensorflow'
import tensorflow as tf

def read(tensor):
    tensor = tf.convert_to_tensor(tensor)  # an embedding's gradient is sparse
    return np.asarray(tensor.numpy(), 'float64'), tensor.dtype.name

import keras
keras.backend.set_floatx('float32')
keras.mixed_precision.set_global_policy('float32')
rms_norm1 = keras.layers.RMSNormalization(axis=-3, epsilon=1e-05, name='rms_norm1')
model = rms_norm1
model(keras.Input(shape=(3, 4, 5), batch_size=2, dtype='float32'))  # builds the weights
rms_norm1.scale.assign(keras.ops.cast(np.array([1.504285, 1.1168507, 0.8025293], 'float32'), rms_norm1.scale.dtype))
x = keras.ops.cast(np.array(normal(663825403, 120, 1, 1), 'float32').reshape(2, 3, 4, 5), 'float32')
with tf.GradientTape() as tape:
    tape.watch(x)
    y = model(x, training=False)
check("output", y, "float32", [2, 3, 4, 5], [1.47585181, 0.815279357, 1.8150601, 0.097044523, 0.850313506, 0.646686865, 0.669507119, -0.30496276], [8.18e-06, 5.16e-06, 7.9e-06, 2.85e-06, 5.5e-06, 5.23e-06, 4.76e-06, 3.68e-06], [0, 17, 34, 51, 68, 85, 102, 119])
print("all as expected")
