# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Gradients add up over two backward passes
# batch_norm/reported/accumulate[shape=3x1]
# Seen on mxnet-mkl (mxnet-mkl 1.6.0, numpy 1.23.5, python 3.11.7): fail: gradient of x at step 2 (backward, in
# training): expected -0.44086596, got 0, tolerance 2e-06, at [1, 0]; 3 of 3 elements are wrong. Cause: several faults
# fit: backward sets a gradient buffer to zero; or a gradient is never written, so its buffer keeps what it held.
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
batch_norm1 = nn.BatchNorm(axis=1, momentum=0.9, epsilon=1e-05, in_channels=1)
model = batch_norm1
batch_norm1.gamma.grad_req = 'add'
batch_norm1.beta.grad_req = 'add'
model.initialize('zeros')
batch_norm1.gamma.set_data(mx.nd.array(np.array([2], 'float32'), dtype='float32'))
batch_norm1.beta.set_data(mx.nd.array(np.array([0], 'float32'), dtype='float32'))
batch_norm1.running_mean.set_data(mx.nd.array(np.array([1.8000559], 'float32'), dtype='float32'))
batch_norm1.running_var.set_data(mx.nd.array(np.array([1.1889752], 'float32'), dtype='float32'))
x = mx.nd.array(np.array([0, 1, 5], 'float32').reshape(3, 1), dtype='float32')
x.attach_grad('add')
with mx.autograd.record(train_mode=True):
    y = model(x)
mx.nd.waitall()
y.backward(mx.nd.array(np.array([1, 0, 0], 'float32').reshape(3, 1), dtype='float32'), train_mode=True)
mx.nd.waitall()
check("gradient of x", x.grad, "float32", [3, 1], [0.35269356, -0.440865958, 0.088172398], [1.98e-06, 2.01e-06, 1.76e-06])
print("all as expected")
