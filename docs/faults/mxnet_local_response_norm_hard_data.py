# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The sum of squares is right beside a large value, where it is beyond float16, and where alpha makes it idle
# local_response_norm/hard_data[test=large_square]
# Seen on mxnet (mxnet 1.9.1, numpy 1.23.5, python 3.11.7): error: MXNetError: Check failed: mshadow:
# :DataType<DType>::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: half
# v.s. given float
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

class LocalResponseNorm1(nn.HybridBlock):
    def hybrid_forward(self, F, x):
        return F.LRN(x, nsize=1, alpha=0.0001, beta=0.75, knorm=1.0)

local_response_norm1 = LocalResponseNorm1()
model = local_response_norm1
model.cast('float16')
model.initialize('zeros')
x = mx.nd.array(np.array([300, 1, -2], 'float32').reshape(1, 3, 1, 1), dtype='float16')
x.attach_grad('write')
with mx.autograd.train_mode():
    y = model(x)
mx.nd.waitall()
check("output", y, "float16", [1, 3, 1, 1], [53.348, 0.99993, -1.9994], [0.581, 0.0165, 0.0247])
print("all as expected")
