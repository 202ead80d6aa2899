# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The relaxed one-hot categorical distribution is right in each regime of its parameters
# probability/relaxed_one_hot_categorical[regime=large_logits,method=log_prob,dtype=float32]
# Seen on mxnet@2.0.0b1 (mxnet 2.0.0beta1, numpy 1.23.5, python 3.11.7): fail: output at step 1 (forward: x, in
# training): expected -1.65372, got -inf, tolerance 0.00048, at [3, 2]; 15 of 15 elements are wrong. Cause: the scores
# are normalized by log(sum(exp) + 1e-20) with no shift, which fails for logits far from zero.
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

class RelaxedOneHotCategorical1(nn.HybridBlock):
    def __init__(self):
        super().__init__()
        self.logits = mx.gluon.Parameter(shape=(3, 3))
        self.temperature = mx.gluon.Parameter(shape=(1,))

    def forward(self, x):
        d = mgp.RelaxedOneHotCategorical(self.temperature.data().reshape(()), 3, logit=self.logits.data())
        y = d.log_prob(x)
        return y

relaxed_one_hot_categorical1 = RelaxedOneHotCategorical1()
model = relaxed_one_hot_categorical1
model.initialize('zeros')
relaxed_one_hot_categorical1.logits.set_data(mx.np.array(np.array([101, 102, 103, -200, -203, -201, 90, 95, 92], 'float32').reshape(3, 3), dtype='float32'))
relaxed_one_hot_categorical1.temperature.set_data(mx.np.array(np.array([4], 'float32').reshape(()).reshape((1,)), dtype='float32'))
x = mx.np.array(np.array([0.17529297, 0.2446289, 0.5800781, 0.4807129, 0.12548828, 0.39379883, 0.28808594, 0.33325195, 0.3786621, 0.3696289, 0.15234375, 0.47802734, 0.3720703, 0.35961914, 0.26831055, 0.4104004, 0.115722656, 0.47387695, 0.53393555, 0.10449219, 0.36157227, 0.5180664, 0.19604492, 0.28588867, 0.49047852, 0.32788086, 0.18164062, 0.32177734, 0.14038086, 0.5378418, 0.3251953, 0.28735352, 0.38745117, 0.50097656, 0.34838867, 0.15063477, 0.48583984, 0.24145508, 0.27270508, 0.19848633, 0.595459, 0.20605469, 0.16210938, 0.43701172, 0.4008789], 'float32').reshape(5, 3, 3), dtype='float32')
x.attach_grad('write')

def arranged(tensor, arrange):  # reads a weight, and lays it out as the expected values are
    return None if tensor is None else (arrange(read(tensor)[0]), read(tensor)[1])

with mx.autograd.record(train_mode=True):
    y = model(x)
mx.nd.waitall()
check("output", y, "float32", [5, 3], [2.312729, -1.271454, 1.588537, -4.178835, -1.525205, 1.875085, -1.653718, 0.6524446, 2.274105], [0.000484, 0.000683, 0.000666, 0.000654, 0.000525, 0.00077, 0.000481, 0.000513, 0.000547], [0, 2, 4, 6, 8, 10, 11, 12, 14])
print("all as expected")
