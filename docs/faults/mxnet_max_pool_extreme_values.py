# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A maximum may be the lowest number there is
# max_pool/extreme_values[model=windows,data=infinite]
# Seen on mxnet (mxnet 1.9.1, numpy 1.23.5, python 3.11.7): fail: output at step 2 (forward: x, in eval): expected
# -inf, got -3.40282e+38, tolerance 0, at [0, 0, 0, 0]; 1 of 4 elements is wrong. Cause: the search for a maximum
# starts from the lowest finite number, which wins over minus infinity.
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
        x = F.pad(x.transpose((0, 3, 1, 2)), constant_value=-np.inf, mode='constant', pad_width=(0, 0, 0, 0, 0, 1, 0, 1))
        y = self.layer(x)
        return y.transpose((0, 2, 3, 1))

max_pool1 = MaxPool1()
model = max_pool1
model.initialize('zeros')
x = mx.nd.array(np.array([-np.inf, -np.inf, 1, -np.inf, -np.inf, 2, np.inf, 3, -4], 'float32').reshape(1, 3, 3, 1), dtype='float32')
x.attach_grad('write')
y = model(x)
mx.nd.waitall()
check("output", y, "float32", [1, 2, 2, 1], [-np.inf, 2, np.inf, -4], [0, 4.17e-06, 0, 6.23e-06])
print("all as expected")
