# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Under mixed float16, GroupNorm normalizes float32 data that float16 cannot hold
# group_norm/reported_overflow
# Seen on tf-keras (tf-keras 2.21.0, tensorflow 2.21.0, numpy 2.4.6, python 3.11.7): fail: output at step 2 (forward:
# x, in eval): expected -1.432, got nan, tolerance 0.12, at [0, 0]; 4 of 4 elements are wrong. Cause: under mixed
# precision the input is cast to half precision first, where it overflows.
import numpy as np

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
keras.mixed_precision.set_global_policy('mixed_float16')
group_norm1 = keras.layers.GroupNormalization(groups=1, axis=-1, epsilon=1e-05, name='group_norm1')
model = group_norm1
model(keras.Input(shape=(4,), batch_size=1, dtype='float32'))  # builds the weights
group_norm1.gamma.assign(tf.cast(np.array([1, 1, 1, 1], 'float32'), group_norm1.gamma.dtype))
group_norm1.beta.assign(tf.cast(np.array([0, 0, 0, 0], 'float32'), group_norm1.beta.dtype))
x = tf.cast(np.array([60000, 64000, 68000, 70000], 'float32').reshape(1, 4), 'float32')
y = model(x, training=False)
check("output", y, "float16 or float32", [1, 4], [-1.4321, -0.3906, 0.6509, 1.172], [0.12, 0.13, 0.121, 0.126])
print("all as expected")
