"""The real PyTorch adapter, after giving PyTorch's containers one of the two faults that TorchSharp's had."""

import os

import torch
from steps import Torch

from layerproof_kit import Framework, serve


def keeps_mode_from_children(self, mode=True):
    self.training = mode
    return self


def leaves_own_flag_unset(self, mode=True):
    children = list(self.children())
    for child in children:
        child.train(mode)
    if not children:
        self.training = mode
    return self


torch.nn.Module.train = globals()[os.environ["DEFECT"]]
serve(lambda family, variants: Framework({"torch": torch.__version__}, lambda instance: Torch(instance, [], torch)))
