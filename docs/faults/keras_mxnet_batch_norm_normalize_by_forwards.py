# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Forward passes in training mode are enough to normalize data of mean 5 and std 10
# batch_norm/normalize_by_forwards[affine=false,layout=channels_first]
# Seen on keras-mxnet (keras-mxnet 2.2.4.3, mxnet 1.9.1, numpy 1.23.5, python 3.8.18): fail: mean of the output at
# step 7 (expect): expected 0 within 0.1, got 5.842. Cause: the running statistics move in the backward pass, once for
# each.
import numpy as np

def draws(seed, count):  # uniform in (0, 1), the same in every language and NumPy release
    bits = np.arange(count, dtype=np.uint32) * np.uint32(0x9E3779B1) + np.uint32(seed)
    bits = (bits ^ bits >> 16) * np.uint32(0x85EBCA6B)
    bits = (bits ^ bits >> 13) * np.uint32(0xC2B2AE35)
    return ((bits ^ bits >> 16) + 0.5) / 2**32

def normal(seed, count, mean, std):
    first, second = draws(seed, 2 * count).reshape(-1, 2).T
    return mean + std * np.sqrt(-2 * np.log(first)) * np.cos(2 * np.pi * second)

def expect(statistic, tensor, over, wanted, within):
    found = getattr(np, statistic)(read(tensor)[0].astype("float64"), axis=tuple(over))
    assert (abs(found - wanted) <= within).all(), f"{statistic}: expected {wanted} within {within}, got {found}"

import os
os.environ.update({'KERAS_BACKEND': 'mxnet', 'KERAS_HOME': '.'})
import keras
import keras.backend as K
import mxnet as mx
K.set_floatx('float32')

def read(array):
    return array, array.dtype.name

batch_norm1 = keras.layers.BatchNormalization(axis=1, momentum=0.25, epsilon=1e-05, center=False, scale=False, name='batch_norm1')
start = keras.Input(batch_shape=(None, 3, 4, 4))
model = keras.models.Model(start, batch_norm1(start))
K.set_value(batch_norm1.moving_mean, np.array([0, 0, 0], 'float32'))
K.set_value(batch_norm1.moving_variance, np.array([1, 1, 1], 'float32'))
x = np.array(normal(259754360, 1536, 5, 10), 'float32').reshape(32, 3, 4, 4)
[y] = K.function([*model.inputs, K.learning_phase()], model.outputs)([x, 1])
[y] = K.function([*model.inputs, K.learning_phase()], model.outputs)([x, 1])
[y] = K.function([*model.inputs, K.learning_phase()], model.outputs)([x, 1])
[y] = K.function([*model.inputs, K.learning_phase()], model.outputs)([x, 1])
y = model.predict_on_batch(x)
expect("mean", y, [0, 2, 3], 0, 0.1)
expect("std", y, [0, 2, 3], 1, 0.1)
print("all as expected")
