# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The gradients of LayerNorm can be differentiated again
# layer_norm/second_derivative[center=false,scale=false,layout=rows]
# Seen on tensorflow (tensorflow 2.21.0, keras 3.16.0, numpy 2.4.6, python 3.11.7): fail: second derivative by x at
# step 1 (second_derivative: x, in training): expected 0.8680823, got 1.6649648, tolerance 9.4e-06, at [2, 2]; 30 of
# 30 elements are wrong. Cause: the variance treats the mean as a constant, which is right for first derivatives only.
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
keras.mixed_precision.set_global_policy('float32')
layer_norm1 = keras.layers.LayerNormalization(axis=-1, epsilon=1e-05, center=False, scale=False, name='layer_norm1')
model = layer_norm1
model(keras.Input(shape=(5,), batch_size=6, dtype='float32'))  # builds the weights
x = keras.ops.cast(np.array([0.9428307, 1.2635556, 0.48206505, -0.79010624, 0.9281078, -0.12777835, -0.042097297, -0.9958773, 1.4659998, 0.4313474, -1.1284359, 0.17016104, -0.46113294, -0.935909, -1.2042443, 0.11358953, -0.46158987, -0.01576072, 1.6299083, 0.1630564, -0.9915282, -2.387346, -0.82873887, -2.068369, 0.8237435, -1.2117064, -0.42249337, -1.1355951, -3.0058324, 0.77747494], 'float32').reshape(6, 5), 'float32')
upstream = keras.ops.cast(np.array([0.24341075, 0.6401454, -0.9465775, 0.12784511, -0.39446166, 0.8282902, 0.6594663, -0.3307226, -0.89222777, -1.4744333, -0.70806164, -0.3824482, -0.010001868, 0.4284635, 1.1831577, 2.138893, 0.02613322, 1.405251, 0.30524167, -0.37046325, -0.68326354, 0.40736717, -0.16175243, 1.2946538, -0.12728778, -0.36781424, 0.6691275, 0.7802795, -0.33178914, -0.5249448], 'float32').reshape(6, 5), 'float32')
with tf.GradientTape() as outer:
    outer.watch([x, upstream])
    with tf.GradientTape() as tape:
        tape.watch(x)
        y = model(x, training=True)
    first = map(tf.convert_to_tensor, tape.gradient(y, [x], tf.cast(upstream, y.dtype)))
    total = sum(tf.reduce_sum(a * b) for a, b in zip(first, [keras.ops.cast(np.array([0.041791644, 0.34805846, 1.7139515, 0.2679315, -0.30846038, 0.767224, -0.21540378, 0.6764327, -0.27736863, 0.18726718, 1.7392389, -0.5193664, 0.9248492, 0.2274498, 1.3085436, 1.9998627, 0.44137654, 0.11500621, -0.28776002, -1.327726, -0.1492035, 1.1325504, -1.813517, -0.097974226, -0.39357087, 0.249425, 0.7486813, -1.1061635, 2.4414206, -1.3319818], 'float32').reshape(6, 5), 'float32')]))
second = outer.gradient(total, [x] + [upstream], unconnected_gradients='zero')
check("second derivative by x", second[0], "float32", [6, 5], [0.31367696, 0.24045969, 0.04597741, 0.86808232, 1.00409789, 0.21087316, -0.30676003, -0.32642707], [3.87e-06, 3.68e-06, 4.17e-06, 9.38e-06, 7.6e-06, 4.45e-06, 3.99e-06, 4.35e-06], [0, 4, 8, 12, 17, 21, 25, 29])
print("all as expected")
