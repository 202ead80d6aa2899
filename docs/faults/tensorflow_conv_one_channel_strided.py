# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A strided convolution of one channel has gradients with channels last
# conv/one_channel_strided
# Seen on tensorflow (tensorflow 2.21.0, keras 3.16.0, numpy 2.4.6, python 3.11.7): crash: the process died:
# Segmentation fault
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
conv1 = keras.layers.Conv2D(filters=1, kernel_size=(1, 1), strides=(1, 2), data_format='channels_last', use_bias=False, name='conv1')
model = conv1
model(keras.Input(shape=(20000, 2, 1), batch_size=2, dtype='float32'))  # builds the weights
conv1.kernel.assign(keras.ops.cast(np.array([2.1822512], 'float32').reshape(1, 1, 1, 1), conv1.kernel.dtype))
x = keras.ops.cast(np.array(normal(1640960174, 80000, 0, 1), 'float32').reshape(2, 20000, 2, 1), 'float32')
with tf.GradientTape() as tape:
    tape.watch(x)
    y = model(x, training=True)
check("output", y, "float32", [2, 20000, 1, 1], [0.7801773, -0.0273219, 0.5194621, 2.793941, -0.9520154, 0.2554849, 2.7463366, -0.8801483], [0.000165, 0.000111, 0.000149, 0.000341, 0.00019, 0.000133, 0.000259, 0.000174], [0, 5714, 11428, 17142, 22857, 28571, 34285, 39999])
gradients = tape.gradient(y, [x, conv1.kernel], keras.ops.cast(np.array(normal(3162926067, 40000, 0, 1), 'float32').reshape(2, 20000, 1, 1), y.dtype))
check("gradient of x", gradients[0], "float32", [2, 20000, 2, 1], [-2.3117705, -0.15579486, 0, 0, 0.28293133, -1.2592571, 0, 0], [0.000181, 1.38e-05, 1.09e-09, 1.09e-09, 2.23e-05, 9.86e-05, 1.09e-09, 1.09e-09], [0, 11428, 22857, 34285, 45714, 57142, 68571, 79999])
check("gradient of conv.kernel", gradients[1], "float32", [1, 1, 1, 1], [-47.3614], [0.154])
check("conv.kernel", conv1.kernel.value, "float32", [1, 1, 1, 1], [2.182251], [0.000241])
print("all as expected")
