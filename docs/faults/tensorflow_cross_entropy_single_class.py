# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# With one class the loss is zero
# cross_entropy/single_class
# Seen on tensorflow (tensorflow 2.21.0, keras 3.16.0, numpy 2.4.6, python 3.11.7): error: ValueError: Argument
# `output` must have rank (ndim) `target.ndim - 1`. Received: target.shape=(1, 2), output.shape=(1, 2)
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
os.environ['KERAS_BACKEND'] = 'tensorflow'
import tensorflow as tf

def read(tensor):
    tensor = tf.convert_to_tensor(tensor)  # an embedding's gradient is sparse
    return np.asarray(tensor.numpy(), 'float64'), tensor.dtype.name

import keras
keras.backend.set_floatx('float32')
keras.mixed_precision.set_global_policy('float32')

class CustomCrossEntropy1(keras.layers.Layer):
    def call(self, x):
        loss = keras.losses.SparseCategoricalCrossentropy(from_logits=True, reduction='sum_over_batch_size')
        y = loss(keras.ops.convert_to_tensor(np.array([0, 0], 'float32').reshape(1, 2).astype('int32')), x)
        return keras.ops.reshape(y, [1])

cross_entropy1 = CustomCrossEntropy1(name='custom_cross_entropy1')
model = cross_entropy1
x = keras.ops.cast(np.array([0.5667554, -0.7583071], 'float32').reshape(1, 2, 1), 'float32')
y = model(x, training=True)
check("output", y, "float32", [1], [0], [2.06e-06])
print("all as expected")
