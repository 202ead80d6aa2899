# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Each layer keeps its precision in every dtype
# every_layer/dtypes[dtype=float16,layer=conv_first]
# Seen on keras-mxnet (keras-mxnet 2.2.4.3, mxnet 1.9.1, numpy 1.23.5, python 3.8.18): error: AssertionError:
# Redefinition of variable conv1/kernel1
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
K.set_floatx('float16')

def read(array):
    return array, array.dtype.name

conv1 = keras.layers.Conv2D(filters=4, kernel_size=(2, 3), strides=(1, 1), use_bias=True, dilation_rate=(2, 1), data_format='channels_first', name='conv1')
start = keras.Input(batch_shape=(None, 3, 5, 6))
model = keras.models.Model(start, conv1(start))
K.set_value(conv1.kernel, np.array(normal(2114812031, 72, 0, 0.2357), 'float32').astype('float16').astype('float32').reshape(2, 3, 3, 4).transpose(3, 2, 0, 1).copy().astype(np.float16))
K.set_value(conv1.bias, np.array([-0.33447266, -1.6689453, -1.8896484, -0.13452148], 'float32').astype(np.float16))
x = np.array(normal(2639169990, 180, 0, 1), 'float32').astype('float16').astype('float32').reshape(2, 3, 5, 6).astype(np.float16)

def arranged(tensor, arrange):  # reads a weight, and lays it out as the expected values are
    return None if tensor is None else (arrange(read(tensor)[0]), read(tensor)[1])

y = model.predict_on_batch(x)
check("output", y, "float16", [2, 4, 3, 4], [-1.1913, -2.3433, -1.2567, -0.69226, -0.74309, -0.67348, -1.1986, -0.58534], [0.0145, 0.0201, 0.016, 0.0108, 0.0126, 0.0136, 0.0153, 0.00997], [0, 14, 27, 41, 54, 68, 81, 95])
check("conv.kernel", arranged(K.batch_get_value([conv1.kernel])[0], lambda a: a.transpose(2, 3, 1, 0)), "float16 or float32", [2, 3, 3, 4], [0.066223, 0.117615, -0.0034161, 0.192627, -0.12085, 0.251953, -0.314453, -0.202393], [0.000701, 0.00101, 0.000315, 0.00147, 0.00102, 0.00174, 0.00226, 0.00154], [0, 10, 20, 30, 41, 51, 61, 71])
check("conv.bias", K.batch_get_value([conv1.bias])[0], "float16 or float32", [4], [-0.33447, -1.66895, -1.88965, -0.13452], [0.0044, 0.0128, 0.0141, 0.00316])
print("all as expected")
