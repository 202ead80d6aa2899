# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A large mean does not cancel the variance
# batch_norm/large_mean[data=mean_1e8_float64,layout=rows]
# Seen on keras-mxnet (keras-mxnet 2.2.4.3, mxnet 1.9.1, numpy 1.23.5, python 3.8.18): error: AssertionError:
# Redefinition of variable batch_norm1/gamma1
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

batch_norm1 = keras.layers.BatchNormalization(axis=1, momentum=0.875, epsilon=0.0009765625, name='batch_norm1')
start = keras.Input(batch_shape=(None, 3))
model = keras.models.Model(start, batch_norm1(start))
K.set_value(batch_norm1.gamma, np.array([1.616201457742136, 1.649280192272272, 1.5707064343732782], 'float64'))
K.set_value(batch_norm1.beta, np.array([-0.23819819698240124, -0.31658052761470784, 0.6640678425930255], 'float64'))
K.set_value(batch_norm1.moving_mean, np.array([-1.071691851881245, 0.10410197377325457, -1.0797061155579963], 'float64'))
K.set_value(batch_norm1.moving_variance, np.array([1.2583074950962327, 0.9026167785632424, 1.6392273381934501], 'float64'))
x = np.array([100000000.10313457, 100000000.43649882, 100000000.02239944, 100000000.61891879, 100000001.39902, 99999999.68920231, 99999998.28926744, 99999998.14982337, 100000000.65558311, 99999999.8974167, 99999998.93569042, 100000000.32915276, 100000000.25009637, 99999998.57351954, 99999999.47754021, 100000000.16276905, 99999999.91514044, 100000000.49484095], 'float64').reshape(6, 3)
[y] = K.function([*model.inputs, K.learning_phase()], model.outputs)([x, 1])
check("output", y, "float64", [6, 3], [0.22950377, 0.33504185, -0.896019044, -2.39068195, -1.24156992, 0.547422728, 0.35850962, 2.08056789], [4.57e-06, 6.55e-06, 7.01e-06, 3.82e-06, 3.73e-06, 4.48e-06, 4.62e-06, 6.15e-06], [0, 2, 5, 7, 10, 12, 15, 17])
model.compile(keras.optimizers.SGD(lr=0.0), lambda upstream, output: K.sum(upstream * output))
model.train_on_batch(x, np.array([-2.1281053744631757, -1.636023926291472, 0.7021460408903236, -0.832759687972742, -0.13463140272170016, -2.5821237075008536, -0.9821509194390239, 0.34107915167627045, 0.5528087343612502, 1.1085627591343803, -2.3327277913568962, -3.0125533528035398, -0.9944999208025042, 0.3113372831231456, 0.35500259547677904, 0.7317120322308638, 0.6355892767677075, -1.320850681968058], 'float64').reshape(6, 3))
mx.nd.waitall()
model.get_weights()  # copies the trained values back into the layers
check("batch_norm.gamma", K.batch_get_value([batch_norm1.gamma])[0], "float64", [3], [1.616201457742136, 1.649280192272272, 1.5707064343732782], [2.83e-14, 2.85e-14, 2.68e-14])
check("batch_norm.beta", K.batch_get_value([batch_norm1.beta])[0], "float64", [3], [-0.23819819698240124, -0.31658052761470784, 0.6640678425930255], [5.06e-15, 5.95e-15, 9.49e-15])
check("batch_norm.running_mean", K.batch_get_value([batch_norm1.moving_mean])[0], "float64", [3], [12499999.048136357, 12500000.037124487, 12499999.06918879], [2.93e-07, 2.78e-07, 2.73e-07])
check("batch_norm.running_var", K.batch_get_value([batch_norm1.moving_variance])[0], "float64", [3], [1.1706683215, 0.9486951437, 1.4567932687], [1.14e-07, 1.2e-07, 9.06e-08])
print("all as expected")
