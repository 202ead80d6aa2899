# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A convolution adds to its input's gradient in each dtype
# conv/accumulate_input[dtype=float64]
# Seen on mxnet (mxnet 1.9.1, numpy 1.23.5, python 3.11.7): fail: gradient of x at step 4 (backward, in training):
# expected 2.797518583628047, got -0.010058309072599, tolerance 5.5e-14, at [0, 2, 2]; 24 of 24 elements are wrong.
# Cause for x: a gradient overwrites its buffer where it should be added.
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
conv1 = nn.Conv1D(2, (1,), strides=(1,), padding=(0,), dilation=(1,), groups=1, use_bias=True, in_channels=3)
model = conv1
model.cast('float64')
conv1.weight.grad_req = 'add'
conv1.bias.grad_req = 'add'
model.initialize('zeros')
conv1.weight.set_data(mx.nd.array(np.array([-0.2953649208319503, 0.36740124370612304, 0.317433707167058, -0.6863422223138241, 0.9465604404286398, 0.28792223665199085], 'float64').reshape(1, 3, 2).transpose(2, 1, 0).copy(), dtype='float64'))
conv1.bias.set_data(mx.nd.array(np.array([-0.549968591842909, 0.0316425140949588], 'float64'), dtype='float64'))
x = mx.nd.array(np.array([-0.4807601358016726, 0.5162851520579762, -0.6303218412221815, 1.1948664023768036, -0.005559382073678283, -0.43438907261381604, -0.06662162981660981, -1.2020661265594463, 0.8464577641460609, 0.17678749814757713, 0.6213454123452149, 0.33276229442757965, -1.4204899475511055, -0.8011565311972573, -0.4432757022462618, 0.772945616041247, -0.669059645400575, 0.3799004854366269, -1.623291431147392, 1.3216519009834562, 0.15511083667878522, -0.42396556599108765, 0.30212054956382933, -0.7403049701200263], 'float64').reshape(2, 3, 4), dtype='float64')
x.attach_grad('add')

def arranged(tensor, arrange):  # reads a weight, and lays it out as the expected values are
    return None if tensor is None else (arrange(read(tensor)[0]), read(tensor)[1])

with mx.autograd.record(train_mode=True):
    y = model(x)
mx.nd.waitall()
y.backward(mx.nd.array(np.array([1.01183646779672, 1.5522809406962044, 2.68488059640315, 0.3488744056571902, -2.4884481315196934, 0.8817533572143019, 0.9244688286882644, -0.19038344663208248, 0.11017989563051814, 0.48220422802501495, -0.20244287554092302, 0.5711707057537015, -0.6558716196176558, -0.6942897044395426, -1.18369173015167, -0.9362219578109561], 'float64').reshape(2, 2, 4), dtype='float64'), train_mode=True)
mx.nd.waitall()
with mx.autograd.record(train_mode=True):
    y = model(x)
mx.nd.waitall()
y.backward(mx.nd.array(np.array([-0.7867595107043096, 0.03392454073902861, 0.007920421691710032, -1.2708843245589045, -0.3445007203423517, 0.8900010093379199, -0.06097294575654332, -1.1402973651123722, 1.5689812359420774, 0.3886282265133321, -1.079198901500507, -2.1907075660820636, -0.21749080608524315, 1.087912677146948, 0.01250981161491086, -1.4234086177702645], 'float64').reshape(2, 2, 4), dtype='float64'), train_mode=True)
mx.nd.waitall()
check("gradient of x", x.grad, "float64", [2, 3, 4], [-1.1073087691426446, -0.21656439850810824, 0.6206253989212828, 2.7975185836280474, -0.1125957892686097, 1.1324478510682408, 1.3379670372358223, -2.2123796367966007], [2.92e-14, 1.85e-14, 2.56e-14, 5.5e-14, 1.7e-14, 2.55e-14, 3.48e-14, 4.94e-14], [0, 3, 7, 10, 13, 16, 20, 23])
print("all as expected")
