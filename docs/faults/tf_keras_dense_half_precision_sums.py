# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The gradient of a bias is summed in float32
# dense/half_precision_sums[dtype=bfloat16,test=dense_sequence]
# Seen on tf-keras (tf-keras 2.21.0, tensorflow 2.21.0, numpy 2.4.6, python 3.11.7): imprecise: gradient of dense.bias
# at step 2 (backward, in training): expected 9949, got 128, tolerance 7.1e+02, at [0]; 2 of 2 elements are wrong.
# Cause: long sums are accumulated in half precision.
import numpy as np

def draws(seed, count):  # uniform in (0, 1), the same in every language and NumPy release
    bits = np.arange(count, dtype=np.uint32) * np.uint32(0x9E3779B1) + np.uint32(seed)
    bits = (bits ^ bits >> 16) * np.uint32(0x85EBCA6B)
    bits = (bits ^ bits >> 13) * np.uint32(0xC2B2AE35)
    return ((bits ^ bits >> 16) + 0.5) / 2**32

def normal(seed, count, mean, std):
    first, second = draws(seed, 2 * count).reshape(-1, 2).T
    return mean + std * np.sqrt(-2 * np.log(first)) * np.cos(2 * np.pi * second)

def to_bfloat16(values):  # rounds float32 to the nearest even bfloat16
    bits = values.view(np.uint32)
    return ((bits + 0x7FFF + (bits >> 16 & 1)) >> 16 << 16).astype(np.uint32).view(np.float32)

def uniform(seed, count, low, high):
    return low + (high - low) * draws(seed, count)

def check(name, tensor, dtype, shape, expected, tolerance, at=slice(None)):
    assert tensor is not None, f"{name}: missing"
    tensor = (np.array(float(tensor)), "bool") if isinstance(tensor, bool) else tensor
    values, found = tensor if isinstance(tensor, tuple) else read(tensor)
    assert found in dtype.split() and list(values.shape) == shape, f"{name}: got {found} {values.shape}"
    actual = values.ravel()[at].astype("float64")
    right = np.where(np.isfinite(expected), abs(actual - expected) <= tolerance, ~np.isfinite(actual))
    assert right.all(), f"{name}: expected {expected}, got {actual.tolist()}"

import tensorflow as tf

def read(tensor):
    tensor = tf.convert_to_tensor(tensor)  # an embedding's gradient is sparse
    return np.asarray(tensor.numpy(), 'float64'), tensor.dtype.name

import tf_keras as keras
keras.backend.set_floatx('float32')
keras.mixed_precision.set_global_policy('bfloat16')
dense1 = keras.layers.Dense(units=2, use_bias=True, name='dense1')
model = dense1
model(keras.Input(shape=(400, 2), batch_size=100, dtype='bfloat16'))  # builds the weights
dense1.kernel.assign(tf.cast(np.array([-1.75, -0.5546875, 1.71875, 0.16796875], 'float32').reshape(2, 2), dense1.kernel.dtype))
dense1.bias.assign(tf.cast(np.array([1.0703125, -0.87109375], 'float32'), dense1.bias.dtype))
x = tf.cast(to_bfloat16(np.array(normal(2357118330, 80000, 0, 1), 'float32')).reshape(100, 400, 2), 'bfloat16')
with tf.GradientTape() as tape:
    y = model(x, training=True)
gradients = tape.gradient(y, [dense1.kernel, dense1.bias], tf.cast(to_bfloat16(np.array(uniform(1927099157, 80000, 0, 0.5), 'float32')).reshape(100, 400, 2), y.dtype))
check("gradient of dense.bias", gradients[1], "bfloat16 or float32", [2], [9949.3, 10046], [708, 720])
print("all as expected")
