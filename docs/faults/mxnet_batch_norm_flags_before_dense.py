# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A layer with no weights of its own still keeps statistics at the front of a model
# batch_norm/flags_before_dense[input_grad=none]
# Seen on mxnet (mxnet 1.9.1, numpy 1.23.5, python 3.11.7): fail: batch_norm.running_mean before step 5 (forward: x):
# expected 0.43365131, got 0.104102, tolerance 1.7e-06, at [1]; 3 of 3 elements are wrong. Cause: the running
# statistics never move.
import numpy as np

def check(name, tensor, dtype, shape, expected, tolerance, at=slice(None)):
    assert tensor is not None, f"{name}: missing"
    tensor = (np.array(float(tensor)), "bool") if isinstance(tensor, bool) else tensor
    values, found = tensor if isinstance(tensor, tuple) else read(tensor)
    assert found in dtype.split() and list(values.shape) == shape, f"{name}: got {found} {values.shape}"
    actual = values.ravel()[at].astype("float64")
    right = np.where(np.isfinite(expected), abs(actual - expected) <= tolerance, ~np.isfinite(actual))
    assert right.all(), f"{name}: expected {expected}, got {actual.tolist()}"

import mxnet as mx

def read(array):
    return array.asnumpy(), np.dtype(array.dtype).name

from mxnet.gluon import nn
batch_norm1 = nn.BatchNorm(axis=1, momentum=0.9, epsilon=1e-05, center=False, scale=False, in_channels=3)
dense1 = nn.Dense(2, use_bias=True, flatten=False, in_units=3)
sequential1 = nn.Sequential()
sequential1.add(batch_norm1, dense1)
model = sequential1
model.initialize('zeros')
batch_norm1.running_mean.set_data(mx.nd.array(np.array([-1.0716919, 0.10410197, -1.0797061], 'float32'), dtype='float32'))
batch_norm1.running_var.set_data(mx.nd.array(np.array([1.2583075, 0.9026168, 1.6392274], 'float32'), dtype='float32'))
dense1.weight.set_data(mx.nd.array(np.array([0.058158685, 0.7337922, -0.4059351, 0.86844033, 0.11085566, -1.0617086], 'float32').reshape(3, 2).T.copy(), dtype='float32'))
dense1.bias.set_data(mx.nd.array(np.array([1.0689108, -0.87302834], 'float32'), dtype='float32'))
x = mx.nd.array(np.array([-2.1738646, -0.16848665, -0.15493634, 6.8000646, -0.18323186, 4.046028, 3.220073, 6.137521, 0.59357524, 10.09334, 1.7396971, 0.39782742, -0.051925376, 6.1130056, 3.1161664, -0.3789405, 6.759067, -3.1282358], 'float32').reshape(6, 3), dtype='float32')

def arranged(tensor, arrange):  # reads a weight, and lays it out as the expected values are
    return None if tensor is None else (arrange(read(tensor)[0]), read(tensor)[1])

with mx.autograd.record(train_mode=True):
    y = model(x)
mx.nd.waitall()
y.backward(mx.nd.array(np.array([0.44172457, -1.3070909, 0.66064966, -0.15753996, -0.9050675, -1.6531553, 0.24188606, -1.2235014, 0.19139181, 0.34548506, -0.37202507, -1.2325807], 'float32').reshape(6, 2), dtype='float32'), train_mode=True)
mx.nd.waitall()
check("batch_norm.running_mean", batch_norm1.running_mean.data(), "float32", [3], [-0.672710234, 0.433651308, -0.890561716], [2.5e-06, 1.68e-06, 2.43e-06])
print("all as expected")
