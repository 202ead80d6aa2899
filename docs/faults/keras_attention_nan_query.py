# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A query of NaN gives NaN, not zeros
# attention/nan_query[length=4]
# Seen on keras (keras 3.16.0, torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): fail: output at step 2 (forward: x, in
# eval): expected nan, got 0, tolerance 0, at [0, 0, 0, 0]; 16 of 16 elements are wrong. Cause: a query whose scores
# are all NaN is treated as fully masked, and gives zeros.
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

class CustomAttention1(keras.layers.Layer):
    def __init__(self, **options):
        super().__init__(**options)
        self.key = self.add_weight(name='key', shape=(1, 1, 4, 4), initializer='zeros')
        self.value = self.add_weight(name='value', shape=(1, 1, 4, 4), initializer='zeros')

    def call(self, x):
        y = keras.ops.dot_product_attention(keras.ops.swapaxes(x, 1, 2), keras.ops.swapaxes(keras.ops.convert_to_tensor(self.key), 1, 2), keras.ops.swapaxes(keras.ops.convert_to_tensor(self.value), 1, 2))
        return keras.ops.swapaxes(y, 1, 2)

attention1 = CustomAttention1(name='custom_attention1')
model = attention1
attention1.key.assign(keras.ops.cast(np.array([-1.0641471, 0.9724025, 0.36541107, 1.2547235, -0.52542883, 0.069141544, 1.3032876, 0.06649301, -0.57130545, -0.7413835, 0.363118, 2.874962, -0.3747948, -0.3337744, -1.1430516, 1.7532657], 'float32').reshape(1, 1, 4, 4), attention1.key.dtype))
attention1.value.assign(keras.ops.cast(np.array([0.68976426, 0.8011896, -0.24587983, -0.4953894, 0.07986194, 2.732306, 0.61467505, 0.38318887, 0.553564, -2.0314708, -1.0498395, -0.358272, 0.6197821, 2.9483387, 0.14720656, -0.027772292], 'float32').reshape(1, 1, 4, 4), attention1.value.dtype))
x = keras.ops.cast(np.array([np.nan] * 16, 'float32').reshape(1, 1, 4, 4), 'float32')
y = model(x, training=False)
check("output", y, "float32", [1, 1, 4, 4], [np.nan, np.nan, np.nan, np.nan, np.nan, np.nan, np.nan, np.nan], [0, 0, 0, 0, 0, 0, 0, 0], [0, 2, 4, 6, 9, 11, 13, 15])
print("all as expected")
