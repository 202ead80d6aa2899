"""The model that source.recording was made from, on PyTorch, and one that differs from it."""

import torch
from torch import nn


def build(epsilon=1e-5):
    model = nn.Sequential(nn.Linear(2, 3), nn.BatchNorm1d(3, eps=epsilon), nn.ReLU())
    for values in model.parameters():
        values.data = torch.linspace(-1, 2, values.numel()).reshape(values.shape)
    return model


def other():
    return build(1e-3)
