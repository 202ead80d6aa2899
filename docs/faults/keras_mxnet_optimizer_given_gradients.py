# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Each optimizer follows its formula over three steps
# optimizer/given_gradients[optimizer=nesterov,std=1,dtype=float32]
# Seen on keras-mxnet (keras-mxnet 2.2.4.3, mxnet 1.9.1, numpy 1.23.5, python 3.8.18): fail: dense.kernel before step
# 4 (forward: x): expected -0.60885879, got -0.50278431, tolerance 1.1e-06, at [1, 2]; 6 of 6 elements are wrong.
# Cause: the optimizer takes a plain momentum step in place of Nesterov's.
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
os.environ.update({'KERAS_BACKEND': 'mxnet', 'KERAS_HOME': '.'})
import keras
import keras.backend as K
import mxnet as mx
K.set_floatx('float32')

def read(array):
    return array, array.dtype.name

dense1 = keras.layers.Dense(units=3, use_bias=False, name='dense1')
start = keras.Input(batch_shape=(None, 2))
model = keras.models.Model(start, dense1(start))
K.set_value(dense1.kernel, np.array([0.96622014, 0.18739717, 1.444518, -0.38845235, -0.43443882, -0.37019116], 'float32').reshape(2, 3))
x = np.array([1, 0, 0, 1], 'float32').reshape(2, 2)
[y] = K.function([*model.inputs, K.learning_phase()], model.outputs)([x, 1])
model.compile(keras.optimizers.SGD(lr=0.1, momentum=0.8, nesterov=True), lambda upstream, output: K.sum(upstream * output))
model.train_on_batch(x, np.array([0.69830585, -0.9298362, 0.54739773, 0.39019936, -0.5775593, 1.3259313], 'float32').reshape(2, 3))
mx.nd.waitall()
model.get_weights()  # copies the trained values back into the layers
check("dense.kernel", K.batch_get_value([dense1.kernel])[0], "float32", [2, 3], [0.840525088, 0.354767686, 1.34598638, -0.458688236, -0.330478152, -0.608858793], [1.6e-06, 8.81e-07, 2.02e-06, 8.97e-07, 8.94e-07, 1.11e-06])
print("all as expected")
