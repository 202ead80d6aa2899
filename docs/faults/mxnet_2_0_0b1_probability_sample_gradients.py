# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Gradients flow rightly through reparameterized draws
# probability/sample_gradients[family=half_normal,dtype=float64]
# Seen on mxnet@2.0.0b1 (mxnet 2.0.0beta1, numpy 1.23.5, python 3.11.7): error: MXNetError: Check failed: mshadow:
# :DataType<DType>::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: float
# v.s. given double
import numpy as np

def supported(tensor, shape, low, high, whole, total=None, within=0):
    draws = read(tensor)[0].astype("float64")
    assert list(draws.shape) == shape, f"sample: got the shape {draws.shape}"
    inside = np.isfinite(draws) & (draws >= low) & (draws <= high) & ((draws == np.floor(draws)) | (not whole))
    assert inside.all(), f"sample: {draws[~inside][:4]} lie outside the support"
    assert total is None or (abs(draws.sum(-1) - total) <= within).all(), f"sample: does not add up to {total}"

def counted(tensor, width, conditions, allowed):
    draws = read(tensor)[0].astype("float64").ravel()
    rows = draws[: draws.size // width * width].reshape(-1, width)
    below = [(np.log(rows[:, at]) if logs else rows[:, at]) @ by <= cut for at, by, cut, logs in conditions]
    count = np.all(below, axis=0).sum()
    assert allowed[0] <= count <= allowed[1], f"sample: expected {allowed[0]} to {allowed[1]}, got {count}"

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
mx.random.seed(0)

class HalfNormal1(nn.HybridBlock):
    def __init__(self):
        super().__init__()
        self.scale = mx.gluon.Parameter(shape=(3,))

    def forward(self, x):
        d = mgp.HalfNormal(self.scale.data())
        y = d.sample((5, 3))
        return y

half_normal1 = HalfNormal1()
model = half_normal1
model.cast('float64')
model.initialize('zeros')
half_normal1.scale.set_data(mx.np.array(np.array([1.3418635923881084, 1.1381125606130809, 2.1004296510946006], 'float64'), dtype='float64'))
x = mx.np.array(np.array([0], 'float64'), dtype='float64')
with mx.autograd.record(train_mode=True):
    y = model(x)
mx.nd.waitall()
supported(y, [5, 3], 0, np.inf, False)
# How many draws with the value at [0] at most 0.00168178?
counted(y, 3, [[[0], [1], 0.0016817770509773094, False]], [0, 4])
# How many draws with the value at [1] at most 0.00142641?
counted(y, 3, [[[1], [1], 0.0014264129355068592, False]], [0, 4])
# How many draws with the value at [2] at most 0.0026325?
counted(y, 3, [[[2], [1], 0.0026324988653403164, False]], [0, 4])
upstream = mx.np.array(np.array([0.749874272808482, 0.6954574849066568, 0.11312652217437809, -0.08434710593405643, -0.5407713130304522, -0.1326478154982833, -1.2835500546357161, -1.0813362003308078, 2.419406779865084, 1.649963558981092, -0.09611884150247044, -0.020329351425266595, 0.21437728720115024, 2.2143385960290893, 1.4511707855518492], 'float64').reshape(5, 3), dtype='float64')
try:
    if y.shape == upstream.shape:  # MXNet does not check this, and would write past the end of a buffer
        y.backward(upstream, train_mode=True)
except mx.MXNetError as error:  # an answer that reads no learnable parameter is a constant
    if "Cannot differentiate node" not in str(error):
        raise
mx.nd.waitall()
check("gradient of half_normal.scale", half_normal1.scale.grad(), "float64", [3], [2.4066116500012815, 1.169361405165505, 5.248004553351702], [1.81e-13, 1.32e-13, 2.6e-13])
print("all as expected")
