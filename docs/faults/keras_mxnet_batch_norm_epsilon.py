# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Epsilon is used as given, inside the root
# batch_norm/epsilon[epsilon=2,mode=train,layout=rows]
# Seen on keras-mxnet (keras-mxnet 2.2.4.3, mxnet 1.9.1, numpy 1.23.5, python 3.8.18): fail: output at step 2
# (forward: x, in training): expected -0.29465883, got -0.30328885, tolerance 8.4e-07, at [2, 1]; 18 of 18 elements
# are wrong. Unexplained: no known fault gives these values.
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

batch_norm1 = keras.layers.BatchNormalization(axis=1, momentum=0.9, epsilon=2.0, name='batch_norm1')
start = keras.Input(batch_shape=(None, 3))
model = keras.models.Model(start, batch_norm1(start))
K.set_value(batch_norm1.gamma, np.array([1.6162014, 1.6492802, 1.5707065], 'float32'))
K.set_value(batch_norm1.beta, np.array([-0.23819819, -0.31658053, 0.66406786], 'float32'))
K.set_value(batch_norm1.moving_mean, np.array([-0.009280601, 0.009301451, -0.014869803], 'float32'))
K.set_value(batch_norm1.moving_variance, np.array([5.2615032e-05, 0.000188641, 0.00012098629], 'float32'))
x = np.array([0.012152258, -0.008929096, 0.015126159, -0.0054756566, 0.0030134046, -0.004523428, -0.0033198188, 0.019055033, -0.0020388167, -0.012202533, -0.009204376, -0.0149449175, -0.00021415506, 0.009613473, 0.001629228, 0.0064154644, -0.012005499, 0.00599406], 'float32').reshape(6, 3)
[y] = K.function([*model.inputs, K.learning_phase()], model.outputs)([x, 1])
check("output", y, "float32", [6, 3], [-0.223806799, 0.680637528, 0.65881404, -0.294658833, -0.32761438, -0.237939248, -0.230362859, 0.670495114], [7.04e-07, 1.34e-06, 1.29e-06, 8.36e-07, 8.49e-07, 7.13e-07, 6.95e-07, 1.33e-06], [0, 2, 5, 7, 10, 12, 15, 17])
print("all as expected")
