# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Resizing places each output by the coordinates asked for
# resize/images[method=cubic,coordinates=align_corners,size=mixed,layout=first]
# Seen on tf-keras (tf-keras 2.21.0, tensorflow 2.21.0, numpy 2.4.6, python 3.11.7): fail: output at step 2 (forward:
# x, in eval): expected -0.6605382, got -0.6629621, tolerance 1.4e-05, at [0, 2, 7, 1]; 327 of 384 elements are wrong.
# Unexplained: no known fault gives these values.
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

class CustomResize1(keras.layers.Layer):
    def call(self, x):
        y = tf.cast(tf.compat.v1.image.resize(tf.transpose(x, [0, 2, 3, 1]), [16, 4], method='bicubic', align_corners=True), x.dtype)
        return tf.transpose(y, [0, 3, 1, 2])

resize1 = CustomResize1(name='custom_resize1')
model = resize1
x = tf.cast(np.array(normal(1485176574, 144, 0, 1), 'float32').reshape(2, 3, 4, 6), 'float32')
with tf.GradientTape() as tape:
    tape.watch(x)
    y = model(x, training=False)
check("output", y, "float32", [2, 3, 16, 4], [-1.2407459, 0.58183535, 0.06524839, -0.66053822, -0.37140201, -2.01178584, 0.44291775, 0.11116561, 0.19850749], [1.03e-05, 1.14e-05, 1.17e-05, 1.37e-05, 1.49e-05, 1.92e-05, 8.42e-06, 9.56e-06, 6.08e-06], [0, 55, 109, 157, 164, 219, 274, 328, 383])
print("all as expected")
