# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Each layer is right in training and then in eval
# every_layer/compiled[layer=max_pool]
# Seen on mxnet-mkl (mxnet-mkl 1.6.0, numpy 1.23.5, python 3.11.7): fail: gradient of x at step 6 (backward, in eval):
# expected 0.383467793, got 0, tolerance 3.7e-07, at [0, 2, 1, 0]; 12 of 40 elements are wrong. Cause: eval does not
# record where the maxima were, so no gradient reaches the input.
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
    def __init__(self):
        super().__init__()
        self.layer = nn.MaxPool2D((2, 2), strides=(2, 2), padding=(0, 0), ceil_mode=False)

    def hybrid_forward(self, F, x):
        x = F.pad(x.transpose((0, 3, 1, 2)), constant_value=-np.inf, mode='constant', pad_width=(0, 0, 0, 0, 0, 0, 0, 1))
        y = self.layer(x)
        return y.transpose((0, 2, 3, 1))

max_pool1 = MaxPool1()
model = max_pool1
model.initialize('zeros')
x = mx.nd.array(np.array([-0.6495363, 0.28375298, -0.045334183, 1.8369223, -0.87226504, -0.25920475, -0.67453974, 0.19326155, -1.7785583, 0.62851024, 0.7245687, -0.72269464, 1.5847133, 0.09313464, -0.6533044, 0.08604, 0.007886569, 0.231516, -1.0334243, 1.0337743, 0.6834959, -1.0167081, 0.83743435, 1.0759915, 0.3474082, -0.4879362, -2.0538971, -0.70347846, -0.22166991, 0.005478767, -2.0881424, 1.1213022, 0.49929878, -0.04020785, -0.2855771, 0.065574534, -1.0873026, 1.023221, -0.33016255, -0.58211654], 'float32').reshape(1, 4, 5, 2), dtype='float32')
x.attach_grad('write')
with mx.autograd.record(train_mode=True):
    y = model(x)
mx.nd.waitall()
y.backward(mx.nd.array(np.array([1.4752271, 0.19292319, 0.38883048, 0.3223153, -0.96771115, 2.6721826, -0.6523047, -0.39422438, 0.3438121, -1.6142802, 0.96132267, 0.8229027], 'float32').reshape(1, 2, 3, 2), dtype='float32'), train_mode=True)
mx.nd.waitall()
with mx.autograd.record(train_mode=False):
    y = model(x)
mx.nd.waitall()
y.backward(mx.nd.array(np.array([0.28304482, -0.9404509, -0.31055242, -0.58844304, -0.3116187, 0.18804464, 0.3834678, 0.047124047, -0.9623849, 0.8577571, 1.3905852, -0.8380331], 'float32').reshape(1, 2, 3, 2), dtype='float32'), train_mode=False)
mx.nd.waitall()
check("gradient of x", x.grad, "float32", [1, 4, 5, 2], [0, 0, 0, -0.588443041, 0.3834677935, 1.39058518, 0, 0], [9.4e-38, 9.4e-38, 9.4e-38, 6.18e-07, 3.66e-07, 1.45e-06, 9.4e-38, 9.4e-38], [0, 6, 11, 17, 22, 28, 33, 39])
print("all as expected")
