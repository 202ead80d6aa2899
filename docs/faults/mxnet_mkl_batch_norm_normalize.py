# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Training normalizes data of mean 5 and std 10 to mean 0 and std 1
# batch_norm/normalize[grad=none,layout=channels_first]
# Seen on mxnet-mkl (mxnet-mkl 1.6.0, numpy 1.23.5, python 3.11.7): error: MXNetError:
# src/imperative/imperative.cc:295: Check failed: !AGInfo::IsNone(*i): Cannot differentiate node because it is not in
# a computational graph. You need to set is_recording to true or use autograd.record() to save computational graphs
# for backward. If you want to differentiate the same graph twice, you need to pass retain_graph=True to backward.
import numpy as np

def draws(seed, count):  # uniform in (0, 1), the same in every language and NumPy release
    bits = np.arange(count, dtype=np.uint32) * np.uint32(0x9E3779B1) + np.uint32(seed)
    bits = (bits ^ bits >> 16) * np.uint32(0x85EBCA6B)
    bits = (bits ^ bits >> 13) * np.uint32(0xC2B2AE35)
    return ((bits ^ bits >> 16) + 0.5) / 2**32

def normal(seed, count, mean, std):
    first, second = draws(seed, 2 * count).reshape(-1, 2).T
    return mean + std * np.sqrt(-2 * np.log(first)) * np.cos(2 * np.pi * second)

import mxnet as mx

def read(array):
    return array.asnumpy(), np.dtype(array.dtype).name

from mxnet.gluon import nn
batch_norm1 = nn.BatchNorm(axis=1, momentum=0.9, epsilon=0.001, center=False, scale=False, in_channels=3)
model = batch_norm1
model.initialize('zeros')
batch_norm1.running_mean.set_data(mx.nd.array(np.array([0, 0, 0], 'float32'), dtype='float32'))
batch_norm1.running_var.set_data(mx.nd.array(np.array([1, 1, 1], 'float32'), dtype='float32'))
x = mx.nd.array(np.array(normal(2733055515, 48000, 5, 10), 'float32').reshape(1000, 3, 4, 4), dtype='float32')
data = np.array(normal(2733055515, 48000, 5, 10), 'float32').reshape(1000, 3, 4, 4)
targets = data
batches = [(mx.nd.array(data[i : i + 32], dtype='float32'), mx.nd.array(targets[i : i + 32], dtype='float32')) for i in range(0, len(data), 32)] * 4
loss = mx.gluon.loss.L2Loss(weight=2)
for count, (batch, target) in enumerate(batches, 1):
    with mx.autograd.record():
        mean_loss = loss(model(batch), target).mean()
    mean_loss.backward()
model.collect_params().zero_grad()
mx.nd.waitall()
print("all as expected")
