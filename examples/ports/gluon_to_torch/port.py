"""Three ports of source.py to PyTorch: a correct one, a naive one, and one with a slip in the custom layer."""

from __future__ import annotations

from typing import Any

import torch
import trained
from torch import nn


class Squash(nn.Module):  # type: ignore[misc]
    def forward(self, x: Any) -> Any:
        square = (x * x).sum(dim=1, keepdim=True)
        return x * square.sqrt() / (1 + square)


class SlippedSquash(nn.Module):  # type: ignore[misc]
    def forward(self, x: Any) -> Any:
        length = x.norm(dim=1, keepdim=True)
        return x / (1 + length)


class Net(nn.Module):  # type: ignore[misc]
    def __init__(self, norm: dict[str, float], pool: Any) -> None:
        super().__init__()
        self.stem = nn.Conv2d(3, 8, 3, stride=2, padding=1, bias=False)
        self.stem_norm = nn.BatchNorm2d(8, **norm)
        self.pool = pool
        self.conv = nn.Conv2d(8, 8, 3, padding=1)
        self.norm = nn.BatchNorm2d(8, **norm)
        self.average = nn.AvgPool2d(2)
        self.hidden = nn.Linear(32, 32)
        self.squash: Any = Squash()
        self.head = nn.Linear(32, 5)

    def forward(self, x: Any) -> Any:
        x = self.pool(torch.relu(self.stem_norm(self.stem(x))))
        x = torch.relu(x + self.norm(self.conv(x)))
        x = torch.relu(self.hidden(self.average(x).flatten(1)))
        return self.head(self.squash(x))


def _loaded(net: Net, weights: dict[str, Any]) -> Net:
    renamed = {name.replace("gamma", "weight").replace("beta", "bias"): values for name, values in weights.items()}
    net.load_state_dict({name: torch.tensor(values) for name, values in renamed.items()}, strict=False)
    return net


def build() -> Net:
    return _loaded(Net({"eps": 1e-3, "momentum": 0.1}, nn.MaxPool2d(3, 2, padding=1)), trained.weights())


def build_naive() -> Net:
    """The default epsilon, Gluon's momentum, `ceil_mode` for padding, and a square kernel transposed for no reason."""
    weights = trained.weights()
    weights["hidden.weight"] = weights["hidden.weight"].T
    return _loaded(Net({"momentum": 0.9}, nn.MaxPool2d(3, 2, ceil_mode=True)), weights)


def build_slipped() -> Net:
    net = build()
    net.squash = SlippedSquash()
    return net
