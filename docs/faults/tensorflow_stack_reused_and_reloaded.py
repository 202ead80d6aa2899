# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A layer that a sequential container holds twice is still applied twice after saving and loading
# stack/reused_and_reloaded
# Seen on tensorflow (tensorflow 2.21.0, keras 3.16.0, numpy 2.4.6, python 3.11.7): fail: output at step 2 (forward:
# x, in training): expected 2.0077876, got -1.36408, tolerance 8.1e-06, at [0, 1]; 6 of 6 elements are wrong.
# Unexplained: no known fault gives these values.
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
dense1 = keras.layers.Dense(units=3, use_bias=True, name='dense1')
sequential1 = keras.Sequential([keras.Input(shape=(3,), batch_size=2, dtype='float32'), dense1, dense1], name='sequential1')
model = sequential1
dense1.kernel.assign(keras.ops.cast(np.array([-0.3295209, 0.68126947, 0.20411071, 0.46488234, -1.251033, 0.26291934, -0.5298229, 0.2798382, 0.27637753], 'float32').reshape(3, 3), dense1.kernel.dtype))
dense1.bias.assign(keras.ops.cast(np.array([-0.8236353, 0.41443792, -0.37983513], 'float32'), dense1.bias.dtype))
x = keras.ops.cast(np.array([0.15183018, 1.5128111, 0.03795502, -0.89246345, 0.2888534, -0.34151056], 'float32').reshape(2, 3), 'float32')
model.save('model.keras')
model = keras.models.load_model('model.keras', {}, compile=False)
sequential1 = model
dense1 = sequential1.get_layer('dense1')
y = model(x, training=True)
check("output", y, "float32", [2, 3], [-1.4264667, 2.00778756, -0.760945902, -0.747888531, 0.919795711, -0.755031168], [4.15e-06, 8.09e-06, 3.12e-06, 3.17e-06, 3.97e-06, 2.71e-06])
print("all as expected")
