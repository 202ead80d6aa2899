# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A convolution over three axes keeps them apart
# conv/geometry_3d[kernel=2x3x2,step=plain,padding=same,layout=first]
# Seen on keras-mxnet (keras-mxnet 2.2.4.3, mxnet 1.9.1, numpy 1.23.5, python 3.8.18): fail: output at step 2
# (forward: x, in eval): expected the shape [1, 3, 4, 5, 6], got [1, 3, 4, 5, 7]. Unexplained: no known fault gives
# these values.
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

conv1 = keras.layers.Conv3D(filters=3, kernel_size=(2, 3, 2), strides=(1, 1, 1), use_bias=True, dilation_rate=(1, 1, 1), data_format='channels_first', padding='same', name='conv1')
start = keras.Input(batch_shape=(None, 2, 4, 5, 6))
model = keras.models.Model(start, conv1(start))
K.set_value(conv1.kernel, np.array(normal(2163273639, 72, 0, 0.2041), 'float32').reshape(2, 3, 2, 2, 3).transpose(4, 3, 0, 1, 2).copy())
K.set_value(conv1.bias, np.array([-0.28138164, 0.1124002, 0.27213493], 'float32'))
x = np.array(normal(2614366952, 240, 0, 1), 'float32').reshape(1, 2, 4, 5, 6)

def arranged(tensor, arrange):  # reads a weight, and lays it out as the expected values are
    return None if tensor is None else (arrange(read(tensor)[0]), read(tensor)[1])

y = model.predict_on_batch(x)
check("output", y, "float32", [1, 3, 4, 5, 6], [0.60750311, -1.25104352, 0.67841138, -0.077931521, 0.92277539, -1.66761141, -0.75481151, -0.75361544], [1.01e-05, 1.06e-05, 9.13e-06, 5.78e-06, 9.29e-06, 9.58e-06, 1.15e-05, 9.36e-06], [0, 51, 103, 154, 205, 256, 308, 359])
print("all as expected")
