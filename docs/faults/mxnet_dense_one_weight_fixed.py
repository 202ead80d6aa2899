# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The bias gets its gradient when the kernel needs none, and the other way round
# dense/one_weight_fixed[fixed=kernel,layer=dense]
# Seen on mxnet (mxnet 1.9.1, numpy 1.23.5, python 3.11.7): fail: gradient of dense.bias at step 2 (backward, in
# training): expected -3.943234, got 0, tolerance 2.2e-05, at [0]; 2 of 2 elements are wrong. Cause for dense.bias:
# several faults fit: backward sets a gradient buffer to zero; or a gradient is never written, so its buffer keeps
# what it held.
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
dense1 = nn.Dense(2, use_bias=True, flatten=False, in_units=2)
model = dense1
dense1.weight.grad_req = 'null'
model.initialize('zeros')
dense1.weight.set_data(mx.nd.array(np.array([-1.7483371, -0.5559882, 1.7175723, 0.16752096], 'float32').reshape(2, 2).T.copy(), dtype='float32'))
dense1.bias.set_data(mx.nd.array(np.array([1.0689108, -0.87302834], 'float32'), dtype='float32'))
x = mx.nd.array(np.array([-0.09001268, -0.10670189, 0.94408715, 0.9696693, -0.59517217, -0.10036675, 1.9518986, 0.57691175, 0.5552101, 1.200134, -0.66544664, 0.5955671, -1.5015866, 0.35108006, 0.58256173, 0.29671982, 0.72041655, 2.0378509, -0.68881756, 0.041470334, 0.72027636, 1.5060962, 0.32412544, -2.260152, 1.4182241, -0.6008323, -0.26857674, -0.39857608, 1.6340108, 0.058625557, -1.2018595, 0.81815106, -0.912086, -0.32645717, 0.35265785, 0.84747726], 'float32').reshape(2, 3, 3, 2), dtype='float32')
x.attach_grad('write')

def arranged(tensor, arrange):  # reads a weight, and lays it out as the expected values are
    return None if tensor is None else (arrange(read(tensor)[0]), read(tensor)[1])

with mx.autograd.record(train_mode=True):
    y = model(x)
mx.nd.waitall()
y.backward(mx.nd.array(np.array([0.79038197, 0.078340486, 0.7735999, 0.21330489, -1.2106568, -0.4797973, -0.37604785, 0.33356485, 0.25281084, 0.8008405, -1.3827249, 0.87566227, 0.10482466, 0.36362317, 0.795679, -0.20630814, -0.5061261, -2.207297, 0.40244642, -0.042493027, -1.9545159, 0.46899468, -0.83826995, 0.43975902, 0.26334104, -1.8201458, 0.30633292, 0.56733763, -1.1392425, 1.6766695, 0.851855, -0.40556082, -0.45455235, -1.4369956, -0.62236935, 0.85718507], 'float32').reshape(2, 3, 3, 2), dtype='float32'), train_mode=True)
mx.nd.waitall()
check("gradient of dense.bias", dense1.bias.grad(), "float32", [2], [-3.943234, 0.07668418], [2.17e-05, 1.67e-05])
print("all as expected")
