"""A small residual network in MXNet Gluon."""

from __future__ import annotations

from typing import Any

import mxnet as mx
import trained
from mxnet.gluon import nn


class Squash(nn.Block):  # type: ignore[misc]
    """A custom layer: each sample keeps its direction, and gets a length below 1."""

    def forward(self, x: Any) -> Any:
        square = (x * x).sum(axis=1, keepdims=True)
        return x * square.sqrt() / (1 + square)


class Net(nn.Block):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Conv2D(8, 3, strides=2, padding=1, use_bias=False)
        self.stem_norm = nn.BatchNorm(epsilon=1e-3)
        self.relu = nn.Activation("relu")
        self.pool = nn.MaxPool2D(3, 2, padding=1)
        self.conv = nn.Conv2D(8, 3, padding=1)
        self.norm = nn.BatchNorm(epsilon=1e-3)
        self.average = nn.AvgPool2D(2)
        self.hidden = nn.Dense(32, activation="relu")
        self.squash = Squash()
        self.head = nn.Dense(5)

    def forward(self, x: Any) -> Any:
        x = self.pool(self.relu(self.stem_norm(self.stem(x))))
        x = self.relu(x + self.norm(self.conv(x)))
        return self.head(self.squash(self.hidden(self.average(x))))


def build() -> Net:
    net = Net()
    net.initialize()
    net(mx.nd.zeros((1, 3, 16, 16)))  # Gluon learns the weights' shapes from a first input
    for name, values in trained.weights().items():
        layer, weight = name.split(".")
        getattr(getattr(net, layer), weight).set_data(mx.nd.array(values))
    return net
