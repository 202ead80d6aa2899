# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Each pair of flags works in each mode, with and without an input gradient
# batch_norm/flags_by_mode[center=false,scale=false,mode=train,input_grad=none,layout=rows]
# Seen on mxnet (mxnet 1.9.1, numpy 1.23.5, python 3.11.7): error: MXNetError: Check failed: !AGInfo: :IsNone(*i):
# Cannot differentiate node because it is not in a computational graph. You need to set is_recording to true or use
# autograd.record() to save computational graphs for backward. If you want to differentiate the same graph twice, you
# need to pass retain_graph=True to backward.
import numpy as np

import mxnet as mx

def read(array):
    return array.asnumpy(), np.dtype(array.dtype).name

from mxnet.gluon import nn
batch_norm1 = nn.BatchNorm(axis=1, momentum=0.9, epsilon=1e-05, center=False, scale=False, in_channels=3)
model = batch_norm1
model.initialize('zeros')
batch_norm1.running_mean.set_data(mx.nd.array(np.array([-1.0716919, 0.10410197, -1.0797061], 'float32'), dtype='float32'))
batch_norm1.running_var.set_data(mx.nd.array(np.array([1.2583075, 0.9026168, 1.6392274], 'float32'), dtype='float32'))
x = mx.nd.array(np.array([-0.27618027, -1.0247263, -0.6332561, -0.28626662, 0.95149195, 0.2927805, -1.1975858, -0.25256428, -0.33504108, 1.5945901, -0.09261096, -0.10870656, 0.9436222, -0.43317974, 1.1120672, 1.0114318, 0.34490833, 0.2605539], 'float32').reshape(6, 3), dtype='float32')
with mx.autograd.record(train_mode=True):
    y = model(x)
mx.nd.waitall()
y.backward(mx.nd.array(np.array([-2.1281054, -1.6360239, 0.70214605, -0.8327597, -0.1346314, -2.5821238, -0.9821509, 0.34107915, 0.55280876, 1.1085627, -2.332728, -3.0125535, -0.9944999, 0.3113373, 0.35500258, 0.73171204, 0.6355893, -1.3208507], 'float32').reshape(6, 3), dtype='float32'), train_mode=True)
mx.nd.waitall()
print("all as expected")
