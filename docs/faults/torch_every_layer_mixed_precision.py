# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Each layer works under mixed precision
# every_layer/mixed_precision[compute=bfloat16,layer=lstm]
# Seen on torch (torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): error: RuntimeError: could not create a primitive
# descriptor for the LSTM forward propagation primitive. Run workload with environment variable ONEDNN_VERBOSE=all to
# get additional diagnostic information.
import numpy as np

def draws(seed, count):  # uniform in (0, 1), the same in every language and NumPy release
    bits = np.arange(count, dtype=np.uint32) * np.uint32(0x9E3779B1) + np.uint32(seed)
    bits = (bits ^ bits >> 16) * np.uint32(0x85EBCA6B)
    bits = (bits ^ bits >> 13) * np.uint32(0xC2B2AE35)
    return ((bits ^ bits >> 16) + 0.5) / 2**32

def normal(seed, count, mean, std):
    first, second = draws(seed, 2 * count).reshape(-1, 2).T
    return mean + std * np.sqrt(-2 * np.log(first)) * np.cos(2 * np.pi * second)

def check(name, tensor, dtype, shape, expected, tolerance, at=slice(None)):
    assert tensor is not None, f"{name}: missing"
    tensor = (np.array(float(tensor)), "bool") if isinstance(tensor, bool) else tensor
    values, found = tensor if isinstance(tensor, tuple) else read(tensor)
    assert found in dtype.split() and list(values.shape) == shape, f"{name}: got {found} {values.shape}"
    actual = values.ravel()[at].astype("float64")
    right = np.where(np.isfinite(expected), abs(actual - expected) <= tolerance, ~np.isfinite(actual))
    assert right.all(), f"{name}: expected {expected}, got {actual.tolist()}"

import torch

def read(tensor):
    return tensor.detach().cpu().double().numpy(), str(tensor.dtype)[len("torch."):]

autocast = torch.autocast('cpu', torch.bfloat16)

class Lstm1(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.layer = torch.nn.LSTM(3, 4, bias=True, batch_first=True, bidirectional=False)

    def forward(self, x):
        y, (h, _) = self.layer(x)
        return y

lstm1 = Lstm1()
lstm1.layer.bias_hh_l0.requires_grad_(False).zero_()
lstm1.layer.weight_ih_l0.data.copy_(torch.tensor(np.array([0.44653535, 0.4526537, 0.16941123, -0.21948127, -0.36124972, 0.6978151, 0.5450948, 0.2451353, -1.4654912, 0.51328456, -0.2730176, -0.32124612, 0.4842475, -0.37910524, 0.5180134, 0.35911, -0.3078379, 1.0690309, 0.36057106, 0.34000266, -0.38404256, -0.48190248, 0.46135852, 0.87700456, -0.61358947, -0.07124436, -0.9837574, 0.07551775, 0.23285659, 0.11728439, -0.043831658, 0.3589831, 0.3393343, -0.93996686, 1.5058235, -0.88840884, -1.0358198, -0.1400361, 0.3515925, 1.5446557, -0.6803451, 0.734074, -1.8490947, -0.16133203, -0.08413515, -0.7987932, -1.711703, 0.1185169], 'float32').reshape(3, 16).T.copy()))
lstm1.layer.weight_hh_l0.data.copy_(torch.tensor(np.array(normal(3664047193, 64, 0, 0.5), 'float32').reshape(4, 16).T.copy()))
lstm1.layer.bias_ih_l0.data.copy_(torch.tensor(np.array([0.22183731, 0.5058857, -0.38007265, -0.7255689, 0.25553942, -1.1603208, 0.7927945, -0.36284423, 0.1686702, -0.6681225, -0.05540868, 0.3198658, 0.36844134, 0.059920643, 0.10528233, 0.57452023], 'float32')))
x = torch.tensor(np.array([-2.5284407, -0.31531447, -0.2597426, 1.2290995, -0.08384917, -2.8628912, -1.4506367, -0.638249, -0.2154777, 1.2817564, 0.7732743, -0.049327157, -1.0855463, -2.5019886, 0.49518183, 0.6512666, -1.8798622, 0.78277326], 'float32').reshape(2, 3, 3)).requires_grad_()
model = lstm1
model.eval()

def arranged(tensor, arrange):  # reads a weight, and lays it out as the expected values are
    return None if tensor is None else (arrange(read(tensor)[0]), read(tensor)[1])

y = autocast(model.__call__)(x)
check("output", y, "bfloat16 or float32", [2, 3, 4], [0.08093, 0.1452, 0.1592, 0.1239, -0.03772, 0.03341, -0.03526, 0.0018], [0.016, 0.0192, 0.0262, 0.0181, 0.0167, 0.015, 0.031, 0.00857], [0, 3, 7, 10, 13, 16, 20, 23])
print("all as expected")
