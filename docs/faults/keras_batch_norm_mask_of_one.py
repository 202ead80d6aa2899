# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A mask works on an input of one value
# batch_norm/mask_of_one
# Seen on keras (keras 3.16.0, torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): error: IndexError: tuple index out of
# range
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
os.environ['KERAS_BACKEND'] = 'torch'
import torch

def read(tensor):
    return tensor.detach().cpu().double().numpy(), str(tensor.dtype)[len("torch."):]

import keras
keras.backend.set_floatx('float32')
keras.mixed_precision.set_global_policy('float32')

class CustomBatchNorm1(keras.layers.Layer):
    def __init__(self, layer, **options):
        super().__init__(**{**options, 'autocast': False})
        self.layer = layer

    def call(self, x):
        y = self.layer(x, mask=keras.ops.convert_to_tensor(np.array([1], 'float32') == 1))
        return y

batch_norm1 = CustomBatchNorm1(keras.layers.BatchNormalization(axis=-1, momentum=0.9, epsilon=1e-05, name='batch_norm1'), name='custom_batch_norm1')
batch_norm1.layer(keras.Input(shape=(1,), batch_size=None, dtype='float32'))  # builds the weights
model = batch_norm1
batch_norm1.layer.gamma.assign(keras.ops.cast(np.array([0.98678845], 'float32'), batch_norm1.layer.gamma.dtype))
batch_norm1.layer.beta.assign(keras.ops.cast(np.array([-1.3712295], 'float32'), batch_norm1.layer.beta.dtype))
batch_norm1.layer.moving_mean.assign(keras.ops.cast(np.array([1.8000559], 'float32'), batch_norm1.layer.moving_mean.dtype))
batch_norm1.layer.moving_variance.assign(keras.ops.cast(np.array([1.1889752], 'float32'), batch_norm1.layer.moving_variance.dtype))
x = keras.ops.cast(np.array([0.5], 'float32').reshape(1, 1), 'float32')
y = model(x, training=True)
check("output", y, "float32", [1, 1], [-1.37123], [0.000233])
print("all as expected")
