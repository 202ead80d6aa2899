# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Resizing places each output by the coordinates asked for
# resize/images[method=linear,coordinates=half_pixel,size=one,layout=last]
# Seen on mxnet (mxnet 1.9.1, numpy 1.23.5, python 3.11.7): fail: output at step 2 (forward: x, in eval): expected
# -0.39785244, got -1.4145736, tolerance 2.9e-06, at [0, 0, 0, 2]; 6 of 6 elements are wrong. Cause: outputs are
# placed by another rule for coordinates than the one asked for.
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

class Resize1(nn.HybridBlock):
    def hybrid_forward(self, F, x):
        x = x.transpose((0, 3, 1, 2))
        y = F.contrib.BilinearResize2D(x, height=1, width=1, align_corners=False)
        return y.transpose((0, 2, 3, 1))

resize1 = Resize1()
model = resize1
model.initialize('zeros')
x = mx.nd.array(np.array(normal(4144638348, 144, 0, 1), 'float32').reshape(2, 4, 6, 3), dtype='float32')
x.attach_grad('write')
with mx.autograd.record(train_mode=False):
    y = model(x)
mx.nd.waitall()
check("output", y, "float32", [2, 1, 1, 3], [0.073569488, 0.459599545, -0.397852436, -0.757952195, -0.932043776, -0.11647127], [3.95e-06, 2.98e-06, 2.94e-06, 3.22e-06, 3.93e-06, 2.5e-06])
print("all as expected")
