# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Binary cross-entropy is right for large logits, and for logits of exactly zero
# binary_cross_entropy/hard_data[x=zeros]
# Seen on mxnet (mxnet 1.9.1, numpy 1.23.5, python 3.11.7): fail: gradient of x at step 3 (backward, in eval):
# expected -1.3740278, got -2.7480557, tolerance 3.6e-06, at [1, 0]; 8 of 8 elements are wrong. Cause: the loss is
# written with max and abs, whose slopes at a logit of exactly zero do not add up to its own.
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

class BinaryCrossEntropy1(nn.HybridBlock):
    def __init__(self):
        super().__init__()
        self.loss = mx.gluon.loss.SigmoidBinaryCrossEntropyLoss(from_sigmoid=False)
        self.target = self.params.get_constant('target', mx.nd.array(np.array([0, 1, 0, 0, 1, 1, 0, 1], 'float32').reshape(2, 4), dtype='float32'))

    def hybrid_forward(self, F, x, target):
        x = x.reshape((-1, 1))
        y = self.loss(x, target)
        return y.reshape((2, 4))

binary_cross_entropy1 = BinaryCrossEntropy1()
model = binary_cross_entropy1
model.initialize('zeros')
x = mx.nd.array(np.array([0] * 8, 'float32').reshape(2, 4), dtype='float32')
x.attach_grad('write')
with mx.autograd.record(train_mode=False):
    y = model(x)
mx.nd.waitall()
y.backward(mx.nd.array(np.array([0.27666202, -0.35940972, -1.1374024, -0.47546753, 2.7480557, 1.337091, -1.4278238, 0.7072852], 'float32').reshape(2, 4), dtype='float32'), train_mode=False)
mx.nd.waitall()
check("gradient of x", x.grad, "float32", [2, 4], [0.138331011, 0.17970486, -0.568701208, -0.237733766, -1.37402785, -0.668545485, -0.713911891, -0.353642613], [9.46e-07, 1.07e-06, 1.75e-06, 1.07e-06, 3.63e-06, 2.07e-06, 1.95e-06, 1.38e-06])
print("all as expected")
