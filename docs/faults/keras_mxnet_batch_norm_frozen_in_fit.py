# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A frozen layer stays frozen while the model around it trains
# batch_norm/frozen_in_fit[weights_grad=none]
# Seen on keras-mxnet (keras-mxnet 2.2.4.3, mxnet 1.9.1, numpy 1.23.5, python 3.8.18): fail: dense.kernel before step
# 3 (forward: x): expected -0.55197513, got -0.69566453, tolerance 1.8e-06, at [2, 1]; 9 of 9 elements are wrong.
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
os.environ.update({'KERAS_BACKEND': 'mxnet', 'KERAS_HOME': '.'})
import keras
import keras.backend as K
import mxnet as mx
K.set_floatx('float32')

def read(array):
    return array, array.dtype.name

dense1 = keras.layers.Dense(units=3, use_bias=True, name='dense1')
batch_norm1 = keras.layers.BatchNormalization(axis=1, momentum=0.9, epsilon=1e-05, trainable=False, name='batch_norm1')
sequential1 = keras.models.Sequential([dense1, batch_norm1], name='sequential1')
sequential1.build((None, 3))
model = sequential1
K.set_value(dense1.kernel, np.array([0.71560425, 0.6472974, -0.04668876, -0.3775543, -0.120394364, 0.025132032, -0.09344035, -0.795035, 0.9338637], 'float32').reshape(3, 3))
K.set_value(dense1.bias, np.array([-0.9077475, 0.93608046, -1.5184184], 'float32'))
K.set_value(batch_norm1.gamma, np.array([1.6162014, 1.6492802, 1.5707065], 'float32'))
K.set_value(batch_norm1.beta, np.array([-0.23819819, -0.31658053, 0.66406786], 'float32'))
K.set_value(batch_norm1.moving_mean, np.array([-1.0716919, 0.10410197, -1.0797061], 'float32'))
K.set_value(batch_norm1.moving_variance, np.array([1.2583075, 0.9026168, 1.6392274], 'float32'))
x = np.array([1.9167051, 1.439947, 0.114699356, -1.6110476, 0.09004964, 0.08793884, 0.66694486, 0.74370897, 0.94721264, -0.024136946, -1.4882723, 1.5077311, 0.6594766, 0.2252287, 1.5352024, 1.0125414, -0.47554103, 0.30311474, -0.34634644, 0.007606642, 0.086386375, 0.07830369, -0.3631614, -2.0365386, -0.86340696, 0.0032985688, 0.7923035, 0.6680557, -0.92678404, 1.5867035, 0.033522483, -0.030720752, 1.222851, 1.7587775, 0.016787294, 1.0189655, -0.5748386, -0.03395062, -0.89135396, -0.35386175, -0.025030017, -0.7670982], 'float32').reshape(14, 3)
batch_norm1.all_trainable = batch_norm1._trainable_weights
batch_norm1.trainable_weights = [w for w in batch_norm1.all_trainable if w.name not in [batch_norm1.gamma.name, batch_norm1.beta.name]]
model.compile(keras.optimizers.SGD(lr=0.05), 'mse')
model.fit(np.array([1.9167051, 1.439947, 0.114699356, -1.6110476, 0.09004964, 0.08793884, 0.66694486, 0.74370897, 0.94721264, -0.024136946, -1.4882723, 1.5077311, 0.6594766, 0.2252287, 1.5352024, 1.0125414, -0.47554103, 0.30311474, -0.34634644, 0.007606642, 0.086386375, 0.07830369, -0.3631614, -2.0365386, -0.86340696, 0.0032985688, 0.7923035, 0.6680557, -0.92678404, 1.5867035, 0.033522483, -0.030720752, 1.222851, 1.7587775, 0.016787294, 1.0189655, -0.5748386, -0.03395062, -0.89135396, -0.35386175, -0.025030017, -0.7670982], 'float32').reshape(14, 3), np.array([-0.91365343, -0.08592416, 0.46556216, 1.3647238, -1.583306, 0.048423782, -0.08885434, 0.13917284, 0.8259221, 0.10653123, 2.217965, -1.4006628, 1.563808, -0.4566695, -0.097504206, 1.0522372, 0.31887648, -1.1834184, 0.15786727, 0.60756725, -0.32122794, -1.4499826, -0.950157, -1.2192552, 0.977009, -0.9940957, -0.24817501, 1.2101562, 0.17246006, -0.6725994, -0.76099426, -0.5712052, 0.7885109, -1.5771238, 1.3300016, 1.338418, 0.4889245, 1.2915108, -1.40481, -1.3999884, 1.08835, -0.26725468], 'float32').reshape(14, 3), epochs=2, batch_size=6, shuffle=False, verbose=0)
mx.nd.waitall()
model.get_weights()  # copies the trained values back into the layers
batch_norm1.trainable_weights = batch_norm1.all_trainable
model.save('model.h5', include_optimizer=False)
model = keras.models.load_model('model.h5', {}, compile=False)
sequential1 = model
dense1 = sequential1.get_layer('dense1')
batch_norm1 = sequential1.get_layer('batch_norm1')
check("dense.kernel", K.batch_get_value([dense1.kernel])[0], "float32", [3, 3], [0.476824962, 0.53426994, -0.058457681, -0.394850486, 0.116853307, -0.039120647, -0.551975128, 0.745681908], [1.91e-06, 1.73e-06, 7.77e-07, 1.29e-06, 8.03e-07, 8.45e-07, 1.83e-06, 2.14e-06], [0, 1, 2, 3, 5, 6, 7, 8])
print("all as expected")
