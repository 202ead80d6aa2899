"""Models of in_torch.py in Gluon, for every release from 1.6 on."""

import re

import mxnet as mx
import numpy as np
from mxnet.gluon import nn
from seeded import variants, weight


def cnn(how=""):
    naive, second = how == "naive", not mx.__version__.startswith("1.")
    if second:
        mx.npx.set_np()
    array = mx.np.array if second else mx.nd.array

    class Net(nn.HybridBlock):
        def __init__(self):
            super().__init__()
            self.conv = nn.Conv2D(4, 3, 2, 1)
            self.bn = nn.BatchNorm(momentum=0.1, epsilon=1e-3) if naive else nn.BatchNorm()
            self.relu, self.pool = nn.Activation("relu"), nn.MaxPool2D(3, 2, 1)
            self.left, self.right = nn.Conv2D(4, 3, 1, 1, activation="relu"), nn.Conv2D(4, 3, 1, 1)
            self.drop, self.fc = nn.Dropout(0.25), nn.Dense(5)

        def run(self, x):
            x = self.pool(self.relu(self.bn(self.conv(x))))
            return self.fc(self.drop(self.relu(self.right(self.left(x)) + x)))

    if second:
        Net.forward = Net.run
    else:
        Net.hybrid_forward = lambda self, F, x: self.run(x)
    net = Net()
    net.initialize()
    net(array(np.zeros((1, 3, 12, 12), "float32")))
    for name, parameter in net._collect_params_with_prefix().items():
        parameter.set_data(array(weight(name.replace("gamma", "weight").replace("beta", "bias"), *parameter.shape)))
    net.hybridize()
    return net


variants(globals(), cnn, "naive")


def text():
    class Net(nn.Block):
        def __init__(self):
            super().__init__()
            self.embed, self.conv, self.norm = nn.Embedding(50, 6), nn.Conv1D(6, 3, padding=2), nn.BatchNorm()
            self.lstm, self.head = mx.gluon.rnn.LSTM(4), nn.Dense(3)

        def forward(self, ids):
            x = self.conv(self.embed(ids).transpose((0, 2, 1)))[:, :, :5]
            return self.head(self.lstm(self.norm(x).transpose((2, 0, 1)))[-1]).softmax()

    net = Net()
    net.initialize()
    net(mx.nd.zeros((2, 5)))
    for name, parameter in net._collect_params_with_prefix().items():
        name = re.sub(r"_unfused.0.(.)2h_(\w+)", r"\2_\1h_l0", name).replace("gamma", "weight").replace("beta", "bias")
        parameter.set_data(mx.nd.array(weight(name, *parameter.shape)))
    return net
