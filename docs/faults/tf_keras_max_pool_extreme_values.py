# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A maximum may be the lowest number there is
# max_pool/extreme_values[model=windows,data=infinite]
# Seen on tf-keras (tf-keras 2.21.0, tensorflow 2.21.0, numpy 2.4.6, python 3.11.7): fail: output at step 2 (forward:
# x, in eval): expected -inf, got -3.40282e+38, tolerance 0, at [0, 0, 0, 0]; 1 of 4 elements is wrong. Cause: the
# search for a maximum starts from the lowest finite number, which wins over minus infinity.
import numpy as np

def check(name, tensor, dtype, shape, expected, tolerance, at=slice(None)):
    assert tensor is not None, f"{name}: missing"
    tensor = (np.array(float(tensor)), "bool") if isinstance(tensor, bool) else tensor
    values, found = tensor if isinstance(tensor, tuple) else read(tensor)
    assert found in dtype.split() and list(values.shape) == shape, f"{name}: got {found} {values.shape}"
    actual = values.ravel()[at].astype("float64")
    right = np.where(np.isfinite(expected), abs(actual - expected) <= tolerance, ~np.isfinite(actual))
    assert right.all(), f"{name}: expected {expected}, got {actual.tolist()}"

import tensorflow as tf

def read(tensor):
    tensor = tf.convert_to_tensor(tensor)  # an embedding's gradient is sparse
    return np.asarray(tensor.numpy(), 'float64'), tensor.dtype.name

import tf_keras as keras
keras.backend.set_floatx('float32')
keras.mixed_precision.set_global_policy('float32')
max_pool1 = keras.layers.MaxPooling2D(pool_size=(2, 2), strides=(2, 2), data_format='channels_last', padding='same', name='max_pool1')
model = max_pool1
model(keras.Input(shape=(3, 3, 1), batch_size=1, dtype='float32'))  # builds the weights
x = tf.cast(np.array([-np.inf, -np.inf, 1, -np.inf, -np.inf, 2, np.inf, 3, -4], 'float32').reshape(1, 3, 3, 1), 'float32')
y = model(x, training=False)
check("output", y, "float32", [1, 2, 2, 1], [-np.inf, 2, np.inf, -4], [0, 4.17e-06, 0, 6.23e-06])
print("all as expected")
