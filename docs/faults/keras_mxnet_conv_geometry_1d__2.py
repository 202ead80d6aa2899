# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A convolution over one axis places its windows rightly
# conv/geometry_1d[kernel=3,step=stride3,padding=same,layout=first]
# Seen on keras-mxnet (keras-mxnet 2.2.4.3, mxnet 1.9.1, numpy 1.23.5, python 3.8.18): fail: output at step 2
# (forward: x, in eval): expected -1.180425, got 1.3369509, tolerance 5.3e-06, at [0, 0, 1]; 16 of 16 elements are
# wrong. Cause: uneven padding is put the other way round.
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

conv1 = keras.layers.Conv1D(filters=2, kernel_size=(3,), strides=(3,), use_bias=True, dilation_rate=(1,), data_format='channels_first', padding='same', name='conv1')
start = keras.Input(batch_shape=(None, 3, 11))
model = keras.models.Model(start, conv1(start))
K.set_value(conv1.kernel, np.array([0.67935663, -0.5887065, 0.4096914, 0.10769885, -0.2870737, -0.3053949, -0.2794961, -0.3133588, 0.091971576, -0.49779168, -0.3040031, 0.33459648, 0.02613804, -0.024443157, 0.19533753, -0.07099981, 0.3190226, 0.73215157], 'float32').reshape(3, 3, 2).transpose(2, 1, 0).copy())
K.set_value(conv1.bias, np.array([-0.5499686, 0.031642515], 'float32'))
x = np.array(normal(2458168686, 66, 0, 1), 'float32').reshape(2, 3, 11)

def arranged(tensor, arrange):  # reads a weight, and lays it out as the expected values are
    return None if tensor is None else (arrange(read(tensor)[0]), read(tensor)[1])

y = model.predict_on_batch(x)
check("output", y, "float32", [2, 2, 4], [-0.647259564, -1.18042505, -0.636047561, 0.27227774, 2.76385078, -1.68308856, -0.12722631, 0.26644639, 0.859560758], [4.39e-06, 5.34e-06, 4.34e-06, 4.24e-06, 8.38e-06, 6.96e-06, 4.42e-06, 4.84e-06, 5.07e-06], [0, 1, 2, 4, 6, 9, 11, 13, 15])
print("all as expected")
