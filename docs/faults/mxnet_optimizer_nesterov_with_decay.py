# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Nesterov's momentum holds the decay of the weight from before the step
# optimizer/nesterov_with_decay
# Seen on mxnet (mxnet 1.9.1, numpy 1.23.5, python 3.11.7): fail: dense.kernel at the end: expected -1.423851, got
# -1.4404894, tolerance 3.1e-06, at [0, 0]; 4 of 4 elements are wrong. Cause: the weight decay that enters Nesterov's
# momentum is taken from the weight after its update.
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
dense1 = nn.Dense(2, use_bias=True, flatten=False, in_units=2)
model = dense1
model.initialize('zeros')
dense1.weight.set_data(mx.nd.array(np.array([-1.7483371, -0.5559882, 1.7175723, 0.16752096], 'float32').reshape(2, 2).T.copy(), dtype='float32'))
dense1.bias.set_data(mx.nd.array(np.array([1.0689108, -0.87302834], 'float32'), dtype='float32'))
x = mx.nd.array(np.array([1.2419456, -2.1302454, -0.6698519, -2.0763388, -0.21650851, -0.082364656], 'float32').reshape(3, 2), dtype='float32')
x.attach_grad('write')

def arranged(tensor, arrange):  # reads a weight, and lays it out as the expected values are
    return None if tensor is None else (arrange(read(tensor)[0]), read(tensor)[1])

with mx.autograd.record(train_mode=True):
    y = model(x)
mx.nd.waitall()
y.backward(mx.nd.array(np.array([-0.27075726, 0.036984377, 0.0797446, 0.6362484, 0.72033113, -0.36397222], 'float32').reshape(3, 2), dtype='float32'), train_mode=True)
mx.nd.waitall()
trainer = mx.gluon.Trainer(model.collect_params(), 'nag', {'learning_rate': 0.25, 'wd': 0.5, 'momentum': 0.5})
trainer.step(1)
mx.nd.waitall()
with mx.autograd.record(train_mode=True):
    y = model(x)
mx.nd.waitall()
y.backward(mx.nd.array(np.array([0.9486549, 1.047983, -0.39073685, 1.2605371, 0.1884986, 1.2823472], 'float32').reshape(3, 2), dtype='float32'), train_mode=True)
mx.nd.waitall()
trainer.step(1)
mx.nd.waitall()
check("dense.kernel", arranged(dense1.weight.data(), lambda a: a.T), "float32", [2, 2], [-1.42385099, -0.306295507, 1.41039793, 2.46662456], [3.08e-06, 2.44e-06, 3.51e-06, 5.13e-06])
print("all as expected")
