# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Adam takes a finite step in float16
# optimizer/half_precision
# Seen on tensorflow (tensorflow 2.21.0, keras 3.16.0, numpy 2.4.6, python 3.11.7): fail: dense.kernel at the end:
# expected -0.426, got nan, tolerance 0.12, at [0, 1]; 1 of 2 elements is wrong. Cause: Adam holds its moments and
# epsilon in float16, where small ones are zero.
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
keras.mixed_precision.set_global_policy('float16')
dense1 = keras.layers.Dense(units=2, use_bias=False, name='dense1')
model = dense1
model(keras.Input(shape=(1,), batch_size=1, dtype='float16'))  # builds the weights
dense1.kernel.assign(keras.ops.cast(np.array([-0.70410156, -0.42626953], 'float32').reshape(1, 2), dense1.kernel.dtype))
x = keras.ops.cast(np.array([1], 'float32').reshape(1, 1), 'float16')
with tf.GradientTape() as tape:
    tape.watch(x)
    y = model(x, training=True)
gradients = tape.gradient(y, [x, dense1.kernel], keras.ops.cast(np.array([1, 0], 'float32').reshape(1, 2), y.dtype))
optimizer = keras.optimizers.Adam(learning_rate=0.125, beta_1=0.9, beta_2=0.999, epsilon=1e-08)
optimizer.apply_gradients([(gradients[1], dense1.kernel)])
check("dense.kernel", dense1.kernel.value, "float16 or float32", [1, 2], [-0.8291, -0.4263], [0.364, 0.124])
print("all as expected")
