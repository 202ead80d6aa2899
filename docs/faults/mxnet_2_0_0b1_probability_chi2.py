# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The chi-squared distribution is right in each regime of its parameters
# probability/chi2[regime=few,method=entropy,dtype=float64]
# Seen on mxnet@2.0.0b1 (mxnet 2.0.0beta1, numpy 1.23.5, python 3.11.7): imprecise: output at step 1 (forward: x, in
# training): expected 0.7837571104739336, got 0.7837571525998979, tolerance 5.4e-14, at [1]; 2 of 3 elements are
# wrong. Cause: some part of a float64 computation is done in float32.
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
mx.npx.set_np(dtype=True)

class Chi21(nn.HybridBlock):
    def __init__(self):
        super().__init__()
        self.df = mx.gluon.Parameter(shape=(3,))

    def forward(self, x):
        d = mgp.Chi2(self.df.data())
        y = d.entropy()
        return y

chi21 = Chi21()
model = chi21
model.cast('float64')
model.initialize('zeros')
chi21.df.set_data(mx.np.array(np.array([0.75, 1, 2], 'float64'), dtype='float64'))
x = mx.np.array(np.array([0], 'float64'), dtype='float64')
with mx.autograd.record(train_mode=True):
    y = model(x)
mx.nd.waitall()
check("output", y, "float64", [3], [0.2099717571148805, 0.7837571104739336, 1.6931471805599454], [6.06e-14, 5.41e-14, 5.1e-14])
print("all as expected")
