# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A batch axis of size 1 is kept
# probability/unit_batch[family=categorical]
# Seen on mxnet@2.0.0b1 (mxnet 2.0.0beta1, numpy 1.23.5, python 3.11.7): fail: output at step 1 (forward: x, in
# training): expected the shape [5, 1], got [5]. Unexplained: no known fault gives these values.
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
mx.npx.set_np()

def read(array):
    return array.asnumpy(), np.dtype(array.dtype).name

from mxnet.gluon import nn
import mxnet.gluon.probability as mgp

class Categorical1(nn.HybridBlock):
    def __init__(self):
        super().__init__()
        self.probs = mx.gluon.Parameter(shape=(1, 3))

    def forward(self, x):
        d = mgp.Categorical(3, prob=self.probs.data())
        y = d.log_prob(x)
        return y

categorical1 = Categorical1()
model = categorical1
categorical1.probs.grad_req = 'null'
model.initialize('zeros')
categorical1.probs.set_data(mx.np.array(np.array([0.14257812, 0.19262695, 0.6647949], 'float32').reshape(1, 3), dtype='float32'))
x = mx.np.array(np.array([2, 2, 2, 2, 2], 'float32').reshape(5, 1), dtype='float32')
with mx.autograd.train_mode():
    y = model(x)
mx.nd.waitall()
check("output", y, "float32", [5, 1], [-0.408276674, -0.408276674, -0.408276674, -0.408276674, -0.408276674], [2.94e-06, 3.05e-06, 2.86e-06, 2.96e-06, 3.01e-06])
print("all as expected")
