# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# LayerNorm's switch for RMS scaling divides by the root mean square
# rms_norm/through_layer_norm[data=reported,steps=reloaded]
# Seen on tensorflow (tensorflow 2.21.0, keras 3.16.0, numpy 2.4.6, python 3.11.7): fail: output at step 3 (forward:
# x, in eval): expected 1.4605925, got 3.57769465, tolerance 3.5e-06, at [0, 3]; 4 of 4 elements are wrong. Cause: the
# layer divides by the standard deviation instead of the root mean square.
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
rms_norm1 = keras.layers.LayerNormalization(axis=-1, epsilon=1e-05, rms_scaling=True, name='rms_norm1')
model = keras.Sequential([keras.Input(shape=(4,), batch_size=1, dtype='float32'), rms_norm1], name='model')
rms_norm1.gamma.assign(keras.ops.cast(np.array([1, 1, 1, 1], 'float32'), rms_norm1.gamma.dtype))
x = keras.ops.cast(np.array([1, 2, 3, 4], 'float32').reshape(1, 4), 'float32')
model.save('model.keras')
model = keras.models.load_model('model.keras', {}, compile=False)
rms_norm1 = model.layers[0]
y = model(x, training=False)
check("output", y, "float32", [1, 4], [0.365148128, 0.730296256, 1.09544438, 1.46059251], [2.08e-06, 2.59e-06, 3.41e-06, 3.54e-06])
print("all as expected")
