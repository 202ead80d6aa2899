# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Momentum and Adam treat an embedding's sparse gradient like a dense one
# optimizer/embedding[optimizer=adam]
# Seen on tensorflow (tensorflow 2.21.0, keras 3.16.0, numpy 2.4.6, python 3.11.7): fail: embedding.table at the end:
# expected -0.389788, got -0.326189, tolerance 4e-05, at [0, 0]; 6 of 8 elements are wrong. Unexplained: no known
# fault gives these values.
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
embedding1 = keras.layers.Embedding(input_dim=4, output_dim=2, name='embedding1')
model = keras.Sequential([keras.Input(shape=(2,), batch_size=None, dtype='int32'), embedding1], name='model')
embedding1.embeddings.assign(keras.ops.cast(np.array([-0.22278188, -0.98449934, -0.31174576, -1.6511753, -0.54712194, -0.40429255, 0.6925016, -1.422215], 'float32').reshape(4, 2), embedding1.embeddings.dtype))
model.compile(keras.optimizers.Adam(learning_rate=0.1, beta_1=0.9, beta_2=0.999, epsilon=1e-08), loss='mse')
model.fit(np.array([0, 0, 1, 0, 2, 3, 3, 2], 'float32').reshape(4, 2).astype('int32'), np.array([-2.1362267, 2.3525507, -0.2030963, 2.30519, 1.044817, 0.71103096, 0.42089337, -3.2842846, -0.35357603, 0.8795815, 0.9587235, 0.50385916, 0.14427932, -1.2714283, -0.34990084, 0.95647043], 'float32').reshape(4, 2, 2), epochs=1, batch_size=2, shuffle=False, verbose=0)
check("embedding.table", embedding1.embeddings.value, "float32", [4, 2], [-0.3897875, -0.81749356, -0.1447401, -1.4841695, -0.4727085, -0.32987891, 0.61808826, -1.3478013], [4.04e-05, 4.05e-05, 4.02e-05, 4.12e-05, 2.55e-05, 2.52e-05, 2.54e-05, 2.62e-05])
print("all as expected")
