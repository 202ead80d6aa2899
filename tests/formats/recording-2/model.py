"""The model that source.recording was made from, on PyTorch, and one that differs from it only on longer inputs."""

import torch
from torch import nn


class Pooled(nn.Module):
    def __init__(self, longest):
        super().__init__()
        self.longest, self.words, self.head = longest, nn.Embedding(6, 2), nn.Linear(2, 2)
        for values in self.parameters():
            values.data = torch.linspace(-1, 2, values.numel()).reshape(values.shape)

    def forward(self, ids, mask):
        return {"scores": self.head((self.words(ids) * mask[..., None])[:, : self.longest].sum(1))}


def build():
    return Pooled(longest=None)


def other():
    return Pooled(longest=8)
