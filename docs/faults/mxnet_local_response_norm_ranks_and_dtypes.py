# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Local response normalization works at other ranks and in other dtypes
# local_response_norm/ranks_and_dtypes[test=float64]
# Seen on mxnet (mxnet 1.9.1, numpy 1.23.5, python 3.11.7): error: MXNetError: Check failed: mshadow:
# :DataType<DType>::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: double
# v.s. given float
import numpy as np

def draws(seed, count):  # uniform in (0, 1), the same in every language and NumPy release
    bits = np.arange(count, dtype=np.uint32) * np.uint32(0x9E3779B1) + np.uint32(seed)
    bits = (bits ^ bits >> 16) * np.uint32(0x85EBCA6B)
    bits = (bits ^ bits >> 13) * np.uint32(0xC2B2AE35)
    return ((bits ^ bits >> 16) + 0.5) / 2**32

def normal(seed, count, mean, std):
    first, second = draws(seed, 2 * count).reshape(-1, 2).T
    return mean + std * np.sqrt(-2 * np.log(first)) * np.cos(2 * np.pi * second)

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
        return F.LRN(x, nsize=3, alpha=0.75, beta=0.75, knorm=1.0)

local_response_norm1 = LocalResponseNorm1()
model = local_response_norm1
model.cast('float64')
model.initialize('zeros')
x = mx.nd.array(np.array(normal(1464984248, 144, 0, 1), 'float64').reshape(2, 6, 3, 4), dtype='float64')
x.attach_grad('write')
with mx.autograd.record(train_mode=False):
    y = model(x)
mx.nd.waitall()
check("output", y, "float64", [2, 6, 3, 4], [0.19358587653104814, -0.5980999360512461, 0.40627340356056146, -0.1093548589179114, -1.1382911359083319, -0.33703980486714813, 0.9948883368629259, 1.0226717306601516], [9.41e-15, 1.47e-14, 1.29e-14, 8.2e-15, 2.57e-14, 1.18e-14, 2.23e-14, 2.17e-14], [0, 20, 41, 61, 82, 102, 123, 143])
print("all as expected")
