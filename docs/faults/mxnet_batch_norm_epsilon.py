# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Epsilon is used as given, inside the root
# batch_norm/epsilon[epsilon=2,mode=train,layout=rows]
# Seen on mxnet (mxnet 1.9.1, numpy 1.23.5, python 3.11.7): imprecise: batch_norm.running_var at the end: expected
# 0.00011747258, got 0.00011749494, tolerance 2.5e-10, at [2]; 3 of 3 elements are wrong. Cause: the running variance
# is recovered from 1 / sqrt(variance + epsilon), which cancels when epsilon is larger.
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
batch_norm1 = nn.BatchNorm(axis=1, momentum=0.9, epsilon=2.0, in_channels=3)
model = batch_norm1
model.initialize('zeros')
batch_norm1.gamma.set_data(mx.nd.array(np.array([1.6162014, 1.6492802, 1.5707065], 'float32'), dtype='float32'))
batch_norm1.beta.set_data(mx.nd.array(np.array([-0.23819819, -0.31658053, 0.66406786], 'float32'), dtype='float32'))
batch_norm1.running_mean.set_data(mx.nd.array(np.array([-0.009280601, 0.009301451, -0.014869803], 'float32'), dtype='float32'))
batch_norm1.running_var.set_data(mx.nd.array(np.array([5.2615032e-05, 0.000188641, 0.00012098629], 'float32'), dtype='float32'))
x = mx.nd.array(np.array([0.012152258, -0.008929096, 0.015126159, -0.0054756566, 0.0030134046, -0.004523428, -0.0033198188, 0.019055033, -0.0020388167, -0.012202533, -0.009204376, -0.0149449175, -0.00021415506, 0.009613473, 0.001629228, 0.0064154644, -0.012005499, 0.00599406], 'float32').reshape(6, 3), dtype='float32')
x.attach_grad('write')
with mx.autograd.record(train_mode=True):
    y = model(x)
mx.nd.waitall()
y.backward(mx.nd.array(np.array([-2.1281054, -1.6360239, 0.70214605, -0.8327597, -0.1346314, -2.5821238, -0.9821509, 0.34107915, 0.55280876, 1.1085627, -2.332728, -3.0125535, -0.9944999, 0.3113373, 0.35500258, 0.73171204, 0.6355893, -1.3208507], 'float32').reshape(6, 3), dtype='float32'), train_mode=True)
mx.nd.waitall()
check("batch_norm.running_var", batch_norm1.running_var.data(), "float32", [3], [5.36472249e-05, 0.00018265654, 0.000117472583], [1.67e-10, 3.18e-10, 2.47e-10])
print("all as expected")
