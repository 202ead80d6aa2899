# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Each layer's gradients can be differentiated again
# every_layer/second_derivative[layer=resize]
# Seen on tensorflow (tensorflow 2.21.0, keras 3.16.0, numpy 2.4.6, python 3.11.7): fail: second derivative by the
# upstream gradient at step 1 (second_derivative: x, in training): expected -1.3618057, got 0, tolerance 4.9e-06, at
# [1, 3, 1, 0]; 192 of 192 elements are wrong. Cause: the upstream gradient is treated as a constant when gradients
# are differentiated again.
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
resize1 = keras.layers.Resizing(height=6, width=8, interpolation='bilinear', data_format='channels_last', name='resize1')
model = resize1
model(keras.Input(shape=(3, 4, 2), batch_size=2, dtype='float32'))  # builds the weights
x = keras.ops.cast(np.array([0.053072866, -0.16112481, -0.2042762, 1.1280386, 1.06611, -0.45314047, -0.010888803, -0.83577025, -0.34853056, -0.63567466, 0.21247196, 1.8857086, 0.1971154, -0.4534458, -0.46177956, 0.46705878, 0.75027466, 0.9406692, 0.44846418, -0.7406055, 0.28978547, 0.8804117, 1.5037025, 0.30982563, 0.7290705, 0.7861272, -2.1925967, -1.3908132, -0.7665343, -0.29462144, -0.6557242, 0.6406246, -0.47246683, 0.884258, 0.7418549, 0.65406406, 0.67586297, 0.026665865, 0.6208704, -0.7499638, -1.4965216, 0.65236384, 1.9170969, 0.3918241, -0.24106635, -1.314524, -0.30369896, 0.9554782], 'float32').reshape(2, 3, 4, 2), 'float32')
upstream = keras.ops.cast(np.array(normal(3265618602, 192, 0, 1), 'float32').reshape(2, 6, 8, 2), 'float32')
with tf.GradientTape() as outer:
    outer.watch([x, upstream])
    with tf.GradientTape() as tape:
        tape.watch(x)
        y = model(x, training=True)
    first = map(tf.convert_to_tensor, tape.gradient(y, [x], tf.cast(upstream, y.dtype)))
    total = sum(tf.reduce_sum(a * b) for a, b in zip(first, [keras.ops.cast(np.array([-1.7085973, 0.17055081, -1.7410651, -1.7988192, -1.3212156, 0.7971745, 1.4197059, -0.95628333, 1.2242056, -0.6693778, -0.1881342, 0.67511564, 0.97488105, 0.15459469, -0.83944774, -0.65205806, -0.010084877, -1.7551277, -0.6537175, 0.29773802, -0.48875493, -0.99103045, -0.10196308, 0.6985142, 0.57291913, -0.39493674, 1.5184575, 2.036813, -0.9873278, 0.9194775, -0.5647204, -1.3710514, -1.9064903, -0.8059897, -0.26813957, 0.64519, -2.0117226, 0.15799227, -0.031089928, 1.5264267, -1.0143698, 0.41271755, -0.78295004, 0.43708244, 1.5205417, -1.3653775, 0.9061588, -0.26839247], 'float32').reshape(2, 3, 4, 2), 'float32')]))
second = outer.gradient(total, [x] + [upstream], unconnected_gradients='zero')
check("second derivative by the upstream gradient", second[1], "float32", [2, 6, 8, 2], [-1.7085973, 0.25734041, 0.402625529, -0.17099304, -0.798419192, -1.27209048, -1.3618057, -0.800035561, -0.26839247], [6.67e-06, 4.18e-06, 3.23e-06, 2.6e-06, 6.7e-06, 6.42e-06, 4.89e-06, 3.91e-06, 2.91e-06], [0, 27, 55, 82, 109, 136, 146, 164, 191])
print("all as expected")
