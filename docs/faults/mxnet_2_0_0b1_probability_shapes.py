# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Batch and event shapes follow from parameters that broadcast
# probability/shapes[method=mean,family=fisher_snedecor]
# Seen on mxnet@2.0.0b1 (mxnet 2.0.0beta1, numpy 1.23.5, python 3.11.7): fail: output at step 1 (forward: x, in
# training): expected the shape [2, 3], got [3]. Unexplained: no known fault gives these values.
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

class FisherSnedecor1(nn.HybridBlock):
    def __init__(self):
        super().__init__()
        self.df1 = mx.gluon.Parameter(shape=(2, 1))
        self.df2 = mx.gluon.Parameter(shape=(3,))

    def forward(self, x):
        d = mgp.FisherSnedecor(self.df1.data(), self.df2.data())
        y = d.mean
        return y

fisher_snedecor1 = FisherSnedecor1()
model = fisher_snedecor1
model.initialize('zeros')
fisher_snedecor1.df1.set_data(mx.np.array(np.array([6.336249, 7.1713243], 'float32').reshape(2, 1), dtype='float32'))
fisher_snedecor1.df2.set_data(mx.np.array(np.array([4.8353963, 4.7345443, 4.7688284], 'float32'), dtype='float32'))
x = mx.np.array(np.array([0], 'float32'), dtype='float32')
with mx.autograd.record(train_mode=True):
    y = model(x)
mx.nd.waitall()
check("output", y, "float32", [2, 3], [1.70536877, 1.73138329, 1.72232718, 1.70536877, 1.73138329, 1.72232718], [3.05e-06, 2.98e-06, 2.87e-06, 3e-06, 2.85e-06, 3.01e-06])
print("all as expected")
