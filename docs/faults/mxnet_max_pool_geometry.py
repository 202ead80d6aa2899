# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A max pool places its windows and its padding rightly
# max_pool/geometry[window=line_overlapping,padding=same,layout=first]
# Seen on mxnet (mxnet 1.9.1, numpy 1.23.5, python 3.11.7): error: MXNetError: Check failed: i >= 0 && i < ndim():
# index = 1 must be in range [0, 1)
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

class MaxPool1(nn.HybridBlock):
    def hybrid_forward(self, F, x):
        return F.Pooling(x, pool_type='max', kernel=(3,), stride=(2,), pooling_convention='same')

max_pool1 = MaxPool1()
model = max_pool1
model.initialize('zeros')
x = mx.nd.array(np.array([-1.4512787, -3.3751462, -1.9800572, -2.8840177, -3.5606897, -2.4506278, -1.9748629, -1.1631321, -3.241557, -0.75025624, -1.6986053, -1.7863722, -2.18604, -2.7169101, -0.7436536, -0.34072205, -2.4026713, -0.24822246, -3.2021163, -0.8688466, -4.172998, -0.8128618, -3.0468698, -1.5598198, -2.7604353, -1.6085472, -1.5475339, -1.3567872, -1.6284918, -1.546507, -2.3868172, -2.8629043, -2.6996653, -1.5419778, -3.1008, -3.1323857, -3.9605334, -1.8756095, -2.6613173, -1.7695897, -1.9238267, -1.572389, -3.1062872, -4.064186, -0.9489717, -1.4164311, -1.7757987, -1.4070424], 'float32').reshape(2, 3, 8), dtype='float32')
x.attach_grad('write')
with mx.autograd.record(train_mode=False):
    y = model(x)
mx.nd.waitall()
check("output", y, "float32", [2, 3, 4], [-1.45127869, -1.16313207, -0.340722054, -0.8128618, -1.3567872, -1.54197776, -1.57238901, -1.40704238], [2.65e-06, 2.33e-06, 1.34e-06, 1.86e-06, 2.54e-06, 2.79e-06, 2.6e-06, 2.59e-06], [0, 3, 7, 10, 13, 16, 20, 23])
print("all as expected")
