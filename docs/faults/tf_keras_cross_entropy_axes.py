# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Cross-entropy finds its classes on any axis
# cross_entropy/axes[test=image_middle,kind=probabilities,reduction=mean]
# Seen on tf-keras (tf-keras 2.21.0, tensorflow 2.21.0, numpy 2.4.6, python 3.11.7): error: InvalidArgumentError:
# Requires start <= limit when delta > 0: 0/-2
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

import tensorflow as tf

def read(tensor):
    tensor = tf.convert_to_tensor(tensor)  # an embedding's gradient is sparse
    return np.asarray(tensor.numpy(), 'float64'), tensor.dtype.name

import tf_keras as keras
keras.backend.set_floatx('float32')
keras.mixed_precision.set_global_policy('float32')

class CustomCrossEntropy1(keras.layers.Layer):
    def call(self, x):
        loss = keras.losses.CategoricalCrossentropy(from_logits=True, axis=-2, reduction='sum_over_batch_size')
        y = loss(tf.cast(np.array([0.03125, 0.296875, 0.140625, 0.390625, 0.015625, 0.859375, 0.671875, 0.75, 0.046875, 0.828125, 0.109375, 0.03125, 0.109375, 0.5625, 0.15625, 0.359375, 0.03125, 0.25, 0.328125, 0.34375, 0.46875, 0.671875, 0.75, 0.546875, 0.03125, 0.171875, 0.296875, 0, 0.125, 0.625, 0.3125, 0.796875, 0.171875, 0.296875, 0.125, 0.53125, 0.171875, 0.234375, 0.703125, 0.0625, 0.15625, 0.03125, 0.59375, 0, 0.8125, 0.515625, 0.3125, 0.171875, 0.109375, 0.1875, 0.21875, 0.609375, 0.109375, 0.890625, 0.5, 0.265625, 0.078125, 0.71875, 0, 0.3125, 0.546875, 0, 0.328125, 0.53125, 0.4375, 0.328125, 0.125, 0.125, 0.234375, 0.34375, 0.125, 0.875, 0.546875, 0.234375, 0.21875, 0.234375, 0.578125, 0.4375, 0.078125, 0.015625, 0.578125, 0.0625, 0.359375, 0.609375, 0.015625, 0.1875, 0.359375, 0.203125, 0.3125, 0.96875, 0.09375, 0.3125, 0.171875, 0.765625, 0.390625, 0.421875, 0.1875, 0.546875, 0.03125, 0.40625, 0.484375, 0.5, 0.28125, 0.203125, 0.203125, 0.875, 0.34375, 0.296875, 0.953125, 0.109375, 0.078125, 0.265625, 0.703125, 0.03125, 0.0625, 0.046875, 0.390625, 0, 0.015625, 0.828125], 'float32').reshape(2, 4, 3, 5), 'float32'), x)
        return tf.reshape(y, [1])

cross_entropy1 = CustomCrossEntropy1(name='custom_cross_entropy1')
model = cross_entropy1
x = tf.cast(np.array(normal(3768791046, 120, 0, 1), 'float32').reshape(2, 4, 3, 5), 'float32')
with tf.GradientTape() as tape:
    tape.watch(x)
    y = model(x, training=False)
check("output", y, "float32", [1], [1.34632851], [1.12e-05])
print("all as expected")
