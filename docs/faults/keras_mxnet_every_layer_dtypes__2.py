# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Each layer keeps its precision in every dtype
# every_layer/dtypes[dtype=float64,layer=dense]
# Seen on keras-mxnet (keras-mxnet 2.2.4.3, mxnet 1.9.1, numpy 1.23.5, python 3.8.18): error: AssertionError:
# Redefinition of variable dense1/kernel1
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
K.set_floatx('float64')

def read(array):
    return array, array.dtype.name

dense1 = keras.layers.Dense(units=3, use_bias=True, name='dense1')
start = keras.Input(batch_shape=(None, 3, 4))
model = keras.models.Model(start, dense1(start))
K.set_value(dense1.kernel, np.array([0.6354589647960887, 0.4478509789707244, -0.2867470049978701, -0.48397659399901216, 0.733035944307734, -0.6252610744458458, 0.5016292798778977, 0.3618397252290531, -0.19970783688135496, -0.9056779392842966, 0.18940659277674843, 0.36581825569508813], 'float64').reshape(4, 3))
K.set_value(dense1.bias, np.array([-0.9077474874112955, 0.9360804530758794, -1.518418407718458], 'float64'))
x = np.array([-0.4807601358016726, 0.5162851520579762, -0.6303218412221815, 1.1948664023768036, -0.005559382073678283, -0.43438907261381604, -0.06662162981660981, -1.2020661265594463, 0.8464577641460609, 0.17678749814757713, 0.6213454123452149, 0.33276229442757965, -1.4204899475511055, -0.8011565311972573, -0.4432757022462618, 0.772945616041247, -0.669059645400575, 0.3799004854366269, -1.623291431147392, 1.3216519009834562, 0.15511083667878522, -0.42396556599108765, 0.30212054956382933, -0.7403049701200263], 'float64').reshape(2, 3, 4)
y = model.predict_on_batch(x)
check("output", y, "float64", [2, 3, 3], [-2.861472787376593, -1.1403907329954637, -1.6716505653570848, 1.7326138077199005, -0.3013576577028517, -3.5280518618368713, 0.2180388883887371, -1.6289597245416956], [6.03e-14, 3.99e-14, 4.51e-14, 3.86e-14, 2.88e-14, 6.2e-14, 3.13e-14, 4.41e-14], [0, 2, 5, 7, 10, 12, 15, 17])
check("dense.kernel", K.batch_get_value([dense1.kernel])[0], "float64", [4, 3], [0.6354589647960887, -0.2867470049978701, -0.48397659399901216, -0.6252610744458458, 0.5016292798778977, -0.19970783688135496, -0.9056779392842966, 0.36581825569508813], [1.02e-14, 6.14e-15, 8.15e-15, 9.31e-15, 8.19e-15, 5.22e-15, 1.34e-14, 6.91e-15], [0, 2, 3, 5, 6, 8, 9, 11])
check("dense.bias", K.batch_get_value([dense1.bias])[0], "float64", [3], [-0.9077474874112955, 0.9360804530758794, -1.518418407718458], [1.58e-14, 1.57e-14, 2.23e-14])
print("all as expected")
