# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# LayerNorm keeps its precision in every dtype
# layer_norm/dtypes[dtype=float16,std=400,layout=rows]
# Seen on tf-keras (tf-keras 2.21.0, tensorflow 2.21.0, numpy 2.4.6, python 3.11.7): fail: output at step 2 (forward:
# x, in eval): expected 2.597, got -0.282, tolerance 0.03, at [5, 3]; 20 of 30 elements are wrong. Cause: the variance
# is held in float16, where it overflows, so the normalized values are zero.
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
keras.mixed_precision.set_global_policy('float16')
layer_norm1 = keras.layers.LayerNormalization(axis=-1, epsilon=0.0009765625, name='layer_norm1')
model = layer_norm1
model(keras.Input(shape=(5,), batch_size=6, dtype='float16'))  # builds the weights
layer_norm1.gamma.assign(tf.cast(np.array([0.875, 1.6972656, 0.5625, 1.7568359, 1.4550781], 'float32'), layer_norm1.gamma.dtype))
layer_norm1.beta.assign(tf.cast(np.array([-0.4716797, 0.40673828, 1.2470703, -0.2824707, 1.7119141], 'float32'), layer_norm1.beta.dtype))
x = tf.cast(np.array([654.5, 58.21875, 309.75, 14.3515625, 276.5, -1.6699219, 818.5, 399, -525.5, 196.875, 237.5, 406.75, -789, 255.25, 180.75, -485, 304, 707.5, -295.25, 247.375, -160.5, -128.25, 191.75, 137.5, -133.875, 283.25, -358.5, 36.15625, 810, 174.125], 'float32').reshape(6, 5), 'float16')
with tf.GradientTape() as tape:
    tape.watch(x)
    y = model(x, training=False)
check("output", y, "float16", [6, 5], [1.0336, 1.8003, -3.0626, 0.1392, 2.0447, -0.8246, -0.25405, 2.5968, 1.6548], [0.0215, 0.0218, 0.0372, 0.0158, 0.0224, 0.0179, 0.0112, 0.0296, 0.0199], [0, 4, 8, 12, 17, 21, 25, 28, 29])
print("all as expected")
