# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A convolution over one axis places its windows rightly
# conv/geometry_1d[kernel=1,step=stride3,padding=same,layout=last]
# Seen on keras-mxnet (keras-mxnet 2.2.4.3, mxnet 1.9.1, numpy 1.23.5, python 3.8.18): error: MXNetError: MXNetError:
# could not create a descriptor for a dilated convolution forward propagation primitive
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
os.environ.update({'KERAS_BACKEND': 'mxnet', 'KERAS_HOME': '.'})
import keras
import keras.backend as K
import mxnet as mx
K.set_floatx('float32')

def read(array):
    return array, array.dtype.name

conv1 = keras.layers.Conv1D(filters=2, kernel_size=(1,), strides=(3,), use_bias=True, dilation_rate=(1,), data_format='channels_last', padding='same', name='conv1')
start = keras.Input(batch_shape=(None, 12, 3))
model = keras.models.Model(start, conv1(start))
K.set_value(conv1.kernel, np.array([-0.29536492, 0.36740124, 0.3174337, -0.68634224, 0.94656044, 0.28792223], 'float32').reshape(1, 3, 2))
K.set_value(conv1.bias, np.array([-0.5499686, 0.031642515], 'float32'))
x = np.array(normal(2606837569, 72, 0, 1), 'float32').reshape(2, 12, 3)
y = model.predict_on_batch(x)
check("output", y, "float32", [2, 4, 2], [-0.003186395, -1.08489514, -0.861926463, 0.946640141, -1.8465507, -0.26434201, -0.620585146, -0.59556514], [3e-06, 3.42e-06, 3.23e-06, 5.68e-06, 5.79e-06, 3.16e-06, 3.17e-06, 3.62e-06], [0, 2, 4, 6, 9, 11, 13, 15])
print("all as expected")
